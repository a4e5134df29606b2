"""The convergence proof on a run: its inequalities, and the plane in which they become a picture."""

from __future__ import annotations

import math
from dataclasses import dataclass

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
    eta: float
    growth: float  # the most that one update adds to ‖w‖²
    path: Floats  # one (along, across) a step

    def region(self, t: float) -> Region:
        proof = self.proof
        start, squared_start = float(proof.alignment_bound[0]), float(proof.squared_norm_bound[0])
        return Region(start + t * proof.margin, math.sqrt(squared_start + t * self.growth))

    def moment(self, update: int, model: cpla.Model) -> Moment:
        return Moment(update, *_place(model, self.proof.target, self.eta))

    def path_to(self, moment: Moment) -> Floats:
        return np.vstack([self.path[self.proof.steps < moment.update], (moment.along, moment.across)])


def proof_plane(experiment: Experiment, fit: cpla.Fit, target: cpla.Separability) -> ProofPlane:
    rows, eta, margin = experiment.points.training, experiment.value("eta"), experiment.value("margin")
    proof = cpla.proof(fit, rows.X, rows.y, target=target, margin=margin)
    path = np.array([_place(model, proof.target, eta) for model in trace_of(fit).models_at(proof.steps)])
    return ProofPlane(proof, eta, proof.radius**2 + 2 * margin, path)


def _place(model: cpla.Model, target: Floats, eta: float) -> tuple[float, float]:
    assert model.mapped_w is not None, "the proof is measured only under the linear kernel"
    w = model.mapped_w / eta
    along = float(w @ target)
    return along, float(np.linalg.norm(w - along * target))
