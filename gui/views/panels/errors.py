"""Errors: the curves of the run, and the weights at the playhead with their confusion counts."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

import cpla
from cpla.scene.frame import Frame

from ...model.session import Session
from ...model.studies.errors import confusion, error_curves
from ..state import AppState
from ..theme.style import mixed
from ..widgets.controls import Choice, label
from ..wording import tr
from .chart import Chart, Curve, percentage
from .page import Page, Question
from .parts import DASHES, bold, class_mark, key, legend, named_weights

TIP_WEIGHTS = 64


def fewest_title(fewest: cpla.Fit) -> str:
    """It is called the fewest only once that is proved."""
    title = tr("fewest errors: {errors:,}") if fewest.optimal else tr("fewest found: {errors:,}")
    return title.format(errors=fewest.errors)


class ErrorsPage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._curves_question, self._counts_question = Question(state), Question(state)
        self.curves: cpla.ErrorCurves | None = None
        self.drawn: list[Curve] = []
        self.chart = Chart(state, tr("Error curves"), tr("updates"), lines=8)
        self.chart.up.spell = percentage
        self.chart.clicked.connect(lambda update, _: self.session.seek(round(update)))
        self.legend, self.weights = label(role="note", rich=True), label(role="note", rich=True)
        self.summary, self.counts = label(rich=True), label(rich=True)
        self.whose = Choice()
        self.whose.setAccessibleName(tr("Which weights and rows to count"))
        self.whose.activated.connect(self.outdated)
        self.add(label(tr("Share of rows predicted wrongly"), "heading"), self.legend)
        self.add(self.chart, stretch=1)
        self.add(self.whose, self.summary, self.weights, self.counts)
        self.controls = [self.whose]

    @staticmethod
    def invitation(session: Session) -> str:
        return tr("The error curves")

    def refresh(self) -> None:
        experiment, frame = self.session.experiment, self.session.frame
        if (fit := frame.fit) is not None:
            self._curves_question.ask((experiment, fit.updates), lambda: error_curves(experiment, fit), self._draw)
            if self._fewest_rate() != next((curve.ys[0] for curve in self.drawn if curve.dashed), None):
                self._draw(self.curves)
        elif not self.session.is_training:
            self._curves_question.drop()
            self._draw(None)
        if self.session.at_mistake:  # the picture still shows the weights from before this update
            frame = replace(frame, current=frame.before, kept=frame.kept_before)
        self.chart.point_at(frame.update)
        self._count(frame)

    def _fewest_rate(self) -> float | None:
        fewest = self.session.fewest
        return None if fewest is None or not self.session.view.fewest else fewest.errors / fewest.n_rows

    def _draw(self, curves: cpla.ErrorCurves | None) -> None:
        self.curves, self.drawn, theme, keys = curves, [], self.state.style.theme, []
        if curves is not None:
            for name, rates, colour, is_walk in (
                (tr("current"), curves.current, theme.muted, True),
                (tr("current, test"), curves.current_test, theme.negative, True),
                (tr("pocket"), curves.pocket, theme.kept, False),
                (tr("pocket, test"), curves.pocket_test, theme.guide, False),
            ):
                if rates is not None:
                    shade = mixed(colour, theme.surface) if is_walk and curves.pocket is not None else colour
                    self.drawn.append(Curve(curves.steps, rates, shade))
                    keys.append(key(name, shade))
            if (fewest := self.session.fewest) is not None and self.session.view.fewest:
                ends = np.array([0, max(curves.steps[-1], 1)])
                self.drawn.append(Curve(ends, np.full(2, self._fewest_rate()), theme.fewest, dashed=True))
                keys.append(key(fewest_title(fewest), theme.fewest, DASHES))
        self.chart.show_curves(self.drawn)
        self.legend.setText(legend(keys))

    def _count(self, frame: Frame) -> None:
        choices = _choices(frame, is_pocket=self.session.experiment.algorithm == "pocket")
        known = self.whose.count() == len(choices) and self.whose.currentData() in [value for _, value in choices]
        self.whose.offer(choices, self.whose.currentData() if known else choices[0][1])
        self.whose.setVisible(len(choices) > 1 and not self.state.style.presenting)
        title, (kind, place) = self.whose.currentText(), self.whose.currentData().split()
        weights, rows = getattr(frame, kind), getattr(frame.points, place)
        if weights is not None:
            self._counts_question.ask(
                (weights, rows),
                lambda: confusion(weights, rows, are_training_rows=place == "training"),
                lambda counts: self._show_counts(title, weights.model, counts),
            )
        elif not self.session.is_training:
            self._counts_question.drop()
            self._show_counts(title, None, [[0, 0], [0, 0]])

    def _show_counts(self, title: str, model: cpla.Model | None, counts: list[list[int]]) -> None:
        theme = self.state.style.theme
        marks = [class_mark(sign, theme) for sign in (1, -1)]
        heads = (tr("predicted {mark}").format(mark=mark) for mark in marks)
        lines = ["<td></td>" + "".join(f'<td align="center" width="36%">{head}</td>' for head in heads)]
        for truth, row in enumerate(counts):
            cells = [f"<td>{tr('truly {mark}').format(mark=marks[truth])}</td>"]
            for said, count in enumerate(row):
                fill = mixed(theme.mistake_area, theme.mistake, 0.12) if count and said != truth else theme.window
                cells.append(f'<td align="center" bgcolor="{fill}"><b>{count:,}</b></td>')
            lines.append("".join(cells))
        self.counts.setText(
            f'<table width="100%" cellspacing="2" cellpadding="3"><tr>{"</tr><tr>".join(lines)}</tr></table>'
        )
        self.counts.setVisible(not self.state.style.presenting)
        wrong, total = counts[0][1] + counts[1][0], sum(map(sum, counts))
        self.summary.setText(
            tr("{whose}: {wrong} of {rows:,} wrong ({share:.1%})").format(
                whose=title, wrong=bold(f"{wrong:,}"), rows=total, share=wrong / max(total, 1)
            )
        )
        self.weights.setText("<br>".join(named_weights(model)) if model else "")
        self.weights.setToolTip(
            "".join(f"<p>{line}</p>" for line in named_weights(model, TIP_WEIGHTS)) if model else ""
        )
        self.weights.setVisible(bool(self.weights.text()))


def _choices(frame: Frame, *, is_pocket: bool) -> list[tuple[str, object]]:
    """Each title with the names of its weights in the frame and of its rows in the points."""
    if is_pocket:
        kept = (tr("Pocket"), tr("Pocket, test rows"))
    else:
        kept = (tr("Average weights"), tr("Average weights, test rows"))
    titles = {"kept": kept} if is_pocket or frame.kept else {}
    titles["current"] = (tr("Current weights"), tr("Current weights, test rows"))
    places = ("training", "test") if frame.points.test else ("training",)
    return [(title, f"{kind} {place}") for kind in titles for title, place in zip(titles[kind], places, strict=False)]
