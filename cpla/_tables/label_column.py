"""Finding the label column when the caller has not named it."""

from __future__ import annotations

import math

import numpy as np

from .cells import LABEL_NAMES
from .data import listed
from .table import Table

_MOST_CLASSES = 100


def find_label(table: Table, candidates: list[int]) -> tuple[int | None, str]:
    """The column, and the reason for the notes."""
    if not candidates:
        return None, ""
    names = [table.name(column).casefold() for column in range(table.width)]
    for wanted in (LABEL_NAMES, set() if "x" in names else {"y"}):
        named = [column for column in candidates if names[column] in wanted]
        if len(named) > 1:
            raise ValueError(f"{listed([table.name(k) for k in named])} could each be the label; choose with label=")
        if named:
            return named[0], "going by its name"
    places = [(candidates[-1], "the last"), (candidates[0], "the first")]
    if len(texts := [column for column in candidates if column in table.words]) == 1:
        places.append((texts[0], "the only one with text"))
    for strictly in (True, False):
        for column, place in places:
            if _looks_like_classes(table, column, strictly=strictly):
                return column, f"which is {place} and looks like classes"
    return None, ""


def _looks_like_classes(table: Table, column: int, *, strictly: bool) -> bool:
    """Strictly: two values, or a few whole numbers or words. Loosely also one class, or as a short file has them."""
    values = table.values[:, column]
    if column in table.faults:  # judge by the cells above the bad one, or else by those near it
        row = table.faults[column][0]
        values = values[: max(row, 50)]
        values = values[np.isfinite(values)]
    if len(np.unique(values[:2000])) > _MOST_CLASSES or column in table.blank:
        return False
    distinct = np.unique(values)
    is_whole = bool((distinct == np.rint(distinct)).all())
    if strictly:
        few = 2 < len(distinct) <= min(math.sqrt(len(values)), _MOST_CLASSES)
        is_telling = len(values) > 3 or column in table.words or set(distinct.tolist()) <= {-1, 0, 1}
        return (is_whole and few) or (len(distinct) == 2 and is_telling)
    few = len(distinct) <= min(max(3, len(values) // 2), _MOST_CLASSES)
    return few and (is_whole or (len(values) > 1 and len(distinct) <= max(2, math.sqrt(len(values)))))
