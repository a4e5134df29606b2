"""The best weights so far, in the user's units and judged by the very scores that `predict` computes."""

import numpy as np
from numpy.typing import NDArray

from ..._inputs.problem import Problem
from .margin import widest
from .points import Points
from .whitening import Floats
from .work import Meter


class Best:
    """`scores` are y × the score of each point, `wrong` marks the mistakes, and `errors` is what those cost."""

    def __init__(self, problem: Problem, points: Points, meter: Meter) -> None:
        self._problem, self._points, self._meter = problem, points, meter
        self.w: Floats = np.zeros(1 + problem.d)
        self.scores: Floats = np.zeros(points.count)
        self.wrong = points.positive
        self.errors = int(points.costs[self.wrong].sum())
        self._is_widest = False
        for sign in (-1, 1) if points.has_bias else ():
            self.offer(np.append(sign * np.sign(points.x0), self.w[1:]), wins_ties=True)

    def offer(self, w: Floats, *, wins_ties: bool = False) -> None:
        scores = np.empty(self._problem.n)
        self._problem.rows.write_scores(w, self._points.x0, scores)
        scores, positive = scores[self._points.rows], self._points.positive
        wrong = (scores > 0) != positive
        errors = int(self._points.costs @ wrong)
        if np.isfinite(scores).all() and (errors < self.errors or (wins_ties and errors == self.errors)):
            scores *= 2 * positive.view(np.int8) - 1
            self.w, self.errors, self.wrong, self.scores = w, errors, wrong, scores
            self._is_widest = False

    def offer_widest(self, right: NDArray[np.bool_], scores: Floats) -> None:
        """Offer the widest line that gets these points right. Those of low `scores` are the likeliest to touch it."""
        w = widest(self._points, np.flatnonzero(right), scores[right], self._meter) if right.any() else None
        if w is not None:
            w = self._points.user_weights(w)
            self.offer(w, wins_ties=True)
            self._is_widest = self.w is w and bool((self.wrong != right).all())

    def widen(self) -> None:
        """A wider line may happen to get more points right, and is then widened in its turn."""
        before = self.errors + 1
        while self.errors < before and self.w[1:].any() and not self._is_widest:
            before = self.errors
            self.offer_widest(~self.wrong, self.scores)
