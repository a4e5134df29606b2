"""The picture of why an update works: w, y·x and their sum, in the plane that they span."""

import math

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QPainter

from cpla.scene.geometry import Bounds
from cpla.scene.shot import Shot

from ...model.studies.update import Turn
from ..canvas.marks import draw_arrow, pen
from ..state import AppState
from ..theme.style import faded
from ..wording import tr
from .diagram import Diagram, fill_with
from .parts import bold

OLD_ARC, NEW_ARC = 1.5, 2.3  # their radii, in lines of text


def degrees(angle: float) -> str:
    """Precise enough to show which side of 90° the angle is on."""
    return f"{angle:.1f}°".replace(".0°", "°") if abs(angle - 90) >= 0.05 or angle == 90 else f"{angle:.3f}°"


class AngleDiagram(Diagram):
    def __init__(self, state: AppState) -> None:
        super().__init__(state, tr("The angle between w and y·x"), lines=8)
        self.turn: Turn | None = None
        self._update, self._added, self._drawn_share = 0, "", -1.0
        state.playhead_changed.connect(self._follow_swing)

    def show_turn(self, turn: Turn | None, update: int, added: str) -> None:
        """`added` is the name of the vector that the update adds."""
        self.turn, self._update, self._added = turn, update, added
        self.update()

    @property
    def share(self) -> float:
        """How much of the update has been made. It swings together with the line in the main picture."""
        session = self.state.session
        return Shot(session.frame, session.phase).swing if session.frame.update == self._update else 1.0

    def draw(self, painter: QPainter) -> None:
        if (turn := self.turn) is None:
            return
        style, theme, share = self.state.style, self.state.style.theme, self.share
        self._drawn_share, width = share, 2.4 * style.scale
        bounds = Bounds(min(turn.along, 0), max(turn.added, turn.along + turn.added), 0, turn.across)
        self.take_in(bounds, QMarginsF(4 if turn.angle(0) is None else 2, 1.8, 2.6, 1.9))
        self.origin.setY(max(self.origin.y(), (NEW_ARC + 2.5) * style.text))
        self.origin.setX(min(max(self.origin.x(), 2 * style.text), self.width() - 5 * style.text))
        old, new, added = self.at(*turn.w(0)), self.at(*turn.w(share)), self.at(turn.added, 0)
        self._draw_right_half(painter)

        if share > 0:
            self._draw_angle(painter, turn.angle(0), OLD_ARC, theme.muted)
            draw_arrow(painter, self.origin, old, faded(theme.ink, 0.35), width)
            draw_arrow(painter, old, new, faded(theme.change, 0.55), 0.7 * width)
        self._draw_angle(painter, turn.angle(share), NEW_ARC, theme.accent)
        draw_arrow(painter, self.origin, added, theme.change, width)
        draw_arrow(painter, self.origin, new, theme.ink, width)
        fill_with(painter, theme.ink)
        painter.drawEllipse(self.origin, width, width)

        self.write(painter, bold(self._added), theme.change, added + QPointF(0, width), (1, -1))
        is_zero = turn.angle(0) is None
        old_colour = theme.muted if share > 0 else theme.ink
        self.write(painter, bold("w = 0" if is_zero else "w"), old_colour, old, (-1.3, -1 if is_zero else 0.8))
        if share == 1:
            self.write(painter, bold(f"w + {self._added}"), theme.ink, new + QPointF(width, -width), (1, 1))
        if not is_zero and (angle := turn.angle(share)) is not None and angle > 0:
            self._write_angle(painter, angle)

    def _draw_right_half(self, painter: QPainter) -> None:
        """Weights within 90° of y·x get the row right."""
        style, x = self.state.style, self.origin.x()
        fill_with(painter, faded(style.theme.change, 0.06))
        painter.drawRect(QRectF(x, 0, self.width() - x, self.height()))
        painter.setPen(pen(style.theme.muted, 1, (4, 4)))
        painter.drawLine(QLineF(x, 0, x, self.height()))
        painter.setPen(pen(style.theme.change, 1, (1, 4)))
        painter.drawLine(QLineF(self.origin, QPointF(self.width(), self.origin.y())))

    def _draw_angle(self, painter: QPainter, angle: float | None, radius: float, colour: str) -> None:
        if angle:
            square = self.around_origin(radius * self.state.style.text)
            fill_with(painter, faded(colour, 0.16))
            painter.drawPie(square, 0, round(16 * angle))
            painter.setPen(pen(colour, 1.4 * self.state.style.scale))
            painter.drawArc(square, 0, round(16 * angle))

    def _write_angle(self, painter: QPainter, angle: float) -> None:
        """Inside the angle if there is room, and otherwise beside the origin."""
        style, middle = self.state.style, math.radians(min(angle, 90) / 2)
        towards = (math.cos(middle), math.sin(middle)) if angle > 35 else (-1.2, -1)
        place = self.origin + QPointF(towards[0], -towards[1]) * (NEW_ARC * style.text if angle > 35 else 0)
        self.write(painter, bold(degrees(angle)), style.theme.accent, place, towards)

    def _follow_swing(self) -> None:
        if self.isVisible() and self.share != self._drawn_share:
            self.update()
