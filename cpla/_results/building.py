"""From weights on a problem's rows to the results that users get, numbered by the caller's own rows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from .._inputs.frozen import changed, from_fields
from .fit import Fit
from .model import Model
from .scorer import Scorer

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .._inputs.problem import Problem


def model_of(problem: Problem, weights: NDArray[np.float64]) -> Model:
    return from_fields(Model, _model_fields(problem, weights, None))


def fit_of(
    problem: Problem,
    weights: NDArray[np.float64],
    facts: dict[str, Any],
    errors: int | None = None,
    counts: NDArray[np.float64] | None = None,
) -> Fit:
    """`facts` are the run's own fields of `Fit`. The errors are counted here unless they are given.

    `counts` are the updates on each row, for the dual form with the linear kernel.
    """
    fields = _model_fields(problem, weights, counts)
    weighted_errors = errors
    if errors is None or (errors and problem.row_weights is not None):
        is_wrong = _scorer(problem, weights, keeps_support=True).codes(problem.X) != problem.labels.codes
        errors = weighted_errors = int(np.count_nonzero(is_wrong))
        if problem.row_weights is not None:
            weighted_errors = problem.row_weights[is_wrong].sum()
    fields.update(facts, errors=errors, weighted_errors=float(weighted_errors or 0), n_rows=problem.n_given)
    return from_fields(Fit, fields)


def given_rows(problem: Problem, rows: NDArray[Any]) -> NDArray[Any]:
    """The caller's numbers for these rows, which differ once rows of weight 0 are left out."""
    return rows if problem.kept is None else problem.kept[rows]


def _scorer(problem: Problem, weights: NDArray[np.float64], *, keeps_support: bool) -> Scorer:
    has_support = keeps_support and problem.kernel.name not in ("linear", "precomputed")
    return from_fields(
        Scorer,
        {
            "weights": problem.shaped(weights),
            "scale": problem.scale,
            "x0": problem.x0,
            "tie": problem.settings.tie,
            "kernel": problem.kernel,
            "support_rows": problem.X[np.flatnonzero(weights[1:])] if has_support else None,
        },
    )


def _model_fields(problem: Problem, weights: NDArray[np.float64], counts: NDArray[np.float64] | None) -> dict[str, Any]:
    scorer, alpha = _scorer(problem, weights, keeps_support=problem.keeps_support), None
    if not problem.is_linear:
        alpha = _for_given_rows(problem, np.abs(weights[1:])) * problem.scale
        if problem.kept is not None:
            scorer = changed(scorer, weights=np.append(weights[0], _for_given_rows(problem, weights[1:])))
    elif counts is not None:
        steps = counts if problem.row_steps is None else counts * problem.row_steps
        alpha = _for_given_rows(problem, steps) * problem.scale
        scorer = changed(scorer, support_rows=problem.X[np.flatnonzero(steps)])
    return {
        "_scorer": scorer,
        "classes": problem.classes,
        "chosen_label": problem.chosen_label,
        "n_features": problem.n_features,
        "feature_names": problem.feature_names,
        "feature_map": problem.feature_map,
        "encoding": problem.encoding,
        "alpha": alpha,
    }


def _for_given_rows(problem: Problem, values: NDArray[np.float64]) -> NDArray[np.float64]:
    if problem.kept is None:
        return values
    spread = np.zeros(problem.n_given)
    spread[problem.kept] = values
    return spread
