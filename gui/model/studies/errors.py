"""The errors of a run: their curves, and the counts at one update."""

from __future__ import annotations

import numpy as np

import cpla
from cpla.scene.frame import Weights
from cpla.scene.points import LabelledRows, Points, stored_values

from ..experiment import Experiment

CURVE_WORK = 10**10


def error_curves(experiment: Experiment, fit: cpla.Fit) -> cpla.ErrorCurves:
    """Fewer steps are measured where each is dear, since the work cannot be interrupted."""
    points, rows = experiment.points, experiment.points.training
    support = len(fit.support) if experiment.has_kernel and fit.support is not None else 1
    affordable = max(CURVE_WORK // max((stored_values(points.X).size + 10 * len(points.y)) * support, 1), 4)
    steps = None if affordable > 300 else np.unique(np.linspace(0, fit.updates, affordable, dtype=np.int64))
    return cpla.error_curves(fit, rows.X, rows.y, test=held_out_pair(points), steps=steps)


def confusion(weights: Weights, rows: LabelledRows, *, are_training_rows: bool) -> list[list[int]]:
    """Counts by true class, then by predicted class. The positive class comes first."""
    actual, model = rows.y > 0, weights.model
    wrong = weights.mispredicted if are_training_rows else (model.predict(rows.X) == model.classes[1]) != actual
    positives, missed = int(np.count_nonzero(actual)), int(np.count_nonzero(wrong & actual))
    false_alarms = int(np.count_nonzero(wrong)) - missed
    return [[positives - missed, missed], [false_alarms, len(rows) - positives - false_alarms]]


def held_out_pair(points: Points) -> tuple[object, object] | None:
    return (points.test.X, points.test.y) if points.test else None
