"""Trials: many seeded runs at once, and any one of them again."""

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QProgressBar

from cpla.scene.geometry import Floats

from ...model import studies
from ..state import AppState
from ..widgets.controls import Choice, Count, button, label
from ..wording import number
from .chart import Chart
from .panel import Panel

MAX_TRIALS = 100_000
BINS = 30


class TrialsPanel(Panel):
    overlay = "trials"
    _progressed = Signal(int)

    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._worker = self.session.new_worker()
        self._drawn: object = None
        self._replayed: int | None = None
        self.count = Count(2, MAX_TRIALS, 100)
        self.count.setValue(500)
        self.count.setAccessibleName(self.tr("Number of trials"))
        self.count.setSuffix(self.tr(" runs"))
        self.start = button(self.tr("Run trials"), self._start_or_cancel, "primary")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setMaximumHeight(6)
        self._bar.setAccessibleName(self.tr("Trials done"))
        self._progressed.connect(self._bar.setValue)
        self.measure = Choice()
        self.measure.setAccessibleName(self.tr("What the histogram counts"))
        self.measure.activated.connect(self.refresh)
        self.chart = Chart(state, self.tr("Histogram of the trials"), least_height=170)
        self.chart.getAxis("left").whole = True
        self.chart.setCursor(Qt.CursorShape.PointingHandCursor)
        self.chart.clicked.connect(self._replay)
        self.summary, self.note = label(rich=True), label(role="note")

        controls = QHBoxLayout()
        controls.addWidget(self.count, 1)
        controls.addWidget(self.start, 1)
        self.column.addWidget(label(self.tr("How much is luck?"), "heading"))
        self.column.addWidget(label(self.tr("Train many times on the same points, each time in another random order.")))
        self.column.addLayout(controls)
        for widget in (self._bar, self.measure, self.summary):
            self.column.addWidget(widget)
        self.column.addWidget(self.chart, 1000)
        self.column.addWidget(self.note)
        self.column.addStretch(1)
        state.experiment_changed.connect(self._abandon)

    def _start_or_cancel(self) -> None:
        experiment, n = self.session.experiment, self.count.value()
        if self._worker.busy:
            self._worker.cancel()
        else:
            self._bar.setRange(0, n)
            self._bar.setValue(0)
            self._worker.submit(lambda: studies.trials(experiment, n, self._report), self._finish, self._fail)
        self.refresh()

    def _report(self, done: int) -> None:
        self._worker.check()
        self._progressed.emit(done)

    def _finish(self, trials: studies.TrialSet) -> None:
        self._replayed = None
        self.session.show_trials(trials)

    def _fail(self, error: Exception) -> None:
        self.refresh()
        self.state.failed.emit(error)

    def _abandon(self) -> None:
        self._worker.cancel()
        self._replayed = None

    def _values(self, trials: studies.TrialSet) -> Floats:
        return np.asarray(getattr(trials.results, self.measure.currentData()), dtype=np.float64)

    def _replay(self, value: float) -> None:
        if (trials := self.session.trials) is not None:
            trial = int(np.abs(self._values(trials) - value).argmin())
            self.session.change(trials.replay(trial))
            self.session.play()
            self._replayed = trial
            self.refresh()

    def refresh(self) -> None:
        trials, busy = self.session.trials, self._worker.busy
        self.start.setText(self.tr("Cancel") if busy else self.tr("Run trials"))
        self.start.setEnabled(self.session.failure is None and len(self.session.experiment.points.training) > 0)
        self._bar.setVisible(busy)
        for widget in (self.measure, self.summary, self.chart, self.note):
            widget.setVisible(trials is not None)
        if trials is None:
            self._drawn = None
        elif self._drawn != (trials, self.measure.currentData(), self._replayed, self.state.style):
            self._offer_measures(trials)
            self._drawn = (trials, self.measure.currentData(), self._replayed, self.state.style)
            self._draw(trials)

    def _offer_measures(self, trials: studies.TrialSet) -> None:
        measures: list[tuple[str, object]] = [
            (self.tr("Updates made"), "updates"),
            (self.tr("Training errors"), "errors"),
        ]
        if not trials.results.converged.all():
            measures.reverse()
        if trials.results.test_error is not None:
            measures.append((self.tr("Test error rate"), "test_error"))
        same = isinstance(self._drawn, tuple) and self._drawn[0] is trials
        self.measure.offer(measures, self.measure.currentData() if same else measures[0][1])

    def _draw(self, trials: studies.TrialSet) -> None:
        values, whole = self._values(trials), self.measure.currentData() != "test_error"
        low, high = values.min(), values.max()
        test = trials.experiment.points.test
        unit = 1.0 if whole or test is None else 1 / len(test)
        width = unit * np.ceil((round((high - low) / unit) + 1) / BINS)  # whole steps, or the bars would be ragged
        counts = np.bincount(((values - low + unit / 2) // width).astype(np.intp))
        centres = low - unit / 2 + width * (np.arange(len(counts)) + 0.5)
        self.chart.getAxis("bottom").whole = whole
        colours = [QColor(self.state.style.theme.accent)] * len(counts)
        self.chart.show_bars(centres, counts, 0.8 * width, colours, (centres[0] - width, centres[-1] + width))
        self.chart.point_at(None if self._replayed is None else float(values[self._replayed]))

        summary = trials.results.summary(self.measure.currentData())
        figures = (f"<b>{number(value)}</b>" for value in (summary.mean, summary.median, summary.std))
        self.summary.setText(self.tr("Mean {}, median {}, deviation {}").format(*figures))
        notes = [self.tr("Click a bar to replay one of its runs.")]
        if self._replayed is not None:
            notes.insert(0, self.tr("Replaying trial {:,}.").format(self._replayed))
        if unfinished := int((~trials.results.converged).sum()):
            notes.append(
                self.tr("{:,} of {:,} runs stopped at a limit without separating.").format(unfinished, len(values))
            )
        if trials.experiment.value("order") in ("cyclic", "first_mistake") and trials.experiment.value("tie") != "coin":
            notes.append(self.tr("This order is not random, so every run is the same."))
        self.note.setText(" ".join(notes))
