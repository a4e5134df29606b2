"""The arrows of an update: w, the y·x that is added to it, and their sum."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from cpla.scene.geometry import Floats

from ...model.scene import SWING_START, Scene, Shot
from ..theme.look import Look, faded
from .marks import draw_arrow

REACH = 0.24  # the longer w spans this share of the plot


def draw_vectors(painter: QPainter, scene: Scene, shot: Shot, look: Look, *, adding: bool) -> None:
    if scene.vectors is None:
        return
    viewport, theme, width = scene.viewport, look.theme, 2.4 * look.scale
    units = np.array([viewport.x_unit, -viewport.y_unit])
    before, after = (w * (units / np.abs(units).max()) for w in scene.vectors)  # normal to the line in pixels too
    longest = max(np.hypot(*after), np.hypot(*before) if adding else 0.0)
    if not 0 < longest < np.inf:
        return
    reach = REACH * min(viewport.width, viewport.height)
    old, new = (QPointF(*(w / longest * reach)) for w in (before, after))
    now = old + (new - old) * shot.swing
    foot = _foot(scene.outlines["boundary"], QPointF(viewport.width, viewport.height) / 2)
    if foot is None and not adding:
        return
    if foot is None:
        foot = QPointF(viewport.width, viewport.height) / 2

    if adding:
        grown = min(shot.phase / SWING_START, 1.0)
        draw_arrow(painter, foot, foot + old, faded(theme.ink, 0.35), width)
        draw_arrow(painter, foot + old, foot + old + (new - old) * grown, theme.change, width)
    draw_arrow(painter, foot, foot + now, theme.ink, width)
    if adding and grown == 1:
        experiment = shot.frame.experiment
        text = "Δw" if experiment.has_feature_map else "y·x" if experiment.value("eta") == 1 else "η·y·x"
        _label(painter, foot + (old + new) / 2, _away(new - old, old), text, theme.change, look)
    if not now.isNull():
        _label(painter, foot + now * 0.6, _away(now, new - old if adding else QPointF()), "w", theme.ink, look)


def _foot(segments: Floats, centre: QPointF) -> QPointF | None:
    """The point of the visible line that is nearest to the centre."""
    if not len(segments):
        return None
    start, end = (QPointF(*place) for place in segments[0])
    along = end - start
    share = QPointF.dotProduct(centre - start, along) / max(QPointF.dotProduct(along, along), 1e-9)
    return start + along * min(max(share, 0.0), 1.0)


def _away(direction: QPointF, side: QPointF) -> QPointF:
    """A unit step square to `direction`, towards `side`."""
    normal = QPointF(-direction.y(), direction.x()) / max(QLineF(QPointF(), direction).length(), 1e-9)
    return normal if QPointF.dotProduct(normal, side) > 0 or side.isNull() else -normal


def _label(painter: QPainter, place: QPointF, away: QPointF, text: str, colour: str, look: Look) -> None:
    font = look.font(2, bold=True)
    box = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance(text) + 8, 1.4 * look.text)
    box.moveCenter(place + QPointF(away.x() * (box.width() / 2 + 6), away.y() * (box.height() / 2 + 6)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(look.theme.surface, 0.75))
    painter.drawRoundedRect(box, 4, 4)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
