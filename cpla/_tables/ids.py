"""Columns that only identify the rows. As features they would let a model learn the file by heart."""

from __future__ import annotations

import re

import numpy as np

from .table import INDEX_NAME, Table

_ID_NAME = re.compile(
    r"(?i:(.*[\W_])?(id|uuid)|id[\W_].*|(row|serial|case|record|sample|s|sr|sl)[\W_]*(code )?(names?|number|num|no)\.?)"
    r"|.*[a-z\d](Id|ID)|.*(编号|編號|序号|序號|学号|學號)"
    r"|(?i:(user|customer|passenger|patient|student|subject|row|case|sample|record|emp|employee)id)"
)
_MAYBE_ID_NAME = re.compile(r"(?i)#|no\.?|nr\.?|index|idx|row|obs")  # these also name measurements
_FEATURE_NAME = re.compile(r"[a-z]|(?i:(x|f|v|feature|feat|input)[ _]?\d+)")
_FEW_ROWS, _MANY_ROWS, _FEW_CODES = 5, 20, 12


def named_ids(table: Table) -> list[int]:
    """Columns whose names say that they identify the rows, and whose values agree."""
    found: list[int] = []
    header = table.header or []
    for rank, column in enumerate(table.usable([]) if header else ()):
        name, is_leading = header[column], rank == len(found)
        if is_leading and INDEX_NAME.fullmatch(name):
            found += [column] * (table.kind(column) != "categories" or table.hardly_repeats(column))
        elif _ID_NAME.fullmatch(name) or (
            _MAYBE_ID_NAME.fullmatch(name) and (is_leading or _counts_rows(table, column))
        ):
            found += [column] * (table.is_whole(column) and table.hardly_repeats(column) and column != table.label)
    return found


def counters(table: Table, columns: list[int]) -> list[int]:
    """Those of the columns that count many rows, from 0 or 1."""
    if table.n_rows < _MANY_ROWS:
        return []
    is_rising = table.values[_MANY_ROWS - 1] == table.values[0] + _MANY_ROWS - 1
    return [column for column in columns if is_rising[column] and _counts_rows(table, column)]


def unnamed_ids(table: Table, columns: list[int]) -> tuple[list[int], list[int]]:
    """Among these would-be features, those that surely number the rows, and those that may."""
    if len(columns) < 2:
        return [], []
    sure = counters(table, columns)
    first, *others = columns
    if not table.header and _counts_rows(table, first) and not all(map(table.is_whole, others[:50])):
        sure = sorted({first, *sure})
    doubtful = [first] * _may_identify(table, first) if first == table.usable([])[0] else []
    for column in columns if table.header else ():  # such as the id of a patient who has several rows
        if (
            _ID_NAME.fullmatch(table.name(column))
            and len(table.distinct(column)) > _FEW_CODES
            and table.is_whole(column)
        ):
            doubtful.append(column)
    return sure[: len(columns) - 1], sorted(set(doubtful) - set(sure))


def _counts_rows(table: Table, column: int) -> bool:
    values = table.values[:, column]
    is_start = column not in table.words and len(values) >= _FEW_ROWS and values[0] in (0, 1)
    return is_start and np.array_equal(values, values[0] + np.arange(len(values)))


def _may_identify(table: Table, column: int) -> bool:
    """Whole numbers that hardly repeat, and that run in steps of one, fill their range, or are long and unnamed."""
    if column in table.words or table.n_rows < 4 or not table.is_whole(column) or not table.hardly_repeats(column):
        return False
    distinct, values = table.distinct(column), table.values[:, column]
    steps = np.diff(values)
    if not table.header and (distinct[0] >= 10_000 or (table.n_rows >= _MANY_ROWS and (steps > 0).all())):
        return True
    if table.n_rows >= _MANY_ROWS:
        return bool(np.nanmax(values) - np.nanmin(values) < 1.5 * table.n_rows)
    return table.n_rows >= _FEW_ROWS and bool((steps == 1).all()) and not _FEATURE_NAME.fullmatch(table.name(column))
