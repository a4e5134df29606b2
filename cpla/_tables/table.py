"""The one form that every dense format is read into, before any column is chosen."""

from __future__ import annotations

import operator
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from .cells import is_missing, is_number, reads_two_ways
from .data import listed, shown

MAX_COLUMNS = 1_000_000
_TRUTH = {"false": False, "true": True}


@dataclass
class Table:
    """Every cell as a float. In a column of text, the float is an index into that column's `words`.

    A bad cell is an error only if its column is used, so `faults` keeps each column's first, as (row, text).
    """

    values: NDArray[np.float64]
    lines: Sequence[int] | NDArray[np.int64]
    header: list[str] | None = None
    words: dict[int, list[str]] = field(default_factory=dict)
    faults: dict[int, tuple[int, str]] = field(default_factory=dict)
    blank: set[int] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    line_word: str = "line"

    @property
    def width(self) -> int:
        return int(self.values.shape[1])

    def name(self, column: int) -> str:
        return (self.header[column] if self.header else "") or f"column {column + 1}"

    def describe(self, column: int) -> str:
        named = self.header and self.header[column]
        return f"column {column + 1}" + (f" ({shown(self.name(column))})" if named else "")

    def positions(self, keys: Sequence[str | int]) -> list[int]:
        """Text is a name, in any letter case if that is plain, or failing that a position."""
        names = [self.name(column) for column in range(self.width)]
        exact, folded = defaultdict(list), defaultdict(list)
        for column, name in enumerate(names):
            exact[name].append(column)
            folded[name.casefold()].append(column)

        def position(key: str | int) -> int:
            if isinstance(key, str):
                matches = exact.get(key) or folded.get(key.strip().casefold(), [])
                if len(matches) > 1:
                    raise ValueError(f"{len(matches)} columns are called {shown(key)}; choose by position, from 0")
                if matches:
                    return matches[0]
                if not re.fullmatch(r"-?\d{1,9}", key):
                    raise ValueError(f"no column is called {shown(key)}; the columns are {listed(names)}")
            index = int(key) if isinstance(key, str) else operator.index(key)
            if not -self.width <= index < self.width:
                raise ValueError(f"there is no column at position {index}; positions run from 0 to {self.width - 1}")
            return index % self.width

        return list(map(position, keys))

    def features(self, columns: list[int]) -> NDArray[np.float64]:
        truths = {column: self._truths(column) for column in columns if column in self.words}
        faults = [(*self.faults[column], column) for column in columns if column in self.faults]
        for column in (column for column, truth in truths.items() if truth is None):
            words = self.words[column]
            wrong = [not is_number(word) and word.casefold() not in _TRUTH for word in words]
            faults.append((*self._first(column, wrong if any(wrong) else [True] * len(words)), column))
        if faults:
            self._refuse(*min(faults, key=lambda fault: (fault[0], fault[2])))
        X = np.empty((len(self.values), len(columns)))
        step = max(1, (1 << 18) // self.width)
        for start in range(0, len(X), step):  # in pieces, for Ctrl-C
            self.values[start : start + step].take(columns, axis=1, out=X[start : start + step], mode="clip")
        for position, column in enumerate(columns):
            if (truth := truths.get(column)) is not None:
                X[:, position] = truth[self._codes(column)]
        return X

    def labels(self, column: int) -> NDArray[Any]:
        if column in self.faults:
            self._refuse(*self.faults[column], column, is_label=True)
        if column not in self.words:
            return whole_if_possible(self.values[:, column].copy())
        words = self.words[column]
        has_numbers = any(map(is_number, words))  # beside "1", "(1)" or "1-" is a number written wrongly
        wrong = [is_missing(word) or (has_numbers and _is_garbled_number(word)) for word in words]
        if any(wrong):
            self._refuse(*self._first(column, wrong), column, is_label=True)
        truths = self._truths(column)
        return (word_array(words) if truths is None else truths)[self._codes(column)]

    def _codes(self, column: int) -> NDArray[np.intp]:
        return self.values[:, column].astype(np.intp)

    def _truths(self, column: int) -> NDArray[np.bool_] | None:
        truths = [_TRUTH.get(word.casefold()) for word in self.words[column]]
        return None if None in truths else np.array(truths)

    def _first(self, column: int, is_wrong: list[bool]) -> tuple[int, str]:
        codes = self._codes(column)
        row = int(np.array(is_wrong)[codes].argmax())
        return row, self.words[column][codes[row]]

    def _refuse(self, row: int, cell: str, column: int, *, is_label: bool = False) -> NoReturn:
        if not cell:
            problem = "the label is missing" if is_label else "the cell is empty"
        elif is_label and is_missing(cell):
            problem = f"{shown(cell)} is not a label"
        elif reads_two_ways(cell):
            problem = f"{shown(cell)} could be a fraction or have a thousands separator; use decimal=. or decimal=,"
        elif is_number(cell):
            problem = f"{shown(cell)} does not have the decimal mark that the first rows have (see decimal=)"
        else:
            problem = f"{shown(cell)} is not a {'finite ' if is_missing(cell) else ''}number"
            if column in self.words and not any(map(is_number, self.words[column])):
                problem += "; if this column is not a feature, choose the others with columns=, or it with label="
            elif row == 0 and not is_missing(cell) and not is_label:
                problem += (
                    "; if this row holds units or remarks, begin it with #"
                    if self.header
                    else "; if this row is the header, say header=True"
                )
        raise ValueError(f"{self.line_word} {self.lines[row]}, {self.describe(column)}: {problem}")


def _is_garbled_number(word: str) -> bool:
    return any(map(str.isdigit, word)) and not any(map(str.isalpha, word)) and not is_number(word)


def whole_if_possible(labels: NDArray[np.float64]) -> NDArray[Any]:
    """Labels written as 1.000000 are the integer 1."""
    is_whole = (np.abs(labels) < 2**53).all() and (labels == np.rint(labels)).all()
    return labels.astype(np.int64) if is_whole else labels


def word_array(words: list[str]) -> NDArray[Any]:
    """NumPy's strings all take the room of the longest, so long ones stay Python objects."""
    return np.array(words, dtype=str if max(map(len, words)) <= 32 else object)


def check_width(width: int) -> None:
    if width > MAX_COLUMNS:
        raise ValueError(f"{width:,} columns are more than the limit of {MAX_COLUMNS:,}; LIBSVM format holds more")
