"""Text inside the plot, put where it hides the least."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from cpla.scene.compose import MARKS_UP_TO, Scene
from cpla.scene.geometry import Floats

from ..theme.style import Style, faded
from .marks import pen
from .rows import BOLD_BOXES_UP_TO

_AROUND = np.array([(1, -1), (-1, -1), (1, 1), (-1, 1), (1, 0), (-1, 0), (0, -1), (0, 1)], dtype=float)
_LINE_COST = 0.04  # of covering one sample of a line, where a point costs 1


class Labels:
    """Each label avoids the points, the lines, the arrows and the labels before it."""

    def __init__(self, painter: QPainter, scene: Scene, style: Style, mark_radius: float) -> None:
        self._painter, self._style, self._viewport = painter, style, scene.viewport
        self.boxes: list[QRectF] = []
        self._is_crowded = len(scene.xs) > BOLD_BOXES_UP_TO  # then a label needs a plate to be read
        shown = slice(None) if len(scene.xs) <= MARKS_UP_TO else slice(0)  # in a crowd there is no free place
        points = np.column_stack(scene.viewport.to_pixels(scene.xs[shown], scene.ys[shown]))
        lines = [segments for name, segments in scene.outlines.items() if name != "trials"]
        lines += [
            np.column_stack(scene.viewport.to_pixels(*np.array([each.start, each.end]).T)) for each in scene.arrows
        ]
        samples = np.concatenate([np.empty((0, 2)), *(_along(np.reshape(each, (-1, 2, 2))) for each in lines)])
        self._obstacles = np.concatenate([points, samples])
        self._costs = np.repeat([1.0, _LINE_COST], [len(points), len(samples)])
        self._reaches = np.repeat([1.3 * mark_radius, 2.0], [len(points), len(samples)])[:, None]

    def avoid(self, centre: QPointF, radius: float) -> None:
        self._obstacles = np.vstack([self._obstacles, (centre.x(), centre.y())])
        self._costs, self._reaches = np.append(self._costs, 0.5), np.vstack([self._reaches, 0.7 * radius])

    def beside(self, places: list[QPointF], gap: float, text: str, colour: str, font: QFont) -> None:
        """Next to one of these places; the earlier ones are preferred."""
        half = _half_size(text, font, 2, 0)
        gaps = (gap, gap + 2 * half[1]) if len(places) > 1 else (gap,)  # a point's label must stay next to it
        shifts = [_AROUND * half + each * _AROUND / np.hypot(*_AROUND.T)[:, None] for each in gaps]
        box = self._best(np.concatenate([np.add((at.x(), at.y()), ring) for ring in shifts for at in places]), half)
        if self._is_crowded:
            self._painter.setPen(Qt.PenStyle.NoPen)
            self._painter.setBrush(faded(self._style.theme.surface, 0.85))
            self._painter.drawRoundedRect(box, 3, 3)
        self._write(box, text, colour, font)

    def at_an_edge(self, text: str, colour: str) -> None:
        font, viewport, theme = self._style.font(), self._viewport, self._style.theme
        while (half := _half_size(text, font, 10, 3))[0] > viewport.width / 2 - 6 and font.pixelSize() > 8:
            font.setPixelSize(font.pixelSize() - 1)
        across = (viewport.width / 2, half[0] + 6, viewport.width - half[0] - 6)
        box = self._best(np.array([(x, y) for y in (half[1] + 6, viewport.height - half[1] - 6) for x in across]), half)
        self._painter.setPen(pen(theme.border, 1.0))
        self._painter.setBrush(faded(theme.surface, 0.85))
        self._painter.drawRoundedRect(box, half[1], half[1])
        self._write(box, text, colour, font)

    def _best(self, centres: Floats, half: Floats) -> QRectF:
        reaches = half + self._reaches
        near = (self._obstacles > centres.min(axis=0) - reaches) & (self._obstacles < centres.max(axis=0) + reaches)
        rows = np.flatnonzero(near[:, 0] & near[:, 1])
        across, down = (np.abs(self._obstacles[rows, i] - centres[:, i, None]) < reaches[rows, i] for i in (0, 1))
        outside = (centres < half) | (centres + half > (self._viewport.width, self._viewport.height))
        costs = (across & down) @ self._costs[rows] + 5 * outside.any(axis=1) + 0.001 * np.arange(len(centres))
        for box in self.boxes:
            apart = np.abs(centres - (box.center().x(), box.center().y()))
            costs += 2 * (apart < half + np.array([box.width(), box.height()]) / 2).all(axis=1)
        self.boxes.append(QRectF(*(centres[costs.argmin()] - half), *(2 * half)))
        return self.boxes[-1]

    def _write(self, box: QRectF, text: str, colour: str, font: QFont) -> None:
        self._painter.setFont(font)
        self._painter.setPen(QColor(colour))
        self._painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def _half_size(text: str, font: QFont, across: float, down: float) -> Floats:
    return np.array([QFontMetricsF(font).horizontalAdvance(text) / 2 + across, 0.62 * font.pixelSize() + down])


def _along(segments: Floats) -> Floats:
    """Places on some segments: many on a straight line, and one on each short piece of a curve."""
    shares = np.linspace(0, 1, 48 if len(segments) == 1 else 1)[:, None, None]
    return np.reshape(segments[:, 0] + shares * (segments[:, 1] - segments[:, 0]), (-1, 2))
