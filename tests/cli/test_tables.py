"""Awkward files through the command line. Each refusal names a flag, which is pasted back in as it stands."""

import shlex
import sys

import pytest

from cpla._cli.arguments import build_parser
from cpla._cli.spelling import typed
from cpla.messages import Keyword


@pytest.fixture
def small(data_dir, monkeypatch):
    monkeypatch.chdir(data_dir / "small")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("label", "it's $HOME; (a)"),
        ("label", "-x"),
        ("label", "類別"),
        ("drop", ["User ID", "a,b", 'say "x"', "2-31"]),
        ("separator", "\t"),
        ("separator", ";"),
        ("decimal", ","),
        ("header", False),
        ("standardize", True),
        ("algorithm", "pocket"),
        ("max_updates", 50),
    ],
)
def test_a_keyword_pasted_as_a_flag_has_its_value(monkeypatch, name, value):
    monkeypatch.setattr(sys, "platform", "linux")
    assert getattr(build_parser().parse_args(["fit", "file", *shlex.split(typed(Keyword(name, value)))]), name) == value


def test_windows_gets_double_quotes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert typed(Keyword("drop", ["User ID", 3])) == '--drop "User ID,3"'


def test_text_that_looks_like_a_keyword_is_not_respelt(run, write):
    write("rows.csv", "max_updates,use pocket label=3,class\n1.5,2,a\n2.5,1,b\n")
    assert "'max_updates', 'use pocket label=3'" in run("fit rows.csv --label nothing").err


@pytest.mark.usefixtures("small")
@pytest.mark.parametrize(
    ("command", "advice", "rows"),
    [
        ("missing.csv", "--missing drop", 4),
        ("../breast-cancer-wisconsin.data --missing drop", "--drop 0", 683),
        ("id_no_header.csv", "--drop 0", 6),
        ("id_no_header.csv", "--columns 0,2-3", 6),
        ("label_after_columns.csv --columns age,spend", "--label bought", 4),
        ("label_after_columns.csv --columns age,spend", "--label member", 4),
        ("off_by_one.csv --label 1", "--label 0", 4),
        ("../watermelon_gbk.csv", "--encoding gb18030", 17),
    ],
)
def test_a_refusal_names_the_flag_that_settles_it(run, command, advice, rows):
    refusal = run(f"fit {command}")
    assert (refusal.status, advice in refusal.err) == (2, True)
    assert run(f"fit {command} {advice} --max-updates 1 --json").json["data"]["rows"] == rows


@pytest.mark.usefixtures("small")
@pytest.mark.parametrize("name", ["counter_named.csv", "counter_no_header.csv"])
def test_a_counter_does_not_make_rows_separable(run, name):
    facts = run(f"check {name} --json").json
    assert (facts["separable"], facts["data"]["features"]) == (False, 2)


@pytest.mark.usefixtures("small")
@pytest.mark.parametrize(
    ("command", "key", "value"),
    [
        ("names.arff --label kind", "classes", ["a", "b"]),
        ("single_quotes.csv --positive 1", "positive", 1),
        ("label_digits.csv", "classes", ["1.1", "1.10"]),
        ("X.txt --labels y.txt", "errors", 0),
        ("../ex6data1.mat", "class_counts", [30, 21]),
    ],
)
def test_a_file_is_read_as_it_was_meant(run, command, key, value):
    assert run(f"fit {command} --json").json[key] == value


@pytest.mark.usefixtures("small")
def test_a_note_names_a_rival_label_as_a_flag(run):
    assert "say --label 0." in run("fit label_first_binary.csv").out


@pytest.mark.usefixtures("small")
def test_predict_does_not_let_columns_shift(run, folder):
    model = folder / "model"
    run("fit headerless_train.csv --save", model)
    result = run("predict", model, "headerless_new_with_id.csv")
    assert (result.status, result.out, "--columns" in result.err) == (2, "", True)
    run("fit from_zero_train.svm --save", model)
    assert run("predict", model, "from_zero_test.svm").out == "1\n-1\n"


def test_a_saved_model_treats_new_files_as_it_treated_its_own(run, write):
    write("train.csv", "colour,size,label\nred,1.5,a\nblue,?,b\nred,2.5,a\nblue,5,b\n")
    write("new.csv", "size,colour,label\n,red,a\n4,blue,b\n4,green,b\n")
    fit = run("fit train.csv --missing mean --test new.csv --save model")
    result = run("predict model new.csv")
    assert result.out.split()[:2] == ["a", "b"]
    assert "never had 'green'" in fit.out
    assert "never had 'green'" in result.err


def test_rows_left_out_of_a_prediction_keep_their_lines(run, write):
    run("fit pets.csv --save model")
    write("new.csv", "height,weight\n1,9\n?,3\n9,1\n")
    assert run("predict model new.csv --missing drop").out == "cat\n\ndog\n"
    assert run("predict model new.csv --missing drop --json").json["predictions"] == ["cat", None, "dog"]


def test_labels_in_files_of_their_own(run, write):
    write("X.txt", "3 3\n4 3\n1 1\n")
    write("y.txt", "1\n1\n-1\n")
    facts = run("fit X.txt --labels y.txt --test X.txt --test-labels y.txt --json").json
    assert (facts["w"], facts["test_errors"]) == ([-3, 1, 1], 0)


def test_columns_can_be_dropped_or_taken_as_categories(run, write):
    write("cars.csv", "a,b,doors,label\n1.5,2,2,x\n2.5,1,4,y\n")
    facts = run("fit cars.csv --drop 0-1 --categorical doors --json").json
    assert facts["data"]["feature_names"] == ["doors=2", "doors=4"]
