"""`read_data`: tell the format from the content, and hand over to its reader."""

from __future__ import annotations

import io
import os
from collections.abc import Sequence
from dataclasses import replace
from typing import IO

from .archives import gunzip, zip_members
from .arrays import read_npy, read_npz
from .columns import choose_columns
from .data import Data, Features, Request
from .delimited import read_delimited
from .labels import keep_classes
from .layout import Hints
from .libsvm import is_libsvm, read_libsvm
from .text import Text
from .workbook import is_workbook, read_workbook

Source = str | os.PathLike[str] | IO[bytes] | IO[str]

_GZIP, _NPY, _ZIP, _XLS = b"\x1f\x8b", b"\x93NUMPY", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_data(
    source: Source,
    *,
    label: str | int | None = None,
    columns: Sequence[str | int] | None = None,
    classes: Sequence[object] | None = None,
    like: Features | None = None,
    require_label: bool = True,
    encoding: str | None = None,
    header: bool | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
) -> Data:
    """Read labelled rows from a text table, a workbook, a NumPy file or a LIBSVM file, gzipped or not.

    `label` and `columns` choose columns by name or by position from 0, and `classes` keeps the rows of two labels.
    `like`, the training `Data` or a model, lines a further file's features up with it. The other options override
    what is inferred, which `Data.notes` reports. A file that cannot be read raises ValueError or OSError.
    """
    request = Request(label, [columns] if isinstance(columns, str) else columns, like, require_label)
    hints = Hints(header, separator, decimal)
    is_path = isinstance(source, str | os.PathLike)
    try:
        if isinstance(source, str | os.PathLike):
            stream = open(source, "rb")  # noqa: PTH123, SIM115 (closed below; errors name the path as given)
        else:
            content = source.read()
            if isinstance(content, str):
                content, encoding = content.encode(), None
            stream = _in_memory(content)
        with stream:
            data = _read_stream(stream, request, hints, encoding, sheet)
        return data if classes is None else keep_classes(data, classes)
    except ValueError as error:
        raise ValueError(f"{source}: {error}" if is_path else str(error)) from None


def _in_memory(content: bytes) -> io.BufferedReader:
    return io.BufferedReader(io.BytesIO(content))


def _read_stream(
    stream: io.BufferedReader, request: Request, hints: Hints, encoding: str | None, sheet: str | None
) -> Data:
    if stream.peek().startswith(_GZIP):
        stream = _in_memory(gunzip(stream))
    start = stream.peek()
    if start.startswith(_NPY):
        return choose_columns(read_npy(stream.read()), request)
    if start.startswith((_ZIP, _XLS)):
        content = stream.read()
        if start.startswith(_XLS) or is_workbook(zip_members(content)):
            return choose_columns(read_workbook(content, sheet, hints), request)
        table, label = read_npz(content)
        return choose_columns(table, replace(request, label=label) if request.label is None else request)
    with Text(stream, encoding) as text:
        if is_libsvm(text.head):
            return read_libsvm(text, request)
        return choose_columns(read_delimited(text, hints), request)
