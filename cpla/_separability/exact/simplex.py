"""The last resort: the simplex method in whole numbers. It always decides, but it can afford only few columns.

It looks for λ ≥ 0 with Σ λᵢzᵢ = 0 and Σ λᵢ = 1, from a start at which an artificial variable makes up each equation.
If those cannot all be brought to 0, the equations' prices are a separator.
"""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ..budget import PYTHON_INTEGER, Budget, check_size
from ..certificates import Separator, Witness
from ..floats import EPSILON, TINY, Floats, Indices, lowest, slices
from ..signed_rows import SignedRows
from .dyadic import AT_ONCE, Dyadic, Integers, column_bits

ARTIFICIAL = -1


class _Solution(NamedTuple):
    weights: Integers | None = None
    separator: Integers | None = None


def decide_exactly(rows: SignedRows, working: Indices, budget: Budget) -> Separator | Witness:
    """Solve on the `working` rows, bring in those that their separator gets wrong, and repeat."""
    while True:
        columns = rows.used_columns(working)
        check_size(64 * len(columns) * max(len(columns), len(working)))
        exact = rows.exactly(working, columns)
        solution = _solve(exact.integers, budget)
        if solution.weights is not None:
            support = np.flatnonzero(solution.weights)
            weights = (solution.weights[support] / solution.weights.sum()).astype(np.float64)
            return Witness(working[support], np.maximum(weights, TINY))

        assert solution.separator is not None
        top = (column_bits(solution.separator[None]) - exact.exponents)[solution.separator != 0].max()
        vector = Dyadic(solution.separator[None], -exact.exponents - top)
        w = np.zeros(rows.width)
        w[columns] = vector.rounded()[0]
        least, wrong = _check(rows, w, vector, columns, budget)
        if not wrong.size:
            return Separator(w, least)
        working = np.union1d(working, wrong)


def _check(rows: SignedRows, w: Floats, vector: Dyadic, columns: Indices, budget: Budget) -> tuple[float, Indices]:
    """The least score under the exact `vector`, of which `w` is the rounding, and some rows that it gets wrong."""
    budget.spend(4 * rows.pass_work)
    is_faithful = rows.table.is_faithful and (np.abs(w[columns]) >= TINY)[vector.integers[0] != 0].all()
    scores = rows.least_scores(w, roundings=1) if is_faithful else np.zeros(rows.count)
    doubtful = np.flatnonzero(~(scores > 0))
    worst = doubtful[lowest(scores[doubtful], 2 * len(columns) + 8)]
    doubtful = np.append(worst, doubtful) if len(doubtful) > len(worst) else doubtful  # the worst go first
    for piece in slices(len(doubtful), len(columns), AT_ONCE):
        indices = doubtful[piece]
        budget.spend(4 * PYTHON_INTEGER * len(indices) * len(columns))
        exact = rows.exactly(indices, columns).times(vector)
        wrong = indices[exact.integers[:, 0] <= 0]
        if wrong.size:
            return 0.0, wrong[: len(worst)]
        least = Fraction(exact.integers.min()) * Fraction(2) ** int(exact.exponents[0])
        scores[indices] = float(least) * (1 - EPSILON)
    return float(scores.min()), doubtful[:0]


def _solve(rows: Integers, budget: Budget) -> _Solution:
    """The basis's inverse is kept times its determinant, which makes it whole (Edmonds)."""
    bits = column_bits(rows)
    ones = np.ones((len(rows), 1), dtype=object)
    # With the columns brought to one size, the largest gain is a good choice of row to enter.
    shifts = (bits.max(initial=0) - bits).astype(object)
    candidates = np.hstack([ones, rows])
    size = candidates.shape[1]
    costs = np.append(ones[0] << int(bits.max(initial=0)), 1 << shifts)
    inverse, determinant = np.eye(size, dtype=np.int64).astype(object), 1
    basis = np.full(size, ARTIFICIAL)
    while inverse[basis == ARTIFICIAL, 0].any():
        words = 1 + determinant.bit_length() / 500
        budget.spend(PYTHON_INTEGER * size * words * (2 * len(candidates) + 4 * size * words))
        prices = costs[basis == ARTIFICIAL] @ inverse[basis == ARTIFICIAL]
        gains = np.concatenate([candidates[piece] @ prices for piece in slices(len(candidates), size, 2**12)])
        entering = int(gains.argmax())
        if gains[entering] <= 0:
            return _Solution(separator=-prices[1:])
        column = inverse @ candidates[entering]
        leaving = _leaving(inverse, column)
        for index in range(size):
            if index != leaving:
                inverse[index] = (inverse[index] * column[leaving] - inverse[leaving] * column[index]) // determinant
        determinant, basis[leaving] = column[leaving], entering
    weights = np.zeros(len(candidates), dtype=object)
    weights[basis[basis != ARTIFICIAL]] = inverse[basis != ARTIFICIAL, 0]
    return _Solution(weights=weights)


def _leaving(inverse: Integers, column: Integers) -> int:
    """The ratio test, with ties broken by the inverse's later columns, so that no basis can come round again."""
    best, *others = np.flatnonzero(column > 0)
    for index in others:
        differences = (a * column[best] - b * column[index] for a, b in zip(inverse[index], inverse[best], strict=True))
        if next(filter(None, differences)) < 0:
            best = index
    return int(best)
