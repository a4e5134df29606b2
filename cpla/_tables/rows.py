"""Reading the rows of a text table whose layout is known.

Polars parses the blocks of a large file. A block that it cannot vouch for is read cell by cell, and so is a small file,
which then pays for no import. Both ways round each number correctly.
"""

from __future__ import annotations

from contextlib import closing
from math import nan
from typing import Any

import numpy as np

from ..messages import Message
from .bulk import Parsed, can_parse, parse_ahead
from .cells import (
    MISSING_NUMBER,
    MOST_LINES_A_CELL,
    SPACES,
    Style,
    filled_width,
    is_comment,
    is_missing,
    is_number,
    is_prose,
    opens_quote,
)
from .header import Top
from .table import Table
from .text import Text

BULK_FROM_BYTES = 1 << 20
BLOCK_BYTES, _BLOCKS_IN_BULK = 1 << 19, 6


def read_rows(text: Text, top: Top, style: Style, text_columns: set[int], *, has_lines: bool) -> Table:
    expected_rows = text.n_bytes // max(len(text.head) // text.head.count("\n"), top.width)
    rows = _Rows(top, style, text_columns, expected_rows + expected_rows // 8)
    is_bulk = text.n_bytes >= BULK_FROM_BYTES and can_parse(top.width, style)
    with closing(text.blocks(BLOCK_BYTES * (_BLOCKS_IN_BULK if is_bulk else 1))) as blocks:
        for block in blocks:
            rows.add_by_cell(text.decode(block))
            if is_bulk and rows.n_lines >= top.first_line:
                break
        else:
            return rows.table(has_lines)
        with closing(parse_ahead(blocks, top.width, style, text_columns)) as results:
            for block, parsed in results:
                if parsed and not rows.open_lines:
                    rows.add(parsed)
                else:
                    rows.add_by_cell(text.decode(block))
    return rows.table(has_lines)


class _Codes(dict[str, int]):
    """Looking a new word up gives it the next free code."""

    def __missing__(self, word: str) -> int:
        return self.setdefault(word, len(self))


class _Rows:
    def __init__(self, top: Top, style: Style, text_columns: set[int], expected_rows: int) -> None:
        self.top, self.style = top, style
        self.codes = {column: _Codes() for column in text_columns}
        self.faults: dict[int, tuple[int, str]] = {}
        self.comments, self.prose = list[int](), list[int]()
        self.values = np.empty((expected_rows, top.width))  # what is never written takes no memory
        self.skipped = bytearray()
        self.n_lines = self.n_rows = 0
        self.open_lines: list[str] = []  # of a quoted cell that has not ended yet

    def add(self, parsed: Parsed) -> None:
        for column, words in parsed.words.items():
            codes = np.fromiter(map(self.codes[column].__getitem__, words), float, len(words))
            parsed.values[:, column] = codes[parsed.values[:, column].astype(np.intp)]
        n_rows = self.n_rows + len(parsed.values)
        if n_rows > len(self.values):
            self.values.resize((n_rows + n_rows // 8, self.top.width), refcheck=False)
        self.values[self.n_rows : n_rows] = parsed.values
        self.skipped += (np.flatnonzero(parsed.is_blank) + self.n_lines + 1).astype(np.int64).data
        self.n_lines, self.n_rows = self.n_lines + len(parsed.is_blank), n_rows

    def add_by_cell(self, block: str) -> None:
        lines, values = block.split("\n")[:-1], list[float]()
        is_blank, width, number = np.ones(len(lines), bool), self.top.width, self.style.number
        readers = [self.codes[column].__getitem__ if column in self.codes else number for column in range(width)]
        for index, line in enumerate(lines):
            if cells := self._row(line, self.n_lines + index + 1):
                row: list[Any] = [read(cell) for read, cell in zip(readers, cells, strict=False)]
                if None in row:
                    place = self.n_rows + len(values) // width
                    row = [self._mend(cells[k], place, k) if value is None else value for k, value in enumerate(row)]
                values += row
                is_blank[index] = False
        self.add(Parsed(np.array(values, float).reshape(-1, width), {}, is_blank))

    def _row(self, line: str, number: int) -> list[str] | None:
        """The cells of a line, unless it is a title, a comment, prose or blank."""
        top, style = self.top, self.style
        if self.open_lines or opens_quote(line):
            line = self._joined(line, number)
        if number == top.header_line or not any(cells := style.split(line.rstrip("\x1a"))):
            return None
        if is_comment(line):
            is_like_a_row = len(cells) == top.width == len(self.codes) or (
                len(cells) >= top.width and any(map(is_number, cells[1:]))
            )
            if 0 in self.codes and is_like_a_row and cells[0].lstrip("#%/")[:1].strip():
                problem = Message(
                    "line {line} could be a comment or data; put a space after the mark if it is a comment, "
                    "or its first cell in quotes if it is data",
                    line=number,
                )
                raise ValueError(problem)
            self.comments.append(number)
        elif number >= top.first_line:
            if not (len(cells) == top.width and cells[-1]) and self._is_prose(cells):
                self.prose.append(number)
                return None
            if len(cells) != top.width and (found := max(min(len(cells), top.width), filled_width(cells))) != top.width:
                raise ValueError(
                    Message(
                        "line {line}, column {column}: the row has {found:,} cells, but the others have {width:,}",
                        line=number,
                        column=min(found, top.width) + 1,
                        found=found,
                        width=top.width,
                    )
                )
            return cells
        return None

    def _joined(self, line: str, number: int) -> str:
        """The whole row once its quote closes, and nothing until then. A stray quote must not swallow other rows."""
        cells = self.style.split(line.replace('"', ""))
        is_like_a_row = len(cells) == self.top.width and any(map(is_number, cells))
        if len(self.open_lines) == MOST_LINES_A_CELL or (self.open_lines and is_like_a_row):
            raise self._open_quote(number - 1)
        self.open_lines.append(line)
        if len(self.open_lines) == 1 or line.count('"') % 2 == 0:
            return ""
        line, self.open_lines = " ".join(self.open_lines), []
        return line

    def _open_quote(self, last_line: int) -> ValueError:
        return ValueError(Message("line {line}: a quote is not closed", line=last_line - len(self.open_lines) + 1))

    def _is_prose(self, cells: list[str]) -> bool:
        """Where rows begin with text, a few words may be what is left of a row."""
        if 0 in self.codes:
            has_numbers = len(self.codes) < self.top.width
            if cells[0] in self.codes[0] or not (has_numbers if self.style.separator == SPACES else len(cells) == 1):
                return False
        return is_prose(cells, self.top.width)

    def _mend(self, cell: str, row: int, column: int) -> float:
        """The value of a cell that is not a plain number, in a column of numbers."""
        word = self.style.word(cell)
        if (
            (number := self.style.number(word)) is None
            and not is_missing(word)
            and word.casefold() not in MISSING_NUMBER
        ):
            self.faults.setdefault(column, (row, word))
        return nan if number is None else number

    def table(self, has_lines: bool) -> Table:
        if self.open_lines:
            raise self._open_quote(self.n_lines)
        if not self.n_rows:
            raise ValueError(Message("there are no rows of numbers or categories below the header"))
        width, names = self.top.width, self.top.names
        table = Table(
            self.values[: self.n_rows],
            names and list(map(self.style.word, names + [""] * width))[:width],
            faults=self.faults,
            style=self.style,
            skipped_lines=np.frombuffer(self.skipped, np.int64),
            has_lines=has_lines,
        )
        for column, codes in self.codes.items():
            table.set_words(column, list(codes), table.values[:, column])
        if self.comments:
            table.notes.append(
                Message(
                    "Skipped comments, from line {line} ({count:,} in all).",
                    line=self.comments[0],
                    count=len(self.comments),
                )
            )
        if self.prose:
            table.notes.append(
                Message(
                    "Skipped lines of prose, from line {line} ({count:,} in all).",
                    line=self.prose[0],
                    count=len(self.prose),
                )
            )
        return table
