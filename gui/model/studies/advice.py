"""Notices data that is badly scaled or curved, and names the option that cures it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

import cpla
from cpla.scene.geometry import Floats
from cpla.scene.points import Signs, is_sparse

from ..experiment import Experiment

SAMPLED_ROWS = 1000
SAMPLED_VALUES = 2_000_000
BAD_SCALE = 20.0  # a ratio of sizes. The bound on the updates grows with its square.
MOST_CURVED_COLUMNS = 70
TRIAL_UPDATES = 3000


@dataclass(frozen=True)
class Cure:
    option: Literal["standardize", "polynomial"]
    value: bool | int

    def applied_to(self, experiment: Experiment) -> Experiment:
        cured = experiment.with_option(self.option, self.value)
        return cured.with_option("init", None) if self.option == "polynomial" else cured  # w gets more entries


def cure_for(experiment: Experiment) -> Cure | None:
    """Judged on a sample of the rows. Sparse rows have no cure, since either would make them dense."""
    rows = experiment.points.training
    if len(rows) < 3 or is_sparse(rows.X) or experiment.value("kernel") == "precomputed":
        return None
    size = min(SAMPLED_ROWS, max(SAMPLED_VALUES // rows.X.shape[1], 3), len(rows))
    sample = np.random.default_rng(0).choice(len(rows), size, replace=False)
    X, y = rows.X[sample], rows.y[sample]
    if not experiment.value("standardize") and is_badly_scaled(X, experiment.value("x0")):
        return Cure("standardize", True)
    degree = None if experiment.is_curved else curved_degree(X, y)
    return None if degree is None else Cure("polynomial", degree)


def is_badly_scaled(X: Floats, x0: float) -> bool:
    """Whether some column's spread is tiny beside the values in the rows, x₀ among them, or x₀ beside those values."""
    varies = X.max(axis=0) > X.min(axis=0)
    if not varies.any():
        return False
    sizes = np.sqrt(np.square(X[:, varies]).mean(axis=0))
    spreads = np.ptp(X[:, varies], axis=0) / 4  # unlike the deviation, this does not blame a column for being mostly 0
    largest = max(float(sizes.max()), abs(x0))
    return largest > BAD_SCALE * min(float(spreads.min()), abs(x0) or math.inf)


def curved_degree(X: Floats, y: Signs) -> int | None:
    """The lowest degree whose boundary does far better than a line, and not merely by having more weights."""
    if y.min() == y.max():
        return None

    def errors(degree: int) -> int:
        return cpla.pocket(X, y, polynomial=degree, standardize=True, max_updates=TRIAL_UPDATES, rng=0).errors

    widths = {degree: math.comb(X.shape[1] + degree, degree) for degree in (2, 3)}
    degrees = [degree for degree, width in widths.items() if width <= MOST_CURVED_COLUMNS]
    straight = errors(1) if degrees else 0
    for degree in degrees:
        # Each weight can mend about one row by chance. On a handful of rows, as in XOR, a quarter of them will do.
        needed = max(min(widths[degree] - X.shape[1], len(y) / 4), len(y) / 20, 0.75 * straight)
        if straight >= needed and straight - errors(degree) >= needed:
            return degree
    return None
