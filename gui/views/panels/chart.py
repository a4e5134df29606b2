"""A small pyqtgraph plot in the app's colours, with a cursor, marks of its owner's, and clicks."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from cpla.scene.geometry import Bounds, Floats, Viewport, ticks

from ..canvas.marks import pen
from ..state import AppState
from ..wording import number


class Curve(NamedTuple):
    xs: Any
    ys: Any
    colour: str
    dashed: bool = False

    @property
    def is_jagged(self) -> bool:
        return len(self.xs) > 80 and bool(np.abs(np.diff(self.ys)).sum() > 8 * np.ptp(self.ys))


def short_number(value: float) -> str:
    for size, letter in ((1e6, "M"), (1e3, "k")):
        if size <= abs(value) < 1000 * size and (value % (size / 100) == 0):
            return number(value / size, 4) + letter
    return number(value, 4)


def percentage(share: float) -> str:
    return f"{100 * share:g}%"


class Axis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, side: str) -> None:
        super().__init__(side)
        self.is_whole = False
        self.spell: Callable[[float], str] = short_number
        self.ticks_between: Callable[[float, float, int], list[float]] = ticks

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        low, high = sorted((low, high))
        room = self.style["tickFont"].pixelSize() if self.style["tickFont"] else 12
        most = int(size // (room * (2.4 if self.orientation == "left" else 4.5)))
        values = self.ticks_between(low, high, min(max(most, 2), 7)) if 0 < high - low < 1e300 else []
        return [(1.0, [value for value in values if not self.is_whole or float(value).is_integer()])]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [self.spell(value) for value in values]


class Chart(pg.PlotWidget):  # type: ignore[misc]
    clicked = Signal(float, float)
    dragged = Signal(float, float)

    def __init__(self, state: AppState, name: str, x_title: str = "", y_title: str = "", *, lines: float = 7) -> None:
        """`lines` is its least height, in lines of text."""
        across, up = Axis("bottom"), Axis("left")
        across.is_whole = True
        super().__init__(axisItems={"bottom": across, "left": up}, enableMenu=False)
        self.across, self.up = across, up
        self._state, self._titles, self._lines = state, (x_title, y_title), lines
        self._drawn: list[Any] = []
        self._curves: list[tuple[Curve, Any]] = []
        self._cursor: float | None = None
        self._paint_marks: Callable[[QPainter, Viewport], None] | None = None
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.plotItem.hideButtons()
        self.plotItem.vb.setMouseEnabled(False, False)
        self.plotItem.vb.disableAutoRange()
        state.style_changed.connect(self._restyle)
        self._restyle()

    def sizeHint(self) -> QSize:
        return QSize(200, self.minimumHeight())

    def show_curves(self, curves: list[Curve]) -> None:
        items = [pg.PlotCurveItem(curve.xs, curve.ys, antialias=True) for curve in curves]
        last = max((float(np.max(curve.xs, initial=1)) for curve in curves), default=1.0)
        heights = np.concatenate([[0.0], *(curve.ys for curve in curves)])
        self._show(items, Bounds(0, last, heights.min(), heights.max()), padding=0.02)
        self._curves = list(zip(curves, items, strict=True))
        self._stroke_curves(self.devicePixelRatioF(), cached=True)

    def show_bars(self, groups: dict[str, tuple[Any, Any]], width: float, span: tuple[float, float]) -> None:
        """Each colour with the places and the heights of its bars."""
        bars = [
            pg.BarGraphItem(x=xs, height=heights, width=width, brush=colour, pen=colour)
            for colour, (xs, heights) in groups.items()
            if len(xs)
        ]
        tallest = max(float(heights.max(initial=0)) for _, heights in groups.values())
        self._show(bars, Bounds(*span, 0, tallest), padding=0.02)

    def show_image(self, shares: Floats, colours: list[str], bounds: Bounds) -> None:
        """Values from 0 to 1, in colours that are spread evenly over that range."""
        ramp = pg.ColorMap(None, [QColor(colour) for colour in colours]).getLookupTable(nPts=256)
        image = pg.ImageItem(shares, axisOrder="row-major", levels=(0, 1), lut=ramp)
        image.setRect(QRectF(bounds.left, bounds.bottom, bounds.right - bounds.left, bounds.top - bounds.bottom))
        self._show([image], bounds, padding=0)

    def show_marks(self, paint: Callable[[QPainter, Viewport], None] | None) -> None:
        """Have `paint` draw over the plot, in pixels. That is far cheaper than items for what moves at every update."""
        self._paint_marks = paint
        self.viewport().update()

    def set_x_title(self, title: str) -> None:
        self._titles = (title, self._titles[1])
        self._restyle()

    def point_at(self, x: float | None) -> None:
        if x != self._cursor:
            self._cursor = x
            self.viewport().update()

    @contextmanager
    def exporting(self, pixel_ratio: float) -> Iterator[None]:
        """While this lasts, curves are drawn as true lines of the right width for another device."""
        self._stroke_curves(pixel_ratio, cached=False)
        self.plotItem.layout.activate()
        try:
            yield
        finally:
            self._stroke_curves(self.devicePixelRatioF(), cached=True)

    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        area, style = self.plotItem.vb.mapRectToScene(self.plotItem.vb.rect()), self._state.style
        (left, right), (bottom, top) = self.plotItem.vb.viewRange()
        if self.plotItem.vb.yInverted():
            bottom, top = top, bottom
        viewport = Viewport(Bounds(left, right, bottom, top), max(round(area.width()), 1), max(round(area.height()), 1))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(area)
        painter.translate(area.topLeft())
        if self._paint_marks is not None:
            self._paint_marks(painter, viewport)
        if self._cursor is not None:
            x, _ = viewport.to_pixels(self._cursor, 0.0)
            painter.setPen(pen(style.theme.change, 1.5 * style.scale))
            painter.drawLine(QLineF(x, 0, x, viewport.height))
        painter.restore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(*self._place_of(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.dragged.emit(*self._place_of(event))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _place_of(self, event: QMouseEvent) -> tuple[float, float]:
        place = self.plotItem.vb.mapSceneToView(self.mapToScene(event.position().toPoint()))
        (left, right), (bottom, top) = self.plotItem.vb.viewRange()
        return min(max(place.x(), left), right), min(max(place.y(), bottom), top)

    def _show(self, items: list[Any], bounds: Bounds, *, padding: float) -> None:
        for item in self._drawn:
            self.removeItem(item)
        self._drawn, self._curves = items, []
        for item in items:
            self.addItem(item)
        top = bounds.top if bounds.top > bounds.bottom else bounds.bottom + 1
        self.plotItem.vb.setRange(xRange=(bounds.left, bounds.right), yRange=(bounds.bottom, top), padding=padding)

    def _stroke_curves(self, pixel_ratio: float, *, cached: bool) -> None:
        """pyqtgraph takes a line's width in the device's own pixels."""
        for curve, item in self._curves:
            width = 2 * self._state.style.scale * pixel_ratio
            if curve.is_jagged:  # Qt is slow to stroke such a line if it is wider than a pixel
                width = 1 if cached else pixel_ratio
            dashes = Qt.PenStyle.DashLine if curve.dashed else Qt.PenStyle.SolidLine
            item.setPen(pg.mkPen(curve.colour, width=width, style=dashes))
            item.setCacheMode(item.CacheMode.DeviceCoordinateCache if cached else item.CacheMode.NoCache)

    def _restyle(self) -> None:
        style, theme = self._state.style, self._state.style.theme
        self.setMinimumHeight(round(self._lines * style.text))
        self.setBackground(theme.surface)
        self.plotItem.layout.setContentsMargins(0, style.text / 2, 1.3 * style.text, 0)
        for axis, title in zip((self.across, self.up), self._titles, strict=True):
            axis.setPen(theme.border)
            axis.setTextPen(theme.muted)
            axis.setStyle(tickFont=style.font(-2), tickLength=3, hideOverlappingLabels=False)
            axis.enableAutoSIPrefix(False)
            if title:
                axis.setLabel(title, color=theme.muted, **{"font-size": f"{style.text - 2}px"})
        self.across.setHeight((2.8 if self._titles[0] else 1.5) * style.text)
        self.up.setWidth((5 if self._titles[1] else 3.4) * style.text)
