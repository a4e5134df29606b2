"""Play, step, the timeline and the speed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSpinBox, QFrame, QHBoxLayout, QSlider

from ...model.experiment import MAX_UPDATES
from ...model.playhead import FULL_SPEED, SPEEDS
from ..commands import Commands
from ..state import AppState
from ..wording import tr
from .controls import Count, Throttle, label, tool_button
from .timeline import Timeline


class Transport(QFrame):
    def __init__(self, state: AppState, commands: Commands) -> None:
        super().__init__()
        self._state, self._session = state, state.session
        self.setProperty("role", "card")
        row = QHBoxLayout(self)
        row.setSpacing(4)
        row.setContentsMargins(8, 6, 10, 6)
        self.buttons = {name: tool_button(commands[name]) for name in ("restart", "back", "play", "forward", "end")}
        self.buttons["play"].setProperty("role", "play")
        self.buttons["play"].setFixedSize(38, 38)
        for each in self.buttons.values():
            row.addWidget(each)
        self.timeline = Timeline(state)
        row.addWidget(self.timeline, 1)

        self.update_box = Count(0, MAX_UPDATES)
        self.update_box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.update_box.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.update_box.setAccessibleName(tr("Update on show"))
        self.update_box.setToolTip(tr("Type an update's number to go there"))
        self.update_box.valueChanged.connect(self._session.go_to)
        self._total, self._speed_text, speed_title = label(), label(), label(tr("Speed"))
        self.speed = QSlider(Qt.Orientation.Horizontal)
        self.speed.setMaximum(len(SPEEDS) - 1)
        self.speed.setPageStep(2)
        self.speed.setFixedWidth(130)
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.speed.setAccessibleName(tr("Speed"))
        self.speed.setToolTip(tr("From one update in two seconds to as fast as training goes"))
        self.speed.valueChanged.connect(lambda index: self._session.set_speed(SPEEDS[index]))
        for widget in (self.update_box, self._total, speed_title, self.speed, self._speed_text):
            row.addWidget(widget)
        for text in (self._total, self._speed_text, speed_title):
            text.setWordWrap(False)
        speed_title.setMinimumWidth(0)

        self._throttle = Throttle(self, self._refresh)
        state.playhead_changed.connect(self._throttle.request)
        state.style_changed.connect(self._make_room)

    def _make_room(self) -> None:
        """Fixed widths, so that changing numbers never move the timeline."""
        self.update_box.setFixedWidth(round(6.8 * self._state.style.text))
        self._total.setFixedWidth(round(8.6 * self._state.style.text))
        self._speed_text.setFixedWidth(round(6.6 * self._state.style.text))

    def _refresh(self) -> None:
        session, speed = self._session, self._session.playhead.speed
        if not self.update_box.hasFocus():
            self.update_box.show_value(session.playhead.step)
        self._total.setText(
            (tr("of {count:,}") if session.ended else tr("of {count:,}+")).format(count=session.available)
        )
        if speed in SPEEDS:
            self.speed.setValue(SPEEDS.index(speed))
        rate = f"{speed:,.0f}" if speed >= 1 else f"{speed:g}"
        self._speed_text.setText(tr("full rate") if speed == FULL_SPEED else tr("{rate}/s").format(rate=rate))
