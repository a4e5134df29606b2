"""`cpla fit` with no algorithm and no limit."""

import subprocess
import sys

import numpy as np
import pytest

import cpla
from cpla._cli import deciding


def test_rows_that_do_not_separate_get_pockets_best(run):
    result = run("fit xor.csv --save model --json")
    assert (result.status, result.err) == (0, "")
    assert [result.json[key] for key in ("algorithm", "separable", "errors")] == ["pocket", False, 1]
    assert cpla.load("model").errors == 1
    assert "No separator exists" in run("fit xor.csv").out


@pytest.mark.parametrize(
    ("flags", "status"),
    [("-a pla", 1), ("--average", 1), ("--x0 0 --tie negative", 1), ("--max-updates 9", 0), ("--max-epochs 9", 0)],
)
def test_an_algorithm_or_a_limit_means_pla(run, flags, status):
    result = run(f"fit xor.csv --json {flags}")
    assert (result.status, result.json["algorithm"]) == (status, "pla")


@pytest.mark.parametrize("order", ["cyclic", "first_mistake"])
@pytest.mark.parametrize(("start", "step"), [(1e5, 1e5), (2000, 1), (1.7e15, 1)])
def test_badly_scaled_rows_get_a_separator(run, write, start, step, order):
    write("far.csv", start + step * np.arange(10), [0] * 5 + [1] * 5)
    result = run(f"fit far.csv --columns 0 --order {order} --save model --json").json
    assert [result[key] for key in ("algorithm", "separable", "errors")] == ["pla", True, 0]
    assert result["chosen_options"] == {"standardize": True}
    assert run("predict model far.csv").out.split() == list("0000011111")


@pytest.mark.parametrize("flags", ["", "--standardize", "--no-standardize", "--margin 3 --eta 2"])
@pytest.mark.parametrize("labels", ["aabb", "aabc"])
def test_a_gap_too_narrow_for_pla_still_gets_a_separator(run, write, labels, flags):
    write("narrow.csv", [0, 1, 1 + 1e-9, 3], labels)
    result = run(f"fit narrow.csv {flags} --save model --json").json
    assert (result["separable"], result["errors"], result["updates"]) == (True, 0, 0)
    assert "solved for" in result["reason"]
    assert run("predict model narrow.csv").out.split() == list(labels)


def test_the_narrowest_gap_does_not_overflow_the_start(run, write):
    write("narrow.csv", [0, 1e-200, 1], "abb")
    assert run("fit narrow.csv --json").json["errors"] == 0


def test_without_a_proof_nothing_is_claimed(run, monkeypatch):
    monkeypatch.setattr(deciding, "VERDICT_WORK", 1)
    result = run("fit xor.csv --json").json
    assert (result["algorithm"], result["separable"]) == ("pocket", None)
    assert "one may exist" in result["reason"]


def test_pocket_may_settle_what_pla_and_the_verdict_did_not(run, monkeypatch):
    monkeypatch.setattr(deciding, "VERDICT_WORK", 1)
    monkeypatch.setattr(deciding, "_limits", lambda *_: {"max_updates": 0})
    result = run("fit book.csv --json").json
    assert (result["algorithm"], result["separable"], result["errors"]) == ("pocket", True, 0)


def test_a_long_textbook_run_is_seen_to_its_end(run, data_dir):
    assert run("fit --positive M --json", data_dir / "sonar.csv").json["updates"] == 2_729_231


@pytest.mark.parametrize("is_separable", [True, False])
def test_a_small_file_imports_nothing_heavy(write, is_separable):
    rng = np.random.default_rng(0)
    X = rng.uniform(-1, 1, (500, 4)).round(5)
    write("course.dat", X, np.sign(X[:, 0] + (0 if is_separable else rng.normal(size=500))))
    code = "import sys; from cpla._cli import main; assert not main(['fit', 'course.dat']); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"scipy", "tqdm", "PySide6", "python_calamine", "pyarrow", "matplotlib", "cpla.gui"} & set(modules)
