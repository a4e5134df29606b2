"""The bar of updates, with a mark wherever the pocket improved."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider

from cpla.scene.frame import trace_of

from ..canvas.marks import pen
from ..state import AppState
from ..wording import tr

INSET = 10


class Timeline(QAbstractSlider):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state, self._session = state, state.session
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Timeline"))
        self.setToolTip(tr("Drag to any update. Green marks show where the pocket improved."))
        self.actionTriggered.connect(lambda: self._session.seek(self.sliderPosition()))
        state.playhead_changed.connect(self._follow)

    def sizeHint(self) -> QSize:
        return QSize(300, 30)

    def marks(self) -> list[int]:
        """The pixel columns at which the pocket improved."""
        fit = self._session.fit
        if fit is None or fit.algorithm != "pocket":
            return []
        updates = np.asarray(trace_of(fit).improvements)
        return sorted({round(self._x_of(update)) for update in updates[updates > 0].tolist()})

    def _follow(self) -> None:
        if not self.isSliderDown():  # a bar that grew under the mouse would run away from it
            self.setRange(0, self._session.available)
            self.setPageStep(max(1, self.maximum() // 20))
        self.setValue(self._session.playhead.step)
        self.update()

    def _x_of(self, update: float) -> float:
        return INSET + (self.width() - 2 * INSET) * min(update / max(self.maximum(), 1), 1.0)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, y = self._state.style.theme, self.height() / 2
        x, end = self._x_of(self._session.playhead.position), self.width() - INSET
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, reach in ((theme.border, end), (theme.accent, x)):
                painter.setPen(pen(colour, 5))
                painter.drawLine(QLineF(INSET, y, reach, y))
            painter.setPen(pen(theme.kept, 2))
            for mark in self.marks():
                painter.drawLine(QLineF(mark, y - 10, mark, y + 10))
            painter.setPen(pen(theme.ink if self.hasFocus() else theme.accent, 2.5))
            painter.setBrush(QColor(theme.surface))
            painter.drawEllipse(QPointF(x, y), 7, 7)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(True)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - INSET) / max(self.width() - 2 * INSET, 1)
        self._session.seek(round(min(max(share, 0.0), 1.0) * self.maximum()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)
        self._follow()
