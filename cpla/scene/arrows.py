"""The arrows of an update, in the data's own coordinates: w, the y·x that is added to it, and their sum."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np

if TYPE_CHECKING:
    from .geometry import Floats, Viewport
    from .shot import Shot

REACH = 0.3  # an arrow that is drawn to scale spans at most this share of the picture


@dataclass(frozen=True, eq=False)
class Arrow:
    role: Literal["before", "change", "w"]
    start: Floats
    end: Floats


def arrows_of(shot: Shot, before: Floats, after: Floats, root: Floats, scale: float) -> list[Arrow]:
    """The arrows from `root`, each `scale` times its vector. `before` and `after` are w without its bias."""
    old, change = scale * before, scale * (after - before)
    now = Arrow("w", root, root + old + shot.swing * change)
    if not shot.explained:
        return [Arrow("w", root, root + scale * after)]
    assert shot.frame.current is not None
    if shot.frame.current.model.x0 == 0:  # the picture holds the whole vectors, so their angle is true
        start = root + shot.slide * old
        added = Arrow("change", start, start + change)
    else:
        added = Arrow("change", root + old, root + old + shot.slide * change)
    return [Arrow("before", root, root + old), added, now] if shot.swing else [added, now]


def fitting_scale(vectors: list[Floats], viewport: Viewport) -> float:
    """The largest of …, 0.2, 0.5, 1, 2, … at which these vectors fit the picture."""
    pixels = max(math.hypot(x / viewport.x_unit, y / viewport.y_unit) for x, y in vectors)
    if not 1e-280 < pixels < 1e280:
        return 0.0
    most = REACH * min(viewport.width, viewport.height) / pixels
    power = 10.0 ** math.floor(math.log10(most))
    return next((power * factor for factor in (5, 2) if power * factor <= most), power)


def foot_of(segments: Floats, viewport: Viewport) -> Floats:
    """The place on a visible line that is nearest to the picture's centre; with no such line, the centre."""
    pixel = np.array([viewport.width, viewport.height]) / 2
    if len(segments):
        start, along = segments[0, 0], segments[0, 1] - segments[0, 0]
        pixel = start + along * np.clip((pixel - start) @ along / max(along @ along, 1e-9), 0, 1)
    return np.array(viewport.to_data(*pixel))
