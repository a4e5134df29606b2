"""A line that the user sets. It is (c, w₁, w₂, …), with the score c + w·x in the data's own units."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

import cpla
from cpla.scene.frame import Weights

from .experiment import Experiment

Place = tuple[float, float]


def applies_to(experiment: Experiment) -> bool:
    points = experiment.points
    return points.n_features <= 2 and len(points.training) > 0 and not experiment.is_curved


def weights_of(experiment: Experiment, line: Sequence[float]) -> Weights:
    """With x₀ = 0 there is no bias, so the line is moved to the origin."""
    rows, x0 = experiment.points.training, experiment.value("x0")
    w = [line[0] / x0 if x0 else 0.0, *line[1 : 1 + experiment.points.n_features]]
    model = cpla.pla(rows.X, rows.y, init=w, x0=x0, tie=experiment.value("tie"), max_updates=0, rng=0)
    return Weights(model, 0, rows).counted()


def line_of(model: cpla.Model) -> tuple[float, ...]:
    assert model.coef is not None
    return model.intercept, *model.coef.tolist()


def starting_from(experiment: Experiment, model: cpla.Model) -> Experiment:
    """The experiment that starts from these weights. The dual form always starts from 0, so PLA takes its place."""
    assert model.w is not None
    taker = experiment if experiment.takes("init") else replace(experiment, algorithm="pla")
    return taker.with_option("init", model.w.tolist())


def first_line(experiment: Experiment, shown: Weights | None) -> tuple[float, ...]:
    """Where to start: the line on show or, if there is none, one through the middle of the points."""
    if shown is not None and shown.model.coef is not None and shown.model.coef.any():
        return line_of(shown.model)
    middle = np.asarray(experiment.points.training.X.mean(axis=0)).ravel().tolist()
    return -sum(middle), *[1.0] * len(middle)


def shifted(line: Sequence[float], place: Place) -> tuple[float, ...]:
    """The parallel line through a place."""
    return -sum(weight * value for weight, value in zip(line[1:], place, strict=False)), *line[1:]


def turned(line: Sequence[float], pivot: Place, grip: Place, place: Place) -> tuple[float, ...]:
    """The line turned about `pivot` so that its point `grip` faces `place`. w keeps its length and its side."""
    _, a, b = line
    across, up = place[0] - pivot[0], place[1] - pivot[1]
    if across == up == 0:
        return tuple(line)
    side = (grip[0] - pivot[0]) * b - (grip[1] - pivot[1]) * a
    scale = math.copysign(math.hypot(a, b) / math.hypot(across, up), side)
    return shifted((0.0, -scale * up, scale * across), pivot)
