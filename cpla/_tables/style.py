"""Guessing a text table's separator, quotes and decimal mark from its first lines."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace

from .._inputs.encoding import shown
from ..messages import Keyword, Message
from .cells import SPACES, Style, is_number, reads_two_ways

SEPARATORS = {
    "\t": Message("tabs"),
    ";": Message("semicolons"),
    "|": Message("bars"),
    "，": Message("full-width commas"),
    ",": Message("commas"),
    SPACES: Message("spaces or tabs"),
}

_MOST_VOTERS = 5000  # cells of one row
_QUOTED = re.compile(r'"[^"]*"')
_SINGLE_QUOTED = re.compile(r"(?:^|[\s,;|])'[^']*'(?:$|[\s,;|])")


def guess_style(lines: list[str], separator: str | None) -> Style:
    """The first separator that cuts numbers out of the lines cleanly, or else one that gives them equal widths."""
    has_single_quotes = 2 * sum(bool(_SINGLE_QUOTED.search(line)) for line in lines) >= len(lines)
    quote = "'" if has_single_quotes and separator != "'" and not any('"' in line for line in lines) else '"'
    if separator:
        return Style(separator, quote)
    lines = lines[len(lines) // 2 :][-20:]  # clear of any titles
    even: list[Style] = []
    for style in (Style(separator, quote) for separator in SEPARATORS):
        split = [(style.split(line), _QUOTED.sub("", line)) for line in lines]
        rows = [cells for cells, unquoted in split if _cuts_cleanly(style.separator, unquoted)]
        is_even = any(width > 1 and count > 0.8 * len(lines) for width, count in Counter(map(len, rows)).items())
        has_numbers = 2 * sum(any(map(is_number, cells)) for cells in rows) >= len(lines)
        if has_numbers and (style.separator != SPACES or not even or (is_even and not _ends_in(rows, even[0]))):
            return style
        even += [style] * is_even
    return even[0] if even else Style(SPACES, quote)


def _ends_in(rows: list[list[str]], style: Style) -> bool:
    return any(cell.endswith(style.separator) for cell in rows[0])


def _cuts_cleanly(separator: str, line: str) -> bool:
    if separator in "\t,":  # "0.5 0.2<tab>1" and "0,5 0,2 1" are both separated by spaces
        return separator in line and not any(_is_several_numbers(cell.strip()) for cell in line.split(separator))
    return separator in line or separator == SPACES


def _is_several_numbers(cell: str) -> bool:
    parts = re.split(r"[ \t]+", cell)
    return len(parts) > 1 and is_number(parts[0]) and (is_number(parts[1]) or is_number(parts[-1]))


def with_decimal_mark(style: Style, rows: dict[int, list[str]]) -> Style:
    """With the decimal mark of these rows, which are given by line number."""
    votes, has_thousands = {".": 0, ",": 0}, False
    readers = [Style(decimal=mark, has_thousands=True) for mark in votes]
    doubtful: dict[str, tuple[int, int, str]] = {}
    for line, cells in rows.items():
        for column, cell in enumerate(cells[:_MOST_VOTERS]):
            if reads_two_ways(cell):
                doubtful.setdefault(cell[-4], (line, column, cell))
            elif "," in cell or "." in cell:
                for reader in readers:
                    if reader.number(cell) is not None:
                        votes[reader.decimal] += 1
                        has_thousands |= "," in reader.plain(cell)
    if any(votes.values()) or not doubtful:
        return replace(style, decimal=max(votes, key=votes.__getitem__), has_thousands=has_thousands)
    # Only cells such as 1,234 are left. Trust the mark that is usual with this separator. The other is a decimal
    # point only if it is on every cell of its column, since grouping leaves small numbers bare.
    usual, other = ",." if style.separator == ";" else ".,"
    if other not in doubtful:
        return replace(style, decimal=usual)
    line, column, cell = doubtful[other]
    if list(doubtful) == ["."] and all("." in "".join(cells[column : column + 1]) for cells in rows.values()):
        return style
    raise ValueError(doubtful_mark(Message("line {line}, column {column}", line=line, column=column + 1), cell))


def doubtful_mark(place: str, cell: str) -> Message:
    return Message(
        "{place}: {cell} could be a fraction or have a thousands separator; say which mark is the decimal one "
        "with {point} or {comma}",
        place=place,
        cell=shown(cell),
        point=Keyword("decimal", "."),
        comma=Keyword("decimal", ","),
    )
