"""Runs a batch of trials, here or in another process."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..._core import kernels
from ..._inputs.labels import positive_mask
from ..._inputs.matrix import check_values
from ..._inputs.problem import Problem
from ..._inputs.seeds import Seed
from ..._results.fit import STOPS
from ..._training.engine import Engine
from ..._training.functions import training_settings
from ..._training.stopping import Referee

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from numpy.typing import NDArray

    from ..._inputs.options import Options
    from ..._results.fit import Fit
    from ..._results.model import Model
    from ..._training.progress import Report

_KERNEL_CALL = 5e6  # rough nanoseconds; far less than any budget, so no trial that ends within it would meet one
_MOST_WEIGHTS_AT_ONCE = 2**20


class Outcomes(NamedTuple):
    """One row a trial."""

    facts: NDArray[np.int64]  # updates, errors, converged, and the stop's place in STOPS
    w: NDArray[np.float64]  # no columns with a non-linear kernel
    test_errors: NDArray[np.float64]  # of the answer and of the last weights; no columns without test rows


def joined(batches: list[Outcomes]) -> Outcomes:
    if len({(batch.w.shape[1], batch.test_errors.shape[1]) for batch in batches}) > 1:
        raise ValueError("data= must give every trial the same number of features, and test rows to all or to none")
    return Outcomes(*map(np.concatenate, zip(*batches, strict=True)))


@dataclass(frozen=True, eq=False)
class Experiment:
    """What all the trials share. It pickles as the caller's own arguments."""

    algorithm: str
    X: Any
    y: Any
    test: tuple[Any, Any] | None
    data: Callable[[np.random.Generator], Any] | None
    options: Options

    def __getstate__(self) -> dict[str, Any]:
        return {name: vars(self)[name] for name in self.__dataclass_fields__}

    def run(self, seeds: NDArray[np.uint64], report: Report = bool) -> Outcomes:
        """`report` is called every few milliseconds, and may raise to abandon the batch."""
        seeds = seeds.copy()  # an executor may deliver them unaligned
        batches = list(self._in_kernel(seeds, report)) if self.data is None and self._problem.is_linear else []
        for seed in seeds[sum(len(batch.facts) for batch in batches) :].tolist():
            batches.append(self._outcome(*self.fit(Seed(seed), report)))
        return joined(batches)

    def fit(self, seed: Seed, report: Report = bool) -> tuple[Fit, tuple[Any, Any] | None]:
        """One trial, and its test rows."""
        if self.data is None:
            problem, referee, test = self._problem, self._referee, self.test
        else:
            drawn = tuple(self.data(np.random.default_rng(seed.value)))
            if len(drawn) not in (2, 4):
                raise ValueError(f"data= must return (X, y) or (X, y, X_test, y_test), not {len(drawn)} things")
            problem = Problem(drawn[0], drawn[1], training_settings(self.algorithm, self.options))
            referee, test = Referee(problem), drawn[2:] or self.test
        engine = Engine(problem, seed)
        return engine.result(referee.finish(engine, report)), test

    @cached_property
    def _problem(self) -> Problem:
        return Problem(self.X, self.y, training_settings(self.algorithm, self.options))

    @cached_property
    def _referee(self) -> Referee:
        return Referee(self._problem)

    def _in_kernel(self, seeds: NDArray[np.uint64], report: Report) -> Iterator[Outcomes]:
        """The leading trials, for as long as each is short."""
        problem, engine = self._problem, Engine(self._problem, Seed(0))
        if self.algorithm == "pocket" and len(seeds) > 1:
            engine.planner.batch_counts()
        model, width = engine.model(problem.start), len(problem.start)
        while len(seeds):
            report(0)
            count = min(len(seeds), 1 + _MOST_WEIGHTS_AT_ONCE // width)
            weights, facts = np.empty((count, 2, width)), np.empty((count, 4), np.int64)
            count = kernels.run_trials(
                engine.walk, seeds[:count], *engine.planner.work_in(_KERNEL_CALL), weights, facts
            )
            if not count:
                return
            w = problem.feature_map.to_user_units(weights[:count, 0] * problem.scale, problem.x0)
            yield Outcomes(facts[:count], w, self._test_errors(model, weights[:count]))
            seeds = seeds[count:]

    def _test_errors(self, model: Model, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        if self.test is None:
            return np.empty((len(weights), 0))
        X = model.feature_map(model._checked(self.test[0]))
        positive = positive_mask(self.test[1], X.shape[0], model.classes, model.chosen_label)
        rows, counts = kernels.Rows(X, 1), np.empty(2 * len(weights), np.int64)
        check_values(X, rows, name="the test X")
        kernels.count_errors(rows, positive, model.x0, model.tie, weights.reshape(len(counts), -1), counts)
        return counts.reshape(-1, 2) / len(positive)

    @staticmethod
    def _outcome(fit: Fit, test: tuple[Any, Any] | None) -> Outcomes:
        facts = [fit.updates, fit.errors, fit.converged, STOPS.index(fit.stop)]
        test_errors = [] if test is None else [model.error_rate(*test) for model in (fit, fit.last or fit)]
        return Outcomes(
            np.array([facts], np.int64), np.array([[] if fit.w is None else fit.w]), np.array([test_errors])
        )
