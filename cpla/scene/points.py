"""The labelled rows that a picture shows."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._inputs import matrix
from .._inputs.limits import LARGEST_VALUE
from .._inputs.matrix import Matrix, is_sparse
from .geometry import Bounds, Floats

__all__ = [
    "LARGEST_VALUE",
    "Label",
    "LabelledRows",
    "Mask",
    "Matrix",
    "Points",
    "Signs",
    "dense",
    "drawable",
    "is_sparse",
    "stored_values",
]

Label: TypeAlias = str | int | float | bool
Signs: TypeAlias = NDArray[np.int8]
Mask: TypeAlias = NDArray[np.bool_]


def dense(X: Matrix) -> Floats:
    return np.asarray(X.toarray() if is_sparse(X) else X)


def stored_values(X: Matrix) -> Floats:
    return np.asarray(X.data if is_sparse(X) else X)


def drawable(X: Any) -> Matrix:
    """`X` as a float64 array or CSR array. What training would refuse is refused here too."""
    X = matrix.as_matrix(X)
    values = stored_values(X)
    if not -LARGEST_VALUE <= float(values.min(initial=0)) <= float(values.max(initial=0)) <= LARGEST_VALUE:
        matrix.refuse_extreme_value(X, None)
    return X.astype(np.float64, copy=False)


@dataclass(frozen=True, eq=False)
class LabelledRows:
    X: Matrix
    y: Signs

    def __len__(self) -> int:
        return len(self.y)


@dataclass(frozen=True, eq=False)
class Points:
    """One table of training and test rows, with labels of ±1."""

    X: Matrix
    y: Signs
    held_out: Mask  # the test rows
    classes: tuple[Label, Label] = (-1, 1)
    feature_names: tuple[str, ...] = ()
    target: Floats | None = None  # the line that gave the labels, bias first
    flipped: Mask | None = None  # the rows whose labels were changed after that
    canvas: Bounds | None = None  # the area to show, if it must not follow the points

    @classmethod
    def of(cls, X: Any, y: Any, **facts: Any) -> Self:
        return cls(drawable(X), np.asarray(y, dtype=np.int8), np.zeros(len(y), dtype=bool), **facts)

    @property
    def n_features(self) -> int:
        return int(self.X.shape[1])

    @cached_property
    def training(self) -> LabelledRows:
        if not self.held_out.any():
            return LabelledRows(self.X, self.y)
        return LabelledRows(self.X[~self.held_out], self.y[~self.held_out])

    @cached_property
    def test(self) -> LabelledRows | None:
        return LabelledRows(self.X[self.held_out], self.y[self.held_out]) if self.held_out.any() else None

    def feature_name(self, column: int) -> str:
        return self.feature_names[column] if self.feature_names else f"x{column + 1}"

    def class_name(self, sign: int) -> str:
        names = ("−1", "+1") if self.classes == (-1, 1) else self.classes
        name = names[int(sign > 0)]
        return name if isinstance(name, str) else str(name)  # `str` would make a Message plain text
