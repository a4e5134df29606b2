"""The bytes of a model file: a version line, a line of JSON, raw arrays, and a checksum.

Nothing is compressed and every array must lie inside the file, so reading takes memory in proportion to its size.
"""

import json
import math
import os
import re
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

VERSION = 1
MAX_FILE_BYTES = 2**33
MAX_HEADER_BYTES = 2**24

FLOATS = ("<f8", "<f4")
INTEGERS = ("<i8", "<i4")

_FIRST_LINE = re.compile(rb"cpla model ([1-9]\d{0,8})\r?\n")
_CHECKSUM_BYTES = 4


class Arrays:
    """The raw part of a file, and the references by which the header points into it."""

    def __init__(self, data: bytes | memoryview = b"") -> None:
        self.parts = [data]

    def put(self, array: NDArray[Any]) -> dict[str, Any]:
        array = np.ascontiguousarray(array, array.dtype.newbyteorder("<"))
        reference = {"dtype": array.dtype.str, "shape": array.shape, "offset": sum(map(len, self.parts))}
        self.parts.append(array.reshape(-1).view(np.uint8).data)
        return reference

    def get(self, name: str, reference: Any, shape: tuple[int, ...], dtypes: tuple[str, ...] = ("<f8",)) -> Any:
        """A copy of that array, which must have this shape, one of these types and finite values."""
        if reference["dtype"] not in dtypes or reference["shape"] != list(shape):
            raise ValueError(f"{name} should be of type {' or '.join(dtypes)} and shape {shape}")
        dtype, start, data = np.dtype(reference["dtype"]), reference["offset"], self.parts[0]
        stop = start + math.prod(shape) * dtype.itemsize
        if not 0 <= start <= stop <= len(data):
            raise ValueError(f"{name} lies outside the file")
        array = np.frombuffer(data[start:stop], dtype).reshape(shape).astype(dtype.newbyteorder("="))
        if not np.isfinite(array).all():
            raise ValueError(f"{name} is not finite")
        return array


def packed(header: dict[str, Any], arrays: Arrays) -> bytes:
    text = json.dumps(header, allow_nan=False).encode() + b"\n"
    parts = [b"cpla model %d\n" % VERSION, text, *arrays.parts]
    if len(text) > MAX_HEADER_BYTES:
        raise ValueError(f"the feature names and labels take more than the limit of {MAX_HEADER_BYTES >> 20} MiB")
    if sum(map(len, parts)) + _CHECKSUM_BYTES > MAX_FILE_BYTES:
        raise ValueError(f"this model takes more than the limit of {MAX_FILE_BYTES >> 30} GiB")
    return b"".join([*parts, _checksum(parts)])


def read(path: str | os.PathLike[str]) -> tuple[Any, Arrays]:
    with Path(path).open("rb") as file:
        first_line = file.readline(32)
        match = _FIRST_LINE.fullmatch(first_line)
        if not match:
            raise ValueError(f"{path} is not a saved cpla model")
        if int(match[1]) > VERSION:
            raise ValueError(
                f"{path} has model format {int(match[1])}, which is newer than format {VERSION}; upgrade cpla"
            )
        if os.fstat(file.fileno()).st_size > MAX_FILE_BYTES:
            raise ValueError(f"{path} is over the limit of {MAX_FILE_BYTES >> 30} GiB for a model")
        text = file.readline(MAX_HEADER_BYTES)
        rest = memoryview(file.read())
    data, checksum = rest[:-_CHECKSUM_BYTES], rest[-_CHECKSUM_BYTES:]
    if checksum != _checksum([first_line, text, data]):
        raise damaged(path, "its checksum does not match, so it was cut short or changed")
    try:
        return json.loads(text), Arrays(data)
    except (ValueError, RecursionError):
        raise damaged(path, "its header is not JSON") from None


def damaged(path: str | os.PathLike[str], cause: str) -> ValueError:
    return ValueError(f"{path} is damaged: {cause[:200]}")


def _checksum(parts: list[bytes | memoryview]) -> bytes:
    crc = 0
    for part in parts:
        crc = zlib.crc32(part, crc)
    return crc.to_bytes(_CHECKSUM_BYTES, "little")
