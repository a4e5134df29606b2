"""One view inside a panel. It has its numbers worked out on a worker, and can paint itself as a figure."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Signal
from PySide6.QtGui import QColor, QPainter, QRegion
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ...model.session import Session
from ...model.worker import OnError
from ..state import AppState
from .chart import Chart

Result = TypeVar("Result")
FIGURE_MARGIN = 14


class Question:
    """Something that a page asks a worker. It is asked again only when its subject changes."""

    def __init__(self, state: AppState) -> None:
        self._state, self._worker = state, state.session.new_worker()
        self._subject: object = None
        self.check = self._worker.check

    def ask(
        self, subject: object, job: Callable[[], Result], show: Callable[[Result], None], failed: OnError | None = None
    ) -> None:
        """The style is part of every subject, since `show` draws in its colours."""
        if self._subject != (subject, self._state.style):
            self._subject = (subject, self._state.style)
            self._worker.submit(job, show, failed)

    def drop(self) -> None:
        self._subject = None
        self._worker.cancel()


class Page(QWidget):
    name = ""  # follows the panel's name in `Session.panel`; a panel's first page has none
    outdated = Signal()

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self.state, self.session = state, state.session
        self.controls: list[QWidget] = []  # what a figure leaves out
        self.column = QVBoxLayout(self)
        self.column.setSpacing(6)
        self.column.setContentsMargins(0, 0, 0, 0)

    @staticmethod
    def invitation(session: Session) -> str:
        """The words of the link that leads to this page, or none if the page has nothing to add."""
        return ""

    def refresh(self) -> None:
        raise NotImplementedError

    def add(self, *widgets: QWidget, stretch: int = 0) -> None:
        for widget in widgets:
            self.column.addWidget(widget, stretch)

    def draw_figure(self, painter: QPainter, size: QSize) -> None:
        """Paint the page without its controls. The type grows with the figure, and the charts take the room left."""
        painter.fillRect(QRect(QPoint(), size), QColor(self.state.style.theme.surface))
        with ExitStack() as undo:
            undo.callback(self.setGeometry, self.geometry())
            for control in self.controls:
                if not control.isHidden():
                    control.hide()
                    undo.callback(control.show)
            margins = QSize(2 * FIGURE_MARGIN, 2 * FIGURE_MARGIN)
            natural = QSize(self.width(), max(self.column.totalHeightForWidth(self.width()), self.height())) + margins
            scale = min(size.width() / natural.width(), size.height() / natural.height())
            self.resize(size / scale - margins)
            self.column.activate()
            for chart in self.findChildren(Chart):
                undo.enter_context(chart.exporting(scale * painter.device().devicePixelRatioF()))
            painter.save()
            undo.callback(painter.restore)
            painter.scale(scale, scale)
            self.render(painter, QPoint(FIGURE_MARGIN, FIGURE_MARGIN), QRegion(), QWidget.RenderFlag.DrawChildren)
