"""Narrows the gap between the best weights found and the lower bound, cheapest step first."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ..._core.fewest.boxes import MOST_WIDTH
from ..._inputs.problem import Problem
from . import work
from .best import Best
from .climb import climb
from .frame import Frame
from .points import Points
from .regions import Regions
from .search import Search
from .ties import through_ties
from .whitening import times
from .witnesses import Witnesses, least_forced

NARROW = 6  # with up to this many coordinates, a whole proof is usually cheaper than a long search
MOST_BOXED_VALUES = 2**23
FIRST_SEARCH, FIRST_PROOF = 1 / 40, 1 / 2  # shares of their budgets
BRANCHED_GAP = 6  # branching on witnesses takes several times the work for each error, so it closes only small gaps


class Solver:
    """`bound`, like `best.errors`, is a cost of points, and so leaves out the errors that are unavoidable."""

    def __init__(
        self,
        problem: Problem,
        points: Points,
        effort: float,
        generator: np.random.Generator,
        report: Callable[[float], object],
    ) -> None:
        self._points, self._effort, self._generator = points, effort, generator
        self._plan = work.Plan.of(points.count, points.width, effort)
        self._meter = work.Meter(problem.settings.threads, 1 + sum(self._plan), report)
        self.best = Best(problem, points, self._meter)
        self.bound = 0
        self.is_final = False  # whether no more work could raise the bound

    @property
    def is_open(self) -> bool:
        return self.bound < self.best.errors and not self.is_final

    def solve(self) -> None:
        if self.is_open and len(self._points.columns):
            self._narrow_gap()
            self.best.widen()
        else:
            self.bound = self.best.errors
        self.bound = min(self.bound, self.best.errors)

    def _narrow_gap(self) -> None:
        points, plan = self._points, self._plan
        frame = Frame.of_points(points, self._meter)
        if not frame.width:
            self.is_final = True
            return
        search = Search(frame, self._generator, self._meter)
        # On large data there is work for only one annealing.
        is_large = plan.search < 2 * work.SEARCH_WHEN_LARGE * points.count * points.width
        self._search(frame, search, plan.search * (1 if is_large else FIRST_SEARCH))
        if not self.is_open:
            return

        whole = frame.for_proofs(points, self._meter)
        regions, regions_work = None, plan.regions
        if whole.width <= MOST_WIDTH and whole.count * whole.width <= MOST_BOXED_VALUES and whole.spans_source:
            regions = Regions(whole, self._meter)
        if regions and whole.width <= NARROW:
            proved = regions.prove(self.best.errors, regions_work * FIRST_PROOF)
            regions_work *= 1 - FIRST_PROOF
            self._take_proof(whole, regions, proved or 0, proved is not None)
        if self.is_open:
            self.bound = self._witnesses(whole).pack(plan.witnesses, self._generator)
        if self.best.errors and not self.bound:
            self._decide_separability()
        if self.bound < self.best.errors and not is_large:
            self._search(frame, search, plan.search * (1 - FIRST_SEARCH))
        if self.is_open:
            self._branch(whole)
        if regions and self.is_open:
            proof = climb(regions.prove, self.bound // 4, self.bound, self.best.errors, regions_work, self._meter)
            self._take_proof(whole, regions, *proof)

    def _search(self, frame: Frame, search: Search, budget: float) -> None:
        search.improve(budget, self.bound)
        self.best.offer(self._points.user_weights(times(frame.transform, search.best_w)))

    def _take_proof(self, frame: Frame, regions: Regions, bound: int, is_final: bool) -> None:
        self.bound, self.is_final = max(self.bound, bound), is_final
        if regions.best_w is not None and regions.best_errors < self.best.errors:
            scores = frame.scores(regions.best_w)
            self.best.offer_widest(scores > 0, scores)
        if is_final and self.bound < self.best.errors:
            self._try_ties(frame.scores(regions.unsettled_w()) > -1e-9)

    def _try_ties(self, right: NDArray[np.bool_]) -> None:
        if not self._points.has_bias and (w := through_ties(self._points, np.flatnonzero(right))) is not None:
            self.best.offer(w)

    def _witnesses(self, frame: Frame) -> Witnesses:
        return Witnesses(self._points, frame, self.best.scores, self.best.wrong, self._meter)

    def _branch(self, frame: Frame) -> None:
        limit = self._meter.spent + self._plan.branching
        usual_cost = self.best.errors / np.count_nonzero(self.best.wrong)
        if self.best.errors - self.bound > usual_cost * (BRANCHED_GAP + math.log2(self._effort)):
            return
        errors = self.best.errors + 1
        while self.is_open and self.best.errors < errors:
            errors, witnesses = self.best.errors, self._witnesses(frame)
            self.bound, _ = climb(witnesses.prove, self.bound, 0, errors, limit - self._meter.spent, self._meter)
            if witnesses.separable is not None:
                self.best.offer_widest(witnesses.separable, self.best.scores)

    def _decide_separability(self) -> None:
        """Finds the separators whose margin is too thin for the search."""
        self.bound, separator = least_forced(self._points, np.arange(self._points.count))
        if separator is not None:
            self.best.offer(separator)
        elif not self.bound:
            self._try_ties(np.ones(self._points.count, np.bool_))
