"""The grid inside the plot, and the numbers and titles along its edges."""

from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from cpla.scene.compose import Scene
from cpla.scene.geometry import ticks
from cpla.scene.shot import Shot

from ..theme.style import Style, faded
from ..wording import column_title, number, tr
from .legend import elided
from .marks import pen

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Axes:
    def __init__(self, scene: Scene, shot: Shot, style: Style) -> None:
        self._scene, self._shot, self._style = scene, shot, style
        viewport, bounds, apart = scene.viewport, scene.viewport.bounds, 5 * style.text
        across, up = viewport.width / apart + 1, viewport.height / apart + 1
        if abs(viewport.x_unit / viewport.y_unit - 1) < 1e-6:
            across, up = (max(length / apart, 1.5) for length in (viewport.width, viewport.height))  # square cells
        self._across, self._up = ticks(bounds.left, bounds.right, across), ticks(bounds.bottom, bounds.top, up)
        if shot.frame.points.n_features == 1:  # height means nothing
            self._up = []

    def draw_grid(self, painter: QPainter) -> None:
        """In the plot's own pixels. The two lines through zero are stronger."""
        viewport, ink = self._scene.viewport, self._style.theme.ink
        light, strong = pen(faded(ink, 0.06), 1.0), pen(faded(ink, 0.34), 1.0)
        for value in self._across:
            x = round(viewport.to_pixels(value, viewport.bounds.top)[0])
            painter.setPen(light if value else strong)
            painter.drawLine(QLineF(x, 0, x, viewport.height))
        for value in self._up:
            y = round(viewport.to_pixels(viewport.bounds.left, value)[1])
            painter.setPen(light if value else strong)
            painter.drawLine(QLineF(0, y, viewport.width, y))

    def draw_edges(self, painter: QPainter, plot: QRect, line: int) -> None:
        viewport, theme, font = self._scene.viewport, self._style.theme, self._style.font(-1)
        metrics, centred = QFontMetricsF(font), Qt.AlignmentFlag.AlignCenter
        painter.setPen(pen(theme.border, 1.0))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(QRectF(plot).adjusted(-0.5, -0.5, 0.5, 0.5))
        painter.setFont(font)
        painter.setPen(QColor(theme.muted))
        free = -1e9
        for value, text in _labelled(self._across):
            x, half = (
                plot.left() + viewport.to_pixels(value, viewport.bounds.top)[0],
                metrics.horizontalAdvance(text) / 2,
            )
            if x - half > free and x + half < plot.right() + 12:
                painter.drawText(QRectF(x - 200, plot.bottom() + 2, 400, line), centred, text)
                free = x + half + 6
        x_title, y_title = self._titles()
        title = QRectF(plot.left(), plot.bottom() + line - 2, plot.width(), line)
        painter.drawText(title, centred, elided(x_title, metrics, plot.width()))

        painter.save()
        painter.translate(plot.left(), plot.top())
        labels = [(viewport.to_pixels(viewport.bounds.left, value)[1], text) for value, text in _labelled(self._up)]
        widest = max((metrics.horizontalAdvance(text) for _, text in labels), default=0)
        upright = widest < plot.left() - line - 4
        for y, text in labels if upright else ():
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(QRectF(-106, y - line / 2, 100, line), right, text)
        painter.rotate(-90)
        for y, text in () if upright else labels[:: 1 + int(widest / (4.5 * self._style.text))]:  # along the axis
            painter.drawText(QRectF(-y - 200, -line - 2, 400, line), centred, text)
        title = QRectF(-plot.height(), 3 - plot.left(), plot.height(), line)
        painter.drawText(title, centred, elided(y_title, metrics, plot.height()))
        painter.restore()

    def _titles(self) -> tuple[str, str]:
        points, axes = self._shot.frame.points, self._scene.axes
        columns = self._shot.view.columns_of(points)
        if columns is None:
            heights = {
                "principal": tr("second principal direction (no boundary yet)"),
                "distance": tr("signed distance to the boundary"),
                "score": tr("score"),
            }
            return tr("first principal direction of {count:,} features").format(count=points.n_features), heights[axes]
        across, up = (
            column_title(points.feature_name(column)) if column < points.n_features else "" for column in columns
        )
        if not points.feature_names:
            across, up = across.translate(_SUBSCRIPTS), up.translate(_SUBSCRIPTS)
        if axes == "slice":
            across = tr("{column} (a slice: a point's side of the line may not be its prediction)").format(
                column=across
            )
        return across, up


def _labelled(values: list[float]) -> list[tuple[float, str]]:
    digits = next((n for n in (6, 12, 15) if len({f"{each:.{n}g}" for each in values}) == len(values)), 17)
    return [(value, number(value, digits)) for value in values]
