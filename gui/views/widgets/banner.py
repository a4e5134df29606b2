"""An error or an offer, shown above the picture without stopping anything."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout

from ..wording import tr
from .controls import button, label

Remedy = tuple[str, Callable[[], object]]  # a button's text, and what it does


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Message"))
        self.is_error = False
        self.message = label()
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.remedies: list[QPushButton] = []
        self._beside, self._below = QHBoxLayout(), QHBoxLayout()
        self._beside.addWidget(self.message, 1)
        self._beside.addWidget(button(tr("Dismiss"), self.hide))
        self._below.addStretch(1)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 6, 6)
        column.addLayout(self._beside)
        column.addLayout(self._below)
        self.hide()

    def report(self, text: str, *remedies: Remedy) -> None:
        self._show(text, remedies, is_error=True)

    def offer(self, text: str, title: str, accept: Callable[[], object]) -> None:
        self._show(text, [(title, accept)], is_error=False)

    def _show(self, text: str, remedies: Sequence[Remedy], *, is_error: bool) -> None:
        self.is_error = is_error
        self.setProperty("role", "error" if is_error else "offer")
        self.style().polish(self)
        self.message.setText(text)
        for old in self.remedies:
            old.hide()
            old.deleteLater()
        self.remedies = [self._button(*remedy) for remedy in remedies]
        for index, each in enumerate(self.remedies):
            if is_error:  # an error's text needs the whole width
                self._below.insertWidget(index, each)
            else:
                self._beside.insertWidget(1, each)
        self.show()

    def _button(self, title: str, apply: Callable[[], object]) -> QPushButton:
        def hide_and_apply() -> None:
            self.hide()
            apply()

        return button(title, hide_and_apply, "primary")
