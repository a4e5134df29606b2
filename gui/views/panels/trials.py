"""Trials: many seeded runs at once, and any one of them again."""

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

import cpla
from cpla.scene.geometry import Floats

from ...model.experiment import Experiment
from ...model.studies.trials import FIXED_ORDERS, TrialSet, planned, run_trials, suggested_order
from ..option_names import algorithm_name, choice_name
from ..state import AppState
from ..widgets.controls import Choice, Count, Form, button, label
from ..wording import joined, number, tr
from .chart import Chart, percentage, short_number
from .page import Page
from .parts import bold

MAX_TRIALS = 100_000
BINS = 30


class TrialsPage(Page):
    _progressed = Signal(int)

    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._worker = self.session.new_worker()
        self._drawn: object = None
        self._replayed: int | None = None
        self._suggested = ""
        self._limit_of: Experiment | None = None
        self.count, self.order, self.measure = Count(2, MAX_TRIALS, 100), Choice(), Choice()
        self.count.setValue(500)
        self.order.activated.connect(self._abandon)
        self.start = button(tr("Run trials"), self._start_or_cancel, "primary")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setMaximumHeight(6)
        self._bar.setAccessibleName(tr("Trials done"))
        self._progressed.connect(self._bar.setValue)
        self.measure.setAccessibleName(tr("What the histogram counts"))
        self.measure.activated.connect(self.outdated)
        self.chart = Chart(state, tr("Histogram of the trials"), lines=8)
        self.chart.up.is_whole = True
        self.chart.setCursor(Qt.CursorShape.PointingHandCursor)
        self.chart.clicked.connect(lambda value, _: self._replay(value))
        self.plan, self.summary = label(role="note"), label(rich=True)
        self.note, self.hint = label(role="note"), label(role="note")

        self._settings, form, row = QWidget(), Form(), QHBoxLayout()
        form.add(tr("Runs"), self.count, tr("How many times to train"))
        form.add(tr("Order"), self.order, tr("The order of the rows in the trials. Each trial has its own seed."))
        row.setContentsMargins(0, 0, 0, 0)
        row.addLayout(form)
        self._settings.setLayout(row)
        self.add(label(tr("How much is luck?"), "heading"), self._settings, self.plan, self.start, self._bar)
        self.add(self.measure, self.summary)
        self.add(self.chart, stretch=1000)
        self.add(self.note, self.hint)
        self.column.addStretch(1)
        self.controls = [self._settings, self.plan, self.start, self._bar, self.measure, self.hint]
        state.experiment_changed.connect(self._abandon)

    def refresh(self) -> None:
        experiment, trials, busy = self.session.experiment, self.session.trials, self._worker.busy
        if self._suggested != (suggested := suggested_order(experiment)):
            self._suggested = suggested
            self.order.offer([(choice_name("order", each), each) for each in cpla.OPTIONS["order"].choices], suggested)
        presenting = self.state.style.presenting
        self._settings.setVisible(not presenting)
        if self._limit_of is not experiment:  # planning checks every row, so it is not repeated for each frame
            self._limit_of = experiment
            self.plan.setText(_limit(experiment if experiment.has_limit else self._planned()))
        self.plan.setVisible(not presenting)
        self.start.setText(tr("Cancel") if busy else tr("Run trials"))
        self.start.setEnabled(self.session.failure is None and len(experiment.points.training) > 0)
        self._bar.setVisible(busy)
        self.summary.setVisible(trials is not None)
        self.chart.setVisible(trials is not None)
        for widget in (self.measure, self.hint):
            widget.setVisible(trials is not None and not presenting)
        if trials is None:
            self._drawn = None
            self.note.setText(tr("Train many times on the same points, to see how much the result varies."))
            self.note.show()
        elif self._drawn != (trials, self.measure.currentData(), self._replayed, self.state.style):
            self._offer_measures(trials)
            self._drawn = (trials, self.measure.currentData(), self._replayed, self.state.style)
            self._draw(trials)
            self._describe(trials)

    def _planned(self) -> Experiment:
        return planned(self.session.experiment, self.order.currentData())

    def _start_or_cancel(self) -> None:
        plan, n = self._planned(), self.count.value()
        if self._worker.busy:
            self._worker.cancel()
        else:
            self._bar.setRange(0, n)
            self._bar.setValue(0)
            self._worker.submit(lambda: run_trials(plan, n, self._report), self._finish, self._fail)
        self.refresh()

    def _report(self, done: int) -> None:
        self._worker.check()
        self._progressed.emit(done)

    def _finish(self, trials: TrialSet) -> None:
        self._replayed = None
        self.session.show_trials(trials)

    def _fail(self, error: Exception) -> None:
        self.refresh()
        self.state.failed.emit(error)

    def _abandon(self) -> None:
        self._worker.cancel()
        self._replayed = None
        self.outdated.emit()

    def _values(self, trials: TrialSet) -> Floats:
        return np.asarray(getattr(trials.results, self.measure.currentData()), dtype=np.float64)

    def _replay(self, value: float) -> None:
        if (trials := self.session.trials) is not None:
            trial = int(np.abs(self._values(trials) - value).argmin())
            self.session.change(trials.replay(trial))
            self.session.play()
            self._replayed = trial
            self.refresh()

    def _offer_measures(self, trials: TrialSet) -> None:
        measures: list[tuple[str, object]] = [(tr("Updates made"), "updates"), (tr("Training errors"), "errors")]
        if not trials.results.converged.all():
            measures.reverse()
        if trials.results.test_error is not None:
            measures.append((tr("Test error rate"), "test_error"))
        same = isinstance(self._drawn, tuple) and self._drawn[0] is trials
        self.measure.offer(measures, self.measure.currentData() if same else measures[0][1])

    def _draw(self, trials: TrialSet) -> None:
        values, is_count = self._values(trials), self.measure.currentData() != "test_error"
        low, high, test = values.min(), values.max(), trials.experiment.points.test
        unit = 1.0 if is_count or test is None else 1 / len(test)
        width = unit * np.ceil((round((high - low) / unit) + 1) / BINS)  # whole steps, or the bars would be ragged
        counts = np.bincount(((values - low + unit / 2) // width).astype(np.intp))
        centres = low - unit / 2 + width * (np.arange(len(counts)) + 0.5)
        self.chart.across.is_whole, self.chart.across.spell = is_count, short_number if is_count else percentage
        bars = {self.state.style.theme.accent: (centres, counts)}
        self.chart.show_bars(bars, 0.8 * width, (centres[0] - width, centres[-1] + width))
        self.chart.set_x_title(self.measure.currentText())
        self.chart.point_at(None if self._replayed is None else float(values[self._replayed]))

    def _describe(self, trials: TrialSet) -> None:
        summary, n = trials.results.summary(self.measure.currentData()), len(trials.results)
        is_count = self.measure.currentData() != "test_error"
        figures = {
            name: bold(number(value) if is_count else f"{value:.1%}") for name, value in summary._asdict().items()
        }
        self.summary.setText(tr("Mean {mean}, median {median}, deviation {std}").format(**figures))
        names = {"algorithm": algorithm_name(trials.experiment.algorithm), "order": choice_name("order", trials.order)}
        notes = [tr("{runs:,} runs of {algorithm}. Order: {order}.").format(runs=n, **names)]
        if unfinished := int((~trials.results.converged).sum()):
            notes.append(tr("{runs:,} of them stopped at a limit without separating.").format(runs=unfinished))
        if trials.order in FIXED_ORDERS and trials.experiment.value("tie") != "coin":
            notes.append(tr("This order is not random, so every run is the same."))
        self.note.setText(joined(*notes))
        if self._replayed is None:
            self.hint.setText(tr("Click a bar to replay one of its runs."))
        else:
            self.hint.setText(tr("Replaying trial {trial:,}.").format(trial=self._replayed))


def _limit(plan: Experiment) -> str:
    if (updates := plan.value("max_updates")) is not None:
        return tr("Each run makes at most {updates:,} updates.").format(updates=updates)
    return tr("Each run stops at the sidebar's limit on epochs.")
