"""Inputs and parameters as scikit-learn passes them. The library checks the values, so nothing is read twice."""

from numbers import Integral
from typing import Any

import numpy as np
from joblib import effective_n_jobs
from numpy.typing import NDArray
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_array, check_random_state, check_scalar, column_or_1d, validate_data

from .._inputs.frames import is_frame
from .._inputs.matrix import as_matrix, first_masked, is_sparse


def checked_table(estimator: Any, X: Any, *, reset: bool) -> Any:
    """`X` in a form that the library reads directly. Its width and names are checked or, with `reset`, recorded."""
    table = X if is_frame(X) or (is_sparse(X) and X.ndim == 2) else _as_array(X)
    if isinstance(X, np.ndarray) and not hasattr(estimator, "feature_names_in_"):  # no names to look for
        if reset:
            estimator.n_features_in_ = table.shape[1]
        if estimator.n_features_in_ == table.shape[1]:
            return table
    validate_data(estimator, X if hasattr(X, "columns") else table, reset=reset, skip_check_array=True)
    return table


def checked_labels(y: Any) -> NDArray[Any]:
    if y is None:
        raise ValueError("a classifier requires y to be passed, but the target y is None")
    if (masked := first_masked(y)) is not None:
        raise ValueError(f"y has a missing (masked) label at row {masked[0]}")
    labels = np.asarray(y)
    return labels if labels.ndim == 1 and labels.dtype.kind != "c" else np.asarray(column_or_1d(y, warn=True))


def classes_of(y: NDArray[Any]) -> NDArray[Any]:
    """The sorted labels."""
    if y.dtype == object and all(isinstance(label, str) for label in set(y)):
        classes = np.array(sorted(set(y)), object)  # far quicker than sorting every row's label
    else:
        classes = y if y.dtype == object else _distinct(y)
        is_whole = y.dtype.kind == "f" and np.isfinite(classes).all() and (classes == classes.round()).all()
        if not is_whole and y.dtype.kind not in "biuUT":
            _refuse_other_targets(y)
            classes = np.unique(classes)
    if len(classes) < 2:
        found = f"only one class, {classes.tolist()[0]!r}" if len(classes) else "no class"
        raise ValueError(f"there is {found}, and a classifier needs at least two")
    return classes


def seed_of(random_state: Any) -> int:
    if isinstance(random_state, np.random.Generator):
        return int(random_state.integers(2**31 - 1))
    if isinstance(random_state, Integral):
        return int(check_scalar(random_state, "random_state", Integral, min_val=0))
    return int(check_random_state(random_state).randint(2**31 - 1))


def threads_of(n_jobs: int | None) -> int | None:
    return None if n_jobs is None else int(effective_n_jobs(n_jobs))


def is_auto(value: object) -> bool:
    return isinstance(value, str) and value == "auto"


def _as_array(X: Any) -> Any:
    try:
        return as_matrix(X)
    except (TypeError, ValueError) as error:
        refusal = error
    try:  # scikit-learn's tools and users expect its own words for the faults that it knows
        check_array(X, accept_sparse=True, ensure_all_finite=False, input_name="X")
    except (TypeError, ValueError) as error:
        raise error from refusal
    raise refusal


def _distinct(y: NDArray[Any]) -> NDArray[Any]:
    """With two labels, this spares the sort of all of `y`, which can take as long as training."""
    if len(y) > 1000:
        pair = y[[0, (y == y[0]).argmin()]]
        if ((y == pair[0]) | (y == pair[1])).all():
            return np.unique(pair)
    return np.unique(y)


def _refuse_other_targets(y: NDArray[Any]) -> None:
    for row, label in enumerate(y.tolist()):
        if label is None or type(label).__name__ == "NAType" or label != label or label in (np.inf, -np.inf):
            raise ValueError(f"y has a missing or infinite label at row {row}; labels cannot be NaN or infinity")
    check_classification_targets(y)
