"""A drawing at true scale, as on a blackboard: the same unit along both axes, and labels in place of ticks."""

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextDocument
from PySide6.QtWidgets import QSizePolicy, QWidget

from cpla.scene.geometry import Bounds

from ..state import AppState
from .parts import coloured


class Diagram(QWidget):
    def __init__(self, state: AppState, name: str, *, lines: float) -> None:
        """`lines` is its least height, in lines of text."""
        super().__init__()
        self.state, self._lines = state, lines
        self.origin, self.unit = QPointF(), 1.0
        self._label = QTextDocument(self)
        self._label.setDocumentMargin(0)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        state.style_changed.connect(self.updateGeometry)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def minimumSizeHint(self) -> QSize:
        return QSize(100, round(self._lines * self.state.style.text))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)

    def take_in(self, bounds: Bounds, margins: QMarginsF, *, centred: bool = True) -> None:
        """Choose the origin and the unit that show these bounds as large as can be. Margins are in lines of text."""
        room = QRectF(self.rect()) - margins * self.state.style.text
        spans = ((room.width(), bounds.right - bounds.left), (room.height(), bounds.top - bounds.bottom))
        self.unit = min((pixels / span for pixels, span in spans if span > 0), default=1.0)
        x = room.center().x() - self.unit * (bounds.left + bounds.right) / 2
        y = room.center().y() + self.unit * (bounds.bottom + bounds.top) / 2
        self.origin = QPointF(x, y if centred else room.bottom() + self.unit * bounds.bottom)

    def at(self, x: float, y: float) -> QPointF:
        return self.origin + QPointF(x * self.unit, -y * self.unit)

    def around_origin(self, pixels: float) -> QRectF:
        """The square that holds a circle of this radius."""
        return QRectF(self.origin - QPointF(pixels, pixels), QSizeF(2 * pixels, 2 * pixels))

    def write(
        self, painter: QPainter, html: str, colour: str, place: QPointF, towards: tuple[float, float], size: int = 0
    ) -> QRectF:
        """Write beside a place, on the side that `towards` points to with y upwards, and never outside the widget."""
        self._label.setDefaultFont(self.state.style.font(size))
        self._label.setHtml(coloured(html, colour))
        box = QRectF(QPointF(), self._label.size())
        box.moveCenter(place + QPointF(towards[0] * (box.width() / 2 + 4), -towards[1] * (box.height() / 2 + 3)))
        box.moveLeft(min(max(box.left(), 0), self.width() - box.width()))
        box.moveTop(min(max(box.top(), 0), self.height() - box.height()))
        painter.translate(box.topLeft())
        self._label.drawContents(painter)
        painter.translate(-box.topLeft())
        return box


def fill_with(painter: QPainter, colour: str | QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
