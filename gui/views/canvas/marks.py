"""The small shapes of the picture."""

import math
from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPen, QPolygonF


def pen(colour: str | QColor, width: float, dashes: tuple[float, ...] = ()) -> QPen:
    result = QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    if dashes:
        result.setDashPattern(list(dashes))
    return result


def draw_mark(painter: QPainter, shape: str, centre: QPointF, radius: float, colour: str, fill: str = "") -> None:
    """A "ring", "cross", "disc", "diamond", "wedge" or "box". Only a box takes `fill`."""
    painter.setPen(Qt.PenStyle.NoPen if shape in ("disc", "wedge") else pen(colour, min(max(0.38 * radius, 1.1), 3.2)))
    painter.setBrush(QColor(colour) if shape in ("disc", "wedge") else Qt.BrushStyle.NoBrush)
    if shape == "cross":
        for slope in (1, -1):
            arm = QPointF(0.85 * radius, 0.85 * radius * slope)
            painter.drawLine(centre - arm, centre + arm)
    elif shape == "diamond":
        painter.setPen(pen(colour, 2.0))
        corners = [(radius, 0.0), (0, radius), (-radius, 0), (0, -radius)]
        painter.drawPolygon(QPolygonF([centre + QPointF(*corner) for corner in corners]))
    elif shape == "wedge":
        corners = [(-0.8 * radius, -0.6 * radius), (0.8 * radius, -0.6 * radius), (0, 0.8 * radius)]
        painter.drawPolygon(QPolygonF([centre + QPointF(*corner) for corner in corners]))
    elif shape == "box":
        painter.setPen(pen(colour, min(max(0.13 * radius, 0.9), 2.0)))
        painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(centre), 2, 2)
    else:
        painter.drawEllipse(centre, radius, radius)


def draw_marks(
    painter: QPainter, shape: str, places: Iterable[tuple[float, float]], radius: float, colour: str, fill: str = ""
) -> None:
    """Many of one mark: stamped from a sprite on a bitmap, and as true shapes in SVG."""
    if painter.paintEngine().type() != QPaintEngine.Type.Raster:
        for x, y in places:
            draw_mark(painter, shape, QPointF(x, y), radius, colour, fill)
        return
    sprite = _sprite(shape, radius, colour, fill, painter.device().devicePixelRatioF())
    half = sprite.width() / sprite.devicePixelRatio() / 2
    for x, y in places:
        painter.drawImage(QPointF(x - half, y - half), sprite)


@lru_cache(maxsize=64)
def _sprite(shape: str, radius: float, colour: str, fill: str, ratio: float) -> QImage:
    side = 2 * math.ceil((radius + 2) * ratio)
    sprite = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    sprite.setDevicePixelRatio(ratio)
    sprite.fill(Qt.GlobalColor.transparent)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_mark(painter, shape, QPointF(side, side) / (2 * ratio), radius, colour, fill)
    return sprite


def draw_arrow(painter: QPainter, start: QPointF, end: QPointF, colour: str | QColor, width: float) -> None:
    length = QLineF(start, end).length()
    if length < 2:
        return
    along = (end - start) / length * min(4.5 * width, length)
    across = QPointF(-along.y(), along.x()) * 0.42
    painter.setPen(pen(colour, width))
    painter.drawLine(start, end - along)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF([end, end - along + across, end - along - across]))


def class_shape(sign: int) -> str:
    return "ring" if sign > 0 else "cross"
