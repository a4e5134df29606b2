"""Telling a table's titles and header from its first row of data. In doubt a row is data, so that none is lost."""

from __future__ import annotations

from collections import Counter
from collections.abc import Set
from dataclasses import dataclass, replace

from ..messages import Keyword, Message
from .cells import LABEL_NAMES, SPACES, Style, filled_width, is_missing, is_number, is_word, to_number

Rows = dict[int, list[str]]  # cells by line number


@dataclass(frozen=True)
class Top:
    """How a table begins."""

    first_line: int
    width: int
    names: list[str] | None = None
    header_line: int | None = None


def find_top(rows: Rows, separator: str, header: bool | None, known_values: Set[str]) -> Top:
    """`known_values` are the categories and labels of the training data, which mark a row as data."""
    shape = _Shape(rows, known_values)
    first_line = next((line for line, cells in rows.items() if shape.is_data(cells)), max(rows) + 1)
    above = {line: cells for line, cells in rows.items() if line < first_line}
    headers = [line for line, cells in above.items() if shape.fits(cells)]
    if not shape.numeric and headers:  # among words alone, rows below the header may look like headers too
        line = next((line for line in headers if _merit(rows[line], is_next_to_data=True)[0]), headers[0])
        first_line, headers = line + 1, [line]
    if header is False:
        return Top(min(headers, default=first_line), shape.width)
    if first_line in rows and shape.is_size_line(rows[first_line]):
        return Top(first_line + 1, shape.width)
    if first_line in rows and (shape.is_numeric_header(first_line, header) or (header and not headers)):
        headers = [first_line]
    if headers:
        line = max(headers, key=lambda line: _merit(rows[line], is_next_to_data=first_line - line <= len(headers)))
        return Top(line + 1, max(shape.width, filled_width(rows[line])), rows[line], line)
    if above:
        line = max(above)
        names = above[line][: filled_width(above[line])]
        if len(names) == shape.width - 1 and shape.has_row_names(first_line, separator):  # as R writes tables
            return Top(line + 1, shape.width, ["", *names], line)
        if separator != SPACES and len(names) > 1 and line == first_line - 1 and all(map(is_word, names)):
            raise ValueError(
                Message(
                    "line {line} has {names:,} names, but the rows below it have a width of {width:,}; "
                    "if it is a title and not the header, begin it with #",
                    line=line,
                    names=len(names),
                    width=shape.width,
                )
            )
    return Top(first_line, shape.width)


def with_disguised_header(top: Top, lines: list[str], style: Style) -> Top:
    """The line above the rows may be a header that is commented out, as by `numpy.savetxt`, or spaced unlike them."""
    line = lines[top.first_line - 2].strip() if top.first_line > 1 else ""
    line = line if line.startswith("#" + style.separator) and style.separator != SPACES else line.lstrip("#%/ ")
    for between in (style.separator, "\t", ",", SPACES):
        names = replace(style, separator=between).split(line)
        if len(names) == top.width and all(map(is_word, names)):
            is_one_word_each = between != SPACES and not any(" " in name for name in names)
            if is_one_word_each or {name.casefold() for name in names} & {*LABEL_NAMES, "y"}:  # unlike a remark
                return Top(top.first_line, top.width, names, top.first_line - 1)
    return top


def header_or_data(line: int) -> ValueError:
    yes, no = Keyword("header", True), Keyword("header", False)
    return ValueError(
        Message("line {line} could be column numbers or data; say {yes} or {no}", line=line, yes=yes, no=no)
    )


def _merit(names: list[str], *, is_next_to_data: bool) -> tuple[bool, int, bool]:
    distinct = {name.casefold() for name in names if name}
    return bool(distinct & {*LABEL_NAMES, "y"}), len(distinct), is_next_to_data


class _Shape:
    """What most rows look like: how wide they are, and which columns hold numbers."""

    def __init__(self, rows: Rows, known_values: Set[str]) -> None:
        self.rows, self.known_values = rows, known_values
        numbers = {line: [is_number(cell) for cell in cells] for line, cells in rows.items()}
        widths: Counter[int] = Counter()
        for line, cells in rows.items():  # rows with numbers count for most, since titles have few
            widths[filled_width(cells)] += 1 + 10 * min(sum(numbers[line]), 2)
        usual = max(widths, key=lambda width: (widths[width], width))
        body = [line for line, cells in rows.items() if filled_width(cells) == usual]
        body = with_numbers if 4 * len(with_numbers := [k for k in body if any(numbers[k])]) >= len(body) else body
        self.most_cells = max(len(rows[line]) for line in body)
        fewest_cells = min(len(rows[line]) for line in body)
        # The last columns may be mostly empty, as a column of remarks is.
        self.width = max(width for width in widths if width <= fewest_cells)
        self.usual_width = usual
        columns = zip(*(rows[line][:usual] for line in body), strict=True)
        self.numeric = [column for column, cells in enumerate(columns) if _is_mostly_numbers(cells)]

    def fits(self, names: list[str]) -> bool:
        """Whether a row could be the header. A title that a spreadsheet has padded with empty cells could not."""
        named = 1 + sum(map(bool, names[1:]))  # an index has no name
        is_full = 2 * named > len(self.numeric) + 1 if self.numeric else 2 * named > self.width
        return self.width <= len(names) and filled_width(names) <= self.most_cells and is_full

    def is_data(self, cells: list[str]) -> bool:
        due = [cells[column] for column in self.numeric if column < len(cells)]
        numbers = sum(map(is_number, due))
        if not self.numeric:
            return self._has_known_words(cells)
        if not any(map(is_word, due)):
            return numbers > 0 or any(due) or self._has_a_known_label(cells)
        if (
            not self.usual_width <= filled_width(cells) <= self.width
        ):  # a title such as "Homework 1", unless it starts as the rows do
            return is_number(cells[0]) and 2 * numbers >= len(due)
        if len(self.numeric) == 1:
            return self._has_a_known_label(cells)
        has_number_at_an_end = not is_word(cells[0]) or is_number(cells[filled_width(cells) - 1])
        return numbers > 0 and (2 * numbers >= len(due) or has_number_at_an_end or self._has_a_known_label(cells))

    def _has_known_words(self, cells: list[str]) -> bool:
        """Names do not come again in their columns, and categories do."""
        known = [
            bool(cell) and (cell in self.known_values or cell in self._others(k, cells)) for k, cell in enumerate(cells)
        ]
        has_label_name = any(cell.casefold() in LABEL_NAMES and not known[k] for k, cell in enumerate(cells))
        return filled_width(cells) >= self.usual_width and any(known) and not has_label_name

    def is_size_line(self, cells: list[str]) -> bool:
        """scikit-learn's files begin with the numbers of rows and features and the class names: "150,4,setosa,…"."""
        has_sizes = len(cells) > 3 and cells[0].isdecimal() and cells[1] == str(self.width - 1)
        return has_sizes and all(map(is_word, cells[2:])) and len(self.numeric) == self.width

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
        if cells == ["0", "1"]:  # too short to tell by counting, but pandas writes every float with a point
            below = self._others(0, row) | self._others(1, row)
            if header is None and below and all(is_number(cell) and "." in cell for cell in below):
                raise header_or_data(line)
        counting = cells[1:] if cells[0] == "" else cells
        if len(counting) < 3 - (cells[0] == "") or counting != [str(k) for k in range(len(counting))]:
            return False
        if cells[0] == "" or len(cells) > 5:
            return True
        labels = self._others(self.width - 1, row)
        if cells[-1] in labels or len(labels) < 2:
            return False
        if header is None and cells[0] in self._others(0, row):
            raise header_or_data(line)
        return True

    def has_row_names(self, first_line: int, separator: str) -> bool:
        firsts = [cells[0] for line, cells in self.rows.items() if line >= first_line]
        are_names = separator != SPACES and len(set(firsts)) == len(firsts) > 10 and not any("." in k for k in firsts)
        return are_names or firsts == [str(k + 1) for k in range(len(firsts))]


def _is_mostly_numbers(cells: tuple[str, ...]) -> bool:
    numbers = sum(map(is_number, cells))
    return 2 * numbers >= len(cells) or (numbers > 1 and numbers >= sum(map(is_word, cells)))
