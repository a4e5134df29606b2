"""Reading NumPy's .npy and .npz files. Nothing is ever unpickled."""

from __future__ import annotations

import io
import math
import tokenize
import warnings
from typing import Any

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from .archives import unzip, zip_members
from .cells import LABEL_NAMES
from .data import listed
from .table import Table, check_width

_FEATURE_ARRAYS = {"x", "data", "features"}


def read_npy(content: bytes) -> Table:
    return _as_table(_load(content))


def read_npz(content: bytes) -> tuple[Table, int | None]:
    """The table, and the label's column if the labels were an array of their own."""
    names = zip_members(content)
    if not names or not all(name.endswith(".npy") for name in names):
        raise ValueError(f"this zip archive is not a workbook or an .npz file; unpack it first ({listed(names, 5)})")
    arrays = {name.removesuffix(".npy"): _load(member) for name, member in unzip(content).items()}
    if len(arrays) == 1:
        return _as_table(*arrays.values()), None
    features = [array for name, array in arrays.items() if name.casefold() in _FEATURE_ARRAYS]
    labels = [array for name, array in arrays.items() if name.casefold() in {*LABEL_NAMES, "y"}]
    if len(arrays) == 2 and not (features and labels):
        labels, features = ([array] for array in sorted(arrays.values(), key=lambda array: (array.ndim, array.size)))
    if len(features) != 1 or len(labels) != 1:
        raise ValueError(f"the arrays are {listed(list(arrays))}; save the features as X and the labels as y")
    X, y = features[0], labels[0]
    if X.ndim != 2 or y.shape not in ((len(X),), (len(X), 1)):
        raise ValueError(f"X has shape {X.shape} and y has {y.shape}; they need one row and one label for each point")
    table = _table([X, y.reshape(len(X), 1)])
    return table, table.width - 1


def _load(content: bytes) -> NDArray[Any]:
    """`numpy.load` would allocate whatever size the header declares."""
    file = io.BytesIO(content)
    try:
        with warnings.catch_warnings(action="ignore"):  # about headers from Python 2
            read_header = npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
            shape, is_fortran, dtype = read_header(file)
    except (ValueError, TypeError, SyntaxError, IndexError, OverflowError, RecursionError, tokenize.TokenError):
        raise ValueError("the array's header is damaged") from None
    if dtype.hasobject:
        raise ValueError("the array holds pickled objects, which are not safe to load; save numbers or strings")
    size, held = math.prod(shape), len(content) - file.tell()
    if min(shape, default=1) <= 0 or not dtype.itemsize:
        raise ValueError(f"an array of shape {shape} holds nothing")
    if size * dtype.itemsize > held:
        raise ValueError(f"the array declares {size * dtype.itemsize:,} bytes, but the file holds {held:,}")
    return np.frombuffer(content, dtype, size, file.tell()).reshape(shape, order="F" if is_fortran else "C")


def _as_table(array: NDArray[Any]) -> Table:
    fields = array.dtype.names
    if fields and array.ndim == 1 and all(array[name].ndim == 1 for name in fields):
        table = _table([array[name][:, None] for name in fields])
        table.header = list(fields)
        return table
    if array.ndim != 2:
        raise ValueError(f"the array has shape {array.shape}; a table has two dimensions")
    return _table([array])


def _table(parts: list[NDArray[Any]]) -> Table:
    """Arrays side by side."""
    n_rows, width = len(parts[0]), sum(part.shape[1] for part in parts)
    check_width(width)
    table = Table(np.empty((n_rows, width)), range(1, n_rows + 1), line_word="row")
    start = 0
    for part in parts:
        if part.dtype.kind in "US" and part.shape[1] == 1 and part.dtype.itemsize:
            table.words[start], table.values[:, start] = _encode(part[:, 0])
        elif part.dtype.kind == "b" and part.shape[1] == 1:
            table.words[start], table.values[:, start] = ["False", "True"], part[:, 0].view(np.uint8) != 0
        elif part.dtype.kind in "biuf":
            with np.errstate(all="ignore"):  # what overflows is reported below
                table.values[:, start : start + part.shape[1]] = part
        else:
            raise ValueError(f"the array holds {part.dtype.name} values, and features must be real numbers")
        start += part.shape[1]
    finite = np.isfinite(table.values)
    for column in np.flatnonzero(~finite.all(axis=0)).tolist():
        row = int(finite[:, column].argmin())
        table.faults[column] = row, str(table.values[row, column])
    return table


def _encode(column: NDArray[Any]) -> tuple[list[str], NDArray[np.intp]]:
    words, codes = np.unique(column, return_inverse=True)
    if words.dtype.kind == "S":
        return [word.decode(errors="backslashreplace") for word in words.tolist()], codes
    if words.astype(words.dtype.newbyteorder("=")).view(np.uint32).max() > 0x10FFFF:
        raise ValueError("the array's text is damaged")
    return words.tolist(), codes
