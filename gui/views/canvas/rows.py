"""The rows as marks, one by one."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from cpla.scene.compose import MARKS_UP_TO, Scene
from cpla.scene.geometry import Floats
from cpla.scene.shot import MISTAKE_STOP, Shot

from ..theme.style import Style, mixed
from .marks import class_shape, draw_mark, draw_marks, pen

LARGEST_ALPHAS = 400
BOLD_BOXES_UP_TO = 150  # rows; among more, the boxes of the mistakes are lighter


def mark_radius(rows: int, style: Style) -> float:
    return style.scale * (7.5 if rows <= 16 else 5.0 if rows <= 150 else 3.6 if rows <= 600 else 2.8)


def ring_radius(mark_radius: float) -> float:
    """Of the ring around the row being corrected."""
    return 2.3 * mark_radius + 4


def draw_rows(painter: QPainter, scene: Scene, shot: Shot, style: Style) -> None:
    points, theme = shot.frame.points, style.theme
    y, radius = points.training.y, mark_radius(len(scene.xs), style)
    if scene.test and points.test:
        painter.setOpacity(0.3)
        for sign in (-1, 1):
            places = _places(scene, *(values[points.test.y == sign] for values in scene.test))
            draw_marks(painter, class_shape(sign), places, 0.7 * radius, theme.of_class(sign))
        painter.setOpacity(1.0)
    if shot.view.mistakes and scene.wrong is not None:
        places = _places(scene, scene.xs[scene.wrong], scene.ys[scene.wrong])
        colour = theme.mistake if len(y) <= BOLD_BOXES_UP_TO else mixed(theme.mistake, theme.surface, 0.25)
        draw_marks(painter, "box", places, 1.65 * radius, colour, theme.mistake_area)
    if shot.view.flipped and points.flipped is not None:
        flipped = points.flipped[~points.held_out]
        places = [(x, down - 2.7 * radius) for x, down in _places(scene, scene.xs[flipped], scene.ys[flipped])]
        draw_marks(painter, "wedge", places, 1.1 * radius, theme.guide)
    plain = np.ones(len(y), dtype=bool)
    plain[_largest_alphas(shot)[0]] = False
    for sign in (-1, 1):
        chosen = plain & (y == sign)
        places = _places(scene, scene.xs[chosen], scene.ys[chosen])
        draw_marks(painter, class_shape(sign), places, radius, theme.of_class(sign))


def draw_special_rows(painter: QPainter, scene: Scene, shot: Shot, style: Style) -> None:
    """Rows with a large α, the rows that prove that no separator exists, and the row being corrected."""
    y, radius, theme = shot.frame.points.training.y, mark_radius(len(scene.xs), style), style.theme
    for row, size in zip(*_largest_alphas(shot), strict=True):
        colour, place, grown = theme.of_class(y[row]), _place_of(scene, row), radius + 7 * style.scale * size
        painter.setOpacity(0.2)
        draw_mark(painter, "disc", place, 1.3 * grown, colour)
        painter.setOpacity(1.0)
        draw_mark(painter, class_shape(y[row]), place, grown, colour)
    if shot.witness and shot.separability is not None and shot.separability.witness is not None:
        rows = np.flatnonzero(shot.separability.witness)[:MARKS_UP_TO]
        draw_marks(painter, "diamond", _places(scene, scene.xs[rows], scene.ys[rows]), 2 * radius + 7, theme.guide)
    if shot.frame.step is not None and shot.explained:
        ring = ring_radius(radius) + 16 * max(0.0, 1 - shot.phase / MISTAKE_STOP)  # it closes in, to catch the eye
        painter.setPen(pen(theme.change, 2.4 * style.scale))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(_place_of(scene, shot.frame.step.row), ring, ring)


def _places(scene: Scene, xs: Floats, ys: Floats) -> list[tuple[float, float]]:
    across, down = (np.clip(values, -1e4, 1e5).tolist() for values in scene.viewport.to_pixels(xs, ys))
    return list(zip(across, down, strict=True))


def _place_of(scene: Scene, row: int) -> QPointF:
    return QPointF(*_places(scene, scene.xs[row : row + 1], scene.ys[row : row + 1])[0])


def _largest_alphas(shot: Shot) -> tuple[list[int], list[float]]:
    """The rows to enlarge, and how far, up to 1."""
    weights = shot.frame.before if shot.swing < 1 else shot.frame.shown if shot.finished else shot.frame.current
    if weights is None or weights.model.alpha is None or not weights.model.alpha.any():
        return [], []
    alpha = weights.model.alpha
    rows = np.flatnonzero(alpha)
    rows = rows[np.argsort(alpha[rows])[-LARGEST_ALPHAS:]]
    full = max(alpha.max(), 6 * alpha.sum() / max(weights.update, 1))  # six updates on one row, or the most
    return rows.tolist(), np.sqrt(alpha[rows] / full).tolist()
