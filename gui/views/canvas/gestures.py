"""What the mouse does to the picture."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF

from ...model import by_hand
from ...model.editable import EditablePoints
from ...model.session import Session
from .artist import Drawing

POINT_REACH = 12  # pixels within which a click means that point
LINE_REACH = 7
MIDDLE = (0.35, 0.65)  # held between these shares of its length a line slides; nearer to an end it turns
_SIGNS = {"positive": 1, "negative": -1}

Drag = Callable[[Drawing, QPointF], None]


class Gestures:
    """Positions are in the plot's pixels, and refer to the drawing that the user sees."""

    def __init__(self, session: Session) -> None:
        self.tool = "move"
        self._session = session
        self._drag: Drag | None = None
        self._has_edited = False
        self._waiting: QPointF | None = None

    def press(self, drawing: Drawing, position: QPointF, *, left: bool, right: bool) -> None:
        points, row, tool = self._held_still(drawing), self.row_at(drawing, position), self.tool
        self._drag, self._has_edited = None, False
        if tool in _SIGNS and points.is_flat and (left or right):
            self._edit(points.with_point(_place(drawing, position), _SIGNS[tool] * (1 if left else -1)))
        elif tool == "erase" and left:
            self._drag = self._erase
            self._erase(drawing, position)
        elif tool == "flip" and left and row is not None:
            self._edit(points.with_row_flipped(row))
        elif tool == "move" and left and row is not None and points.is_flat:
            self._drag = lambda seen, to: self._move_point(seen, row, to)
        elif tool == "move" and left and (share := self.share_of_line_at(drawing, position)) is not None:
            self._drag = self._line_drag(drawing, position, share)
        else:
            self._drag = self._pan_from(position)

    def move(self, drawing: Drawing, position: QPointF) -> None:
        if self._drag is not None:
            self._drag(drawing, position)

    def release(self, drawing: Drawing) -> None:
        self.catch_up(replace(drawing, shot=replace(drawing.shot, frame=self._session.frame)))
        self._drag = self._waiting = None

    def catch_up(self, drawing: Drawing) -> None:
        """Make the move that waited for the last one to be drawn."""
        position, self._waiting = self._waiting, None
        if position is not None:
            self.move(drawing, position)

    def zoom(self, drawing: Drawing, position: QPointF, factor: float) -> None:
        right, up = position.x() / drawing.plot.width() - 0.5, 0.5 - position.y() / drawing.plot.height()
        self._session.change_view(camera=self._session.view.camera.zoomed(factor, right, up))

    def row_at(self, drawing: Drawing, position: QPointF) -> int | None:
        """None also while the picture lags behind an edit, when its row numbers would be wrong."""
        return drawing.scene.row_near(position.x(), position.y(), POINT_REACH) if self._is_fresh(drawing) else None

    def share_of_line_at(self, drawing: Drawing, position: QPointF) -> float | None:
        """How far along the boundary this is, or None if the boundary cannot be taken hold of there."""
        segments = drawing.scene.outlines.get("boundary")
        if segments is None or len(segments) != 1 or not self._is_fresh(drawing) or not self._session.can_try_line:
            return None
        along, offset = segments[0][1] - segments[0][0], np.array([position.x(), position.y()]) - segments[0][0]
        share = float(offset @ along / max(along @ along, 1e-9))
        return share if np.hypot(*(offset - share * along)) <= LINE_REACH else None

    def _is_fresh(self, drawing: Drawing) -> bool:
        return drawing.shot.frame.points is self._session.experiment.points

    def _held_still(self, drawing: Drawing) -> EditablePoints:
        """The points, with the view fixed, so that an edit does not move the picture under the mouse."""
        points = self._session.experiment.points
        can_fix = points.canvas is None and points.is_flat and self._is_fresh(drawing)
        return replace(points, canvas=drawing.scene.home) if can_fix else points

    def _edit(self, points: EditablePoints) -> None:
        self._session.edit(points, merge=self._has_edited)  # one stroke is undone at once
        self._has_edited = True

    def _erase(self, drawing: Drawing, position: QPointF) -> None:
        if (row := self.row_at(drawing, position)) is not None:
            self._edit(self._held_still(drawing).without_row(row))

    def _move_point(self, drawing: Drawing, row: int, position: QPointF) -> None:
        """Each move is trained on and drawn before the next, or a quick hand would keep any from being seen."""
        points = self._held_still(drawing)
        if not self._is_fresh(drawing):
            self._waiting = position
        elif points.is_flat and row < len(points.training):
            self._edit(points.with_row_moved(row, _place(drawing, position)))

    def _line_drag(self, drawing: Drawing, grip: QPointF, share: float) -> Drag:
        scene, n_features = drawing.scene, drawing.shot.frame.points.n_features
        assert scene.boundary is not None
        line = scene.boundary[: 1 + n_features].tolist()
        has_bias = self._session.experiment.value("x0") != 0
        start, end = scene.outlines["boundary"][0]
        pivot = scene.viewport.to_data(*((start + end) / 2).tolist()) if has_bias else (0.0, 0.0)
        held = scene.viewport.to_data(grip.x(), grip.y())

        def drag(seen: Drawing, position: QPointF) -> None:
            place = seen.scene.viewport.to_data(position.x(), position.y())
            slides = n_features == 1 or (has_bias and MIDDLE[0] < share < MIDDLE[1])
            self._session.try_line(by_hand.shifted(line, place) if slides else by_hand.turned(line, pivot, held, place))

        return drag

    def _pan_from(self, last: QPointF) -> Drag:
        def drag(drawing: Drawing, position: QPointF) -> None:
            nonlocal last
            shift, last = position - last, position
            right, up = shift.x() / drawing.plot.width(), -shift.y() / drawing.plot.height()
            self._session.change_view(camera=self._session.view.camera.panned(right, up))

        return drag


def _place(drawing: Drawing, position: QPointF) -> tuple[float, float]:
    return drawing.scene.viewport.place_at(position.x(), position.y())
