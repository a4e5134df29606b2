"""Checks that turn any table of numbers into rows that the extensions can read."""

from __future__ import annotations

import numbers
import sys
from typing import TYPE_CHECKING, Any, NoReturn, TypeAlias

import numpy as np

from .._core import compiled
from ..messages import Message
from .categories import LARGEST_EXACT_INTEGER
from .frames import is_frame, read_frame
from .limits import LARGEST_VALUE, MOST_FEATURES, MOST_ROWS, SMALLEST_SCALE

if TYPE_CHECKING:
    from collections.abc import Iterator

    from numpy.typing import NDArray

    from .encoding import Encoding

# A C-ordered float64 or float32 array, or a SciPy CSR array of float64 with sorted, distinct indices.
Matrix: TypeAlias = Any

_BLOCK_ELEMENTS = 2**20
_FLOATS = np.dtype(np.float64), np.dtype(np.float32)


def is_sparse(X: object) -> bool:
    sparse = sys.modules.get("scipy.sparse")  # nobody holds a sparse matrix without having imported this
    return sparse is not None and not isinstance(X, np.ndarray) and bool(sparse.issparse(X))


def is_mostly_zeros(X: Matrix) -> bool:
    """Whether these rows are so sparse that a dense copy could take far more memory than they do."""
    return is_sparse(X) and 10 * X.nnz < X.shape[0] * X.shape[1]


def read_rows(X: Any, encoding: Encoding | None = None) -> tuple[Matrix, tuple[str, ...] | None, Encoding | None]:
    """The features of any table, their names, and the encoding that a DataFrame's text columns were given."""
    if is_frame(X):
        matrix, names, encoding = read_frame(X, encoding)
        return as_matrix(matrix), names, encoding
    return as_matrix(X), column_names(X), None


def column_names(X: object) -> tuple[str, ...] | None:
    """A DataFrame's column names, unless they are just the positions."""
    columns = getattr(X, "columns", None)
    if columns is None or list(columns) == list(range(len(columns))):
        return None
    return tuple(map(str, columns))


def first_masked(array: Any) -> list[int] | None:
    """Where a masked array first hides a value. Converting it would silently bring that value back."""
    masking = sys.modules.get("numpy.ma")
    if masking is not None and isinstance(array, masking.MaskedArray):
        mask = masking.getmask(array)
        return list(np.argwhere(np.atleast_1d(mask))[0]) if mask.any() else None
    if masking is not None and isinstance(array, list | tuple) and _holds(array, masking.MaskedArray):
        places = ((row, first_masked(item)) for row, item in enumerate(array))
        return next(([row, *place] for row, place in places if place is not None), None)
    return None


def blocks(n: int, width: int) -> Iterator[slice]:
    """Stretches of rows small enough that work on one neither delays Ctrl-C nor takes much memory."""
    size = max(1, _BLOCK_ELEMENTS // max(1, width))
    return (slice(start, start + size) for start in range(0, n, size))


def as_matrix(X: Any, name: str = "X") -> Matrix:
    """`X` as a `Matrix`, without a copy if it is one already. Its values are not looked at."""
    if type(X) is np.ndarray and X.ndim == 2 and X.dtype in _FLOATS and X.flags.carray and 0 < X.size < MOST_FEATURES:
        return X
    if is_sparse(X):
        _check_shape(X.shape, name)
        return _as_csr(X, name)
    if (masked := first_masked(X)) is not None:
        raise ValueError(f"{name} has a missing (masked) value at {_place(masked[0], masked[-1], None)}")
    try:
        array = np.asarray(X)
    except ValueError:
        _refuse_ragged(X, name)
    if array.ndim == 0:
        raise TypeError(f"{name} must be a 2-D table of numbers, not {type(X).__name__}")
    if array.dtype == object and array.ndim == 1 and array.size and np.ndim(array[0]):
        return as_matrix(list(array), name)
    _check_shape(array.shape, name)
    if array.dtype.kind == "c":
        raise TypeError(f"{name} holds complex numbers; features must be real")
    if array.dtype.kind not in "fiub":
        _check_cells(np.asarray(X, dtype=object), name, column_names(X))
        if array.dtype != object:
            raise TypeError(f"{name} has dtype {array.dtype}; features must be real numbers")
    elif array.dtype.kind in "iu" and (index := _first_huge_integer(array)) is not None:
        _refuse_huge_integer(name, _place(index // array.shape[1], index % array.shape[1], column_names(X)))
    elif isinstance(X, list | tuple) and np.abs(array, dtype=np.float64).max() >= LARGEST_EXACT_INTEGER:
        _check_cells(np.asarray(X, dtype=object), name, None)  # beside a float, NumPy has rounded such an integer
    dtype = np.float32 if array.dtype == np.float32 else np.float64
    if array.dtype == dtype and array.flags.c_contiguous and array.flags.aligned:
        return array
    matrix = np.empty(array.shape, dtype)
    with np.errstate(over="ignore"):  # a long double past float64's range becomes infinite, and is refused as that
        for block in blocks(*array.shape):
            matrix[block] = array[block]
    return matrix


def check_values(X: Matrix, rows: compiled.Rows, names: tuple[str, ...] | None = None, name: str = "X") -> None:
    """Refuse values on which training could overflow or underflow, NaN and infinity among them."""
    if rows.any_beyond(LARGEST_VALUE):
        refuse_extreme_value(X, names, name)
    if not rows.any_beyond(SMALLEST_SCALE) and rows.any_beyond(0.0):
        raise ValueError(
            Message(
                "every value in {name} is under {limit:g} in size, so scores would underflow; rescale them",
                name=name,
                limit=SMALLEST_SCALE,
            )
        )


def refuse_extreme_value(X: Matrix, names: tuple[str, ...] | None, name: str = "X") -> NoReturn:
    """Raise for the first value in `X` that is NaN, infinite or too large."""
    values = X.data if is_sparse(X) else X.reshape(-1)
    for block in blocks(len(values), 1):
        extreme = np.flatnonzero(~(np.abs(values[block]) <= np.float64(LARGEST_VALUE)))
        if not extreme.size:
            continue
        index = block.start + int(extreme[0])
        if is_sparse(X):
            place = _sparse_place(X, index, names)
        else:
            place = _place(index // X.shape[1], index % X.shape[1], names)
        value = float(values[index])
        if np.isfinite(value):
            raise ValueError(
                Message(
                    "{name} has {value:g} at {place}; above {limit:g} scores could overflow, so rescale it",
                    name=name,
                    value=value,
                    place=place,
                    limit=LARGEST_VALUE,
                )
            )
        raise ValueError(f"{name} has {'NaN' if np.isnan(value) else 'infinity'} at {place}; features must be finite")
    raise ValueError(f"the scores of {name} overflow; rescale the features")


def _holds(items: Any, kind: type) -> bool:
    return any(issubclass(found, kind) for found in set(map(type, items)))


def _place(row: int, column: int, names: tuple[str, ...] | None) -> str:
    if names:
        return Message("row {row}, column {column} ({name!r})", row=row, column=column, name=names[column])
    return Message("row {row}, column {column}", row=row, column=column)


def _check_shape(shape: tuple[int, ...], name: str) -> None:
    if 0 in shape:
        raise ValueError(f"{name} is empty (shape {shape}); it needs at least one row and one feature")
    if len(shape) == 1:
        raise ValueError(
            f"{name} must be 2-D, one row a point, but it is 1-D (shape {shape}); "
            "use reshape(-1, 1) for one feature or reshape(1, -1) for one row"
        )
    if len(shape) != 2:
        raise ValueError(f"{name} must be 2-D, one row a point, but it has shape {shape}")
    if shape[0] > MOST_ROWS or shape[1] > MOST_FEATURES:
        raise ValueError(f"{name} has shape {shape}; the limits are {MOST_ROWS:,} rows and {MOST_FEATURES:,} features")


def _refuse_ragged(X: Any, name: str) -> NoReturn:
    lengths = [len(row) if hasattr(row, "__len__") else 1 for row in X]
    for row, length in enumerate(lengths):
        if length != lengths[0]:
            raise ValueError(f"{name} is ragged: row {row} has {length} values, but row 0 has {lengths[0]}") from None
    raise ValueError(f"{name} is ragged: some cells hold sequences in place of numbers") from None


def _check_cells(cells: NDArray[Any], name: str, names: tuple[str, ...] | None) -> None:
    """Find what is not a real number. Text is refused even when it spells one."""
    for row, values in enumerate(cells):
        for column, value in enumerate(values):
            if type(value) is float or isinstance(value, np.bool_):
                continue
            if type(value) is int and abs(value) <= LARGEST_EXACT_INTEGER:
                continue
            place = _place(row, column, names)
            if isinstance(value, str | bytes):
                raise TypeError(f"{name} has the text {value!r} at {place}; features must be numbers")
            if value is None or type(value).__name__ == "NAType":
                raise ValueError(f"{name} has a missing value at {place}")
            if not isinstance(value, numbers.Number) or isinstance(value, complex | np.complexfloating):
                raise TypeError(f"{name} has a {type(value).__name__} at {place}; features must be real numbers")
            if isinstance(value, numbers.Integral) and abs(int(value)) > LARGEST_EXACT_INTEGER:
                _refuse_huge_integer(name, place)


def _first_huge_integer(integers: NDArray[Any]) -> int | None:
    limit = LARGEST_EXACT_INTEGER
    if integers.itemsize < 8 or -limit <= integers.min(initial=0) <= integers.max(initial=0) <= limit:
        return None
    return int(((integers > limit) | (integers < -limit)).argmax())


def _refuse_huge_integer(name: str, place: str) -> NoReturn:
    raise ValueError(
        f"{name} has an integer beyond 2⁵³ at {place}, which floating point would round; "
        "subtract an offset from that column"
    )


def _sparse_place(X: Matrix, index: int, names: tuple[str, ...] | None) -> str:
    return _place(int(np.searchsorted(X.indptr, index, side="right")) - 1, X.indices[index], names)


def _is_ready(X: Any) -> bool:
    """The usual sparse input, which SciPy's own checks would take longer to pass than an epoch takes."""
    if X.format != "csr" or X.dtype != np.float64:
        return False
    starts, columns = X.indptr, X.indices
    are_plain = all(array.dtype == np.int32 and array.ndim == 1 and array.flags.carray for array in (starts, columns))
    fit = are_plain and len(starts) == X.shape[0] + 1 and columns.shape == X.data.shape
    return fit and compiled.is_canonical(starts, columns, X.shape[1])


def _as_csr(X: Any, name: str) -> Matrix:
    from scipy import sparse

    if X.dtype.kind not in "fiub":
        raise TypeError(f"{name} has dtype {X.dtype}; features must be real numbers, not complex")
    if _is_ready(X):
        matrix = sparse.csr_array((X.data, X.indices, X.indptr), shape=X.shape)
        matrix.has_canonical_format = True
        return matrix
    try:
        # SciPy's conversions trust the indices, so check them first, on a new wrapper that the check may alter.
        if X.format in ("csr", "csc", "bsr"):
            X = getattr(sparse, f"{X.format}_array")((X.data, X.indices, X.indptr), shape=X.shape)
            if np.any(X.indptr[1:] < X.indptr[:-1]):
                raise ValueError("indptr must not decrease")
            X.check_format(full_check=True)
        elif X.format == "coo":
            X = sparse.coo_array((X.data, (X.row, X.col)), shape=X.shape)
        else:
            return _as_csr(X.tocsr(), name)
    except ValueError as error:
        raise ValueError(f"{name} is a malformed sparse matrix: {error}") from None
    matrix = X.tocsr()
    if not matrix.has_canonical_format:
        matrix = matrix.copy()
        matrix.sum_duplicates()
    if matrix.dtype.kind in "iu" and (index := _first_huge_integer(matrix.data)) is not None:
        _refuse_huge_integer(name, _sparse_place(matrix, index, None))
    return matrix.astype(np.float64, copy=False)
