"""The distinct rows, each with one class and a whole-number cost, so that sums of errors are exact."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._inputs.limits import LARGEST_VALUE
from ..._inputs.matrix import blocks
from .whitening import Costs, Floats, Indices

COST_BITS = 56  # the costs add up to less than 2 to this power
MOST_MERGED = 2**21  # sorting more rows than this would delay Ctrl-C, and merging only saves work
SAMPLE = 2000


class Points:
    """Copies of a row become one point. Where their classes differ, the lighter class is wrong whatever w is.

    A w's errors are `unavoidable` plus the `costs` of the points that it gets wrong, in units of `unit`.
    """

    def __init__(self, X: NDArray[Any], positive: NDArray[np.bool_], weights: Floats | None, x0: float) -> None:
        self._X, self.x0, self.has_bias = X, x0, x0 != 0
        costs, self.unit = _whole_costs(weights, len(X))
        lead, self.unavoidable = _merged(X, np.where(positive, costs, -costs))
        if not self.has_bias:  # the origin scores 0, which predicts the negative class
            at_origin = ~X.any(axis=1)
            self.unavoidable += int(lead[at_origin].clip(min=0).sum())
            lead[at_origin] = 0

        self.rows: Indices = np.flatnonzero(lead)
        self.count = len(self.rows)
        self.costs: Costs = np.abs(lead[self.rows])
        self.positive: NDArray[np.bool_] = lead[self.rows] > 0
        # These must score above 0. A bias can always break a tie, so with one there is nothing to gain from a tie.
        self.strict: NDArray[np.bool_] = self.positive | self.has_bias
        self._measure_columns()

    def weight_of(self, cost: int) -> float:
        """Rounded down to a float if the rows have weights, and else a count of rows."""
        spare_bits = max(0, cost.bit_length() - 53)
        return (cost >> spare_bits << spare_bits) * self.unit

    def values(self, which: Indices | slice) -> Floats:
        """The points as they were given."""
        return self._X[self.rows[which]].astype(np.float64, copy=False)

    def deviations(self, which: Indices | slice) -> Floats:
        """The columns that vary, less their centres."""
        values = self.values(which)
        return (values if len(self.columns) == values.shape[1] else values[:, self.columns]) - self.centres

    def signs(self, which: Indices | slice) -> NDArray[np.int64]:
        return np.where(self.positive[which], 1, -1)[:, None]

    def signed(self, which: Indices | slice) -> Floats:
        """y·(1, deviations / scales), with one rounding in each entry."""
        deviations = self.deviations(which)
        rows = np.ones((len(deviations), self.width))
        np.divide(deviations, self.scales, out=rows[:, self.has_bias :])
        rows *= self.signs(which)
        return rows

    def user_weights(self, w: Floats) -> Floats:
        """Weights on `signed` as weights on the given rows, bias first, scaled so that a score is a distance."""
        coef = w[self.has_bias :] / self.scales
        length = math.hypot(*coef) or abs(w[0]) or 1
        weights = np.zeros(1 + self._X.shape[1])
        weights[1 + self.columns] = coef / length
        if self.has_bias:
            weights[0] = math.fsum([w[0] / length, *(-coef / length * self.centres)]) / self.x0
        return weights / max(1, float(np.abs(weights).max()) / LARGEST_VALUE)

    def _measure_columns(self) -> None:
        """Centre and scale each column by medians, which outliers do not move."""
        sample = self.values(slice(None, None, 1 + self.count // SAMPLE))
        centres = np.zeros(sample.shape[1])
        if self.has_bias and self.count:
            centres = np.sort(sample, axis=0)[len(sample) // 2]
        reach = np.zeros_like(centres)
        for block in blocks(self.count, len(reach)):
            reach = np.maximum(reach, np.abs(self.values(block) - centres).max(axis=0))
        self.columns: Indices = np.flatnonzero(reach)
        self.centres: Floats = centres[self.columns]
        self.width = self.has_bias + len(self.columns)

        sizes = np.sort(np.vstack([np.abs(sample - centres), reach]), axis=0)[:, self.columns]
        middles = (np.count_nonzero(sizes == 0, axis=0) + len(sizes) - 1) // 2
        # The lower limits keep squares of scaled values, and weights in the user's units, finite.
        typical = np.maximum(sizes[middles, np.arange(len(middles))], reach[self.columns] * 1e-30)
        self.spreads: Floats = np.maximum(typical, 1e-150)
        self.scales: Floats = np.ldexp(1.0, np.frexp(self.spreads)[1])


def _whole_costs(weights: Floats | None, count: int) -> tuple[Costs, float]:
    """Rounded down, so that a bound on the costs is a bound on the weights."""
    if weights is None:
        return np.ones(count, np.int64), 1
    exponent = max(math.frexp(weights.sum())[1] - COST_BITS, -1074)
    return np.ldexp(weights, -exponent).astype(np.int64), math.ldexp(1, exponent)


def _merged(X: NDArray[Any], leads: Costs) -> tuple[Costs, int]:
    """Adds up the signed costs of each row's copies in the first of them. Also returns the cost that cancelled."""
    if len(X) > MOST_MERGED:
        return leads, 0
    order, starts = _runs_of_copies(X)
    merged = np.zeros_like(leads)
    merged[order[starts]] = np.add.reduceat(leads[order], starts)
    return merged, int(np.abs(leads).sum() - np.abs(merged).sum()) // 2


def _runs_of_copies(X: NDArray[Any]) -> tuple[Indices, Indices]:
    """An order of the rows in which copies stand together, and the place in it where each run of them starts."""
    n, d = X.shape
    multipliers = np.random.default_rng(0).integers(2**64, size=d, dtype=np.uint64) | np.uint64(1)
    hashes = np.empty(n, np.uint64)
    for block in blocks(n, d):
        bits = np.add(X[block], 0.0, dtype=np.float64).view(np.uint64)  # adding 0 turns −0 into 0
        hashes[block] = (bits ^ (bits >> np.uint64(32))) @ multipliers
    # With its row's number in the low bits of each hash, a quick sort is a stable one.
    row_bits = np.uint64(n.bit_length())
    keys = np.sort(hashes >> row_bits << row_bits | np.arange(n, dtype=np.uint64))
    hashes = keys >> row_bits
    order = (keys - (hashes << row_bits)).astype(np.intp)
    is_first = np.ones(n, np.bool_)
    suspects = 1 + np.flatnonzero(hashes[1:] == hashes[:-1])
    for block in blocks(len(suspects), d):
        is_first[suspects[block]] = (X[order[suspects[block]]] != X[order[suspects[block] - 1]]).any(axis=1)
    return order, np.flatnonzero(is_first)
