"""Saved experiments and lessons."""

import json
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from cpla.gui.model.editable import EditablePoints
from cpla.gui.model.experiment import Experiment
from cpla.gui.model.lesson import LessonScene
from cpla.gui.model.playhead import FULL_SPEED
from cpla.gui.model.recipes import Recipe
from cpla.gui.model.saving import ExperimentFile, load_experiment, save_experiment
from cpla.gui.model.snapshot import Snapshot
from cpla.gui.model.sources import DataFile
from scipy.sparse import csr_array

import cpla
from cpla.scene.geometry import Camera
from cpla.scene.points import dense
from cpla.scene.shot import View

SAMPLES = Path(__file__).with_name("samples")
NOISY = Recipe(n=20, noise=0.1).load()
PETS = DataFile("pasted", "size,colour,label\n1,red,dog\n3,grey,cat\n0.1,red,dog\n2,grey,cat\n").load()
EXPERIMENTS = {
    "generated": Experiment(Recipe().load(), options={"order": "shuffled", "eta": 0.1}, seed=3),
    "split": Experiment(NOISY.with_split(0.3), "pocket", {"class_weight": "balanced"}, cpla.Seed(2**64 - 1)),
    "endless": Experiment(NOISY, options={"tie": "coin", "init": [0.5, 1.0, -2.0], "kernel": "rbf"}),
    "drawn": Experiment(NOISY.with_point((0.1, 1 / 3), 1), "dual", {"kernel": "rbf", "gamma": 3.0, "max_epochs": 4}),
    "sparse": Experiment(EditablePoints.of(csr_array(NOISY.X * (NOISY.X > 0)), NOISY.y), "pocket"),
    "pasted": Experiment(PETS.swapped(), options={"init": "least_squares"}),
}


def trained(experiment):
    run = experiment.start()
    run.advance(1500)
    return run.result()


@pytest.fixture
def reopen(tmp_path):
    def save_and_load(contents):
        path = tmp_path / "saved.cplax"
        path.write_bytes(contents) if isinstance(contents, bytes) else save_experiment(path, contents)
        return load_experiment(path)

    return save_and_load


def parts_of(content):
    first, header, body = content[:-4].split(b"\n", 2)
    return first, json.loads(header), body


def resealed(first, header, body):
    content = b"\n".join([first, json.dumps(header).encode(), body])
    return content + zlib.crc32(content).to_bytes(4, "little")


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_an_experiment_survives_saving(reopen, name):
    experiment, view = EXPERIMENTS[name], View(columns=(1, 0), margin=True, camera=Camera(3.0, 0.1, -0.2))
    again = reopen(ExperimentFile(Snapshot(experiment, view, 4.25, "errors/map", speed=FULL_SPEED))).snapshot
    assert (again.view, again.position, again.panel, again.speed) == (view, 4.25, "errors/map", FULL_SPEED)
    assert (again.experiment.options, again.experiment.seed) == (experiment.options, experiment.seed)
    points, same = experiment.points, again.experiment.points
    assert (same.classes, same.split, same.origin) == (points.classes, points.split, points.origin)
    assert (same.encoding and same.encoding.to_json()) == (points.encoding and points.encoding.to_json())
    assert np.array_equal(dense(same.X), dense(points.X))
    assert np.array_equal(same.flipped, points.flipped)
    assert np.array_equal(trained(again.experiment).trace.rows, trained(experiment).trace.rows)


def test_a_blank_canvas_survives_saving(reopen):
    points = reopen(ExperimentFile(Snapshot(Experiment(EditablePoints.blank())))).snapshot.experiment.points
    assert (points.X.shape, points.canvas) == ((0, 2), EditablePoints.blank().canvas)


def test_scenes_share_their_points(reopen, tmp_path):
    snapshot = Snapshot(Experiment(Recipe(n=1000).load()))
    scenes = tuple(LessonScene(replace(snapshot, position=n), f"第 {n} 幕", "<b>\n") for n in range(10))
    again = reopen(ExperimentFile(snapshot, scenes, 7))
    assert [(each.title, each.caption, each.snapshot.position) for each in again.scenes] == [
        (f"第 {n} 幕", "<b>\n", n) for n in range(10)
    ]
    assert again.chosen_scene == 7
    assert (tmp_path / "saved.cplax").stat().st_size < 2 * snapshot.experiment.points.X.nbytes


def test_rows_that_their_recipe_no_longer_makes_are_kept_without_it(reopen):
    points = replace(NOISY, X=NOISY.X + 1)
    again = reopen(ExperimentFile(Snapshot(Experiment(points)))).snapshot.experiment.points
    assert again.origin is None
    assert np.array_equal(again.X, points.X)


def test_version_1_still_opens():
    snapshot = load_experiment(SAMPLES / "version_1.cplax").snapshot
    assert (snapshot.position, snapshot.view.target, snapshot.experiment.points.classes) == (3, True, ("no", "yes"))
    assert list(trained(snapshot.experiment).alpha) == [2, 0, 5]


def test_a_version_1_pocket_run_is_the_run_that_it_was():
    """The release made 1,000 updates on the raw columns, and ended with these weights."""
    experiment = load_experiment(SAMPLES / "version_1_sparse_pocket.cplax").snapshot.experiment
    fit = trained(experiment)
    assert (fit.updates, fit.w.tolist(), len(experiment.points.test)) == (1000, [-1, 2, 0, -2], 2)


def test_version_2_still_opens():
    contents = load_experiment(SAMPLES / "version_2.cplax")
    first, second = contents.scenes
    assert (first.title, first.snapshot.tried, contents.chosen_scene) == ("門檻", (-3.0, 1.0, 1.0), 1)
    assert first.snapshot.experiment.points.origin == Recipe("li_hang")
    assert list(trained(first.snapshot.experiment).alpha) == [2, 0, 5]
    assert (second.snapshot.view.camera.zoom, second.snapshot.panel) == (2, "errors/map")
    assert second.snapshot.experiment.points.encoding.feature_names == ("size", "colour=grey", "colour=red")


@pytest.mark.parametrize("sample", ["version_1.cplax", "version_2.cplax"])
def test_damaged_and_newer_files_are_refused(reopen, sample):
    content = (SAMPLES / sample).read_bytes()
    for place in range(0, len(content), 13):
        for damaged in (content[:place], content[:place] + bytes([content[place] ^ 1]) + content[place + 1 :]):
            with pytest.raises(ValueError, match=r"saved\.cplax"):
                reopen(damaged)
    with pytest.raises(ValueError, match="newer"):
        reopen(resealed(b"cpla experiment 3", *parts_of(content)[1:]))


def variations(value):
    """`value` with one part, at any depth, replaced by something odd."""
    yield from (None, True, -1, 10**400, 1.5, float("nan"), "\ud800", [[]], {"a": 1})
    if isinstance(value, dict):
        yield from (value | {key: odd} for key in value for odd in variations(value[key]))
    elif isinstance(value, list) and value:
        yield from ([*value[:-1], odd] for odd in variations(value[-1]))


@pytest.mark.parametrize("sample", ["version_1_sparse_pocket.cplax", "version_2.cplax"])
def test_any_change_under_a_good_checksum_gives_an_experiment_or_a_value_error(reopen, sample):
    first, header, body = parts_of((SAMPLES / sample).read_bytes())
    files = [resealed(first, odd, body) for odd in variations(header)]
    files += [resealed(first, header, body[:place] + b"\xff" + body[place + 1 :]) for place in range(len(body))]
    opened = 0
    for content in files:
        try:
            reopen(content)
        except ValueError:
            continue
        opened += 1
    assert 0 < opened < len(files)


def test_points_that_all_claim_the_same_bytes_are_refused(reopen, tmp_path):
    reopen(ExperimentFile(Snapshot(Experiment(Recipe(n=5000).load()))))
    first, header, body = parts_of((tmp_path / "saved.cplax").read_bytes())
    with pytest.raises(ValueError, match="damaged"):
        reopen(resealed(first, header | {"points": header["points"] * 100}, body))
