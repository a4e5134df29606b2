"""A pandas or Polars DataFrame as a matrix of features. Neither library is imported here."""

from __future__ import annotations

import numbers
import sys
import warnings
from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..messages import Message
from .categories import (
    LARGEST_EXACT_INTEGER,
    MOST_CATEGORIES,
    alike_note,
    category_of,
    check_category_cells,
    kind_of_text,
    mark_categories,
    new_categories_note,
)
from .encoding import Encoding, listed, shown

if TYPE_CHECKING:
    from numpy.typing import NDArray

_CACHED_CELLS = 1 << 16


class _Coded(NamedTuple):
    """A column as its distinct values, and each row's index among them. A missing cell has the index −1."""

    codes: NDArray[Any]
    values: list[Any]
    is_categorical: bool = False  # by its dtype, whatever the values are

    def texts(self) -> list[str]:
        whole = (int(value) if isinstance(value, float) and value.is_integer() else value for value in self.values)
        return [category_of(str(value)) for value in whole]


def is_frame(X: object) -> bool:
    if type(X) is np.ndarray:
        return False
    return any(isinstance(X, getattr(sys.modules.get(library), "DataFrame", ())) for library in ("pandas", "polars"))


def read_frame(
    X: Any, encoding: Encoding | None = None
) -> tuple[NDArray[Any], tuple[str, ...] | None, Encoding | None]:
    """The C-ordered features of a DataFrame, their names, and the encoding that gave them.

    Without an `encoding`, one is learnt if any column holds text or categories. A frame whose columns are already
    the features of the given `encoding` is taken as it is.
    """
    frame = _Frame(X)
    if 0 in X.shape:
        raise ValueError(f"X is empty (shape {X.shape}); it needs at least one row and one feature")
    if encoding is None:
        encoding = _learn(frame)
        positions = None if encoding is None else list(encoding.positions)
    else:
        positions = _line_up(frame, encoding)
    if encoding is None or positions is None:
        return frame.matrix(), frame.names, encoding
    return _encode(frame, encoding, positions), encoding.feature_names, encoding


class _Frame:
    """`parts` holds the columns by their first position: 2-D arrays of numbers, and single coded columns."""

    def __init__(self, X: Any) -> None:
        self.n_rows, self.width = X.shape
        labels = list(X.columns)
        self.names = None if labels == list(range(self.width)) else tuple(map(str, labels))
        self.parts = _pandas_parts(X) if hasattr(X, "iloc") else dict(enumerate(map(_polars_part, X.get_columns())))

    def place(self, row: int, position: int) -> str:
        return f"row {row}, column {position}" + (f" ({self.names[position]!r})" if self.names else "")

    def describe(self, position: int) -> str:
        return shown(self.names[position]) if self.names else f"column {position}"

    def columns(self) -> list[NDArray[Any] | _Coded]:
        columns: list[NDArray[Any] | _Coded] = []
        for part in self.parts.values():
            columns += [part] if isinstance(part, _Coded) else [column[:, None] for column in part.T]
        return columns

    def matrix(self) -> NDArray[Any]:
        arrays = {position: self.numbers(part, position) for position, part in self.parts.items()}
        dtype = np.float32 if all(array.dtype == np.float32 for array in arrays.values()) else np.float64
        if len(arrays) == 1 and arrays[0].dtype == dtype and arrays[0].flags.c_contiguous and arrays[0].flags.aligned:
            return arrays[0]
        return _fill(np.empty((self.n_rows, self.width), dtype), arrays)

    def numbers(self, part: NDArray[Any] | _Coded, position: int, *, may_be_missing: bool = False) -> NDArray[Any]:
        """A part as an array that converts to floats without loss. Text is refused even when it spells a number."""
        array = self._decoded(part, position) if isinstance(part, _Coded) else part
        if array.dtype.kind in "iu" and array.itemsize == 8:
            if array.max() > LARGEST_EXACT_INTEGER or array.min() < -LARGEST_EXACT_INTEGER:
                row, column = np.argwhere((array > LARGEST_EXACT_INTEGER) | (array < -LARGEST_EXACT_INTEGER))[0]
                raise _inexact(self.place(row, position + column))
        elif array.dtype.kind == "f" and not may_be_missing and np.isnan(array.max()):
            row, column = np.argwhere(np.isnan(array))[0]
            raise _missing(self.place(row, position + column))
        return array.view(np.uint8) if array.dtype.kind == "b" else array  # NumPy converts bytes twice as fast

    def _decoded(self, column: _Coded, position: int) -> NDArray[np.float64]:
        wrong = [code for code, value in enumerate(column.values) if not _is_real(value) or _is_inexact(value)]
        if wrong:
            words = (code for code in wrong if not _spells_number(str(column.values[code])))
            code = next(words, wrong[0])
            value, place = column.values[code], self.place(int((column.codes == code).argmax()), position)
            if _is_real(value):
                raise _inexact(place)
            if isinstance(value, str | bytes):
                raise TypeError(f"X has the text {shown(value)} at {place}, in a column of numbers")
            raise TypeError(f"X has a {type(value).__name__} at {place}; features must be real numbers or categories")
        values: NDArray[np.float64] = np.array([*map(float, column.values), np.nan])[column.codes, None]
        return values


def _pandas_parts(X: Any) -> dict[int, NDArray[Any] | _Coded]:
    """Neighbouring columns of one NumPy type stay together, since pandas can give them without a copy."""
    parts: dict[int, NDArray[Any] | _Coded] = {}
    start = 0
    for dtype, run in groupby(X.dtypes.tolist()):
        stop = start + len(list(run))
        columns = X if stop - start == X.shape[1] else X.iloc[:, start:stop]
        if isinstance(dtype, np.dtype) and dtype.kind in "biuf":
            parts[start] = columns.to_numpy()
        else:
            parts |= {position: _pandas_part(series) for position, (_, series) in enumerate(columns.items(), start)}
        start = stop
    return parts


def _pandas_part(series: Any) -> NDArray[Any] | _Coded:
    dtype = getattr(series.dtype, "numpy_dtype", None) or getattr(series.dtype, "subtype", None)  # nullable or sparse
    if series.dtype.kind in "biuf" and dtype is not None and not series.array.isna().any():
        values: NDArray[Any] = series.array.to_numpy(dtype)
        return values[:, None]
    try:
        codes, distinct = series.factorize()
    except TypeError:  # lists and the like, which cannot be hashed
        return _Coded(np.arange(len(series)), series.tolist())
    return _Coded(codes, distinct.tolist(), series.dtype.name == "category")


def _polars_part(series: Any) -> NDArray[Any] | _Coded:
    kind = series.dtype.base_type().__name__
    if kind.startswith(("Int", "UInt", "Float", "Boolean")) and not series.null_count():
        values: NDArray[Any] = series.to_numpy()
        return values[:, None]
    distinct = series.drop_nulls().unique().sort().to_list()
    codes = series.cast(str if kind in ("Categorical", "Enum") else series.dtype).replace_strict(
        distinct, range(len(distinct)), default=-1, return_dtype=int
    )
    return _Coded(codes.to_numpy(), distinct, kind in ("Categorical", "Enum"))


def _learn(frame: _Frame) -> Encoding | None:
    categories, free_text = {}, []
    for position, part in frame.parts.items():
        if not isinstance(part, _Coded) or not (part.is_categorical or any(isinstance(v, str) for v in part.values)):
            continue
        counts: Counter[str] = Counter()
        for text, count in zip(part.texts(), np.bincount(part.codes + 1)[1:].tolist(), strict=True):
            counts[text] += count
        kind = "categories" if part.is_categorical else kind_of_text(counts, frame.n_rows, _spells_number)
        if kind == "free text":
            free_text.append(position)
        elif kind == "categories" and counts:
            if len(counts) > MOST_CATEGORIES:
                raise ValueError(
                    f"X has {len(counts):,} categories in {frame.describe(position)}, "
                    f"which is more than the limit of {MOST_CATEGORIES:,}"
                )
            categories[position] = tuple(sorted(counts))
            if note := alike_note(frame.describe(position), categories[position]):
                warnings.warn(note, stacklevel=2)
    if not categories and not free_text:
        return None
    positions = tuple(sorted(set(range(frame.width)) - set(free_text)))
    if not positions:
        raise ValueError("every column of X is free text; features must be numbers or categories")
    if free_text:
        columns = ", ".join(map(frame.describe, free_text))
        warnings.warn(Message("Left out {columns}: free text is not a feature.", columns=columns), stacklevel=2)
    names = frame.names and tuple(frame.names[position] for position in positions)
    return Encoding(width=frame.width, positions=positions, names=names, categories=categories)


def _line_up(frame: _Frame, encoding: Encoding) -> list[int] | None:
    """Where the encoding's columns are in the frame; None if the frame's columns are the features themselves."""
    if not encoding.positions or (encoding.categories and frame.names == encoding.feature_names):
        return None
    if frame.names and encoding.names:
        wanted = set(encoding.names)
        in_order = [position for position, name in enumerate(frame.names) if name in wanted]
        if tuple(frame.names[position] for position in in_order) == encoding.names:  # even if a name repeats
            return in_order
        position_of = {frame.names[position]: position for position in in_order}
        if absent := [name for name in encoding.names if name not in position_of]:
            raise ValueError(f"the columns of X are not the same as in training: it lacks {listed(absent)}")
        if not len(in_order) == len(wanted) == len(encoding.names):
            raise ValueError("the columns of X are not the same as in training, and some of them share a name")
        return [position_of[name] for name in encoding.names]
    if frame.width == len(encoding.positions):
        return list(range(frame.width))
    has_text = any(isinstance(part, _Coded) for part in frame.parts.values())
    is_raw = frame.width == encoding.width and (has_text or frame.width != encoding.n_features)
    return list(encoding.positions) if is_raw else None


def _encode(frame: _Frame, encoding: Encoding, positions: list[int]) -> NDArray[np.float64]:
    check_category_cells(encoding, frame.n_rows)
    matrix = np.zeros((frame.n_rows, encoding.n_features))
    means = np.array(encoding.means) if encoding.fills_missing else None
    columns, arrays = frame.columns(), {}
    for position, trained, span in zip(positions, encoding.positions, encoding.feature_spans(), strict=True):
        column = columns[position]
        if trained not in encoding.categories:
            array = frame.numbers(column, position, may_be_missing=means is not None)
            arrays[span.start] = array if means is None else np.where(np.isnan(array), means[span], array)
            continue
        if not isinstance(column, _Coded):  # categories such as "2", "4" and "more", of which only numbers came
            values, codes = np.unique(column[:, 0], return_inverse=True)
            column = _Coded(np.where(np.isnan(column[:, 0]), -1, codes), values.tolist())
        if (is_missing := column.codes < 0).any():
            if means is None:
                raise _missing(frame.place(int(is_missing.argmax()), position))
            matrix[is_missing, span] = means[span]
        if new := mark_categories(matrix[:, span], column.codes, column.texts(), encoding.categories[trained]):
            warnings.warn(new_categories_note(frame.describe(position), new), stacklevel=2)
    return _fill(matrix, arrays)


def _fill(matrix: NDArray[Any], arrays: dict[int, NDArray[Any]]) -> NDArray[Any]:
    """Copy each array to the columns from its key on. Columns become rows fastest in pieces that stay in the cache."""
    step = max(1024, _CACHED_CELLS // matrix.shape[1])
    with np.errstate(over="ignore"):  # a long double past float64's range becomes infinite, and is refused as that
        for start in range(0, len(matrix), step):
            rows = matrix[start : start + step]
            for first, array in arrays.items():
                rows[:, first : first + array.shape[1]] = array[start : start + step]
    return matrix


def _is_real(value: object) -> bool:
    return isinstance(value, numbers.Number | np.bool_) and not isinstance(value, complex | np.complexfloating)


def _is_inexact(value: Any) -> bool:
    return isinstance(value, numbers.Integral) and abs(int(value)) > LARGEST_EXACT_INTEGER


def _spells_number(text: str) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True


def _missing(place: str) -> ValueError:
    return ValueError(f"X has a missing value (NaN) at {place}; drop that row or fill the value in")


def _inexact(place: str) -> ValueError:
    return ValueError(
        f"X has an integer beyond 2⁵³ at {place}, which floating point would round; subtract an offset from that column"
    )
