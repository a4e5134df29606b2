"""Feature maps: polynomial terms, then standardising."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING, Any

import numpy as np

from .._core import compiled
from ..messages import Keyword, Message
from .frozen import Frozen
from .limits import LARGEST_VALUE
from .matrix import Matrix, as_matrix, blocks, is_mostly_zeros, is_sparse, refuse_extreme_value
from .options import available_cpus

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from numpy.typing import NDArray

MOST_COLUMNS = 10**6
MOST_BYTES = 2**31
SMALLEST_DEVIATION = 1e-160  # so that weights stay finite in the user's units
LARGE_SPARSE_VALUE = 10
FAR_FROM_ZERO = 2  # deviations


@dataclass(frozen=True, eq=False)
class FeatureMap(Frozen):
    """Takes raw rows to the rows that were trained on.

    It subtracts `origin`, forms all products up to `degree`, subtracts `mean`, and divides by `scale`.
    """

    degree: int = 1
    mean: NDArray[np.float64] | None = None
    scale: NDArray[np.float64] | None = None
    origin: NDArray[np.float64] | None = None

    @property
    def is_scaled(self) -> bool:
        return self.scale is not None

    def keeps_sparse(self, X: Matrix) -> bool:
        """Whether these rows are sparse, and the map only scales their columns."""
        return is_sparse(X) and self.degree == 1 and self.mean is not None and not self.mean.any()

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
                Message(
                    "{polynomial} on {features:,} features makes more than {limit:,} columns; "
                    "lower the degree, or use {kernel}",
                    polynomial=Keyword("polynomial", self.degree),
                    features=n_features,
                    limit=MOST_COLUMNS,
                    kernel=Keyword("kernel", "poly"),
                )
            )
        return int(width)

    def names(self, feature_names: Sequence[str]) -> tuple[str, ...]:
        """The mapped columns' names, such as `a^2*b`."""
        return tuple(
            "*".join(feature_names[j] + (f"^{power}" if power > 1 else "") for j, power in term.items())
            for term in map(Counter, _terms(len(feature_names), self.degree))
        )

    def __call__(self, X: Any) -> Matrix:
        X = as_matrix(X)
        if self.is_identity:
            return X
        n, width = X.shape[0], self.width(X.shape[1])
        if self.scale is not None and width != len(self.scale):
            raise ValueError(f"X has {X.shape[1]} features, which is not the width that this map was made for")
        if self.scale is not None and self.keeps_sparse(X):
            with np.errstate(over="ignore"):
                return type(X)((X.data / self.scale[X.indices], X.indices, X.indptr), shape=X.shape)
        if self.degree > 1 and 8 * n * width > MOST_BYTES:
            raise ValueError(
                Message(
                    "{polynomial} makes {rows:,} × {width:,} values, which is over the limit of {limit} GiB; "
                    "lower the degree, or use {kernel}",
                    polynomial=Keyword("polynomial", self.degree),
                    rows=n,
                    width=width,
                    limit=MOST_BYTES // 2**30,
                    kernel=Keyword("kernel", "poly"),
                )
            )
        mapped = compiled.aligned_empty(n * width, np.float64).reshape(n, width)
        if self.degree > 1 or is_sparse(X):
            with np.errstate(all="ignore"):  # callers refuse what is not finite, and name the place
                for block in blocks(n, width):
                    rows = X[block].toarray() if is_sparse(X) else X[block]
                    _fill_products(rows if self.origin is None else rows - self.origin, self.degree, mapped[block])
            X = mapped
        if self.is_scaled:
            self.standardizing(X).write(mapped)
        return mapped

    def standardizing(self, products: Matrix) -> compiled.Standardizing:
        """The map's last two steps, for dense rows."""
        assert self.mean is not None
        assert self.scale is not None
        return compiled.Standardizing(compiled.Rows(products, available_cpus()), self.mean, self.scale)

    def to_user_units(self, weights: NDArray[np.float64], x0: float) -> NDArray[np.float64]:
        """Weights on the mapped rows, as weights on the products of the caller's own features. Each row is one w."""
        if self.mean is None or self.scale is None:
            return weights
        coef = np.ascontiguousarray(weights[..., 1:] / self.scale)
        shift = (coef * self.mean).sum(axis=-1, keepdims=True)
        return self._moved(np.concatenate([weights[..., :1] - (shift / x0 if x0 else 0), coef], axis=-1), x0, -1)

    def from_user_units(self, weights: NDArray[np.float64], x0: float) -> NDArray[np.float64]:
        if self.mean is None or self.scale is None:
            return weights
        weights = self._moved(weights, x0, 1)
        shift = (weights[..., 1:] * self.mean).sum(axis=-1, keepdims=True)
        return np.concatenate([weights[..., :1] + (shift / x0 if x0 else 0), weights[..., 1:] * self.scale], axis=-1)

    def _moved(self, weights: NDArray[np.float64], x0: float, sign: int) -> NDArray[np.float64]:
        """The weights of p(x + sign·origin), given those of the polynomial p, by Taylor's series."""
        if self.origin is None:
            return weights
        term, lower, slope = self._derivative
        total, change = weights.copy(), weights
        for order in range(1, self.degree + 1):
            parts = change[..., term] * (sign * slope / order)
            change = np.zeros(weights.shape)
            np.add.at(change.T, lower, parts.T)
            change[..., 0] /= x0
            total += change
        return total

    @cached_property
    def _derivative(self) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.float64]]:
        """The derivative along `origin`: each term passes on some multiple of its weight to terms of lower degree."""
        assert self.origin is not None
        places = {factors: place for place, factors in enumerate([(), *_terms(len(self.origin), self.degree)])}
        links = [
            (place, places[factors[: (first := factors.index(j))] + factors[first + 1 :]], power * self.origin[j])
            for factors, place in places.items()
            for j, power in Counter(factors).items()
        ]
        term, lower, slope = map(np.array, zip(*links, strict=True))
        return term, lower, slope


IDENTITY = FeatureMap()


def gains_by_standardizing(X: Matrix) -> bool:
    """Rows that are mostly zeros, such as tf-idf, are best left as they are unless they hold large values."""
    return not is_mostly_zeros(X) or compiled.Rows(X, 1).any_beyond(LARGE_SPARSE_VALUE)


def standardizing_map(
    X: Matrix, degree: int, weights: NDArray[np.float64] | None, *, centre: bool
) -> tuple[FeatureMap, Matrix]:
    """The map that gives each product of these features a mean of 0 and a deviation of 1, and the rows after it."""
    if is_mostly_zeros(X):  # centring would fill the zeros in, and a rare column's deviation says little of its size
        sizes = np.ones(X.shape[1])
        np.maximum.at(sizes, X.indices, np.abs(X.data))
        shrinking = FeatureMap(1, np.zeros(len(sizes)), sizes)
        return shrinking, shrinking(X)
    origin, products = None, X.toarray() if is_sparse(X) else X
    if degree > 1:
        origin = _origin(products, degree, weights) if centre else None
        products = FeatureMap(degree, origin=origin)(products)
        if not -LARGEST_VALUE <= products.min() <= products.max() <= LARGEST_VALUE:
            refuse_extreme_value(products, None, f"X after polynomial={degree}")
    mean, scale = _mean_and_deviation(products, weights)
    if not centre:
        mean = np.zeros(len(mean))
    return FeatureMap(degree, mean, scale, origin), FeatureMap(1, mean, scale)(products)


def _origin(X: Matrix, degree: int, weights: NDArray[np.float64] | None) -> NDArray[np.float64] | None:
    """Far from 0, the powers of a column are almost proportional to one another, so such a column is centred first."""
    mean, deviation = _mean_and_deviation(X, weights)
    origin = np.where(np.abs(mean) > FAR_FROM_ZERO * deviation, mean, 0)
    largest = float(np.abs(origin).max())
    # If the powers of the origin would overflow, so would the weights in the caller's units.
    return origin if largest and degree * math.log(largest) <= math.log(LARGEST_VALUE) else None


def _mean_and_deviation(
    X: Matrix, weights: NDArray[np.float64] | None
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Of each column. A constant column is given a deviation of 1."""
    survey = compiled.ColumnSurvey(compiled.Rows(X, available_cpus()), weights)
    total, first = len(X) if weights is None else weights.sum(), X[0].astype(np.float64)
    sums, highest, lowest = survey.measure(first)  # measured from the first row, a constant column is exact
    mean = first + sums / total
    # In units of a power of two near the largest deviation, the squares cannot underflow.
    reach = np.maximum(highest - mean, mean - lowest)
    unit = np.ldexp(1.0, np.maximum(np.frexp(reach)[1], -1000))
    deviation = unit * np.sqrt(survey.sum_squares(mean, 1 / unit) / total)
    return mean, np.where(reach > 0, np.maximum(deviation, SMALLEST_DEVIATION), 1.0)


def _terms(n_features: int, degree: int) -> Iterator[tuple[int, ...]]:
    """The features that are multiplied in each mapped column."""
    for count in range(1, degree + 1):
        yield from combinations_with_replacement(range(n_features), count)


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
