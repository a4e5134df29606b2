"""The scene's title and caption, above the picture while a lesson is presented."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from ..commands import Commands
from ..state import AppState
from ..widgets.controls import label, tool_button
from ..wording import worded


class CaptionBar(QWidget):
    def __init__(self, state: AppState, commands: Commands) -> None:
        super().__init__()
        self._state = state
        self.title, self.caption, self._place = label(role="title"), label(), label(role="note")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._place.setWordWrap(False)
        self._place.setMinimumWidth(0)
        top = QHBoxLayout()
        top.addWidget(self.title, 1)
        for widget in (tool_button(commands["previous_scene"]), self._place, tool_button(commands["next_scene"])):
            top.addWidget(widget)
        top.addSpacing(16)
        for name in ("full", "leave"):
            top.addWidget(tool_button(commands[name]))
        column = QVBoxLayout(self)
        column.setSpacing(2)
        column.setContentsMargins(10, 2, 4, 0)
        column.addLayout(top)
        column.addWidget(self.caption)
        state.lesson_changed.connect(self._refresh)
        state.style_changed.connect(self._refresh)

    def _refresh(self) -> None:
        lesson, style = self._state.session.lesson, self._state.style
        chosen = lesson.chosen
        self.setVisible(style.presenting)
        self.title.setText(worded(chosen.title) if chosen else "")
        self.caption.setText(worded(chosen.caption)[:1000] if chosen else "")
        self.caption.setVisible(any(scene.caption for scene in lesson.scenes))
        self.caption.setMinimumHeight(round(2.9 * style.text))  # two lines, so that the picture holds still
        self.caption.setMaximumHeight(8 * style.text)
        self._place.setText("" if lesson.index is None else f"{lesson.index + 1} / {len(lesson.scenes)}")
