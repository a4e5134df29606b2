"""Why one update works: the angle between w and y·x, before and after."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

import cpla
from cpla.scene.frame import Frame, trace_of
from cpla.scene.geometry import Floats
from cpla.scene.points import LabelledRows

from ..experiment import Experiment
from .dual import kernel_with

RECENT_UPDATES = 40
KERNEL_WORK = 20_000_000  # multiplications for the length of w under a kernel, which grow with the support squared

# Why a row was updated. The last three are the tie rules, which decide when the score is exactly 0.
Reason: TypeAlias = Literal["wrong_sign", "margin", "zero", "sign_of_zero", "coin"]


@dataclass(frozen=True)
class Turn:
    """An update in the plane that w and y·x span. There y·x points along the first axis, and w lies above it.

    Lengths and angles in this plane are those of the full vectors, bias included.
    """

    along: float  # w's component along y·x, before the update
    across: float  # w's distance from the line of y·x, which the update leaves alone
    added: float  # the length of what the update adds

    def w(self, share: float) -> tuple[float, float]:
        """Where w stands once this share of the update has been made."""
        return self.along + share * self.added, self.across

    def angle(self, share: float) -> float | None:
        """The degrees between w and y·x, or None where w is 0."""
        along, across = self.w(share)
        return math.degrees(math.atan2(across, along)) if along or across else None


@dataclass(frozen=True, eq=False)
class Explanation:
    step: cpla.Step
    rate: float  # η times the row's weight: the multiple of y·x that is added
    reason: Reason
    new_score: float
    turn: Turn | None  # None if the vectors cannot be drawn


def explain(experiment: Experiment, step: cpla.Step) -> Explanation:
    rows, rate = experiment.points.training, experiment.value("eta") * step.weight
    new_score = float(step.after.decision_function(rows.X[step.row : step.row + 1])[0])
    w = step.before.mapped_w
    turn = _turn_under_kernel(step, rows, rate) if w is None else _turn(w, step, rate)
    return Explanation(step, rate, _reason(step, experiment.value("margin")), new_score, turn)


def recent_steps(frame: Frame) -> Iterable[cpla.Step]:
    """The last updates up to this frame's. They come one at a time, since a dual step holds a number for every row."""
    return trace_of(frame.fit).steps(max(0, frame.update - RECENT_UPDATES), frame.update) if frame.fit else ()


def _reason(step: cpla.Step, margin: float) -> Reason:
    if step.sign * step.score < 0:
        return "wrong_sign"
    if margin > 0:
        return "margin"
    return "zero" if step.before.tie == "mistake" else "coin" if step.before.tie == "coin" else "sign_of_zero"


def _turn(w: Floats, step: cpla.Step, rate: float) -> Turn | None:
    if not (size := _length(step.x)):
        return None
    along = step.sign * step.score / size  # from the run's own score, so that the angle is on its side of 90°
    return Turn(along, _length(w - along * step.sign * (step.x / size)), rate * size)


def _turn_under_kernel(step: cpla.Step, rows: LabelledRows, rate: float) -> Turn | None:
    """A kernel has no vectors to look at, but it gives their inner products, and those fix the triangle."""
    model, X = step.before, rows.X
    assert model.alpha is not None
    support = np.flatnonzero(model.alpha)
    if len(support) ** 2 * X.shape[1] > KERNEL_WORK:
        return None
    squared_size = float(kernel_with(model, X, np.array([step.row]), step.row)[0]) + model.x0**2
    scores = model.decision_function(X[support]) if support.size else np.zeros(0)
    squared_w = float(model.alpha[support] @ (rows.y[support] * scores))  # w·w = Σ α·y·(w·x)
    if squared_size <= 0:
        return None
    along = step.sign * step.score / math.sqrt(squared_size)
    if along * along > squared_w * (1 + 1e-6):  # this kernel is no inner product
        return None
    return Turn(along, math.sqrt(max(squared_w - along * along, 0.0)), rate * math.sqrt(squared_size))


def _length(vector: Floats) -> float:
    """Safe from overflow, since features may be as large as 1e120."""
    largest = float(np.abs(vector).max())
    return largest and largest * float(np.linalg.norm(vector / largest))
