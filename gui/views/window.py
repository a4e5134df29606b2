"""The main window: it lays the views out, and opens and closes cleanly."""

from functools import partial

from PySide6.QtCore import QByteArray, QEvent, QSettings, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QMainWindow,
    QMessageBox,
    QSlider,
    QSplitter,
    QTabBar,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

import cpla

from ..model.editable import EditablePoints
from ..model.experiment import Experiment
from ..model.session import DEMO
from .canvas.picture import Picture
from .commands import Commands
from .files import Files
from .panels import PANELS
from .sidebar.data import DataPanel
from .sidebar.options import OptionsPanel
from .state import AppState
from .tasks import Tasks
from .theme.appearance import Appearance
from .theme.icons import app_icon
from .widgets.banner import Banner
from .widgets.controls import card, scrolling
from .widgets.status import StatusLine
from .widgets.toolstrip import ToolStrip
from .widgets.transport import Transport
from .wording import sentence, tr


class Window(QMainWindow):
    def __init__(self, settings: QSettings, file: str | None = None) -> None:
        super().__init__()
        self._settings = settings
        self._may_close = self._close_after_writing = False
        self.state = state = AppState(Experiment(DEMO.load() if file is None else EditablePoints.blank()), self)
        self.session = state.session
        self.tasks, self.banner, self.picture = Tasks(state), Banner(), Picture(state)
        self.files = Files(self.picture, state, self.tasks, self.banner, settings)
        self.commands = Commands(self, state, self.files)
        self.data, self.options = DataPanel(state, self.files), OptionsPanel(state)
        self.strip, self.transport = ToolStrip(state, self.commands), Transport(state, self.commands)
        self.status = StatusLine(state, self.tasks)
        self.panels = tuple(panel(state) for panel in PANELS)
        self._lay_out()
        self._add_commands()

        self.commands.tools.triggered.connect(lambda action: self.picture.set_tool(action.objectName()))
        self.tasks.failed.connect(self._report_task)
        self.tasks.changed.connect(self._close_if_waiting)
        state.failed.connect(self._report)
        state.experiment_changed.connect(self.banner.hide)
        state.experiment_changed.connect(self._retitle)
        self.files.saved.connect(self._retitle)
        state.style_changed.connect(self._make_room)
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self._appearance = Appearance(self, state, self.commands, settings)
        self._appearance.apply()
        self._restore()
        self.picture.setFocus()
        self.session.start()
        self.session.play()
        if file is not None:
            self.files.open(file)

    @property
    def settled(self) -> bool:
        """Whether all that is on show is up to date."""
        throttles = (self.status.throttle, *(panel.throttle for panel in self.panels))
        return self.session.idle and not any(throttle.pending for throttle in throttles)

    def _lay_out(self) -> None:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setSpacing(16)
        column.setContentsMargins(6, 0, 8, 4)
        column.addWidget(self.data)
        column.addWidget(self.options)
        column.addStretch(1)
        self._sidebar = scrolling(page)

        stage = card()
        column = QVBoxLayout(stage)
        column.setSpacing(2)
        column.setContentsMargins(4, 4, 4, 4)
        column.addWidget(self.strip)
        column.addWidget(self.banner)
        column.addWidget(self.picture, 1)

        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Panels"))
        self.tabs.setUsesScrollButtons(False)
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        titles = (
            tr("This update"),
            tr("Errors"),
            tr("Why it stops"),
            tr("Dual"),
            tr("Trials"),
        )
        for panel, title in zip(self.panels, titles, strict=True):
            self.tabs.addTab(scrolling(panel), title)
        self.tabs.currentChanged.connect(lambda index: self.state.set_overlay(self.panels[index].overlay))

        self._splitter = QSplitter(childrenCollapsible=False, handleWidth=8)
        for index, widget in enumerate((self._sidebar, stage, self.tabs)):
            self._splitter.addWidget(widget)
            self._splitter.setStretchFactor(index, int(widget is stage))
        self.setCentralWidget(centre := QWidget())
        whole = QVBoxLayout(centre)
        whole.setSpacing(8)
        whole.setContentsMargins(8, 6, 8, 0)
        whole.addWidget(self._splitter, 1)
        whole.addWidget(self.transport)
        self.setStatusBar(self.status)

    def _make_room(self) -> None:
        self._sidebar.setMinimumWidth(round(20 * self.state.style.text))
        self.tabs.setMinimumWidth(round(27.5 * self.state.style.text))

    def _add_commands(self) -> None:
        add, view = self.commands.add, self.commands.view_menu
        view.addSeparator()
        panels = view.addMenu(tr("Pa&nel"))
        for index in range(self.tabs.count()):
            show = partial(self.tabs.setCurrentIndex, index)
            add(panels, f"panel_{index}", self.tabs.tabText(index), show, f"Ctrl+{index + 1}")
        sidebar = add(view, "sidebar", tr("&Sidebar"), lambda: None, "F9")
        sidebar.setCheckable(True)
        sidebar.setChecked(True)
        sidebar.toggled.connect(self._sidebar.setVisible)
        full_screen = Qt.WindowState.WindowFullScreen
        add(view, "full", tr("F&ull screen"), lambda: self.setWindowState(self.windowState() ^ full_screen), "F11")
        add(self.commands.help_menu, "help", tr("&Reading the picture"), self._explain, "F1")
        add(self.commands.help_menu, "about", tr("&About cpla"), self._about)

    def _restore(self) -> None:
        room = self.screen().availableSize()
        self.resize(min(1400, room.width()), min(900, room.height()))
        self._splitter.setSizes([1, 10_000, 1])
        for name, restore in (("geometry", self.restoreGeometry), ("splitter", self._splitter.restoreState)):
            if isinstance(state := self._settings.value(name), QByteArray):
                restore(state)
        if (panel := str(self._settings.value("panel"))).isdecimal():
            self.tabs.setCurrentIndex(int(panel) % self.tabs.count())

    def _retitle(self) -> None:
        name = self.session.experiment.points.name.replace("[*]", "") or tr("Your drawing")
        self.setWindowTitle(f"{name}[*] – cpla")
        self.setWindowModified(self.session.has_unsaved_points)

    def _report(self, error: Exception) -> None:
        if error is self.session.failure and self.session.history.past:
            self.banner.report(tr("Cannot train: {}").format(sentence(error)), tr("Undo"), self.session.undo)
        else:
            self.banner.report(sentence(error))

    def _report_task(self, text: str) -> None:
        self._close_after_writing = False
        self.banner.report(text)

    def _explain(self) -> None:
        text = tr(
            "<p><b>○</b> is the class +1 and <b>×</b> is −1. The shading shows what the weights predict, and the arrow "
            "<b>w</b> points to the ○ side.</p><p>Highlighted points are mistakes. The ringed one is being corrected: "
            "its <b>y·x</b> is added to w, and the line swings from its dashed old place.</p>"
            "<p><b>Space</b> plays and pauses, <b>←</b> and <b>→</b> step, <b>Home</b> and <b>End</b> jump. Drag a "
            "point to move it or the background to pan, and scroll to zoom.</p>"
            "<p>To use your own data, drop a file on the window or paste cells from a spreadsheet.</p>"
        )
        QMessageBox.about(self, tr("Reading the picture"), text)

    def _about(self) -> None:
        text = tr("cpla {}\nThe perceptron, exact and fast. Running on the {} path.")
        QMessageBox.about(self, tr("About cpla"), text.format(cpla.__version__, cpla.cpu_path()))

    def event(self, event: QEvent) -> bool:
        """Leaves Space and the arrows to a control that was reached with Tab and needs them."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            focus, key = self.focusWidget(), event.key()
            presses = isinstance(focus, QAbstractButton) and key == Qt.Key.Key_Space
            if presses or (isinstance(focus, QSlider | QTabBar) and key in (Qt.Key.Key_Left, Qt.Key.Key_Right)):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):  # done typing: the playback keys work again
            self.picture.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            self._close_after_writing = False
            self.files.confirm_discard(self._agree_to_close)
        if not self._may_close:
            event.ignore()
            return
        self._settings.setValue("geometry", self.saveGeometry())
        self._settings.setValue("splitter", self._splitter.saveState())
        self._settings.setValue("panel", self.tabs.currentIndex())
        self.hide()
        self.session.close()

    def _agree_to_close(self) -> None:
        """A file that is being written is finished first. A save that the question began comes here when it is done."""
        self._close_after_writing = True
        self._may_close = not self.tasks.writing

    def _close_if_waiting(self) -> None:
        if self._close_after_writing and not self.tasks.writing:
            self._may_close = True
            self.close()
