"""A trained boundary, and predictions from it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from .._core import kernels
from .._inputs.frozen import Frozen
from .._inputs.labels import positive_mask
from .._inputs.matrix import Matrix, as_matrix, blocks, column_names, is_sparse, refuse_extreme_value
from .._inputs.options import available_cpus

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .._inputs.features import FeatureMap
    from .._inputs.kernel_functions import Kernel


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Model(Frozen):
    """Weights, and all that is needed to predict from raw rows with them."""

    # As the walk holds them, before `scale`: the bias, then one a mapped feature or, under a non-linear kernel,
    # y × updates for each training row.
    weights: NDArray[np.float64]
    scale: float
    x0: float
    tie: str
    classes: NDArray[Any]
    chosen_label: Any  # the positive label if it stood against several others, and else None
    n_features: int
    feature_names: tuple[str, ...] | None
    feature_map: FeatureMap
    kernel: Kernel
    alpha: NDArray[np.float64] | None = None
    support_rows: Matrix | None = None  # None with a precomputed kernel, too

    @property
    def mapped_w(self) -> NDArray[np.float64] | None:
        """The weights on the mapped rows, bias first."""
        return _read_only(self.weights * self.scale) if self.kernel.name == "linear" else None

    @property
    def w(self) -> NDArray[np.float64] | None:
        """The weights, bias first; None with a non-linear kernel."""
        mapped = self.mapped_w
        return None if mapped is None else _read_only(self.feature_map.to_user_units(mapped, self.x0))

    @property
    def coef(self) -> NDArray[np.float64] | None:
        w = self.w
        return None if w is None else w[1:]

    @property
    def intercept(self) -> float:
        w = self.w
        return float(self.weights[0] * self.scale if w is None else w[0]) * self.x0

    @property
    def support(self) -> NDArray[np.intp] | None:
        """The training rows whose α is not 0."""
        return None if self.alpha is None else _read_only(np.flatnonzero(self.alpha))

    def decision_function(self, X: Any) -> NDArray[np.float64]:
        """The score of each row; above 0 is the positive class."""
        scores = self._scores(X)
        if self.scale != 1:
            with np.errstate(over="ignore"):
                scores *= self.scale
            if not np.isfinite(scores).all():
                raise ValueError(f"the scores of X overflow with eta={self.scale:g}; predict is not affected")
        return scores

    def predict(self, X: Any) -> NDArray[Any]:
        """The class of each row, in the labels that were trained on."""
        return self.classes.take(self._predicts_positive(X).view(np.uint8))

    def error_rate(self, X: Any, y: Any) -> float:
        """The share of rows that `predict` gets wrong."""
        predicted = self._predicts_positive(X)
        actual = positive_mask(y, len(predicted), self.classes, self.chosen_label)
        return int(np.count_nonzero(predicted != actual)) / len(predicted)

    def signs(self, y: Any) -> NDArray[np.int64]:
        """Labels as +1 and −1."""
        return np.where(positive_mask(y, None, self.classes, self.chosen_label), 1, -1)

    def __repr__(self) -> str:
        return f"Model({self._boundary()})"

    def _boundary(self) -> str:
        if self.w is None:
            return f"kernel={self.kernel.name!r}, support={np.count_nonzero(self.weights[1:])} rows"
        numbers = [f"{weight:.6g}" for weight in self.w[:7]]
        return f"w=[{', '.join(numbers if len(self.w) < 7 else [*numbers[:5], '...'])}]"

    def _predicts_positive(self, X: Any) -> NDArray[np.bool_]:
        scores = self._scores(X)
        return scores >= 0 if self.tie == "positive" else scores > 0

    def _scores(self, X: Any) -> NDArray[np.float64]:
        X = self._checked(X)
        scores = np.empty(X.shape[0])
        if self.feature_map.is_identity:
            self._write_scores(X, scores)
        else:
            for block in blocks(len(scores), self.feature_map.width(self.n_features)):
                self._write_scores(self.feature_map(X[block]), scores[block])
        # A value that is not finite always spoils a linear score, so those rows need no pass of their own.
        if not np.isfinite(scores).all():
            refuse_extreme_value(X, self.feature_names)
        return scores

    def _write_scores(self, X: Matrix, out: NDArray[np.float64]) -> None:
        threads = available_cpus()
        if self.kernel.name == "linear":
            kernels.Rows(X, threads).write_scores(self.weights, self.x0, out)
            return
        support = np.flatnonzero(self.weights[1:])
        sources = support if self.kernel.name == "precomputed" else np.arange(len(support))
        gram = self.kernel.gram(self.support_rows, X, threads)
        gram.write_sums(sources.astype(np.int64), self.weights[1:][support], out)
        out += self.weights[0] * self.x0

    def _checked(self, X: Any) -> Matrix:
        names, X = column_names(X), as_matrix(X)
        if X.shape[1] != self.n_features:
            raise ValueError(f"X has {X.shape[1]} features, but the model was trained on {self.n_features}")
        if names:
            self._check_names(names)
        if self.kernel.name == "precomputed" and is_sparse(X):
            raise ValueError("with a precomputed kernel, X must be a dense matrix")
        if self.kernel.name != "linear" and kernels.Rows(X, 1).any_beyond(np.finfo(np.float64).max):
            refuse_extreme_value(X, self.feature_names)
        return X

    def _check_names(self, names: tuple[str, ...]) -> None:
        trained = self.feature_names or tuple(map(str, range(self.n_features)))  # unnamed columns go by position
        is_reordered = set(names) == set(trained)
        if names != trained and (self.feature_names or is_reordered):
            column = next(j for j, name in enumerate(names) if name != trained[j])
            raise ValueError(
                f"the columns of X are {'in another order than' if is_reordered else 'not the same as'} in training: "
                f"column {column} is {names[column]!r}, but it was {trained[column]!r}"
            )


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.setflags(write=False)
    return array
