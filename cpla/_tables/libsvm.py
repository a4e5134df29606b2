"""Reading LIBSVM's format, "label index:value index:value ...", into sparse rows."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .cells import is_comment, is_missing, to_number
from .data import Data, Request, counted, shown
from .table import MAX_COLUMNS, whole_if_possible, word_array
from .text import Text

MAX_INDEX = 2**27

_REMARK = re.compile(r"(?<=.)#.*")
_PAIRS = re.compile(r"(?:[0-9]++:[^\s:]++\s*+)*+")
_START = re.compile(r"\s*+(?:[^\s:,;]++\s++)?(?:qid:\S++\s++)?[0-9]++:[-+.\deE]++(?:\s++[0-9]++:|\s*+(?:#|$))")


def is_libsvm(head: str) -> bool:
    """Whether at least half of the first lines with more than a label start so; "Saved 12:30" is a mere title."""
    lines = (line.strip() for line in head.split("\n") if not is_comment(line))
    starts = [bool(_START.match(line)) for line in islice(filter(re.compile(r"[\s,;|:]").search, lines), 50)]
    return any(starts) and 2 * sum(starts) >= len(starts)


def read_libsvm(text: Text, request: Request) -> Data:
    from scipy.sparse import csr_array

    if request.label is not None or request.columns is not None:
        raise ValueError("a LIBSVM file has no columns for label= or columns= to choose from")
    labels, lines, counts, pairs = _parse(text)
    indices, starts = pairs[:, 0].astype(np.int32), np.concatenate([[0], np.cumsum(counts)])
    like = request.like
    # A further file may happen not to use feature 0, so the names carry the training file's way of counting.
    from_zero = bool(indices.min(initial=1) == 0) or (like is not None and _counts_from_zero(like.feature_names))
    indices -= not from_zero
    width = int(indices.max(initial=0)) + 1
    if len(indices) < 2**31:
        starts = starts.astype(np.int32)
    X = csr_array((pairs[:, 1].copy(), indices, starts), shape=(len(lines), max(width, like.n_features if like else 0)))
    X.sort_indices()
    if not X.has_canonical_format:
        rows = np.repeat(np.arange(len(lines)), counts)
        twice = np.flatnonzero((np.diff(X.indices) == 0) & (np.diff(rows) == 0))[0]
        raise ValueError(f"line {lines[rows[twice]]}: index {X.indices[twice] + (not from_zero)} is there twice")
    notes = [f"LIBSVM format, with indices from {int(not from_zero)}; the rows stay sparse."]
    if like is not None and width > like.n_features:
        X = X[:, : like.n_features]
        notes.append(f"Left out {counted(width - like.n_features, 'feature')} past the training data's last.")
    names = tuple(map(str, range(X.shape[1]))) if from_zero and X.shape[1] <= MAX_COLUMNS else None
    y = _label_array(labels, lines) if request.require_label or any(labels) else np.empty(0)
    return Data(X, y, feature_names=names, notes=tuple(notes))


def _counts_from_zero(names: Sequence[str] | None) -> bool:
    return names is not None and names[0] == "0"


def _parse(text: Text) -> tuple[list[str], list[int], list[int], NDArray[np.float64]]:
    """Each row's label, line number and count of pairs, and all the (index, value) pairs."""
    labels, lines, counts = list[str](), list[int](), list[int]()
    pairs, number = bytearray(), 0
    for block in text.blocks():
        rows = {}
        for line in block.split("\n")[:-1]:
            number += 1
            if is_comment(line) or not (line := _REMARK.sub("", line).strip() if "#" in line else line.strip()):
                continue
            first = line.split(None, 1)[0]
            label = "" if ":" in first else first
            rest = line[len(label) :].lstrip()
            rows[number] = re.sub(r"^qid:\S*\s*", "", rest) if rest.startswith("qid:") else rest
            labels.append(label)
            counts.append(rows[number].count(":"))
        lines += rows
        pairs += _pairs(rows).tobytes()
    return labels, lines, counts, np.frombuffer(pairs).reshape(-1, 2)


def _pairs(rows: dict[int, str]) -> NDArray[np.float64]:
    joined = " ".join(filter(None, rows.values()))
    if not joined:
        return np.empty(0)
    if _PAIRS.fullmatch(joined):
        try:
            numbers = np.loadtxt([joined.replace(":", " ")], comments=None)
            if np.isfinite(numbers).all() and numbers[::2].max() <= MAX_INDEX:
                return numbers
        except ValueError:
            pass
    return np.array([_pair(token, line) for line, row in rows.items() for token in row.split()])


def _pair(token: str, line: int) -> tuple[float, float]:
    index, _, value = token.partition(":")
    number = to_number(value, thousands=False)
    if not index.isdecimal() or number is None:
        raise ValueError(f"line {line}: {shown(token)} is not an index, a colon and a finite number")
    if float(index) > MAX_INDEX:
        raise ValueError(f"line {line}: the index in {shown(token)} is past the limit of {MAX_INDEX:,} features")
    return float(index), number


def _label_array(labels: list[str], lines: list[int]) -> NDArray[Any]:
    numbers = {label: to_number(label, thousands=False) for label in dict.fromkeys(labels)}
    are_numbers = any(number is not None for number in numbers.values())
    for label, number in numbers.items():
        if is_missing(label) or (are_numbers and number is None):
            problem = f"{shown(label)} is not a label like the others" if label else "the label is missing"
            raise ValueError(f"line {lines[labels.index(label)]}: {problem}")
    return whole_if_possible(np.array([numbers[label] for label in labels])) if are_numbers else word_array(labels)
