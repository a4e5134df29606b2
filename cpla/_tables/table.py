"""The one form that every format is read into, before any column is chosen."""

from __future__ import annotations

import operator
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._inputs.categories import kind_of_text
from .._inputs.encoding import listed, shown, unnamed
from ..messages import Message
from .cells import Style, is_missing, is_number
from .data import Key

MOST_COLUMNS = 1_000_000
CACHED_CELLS = 1 << 16  # work on this many at once stays in the cache, and never delays Ctrl-C
TRUTH = {"false": False, "true": True}

_SAMPLE_ROWS = 20_000
_REMARKS_NAME = re.compile(r"notes?|comments?|remarks?|description|备注|備註")
INDEX_NAME = re.compile(r"(Unnamed: \d+(\.\d+)?|\.\.\.1)?")  # what pandas and R call a column that has no name


@dataclass
class Table:
    """Every cell as a float, with NaN for a missing one. In a column of text, the float indexes that column's `words`.

    A word in a column of numbers is an error only if the column is used, so `faults` keeps each column's first.
    """

    values: NDArray[np.float64]
    header: list[str] | None = None
    words: dict[int, list[str]] = field(default_factory=dict)
    faults: dict[int, tuple[int, str]] = field(default_factory=dict)  # the row and the cell
    blank: set[int] = field(default_factory=set)  # columns in which nothing at all is written
    notes: list[str] = field(default_factory=list)
    style: Style = field(default_factory=Style)
    skipped_lines: Sequence[int] | NDArray[np.int64] = ()  # the lines that are not rows, in order and from 1
    has_lines: bool = False  # false where the format has rows, as a workbook does
    read_again: Callable[[set[int]], Table] | None = None  # with these columns as text
    label: int | None = None  # where the format itself says which column it is
    usual_label: int | None = None  # where it has a convention, which only a column's name overrules
    categorical: set[int] = field(default_factory=set)  # by the format's word or the caller's
    sparse: Any = None  # features as a CSR array; `values` then holds only the label
    first_index: int | None = None
    _distinct: dict[int, NDArray[np.float64]] = field(default_factory=dict)
    _kinds: dict[int, str] = field(default_factory=dict)

    @property
    def n_rows(self) -> int:
        return len(self.values)

    @property
    def width(self) -> int:
        return int(self.values.shape[1])

    # What the columns hold

    def set_words(self, column: int, cells: Sequence[str], codes: NDArray[Any]) -> None:
        """Make this a column of text, in which row i holds `cells[codes[i]]`."""
        words: dict[str, int] = {}
        tidy = list(map(self.style.word, cells))
        recoded = np.array([np.nan if is_missing(word) else words.setdefault(word, len(words)) for word in tidy])
        self.values[:, column], self.words[column] = recoded[codes.astype(np.intp)], list(words)
        self.blank |= set() if any(tidy) else {column}
        for known in (self.faults, self._distinct, self._kinds):
            known.pop(column, None)

    def spell_out(self, columns: Iterable[int]) -> None:
        """Turn columns of numbers into the text that the file has for them."""
        wanted = set(columns) - self.words.keys()
        again = self.read_again(wanted) if wanted and self.read_again else None
        for column in wanted:
            if again and column < again.width:
                self.set_words(column, [*again.words[column], ""], again.codes(column))
            else:
                numbers, codes = np.unique(self.values[:, column], return_inverse=True)
                self.set_words(column, [repr(number).removesuffix(".0") for number in numbers.tolist()], codes)

    def codes(self, column: int) -> NDArray[np.intp]:
        """Each row's index into a text column's words, or −1 if its cell is missing."""
        return np.fmax(self.values[:, column], -1).astype(np.intp)

    def texts(self, column: int) -> list[str]:
        self.spell_out([column])
        return list(map([*self.words[column], ""].__getitem__, self.codes(column).tolist()))

    def counts(self, column: int) -> dict[str, int]:
        counts = np.bincount(self.codes(column) + 1, minlength=len(self.words[column]) + 1)[1:]
        return dict(zip(self.words[column], counts.tolist(), strict=True))

    def kind(self, column: int) -> str:
        """Either "numbers", which include true and false, or "categories" or "free text"."""
        if column in self.categorical:
            return "categories"
        if column not in self.words or all(word.casefold() in TRUTH for word in self.words[column]):
            return "free text" if column in self.blank and self._is_for_remarks(column) else "numbers"
        if column not in self._kinds:
            kind = kind_of_text(self.counts(column), self.n_rows, is_number)
            self._kinds[column] = "free text" if kind != "numbers" and self._is_for_remarks(column) else kind
        return self._kinds[column]

    def _is_for_remarks(self, column: int) -> bool:
        return bool(_REMARKS_NAME.fullmatch(self.name(column).casefold()))

    def distinct(self, column: int, *, fully: bool = False) -> NDArray[np.float64]:
        """The column's values without the missing ones. Of very many, only the first rows', unless `fully`."""
        if column not in self._distinct or (fully and 3 * len(self._distinct[column]) > _SAMPLE_ROWS):
            found = np.unique(self.values[:_SAMPLE_ROWS, column])
            has_every_word = column in self.words and np.isfinite(found).sum() == len(self.words[column])
            if self.n_rows > _SAMPLE_ROWS and not has_every_word and (fully or 2 * len(found) <= _SAMPLE_ROWS):
                found = np.unique(self.values[:, column])
            self._distinct[column] = found[np.isfinite(found)]
        return self._distinct[column]

    def is_whole(self, column: int) -> bool:
        return bool((self.distinct(column) == np.rint(self.distinct(column))).all())

    def hardly_repeats(self, column: int) -> bool:
        return len(self.distinct(column)) >= 0.9 * min(self.n_rows, _SAMPLE_ROWS)

    def usable(self, dropped: Sequence[int]) -> list[int]:
        """The columns that are neither dropped nor mere padding."""
        padding = {column for column in self.blank if not self.header or INDEX_NAME.fullmatch(self.header[column])}
        return sorted(set(range(self.width)) - padding - set(dropped))

    def add_label(self, other: Table, column: int) -> None:
        """Take a column of another table as the label."""
        self.label, name = self.width, other.header[column] if other.header else ""
        self.values = np.column_stack([self.values, other.values[:, column]])
        self.header = self.header and [*self.header, name or "label"]
        if column in other.words:
            self.words[self.label] = other.words[column]

    def row_as_column(self) -> Table:
        table = Table(self.values.T.copy())
        if self.words:
            self.spell_out(range(self.width))
            table.set_words(0, [self.texts(column)[0] for column in range(self.width)], np.arange(self.width))
        return table

    # What the columns are called

    def name(self, column: int) -> str:
        return (self.header[column] if self.header else "") or unnamed(column)

    def key(self, column: int) -> Key:
        """What to type for this column: its name if that is plain, or else its position."""
        name = self.header[column] if self.header else ""
        is_plain = re.fullmatch(r"[^\W\d][\w .()/-]{0,39}", name) and (self.header or []).count(name) == 1
        return name if is_plain else column

    def describe(self, column: int) -> Message:
        if self.header and self.header[column]:
            return Message("column {number} ({name})", number=column + 1, name=shown(self.header[column]))
        return Message("column {number}", number=column + 1)

    def line(self, row: int) -> int:
        rows_above = np.asarray(self.skipped_lines) - np.arange(1, len(self.skipped_lines) + 1)
        return row + 1 + int(np.searchsorted(rows_above, row, side="right"))

    def place(self, row: int, column: int) -> Message:
        line = self.line(row)
        if self.sparse is not None and self.has_lines:
            return Message("line {line}", line=line)
        if self.has_lines:
            return Message("line {line}, {column}", line=line, column=self.describe(column))
        return Message("row {row}, {column}", row=line, column=self.describe(column))

    def positions(self, keys: Sequence[Key]) -> list[int]:
        """Text is a name, in any letter case if that is plain, or failing that a position or a range of them."""
        exact, folded, positions = defaultdict(list), defaultdict(list), []
        for column in range(self.width if keys else 0):
            exact[self.name(column)].append(column)
            folded[self.name(column).casefold()].append(column)
        for key in keys:
            text = self.style.word(key) if isinstance(key, str) else str(operator.index(key))
            named = (exact.get(key) or folded.get(text.casefold(), [])) if isinstance(key, str) else []
            if len(named) > 1:
                problem = Message(
                    "{name} names the columns at {named}; choose by position", name=shown(key), named=listed(named)
                )
                raise ValueError(problem)
            if not named and not (span := re.fullmatch(r"(-?\d{1,9})(?:-(-?\d{1,9}))?", text)):
                names = listed(list(exact))
                raise ValueError(
                    Message("no column is called {name}; the columns are {names}", name=shown(key), names=names)
                )
            positions += named or self._span(int(span[1]), int(span[2] or span[1]))  # type: ignore[index]
        return positions

    def _span(self, first: int, last: int) -> list[int]:
        if not all(-self.width <= end < self.width for end in (first, last)):
            raise ValueError(Message("positions run from 0 to {last}, or from −1 backwards", last=self.width - 1))
        first, last = first % self.width, last % self.width
        return list(range(first, last + 1) if first <= last else range(first, last - 1, -1))


def check_width(width: int) -> None:
    if width > MOST_COLUMNS:
        problem = Message(
            "there are more than the limit of {most:,} columns; LIBSVM format holds more", most=MOST_COLUMNS
        )
        raise ValueError(problem)
