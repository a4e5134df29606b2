"""The largest margin of rows known to be separable. Unlike the verdict, it depends on the columns' own scales."""

from contextlib import suppress

import numpy as np

from .budget import Budget, LimitError
from .certificates import Separator, certify
from .floats import Floats, length, lowest, rounding
from .hull import FIRST_SIZE, GROWTH, WorkingSet, nearest_weights, shortest_solution
from .newton import descend
from .signed_rows import SignedRows
from .verdict import suits_hull

CLOSE_ENOUGH = 1e-8
TOLERANCE = 1e-6
MAX_RETRIES = 3
PATIENCE = 30  # steps of Newton's method


class Bracket:
    """The widest separator found so far, and a `ceiling` on every separator's margin."""

    def __init__(self, rows: SignedRows, best: Separator) -> None:
        self._rows, self.best, self.ceiling = rows, best, rows.longest

    def is_within(self, tolerance: float) -> bool:
        return self.ceiling <= self.best.margin * (1 + tolerance)

    def narrow(self, work: float) -> None:
        size = FIRST_SIZE * GROWTH
        with np.errstate(all="ignore"):  # whatever overflows fails its check
            if not suits_hull(self._rows):
                with suppress(LimitError):
                    self._by_descent(Budget(work))
                if self.is_within(TOLERANCE):
                    return
                size = max(size, min(self._rows.width, self._rows.count / 2))
            with suppress(LimitError):
                self._by_hull(int(size), Budget(work))

    def _offer(self, w: Floats, scores: Floats) -> None:
        if scores.min() / length(w) > self.best.margin:
            found = certify(self._rows, w)
            if found is not None and found.margin > self.best.margin:
                self.best = found

    def _by_descent(self, budget: Budget) -> None:
        rows = self._rows
        gaps: list[float] = []
        for point in descend(rows, np.ones(rows.table.width), budget):
            self._offer(point.w, point.scores)
            if count := np.count_nonzero(point.shortfalls):
                nearest = rows.combination(point.shortfalls / point.shortfalls.sum())
                self.ceiling = min(self.ceiling, length(nearest) + float(rounding(rows.longest, 2 * count)))
            gaps.append(self.ceiling - self.best.margin)
            has_stalled = len(gaps) > PATIENCE and gaps[-1] > 0.9 * gaps[-PATIENCE]
            if has_stalled or self.is_within(TOLERANCE / 4):
                return

    def _by_hull(self, size: int, budget: Budget) -> None:
        rows = self._rows
        working = WorkingSet(lowest(rows.scores(self.best.w), size))
        distance, retries = self.best.margin, 0
        while retries < MAX_RETRIES and not self.is_within(CLOSE_ENOUGH):
            Z, columns = rows.take(working.indices)
            if (weights := nearest_weights(Z, distance, budget)) is None:
                return
            support = weights > 0
            self.ceiling = min(self.ceiling, _distance_at_most(Z[support], weights[support]))
            if (solution := shortest_solution(Z[support])) is None:
                return
            w = np.zeros(rows.width)
            w[columns] = solution
            scores = rows.scores(w)
            distance = max(self.best.margin, min(self.ceiling, 1 / length(w)))
            self._offer(w, scores)
            if scores.min() >= scores[working.indices].min():  # no row is missing, so only a better `distance` can help
                retries += 1
            working.renew(scores, keep=working.indices[support])


def _distance_at_most(Z: Floats, weights: Floats) -> float:
    """The most that ‖Σ λᵢzᵢ‖ can be in exact arithmetic."""
    return length(np.abs(weights @ Z) + rounding(weights @ np.abs(Z), len(Z)))
