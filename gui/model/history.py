"""Undo and redo."""

from cpla.scene.points import stored_values

from .experiment import Experiment

MAX_STEPS = 500
MAX_BYTES = 200 * 2**20


class History:
    def __init__(self, first: Experiment) -> None:
        self.present = first
        self.past: list[Experiment] = []
        self.future: list[Experiment] = []

    def push(self, experiment: Experiment, *, merge: bool = False) -> None:
        """With `merge`, the change joins the last one: a whole drag is undone at once."""
        if not merge:
            self.past.append(self.present)
        self.present = experiment
        self.future.clear()
        while len(self.past) > MAX_STEPS or (len(self.past) > 1 and self._past_bytes() > MAX_BYTES):
            del self.past[0]

    def undo(self) -> None:
        self.future.append(self.present)
        self.present = self.past.pop()

    def redo(self) -> None:
        self.past.append(self.present)
        self.present = self.future.pop()

    def _past_bytes(self) -> int:
        tables = {id(step.points): step.points for step in self.past if step.points is not self.present.points}
        return sum(stored_values(points.X).nbytes for points in tables.values())
