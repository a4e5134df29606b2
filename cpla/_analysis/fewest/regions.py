"""Lower bounds by branch and bound over the directions of w, which `_core/fewest/boxes.pyx` explains."""

import numpy as np

from ..._core.fewest.boxes import Explorer
from . import work
from .flats import Flats
from .frame import Frame
from .whitening import Floats

EXPLORERS = 4  # fixed, so that the result is the same with any number of threads
FIRST_SLICE = 2e5


class Regions:
    """Proves bounds, and keeps the best weights that it meets on the way."""

    def __init__(self, frame: Frame, meter: work.Meter, explorers: int = EXPLORERS, depth: int = 0) -> None:
        self._meter = meter
        rows, slack = frame.rows_and_slack(np.arange(frame.count))
        self._explorers = [
            Explorer(rows, frame.costs, slack, Flats(frame, _bound_on_flat, meter, depth).bound)
            for _ in range(explorers)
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

    def unsettled_w(self) -> Floats:
        """Where the last proof had to leave a tiny box open with the lowest bound."""
        return min(self._explorers, key=lambda explorer: explorer.least_given_up).given_up_w

    def _share_boxes(self) -> list[Explorer]:
        for explorer in self._explorers:
            fullest = max(self._explorers, key=lambda other: other.pending)
            if not explorer.pending and fullest.pending > 1:
                explorer.take_from(fullest)
        return [explorer for explorer in self._explorers if explorer.pending]


def _bound_on_flat(frame: Frame, target: int, meter: work.Meter, depth: int) -> int:
    return Regions(frame, meter, 1, depth).prove(target, work.FLAT / 2 ** (depth - 1)) or 0
