"""The rows z = y·(x₀, x): passes over all of them, and dense copies of a few."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._inputs.matrix import blocks

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]

EPSILON = float(np.finfo(np.float64).eps)
TINY = float(np.finfo(np.float64).tiny)
BLOCK_VALUES = 2**17


class SignedRows:
    """Never copies all of `X`, which is a dense array or a CSR matrix."""

    def __init__(self, X: Any, positive: NDArray[np.bool_], x0: float) -> None:
        self.X = X
        self.x0 = x0
        self.signs: Floats = np.where(positive, 1.0, -1.0)
        self.count: int = X.shape[0]
        self.width: int = X.shape[1] + 1
        self._dense = isinstance(X, np.ndarray)
        self.pass_work: int = X.size // 4 if self._dense else X.nnz  # BLAS is the quicker for each value

    @cached_property
    def squared_radius(self) -> float:
        longest = max(
            (np.einsum("ij,ij->i", block, block) if self._dense else (block * block).sum(axis=1)).max()
            for block in self._blocks()
        )
        return float(longest + self.x0**2)

    @property
    def radius(self) -> float:
        return float(np.sqrt(self.squared_radius))

    def scores(self, w: Floats) -> Floats:
        """z·w for every row."""
        scores: Floats = np.concatenate([block @ w[1:] for block in self._blocks()])
        scores += self.x0 * w[0]
        scores *= self.signs
        return scores

    def least_scores(self, w: Floats) -> Floats:
        """The least that each z·w can be in exact arithmetic."""
        magnitudes = np.concatenate([abs(block) @ np.abs(w[1:]) for block in self._blocks()]) + abs(self.x0 * w[0])
        terms = self.width if self._dense else np.diff(self.X.indptr) + 1
        return self.scores(w) - rounding(magnitudes, terms)

    def combination(self, weights: Floats) -> Floats:
        """Σ λᵢzᵢ, for one weight a row."""
        signed, start = weights * self.signs, 0
        total = np.zeros(self.width)
        total[0] = self.x0 * signed.sum()
        for block in self._blocks():
            total[1:] += signed[start : start + block.shape[0]] @ block
            start += block.shape[0]
        return total

    def column_squares(self) -> Floats:
        """The squared length of each column of z."""
        squares = sum((block * block).sum(axis=0) for block in self._blocks())
        return np.append(self.count * self.x0**2, squares)

    def used_columns(self, indices: Indices) -> Indices:
        """The coordinates of z that are not 0 in all of these rows."""
        used = np.zeros(self.width - 1, dtype=bool)
        if self._dense:
            for block in blocks(len(indices), self.width):
                used |= self.X[indices[block]].any(axis=0)
        else:
            taken = self.X[indices]
            used[taken.indices[taken.data != 0]] = True
        return np.concatenate([np.arange(int(self.x0 != 0)), np.flatnonzero(used) + 1])

    def take(self, indices: Indices, columns: Indices) -> Floats:
        """These rows of z, on their `used_columns`."""
        features = columns[columns > 0] - 1
        taken = np.full((len(indices), len(columns)), self.x0, dtype=np.float64)
        taken[:, len(columns) - len(features) :] = (
            self.X[np.ix_(indices, features)] if self._dense else self.X[indices][:, features].toarray()
        )
        taken *= self.signs[indices, None]
        return taken

    def _blocks(self) -> Iterator[Any]:
        """Small enough that temporaries stay in the cache and Ctrl-C lands."""
        values = self.X.size if self._dense else self.X.nnz // 8  # a sparse block is slow to set up
        step = max(1, BLOCK_VALUES * self.count // max(values, 1))
        for start in range(0, self.count, step):
            if self._dense:
                yield self.X[start : start + step].astype(np.float64, copy=False)
            else:  # SciPy's own slicing tests every column index, which takes longer than a product
                ends = self.X.indptr[start : start + step + 1]
                parts = self.X.data[ends[0] : ends[-1]], self.X.indices[ends[0] : ends[-1]], ends - ends[0]
                yield type(self.X)(parts, shape=(len(ends) - 1, self.width - 1))


def rounding(magnitudes: Any, terms: Any) -> Floats:
    """A bound on the error of an inner product, in any order of summation, given Σ|aᵢ·bᵢ|."""
    bound: Floats = (terms + 2) * (EPSILON / 2) * magnitudes + TINY
    return bound


def length(vector: Floats) -> float:
    """The Euclidean norm, without overflow or underflow in the squares."""
    largest = float(np.abs(vector).max(initial=0))
    return largest * float(np.linalg.norm(vector / largest)) if 0 < largest < np.inf else largest
