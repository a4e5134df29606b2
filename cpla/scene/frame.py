"""One moment of a run: the weights after some update, and what they get wrong."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from .._results.fit import Fit
    from .._results.model import Model
    from .._results.trace import Step, Trace
    from .geometry import Floats
    from .points import LabelledRows, Mask, Points, Signs


def mistakes(scores: Floats, y: Signs, tie: str) -> Mask:
    """The rows that these scores put on the wrong side, with a score of 0 judged by the tie rule."""
    wrong: Mask = (scores >= 0 if tie == "positive" else scores > 0) != (y > 0)
    return wrong if tie in ("negative", "positive") else wrong | (scores == 0)


def is_curved(model: Model) -> bool:
    return model.kernel.name != "linear" or model.feature_map.degree > 1


def trace_of(fit: Fit) -> Trace:
    if fit.trace is None:
        raise ValueError("this run has no trace; train with record=True")
    return fit.trace


class Weights:
    """A model, and its scores on the training rows once somebody needs them."""

    def __init__(self, model: Model, update: int, rows: LabelledRows) -> None:
        self.model = model
        self.update = update
        self._rows = rows

    @cached_property
    def scores(self) -> Floats:
        return np.asarray(self.model.decision_function(self._rows.X))

    @cached_property
    def wrong(self) -> Mask:
        """The rows that training would correct."""
        return mistakes(self.scores, self._rows.y, self.model.tie)

    @cached_property
    def mispredicted(self) -> Mask:
        """The rows that `predict` gets wrong. A negative row on the line may need an update, yet is not one of them."""
        if self.model.tie in ("negative", "positive"):
            return self.wrong
        return mistakes(self.scores, self._rows.y, "negative")

    @cached_property
    def n_marked(self) -> int:
        return int(np.count_nonzero(self.wrong))

    @cached_property
    def n_wrong(self) -> int:
        return int(np.count_nonzero(self.mispredicted))

    def counted(self) -> Weights:
        """Do the slow counting now, so that another thread need not."""
        _ = self.n_wrong, self.n_marked
        return self


@dataclass(frozen=True, eq=False)
class Frame:
    """Without weights it holds only the points."""

    points: Points
    fit: Fit | None = None
    current: Weights | None = None
    before: Weights | None = None
    kept: Weights | None = None  # the pocket, or the mean of an averaged run once it has ended
    step: Step | None = None
    is_last: bool = False
    kept_before: Weights | None = None  # the pocket before this update

    @property
    def update(self) -> int:
        return self.current.update if self.current else 0

    @property
    def shown(self) -> Weights | None:
        """A finished run's result, and otherwise the current weights."""
        return self.kept if self.is_last and self.kept else self.current


def frame_of(points: Points, model: Model) -> Frame:
    """A model by itself, with no run behind it."""
    return Frame(points, current=Weights(model, 0, points.training), is_last=True)


def frame_at(points: Points, fit: Fit, update: int, earlier: Frame | None = None, *, ended: bool = True) -> Frame:
    """The frame after `update` updates of a recorded run, which has `ended` unless more updates are to come.

    An earlier frame of the same run lends the scores that have not changed.
    """
    trace, rows, is_pocket = trace_of(fit), points.training, fit.algorithm == "pocket"
    lent = (earlier.before, earlier.current, earlier.kept if is_pocket else None) if earlier else ()
    known = {weights.update: weights for weights in lent if weights}

    def weights_at(t: int, model: Model | None = None) -> Weights:
        if t not in known:
            known[t] = Weights(model or trace.model_at(t), t, rows)
        return known[t]

    step = next(iter(trace.steps(update - 1, update))) if update else None
    current = weights_at(update, step.after if step else None).counted()
    before = weights_at(update - 1, step.before) if step else None
    is_last, kept, kept_before = ended and update == fit.updates, None, None
    if is_pocket:
        kept = weights_at(trace.pocket_at(update)).counted()
        kept_before = weights_at(trace.pocket_at(max(update - 1, 0)))
    elif is_last and fit.last is not None:  # the result is not the last weights, so it is their mean
        kept = Weights(fit, update, rows).counted()
    return Frame(points, fit, current, before, kept, step, is_last, kept_before)
