"""The hyperplane with the fewest training errors as a classifier."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._analysis.fewest import fewest_errors
from .._inputs.options import ClassWeight, Settings
from .._inputs.problem import Problem
from .._results.fit import Fit
from .._results.model import rescored, scorer_of
from ._base import Classifier
from ._checks import seed_of, threads_of
from ._models import joined


class FewestErrorsClassifier(Classifier):
    """The hyperplane with the fewest training errors that `cpla.fewest_errors` finds.

    With two classes, `model_.lower_bound` and `model_.optimal` say what was proved. Three or more classes are each
    trained against the rest, and then each of `models_` has its own proof.

    Parameters
    ----------
    effort, x0, class_weight : optional
        As in `cpla.fewest_errors`.
    random_state, n_jobs : optional
        As in `PLAClassifier`.

    Examples
    --------
    >>> from cpla.estimators import FewestErrorsClassifier
    >>> best = FewestErrorsClassifier().fit(*cpla.datasets.gate("xor")).model_
    >>> best.errors, best.optimal
    (1, True)
    """

    _minimizes_errors = True

    def __init__(
        self,
        *,
        effort: float = 1.0,
        x0: float = 1.0,
        class_weight: ClassWeight | None = None,
        random_state: Any = 0,
        n_jobs: int | None = None,
    ) -> None:
        self.effort = effort
        self.x0 = x0
        self.class_weight = class_weight
        self.random_state = random_state
        self.n_jobs = n_jobs

    def _fit(self, X: Any, y: NDArray[Any], classes: NDArray[Any], sample_weight: ArrayLike | None) -> None:
        options: dict[str, Any] = {"x0": self.x0, "rng": seed_of(self.random_state), "n_jobs": threads_of(self.n_jobs)}
        settings = Settings.of("pocket", sample_weight=sample_weight, class_weight=self.class_weight, **options)
        problem = Problem(X, y, settings, classes)
        options |= {"effort": self.effort, "sample_weight": problem.row_weights}
        codes = range(problem.n_classes)[-problem.vectors :]
        fits = [fewest_errors(problem.X, problem.codes == code, **options) for code in codes]
        table: dict[str, Any] = {"feature_names": problem.feature_names, "encoding": problem.encoding}
        self._fits = [replace(fit, n_rows=problem.n_given, **table) for fit in fits]
        if len(fits) == 1:
            self.model_ = replace(self._fits[0], classes=problem.classes)
        else:
            self.model_ = joined(problem, [_with_unit_spread(problem, fit) for fit in self._fits])


def _with_unit_spread(problem: Problem, fit: Fit) -> Fit:
    """A count of errors leaves the length of w free, so the classes' scores need one scale to be compared."""
    scorer = scorer_of(fit)
    scores = scorer.scores(problem.X)
    spread = scores.std() if np.ptp(scores) else abs(scores[0])
    return rescored(fit, weights=scorer.weights / (spread or 1))
