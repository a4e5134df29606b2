"""What one line or one cell of text is."""

from __future__ import annotations

import csv
import math
import re

SPACES = " "  # as a separator: any run of white space
COMMENT_MARKS = ("#", "%", "//", "```")
LABEL_NAMES = frozenset({"label", "labels", "class", "target", "标签", "標籤", "类别", "類別"})

_PLAIN = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([, '’\xa0\u202f])\d{3}(?:\1\d{3})*(?:\.\d+)?")
_TWO_WAYS = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")
_SHEET_ERROR = re.compile(r"#(?:N/A|NV\b|N/D|[^\W\d_][\w/]*[!?]|¡|#+(?:[,;\t]|$))")
_MISSING = frozenset({"", "?", "na", "n/a", "nan", "<na>", "null", "inf", "-inf", "+inf"})
_SPACED_CELL = re.compile(r'"([^"]*)"(?!\S)|(\S+)')
_MARKS = bytes.maketrans(b".,", b",.")


def swap_marks(text: str) -> str:
    """Exchange commas and points. That turns a file with decimal commas into an ordinary one, and back."""
    return text.encode().translate(_MARKS).decode()


def to_number(cell: str, *, thousands: bool = True) -> float | None:
    """The finite number in a cell that is written with a decimal point. `thousands` lets 1,234 be 1234."""
    cell = cell.replace("−", "-").replace("－", "-").replace("．", ".")
    if not _PLAIN.fullmatch(cell):
        grouped = _GROUPED.fullmatch(cell)
        if not grouped or (not thousands and reads_two_ways(cell)):
            return None
        cell = cell.replace(grouped[1], "")
    number = float(cell)
    return number if math.isfinite(number) else None


def is_number(cell: str) -> bool:
    """With either decimal mark."""
    return to_number(cell) is not None or to_number(swap_marks(cell)) is not None


def reads_two_ways(cell: str) -> bool:
    """1,234 and 1.234 are each a fraction in one country and a thousand in another."""
    return bool(_TWO_WAYS.fullmatch(cell))


def is_missing(cell: str) -> bool:
    return cell.casefold() in _MISSING or bool(_SHEET_ERROR.match(cell))


def is_word(cell: str) -> bool:
    return not is_number(cell) and not is_missing(cell)


def is_comment(line: str) -> bool:
    """A row that begins with a spreadsheet's error, such as #DIV/0!, is a damaged row and not a comment."""
    line = line.lstrip()
    return line.startswith(COMMENT_MARKS) and not (_SHEET_ERROR.match(line) and line.strip("# "))


def is_remark(cells: list[str], width: int) -> bool:
    """A few words and no number, such as a credit pasted between the rows. It cannot be what is left of a row."""
    if not 0 < filled_width(cells) < width or not cells[0][:1].isalpha():
        return False
    words = re.findall(r"[^\s,;]+", " ".join(cells))
    return len(words) > 1 and all(map(is_word, words))


def split_cells(line: str, separator: str) -> list[str]:
    if '"' not in line:
        return line.split() if separator == SPACES else [cell.strip() for cell in line.split(separator)]
    if separator == SPACES:
        return [quoted.strip() or bare for quoted, bare in _SPACED_CELL.findall(line)]
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]
    except csv.Error:  # a cell past the csv module's limit on length, which no number or label is
        return [line]


def filled_width(cells: list[str]) -> int:
    """How many cells there are without the empty ones that trailing separators leave."""
    return next((width for width in range(len(cells), 0, -1) if cells[width - 1]), 0)
