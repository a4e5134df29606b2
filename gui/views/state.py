"""What every view shares: the session and the style, their news as Qt's signals, and the playhead's clock."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cpla.scene.colours import LIGHT
from cpla.scene.frame import Frame
from cpla.scene.shot import Shot

from ..model.experiment import Experiment
from ..model.player import Topic
from ..model.session import Session
from .theme.style import Style

SWING_MILLISECONDS = 16
FAST_MILLISECONDS = 7  # enough for a 144 Hz screen
LONGEST_TICK = 0.25


class AppState(QObject):
    experiment_changed = Signal()
    playhead_changed = Signal()
    stop_changed = Signal()  # from pointing out a mistake to correcting it, or back
    frame_changed = Signal()
    view_changed = Signal()
    analysis_changed = Signal()
    lesson_changed = Signal()
    style_changed = Signal()
    failed = Signal(object)
    _posted = Signal(object)

    def __init__(self, experiment: Experiment, parent: QObject) -> None:
        super().__init__(parent)
        self.style = Style(LIGHT)
        self.overlay = ""  # what the open panel adds to the picture: "witness", "trials" or nothing
        self.session = Session(experiment, self._posted.emit, self._announce, self.failed.emit)
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._clock = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self._tick)
        self._last_tick = 0.0

    def shot(self) -> Shot:
        session = self.session
        frame, phase = session.frame, session.phase
        if session.tried is not None:
            frame, phase = Frame(frame.points, frame.fit, session.tried, is_last=True), 1.0
        trials = session.trials.results.w if session.trials and self.overlay == "trials" else None
        fewest = session.analysis.fewest_weights if session.experiment.algorithm == "pocket" else None
        witness, slow = self.overlay == "witness", session.playhead.slow
        return Shot(
            frame, phase, session.view, session.separability, witness, trials, slow, fewest, session.tried is not None
        )

    def set_style(self, style: Style) -> None:
        self.style = style
        self.style_changed.emit()

    def set_overlay(self, overlay: str) -> None:
        self.overlay = overlay
        self.view_changed.emit()

    def _announce(self, topic: Topic) -> None:
        interval = SWING_MILLISECONDS if self.session.playhead.slow else FAST_MILLISECONDS
        if interval != self._clock.interval():
            self._clock.setInterval(interval)
        if not self.session.playhead.moving or self.session.at_end:
            self._clock.stop()
        elif not self._clock.isActive():
            self._last_tick = time.perf_counter()
            self._clock.start()
        getattr(self, f"{topic}_changed").emit()

    def _tick(self) -> None:
        earlier, self._last_tick = self._last_tick, time.perf_counter()
        self.session.tick(min(self._last_tick - earlier, LONGEST_TICK))

    def _run(self, callback: Callable[[], None]) -> None:
        callback()
