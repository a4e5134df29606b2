"""The lesson's scenes in the sidebar: their order, titles and captions."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from ..commands import Commands
from ..state import AppState
from ..widgets.controls import button, label, tool_button
from ..wording import tr, worded
from .presenter import Presenter

LISTED_SCENES = 6


class LessonEditor(QWidget):
    """It is hidden until there is a scene."""

    def __init__(self, state: AppState, commands: Commands, presenter: Presenter) -> None:
        super().__init__()
        self._state, self._lesson = state, state.session.lesson
        self.scenes, self.title, self.caption = QListWidget(), QLineEdit(), QPlainTextEdit()
        self.scenes.setAccessibleName(tr("Scenes"))
        self.scenes.setToolTip(tr("Click a scene to show it. Drag it to reorder."))
        self.scenes.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.scenes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scenes.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.caption.setTabChangesFocus(True)
        for field, name in ((self.title, tr("Title")), (self.caption, tr("Caption"))):
            field.setAccessibleName(name)
            field.setPlaceholderText(name)

        top, tools = QHBoxLayout(), QHBoxLayout()
        top.addWidget(label(tr("Lesson"), "heading"), 1)
        top.addWidget(button(tr("Present"), commands["present"].trigger, "primary"))
        tools.setSpacing(2)
        for name in ("add_scene", "update_scene", "scene_up", "scene_down"):
            tools.addWidget(tool_button(commands[name]))
        tools.addStretch(1)
        tools.addWidget(tool_button(commands["remove_scene"]))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        column.addWidget(self.scenes)
        column.addLayout(tools)
        column.addWidget(self.title)
        column.addWidget(self.caption)

        self.scenes.clicked.connect(lambda index: presenter.show_scene(index.row()))
        self.scenes.activated.connect(lambda index: presenter.show_scene(index.row()))
        self.scenes.model().rowsMoved.connect(self._dropped)
        self.title.textEdited.connect(lambda text: self._lesson.revise(title=text))
        self.caption.textChanged.connect(lambda: self._lesson.revise(caption=self.caption.toPlainText()))
        state.lesson_changed.connect(self._refresh)
        state.style_changed.connect(self._refresh)

    def _dropped(self, _: QModelIndex, source: int, last: int, parent: QModelIndex, before: int) -> None:
        self._lesson.move(source, before - (before > source))

    def _refresh(self) -> None:
        chosen, text = self._lesson.chosen, self._state.style.text
        self.setVisible(chosen is not None)
        if chosen is None or self._lesson.index is None:
            return
        titles = [f"{n}. {worded(scene.title) or tr('Untitled')}" for n, scene in enumerate(self._lesson.scenes, 1)]
        while self.scenes.count() > len(titles):
            self.scenes.takeItem(0)
        self.scenes.addItems(titles[self.scenes.count() :])
        for row, title in enumerate(titles):
            self.scenes.item(row).setText(title)
        self.scenes.setCurrentRow(self._lesson.index)
        self.scenes.setFixedHeight(min(max(len(titles), 2), LISTED_SCENES) * self.scenes.sizeHintForRow(0) + 6)
        self.caption.setFixedHeight(6 * text)
        if self.title.text() != worded(chosen.title):  # rewriting the same text would move the cursor
            self.title.setText(worded(chosen.title))
            self.title.setCursorPosition(0)
        if self.caption.toPlainText() != worded(chosen.caption):
            self.caption.blockSignals(True)
            self.caption.setPlainText(worded(chosen.caption))
            self.caption.blockSignals(False)
