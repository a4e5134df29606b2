"""Draws a shot with QPainter alone. It needs no widget, so it works on any thread, for the screen and for files."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from cpla.scene.compose import MARKS_UP_TO, Composer, Scene
from cpla.scene.geometry import Floats
from cpla.scene.raster import BORDER, Raster
from cpla.scene.shot import Shot

from ..theme.style import Style, mixed
from .axes import Axes
from .legend import Legend, outline_pens
from .marks import pen
from .notes import draw_notes
from .rows import draw_rows, draw_special_rows, mark_radius
from .shading import draw_shading


@dataclass(frozen=True, eq=False)
class Layout:
    """Where things were drawn."""

    plot: QRect
    scene: Scene
    legend: list[str]
    labels: list[QRectF]


@dataclass(frozen=True, eq=False)
class Drawing(Layout):
    image: QImage
    shot: Shot


class Artist:
    """Keeps caches from one picture to the next. Use each from one thread."""

    def __init__(self) -> None:
        self._composer = Composer()
        self._raster: Raster | None = None

    def render(
        self, shot: Shot, style: Style, width: int, height: int, ratio: float = 1.0, caption: str | None = None
    ) -> Drawing:
        image = QImage(math.ceil(width * ratio), math.ceil(height * ratio), QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        with QPainter(image) as painter:
            layout = self.draw(painter, shot, style, width, height, caption)
        return Drawing(**vars(layout), image=image, shot=shot)

    def draw(self, painter: QPainter, shot: Shot, style: Style, width: int, height: int, caption: str | None) -> Layout:
        line, left, right = round(1.5 * style.text), round(4.5 * style.text), 14
        legend, legend_top = Legend(shot, style, width - line - right), 4 + (0 if caption is None else line + 6)
        top = legend_top + legend.lines * line + 4
        plot = QRect(left, top, max(width - left - right, 20), max(height - top - 2 * line, 20))
        scene = self._composer.compose(shot, plot.width(), plot.height())
        axes = Axes(scene, shot, style)

        painter.fillRect(0, 0, width + 1, height + 1, QColor(style.theme.surface))
        painter.save()
        painter.setClipRect(plot)
        painter.translate(plot.topLeft())
        draw_shading(painter, scene, style.theme)
        axes.draw_grid(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if len(scene.xs) <= MARKS_UP_TO:
            draw_rows(painter, scene, shot, style)
        else:
            self._draw_pixels(painter, scene, shot, style)
        _draw_outlines(painter, scene, style)
        draw_special_rows(painter, scene, shot, style)
        labels = draw_notes(painter, scene, shot, style, mark_radius(len(scene.xs), style))
        painter.restore()

        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        axes.draw_edges(painter, plot, line)
        entries = legend.draw(painter, scene, QPointF(line, legend_top), line)
        if caption is not None:
            _draw_caption(painter, caption, QRectF(line, 8, width - line - right, line), style)
        return Layout(plot, scene, entries, labels)

    def _draw_pixels(self, painter: QPainter, scene: Scene, shot: Shot, style: Style) -> None:
        """A mistake keeps its class's full colour, and the other points are paler."""
        ratio, y, theme = painter.device().devicePixelRatioF(), shot.frame.points.training.y, style.theme
        full = (QColor(theme.negative).rgba(), QColor(theme.positive).rgba())
        negative, positive = (
            QColor(mixed(each, theme.surface, 0.6)).rgba() for each in (theme.negative, theme.positive)
        )
        colours = (negative, positive) if shot.view.mistakes else full
        if self._raster is None or not self._raster.shows(scene.xs, scene.ys, scene.viewport, ratio, colours):
            self._raster = Raster(scene.xs, scene.ys, y, scene.viewport, ratio, colours)
        pixels = self._raster.pixels(scene.wrong if shot.view.mistakes else None, full)
        image = QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        painter.drawImage(QPointF(-BORDER / ratio, -BORDER / ratio), image)


def _draw_outlines(painter: QPainter, scene: Scene, style: Style) -> None:
    pens = dict(outline_pens(style))
    if scene.shows_kept:
        pens["boundary"] = pens["kept"]
    for name, line_pen in pens.items():
        if len(segments := scene.outlines.get(name, ())):
            if line_pen.style() != Qt.PenStyle.SolidLine and len(segments) > 2:
                segments = _dashed(np.asarray(segments), 7 * style.scale)
            lines = [QLineF(*ends) for ends in np.reshape(segments, (-1, 4)).tolist()]
            if name in ("boundary", "kept") and len(scene.xs) > MARKS_UP_TO:  # an edging sets it off from the points
                painter.setPen(pen(style.theme.surface, line_pen.widthF() + 2.5))
                painter.drawLines(lines)
            painter.setPen(line_pen)
            painter.drawLines(lines)


def _dashed(segments: Floats, length: float) -> Floats:
    """A curve's pieces are too short for a pen's dashes, so keep those in every other stripe that they cross."""
    spans, middles = np.abs(segments[:, 1] - segments[:, 0]), segments.mean(axis=1)
    along = np.where(spans[:, 0] > spans[:, 1], middles[:, 0], middles[:, 1])
    return np.asarray(segments[along // length % 2 == 0])


def _draw_caption(painter: QPainter, caption: str, room: QRectF, style: Style) -> None:
    font = style.font(1, bold=True)
    overflow = QFontMetricsF(font).horizontalAdvance(caption) / room.width()
    font.setPixelSize(max(int(font.pixelSize() / max(overflow, 1.0)), 6))
    painter.setFont(font)
    painter.setPen(QColor(style.theme.ink))
    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, caption)
