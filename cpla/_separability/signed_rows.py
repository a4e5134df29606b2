"""The vectors z that a separator must have on its positive side: passes over all of them, and copies of a few.

With two classes, z = y·(x₀, x). With K classes, w is K vectors end to end, and each row has one z for each other class.
That z holds (x₀, x) in the place of the row's own class and −(x₀, x) in the other's, so z·w is its own class's lead.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .budget import STREAMED, check_size
from .exact.dyadic import AT_ONCE, Dyadic
from .floats import Floats, Indices, dense, rounding, slices
from .table import BLOCK_VALUES, Table


class SignedRows:
    """Never holds all of the z. Those of row i are numbered from i·(K − 1).

    Only differences between classes matter, so the first class's weights may be `pinned` at 0 and left out of w. That
    changes a margin but no verdict. With two classes they always are, which gives the usual z.
    """

    def __init__(self, table: Table, codes: NDArray[Any], n_classes: int = 2, *, pinned: bool = True) -> None:
        self.table, self.codes, self.n_classes = table, codes, n_classes
        self._first = int(pinned or n_classes == 2)
        self.vectors = n_classes - self._first
        self.count = table.count * (n_classes - 1)
        self.width = table.width * self.vectors
        self.pass_work = table.pass_work * (1 + self.vectors / 4) + STREAMED * (20 * self.count + 4 * self.width)

    @cached_property
    def squared_radius(self) -> float:
        """R², of the longest (x₀, x)."""
        longest = max(
            (np.einsum("ij,ij->i", block, block) if self.table.is_dense else (block * block).sum(axis=1)).max()
            for _, block in self.table.blocks()
        )
        return float(longest + self.table.x0**2)

    @property
    def radius(self) -> float:
        return float(np.sqrt(self.squared_radius))

    @property
    def longest(self) -> float:
        """The length of the longest z."""
        return float(np.sqrt(min(self.vectors, 2) * self.squared_radius))

    def scores(self, w: Floats) -> Floats:
        """z·w for every z."""
        return self._products(w, absolute=False)

    def least_scores(self, w: Floats, roundings: int = 0) -> Floats:
        """The least that each z·w can be in exact arithmetic, if `w` has itself been rounded so many times."""
        table, extra = self.table, self.table.roundings + roundings + (self.n_classes > 2)
        least, sizes = (p.reshape(table.count, -1) for p in (self.scores(w), self._products(np.abs(w), absolute=True)))
        for piece in slices(table.count, self.n_classes, BLOCK_VALUES):
            terms = (
                table.width if table.is_dense else np.diff(table.X.indptr[piece.start : piece.stop + 1])[:, None] + 1
            )
            least[piece] -= rounding(sizes[piece], terms + extra)
        return least.ravel()

    def combination(self, weights: Floats, *, squares: bool = False) -> Floats:
        """Σ λᵢzᵢ for one weight a z or, with `squares`, the same of their squared entries."""
        by_row = weights.reshape(self.table.count, -1)
        total = np.zeros((self.vectors, self.table.width))
        for piece, block in self.table.blocks(self.vectors):
            if self.n_classes == 2:
                signed = by_row[piece] if squares else by_row[piece] * self._signs[piece, None]
            else:
                signed = np.empty((block.shape[0], self.n_classes))
                both = np.column_stack([by_row[piece].sum(axis=1), by_row[piece] if squares else -by_row[piece]])
                np.put_along_axis(signed, self._own_then_others(piece), both, axis=1)
                signed = signed[:, self._first :]
            total[:, 0] += signed.sum(axis=0) * self.table.x0 ** (2 if squares else 1)
            total[:, 1:] += signed.T @ (block * block if squares else block)
        return total.ravel()

    def rows_and_rivals(self, indices: Indices) -> tuple[Indices, Indices]:
        """The row of each of these z, and the class that it is set against."""
        rows, offsets = np.divmod(indices, self.n_classes - 1)
        return rows, (self.codes[rows] + 1 + offsets) % self.n_classes

    def indices_of(self, rows: Indices, rivals: Indices) -> Indices:
        indices: Indices = rows * (self.n_classes - 1) + (rivals - self.codes[rows] - 1) % self.n_classes
        return indices

    def class_signs(self, indices: Indices) -> NDArray[np.int8]:
        """The sign with which each of these z holds its row in the place of each class."""
        rows, rivals = self.rows_and_rivals(indices)
        signs = np.zeros((len(indices), self.n_classes), np.int8)
        signs[np.arange(len(indices)), self.codes[rows]] = 1
        signs[np.arange(len(indices)), rivals] = -1
        return signs[:, self._first :]

    def used_columns(self, indices: Indices) -> Indices:
        """The coordinates that are not 0 in all of these z."""
        rows, rivals = self.rows_and_rivals(indices)
        by_class = (rows[(self.codes[rows] == code) | (rivals == code)] for code in range(self._first, self.n_classes))
        return np.concatenate(
            [self.table.used_columns(own) + place * self.table.width for place, own in enumerate(by_class)]
        )

    def pieces(self, indices: Indices, columns: Indices) -> Iterator[tuple[slice, Any]]:
        """These z on these coordinates, a piece at a time, dense or sparse as the table is."""
        places, features = np.divmod(columns, self.table.width)
        values_each = len(columns) if self.table.is_dense else self.table.X.nnz / self.table.count * self.vectors
        for piece in slices(len(indices), values_each + self.vectors, 8 * BLOCK_VALUES):
            taken = self.table.take(indices[piece] // (self.n_classes - 1), features)
            signs = self.class_signs(indices[piece])
            if self.table.is_dense:
                taken *= signs if self.vectors == 1 else signs[:, places]
            else:
                taken.data *= signs[np.repeat(np.arange(len(signs)), np.diff(taken.indptr)), places[taken.indices]]
                taken.eliminate_zeros()
            yield piece, taken

    def take(self, indices: Indices) -> tuple[Floats, Indices]:
        """These z as a dense matrix on their `used_columns`, and those columns."""
        columns = self.used_columns(indices)
        check_size(2 * len(indices) * len(columns))  # the solvers work on a copy
        Z = np.empty((len(indices), len(columns)))
        for piece, taken in self.pieces(indices, columns):
            Z[piece] = dense(taken)
        return Z, columns

    def exactly(self, indices: Indices, columns: Indices) -> Dyadic:
        places, features = np.divmod(columns, self.table.width)
        exact, signs = self.table.exactly(indices // (self.n_classes - 1), features), self.class_signs(indices)
        for piece in slices(len(indices), len(columns), AT_ONCE):
            exact.integers[piece] *= signs[piece][:, places].astype(object)
        return exact

    @cached_property
    def _signs(self) -> Floats:
        return np.where(self.codes == 1, 1.0, -1.0)

    def _own_then_others(self, piece: slice) -> Indices:
        classes: Indices = (self.codes[piece, None] + np.arange(self.n_classes)) % self.n_classes
        return classes

    def _products(self, w: Floats, *, absolute: bool) -> Floats:
        """z·w or, if `absolute`, |z|·w."""
        vectors = w.reshape(self.vectors, -1)
        bias = (abs(self.table.x0) if absolute else self.table.x0) * vectors[:, 0]
        coefficients = np.ascontiguousarray(vectors[:, 1:].T)
        products = np.empty((self.table.count, self.n_classes - 1))
        for piece, block in self.table.blocks(self.vectors):
            by_class = (abs(block) if absolute else block) @ coefficients + bias
            if self.n_classes == 2:
                products[piece] = by_class if absolute else by_class * self._signs[piece, None]
            else:
                by_class = np.hstack([np.zeros((len(by_class), self._first)), by_class])
                ordered = np.take_along_axis(by_class, self._own_then_others(piece), axis=1)
                products[piece] = (np.add if absolute else np.subtract)(ordered[:, :1], ordered[:, 1:])
        return products.ravel()
