"""Small parts that the views share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QLocale, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QDoubleValidator, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QFrame,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QToolButton,
    QWidget,
)

if TYPE_CHECKING:
    from PySide6.QtWidgets import QAbstractSpinBox as _SpinBox
else:
    _SpinBox = object  # a class can have only one of Qt's among its bases

_PLAIN_NUMBERS = QLocale.c()
_PLAIN_NUMBERS.setNumberOptions(QLocale.NumberOption.RejectGroupSeparator)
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


class _NumberBox(_SpinBox):
    """Lets the wheel scroll the page, and leaves the playback keys to the window unless a number is being typed."""

    def __init__(self, **properties: Any) -> None:
        super().__init__(keyboardTracking=False, **properties)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_value(self, value: float) -> None:
        self.blockSignals(True)
        self.setProperty("value", value)
        self.blockSignals(False)

    def event(self, event: QEvent) -> bool:
        return not claims_space(event) and super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Only a click on an arrow comes here."""
        super().mouseReleaseEvent(event)
        self.clearFocus()


class Count(_NumberBox, QSpinBox):
    def __init__(self, least: int, most: int, step: int = 1) -> None:
        super().__init__(minimum=least, maximum=most, singleStep=step, showGroupSeparator=True)


class Real(_NumberBox, QDoubleSpinBox):
    """Shows four digits, and keeps them all."""

    def __init__(self, least: float = -1e100, most: float = 1e100, step: float = 0.1) -> None:
        super().__init__(decimals=120, minimum=least, maximum=most, singleStep=step)

    def textFromValue(self, value: float) -> str:
        return f"{value + 0.0:.4g}"

    def valueFromText(self, text: str) -> float:
        return self.value() if text == self.textFromValue(self.value()) else QLocale.c().toDouble(text)[0]

    def validate(self, text: str, position: int) -> Any:
        validator = QDoubleValidator(self.minimum(), self.maximum(), -1)
        validator.setLocale(_PLAIN_NUMBERS)
        return validator.validate(text, position)


class NumberLine(QLineEdit):
    """For one number, which has no spaces."""

    def event(self, event: QEvent) -> bool:
        return not claims_space(event) and super().event(event)


def claims_space(event: QEvent) -> bool:
    """Whether this is Qt asking a control if it wants the Space key, which otherwise plays."""
    is_asking = event.type() == QEvent.Type.ShortcutOverride
    return is_asking and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space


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
