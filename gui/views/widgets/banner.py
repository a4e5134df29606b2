"""An error, shown over the picture without stopping anything."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from ..wording import tr
from .controls import button, label


class Banner(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "banner")
        self.setAccessibleName(tr("Error"))
        self.message = label()
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.remedy = button("", self._apply_remedy, "primary")
        self._on_remedy: Callable[[], object] = lambda: None
        row = QHBoxLayout(self)
        row.addWidget(self.message, 1)
        row.addWidget(self.remedy)
        row.addWidget(button(tr("Dismiss"), self.hide))
        self.hide()

    def report(self, text: str, remedy: str = "", on_remedy: Callable[[], object] = lambda: None) -> None:
        self.message.setText(text)
        self.remedy.setText(remedy)
        self.remedy.setVisible(bool(remedy))
        self._on_remedy = on_remedy
        self.show()

    def _apply_remedy(self) -> None:
        self.hide()
        self._on_remedy()
