"""Errors: the curves of the run, and the confusion counts at the playhead."""

from __future__ import annotations

import cpla
from cpla.scene.frame import Frame

from ...model import studies
from ..state import AppState
from ..theme.style import mixed
from ..widgets.controls import Choice, label
from .chart import Chart, Curve, key
from .panel import Panel


class ErrorsPanel(Panel):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._curver, self._counter = self.session.new_worker(), self.session.new_worker()
        self._asked_for: object = None
        self.curves: cpla.ErrorCurves | None = None
        self.chart = Chart(state, self.tr("Error curves"), self.tr("updates"), 170, percent=True)
        self.chart.clicked.connect(lambda update: self.session.seek(round(update)))
        self._legend, self.counts = label(role="note", rich=True), label(rich=True)
        self.whose = Choice()
        self.whose.setAccessibleName(self.tr("Which weights and rows to count"))
        self.whose.activated.connect(self.refresh)
        self.column.addWidget(label(self.tr("Share of rows predicted wrongly"), "heading"))
        self.column.addWidget(self._legend)
        self.column.addWidget(self.chart, 1)
        for widget in (label(self.tr("Confusion at this update"), "heading"), self.whose, self.counts):
            self.column.addWidget(widget)

    def refresh(self) -> None:
        frame = self.session.frame
        experiment, fit = self.session.experiment, frame.fit
        if self._asked_for != (fit and fit.updates, experiment, self.state.style):
            self._asked_for = (fit and fit.updates, experiment, self.state.style)
            if fit is None:
                self._curver.cancel()
                self._draw(None)
            else:
                self._curver.submit(lambda: studies.error_curves(experiment, fit), self._draw)
        self.chart.point_at(frame.update)
        self._count(frame)

    def _draw(self, curves: cpla.ErrorCurves | None) -> None:
        self.curves, theme = curves, self.state.style.theme
        lines: list[Curve] = []
        keys = []
        if curves is not None:
            for name, rates, colour in (
                (self.tr("current"), curves.current, theme.muted),
                (self.tr("current, test"), curves.current_test, theme.negative),
                (self.tr("pocket"), curves.pocket, theme.kept),
                (self.tr("pocket, test"), curves.pocket_test, theme.guide),
            ):
                if rates is not None:
                    is_backdrop = curves.pocket is not None and (
                        rates is curves.current or rates is curves.current_test
                    )
                    colour = mixed(colour, theme.surface) if is_backdrop else colour
                    lines.append((curves.steps, rates, colour, False))
                    keys.append(key(name, colour))
        self.chart.show_curves(lines)
        self._legend.setText(" &nbsp; ".join(keys))

    def _count(self, frame: Frame) -> None:
        points, is_pocket = frame.points, self.session.experiment.algorithm == "pocket"
        kinds = [(self.tr("Pocket") if is_pocket else self.tr("Average"), "kept")] if is_pocket or frame.kept else []
        kinds.append((self.tr("Current weights"), "current"))
        places = [(self.tr("training rows"), "training")] + ([(self.tr("test rows"), "test")] if points.test else [])
        choices: list[tuple[str, object]] = [
            (f"{a}, {b}", f"{kind} {place}") for a, kind in kinds for b, place in places
        ]
        known = self.whose.count() == len(choices) and self.whose.currentData() in [value for _, value in choices]
        self.whose.offer(choices, self.whose.currentData() if known else choices[0][1])
        kind, place = self.whose.currentData().split()
        weights, rows = getattr(frame, kind), getattr(points, place)
        if weights is None:
            self._counter.cancel()
            self._show_counts([[0, 0], [0, 0]])
        else:
            self._counter.submit(lambda: studies.confusion(weights.model, rows), self._show_counts)

    def _show_counts(self, counts: list[list[int]]) -> None:
        theme = self.state.style.theme
        marks = [f'<b style="color:{theme.positive}">○</b>', f'<b style="color:{theme.negative}">×</b>']
        head = "".join(f'<td align="center" width="36%">{self.tr("predicted {}").format(mark)}</td>' for mark in marks)
        lines = [f"<tr><td></td>{head}</tr>"]
        for truth, row in enumerate(counts):
            fills = [theme.mistake if count and said != truth else theme.window for said, count in enumerate(row)]
            cells = "".join(
                f'<td align="center" bgcolor="{fill}"><b>{count:,}</b></td>'
                for count, fill in zip(row, fills, strict=True)
            )
            lines.append(f"<tr><td>{self.tr('truly {}').format(marks[truth])}</td>{cells}</tr>")
        wrong, total = counts[0][1] + counts[1][0], sum(map(sum, counts))
        summary = self.tr("{:,} of {:,} predicted wrongly: {:.1%}").format(wrong, total, wrong / max(total, 1))
        self.counts.setText(
            f'<table width="100%" cellspacing="3" cellpadding="5">{"".join(lines)}</table><p>{summary}</p>'
        )
