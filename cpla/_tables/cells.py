"""What one line or one cell of text is."""

from __future__ import annotations

import csv
import math
import re
import unicodedata
from dataclasses import dataclass

SPACES = " "  # as a separator: any run of white space
COMMENT_MARKS = ("#", "%", "//", "```")
LABEL_NAMES = frozenset({"label", "labels", "class", "target", "标签", "標籤", "类别", "類別"})
MISSING = frozenset({"", "?", "na", "n/a", "nan", "<na>", "null", "<null>"})
MISSING_NUMBER = frozenset({"none", "-", "--", "."})  # in a column of text these may be categories
MOST_LINES_A_CELL = 200
INTEGER = re.compile(r"([-+]?\d{1,400})(?:\.0*)?")

_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([, '’\xa0\u202f])\d{3}(?:\1\d{3})*(?:\.\d+)?")
_TWO_WAYS = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")
_SHEET_ERROR = re.compile(r"#(?:N/A|NV\b|N/D|[^\W\d_][\w/]*[!?]|¡|#+(?:[,;\t]|$))")
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t|])"(?:[^"]|"")*+$')
_SPACED_CELL = {quote: re.compile(rf"{quote}([^{quote}]*){quote}(?!\S)|(\S+)") for quote in "'\""}
_TYPOGRAPHIC, _OTHER_MARK = str.maketrans("−－．", "--."), str.maketrans(".,", ",.")


@dataclass(frozen=True)
class Style:
    """How a file writes its cells."""

    separator: str = ","
    quote: str = '"'
    decimal: str = "."
    has_thousands: bool = False  # whether 1,234 is known to be 1234

    def split(self, line: str) -> list[str]:
        if self.quote not in line:
            return line.split() if self.separator == SPACES else [cell.strip() for cell in line.split(self.separator)]
        if self.separator == SPACES:
            return [quoted.strip() or bare for quoted, bare in _SPACED_CELL[self.quote].findall(line)]
        try:
            cells = next(csv.reader([line], delimiter=self.separator, quotechar=self.quote, skipinitialspace=True))
        except csv.Error:  # a cell past the csv module's limit on length, which no number or label is
            return [line]
        return [cell.strip() for cell in cells]

    def number(self, cell: str) -> float | None:
        return to_number(self.plain(cell), has_thousands=self.has_thousands)

    def plain(self, cell: str) -> str:
        """A number as it would be written with a decimal point."""
        return cell if self.decimal == "." else cell.translate(_OTHER_MARK)

    def word(self, cell: str) -> str:
        """Without the differences that a reader cannot see: quotes, spacing, and the composition of accents."""
        word = cell.strip()
        word = word[1:-1].strip() if len(word) > 1 and word[0] == word[-1] and word[0] in "'\"" else word
        return unicodedata.normalize("NFC", " ".join(word.split()) if self.separator == SPACES else word)


def to_number(cell: str, *, has_thousands: bool = True) -> float | None:
    """The finite number in a cell that is written with a decimal point."""
    try:
        number = float(cell if cell.isascii() else (cell := cell.translate(_TYPOGRAPHIC)))
    except ValueError:
        grouped = _GROUPED.fullmatch(cell)
        if not grouped or (not has_thousands and reads_two_ways(cell)):
            return None
        number = float(cell.replace(grouped[1], ""))
    return number if math.isfinite(number) and "_" not in cell else None


def is_number(cell: str) -> bool:
    """With either decimal mark."""
    return to_number(cell) is not None or to_number(cell.translate(_OTHER_MARK)) is not None


def reads_two_ways(cell: str) -> bool:
    """1,234 and 1.234 are each a fraction in one country and a thousand in another."""
    return bool(_TWO_WAYS.fullmatch(cell))


def is_missing(cell: str) -> bool:
    return cell.casefold() in MISSING or bool(_SHEET_ERROR.match(cell))


def is_word(cell: str) -> bool:
    return not is_number(cell) and not is_missing(cell) and cell.casefold().lstrip("+-") != "inf"


def is_comment(line: str) -> bool:
    """A row that begins with a spreadsheet's error, such as #DIV/0!, is a damaged row and not a comment."""
    line = line.lstrip()
    return line.startswith(COMMENT_MARKS) and not (_SHEET_ERROR.match(line) and line.strip("# "))


def opens_quote(line: str) -> bool:
    """Whether the line ends within a quoted cell, as it does where the cell holds a line break."""
    return line.count('"') % 2 == 1 and bool(_OPEN_QUOTE.search(line)) and not is_comment(line)


def is_prose(cells: list[str], width: int) -> bool:
    """A few words and no number, such as a credit pasted between the rows."""
    if not 0 < filled_width(cells) < width or not cells[0][:1].isalpha():
        return False
    words = re.findall(r"[^\s,;]+", " ".join(cells))
    return len(words) > 1 and all(map(is_word, words))


def filled_width(cells: list[str]) -> int:
    """How many cells there are without the empty ones that trailing separators leave."""
    return next((width for width in range(len(cells), 0, -1) if cells[width - 1]), 0)
