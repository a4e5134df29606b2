"""Experiment files, scripts, models and tables."""

import csv
import io
import json
import zlib
from pathlib import Path

import numpy as np
import pytest
from cpla.gui.model import exports
from cpla.gui.model.editable import EditablePoints
from cpla.gui.model.experiment import Experiment
from cpla.gui.model.experiment_file import MAGIC, decode_experiment, encode_experiment, load_experiment
from cpla.gui.model.script import python_script
from cpla.gui.model.sources import DataFile, Recipe
from scipy.sparse import csr_array

import cpla
from cpla.scene.points import dense
from cpla.scene.shot import View

SAMPLE = Path(__file__).with_name("version_1.cplax")
NOISY = Recipe(n=40, noise=0.1).load()
PETS = DataFile("pasted", "=cmd,b,label\n1,2.5,dog\n3,4,cat\n0.1,7,dog\n").load()
EXPERIMENTS = {
    "generated": Experiment(Recipe().load(), options={"order": "shuffled", "eta": 0.1}, seed=3),
    "split": Experiment(NOISY.with_split(0.3), "pocket", seed=cpla.Seed(2**64 - 1)),
    "endless": Experiment(NOISY, options={"tie": "coin", "init": [0.5, 1.0, -2.0], "kernel": "rbf"}),
    "drawn": Experiment(NOISY.with_point((0.1, 1 / 3), 1), "dual", {"kernel": "rbf", "gamma": 3.0, "max_epochs": 4}),
    "sparse": Experiment(EditablePoints.of(csr_array(NOISY.X * (NOISY.X > 0)), NOISY.y), "pocket"),
    "pasted": Experiment(PETS.swapped()),
}


def trained(experiment, updates=1500):
    run = experiment.start()
    run.advance(updates)
    return run.result()


def assert_script_repeats(experiment):
    fit, namespace = trained(experiment), {}
    exec(python_script(experiment, fit), namespace)
    X = experiment.points.X
    assert namespace["fit"].updates == fit.updates
    assert np.array_equal(namespace["fit"].decision_function(X), fit.decision_function(X))


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_the_script_repeats_the_run(name):
    assert_script_repeats(EXPERIMENTS[name])


def test_the_script_reads_the_file_as_the_app_did(tmp_path):
    path = tmp_path / "it's.csv"
    path.write_text("kind,a,b\n" + "".join(f"{kind},{i},{i * i % 5}\n" for i, kind in enumerate(["o'x", "b", "c"] * 5)))
    assert_script_repeats(Experiment(DataFile(str(path), None, 0, "o'x", "c").load().with_split(0.2), "pocket"))


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_an_experiment_survives_saving(name):
    experiment, view = EXPERIMENTS[name], View(columns=(1, 0), margin=True)
    again, same_view, update = decode_experiment(encode_experiment(experiment, view, 4))
    assert (same_view, update, again.options, again.seed) == (view, 4, experiment.options, experiment.seed)
    assert (again.points.classes, again.points.split) == (experiment.points.classes, experiment.points.split)
    assert np.array_equal(dense(again.points.X), dense(experiment.points.X))
    assert np.array_equal(trained(again).trace.rows, trained(experiment).trace.rows)


def test_version_1_still_opens():
    experiment, view, update = load_experiment(SAMPLE)
    assert (update, view.target, experiment.points.classes) == (3, True, ("no", "yes"))
    assert list(trained(experiment).alpha) == [2, 0, 5]


def resealed(header, body):
    content = MAGIC + json.dumps(header).encode() + b"\n" + body
    return content + zlib.crc32(content).to_bytes(4, "little")


def parts_of(content):
    header, _, body = content[len(MAGIC) : -4].partition(b"\n")
    return json.loads(header), body


def test_damaged_and_newer_files_are_refused():
    content = SAMPLE.read_bytes()
    header, body = parts_of(content)
    for place in range(len(content)):
        for damaged in (content[:place], content[:place] + bytes([content[place] ^ 1]) + content[place + 1 :]):
            with pytest.raises(ValueError, match="experiment file"):
                decode_experiment(damaged)
    for bad, cause in (
        (resealed(header | {"version": 2}, body), "newer"),
        (resealed(header | {"rows": 10**9}, body), "size"),
        (MAGIC + b"[" * 10**5 + b"\n", "JSON"),
    ):
        with pytest.raises(ValueError, match=cause):
            decode_experiment(bad)


@pytest.mark.parametrize("name", ["endless", "sparse"])
def test_any_change_under_a_good_checksum_gives_an_experiment_or_a_value_error(name):
    header, body = parts_of(encode_experiment(EXPERIMENTS[name], View(), 0))
    odd = [None, True, -1, 0, 10**400, 1.5, float("nan"), "", "\ud800", [], [[]], [1, 1], {}, {"eta": "1"}, {"a": 1}]
    files = [resealed(header | {field: value}, body) for field in header for value in odd]
    files += [resealed(header, body[:place] + b"\xff" + body[place + 1 :]) for place in range(len(body))]
    opened = 0
    for content in files:
        try:
            experiment, view, update = decode_experiment(content)
        except ValueError:
            continue
        assert encode_experiment(experiment, view, update).startswith(MAGIC)
        opened += 1
    assert 0 < opened < len(files)


@pytest.mark.parametrize("points", [PETS, PETS.swapped()])
def test_the_saved_model_is_the_one_at_the_playhead_in_the_users_labels(tmp_path, points):
    experiment, path = Experiment(points), str(tmp_path / "model")
    fit = trained(experiment)
    exports.save_model(path, experiment, fit, 2, lambda share: None)
    assert np.array_equal(cpla.load(path).w, fit.trace.weights_at(2))
    exports.save_model(path, experiment, fit, fit.updates, lambda share: None)
    assert list(cpla.load(path).predict(points.X)) == ["dog", "cat", "dog"]
    assert cpla.load(path).stop == "separated"


def test_the_data_table_reads_back_and_holds_no_formula():
    content = exports.data_csv(PETS, PETS.training, lambda share: None)
    again = cpla.read_data(io.BytesIO(content))
    assert (again.X.tolist(), list(again.y)) == (PETS.X.tolist(), ["dog", "cat", "dog"])
    assert content.startswith(b"'=cmd,")


def test_the_update_table():
    fit = trained(Experiment(Recipe("li_hang").load(), options={"order": "first_mistake"}))
    lines = list(csv.reader(io.StringIO(exports.updates_csv(fit, 7, lambda share: None).decode())))
    assert lines[0] == ["update", "row", "y", "score", "w0", "w1", "w2"]
    assert [float(cell) for cell in lines[2]] == [2, 2, -1, 7, 0, 2, 2]
    assert len(lines) == 8
