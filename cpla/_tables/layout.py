"""Guessing a text table's separator and decimal mark from its first lines."""

from __future__ import annotations

import re
from dataclasses import dataclass

from .cells import SPACES, is_number, reads_two_ways, split_cells, swap_marks, to_number
from .data import shown

SEPARATOR_NAMES = {"\t": "tabs", ";": "semicolons", "|": "bars", "，": "full-width commas", ",": "commas"}

_QUOTED = re.compile(r'"[^"]*"')


@dataclass(frozen=True)
class Hints:
    """What the caller knows about the layout; None is left to be inferred."""

    header: bool | None = None
    separator: str | None = None
    decimal: str | None = None

    def __post_init__(self) -> None:
        if self.decimal not in (None, ".", ","):
            raise ValueError(f"decimal must be '.' or ',', not {shown(self.decimal)}")
        if self.separator is not None and (len(self.separator) != 1 or self.separator in '"\r\n.'):
            raise ValueError(f"separator must be one character such as ',' or ' ', not {shown(self.separator)}")


def guess_separator(lines: list[str]) -> str:
    """The first separator that cuts numbers out of the lines cleanly, or else white space."""
    lines = lines[len(lines) // 2 :][-20:]  # clear of any titles
    for separator in SEPARATOR_NAMES:
        rows = [split_cells(line, separator) for line in lines if separator in _QUOTED.sub("", line)]
        clean = [cells for cells in rows if any(map(is_number, cells))]
        if separator in "\t,":  # "0.5 0.2<tab>1" and "0,5 0,2 1" are both separated by spaces
            clean = [cells for cells in clean if not any(map(_is_several_numbers, cells))]
        if clean and 2 * len(clean) >= len(lines):
            return separator
    return SPACES


def _is_several_numbers(cell: str) -> bool:
    parts = re.split(r"[ \t]+", cell, maxsplit=2)[:2]
    return len(parts) == 2 and all(map(is_number, parts))


def guess_decimal(rows: dict[int, list[str]], separator: str) -> tuple[str, bool]:
    """The decimal mark of these rows, by line number, and whether the other mark is known to group thousands."""
    votes = {".": 0, ",": 0}
    grouped = False
    doubtful: dict[str, tuple[int, int, str]] = {}
    for line, cells in rows.items():
        for column, cell in enumerate(cells):
            if reads_two_ways(cell):
                doubtful.setdefault(cell[-4], (line, column, cell))
            elif "," in cell or "." in cell:
                for mark, plain in ((".", cell), (",", swap_marks(cell))):
                    if to_number(plain) is not None:
                        votes[mark] += 1
                        grouped |= "," in plain
    if any(votes.values()) or not doubtful:
        return max(votes, key=votes.__getitem__), grouped
    # Only cells such as 1,234 are left. Trust the mark that is usual with this separator. The other is a decimal
    # point only if it is on every cell of its column, since grouping leaves small numbers bare.
    usual, other = ",." if separator == ";" else ".,"
    if other not in doubtful:
        return usual, False
    line, column, cell = doubtful[other]
    if list(doubtful) == ["."] and all("." in "".join(cells[column : column + 1]) for cells in rows.values()):
        return ".", False
    raise ValueError(
        f"line {line}, column {column + 1}: {shown(cell)} could be a fraction or have a thousands separator; "
        "say which mark is the decimal one with decimal=. or decimal=,"
    )
