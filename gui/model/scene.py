"""Turns a frame into plain geometry, so that the screen and every export draw the same picture."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

import cpla
from cpla.scene.geometry import Bounds, Camera, Floats, Viewport, outline, shifted
from cpla.scene.points import Mask, Matrix, Points

from .frame import Frame, Weights, mistakes
from .projection import Plane, Profile, heights

MARKS_UP_TO = 1500  # beyond this many rows, points become pixels
MAX_TRIAL_LINES = 200
SWING_START, SWING_END = 0.3, 0.85  # shares of an update's time: first y·x grows, then the line swings, then it rests


@dataclass(frozen=True)
class View:
    """How the user wants to look."""

    columns: tuple[int, int] | None = None  # a slice; None picks the truest view for the data
    follow_pocket: bool = False
    equal_aspect: bool = True
    mistakes: bool = True
    vectors: bool = True
    target: bool = False
    margin: bool = False
    camera: Camera = field(default_factory=Camera)

    def columns_of(self, points: Points) -> tuple[int, int] | None:
        """The columns on the axes, or None for the profile."""
        if points.n_features <= 2:
            return 0, 1
        return self.columns if self.columns and max(self.columns) < points.n_features else None


@dataclass(frozen=True, eq=False)
class Shot:
    """All that one picture depends on."""

    frame: Frame
    phase: float = 1.0
    view: View = field(default_factory=View)
    separability: cpla.Separability | None = None
    witness: bool = False
    trials: Floats | None = None
    slow: bool = True  # whether there is time to take in a single update

    @property
    def explained(self) -> bool:
        """Whether to show the old line and the arrows of this update. The last frame shows the result alone."""
        return self.slow and self.frame.step is not None and (self.phase < 1 or not self.frame.is_last)

    @property
    def swing(self) -> float:
        share = min(max((self.phase - SWING_START) / (SWING_END - SWING_START), 0.0), 1.0)
        return share * share * (3 - 2 * share) if self.frame.before else 1.0


@dataclass(eq=False)
class Scene:
    """Places are in the data's units; outlines are segments in pixels."""

    viewport: Viewport
    xs: Floats
    ys: Floats
    axes: str  # "columns", "slice", "principal", "distance" or "score"
    boundary: Floats | None = None
    wrong: Mask | None = None
    outlines: dict[str, Floats] = field(default_factory=dict)
    vectors: tuple[Floats, Floats] | None = None  # w in the picture's plane, before and after the update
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
        self._grid = lru_cache(maxsize=4)(_grid)

    def compose(self, shot: Shot, width: int, height: int) -> Scene:
        points = shot.frame.experiment.points
        columns = shot.view.columns_of(points)
        if columns is None:
            scene = self._in_profile(shot, self._profile(points), width, height)
        else:
            scene = self._in_plane(shot, self._plane(points, columns), width, height)
        if scene.boundary is not None:
            scene.outlines["boundary"] = outline(scene.boundary, scene.viewport)
        return scene

    def _in_plane(self, shot: Shot, plane: Plane, width: int, height: int) -> Scene:
        frame, view, experiment = shot.frame, shot.view, shot.frame.experiment
        points = experiment.points
        viewport = Viewport.showing(plane.home, width, height, view.camera, equal_aspect=view.equal_aspect)
        scene = Scene(viewport, plane.xs, plane.ys, "slice" if points.n_features > 2 else "columns")
        if points.test and len(points.test) <= MARKS_UP_TO:
            scene.test = plane.place(points.test.X)
        if view.target and points.target is not None:
            scene.outlines["target"] = outline(plane.line(points.target, 1.0), viewport)
        if frame.current is None:
            return scene

        def boundary_of(weights: Weights) -> Floats:
            model = weights.model
            if experiment.is_curved or model.w is None:
                return self._grid(plane, weights, viewport)
            return plane.line(model.w, model.x0)

        after = boundary_of(frame.current)
        before = boundary_of(frame.before) if frame.before and shot.explained else after
        scene.boundary = _mix(before, after, shot.swing)
        if shot.explained:
            scene.outlines["before"] = outline(before, viewport)
        if not experiment.is_curved:
            scene.vectors = (boundary_of(frame.before or frame.current)[1:], after[1:])
        if frame.kept:
            kept = frame.kept
            if kept.update < frame.update or shot.swing == 1:  # the pocket takes new weights once they have arrived
                scene.outlines["kept"] = outline(boundary_of(kept), viewport)
            else:
                scene.outlines["kept"] = outline(scene.boundary, viewport)
        if shot.swing == 1 or frame.before is None:
            scene.wrong = frame.current.wrong if after.any() else None
        elif scene.boundary.any():
            scores = _mix(frame.before.scores, frame.current.scores, shot.swing)
            scene.wrong = mistakes(scores, points.training.y, frame.current.model.tie)
        _add_guides(scene, shot, plane, frame.current.model)
        return scene

    def _in_profile(self, shot: Shot, profile: Profile, width: int, height: int) -> Scene:
        frame, camera, curved = shot.frame, shot.view.camera, shot.frame.experiment.is_curved
        followed = frame.kept if shot.view.follow_pocket and frame.kept else frame.current
        ys = heights(followed, curved=curved)
        if followed is None or ys is None:
            ys = profile.second_axis
            viewport = Viewport.showing(Bounds.around(profile.xs, ys), width, height, camera, equal_aspect=True)
            scene = Scene(viewport, profile.xs, ys, "principal")
            if followed is not None and followed.scores.any():  # a bias alone gives every row one class
                scene.boundary, scene.wrong = np.array([followed.scores[0], 0.0, 0.0]), followed.wrong
            return scene

        home, wrong = profile.home(ys), followed.wrong
        if followed is frame.current and shot.swing < 1:
            earlier = heights(frame.before, curved=curved)
            if earlier is not None:
                home = max(home, profile.home(earlier), key=lambda bounds: bounds.top)
                ys = _mix(earlier, ys, shot.swing)
                wrong = mistakes(ys, frame.experiment.points.training.y, followed.model.tie)
        viewport = Viewport.showing(home, width, height, camera, equal_aspect=False)
        return Scene(viewport, profile.xs, ys, "score" if curved else "distance", np.array([0.0, 0.0, 1.0]), wrong)


def _mix(before: Floats, after: Floats, share: float) -> Floats:
    return after if share == 1 else before + share * (after - before)


def _grid(plane: Plane, weights: Weights, viewport: Viewport) -> Floats:
    return plane.grid(weights.model.decision_function, viewport)


def _add_guides(scene: Scene, shot: Shot, plane: Plane, model: cpla.Model) -> None:
    """The widest margin, and the final lines of the trials."""
    experiment, found, viewport = shot.frame.experiment, shot.separability, scene.viewport
    if shot.view.margin and found is not None and found.w is not None and found.margin is not None:
        if experiment.has_feature_map:
            widest = plane.grid(_mapped_score(found.w, model), viewport)
        else:
            widest = plane.line(found.w, model.x0)
        edges = [outline(shifted(widest, side * found.margin), viewport) for side in (-1, 1)]
        scene.outlines["margin"] = np.concatenate(edges)
        scene.outlines["widest"] = outline(widest, viewport)
    if shot.trials is not None and not experiment.is_curved:
        lines = [outline(plane.line(w, model.x0), viewport) for w in shot.trials[:MAX_TRIAL_LINES]]
        scene.outlines["trials"] = np.concatenate(lines)


def _mapped_score(w: Floats, model: cpla.Model) -> Callable[[Matrix], Floats]:
    return lambda rows: np.asarray(model.feature_map(rows) @ w[1:] + w[0] * model.x0)
