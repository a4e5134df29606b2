"""Runs a batch of trials, here or in another process."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..._core import compiled
from ..._inputs.labels import class_codes
from ..._inputs.matrix import check_values
from ..._inputs.seeds import Seed
from ..._results.building import model_of
from ..._results.fit import STOPS
from ..._results.history import examples_of
from ..._results.model import checked_rows
from ..._training.defaults import resolved_problem
from ..._training.engine import Engine
from ..._training.starts import with_named_start
from ..._training.stopping import Stopper

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from numpy.typing import NDArray

    from ..._inputs.options import Settings
    from ..._inputs.problem import Problem
    from ..._results.fit import Fit
    from ..._results.model import Model
    from ..._training.progress import Report

_COMPILED_CALL = 5e6  # rough nanoseconds; far less than any budget, so no trial that ends within it would meet one
_MOST_WEIGHTS_AT_ONCE = 2**20


class Outcomes(NamedTuple):
    """One row a trial."""

    facts: NDArray[np.int64]  # updates, errors, converged, and the stop's place in STOPS
    w: NDArray[np.float64]  # no columns with a non-linear kernel
    test_errors: NDArray[np.float64]  # of the answer and of the last weights; no columns without test rows


def joined(batches: list[Outcomes]) -> Outcomes:
    if len({(batch.w.shape[1:], batch.test_errors.shape[1]) for batch in batches}) > 1:
        raise ValueError("data= must give every trial the same features and classes, and test rows to all or to none")
    return Outcomes(*map(np.concatenate, zip(*batches, strict=True)))


@dataclass(frozen=True, eq=False)
class Plan:
    """What all the trials share. It pickles as the caller's own arguments."""

    algorithm: str
    X: Any
    y: Any
    test: tuple[Any, Any] | None
    data: Callable[[np.random.Generator], Any] | None
    options: dict[str, Any]

    def __getstate__(self) -> dict[str, Any]:
        return {name: vars(self)[name] for name in self.__dataclass_fields__}

    @property
    def settings(self) -> Settings | None:
        return self._problem.settings if self.data is None else None

    def run(self, seeds: NDArray[np.uint64], report: Report = bool) -> Outcomes:
        """`report` is called every few milliseconds, and may raise to abandon the batch."""
        seeds = seeds.copy()  # an executor may deliver them unaligned
        is_plain = self.data is None and self._problem.is_linear and self._problem.costs is None
        batches = list(self._in_compiled_code(seeds, report)) if is_plain else []
        for seed in seeds[sum(len(batch.facts) for batch in batches) :].tolist():
            batches.append(self._outcome(*self.fit(Seed(seed), report)))
        return joined(batches)

    def fit(self, seed: Seed, report: Report = bool) -> tuple[Fit, tuple[Any, Any] | None]:
        """One trial, and its test rows."""
        if self.data is None:
            problem, stopper, test = self._problem, self._stopper, self.test
        else:
            drawn = tuple(self.data(np.random.default_rng(seed.value)))
            if len(drawn) not in (2, 4):
                raise ValueError(f"data= must return (X, y) or (X, y, X_test, y_test), not {len(drawn)} things")
            problem = self._prepared(drawn[0], drawn[1])
            stopper, test = Stopper(problem), drawn[2:] or self.test
        engine = Engine(problem, seed)
        return engine.result(stopper.finish(engine, report)), test

    @cached_property
    def _problem(self) -> Problem:
        return self._prepared(self.X, self.y)

    def _prepared(self, X: Any, y: Any) -> Problem:
        return with_named_start(resolved_problem(self.algorithm, X, y, self.options))

    @cached_property
    def _stopper(self) -> Stopper:
        return Stopper(self._problem)

    def _in_compiled_code(self, seeds: NDArray[np.uint64], report: Report) -> Iterator[Outcomes]:
        """The leading trials, for as long as each is short."""
        problem, engine = self._problem, Engine(self._problem, Seed(0))
        if self.algorithm == "pocket" and len(seeds) > 1:
            engine.planner.speed_up_counts()
        model, width = model_of(problem, problem.start), len(problem.start)
        while len(seeds):
            report(0)
            count = min(len(seeds), 1 + _MOST_WEIGHTS_AT_ONCE // width)
            weights, facts = np.empty((count, 2, width)), np.empty((count, 4), np.int64)
            count = compiled.run_trials(
                engine.walk, seeds[:count], *engine.planner.work_in(_COMPILED_CALL), weights, facts
            )
            if not count:
                return
            w = weights[:count, 0] * problem.scale
            if problem.n_classes > 2:
                w = w.reshape(count, -1, problem.n_classes).transpose(0, 2, 1)
            w = problem.feature_map.to_user_units(w, problem.x0)
            yield Outcomes(facts[:count], w, self._test_errors(model, weights[:count]))
            seeds = seeds[count:]

    def _test_errors(self, model: Model, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        if self.test is None:
            return np.empty((len(weights), 0))
        X = model.feature_map(checked_rows(model, self.test[0]))
        codes = class_codes(self.test[1], X.shape[0], model.classes, model.chosen_label)
        rows, counts = compiled.Rows(X, 1), np.empty(2 * len(weights), np.int64)
        check_values(X, rows, name="the test X")
        examples = examples_of(rows, codes, len(model.classes), model.x0)
        examples.count_errors(model.tie, weights.reshape(len(counts), -1), counts)
        return counts.reshape(-1, 2) / len(codes)

    @staticmethod
    def _outcome(fit: Fit, test: tuple[Any, Any] | None) -> Outcomes:
        facts = [fit.updates, fit.errors, fit.converged, STOPS.index(fit.stop)]
        test_errors = [] if test is None else [model.error_rate(*test) for model in (fit, fit.last or fit)]
        return Outcomes(
            np.array([facts], np.int64), np.array([[] if fit.w is None else fit.w]), np.array([test_errors])
        )
