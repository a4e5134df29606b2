"""One moment of a run: the weights after some update, and what they get wrong."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

import cpla
from cpla.scene.geometry import Floats
from cpla.scene.points import Mask, Rows, Signs

from .experiment import Experiment
from .training import has_ended, trace_of


def mistakes(scores: Floats, y: Signs, tie: str) -> Mask:
    """The rows that these scores put on the wrong side, with a score of 0 judged by the tie rule."""
    wrong: Mask = (scores >= 0 if tie == "positive" else scores > 0) != (y > 0)
    return wrong if tie in ("negative", "positive") else wrong | (scores == 0)


class Weights:
    """A model, and its scores on the training rows once somebody needs them."""

    def __init__(self, model: cpla.Model, update: int, rows: Rows) -> None:
        self.model = model
        self.update = update
        self._rows = rows

    @cached_property
    def scores(self) -> Floats:
        return np.asarray(self.model.decision_function(self._rows.X))

    @cached_property
    def wrong(self) -> Mask:
        return mistakes(self.scores, self._rows.y, self.model.tie)

    @cached_property
    def n_marked(self) -> int:
        return int(np.count_nonzero(self.wrong))

    @cached_property
    def n_wrong(self) -> int:
        """As `predict` counts them: a negative row on the line may need an update, yet is predicted rightly."""
        if self.model.tie in ("negative", "positive"):
            return self.n_marked
        return self.n_marked - int(np.count_nonzero(self._rows.y[self.scores == 0] < 0))


@dataclass(frozen=True, eq=False)
class Frame:
    """Without a fit (no points, or options that cannot train) it holds only the experiment."""

    experiment: Experiment
    fit: cpla.Fit | None = None
    current: Weights | None = None
    before: Weights | None = None
    kept: Weights | None = None  # the pocket, or the mean of an averaged run once it has ended
    step: cpla.Step | None = None

    @property
    def update(self) -> int:
        return self.current.update if self.current else 0

    @property
    def is_last(self) -> bool:
        return self.fit is not None and has_ended(self.fit) and self.update == self.fit.updates


def frame_at(experiment: Experiment, fit: cpla.Fit, update: int, earlier: Frame | None = None) -> Frame:
    """The frame after `update` updates. An earlier frame lends the scores that have not changed."""
    trace, rows = trace_of(fit), experiment.points.training
    known: dict[int, Weights] = {}
    if earlier is not None and earlier.experiment is experiment:
        lent = (earlier.current, earlier.kept if fit.algorithm == "pocket" else None)
        known = {weights.update: weights for weights in lent if weights}

    def weights_at(t: int, model: cpla.Model | None = None) -> Weights:
        if t not in known:
            known[t] = Weights(model or trace.model_at(t), t, rows)
        return known[t]

    step = next(iter(trace.steps(update - 1, update))) if update else None
    current = weights_at(update, step.after if step else None)
    before = weights_at(update - 1, step.before) if step else None
    kept = None
    if fit.algorithm == "pocket":
        kept = weights_at(trace.pocket_at(update))
    elif experiment.arguments().get("average") and update == fit.updates and has_ended(fit):
        kept = Weights(fit, update, rows)
    for weights in (current, kept):
        if weights:
            _ = weights.n_wrong  # counted here, on the worker, so that the window never waits for it
    return Frame(experiment, fit, current, before, kept, step)
