"""From the results of an estimator's runs to the one model that it predicts with."""

import numpy as np

from .._inputs.features import IDENTITY
from .._inputs.frozen import changed
from .._inputs.kernel_functions import LINEAR
from .._inputs.limits import LARGEST_VALUE
from .._inputs.problem import Problem
from .._results.fit import Fit
from .._results.model import rescored, scorer_of

FAR_FROM_ZERO = 1e6  # deviations; weights on such a raw column lose six digits of a score


def joined(problem: Problem, fits: list[Fit]) -> Fit:
    """One model from the runs of each class against the rest. The highest score wins."""
    if len(fits) == 1:
        return fits[0]
    weights = np.column_stack([scorer_of(fit).weights for fit in fits])
    kept = slice(None) if problem.kept is None else problem.kept
    has_support = problem.kernel.name not in ("linear", "precomputed")
    support_rows = problem.X[np.flatnonzero(weights[1:][kept].any(axis=1))] if has_support else None
    model = rescored(fits[0], weights=weights, support_rows=support_rows)

    scorer, rows = scorer_of(model), problem.X
    stored = problem.X if problem.kernel.name == "precomputed" else problem.kernel_matrix
    if stored is not None:  # a row's kernel values are its features
        scorer, rows = changed(scorer, kernel=LINEAR, weights=np.vstack([weights[:1], weights[1:][kept]])), stored
    is_wrong = scorer.codes(rows) != problem.codes
    errors = int(np.count_nonzero(is_wrong))
    stop = next((fit for fit in fits if not fit.converged), fits[0]).stop
    alphas = [fit.alpha for fit in fits if fit.alpha is not None]
    return changed(
        model,
        classes=problem.classes,
        chosen_label=None,
        alpha=np.array(alphas) if alphas else None,
        stop="effort" if stop == "optimal" else stop,  # a proof about one class says nothing of the whole
        converged=all(fit.converged for fit in fits),
        updates=sum(fit.updates for fit in fits),
        epochs=None if model.epochs is None else max(fit.epochs or 0 for fit in fits),
        visits=sum(fit.visits for fit in fits),
        errors=errors,
        weighted_errors=float(errors if problem.row_weights is None else problem.row_weights[is_wrong].sum()),
        best_update=None,
        lower_bound=None,
        last=None,
    )


def standalone(run: Fit, model: Fit) -> Fit:
    """One of the runs that `model` was joined from, with the rows of its own that it needs to predict."""
    if run.kernel.name == "linear" or run.support_rows is not None or model.support_rows is None:
        return run
    is_own = scorer_of(run).weights[1:][scorer_of(model).weights[1:].any(axis=1)] != 0
    whole = rescored(run, support_rows=model.support_rows[np.flatnonzero(is_own)])
    return changed(whole, last=run.last and standalone(run.last, model))


def on_raw_rows(problem: Problem, fit: Fit) -> Fit:
    """The same boundary with its weights in the caller's units, so that predicting needs no standardised copy.

    That changes how scores are rounded. Where this would move a training row, the model stays as it is.
    """
    feature_map, scorer = fit.feature_map, scorer_of(fit)
    if feature_map.mean is None or feature_map.scale is None or fit.alpha is not None:
        return fit
    weights = np.ascontiguousarray(feature_map.to_user_units(scorer.weights.T, fit.x0).T)
    if not np.abs(weights).max() <= LARGEST_VALUE:
        return fit
    raw = changed(rescored(fit, weights=weights), feature_map=IDENTITY)
    is_far = (np.abs(feature_map.mean) > FAR_FROM_ZERO * feature_map.scale).any()
    may_graze = not problem.settings.average or not fit.errors
    if (is_far or may_graze) and not np.array_equal(scorer_of(raw).codes(problem.raw), scorer.codes(problem.X)):
        return fit
    return raw
