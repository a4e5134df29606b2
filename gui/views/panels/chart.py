"""A small pyqtgraph plot in the app's colours, with a cursor and clicks."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from cpla.scene.geometry import ticks

from ..state import AppState
from ..theme.style import faded
from ..wording import number

Curve = tuple[Any, Any, str, bool]  # xs, ys, colour, dashed


class _Axis(pg.AxisItem):  # type: ignore[misc]
    whole = False
    percent = False

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        low, high = sorted((low, high))
        room = self.style["tickFont"].pixelSize() if self.style["tickFont"] else 12
        most = int(size // (room * (2.4 if self.orientation == "left" else 4.5)))
        values = ticks(low, high, min(max(most, 2), 7)) if 0 < high - low < 1e300 else []
        return [(1.0, [value for value in values if not self.whole or float(value).is_integer()])]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if self.percent:
            return [f"{100 * value:g}%" for value in values]
        return [_short(value) for value in values]


def _short(value: float) -> str:
    for size, letter in ((1e6, "M"), (1e3, "k")):
        if size <= abs(value) < 1000 * size and (value % (size / 100) == 0):
            return number(value / size, 4) + letter
    return number(value, 4)


class Chart(pg.PlotWidget):  # type: ignore[misc]
    clicked = Signal(float)

    def __init__(
        self, state: AppState, name: str, x_title: str = "", least_height: int = 110, *, percent: bool = False
    ) -> None:
        across, up = _Axis("bottom"), _Axis("left")
        across.whole, up.percent = True, percent
        super().__init__(axisItems={"bottom": across, "left": up}, enableMenu=False)
        self._state, self._x_title, self._least_height = state, x_title, least_height
        self._drawn: list[Any] = []
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(least_height)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.plotItem.hideButtons()
        self.plotItem.layout.setContentsMargins(0, 6, 12, 0)
        self.plotItem.vb.setMouseEnabled(False, False)
        self.plotItem.vb.disableAutoRange()
        self._cursor = pg.InfiniteLine(angle=90)
        self._cursor.setZValue(10)
        self._cursor.hide()
        self.addItem(self._cursor, ignoreBounds=True)
        state.style_changed.connect(self._restyle)
        self._restyle()

    @property
    def _bold(self) -> float:
        """A line's width, which pyqtgraph takes in the screen's own pixels."""
        return float(2 * self._state.style.scale * self.devicePixelRatioF())

    def sizeHint(self) -> QSize:
        return QSize(200, self._least_height)

    def show_items(self, items: list[Any], xs: tuple[float, float], ys: tuple[float, float]) -> None:
        for item in self._drawn:
            self.removeItem(item)
        self._drawn = items
        for item in items:
            self.addItem(item)
        self.plotItem.vb.setRange(xRange=xs, yRange=ys if ys[1] > ys[0] else (ys[0], ys[0] + 1), padding=0.02)

    def show_curves(self, curves: list[Curve]) -> None:
        items = []
        for xs, ys, colour, dashed in curves:
            style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
            # Qt is slow to stroke a wide, jagged line.
            width = 1 if len(xs) > 80 and abs(ys[1:] - ys[:-1]).sum() > 8 * (ys.max() - ys.min()) else self._bold
            line = pg.PlotCurveItem(xs, ys, pen=pg.mkPen(colour, width=width, style=style), antialias=True)
            line.setCacheMode(line.CacheMode.DeviceCoordinateCache)
            items.append(line)
        last = max((float(xs.max(initial=1)) for xs, *_ in curves), default=1.0)
        low = min((float(ys.min(initial=0)) for _, ys, *_ in curves), default=0.0)
        self.show_items(items, (0, last), (low, max((float(ys.max(initial=0)) for _, ys, *_ in curves), default=1.0)))

    def show_bars(self, xs: Any, heights: Any, width: float, colours: Any, span: tuple[float, float]) -> None:
        bars = pg.BarGraphItem(x=xs, height=heights, width=width, brushes=colours, pens=colours) if len(xs) else None
        self.show_items([bars] if bars else [], span, (0, float(heights.max(initial=0))))

    def point_at(self, x: float | None) -> None:
        self._cursor.setVisible(x is not None)
        self._cursor.setValue(x or 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(self.plotItem.vb.mapSceneToView(self.mapToScene(event.position().toPoint())).x())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _restyle(self) -> None:
        style = self._state.style
        self.setBackground(style.theme.surface)
        self._cursor.setPen(pg.mkPen(faded(style.theme.change, 0.9), width=self._bold))
        for side in ("left", "bottom"):
            axis = self.getAxis(side)
            axis.setPen(style.theme.border)
            axis.setTextPen(style.theme.muted)
            axis.setStyle(tickFont=style.font(-2), tickLength=3, hideOverlappingLabels=False)
            axis.enableAutoSIPrefix(False)
        self.getAxis("left").setWidth(3.6 * style.text)
        if self._x_title:
            self.getAxis("bottom").setLabel(
                self._x_title, color=style.theme.muted, **{"font-size": f"{style.text - 2}px"}
            )


def key(text: str, colour: str, *, dashed: bool = False) -> str:
    """A legend entry as rich text."""
    return f'<span style="color:{colour}"><b>{"╍╍" if dashed else "━━"}</b></span>&nbsp;{text.replace(" ", "&nbsp;")}'
