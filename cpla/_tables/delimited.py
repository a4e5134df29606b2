"""Reading a text table: guess its layout from the first lines, then read the rows."""

from __future__ import annotations

import re
from contextlib import closing
from dataclasses import replace
from functools import partial

import numpy as np

from ..messages import Message
from .cells import MOST_LINES_A_CELL, SPACES, Style, is_comment, is_number, is_prose, is_word, opens_quote
from .data import Request
from .header import Rows, Top, find_top, with_disguised_header
from .line_up import Training
from .rows import read_rows
from .style import SEPARATORS, guess_style, with_decimal_mark
from .table import Table, check_width
from .text import Text

_SAMPLE_ROWS, _SAMPLE_CHARS = 500, 1 << 14
_FEWEST_SAMPLE_ROWS = 8
_ARFF_START = re.compile(r"^[ \t]*@relation\b", re.IGNORECASE | re.MULTILINE)
_ARFF_ATTRIBUTE = re.compile(r"""\s*@attribute\s+('[^']*'|"[^"]*"|[^\s{]+)\s*(\{.*)?""", re.IGNORECASE)


def read_delimited(text: Text, request: Request, training: Training | None, *, has_lines: bool = True) -> Table:
    if "@" in text.head and _ARFF_START.search(text.head):
        return _read_arff(text)
    lines = text.head.split("\n")
    sample = _sample(lines)
    hint = re.fullmatch(r'"?sep=([^"\w.])"?[\s,;]*', lines[0])  # Excel's way of naming the separator
    sample = {number: line for number, line in sample.items() if number > 1 or not hint}
    if not sample:
        raise ValueError(Message("there are no rows at the top of the file, only comments and empty cells"))
    style = guess_style(list(sample.values()), request.separator or (hint[1] if hint else None))
    check_width(
        max(len(line.split()) if style.separator == SPACES else line.count(style.separator) for line in sample.values())
    )
    rows = {number: cells for number, line in sample.items() if any(cells := style.split(line))}
    if not rows:
        raise ValueError(Message("every cell is empty"))
    top = find_top(rows, style.separator, request.header, training.known_words() if training else set())
    body = {
        number: cells for number, cells in rows.items() if number >= top.first_line and not is_prose(cells, top.width)
    }
    if body and top.names is None and request.header is not False:
        top = with_disguised_header(top, lines, style)
    style = (
        replace(style, decimal=request.decimal, has_thousands=True)
        if request.decimal
        else with_decimal_mark(style, body)
    )

    table = _read_body(text, top, style, _text_columns(body, top.width), has_lines)
    notes = []
    if has_lines:
        name = SEPARATORS.get(style.separator, repr(style.separator))
        plain = Message("Cells are separated by {separator}.", separator=name)
        notes.append(
            plain
            if style.decimal == "."
            else Message("Cells are separated by {separator}, with decimal commas.", separator=name)
        )
    if titles := [number for number in rows if number < (top.header_line or top.first_line)]:
        notes.append(Message("Skipped the text above the table, down to line {line}.", line=titles[-1]))
    notes.append(
        Message("The header is line {line}.", line=top.header_line) if top.names else Message("There is no header.")
    )
    table.notes[:0] = notes
    return table


def _read_body(text: Text, top: Top, style: Style, text_columns: set[int], has_lines: bool) -> Table:
    read = partial(read_rows, text, top, style, has_lines=has_lines)
    table = read(text_columns)
    table.read_again = lambda more: read(text_columns | more)
    # Words may become common only further down a sorted file.
    table.spell_out([k for k in table.faults if np.isnan(table.values[:, k]).sum() >= max(3, table.n_rows / 20)])
    return table


def _sample(lines: list[str]) -> dict[int, str]:
    """The first lines that hold anything, by number. Those of one quoted cell are joined, under the last's number."""
    sample: dict[int, str] = {}
    chars = number = 0
    while (
        number < len(lines)
        and len(sample) < _SAMPLE_ROWS
        and (chars <= _SAMPLE_CHARS or len(sample) < _FEWEST_SAMPLE_ROWS)
    ):
        first, line = number, lines[number]
        if opens_quote(line):
            ends = range(first + 1, min(first + MOST_LINES_A_CELL, len(lines)))
            number = next((end for end in ends if lines[end].count('"') % 2), first)
        number += 1
        if line.strip(" \t,;") and not is_comment(line):
            sample[number] = " ".join(lines[first:number])
            chars += len(sample[number])
    return sample


def _text_columns(body: Rows, width: int) -> set[int]:
    """Those with no numbers or several words. One word among numbers is a bad cell."""
    found = set()
    for column in range(width):
        cells = [row[column] for row in body.values() if column < len(row)]
        others = [cell for cell in cells if not is_number(cell)]
        if len(others) == len(cells) or sum(map(is_word, others)) > max(1, len(cells) // 20):
            found.add(column)
    return found


def _read_arff(text: Text) -> Table:
    """Weka's format declares each column's name and, for categories, their values. The last is the class."""
    names, values, rows, data_line = list[str](), list[str](), list[str](), 0
    with closing(text.lines()) as lines:
        for number, line in enumerate(lines, 1):
            if data_line and line.strip() and not is_comment(line):
                rows.append(line)
            elif attribute := _ARFF_ATTRIBUTE.match(line):
                names.append(Style().word(attribute[1]))
                values.append(attribute[2] or "")
            elif not data_line and line.lstrip().lower().startswith("@data"):
                data_line = number
            if len(rows) >= 20:
                break
    check_width(len(names))
    if not names or not rows:
        raise ValueError(Message("the ARFF file has no attributes or no data"))
    if rows[0].lstrip().startswith("{"):
        raise ValueError(Message("this is a sparse ARFF file, which cannot be read; save it as LIBSVM"))
    quote = '"' if any('"' in line and "'" not in line for line in rows + values) else "'"
    style = Style("," if "," in rows[0] else SPACES, quote)
    declared = {k: Style(",", quote).split(listing.strip("{} \t")) for k, listing in enumerate(values) if listing}
    worded = {column for column, words in declared.items() if len(words) > 2 or not all(map(is_number, words))}
    text_columns = worded | _text_columns(dict(enumerate(map(style.split, rows))), len(names))
    table = _read_body(text, Top(data_line + 1, len(names), names), style, text_columns, has_lines=True)
    table.categorical = {
        column for column in worded if table.kind(column) != "numbers" or is_number(declared[column][0])
    }
    table.usual_label = len(names) - 1 if len(names) - 1 in declared else None
    table.notes.insert(0, Message("The file is in ARFF format."))
    return table
