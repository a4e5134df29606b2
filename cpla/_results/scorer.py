"""The weights as the walk holds them, and the scores that they give to mapped rows."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from .._core import compiled
from .._inputs.frozen import Frozen
from .._inputs.matrix import Matrix, blocks, is_sparse
from .._inputs.options import available_cpus

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .._inputs.features import FeatureMap
    from .._inputs.kernel_functions import Kernel


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Scorer(Frozen):
    """Its scores leave out `scale`, so that eta cannot change a prediction. An overflow raises FloatingPointError.

    `weights` holds the bias and then one weight for each mapped feature. Under a non-linear kernel it holds the bias
    and then y × α for each training row. With three or more classes it has one column for each class.
    """

    weights: NDArray[np.float64]
    scale: float
    x0: float
    tie: str
    kernel: Kernel
    support_rows: Matrix | None = None  # the mapped rows whose α is not 0; None with a precomputed kernel

    def applies(self, feature_map: FeatureMap, X: Matrix) -> bool:
        """Whether it can take these raw rows with their map, and apply that as it goes."""
        is_plain = self.kernel.name == "linear" and self.weights.ndim == 1
        return is_plain and feature_map.degree == 1 and feature_map.is_scaled and not is_sparse(X)

    def scores(self, X: Matrix, feature_map: FeatureMap | None = None) -> NDArray[np.float64]:
        """One score for each row or, with three or more classes, a row of scores."""
        scores = np.empty((X.shape[0], *self.weights.shape[1:]))
        if feature_map is not None:
            feature_map.standardizing(X).write_scores(self.weights, self.x0, scores)
        elif self.kernel.name != "linear":
            self._write_kernel_scores(X, scores.reshape(len(scores), -1))
        elif scores.ndim == 1:
            compiled.Rows(X, available_cpus()).write_scores(self.weights, self.x0, scores)
        elif self._write_class_scores(X, self.weights, scores, None):
            return scores
        # A value that is not finite always spoils a linear score, so the rows need no check of their own.
        if not np.isfinite(scores).all():
            raise FloatingPointError
        return scores

    def codes(self, X: Matrix, feature_map: FeatureMap | None = None) -> NDArray[Any]:
        """The predicted class of each row, as `Labels.codes` holds it. All n × K scores are never held at once."""
        if self.weights.ndim == 1:
            scores = self.scores(X, feature_map)
            return scores >= 0 if self.tie == "positive" else scores > 0
        codes = np.empty(X.shape[0], np.int32)
        if self.kernel.name != "linear":
            for block in blocks(len(codes), self.weights.shape[1]):
                codes[block] = self.scores(X[block]).argmax(axis=1)
        elif not self._write_class_scores(X, self.weights, None, codes):
            raise FloatingPointError
        return codes

    def _write_class_scores(
        self,
        X: Matrix,
        weights: NDArray[np.float64],
        scores: NDArray[np.float64] | None,
        codes: NDArray[np.int32] | None,
    ) -> bool:
        return compiled.ClassScoring(compiled.Rows(X, available_cpus()), weights, self.x0).write(scores, codes)

    def _write_kernel_scores(self, X: Matrix, out: NDArray[np.float64]) -> None:
        columns = self.weights.reshape(len(self.weights), -1)
        support = np.flatnonzero(columns[1:].any(axis=1))
        weights = columns[np.append(0, 1 + support)]
        if self.kernel.name in ("poly", "rbf") and len(support):
            # A row's kernel values are its features. The classes share them, and many are worked out together.
            for block in blocks(len(out), min(len(support), 2**13)):
                values = self.kernel.matrix(X[block], self.support_rows, available_cpus())
                self._write_class_scores(values, weights, out[block], None)
            return
        sources = support if self.kernel.name == "precomputed" else np.arange(len(support))
        gram, sums = self.kernel.gram(self.support_rows, X, available_cpus()), np.empty(len(out))
        for scores, (bias, factors) in zip(out.T, ((column[0], column[1:]) for column in weights.T), strict=True):
            gram.write_sums(sources[factors != 0].astype(np.int64), factors[factors != 0], sums)
            scores[:] = sums + bias * self.x0
