"""Keeps what a trace needs while a run goes on."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from .._results.trace import Checkpoint, Trace

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .._core import kernels
    from .._inputs.problem import Problem
    from .._results.model import Model


class Recorder:
    def __init__(self, problem: Problem, walk: kernels.Walk) -> None:
        self._problem, self._walk = problem, walk
        self._log = np.empty(0, np.int64)
        self._checkpoints = [Checkpoint(0, problem.start)]
        self._spacing = max(4096, 8 * len(problem.start))  # so checkpoints add at most a byte an update

    def make_room(self, updates: int) -> None:
        """Let the walk log up to this many updates in all."""
        if updates > len(self._log):
            log = np.empty(2 * updates, np.int64)
            log[: self._walk.updates] = self._log[: self._walk.updates]
            self._log = log
        self._walk.log_into(self._log)  # always, in case Ctrl-C came just before this line last time

    def take_checkpoint(self, weights: NDArray[np.float64]) -> None:
        if self._problem.is_linear and self._walk.updates >= self._checkpoints[-1].update + self._spacing:
            self._checkpoints.append(Checkpoint(self._walk.updates, weights.copy()))

    def trace(
        self, start: Model, counts: NDArray[np.float64], improvements: NDArray[np.int64] | None, *, is_dual: bool
    ) -> Trace:
        problem, updated = self._problem, np.flatnonzero(counts)
        return Trace(
            rows=self._log[: self._walk.updates],  # the log only grows, so traces can share it
            improvements=improvements,
            _start=start,
            _step=problem.step,
            _n_rows=problem.n,
            _is_dual=is_dual,
            _checkpoints=tuple(self._checkpoints),
            _updated=updated,
            _updated_rows=problem.X[updated],
            _updated_positive=problem.positive[updated],
        )
