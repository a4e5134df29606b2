"""Training on one batch of rows after another."""

from copy import copy
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .._core import compiled
from .._inputs.features import SMALLEST_DEVIATION, FeatureMap
from .._inputs.matrix import check_values, is_sparse
from .._inputs.problem import Problem
from .._results.building import fit_of
from .._results.fit import Fit
from .._results.model import scorer_of
from ._recipes import Outcome


@dataclass(frozen=True)
class Moments:
    """The mean and variance of each column over all of the rows so far."""

    weight: float = 0.0
    mean: Any = 0.0
    variance: Any = 0.0

    def including(self, problem: Problem) -> Self:
        X = problem.raw.toarray() if is_sparse(problem.raw) else problem.raw
        weights = np.ones(problem.n) if problem.row_weights is None else problem.row_weights
        origin = self.mean if self.weight else X[0].astype(np.float64)  # so that a constant column is exact
        offsets, total = X - origin, self.weight + float(weights.sum())
        shift = np.einsum("i,ij->j", weights, offsets) / total
        offsets -= shift
        squares = self.weight * (self.variance + shift**2) + np.einsum("i,ij,ij->j", weights, offsets, offsets)
        return type(self)(total, origin + shift, squares / total)

    def feature_map(self, *, centre: bool) -> FeatureMap:
        scale = np.where(self.variance > 0, np.maximum(np.sqrt(self.variance), SMALLEST_DEVIATION), 1.0)
        return FeatureMap(1, self.mean if centre else np.zeros(len(scale)), scale)


def mapped_by(problem: Problem, feature_map: FeatureMap) -> Problem:
    """The problem under a map that comes from other rows too."""
    if feature_map.is_identity:
        return problem
    mapped = copy(problem)
    mapped.X = feature_map(problem.raw)
    mapped.rows = compiled.Rows(mapped.X, problem.threads)
    check_values(mapped.X, mapped.rows, name="X after standardising")
    return mapped


def walk_end(fit: Fit) -> NDArray[np.float64]:
    return scorer_of(fit.last or fit).weights


def continued(problem: Problem, earlier: Outcome, batch: Outcome) -> Outcome:
    """The stream's result after one more batch. Its counts of work are totals, and its errors are the batch's."""
    fit, visits = batch.fit, earlier.averaged_visits + batch.averaged_visits
    facts = {name: getattr(fit, name) for name in ("algorithm", "stop", "converged", "epochs", "seed", "last")}
    facts |= {"updates": earlier.fit.updates + fit.updates, "visits": earlier.fit.visits + fit.visits}
    weights = scorer_of(fit).weights
    if not batch.averaged_visits:
        return Outcome(fit_of(problem, weights.ravel(), facts, fit.errors))
    share = batch.averaged_visits / visits
    mean = (1 - share) * scorer_of(earlier.fit).weights + share * weights
    return Outcome(fit_of(problem, mean.ravel(), facts), visits)
