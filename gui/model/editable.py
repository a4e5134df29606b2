"""The app's points: where they came from, and the edits that the mouse makes to them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

import numpy as np

import cpla
from cpla.messages import Message
from cpla.scene.geometry import Bounds
from cpla.scene.points import LabelledRows, Mask, Matrix, Points, dense, is_sparse

MOST_FEATURES = 2**22  # the picture of many features keeps several vectors of this length


@dataclass(frozen=True, eq=False)
class EditablePoints(Points):
    """They never change: each edit gives new ones, so undo is cheap."""

    name: str = ""
    origin: object = None  # the Recipe or DataFile that gives exactly these rows, if one does
    notes: tuple[str, ...] = ()
    encoding: cpla.Encoding | None = None  # how the file's columns became these features, for a saved model to repeat
    split: float = 0.0
    test_file: str = ""
    test_options: Mapping[str, Any] = field(default_factory=dict)  # how that file was read
    test_notes: tuple[str, ...] = ()
    drawn: bool = False

    def __post_init__(self) -> None:
        if self.n_features > MOST_FEATURES:
            text = Message(
                "the app takes at most {most:,} features, not {count:,}", most=MOST_FEATURES, count=self.n_features
            )
            raise ValueError(text)

    @classmethod
    def blank(cls) -> Self:
        no_labels = np.empty(0, dtype=np.int8)
        return cls(np.empty((0, 2)), no_labels, no_labels.astype(bool), canvas=Bounds(-1.1, 1.1, -1.1, 1.1))

    @property
    def is_flat(self) -> bool:
        """Whether a place in the picture is a whole row, so that points can be added and moved."""
        return self.n_features == 2 and not is_sparse(self.X)

    @property
    def test_name(self) -> str:
        return Path(self.test_file).name

    def with_point(self, place: tuple[float, float], sign: int) -> Self:
        X, y = np.vstack([self.X, place]), np.append(self.y, np.int8(sign))
        flipped = None if self.flipped is None else np.append(self.flipped, False)
        return self._edited(X=X, y=y, held_out=np.append(self.held_out, False), flipped=flipped)

    def with_row_moved(self, row: int, place: tuple[float, float]) -> Self:
        X = self.X.copy()
        X[self._table_row(row)] = place
        return self._edited(X=X)

    def with_row_flipped(self, row: int) -> Self:
        chosen = np.arange(len(self.y)) == self._table_row(row)
        flipped = chosen if self.flipped is None else self.flipped ^ chosen
        return self._edited(y=np.where(chosen, -self.y, self.y), flipped=flipped)

    def without_row(self, row: int) -> Self:
        return self._edited(**self._only(np.arange(len(self.y)) != self._table_row(row)))

    def swapped(self) -> Self:
        """The same rows with the other class as +1."""
        target = None if self.target is None else -self.target
        classes = self.classes if self.classes == (-1, 1) else (self.classes[1], self.classes[0])
        return replace(self, y=-self.y, classes=classes, target=target, origin=None)

    def with_split(self, share: float) -> Self:
        """Hold out a share of the rows, in place of any earlier test rows."""
        whole = replace(self, **self._only(~self.held_out)) if self.test_file else self
        n = len(whole.y)
        held_out = np.random.default_rng(0).permutation(n) < int(share * n) if share else np.zeros(n, dtype=bool)
        return replace(whole, held_out=held_out, split=share, test_file="", test_notes=())

    def with_test(self, test: LabelledRows, path: str) -> Self:
        whole = self.with_split(0.0)
        if is_sparse(whole.X):
            from scipy.sparse import csr_array, vstack

            X: Matrix = vstack([whole.X, csr_array(test.X)], format="csr")
        else:
            X = np.vstack([whole.X, dense(test.X)])
        y = np.concatenate([whole.y, test.y])
        flipped = None if whole.flipped is None else np.pad(whole.flipped, (0, len(test)))
        return replace(whole, X=X, y=y, held_out=np.arange(len(y)) >= len(whole.y), flipped=flipped, test_file=path)

    def _table_row(self, training_row: int) -> int:
        return int(np.flatnonzero(~self.held_out)[training_row])

    def _only(self, rows: Mask) -> dict[str, Any]:
        flipped = None if self.flipped is None else self.flipped[rows]
        return {"X": self.X[rows], "y": self.y[rows], "held_out": self.held_out[rows], "flipped": flipped}

    def _edited(self, **changes: Any) -> Self:
        return replace(self, **changes, origin=None, drawn=True)
