"""Labelled rows, and the edits that the mouse makes to them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .geometry import Bounds, Floats

Matrix: TypeAlias = Any  # a float64 array or a SciPy CSR array; SciPy is not imported just to name it
Label: TypeAlias = str | int | float | bool
Signs: TypeAlias = NDArray[np.int8]
Mask: TypeAlias = NDArray[np.bool_]

MAX_FEATURES = 2**22
MAX_MAGNITUDE = 1e120


def is_sparse(X: Matrix) -> bool:
    return not isinstance(X, np.ndarray)


def dense(X: Matrix) -> Floats:
    return np.asarray(X.toarray() if is_sparse(X) else X)


def stored_values(X: Matrix) -> Floats:
    return np.asarray(X.data if is_sparse(X) else X)


def as_matrix(X: Any) -> Matrix:
    """`X` in one of the two forms that the app draws, or a ValueError if it cannot be drawn."""
    if hasattr(X, "tocsr"):
        from scipy.sparse import csr_array

        X = csr_array(X, dtype=np.float64)
    else:
        X = np.ascontiguousarray(X, dtype=np.float64)
    if not 1 <= X.shape[1] <= MAX_FEATURES:
        raise ValueError(f"the app takes 1 to {MAX_FEATURES:,} features, and this data has {X.shape[1]:,}")
    values = stored_values(X)
    if not (values.min(initial=0) >= -MAX_MAGNITUDE and values.max(initial=0) <= MAX_MAGNITUDE):
        raise ValueError(f"every feature must be a number between -{MAX_MAGNITUDE:g} and {MAX_MAGNITUDE:g}")
    return X


@dataclass(frozen=True, eq=False)
class Rows:
    X: Matrix
    y: Signs

    def __len__(self) -> int:
        return len(self.y)


@dataclass(frozen=True, eq=False)
class Points:
    """One table of training and test rows. It never changes: each edit gives a new one, so undo is cheap."""

    X: Matrix
    y: Signs
    held_out: Mask
    name: str = ""
    classes: tuple[Label, Label] = (-1, 1)
    feature_names: tuple[str, ...] = ()
    target: Floats | None = None
    origin: object = None  # the Recipe or DataFile that gives exactly these rows, if one does
    notes: tuple[str, ...] = ()
    split: float = 0.0
    test_file: str = ""
    drawn: bool = False
    canvas: Bounds | None = None  # fixed by the first edit, so the picture holds still under the mouse

    @classmethod
    def of(cls, X: Any, y: Any, **facts: Any) -> Points:
        return cls(as_matrix(X), np.asarray(y, dtype=np.int8), np.zeros(len(y), dtype=bool), **facts)

    @classmethod
    def blank(cls) -> Points:
        return cls.of(np.empty((0, 2)), [], canvas=Bounds(-1.1, 1.1, -1.1, 1.1))

    @property
    def n_features(self) -> int:
        return int(self.X.shape[1])

    @property
    def is_flat(self) -> bool:
        """Whether a place in the picture is a whole row, so that points can be added and moved."""
        return self.n_features == 2 and not is_sparse(self.X)

    @property
    def test_name(self) -> str:
        return Path(self.test_file).name

    @cached_property
    def training(self) -> Rows:
        if not self.held_out.any():
            return Rows(self.X, self.y)
        return Rows(self.X[~self.held_out], self.y[~self.held_out])

    @cached_property
    def test(self) -> Rows | None:
        return Rows(self.X[self.held_out], self.y[self.held_out]) if self.held_out.any() else None

    def feature_name(self, column: int) -> str:
        return self.feature_names[column] if self.feature_names else f"x{column + 1}"

    def class_name(self, sign: int) -> str:
        names = ("−1", "+1") if self.classes == (-1, 1) else self.classes
        return str(names[int(sign > 0)])

    def added(self, place: tuple[float, float], sign: int) -> Points:
        X, y = np.vstack([self.X, place]), np.append(self.y, np.int8(sign))
        return self._edited(X=X, y=y, held_out=np.append(self.held_out, False))

    def moved(self, row: int, place: tuple[float, float]) -> Points:
        X = self.X.copy()
        X[self._table_row(row)] = place
        return self._edited(X=X)

    def flipped(self, row: int) -> Points:
        y = self.y.copy()
        y[self._table_row(row)] *= -1
        return self._edited(y=y)

    def erased(self, row: int) -> Points:
        keep = np.ones(len(self.y), dtype=bool)
        keep[self._table_row(row)] = False
        return self._edited(X=self.X[keep], y=self.y[keep], held_out=self.held_out[keep])

    def swapped(self) -> Points:
        """The same rows with the other class as +1."""
        target = None if self.target is None else -self.target
        classes = self.classes if self.classes == (-1, 1) else (self.classes[1], self.classes[0])
        return replace(self, y=-self.y, classes=classes, target=target, origin=None)

    def with_split(self, share: float) -> Points:
        """Hold out a share of the rows, in place of any earlier test rows."""
        rows = self.training if self.test_file else Rows(self.X, self.y)
        held_out = np.zeros(len(rows), dtype=bool)
        if share:
            held_out = np.random.default_rng(0).permutation(len(rows)) < int(share * len(rows))
        return replace(self, X=rows.X, y=rows.y, held_out=held_out, split=share, test_file="")

    def with_test(self, test: Rows, path: str) -> Points:
        whole = self.with_split(0.0)
        if is_sparse(whole.X):
            from scipy.sparse import csr_array, vstack

            X: Matrix = vstack([whole.X, csr_array(test.X)], format="csr")
        else:
            X = np.vstack([whole.X, dense(test.X)])
        y = np.concatenate([whole.y, test.y])
        return replace(whole, X=X, y=y, held_out=np.arange(len(y)) >= len(whole.y), test_file=path)

    def _table_row(self, training_row: int) -> int:
        return int(np.flatnonzero(~self.held_out)[training_row])

    def _edited(self, **changes: Any) -> Points:
        canvas = self.canvas
        if canvas is None and self.is_flat:
            canvas = Bounds.around(self.X[:, 0], self.X[:, 1])
        return replace(self, **changes, origin=None, drawn=True, canvas=canvas)
