"""Which part of the plane a picture takes in."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from .frame import is_curved
from .geometry import Bounds

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .._results.fit import Fit
    from .._results.trace import Trace
    from .projection import Plane

FOLLOWED_UPDATES = 30
FEW_ROWS = 16
# How many times wider and taller than the points the picture may become. A few points can spare more room.
GROWTH_FOR_FEW, GROWTH_FOR_ORIGIN, GROWTH_FOR_LINES = 3.5, 2.5, 1.25


def home_of(plane: Plane, fit: Fit | None) -> Bounds:
    """The points and, where that leaves them room, the origin and the lines of the run's first updates.

    The first lines pass near the origin, so a picture of the points alone often shows no line at all.
    """
    points, are_few = plane.bounds, len(plane.xs) <= FEW_ROWS
    home = points
    if fit is not None and fit.trace is not None and not is_curved(fit) and plane.is_whole:
        for x, y, growth in _places_of_interest(plane, fit, fit.trace):
            wider, most = home.including(x, y), GROWTH_FOR_FEW if are_few else growth
            if wider.width <= most * points.width and wider.height <= most * points.height:
                home = wider
    if are_few or home != points:  # large marks and their labels need room at the edges
        home = home.including(points.left, points.bottom).including(points.right, points.top)
    return home


def _places_of_interest(plane: Plane, fit: Fit, trace: Trace) -> Iterator[tuple[float, float, float]]:
    """Each with the growth that it is worth."""
    if fit.feature_map.is_identity:  # standardised columns have their origin among the points
        yield 0.0, 0.0, GROWTH_FOR_ORIGIN
    x, y = plane.bounds.centre
    for step in trace.steps(0, FOLLOWED_UPDATES):
        assert step.after.w is not None
        c, a, b = plane.line(step.after.w, fit.x0).tolist()
        if fit.x0 == 0:  # w and y·x are drawn from the origin at their true lengths
            yield a, b, GROWTH_FOR_ORIGIN
            yield step.sign * plane.xs[step.row], step.sign * plane.ys[step.row], GROWTH_FOR_ORIGIN
        if (length := math.hypot(a, b)) and (fit.updates <= FOLLOWED_UPDATES or len(plane.xs) <= FEW_ROWS):
            # The line's nearest place to the middle of the points.
            distance = (c + a * x + b * y) / length
            yield x - distance * a / length, y - distance * b / length, GROWTH_FOR_LINES
