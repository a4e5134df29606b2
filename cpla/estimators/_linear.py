"""The perceptron and Pocket as classifiers."""

from dataclasses import replace
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._inputs.features import IDENTITY, FeatureMap, standardizing_map
from .._inputs.matrix import is_mostly_zeros
from .._inputs.options import MISTAKE_ORDERS, ClassWeight, Order, Settings, Tie
from .._inputs.problem import Problem
from .._results.model import checked_rows, scorer_of
from . import _recipes as recipes
from ._checks import checked_labels, checked_table, classes_of
from ._stream import Moments, continued, mapped_by, walk_end
from ._walking import WalkingClassifier

MULTI_CLASS = ("auto", "joint", "ovr")


class _LinearClassifier(WalkingClassifier):
    def _starts(self, problem: Problem) -> list[Any]:
        runs = self._count_runs(problem)
        if not (self.warm_start and self.__sklearn_is_fitted__()):
            return [None] * runs
        weights = self._fitted_weights_for(problem)
        return list(weights) if runs > 1 else [weights.T]

    def _count_runs(self, problem: Problem) -> int:
        if self.multi_class not in MULTI_CLASS:
            raise ValueError(f"multi_class must be one of {MULTI_CLASS}, not {self.multi_class!r}")
        needs_two_classes = problem.settings.tie != "mistake"
        if self.multi_class == "joint" and needs_two_classes and problem.n_classes > 2:
            raise ValueError(f"tie={self.tie!r} needs two classes, or multi_class='ovr'")
        return problem.vectors if self.multi_class == "ovr" or needs_two_classes else 1

    def _fitted_weights_for(self, problem: Problem) -> NDArray[np.float64]:
        """The fitted boundary, as weights on this problem's mapped rows and in units of its eta."""
        model, scorer = self.model_, scorer_of(self.model_)
        if problem.classes.tolist() != model.classes.tolist():
            raise ValueError(
                f"warm_start needs the same classes as before, {model.classes.tolist()}, not {problem.classes.tolist()}"
            )
        names = problem.feature_names, model.feature_names
        if problem.n_features != model.n_features or (all(names) and names[0] != names[1]):
            raise ValueError(f"warm_start needs the same {model.n_features} features as before, in the same order")
        weights = model.feature_map.to_user_units(scorer.weights.T, model.x0) * (scorer.scale / problem.settings.eta)
        weights[..., 0] *= model.x0 / problem.x0 if problem.x0 else 0
        return problem.feature_map.from_user_units(weights, problem.x0)


class PLAClassifier(_LinearClassifier):
    """The perceptron. By default it is averaged, keeps a margin, and visits standardised rows in random orders.

    Parameters
    ----------
    max_iter : int, optional
        The most epochs, or updates in the two mistake orders. By default an averaged run has 5 to 20 epochs, and then
        separates a small set if it can. Any other run has 1,000.
    order, tie, eta, x0, repeat, class_weight : optional
        As in `cpla.pla`.
    margin : float or "auto"
        As in `cpla.pla`. "auto" is the mean ‖x‖² in an averaged run, and otherwise 0.
    average : bool or "auto"
        Whether to give the mean of the weights over all row visits. "auto" does so in every order that has epochs.
    standardize : bool or "auto"
        Whether to train on columns of mean 0 and deviation 1. "auto" does so whenever `cpla.pocket` would.
    multi_class : {"auto", "joint", "ovr"}
        "joint" is the multi-class perceptron, and "ovr" trains each class against the rest. "auto" is "joint" unless
        `tie` is changed, which needs two classes.
    warm_start : bool
        Whether `fit` starts from the weights of the fit before it.
    random_state : int, RandomState, Generator or None
        The seed of the random orders. None gives another run each time.
    n_jobs : int, optional
        Threads to use; all CPUs by default. It never changes a result.

    Examples
    --------
    >>> from cpla.estimators import PLAClassifier
    >>> X, y = cpla.datasets.gate("and")
    >>> PLAClassifier().fit(X, y).score(X, y)
    1.0
    """

    _algorithm = "pla"

    def __init__(
        self,
        *,
        max_iter: int | None = None,
        order: Order = "reshuffled",
        tie: Tie = "mistake",
        eta: float = 1.0,
        x0: float = 1.0,
        repeat: bool = False,
        margin: float | Literal["auto"] = "auto",
        average: bool | Literal["auto"] = "auto",
        standardize: bool | Literal["auto"] = "auto",
        multi_class: Literal["auto", "joint", "ovr"] = "auto",
        class_weight: ClassWeight | None = None,
        warm_start: bool = False,
        random_state: Any = 0,
        n_jobs: int | None = None,
    ) -> None:
        self.max_iter = max_iter
        self.order = order
        self.tie = tie
        self.eta = eta
        self.x0 = x0
        self.repeat = repeat
        self.margin = margin
        self.average = average
        self.standardize = standardize
        self.multi_class = multi_class
        self.class_weight = class_weight
        self.warm_start = warm_start
        self.random_state = random_state
        self.n_jobs = n_jobs

    def partial_fit(
        self, X: Any, y: ArrayLike, classes: ArrayLike | None = None, sample_weight: ArrayLike | None = None
    ) -> Self:
        """Make one pass over these rows, from the weights so far. A call that fails changes nothing.

        Parameters
        ----------
        X, y, sample_weight
            As in `fit`.
        classes : array_like, optional
            All of the labels that will ever come. The first call needs them.
        """
        if self.order in MISTAKE_ORDERS:
            raise ValueError(f"partial_fit makes one pass over the rows, which order={self.order!r} does not")
        if isinstance(self.class_weight, str) and self.class_weight == "balanced":
            raise ValueError(
                "class_weight='balanced' needs all of the rows, and partial_fit sees one batch; "
                "give a dict from label to weight"
            )
        return self._all_or_nothing(lambda draft: draft._fit_batch(X, y, classes, sample_weight))

    def _fit(self, X: Any, y: NDArray[Any], classes: NDArray[Any], sample_weight: ArrayLike | None) -> None:
        super()._fit(X, y, classes, sample_weight)
        self._moments: Moments | None = None  # later batches keep the scales of these rows

    def _fit_batch(self, X: Any, y: ArrayLike, classes: ArrayLike | None, sample_weight: ArrayLike | None) -> None:
        is_first = not self.__sklearn_is_fitted__()
        X, labels = checked_table(self, X, reset=is_first), checked_labels(y)
        settings = Settings.of("pla", **self._options(sample_weight), max_epochs=1)
        known = self._stream_classes(classes, is_first)
        problem = Problem(X if is_first else checked_rows(self.model_, X), labels, settings, known)
        if not is_first:
            problem.feature_names, problem.encoding = self.model_.feature_names, self.model_.encoding

        # The runs see rows that are already mapped, and their results are given the map afterwards.
        feature_map = self._stream_map(problem, is_first)
        problem = mapped_by(problem, feature_map)
        problem = recipes.with_options(problem, margin=self._margin(problem))
        runs = self._count_runs(problem)
        if not is_first and runs != len(self._fits):
            raise ValueError("multi_class cannot change between batches; call fit, or start with a new estimator")
        starts = [None] * runs if is_first else [walk_end(fit) for fit in self._fits]
        outcomes = recipes.train_runs(problem, recipes.walk, starts)
        if not is_first:
            earlier = map(recipes.Outcome, self._fits, self._averaged_visits)
            problems = [problem] if runs == 1 else map(problem.against_rest, range(runs))
            outcomes = list(map(continued, problems, earlier, outcomes))
        for run, (fit, visits) in enumerate(outcomes):
            last = fit.last and replace(fit.last, feature_map=feature_map)
            outcomes[run] = recipes.Outcome(replace(fit, feature_map=feature_map, last=last), visits)
        self._keep(problem, outcomes)
        self.n_iter_ = 1

    def _stream_map(self, problem: Problem, is_first: bool) -> FeatureMap:
        if is_first:
            is_scaled = Settings.of("pla", standardize=self._standardizes(problem)).standardize
            self._moments = Moments() if is_scaled and not is_mostly_zeros(problem.raw) else None
            if is_scaled and self._moments is None:  # sparse columns keep the scales of the first batch
                return standardizing_map(problem.raw, 1, None, centre=False)[0]
        if self._moments is None:
            return IDENTITY if is_first else self._fits[0].feature_map
        self._moments = self._moments.including(problem)
        return self._moments.feature_map(centre=problem.x0 != 0)

    def _stream_classes(self, classes: ArrayLike | None, is_first: bool) -> NDArray[Any]:
        if classes is None and is_first:
            raise ValueError("classes must be passed on the first call to partial_fit")
        known = self.classes_ if classes is None else classes_of(np.asarray(classes))
        if not is_first and not np.array_equal(known, self.classes_):
            raise ValueError(f"classes={known.tolist()} is not the same as on the first call, {self.classes_.tolist()}")
        return known


class PocketClassifier(_LinearClassifier):
    """The Pocket algorithm, which keeps the weights with the fewest training errors that it meets.

    Parameters
    ----------
    max_iter : int, optional
        The most updates, made from zero weights. By default Pocket starts from the averaged perceptron's weights, and
        makes 1,000 updates, or fewer on large data.
    order, tie, eta, x0, repeat, margin, class_weight : optional
        As in `cpla.pocket`.
    standardize, multi_class, warm_start, random_state, n_jobs : optional
        As in `PLAClassifier`.

    Examples
    --------
    >>> from cpla.estimators import PocketClassifier
    >>> X, y = cpla.datasets.gate("xor")
    >>> PocketClassifier().fit(X, y).score(X, y)
    0.75
    """

    _algorithm = "pocket"
    _minimizes_errors = True

    def __init__(
        self,
        *,
        max_iter: int | None = None,
        order: Order = "random_mistake",
        tie: Tie = "mistake",
        eta: float = 1.0,
        x0: float = 1.0,
        repeat: bool = False,
        margin: float = 0.0,
        standardize: bool | Literal["auto"] = "auto",
        multi_class: Literal["auto", "joint", "ovr"] = "auto",
        class_weight: ClassWeight | None = None,
        warm_start: bool = False,
        random_state: Any = 0,
        n_jobs: int | None = None,
    ) -> None:
        self.max_iter = max_iter
        self.order = order
        self.tie = tie
        self.eta = eta
        self.x0 = x0
        self.repeat = repeat
        self.margin = margin
        self.standardize = standardize
        self.multi_class = multi_class
        self.class_weight = class_weight
        self.warm_start = warm_start
        self.random_state = random_state
        self.n_jobs = n_jobs

    def _recipe(self, problem: Problem) -> recipes.Recipe:
        return recipes.pocket_from_mean if self.max_iter is None else recipes.walk
