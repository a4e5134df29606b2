"""Many seeded runs of one experiment."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import cast

import cpla

from ..experiment import Experiment
from .errors import held_out_pair

TRIAL_UPDATES = 100_000
FIXED_ORDERS = ("cyclic", "first_mistake")


@dataclass(frozen=True, eq=False)
class TrialSet:
    experiment: Experiment  # as the trials ran it, with their order and limit spelled out
    results: cpla.Trials

    @property
    def order(self) -> str:
        return str(self.experiment.value("order"))

    def replay(self, trial: int) -> Experiment:
        return replace(self.experiment, seed=cast("cpla.Seed", self.results.options(trial)["rng"]))

    def describes(self, other: Experiment) -> bool:
        mine, theirs = self.experiment, planned(other, self.order)
        return mine.points is theirs.points and (mine.algorithm, mine.options) == (theirs.algorithm, theirs.options)


def suggested_order(experiment: Experiment) -> str:
    """The experiment's own order if that is random, since otherwise every trial would be the same."""
    order = str(experiment.value("order"))
    return "shuffled" if order in FIXED_ORDERS else order


def planned(experiment: Experiment, order: str) -> Experiment:
    """What each trial will run. It has a limit, so that the trials end on any data."""
    experiment = experiment.with_option("order", order)
    return experiment if experiment.has_limit else experiment.with_option("max_updates", TRIAL_UPDATES)


def run_trials(plan: Experiment, n: int, on_progress: Callable[[int], None]) -> TrialSet:
    rows, test = plan.points.training, held_out_pair(plan.points)
    options = {**plan.arguments(), "order": plan.value("order"), "rng": plan.seed}  # or cyclic would become shuffled
    results = cpla.trials(plan.algorithm, rows.X, rows.y, n=n, test=test, on_progress=on_progress, **options)
    return TrialSet(plan, results)
