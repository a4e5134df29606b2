"""The colour behind the points: the predicted class, deeper where the score is larger."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPolygonF

from cpla.scene.colours import Theme
from cpla.scene.compose import MARKS_UP_TO, Scene
from cpla.scene.geometry import is_line, positive_side, score_range

SHADES = 64  # on each side of a curved boundary


def draw_shading(painter: QPainter, scene: Scene, theme: Theme) -> None:
    boundary, viewport = scene.boundary, scene.viewport
    if boundary is None or not boundary.any():
        return
    low, high = score_range(boundary, viewport)
    if is_line(boundary):
        painter.setPen(Qt.PenStyle.NoPen)
        for sign, colours in zip((-1, 1), _colours(theme), strict=True):
            painter.setBrush(_gradient(scene, sign * max(-low, high), *colours))
            painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in positive_side(sign * boundary, viewport)]))
        return
    # Each side has its own scale, since a curve often encloses only small scores.
    depth = np.abs(boundary) / np.where(boundary > 0, high, -low or 1.0) * (SHADES - 1)
    pixels, cells = _shades(theme)[(boundary > 0).view(np.uint8), depth.astype(np.intp)], len(boundary)
    cell_x, cell_y = viewport.width / (cells - 1), viewport.height / (cells - 1)
    area = QRectF(-cell_x / 2, -cell_y / 2, cells * cell_x, cells * cell_y)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(area, QImage(pixels.data, cells, cells, QImage.Format.Format_RGB32))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)


def _colours(theme: Theme) -> tuple[tuple[str, str], ...]:
    return (theme.negative_area, theme.negative_depth), (theme.positive_area, theme.positive_depth)


def _gradient(scene: Scene, deepest: float, near: str, far: str) -> QBrush:
    """From the line to where the score is `deepest`. A crowd would hide it, and is drawn faster without."""
    assert scene.boundary is not None
    (c, a, b), viewport = scene.boundary.tolist(), scene.viewport
    across, down = a * viewport.x_unit, -b * viewport.y_unit  # the score's change from one pixel to the next
    slope = float(np.hypot(across, down))
    if len(scene.xs) > MARKS_UP_TO:
        return QBrush(QColor(near))
    if slope * 1e5 <= abs(deepest):
        return QBrush(QColor(far))
    normal, at_corner = QPointF(across / slope, down / slope), c + a * viewport.bounds.left + b * viewport.bounds.top
    gradient = QLinearGradient(normal * (-at_corner / slope), normal * ((deepest - at_corner) / slope))
    gradient.setColorAt(0, QColor(near))
    gradient.setColorAt(1, QColor(far))
    return QBrush(gradient)


@lru_cache(maxsize=2)
def _shades(theme: Theme) -> NDArray[np.uint32]:
    ends = np.array([[QColor(colour).rgb() for colour in side] for side in _colours(theme)], dtype=np.uint32)
    channels = ends.view(np.uint8).reshape(2, 2, 4)
    ramps = np.linspace(channels[:, 0], channels[:, 1], SHADES, axis=1).round()
    return np.ascontiguousarray(ramps, dtype=np.uint8).view(np.uint32)[..., 0]
