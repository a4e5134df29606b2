"""Telling a table's titles and header from its first row of data. In doubt a row is data, so that none is lost."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from .cells import LABEL_NAMES, SPACES, filled_width, is_missing, is_number, is_word, split_cells, to_number
from .data import counted

Rows = dict[int, list[str]]  # cells by line number


@dataclass(frozen=True)
class Top:
    """How a table begins."""

    first_line: int
    width: int
    names: list[str] | None = None
    header_line: int | None = None


def find_top(rows: Rows, separator: str, header: bool | None) -> Top:
    shape = _Shape(rows)
    first_line = next((line for line, cells in rows.items() if shape.is_data(cells)), max(rows) + 1)
    above = {line: cells for line, cells in rows.items() if line < first_line}
    headers = [line for line, cells in above.items() if shape.fits(cells)]
    if header is False:
        return Top(min(headers, default=first_line), shape.width)
    if first_line in rows and (shape.is_numeric_header(first_line, header) or (header and not headers)):
        headers = [first_line]
    if headers:
        line = max(headers, key=lambda line: _merit(rows[line], is_next_to_data=first_line - line <= len(headers)))
        return Top(line + 1, max(shape.width, filled_width(rows[line])), rows[line], line)
    if above:
        line = max(above)
        names = above[line][: filled_width(above[line])]
        if len(names) == shape.width - 1 and shape.has_row_numbers(first_line):  # as R writes tables
            return Top(line + 1, shape.width, ["", *names], line)
        if separator != SPACES and len(names) > 1 and line == first_line - 1 and all(map(is_word, names)):
            raise ValueError(
                f"line {line} has {counted(len(names), 'name')}, but the rows below it have "
                f"{counted(shape.width, 'cell')}; if it is a title and not the header, begin it with #"
            )
    return Top(first_line, shape.width)


def with_disguised_header(top: Top, lines: list[str], separator: str) -> Top:
    """The line above the rows may be a header that is commented out, as by `numpy.savetxt`, or spaced unlike them."""
    line = lines[top.first_line - 2].strip() if top.first_line > 1 else ""
    line = line if line.startswith("#" + separator) and separator != SPACES else line.lstrip("#%/ ")
    for between in (separator, "\t", ",", SPACES):
        names = split_cells(line, between)
        if len(names) == top.width and all(map(is_word, names)):
            is_one_word_each = between != SPACES and not any(" " in name for name in names)
            if is_one_word_each or {name.casefold() for name in names} & {*LABEL_NAMES, "y"}:  # unlike a remark
                return Top(top.first_line, top.width, names, top.first_line - 1)
    return top


def _merit(names: list[str], *, is_next_to_data: bool) -> tuple[bool, int, bool]:
    distinct = {name.casefold() for name in names if name}
    return bool(distinct & {*LABEL_NAMES, "y"}), len(distinct), is_next_to_data


class _Shape:
    """What most rows look like: how wide they are, and which columns hold numbers."""

    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self.numbers = {line: [is_number(cell) for cell in cells] for line, cells in rows.items()}
        widths: Counter[int] = Counter()
        for line, cells in rows.items():
            widths[filled_width(cells)] += min(sum(self.numbers[line]), 2)
        if not widths.total():
            raise ValueError(f"there are no rows of numbers up to line {max(rows)}")
        self.width = max(widths, key=lambda width: (widths[width], width))
        body = [line for line, cells in rows.items() if filled_width(cells) == self.width and any(self.numbers[line])]
        self.most_cells = max(len(rows[line]) for line in body)
        columns = zip(*(self.numbers[line][: self.width] for line in body), strict=True)
        self.numeric = [column for column, flags in enumerate(columns) if 2 * sum(flags) >= len(body)]

    def fits(self, names: list[str]) -> bool:
        """Whether a row could be the header. A title that a spreadsheet has padded with empty cells could not."""
        named = 1 + sum(map(bool, names[1:]))  # an index has no name
        return self.width <= len(names) and filled_width(names) <= self.most_cells and 2 * named > len(self.numeric) + 1

    def is_data(self, cells: list[str]) -> bool:
        due = [cells[column] for column in self.numeric if column < len(cells)]
        numbers = sum(map(is_number, due))
        if not any(map(is_word, due)):
            return numbers > 0 or any(due) or self._has_a_known_label(cells)
        if filled_width(cells) != self.width:  # a title such as "Homework 1", unless it starts as the rows do
            return is_number(cells[0]) and 2 * numbers >= len(due)
        if len(self.numeric) == 1:
            return self._has_a_known_label(cells)
        has_number_at_an_end = not is_word(cells[0]) or is_number(cells[self.width - 1])
        return numbers > 0 and (2 * numbers >= len(due) or has_number_at_an_end or self._has_a_known_label(cells))

    def _has_a_known_label(self, cells: list[str]) -> bool:
        if filled_width(cells) != self.width:
            return False
        ends = [column for column in (0, self.width - 1) if cells[column] and not is_missing(cells[column])]
        return any(cells[column] in self._others(column, cells) for column in ends)

    def _others(self, column: int, row: list[str]) -> set[str]:
        return {cells[column] for cells in self.rows.values() if cells is not row and column < len(cells)}

    def is_numeric_header(self, line: int, header: bool | None) -> bool:
        """Whether a row with numbers in it is a header all the same: "2019,2020,label", or pandas' "0,1,2"."""
        row = self.rows[line]
        cells = row[: filled_width(row)]
        if len(cells) != self.width:
            return False
        numbers = [number for number in map(to_number, cells) if number is not None]
        if numbers != sorted(set(numbers)):
            return False
        for column, cell in enumerate(cells):
            is_name = cell.casefold() in LABEL_NAMES or (cell.casefold() == "y" and column in self.numeric)
            if is_name and cell not in self._others(column, row):
                return True
        counting = cells[1:] if cells[0] == "" else cells
        if len(counting) < 3 - (cells[0] == "") or counting != [str(k) for k in range(len(counting))]:
            return False
        if cells[0] == "" or len(cells) > 5:
            return True
        labels = self._others(self.width - 1, row)
        if cells[-1] in labels or len(labels) < 2:
            return False
        if header is None and cells[0] in self._others(0, row):
            raise ValueError(f"line {line} could be column numbers or data; say which with header=True or header=False")
        return True

    def has_row_numbers(self, first_line: int) -> bool:
        firsts = [cells[0] for line, cells in self.rows.items() if line >= first_line]
        return firsts == [str(k + 1) for k in range(len(firsts))]
