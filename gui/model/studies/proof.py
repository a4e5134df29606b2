"""The convergence proof on a run: its inequalities, and the plane in which they become a picture."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

import cpla
from cpla.scene.frame import trace_of
from cpla.scene.geometry import Floats

from ..experiment import Experiment


@dataclass(frozen=True)
class Region:
    """Where w must be after some updates: at least `nearest` along w_f, and within `radius` of the origin."""

    nearest: float
    radius: float

    @property
    def least_cosine(self) -> float:
        """Of the angle between w_f and any w in the region."""
        return -1.0 if self.nearest < 0 else min(self.nearest / self.radius, 1.0) if self.radius else 0.0

    @property
    def half_angle(self) -> float:
        """The radians from w_f to the corner where the line meets the circle. At 0 the region has gone."""
        return math.acos(min(max(self.nearest / self.radius, -1.0), 1.0)) if self.radius else 0.0


@dataclass(frozen=True)
class Moment:
    """w after one update, by its component along w_f and its distance from that axis."""

    update: int
    along: float
    across: float
    region: Region

    @property
    def length(self) -> float:
        return math.hypot(self.along, self.across)

    @property
    def cosine(self) -> float:
        return self.along / self.length if self.length else 0.0


@dataclass(frozen=True, eq=False)
class ProofPlane:
    """A measured proof, with the path of w at its steps. Weights are in units of η."""

    proof: cpla.Proof
    measure: Callable[..., cpla.Proof]  # the same proof, at other `steps`
    is_even: bool  # whether each update moves the bounds equally far, which weights on the rows prevent
    eta: float
    gain: float  # the least that one update adds to w_f·w
    growth: float  # the most that one update adds to ‖w‖²
    path: Floats  # one (along, across) a step

    def region(self, t: float) -> Region:
        """After any number of updates, even more than the run made. It is exact only if the bounds are even."""
        proof = self.proof
        start, squared_start = float(proof.alignment_bound[0]), float(proof.squared_norm_bound[0])
        return Region(start + t * self.gain, math.sqrt(squared_start + t * self.growth))

    def moment(self, update: int, model: cpla.Model) -> Moment:
        region = self.region(update)
        if not self.is_even:
            bounds = self.measure(steps=[update])
            region = Region(float(bounds.alignment_bound[0]), math.sqrt(bounds.squared_norm_bound[0]))
        return Moment(update, *_place(model, self.proof.target, self.eta), region)

    def path_to(self, moment: Moment) -> Floats:
        return np.vstack([self.path[self.proof.steps < moment.update], (moment.along, moment.across)])


def proof_plane(experiment: Experiment, fit: cpla.Fit, target: cpla.Separability) -> ProofPlane:
    rows, eta = experiment.points.training, experiment.value("eta")
    measure = partial(cpla.proof, fit, rows.X, rows.y, target=target)
    proof = measure()
    path = np.array([_place(model, proof.target, eta) for model in trace_of(fit).models_at(proof.steps)])
    gain, growth = proof.margin, proof.radius**2
    if fit.updates:  # read from the bounds themselves, which allow for the run's margin
        gain, growth = (
            float(bound[-1] - bound[0]) / fit.updates for bound in (proof.alignment_bound, proof.squared_norm_bound)
        )
    return ProofPlane(proof, measure, not has_row_weights(experiment), eta, gain, growth, path)


def has_row_weights(experiment: Experiment) -> bool:
    return any(experiment.value(name) is not None for name in ("sample_weight", "class_weight"))


def _place(model: cpla.Model, target: Floats, eta: float) -> tuple[float, float]:
    assert model.mapped_w is not None, "the proof is measured only under the linear kernel"
    w = model.mapped_w / eta
    along = float(w @ target)
    return along, float(np.linalg.norm(w - along * target))
