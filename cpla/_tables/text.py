"""A text file as blocks of whole lines, each small enough that Ctrl-C and other threads never wait long."""

from __future__ import annotations

import io
from collections.abc import Iterator
from typing import IO, Self

from .data import shown

BLOCK_CHARS = 1 << 18
MAX_LINE_CHARS = 1 << 25
_HEAD_LINES, _HEAD_CHARS = 20, 1 << 22


class Text:
    """`head` is the first block, which is long enough to guess the layout from. Every line ends in a line feed."""

    def __init__(self, stream: IO[bytes], encoding: str | None = None) -> None:
        try:
            self._file = io.TextIOWrapper(stream, encoding or "utf-8")
        except LookupError:
            raise ValueError(f"there is no text encoding called {shown(encoding)}") from None
        self.head = self._next_block().removeprefix("\ufeff")
        while (lines := self.head.count("\n")) < _HEAD_LINES and (lines < 3 or len(self.head) < _HEAD_CHARS):
            if not (block := self._next_block()):
                break
            self.head += block
        if not self.head.strip() and not self.head[BLOCK_CHARS - 1 :]:
            raise ValueError("the file is empty")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def blocks(self) -> Iterator[str]:
        yield self.head
        yield from iter(self._next_block, "")

    def _next_block(self) -> str:
        try:
            block = self._file.read(BLOCK_CHARS)
            rest = self._file.readline(MAX_LINE_CHARS)
        except UnicodeError:
            raise self._not_text() from None
        if "\0" in block or "\0" in rest:
            raise self._not_text()
        if len(rest) == MAX_LINE_CHARS:
            raise ValueError(f"a line is longer than the limit of {MAX_LINE_CHARS:,} characters")
        block += rest
        return block if not block or block.endswith("\n") else block + "\n"

    def _not_text(self) -> ValueError:
        return ValueError(
            f"the file is not {self._file.encoding} text, a workbook, a NumPy file or gzip. If it is text, save it as "
            "UTF-8 or name its encoding, such as encoding=utf-16, encoding=gb18030, encoding=big5 or encoding=cp1252"
        )
