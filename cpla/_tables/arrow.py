"""Parsing blocks of plain rows with Arrow's CSV reader, on several threads."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._inputs.options import available_cpus
from .cells import MISSING, SPACES, Style, is_comment

MOST_ARROW_COLUMNS = 20_000

_MOST_THREADS = 4
_NULLS = [pad + form for pad in ("", " ") for word in MISSING for form in {word, word.upper()}]
_LINE_FEED, _SPACE = b"\n "


class Parsed(NamedTuple):
    values: NDArray[np.float64]  # a text column holds indices into its `words`
    words: dict[int, list[str]]
    is_blank: NDArray[np.bool_]  # for each line


def parse_ahead(
    blocks: Iterator[str], width: int, style: Style, text_columns: set[int]
) -> Generator[tuple[str, Parsed | None]]:
    """Each block in order with its rows, or with None if reading it cell by cell could give anything else."""
    from concurrent.futures import ThreadPoolExecutor

    import pyarrow.csv

    n_threads = min(available_cpus(), _MOST_THREADS)
    pending: deque[Any] = deque()
    with ThreadPoolExecutor(n_threads) as pool:
        for block in blocks:
            pending.append(pool.submit(lambda text: (text, _parse(pyarrow, text, width, style, text_columns)), block))
            if len(pending) > n_threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def _parse(arrow: Any, block: str, width: int, style: Style, text_columns: set[int]) -> Parsed | None:
    chars = _plain_bytes(block, width, style)
    names, text = list(map(str, range(width))), arrow.dictionary(arrow.int32(), arrow.string())
    try:
        (batch,) = arrow.csv.read_csv(
            arrow.py_buffer(chars),
            arrow.csv.ReadOptions(use_threads=False, column_names=names, block_size=len(chars) + 1),
            arrow.csv.ParseOptions(delimiter=style.separator, quote_char=style.quote in block and style.quote),
            arrow.csv.ConvertOptions(
                column_types={name: text if k in text_columns else arrow.float64() for k, name in enumerate(names)},
                null_values=_NULLS,
                decimal_point=style.decimal,
            ),
        ).to_batches()
    except ValueError:
        return None
    words = {column: batch.column(column).dictionary.to_pylist() for column in text_columns}
    if words:
        batch = arrow.record_batch(
            [cells.indices if k in words else cells for k, cells in enumerate(batch.columns)], names
        )
    values = np.require(np.asarray(batch.to_tensor(null_to_nan=True)), float, ["C", "W"] if words else ["C"])
    is_blank = np.diff(np.flatnonzero(chars == _LINE_FEED), prepend=-1) == 1
    is_plain = len(values) + np.count_nonzero(is_blank) == len(is_blank) and _has_only_rows(values, words, style.quote)
    return Parsed(values, words, is_blank) if is_plain else None


def _has_only_rows(values: NDArray[np.float64], words: dict[int, list[str]], quote: str) -> bool:
    """Arrow takes a comment or a line of bare separators for a row, and misses a quote that follows a space."""
    is_empty = np.isnan(values[:, 0])
    if 0 in words:
        is_empty = np.array([not word.strip() for word in words[0]])[values[:, 0].astype(np.intp)]
    return not (
        np.isnan(np.delete(values[is_empty], list(words), axis=1)).all(axis=1).any()
        or any(map(is_comment, words.get(0, ())))
        or any("\n" in "".join(column) or f"\0 {quote}" in "\0".join(["", *column]) for column in words.values())
    )


def _plain_bytes(block: str, width: int, style: Style) -> NDArray[np.uint8]:
    """Without trailing separators and, where white space separates, with one space between cells and none around."""
    if style.separator != SPACES:
        extra = style.separator * (len(style.split(block[: block.find("\n")])) - width)
        return np.frombuffer((block.replace(extra + "\n", "\n") if extra else block).encode(), np.uint8)
    chars = np.frombuffer(("\n" + block).replace("\t", " ").encode(), np.uint8)
    for neighbour, this in ((slice(-1), slice(1, None)), (slice(1, None), slice(-1))):  # the one before, then after
        is_extra = np.zeros(len(chars), bool)
        is_extra[this] = (chars[this] == _SPACE) & (chars[neighbour] <= _SPACE)
        chars = chars[~is_extra] if is_extra.any() else chars
    return chars[1:]
