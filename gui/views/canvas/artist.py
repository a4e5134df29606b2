"""Draws a shot with QPainter alone. It needs no widget, so it works on any thread, for the screen and for files."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF

from cpla.scene.geometry import Floats, is_line, positive_side
from cpla.scene.raster import BORDER, GLYPHS_UP_TO, Raster

from ...model.scene import MARKS_UP_TO, Composer, Scene, Shot
from ..theme.look import Look, faded, mixed
from ..wording import tr
from .axes import Surround, mistake_colour, outline_pens
from .marks import class_shape, draw_mark, draw_marks, pen
from .vectors import draw_vectors

LARGEST_ALPHAS = 400


@dataclass(frozen=True, eq=False)
class Drawing:
    image: QImage
    plot: QRect
    scene: Scene
    shot: Shot


class Artist:
    """Keeps caches from one picture to the next. Use each from one thread."""

    def __init__(self) -> None:
        self._composer = Composer()
        self._raster: Raster | None = None

    def render(
        self, shot: Shot, look: Look, width: int, height: int, ratio: float = 1.0, caption: str | None = None
    ) -> Drawing:
        image = QImage(math.ceil(width * ratio), math.ceil(height * ratio), QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        with QPainter(image) as painter:
            plot, scene = self.draw(painter, shot, look, width, height, caption)
        return Drawing(image, plot, scene, shot)

    def draw(
        self, painter: QPainter, shot: Shot, look: Look, width: int, height: int, caption: str | None
    ) -> tuple[QRect, Scene]:
        surround = Surround(shot, look, width, height, caption)
        plot = surround.plot
        scene = self._composer.compose(shot, plot.width(), plot.height())
        painter.fillRect(0, 0, width + 1, height + 1, QColor(look.theme.surface))
        painter.save()
        painter.setClipRect(plot)
        painter.translate(plot.topLeft())
        _draw_regions(painter, scene, look)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if len(scene.xs) <= MARKS_UP_TO:
            _draw_outlines(painter, scene, shot, look)
            _draw_points(painter, scene, shot, look)
        else:
            self._draw_pixels(painter, scene, shot, look)
            _draw_outlines(painter, scene, shot, look)
        _draw_alphas(painter, scene, shot, look)
        _draw_special_rows(painter, scene, shot, look)
        if shot.view.vectors:
            draw_vectors(painter, scene, shot, look, adding=shot.explained)
        _draw_remark(painter, scene, shot, look)
        painter.restore()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        surround.draw(painter, scene)
        return plot, scene

    def _draw_pixels(self, painter: QPainter, scene: Scene, shot: Shot, look: Look) -> None:
        ratio, y = painter.device().devicePixelRatioF(), shot.frame.experiment.points.training.y
        theme, crowded = look.theme, len(y) > GLYPHS_UP_TO  # a crowd is paler, so that lines show on top of it
        negative, positive = (
            mixed(each, theme.surface) if crowded else each for each in (theme.negative, theme.positive)
        )
        colours = (QColor(negative).rgba(), QColor(positive).rgba())
        if self._raster is None or not self._raster.shows(scene.xs, scene.ys, scene.viewport, ratio, colours):
            self._raster = Raster(scene.xs, scene.ys, y, scene.viewport, ratio, colours)
        marked = scene.wrong if shot.view.mistakes else None
        pixels = self._raster.pixels(marked, QColor(mistake_colour(look, len(y))).rgba())
        image = QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        painter.drawImage(QPointF(-BORDER / ratio, -BORDER / ratio), image)


def mark_radius(rows: int, look: Look) -> float:
    return look.scale * (8.0 if rows <= 12 else 5.5 if rows <= 150 else 4.0 if rows <= 600 else 3.0)


def _places(scene: Scene, xs: Floats, ys: Floats) -> list[tuple[float, float]]:
    across, down = (np.clip(values, -1e4, 1e5).tolist() for values in scene.viewport.to_pixels(xs, ys))
    return list(zip(across, down, strict=True))


def _place_of(scene: Scene, row: int) -> QPointF:
    return QPointF(*_places(scene, scene.xs[row : row + 1], scene.ys[row : row + 1])[0])


def _draw_regions(painter: QPainter, scene: Scene, look: Look) -> None:
    boundary, viewport, theme = scene.boundary, scene.viewport, look.theme
    if boundary is None or not boundary.any():
        return
    if is_line(boundary):
        painter.fillRect(0, 0, viewport.width, viewport.height, QColor(theme.negative_area))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.positive_area))
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in positive_side(boundary, viewport)]))
        return
    colours = np.array([QColor(theme.negative_area).rgb(), QColor(theme.positive_area).rgb()], dtype=np.uint32)
    pixels, cells = colours[(boundary > 0).view(np.uint8)], len(boundary)
    cell_x, cell_y = viewport.width / (cells - 1), viewport.height / (cells - 1)
    area = QRectF(-cell_x / 2, -cell_y / 2, cells * cell_x, cells * cell_y)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(area, QImage(pixels.data, cells, cells, QImage.Format.Format_RGB32))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)


def _draw_outlines(painter: QPainter, scene: Scene, shot: Shot, look: Look) -> None:
    pens = outline_pens(look)
    if scene.axes in ("distance", "score") and shot.view.follow_pocket and shot.frame.kept:
        pens["boundary"] = pens["kept"]
    for name, line_pen in pens.items():
        if len(segments := scene.outlines.get(name, ())):
            lines = [QLineF(*ends) for ends in np.reshape(segments, (-1, 4)).tolist()]
            if name in ("boundary", "kept") and len(scene.xs) > MARKS_UP_TO:  # an edging sets it off from the points
                painter.setPen(pen(look.theme.surface, line_pen.widthF() + 2.5))
                painter.drawLines(lines)
            painter.setPen(line_pen)
            painter.drawLines(lines)


def _draw_points(painter: QPainter, scene: Scene, shot: Shot, look: Look) -> None:
    points, theme = shot.frame.experiment.points, look.theme
    y, radius = points.training.y, mark_radius(len(scene.xs), look)
    if scene.test and points.test:
        painter.setOpacity(0.3)
        for sign in (-1, 1):
            places = _places(scene, *(values[points.test.y == sign] for values in scene.test))
            draw_marks(painter, class_shape(sign), places, 0.7 * radius, theme.of_class(sign))
        painter.setOpacity(1.0)
    if shot.view.mistakes and scene.wrong is not None:
        places = _places(scene, scene.xs[scene.wrong], scene.ys[scene.wrong])
        draw_marks(painter, "disc", places, 1.85 * radius, theme.mistake)
    plain = np.ones(len(y), dtype=bool)
    plain[_largest_alphas(shot)[0]] = False
    for sign in (-1, 1):
        chosen = plain & (y == sign)
        places = _places(scene, scene.xs[chosen], scene.ys[chosen])
        draw_marks(painter, class_shape(sign), places, radius, theme.of_class(sign))


def _largest_alphas(shot: Shot) -> tuple[list[int], list[float]]:
    """The rows to enlarge, and how far, up to 1."""
    current = shot.frame.current
    if current is None or current.model.alpha is None:
        return [], []
    alpha = current.model.alpha
    rows = np.flatnonzero(alpha)
    rows = rows[np.argsort(alpha[rows])[-LARGEST_ALPHAS:]]
    full = max(alpha[rows].max(initial=0), 6 * shot.frame.experiment.value("eta"))
    return rows.tolist(), np.sqrt(alpha[rows] / full).tolist()


def _draw_alphas(painter: QPainter, scene: Scene, shot: Shot, look: Look) -> None:
    y, radius = shot.frame.experiment.points.training.y, mark_radius(len(scene.xs), look)
    for row, size in zip(*_largest_alphas(shot), strict=True):
        colour, place, grown = look.theme.of_class(y[row]), _place_of(scene, row), radius + 12 * look.scale * size
        painter.setOpacity(0.2)
        draw_mark(painter, "disc", place, 1.3 * grown, colour)
        painter.setOpacity(1.0)
        draw_mark(painter, class_shape(y[row]), place, grown, colour)


def _draw_special_rows(painter: QPainter, scene: Scene, shot: Shot, look: Look) -> None:
    radius, found = mark_radius(len(scene.xs), look), shot.separability
    if shot.witness and found is not None and found.witness is not None:
        rows = np.flatnonzero(found.witness)[:MARKS_UP_TO]
        draw_marks(painter, "diamond", _places(scene, scene.xs[rows], scene.ys[rows]), 2 * radius + 5, look.theme.guide)
    if shot.frame.step is not None and (shot.phase < 1 or not shot.frame.is_last):
        ring = 1.85 * radius + 4 + 16 * max(0.0, 1 - shot.phase / 0.2)  # it closes in on the row, to catch the eye
        painter.setPen(pen(look.theme.change, 2.6 * look.scale))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(_place_of(scene, shot.frame.step.row), ring, ring)


def _draw_remark(painter: QPainter, scene: Scene, shot: Shot, look: Look) -> None:
    """Says why there is no line to see."""
    if not len(scene.xs):
        text = tr("No points yet. Choose ○ or × above, and click here to add some.")
    elif shot.frame.current is None or len(scene.outlines.get("boundary", ())) or shot.swing < 1:
        return
    elif scene.boundary is None or not scene.boundary.any():
        text = tr("w = 0: there is no boundary yet") if not shot.frame.update else tr("w = 0: there is no boundary")
    elif is_line(scene.boundary) and not scene.boundary[1:].any():
        text = tr("Only the bias counts here: one class everywhere")
    else:
        text = tr("The boundary is out of view")
    painter.setFont(look.font())
    box = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(-10, -5, 10, 5)
    box.moveCenter(QPointF(scene.viewport.width / 2, 1.8 * look.text if len(scene.xs) else scene.viewport.height / 2))
    painter.setPen(pen(look.theme.border, 1.0))
    painter.setBrush(faded(look.theme.surface, 0.9))
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    painter.setPen(QColor(look.theme.muted))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
