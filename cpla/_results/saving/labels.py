"""Labels as JSON, and back with their types."""

import re
import sys
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import Any
from uuid import UUID

import numpy as np
from numpy.typing import NDArray

from ..._inputs.limits import MOST_CLASSES

_MICROSECOND = timedelta(microseconds=1)
_PLAIN_DTYPE = re.compile(r"[<>|]([biufcSU][1-9]\d{0,7}|[Mm]8\[(Y|M|W|D|h|m|[munpfa]?s)\])")

# Each type with its way to text and back. A subclass comes before its base.
_PYTHON_TYPES: dict[str, tuple[type, Callable[[Any], str], Callable[[str], Any]]] = {
    "str": (str, str.__str__, str),
    "bytes": (bytes, bytes.hex, bytes.fromhex),
    "bool": (bool, str, {"False": False, "True": True}.__getitem__),
    "int": (int, int.__repr__, int),
    "float": (float, float.__repr__, float),
    "decimal": (Decimal, str, Decimal),
    "fraction": (Fraction, str, lambda text: Fraction(int(text.partition("/")[0]), int(text.partition("/")[2] or 1))),
    "datetime": (datetime, datetime.isoformat, datetime.fromisoformat),
    "date": (date, date.isoformat, date.fromisoformat),
    "time": (time, time.isoformat, time.fromisoformat),
    "timedelta": (timedelta, lambda span: str(span // _MICROSECOND), lambda text: int(text) * _MICROSECOND),
    "uuid": (UUID, str, UUID),
}


def describe_classes(classes: NDArray[Any]) -> dict[str, Any]:
    if classes.dtype.kind in "OT":
        return {"type": "object", "value": [describe_label(label) for label in classes]}
    return _describe_plain(classes)


def rebuild_classes(entry: Any) -> NDArray[Any]:
    if entry["type"] == "object":
        classes = np.fromiter(map(rebuild_label, entry["value"]), object)
    else:
        classes = _rebuild_plain(entry)
    in_order = classes[:-1] < classes[1:] if len(classes) > 2 else classes[:-1] != classes[1:]
    if not (2 <= len(classes) <= MOST_CLASSES and in_order.all() and (classes == classes).all()):
        raise ValueError("classes should be two different labels, or more in sorted order")
    return classes


def describe_label(label: Any) -> dict[str, Any]:
    if isinstance(label, np.generic):
        return _describe_plain(np.array([label]))
    for name, (kind, to_text, from_text) in _PYTHON_TYPES.items():
        if isinstance(label, kind) and from_text(to_text(label)) == label:
            return {"type": name, "value": to_text(label)}
    raise _unsavable(label)


def rebuild_label(entry: Any) -> Any:
    if not isinstance(entry["value"], str):
        raise ValueError("a label's value should be text")
    if entry["type"] in _PYTHON_TYPES:
        return _PYTHON_TYPES[entry["type"]][2](entry["value"])
    [label] = _rebuild_plain(entry)
    return label


def _describe_plain(labels: NDArray[Any]) -> dict[str, Any]:
    if not _PLAIN_DTYPE.fullmatch(labels.dtype.str):
        raise _unsavable(labels[0])
    return {"type": labels.dtype.str, "value": labels.tobytes().hex()}


def _rebuild_plain(entry: Any) -> NDArray[Any]:
    if not _PLAIN_DTYPE.fullmatch(entry["type"]):
        raise ValueError(f"no label has the type {entry['type']!r}")
    labels = np.frombuffer(bytes.fromhex(entry["value"]), entry["type"]).copy()
    if labels.dtype.kind == "U" and labels.view(f"{labels.dtype.str[0]}u4").max() > sys.maxunicode:
        raise ValueError("a label is not text")
    return labels


def _unsavable(label: Any) -> TypeError:
    return TypeError(
        f"the label {label!r}, a {type(label).__name__}, cannot be saved without its code; "
        "train on text, numbers, booleans or dates"
    )
