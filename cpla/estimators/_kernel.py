"""The dual form as a classifier."""

from collections.abc import Callable
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.utils.validation import check_array

from .._inputs.matrix import blocks, first_masked, is_sparse
from .._inputs.options import ClassWeight, KernelName, Order, Tie, options_taken
from .._inputs.problem import Problem
from .._training.engine import KERNEL_CACHE_BYTES
from ._base import read_only
from ._checks import is_auto
from ._recipes import with_options
from ._walking import WalkingClassifier

SMALLEST_VARIANCE = 1e-100  # so that gamma stays in range


class KernelPerceptron(WalkingClassifier):
    """The perceptron with a kernel. Three or more classes are each trained against the rest.

    Parameters
    ----------
    kernel : {"rbf", "poly", "linear", "precomputed"} or callable
        As in `cpla.dual`.
    gamma : float, "scale" or None
        The scale of the rbf and poly kernels. "scale" is 1 over the sum of the columns' variances, and None is 1 over
        the number of features.
    degree, coef0 : optional
        As in `cpla.dual`. Only the poly kernel uses them.
    standardize : bool or "auto"
        As in `PLAClassifier`, but "auto" leaves the rows as they are for a kernel or a gamma of your own.
    max_iter, order, tie, eta, x0, repeat, margin, average, class_weight, random_state, n_jobs : optional
        As in `PLAClassifier`.

    Examples
    --------
    >>> from cpla.estimators import KernelPerceptron
    >>> X, y = cpla.datasets.gate("xor")
    >>> KernelPerceptron().fit(X, y).score(X, y)
    1.0
    """

    _algorithm = "dual"

    def __init__(
        self,
        *,
        kernel: KernelName | Callable[..., Any] = "rbf",
        gamma: float | Literal["scale"] | None = "scale",
        degree: int = 3,
        coef0: float = 1.0,
        max_iter: int | None = None,
        order: Order = "reshuffled",
        tie: Tie = "mistake",
        eta: float = 1.0,
        x0: float = 1.0,
        repeat: bool = False,
        margin: float | Literal["auto"] = "auto",
        average: bool | Literal["auto"] = "auto",
        standardize: bool | Literal["auto"] = "auto",
        class_weight: ClassWeight | None = None,
        random_state: Any = 0,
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
        self.standardize = standardize
        self.class_weight = class_weight
        self.random_state = random_state
        self.n_jobs = n_jobs

    @property
    def alpha_(self) -> NDArray[np.float64]:
        """α, with one column for each training row: one row for two classes, and else one for each class."""
        return read_only(np.array(self._fitted().alpha, ndmin=2))

    @property
    def support_(self) -> NDArray[np.intp]:
        """The training rows whose α is not 0 for some class."""
        return np.flatnonzero(self.alpha_.any(axis=0))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = self.kernel == "precomputed"
        tags.input_tags.sparse = self.kernel != "precomputed"
        return tags

    def _fit(self, X: Any, y: NDArray[Any], classes: NDArray[Any], sample_weight: ArrayLike | None) -> None:
        if self.kernel == "precomputed" and is_sparse(X):
            raise TypeError("with kernel='precomputed', sparse input is not supported; pass a dense square matrix")
        super()._fit(X, y, classes, sample_weight)

    @property
    def _scales_gamma(self) -> bool:
        return self.kernel in ("poly", "rbf") and isinstance(self.gamma, str) and self.gamma == "scale"

    def _options(self, sample_weight: ArrayLike | None) -> dict[str, Any]:
        """Without the parameters that this kernel ignores, which a grid over several kernels will set."""
        given = {"gamma": None if self._scales_gamma else self.gamma, "degree": self.degree, "coef0": self.coef0}
        taken = options_taken("dual", self.kernel)
        options = {name: value for name, value in given.items() if name in taken}
        return super()._options(sample_weight) | options | {"kernel": self.kernel}

    def _standardizes(self, problem: Problem) -> Any:
        expects_raw_rows = self.kernel != "linear" and not self._scales_gamma
        return False if is_auto(self.standardize) and expects_raw_rows else super()._standardizes(problem)

    def _prepared(self, problem: Problem) -> Problem:
        if self._scales_gamma:
            variance = _total_variance(problem)
            problem = with_options(problem, gamma=1 / max(variance, SMALLEST_VARIANCE) if variance > 0 else 1.0)
        if self.kernel in ("poly", "rbf") and problem.n_classes > 2 and 8 * problem.n**2 <= KERNEL_CACHE_BYTES:
            problem.kernel_matrix = problem.kernel.matrix(problem.X, problem.X, problem.threads)
        return problem

    def _rows_to_predict(self, X: Any) -> Any:
        if self.kernel == "precomputed" and first_masked(X) is None:
            check_array(X, input_name="X")  # scikit-learn expects a NaN to be reported before a wrong width
        return super()._rows_to_predict(X)


def _total_variance(problem: Problem) -> float:
    """Half of the mean squared distance between two rows."""
    X = problem.X
    mean = X.mean(axis=0, dtype=np.float64)
    if is_sparse(X) or (problem.settings.standardize and problem.x0):  # with the mean near 0, little can cancel
        return problem.rows.mean_square() - float(np.square(mean).sum())
    return sum(float(np.square(X[block] - mean).sum()) for block in blocks(*X.shape)) / problem.n
