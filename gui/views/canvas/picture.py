"""The picture: it shows what a worker drew, and passes the mouse on."""

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QToolTip, QWidget

from ..state import AppState
from ..wording import number, signed, tr
from .artist import Artist, Drawing
from .gestures import Gestures

PATIENCE_MILLISECONDS = 150  # how long the old picture stays up for a new run to begin, so that nothing flickers


class Picture(QWidget):
    painted = Signal()

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self.drawing: Drawing | None = None
        self._state, self._session = state, state.session
        self._artist, self._worker, self._gestures = Artist(), state.session.new_worker(), Gestures(state.session)
        self._asked_for: object = None
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MILLISECONDS)
        self._patience.timeout.connect(self.redraw)
        self.setMinimumSize(300, 240)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Picture of the points and the boundary"))
        state.experiment_changed.connect(self._patience.start)
        for signal in (state.frame_changed, state.playhead_changed, state.view_changed, state.analysis_changed):
            signal.connect(self.redraw)
        state.style_changed.connect(self.redraw)

    def set_tool(self, tool: str) -> None:
        self._gestures.tool = tool
        self.setCursor(Qt.CursorShape.ArrowCursor if tool == "move" else Qt.CursorShape.CrossCursor)

    def pixel_of(self, x: float, y: float) -> QPointF:
        assert self.drawing is not None
        return QPointF(*self.drawing.scene.viewport.to_pixels(x, y)) + QPointF(self.drawing.plot.topLeft())

    def redraw(self) -> None:
        shot, style, size, ratio = self._state.shot(), self._state.style, self.size(), self.devicePixelRatioF()
        is_starting = shot.frame.current is None and not self._session.ended
        if not self.isVisible() or (is_starting and self._patience.isActive()):
            return
        frame = shot.frame.current if shot.by_hand else shot.frame
        wish = (frame, shot.phase, shot.view, shot.witness, shot.slow, shot.fewest, style, size, ratio)
        wish_with_results = (*wish, id(shot.separability), id(shot.trials))
        if wish_with_results != self._asked_for:
            self._asked_for = wish_with_results
            self._worker.submit(
                lambda: self._artist.render(shot, style, size.width(), size.height(), ratio), self._show
            )

    def _show(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.update()
        self._gestures.catch_up(drawing)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.drawing is None or self.drawing.image.deviceIndependentSize().toSize() != self.size():
                painter.fillRect(self.rect(), QColor(self._state.style.theme.surface))
            if self.drawing is not None:
                painter.drawImage(0, 0, self.drawing.image)
                self.painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.DevicePixelRatioChange):
            self.redraw()
        elif isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self._describe(QPointF(event.pos())), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.drawing is not None and self.drawing.plot.contains(event.position().toPoint()):
            left, right = event.button() == Qt.MouseButton.LeftButton, event.button() == Qt.MouseButton.RightButton
            self._gestures.press(self.drawing, self._in_plot(event.position()), left=left, right=right)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.drawing is None:
            return
        position = self._in_plot(event.position())
        self._gestures.move(self.drawing, position)
        if self._gestures.tool == "move" and not event.buttons():
            is_on_line = self._gestures.share_of_line_at(self.drawing, position) is not None
            self.setCursor(Qt.CursorShape.OpenHandCursor if is_on_line else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.drawing is not None:
            self._gestures.release(self.drawing)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.drawing is not None:
            self._gestures.zoom(self.drawing, self._in_plot(event.position()), 1.0015 ** event.angleDelta().y())

    def _in_plot(self, position: QPointF) -> QPointF:
        assert self.drawing is not None
        return position - QPointF(self.drawing.plot.topLeft())

    def _describe(self, position: QPointF) -> str:
        if self.drawing is None or (row := self._gestures.row_at(self.drawing, self._in_plot(position))) is None:
            return ""
        shot = self.drawing.shot
        weights, y = (
            shot.frame.before if shot.at_mistake else shot.frame.shown,
            signed(shot.frame.points.training.y[row]),
        )
        if weights is None:
            return tr("Row {row:,}, y = {y}").format(row=row, y=y)
        return tr("Row {row:,}, y = {y}, score {score}").format(row=row, y=y, score=number(weights.scores[row]))
