"""Scenes of three or more classes. In the plane each class has a region; with more features, each row has a lead."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from .._inputs.matrix import blocks
from .compose import Scene
from .geometry import Bounds, Floats, Viewport, outline
from .projection import Plane, Profile

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .._results.model import Model
    from .points import Matrix, Points
    from .shot import View


@dataclass(eq=False)
class ClassScene(Scene):
    """Where `axes` is "score", a row's height is its own class's lead over its rival, so mistakes lie below 0."""

    regions: dict[int, Floats] = field(default_factory=dict)  # a grid for each class in view, above 0 where it wins


class ClassComposer:
    """`codes` holds the class of each training row. The signs in `points` are not used."""

    def __init__(self, points: Points, codes: NDArray[Any], view: View) -> None:
        self._points, self._codes, self._view = points, codes, view
        columns = view.columns_of(points)
        self._projection = Profile(points) if columns is None else Plane(points, columns)

    def compose(self, model: Model, width: int, height: int, before: Model | None = None) -> ClassScene:
        points, projection, camera = self._points, self._projection, self._view.camera
        winners, leads = _leads(model, points.training.X, self._codes).T
        if isinstance(projection, Profile):
            home = _home(projection, leads)
            viewport = Viewport.showing(home, width, height, camera, equal_aspect=False)
            scene = ClassScene(viewport, home, projection.xs, leads, "score", wrong=winners != self._codes)
            scene.outlines["boundary"] = outline(np.array([0.0, 0.0, 1.0]), viewport)
            return scene

        home = projection.bounds
        viewport = Viewport.showing(home, width, height, camera, equal_aspect=self._view.equal_aspect)
        scene = ClassScene(viewport, home, projection.xs, projection.ys, "columns" if projection.is_whole else "slice")
        scene.wrong, scene.regions = winners != self._codes, _regions(model, projection, viewport)
        scene.outlines["boundary"] = _borders(scene.regions, viewport)
        if before is not None:
            scene.outlines["before"] = _borders(_regions(before, projection, viewport), viewport)
        if points.test:
            scene.test = projection.place(points.test.X)
        return scene


def _home(profile: Profile, leads: Floats) -> Bounds:
    """Most leads are positive, so each side of 0 gets only the room that it needs."""
    least = np.abs(leads).max() / 6 or 1.0
    above, below = (profile.home(np.array([max(side.max(), least)])) for side in (leads, -leads))
    return replace(above, bottom=below.bottom)


def _leads(model: Model, X: Matrix, codes: NDArray[Any] | None = None) -> Floats:
    """Two columns: each row's predicted class, and the lead of its class in `codes`, or else of that prediction."""
    found = np.empty((X.shape[0], 2))
    for block in blocks(len(found), len(model.classes)):
        scores = model.decision_function(X[block])
        winners = scores.argmax(axis=1)
        own = np.arange(len(scores)), winners if codes is None else codes[block]
        own_scores, scores[own] = scores[own], -np.inf
        found[block] = np.column_stack([winners, own_scores - scores.max(axis=1)])
    return found


def _regions(model: Model, plane: Plane, viewport: Viewport) -> dict[int, Floats]:
    winners, leads = np.moveaxis(plane.grid(partial(_leads, model), viewport), -1, 0)
    if not leads.any() and model.w is not None and not model.w.any():
        return {}
    leads = np.maximum(leads, np.finfo(np.float64).tiny)  # a tie goes to the first class
    return {int(code): np.where(winners == code, leads, -leads) for code in np.unique(winners)}


def _borders(regions: dict[int, Floats], viewport: Viewport) -> Floats:
    """Two regions share each border. It is kept once, or its dashes would fill each other's gaps."""
    segments = np.concatenate([np.empty((0, 2, 2)), *(outline(region, viewport) for region in regions.values())])
    return segments[np.unique(segments.sum(axis=1).round(5), axis=0, return_index=True)[1]]
