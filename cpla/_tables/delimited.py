"""Reading a text table. `numpy.loadtxt` reads each block; one that it refuses is read cell by cell to find out why."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import compress, count, repeat

import numpy as np
from numpy.typing import NDArray

from .cells import (
    COMMENT_MARKS,
    SPACES,
    filled_width,
    is_comment,
    is_number,
    is_remark,
    is_word,
    split_cells,
    swap_marks,
    to_number,
)
from .data import counted
from .header import Rows, Top, find_top, with_disguised_header
from .layout import SEPARATOR_NAMES, Hints, guess_decimal, guess_separator
from .table import Table, check_width
from .text import Text

Values = NDArray[np.float64]
Numbers = NDArray[np.int64]

_SAMPLE_ROWS, _SAMPLE_CHARS = 500, 1 << 16
_WRAPPED_NAME = re.compile(r'(?:^|[,;\t])"[^"]*$')


def read_delimited(text: Text, hints: Hints, line_word: str = "line") -> Table:
    lines = text.head.split("\n")
    sample = _sample(lines)
    separator = hints.separator or guess_separator(list(sample.values()))
    check_width(max(line.count(separator) if separator != SPACES else len(line.split()) for line in sample.values()))
    rows = {number: cells for number, line in sample.items() if any(cells := split_cells(line, separator))}
    if not rows:
        raise ValueError("every cell is empty")
    top = find_top(rows, separator, hints.header)
    body = {
        number: cells for number, cells in rows.items() if number >= top.first_line and not is_remark(cells, top.width)
    }
    if body and top.names is None and hints.header is not False:
        top = with_disguised_header(top, lines, separator)
    decimal, thousands = (hints.decimal, True) if hints.decimal else guess_decimal(body, separator)

    reader = _BodyReader(top, separator, decimal, thousands, _text_columns(body, top.width), line_word)
    for block in text.blocks():
        reader.read(block)
    table = reader.table()

    if line_word == "line":
        name = "spaces or tabs" if separator == SPACES else SEPARATOR_NAMES.get(separator, repr(separator))
        table.notes.append(f"Cells are separated by {name}{', with decimal commas' if decimal == ',' else ''}.")
    if titles := [number for number in rows if number < (top.header_line or top.first_line)]:
        table.notes.append(f"Skipped {counted(len(titles), line_word)} of text above the table.")
    table.notes.append(f"The header is {line_word} {top.header_line}." if top.names else "There is no header.")
    if comments := reader.comments:
        table.notes.append(f"Skipped {counted(len(comments), 'comment')}, from {line_word} {comments[0]}.")
    if remarks := reader.remarks:
        table.notes.append(f"Skipped {counted(len(remarks), line_word)} of prose, from {line_word} {remarks[0]}.")
    return table


def _sample(lines: list[str]) -> dict[int, str]:
    """The first lines that hold anything, by number. A header whose quoted names wrap is joined into one."""
    sample: dict[int, str] = {}
    chars, wrapped = 0, ""
    for number, line in enumerate(lines, 1):
        if not line.strip(" \t,;") or (is_comment(line) and not wrapped):
            continue
        line, wrapped = wrapped + line, ""
        if len(sample) < 5 and len(line) < 4096 and line.count('"') % 2 and _is_wrapped_header(line):
            wrapped = line + " "
            continue
        sample[number] = line
        chars += len(line)
        if len(sample) >= _SAMPLE_ROWS or (chars > _SAMPLE_CHARS and len(sample) >= 8):
            break
    if not sample:
        raise ValueError("there are no rows of numbers at the top of the file, only comments and empty cells")
    return sample


def _is_wrapped_header(line: str) -> bool:
    return bool(_WRAPPED_NAME.search(line)) and not any(
        is_number(cell.strip('" ')) for cell in re.split("[,;\t]", line)
    )


def _text_columns(body: Rows, width: int) -> list[int]:
    """Those with no numbers or several words. One word among numbers is a bad cell."""
    found = []
    for column in range(width):
        cells = [row[column] for row in body.values() if column < len(row)]
        others = [cell for cell in cells if not is_number(cell)]
        if len(others) == len(cells) or sum(map(is_word, others)) > max(1, len(cells) // 10):
            found.append(column)
    return found


class _Codes(dict[str, int]):
    """Looking a new word up gives it the next free code."""

    def __missing__(self, word: str) -> int:
        return self.setdefault(word, len(self))


class _BodyReader:
    def __init__(
        self, top: Top, separator: str, decimal: str, thousands: bool, text_columns: list[int], line_word: str
    ) -> None:
        self.top, self.thousands, self.line_word = top, thousands, line_word
        self.swap: Callable[[str], str] = swap_marks if decimal == "," else str
        self.separator = self.swap(separator)
        self.codes = {column: _Codes() for column in text_columns}
        self.faults: dict[int, tuple[int, str]] = {}
        self.comments: list[int] = []
        self.remarks: list[int] = []
        self.values, self.line_numbers = bytearray(), bytearray()
        self.next_line, self.n_rows = 1, 0
        self.is_tidy = True  # so far, loadtxt has taken the lines just as they are

    def read(self, block: str) -> None:
        block = self.swap(block)
        lines = block.split("\n")[:-1]
        numbers = np.arange(self.next_line, self.next_line + len(lines), dtype=np.int64)
        self.next_line += len(lines)
        has_marks = any(mark[0] in block for mark in COMMENT_MARKS)
        values = None
        if self.is_tidy and not has_marks and numbers[0] >= self.top.first_line:
            values = self._read_at_once(lines)
            self.is_tidy = values is not None
        if values is None:
            values, numbers = self._tidy_and_read(lines, numbers, has_marks)
        self.values += values.data
        self.line_numbers += numbers.data
        self.n_rows += len(values)

    def _tidy_and_read(self, lines: list[str], numbers: Numbers, has_marks: bool) -> tuple[Values, Numbers]:
        """Without titles, comments, blank rows and trailing separators."""
        trimmed = list(map(str.rstrip, lines, repeat(self.separator + " \t\xa0\u3000\x1a")))
        if has_marks:
            for index in compress(count(), map(str.startswith, map(str.lstrip, lines), repeat(COMMENT_MARKS))):
                if numbers[index] != self.top.header_line and is_comment(line := self.swap(lines[index])):
                    self._check_comment(line, int(numbers[index]))
                    self.comments.append(int(numbers[index]))
                    trimmed[index] = ""
        is_row = np.fromiter(map(bool, trimmed), bool) & (numbers >= self.top.first_line)
        kept = is_row.tolist()
        values = self._read_at_once(list(compress(trimmed, kept)))
        if values is None:
            return self._read_by_cell(list(compress(lines, kept)), numbers[is_row])
        return values, numbers[is_row]

    def _check_comment(self, line: str, number: int) -> None:
        """Where the first column is text, "#cats,1,2" may well be a row."""
        cells = split_cells(self.swap(line), self.separator)
        is_like_a_row = len(cells) >= self.top.width and any(map(is_number, cells[1:]))
        if 0 in self.codes and is_like_a_row and cells[0].lstrip("#%/")[:1].strip():
            raise ValueError(
                f"{self.line_word} {number} could be a comment or data; put a space after the mark if it is a "
                "comment, or its first cell in quotes if it is data"
            )

    def _read_at_once(self, lines: list[str]) -> Values | None:
        if not lines or not lines[0].strip():  # loadtxt would warn if it found no data
            return None
        converters: dict[int | str, Callable[[str], int]] = dict.fromkeys(
            self.faults, len
        )  # their values are never used
        converters |= {column: codes.__getitem__ for column, codes in self.codes.items()}
        known = {column: len(codes) for column, codes in self.codes.items()}
        delimiter = None if self.separator == SPACES else self.separator
        try:
            values = np.loadtxt(
                lines, delimiter=delimiter, comments=None, quotechar='"', ndmin=2, converters=converters, encoding=None
            )
            if values.shape == (len(lines), self.top.width) and np.isfinite(values).all():
                return values
        except ValueError:
            pass
        for column, codes in self.codes.items():  # forget the words of a failed reading
            while len(codes) > known[column]:
                codes.popitem()
        return None

    def _read_by_cell(self, lines: list[str], numbers: Numbers) -> tuple[Values, Numbers]:
        rows: list[list[float]] = []
        kept = []
        for number, line in zip(numbers.tolist(), lines, strict=True):
            cells = split_cells(line, self.separator)
            if is_remark(cells, self.top.width) and cells[0] not in self.codes.get(0, ()):
                self.remarks.append(number)
            elif any(cells):
                self._check_width(cells, number, line)
                row = self.n_rows + len(rows)
                rows.append([self._value(cells[column], row, column) for column in range(self.top.width)])
                kept.append(number)
        return np.array(rows, np.float64), np.array(kept, np.int64)

    def _check_width(self, cells: list[str], number: int, line: str) -> None:
        place = f"{self.line_word} {number}"
        if line.count('"') % 2 and _WRAPPED_NAME.search(self.swap(line)):
            raise ValueError(f"{place}: a quote is not closed; a cell of data cannot run over several lines")
        found = max(min(len(cells), self.top.width), filled_width(cells))
        if found != self.top.width:
            raise ValueError(
                f"{place}, column {min(found, self.top.width) + 1}: the row has {counted(found, 'cell')}, "
                f"but the table has {counted(self.top.width, 'column')}"
            )

    def _value(self, cell: str, row: int, column: int) -> float:
        if column in self.codes:
            return self.codes[column][cell]
        number = to_number(cell, thousands=self.thousands)
        if number is None:
            self.faults.setdefault(column, (row, self.swap(cell)))
        return np.nan if number is None else number

    def table(self) -> Table:
        if not self.n_rows:
            raise ValueError("there are no rows of numbers below the header")
        width = self.top.width
        header = self.top.names and (self.top.names + [""] * width)[:width]
        words = {column: [self._word(cell) for cell in codes] for column, codes in self.codes.items()}
        return Table(
            np.frombuffer(self.values).reshape(-1, width),
            np.frombuffer(self.line_numbers, np.int64),
            header,
            words,
            self.faults,
            blank={column for column in words if not any(words[column])},
            line_word=self.line_word,
        )

    def _word(self, cell: str) -> str:
        word = self.swap(cell).strip()
        return word[1:-1].strip() if len(word) > 1 and word[0] == word[-1] == '"' else word
