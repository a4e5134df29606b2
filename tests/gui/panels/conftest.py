import pytest
from cpla.gui.model.editable import EditablePoints
from cpla.gui.model.experiment import Experiment
from cpla.gui.model.recipes import Recipe

from cpla.scene.frame import frame_at


class Recorded:
    """An experiment with its run, made without a session."""

    def __init__(self, data, algorithm="pla", updates=200, **options):
        points = data.load() if isinstance(data, Recipe) else EditablePoints.of(*data)
        self.experiment = Experiment(points, algorithm, options)
        self.X, self.y = points.X, points.y
        run = self.experiment.start()
        run.advance(updates)
        self.fit = run.result()

    def frame(self, update):
        return frame_at(self.experiment.points, self.fit, update)


@pytest.fixture
def record():
    return Recorded
