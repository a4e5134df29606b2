"""The commands, as they are typed."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import cpla


def test_fit_gives_the_published_answer(run, data_dir):
    result = run("fit --json", data_dir / "hw1_15_train.dat")
    assert (result.status, result.err) == (0, "")
    assert [result.json[key] for key in ("updates", "errors", "converged", "stop")] == [45, 0, True, "separated"]
    assert result.json["w"] == pytest.approx([-3, 3.0841436, -1.583081, 2.391305, 4.5287635])


def test_pocket_is_measured_on_a_test_file(run, data_dir):
    command = "fit -a pocket --order cyclic --max-updates 50 --tie negative --test"
    out = run(command, data_dir / "hw1_18_test.dat", data_dir / "hw1_18_train.dat").out
    for text in ("500 rows of 4 features", "reached --max-updates 50, without", "52 of 500", "59 of 500"):
        assert text in out


def test_steps_are_the_textbooks(run):
    out = run("fit book.csv --order first-mistake --steps").out
    rows = [line.split(maxsplit=4) for line in out.split("\n\n")[1].splitlines()[2:]]
    assert [row[1] for row in rows] == list("0222022")
    assert rows[1] == ["2", "2", "-1", "7", "(0, 2, 2)"]
    assert rows[-1][-1] == "(-3, 1, 1)"
    steps = run("fit book.csv -a dual --order first_mistake --steps --json").json["steps"]
    assert steps[-1]["alpha"] == [2, 0, 5]
    assert "and 5 more" in run("fit book.csv --order first_mistake --steps --max-steps 2").out


def test_a_failed_run_is_reported_and_not_saved(run, folder):
    result = run("fit xor.csv --algorithm pla --json --save model")
    assert (result.status, result.json["stop"], result.json["converged"]) == (1, "not_separable", False)
    assert "--max-updates" in result.err
    assert "--algorithm pocket" in result.err
    assert not (folder / "model").exists()


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("--init -1,2,0.5 --eta 0.5 --x0 -2e0", {"init": [-1, 2, 0.5], "eta": 0.5, "x0": -2}),
        ("--init least-squares", {"init": "least_squares"}),
        ("--class-weight balanced", {"class_weight": "balanced"}),
        ("--class-weight -1=0.25,1=3", {"class_weight": {-1: 0.25, 1: 3}}),
        ("--positive -1 --margin 2 --average", {"positive": -1, "margin": 2, "average": True}),
        ("--order sampled --seed 3 --max-updates 1e1", {"order": "sampled", "rng": 3, "max_updates": 10}),
        ("--polynomial 2 --standardize --repeat", {"polynomial": 2, "standardize": True, "repeat": True}),
    ],
)
def test_flags_mean_what_the_options_do(run, flags, options):
    expected = cpla.pla([[3, 3], [4, 3], [1, 1]], [1, 1, -1], **options)
    assert run(f"fit book.csv --json {flags}").json["w"] == expected.w.tolist()


@pytest.mark.parametrize("command", ["fit", "trials", "animate"])
def test_help_has_every_option_and_examples(run, command):
    out = run(f"{command} --help").out
    assert all(f"--{name.replace('_', '-')}" in out for name in cpla.OPTIONS if name != "record")
    assert f"examples:\n  cpla {command}" in out


def test_the_printed_seed_repeats_a_run(run):
    first = run("fit xor.csv -a pocket --steps --json").json
    assert run("fit xor.csv -a pocket --steps --json --rng", first["rng"]).json == first


def test_classes_are_typed_as_text(run):
    assert run("fit digits.txt --classes 1,5.0 --test digits.txt --json").json["classes"] == [1, 5]
    assert run("fit --classes -1 1 book.csv --json").json["classes"] == [-1, 1]
    assert "7 positive (2 rows), the rest negative (4 rows)" in run("fit digits.txt --positive 7 --save model").out
    assert run("predict model digits.txt").out.split() == ["False", "False", "True"] * 2


@pytest.mark.parametrize(
    "text", ["weight,name,height\n9,Tom,1\n1,Rex,8\n", "1,9\n8,1\n", "cat 1 9\ndog 8 1\n", "1,9,?\n8,1,?\n"]
)
def test_predict_finds_the_models_features(run, folder, text):
    run("fit pets.csv --save model")
    assert cpla.load("model").feature_names == ("height", "weight")
    (folder / "new").write_text(text)
    assert run("predict model new").out == "cat\ndog\n"


@pytest.mark.parametrize("flags", ["--label 0", "--label 0 --columns 2,1", "--label 1 --columns 0", ""])
def test_a_model_remembers_the_columns_of_a_file_with_no_header(run, folder, flags):
    (folder / "bits").write_text("1,1,0\n1,1,1\n0,0,0\n0,0,1\n" if flags else "0,0,1\n0,1,1\n1,0,1\n1,1,0\n")
    assert run(f"fit bits {flags} --save model").status == 0
    assert run("predict model bits").out.split() == list("1100" if flags else "1110")


def test_predict_counts_errors_and_gives_scores(run, folder):
    run("fit book.csv --order first_mistake --save model")
    (folder / "new").write_text("5,5,1\n0,0,1\n")
    result = run("predict model new --scores")
    assert result.out == "1\t7.0\n-1\t-3.0\n"
    assert "Errors: 1 of 2" in result.err
    assert run("predict model new --json").json["error_rate"] == 0.5


def test_a_test_file_follows_the_training_columns(run, folder):
    (folder / "test").write_text("class,weight,height\ncat,9,1\ncat,1,8\n")
    assert run("fit pets.csv --label 2 --columns 0,1 --test test --json").json["test_errors"] == 1


def test_libsvm_files_of_other_widths(run, folder):
    (folder / "train").write_text("1 0:1 2:1\n-1 1:1\n")
    (folder / "test").write_text("-1 1:1\n1 2:3 9:1\n")
    assert run("fit train --test test --save model --json").json["test_errors"] == 0
    assert run("predict model test").out == "-1\n1\n"


def test_check_exits_0_on_either_verdict(run):
    yes, no = run("check book.csv --json"), run("check xor.csv")
    assert (yes.status, no.status, yes.json["separable"]) == (0, 0, True)
    assert yes.json["radius"] == pytest.approx(26**0.5)
    assert "not separable" in no.out
    assert "0, 1, 2, 3" in no.out
    assert "are separable" in run("check xor.csv --polynomial 2").out


def test_trials_match_the_library(run):
    data = cpla.read_data("pets.csv")
    expected = cpla.trials(cpla.pla, data.X, data.y, n=50, rng=1)
    result = run("trials pets.csv -n 50 --rng 1 --json").json
    assert result["updates"] == expected.updates.tolist()
    assert result["summary"]["updates"]["mean"] == pytest.approx(np.mean(expected.updates))
    assert expected.histogram("updates") in run("trials pets.csv -n 50 --rng 1 --test pets.csv").out


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("fit absent.csv", "absent.csv: No such file"),
        ("fit book.csv --order random", "invalid choice"),
        ("fit book.csv --eta 0", "--eta must be"),
        ("fit book.csv --kernel rbf", "kernel"),
        ("fit book.csv --positive 2", "the labels are -1, 1"),
        ("fit three.csv -a fewest_errors", "--positive"),
        ("fit book.csv --effort 2", "--algorithm fewest_errors"),
        ("fit book.csv -a fewest_errors --steps", "--steps is not an option of fewest_errors"),
        ("fit book.csv --hold-out 20", "between 0 and 1"),
        ("fit book.csv --hold-out 0.3 --rng -1", "--rng must be"),
        ("fit book.csv --hold-out 0.3 --test book.csv", "not allowed with"),
        ("fit book.csv --test-labels book.csv", "needs --test"),
        ("fit - --labels -", "only one of the files"),
        ("fit book.csv --class-weight 1", "yes=5,no=1"),
        ("fit book.csv --class-weight 7=2", "--class-weight: no row has the label"),
        ("fit book.csv --class-weight 1=2,1.0=3", "twice"),
        ("fit book.csv --class-weight 1=-2", "--class-weight gives"),
        ("fit book.csv --init best", "least_squares"),
        ("fit book.csv --init 1,2", "--init must have 3"),
        ("fit book.csv --order first_mistake --max-epochs 2", "such as --order cyclic"),
        ("check xor.csv --effort 0", "--effort"),
        ("fit book.csv --columns 0,1,2", "choose one with --label,"),
        ("fit book.csv --test pets.csv", "pets.csv: "),
        ("predict book.csv book.csv", "not a saved cpla model"),
        ("trials book.csv -n 0", "n "),
    ],
)
def test_errors_are_one_line(run, command, message):
    result = run(command)
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert message in result.err


def test_version(run):
    assert run("--version").out == f"cpla {cpla.__version__}\n"


def test_animate_writes_a_gif_with_no_display(folder, start):
    pytest.importorskip("PySide6")
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "QT_" not in name}
    with start("animate", "pets.csv", "--json", stdout=subprocess.PIPE, env=environment) as process:
        assert json.load(process.stdout)["converged"]
    assert (folder / "run.gif").read_bytes().startswith(b"GIF8")


def test_gui_passes_on_its_flags(run, monkeypatch):
    given = []
    monkeypatch.setitem(sys.modules, "cpla.gui", SimpleNamespace(main=lambda words: given.append(words) or 0))
    assert run("gui --lesson --language zh_TW pets.csv").status == run("gui").status == 0
    assert given == [["--lesson", "--language=zh_TW", "--", "pets.csv"], []]


def test_fewest_errors_takes_an_effort_and_is_saved(run):
    result = run("fit xor.csv -a fewest-errors --save model --json").json
    assert [result[key] for key in ("errors", "lower_bound", "optimal")] == [1, 1, True]
    assert "Errors: 1 of 4" in run("predict model xor.csv").err
    assert "proved that no hyperplane makes fewer" in run("fit xor.csv -a fewest_errors").out
    assert "-3" in run("fit xor.csv -a fewest_errors --effort -3").err


def test_check_counts_the_errors_that_cannot_be_avoided(run, write):
    write("line.csv", range(8), [0, 1, 0, 1, 0, 1, 0, 1])
    result = run("check line.csv --columns 0 --json").json
    assert (result["lower_bound"], result["fewest_found"]) == (3, 3)
    assert "at least 3 of the 8 rows wrong, and one was found" in run("check line.csv --columns 0").out


def test_check_names_the_rows_of_the_file(run, write):
    write("gaps.csv", "a,b,label\n?,1,0\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n")
    assert "(from 0): 1, 2, 3, 4" in run("check gaps.csv --missing drop").out


def test_check_with_a_gap_too_narrow_to_show(run, write):
    write("times.csv", 1.7e15 + np.arange(10), [0] * 5 + [1] * 5)
    assert "The rows are separable" in run("check times.csv --columns 0").out
    write("tiny.csv", [0, 1e-30, 1], [0, 1, 1])
    result = run("check tiny.csv --standardize --json")
    assert (result.status, result.json["separable"], result.json["bound"]) == (0, True, None)


@pytest.mark.parametrize("command", ["fit xor.csv -a pocket", "fit xor.csv", "trials xor.csv -a pocket -n 2"])
def test_pockets_own_choices_are_shown(run, command):
    limit = cpla.resolve("pocket", *cpla.read_data("xor.csv")).max_updates
    assert f"--standardize --max-updates {limit} (--no-standardize" in run(command).out
    assert run(f"{command} --json").json["chosen_options"] == {"standardize": True, "max_updates": limit}
    assert run(f"{command} --json --no-standardize").json["chosen_options"] == {"max_updates": limit}
    assert run(f"{command} --json --max-updates 5").json["chosen_options"] == {}


@pytest.mark.parametrize("command", ["fit three.csv --hold-out 0.5", "trials pets.csv -n 20"])
@pytest.mark.parametrize(("suffix", "beginning"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")])
def test_plot_writes_the_format_that_its_name_says(run, folder, command, suffix, beginning):
    pytest.importorskip("matplotlib")
    assert f"Wrote figure.{suffix}." in run(f"{command} --plot figure.{suffix}").out
    assert (folder / f"figure.{suffix}").read_bytes().startswith(beginning)


def test_the_manual_shows_what_is_printed(run):
    manual = Path(__file__).parents[2] / "docs" / "command-line.md"
    assert run("fit book.csv --order first_mistake --steps").out in manual.read_text(encoding="utf-8")
