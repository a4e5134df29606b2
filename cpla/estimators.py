"""The three algorithms as scikit-learn classifiers. Parameters not described here are `cpla.pla`'s options."""

import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from numbers import Integral
from threading import Event
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from ._inputs.matrix import as_matrix
from ._inputs.options import MISTAKE_ORDERS, Settings, available_cpus
from ._results.fit import Fit
from ._results.model import Model, rescored, scorer_of
from ._training.run import Run

try:
    from joblib import effective_n_jobs
    from sklearn.base import BaseEstimator, ClassifierMixin
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.utils.multiclass import check_classification_targets
    from sklearn.utils.validation import check_is_fitted, check_random_state, check_scalar, validate_data
except ImportError as error:
    raise ImportError('cpla.estimators needs scikit-learn 1.6 or later: pip install "cpla[sklearn]"') from error

__all__ = ["KernelPerceptron", "PLAClassifier", "PocketClassifier"]

_SECONDS_BETWEEN_LOOKS = 0.03


class _Perceptron(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """One run for two classes, or one for each class against the rest."""

    _algorithm: ClassVar[str]
    classes_: NDArray[Any]
    models_: list[Model]

    def fit(self, X: Any, y: Any) -> Self:
        """Train afresh, for at most `max_iter` iterations."""
        check_scalar(self.max_iter, "max_iter", Integral, min_val=1)
        X, y = self._validated(X, y)
        classes = _classes_of(y)
        by_updates = self._algorithm == "pocket" or self.order in MISTAKE_ORDERS
        options = self._options() | {"max_updates" if by_updates else "max_epochs": self.max_iter}
        fits = self._train(X, y, classes, lambda _: options)

        self.classes_, self.models_ = classes, list(fits)
        self.n_iter_ = max(fit.updates if by_updates else fit.epochs or 0 for fit in fits)
        self._remember(fits)
        if self._algorithm != "pocket" and not all(fit.converged for fit in fits):
            warnings.warn(
                f"The rows were not separated within max_iter={self.max_iter}. Raise it, standardise the features or, "
                "if no separator exists (cpla.separability tells), use average=True or PocketClassifier.",
                ConvergenceWarning,
                stacklevel=2,
            )
        return self

    def decision_function(self, X: Any) -> NDArray[np.float64]:
        """Scores: one a row for two classes, where above 0 is `classes_[1]`, and else one a row and class."""
        check_is_fitted(self)
        X = self._validated(X, reset=False)
        if len(self.models_) == 1:
            return self.models_[0].decision_function(X)
        X = as_matrix(X)
        return np.column_stack([model.decision_function(X) for model in self.models_])

    def predict(self, X: Any) -> NDArray[Any]:
        """The class of each row."""
        check_is_fitted(self)
        chosen: NDArray[np.integer[Any]]
        if len(self.models_) > 1:
            chosen = self.decision_function(X).argmax(axis=1)
        else:
            chosen = self.models_[0].predict(self._validated(X, reset=False)).view(np.uint8)
        return self.classes_.take(chosen)

    @property
    def coef_(self) -> NDArray[np.float64]:
        """The weights of the features, one row a model."""
        check_is_fitted(self)
        if self.models_[0].coef is None:
            raise AttributeError("coef_ exists only with the linear kernel")
        return np.array([model.coef for model in self.models_])

    @property
    def intercept_(self) -> NDArray[np.float64]:
        """The constant term of each model's score."""
        check_is_fitted(self)
        return np.array([model.intercept for model in self.models_])

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "models_")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = self._is_precomputed
        tags.input_tags.sparse = not self._is_precomputed
        return tags

    def _remember(self, fits: list[Fit]) -> None:
        """Keep whatever else a subclass needs from these runs."""

    @property
    def _is_precomputed(self) -> bool:
        return getattr(self, "kernel", None) == "precomputed"

    def _validated(self, *data: Any, reset: bool = True) -> Any:
        """cpla checks values and sparse indices itself and names the place, so scikit-learn need not pass over X.

        Kernel values to predict from are the exception: scikit-learn expects a NaN to be reported before a wrong width.
        """
        given = self._is_precomputed
        return validate_data(self, *data, reset=reset, accept_sparse=not given, ensure_all_finite=given and not reset)

    def _options(self) -> dict[str, Any]:
        options: dict[str, Any] = self.get_params(deep=False)
        state = options.pop("random_state")
        if isinstance(state, np.random.Generator):
            state = state.integers(2**31 - 1)
        elif isinstance(state, Integral):
            check_scalar(state, "random_state", Integral, min_val=0)
        else:
            state = check_random_state(state).randint(2**31 - 1)
        del options["max_iter"]
        return options | {"rng": state}

    def _train(
        self, X: Any, y: NDArray[Any], classes: NDArray[Any], options_for: Callable[[int], dict[str, Any]]
    ) -> list[Fit]:
        positives = classes[1:] if len(classes) == 2 else classes
        if len(positives) > 1:
            X = as_matrix(X)  # converted once for all of the runs
        threads = available_cpus() if self.n_jobs is None else effective_n_jobs(self.n_jobs)
        workers = min(threads, len(positives))
        abandoned = Event()

        def train(k: int) -> Fit:
            options: dict[str, Any] = options_for(k) | {"n_jobs": threads // workers}
            run = Run(self._algorithm, X, y == positives[k], **options)
            while not run.done:
                if abandoned.is_set():
                    raise InterruptedError
                run.advance(seconds=_SECONDS_BETWEEN_LOOKS if workers > 1 else None)
            return run.result()

        if workers == 1:
            return [train(k) for k in range(len(positives))]
        pool = ThreadPoolExecutor(workers)
        try:
            return list(pool.map(train, range(len(positives))))
        finally:  # Ctrl-C reaches only this thread, which has to stop the others
            abandoned.set()
            pool.shutdown(cancel_futures=True)


class PLAClassifier(_Perceptron):
    """The perceptron learning algorithm. `max_iter` counts epochs, or updates in the two mistake orders."""

    _algorithm = "pla"

    def __init__(
        self,
        *,
        max_iter: int = 1000,
        order: str = "cyclic",
        tie: str = "mistake",
        eta: float = 1.0,
        x0: float = 1.0,
        repeat: bool = False,
        margin: float = 0.0,
        average: bool = False,
        random_state: Any = None,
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
        self.random_state = random_state
        self.n_jobs = n_jobs

    def partial_fit(self, X: Any, y: Any, classes: Any = None) -> Self:
        """Make one pass over these rows, from the weights so far. The first call needs all the `classes`."""
        if self.order in MISTAKE_ORDERS:
            raise ValueError(f"partial_fit makes one pass over the rows, which order={self.order!r} does not")
        is_first = not self.__sklearn_is_fitted__()
        X, y = self._validated(X, y, reset=is_first)
        classes = self._stream_classes(y, classes, is_first)
        options = self._options() | {"max_epochs": 1}
        # As in `fit`, eta stays out of the walk, so a stream makes the same updates however it is cut into batches.
        eta = Settings.of("pla", eta=options.pop("eta")).eta
        fits = self._train(X, y, classes, lambda k: options | {"init": None if is_first else self._walk_ends[k]})

        models = [_as_model(fit, scale=eta) for fit in fits]
        if self.average and not is_first:
            for k, fit in enumerate(fits):
                share = fit.visits / (fit.visits + self._averaged_visits[k])
                models[k] = rescored(
                    models[k], weights=(1 - share) * scorer_of(self.models_[k]).weights + share * scorer_of(fit).weights
                )
        self.classes_, self.models_, self.n_iter_ = classes, models, 1
        self._remember(fits, 0 if is_first else self._averaged_visits)
        return self

    def _remember(self, fits: list[Fit], earlier_visits: Any = 0) -> None:
        self._walk_ends = [scorer_of(fit.last or fit).weights for fit in fits]
        visits = np.array([fit.visits for fit in fits]) + earlier_visits
        self._averaged_visits: NDArray[np.int64] = visits if self.average else np.zeros_like(visits)

    def _stream_classes(self, y: NDArray[Any], classes: Any, is_first: bool) -> NDArray[Any]:
        if classes is None and is_first:
            raise ValueError("classes must be passed on the first call to partial_fit")
        known = self.classes_ if classes is None else _classes_of(np.asarray(classes))
        if not is_first and not np.array_equal(known, self.classes_):
            raise ValueError(f"classes={known.tolist()} is not the same as on the first call, {self.classes_.tolist()}")
        is_known = np.isin(y, known)
        if not is_known.all():
            row = is_known.argmin()
            raise ValueError(f"y has the label {y.tolist()[row]!r} at row {row}, but the classes are {known.tolist()}")
        return known


class PocketClassifier(_Perceptron):
    """The Pocket algorithm, for data that no line separates. `max_iter` counts updates."""

    _algorithm = "pocket"

    def __init__(
        self,
        *,
        max_iter: int = 1000,
        order: str = "random_mistake",
        tie: str = "mistake",
        eta: float = 1.0,
        x0: float = 1.0,
        repeat: bool = False,
        margin: float = 0.0,
        random_state: Any = None,
        n_jobs: int | None = None,
    ) -> None:
        self.max_iter = max_iter
        self.order = order
        self.tie = tie
        self.eta = eta
        self.x0 = x0
        self.repeat = repeat
        self.margin = margin
        self.random_state = random_state
        self.n_jobs = n_jobs


class KernelPerceptron(_Perceptron):
    """The dual form with a kernel. `max_iter` counts epochs, or updates in the two mistake orders."""

    _algorithm = "dual"

    def __init__(
        self,
        *,
        kernel: str | Callable[..., Any] = "rbf",
        gamma: float | None = None,
        degree: int = 3,
        coef0: float = 1.0,
        max_iter: int = 1000,
        order: str = "cyclic",
        tie: str = "mistake",
        eta: float = 1.0,
        x0: float = 1.0,
        repeat: bool = False,
        margin: float = 0.0,
        average: bool = False,
        random_state: Any = None,
        n_jobs: int | None = None,
    ) -> None:
        self.kernel = kernel
        self.gamma = gamma
        self.degree = degree
        self.coef0 = coef0
        self.max_iter = max_iter
        self.order = order
        self.tie = tie
        self.eta = eta
        self.x0 = x0
        self.repeat = repeat
        self.margin = margin
        self.average = average
        self.random_state = random_state
        self.n_jobs = n_jobs

    @property
    def alpha_(self) -> NDArray[np.float64]:
        """α, one row a model and one column a training row."""
        check_is_fitted(self)
        return np.array([model.alpha for model in self.models_])

    @property
    def support_(self) -> NDArray[np.intp]:
        """The training rows that some model rests on."""
        return np.flatnonzero(self.alpha_.any(axis=0))

    def _options(self) -> dict[str, Any]:
        """Without the parameters that this kernel ignores, which a grid over several kernels will set."""
        options = super()._options()
        if self.kernel != "poly":
            del options["degree"], options["coef0"]
        if self.kernel not in ("poly", "rbf"):
            del options["gamma"]
        return options


def _classes_of(y: NDArray[Any]) -> NDArray[Any]:
    """The sorted labels. With two, it spares the sort of all of `y`, which can take as long as training."""
    pair = y[[0, (y == y[0]).argmin()]]
    if ((y == pair[0]) | (y == pair[1])).all():
        y = pair
    check_classification_targets(y)
    classes = np.unique(y)
    if len(classes) < 2:
        raise ValueError(f"there is only one class, {classes.tolist()[0]!r}, and a classifier needs at least two")
    return classes


def _as_model(fit: Fit, **changes: Any) -> Model:
    """Without the facts of its run, which describe one batch alone."""
    return rescored(Model(**{field.name: getattr(fit, field.name) for field in fields(Model)}), **changes)
