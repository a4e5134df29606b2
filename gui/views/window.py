"""The main window: it joins the views to the commands, and opens and closes cleanly."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QLocale, QSettings, Qt, Signal
from PySide6.QtGui import QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QMainWindow, QSlider, QTabBar

from .. import translations
from ..model.editable import EditablePoints
from ..model.experiment import Experiment
from ..model.recipes import DEMO
from .canvas.picture import Picture
from .commands import Commands
from .files.opening import Opener
from .files.paths import Paths
from .files.saving import Saver
from .help import add_help
from .lesson.presenter import Presenter
from .panel_tabs import PanelTabs
from .state import AppState
from .tasks import Tasks
from .theme.appearance import Appearance
from .theme.icons import app_icon
from .widgets.banner import Banner
from .widgets.status import StatusLine
from .wording import sentence, tr, worded
from .workspace import Workspace


class Window(QMainWindow):
    """It starts empty. `start`, or `take_over`, gives it something to show."""

    replaced = Signal(object)  # by this window in another language, which the receiver must keep

    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self._settings = settings
        self._may_close = self._close_after_writing = False
        self.state = state = AppState(Experiment(EditablePoints.blank()), self)
        self.session = state.session
        self.tasks, self.banner, self.picture, self.tabs = Tasks(state), Banner(), Picture(state), PanelTabs(state)
        self.paths = Paths(self, self.session, settings)
        self.saver = Saver(self.picture, state, self.tasks, self.banner, self.paths)
        self.opener = Opener(self, state, self.tasks, self.banner, self.paths, self.saver)
        self.commands = Commands(self, state, self.opener, self.saver)
        self._add_layout_commands()
        self.appearance = Appearance(self, state, self.commands, settings)
        self._add_language_commands()
        self.presenter = Presenter(state, self.commands, self.appearance, self.opener, self.banner)
        add_help(self, self.commands)
        self.views = Workspace(state, self.commands, self.opener, self.presenter, self.picture, self.banner, self.tabs)
        self.status = StatusLine(state, self.tasks)
        self.setCentralWidget(self.views)
        self.setStatusBar(self.status)

        self.commands.tools.triggered.connect(lambda action: self.picture.set_tool(action.objectName()))
        self.tasks.failed.connect(self._report_task)
        self.tasks.changed.connect(self._close_if_waiting)
        state.failed.connect(self._report)
        state.experiment_changed.connect(self.banner.hide)
        for signal in (state.experiment_changed, state.lesson_changed, self.paths.changed):
            signal.connect(self._retitle)
        state.style_changed.connect(self._follow_style)
        state.view_changed.connect(self._follow_panel)
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.appearance.apply()
        self._restore()
        self.picture.setFocus()

    def start(self, file: str | None = None, *, lesson: bool = False) -> None:
        """Play the demo, a file's data or the lesson. The first time that the demo plays, the lesson is offered."""
        self.session.begin(Experiment(DEMO.load() if file is None else EditablePoints.blank()))
        self.session.play()
        if file is not None:
            self.opener.open(file, from_first_scene=lesson)
            self.appearance.present(lesson)
        elif lesson:
            self.presenter.start_shipped_lesson()
        elif not self._settings.value("lesson_offered"):
            text = tr("New here? A short lesson explains the perceptron.")
            self.banner.offer(text, tr("Start the lesson"), self.presenter.start_shipped_lesson)
        if file is None:
            self._settings.setValue("lesson_offered", "yes")

    def take_over(self, other: Window) -> None:
        self.commands["sidebar"].setChecked(other.commands["sidebar"].isChecked())
        self.session.take_over(other.session)
        self.paths.set_experiment(other.paths.experiment)
        if other.state.style.presenting:
            self.appearance.present(True)

    @property
    def settled(self) -> bool:
        """Whether all that is on show is up to date."""
        throttles = (self.status.throttle, *(panel.throttle for panel in self.tabs.panels.values()))
        return self.session.idle and not any(throttle.pending for throttle in throttles)

    def _add_layout_commands(self) -> None:
        add, view = self.commands.add, self.commands.view_menu
        view.addSeparator()
        panels = view.addMenu(tr("Pa&nel"))
        for number, (name, panel) in enumerate(self.tabs.panels.items(), 1):
            add(panels, f"panel_{name}", panel.title(), partial(self.tabs.choose, name), f"Ctrl+{number}")
        add(view, "sidebar", tr("&Sidebar"), lambda: None, "F9").setCheckable(True)
        self.commands["sidebar"].setChecked(True)
        add(view, "panel", tr("Ri&ght panel"), self.tabs.toggle, "Shift+F9").setCheckable(True)
        full_screen = Qt.WindowState.WindowFullScreen
        add(view, "full", tr("F&ull screen"), lambda: self.setWindowState(self.windowState() ^ full_screen), "F11")
        export = self.commands.export_menu
        export.addSeparator()
        add(export, "picture_figure", tr("Picture at a &chosen size…"), self.saver.export_picture_figure)
        add(export, "panel_figure", tr("Pa&nel at a chosen size…"), self._export_panel, "Ctrl+Shift+E")
        self.tabs.addAction(self.commands["panel_figure"])
        self.tabs.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def _export_panel(self) -> None:
        self.saver.export_panel_figure(self.tabs.current)

    def _add_language_commands(self) -> None:
        """The menu's title is in both scripts, so that it can be found from any language."""
        menu, group = self.commands.view_menu.addMenu("Language / 語言 / 语言"), QActionGroup(self)
        saved = self._settings.value("language", "")
        chosen = translations.current_language()
        chosen = "" if not saved and chosen == translations.language_for(QLocale.system().uiLanguages()) else chosen
        for code, name in {"": tr("As the &system"), **translations.LANGUAGES}.items():
            action = self.commands.add(menu, f"language_{code}", name, partial(self._change_language, code))
            group.addAction(action).setCheckable(True)
            action.setChecked(code == chosen)

    def _change_language(self, code: str) -> None:
        """Every view reads its text once, so a new window takes this one's place."""
        if self.tasks.busy:
            self.banner.report(tr("A file is still being read or written. Change the language when it is done."))
            return
        self._settings.setValue("language", code)
        self._remember()
        translations.install(code or None)
        successor = Window(self._settings)
        successor.take_over(self)
        successor.show()
        self.replaced.emit(successor)
        self._may_close = True
        self.close()
        self.deleteLater()

    def _restore(self) -> None:
        room = self.screen().availableSize()
        self.resize(min(1400, room.width()), min(900, room.height()))
        for name, restore in (("geometry", self.restoreGeometry), ("splitter", self.views.splitter.restoreState)):
            if isinstance(stored := self._settings.value(name), QByteArray):
                restore(stored)
        panel = str(self._settings.value("panel"))
        if not panel or panel.partition("/")[0] in self.tabs.panels:
            self.session.show_panel(panel)

    def _remember(self) -> None:
        self._settings.setValue("geometry", self.saveGeometry())
        if not self.state.style.presenting:
            self._settings.setValue("splitter", self.views.splitter.saveState())
            self._settings.setValue("panel", self.session.panel)

    def _follow_style(self) -> None:
        self.menuBar().setVisible(not self.state.style.presenting)
        if self.state.style.presenting:
            self.picture.setFocus()

    def _follow_panel(self) -> None:
        self.commands["panel"].setChecked(bool(self.session.panel))
        self.commands["panel_figure"].setEnabled(bool(self.session.panel))

    def _retitle(self) -> None:
        name = Path(self.paths.experiment).name or worded(self.session.experiment.points.name) or tr("Your drawing")
        self.setWindowTitle(f"{name.replace('[*]', '')}[*] – cpla")
        self.setWindowModified(self.session.has_unsaved_points or self.session.lesson.is_unsaved)

    def _report(self, error: Exception) -> None:
        if error is self.session.failure and self.session.history.past:
            text = tr("Cannot train: {cause}").format(cause=sentence(error))
            self.banner.report(text, (tr("Undo"), self.session.undo))
        else:
            self.banner.report(sentence(error))

    def _report_task(self, text: str) -> None:
        self._close_after_writing = False
        self.banner.report(text)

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

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.appearance.follow_size()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.opener.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            self._close_after_writing = False
            self.opener.confirm_discard(self._agree_to_close, lesson_too=True)
        if not self._may_close:
            event.ignore()
            return
        self._remember()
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
