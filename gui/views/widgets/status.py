"""The status line: where the run stands in plain words, and any file work in progress."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStatusBar

from ..state import AppState
from ..tasks import Tasks
from ..wording import joined, status, tr
from .controls import Throttle, button, label

NOTICE_MILLISECONDS = 6000


class StatusLine(QStatusBar):
    def __init__(self, state: AppState, tasks: Tasks) -> None:
        super().__init__(sizeGripEnabled=False)
        self._state, self._session, self._tasks = state, state.session, tasks
        self.text, self.notice = label(), label(role="note")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setMaximumSize(120, 8)
        self._bar.setAccessibleName(tr("Progress"))
        self.cancel = button(tr("Cancel"), tasks.cancel)
        self.text.setWordWrap(False)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.text.setMinimumHeight(self.cancel.sizeHint().height() + 4)
        self.notice.setWordWrap(False)
        self.setContentsMargins(12, 0, 8, 0)
        self.addWidget(self.text, 1)
        for widget in (self.notice, self._bar, self.cancel):
            self.addPermanentWidget(widget)

        self._fade = QTimer(self, singleShot=True, interval=NOTICE_MILLISECONDS)
        self._fade.timeout.connect(self.notice.clear)
        self.throttle = Throttle(self, self._refresh)
        for signal in (state.frame_changed, state.view_changed, state.playhead_changed, state.analysis_changed):
            signal.connect(self.throttle.request)
        tasks.changed.connect(self._show_task)
        self._show_task("", -1.0)

    def _show_task(self, text: str, share: float) -> None:
        busy = self._tasks.busy
        self.notice.setText(text[:80])
        self._bar.setRange(0, 100 if share >= 0 else 0)
        self._bar.setValue(round(100 * share))
        self._bar.setVisible(busy)
        self.cancel.setVisible(busy)
        if busy:
            self._fade.stop()
        else:
            self._fade.start()

    def _refresh(self) -> None:
        self.text.setText(joined(*self._sentences()))

    def _sentences(self) -> list[str]:
        session, frame, found = self._session, self._session.frame, self._session.separability
        if session.failure is not None:
            return [tr("These settings cannot train. Undo the last change, or change an option.")]
        if not len(session.experiment.points.training):
            return [tr("There are no points to train on.")]
        if frame.current is None:
            return [tr("Starting…")]
        sentences = [status(self._state.shot())]
        if session.tried is not None or session.experiment.ignores_rows:  # the verdict is on all of the rows
            return sentences
        if found is not None and found.separable is False and not session.experiment.has_limit:
            sentences.append(tr("No separator exists, so this run can never finish: try Pocket."))
        elif found is not None and found.separable is False:
            sentences.append(self._no_separator())
        if self._state.style.presenting:
            return sentences
        if session.is_training and session.available > session.playhead.step:
            sentences.append(tr("Training ahead; Esc stops it."))
        elif session.is_training and session.playhead.racing:
            sentences.append(tr("Training; Esc stops it."))
        return sentences

    def _no_separator(self) -> str:
        best = self._session.fewest
        if best is None or self._session.experiment.algorithm != "pocket" or not self._session.view.fewest:
            return tr("No separator exists.")
        if best.optimal:
            return tr("The fewest possible is {errors:,}.").format(errors=best.errors)
        return tr("The fewest found is {errors:,}.").format(errors=best.errors)
