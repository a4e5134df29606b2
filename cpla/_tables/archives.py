"""Unpacking gzip, bzip2, xz and zip, within a limit on how much a small file may grow."""

from __future__ import annotations

import importlib
import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from .._inputs.encoding import listed
from ..messages import Keyword, Message

Content = str | bytes  # the path of an ordinary file, or what a file holds

FREE_BYTES = 64 << 20
MOST_GROWTH = 250  # real tables pack 3 to 100 times; runs of one byte pack 1,000 times

_MOST_LAYERS = 3
_PACKERS = {"gzip": rb"\x1f\x8b", "bz2": rb"BZh\d1AY&SY", "lzma": rb"\xfd7zXZ\0", "zipfile": rb"PK\x03\x04"}
_NOT_DATA = re.compile(r"(?i)/$|^__MACOSX/|(^|/)(\.|readme|licen[cs]e|index$)|\.(names|md|pdf|html)$")


def open_content(content: Content) -> IO[bytes]:
    return io.BytesIO(content) if isinstance(content, bytes) else open(content, "rb")  # noqa: PTH123 (keeps the name)


def all_bytes(content: Content) -> bytes:
    with open_content(content) as file:
        return file.read()


def unpack(content: Content, wanted: str | None) -> tuple[Content, list[str], str | None]:
    """The content without its wrappers. A workbook or an .npz file stays whole, and comes with its members' names.

    `wanted` chooses a file within a zip archive, and is handed back if it was not needed for that.
    """
    limit = 0
    for _ in range(_MOST_LAYERS):
        with open_content(content) as file:
            start = file.read(10)
        if not (packer := next((name for name, magic in _PACKERS.items() if re.match(magic, start)), None)):
            break
        content = all_bytes(content)
        limit = limit or FREE_BYTES + MOST_GROWTH * len(content)
        module = importlib.import_module(packer)
        if packer != "zipfile":
            content = _decompress(module.open, content, limit)
            continue
        with _naming_damage():
            archive = module.ZipFile(io.BytesIO(content))
        names = archive.namelist()
        _check_size(sum(member.file_size for member in archive.infolist()), limit)
        if any(name.startswith("xl/") or name == "content.xml" for name in names):
            return content, ["workbook"], wanted
        if all(name.endswith(".npy") for name in names):
            return content, names, wanted
        files = [name for name in names if not _NOT_DATA.search(name)] or names
        if wanted in names:
            files, wanted = [wanted], None
        if len(files) > 1:
            problem = Message(
                "the archive holds {files}; choose with {sheet}", files=listed(files), sheet=Keyword("sheet")
            )
            raise ValueError(problem)
        content = unzip(content, files)[files[0]]
    return content, [], wanted


def unzip(content: bytes, names: list[str] | None = None) -> dict[str, bytes]:
    """These members, or all of them, each cut off at its declared size."""
    import zipfile

    members = {}
    with _naming_damage(), zipfile.ZipFile(io.BytesIO(content)) as archive:
        for name in names or archive.namelist():
            with archive.open(name) as file:
                if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise NotImplementedError("only Deflate can be unpacked within a limit")
                members[name] = file.read(archive.getinfo(name).file_size)
    return members


def _decompress(open_packed: Callable[[IO[bytes]], IO[bytes]], content: bytes, limit: int) -> bytes:
    """The limit holds for each stretch from the start, so that an absurd archive is refused early."""
    packed, unpacked = io.BytesIO(content), io.BytesIO()
    with open_packed(packed) as file:
        while True:
            with _naming_damage():
                if not unpacked.write(file.read(1 << 19)):
                    return unpacked.getvalue()
            _check_size(unpacked.tell(), min(limit, FREE_BYTES + MOST_GROWTH * packed.tell()))


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise ValueError(
            Message(
                "the archive unpacks to more than the limit of {free} MiB plus {growth} times its own size; "
                "if it is real data, unpack it first",
                free=FREE_BYTES >> 20,
                growth=MOST_GROWTH,
            )
        )


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # each library has errors of its own, and passes on those of the libraries under it
        raise ValueError(Message("the archive is damaged, locked or cut short ({cause})", cause=str(error))) from None
