"""The rows (x₀, x), both as floats and exactly.

A verdict is the same in any coordinates, so it is sought in ones that floating point handles well. Each float in such a
table is a known number of roundings away from an exact value that the user's own rows define, and is 0 only if that is.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, combinations_with_replacement
from typing import Any

import numpy as np

from .._inputs.features import FeatureMap
from .budget import SPARSE, STREAMED
from .exact.dyadic import Dyadic
from .floats import Floats, Indices, dense, slices, unit_scales

BLOCK_VALUES = 2**17
SAMPLE_VALUES = 2**18
FAR_FROM_ZERO = 16  # in units of a column's own spread


class Table:
    """Column 0 holds `x0`, and the others `X` less `centre`. `X` is dense or CSR, and is not copied."""

    is_faithful = True  # False if some float is too small to keep its digits, so that only exact values may be trusted

    def __init__(self, X: Any, x0: float, centre: Floats | None = None) -> None:
        self.X, self.x0, self.centre = X, x0, centre
        self.count: int = X.shape[0]
        self.width: int = X.shape[1] + 1
        self.is_dense = isinstance(X, np.ndarray)
        self.roundings = int(centre is not None)
        self.pass_work: int = STREAMED * X.size if self.is_dense else SPARSE * X.nnz

    @cached_property
    def overlap(self) -> float:
        """The share of a sparse table's columns in which two rows both have a value, on average."""
        count = min(self.count, 4096)
        return float(np.square(np.bincount(self.X.indices[: self.X.indptr[count]]) / count).sum() / self.width)

    def blocks(self, extra_width: int = 0) -> Iterator[tuple[slice, Any]]:
        """The columns after x₀, so few rows at a time that temporaries stay in the cache and Ctrl-C lands."""
        values = self.width if self.is_dense else self.X.nnz / self.count / 8  # a sparse block is slow to set up
        for piece in slices(self.count, values + extra_width, BLOCK_VALUES):
            if self.is_dense:
                block = self.X[piece].astype(np.float64, copy=False)
                yield piece, block if self.centre is None else block - self.centre
            else:  # SciPy's own slicing tests every column index, which takes longer than a product
                ends = self.X.indptr[piece.start : piece.stop + 1]
                parts = self.X.data[ends[0] : ends[-1]], self.X.indices[ends[0] : ends[-1]], ends - ends[0]
                yield piece, type(self.X)(parts, shape=(len(ends) - 1, self.width - 1))

    def used_columns(self, indices: Indices) -> Indices:
        """The columns that are not 0 in all of these rows."""
        used = np.zeros(self.width, dtype=bool)
        used[0] = self.x0 != 0 and len(indices) > 0
        for piece in slices(len(indices), self.X.size / self.count, 8 * BLOCK_VALUES):
            taken = self.X[indices[piece]]
            if self.is_dense:
                used[1:] |= (taken != (0 if self.centre is None else self.centre)).any(axis=0)
            else:
                used[1:][taken.indices[taken.data != 0]] = True
        return np.flatnonzero(used)

    def take(self, indices: Indices, columns: Indices) -> Any:
        """These rows on these columns, dense or sparse as `X` is."""
        if not self.is_dense:
            from scipy import sparse

            bias = sparse.csr_array(np.full((len(indices), 1), self.x0))
            return sparse.hstack([bias, self.X[indices]], format="csr")[:, columns]
        taken = self._uncentred(indices, columns)
        if self.centre is not None:
            taken -= np.append(0, self.centre)[columns]
        return taken

    def exactly(self, indices: Indices, columns: Indices) -> Dyadic:
        if self.centre is None:
            return Dyadic.of(dense(self.take(indices, columns)))
        both = Dyadic.of(np.vstack([self._uncentred(indices, columns), np.append(0, self.centre)[columns]]))
        return Dyadic(both.integers[:-1] - both.integers[-1], both.exponents)

    def uncentred_weights(self, weights: Floats) -> tuple[Floats, Floats]:
        """Rows of weights on this table as weights on (1, x), and the sizes of the terms that made each."""
        values, sizes = weights.copy(), np.abs(weights)
        if self.centre is not None:
            values[:, 0] -= weights[:, 1:] @ self.centre
            sizes[:, 0] += sizes[:, 1:] @ np.abs(self.centre)
        return values, sizes

    def _uncentred(self, indices: Indices, columns: Indices) -> Floats:
        taken = np.empty((len(indices), len(columns)))
        for piece in slices(len(indices), max(self.width, len(columns)), BLOCK_VALUES):
            taken[piece] = self.X[indices[piece]].take(columns - 1, axis=1)
        taken[:, columns == 0] = self.x0
        return taken


class Products(Table):
    """All products of a table's columns up to `degree`, after each column is scaled by a power of two."""

    def __init__(self, factors: Table, degree: int) -> None:
        self._factors = factors
        X = np.concatenate([block for _, block in factors.blocks()])
        scales = unit_scales(np.abs(X).max(axis=0))
        self._exponents = np.frexp(scales)[1].astype(np.int64) - 1
        smallest = (np.abs(X).min(axis=0, where=X != 0, initial=np.inf) * scales).min()
        self.is_faithful = bool(smallest > 1e-290 ** (1 / degree))
        super().__init__(FeatureMap(degree)(X * scales), factors.x0)
        self.roundings = 2 * degree
        by_degree = (combinations_with_replacement(range(X.shape[1]), size) for size in range(degree + 1))
        self._terms = list(chain.from_iterable(by_degree))

    def used_columns(self, indices: Indices) -> Indices:
        return super().used_columns(indices) if self.is_faithful else np.arange(int(self.x0 == 0), self.width)

    def exactly(self, indices: Indices, columns: Indices) -> Dyadic:
        factors = self._factors.exactly(indices, np.arange(1, self._factors.width))
        products = Dyadic(np.empty((len(indices), len(columns)), object), np.empty(len(columns), np.int64))
        for place, column in enumerate(columns):
            term = list(self._terms[column])
            products.integers[:, place] = factors.integers[:, term].prod(axis=1) if term else int(self.x0)
            products.exponents[place] = (factors.exponents + self._exponents)[term].sum()
        return products


def centred_table(X: Any, has_bias: bool, degree: int) -> Table:
    """A table that separates exactly when the products of `X` up to `degree` do.

    A bias of any size does what a bias of 1 does, and it makes up for any shift of a column.
    """
    X, centre = X if degree == 1 else dense(X), None
    if has_bias and isinstance(X, np.ndarray):
        rows = np.linspace(0, len(X) - 1, min(len(X), 256, max(8, SAMPLE_VALUES // X.shape[1]))).astype(np.intp)
        sample = np.sort(X[rows].astype(np.float64), axis=0)
        middle, spread = sample[len(rows) // 2], sample[-1 - len(rows) // 8] - sample[len(rows) // 8]
        is_moved = (np.abs(middle) > FAR_FROM_ZERO * spread) | (degree > 1)
        centre = np.where(is_moved, middle, 0) if is_moved.any() else None
    table = Table(X, float(has_bias), centre)
    return table if degree == 1 else Products(table, degree)
