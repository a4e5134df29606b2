"""Drives the compiled walk for one problem, and turns its state into results."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Any

import numpy as np

from .._core import kernels
from .._inputs.limits import UNLIMITED
from .._inputs.seeds import Seed, draw_seed
from .._results.fit import Fit
from .._results.model import Model
from .planner import Planner
from .recorder import Recorder

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .._inputs.problem import Problem
    from .._results.trace import Trace
    from .progress import Report

KERNEL_CACHE_BYTES = 2**28


class Engine:
    def __init__(self, problem: Problem, seed: Seed | None = None) -> None:
        self.problem, self.settings = problem, problem.settings
        settings, n = problem.settings, problem.n
        self.seed = (seed or draw_seed(settings.rng)) if settings.is_random else None
        self.is_cancelled = False

        self._is_dual = settings.algorithm == "dual" or not problem.is_linear
        self._weights = kernels.empty_weights(len(problem.start))
        self._counts = np.zeros(n) if settings.record or (self._is_dual and problem.is_linear) else None
        self._count_lag = np.zeros(n) if settings.average and self._is_dual and problem.is_linear else None
        # Errors fall with each improvement, so there are at most n.
        self._improvements = np.empty(n, np.int64) if settings.record and settings.algorithm == "pocket" else None

        order, margin = kernels.Order(settings.order, n), settings.margin * problem.step
        scanner = kernels.Scanner(
            problem.rows, problem.positive, order, self._weights, problem.x0, problem.step, margin
        )
        if not problem.is_linear:
            gram = problem.kernel.gram(problem.X, problem.X, problem.threads)
            scanner = kernels.DualScanner(scanner, gram, KERNEL_CACHE_BYTES)
        self._pocket = None
        if settings.algorithm == "pocket":
            counter = kernels.Counter(scanner, settings.tie)
            self._pocket = kernels.Pocket(counter, _limit(settings.max_improvements), self._improvements)
        self._limits = _limit(settings.max_updates), _limit(settings.max_epochs, n), _limit(settings.streak)
        lag = np.empty(len(problem.start)) if settings.average else None
        self.walk = kernels.Walk(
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

    def advance(self, updates: int, visits: int, deadline: float, report: Report) -> None:
        """Walk until the run ends, either total is reached, or the deadline passes."""
        walk = self.walk
        while not self.is_cancelled:
            more_updates, more_visits = self.planner.next_slice(self._limits[0] - walk.updates)
            until = min(updates, walk.updates + more_updates)
            if self._recorder:
                self._recorder.take_checkpoint(self._weights)
                self._recorder.make_room(until)
            walk.advance(until, min(visits, walk.visits + more_visits))
            report(walk.updates)
            if walk.stop_name != "paused":
                return
            self.planner.review(self._limits[0] - walk.updates, self._limits[1] - walk.visits)
            if walk.updates >= updates or walk.visits >= visits or time.monotonic() >= deadline:
                return

    def result(self, stop: str | None = None) -> Fit:
        walk, answer = self.walk, np.empty(len(self._weights))
        converged, errors, last_errors = walk.conclude(answer)
        facts: dict[str, Any] = {
            "algorithm": self.settings.algorithm,
            "stop": stop or self.stop,
            "converged": converged,
            "updates": walk.updates,
            "epochs": -(-walk.visits // self.problem.n) if self.settings.has_epochs else None,
            "visits": walk.visits,
            "n_rows": self.problem.n,
            "seed": self.seed,
        }
        counts, best_update = self._counts, None
        if self._pocket is not None or self.settings.average:
            facts["last"] = Fit._from_fields(
                facts | self._model_fields(self._weights.copy(), counts) | {"errors": last_errors}
            )
        if self._pocket is not None:
            best_update = walk.updates if converged else self._pocket.best_update
        if counts is not None and self._count_lag is not None and walk.visits:
            counts = (counts * walk.visits - self._count_lag) / walk.visits
        facts.update(self._model_fields(answer, counts), errors=errors, best_update=best_update)
        facts["trace"] = self._trace(best_update)
        return Fit._from_fields(facts)

    def model(self, weights: NDArray[np.float64]) -> Model:
        """Other weights on this problem, without α."""
        return Model(**self._model_fields(weights, None))

    def _model_fields(self, weights: NDArray[np.float64], counts: NDArray[np.float64] | None) -> dict[str, Any]:
        problem = self.problem
        fields = {
            "weights": weights,
            "scale": problem.scale,
            "x0": problem.x0,
            "tie": self.settings.tie,
            "classes": problem.classes,
            "chosen_label": problem.chosen_label,
            "n_features": problem.n_features,
            "feature_names": problem.feature_names,
            "feature_map": problem.feature_map,
            "kernel": problem.kernel,
        }
        if not problem.is_linear:
            counts = np.abs(weights[1:])
        if self._is_dual and counts is not None:
            fields["alpha"] = counts * problem.scale
            if problem.kernel.name != "precomputed":
                fields["support_rows"] = problem.X[np.flatnonzero(counts)]
        return fields

    def _trace(self, best_update: int | None) -> Trace | None:
        if self._recorder is None or self._counts is None:
            return None
        improvements = None
        if self._pocket is not None and self._improvements is not None:
            improvements = self._improvements[: self._pocket.improvements]
            if best_update != self._pocket.best_update:  # a separator takes the pocket even from an equal
                improvements = np.append(improvements, best_update or 0)
        start = self.model(self.problem.start)
        return self._recorder.trace(start, self._counts, improvements, is_dual=self._is_dual)


def _limit(value: int | None, factor: int = 1) -> int:
    return UNLIMITED if value is None else min(UNLIMITED, value * factor)
