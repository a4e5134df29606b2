"""The app's state, and every command that changes it. All of it belongs to one thread; workers post their results."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, TypeAlias

import cpla
from cpla.scene.points import Points

from . import studies
from .experiment import MAX_UPDATES, Experiment
from .frame import Frame, frame_at
from .history import History
from .playhead import Playhead
from .scene import View
from .sources import Recipe
from .training import Training, has_ended
from .worker import OnError, Post, Worker

Topic: TypeAlias = Literal["experiment", "playhead", "frame", "view", "analysis"]

DEMO = Recipe(rng=5)
LOOK_AHEAD = 1000
CLOSING_SECONDS = 5.0


class Session:
    def __init__(self, experiment: Experiment, post: Post, notify: Callable[[Topic], None], on_error: OnError) -> None:
        self.history = History(experiment)
        self.playhead = Playhead()
        self.view = View()
        self.frame = Frame(experiment)
        self.fit: cpla.Fit | None = None
        self.failure: Exception | None = None  # why this experiment cannot train
        self.separability: cpla.Separability | None = None
        self.trials: studies.TrialSet | None = None

        self._post, self._notify, self._on_error = post, notify, on_error
        self._workers: list[Worker] = []
        self._trainer, self._framer = self.new_worker(), self.new_worker()
        self._analysts = (self.new_worker(), self.new_worker())
        self._training = Training(experiment)
        self._halted = False
        self._asked_for: tuple[cpla.Fit, int] | None = None
        self._analysed: tuple[Points, dict[str, Any]] | None = None
        self._saved = experiment.points

    @property
    def experiment(self) -> Experiment:
        return self.history.present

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
        return any(analyst.busy for analyst in self._analysts)

    @property
    def idle(self) -> bool:
        return not any(worker.busy for worker in self._workers) and (self.at_end or not self.playhead.moving)

    @property
    def has_unsaved_points(self) -> bool:
        points = self.experiment.points
        return points.drawn and len(points.y) > 0 and not (points.X is self._saved.X and points.y is self._saved.y)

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

    # The experiment

    def change(self, experiment: Experiment, *, merge: bool = False) -> None:
        self.history.push(experiment, merge=merge)
        self.start()

    def edit(self, points: Points, *, merge: bool = False) -> None:
        self.change(replace(self.experiment, points=points), merge=merge)

    def open(self, experiment: Experiment, view: View | None = None) -> None:
        """Change to other data, whose picture starts from the usual place."""
        self.view = view or replace(self.view, columns=None, camera=View().camera)
        self._saved = experiment.points
        self.change(experiment)
        self._notify("view")

    def mark_saved(self, points: Points) -> None:
        self._saved = points

    def undo(self) -> None:
        if self.history.past:
            self.history.undo()
            self.start()

    def redo(self) -> None:
        if self.history.future:
            self.history.redo()
            self.start()

    def look(self, **changes: Any) -> None:
        self.view = replace(self.view, **changes)
        if self.view.margin:
            self.analyse()
        self._notify("view")

    def analyse(self) -> None:
        """Find out, once, whether a separator exists. A long check has its own worker, as it cannot be interrupted."""
        experiment = self.experiment
        if self._analysed is None and self.fit is not None and not experiment.has_kernel:
            self._analysed = (experiment.points, experiment.space)
            analyst = self._analysts[0 if studies.is_quick_to_check(experiment) else 1]
            analyst.submit(lambda: studies.separability(experiment), self._learn, self._unlearned)

    def show_trials(self, trials: studies.TrialSet) -> None:
        if trials.describes(self.experiment):
            self.trials = trials
            self._notify("analysis")

    def start(self) -> None:
        """Train the present experiment afresh."""
        experiment = self.experiment
        self._training.cancel()
        self._trainer.cancel()
        self._framer.cancel()
        self._training, self.frame = Training(experiment), Frame(experiment)
        self.fit = self.failure = self._asked_for = None
        if self._analysed != (experiment.points, experiment.space) or experiment.has_kernel:
            for analyst in self._analysts:
                analyst.cancel()
            self.separability = self._analysed = None
        if self.trials and not self.trials.describes(experiment):
            self.trials = None
        self.playhead.seek(0)
        self._resume()
        for topic in ("experiment", "frame", "analysis"):
            self._notify(topic)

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

    def go_to(self, update: int) -> None:
        """Like `seek`, but trains up to that update first if need be."""
        self.playhead.pause()
        self.playhead.race_to(update)
        self._resume()

    def step_forward(self) -> None:
        if self.playhead.step < self.available:
            self.playhead.swing_to(self.playhead.step + 1)
        self.playhead.playing = False
        self._resume()

    def step_back(self) -> None:
        self.seek(self.playhead.step - 1)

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
        self._halted = False
        self.tick(0.0)

    def _follow(self) -> None:
        self._train()
        experiment, fit, update, earlier = self.experiment, self.fit, self.playhead.step, self.frame
        if fit is not None and (
            self._asked_for is None or self._asked_for[0] is not fit or self._asked_for[1] != update
        ):
            self._asked_for = (fit, update)
            self._framer.submit(lambda: frame_at(experiment, fit, update, earlier), self._show, self._fail)
        self._notify("playhead")

    def _wanted(self) -> int:
        """Run to the end if there is sure to be one; otherwise stay a round number ahead of the playhead."""
        separable = self.separability is not None and self.separability.separable
        if self.experiment.has_limit or separable:
            return MAX_UPDATES
        ahead = max(LOOK_AHEAD, 10 ** math.ceil(math.log10(1.25 * self.playhead.position + 1)))
        return int(min(max(ahead, self.playhead.goal), MAX_UPDATES))

    def _train(self) -> None:
        training, wanted = self._training, self._wanted()
        if not (self.ended or self._halted or self._trainer.busy) and self.available < wanted:
            self._trainer.submit(lambda: training.advance(wanted), self._trained, self._fail)

    def _trained(self, fit: cpla.Fit) -> None:
        self.fit = fit
        self.tick(0.0)

    def _show(self, frame: Frame) -> None:
        self.frame = frame
        if self.view.margin or studies.is_quick_to_check(self.experiment):  # now, so as not to delay the first frame
            self.analyse()
        self._notify("frame")

    def _learn(self, separability: cpla.Separability) -> None:
        self.separability = separability
        self._train()
        self._notify("analysis")

    def _unlearned(self, error: Exception) -> None:
        self._notify("analysis")
        self._on_error(error)

    def _fail(self, error: Exception) -> None:
        self.failure = error
        self._notify("playhead")
        self._on_error(error)
