"""Sees a run without limits to its end: a separator, a proof that there is none, or the end of its budget."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ..messages import Keyword, Message, sentences
from .engine import KERNEL_CACHE_BYTES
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
    n, d = problem.n, problem.d * problem.vectors
    updates = min(max(5 * 10**5, 400 * n * d), 4 * 10**6, 4 * 10**8 // (d + 40))
    return Work(max(4 * n, updates), max(300 * n, 10**10 // (d + 20)))


def work_budget(problem: Problem) -> Work:
    n, d = problem.n, problem.d * problem.vectors
    if not problem.is_linear:
        work = 10**10 if 8 * n * n <= KERNEL_CACHE_BYTES else 4 * 10**9  # a miss in that cache is costly
        return Work(max(2 * n, work // (n + 100)), max(1000 * n, 4 * 10**9))
    return Work(max(100 * n, 4 * 10**9 // (d + 40)), max(1000 * n, 10**11 // (d + 20)))


class Stopper:
    """Ends the runs on one problem. Its separability is worked out once, and only if some run needs it."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._verdict: Separability | None = None

    def finish(self, engine: Engine, report: Report) -> str:
        """Run to the end, and say why it stopped."""
        problem = self._problem
        if problem.settings.is_limited:
            engine.advance(report=report)
            return engine.stop
        engine.advance(problem.n, 100 * problem.n, report)  # less than any budget, and often enough
        if engine.stop != "paused":
            return engine.stop
        if problem.is_linear:
            engine.advance(*work_before_check(problem), report)
            if engine.stop != "paused":
                return engine.stop
            self._verdict = self._verdict or self._analyse(verdict_only=True)
            if self._is_hopeless(self._verdict):
                return "not_separable"
        engine.advance(*work_budget(problem), report)
        return "budget" if engine.stop == "paused" else engine.stop

    def error(self, fit: Fit) -> NotConvergedError:
        """What to raise for a run that ended as "not_separable" or "budget"."""
        way_out = Message(
            "Use {pocket} for weights that make few errors, or set {limit} to stop at a point of your choice.",
            pocket=Keyword("algorithm", "pocket"),
            limit=Keyword("max_updates"),
        )
        if fit.stop == "not_separable":
            return NotSeparableError(sentences(_why_endless(fit), way_out), fit)
        parts = [
            Message(
                "The work budget ran out after {updates:,} updates, with {errors:,} rows still wrong.",
                updates=fit.updates,
                errors=fit.errors,
            ),
            self._what_is_known(),
        ]
        if not self._problem.settings.standardize:
            parts.append(Message("Standardising with {option} usually helps.", option=Keyword("standardize", True)))
        return NotConvergedError(sentences(*parts, way_out), fit)

    def _what_is_known(self) -> Message:
        if not self._problem.is_linear:
            return Message("This kernel may not separate the data.")
        analysis = self._analyse(verdict_only=False)
        if analysis.separable and analysis.w is None:
            return Message("The data is separable, but by too narrow a gap for floating-point weights.")
        if not analysis.separable or analysis.bound is None:
            return Message("No strict separator is known, but the run could not be proved endless either.")
        formula, factor = "R²/ρ²" if self._problem.n_classes == 2 else "2R²/ρ²", self._slowdown(analysis.radius)
        return Message(
            "The data is separable, but from a zero start the bound on the updates is {formula} = {bound:.3g}.",
            formula=formula if factor == 1 else f"{factor:.3g} × {formula}",
            bound=factor * analysis.bound,
        )

    def _slowdown(self, radius: float) -> float:
        """How many times the textbook's bound grows under a margin, and under steps of unequal size."""
        problem, steps = self._problem, self._problem.row_steps
        smallest, largest = (1.0, 1.0) if steps is None else (float(steps.min()), float(steps.max()))
        margins = (2 if problem.n_classes == 2 else 1) * problem.settings.margin
        return (largest + margins / radius / radius) / smallest

    def _is_hopeless(self, verdict: Separability) -> bool:
        problem, tie = self._problem, self._problem.settings.tie
        if verdict.witness is None or problem.x0 or problem.settings.margin or tie not in ("negative", "positive"):
            return verdict.separable is False
        # One class may lie on the boundary, and no bias can shift it off, so the proof has to involve the other.
        return bool(verdict.witness[problem.positive == (tie == "negative")].any())

    def _analyse(self, *, verdict_only: bool) -> Separability:
        from .._separability import analyse

        return analyse(self._problem, verdict_only=verdict_only)


def _why_endless(fit: Fit) -> Message:
    if len(fit.classes) > 2:
        return Message(
            "The data is not linearly separable: no weights give every row's own class the highest score, "
            "so the run would never stop."
        )
    if fit.x0 == 0:
        return Message(
            "The data is not linearly separable with {no_bias}: no hyperplane through the origin has every row on its "
            "own side, so the run would never stop.",
            no_bias=Keyword("x0", 0),
        )
    return Message(
        "The data is not linearly separable: no hyperplane has every row on its own side, so the run would never stop."
    )
