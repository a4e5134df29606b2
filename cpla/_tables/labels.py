"""Naming classes as people type them, and keeping the rows of two."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .cells import to_number
from .data import Data, counted, listed, shown


def match_label(wanted: object, labels: NDArray[Any]) -> object:
    """The label that `wanted` stands for: the text "1" names the number 1, and "true" names True."""
    found = np.unique(labels).tolist()
    text = str(wanted).strip()
    matches = (
        [label for label in found if label == wanted]
        or [label for label in found if label == to_number(text)]
        or [label for label in found if str(label).casefold() == text.casefold()]
    )
    if len(matches) != 1:
        raise ValueError(f"no row has the label {shown(wanted)}; the labels are {listed(found)}")
    return matches[0]


def keep_classes(data: Data, classes: Sequence[object]) -> Data:
    if isinstance(classes, str) or len(classes) != 2:
        raise ValueError(f"classes= takes two labels, not {shown(classes)}")
    if not len(data.y):
        raise ValueError("classes= picks rows by their labels, and this file has none")
    first, second = (match_label(wanted, data.y) for wanted in classes)
    if first == second:
        raise ValueError(f"classes= takes two different labels, not {shown(first)} twice")
    rows = np.flatnonzero((data.y == first) | (data.y == second))
    note = f"Kept the {counted(len(rows), 'row')} labelled {shown(first)} or {shown(second)}, of {len(data.y):,}."
    return replace(data, X=data.X[rows], y=data.y[rows], notes=(*data.notes, note))
