"""The map of all lines, against counting each line's errors directly."""

import numpy as np
import pytest
from cpla.gui.model.by_hand import line_of
from cpla.gui.model.recipes import Recipe
from cpla.gui.model.studies import line_map as maps
from scipy.optimize import linprog

import cpla


def errors_of(line, X, y):
    return np.count_nonzero((X @ line[1:] + line[0] > 0) != (y > 0))


def is_separable(X, y):
    signed = y[:, None] * np.column_stack([np.ones(len(y)), X])
    return linprog(np.zeros(3), A_ub=-signed, b_ub=-np.ones(len(y)), bounds=(None, None)).status == 0


@pytest.mark.parametrize("zoomed", [False, True])
@pytest.mark.parametrize(("scale", "shift", "noise"), [(1, 0, 0.0), (1, 0, 0.1), ((1000, 0.1), (5e4, -3), 0.1)])
def test_each_cell_has_the_errors_of_the_line_that_a_click_there_tries(record, scale, shift, noise, zoomed):
    X, y = cpla.datasets.separable(80, noise=noise, rng=1)
    run = record((X * scale + shift, y))
    lines = maps.line_map(run.experiment)
    view = maps.view_of(lines, None, zoomed=zoomed)
    box = view.bounds
    for row, column in np.random.default_rng(0).integers((maps.OFFSETS, maps.ANGLES), size=(200, 2)):
        angle = box.left + (column + 0.5) / maps.ANGLES * (box.right - box.left)
        offset = box.bottom + (row + 0.5) / maps.OFFSETS * (box.top - box.bottom)
        line = lines.axes.line(angle, offset)
        assert round(80 * view.error_rates[row, column]) == errors_of(line, run.X, y)
        found_angle, found_offset = lines.axes.places(7 * line)
        assert (found_angle % 360, found_offset) == pytest.approx((angle % 360, offset))


def test_the_region_holds_just_the_separators(record):
    random, verdicts = np.random.default_rng(0), set()
    for seed in range(60):
        n = int(random.choice([2, 3, 6, 30, 400]))
        X, y = cpla.datasets.separable(n, margin=0.0, noise=float(random.choice([0, 0.1])), rng=seed)
        if len(set(y.tolist())) < 2:
            continue
        lines = maps.line_map(record((X, y), updates=0).experiment)
        verdicts.add(lines.separators is not None)
        assert (lines.separators is not None) == is_separable(X, y)
        if lines.separators is not None:
            tops, bottoms = np.split(lines.separators, 2)
            for (angle, top), (_, bottom) in list(zip(tops, bottoms[::-1], strict=True))[1:-1:6]:
                offsets = (bottom - 1e-9, (top + bottom) / 2, top + 1e-9)
                assert [errors_of(lines.axes.line(angle, each), X, y) > 0 for each in offsets] == [True, False, True]
            assert tops[[0, -1], 1] == pytest.approx(bottoms[[-1, 0], 1])  # it closes at both ends
    assert verdicts == {True, False}


def test_the_shades_of_a_large_set_are_sampled_but_its_separators_are_not(record, monkeypatch):
    monkeypatch.setattr(maps, "COUNTED_ROWS", 10)
    X, y = cpla.datasets.separable(2000, rng=0)
    assert maps.line_map(record((X, y)).experiment).separators is not None
    lines = maps.line_map(record((np.vstack([X, X[0]]), np.append(y, -y[0]))).experiment)
    assert (len(lines.rows), lines.separators) == (10, None)


@pytest.mark.parametrize(
    "options",
    [{}, {"x0": 3.0, "eta": 0.2, "standardize": True}, {"init": [1.0, 2.0, 3.0], "sample_weight": [0, 1, 2] * 20}],
)
@pytest.mark.parametrize("update", [0, 5, 450])
def test_the_path_is_the_runs_own_lines(record, options, update):
    run = record(Recipe(noise=0.1), updates=500, **options)
    expected = [line_of(model) for model in run.fit.trace.models_at(range(max(update - 200, 0), update + 1))]
    assert maps.recent_lines(run.experiment, run.fit, update) == pytest.approx(np.array(expected), abs=1e-9)
