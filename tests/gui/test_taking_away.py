"""Scripts, models and tables."""

import codecs
import csv
from functools import partial

import numpy as np
import pytest
from cpla.gui.model import by_hand, exports
from cpla.gui.model.editable import EditablePoints
from cpla.gui.model.experiment import Experiment
from cpla.gui.model.recipes import Recipe
from cpla.gui.model.script import python_script
from cpla.gui.model.sources import DataFile
from scipy.sparse import csr_array

import cpla

NOISY = Recipe(n=40, noise=0.1).load()
LI_HANG = Experiment(Recipe("li_hang").load(), options={"order": "first_mistake"})
PETS = DataFile("pasted", "=cmd,b,label\n1,2.5,dog\n3,4,cat\n0.1,7,dog\n").load()
EXPERIMENTS = {
    "generated": Experiment(Recipe().load(), options={"order": "shuffled", "eta": 0.1}, seed=3),
    "split": Experiment(NOISY.with_split(0.3), "pocket", seed=cpla.Seed(2**64 - 1)),
    "unstandardized": Experiment(NOISY, "pocket", {"standardize": False}),
    "endless": Experiment(NOISY, options={"tie": "coin", "init": [0.5, 1.0, -2.0], "kernel": "rbf"}),
    "drawn": Experiment(NOISY.with_point((0.1, 1 / 3), 1), "dual", {"kernel": "rbf", "gamma": 3.0, "max_epochs": 4}),
    "sparse": Experiment(EditablePoints.of(csr_array(NOISY.X * (NOISY.X > 0)), NOISY.y), "pocket"),
    "pasted": Experiment(PETS.swapped()),
}


def unwatched(share):
    pass


def trained(experiment):
    run = experiment.start()
    run.advance(None if experiment.has_limit else 1500)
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


@pytest.mark.parametrize("missing", ["drop", "mean"])
def test_the_script_reads_the_file_as_the_app_did(tmp_path, missing):
    path, kinds = tmp_path / "it's.csv", ["o'x", "猫", "c"] * 5
    lines = [f"{kind},{i * 7 % 11 or ''},{i * i % 5}\n" for i, kind in enumerate(kinds)]
    path.write_text("kind,a,b\n" + "".join(lines), encoding="gbk")
    file = DataFile(str(path), None, {"label": 0, "encoding": "gb18030", "missing": missing}, "o'x", "c")
    assert_script_repeats(Experiment(file.load(0.2), "pocket", {"max_updates": 50}))


@pytest.mark.parametrize("points", [PETS, PETS.swapped()])
def test_the_saved_model_is_the_one_at_the_playhead_in_the_users_labels(tmp_path, points):
    experiment, path = Experiment(points), str(tmp_path / "model")
    fit = trained(experiment)
    exports.save_model(path, experiment, fit, 2, unwatched)
    assert np.array_equal(cpla.load(path).w, fit.trace.weights_at(2))
    exports.save_model(path, experiment, fit, fit.updates, unwatched)
    assert list(cpla.load(path).predict(points.X)) == ["dog", "cat", "dog"]
    assert cpla.load(path).stop == "separated"
    exports.save_line(path, experiment, by_hand.weights_of(experiment, (-2, 1, 0)).model)
    assert cpla.load(path).w.tolist() == [-2, 1, 0]


def test_the_saved_model_reads_new_files_as_the_app_read_its_own(tmp_path):
    text = "size,colour,label\n1,red,dog\n3,grey,cat\n,red,dog\n2,blue,cat\n"
    experiment, path = Experiment(DataFile("pasted", text, {"missing": "mean"}).load()), str(tmp_path / "model")
    fit = trained(experiment)
    exports.save_model(path, experiment, fit, fit.updates, unwatched)
    (tmp_path / "new.csv").write_text("colour,size\nred,\ngrey,3\n")
    new = cpla.read_data(tmp_path / "new.csv", like=cpla.load(path), require_label=False)
    assert np.array_equal(new.X, experiment.points.X[[2, 1]])
    assert list(cpla.load(path).predict(new.X)) == ["dog", "cat"]


def test_the_data_table_reads_back_and_holds_no_formula(tmp_path):
    path = tmp_path / "rows.csv"
    exports.save_rows(str(path), PETS, PETS.training, unwatched)
    again = cpla.read_data(path)
    assert (again.X.tolist(), list(again.y)) == (PETS.X.tolist(), ["dog", "cat", "dog"])
    assert path.read_bytes().startswith(b"'=cmd,")


def test_a_table_with_chinese_text_has_the_mark_that_excel_needs(tmp_path):
    points, path = DataFile("pasted", "密度,含糖率,好瓜\n0.7,0.4,是\n0.2,0.1,否\n").load(), tmp_path / "rows.csv"
    for _ in range(2):  # it may replace a table of its own
        exports.save_rows(str(path), points, points.training, unwatched)
    assert path.read_bytes().startswith(codecs.BOM_UTF8 + "密度,".encode())
    assert cpla.read_data(path).feature_names == ("密度", "含糖率")


def table_of_updates(tmp_path, fit):
    exports.save_updates(str(tmp_path / "updates.csv"), fit, fit.updates, unwatched)
    return list(csv.reader((tmp_path / "updates.csv").read_text().splitlines()))


def test_the_update_table(tmp_path):
    lines = table_of_updates(tmp_path, trained(LI_HANG))
    assert lines[0] == ["update", "row", "y", "score", "w0", "w1", "w2"]
    assert [float(cell) for cell in lines[2]] == [2, 2, -1, 7, 0, 2, 2]
    assert len(lines) == 8


def test_the_update_table_names_both_weights_of_a_standardized_run(tmp_path):
    fit = trained(LI_HANG.with_option("standardize", True))
    header, *_, last = table_of_updates(tmp_path, fit)
    assert header[4:] == ["w0", "w1", "w2", "standardized_w0", "standardized_w1", "standardized_w2"]
    assert list(map(float, last[4:])) == [*fit.w, *fit.mapped_w]


def test_no_table_replaces_other_data_or_its_own_source(tmp_path):
    source, other = tmp_path / "source.csv", tmp_path / "other.csv"
    source.write_text("a,b,label\n1,2,1\n3,1,-1\n")
    other.write_text("name,grade\nAda,5\n")
    points, before = DataFile(str(source)).load(), (source.read_text(), other.read_text())
    save_rows = partial(exports.save_rows, points=points, rows=points.training, progress=unwatched)
    save_updates = partial(exports.save_updates, fit=trained(LI_HANG), update=1, progress=unwatched)
    for save in (save_rows, save_updates):
        for path in (source, other):
            with pytest.raises(ValueError, match="choose another name"):
                save(str(path))
    assert (source.read_text(), other.read_text()) == before
