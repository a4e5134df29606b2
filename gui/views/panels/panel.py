"""What the five panels share: they follow the playhead, and work only while they are on show."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ..state import AppState
from ..widgets.controls import Throttle


class Panel(QWidget):
    overlay = ""

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self.state, self.session = state, state.session
        self.column = QVBoxLayout(self)
        self.column.setSpacing(8)
        self.column.setContentsMargins(12, 12, 12, 10)
        self.throttle = Throttle(self, self._refresh_if_shown)
        for signal in (state.frame_changed, state.analysis_changed, state.style_changed):
            signal.connect(self.throttle.request)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.throttle.request()

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()
