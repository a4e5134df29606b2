"""Unpacking gzip and zip, within a limit on how much a small file may grow."""

from __future__ import annotations

import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

FREE_BYTES = 64 << 20
MAX_RATIO = 250  # real tables pack 3 to 100 times; runs of one byte pack 1,000 times


def gunzip(stream: IO[bytes]) -> bytes:
    packed, unpacked = io.BytesIO(stream.read()), io.BytesIO()
    with _naming_damage("gzip"), gzip.GzipFile(fileobj=packed) as archive:
        while unpacked.tell() <= _most_unpacked(packed.tell()) and (piece := archive.read(1 << 20)):
            unpacked.write(piece)
    _check_growth(packed.tell(), unpacked.tell())
    return unpacked.getvalue()


def zip_members(content: bytes) -> list[str]:
    """The names in a zip archive, once its declared size has passed the limit."""
    with _naming_damage("zip"), zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
    _check_growth(len(content), sum(member.file_size for member in members))
    return [member.filename for member in members]


def unzip(content: bytes) -> dict[str, bytes]:
    """Every member, each cut off at its declared size."""
    members = {}
    with _naming_damage("zip"), zipfile.ZipFile(io.BytesIO(content)) as archive:
        for member in archive.infolist():
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise NotImplementedError("its compression is not the one NumPy writes")
            with archive.open(member) as file:
                members[member.filename] = file.read(member.file_size)
    return members


def _most_unpacked(packed: int) -> int:
    return FREE_BYTES + MAX_RATIO * packed


def _check_growth(packed: int, unpacked: int) -> None:
    if unpacked > _most_unpacked(packed):
        raise ValueError(
            f"the archive unpacks to more than the limit of {FREE_BYTES >> 20} MiB plus {MAX_RATIO} times its own "
            "size; if it is real data, unpack it first"
        )


@contextmanager
def _naming_damage(kind: str) -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, OverflowError, RuntimeError, ValueError, zlib.error, zipfile.BadZipFile) as error:
        raise ValueError(f"the {kind} archive is damaged or cut short ({error})") from None
