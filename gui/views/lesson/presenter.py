"""The Lesson menu: building scenes, stepping through them, and presentation mode."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from ...model.shipped_lesson import shipped_scenes
from ..commands import Commands
from ..files.opening import Opener
from ..state import AppState
from ..theme.appearance import Appearance
from ..widgets.banner import Banner
from ..wording import sentence, tr


class Presenter(QObject):
    scene_added = Signal()

    def __init__(
        self, state: AppState, commands: Commands, appearance: Appearance, opener: Opener, banner: Banner
    ) -> None:
        super().__init__(state)
        self._state, self._session, self._lesson = state, state.session, state.session.lesson
        self._commands, self._appearance, self._opener, self._banner = commands, appearance, opener, banner
        self._fill(commands.lesson_menu)
        state.lesson_changed.connect(self._refresh)
        state.style_changed.connect(self._refresh)

    def start_shipped_lesson(self) -> None:
        def start() -> None:
            self._opener.open_lesson(shipped_scenes())
            self._appearance.present(True)

        self._opener.confirm_discard(start, lesson_too=True)

    def show_scene(self, index: int) -> None:
        """In a talk, points that were moved to make a point are let go without a question. Undo brings them back."""
        if self._state.style.presenting:
            self._session.show_scene(index)
        else:
            self._opener.confirm_discard(lambda: self._session.show_scene(index))
            self._state.lesson_changed.emit()  # if the user declined, the list goes back

    def _fill(self, menu: QMenu) -> None:
        add = self._commands.add
        add(menu, "lesson", tr("The &perceptron, step by step"), self.start_shipped_lesson)
        menu.addSeparator()
        add(menu, "present", tr("P&resent"), self._present, "F5")
        add(menu, "leave", tr("&Leave the presentation"), lambda: self._appearance.present(False), "Esc")
        add(menu, "next_scene", tr("&Next scene"), lambda: self._step(1), "PgDown")
        add(menu, "previous_scene", tr("Pre&vious scene"), lambda: self._step(-1), "PgUp")
        menu.addSeparator()
        add(menu, "add_scene", tr("&Add this as a scene"), self._add, "Ctrl+K")
        add(menu, "update_scene", tr("&Update the scene to this"), self._update, "Ctrl+Shift+K")
        add(menu, "scene_up", tr("Move the scene &earlier"), lambda: self._move(-1))
        add(menu, "scene_down", tr("Move the scene la&ter"), lambda: self._move(1))
        add(menu, "remove_scene", tr("Re&move the scene"), self._remove)
        add(menu, "close_lesson", tr("&Close the lesson"), self._close)

    def _present(self) -> None:
        def start() -> None:
            self._appearance.present(True)
            self._session.show_scene(self._lesson.index or 0)

        if self._lesson.scenes:
            self._opener.confirm_discard(start)
        else:
            start()

    def _step(self, shift: int) -> None:
        self.show_scene((self._lesson.index or 0) + shift)

    def _add(self) -> None:
        try:
            self._session.add_scene()
        except ValueError as error:
            self._banner.report(sentence(error))
        else:
            self.scene_added.emit()

    def _update(self) -> None:
        self._lesson.revise(snapshot=self._session.snapshot())

    def _move(self, shift: int) -> None:
        if self._lesson.index is not None:
            self._lesson.move(self._lesson.index, self._lesson.index + shift)

    def _remove(self) -> None:
        scene, index = self._lesson.chosen, self._lesson.index
        if scene is not None:
            self._lesson.remove()
            self._banner.offer(
                tr("The scene was removed."), tr("Put it back"), lambda: self._lesson.insert(scene, index)
            )

    def _close(self) -> None:
        self._opener.confirm_discard(lambda: self._opener.open_lesson(()), lesson_too=True)

    def _refresh(self) -> None:
        index, last, presenting = self._lesson.index, len(self._lesson.scenes) - 1, self._state.style.presenting
        enabled = dict.fromkeys(("update_scene", "remove_scene", "close_lesson"), index is not None)
        enabled |= dict.fromkeys(("previous_scene", "scene_up"), index is not None and index > 0)
        enabled |= dict.fromkeys(("next_scene", "scene_down"), index is not None and index < last)
        enabled |= {"present": not presenting, "leave": presenting, "halt": not presenting}  # the last two share Esc
        for name, is_enabled in enabled.items():
            self._commands[name].setEnabled(is_enabled)
