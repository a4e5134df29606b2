"""Whether the points can be separated."""

from __future__ import annotations

import math

import cpla

from ..experiment import Experiment

QUICK_CHECK = 250


def is_quick_to_check(experiment: Experiment) -> bool:
    """The solver's time grows with the lesser of the rows and the mapped features."""
    points, degree = experiment.points, min(experiment.value("polynomial"), QUICK_CHECK)
    return min(len(points.training), math.comb(points.n_features + max(degree, 0), points.n_features)) <= QUICK_CHECK


def separability(experiment: Experiment) -> cpla.Separability:
    rows = experiment.points.training
    return cpla.separability(rows.X, rows.y, **experiment.space)
