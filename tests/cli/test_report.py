"""Classes, baselines and confusion counts; many classes, weights and held-out rows."""

from collections import Counter

import numpy as np
import pytest

import cpla


def pairs(confusion):
    return {(entry["label"], entry["predicted"]): entry["rows"] for entry in confusion}


def test_errors_stand_beside_guessing_and_the_confusion_counts(run, write):
    write("rows.csv", [0.5, 1.5, 2.5, 7.5, 8.5, 9.5, 9.75], ["no", "no", "no", "yes", "yes", "yes", "no"])
    write("test.csv", [1.5, 2.5, 8.5], ["yes", "yes", "yes"])
    command = "fit rows.csv --init -5,1 --max-updates 0 --test test.csv"
    facts, out = run(f"{command} --json").json, run(command).out
    assert (facts["class_counts"], facts["baseline_errors"], facts["test_baseline_errors"]) == ([4, 3], 3, 3)
    assert pairs(facts["confusion"]) == {("no", "no"): 3, ("no", "yes"): 1, ("yes", "yes"): 3}
    assert pairs(facts["test_confusion"]) == {("yes", "no"): 2, ("yes", "yes"): 1}
    assert "yes positive (3 rows), no negative (4 rows)" in out
    assert "1 of 7 (14.29%), where always guessing no makes 3 (42.86%)" in out
    assert "       no  yes\n  no    3    1\n  yes   0    3\n" in out


def test_chinese_labels_line_up(run, write):
    write("melons.csv", [0.5, 1.5, 7.5], ["好瓜", "好瓜", "x"])
    assert "        x  好瓜\n  x     1     0\n  好瓜  0     2\n" in run("fit melons.csv").out


def test_long_names_are_numbered_in_the_matrix(run, write):
    write("long.csv", np.tile(np.eye(5), (4, 1)), [f"a rather long class name {k}" for k in range(5)] * 4)
    assert "[2] a rather long class name 1    0    4    0" in run("fit long.csv").out


def test_a_thousand_classes_fit_on_a_page(run, write):
    y = np.arange(3000) % 1000
    write("many.csv", np.random.default_rng(0).normal(size=(3000, 2)), y)
    out = run("fit many.csv --max-updates 0").out
    assert len(out.splitlines()) < 35
    assert "and 988 more of 3 rows each" in out
    assert "and 2,967 errors in 989 other pairs" in out


def test_three_classes_in_every_command(run):
    facts = run("fit three.csv --steps --save model --json").json
    assert facts["w"] == [[-1, 3, -1], [-1, 0, 2], [2, -3, -1]]
    assert (facts["updates"], facts["positive"], facts["classes"]) == (4, None, list("abc"))
    first = facts["steps"][0]
    assert [first[key] for key in ("y", "rival", "class_w", "rival_w")] == ["a", "b", [1, 2, 0], [-1, -2, 0]]
    lines = [" ".join(line.split()) for line in run("fit three.csv --steps").out.splitlines()]
    assert {"1 0 a b 0 (1, 2, 0) (-1, -2, 0)", "c (2, -3, -1)"} <= set(lines)
    assert run("fit three.csv --json --init '-1,3,-1;-1,0,2;2,-3,-1'").json["updates"] == 0
    assert run("predict model three.csv").out.split() == list("abcabc")
    assert run("predict model three.csv --scores").out.splitlines()[0] == "a\t5.0\t-1.0\t-4.0"
    assert "bound 2R^2/rho^2" in run("check three.csv").out
    assert run("trials three.csv -n 5 --test three.csv --json").json["test_error"] == [0] * 5


def test_check_names_the_rows_that_clash_among_three_classes(run, write):
    write("clash.csv", [9.5, 0.5, 1.5, 2.5], "cbab")
    assert "(from 0): 1, 2, 3" in run("check clash.csv").out


def test_a_new_class_among_many_counts_as_an_error(run, write):
    write("train.csv", [[2, 0], [0, 2], [-1, -1]], "abc")
    write("new.csv", [[2, 0], [0, 2], [-1, -1]], "azc")
    assert run("fit train.csv --test new.csv --save model --json").json["test_errors"] == 1
    assert "Errors: 1 of 3 (33.33%). Training never had 'z'" in run("predict model new.csv").err


WEIGHTED = "a,count,b,label\n3,0.5,3,1\n4,2,3,1\n1,4,1,-1\n9,0,9,-1\n"


@pytest.mark.parametrize(("header", "column"), [(True, "count"), (False, "1")])
def test_a_column_of_weights_is_never_a_feature(run, write, header, column):
    write("rows.csv", WEIGHTED if header else WEIGHTED.split("\n", 1)[1])
    write("plain.csv", "a,b,label\n" * header + "5,5,1\n0,0,-1\n")
    expected = cpla.pla([[3, 3], [4, 3], [1, 1], [9, 9]], [1, 1, -1, -1], sample_weight=[0.5, 2, 4, 0])
    facts = run(f"fit rows.csv --weights {column} --test rows.csv --save model --json").json
    assert (facts["w"], facts["errors"], facts["test_errors"]) == (expected.w.tolist(), 0, 1)
    assert facts["class_counts"] == [1, 2]
    assert run(f"fit rows.csv --sample-weight {column} --test plain.csv --json").json["test_errors"] == 0
    assert run("predict model rows.csv").out.split() == ["1", "1", "-1", "1"]
    assert run("predict model plain.csv").out.split() == ["1", "-1"]


@pytest.mark.parametrize("algorithm", ["pocket", "fewest_errors"])
def test_weights_choose_which_row_to_get_wrong(run, write, algorithm):
    write("rows.csv", "a,b,w,label\n0,0,5,0\n0,1,6,1\n1,0,2,1\n1,1,7,0\n")
    out = run(f"fit rows.csv --weights w -a {algorithm}").out
    assert "2 of 20 (10.00%), where always guessing 0 makes 8 (40.00%)" in out


def test_weights_stay_with_their_rows(run, write):
    write("rows.csv", "a,w,label\n?,9,1\n3.5,0.5,1\n2.5,,1\n7,3,2\n1.5,4,-1\n")
    facts = run("fit rows.csv --weights w --missing drop --classes 1,-1 --json").json
    assert facts["w"] == cpla.pla([[3.5], [1.5]], [1, -1], sample_weight=[0.5, 4]).w.tolist()


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (("1", "-2"), "row 1 (counting from 0) has the weight -2"),
        (("1", ""), "has no weight"),
        ("ab", "column of numbers"),
    ],
)
def test_bad_weights_are_refused_with_their_place(run, write, cells, message):
    write("rows.csv", "a,w,label\n" + "1.5,{},0\n2.5,{},1\n".format(*cells) * 3)
    result = run("fit rows.csv --weights w")
    assert result.status == 2
    assert message in result.err


def test_hold_out_keeps_the_shares_and_repeats(run, write):
    write("rows.csv", np.random.default_rng(0).normal(size=(100, 2)), ["a"] * 60 + ["b"] * 30 + ["c"] * 10)
    command = "fit rows.csv --max-epochs 2 --json --hold-out"
    facts = run(command, 0.2).json
    held = Counter()
    for (label, _), count in pairs(facts["test_confusion"]).items():
        held[label] += count
    assert (facts["class_counts"], held) == ([48, 24, 8], {"a": 12, "b": 6, "c": 2})
    assert run(command, "20%").json == run(command, 0.2, "--rng", facts["rng"]).json == facts
    assert run(command, 0.2, "--rng", 1).json["w"] != facts["w"]


def test_held_out_rows_have_no_effect_on_the_model(run, write):
    rng = np.random.default_rng(0)
    cells, y = rng.uniform(1, 2, (40, 3)).astype(object), ["a"] * 25 + ["b"] * 15
    cells[::3, 0] = "?"
    write("rows.csv", cells, y)
    command = "fit rows.csv --hold-out 0.3 --missing mean --weights x2 --class-weight balanced --json --save model"
    before, means = run(command).json, cpla.load("model").encoding.means
    _, test = cpla.read_data("rows.csv", missing="mean").hold_out(0.3, rng=before["rng"])
    cells[test.kept_rows] = rng.uniform(50, 90, (12, 3))
    write("rows.csv", cells, y)
    assert (run(command).json["w"], cpla.load("model").encoding.means) == (before["w"], means)


def test_many_weights_are_printed_with_their_names(run, write):
    write("wide.csv", [[0.5] * 8 + [2.5], [-0.5] * 9], "ba")
    assert "x8: 2.5)" in run("fit wide.csv").out
