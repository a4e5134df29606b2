"""`fewest_errors`: from the user's data to a result."""

from __future__ import annotations

import numbers
from typing import TYPE_CHECKING, Any

import numpy as np

from ..._inputs.features import FeatureMap
from ..._inputs.matrix import as_matrix, is_sparse
from ..._inputs.options import Settings
from ..._inputs.problem import Problem
from ..._inputs.seeds import draw_seed
from ..._results.building import fit_of
from ..._results.fit import Fit
from ..._training.progress import progress_bar
from ...messages import Keyword, Message
from .points import Points
from .solver import Solver

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..._inputs.seeds import RandomSource

MOST_FEATURES = 1000
MOST_VALUES = 2**27
MOST_EFFORT = 1e9


def fewest_errors(
    X: Any,
    y: Any,
    *,
    effort: float = 1,
    positive: object = None,
    x0: float | None = None,
    polynomial: int | None = None,
    rng: RandomSource = None,
    n_jobs: int | None = None,
    progress: bool = False,
    on_progress: Callable[[float], object] | None = None,
) -> Fit:
    """Find the hyperplane with the fewest training errors, and prove how few there can be."""
    _check_effort(effort)
    options = {"positive": positive, "x0": x0, "polynomial": polynomial, "rng": rng, "n_jobs": n_jobs}
    settings = Settings.of("pocket", **options, tie="negative", progress=progress)
    problem = Problem(_within_limits(X, settings.polynomial), y, settings)
    seed = draw_seed(settings.rng)
    with progress_bar(settings.progress, 100, "%") as show:

        def report(share: float) -> None:
            show(int(100 * share))
            if on_progress is not None:
                on_progress(share)

        report(0.0)
        points = Points(problem.X, problem.positive, None, problem.x0 != 0)
        solver = Solver(problem, points, float(effort), np.random.default_rng(seed.value), report)
        solver.solve()
        report(1.0)
    stop = "optimal" if solver.bound == solver.errors else "rounding" if solver.is_final else "effort"
    errors = points.unavoidable + solver.errors
    facts = {
        "algorithm": "fewest_errors",
        "stop": stop,
        "converged": not errors,
        "updates": 0,
        "epochs": None,
        "visits": 0,
    }
    return fit_of(problem, solver.w, facts | {"seed": seed, "lower_bound": points.unavoidable + solver.bound})


def _check_effort(effort: object) -> None:
    if isinstance(effort, bool) or not isinstance(effort, numbers.Real):
        raise TypeError(Message("effort must be a number, not {value!r}", value=effort))
    if not 0 < float(effort) <= MOST_EFFORT:
        raise ValueError(Message("effort must be above 0 and at most 1e9, not {value!r}", value=effort))


def _within_limits(X: Any, degree: int) -> Any:
    """`X`, made dense if it is sparse, unless it is too large."""
    n, d = X.shape if len(getattr(X, "shape", ())) == 2 else as_matrix(X).shape
    width = FeatureMap(degree).width(d)
    if width > MOST_FEATURES or n * width > MOST_VALUES:
        raise ValueError(
            Message(
                "The search for the fewest errors takes up to {most_features:,} features and {most_values:,} values, "
                "but this data has {rows:,} rows of {features:,} features. Use {pocket}, which has no such limit.",
                most_features=MOST_FEATURES,
                most_values=MOST_VALUES,
                rows=n,
                features=width,
                pocket=Keyword("algorithm", "pocket"),
            )
        )
    return as_matrix(X).toarray() if is_sparse(X) else X
