"""What `cpla fit` does when it is told no algorithm: a separator if there is one, and otherwise Pocket's best.

Each step is a call to the library with a limit on its work, so the choice never depends on the clock.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import cpla

from .._inputs.features import gains_by_standardizing
from .._inputs.problem import Problem
from .._training.stopping import work_before_check

if TYPE_CHECKING:
    from collections.abc import Iterator

FIRST_TRY_SHARE = 0.05  # of a full try. It is enough for course files, and costs little where there is no separator
VERDICT_WORK = 1e10  # a small part of what `cpla check` may spend
LONGEST_START = 1e60  # well within the range that `init` takes

_STOPPING_RULES = ("max_updates", "max_epochs", "streak")

_SEPARATED = "The rows are separable, and PLA found a separator."
_STANDARDIZED = "The rows are separable. PLA is slow on the columns as they are, so it ran with --standardize."
_SOLVED = (
    "The rows are separable, but by so narrow a gap that PLA is slow. It started from a separator that was solved for."
)
_POCKET_SUFFICED = "PLA was slow, but Pocket found weights that get every row right."
_POCKETED = {
    False: "No separator exists (cpla check names rows that prove it), so this is the best that Pocket found.",
    True: "A separator exists, but its gap is too narrow for PLA to find, so this is the best that Pocket found.",
    None: "No separator was found, though one may exist (cpla check tries harder), so this is Pocket's best.",
}


class Decision(NamedTuple):
    fit: cpla.Fit
    separable: bool | None  # None unless it is proved either way
    reason: str


def is_left_open(options: dict[str, Any]) -> bool:
    """Whether these options set no rule for stopping, and suit both PLA and Pocket."""
    if options.get("x0") == 0 and options.get("tie", "mistake") != "mistake":
        return False  # PLA may then stop with rows on the hyperplane, so it and the verdict could disagree
    shared = set(cpla.options_taken("pla")) & set(cpla.options_taken("pocket"))
    return options.keys() <= shared.difference(_STOPPING_RULES)


def separator_or_pocket(X: Any, y: Any, options: dict[str, Any]) -> Decision:
    problem = Problem(X, y, cpla.Settings.of("pla", **options))
    quiet: dict[str, Any] = {"progress": False}
    fit = cpla.pla(X, y, **options | quiet | _limits(problem, FIRST_TRY_SHARE))
    if fit.stop == "separated":
        return Decision(fit, True, _SEPARATED)

    from .._separability import analyse

    verdict = analyse(problem, verdict_only=True, work=VERDICT_WORK)
    if verdict.separable is not False:
        for changes, reason in _further_tries(problem, verdict, options):
            fit = cpla.pla(X, y, **options | _limits(problem, 1) | changes)
            if fit.stop == "separated":
                return Decision(fit, True, reason)

    fit = cpla.pocket(X, y, **options)
    if not fit.errors and verdict.separable is not False:
        return Decision(fit, fit.converged or verdict.separable, _POCKET_SUFFICED)
    return Decision(fit, verdict.separable, _POCKETED[verdict.separable])


def _further_tries(
    problem: Problem, verdict: cpla.Separability, options: dict[str, Any]
) -> Iterator[tuple[dict[str, Any], str]]:
    """Changes to the options, each further from the textbook's run than the last, with the reason for each."""
    yield {}, _SEPARATED
    if "standardize" not in options and gains_by_standardizing(problem.raw):
        yield {"standardize": True}, _STANDARDIZED
    if verdict.w is not None and verdict.margin:
        lead = max(1, 2 * problem.settings.margin * problem.settings.eta)  # the least y·score of the start
        start = verdict.w * min(lead / verdict.margin, LONGEST_START)
        yield {"init": problem.feature_map.to_user_units(start, problem.x0)}, _SOLVED


def _limits(problem: Problem, share: float) -> dict[str, Any]:
    """A share of the work that `pla` itself does before it asks whether the rows are separable."""
    work = work_before_check(problem)
    updates, passes = int(share * work.updates), int(share * work.visits / problem.n)
    if problem.settings.has_epochs:
        return {"max_updates": updates, "max_epochs": passes}
    return {"max_updates": min(updates, passes)}  # finding one mistake may take a whole pass
