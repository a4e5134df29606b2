"""The app's state, and every command that changes it. All of it belongs to one thread; workers post their results."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal, TypeAlias

import cpla
from cpla.scene.frame import Frame, Weights, frame_at
from cpla.scene.geometry import Camera
from cpla.scene.shot import MISTAKE_STOP

from . import by_hand, studies
from .analysis import Analysis
from .editable import EditablePoints
from .experiment import MAX_UPDATES, Experiment
from .history import History
from .lesson import Lesson, LessonScene
from .playhead import Playhead
from .snapshot import Snapshot
from .training import Training, has_ended
from .worker import OnError, Post, Worker

Topic: TypeAlias = Literal["experiment", "playhead", "stop", "frame", "view", "analysis", "lesson"]

LOOK_AHEAD = 1000
CLOSING_SECONDS = 5.0


class Session:
    def __init__(self, experiment: Experiment, post: Post, notify: Callable[[Topic], None], on_error: OnError) -> None:
        self.history = History(experiment)
        self.playhead = Playhead()
        self.lesson = Lesson(lambda: notify("lesson"))
        self.view, self.panel = Snapshot(experiment).view, Snapshot.panel
        self.frame = Frame(experiment.points)
        self.phase = 1.0  # how much of the frame's update has been played
        self.fit: cpla.Fit | None = None
        self.failure: Exception | None = None  # why this experiment cannot train
        self.trials: studies.TrialSet | None = None
        self.tried: Weights | None = None  # a line set by hand, which is shown in place of the run's
        self.retraining = False  # whether the run on show was sent to its end by an edit

        self._post, self._notify, self._on_error = post, notify, on_error
        self._workers: list[Worker] = []
        self._trainer, self._framer, self._trier = self.new_worker(), self.new_worker(), self.new_worker()
        self.analysis = Analysis(self.new_worker, self._learn, on_error)
        self._training = Training(experiment)
        self._halted = False
        self._asked_for: tuple[cpla.Fit, int] | None = None
        self.saved_points = experiment.points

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
        return self.analysis.is_checking

    @property
    def separability(self) -> cpla.Separability | None:
        return self.analysis.separability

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

    @property
    def has_unsaved_points(self) -> bool:
        points = self.experiment.points
        kept = (self.saved_points, *(scene.snapshot.experiment.points for scene in self.lesson.scenes))
        return (
            points.drawn and len(points.y) > 0 and not any(points.X is each.X and points.y is each.y for each in kept)
        )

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

    def begin(self, experiment: Experiment) -> None:
        """The first experiment, with nothing to undo."""
        self.history, self.saved_points = History(experiment), experiment.points
        self.start()
        self._notify("view")

    def change(self, experiment: Experiment, *, merge: bool = False) -> None:
        self.history.push(experiment, merge=merge)
        self.start()

    def edit(self, points: EditablePoints, *, merge: bool = False) -> None:
        """Change the points. If a result was on show, so is the new one."""
        retrain = self.retraining or (self.at_end and self.available > 0)
        self.change(replace(self.experiment, points=points), merge=merge)
        if retrain:
            self.go_to(MAX_UPDATES if self.experiment.has_limit else LOOK_AHEAD)
            self.retraining = True

    def open(self, points: EditablePoints, *, keep_view: bool = False) -> None:
        """Change to other data, whose picture starts from the usual place."""
        if not keep_view:
            self.view = replace(self.view, columns=None, camera=Camera())
        self.saved_points = points
        self.change(self.experiment.with_points(points))
        self._notify("view")

    def snapshot(self) -> Snapshot:
        playhead, tried = self.playhead, by_hand.line_of(self.tried.model) if self.tried else None
        speed = playhead.speed if playhead.playing and not self.at_end else None
        position = playhead.goal if 0 < playhead.goal < math.inf else playhead.rest
        return Snapshot(self.experiment, self.view, position, self.panel, tried, speed)

    def restore(self, snapshot: Snapshot) -> None:
        self.view, self.panel, self.saved_points = snapshot.view, snapshot.panel, snapshot.experiment.points
        if snapshot.experiment is not self.experiment:
            self.change(snapshot.experiment)
        self.go_to(snapshot.position)
        if snapshot.speed is not None:
            self.playhead.speed, self.playhead.playing = snapshot.speed, True
            self._resume()
        self.try_line(snapshot.tried)
        self._notify("view")

    def take_over(self, other: Session) -> None:
        """Carry on where another session stands, with its undo history."""
        self.history, self.playhead.speed, self.trials = other.history, other.playhead.speed, other.trials
        self.start()
        self.restore(other.snapshot())
        self.lesson.open(other.lesson.scenes, other.lesson.index)
        self.saved_points, self.lesson.saved_scenes = other.saved_points, other.lesson.saved_scenes

    def show_scene(self, index: int) -> None:
        self.lesson.choose(index)
        if self.lesson.chosen is not None:
            self.restore(self.lesson.chosen.snapshot)

    def add_scene(self) -> None:
        self.lesson.insert(LessonScene(self.snapshot()))

    def mark_saved(self, points: EditablePoints) -> None:
        self.saved_points = points

    def undo(self) -> None:
        if self.history.past:
            self.history.undo()
            self.start()

    def redo(self) -> None:
        if self.history.future:
            self.history.redo()
            self.start()

    def change_view(self, **changes: Any) -> None:
        self.view = replace(self.view, **changes)
        if self.view.margin:
            self.analyse()
        self._notify("view")

    def show_panel(self, panel: str) -> None:
        if panel != self.panel:
            self.panel = panel
            self._notify("view")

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

    def train_from_tried(self) -> None:
        if self.tried is not None:
            self.change(by_hand.starting_from(self.experiment, self.tried.model))
            self.play()

    def analyse(self) -> None:
        """Find out whether a separator exists."""
        if self.fit is not None:
            self.analysis.check_separability(self.experiment)

    def find_fewest(self) -> None:
        if self.fit is not None:
            self.analysis.find_fewest(self.experiment)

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
        self._training, self.frame = Training(experiment), Frame(experiment.points)
        self.fit = self.failure = self._asked_for = None
        self.analysis.forget_unless_about(experiment)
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
        separable = self.separability is not None and self.separability.separable
        if self.experiment.has_limit or separable:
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
        if self.view.margin or studies.is_quick_to_check(self.experiment):  # now, so as not to delay the first frame
            self.analyse()
        if self.experiment.algorithm == "pocket":
            self.find_fewest()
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
