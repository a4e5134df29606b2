"""Turns a shot into plain geometry, so that the screen, every export and every figure draw the same picture."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

import numpy as np

from .arrows import Arrow, arrows_of, fitting_scale, foot_of
from .frame import Weights, is_curved, mistakes
from .framing import home_of
from .geometry import Bounds, Floats, Viewport, outline, shifted
from .projection import Plane, Profile, heights

if TYPE_CHECKING:
    from collections.abc import Callable

    from .._results.model import Model
    from .points import Mask, Matrix
    from .shot import Shot

MARKS_UP_TO = 1500  # beyond this many rows, points become pixels
MAX_TRIAL_LINES = 200


@dataclass(eq=False)
class Scene:
    """Places are in the data's units.

    `outlines` are segments in pixels. They are named "boundary", "before", "kept", "fewest", "target", "margin",
    "widest" and "trials".
    """

    viewport: Viewport
    home: Bounds  # what the picture shows before any zoom
    xs: Floats
    ys: Floats
    axes: Literal["columns", "slice", "principal", "distance", "score"]
    boundary: Floats | None = None
    shows_kept: bool = False  # whether the boundary and the mistakes are those of the pocket or the mean
    wrong: Mask | None = None
    outlines: dict[str, Floats] = field(default_factory=dict)
    arrows: list[Arrow] = field(default_factory=list)
    arrow_scale: float = 1.0
    test: tuple[Floats, Floats] | None = None

    def row_near(self, px: float, py: float, reach: float) -> int | None:
        """The training row nearest to a pixel, if one is within reach."""
        x, _ = self.viewport.to_data(px, py)
        near = np.flatnonzero(np.abs(self.xs - x) <= reach * self.viewport.x_unit)
        across, down = self.viewport.to_pixels(self.xs[near], self.ys[near])
        distances = np.hypot(across - px, down - py)
        return int(near[distances.argmin()]) if distances.min(initial=math.inf) <= reach else None


class Composer:
    """Keeps what one picture can lend to the next. Use each from one thread."""

    def __init__(self) -> None:
        self._plane = lru_cache(maxsize=1)(Plane)
        self._profile = lru_cache(maxsize=1)(Profile)
        self._home = lru_cache(maxsize=1)(home_of)
        self._grid = lru_cache(maxsize=6)(_grid)

    def compose(self, shot: Shot, width: int, height: int) -> Scene:
        points = shot.frame.points
        columns = shot.view.columns_of(points)
        if columns is None:
            scene = self._in_profile(shot, self._profile(points), width, height)
            if scene.boundary is not None:
                scene.outlines["boundary"] = outline(scene.boundary, scene.viewport)
            return scene

        view, plane = shot.view, self._plane(points, columns)
        home = points.canvas or self._home(plane, shot.frame.fit)
        viewport = Viewport.showing(home, width, height, view.camera, equal_aspect=view.equal_aspect)
        scene = Scene(viewport, home, plane.xs, plane.ys, "slice" if points.n_features > 2 else "columns")
        if points.test and len(points.test) <= MARKS_UP_TO:
            scene.test = plane.place(points.test.X)
        if view.target and points.target is not None:
            scene.outlines["target"] = outline(plane.line(points.target, 1.0), viewport)
        if view.fewest and shot.fewest:
            scene.outlines["fewest"] = outline(self._boundary(shot.fewest, plane, viewport), viewport)
        if shot.frame.current is not None:
            self._add_run(scene, shot, plane, shot.frame.current)
            _add_guides(scene, shot, plane, shot.frame.current.model)
        return scene

    def _boundary(self, weights: Weights, plane: Plane, viewport: Viewport) -> Floats:
        model = weights.model
        if is_curved(model) or model.w is None:
            return self._grid(plane, weights, viewport)
        return plane.line(model.w, model.x0)

    def _add_run(self, scene: Scene, shot: Shot, plane: Plane, current: Weights) -> None:
        frame, viewport = shot.frame, scene.viewport
        shown = frame.kept if shot.finished and frame.kept else current
        after = self._boundary(shown, plane, viewport)
        before = self._boundary(frame.before, plane, viewport) if frame.before and shot.explained else after
        scene.boundary, scene.shows_kept = _mix(before, after, shot.swing), shot.finished and frame.kept is not None
        scene.outlines["boundary"] = outline(scene.boundary, viewport)
        if shot.explained and shot.swing:
            scene.outlines["before"] = outline(before, viewport)
        # The pocket takes new weights only once they have arrived, and the mean is a result.
        kept = frame.kept if shot.swing == 1 else frame.kept_before
        if kept and not shot.finished:
            scene.outlines["kept"] = outline(self._boundary(kept, plane, viewport), viewport)
        if scene.boundary.any():
            scene.wrong = _wrong_rows(shot, shown)
        if shot.view.vectors and not is_curved(shown.model):
            root = np.zeros(2)
            if shown.model.x0 != 0:
                root = foot_of(scene.outlines["boundary"], viewport)
                scene.arrow_scale = fitting_scale([before[1:], after[1:]], viewport)
            if shown.model.x0 == 0 or shot.explained or len(scene.outlines["boundary"]):
                arrows = arrows_of(shot, before[1:], after[1:], root, scene.arrow_scale)
                scene.arrows = [arrow for arrow in arrows if (arrow.start != arrow.end).any()]

    def _in_profile(self, shot: Shot, profile: Profile, width: int, height: int) -> Scene:
        frame, camera = shot.frame, shot.view.camera
        kept = frame.kept if shot.swing == 1 else frame.kept_before
        shows_kept = kept is not None and (shot.view.follow_pocket or shot.finished)
        followed = kept if shows_kept else frame.current if shot.swing else frame.before
        ys = heights(followed)
        if followed is None or ys is None:
            ys = profile.second_axis
            home = Bounds.around(profile.xs, ys)
            viewport = Viewport.showing(home, width, height, camera, equal_aspect=True)
            scene = Scene(viewport, home, profile.xs, ys, "principal", shows_kept=shows_kept)
            if followed is not None and followed.scores.any():  # a bias alone gives every row one class
                scene.boundary, scene.wrong = np.array([followed.scores[0], 0.0, 0.0]), followed.wrong
            return scene

        home, wrong = profile.home(ys), followed.mispredicted if shot.finished else followed.wrong
        if not shows_kept and 0 < shot.swing < 1 and (earlier := heights(frame.before)) is not None:
            home = max(home, profile.home(earlier), key=lambda bounds: bounds.top)
            ys = _mix(earlier, ys, shot.swing)
            wrong = mistakes(ys, frame.points.training.y, followed.model.tie)
        viewport = Viewport.showing(home, width, height, camera, equal_aspect=False)
        axes: Literal["score", "distance"] = "score" if is_curved(followed.model) else "distance"
        return Scene(viewport, home, profile.xs, ys, axes, np.array([0.0, 0.0, 1.0]), shows_kept, wrong)


def _mix(before: Floats, after: Floats, share: float) -> Floats:
    return after if share == 1 else before + share * (after - before)


def _grid(plane: Plane, weights: Weights, viewport: Viewport) -> Floats:
    return plane.grid(weights.model.decision_function, viewport)


def _wrong_rows(shot: Shot, shown: Weights) -> Mask:
    before = shot.frame.before
    if shot.finished:
        return shown.mispredicted
    if shot.swing == 1 or before is None:
        return shown.wrong
    return mistakes(_mix(before.scores, shown.scores, shot.swing), shot.frame.points.training.y, shown.model.tie)


def _add_guides(scene: Scene, shot: Shot, plane: Plane, model: Model) -> None:
    """The widest margin, and the final lines of the trials."""
    found, viewport = shot.separability, scene.viewport
    if shot.view.margin and found is not None and found.w is not None and found.margin is not None:
        if model.feature_map.is_identity:
            widest = plane.line(found.w, model.x0)
        else:
            widest = plane.grid(_mapped_score(found.w, model), viewport)
        edges = [outline(shifted(widest, side * found.margin), viewport) for side in (-1, 1)]
        scene.outlines["margin"] = np.concatenate(edges)
        scene.outlines["widest"] = outline(widest, viewport)
    if shot.trials is not None and not is_curved(model):
        lines = [outline(plane.line(w, model.x0), viewport) for w in shot.trials[:MAX_TRIAL_LINES]]
        scene.outlines["trials"] = np.concatenate(lines)


def _mapped_score(w: Floats, model: Model) -> Callable[[Matrix], Floats]:
    return lambda rows: np.asarray(model.feature_map(rows) @ w[1:] + w[0] * model.x0)
