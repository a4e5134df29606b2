"""The picture: it shows what a worker drew, and turns the mouse into edits."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QToolTip, QWidget

from ..state import AppState
from ..wording import number, signed, tr
from .artist import Artist, Drawing

REACH = 12  # pixels from a point within which a click means that point
_SIGNS = {"positive": 1, "negative": -1}


class Picture(QWidget):
    painted = Signal()

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self.drawing: Drawing | None = None
        self._state, self._session = state, state.session
        self._artist, self._worker = Artist(), state.session.new_worker()
        self._asked_for: object = None
        self._tool = "move"
        self._dragged: int | None = None
        self._panned_from: QPointF | None = None
        self._stroke_has_edits = False
        self.setMinimumSize(300, 240)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Picture of the points and the boundary"))
        for signal in (state.frame_changed, state.playhead_changed, state.view_changed, state.analysis_changed):
            signal.connect(self.redraw)
        state.style_changed.connect(self.redraw)

    def set_tool(self, tool: str) -> None:
        self._tool = tool
        self.setCursor(Qt.CursorShape.ArrowCursor if tool == "move" else Qt.CursorShape.CrossCursor)

    def pixel_of(self, x: float, y: float) -> QPointF:
        assert self.drawing is not None
        return QPointF(*self.drawing.scene.viewport.to_pixels(x, y)) + QPointF(self.drawing.plot.topLeft())

    def redraw(self) -> None:
        shot, style, size, ratio = self._state.shot(), self._state.style, self.size(), self.devicePixelRatioF()
        wish = (shot.frame, shot.phase, shot.view, shot.witness, shot.slow, style, size, ratio)
        wish_with_results = (*wish, id(shot.separability), id(shot.trials))
        if self.isVisible() and wish_with_results != self._asked_for:
            self._asked_for = wish_with_results
            self._worker.submit(
                lambda: self._artist.render(shot, style, size.width(), size.height(), ratio), self._show
            )

    def _show(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.update()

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
            QToolTip.showText(event.globalPos(), self._describe(self._row_at(QPointF(event.pos()))), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.drawing is None or not self.drawing.plot.contains(event.position().toPoint()):
            return
        points, row = self._session.experiment.points, self._row_at(event.position())
        left, right = event.button() == Qt.MouseButton.LeftButton, event.button() == Qt.MouseButton.RightButton
        self._stroke_has_edits = False
        if self._tool in _SIGNS and points.is_flat and (left or right):
            sign = _SIGNS[self._tool] * (1 if left else -1)
            self._session.edit(points.with_point(self._place(event.position()), sign))
        elif self._tool == "erase" and left:
            self._erase(row)
        elif self._tool == "flip" and left and row is not None:
            self._session.edit(points.with_row_flipped(row))
        elif self._tool == "move" and left and row is not None and points.is_flat:
            self._dragged = row
        else:
            self._panned_from = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        session, points = self._session, self._session.experiment.points
        if self._panned_from is not None:
            shift, self._panned_from = event.position() - self._panned_from, event.position()
            session.change_view(camera=session.view.camera.panned(shift.x() / self.width(), -shift.y() / self.height()))
        elif self._dragged is not None and points.is_flat and self._dragged < len(points.training):
            session.edit(
                points.with_row_moved(self._dragged, self._place(event.position())), merge=self._stroke_has_edits
            )
            self._stroke_has_edits = True
        elif self._tool == "erase" and event.buttons() & Qt.MouseButton.LeftButton:
            self._erase(self._row_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragged = self._panned_from = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.drawing is not None:
            offset = event.position() - self.drawing.plot.toRectF().center()
            camera = self._session.view.camera.zoomed(
                1.0015 ** event.angleDelta().y(), offset.x() / self.width(), -offset.y() / self.height()
            )
            self._session.change_view(camera=camera)

    def _erase(self, row: int | None) -> None:
        if row is not None:
            self._session.edit(self._session.experiment.points.without_row(row), merge=self._stroke_has_edits)
            self._stroke_has_edits = True

    def _row_at(self, position: QPointF) -> int | None:
        """None also while the picture lags behind an edit, when its row numbers would be wrong."""
        drawing = self.drawing
        if drawing is None or drawing.shot.frame.points is not self._session.experiment.points:
            return None
        inside = position - QPointF(drawing.plot.topLeft())
        return drawing.scene.row_near(inside.x(), inside.y(), REACH)

    def _place(self, position: QPointF) -> tuple[float, float]:
        assert self.drawing is not None
        inside = position - QPointF(self.drawing.plot.topLeft())
        return self.drawing.scene.viewport.place_at(inside.x(), inside.y())

    def _describe(self, row: int | None) -> str:
        if row is None or self.drawing is None:
            return ""
        frame = self.drawing.shot.frame
        text = tr("Row {:,}, y = {}").format(row, signed(frame.points.training.y[row]))
        return text + (tr(", score {}").format(number(frame.current.scores[row])) if frame.current else "")
