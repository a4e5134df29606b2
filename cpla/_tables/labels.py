"""A table's labels, and naming classes as people type them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._inputs.categories import LARGEST_EXACT_INTEGER
from .._inputs.encoding import listed, shown
from .._inputs.limits import MOST_CLASSES
from ..messages import Keyword, Message, OptionName
from .cells import INTEGER, Style, is_number, is_word, to_number
from .data import Request
from .line_up import Training
from .table import TRUTH, Table


def read_labels(table: Table, column: int, request: Request, training: Training | None) -> NDArray[Any]:
    """One label a row. A row whose label is missing gets one of the others, and is for the caller to refuse or drop."""
    distinct = table.distinct(column, fully=True)
    as_text = bool(training and any(isinstance(label, str) for label in training.encoding.labels))
    may_merge = np.abs(distinct).max(initial=0) >= LARGEST_EXACT_INTEGER or not table.is_whole(column)
    if column not in table.words:
        values = table.values[:, column].copy()
        has_fault = column in table.faults or np.isinf(values).any()
        if not (as_text or has_fault or (may_merge and (table.is_whole(column) or len(distinct) <= MOST_CLASSES))):
            values[np.isnan(values)] = distinct[0] if len(distinct) else 0
            return values.astype(np.int64) if table.is_whole(column) else values
        table.spell_out([column])
    if not as_text and column not in table.categorical:
        _refuse_stray_word(table, column, request)
    labels = _typed(table, table.words[column] or [""], as_text=as_text)
    return labels.take(table.codes(column))


def _refuse_stray_word(table: Table, column: int, request: Request) -> None:
    """Among numbers, a rare word is a mistake, and so is "(1)" or "1-"."""
    counts = table.counts(column)
    others = [word for word in counts if not is_number(word)]
    if 0 < len(others) < len(counts):
        is_rare = sum(counts[word] for word in others) <= max(1, table.n_rows // 20)
        for word in others:
            if is_rare or not is_word(word) or (any(map(str.isdigit, word)) and not any(map(str.isalpha, word))):
                row = int((table.codes(column) == table.words[column].index(word)).argmax())
                raise ValueError(
                    Message(
                        "{place}: {cell} is not a number like the other labels; if it is a class, say {option}",
                        place=table.place(row, column),
                        cell=shown(word),
                        option=Keyword("categorical", [*request.categorical, table.key(column)]),
                    )
                )


def _typed(table: Table, words: list[str], *, as_text: bool) -> NDArray[Any]:
    """Booleans, integers or fractions if all the words are, but never so that 1.1 and 1.10 become one class."""
    if not as_text and all(word.casefold() in TRUTH for word in words):
        return np.array([TRUTH[word.casefold()] for word in words])
    numbers = [] if as_text else [number for word in words if (number := table.style.number(word)) is not None]
    if len(numbers) == len(words):
        if all(number.is_integer() for number in numbers):
            digits = (INTEGER.fullmatch(table.style.plain(word)) for word in words)
            exact = [int(match[1] if match else number) for match, number in zip(digits, numbers, strict=True)]
            return np.array(exact, np.int64 if max(map(abs, exact)) < 2**63 else object)
        fractions = [number for number in numbers if not number.is_integer()]
        if len(set(fractions)) == len(fractions):
            return np.array(numbers)
    return np.array(words, str if max(map(len, words)) <= 32 else object)  # NumPy pads each string to the longest


def check_classes(table: Table, column: int, y: NDArray[Any], rows: NDArray[np.bool_]) -> tuple[Any, ...]:
    """The labels of the whole file, once those of the kept `rows` have passed the checks. `y` is for the whole file."""
    if column in table.words:
        codes = table.codes(column)
        firsts = np.full(len(table.words[column]) + 1, len(y))  # each word's first row; missing labels go last
        np.minimum.at(firsts, codes, np.arange(len(y)))
        is_kept = np.zeros(len(firsts), bool)
        is_kept[codes[rows]] = True
        firsts = firsts[:-1]
        every, firsts = y[firsts[firsts < len(y)]], firsts[is_kept[:-1]]
        kept = y[firsts]
    else:
        every = table.distinct(column).astype(y.dtype)
        kept = every if rows.all() else np.unique(y[rows])
    if len(kept) > MOST_CLASSES and y.dtype.kind != "f":
        raise ValueError(
            Message(
                "the label, {column}, has more than the limit of {most:,} classes; choose another with {label}",
                column=table.describe(column),
                most=MOST_CLASSES,
                label=Keyword("label"),
            )
        )
    spellings: dict[str, str] = {}
    for rank, word in enumerate(kept.tolist()):
        if isinstance(word, str) and spellings.setdefault(word.casefold(), word) != word:
            raise ValueError(
                Message(
                    "{place}: the labels {one} and {other} differ only in letter case; spell each class in one way",
                    place=table.place(int(firsts[rank]), column),
                    one=shown(word),
                    other=shown(spellings[word.casefold()]),
                )
            )
    return tuple(sorted(set(every.tolist()))) if len(every) <= MOST_CLASSES else ()


def match_label(wanted: object, labels: NDArray[Any]) -> object:
    """The label that `wanted` stands for: the text "1" names the number 1, and "true" names True."""
    found = np.unique(labels).tolist()
    text = Style().word(str(wanted))
    number = int(digits[1]) if (digits := INTEGER.fullmatch(text)) else to_number(text)
    matches = (
        [label for label in found if label == wanted]
        or [label for label in found if label == number]
        or [label for label in found if str(label).casefold() == text.casefold()]
    )
    if len(matches) != 1:
        raise ValueError(
            Message("no row has the label {label}; the labels are {found}", label=shown(wanted), found=listed(found))
        )
    return matches[0]


def rows_of_classes(y: NDArray[Any], classes: Sequence[object]) -> tuple[NDArray[np.bool_], Message]:
    if not len(y):
        raise ValueError(
            Message("{classes} picks rows by their labels, and this file has none", classes=OptionName("classes"))
        )
    found = np.unique(y)
    labels = [match_label(wanted, found) for wanted in classes]
    if len(set(labels)) < len(labels):
        raise ValueError(Message("{classes} names one label twice", classes=OptionName("classes")))
    rows = np.isin(y, np.array(labels, y.dtype))
    counts = {"kept": int(rows.sum()), "rows": len(y)}
    return rows, Message(
        "Kept the {kept:,} rows of {rows:,} that are labelled {labels}.", labels=listed(labels), **counts
    )
