"""Setting the line, and moving points after a run."""

import numpy as np
import pytest
from cpla.gui.model import by_hand
from PySide6.QtCore import Qt

import cpla

Key = Qt.Key


def along_the_line(user, share):
    scene = user.window.picture.drawing.scene
    start, end = scene.outlines["boundary"][0]
    return scene.viewport.to_data(*(start + share * (end - start)))


def errors_of(line, points):
    return int(np.count_nonzero(np.where(line[0] + points.X @ line[1:] > 0, 1, -1) != points.y))


def test_the_middle_of_the_line_slides_and_its_end_turns(user):
    user.press(Key.Key_End)
    points, start = user.session.experiment.points, user.session.fit.w
    for drawing in user.drag(along_the_line(user, 0.45), (0.3, 0.5), (-0.4, -0.6)):
        line = drawing.scene.boundary
        assert line[1:] == pytest.approx(start[1:])
        assert user.status == f"This line gets {errors_of(line, points)} of 60 rows wrong."
        assert np.count_nonzero(drawing.scene.wrong) == errors_of(line, points) > 0
    assert line @ (1, -0.4, -0.6) == pytest.approx(0, abs=0.02)

    pivot = along_the_line(user, 0.5)
    (drawing,) = user.drag(along_the_line(user, 0.03), (0.9, 0.1))
    line = drawing.scene.boundary
    assert np.array([(1, *pivot), (1, 0.9, 0.1)]) @ line == pytest.approx([0, 0], abs=0.02)
    assert np.hypot(*line[1:]) == pytest.approx(np.hypot(*start[1:]))
    assert user.session.experiment.points is points


def test_turning_keeps_the_positive_side():
    for grip in ((1.0, 0.0), (-1.0, 0.0)):
        assert by_hand.turned((0, 0, 2), (0, 0), grip, (grip[0], 0.01))[2] == pytest.approx(2, abs=0.01)


@pytest.mark.parametrize(("algorithm", "options"), [("pla", {"x0": 2.0}), ("pocket", {}), ("dual", {})])
def test_typed_weights_show_their_equation_and_start_the_run(user, algorithm, options):
    user.click(user.views.options.algorithms[algorithm])
    for name, value in options.items():
        user.type(user.views.options.fields[name], str(value))
    user.press(Key.Key_L)
    bar, points = user.views.hand, user.session.experiment.points
    for box, text in zip((*bar.weights, bar.threshold), ("2", "-0.5", "0.25"), strict=True):
        user.type(box, text)
    assert bar.equation.text() == "2 x₁ − 0.5 x₂ = 0.25"
    assert bar.errors.text() == f"{errors_of(np.array([-0.25, 2, -0.5]), points)} wrong"
    user.session.set_speed(1e6)
    user.click(bar.train)
    assert not bar.isVisible()
    assert by_hand.line_of(user.session.fit.trace.model_at(0)) == pytest.approx((-0.25, 2, -0.5))
    assert user.status.startswith("Separated")


def test_without_a_bias_the_line_stays_on_the_origin(user):
    user.type(user.views.options.fields["x0"], "0")
    user.session.seek(3)
    user.settle()
    (drawing,) = user.drag(along_the_line(user, 0.97), (0.5, 0.5))
    assert drawing.shot.by_hand
    assert drawing.scene.boundary[0] == 0
    assert not user.views.hand.threshold.isEnabled()


def test_after_a_run_a_dragged_point_shows_each_new_result(user):
    user.press(Key.Key_End)
    points, viewport = user.session.experiment.points, user.window.picture.drawing.scene.viewport
    row = 0  # the first update is made on it
    away = points.y[row] * points.target[1:]
    results = set()
    for drawing in user.drag(*(points.X[row] + step * away for step in (0, 0.1, 0.2, 0.3))):
        moved = drawing.shot.frame.points
        assert np.array_equal(drawing.scene.boundary, cpla.pla(moved.X, moved.y).w)
        assert drawing.scene.viewport == viewport
        results.add(tuple(drawing.scene.boundary))
    assert len(results) > 1
    user.session.undo()
    assert user.session.experiment.points is points
