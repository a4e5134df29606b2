"""Feature maps: polynomial terms, then standardising."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass
from functools import reduce
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING, Any

import numpy as np

from .frozen import Frozen
from .matrix import Matrix, as_matrix, blocks, is_sparse

if TYPE_CHECKING:
    from collections.abc import Sequence

    from numpy.typing import NDArray

MOST_COLUMNS = 10**6
MOST_BYTES = 2**31
SMALLEST_DEVIATION = 1e-160  # so that weights stay finite in the user's units


@dataclass(frozen=True, eq=False)
class FeatureMap(Frozen):
    """Takes raw rows to the rows that were trained on: all products up to `degree`, less `mean`, over `scale`."""

    degree: int = 1
    mean: NDArray[np.float64] | None = None
    scale: NDArray[np.float64] | None = None

    @property
    def is_identity(self) -> bool:
        return self.degree == 1 and self.scale is None

    def width(self, n_features: int) -> int:
        """How many columns `n_features` raw ones become."""
        if self.degree == 1:
            return n_features
        # With 12 of each there are too many already, so no huge binomial is ever worked out.
        width = math.inf if min(n_features, self.degree) > 12 else math.comb(n_features + self.degree, n_features) - 1
        if width > MOST_COLUMNS:
            raise ValueError(
                f"polynomial={self.degree} on {n_features:,} features makes more than {MOST_COLUMNS:,} columns; "
                "lower the degree, or use kernel='poly'"
            )
        return int(width)

    def names(self, feature_names: Sequence[str]) -> tuple[str, ...]:
        """The mapped columns' names, such as `a^2*b`."""
        terms = (
            Counter(factors)
            for degree in range(1, self.degree + 1)
            for factors in combinations_with_replacement(range(len(feature_names)), degree)
        )
        return tuple(
            "*".join(feature_names[j] + (f"^{power}" if power > 1 else "") for j, power in term.items())
            for term in terms
        )

    def __call__(self, X: Any) -> Matrix:
        X = as_matrix(X)
        if self.is_identity:
            return X
        n, width = X.shape[0], self.width(X.shape[1])
        if self.scale is not None and width != len(self.scale):
            raise ValueError(f"X has {X.shape[1]} features, which is not the width that this map was made for")
        if self.degree > 1 and 8 * n * width > MOST_BYTES:
            raise ValueError(
                f"polynomial={self.degree} makes {n:,} × {width:,} values, {8 * n * width / 2**30:,.1f} GiB, "
                f"and the limit is {MOST_BYTES // 2**30} GiB; lower the degree, or use kernel='poly'"
            )
        mapped = np.empty((n, width))
        with np.errstate(all="ignore"):  # callers refuse what is not finite, and name the place
            for block in blocks(n, width):
                _fill_products(X[block].toarray() if is_sparse(X) else X[block], self.degree, mapped[block])
                self._standardize(mapped[block])
        return mapped

    def to_user_units(self, weights: NDArray[np.float64], x0: float) -> NDArray[np.float64]:
        """Weights on standardised columns as weights on the columns before that; one vector, or one a row."""
        if self.mean is None or self.scale is None:
            return weights
        coef = weights[..., 1:] / self.scale
        shift = (coef * self.mean).sum(axis=-1, keepdims=True)
        return np.concatenate([weights[..., :1] - (shift / x0 if x0 else 0), coef], axis=-1)

    def from_user_units(self, weights: NDArray[np.float64], x0: float) -> NDArray[np.float64]:
        if self.mean is None or self.scale is None:
            return weights
        shift = (weights[1:] * self.mean).sum()
        return np.concatenate([weights[:1] + (shift / x0 if x0 else 0), weights[1:] * self.scale])

    def _standardize(self, products: NDArray[np.float64]) -> None:
        if self.mean is not None and self.scale is not None:
            products -= self.mean
            products /= self.scale


IDENTITY = FeatureMap()


def standardized(products: Matrix, degree: int, *, centre: bool) -> tuple[FeatureMap, Matrix]:
    """The map that standardises these columns, and the columns after it."""
    n, width = products.shape
    first = products[0].astype(np.float64)
    # Measured from the first row, a constant column has a deviation of exactly 0.
    mean = first + sum((products[block] - first).sum(axis=0) for block in blocks(n, width)) / n
    # In units of a power of two near the largest deviation, the squares cannot underflow.
    reach = reduce(np.maximum, (np.abs(products[block] - mean).max(axis=0) for block in blocks(n, width)))
    unit = np.ldexp(1.0, np.frexp(reach)[1])
    squares = sum(np.square((products[block] - mean) / unit).sum(axis=0) for block in blocks(n, width))
    scale = np.where(reach > 0, np.maximum(unit * np.sqrt(squares / n), SMALLEST_DEVIATION), 1.0)
    if not centre:
        mean = np.zeros(width)
    return FeatureMap(degree, mean, scale), FeatureMap(1, mean, scale)(products)


def _fill_products(X: NDArray[np.floating], degree: int, out: NDArray[np.float64]) -> None:
    d = X.shape[1]
    out[:, :d] = X
    starts, end = list(range(d)), d  # the last degree's terms in features j and up are the columns starts[j]:end
    for _ in range(degree - 1):
        filled = end
        for j in range(d):
            terms, starts[j] = out[:, starts[j] : end], filled
            filled += terms.shape[1]
            np.multiply(terms, out[:, j : j + 1], out=out[:, starts[j] : filled])
        end = filled
