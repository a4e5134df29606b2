"""The container of models and experiments: `cpla KIND VERSION`, a line of JSON, raw arrays, and a checksum.

Nothing in it is compressed or run, so reading takes time and memory in proportion to the file's size.
"""

import io
import json
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, Literal, NamedTuple

from ..messages import Message, message_of
from .arrays import ArrayReader, ArrayWriter
from .atomic import write_parts
from .kinds import KIND_NAMES

_CHECKSUM_BYTES = 4
_PIECE_BYTES = 2**24  # Ctrl-C lands between pieces
_LONGEST_CAUSE = 200


class Contents(NamedTuple):
    """What a file holds. Its version may be older than the format's."""

    version: int
    header: dict[str, Any]
    arrays: ArrayReader


@dataclass(frozen=True)
class FileFormat:
    """One kind of cpla file. It writes `version`, and reads that and every older one.

    Parameters
    ----------
    kind : {"model", "experiment"}
    version : int
    max_bytes, max_header_bytes : int
        The largest file, and the largest line of JSON, that it writes or reads.

    Examples
    --------
    >>> import numpy as np
    >>> models, arrays = FileFormat("model", 1), ArrayWriter()
    >>> models.write("w.cpla", {"w": arrays.put(np.ones(3))}, arrays)
    >>> version, header, stored = models.read("w.cpla")
    >>> with models.checking("w.cpla"):
    ...     print(stored.get("w", header["w"], (3,)))
    [1. 1. 1.]
    """

    kind: Literal["model", "experiment"]
    version: int
    max_bytes: int = 2**33
    max_header_bytes: int = 2**24

    def write(self, path: str | os.PathLike[str], header: dict[str, Any], arrays: ArrayWriter) -> None:
        """Write the file whole or not at all, and never over a file of another kind."""
        write_parts(path, self._pieces(header, arrays), self.kind)

    def pack(self, header: dict[str, Any], arrays: ArrayWriter) -> bytes:
        """The bytes that `write` writes."""
        return b"".join(self._pieces(header, arrays))

    def read(self, path: str | os.PathLike[str]) -> Contents:
        """The file's contents. A `ValueError` says if it is of another kind, too new, too large or damaged."""
        with Path(path).open("rb") as file:
            return self._contents(file, os.fspath(path), os.fstat(file.fileno()).st_size)

    def unpack(self, content: bytes, name: str) -> Contents:
        """`read` for bytes in memory, which errors call `name`."""
        return self._contents(io.BytesIO(content), name, len(content))

    @staticmethod
    @contextmanager
    def checking(path: str | os.PathLike[str]) -> Iterator[None]:
        """Around code that interprets a header: what it trips over becomes the `ValueError` "PATH is damaged: …"."""
        try:
            yield
        except KeyError as error:
            raise _damaged(path, Message("{key} is missing or unknown", key=str(error)[:_LONGEST_CAUSE])) from None
        except (ValueError, TypeError, IndexError, ArithmeticError, RecursionError) as error:
            raise _damaged(path, message_of(error)) from None

    def _pieces(self, header: dict[str, Any], arrays: ArrayWriter) -> list[bytes | memoryview]:
        text = json.dumps(header, allow_nan=False).encode() + b"\n"
        if len(text) > self.max_header_bytes:
            limit = _in_units(self.max_header_bytes)
            raise ValueError(Message("the names, labels and options take more than the limit of {limit}", limit=limit))
        pieces: list[bytes | memoryview] = [f"cpla {self.kind} {self.version}\n".encode(), text]
        pieces += [part[at : at + _PIECE_BYTES] for part in arrays.parts for at in range(0, len(part), _PIECE_BYTES)]
        if sum(map(len, pieces)) + _CHECKSUM_BYTES > self.max_bytes:
            limit = _in_units(self.max_bytes)
            raise ValueError(Message("the file would take more than the limit of {limit}", limit=limit))
        checksum = 0
        for piece in pieces:
            checksum = zlib.crc32(piece, checksum)
        return [*pieces, checksum.to_bytes(_CHECKSUM_BYTES, "little")]

    def _contents(self, file: BinaryIO, name: str, size: int) -> Contents:
        first_line = file.readline(32)
        version = self._version(first_line, name)
        self._check_size(size, name)
        text = file.readline(self.max_header_bytes)
        rest = bytearray()
        while piece := file.read(_PIECE_BYTES):
            rest += piece
            self._check_size(len(rest), name)  # a pipe does not tell its size beforehand
        data, checksum = memoryview(rest)[:-_CHECKSUM_BYTES], zlib.crc32(first_line + text)
        for at in range(0, len(data), _PIECE_BYTES):
            checksum = zlib.crc32(data[at : at + _PIECE_BYTES], checksum)
        if rest[-_CHECKSUM_BYTES:] != checksum.to_bytes(_CHECKSUM_BYTES, "little"):
            raise _damaged(name, Message("its checksum does not match, so it was cut short or changed"))
        try:
            header = json.loads(text)
        except (ValueError, RecursionError):
            header = None
        if not isinstance(header, dict):
            raise _damaged(name, Message("its header is not a JSON object"))
        return Contents(version, header, ArrayReader(data))

    def _version(self, first_line: bytes, name: str) -> int:
        # The first experiments had no number here. With "\r\n" the file was changed, which its checksum will tell.
        match = re.fullmatch(rb"cpla %b(?: ([1-9]\d{0,8}))?\r?\n" % self.kind.encode(), first_line)
        if not match:
            raise ValueError(Message("{path} is not {kind}", path=name, kind=KIND_NAMES[self.kind]))
        version = int(match[1] or 1)
        if version > self.version:
            raise ValueError(
                Message(
                    "{path} has format {version}, which is newer than format {known}; upgrade cpla",
                    path=name,
                    version=version,
                    known=self.version,
                )
            )
        return version

    def _check_size(self, size: int, name: str) -> None:
        if size > self.max_bytes:
            raise ValueError(Message("{path} is over the limit of {limit}", path=name, limit=_in_units(self.max_bytes)))


def _damaged(path: str | os.PathLike[str], cause: Message) -> ValueError:
    if len(cause) > _LONGEST_CAUSE:  # it quotes the file
        cause = message_of(cause[:_LONGEST_CAUSE])
    return ValueError(Message("{path} is damaged: {cause}", path=os.fspath(path), cause=cause))


def _in_units(size: int) -> str:
    return f"{size / 2**30:g} GiB" if size >= 2**30 else f"{size / 2**20:g} MiB"
