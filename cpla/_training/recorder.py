"""Keeps what a trace needs while a run goes on."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from .._results.building import given_rows, model_of
from .._results.history import Checkpoint, History
from .._results.trace import Trace

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .._core import compiled
    from .._inputs.problem import Problem


class Recorder:
    def __init__(self, problem: Problem, walk: compiled.Walk) -> None:
        self._problem, self._walk = problem, walk
        self._logs = np.empty((2, 0), np.int64)  # the row and the visit of each update
        self._checkpoints = [Checkpoint(0, problem.shaped(problem.start))]
        self._spacing = max(4096, 8 * len(problem.start))  # so that checkpoints add at most a byte to each update

    def make_room(self, updates: int) -> None:
        """Let the walk log up to this many updates in all."""
        if updates > self._logs.shape[1]:
            logs = np.empty((2, 2 * updates), np.int64)
            logs[:, : self._walk.updates] = self._logs[:, : self._walk.updates]
            self._logs = logs
        self._walk.log_into(*self._logs)  # always, in case Ctrl-C came just before this line last time

    def take_checkpoint(self, weights: NDArray[np.float64]) -> None:
        if self._problem.is_linear and self._walk.updates >= self._checkpoints[-1].update + self._spacing:
            self._checkpoints.append(Checkpoint(self._walk.updates, self._problem.shaped(weights.copy())))

    def trace(self, updated: NDArray[np.intp], improvements: NDArray[np.int64] | None) -> Trace:
        """The run so far, in which the rows in `updated` have made updates."""
        problem, steps = self._problem, self._problem.row_steps
        log, visits = self._logs[:, : self._walk.updates]  # the logs only grow, so traces can share them
        X = problem.X[updated]
        if problem.kernel.name == "precomputed" and problem.kept is not None:  # a model takes a column for every row
            X = np.zeros((len(updated), problem.n_given))
            X[:, problem.kept] = problem.X[updated]
        history = History(
            log=given_rows(problem, log),
            start=model_of(problem, problem.start),
            step=problem.step,
            margin=problem.settings.margin,
            n_rows=problem.n_given,
            kept=problem.kept,
            weight_range=(1.0, 1.0) if steps is None else (float(steps.min()), float(steps.max())),
            is_dual=problem.settings.algorithm == "dual" or not problem.is_linear,
            checkpoints=tuple(self._checkpoints),
            updated=given_rows(problem, updated),
            X=X,
            codes=problem.labels.codes[updated],
            row_steps=None if steps is None else steps[updated],
        )
        return Trace(rows=history.log, visits=visits, improvements=improvements, _history=history)
