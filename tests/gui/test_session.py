"""The app's model, with no Qt."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from cpla.gui.model import history, studies, training
from cpla.gui.model.experiment import Experiment
from cpla.gui.model.option_text import format_columns, parse_columns, parse_option
from cpla.gui.model.playhead import FULL_SPEED, Playhead
from cpla.gui.model.recipes import GENERATORS, Recipe
from cpla.gui.model.sources import DataFile, with_test_file

LI_HANG = Experiment(Recipe("li_hang").load(), options={"order": "first_mistake"})
XOR = Experiment(Recipe("xor").load())


def test_the_model_loads_no_qt():
    code = "import sys, cpla.gui.model.offline, cpla.gui.model.script; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_frames_follow_the_textbook_example(drive):
    driver = drive(LI_HANG)
    session = driver.settle()
    published = [(1, 3, 3), (0, 2, 2), (-1, 1, 1), (-2, 0, 0), (-1, 3, 3), (-2, 2, 2), (-3, 1, 1)]
    for update in (7, 1, 4, 3, 2, 6, 5):
        session.seek(update)
        assert tuple(driver.settle().frame.current.model.w) == published[update - 1]
    assert not session.frame.is_last


def test_rows_on_the_line_are_marked_but_counted_as_predict_counts_them(drive):
    start = drive(LI_HANG).settle().frame.current
    assert (start.n_marked, start.n_wrong) == (3, 2)


def test_the_playhead_swings_when_slow_and_never_passes_the_training():
    playhead = Playhead()
    playhead.playing, playhead.speed = True, 0.5
    playhead.tick(1.0, available=10, ended=False)
    assert (playhead.step, playhead.phase) == (1, 0.5)
    playhead.speed = 1000
    playhead.tick(1.0, available=10, ended=False)
    assert (playhead.step, playhead.phase) == (10, 1.0)


def test_an_endless_run_stays_ahead_of_the_playhead_and_pauses_at_the_limit(drive, monkeypatch):
    monkeypatch.setattr(training, "MAX_UPDATES", 50_000)
    driver = drive(XOR)
    session = driver.settle()
    assert (session.available, session.ended, session.separability.separable) == (1000, False, False)
    session.go_to(2345)
    assert driver.settle().frame.update == 2345
    session.set_speed(FULL_SPEED)
    session.play()
    assert driver.settle().frame.update == 50_000
    assert session.frame.is_last


def test_a_costly_check_waits_to_be_asked_for(drive, monkeypatch):
    monkeypatch.setattr(studies, "is_quick_to_check", lambda experiment: False)
    driver = drive(XOR)
    assert driver.settle().separability is None
    driver.session.analyse()
    assert driver.settle().separability.separable is False


def test_halting_stops_the_training(drive):
    driver = drive(Experiment(Recipe(n=20_000, noise=0.2).load(), "pocket", {"max_updates": 10**7}))
    driver.pump()
    driver.session.halt()
    assert not driver.settle().ended
    assert not driver.session.is_training


def test_a_change_starts_afresh_with_the_same_seed_and_can_be_undone(drive):
    first = Experiment(Recipe(noise=0.1).load(), "pocket", seed=5)
    driver = drive(first)
    session = driver.settle()
    rows = session.fit.trace.rows.copy()
    session.seek(20)
    session.change(first.with_option("eta", 0.5))
    assert driver.settle().frame.update == 0
    assert np.array_equal(session.fit.trace.rows, rows)
    session.undo()
    assert session.experiment is first
    session.redo()
    assert session.experiment.options == {"eta": 0.5}


def test_options_that_cannot_train_are_reported_once(drive):
    driver = drive(replace(XOR, options={"order": "random_mistake", "max_epochs": 3}))
    session = driver.settle()
    assert "max_epochs" in str(session.failure)
    assert driver.errors == [session.failure]


@pytest.mark.parametrize("name", GENERATORS)
def test_every_dataset_trains(drive, name):
    driver = drive(Experiment(Recipe(name, n=12).load()))
    assert driver.settle().available > 0
    assert not driver.errors


def test_edits_address_training_rows_and_leave_test_rows_alone():
    points = Recipe(n=20).load().with_split(0.3)
    edited = points.with_row_flipped(13).with_row_moved(2, (5.0, 6.0)).without_row(0).with_point((7.0, 8.0), -1)
    assert len(points.test) == 6
    assert np.array_equal(edited.test.X, points.test.X)
    assert edited.training.X[[1, -1]].tolist() == [[5, 6], [7, 8]]
    assert edited.training.y[12] == -points.training.y[13]
    assert np.array_equal(points.with_split(0).training.X, points.X)


def test_history_is_bounded_in_bytes(monkeypatch):
    monkeypatch.setattr(history, "MAX_BYTES", 5000)
    steps = history.History(Experiment(Recipe(n=100).load()))
    for _ in range(10):
        steps.push(Experiment(steps.present.points.with_row_moved(0, (0.0, 0.0))))
    assert len(steps.past) == 3


def test_two_classes_are_picked_from_many(data_dir):
    path = str(data_dir / "iris.data")
    rest = DataFile(path).load()
    assert (rest.classes, len(rest.y), int(rest.y.sum())) == (("not Iris-setosa", "Iris-setosa"), 150, -50)
    pair = DataFile(path, positive="Iris-virginica", negative="Iris-versicolor").load()
    assert (len(pair.y), int(pair.y.sum())) == (100, 0)
    assert len(with_test_file(pair, DataFile(path)).test) == 100


def test_a_test_file_is_matched_by_name_or_refused(tmp_path):
    points = DataFile("pasted", "a,b,label\n1,2,cat\n3,4,dog\n").load()
    path = tmp_path / "test.csv"
    path.write_text("b,a,label\n20,10,dog\n40,30,cat\n")
    assert with_test_file(points, DataFile(str(path))).test.X.tolist() == [[10, 20], [30, 40]]
    for text, cause in (
        ("a,b,label\n1,2,cat\n3,4,cow\n", "cow"),
        ("a,label\n1,cat\n3,dog\n", "'b', which this file lacks"),
    ):
        path.write_text(text)
        with pytest.raises(ValueError, match=cause):
            with_test_file(points, DataFile(str(path)))


def test_typed_options():
    assert parse_option("max_updates", "1,000") == parse_option("max_updates", "1e3") == 1000
    assert parse_option("init", "(−1, 0.5 2)") == [-1, 0.5, 2]
    assert parse_option("eta", " ") is None
    for name, text in (("eta", "0,5"), ("eta", "nan"), ("max_updates", "1,5"), ("max_updates", "2.5")):
        with pytest.raises(ValueError, match=name):
            parse_option(name, text)


def test_columns_are_typed_from_1():
    assert parse_columns("1, 编号，3-5,") == [0, "编号", "2-4"]
    assert format_columns([0, "编号", "2-4"]) == "1, 编号, 3-5"
