"""Separable or not. The answer is the same in any coordinates, so the solver gets well-scaled ones."""

from typing import NamedTuple

import numpy as np

from .hull import Solver, WorkingSet, shortest_solution
from .signed_rows import EPSILON, Floats, Indices, SignedRows, length
from .witness import are_dependent, balance, is_stable

# Columns are scaled by their largest deviation and, if that settles nothing, by the median, which outliers do not move.
SCALE_QUANTILES = (1.0, 0.5)
MAX_SETBACKS = 8
INEXACT_WITNESSES_NEEDED = 3
NEGLIGIBLE_WEIGHT = 1e-12


class Separator(NamedTuple):
    w: Floats
    margin: float


class Witness(NamedTuple):
    weights: Floats


def decide(rows: SignedRows, solver: Solver) -> Separator | Witness | None:
    """A checked certificate, or None where floating point gives neither."""
    with np.errstate(all="ignore"):  # whatever overflows fails its check
        for quantile in SCALE_QUANTILES:
            if (certificate := _search(rows, solver, quantile)) is not None:
                return certificate
    return None


def certify(rows: SignedRows, w: Floats) -> Separator | None:
    """`w` as a unit vector, with a margin that it has in exact arithmetic, if that is above 0."""
    unit = w / length(w)
    margin = float(rows.least_scores(unit).min())
    return Separator(unit, margin) if margin > 0 else None


def _search(rows: SignedRows, solver: Solver, quantile: float) -> Separator | Witness | None:
    """Solve on a few rows, bring in those that their separator gets wrong, and repeat.

    Where the solver gives no sure certificate, its heaviest row is set aside: a witness among the rest still settles
    the whole. One that balances only to within rounding counts if that comes from a column computed from others, or
    if it recurs like that, so that no verdict rests on one row that lies a hair from the boundary.
    """
    working = WorkingSet(rows)
    set_aside: list[int] = []
    inexact_witnesses = 0
    while len(set_aside) < MAX_SETBACKS:
        working.indices = np.setdiff1d(working.indices, set_aside)
        if not working.indices.size:
            return None
        Z, columns = working.densified()
        frame = _Frame(Z, rows.x0 != 0, quantile)
        weights = solver.nearest_weights(frame.rows, 1.0)
        if weights is None:
            return None
        support = np.flatnonzero(weights > NEGLIGIBLE_WEIGHT)

        direction = frame.separator(support)
        if direction is not None:
            w = np.zeros(rows.width)
            w[columns] = direction
            scores = rows.scores(w)
            if scores.min() > 0 and (separator := certify(rows, w)) is not None:
                return separator
            scores[set_aside] = np.inf
            if np.delete(scores, working.indices).min(initial=np.inf) <= 0:
                working.renew(scores, keep=working.indices[support])
                continue

        balanced = balance(Z[support], weights[support] / frame.row_scales[support])
        if balanced is not None:
            inexact_witnesses += 1
            used = Z[support[balanced > 0]]
            if inexact_witnesses == INEXACT_WITNESSES_NEEDED or (
                is_stable(used, balanced[balanced > 0]) and (are_dependent(used) or frame.is_flatter_than(len(used)))
            ):
                witness = np.zeros(rows.count)
                witness[working.indices[support]] = balanced
                return Witness(witness)
        set_aside.append(int(working.indices[weights.argmax()]))
    return None


class _Frame:
    """Coordinates in which each column is centred (given a bias) and scaled, and each row's largest entry is 1."""

    def __init__(self, Z: Floats, has_bias: bool, quantile: float) -> None:
        self._shifts = np.zeros(Z.shape[1])  # the multiple of the bias column that each column loses
        self._bias = float(abs(Z[0, 0])) if has_bias else 1.0
        if has_bias:
            signs = np.sign(Z[:, :1])
            self._shifts[1:] = np.median(Z[:, 1:] * signs, axis=0)
            Z = Z - signs * self._shifts
        deviations = np.sort(np.abs(Z), axis=0)
        zeros = np.count_nonzero(deviations == 0, axis=0)
        ranks = (zeros + quantile * (len(Z) - 1 - zeros)).astype(np.intp).clip(max=len(Z) - 1)
        self._column_scales = _or_one(deviations[ranks, np.arange(Z.shape[1])])
        self.rows: Floats = np.clip(Z / self._column_scales, -1e300, 1e300)
        self.row_scales = _or_one(np.abs(self.rows).max(axis=1, initial=0))
        self.rows /= self.row_scales[:, None]

    def separator(self, support: Indices) -> Floats | None:
        """The separator that rests on these rows, in the original coordinates, if it separates the frame's rows."""
        solution = shortest_solution(self.rows[support])
        if solution is None or not (self.rows @ solution).min() > 0.25:
            return None
        w = solution / length(solution) / self._column_scales
        w /= length(w)
        w[0] -= self._shifts @ w / self._bias
        return w if np.isfinite(w).all() else None

    def is_flatter_than(self, dimensions: int) -> bool:
        """Whether there are plenty of rows and, to within rounding, they all lie in fewer dimensions than this."""
        if len(self.rows) < 4 * dimensions:
            return False
        return bool(np.linalg.matrix_rank(self.rows, tol=8 * EPSILON * np.linalg.norm(self.rows)) < dimensions)


def _or_one(scales: Floats) -> Floats:
    return np.where(scales > 0, scales, 1.0)
