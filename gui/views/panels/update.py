"""This update: the rule with its numbers filled in, and the updates before it."""

from html import escape
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

import cpla
from cpla.scene.frame import Frame

from ...model import studies
from ..state import AppState
from ..widgets.controls import label
from ..wording import number, signed, vector
from .panel import Panel

SHOWN_WEIGHTS = 5


class UpdatePanel(Panel):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._worker = self.session.new_worker()
        self._listed: list[int] = []
        self.title, self.working = label(role="heading"), label(rich=True)
        self.working.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.working.setAccessibleName(self.tr("The working of this update"))
        self.table = table = QTableWidget(0, 5)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setTabKeyNavigation(False)
        table.setHorizontalHeaderLabels(
            [self.tr("t"), self.tr("row"), self.tr("y"), self.tr("score"), self.tr("result")]
        )
        table.setAccessibleName(self.tr("Past updates"))
        table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        table.setAlternatingRowColors(True)
        table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        table.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        table.verticalHeader().hide()
        table.horizontalHeader().setStretchLastSection(True)
        table.horizontalHeader().setMinimumSectionSize(10)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        table.cellClicked.connect(self._go_to)
        table.cellActivated.connect(self._go_to)
        for widget in (self.title, self.working, label(self.tr("Past updates. Click one to go there."), "note")):
            self.column.addWidget(widget)
        self.column.addWidget(table, 1)

    def refresh(self) -> None:
        frame, text = self.session.frame, self.state.style.text
        self.working.setFixedHeight(round(16.5 * text))  # so that the table below holds still
        if frame.step is None:
            self.title.setText(self.tr("Before the first update"))
            self.working.setText(self._introduction(frame))
        else:
            self.title.setText(self.tr("Update {:,} corrects row {:,}").format(frame.update, frame.step.row))
            self.working.setText(self._working(frame, frame.step))
        self._worker.submit(lambda: [_cells(step) for step in studies.recent_steps(frame)][::-1], self._list)

    def _go_to(self, row: int) -> None:
        self.session.seek(self._listed[row])

    def _list(self, lines: list[tuple[int, list[str]]]) -> None:
        table, metrics = self.table, self.table.fontMetrics()
        self._listed = [update for update, _ in lines]
        table.verticalHeader().setDefaultSectionSize(round(1.8 * self.state.style.text))
        table.setRowCount(len(lines))
        for row, (_, cells) in enumerate(lines):
            for column, text in enumerate(cells):
                if (item := table.item(row, column)) is None:
                    table.setItem(row, column, QTableWidgetItem(text))
                else:
                    item.setText(text)
        for column, least in enumerate((2, 3, 2, 6)):
            longest = max([least, *(len(cells[column]) for _, cells in lines)])
            table.setColumnWidth(column, metrics.horizontalAdvance("0" * longest) + 12)

    def _introduction(self, frame: Frame) -> str:
        steps = self.tr(
            "<p>The perceptron predicts the sign of the <b>score</b> w·x, where x starts with a constant x₀.</p>"
            "<p>It looks for a row that it gets wrong, and nudges the weights towards that row's class:</p>"
        )
        rule = self._large("w ← w + " + self._change("y·x"))
        w = frame.current.model.mapped_w if frame.current else None
        start = "" if w is None else self.tr("It starts at w = {}.").format(vector(w, len(w), SHOWN_WEIGHTS))
        return f"{steps}{rule}<p>{start} {self.tr('Press Space to play, or → for one update.')}</p>"

    def _working(self, frame: Frame, step: cpla.Step) -> str:
        experiment, theme = self.session.experiment, self.state.style.theme
        eta, name = experiment.value("eta"), experiment.points.class_name(step.sign)
        mark = f'<b style="color:{theme.of_class(step.sign)}">{"○" if step.sign > 0 else "×"}</b>'
        named = "" if name == signed(step.sign) else f" ({escape(name[:24])})"
        if step.score == 0:
            verdict = self.tr("A score of 0 counts as a mistake here.")
        elif step.sign * step.score < 0:
            verdict = self.tr("The score and y differ in sign: a mistake.")
        else:
            verdict = self.tr("The sign is right, but within the margin.")
        facts = f"{mark}&nbsp; y = {signed(step.sign)}{named}, &nbsp;{self.tr('score')} = <b>{number(step.score)}</b>"
        parts = [f"<p>{facts}<br>{verdict}</p>"]
        before, after = step.before.mapped_w, step.after.mapped_w
        if before is not None and after is not None:
            change = "y·x" if eta == 1 else "η·y·x"
            parts.append(self._large("w ← w + " + self._change(change)))
            rows = [("x", step.x), ("w", before), (f"+&nbsp;{change}", eta * step.sign * step.x), ("=&nbsp;w", after)]
            parts.append(self._sum(rows))
        else:
            parts.append(self._large("α<sub>i</sub> ← α<sub>i</sub> + " + self._change("η")))
        if step.before.alpha is not None and step.after.alpha is not None:
            old, new = (number(model.alpha[step.row]) for model in (step.before, step.after) if model.alpha is not None)
            parts.append(f"<p>α<sub>{step.row}</sub> ← {old} + {self._change(number(eta))} = <b>{new}</b></p>")
        elif frame.kept and frame.kept.update == frame.update and experiment.algorithm == "pocket":
            parts.append(f'<p style="color:{theme.kept}"><b>{self.tr("The best so far: into the pocket.")}</b></p>')
        return "".join(parts)

    def _sum(self, rows: list[tuple[str, Any]]) -> str:
        """The vectors in columns, like a sum on paper. Of a long one, the first entries that change."""
        theme = self.state.style.theme
        styles = (
            f"color:{theme.muted}",
            "",
            f"color:{theme.change}",
            f"font-weight:600; border-top:1px solid {theme.ink}",
        )
        x = rows[0][1]
        shown = np.arange(len(x)) if len(x) <= SHOWN_WEIGHTS else np.flatnonzero(x)[: SHOWN_WEIGHTS - 1]
        heads = ["", *(self.tr("bias") if index == 0 else str(index) for index in shown)]
        lines = ["".join(f'<td align="right" style="{styles[0]}"><small>{head}</small></td>' for head in heads)]
        for (title, values), style in zip(rows, styles, strict=True):
            cells = [title, *map(number, values[shown]), *(["…"] if len(x) > len(shown) else [])]
            lines.append("".join(f'<td align="right" style="{style}"><nobr>{cell}</nobr></td>' for cell in cells))
        body = "".join(f"<tr>{line}</tr>" for line in lines)
        return f'<table width="100%" cellspacing="0" cellpadding="2" style="border-collapse:collapse">{body}</table>'

    def _large(self, text: str) -> str:
        return f'<p align="center" style="font-size:{self.state.style.text + 7}px">{text}</p>'

    def _change(self, text: str) -> str:
        return f'<span style="color:{self.state.style.theme.change}">{text}</span>'


def _cells(step: cpla.Step) -> tuple[int, list[str]]:
    w, alpha = step.after.mapped_w, step.after.alpha
    result = (
        vector(w, len(w), SHOWN_WEIGHTS) if w is not None else "" if alpha is None else f"α = {number(alpha[step.row])}"
    )
    return step.update, [f"{step.update:,}", str(step.row), signed(step.sign), number(step.score), result]
