"""Plays one experiment: it trains ahead of the playhead, and keeps the frame in step with it."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

import cpla
from cpla.scene.frame import Frame, Weights, frame_at
from cpla.scene.shot import MISTAKE_STOP

from . import by_hand
from .analysis import Analysis
from .experiment import MAX_UPDATES, Experiment
from .playhead import Playhead
from .training import Training, has_ended
from .worker import OnError, Post, Worker

Topic: TypeAlias = Literal["experiment", "playhead", "stop", "frame", "view", "analysis", "lesson"]

LOOK_AHEAD = 1000
CLOSING_SECONDS = 5.0


class Player:
    """All of it belongs to one thread; workers post their results there."""

    def __init__(self, experiment: Experiment, post: Post, notify: Callable[[Topic], None], on_error: OnError) -> None:
        self.experiment = experiment
        self.playhead = Playhead()
        self.frame = Frame(experiment.points)
        self.phase = 1.0  # how much of the frame's update has been played
        self.fit: cpla.Fit | None = None
        self.failure: Exception | None = None  # why this experiment cannot train
        self.tried: Weights | None = None  # a line set by hand, which is shown in place of the run's
        self.retraining = False  # whether the run on show was sent to its end by an edit

        self._post, self._notify, self._on_error = post, notify, on_error
        self._workers: list[Worker] = []
        self._trainer, self._framer, self._trier = self.new_worker(), self.new_worker(), self.new_worker()
        self.analysis = Analysis(self.new_worker, self._learn, on_error)
        self._training = Training(experiment)
        self._halted = False
        self._asked_for: tuple[cpla.Fit, int] | None = None

    @property
    def available(self) -> int:
        """How many updates have been made, and so can be shown."""
        return self.fit.updates if self.fit else 0

    @property
    def ended(self) -> bool:
        if self.fit is None:
            return self.failure is not None or not len(self.experiment.points.training)
        return has_ended(self.fit) or self.failure is not None

    @property
    def at_end(self) -> bool:
        return self.ended and self.playhead.position >= self.available

    @property
    def running(self) -> bool:
        """Whether the play button should offer to pause."""
        return (self.playhead.playing or self.playhead.racing) and not self.at_end

    @property
    def is_training(self) -> bool:
        return self._trainer.busy

    @property
    def is_analysing(self) -> bool:
        return self.analysis.is_checking

    @property
    def separability(self) -> cpla.Separability | None:
        return self.analysis.separability

    @property
    def has_separator(self) -> bool:
        """Separable rows have none if their gap is too narrow for floating point."""
        return self.separability is not None and self.separability.w is not None

    @property
    def fewest(self) -> cpla.Fit | None:
        return self.analysis.fewest

    @property
    def at_mistake(self) -> bool:
        """Whether the frame's row has been found wrong, and not yet corrected."""
        return self.frame.step is not None and self.phase <= MISTAKE_STOP

    @property
    def can_try_line(self) -> bool:
        return by_hand.applies_to(self.experiment)

    @property
    def idle(self) -> bool:
        return not any(worker.busy for worker in self._workers) and (self.at_end or not self.playhead.moving)

    def new_worker(self) -> Worker:
        """A worker that closes with the session."""
        self._workers.append(Worker(self._post, self._on_error))
        return self._workers[-1]

    def close(self) -> None:
        self.playhead.pause()
        self._training.cancel()
        for worker in self._workers:
            worker.close()
        deadline = time.monotonic() + CLOSING_SECONDS
        for worker in self._workers:
            worker.join(max(deadline - time.monotonic(), 0))

    def _begin_run(self, experiment: Experiment) -> None:
        self._training.cancel()
        self._trainer.cancel()
        self._framer.cancel()
        self.experiment, self._training, self.frame = experiment, Training(experiment), Frame(experiment.points)
        self.fit = self.failure = self._asked_for = None
        self.analysis.forget_unless_about(experiment)
        self.playhead.seek(0)
        self._resume()
        for topic in ("experiment", "frame", "analysis"):
            self._notify(topic)

    def try_line(self, line: Sequence[float] | None) -> None:
        """Show the line whose score is line[0] + line[1:]·x, or with None go back to the run."""
        experiment = self.experiment
        if line is not None and self.can_try_line:
            self.playhead.playing = False
            self._trier.submit(lambda: by_hand.weights_of(experiment, line), self._show_tried)
        else:
            self._trier.cancel()
            if self.tried is not None:
                self._show_tried(None)

    def analyse(self) -> None:
        """Find out whether a separator exists."""
        if self.fit is not None:
            self.analysis.check_separability(self.experiment)

    def find_fewest(self) -> None:
        if self.fit is not None:
            self.analysis.find_fewest(self.experiment)

    # Time

    def play(self) -> None:
        if self.at_end:
            self.playhead.seek(0)
        self.playhead.playing = True
        self._resume()

    def pause(self) -> None:
        self.playhead.pause()
        self._follow()

    def halt(self) -> None:
        """Pause, and train no further until asked to move."""
        self._halted = True
        self.pause()

    def seek(self, update: int) -> None:
        self.playhead.pause()
        self.playhead.seek(min(max(update, 0), self.available))
        self._resume()

    def go_to(self, position: float) -> None:
        """Like `seek`, but trains up to there first if need be."""
        self.playhead.pause()
        self.playhead.race_to(position)
        self._resume()

    def step_forward(self, *, whole_update: bool = False) -> None:
        self.playhead.pause()
        if self.playhead.rest < self.available:
            self.playhead.forward(whole_update=whole_update)
        self._resume()

    def step_back(self, *, whole_update: bool = False) -> None:
        self.playhead.back(whole_update=whole_update)
        self._resume()

    def restart(self) -> None:
        if self.at_end:
            self.playhead.pause()
        self.playhead.seek(0)
        self._resume()

    def jump_to_end(self) -> None:
        self.playhead.race_to(MAX_UPDATES)
        self._resume()

    def set_speed(self, updates_a_second: float) -> None:
        self.playhead.speed = updates_a_second
        self._follow()

    def tick(self, seconds: float) -> None:
        self.playhead.tick(seconds, self.available, self.ended)
        self._follow()

    # Keeping the workers in step with the playhead

    def _resume(self) -> None:
        self._halted = self.retraining = False
        self.try_line(None)
        self.tick(0.0)

    def _follow(self) -> None:
        self._train()
        points, fit, update, earlier = self.experiment.points, self.fit, self.playhead.step, self.frame
        if fit is not None and (
            self._asked_for is None or self._asked_for[0] is not fit or self._asked_for[1] != update
        ):
            self._asked_for = (fit, update)
            self._framer.submit(
                lambda: frame_at(points, fit, update, earlier, ended=has_ended(fit)), self._show, self._fail
            )
        self._keep_phase()
        self._notify("playhead")

    def _wanted(self) -> int:
        """Run to the end if there is sure to be one; otherwise stay a round number ahead of the playhead."""
        if self.experiment.has_limit or self.has_separator:
            return MAX_UPDATES
        ahead = max(LOOK_AHEAD, 10 ** math.ceil(math.log10(1.25 * self.playhead.position + 1)))
        return math.ceil(min(max(ahead, self.playhead.goal), MAX_UPDATES))

    def _train(self) -> None:
        training, wanted = self._training, self._wanted()
        if not (self.ended or self._halted or self._trainer.busy) and self.available < wanted:
            self._trainer.submit(lambda: training.advance(wanted), self._trained, self._fail)

    def _trained(self, fit: cpla.Fit) -> None:
        self.fit = fit
        self.tick(0.0)

    def _show(self, frame: Frame) -> None:
        self.frame = frame
        self._keep_phase()
        self._notify("frame")

    def _show_tried(self, tried: Weights | None) -> None:
        self.tried = tried
        self._notify("view")
        self._notify("playhead")

    def _keep_phase(self) -> None:
        """While the frame lags behind a slow playhead, it keeps the phase that it had."""
        if self.frame.update == self.playhead.step or not self.playhead.slow:
            was_at_mistake, self.phase = self.at_mistake, self.playhead.phase
            if was_at_mistake != self.at_mistake:
                self._notify("stop")

    def _learn(self) -> None:
        self._train()
        self._notify("analysis")

    def _fail(self, error: Exception) -> None:
        self.failure = error
        self._notify("playhead")
        self._on_error(error)
