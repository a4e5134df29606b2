"""Checking that the columns of numbers hold nothing else."""

from __future__ import annotations

from functools import partial

import numpy as np

from .._inputs.categories import LARGEST_EXACT_INTEGER
from .._inputs.encoding import shown
from ..messages import Keyword, Message
from .cells import INTEGER, MISSING_NUMBER, Style, is_number, is_word, reads_two_ways
from .columns import also_drop
from .data import Request
from .style import doubtful_mark
from .table import CACHED_CELLS, TRUTH, Table


def check_numbers(table: Table, columns: list[int], request: Request, *, is_training: bool) -> list[int]:
    """Refuse the first cell that is not a usable number. Returns the columns that may have missing values."""
    step = max(1, CACHED_CELLS // max(1, table.width))
    is_odd, is_large = np.zeros((2, table.width), bool)
    for start in range(0, table.n_rows if columns else 0, step):
        sizes = np.abs(table.values[start : start + step])
        if not sizes.max() < LARGEST_EXACT_INTEGER:
            is_odd |= np.isnan(sizes).any(axis=0)
            is_large |= (sizes >= LARGEST_EXACT_INTEGER).any(axis=0)
    # The floats of a text file do not show whether a large one was written as an integer.
    table.spell_out(k for k in columns if is_large[k] and (table.read_again or np.isinf(table.values[:, k]).any()))
    spelled = [column for column in columns if column in table.words]
    for column in spelled:
        _convert(table, column)
    if faulty := [column for column in columns if column in table.faults]:
        raise ValueError(_bad_cell(table, min(faulty, key=lambda k: (table.faults[k][0], k)), request, is_training))
    return sorted({*spelled, *(column for column in columns if is_odd[column])})


def _convert(table: Table, column: int) -> None:
    """Turn a column's words into numbers, and note the first that is not one."""
    words, codes = table.words[column], table.codes(column)
    numbers = [TRUTH.get(word.casefold(), table.style.number(word)) for word in words]
    is_wrong = np.array([*map(partial(_is_wrong, table.style), words, numbers), False])[codes]
    if is_wrong.any():
        table.faults[column] = int(is_wrong.argmax()), words[codes[is_wrong.argmax()]]
    else:
        table.values[:, column] = np.array([*numbers, None], float)[codes]


def _is_wrong(style: Style, word: str, number: float | None) -> bool:
    if number is None:
        return word.casefold() not in MISSING_NUMBER
    digits = abs(number) >= LARGEST_EXACT_INTEGER and INTEGER.fullmatch(style.plain(word))
    return bool(digits and digits[0] == digits[1] and abs(int(digits[1])) > LARGEST_EXACT_INTEGER)


def _bad_cell(table: Table, column: int, request: Request, is_training: bool) -> Message:
    row, cell = table.faults[column]
    at = {"place": table.place(row, column), "cell": shown(cell)}
    drop = also_drop(table, request, [column])
    if table.style.number(cell) is not None:
        return Message(
            "{place}: {cell} is an integer beyond 2⁵³ and would be rounded; {drop} leaves it out", **at, drop=drop
        )
    if reads_two_ways(cell):
        return doubtful_mark(at["place"], cell)
    if is_number(cell):
        decimal = Keyword("decimal")
        return Message(
            "{place}: {cell} does not have the decimal mark of the first rows (see {decimal})",
            **at,
            decimal=decimal,
        )
    if not is_word(cell) or not is_training:
        return Message("{place}: {cell} is not a finite number", **at)
    if row == 0 and not table.header:
        return Message(
            "{place}: {cell} is not a number; if this row is the header, say {yes}",
            **at,
            yes=Keyword("header", True),
        )
    if row == 0 and column not in table.words:
        return Message("{place}: {cell} is not a number; if this row holds units or remarks, begin it with #", **at)
    return Message(
        "{place}: {cell} is not a number; correct it, leave the column out with {drop}, or make it categories "
        "with {categorical}",
        **at,
        drop=drop,
        categorical=Keyword("categorical", [*request.categorical, table.key(column)]),
    )
