"""The caller's rows, checked against a model and made ready for the scene."""

from __future__ import annotations

from dataclasses import dataclass
from numbers import Integral
from typing import TYPE_CHECKING, Any

import numpy as np

from .._inputs.labels import class_codes
from .._inputs.matrix import column_names
from .._results.display import class_names, short_text
from .._results.model import checked_rows
from ..scene.points import Points, dense, drawable, is_sparse
from ..scene.projection import Plane
from ..scene.shot import View

if TYPE_CHECKING:
    from collections.abc import Sequence

    from numpy.typing import NDArray

    from .._results.model import Model
    from ..scene.geometry import Floats
    from ..scene.points import Matrix

MOST_STRETCH = 4  # columns whose ranges differ by more than this are not drawn to one scale


@dataclass(frozen=True, eq=False)
class Subject:
    """`codes` are places in `class_names`. With two classes, 1 is the positive one."""

    points: Points
    codes: NDArray[Any]
    test_codes: NDArray[Any]
    class_names: list[str]
    view: View

    @property
    def has_many_classes(self) -> bool:
        return len(self.class_names) > 2

    @property
    def columns(self) -> tuple[int, int] | None:
        return self.view.columns_of(self.points)

    def feature_name(self, column: int) -> str:
        return short_text(self.points.feature_name(column)) if column < self.points.n_features else ""


def subject_of(
    model: Model,
    X: Any,
    y: Any,
    *,
    test: tuple[Any, Any] | None = None,
    target: Any = None,
    columns: Sequence[int | str] | None = None,
    feature_names: Sequence[str] | None = None,
    vectors: bool = False,
) -> Subject:
    known = model.feature_names or column_names(X) or ()
    names = tuple(map(str, known if feature_names is None else feature_names))
    if feature_names is not None and len(names) != model.n_features:
        raise ValueError(f"feature_names has {len(names)} names, but the model has {model.n_features} features")
    rows, codes = _checked(model, X, y)
    test_codes = codes[:0]
    if test is not None:
        try:
            X_test, y_test = test
        except (TypeError, ValueError):
            raise TypeError("test must be a pair, (X, y)") from None
        test_rows, test_codes = _checked(model, X_test, y_test)
        rows = _stacked(rows, test_rows)
    points = Points(
        rows,
        np.where(np.concatenate([codes, test_codes]) > 0, np.int8(1), np.int8(-1)),
        np.arange(rows.shape[0]) >= len(codes),
        feature_names=names if len(names) == model.n_features else (),
        target=_checked_target(model, target),
    )
    chosen = _checked_columns(points, columns)
    is_even = False
    if points.n_features == 2 or chosen:
        bounds = Plane(points, chosen or (0, 1)).bounds
        is_even = 1 / MOST_STRETCH <= bounds.width / bounds.height <= MOST_STRETCH
    shown = View(chosen, equal_aspect=is_even, target=True, vectors=vectors, margin=True)
    return Subject(points, codes, test_codes, class_names(model), shown)


def _checked(model: Model, X: Any, y: Any) -> tuple[Matrix, NDArray[Any]]:
    rows = drawable(checked_rows(model, X))
    return rows, class_codes(y, rows.shape[0], model.classes, model.chosen_label).astype(np.int32)


def _stacked(rows: Matrix, more: Matrix) -> Matrix:
    if not is_sparse(rows):
        return np.vstack([rows, dense(more)])
    from scipy import sparse

    return sparse.vstack([rows, sparse.csr_array(more)], format="csr")


def _checked_target(model: Model, target: Any) -> Floats | None:
    if target is None:
        return None
    if len(model.classes) > 2:
        raise ValueError(f"target is a line between two classes, and this model has {len(model.classes)}")
    w = np.asarray(target)
    if w.dtype.kind not in "fiu" or w.shape != (model.n_features + 1,) or not np.isfinite(w).all():
        raise ValueError(f"target must be {model.n_features + 1} finite numbers, bias first")
    return w.astype(np.float64)


def _checked_columns(points: Points, columns: Sequence[int | str] | None) -> tuple[int, int] | None:
    if columns is None:
        return None
    places = []
    for column in columns:
        if isinstance(column, str) and column in points.feature_names:
            places.append(points.feature_names.index(column))
        elif isinstance(column, Integral) and 0 <= int(column) < points.n_features:
            places.append(int(column))
        else:
            raise ValueError(f"columns has {column!r}, not a feature's name or a number to {points.n_features - 1}")
    if len(places) != 2 or places[0] == places[1]:
        raise ValueError("columns must be two different features")
    if points.n_features == 2 and places != [0, 1]:
        raise ValueError("two features are drawn in their own order; swap the columns of X before training")
    return places[0], places[1]
