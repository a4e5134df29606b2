"""The largest margin of rows known to be separable. Unlike the verdict, it depends on the columns' own scales."""

from contextlib import suppress

import numpy as np

from .hull import LimitError, Solver, WorkingSet, shortest_solution
from .signed_rows import Floats, SignedRows, length, rounding
from .verdict import Separator, certify

CLOSE_ENOUGH = 1e-8
MAX_RETRIES = 3


def widen(rows: SignedRows, best: Separator, solver: Solver) -> tuple[Separator, float]:
    """The widest separator found, never worse than `best`, and a ceiling on every separator's margin."""
    working = WorkingSet(rows)
    working.renew(rows.scores(best.w), keep=working.indices[:0])
    ceiling, distance, retries = rows.radius, best.margin, 0
    with np.errstate(all="ignore"), suppress(LimitError):  # whatever overflows fails its check
        while retries < MAX_RETRIES and ceiling > best.margin * (1 + CLOSE_ENOUGH):
            Z, columns = working.densified()
            weights = solver.nearest_weights(Z, distance)
            if weights is None:
                break
            support = weights > 0
            ceiling = min(ceiling, _distance_at_most(Z[support], weights[support]))
            solution = shortest_solution(Z[support])
            if solution is None:
                break
            w = np.zeros(rows.width)
            w[columns] = solution
            scores = rows.scores(w)
            distance = max(best.margin, min(ceiling, 1 / length(w)))

            lowest = scores.min()
            if lowest / length(w) > best.margin and (found := certify(rows, w)) and found.margin > best.margin:
                best = found
            if lowest >= scores[working.indices].min():  # no row is missing, so only a better `distance` can help
                retries += 1
            working.renew(scores, keep=working.indices[support])
    return best, ceiling


def _distance_at_most(Z: Floats, weights: Floats) -> float:
    """The most that ‖Σ λᵢzᵢ‖ can be in exact arithmetic."""
    return length(np.abs(weights @ Z) + rounding(weights @ np.abs(Z), len(Z)))
