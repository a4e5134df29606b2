"""The app's state around the run: undo, the view, the panel, the lesson and what has been saved."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cpla.scene.frame import Frame
from cpla.scene.geometry import Camera
from cpla.scene.shot import View

from . import by_hand, studies
from .editable import EditablePoints
from .experiment import MAX_UPDATES, Experiment
from .history import History
from .lesson import Lesson, LessonScene
from .player import LOOK_AHEAD, Player, Topic
from .snapshot import Snapshot
from .worker import OnError, Post


class Session(Player):
    def __init__(self, experiment: Experiment, post: Post, notify: Callable[[Topic], None], on_error: OnError) -> None:
        super().__init__(experiment, post, notify, on_error)
        self.history = History(experiment)
        self.view, self.panel = View(), Snapshot.panel
        self.lesson = Lesson(lambda: notify("lesson"))
        self.trials: studies.TrialSet | None = None
        self.saved_points = experiment.points

    @property
    def has_unsaved_points(self) -> bool:
        points = self.experiment.points
        kept = (self.saved_points, *(scene.snapshot.experiment.points for scene in self.lesson.scenes))
        return (
            points.drawn and len(points.y) > 0 and not any(points.X is each.X and points.y is each.y for each in kept)
        )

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
        position = playhead.goal if 0 < playhead.goal < MAX_UPDATES else playhead.rest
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

    def train_from_tried(self) -> None:
        if self.tried is not None:
            self.change(by_hand.starting_from(self.experiment, self.tried.model))
            self.play()

    def show_trials(self, trials: studies.TrialSet) -> None:
        if trials.describes(self.experiment):
            self.trials = trials
            self._notify("analysis")

    def start(self) -> None:
        """Train the present experiment afresh."""
        if self.trials and not self.trials.describes(self.history.present):
            self.trials = None
        self._begin_run(self.history.present)

    def _show(self, frame: Frame) -> None:
        if self.view.margin or studies.is_quick_to_check(self.experiment):  # now, so as not to delay the first frame
            self.analyse()
        if self.experiment.algorithm == "pocket":
            self.find_fewest()
        super()._show(frame)
