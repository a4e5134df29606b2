"""The raw arrays of a file. Its header points to each with a reference: {"dtype", "shape", "offset"}."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..messages import Message

FLOATS = ("<f8", "<f4")
INTEGERS = ("<i8", "<i4", "<i2", "|i1", "<u8", "<u4", "<u2", "|u1")
BOOLEANS = ("|b1",)

Reference = dict[str, Any]


class ArrayWriter:
    """Collects the arrays of a file that is being written. Their bytes are `parts`."""

    def __init__(self) -> None:
        self.parts: list[memoryview] = []

    def put(self, array: NDArray[Any] | None) -> Reference | None:
        """Add an array of floats, integers or booleans, and give its reference for the header. None stays None."""
        if array is None:
            return None
        array = np.asarray(array, array.dtype.newbyteorder("<"), order="C")
        if array.dtype.str not in FLOATS + INTEGERS + BOOLEANS:
            raise TypeError(f"a file cannot hold an array of {array.dtype}")
        reference = {"dtype": array.dtype.str, "shape": list(array.shape), "offset": sum(map(len, self.parts))}
        self.parts.append(array.reshape(-1).view(np.uint8).data)
        return reference

    def put_rows(self, rows: Any) -> dict[str, Reference | None] | None:
        """Add a dense or CSR matrix, as {"dense"} or {"indptr", "indices", "data"}. None stays None."""
        if rows is None:
            return None
        if isinstance(rows, np.ndarray):
            return {"dense": self.put(rows)}
        if not rows.has_canonical_format:
            rows = rows.copy()
            rows.sum_duplicates()
        return {"indptr": self.put(rows.indptr), "indices": self.put(rows.indices), "data": self.put(rows.data)}


class ArrayReader:
    """The arrays of a file that has been read. The extensions trust what they are given, so each is checked here."""

    def __init__(self, data: bytes | memoryview) -> None:
        self._data = data

    def get(
        self, name: str, reference: Any, shape: tuple[int | None, ...], dtypes: tuple[str, ...] = ("<f8",)
    ) -> NDArray[Any]:
        """A copy of an array, which must have this shape, one of these types and finite values.

        None in `shape` allows any length. `name` is for the `ValueError` that refuses anything else.
        """
        if not (isinstance(reference, dict) and reference.get("dtype") in dtypes and _fits(reference, shape)):
            cause = Message(
                "{name} should be of type {types} and shape {shape}", name=name, types=" / ".join(dtypes), shape=shape
            )
            raise ValueError(cause)
        dtype, start = np.dtype(reference["dtype"]), reference.get("offset")
        if type(start) is not int or not 0 <= start <= len(self._data) - _size(reference):
            raise ValueError(Message("{name} lies outside the file", name=name))
        stored = np.frombuffer(self._data[start : start + _size(reference)], dtype).reshape(reference["shape"])
        array = stored.astype(dtype.newbyteorder("="))
        if dtype.kind == "f" and not np.isfinite(array).all():
            raise ValueError(Message("{name} is not finite", name=name))
        if dtype.kind == "b" and array.view(np.uint8).max(initial=0) > 1:
            raise ValueError(Message("{name} holds values other than true and false", name=name))
        return array

    def get_rows(self, name: str, entry: Any, shape: tuple[int, int]) -> Any:
        """The dense or CSR matrix that `ArrayWriter.put_rows` stored."""
        entry = entry if isinstance(entry, dict) else {"dense": None}
        if "dense" in entry:
            return self.get(name, entry["dense"], shape, FLOATS)
        from scipy.sparse import csr_array

        starts = self.get("indptr", entry.get("indptr"), (shape[0] + 1,), ("<i8", "<i4"))
        columns = self.get("indices", entry.get("indices"), (int(starts[-1]),), ("<i8", "<i4"))
        values = self.get("data", entry.get("data"), columns.shape)
        if starts[0] != 0 or (starts[1:] < starts[:-1]).any() or ((columns < 0) | (columns >= shape[1])).any():
            raise ValueError(Message("{name} has indices out of range", name=name))
        rows = csr_array((values, columns, starts), shape=shape)
        if not rows.has_canonical_format:
            raise ValueError(Message("{name} has indices out of order", name=name))
        return rows

    def end_to_end(self, layout: Sequence[tuple[str, tuple[int, ...]]]) -> list[Reference]:
        """References for a file whose header has none: arrays of these types and shapes, which must fill it."""
        references, offset = [], 0
        for dtype, shape in layout:
            references.append({"dtype": np.dtype(dtype).str, "shape": list(shape), "offset": offset})
            offset += _size(references[-1])
        if offset != len(self._data):
            raise ValueError(Message("its size does not match its header"))
        return references


def _fits(reference: Reference, shape: tuple[int | None, ...]) -> bool:
    found = reference.get("shape")
    if not isinstance(found, list) or len(found) != len(shape):
        return False
    return all(type(n) is int and n >= 0 and wanted in (None, n) for n, wanted in zip(found, shape, strict=True))


def _size(reference: Reference) -> int:
    return int(math.prod(reference["shape"]) * np.dtype(reference["dtype"]).itemsize)
