"""What Pocket does when the caller sets no limit. It depends on the shape of the data, and never on the clock."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from .._inputs.features import FeatureMap, gains_by_standardizing
from .._inputs.matrix import is_mostly_zeros
from .._inputs.options import Settings, algorithm_name
from .._inputs.problem import Problem

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

KERNEL_UPDATES = 1000
FEWEST_UPDATES, MOST_UPDATES = 200, 100_000
WORK = 4 * 10**9  # updates × the cost of counting one candidate's errors
LARGEST_COLD_COST = 2**15  # beyond this, a walk from zero would not have time to settle


def resolve(algorithm: str | Callable[..., Any], X: Any, y: Any, **options: Any) -> Settings:
    """Give the settings that `pla`, `pocket` or `dual` would train with, without training.

    Parameters
    ----------
    algorithm : function or str
        `cpla.pla`, `cpla.pocket` or `cpla.dual`, or its name.
    X, y : array_like
        The rows and their labels.
    **options
        The options that you would give to that function.

    Returns
    -------
    Settings
        Every option, including those that Pocket chooses from the shape of the data.

    Examples
    --------
    >>> cpla.resolve("pocket", *cpla.datasets.gate("xor"))
    Settings.of('pocket', max_updates=100000, standardize=True)
    """
    return _resolved(algorithm_name(algorithm), X, y, options)[0]


def resolved_problem(algorithm: str, X: Any, y: Any, options: Mapping[str, Any]) -> Problem:
    """The problem for a run that has to end by itself."""
    settings, unmapped = _resolved(algorithm, X, y, options)
    return Problem(X, y, settings) if unmapped is None else unmapped.under(settings)


def pocket_updates(problem: Problem, polynomial: int = 1) -> int:
    """How many updates Pocket makes with the linear kernel."""
    return min(MOST_UPDATES // problem.vectors, max(FEWEST_UPDATES, WORK // _counting_cost(problem, polynomial)))


def _resolved(algorithm: str, X: Any, y: Any, options: Mapping[str, Any]) -> tuple[Settings, Problem | None]:
    """The settings and, if the rows had to be read to choose them, the problem before any feature map."""
    settings = Settings.of(algorithm, **options)
    if algorithm != "pocket" or settings.is_limited:
        return settings, None
    if settings.kernel != "linear":
        return replace(settings, max_updates=KERNEL_UPDATES), None
    problem = Problem(X, y, replace(settings, polynomial=1, standardize=False, init=None))
    settings = replace(settings, max_updates=pocket_updates(problem, settings.polynomial))
    if options.get("standardize") is None:
        settings = replace(settings, standardize=gains_by_standardizing(problem.raw))
    is_large = _counting_cost(problem, settings.polynomial) > LARGEST_COLD_COST
    if is_large and settings.init is None and settings.max_improvements is None:
        settings = replace(settings, init="warm")
    return settings, problem


def _counting_cost(problem: Problem, polynomial: int) -> int:
    """The number of entries in the rows, with more weight for those that Pocket cannot count in batches."""
    is_sparse = is_mostly_zeros(problem.raw)
    entries = problem.raw.nnz if is_sparse else problem.n * FeatureMap(polynomial).width(problem.n_features)
    return (
        int(entries + problem.n) * (16 if is_sparse else 1) * (1 if problem.n_classes == 2 else 2 * problem.n_classes)
    )
