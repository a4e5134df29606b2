"""What the panels show. Each of these can be slow, and is meant for a worker."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import cast

import numpy as np

import cpla
from cpla.scene.frame import Frame, trace_of
from cpla.scene.geometry import Floats
from cpla.scene.points import LabelledRows, dense, stored_values

from .experiment import Experiment

RECENT_UPDATES = 40
CURVE_WORK = 10**10
QUICK_CHECK = 250
GRAM_ROWS = 200
GRAM_VALUES = 20_000_000
TRIAL_UPDATES = 100_000


def is_quick_to_check(experiment: Experiment) -> bool:
    """The solver's time grows with the lesser of the rows and the mapped features."""
    points, degree = experiment.points, min(experiment.value("polynomial"), QUICK_CHECK)
    return min(len(points.training), math.comb(points.n_features + max(degree, 0), points.n_features)) <= QUICK_CHECK


def separability(experiment: Experiment) -> cpla.Separability:
    rows = experiment.points.training
    return cpla.separability(rows.X, rows.y, **experiment.space)


def error_curves(experiment: Experiment, fit: cpla.Fit) -> cpla.ErrorCurves:
    """Sampled more thinly where each step is dear, since the work cannot be interrupted."""
    points, rows = experiment.points, experiment.points.training
    support = len(fit.support) if experiment.has_kernel and fit.support is not None else 1
    affordable = max(CURVE_WORK // max((stored_values(points.X).size + 10 * len(points.y)) * support, 1), 4)
    steps = None if affordable > 300 else np.unique(np.linspace(0, fit.updates, affordable, dtype=np.int64))
    return cpla.error_curves(fit, rows.X, rows.y, test=_test_pair(experiment), steps=steps)


def proof(experiment: Experiment, fit: cpla.Fit, target: cpla.Separability, update: int | None = None) -> cpla.Proof:
    """Both sides of the inequalities over the whole run, or at one update."""
    rows = experiment.points.training
    steps = None if update is None else [update]
    return cpla.proof(fit, rows.X, rows.y, target=target, steps=steps, margin=experiment.value("margin"))


def recent_steps(frame: Frame) -> Iterable[cpla.Step]:
    """The last updates up to this frame's. One at a time, since a dual step holds a number for every row."""
    return trace_of(frame.fit).steps(max(0, frame.update - RECENT_UPDATES), frame.update) if frame.fit else ()


def confusion(model: cpla.Model, rows: LabelledRows) -> list[list[int]]:
    """Counts by true class, then by predicted class; the positive class comes first."""
    predicted, actual = model.predict(rows.X) == model.classes[1], rows.y > 0
    return [[int(np.count_nonzero(truth & said)) for said in (predicted, ~predicted)] for truth in (actual, ~actual)]


def alpha(frame: Frame) -> Floats:
    """η times the updates that each row has had."""
    rows = frame.points.training
    if frame.fit is None or frame.current is None:
        return np.zeros(len(rows))
    if frame.current.model.alpha is not None:
        return np.asarray(frame.current.model.alpha)
    return np.asarray(trace_of(frame.fit).alpha_at(frame.update))


def gram(experiment: Experiment, model: cpla.Model) -> Floats:
    """The kernel between the first rows."""
    points = experiment.points
    X = points.training.X[: max(2, min(GRAM_ROWS, GRAM_VALUES // points.n_features))]
    if experiment.arguments().get("kernel") == "precomputed":
        return dense(X[:, : X.shape[0]])
    mapped = dense(model.feature_map(X))
    return np.asarray(model.kernel(mapped, mapped))


@dataclass(frozen=True, eq=False)
class TrialSet:
    experiment: Experiment  # as the trials ran it, their order and limit spelled out
    results: cpla.Trials

    def replay(self, trial: int) -> Experiment:
        return replace(self.experiment, seed=cast("cpla.Seed", self.results.options(trial)["rng"]))

    def describes(self, other: Experiment) -> bool:
        mine, theirs = self.experiment, _for_trials(other)
        return mine.points is theirs.points and (mine.algorithm, mine.options) == (theirs.algorithm, theirs.options)


def _for_trials(experiment: Experiment) -> Experiment:
    if experiment.algorithm != "pocket" and "order" not in experiment.options:
        experiment = experiment.with_option("order", "shuffled")  # in row order, every trial would be the same
    return experiment if experiment.has_limit else experiment.with_option("max_updates", TRIAL_UPDATES)


def trials(experiment: Experiment, n: int, on_progress: Callable[[int], None]) -> TrialSet:
    experiment, rows = _for_trials(experiment), experiment.points.training
    results = cpla.trials(
        experiment.algorithm,
        rows.X,
        rows.y,
        n=n,
        test=_test_pair(experiment),
        on_progress=on_progress,
        rng=experiment.seed,
        **experiment.arguments(),
    )
    return TrialSet(experiment, results)


def _test_pair(experiment: Experiment) -> tuple[object, object] | None:
    test = experiment.points.test
    return (test.X, test.y) if test else None
