"""The dual form: α, the Gram matrix, and the sum that scores a row from them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import cpla
from cpla.scene.frame import Frame, trace_of
from cpla.scene.geometry import Floats
from cpla.scene.points import Matrix, dense

from ..experiment import Experiment

GRAM_ROWS = 200
GRAM_VALUES = 20_000_000
LISTED_TERMS = 4
MAX_BARS = 300


class Term(NamedTuple):
    row: int
    alpha: float
    sign: int
    gram: float  # the Gram matrix's entry for this row and the one that is scored

    @property
    def value(self) -> float:
        return self.alpha * self.sign * self.gram


@dataclass(frozen=True, eq=False)
class DualSum:
    """One row's score as Σ αᵢyᵢK(xᵢ, x) + b. The largest terms are listed, and the others are added up."""

    row: int
    terms: list[Term]
    n_others: int
    others: float
    bias: float
    start: float  # the score under the starting weights, which only PLA and Pocket can have
    score: float  # as the model gives it


@dataclass(frozen=True, eq=False)
class DualForm:
    update: int
    support: NDArray[np.intp]  # the rows whose α is above 0
    alpha: Floats  # of those rows
    largest: NDArray[np.intp]  # the places there of as many of the largest α as a chart can show
    scored: DualSum | None  # of the row that this update is about


def dual_form(experiment: Experiment, frame: Frame, *, corrected: bool) -> DualForm:
    """The dual form after this frame's update, or just before it."""
    if frame.fit is None or frame.step is None:
        no_rows = np.zeros(0, dtype=np.intp)
        return DualForm(0, no_rows, np.zeros(0), no_rows, None)
    rows, step, trace = experiment.points.training, frame.step, trace_of(frame.fit)
    model, update = (step.after, step.update) if corrected else (step.before, step.update - 1)
    alpha = trace.alpha_at(update) if model.alpha is None else model.alpha
    support = np.flatnonzero(alpha > 0)
    alpha, signs, gram = alpha[support], rows.y[support], kernel_with(model, rows.X, support, step.row)
    values = alpha * signs * gram
    listed = np.argsort(-np.abs(values), kind="stable")[: LISTED_TERMS if len(values) > LISTED_TERMS + 1 else None]
    x = rows.X[step.row : step.row + 1]
    scored = DualSum(
        row=step.row,
        terms=[Term(int(support[i]), float(alpha[i]), int(signs[i]), float(gram[i])) for i in np.sort(listed)],
        n_others=len(values) - len(listed),
        others=float(np.delete(values, listed).sum()),
        bias=float((alpha * signs).sum()) * model.x0**2,
        start=0.0 if experiment.value("init") is None else float(trace.model_at(0).decision_function(x)[0]),
        score=float(model.decision_function(x)[0]),
    )
    return DualForm(update, support, alpha, np.argsort(alpha)[-MAX_BARS:], scored)


def kernel_with(model: cpla.Model, X: Matrix, rows: NDArray[np.intp], row: int) -> Floats:
    """The Gram matrix's entries between some rows and one row."""
    if model.kernel.name == "precomputed" or not len(rows):
        return dense(X[row : row + 1][:, rows]).ravel()
    return np.asarray(model.kernel(model.feature_map(X[row : row + 1]), model.feature_map(X[rows]))[0])


def gram_matrix(experiment: Experiment, model: cpla.Model) -> Floats:
    """The kernel between every two of the first rows."""
    points = experiment.points
    X = points.training.X[: max(2, min(GRAM_ROWS, GRAM_VALUES // points.n_features))]
    if model.kernel.name == "precomputed":
        return dense(X[:, : X.shape[0]])
    mapped = dense(model.feature_map(X))
    return np.asarray(model.kernel(mapped, mapped))
