"""A text file as blocks of whole lines, each small enough that Ctrl-C and other threads never wait long."""

from __future__ import annotations

import io
from collections.abc import Generator
from contextlib import closing

from .._inputs.encoding import shown
from ..messages import Keyword, Message
from .archives import Content, open_content

LONGEST_LINE = 1 << 25

_FIRST_BLOCK_CHARS = 1 << 14
_HEAD_LINES, _HEAD_CHARS, _LONGEST_HEAD = 20, 1 << 18, 1 << 22


class Text:
    """`head` is the start of the text, long enough to guess the layout from. Every line ends in a line feed."""

    def __init__(self, content: Content, encoding: str | None = None) -> None:
        self._content, self._encoding = content, encoding or "utf-8"
        with open_content(content) as file:
            self.n_bytes = file.seek(0, io.SEEK_END)
        self.head = ""
        with closing(self.blocks(_HEAD_CHARS)) as blocks:
            for block in blocks:
                self.head += block
                n_lines = self.head.count("\n")
                if len(self.head) >= (_HEAD_CHARS if n_lines >= _HEAD_LINES else _LONGEST_HEAD) and n_lines >= 3:
                    break
        if not self.head.strip() and len(self.head) < _HEAD_CHARS:
            raise ValueError(Message("the file is empty"))

    def blocks(self, size: int) -> Generator[str]:
        """From the start. The first block is a short one, since titles and headers make it slow to read."""
        try:
            with open_content(self._content) as stream, io.TextIOWrapper(stream, self._encoding) as file:
                block = file.read(_FIRST_BLOCK_CHARS).removeprefix("\ufeff")
                while block:
                    rest = file.readline(LONGEST_LINE)
                    if "\0" in block or "\0" in rest:
                        raise UnicodeError
                    if len(rest) == LONGEST_LINE:
                        raise ValueError(
                            Message("a line has more than the limit of {most:,} characters", most=len(rest))
                        )
                    yield block + (rest if (rest or block).endswith("\n") else rest + "\n")
                    block = file.read(size)
        except LookupError:
            raise ValueError(Message("there is no text encoding called {name}", name=shown(self._encoding))) from None
        except UnicodeError:
            raise ValueError(
                Message(
                    "the file is not {encoding} text, nor any other format that can be read. If it is text, save it "
                    "as UTF-8 or name its encoding, such as {utf16}, {gb18030}, {big5} or {cp1252}",
                    encoding=self._encoding,
                    **{
                        name.replace("-", ""): Keyword("encoding", name)
                        for name in ("utf-16", "gb18030", "big5", "cp1252")
                    },
                )
            ) from None
