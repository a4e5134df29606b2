"""Reading LIBSVM's format, "label index:value index:value ...", into sparse rows."""

from __future__ import annotations

import re
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from .._inputs.categories import LARGEST_EXACT_INTEGER
from .._inputs.encoding import shown
from .._inputs.limits import MOST_FEATURES
from ..messages import Message
from .cells import is_comment, to_number
from .line_up import Training
from .table import Table
from .text import Text

_REMARK = re.compile(r"(?<=.)#.*")
_PAIRS = re.compile(r"(?:[0-9]++:[^\s:]++\s*+)*+")
_START = re.compile(
    r"\s*+(?:[^\s:,;]++\s++|\d++(?:,\s?\d++(?!:))++\s++(?=\d++:\S++(?:\s++\d++:|\s*+$)))?(?:qid:\S++\s++)?"
    r"[0-9]++:[-+.\deE?]++(?:\s++[0-9]++:|\s*+(?:#|$))"
)


def is_libsvm(head: str) -> bool:
    """Whether at least half of the first lines with more than a label start so; "Saved 12:30" is a mere title."""
    lines = (line.strip() for line in head.split("\n") if not is_comment(line))
    starts = [bool(_START.match(line)) for line in islice(filter(re.compile(r"[\s,;|:]").search, lines), 50)]
    return any(starts) and 2 * sum(starts) >= len(starts)


def read_libsvm(text: Text, training: Training | None) -> Table:
    from scipy.sparse import csr_array

    labels, lines, counts, pairs = _parse(text)
    indices, starts = pairs[:, 0].astype(np.int32), np.concatenate([[0], np.cumsum(counts)])
    n_rows, width = len(lines), int(indices.max(initial=0)) + 1
    starts = starts.astype(np.int32) if len(indices) < 2**31 else starts
    X = csr_array((pairs[:, 1].copy(), indices, starts), shape=(n_rows, width))
    X.sort_indices()
    if not X.has_canonical_format:
        rows = np.repeat(np.arange(n_rows), counts)
        twice = np.flatnonzero((np.diff(X.indices) == 0) & (np.diff(rows) == 0))[0]
        raise ValueError(
            Message("line {line}: index {index} is there twice", line=lines[rows[twice]], index=int(X.indices[twice]))
        )
    zeroth = X.data[X.indices == 0]
    if np.array_equal(zeroth, np.arange(1, n_rows + 1)) and (n_rows >= 5 or width == n_rows + 1 > 2):
        raise ValueError(_precomputed())

    first = training.encoding.first_index if training else None
    if first is None:
        first = 0 if len(zeroth) and (training is None or width <= training.n_features) else 1
    n_features = training.n_features if training else max(1, width - first)
    table = Table(np.empty((n_rows, 1)), has_lines=True, label=0, first_index=first)
    table.notes.append(
        Message("The file is in LIBSVM format, with indices from {first}; its rows stay sparse.", first=first)
    )
    if width - first > n_features or (first and len(zeroth)):
        known = {"first": first, "last": first + n_features - 1}
        table.notes.append(Message("Left out the features outside the training data's, {first} to {last:,}.", **known))
        X = X[:, first : first + n_features]
    else:
        X.indices -= first
    table.sparse = csr_array((X.data, X.indices, X.indptr), shape=(n_rows, n_features))
    table.skipped_lines = np.setdiff1d(np.arange(1, lines[-1]), lines)
    codes = {label: code for code, label in enumerate(dict.fromkeys(labels))}
    table.set_words(0, list(codes), np.array([codes[label] for label in labels]))
    return table


def _precomputed() -> Message:
    return Message("this LIBSVM file holds a precomputed kernel, whose index 0 is a serial number; give the features")


def _parse(text: Text) -> tuple[list[str], list[int], list[int], NDArray[np.float64]]:
    """Each row's label, line number and count of pairs, and all the (index, value) pairs."""
    labels, lines, counts = list[str](), list[int](), list[int]()
    pairs, number = bytearray(), 0
    for block in text.blocks(1 << 18):
        rows = {}
        for line in text.decode(block).split("\n")[:-1]:
            number += 1
            if is_comment(line) or not (line := _REMARK.sub("", line).strip() if "#" in line else line.strip()):
                continue
            first = line.split(None, 1)[0]
            label = "" if ":" in first else first
            if "," in label:
                problem = Message(
                    "line {line}: this LIBSVM file has several labels a row, and only one can be learnt", line=number
                )
                raise ValueError(problem)
            rest = line[len(label) :].lstrip()
            rows[number] = re.sub(r"^qid:\S*\s*", "", rest) if rest.startswith("qid:") else rest
            labels.append(label)
            counts.append(rows[number].count(":"))
        lines += rows
        pairs += _pairs(rows).tobytes()
    return labels, lines, counts, np.frombuffer(pairs).reshape(-1, 2)


def _pairs(rows: dict[int, str]) -> NDArray[np.float64]:
    joined = " ".join(filter(None, rows.values()))
    if joined and _PAIRS.fullmatch(joined):
        try:
            numbers = np.loadtxt([joined.replace(":", " ")], comments=None)
            if np.abs(numbers).max() < LARGEST_EXACT_INTEGER and numbers[::2].max() <= MOST_FEATURES:
                return numbers
        except ValueError:
            pass
    return np.array([_pair(token, line) for line, row in rows.items() for token in row.split()])


def _pair(token: str, line: int) -> tuple[float, float]:
    index, _, value = token.partition(":")
    number, at = to_number(value, has_thousands=False), {"line": line, "token": shown(token)}
    if token == "0:?":
        raise ValueError(_precomputed())
    if not index.isdecimal() or number is None:
        raise ValueError(Message("line {line}: {token} is not an index, a colon and a finite number", **at))
    if float(index) > MOST_FEATURES:
        raise ValueError(
            Message("line {line}: the index in {token} is past the limit of {most:,}", **at, most=MOST_FEATURES)
        )
    if (digits := value.lstrip("+-").lstrip("0")).isdecimal() and int(digits) > LARGEST_EXACT_INTEGER:
        raise ValueError(Message("line {line}: {token} holds an integer beyond 2⁵³, which would be rounded", **at))
    return float(index), number
