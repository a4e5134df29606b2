"""Two searches in floating point. Each returns a certificate only once it is proved."""

from contextlib import suppress

import numpy as np

from .budget import Budget, LimitError
from .certificates import Separator, Witness, certify
from .floats import Floats, Indices, length, lowest, slices, unit_scales
from .hull import WorkingSet, nearest_weights, shortest_solution
from .least_squares import is_small
from .newton import descend
from .signed_rows import SignedRows
from .witness import NEGLIGIBLE_WEIGHT, prove_broad, prove_minimal

SUSPECTS = 32
LEAST_SHORTFALLS = (1e-3, 1e-4, 1e-5)  # of the rows that each try at a proof takes


def search_hull(
    rows: SignedRows, working: WorkingSet, budget: Budget, *, quantile: float = 1.0, setbacks: int = 0
) -> Separator | Witness | None:
    """Solve on a few rows, bring in those that their separator gets wrong, and repeat.

    Where that proves nothing, the heaviest row is set aside, up to `setbacks` times. A witness among the rest still
    settles the whole. Columns are scaled by this `quantile` of their deviations.
    """
    set_aside: list[int] = []
    while len(set_aside) <= setbacks:
        indices = np.setdiff1d(working.indices, set_aside)
        if not indices.size or (solved := _Solved.of(rows, indices, quantile, budget)) is None:
            return None
        if (w := solved.separator()) is not None:
            budget.spend(rows.pass_work)
            scores = rows.scores(w)
            if scores.min() > 0 and (separator := certify(rows, w)) is not None:
                return separator
            scores[set_aside] = np.inf
            if np.count_nonzero(scores <= 0) > np.count_nonzero(scores[indices] <= 0):
                working.renew(scores, keep=solved.support)
                continue
        if (witness := prove_minimal(rows, solved.support, solved.weights, budget)) is not None:
            return witness
        set_aside.append(solved.heaviest)
    return None


def minimal_witness(rows: SignedRows, indices: Indices, budget: Budget) -> Witness | None:
    """A witness among these rows, with at most one row more than there are coordinates."""
    with suppress(LimitError):
        solved = _Solved.of(rows, indices, 1.0, budget)
        if solved is not None and solved.separator() is None:
            return prove_minimal(rows, solved.support, solved.weights, budget)
    return None


def search_by_descent(rows: SignedRows, working: WorkingSet, budget: Budget) -> Separator | Witness | None:
    """Follow Newton's method. It leaves the hardest rows in `working`, from which another search can start."""
    squares = rows.combination(np.ones(rows.count), squares=True).reshape(rows.vectors, -1).sum(axis=0)
    proofs, tried = 0, np.empty(0, np.intp)
    for point in descend(rows, unit_scales(np.sqrt(squares)), budget):
        if point.scores.min() > 0 and (separator := certify(rows, point.w)) is not None:
            return separator
        short = int(np.count_nonzero(point.shortfalls))
        working.indices = lowest(point.scores, max(SUSPECTS, min(short, 2 * rows.width)))
        suspects = lowest(point.scores, SUSPECTS)  # such as one row with both labels
        if not np.array_equal(suspects, tried) and is_small(SUSPECTS, len(rows.used_columns(suspects)) // 8):
            tried = suspects
            if (witness := minimal_witness(rows, suspects, budget)) is not None:
                return witness
        least = LEAST_SHORTFALLS[proofs]
        if max(point.gain, point.penalty) < 10 * least**2:
            # Rows that are no part of a witness fall short by about ε, so they are far below the others by now.
            support = np.flatnonzero(point.shortfalls > least)
            if len(support) <= len(rows.used_columns(support)) + 1:
                witness = minimal_witness(rows, support, budget)
            else:
                witness = prove_broad(rows, support, point.shortfalls[support], budget)
            proofs += 1
            if witness is not None or proofs == len(LEAST_SHORTFALLS):
                return witness
    return None


class _Solved:
    """The hull's nearest point, in coordinates where columns are centred and scaled, and rows have largest entry 1."""

    support: Indices
    weights: Floats
    heaviest: int
    _supporting: Floats

    @classmethod
    def of(cls, rows: SignedRows, indices: Indices, quantile: float, budget: Budget) -> "_Solved | None":
        solved = cls(rows, indices, quantile)
        weights = nearest_weights(solved._Z, 1.0, budget)
        if weights is None:
            return None
        used = weights > NEGLIGIBLE_WEIGHT
        solved.support, solved.weights = indices[used], (weights / solved._row_scales)[used]
        solved.heaviest, solved._supporting = int(indices[weights.argmax()]), solved._Z[used]
        return solved

    def __init__(self, rows: SignedRows, indices: Indices, quantile: float) -> None:
        Z, self._columns = rows.take(indices)
        self._width = rows.width
        self._shifts = np.zeros(Z.shape[1])  # the multiple of the bias column that each column loses
        self._column_scales = np.ones(Z.shape[1])
        signs = Z[:, :1].copy() if rows.table.x0 and rows.vectors == 1 else None
        for piece in slices(Z.shape[1], len(Z), 2**18):
            if signs is not None:
                self._shifts[piece] = np.sort(Z[:, piece] * signs, axis=0)[len(Z) // 2]
                self._shifts[0] = 0
                Z[:, piece] -= signs * self._shifts[piece]
            deviations = np.sort(np.abs(Z[:, piece]), axis=0)
            zeros = np.count_nonzero(deviations == 0, axis=0)
            ranks = (zeros + quantile * (len(Z) - 1 - zeros)).astype(np.intp).clip(max=len(Z) - 1)
            self._column_scales[piece] = _or_one(deviations[ranks, np.arange(len(ranks))])
            Z[:, piece] = np.clip(Z[:, piece] / self._column_scales[piece], -1e300, 1e300)
        self._row_scales = _or_one(np.maximum(Z.max(axis=1, initial=0), -Z.min(axis=1, initial=0)))
        Z /= self._row_scales[:, None]
        self._Z = Z

    def separator(self) -> Floats | None:
        """The separator that rests on the support, in the table's coordinates, if it separates the working rows."""
        solution = shortest_solution(self._supporting)
        if solution is None or not (self._Z @ solution).min() > 0.25:
            return None
        solution = solution / length(solution) / self._column_scales
        solution /= length(solution)
        solution[0] -= self._shifts @ solution
        w = np.zeros(self._width)
        w[self._columns] = solution
        return w if np.isfinite(w).all() else None


def _or_one(scales: Floats) -> Floats:
    return np.where(scales > 0, scales, 1.0)
