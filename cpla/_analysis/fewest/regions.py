"""Lower bounds by branch and bound over the directions of w, which `_core/fewest/boxes.pyx` explains."""

import math

import numpy as np

from ..._core.fewest.boxes import Explorer
from . import work
from .flats import Flats
from .frame import Frame
from .whitening import Floats

EXPLORERS = 4  # fixed, so that the result is the same with any number of threads
FIRST_SLICE = 2e5
GROWTH = 5  # each proof is planned to take this many times the work of the one before


class Regions:
    """Proves bounds, and keeps the best weights that it meets on the way."""

    def __init__(self, frame: Frame, meter: work.Meter, explorers: int = EXPLORERS, depth: int = 0) -> None:
        self._meter, self._frame = meter, frame
        rows, slack = frame.rows_and_slack(np.arange(frame.count))
        self._explorers = [
            Explorer(rows, frame.costs, slack, Flats(frame, _bound_on_flat, depth).bound) for _ in range(explorers)
        ]
        self.best_w: Floats | None = None
        self.best_errors = int(frame.costs[frame.strict].sum())  # those of w = 0, which no box holds

    def prove(self, target: int, budget: float) -> int | None:
        """`target` if no w has fewer errors, or else the highest bound that holds. None if the work runs out."""
        bound, limit, amount = min(target, self.best_errors), self._meter.spent + budget, FIRST_SLICE
        for explorer in self._explorers:
            explorer.clear()
        self._explorers[0].start()
        while busy := self._share_boxes():
            if self._meter.spent >= limit:
                return None
            for explorer in busy:
                explorer.ceiling, explorer.best_errors = bound, self.best_errors
            self._meter.run([explorer.explore for explorer in busy], min(amount, limit - self._meter.spent))
            amount = min(1.5 * amount, work.SLICE)
            for explorer in busy:
                bound = min(bound, explorer.ceiling)
                if explorer.best_errors < self.best_errors:
                    self.best_w, self.best_errors = explorer.best_w, explorer.best_errors
        return min(bound, *(explorer.least_given_up for explorer in self._explorers))

    def raise_bound(self, bound: int, errors: int, budget: float) -> tuple[int, bool]:
        """Prove ever higher bounds up to `errors`. Returns the last, and whether no more work could raise it.

        A proof cut short shows nothing, so each target is chosen from how the work has grown so far.
        """
        limit, step, earlier_work = self._meter.spent + budget, max(1, (errors - bound) // 16), math.inf
        while bound < (errors := min(errors, self.best_errors)):
            target, before = min(errors, bound + step), self._meter.spent
            proved = self.prove(target, limit - before)
            if proved is None or proved < target:
                return max(bound, proved or 0), proved is not None
            bound, last_work = proved, self._meter.spent - before + 1
            growth = min(GROWTH, 0.9 * (limit - self._meter.spent) / last_work)
            if growth <= 1 and bound < errors:
                return bound, False
            stretch = math.log(max(growth, 1)) / math.log(max(last_work / earlier_work, 1.01))
            step, earlier_work = max(1, int(step * min(stretch, 2))), last_work
        return bound, True

    def _share_boxes(self) -> list[Explorer]:
        for explorer in self._explorers:
            fullest = max(self._explorers, key=lambda other: other.pending)
            if not explorer.pending and fullest.pending > 1:
                explorer.take_from(fullest)
        return [explorer for explorer in self._explorers if explorer.pending]


def _bound_on_flat(frame: Frame, target: int, meter: work.Meter, depth: int) -> int:
    return Regions(frame, meter, 1, depth).prove(target, work.FLAT / 4 ** (depth - 1)) or 0
