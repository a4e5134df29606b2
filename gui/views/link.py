"""Joins the session to Qt: its news becomes signals, and a timer drives its playhead."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cpla.scene.colours import LIGHT

from ..model.experiment import Experiment
from ..model.scene import Shot
from ..model.session import Session, Topic
from .theme.look import Look

SWING_MILLISECONDS = 16
FAST_MILLISECONDS = 7  # enough for a 144 Hz screen
LONGEST_TICK = 0.25


class Link(QObject):
    experiment_changed = Signal()
    playhead_changed = Signal()
    frame_changed = Signal()
    view_changed = Signal()
    analysis_changed = Signal()
    look_changed = Signal()
    failed = Signal(object)
    _posted = Signal(object)

    def __init__(self, experiment: Experiment, parent: QObject) -> None:
        super().__init__(parent)
        self.look = Look(LIGHT)
        self.overlay = ""  # what the open panel adds to the picture: "witness", "trials" or nothing
        self.session = Session(experiment, self._posted.emit, self._announce, self.failed.emit)
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._clock = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self._tick)
        self._last_tick = 0.0

    def shot(self) -> Shot:
        session = self.session
        playhead, frame = session.playhead, session.frame
        phase = playhead.phase if frame.update == playhead.step else 1.0
        trials = session.trials.results.w if session.trials and self.overlay == "trials" else None
        return Shot(frame, phase, session.view, session.separability, self.overlay == "witness", trials, playhead.slow)

    def set_look(self, look: Look) -> None:
        self.look = look
        self.look_changed.emit()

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
