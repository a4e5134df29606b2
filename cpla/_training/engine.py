"""Drives the compiled walk for one problem, and turns its state into results."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from .._core import compiled
from .._inputs.limits import UNLIMITED
from .._inputs.seeds import Seed, draw_seed
from .._results.building import fit_of
from .._results.history import examples_of
from ..messages import Keyword, Message
from .planner import Planner
from .recorder import Recorder

if TYPE_CHECKING:
    from .._inputs.problem import Problem
    from .._results.fit import Fit
    from .._results.trace import Trace
    from .progress import Report

KERNEL_CACHE_BYTES = 2**28


class Engine:
    def __init__(self, problem: Problem, seed: Seed | None = None) -> None:
        self.problem, self.settings = problem, problem.settings
        settings, n = problem.settings, problem.n
        if problem.n_classes > 2:
            _refuse_two_class_options(problem)
        self.seed = (seed or draw_seed(settings.rng)) if settings.is_random else None
        self.is_cancelled = False

        self._has_alpha = settings.algorithm == "dual" and problem.is_linear  # a kernel's weights hold α themselves
        self._weights = compiled.empty_weights(len(problem.start))
        self._counts = np.zeros(n) if settings.record or self._has_alpha else None
        self._count_lag = np.zeros(n) if settings.average and self._has_alpha else None

        scanner = self._plain_scanner()
        self._pocket = None
        if settings.algorithm == "pocket":
            counter = compiled.Counter(scanner, settings.tie)
            self._pocket = compiled.Pocket(counter, _limit(settings.max_improvements), settings.record)
        self._limits = _limit(settings.max_updates), _limit(settings.max_epochs, n), _limit(settings.streak)
        lag = np.empty(len(problem.start)) if settings.average else None
        self.walk = compiled.Walk(
            scanner, problem.start, settings.tie, settings.repeat, self._limits, self._pocket,
            self._counts, lag, self._count_lag,
        )  # fmt: skip
        self.walk.begin(self.seed.value if self.seed else 0)
        self.planner = Planner(problem, self.walk, scanner, self._pocket)
        self._recorder = Recorder(problem, self.walk) if settings.record else None

    @property
    def stop(self) -> str:
        stop = self.walk.stop_name
        return "cancelled" if stop == "paused" and self.is_cancelled else stop

    def advance(self, updates: int = UNLIMITED, visits: int = UNLIMITED, report: Report = bool) -> None:
        """Walk until the run ends, or either total is reached."""
        is_going = True
        while is_going:
            is_going = self.advance_briefly(updates, visits)
            report(self.walk.updates)

    def advance_briefly(self, updates: int, visits: int) -> bool:
        """Walk towards these totals for a few milliseconds, and say whether there is more to do."""
        walk = self.walk
        if self.is_cancelled:
            return False
        more_updates, more_visits = self.planner.next_slice(self._limits[0] - walk.updates)
        until = min(updates, walk.updates + more_updates)
        if self._recorder:
            self._recorder.take_checkpoint(self._weights)
            self._recorder.make_room(until)
        walk.advance(until, min(visits, walk.visits + more_visits))
        if walk.stop_name != "paused":
            return False
        self.planner.review(self._limits[0] - walk.updates, self._limits[1] - walk.visits)
        return walk.updates < updates and walk.visits < visits

    def result(self, stop: str | None = None) -> Fit:
        walk, problem, answer = self.walk, self.problem, np.empty(len(self._weights))
        converged, errors, last_errors = walk.conclude(answer)
        facts: dict[str, Any] = {
            "algorithm": self.settings.algorithm,
            "stop": stop or self.stop,
            "converged": converged,
            "updates": walk.updates,
            "epochs": -(-walk.visits // problem.n) if self.settings.has_epochs else None,
            "visits": walk.visits,
            "seed": self.seed,
        }
        counts, best_update = self._counts if self._has_alpha else None, None
        if self._pocket is not None or self.settings.average:
            last = self._weights.copy() if walk.stop_name == "paused" else self._weights[:]  # which can change no more
            facts["last"] = fit_of(problem, last, facts, last_errors, counts)
        if self._pocket is not None:
            best_update = walk.updates if converged else self._pocket.best_update
        if counts is not None and self._count_lag is not None and walk.visits:
            counts = (counts * walk.averaged_visits - self._count_lag) / walk.averaged_visits
        facts.update(best_update=best_update, trace=self._trace(best_update))
        return fit_of(problem, answer, facts, errors, counts)

    def _plain_scanner(self) -> compiled.Scanner:
        problem, costs = self.problem, self.problem.costs
        examples = examples_of(
            problem.rows, problem.labels.codes, problem.n_classes, problem.x0, problem.step, problem.row_steps, costs
        )
        order = compiled.Order(self.settings.order, problem.n, None if costs is None else costs.cumsum())
        kind = compiled.Scanner if problem.n_classes == 2 else compiled.ClassScanner
        scanner = kind(examples, order, self._weights, self.settings.margin * problem.step)
        if problem.is_linear:
            return scanner
        stored = problem.kernel_matrix
        gram = problem.kernel.gram(problem.X, problem.X, problem.threads) if stored is None else None
        return compiled.DualScanner(scanner, gram, KERNEL_CACHE_BYTES, stored)

    def _trace(self, best_update: int | None) -> Trace | None:
        if self._recorder is None or self._counts is None:
            return None
        improvements = None
        if self._pocket is not None:
            improvements = self._pocket.logged_improvements()
            if best_update != self._pocket.best_update:  # a separator takes the pocket even from an equal
                improvements = np.append(improvements, best_update or 0)
        return self._recorder.trace(np.flatnonzero(self._counts), improvements)


def _limit(value: int | None, factor: int = 1) -> int:
    return UNLIMITED if value is None else min(UNLIMITED, value * factor)


def _refuse_two_class_options(problem: Problem) -> None:
    settings = problem.settings
    if settings.algorithm == "dual":
        refused = Keyword("algorithm", "dual")
    elif not problem.is_linear:
        refused = Keyword("kernel", problem.kernel.name)
    elif settings.tie != "mistake":
        refused = Keyword("tie", settings.tie)
    else:
        return
    raise ValueError(
        Message(
            "{option} needs two classes, and there are {count:,}. Choose one to stand against the rest with {positive}",
            option=refused,
            count=problem.n_classes,
            positive=Keyword("positive"),
        )
    )
