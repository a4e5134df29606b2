"""The map of all lines. On two features, a line is a place: the angle of its normal, and its offset from a centre.

The line at (θ, offset) calls a row positive where (cos θ, sin θ)·(x − centre) > offset.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

import cpla
from cpla.scene.frame import trace_of
from cpla.scene.geometry import Bounds, Floats
from cpla.scene.points import dense

from ..experiment import Experiment

ANGLES, OFFSETS = 360, 240  # the cells of the map
COUNTED_ROWS = 20_000  # the colours of larger sets come from a sample; the separators always come from every row
PATH_UPDATES = 200
UNEVEN_SPREAD = 5.0  # with columns more uneven than this, nearly every useful line would have the same angle
OUTLINE_ANGLES = 49
BISECTIONS = 50


@dataclass(frozen=True, eq=False)
class Axes:
    """Turns lines into places and back. A line is (c, a, b), whose score at (x, y) is c + a·x + b·y."""

    centre: Floats
    units: Floats  # what each column is divided by

    def places(self, lines: Floats) -> Floats:
        """Degrees and offset, one pair a line. Where a = b = 0 there is no line, and the place is not a number."""
        normals = lines[..., 1:] * self.units
        size = np.hypot(normals[..., 0], normals[..., 1])
        size = np.where(size > 0, size, np.nan)
        offsets = -(lines[..., 0] + lines[..., 1:] @ self.centre) / size
        return np.stack([np.degrees(np.arctan2(normals[..., 1] / size, normals[..., 0] / size)), offsets], axis=-1)

    def line(self, degrees: float, offset: float) -> Floats:
        normal = _normal(degrees) / self.units
        return np.array([-offset - normal @ self.centre, *normal])


@dataclass(frozen=True, eq=False)
class LineMap:
    axes: Axes
    rows: Floats  # those that are counted, measured from the centre and in the axes' units
    positive: NDArray[np.bool_]
    reach: float  # a line with a larger offset misses every row
    separators: Floats | None  # the outline of their region, as places


@dataclass(frozen=True, eq=False)
class MapView:
    """The share of rows that each line gets wrong, in a part of the map. The first row is the lowest offset."""

    bounds: Bounds
    error_rates: Floats


def has_map(experiment: Experiment) -> bool:
    return experiment.points.n_features == 2 and not experiment.is_curved and len(experiment.points.training) > 0


def line_map(experiment: Experiment, check: Callable[[], None] = lambda: None) -> LineMap:
    """`check` is called now and then, and may raise to abandon the work."""
    X, positive = dense(experiment.points.training.X), experiment.points.training.y > 0
    low, high = np.array([(column.min(), column.max()) for column in X.T]).T
    holds_origin = (low <= 0).all() and (high >= 0).all()
    centre = np.zeros(2) if holds_origin or experiment.value("x0") == 0 else (low + high) / 2
    spreads = high - low
    is_uneven = spreads.max() > UNEVEN_SPREAD * spreads.min() > 0
    axes = Axes(centre, spreads / 2 if is_uneven else np.ones(2))
    rows = (X - axes.centre) / axes.units
    counted = np.random.default_rng(0).permutation(len(X))[:COUNTED_ROWS]
    reach = 1.05 * float(np.hypot(*rows.T).max()) or 1.0
    return LineMap(axes, rows[counted], positive[counted], reach, separators(rows[positive], rows[~positive], check))


def view_of(lines: LineMap, best: Floats | None, *, zoomed: bool) -> MapView:
    """The whole map with the best lines in its middle, or only their neighbourhood.

    `best` is the place of the line with the fewest errors, if that is known.
    """
    bounds = Bounds(0.0, 360.0, -lines.reach, lines.reach)
    half = np.array([30, lines.reach / 5])
    if lines.separators is not None:
        low, high = lines.separators.min(axis=0), lines.separators.max(axis=0)
        middle, half = (low + high) / 2, np.minimum(2 * (high - low), (180, lines.reach))
    elif best is not None and abs(best[1]) <= lines.reach:
        middle = best
    else:
        middle = _best_cell(MapView(bounds, error_rates(lines, bounds)))
    if zoomed:
        (left, bottom), (right, top) = (middle - half).tolist(), (middle + half).tolist()
        bounds = Bounds(left, right, bottom, top)
    else:
        left = 90.0 * round(middle[0] / 90) - 180
        bounds = Bounds(left, left + 360, bounds.bottom, bounds.top)
    return MapView(bounds, error_rates(lines, bounds))


def error_rates(lines: LineMap, bounds: Bounds) -> Floats:
    """The error rate of the line in the middle of each cell.

    At one angle, raising the offset past a row turns it negative, so one running sum counts a whole column.
    """
    cell_width, cell_height = (bounds.right - bounds.left) / ANGLES, (bounds.top - bounds.bottom) / OFFSETS
    signs, rates = np.where(lines.positive, 1.0, -1.0), np.empty((OFFSETS, ANGLES))
    for column in range(ANGLES):
        heights = lines.rows @ _normal(bounds.left + (column + 0.5) * cell_width)
        first_above = np.clip(np.ceil((heights - bounds.bottom) / cell_height - 0.5), 0, OFFSETS).astype(np.intp)
        rates[:, column] = np.bincount(first_above, signs, OFFSETS + 1)[:OFFSETS].cumsum()
    return np.asarray((rates + np.count_nonzero(~lines.positive)) / len(signs))


def separators(positives: Floats, negatives: Floats, check: Callable[[], None]) -> Floats | None:
    """The outline of the places that get every row right, however thin it is. None if there are none."""
    if not (len(positives) and len(negatives)):
        return None

    def closest_pair(degrees: float) -> tuple[Floats, Floats]:
        """The lowest positive row and the highest negative one. A separator at this angle passes between them."""
        check()
        normal = _normal(degrees)
        return positives[(positives @ normal).argmin()], negatives[(negatives @ normal).argmax()]

    def edge(good: float, bad: float) -> float:
        """The last angle that separates, on the way from one that does to one that does not."""
        for _ in range(BISECTIONS):
            limit = _angle_of(np.subtract(*closest_pair(bad)), near=good) + math.copysign(90, bad - good)
            if abs(limit - good) >= abs(bad - good):
                break
            bad = limit
        return bad

    # A separator's normal is within 90° of the step from any negative row to any positive one.
    middle = _angle_of(positives[0] - negatives[0], near=0.0)
    low, high = middle - 90, middle + 90
    for _ in range(BISECTIONS):
        step = np.subtract(*closest_pair(middle))
        if step @ _normal(middle) > 0:
            angles = np.linspace(edge(middle, low), edge(middle, high), OUTLINE_ANGLES)
            tops, bottoms = np.array([np.array(closest_pair(angle)) @ _normal(angle) for angle in angles]).T
            return np.vstack([np.column_stack([angles, tops]), np.column_stack([angles, bottoms])[::-1]])
        direction = _angle_of(step, near=middle)
        low, high = max(low, direction - 90), min(high, direction + 90)
        if low >= high or not step.any():
            break
        middle = (low + high) / 2
    return None


def recent_lines(experiment: Experiment, fit: cpla.Fit, update: int) -> Floats:
    """The lines of the last updates up to this one, oldest first. One sum is far quicker than a model for each."""
    first, rows, trace = max(update - PATH_UPDATES, 0), experiment.points.training, trace_of(fit)
    start, updated = trace.model_at(first), trace.rows[first:update]
    mapped = dense(fit.feature_map(rows.X[updated])) if len(updated) else np.zeros((0, 2))
    rates = trace.alpha_at(update)[updated] / np.bincount(trace.rows[:update])[updated]  # η times each row's weight
    steps = np.insert(mapped, 0, fit.x0, axis=1) * (rates * rows.y[updated])[:, None]
    walk = np.cumsum(np.vstack([np.asarray(start.mapped_w), steps]), axis=0)
    return np.asarray(fit.feature_map.to_user_units(walk, fit.x0) * (fit.x0, 1.0, 1.0))


def _best_cell(view: MapView) -> Floats:
    row, column = np.unravel_index(view.error_rates.argmin(), view.error_rates.shape)
    bounds = view.bounds
    shares = np.array([(column + 0.5) / ANGLES, (row + 0.5) / OFFSETS])
    return np.asarray((bounds.left, bounds.bottom) + shares * (bounds.right - bounds.left, bounds.top - bounds.bottom))


def _normal(degrees: float) -> Floats:
    return np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))])


def _angle_of(vector: Floats, *, near: float) -> float:
    """A vector's degrees, within half a turn of `near`."""
    return near + math.remainder(math.degrees(math.atan2(vector[1], vector[0])) - near, 360)
