"""Sees a run without limits to its end: a separator, a proof that there is none, or the end of its budget."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from .._inputs.limits import UNLIMITED
from .errors import NotConvergedError, NotSeparableError

if TYPE_CHECKING:
    from .._inputs.problem import Problem
    from .._results.fit import Fit
    from .._separability import Separability
    from .engine import Engine
    from .progress import Report


class Work(NamedTuple):
    updates: int
    visits: int


def work_before_check(problem: Problem) -> Work:
    """Enough that most separable runs never pay for the check and its import of SciPy, yet well under a second."""
    n, d = problem.n, problem.d
    updates = min(max(5 * 10**5, 400 * n * d), 4 * 10**6, 4 * 10**8 // (d + 40))
    return Work(max(4 * n, updates), max(300 * n, 10**10 // (d + 20)))


def work_budget(problem: Problem) -> Work:
    n, d = problem.n, problem.d
    if not problem.is_linear:
        return Work(max(2 * n, 10**10 // (n + 100)), max(1000 * n, 4 * 10**9))
    return Work(max(100 * n, 4 * 10**9 // (d + 40)), max(1000 * n, 10**11 // (d + 20)))


class Referee:
    """Ends the runs on one problem. Its separability is worked out once, and only if some run needs it."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._verdict: Separability | None = None

    def finish(self, engine: Engine, report: Report) -> str:
        """Run to the end, and say why it stopped."""
        problem = self._problem
        if problem.settings.is_limited:
            engine.advance(UNLIMITED, UNLIMITED, math.inf, report)
            return engine.stop
        engine.advance(problem.n, 100 * problem.n, math.inf, report)  # less than any budget, and often enough
        if engine.stop != "paused":
            return engine.stop
        if problem.is_linear:
            engine.advance(*work_before_check(problem), math.inf, report)
            if engine.stop != "paused":
                return engine.stop
            self._verdict = self._verdict or self._analyse(verdict_only=True)
            if self._is_hopeless(self._verdict):
                return "not_separable"
        engine.advance(*work_budget(problem), math.inf, report)
        return "budget" if engine.stop == "paused" else engine.stop

    def error(self, fit: Fit) -> NotConvergedError:
        """What to raise for a run that ended as "not_separable" or "budget"."""
        way_out = (
            "Use pocket for the weights with the fewest errors, or set max_updates to stop at a point of your choice."
        )
        if fit.stop == "not_separable":
            through = " through the origin (x0=0)" if fit.x0 == 0 else ""
            return NotSeparableError(
                f"The data is not linearly separable: no hyperplane{through} has every row on its own side, "
                f"so {fit.algorithm} would never stop. {way_out}",
                fit,
            )
        message = f"The work budget ran out after {fit.updates:,} updates, with {fit.errors:,} rows still wrong. "
        if self._problem.is_linear:
            analysis = self._analyse(verdict_only=False)
            if analysis.separable and analysis.bound is not None:
                message += (
                    "The data is separable, but the bound on the updates "
                    f"(from a zero start, with no margin) is R²/ρ² = {analysis.bound:.3g}. "
                )
            else:
                message += "No strict separator is known, but the run could not be proved endless either. "
        else:
            message += "This kernel may not separate the data. "
        if not self._problem.settings.standardize:
            message += "Standardising the features (standardize=True) usually helps. "
        return NotConvergedError(message + way_out, fit)

    def _is_hopeless(self, verdict: Separability) -> bool:
        problem, tie = self._problem, self._problem.settings.tie
        if verdict.witness is None or problem.x0 or problem.settings.margin or tie not in ("negative", "positive"):
            return verdict.separable is False
        # One class may lie on the boundary, and no bias can shift it off, so the proof has to involve the other.
        return bool(verdict.witness[problem.positive == (tie == "negative")].sum() > 1e-9)

    def _analyse(self, *, verdict_only: bool) -> Separability:
        from .._separability import analyse

        return analyse(self._problem, verdict_only=verdict_only)
