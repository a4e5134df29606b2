"""`fewest_errors`: from the user's data to a result."""

from __future__ import annotations

import numbers
from typing import TYPE_CHECKING, Any

import numpy as np

from ..._inputs.features import FeatureMap
from ..._inputs.matrix import is_sparse
from ..._inputs.options import Settings
from ..._inputs.problem import Problem
from ..._inputs.seeds import draw_seed
from ..._results.building import fit_of
from ..._training.progress import progress_bar
from ...messages import Keyword, Message, OptionName
from .points import Points
from .solver import Solver

if TYPE_CHECKING:
    from collections.abc import Callable

    from numpy.typing import ArrayLike

    from ..._inputs.options import ClassWeight
    from ..._inputs.seeds import RandomSource, Seed
    from ..._results.fit import Fit

MOST_FEATURES = 1000
MOST_VALUES = 2**27
MOST_EFFORT = 10**6
WEIGHT_ROUNDING = 1e-14  # for each row. Sums of weights that differ by a smaller share are taken as equal


def fewest_errors(
    X: Any,
    y: Any,
    *,
    effort: float = 1.0,
    positive: object = None,
    x0: float = 1.0,
    polynomial: int = 1,
    sample_weight: ArrayLike | None = None,
    class_weight: ClassWeight | None = None,
    rng: RandomSource = None,
    n_jobs: int | None = None,
    progress: bool = False,
    on_progress: Callable[[float], object] | None = None,
) -> Fit:
    """Search for the hyperplane with the fewest training errors, and prove how few there can be.

    Parameters
    ----------
    X, y : array_like
        The rows, with up to 1,000 features, and their labels, which are of two classes unless `positive` is given.
    effort : float
        Multiplies the limit on work. Work is counted and not timed, so the same `rng` gives the same result.
    sample_weight, class_weight : optional
        As in `pocket`: a weight counts as that many copies of the row.
    positive, x0, polynomial, rng, n_jobs, progress : optional
        As in `pla`.
    on_progress : callable, optional
        Is called often with the share of the work that is done, from 0 to 1. It may raise to abandon the search.

    Returns
    -------
    Fit
        The best hyperplane found, placed as far as it can be from the rows that it gets right. No hyperplane makes
        fewer errors than its `lower_bound`, which bounds `weighted_errors` if there are weights. Its `stop` is
        "optimal" when the two meet, "effort" when the work ran out first, and "rounding" when only a hyperplane that
        all but touches some rows could do better.

    Examples
    --------
    >>> best = cpla.fewest_errors(*cpla.datasets.gate("xor"), rng=0)
    >>> best.errors, best.lower_bound, best.optimal
    (1, 1, True)
    """
    _check_effort(effort)
    if on_progress is not None and not callable(on_progress):
        raise TypeError(f"on_progress must be a function, not {on_progress!r}")
    options = {"positive": positive, "x0": x0, "sample_weight": sample_weight, "class_weight": class_weight}
    options |= {"rng": rng, "n_jobs": n_jobs, "progress": progress, "tie": "negative", "standardize": False}
    settings = Settings.of("pocket", **options, polynomial=polynomial)  # Pocket, too, takes weights as copies
    problem = Problem(X, y, Settings.of("pocket", **options))
    _check_problem(problem, settings.polynomial)
    problem = problem.under(settings)

    with progress_bar(settings.progress, 100, "%") as show:
        done = 0.0

        def report(share: float) -> None:
            nonlocal done
            done = max(done, share)
            show(int(100 * done))
            if on_progress is not None:
                on_progress(done)

        report(0.0)
        fit = _solve(problem, float(effort), draw_seed(settings.rng), report)
        report(1.0)
    return fit


def _solve(problem: Problem, effort: float, seed: Seed, report: Callable[[float], None]) -> Fit:
    X = problem.X.toarray() if is_sparse(problem.X) else problem.X
    facts = {"algorithm": "fewest_errors", "seed": seed, "updates": 0, "epochs": None, "visits": 0}
    weights, w = problem.row_weights, np.zeros(1 + problem.d)
    tolerance = WEIGHT_ROUNDING * max(problem.n, 100)
    while True:
        points = Points(X, problem.positive, weights, problem.x0)
        solver = Solver(problem, points, effort, np.random.default_rng(seed.value), report)
        solver.best.offer(w)
        solver.solve()
        w = solver.best.w
        if weights is None:
            errors: float = points.unavoidable + solver.best.errors
            break
        found = fit_of(problem, w, facts)
        errors = found.weighted_errors
        # Very heavy rows leave too few digits for the others' costs. Lightening them this far changes no optimum.
        if points.unit * found.errors <= tolerance * errors or weights.max() < 4 * errors:
            break
        weights = np.minimum(weights, 2 * errors)

    lower_bound = points.weight_of(points.unavoidable + solver.bound)
    stop = "effort" if solver.is_open else "rounding"
    if solver.bound == solver.best.errors and lower_bound >= errors * (1 - tolerance):
        stop, lower_bound = "optimal", errors
    return fit_of(problem, w, facts | {"stop": stop, "converged": not errors, "lower_bound": lower_bound})


def _check_effort(effort: Any) -> None:
    is_number = isinstance(effort, numbers.Real) and not isinstance(effort, bool)
    if not (is_number and 0 < effort <= MOST_EFFORT):
        raise (ValueError if is_number else TypeError)(
            Message(
                "{effort} must be a number above 0 and at most {most:,}, not {value!r}",
                effort=OptionName("effort"),
                most=MOST_EFFORT,
                value=effort,
            )
        )


def _check_problem(problem: Problem, degree: int) -> None:
    if problem.n_classes > 2:
        raise ValueError(
            Message(
                "{option} needs two classes, and there are {count:,}. "
                "Choose one to stand against the rest with {positive}",
                option=Keyword("algorithm", "fewest_errors"),
                count=problem.n_classes,
                positive=Keyword("positive"),
            )
        )
    features = FeatureMap(degree).width(problem.n_features)
    if features > MOST_FEATURES or problem.n * features > MOST_VALUES:
        raise ValueError(
            Message(
                "The search for the fewest errors takes up to {most_features:,} features and {most_values:,} values, "
                "but this data has {rows:,} rows of {features:,} features. Use {pocket}, which has no such limit.",
                most_features=MOST_FEATURES,
                most_values=MOST_VALUES,
                rows=problem.n,
                features=features,
                pocket=Keyword("algorithm", "pocket"),
            )
        )
