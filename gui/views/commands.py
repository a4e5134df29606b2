"""Every action, with its shortcut and its place in the menus."""

import re
from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from cpla.scene.geometry import Camera

from ..model import by_hand
from ..model.playhead import SPEEDS
from .files.opening import Opener
from .files.saving import Saver
from .state import AppState
from .theme.icons import icon
from .wording import tr

Key = QKeySequence.StandardKey
Keys = str | QKeySequence.StandardKey
VIEW_SWITCHES = ("mistakes", "vectors", "target", "margin", "flipped", "fewest", "follow_pocket", "equal_aspect")
_OWN_ICONS = ("restart", "back", "forward", "end", "move", "erase", "flip", "by_hand", "undo", "redo", "fit", "panel")
_ICONS = {name: name for name in _OWN_ICONS} | {
    "previous_scene": "back",
    "next_scene": "forward",
    "full": "fit",
    "leave": "close",
    "add_scene": "add",
    "update_scene": "update",
    "scene_up": "fold",
    "scene_down": "unfold",
    "remove_scene": "remove",
}


class Commands(QObject):
    def __init__(self, window: QMainWindow, state: AppState, opener: Opener, saver: Saver) -> None:
        super().__init__(window)
        self._window, self._state, self._session = window, state, state.session
        self._actions: dict[str, QAction] = {}
        self._shows_pause: bool | None = None
        self.tools = QActionGroup(self)
        bar = window.menuBar()
        self._add_file_menu(bar.addMenu(tr("&File")), opener, saver)
        self._add_edit_menu(bar.addMenu(tr("&Edit")), opener, saver)
        self._add_run_menu(bar.addMenu(tr("&Run")))
        self.view_menu = bar.addMenu(tr("&View"))
        self._add_view_menu(self.view_menu)
        self.lesson_menu = bar.addMenu(tr("&Lesson"))
        self.help_menu = bar.addMenu(tr("&Help"))
        opener.blank_started.connect(self["positive"].trigger)
        state.experiment_changed.connect(self._refresh)
        state.view_changed.connect(self._refresh)
        state.analysis_changed.connect(self._refresh)
        state.playhead_changed.connect(self._refresh_play)
        state.style_changed.connect(self._paint_icons)

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def add(self, menu: QMenu, name: str, text: str, run: Callable[[], object], *keys: Keys, tip: str = "") -> QAction:
        action = self._actions[name] = QAction(text, self._window)
        action.setObjectName(name)
        action.setIconText(re.sub(r"\(&.\)|&|…", "", text))  # Chinese puts a menu's key in brackets
        sequences = [[QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in keys]
        action.setShortcuts(list(dict.fromkeys(sequence for each in sequences for sequence in each)))
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip((tip or action.iconText()) + (f" ({shortcut})" if shortcut else ""))
        action.triggered.connect(lambda: run())
        action.setIconVisibleInMenu(False)
        menu.addAction(action)
        self._window.addAction(action)  # its shortcut must work while a presentation hides the menus
        return action

    def _add_file_menu(self, menu: QMenu, opener: Opener, saver: Saver) -> None:
        self.add(menu, "new", tr("&New blank canvas"), opener.start_blank, Key.New)
        self.add(menu, "open", tr("&Open data or experiment…"), opener.choose_and_open, Key.Open)
        self.recent = menu.addMenu(tr("Open &recent"))
        self.recent.aboutToShow.connect(lambda: opener.list_recent(self.recent))
        self.add(menu, "test_file", tr("Add a &test file…"), opener.choose_test_file)
        menu.addSeparator()
        self.add(menu, "save", tr("&Save experiment"), saver.save, Key.Save)
        self.add(menu, "save_as", tr("Save experiment &as…"), saver.save_as, "Ctrl+Shift+S")
        self.export_menu = export = menu.addMenu(tr("&Export"))
        self.add(export, "png", tr("Picture as &PNG…"), saver.export_png, "Ctrl+E")
        self.add(export, "svg", tr("Picture as &SVG…"), saver.export_svg)
        self.add(export, "gif", tr("Run as animated &GIF…"), saver.export_gif, "Ctrl+G")
        export.addSeparator()
        self.add(export, "model", tr("&Model at this update…"), saver.export_model)
        self.add(export, "updates_csv", tr("&Updates so far as CSV…"), saver.export_updates)
        self.add(export, "data_csv", tr("Training &data as CSV…"), lambda: saver.export_data(test=False))
        self.add(export, "test_csv", tr("&Test data as CSV…"), lambda: saver.export_data(test=True))
        menu.addSeparator()
        self.add(menu, "quit", tr("&Quit"), self._window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _add_edit_menu(self, menu: QMenu, opener: Opener, saver: Saver) -> None:
        session = self._session
        self.add(menu, "undo", tr("&Undo"), session.undo, Key.Undo)
        self.add(menu, "redo", tr("&Redo"), session.redo, Key.Redo)
        menu.addSeparator()
        self.add(menu, "copy_python", tr("&Copy as Python"), saver.copy_as_python, "Ctrl+Shift+C")
        self.add(menu, "paste", tr("&Paste data"), opener.paste, Key.Paste)
        self.add(menu, "swap", tr("&Swap the classes"), lambda: session.edit(session.experiment.points.swapped()))
        menu.addSeparator()
        tools = (
            ("move", tr("&Move"), "M", tr("Drag a point, the line, or the background")),
            ("positive", tr("Add ○"), "O", tr("Click to add a ○; right-click adds a ×")),
            ("negative", tr("Add ×"), "X", tr("Click to add a ×; right-click adds a ○")),
            ("erase", tr("&Erase"), "E", tr("Click or sweep to erase points")),
            ("flip", tr("&Flip"), "F", tr("Click a point to give it the other class")),
        )
        for name, text, key, tip in tools:
            self.tools.addAction(self.add(menu, name, text, lambda: None, key, tip=tip)).setCheckable(True)
        self["move"].setChecked(True)
        tip = tr("Drag the line or type its weights, and train from there")
        self.add(menu, "by_hand", tr("Set the &line by hand"), self._set_by_hand, "L", tip=tip).setCheckable(True)

    def _add_run_menu(self, menu: QMenu) -> None:
        session = self._session
        toggle = tr("&Play or pause")
        self.add(menu, "play", toggle, lambda: session.pause() if session.running else session.play(), "Space")
        self.add(menu, "forward", tr("Step &forward"), session.step_forward, "Right")
        self.add(menu, "back", tr("Step &back"), session.step_back, "Left")
        self.add(menu, "next", tr("&Next update"), lambda: session.step_forward(whole_update=True), "Shift+Right")
        self.add(menu, "previous", tr("Pre&vious update"), lambda: session.step_back(whole_update=True), "Shift+Left")
        self.add(menu, "restart", tr("&Restart"), session.restart, "Home")
        self.add(menu, "end", tr("Jump to the &end"), session.jump_to_end, "End")
        self.add(menu, "halt", tr("Stop &training"), session.halt, "Esc")
        menu.addSeparator()
        self.add(menu, "faster", tr("F&aster"), lambda: self._shift_speed(1), "]", "+")
        self.add(menu, "slower", tr("&Slower"), lambda: self._shift_speed(-1), "[", "-")

    def _add_view_menu(self, menu: QMenu) -> None:
        session = self._session
        switches = (
            (tr("&Mistakes"), tr("Mark the rows that the current weights get wrong")),
            (tr("&Vectors"), tr("Show w, and y·x being added to it")),
            (tr("&Target"), tr("Show the line that labelled this dataset")),
            (tr("&Widest margin"), tr("Show the separator of largest margin ρ, as the proof measures it")),
            (tr("Fl&ipped labels"), tr("Mark the rows whose labels noise or your own hand has changed")),
            (tr("Fewest e&rrors"), tr("Beside a Pocket run, show the line with the fewest errors that was found")),
            (tr("Follow &pocket"), tr("Measure distance from the pocket's boundary, not the current one")),
            (tr("&Equal aspect"), tr("Give both axes the same scale")),
        )
        for name, (text, tip) in zip(VIEW_SWITCHES, switches, strict=True):
            self.add(menu, name, text, self._switch(name), tip=tip).setCheckable(True)
        menu.addSeparator()
        self.add(menu, "zoom_in", tr("Zoom &in"), lambda: self._zoom(1.4), "Ctrl+=", "Ctrl++")
        self.add(menu, "zoom_out", tr("Zoom &out"), lambda: self._zoom(1 / 1.4), "Ctrl+-")
        self.add(menu, "fit", tr("&Fit all points"), lambda: session.change_view(camera=Camera()), "Ctrl+0")

    def _switch(self, name: str) -> Callable[[], None]:
        return lambda: self._session.change_view(**{name: self[name].isChecked()})

    def _set_by_hand(self) -> None:
        session = self._session
        self["move"].trigger()
        shown = session.frame.before if session.at_mistake else session.frame.shown
        session.try_line(None if session.tried else by_hand.first_line(session.experiment, shown))

    def _zoom(self, factor: float) -> None:
        self._session.change_view(camera=self._session.view.camera.zoomed(factor))

    def _shift_speed(self, shift: int) -> None:
        index = sum(speed < self._session.playhead.speed for speed in SPEEDS) + shift
        self._session.set_speed(SPEEDS[min(max(index, 0), len(SPEEDS) - 1)])

    def _refresh(self) -> None:
        session, experiment = self._session, self._session.experiment
        points, in_plane = experiment.points, session.view.columns_of(experiment.points) is not None
        found = session.separability
        enabled = {
            "undo": bool(session.history.past),
            "redo": bool(session.history.future),
            "positive": points.is_flat,
            "negative": points.is_flat,
            "test_csv": bool(points.held_out.any()),
            "vectors": in_plane and not experiment.is_curved,
            "target": in_plane and points.target is not None,
            "margin": in_plane and not experiment.has_kernel and (found is None or session.has_separator),
            "flipped": points.flipped is not None,
            "fewest": experiment.algorithm == "pocket" and not experiment.has_kernel,
            "by_hand": session.can_try_line,
            "equal_aspect": in_plane,
            "follow_pocket": not in_plane and experiment.algorithm == "pocket",
        }
        for name, is_enabled in enabled.items():
            self[name].setEnabled(is_enabled)
        for name in VIEW_SWITCHES:
            self[name].setChecked(getattr(session.view, name))
        self["by_hand"].setChecked(session.tried is not None)
        if not self.tools.checkedAction().isEnabled():
            self["move"].trigger()

    def _refresh_play(self) -> None:
        if self._shows_pause != self._session.running:
            self._shows_pause = self._session.running
            self["play"].setIcon(icon("pause" if self._shows_pause else "play", self._state.style.theme.surface))

    def _paint_icons(self) -> None:
        theme = self._state.style.theme
        inks = dict.fromkeys(_ICONS, theme.ink) | {"positive": theme.positive, "negative": theme.negative}
        for name, ink in inks.items():
            self[name].setIcon(icon(_ICONS.get(name, name), ink))
        self._shows_pause = None
        self._refresh_play()
