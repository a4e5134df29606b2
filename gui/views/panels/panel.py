"""What the five panels share: they follow the playhead, and work only while they are on show."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ..link import Link
from ..widgets.controls import Throttle


class Panel(QWidget):
    overlay = ""

    def __init__(self, link: Link) -> None:
        super().__init__()
        self.link, self.session = link, link.session
        self.column = QVBoxLayout(self)
        self.column.setSpacing(8)
        self.column.setContentsMargins(12, 12, 12, 10)
        self.throttle = Throttle(self, self._refresh_if_shown)
        for signal in (link.frame_changed, link.analysis_changed, link.look_changed):
            signal.connect(self.throttle.request)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.throttle.request()

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()
