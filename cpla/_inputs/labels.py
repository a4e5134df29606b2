"""From the user's labels to positive and negative, and back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from .._core import kernels
from .matrix import first_masked

if TYPE_CHECKING:
    from numpy.typing import NDArray

_MOST_LISTED = 12


class Labels(NamedTuple):
    positive: NDArray[np.bool_]
    classes: NDArray[Any]  # negative, then positive
    chosen: Any = None  # the positive label, when it stands against all the others


def split_labels(y: Any, n: int, positive: Any = None) -> Labels:
    labels = _as_labels(y, n)
    second, is_second = 0, np.empty(n, bool)
    if labels.dtype.kind in "biuf":
        second = kernels.find_second_label(labels if labels.flags.carray else labels.copy(), is_second)
    first_label, second_label = labels.item(0), labels.item(second)
    if not second or not (first_label < second_label or second_label < first_label):  # NaN, or both zeros
        _refuse_missing(labels)
        is_first = labels == labels[:1]
        second = int(is_first.argmin())
        if not second:
            return _one_class(labels[:1], n, positive)
        is_second, second_label = labels == labels[second : second + 1], labels.item(second)
        if not (is_first | is_second).all():
            return _one_against_rest(labels, positive)

    found = labels[: second + 1 : second]
    if positive is not None:
        first_is_positive = bool(_matches(found, positive)[0])
    else:
        try:
            first_is_positive = second_label < first_label
        except TypeError:
            raise TypeError(f"the labels {_listed(found)} have no order; choose one with positive=") from None
    if first_is_positive:
        return Labels(np.logical_not(is_second, is_second), found[::-1].copy())
    return Labels(is_second, found.copy())


def positive_mask(y: Any, n: int | None, classes: NDArray[Any], chosen: Any) -> NDArray[np.bool_]:
    """Which of the labels `y` are the positive class of a trained model."""
    labels = _as_labels(y, n)
    _refuse_missing(labels)
    # Against all the others, `y` may be the original labels or the True and False that `predict` gives.
    if chosen is not None and not all(isinstance(label, bool | np.bool_) for label in labels[:100]):
        if labels.dtype != object and isinstance(labels[0], str) != isinstance(chosen, str):
            raise ValueError(f"y has labels such as {_listed(labels[:1])}, but the positive one is {chosen!r}")
        return _equal(labels, chosen)
    positive = _equal(labels, classes[1])
    known = positive | _equal(labels, classes[0])
    if not known.all():
        row = int(known.argmin())
        raise ValueError(
            f"y has the label {_listed(labels[row : row + 1])} at row {row}, "
            f"but the model's classes are {_listed(classes)}"
        )
    return positive


def _as_labels(y: Any, n: int | None) -> NDArray[Any]:
    if type(y) is np.ndarray and y.shape == (n,):
        return y
    if y is None:
        raise ValueError("the labels y are missing")
    if (masked := first_masked(y)) is not None:
        raise ValueError(f"y has a missing (masked) label at row {masked[0]}")
    try:
        labels = np.asarray(y)
    except ValueError:
        raise ValueError("y must hold one label a row, but it is ragged") from None
    if labels.dtype.kind == "U" and not isinstance(y, np.ndarray):
        cells = np.asarray(y, dtype=object)
        if not all(type(cell) in (str, np.str_) for cell in cells.flat):  # NumPy would make text of the others
            labels = cells
    if labels.ndim == 2 and labels.shape[1] == 1:
        labels = labels[:, 0]
    if labels.ndim != 1:
        raise ValueError(f"y must be 1-D, one label a row, but it has shape {labels.shape}")
    if n is not None and len(labels) != n:
        raise ValueError(f"the lengths differ: X has {n} rows, but y has {len(labels)} labels")
    return labels


def _refuse_missing(labels: NDArray[Any]) -> None:
    if labels.dtype == object:
        missing = np.array([label is None or type(label).__name__ == "NAType" or label != label for label in labels])
    else:
        missing = labels != labels
    if missing.any():
        row = int(missing.argmax())
        raise ValueError(f"y has a missing label ({_listed(labels[row : row + 1])}) at row {row}")


def _listed(labels: NDArray[Any]) -> str:
    distinct = list(dict.fromkeys(labels.tolist()))
    if len({type(label) for label in distinct}) == 1 and isinstance(distinct[0], int | float | str):
        distinct.sort()
    shown = ", ".join(map(repr, distinct[:_MOST_LISTED]))
    return shown + (f" and {len(distinct) - _MOST_LISTED:,} more" if len(distinct) > _MOST_LISTED else "")


def _equal(labels: NDArray[Any], label: Any) -> NDArray[np.bool_]:
    if labels.dtype == object:  # boxed, or NumPy would take a tuple for an array and an Enum for its name
        label = np.fromiter([label], object)
    elif np.ndim(label):
        raise TypeError(f"positive must be one label, not {label!r}")
    return np.asarray(labels == label)


def _matches(labels: NDArray[Any], positive: Any) -> NDArray[np.bool_]:
    matches = _equal(labels, positive)
    if not matches.any():
        raise ValueError(f"positive={positive!r} is not among the labels, which are {_listed(labels)}")
    return matches


def _one_against_rest(labels: NDArray[Any], positive: Any) -> Labels:
    if positive is None:
        raise ValueError(
            f"y has more than two classes: {_listed(labels)}. Choose one to stand against the rest with positive="
        )
    matches = _matches(labels, positive)
    return Labels(matches, np.array([False, True]), labels[matches.argmax()])


def _one_class(only: NDArray[Any], n: int, positive: Any) -> Labels:
    label = only[0]
    if isinstance(label, bool | np.bool_):
        classes = np.array([False, True])
    elif only.dtype.kind in "fiuO" and label in (-1, 0, 1):
        classes = np.array([0 if label == 0 else -1, 1], np.result_type(only.dtype, np.int8))
    elif positive is None:
        raise ValueError(
            f"y has only one class, {_listed(only)}, and its sign is not plain; "
            "use -1 and 1, 0 and 1 or booleans, or name it with positive="
        )
    else:
        return _one_against_rest(only.repeat(n), positive)
    if positive is not None and _matches(classes, positive)[0]:
        classes = classes[::-1].copy()
    return Labels(np.full(n, label == classes[1]), classes)
