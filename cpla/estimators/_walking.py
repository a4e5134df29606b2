"""What the estimators that make perceptron updates share: from their parameters to the library's runs."""

import warnings
from numbers import Integral
from typing import Any, ClassVar, Self

from numpy.typing import ArrayLike, NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils.validation import check_scalar

from .._inputs.features import gains_by_standardizing
from .._inputs.options import MISTAKE_ORDERS, Settings
from .._inputs.problem import Problem
from . import _recipes as recipes
from ._base import Classifier
from ._checks import is_auto, seed_of, threads_of
from ._models import joined, on_raw_rows


class WalkingClassifier(Classifier):
    _algorithm: ClassVar[str]

    def fit(self, X: Any, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        super().fit(X, y, sample_weight)
        if self._algorithm != "pocket" and not self._averages and not self.model_.converged:
            warnings.warn(
                f"The rows were not separated within max_iter={self.n_iter_}. Raise it or, if no separator exists "
                "(cpla.separability tells), use the default parameters or PocketClassifier.",
                ConvergenceWarning,
                stacklevel=2,
            )
        return self

    @property
    def _averages(self) -> Any:
        return self.order not in MISTAKE_ORDERS if is_auto(self.average) else self.average

    def _fit(self, X: Any, y: NDArray[Any], classes: NDArray[Any], sample_weight: ArrayLike | None) -> None:
        if self.max_iter is not None:
            check_scalar(self.max_iter, "max_iter", Integral, min_val=1)
        options = self._options(sample_weight)
        problem = Problem(X, y, Settings.of(self._algorithm, **options), classes)
        options["standardize"] = self._standardizes(problem)
        problem = self._prepared(problem.under(Settings.of(self._algorithm, **options)))
        counts_updates = self._algorithm == "pocket" or not problem.settings.has_epochs
        iterations = recipes.averaged_epochs(problem) if problem.settings.average else recipes.PLAIN_ITERATIONS
        limit = {"max_updates" if counts_updates else "max_epochs": int(self.max_iter or iterations)}
        problem = recipes.with_options(problem, margin=self._margin(problem), **limit)

        self._keep(problem, recipes.train_runs(problem, self._recipe(problem), self._starts(problem)))
        self.n_iter_ = max(fit.updates if counts_updates else fit.epochs or 0 for fit in self._fits)

    def _keep(self, problem: Problem, outcomes: list[recipes.Outcome]) -> None:
        self._fits = [outcome.fit for outcome in outcomes]
        self._averaged_visits = [outcome.averaged_visits for outcome in outcomes]
        self.model_ = on_raw_rows(problem, joined(problem, self._fits))

    def _options(self, sample_weight: ArrayLike | None) -> dict[str, Any]:
        """The library's options, but for those that depend on the rows."""
        options = {name: getattr(self, name) for name in ("order", "tie", "eta", "x0", "repeat", "class_weight")}
        options |= {
            "sample_weight": sample_weight,
            "rng": seed_of(self.random_state),
            "n_jobs": threads_of(self.n_jobs),
        }
        if self._algorithm != "pocket":
            options["average"] = self._averages
        return options if is_auto(self.margin) else options | {"margin": self.margin}

    def _standardizes(self, problem: Problem) -> Any:
        return gains_by_standardizing(problem.raw) if is_auto(self.standardize) else self.standardize

    def _prepared(self, problem: Problem) -> Problem:
        """The problem, with whatever else a subclass works out from the mapped rows."""
        return problem

    def _margin(self, problem: Problem) -> float:
        is_chosen_here = is_auto(self.margin) and problem.settings.average
        return recipes.averaged_margin(problem) if is_chosen_here else problem.settings.margin

    def _recipe(self, problem: Problem) -> recipes.Recipe:
        return recipes.walk_then_separate if self.max_iter is None and problem.settings.average else recipes.walk

    def _starts(self, problem: Problem) -> list[Any]:
        """Where each run starts; None is zero. With more than one, each class is trained against the rest."""
        return [None] * problem.vectors
