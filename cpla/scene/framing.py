"""Which part of the plane a picture takes in."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from .frame import is_curved
from .geometry import Bounds

if TYPE_CHECKING:
    from .._results.fit import Fit
    from .projection import Plane

FOLLOWED_UPDATES = 30
MOST_GROWTH = 3.5  # the points keep at least one part in this many of the picture's width and height


def home_of(plane: Plane, fit: Fit | None) -> Bounds:
    """The points and, where that leaves them room, the origin and the lines of the run's first updates.

    The first lines pass near the origin, so a picture of the points alone often shows no line at all.
    """
    points, home = plane.bounds, plane.bounds
    if fit is None or fit.trace is None or is_curved(fit) or not plane.is_whole:
        return home

    def taking_in(x: float, y: float) -> Bounds:
        wider = home.including(x, y)
        return (
            wider if wider.width <= MOST_GROWTH * points.width and wider.height <= MOST_GROWTH * points.height else home
        )

    if fit.feature_map.is_identity:  # standardised columns have their origin among the points
        home = taking_in(0.0, 0.0)
    for model in fit.trace.models_at(range(min(fit.updates, FOLLOWED_UPDATES) + 1)):
        assert model.w is not None
        c, a, b = plane.line(model.w, model.x0).tolist()
        if model.x0 == 0:  # w is drawn from the origin at its true length
            home = taking_in(a, b)
        scores = [c + a * x + b * y for x in (home.left, home.right) for y in (home.bottom, home.top)]
        if (a or b) and (min(scores) > 0 or max(scores) < 0) and fit.updates <= FOLLOWED_UPDATES:
            x, y = home.centre
            length = float(np.hypot(a, b))
            distance = (c + a * x + b * y) / length
            home = taking_in(x - distance * a / length, y - distance * b / length)
    if fit.x0 == 0:
        for step in fit.trace.steps(0, FOLLOWED_UPDATES):
            home = taking_in(step.sign * plane.xs[step.row], step.sign * plane.ys[step.row])
    return home
