"""A text file as blocks of whole lines, each small enough that Ctrl-C and other threads never wait long."""

from __future__ import annotations

import codecs
import io
from collections.abc import Generator
from contextlib import closing
from itertools import chain, repeat

from .._inputs.encoding import shown
from ..messages import Keyword, Message
from .archives import Content, open_content

LONGEST_LINE = 1 << 25

FIRST_BLOCK_BYTES = 1 << 14
_HEAD_LINES, _HEAD_BYTES, _LONGEST_HEAD = 20, 1 << 18, 1 << 22


class Text:
    """`head` is the start of the text, long enough to guess the layout from."""

    def __init__(self, content: Content, encoding: str | None = None) -> None:
        self._content, self._encoding = content, encoding or "utf-8"
        with open_content(content) as file:
            start = file.read(_HEAD_BYTES)
        if encoding is not None or (b"\r" in start and b"\n" not in start):
            self._content = self._as_utf8()
        with open_content(self._content) as file:
            self.n_bytes = file.seek(0, io.SEEK_END)
        self.head = ""
        with closing(self.blocks(_HEAD_BYTES)) as blocks:
            for block in blocks:
                self.head += self.decode(block)
                n_lines = self.head.count("\n")
                if len(self.head) >= (_HEAD_BYTES if n_lines >= _HEAD_LINES else _LONGEST_HEAD) and n_lines >= 3:
                    break
        if not self.head.strip() and len(self.head) < _HEAD_BYTES:
            raise ValueError(Message("the file is empty"))

    def blocks(self, size: int) -> Generator[bytes]:
        """In UTF-8, from the start. The first is a short one, since titles and headers make it slow to read."""
        with open_content(self._content) as file:
            file.seek(len(codecs.BOM_UTF8) * (file.read(3) == codecs.BOM_UTF8))
            for length in chain([FIRST_BLOCK_BYTES], repeat(size)):
                start = file.tell()
                file.seek(start + length)
                if (rest := len(file.readline(LONGEST_LINE))) == LONGEST_LINE:
                    raise ValueError(Message("a line is longer than the limit of {most:,} bytes", most=rest))
                file.seek(start)
                if not (block := file.read(length + rest)):
                    return
                yield block if block.endswith(b"\n") else block + b"\n"

    def decode(self, block: bytes) -> str:
        """A block as text in which every line ends in a line feed."""
        try:
            text = block.decode()
        except UnicodeError:
            raise self._not_text() from None
        if "\0" in text:
            raise self._not_text()
        return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text

    def lines(self) -> Generator[str]:
        with closing(self.blocks(_HEAD_BYTES)) as blocks:
            for block in blocks:
                yield from self.decode(block).split("\n")[:-1]

    def _as_utf8(self) -> bytes:
        recoded = io.BytesIO()
        try:
            with open_content(self._content) as stream, io.TextIOWrapper(stream, self._encoding) as file:
                while text := file.read(_HEAD_BYTES):
                    recoded.write(text.encode())
        except LookupError:
            raise ValueError(Message("there is no text encoding called {name}", name=shown(self._encoding))) from None
        except UnicodeError:
            raise self._not_text() from None
        return recoded.getvalue()

    def _not_text(self) -> ValueError:
        common = {name.replace("-", ""): Keyword("encoding", name) for name in ("utf-16", "gb18030", "big5", "cp1252")}
        return ValueError(
            Message(
                "the file is not {encoding} text, nor any other format that can be read. If it is text, save it "
                "as UTF-8 or name its encoding, such as {utf16}, {gb18030}, {big5} or {cp1252}",
                encoding=self._encoding,
                **common,
            )
        )
