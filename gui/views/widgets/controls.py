"""Small parts that the views share."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QFrame,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QToolButton,
    QWidget,
)

READABLE_MILLISECONDS = 66  # numbers that change faster than this only blur


class Throttle:
    """Calls a function at once, and then at most once an interval. The last request is never lost."""

    def __init__(self, owner: QObject, call: Callable[[], None], milliseconds: int = READABLE_MILLISECONDS) -> None:
        self._call, self.pending = call, False
        self._timer = QTimer(owner, singleShot=True, interval=milliseconds)
        self._timer.timeout.connect(self._resume)

    def request(self) -> None:
        self.pending = self._timer.isActive()
        if not self.pending:
            self._timer.start()
            self._call()

    def _resume(self) -> None:
        if self.pending:
            self.request()


class Choice(QComboBox):
    """Lets the wheel scroll the page, not change the experiment."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(20)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def offer(self, items: list[tuple[str, object]], chosen: object) -> None:
        if items != [(self.itemText(index), self.itemData(index)) for index in range(self.count())]:
            self.clear()
            for text, value in items:
                self.addItem(text, value)
        self.setCurrentIndex(next((index for index, (_, value) in enumerate(items) if value == chosen), -1))


class Count(QSpinBox):
    def __init__(self, least: int, most: int, step: int = 1) -> None:
        super().__init__(minimum=least, maximum=most, singleStep=step)
        self.setKeyboardTracking(False)
        self.setGroupSeparatorShown(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def show_value(self, value: int) -> None:
        self.blockSignals(True)
        self.setValue(value)
        self.blockSignals(False)


def label(text: str = "", role: str = "", *, rich: bool = False) -> QLabel:
    """Plain unless asked, so that names from a user's file are never read as markup."""
    result = QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.RichText if rich else Qt.TextFormat.PlainText)
    result.setProperty("role", role)
    result.setMinimumWidth(1)  # one long word must not widen the window
    return result


def button(text: str, on_click: Callable[[], object], role: str = "") -> QPushButton:
    result = QPushButton(text)
    result.setProperty("role", role)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that Space still plays after a click
    result.clicked.connect(lambda: on_click())
    return result


def tool_button(action: QAction, role: str = "") -> QToolButton:
    result = QToolButton()
    result.setDefaultAction(action)
    result.setIconSize(QSize(20, 20))
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.setAccessibleName(action.iconText())
    result.setProperty("role", role)
    return result


def card() -> QFrame:
    result = QFrame()
    result.setProperty("role", "card")
    return result


def scrolling(page: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    page.setProperty("role", "page")
    area.setWidget(page)
    return area


class Form(QFormLayout):
    def __init__(self) -> None:
        super().__init__()
        self.setVerticalSpacing(6)
        self.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def add(self, title: str, field: QWidget, tip: str) -> None:
        caption = label(title, "caption")
        caption.setWordWrap(False)
        caption.setBuddy(field)
        field.setAccessibleName(title)
        field.setAccessibleDescription(tip)
        field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for widget in (caption, field):
            widget.setToolTip(f"<p>{tip}</p>")  # rich text wraps
        self.addRow(caption, field)
