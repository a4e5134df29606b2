"""A line that the user sets. It is (c, w₁, w₂, …), with the score c + w·x in the data's own units."""

from collections.abc import Sequence
from dataclasses import replace

import cpla
from cpla.scene.frame import Weights

from .experiment import Experiment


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
