"""The last updates, as a table."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

import cpla

from ...model.session import Session
from ...model.studies.update import recent_steps
from ..state import AppState
from ..widgets.controls import label
from ..wording import number, signed, tr
from .page import Page, Question
from .parts import weights_text


class HistoryPage(Page):
    name = "history"

    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._question = Question(state)
        self._updates: list[int] = []
        self.note, self._hint = label(role="note"), label(tr("Click an update to go there."), "note")
        self.table = table = QTableWidget(0, 5)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setTabKeyNavigation(False)
        table.setHorizontalHeaderLabels(["t", tr("row"), "y", tr("score"), tr("result")])
        table.setAccessibleName(tr("Past updates"))
        table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        table.setAlternatingRowColors(True)
        table.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        table.verticalHeader().hide()
        table.horizontalHeader().setStretchLastSection(True)
        table.horizontalHeader().setMinimumSectionSize(10)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        table.cellClicked.connect(self._go_to)
        table.cellActivated.connect(self._go_to)
        self.add(label(tr("Past updates"), "heading"), self._hint, self.note)
        self.add(table, stretch=1)
        self.controls = [self._hint]

    @staticmethod
    def invitation(session: Session) -> str:
        return tr("Past updates")

    def refresh(self) -> None:
        frame, presenting = self.session.frame, self.state.style.presenting
        self._hint.setVisible(not presenting)
        self.table.setColumnHidden(2, presenting)  # y, so that the weights fit
        self.note.setText(tr("The weights are on standardized columns."))
        self.note.setVisible(frame.fit is not None and frame.fit.w is not None and frame.fit.feature_map.is_scaled)
        self._question.ask(frame, lambda: {step.update: _cells(step) for step in recent_steps(frame)}, self._list)

    def _go_to(self, row: int) -> None:
        self.session.seek(self._updates[row])

    def _list(self, lines: dict[int, list[str]]) -> None:
        table, metrics = self.table, self.table.fontMetrics()
        self._updates = sorted(lines, reverse=True)
        table.verticalHeader().setDefaultSectionSize(round(1.8 * self.state.style.text))
        table.setRowCount(len(lines))
        for row, update in enumerate(self._updates):
            for column, text in enumerate(lines[update]):
                if (item := table.item(row, column)) is None:
                    table.setItem(row, column, QTableWidgetItem(text))
                else:
                    item.setText(text)
        for column, least in enumerate((2, 3, 2, 6, 0)):
            longest = max(["0" * least, *(cells[column] for cells in lines.values())], key=len)
            table.setColumnWidth(column, metrics.horizontalAdvance(longest) + 14)


def _cells(step: cpla.Step) -> list[str]:
    w, alpha = step.after.mapped_w, step.after.alpha
    result = weights_text(w) if w is not None else "" if alpha is None else f"α = {number(alpha[step.row])}"
    return [f"{step.update:,}", f"{step.row:,}", signed(step.sign), number(step.score), result]
