"""A line set by hand: its weights, its equation and its errors. It stands in for the play controls meanwhile."""

import math

from PySide6.QtWidgets import QFrame, QHBoxLayout

from ...model.by_hand import line_of
from ..state import AppState
from ..wording import equation, tr
from .controls import Real, button, label


class HandBar(QFrame):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state, self._session = state, state.session
        self.setProperty("role", "card")
        self.weights, self.threshold = (Real(), Real()), Real()
        self.equation, self.errors = label(role="heading"), label()
        self.equation.setWordWrap(False)
        self.errors.setWordWrap(False)
        self.errors.setMinimumWidth(0)
        self.train = button(tr("Train from here"), self._session.train_from_tried, "primary")
        self.done = button(tr("Back to the run"), lambda: self._session.try_line(None))
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 4, 8, 4)
        self._titles = [label(text) for text in ("w₁", "w₂", tr("threshold"))]
        for title, box in zip(self._titles, (*self.weights, self.threshold), strict=True):
            title.setWordWrap(False)
            title.setMinimumWidth(0)
            box.setAccessibleName(title.text())
            box.valueChanged.connect(self._set)
            row.addWidget(title)
            row.addWidget(box)
        row.addSpacing(10)
        row.addWidget(self.equation, 1)
        row.addWidget(self.errors)
        row.addSpacing(10)
        row.addWidget(self.train)
        row.addWidget(self.done)
        state.view_changed.connect(self._refresh)
        state.style_changed.connect(self._refresh)

    def _set(self) -> None:
        self._session.try_line((-self.threshold.value(), *(box.value() for box in self.weights)))

    def _refresh(self) -> None:
        if (tried := self._session.tried) is None:
            return
        line = line_of(tried.model)
        step = 10.0 ** (round(math.log10(max(map(abs, line[1:])) or 1)) - 1)
        for box, value in zip((self.threshold, *self.weights), (-line[0], *line[1:], 0.0), strict=False):
            box.show_value(value)
            box.setSingleStep(step)
            box.setFixedWidth(round(3.4 * self._state.style.text) + 42)
        for widget in (self._titles[1], self.weights[1]):
            widget.setVisible(len(line) > 2)
        self.threshold.setEnabled(tried.model.x0 != 0)
        self.equation.setText(equation(line))
        self.errors.setText(tr("{wrong:,} wrong").format(wrong=tried.n_wrong))
