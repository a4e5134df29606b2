"""From the user's labels to class numbers, and back."""

from __future__ import annotations

import numbers
import unicodedata
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from .._core import compiled
from ..messages import Keyword, Message, OptionName
from .categories import LARGEST_EXACT_INTEGER
from .limits import MOST_CLASSES
from .matrix import first_masked

if TYPE_CHECKING:
    from numpy.typing import NDArray

_MOST_LISTED = 12


class Labels(NamedTuple):
    codes: NDArray[Any]  # the place of each row's label in `classes`: bool for two classes, and int32 for more
    classes: NDArray[Any]  # negative and then positive or, with more than two, in sorted order
    chosen: Any = None  # the positive label, when it stands against all the others


def read_labels(y: Any, n: int, positive: Any = None) -> Labels:
    labels = _as_labels(y, n)
    second, is_second = 0, np.empty(n, bool)
    if labels.dtype.kind in "biuf":
        second = compiled.find_second_label(labels if labels.flags.carray else labels.copy(), is_second)
    first_label, second_label = labels.item(0), labels.item(second)
    if not second or not (first_label < second_label or second_label < first_label):  # NaN, or both zeros
        _refuse_missing(labels)
        is_first = labels == labels[:1]
        second = int(is_first.argmin())
        if not second:
            return _one_class(labels[:1], n, positive)
        is_second, second_label = labels == labels[second : second + 1], labels.item(second)
        if not (is_first | is_second).all():
            return _many_classes(labels) if positive is None else _one_against_rest(labels, positive)

    found = labels[: second + 1 : second]
    if positive is not None:
        first_is_positive = bool(_matches(found, positive)[0])
    else:
        try:
            first_is_positive = second_label < first_label
        except TypeError:
            raise _unordered(found) from None
    if first_is_positive:
        return Labels(np.logical_not(is_second, is_second), found[::-1].copy())
    return Labels(is_second, found.copy())


def labels_among(y: Any, n: int, classes: NDArray[Any]) -> Labels:
    return Labels(class_codes(y, n, classes, None), classes.copy())


def rows_labelled(y: Any, labels: Labels, label: Any) -> NDArray[np.bool_]:
    """The rows of one label in `class_weight`. Against the rest, True and False name the two sides."""
    if labels.chosen is not None and isinstance(label, bool | np.bool_):
        return np.asarray(labels.codes == label)
    given = _as_labels(y, None)
    rows = _equal(given, label)
    if not rows.any() and not _equal(labels.classes, label).any():
        raise ValueError(
            Message(
                "{option} names {label!r}, which is not among the labels: {labels}",
                option=OptionName("class_weight"),
                label=label,
                labels=_listed(given),
            )
        )
    return rows


def class_codes(y: Any, n: int | None, classes: NDArray[Any], chosen: Any) -> NDArray[Any]:
    """The place of each of the labels `y` among a trained model's classes, as `Labels.codes` holds it."""
    labels = _as_labels(y, n)
    _refuse_missing(labels)
    # Against all the others, `y` may be the original labels or the True and False that `predict` gives.
    if chosen is not None and not all(isinstance(label, bool | np.bool_) for label in labels[:100]):
        is_chosen = _equal(labels, chosen)
        if labels.dtype == object:  # the types may be mixed, so look for the same label in another type
            is_other_type = not is_chosen.any() and str(chosen) in map(str, labels)
        else:
            is_other_type = isinstance(labels[0], str) != isinstance(chosen, str)
        if is_other_type:
            raise ValueError(f"y has labels such as {_listed(labels[:1])}, but the positive one is {chosen!r}")
        return is_chosen
    codes: NDArray[Any]
    if len(classes) == 2:
        codes = _equal(labels, classes[1])
        known = codes | _equal(labels, classes[0])
    else:
        codes = _places(labels, classes)
        known = codes >= 0
    if not known.all():
        row = int(known.argmin())
        raise ValueError(
            Message(
                "y has the label {label} at row {row}, but the model's classes are {classes}",
                label=_listed(labels[row : row + 1]),
                row=row,
                classes=_listed(classes),
            )
        )
    return codes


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
    elif labels.dtype.kind == "f" and isinstance(y, list | tuple) and _has_huge_value(labels):
        labels = np.asarray(y, dtype=object)  # as floats, two such integers could become one class
    if labels.ndim == 2 and labels.shape[1] == 1:
        labels = labels[:, 0]
    if labels.ndim != 1:
        raise ValueError(f"y must be 1-D, one label a row, but it has shape {labels.shape}")
    if n is not None and len(labels) != n:
        raise ValueError(f"the lengths differ: X has {n} rows, but y has {len(labels)} labels")
    return labels


def _has_huge_value(labels: NDArray[Any]) -> bool:
    return bool((np.abs(labels, dtype=np.longdouble) >= LARGEST_EXACT_INTEGER).any())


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
        raise TypeError(f"positive, or a key of class_weight, must be one label, not {label!r}")
    return np.asarray(labels == label)


def _matches(labels: NDArray[Any], positive: Any) -> NDArray[np.bool_]:
    matches = _equal(labels, positive)
    if not matches.any():
        raise ValueError(
            Message(
                "{positive} is not among the labels, which are {labels}",
                positive=Keyword("positive", positive),
                labels=_listed(labels),
            )
        )
    return matches


def _unordered(labels: NDArray[Any]) -> TypeError:
    return TypeError(f"the labels {_listed(labels)} have no order; give them one type, or choose one with positive=")


def _places(labels: NDArray[Any], classes: NDArray[Any]) -> NDArray[np.int32]:
    """Where each label stands among sorted classes, or −1."""
    if labels.dtype.kind == classes.dtype.kind and labels.dtype.kind in "iufUSMm":
        places = np.searchsorted(classes, labels).clip(max=len(classes) - 1)
        return np.where(classes[places] == labels, places, -1).astype(np.int32)
    place_of = {label: place for place, label in enumerate(classes.tolist())}
    return np.array([place_of.get(label, -1) for label in labels.tolist()], np.int32)


def _many_classes(labels: NDArray[Any]) -> Labels:
    try:  # sorting only the distinct objects is far quicker than sorting them all
        classes = np.fromiter(sorted(set(labels)), object) if labels.dtype == object else np.unique(labels)
    except TypeError:
        raise _unordered(labels) from None
    distinct = classes.tolist()
    if any(isinstance(label, numbers.Real | Decimal) and label % 1 != 0 for label in distinct):
        raise ValueError(
            Message(
                "the labels are fractions ({labels}), so they look like a regression target and not like classes. "
                "Turn them into classes, or choose one to stand against the rest with {positive}",
                labels=_listed(classes),
                positive=Keyword("positive"),
            )
        )
    if len(classes) > MOST_CLASSES:
        raise ValueError(
            Message("there are {count:,} classes, and the limit is {limit:,}", count=len(classes), limit=MOST_CLASSES)
        )
    spellings: dict[str, str] = {}
    for label in (label for label in distinct if isinstance(label, str)):
        other = spellings.setdefault(unicodedata.normalize("NFC", label).strip().casefold(), label)
        if other != label:
            raise ValueError(
                Message(
                    "the labels {first!r} and {second!r} differ only in letter case, spaces or Unicode form. "
                    "Spell them alike or, if they are two classes, give them different names",
                    first=other,
                    second=label,
                )
            )
    return Labels(_places(labels, classes), classes)


def _one_against_rest(labels: NDArray[Any], positive: Any) -> Labels:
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
            Message(
                "there is only one class, {label}, and nothing says whether it is positive or negative; "
                "use -1 and 1, 0 and 1 or booleans, or name it with {positive}",
                label=_listed(only),
                positive=Keyword("positive"),
            )
        )
    else:
        return _one_against_rest(only.repeat(n), positive)
    if positive is not None and _matches(classes, positive)[0]:
        classes = classes[::-1].copy()
    return Labels(np.full(n, label == classes[1]), classes)
