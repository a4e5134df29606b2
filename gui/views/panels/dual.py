"""Dual: how often each row has updated, and the Gram matrix."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor

from cpla.scene.frame import Frame
from cpla.scene.geometry import Floats

from ...model import studies
from ..state import AppState
from ..widgets.controls import label
from ..wording import number
from .chart import Chart
from .panel import Panel

MAX_BARS = 300
WRITTEN_OUT = 6  # a Gram matrix this small is shown as numbers


class DualPanel(Panel):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._counter, self._grammer = self.session.new_worker(), self.session.new_worker()
        self._asked_for: object = None
        self._formula, self.summary = label(rich=True), label(role="note")
        self.bars = Chart(state, self.tr("α of each row"), self.tr("row"), 120)
        self.gram_note, self.numbers = label(role="note"), label(rich=True)
        self.gram = Chart(state, self.tr("Gram matrix"), least_height=170)
        self.gram.plotItem.vb.invertY(True)
        self.gram.getAxis("left").whole = True
        for widget in (label(self.tr("α: the updates on each row"), "heading"), self._formula, self.summary):
            self.column.addWidget(widget)
        self.column.addWidget(self.bars, 2)
        for widget in (label(self.tr("Gram matrix"), "heading"), self.gram_note, self.numbers):
            self.column.addWidget(widget)
        self.column.addWidget(self.gram, 3)

    def refresh(self) -> None:
        frame = self.session.frame
        experiment, current = self.session.experiment, frame.current
        i = "<sub>i</sub>"
        kernel = f"{self.tr('score')} = Σ α{i} y{i} (K(x{i}, x) + x₀²)"
        start = "w<sub>start</sub> + " if "init" in experiment.arguments() else ""
        self._formula.setText(kernel if experiment.has_kernel else f"w = {start}Σ α{i} y{i} x{i}")
        self._counter.submit(lambda: _largest(studies.alpha(frame)), lambda found: self._draw_alpha(frame, *found))
        if current is None:
            self._asked_for = None
            self._grammer.cancel()
            self._draw_gram(np.zeros((0, 0)))
        elif self._asked_for != (experiment, self.state.style):
            self._asked_for = (experiment, self.state.style)
            self._grammer.submit(lambda: studies.gram(experiment, current.model), self._draw_gram)

    def _draw_alpha(self, frame: Frame, rows: np.ndarray, heights: Floats, support: int) -> None:
        y, theme = frame.points.training.y, self.state.style.theme
        colours = {sign: QColor(theme.of_class(sign)) for sign in (-1, 1)}
        self.bars.show_bars(rows, heights, 0.7, [colours[sign] for sign in y[rows].tolist()], (-0.6, len(y) - 0.4))
        text = self.tr("{:,} of {:,} rows have α > 0.").format(support, len(y))
        if 0 < len(y) <= WRITTEN_OUT:
            alpha = dict(zip(rows.tolist(), heights.tolist(), strict=True))
            text = f"α = ({', '.join(number(alpha.get(row, 0)) for row in range(len(y)))})"
        elif support > MAX_BARS:
            text += self.tr(" The largest {} are drawn.").format(MAX_BARS)
        self.summary.setText(text)

    def _draw_gram(self, gram: Floats) -> None:
        size, theme = len(gram), self.state.style.theme
        self.numbers.setVisible(0 < size <= WRITTEN_OUT)
        if not size:
            self.gram.show_items([], (0, 1), (0, 1))
            self.gram_note.clear()
            return
        if size <= WRITTEN_OUT:
            lines = ("".join(f'<td align="right">{number(value)}</td>' for value in row) for row in gram)
            self.numbers.setText(f'<table align="center" cellpadding="4"><tr>{"</tr><tr>".join(lines)}</tr></table>')
        low, high = float(gram.min()), float(gram.max())
        reach = max(abs(low), abs(high)) or 1.0
        colours = pg.ColorMap([0, 0.5, 1], [QColor(each) for each in (theme.change, theme.surface, theme.kept)])
        image = pg.ImageItem(gram / reach, axisOrder="row-major", levels=(-1, 1), lut=colours.getLookupTable())
        image.setPos(-0.5, -0.5)
        self.gram.show_items([image], (-0.5, size - 0.5), (-0.5, size - 0.5))
        whole = size == len(self.session.experiment.points.training)
        text = self.tr("K between every two rows") if whole else self.tr("K between the first {} rows").format(size)
        self.gram_note.setText(
            self.tr("{}, from {} to {}. Green is above 0, pink below.").format(text, number(low), number(high))
        )


def _largest(alpha: Floats) -> tuple[np.ndarray, Floats, int]:
    support = np.flatnonzero(alpha)
    rows = support[np.argsort(alpha[support])[-MAX_BARS:]]
    return rows, alpha[rows], len(support)
