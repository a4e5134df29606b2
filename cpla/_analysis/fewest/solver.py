"""Narrows the gap between the best weights found and the lower bound, cheapest step first."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ..._core.fewest.boxes import MOST_WIDTH
from ..._inputs.problem import Problem
from ..._separability import separability
from . import work
from .frame import Frame
from .margin import widest
from .points import Points
from .regions import Regions
from .search import Search
from .whitening import Floats, times
from .witnesses import pack_witnesses

NARROW = 6  # with up to this many coordinates, a whole proof is usually cheaper than a long search
FIRST_SEARCH = 1 / 40
FIRST_PROOF = 1 / 3


class Solver:
    """`w` is in the user's units. `errors` and `bound` are costs of points, and leave out the unavoidable ones."""

    def __init__(
        self,
        problem: Problem,
        points: Points,
        effort: float,
        generator: np.random.Generator,
        report: Callable[[float], object],
    ) -> None:
        self._problem, self._points, self._x0, self._generator = problem, points, problem.x0, generator
        values = points.count * points.width
        search = min(work.SEARCH, work.SEARCH_WHEN_SMALL * values * points.width)
        self._search_work = effort * max(search, work.SEARCH_WHEN_LARGE * values)
        self._witness_work = effort * max(work.WITNESSES, work.WITNESSES_WHEN_LARGE * values)
        self._regions_work = effort * work.REGIONS * _share_for_regions(points)
        planned = 1 + self._search_work + self._witness_work + self._regions_work
        self._meter = work.Meter(problem.settings.threads, planned, report)

        self.bound = 0
        self.is_final = False  # whether no more work could raise the bound
        self.w: Floats = np.zeros(1 + problem.d)
        self.errors = int(points.costs[points.positive].sum())
        self._scores: Floats = np.zeros(points.count)
        self._wrong = points.positive
        for sign in (-1, 1) if points.has_bias else ():
            self._offer(np.append(sign * np.sign(problem.x0), self.w[1:]))

    @property
    def _is_open(self) -> bool:
        return self.bound < self.errors and not self.is_final

    def solve(self) -> None:
        if self._is_open and self._points.width > self._points.has_bias:
            self._narrow_gap()
            self._widen()
        else:
            self.bound = self.errors
        self.bound = min(self.bound, self.errors)

    def _narrow_gap(self) -> None:
        frame = Frame.of_points(self._points, self._meter)
        if not frame.width:
            self.is_final = True
            return
        search = Search(frame, self._generator, self._meter)
        is_large = self._search_work * FIRST_SEARCH < work.SEARCH_WHEN_LARGE * frame.count * frame.width / 20
        first_work = self._search_work * (1 if is_large else FIRST_SEARCH)
        self._search(frame, search, first_work)

        regions = None
        if (
            self._is_open
            and self._regions_work
            and frame.width <= MOST_WIDTH
            and frame.spans_source(self._regions_work)
        ):
            regions = Regions(frame, self._meter)
        if regions and frame.width <= NARROW:
            proved = regions.prove(self.errors, self._regions_work * FIRST_PROOF)
            self._regions_work *= 1 - FIRST_PROOF
            self._take_proof(frame, regions, proved or 0, proved is not None)
        if self._is_open:
            self._pack(frame)
        if self._is_open and not self.bound:
            self._decide_separability()
        if self._is_open and not is_large:
            self._search(frame, search, self._search_work - first_work)
        if regions and self._is_open:
            self._take_proof(frame, regions, *regions.raise_bound(self.bound, self.errors, self._regions_work))
        if self.errors and not self.bound and self.is_final:
            self._decide_separability()

    def _search(self, frame: Frame, search: Search, budget: float) -> None:
        search.improve(budget, self.bound)
        self._offer_in(frame, search.best_w)

    def _pack(self, frame: Frame) -> None:
        packed = pack_witnesses(self._points, frame, self._wrong, self._witness_work, self._generator, self._meter)
        self.bound = max(self.bound, packed)

    def _take_proof(self, frame: Frame, regions: Regions, bound: int, is_final: bool) -> None:
        self.bound, self.is_final = max(self.bound, bound), is_final
        if regions.best_w is not None and regions.best_errors < self.errors:
            self._offer_in(frame, regions.best_w)
            if regions.best_errors < self.errors:  # it passed so close to a row that rounding spoilt it
                scores = times(frame.rows_and_slack(np.arange(frame.count))[0], regions.best_w)
                self._offer_widest(scores > 0, scores)

    def _decide_separability(self) -> None:
        """Finds the separators whose margin is too thin for the search."""
        points = self._points
        verdict = separability(points.values(slice(None)), points.signs(slice(None))[:, 0], x0=self._x0)
        if verdict.w is not None:
            self._offer(verdict.w)
        elif verdict.witness is not None and points.strict[verdict.witness > 0].any():
            self.bound = int(points.costs[verdict.witness > 0].min())

    def _widen(self) -> None:
        """A wider line may happen to get more rows right, and is then widened in its turn."""
        before = self.errors + 1
        while self.errors < before and self.w[1:].any():
            before = self.errors
            self._offer_widest(~self._wrong, np.abs(self._scores))

    def _offer_widest(self, right: NDArray[np.bool_], scores: Floats) -> None:
        w = widest(self._points, np.flatnonzero(right), scores[right], self._meter) if right.any() else None
        if w is not None:
            self._offer(self._points.user_weights(w, self._x0), wins_ties=True)

    def _offer_in(self, frame: Frame, w: Floats) -> None:
        self._offer(self._points.user_weights(times(frame.transform, w), self._x0))

    def _offer(self, w: Floats, *, wins_ties: bool = False) -> None:
        """Keep `w` if it is better, by the very scores that `predict` computes."""
        scores = np.empty(self._problem.n)
        self._problem.rows.write_scores(w, self._x0, scores)
        scores = scores[self._points.rows]
        wrong = (scores > 0) != self._points.positive
        errors = int(self._points.costs[wrong].sum())
        if np.isfinite(scores).all() and (errors < self.errors or (wins_ties and errors == self.errors)):
            self.w, self.errors, self._scores, self._wrong = w, errors, scores, wrong


def _share_for_regions(points: Points) -> float:
    """Branch and bound gets nowhere with many coordinates or very many rows, so it is not started."""
    return float(points.width <= MOST_WIDTH + 2 and points.count * points.width <= 2**22)
