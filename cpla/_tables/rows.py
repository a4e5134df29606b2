"""Reading the rows of a text table whose layout is known.

Arrow parses the blocks of a large file, on several threads. A block that it cannot vouch for is read cell by cell, and
so is a small file, which then pays for no import. Both ways round each number correctly.
"""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from math import nan
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._inputs.options import available_cpus
from ..messages import Message
from .cells import MISSING, MISSING_NUMBER, SPACES, Style, filled_width, is_comment, is_missing, is_number, is_prose
from .header import Top
from .table import Table
from .text import Text

if TYPE_CHECKING:
    from concurrent.futures import Future

OPEN_QUOTE = re.compile(r'(?:^|[,;\t])"[^"]*$')

ARROW_FROM_BYTES = 1 << 20
_BLOCK_CHARS, _MOST_BLOCK_CHARS = 1 << 20, 1 << 22
_MOST_ARROW_COLUMNS, _MOST_THREADS = 20_000, 4
_NULLS = [pad + form for pad in ("", " ") for word in MISSING for form in {word, word.upper()}]


class _Parsed(NamedTuple):
    values: NDArray[np.float64]  # a text column holds indices into its `words`
    words: dict[int, list[str]]
    is_blank: NDArray[np.bool_]  # for each line


def read_rows(text: Text, top: Top, style: Style, text_columns: set[int], *, has_lines: bool) -> Table:
    rows = _Rows(top, style, text_columns, has_lines)
    with closing(text.blocks(min(max(_BLOCK_CHARS, 2000 * top.width), _MOST_BLOCK_CHARS))) as blocks:
        suits_arrow = style.separator.isascii() and 1 < top.width <= _MOST_ARROW_COLUMNS
        for block in blocks:
            rows.add_by_cell(block)
            if suits_arrow and text.n_bytes >= ARROW_FROM_BYTES and rows.n_lines >= top.first_line:
                _add_with_arrow(rows, blocks)
    return rows.table()


class _Codes(dict[str, int]):
    """Looking a new word up gives it the next free code."""

    def __missing__(self, word: str) -> int:
        return self.setdefault(word, len(self))


class _Rows:
    def __init__(self, top: Top, style: Style, text_columns: set[int], has_lines: bool) -> None:
        self.top, self.style, self.has_lines = top, style, has_lines
        self.codes = {column: _Codes() for column in text_columns}
        self.faults: dict[int, tuple[int, str]] = {}
        self.comments, self.prose = list[int](), list[int]()
        self.values, self.skipped = bytearray(), bytearray()
        self.n_lines = self.n_rows = 0

    def add(self, parsed: _Parsed) -> None:
        for column, words in parsed.words.items():
            codes = np.fromiter(map(self.codes[column].__getitem__, words), float, len(words))
            parsed.values[:, column] = codes[parsed.values[:, column].astype(np.intp)]
        self.values += parsed.values.data
        self.skipped += (np.flatnonzero(parsed.is_blank) + self.n_lines + 1).astype(np.int64).data
        self.n_lines, self.n_rows = self.n_lines + len(parsed.is_blank), self.n_rows + len(parsed.values)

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
        self.add(_Parsed(np.array(values, float).reshape(-1, width), {}, is_blank))

    def _row(self, line: str, number: int) -> list[str] | None:
        """The cells of a line, unless it is a title, a comment, prose or blank."""
        top, style = self.top, self.style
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
            if line.count('"') % 2 and OPEN_QUOTE.search(line):
                raise ValueError(
                    Message("line {line}: a quote is not closed; a cell cannot run over several lines", line=number)
                )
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

    def _is_prose(self, cells: list[str]) -> bool:
        """Where rows begin with text, a few words may be what is left of a row."""
        if not is_prose(cells, self.top.width) or 0 not in self.codes:
            return is_prose(cells, self.top.width)
        is_unlike_a_row = (
            len(self.codes) < self.top.width if self.style.separator == SPACES else filled_width(cells) == 1
        )
        return is_unlike_a_row and cells[0] not in self.codes[0]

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

    def table(self) -> Table:
        if not self.n_rows:
            raise ValueError(Message("there are no rows of numbers or categories below the header"))
        width, names = self.top.width, self.top.names
        table = Table(
            np.frombuffer(self.values).reshape(-1, width),
            names and list(map(self.style.word, names + [""] * width))[:width],
            faults=self.faults,
            style=self.style,
            skipped_lines=np.frombuffer(self.skipped, np.int64),
            has_lines=self.has_lines,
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


def _add_with_arrow(rows: _Rows, blocks: Iterator[str]) -> None:
    from concurrent.futures import ThreadPoolExecutor

    import pyarrow.csv  # noqa: F401 (here, where Ctrl-C can stop it)

    def finish(block: str, future: Future[_Parsed | None]) -> None:
        if parsed := future.result():
            rows.add(parsed)
        else:
            rows.add_by_cell(block)

    n_threads = min(available_cpus(), _MOST_THREADS)
    pending: deque[tuple[str, Future[_Parsed | None]]] = deque()
    with ThreadPoolExecutor(n_threads) as pool:
        for block in blocks:
            pending.append((block, pool.submit(_parse, block, rows.top.width, rows.style, set(rows.codes))))
            if len(pending) > n_threads:
                finish(*pending.popleft())
        while pending:
            finish(*pending.popleft())


def _parse(block: str, width: int, style: Style, text_columns: set[int]) -> _Parsed | None:
    """None if reading cell by cell could give anything else."""
    import pyarrow as pa
    from pyarrow import csv

    if style.separator == SPACES:
        chars = _single_spaces(block)
    else:
        extra = max(0, len(style.split(block[: block.find("\n")])) - width)  # trailing separators
        chars = np.frombuffer(
            (block.replace(style.separator * extra + "\n", "\n") if extra else block).encode(), np.uint8
        )
    names = list(map(str, range(width)))
    text = pa.dictionary(pa.int32(), pa.string())
    try:
        (batch,) = csv.read_csv(
            pa.py_buffer(chars),
            csv.ReadOptions(use_threads=False, column_names=names, block_size=len(chars) + 1),
            csv.ParseOptions(delimiter=style.separator, quote_char=style.quote in block and style.quote),
            csv.ConvertOptions(
                column_types={name: text if k in text_columns else pa.float64() for k, name in enumerate(names)},
                null_values=_NULLS,
                decimal_point=style.decimal,
            ),
        ).to_batches()
    except ValueError:
        return None
    words = {column: batch.column(column).dictionary.to_pylist() for column in text_columns}
    if words:
        batch = pa.record_batch(
            [array.indices if k in words else array for k, array in enumerate(batch.columns)], names
        )
    values = np.asarray(batch.to_tensor(null_to_nan=True), float)
    values = values if values.flags.writeable or not words else values.copy()
    is_blank = np.diff(np.flatnonzero(chars == 10), prepend=-1) == 1
    has_odd_line = any(is_comment(word) or not word.strip() for word in words.get(0, ())) or (
        0 not in words and _may_be_blank(values, words)
    )
    has_odd_word = any(
        "\n" in word or (word.lstrip().count(style.quote) == 1 and word.lstrip()[0] == style.quote)
        for column in words.values()
        for word in column
    )
    return (
        None
        if has_odd_line or has_odd_word or len(values) + is_blank.sum() != len(is_blank)
        else _Parsed(values, words, is_blank)
    )


def _may_be_blank(values: NDArray[np.float64], words: dict[int, list[str]]) -> bool:
    """Whether a row has no number at all, as one of bare separators has."""
    suspects = values[np.isnan(values[:, 0])]
    return bool(np.isnan(np.delete(suspects, list(words), axis=1)).all(axis=1).any())


def _single_spaces(block: str) -> NDArray[np.uint8]:
    """With one space between cells and none around them."""
    chars = np.frombuffer(("\n" + block).replace("\t", " ").encode(), np.uint8)
    for neighbour, this in ((slice(-1), slice(1, None)), (slice(1, None), slice(-1))):  # the one before, then after
        is_extra = np.zeros(len(chars), bool)
        is_extra[this] = (chars[this] == 32) & (chars[neighbour] <= 32)
        chars = chars[~is_extra] if is_extra.any() else chars
    return chars[1:]
