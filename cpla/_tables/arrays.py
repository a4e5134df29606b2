"""Reading arrays: NumPy's .npy and .npz files, and what a MATLAB file holds. No file is ever unpickled."""

from __future__ import annotations

import io
import math
import tokenize
import warnings
from typing import Any

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from .._inputs.categories import LARGEST_EXACT_INTEGER
from .._inputs.encoding import listed
from .._inputs.matrix import is_sparse
from ..messages import Message
from .archives import unzip
from .cells import LABEL_NAMES
from .child import read_in_child
from .table import Table, check_width

_FEATURE_ARRAYS, _LABEL_ARRAYS = {"x", "data", "features", "fea"}, {*LABEL_NAMES, "y", "gnd"}


def read_npy(content: bytes, *, is_labels: bool) -> Table:
    return read_arrays({"": _load(content)}, is_labels=is_labels)


def load_npz(content: bytes) -> dict[str, Any]:
    members = unzip(content)
    if {"format.npy", "shape.npy", "data.npy"} <= members.keys():  # from scipy.sparse.save_npz
        return dict(read_in_child("sparse", content))
    return {name.removesuffix(".npy"): _load(member) for name, member in members.items()}


def read_arrays(arrays: dict[str, Any], *, is_labels: bool) -> Table:
    """One table, or an array of features and one of labels."""
    if len(arrays) == 1:
        (array,) = arrays.values()
        if (fields := array.dtype.names) and array.ndim == 1 and all(array[name].ndim == 1 for name in fields):
            return _table([array[name][:, None] for name in fields], list(fields))
        return _table([array[:, None] if is_labels and array.ndim == 1 else array])
    features = [array for name, array in arrays.items() if name.casefold() in _FEATURE_ARRAYS]
    labels = [array for name, array in arrays.items() if name.casefold() in _LABEL_ARRAYS]
    if len(arrays) == 2 and not (features and labels):
        labels, features = ([array] for array in sorted(arrays.values(), key=lambda a: (math.prod(a.shape), a.ndim)))
    if len(features) != 1 or len(labels) != 1:
        problem = Message(
            "the arrays are {names}; save the features as X and the labels as y", names=listed(list(arrays))
        )
        raise ValueError(problem)
    X, y = features[0], labels[0]
    n_rows = max(y.shape, default=0)
    is_turned = X.ndim == 2 and X.shape[0] != n_rows and y.shape == (1, X.shape[1])  # as MATLAB's toolboxes have it
    if X.ndim != 2 or is_sparse(y) or y.size != n_rows or not (is_turned or X.shape[0] == n_rows):
        raise ValueError(
            Message("X has shape {X} and y has {y}; they need one row and one label a point", X=X.shape, y=y.shape)
        )
    table = _table([X.T if is_turned else X, y.reshape(-1, 1)])
    table.label = table.width - 1
    table.notes += [Message("X has one column for each label, so its columns are the points.")] * is_turned
    return table


def _load(content: bytes) -> NDArray[Any]:
    """`numpy.load` would allocate whatever size the header declares."""
    file = io.BytesIO(content)
    try:
        with warnings.catch_warnings(action="ignore"):  # about headers from Python 2
            version = npy.read_magic(file)
            shape, is_fortran, dtype = (npy.read_array_header_1_0 if version == (1, 0) else npy.read_array_header_2_0)(
                file
            )
        if version == (3, 0) and dtype.names:  # its header is UTF-8, and NumPy's public readers take it for Latin-1
            dtype.names = tuple(name.encode("latin-1").decode() for name in dtype.names)
    except (ValueError, TypeError, SyntaxError, IndexError, OverflowError, RecursionError, tokenize.TokenError):
        raise ValueError(Message("the array's header is damaged")) from None
    if dtype.hasobject:
        raise ValueError(
            Message("the array holds pickled objects, which are not safe to load; save numbers or strings")
        )
    size, held = math.prod(shape) * dtype.itemsize, len(content) - file.tell()
    if min(shape, default=1) <= 0 or not 0 < size <= held:
        raise ValueError(
            Message("the array declares {size:,} bytes, and the file holds {held:,}", size=size, held=held)
        )
    return np.frombuffer(content, dtype, math.prod(shape), file.tell()).reshape(shape, order="F" if is_fortran else "C")


def _table(parts: list[Any], header: list[str] | None = None) -> Table:
    """Arrays side by side. Only the first may be sparse."""
    for part in parts:
        if part.ndim != 2 or 0 in part.shape:
            raise ValueError(Message("the array has shape {shape}; a table has two dimensions", shape=part.shape))
        if part.dtype.kind not in "biufUS" or not part.dtype.itemsize:
            raise ValueError(
                Message("the array holds {kind} values, and features must be real numbers", kind=part.dtype.name)
            )
    n_rows, sparse = parts[0].shape[0], _as_rows(parts.pop(0)) if is_sparse(parts[0]) else None
    check_width(width := sum(part.shape[1] for part in parts))
    table, start = Table(np.empty((n_rows, width)), header, sparse=sparse), 0
    for part in parts:
        is_text = part.dtype.kind in "US" or (part.dtype.kind == "b" and part.shape[1] == 1)
        if not is_text:
            with np.errstate(all="ignore"):  # what overflows is refused as infinite
                table.values[:, start : start + part.shape[1]] = part
        for column in range(part.shape[1]) if is_text else np.flatnonzero(_is_inexact(part).any(axis=0)).tolist():
            table.set_words(start + column, *_as_words(part[:, column]))
        start += part.shape[1]
    return table


def _is_inexact(values: NDArray[Any]) -> NDArray[np.bool_]:
    if values.dtype.kind not in "iu" or values.itemsize < 8:
        return np.zeros((1,) * values.ndim, bool)
    return (values > LARGEST_EXACT_INTEGER) | (values < -LARGEST_EXACT_INTEGER)


def _as_rows(matrix: Any) -> Any:
    rows = matrix.tocsr()
    if (is_wrong := _is_inexact(rows.data) | ~np.isfinite(rows.data)).any():
        entry = int(is_wrong.argmax())
        raise ValueError(
            Message(
                "row {row}, column {column}: {value} is not a finite number that floating point holds exactly",
                row=int(np.searchsorted(rows.indptr, entry, side="right")),
                column=int(rows.indices[entry]) + 1,
                value=rows.data[entry].item(),
            )
        )
    return rows.astype(np.float64)


def _as_words(column: NDArray[Any]) -> tuple[list[str], NDArray[np.intp]]:
    values, codes = np.unique(column.view(np.uint8) != 0 if column.dtype.kind == "b" else column, return_inverse=True)
    if values.dtype.kind == "U" and values.astype(values.dtype.newbyteorder("=")).view(np.uint32).max() > 0x10FFFF:
        raise ValueError(Message("the array's text is damaged"))
    words = [
        word.decode(errors="backslashreplace") if isinstance(word, bytes) else str(word) for word in values.tolist()
    ]
    return words, codes
