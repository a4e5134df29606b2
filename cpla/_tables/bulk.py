"""Parsing whole blocks of plain rows with Polars."""

from __future__ import annotations

import _thread
import os
import platform
import sys
from collections import deque
from collections.abc import Generator, Iterator
from importlib.util import find_spec
from queue import SimpleQueue
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._core import cpu_paths
from .cells import MISSING, SPACES, Style, is_comment

_MOST_COLUMNS = 5000  # past this, Polars' cost for each column outweighs its speed
_THREADS = 2  # so that one block is parsed while another is checked; Polars has threads of its own
_NULLS = [pad + form for pad in ("", " ") for word in MISSING - {""} for form in {word, word.upper()}]
_OTHER_MARK = bytes.maketrans(b".,", b",.")
_LINE_FEED, _SPACE = b"\n "

_users: list[int] = []  # the processes in which this module has used Polars


class Parsed(NamedTuple):
    values: NDArray[np.float64]  # a text column holds indices into its `words`
    words: dict[int, list[str]]
    is_blank: NDArray[np.bool_]  # for each line


def can_parse(width: int, style: Style) -> bool:
    """Polars needs AVX2 on x86, is absent from free-threaded Python, and hangs if a fork has lost its threads."""
    import multiprocessing

    lacks_avx2 = platform.machine().lower() in ("x86_64", "amd64") and "avx2" not in cpu_paths()
    may_be_forked = multiprocessing.parent_process() is not None and multiprocessing.get_start_method() != "spawn"
    is_inherited = _users[0] != os.getpid() if _users else may_be_forked and "polars" in sys.modules
    is_usable = not lacks_avx2 and not is_inherited and find_spec("polars") is not None
    return is_usable and width <= _MOST_COLUMNS and style.separator.isascii()


def parse_ahead(
    blocks: Iterator[bytes], width: int, style: Style, text_columns: set[int]
) -> Generator[tuple[bytes, Parsed | None]]:
    """Each block in order with its rows, or with None if reading it cell by cell could give anything else."""
    _users[:] = [os.getpid()]
    import polars

    def work() -> None:
        for block, answer in iter(jobs.get, None):
            try:
                answer.put((block, _parse(polars, block, width, style, text_columns)))
            except BaseException:  # Polars' panics among them; reading the block cell by cell will tell what is wrong
                answer.put((block, None))

    # Bare threads and queues take no lock in Python code, where Ctrl-C could leave one held.
    jobs: SimpleQueue[Any] = SimpleQueue()
    pending: deque[SimpleQueue[Any]] = deque()
    try:
        for _ in range(_THREADS):
            _thread.start_new_thread(work, ())
        for block in blocks:
            jobs.put((block, answer := SimpleQueue[Any]()))
            pending.append(answer)
            if len(pending) > _THREADS:
                yield pending.popleft().get()
        while pending:
            yield pending.popleft().get()
    finally:
        for _ in range(_THREADS):
            jobs.put(None)
        for answer in pending:
            answer.get()


def _parse(polars: Any, block: bytes, width: int, style: Style, text_columns: set[int]) -> Parsed | None:
    # Exchanging points and commas makes a file with decimal commas an ordinary one, and turns its words back.
    text = _without_padding(block, width, style)
    text, separator = text.translate(_OTHER_MARK) if style.decimal == "," else text, style.plain(style.separator)
    quote = style.quote if style.quote.encode() in text else None
    schema = {str(k): polars.String if k in text_columns else polars.Float64 for k in range(width)}
    body = text.lstrip(b"\r\n")  # the first line must be a row
    for nulls in (None, _NULLS):  # looking for these takes time
        try:
            frame = polars.read_csv(
                body, has_header=False, schema=schema, separator=separator, quote_char=quote, null_values=nulls
            )
            break
        except polars.exceptions.PolarsError:
            pass
    else:
        return None
    chars, n_leading = np.frombuffer(text, np.uint8), text.count(b"\n", 0, len(text) - len(body))
    is_blank = np.arange(np.count_nonzero(chars == _LINE_FEED)) < n_leading
    if n_leading + frame.height != len(is_blank):  # a quoted cell holds a line break
        return None
    if frame[:, -1].has_nulls():  # Polars fills a blank line with nulls, and a short one too
        ends = np.flatnonzero(chars == _LINE_FEED)
        is_blank = np.diff(ends, prepend=-1) <= 1 + (chars[ends - 1] == ord("\r"))
        frame = frame.filter(~is_blank[n_leading:])
        is_separator = chars == ord(separator)
        is_separator &= ~np.logical_xor.accumulate(chars == ord(quote)) if quote else True
        is_empty = frame.select(polars.all_horizontal(polars.all().is_null()).any()).item()
        if is_empty or np.count_nonzero(is_separator) != frame.height * (width - 1):
            return None
    words = {}
    for column in text_columns:
        cells = frame[:, column].fill_null("")
        words[column] = list(map(style.plain, distinct := cells.unique(maintain_order=True).to_list()))
        frame.replace_column(column, cells.cast(polars.Enum(distinct)).to_physical().cast(polars.Float64))
    values = frame.to_numpy(order="c", writable=True)
    return Parsed(values, words, is_blank) if _has_only_rows(values, words, style.quote) else None


def _has_only_rows(values: NDArray[np.float64], words: dict[int, list[str]], quote: str) -> bool:
    """Polars takes a comment or a line of spaces and separators for a row, and misses a quote after a space."""
    is_empty = np.isnan(values[:, 0])
    if 0 in words:
        is_empty = np.array([not word.strip() for word in words[0]])[values[:, 0].astype(np.intp)]
    return not (
        np.isnan(np.delete(values[is_empty], list(words), axis=1)).all(axis=1).any()
        or any(map(is_comment, words.get(0, ())))
        or any(mark in "\n".join(["", *column]) for column in words.values() for mark in ("\r", "\0", f"\n {quote}"))
    )


def _without_padding(block: bytes, width: int, style: Style) -> bytes:
    """Without trailing separators and, where white space separates, with one space between cells and none around."""
    if style.separator != SPACES:
        first = block[: block.find(b"\n") + 1]
        end = first[len(first.rstrip(b"\r\n")) :]
        extra = style.separator.encode() * (len(style.split(first.decode(errors="replace").rstrip("\r\n"))) - width)
        return block.replace(extra + end, end) if extra else block
    chars = np.frombuffer(block := block.replace(b"\t", b" "), np.uint8)
    is_gap = chars <= _SPACE
    if not is_gap[0] and not (is_gap[1:] & is_gap[:-1]).any():
        return block
    chars = chars[(chars != _SPACE) | np.append(False, ~is_gap[:-1])]  # no space after a space or a line break
    return bytes(chars[(chars != _SPACE) | np.append(chars[1:] > _SPACE, False)])  # nor before one
