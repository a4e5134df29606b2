"""The tables that a notebook shows, and a trace as a DataFrame."""

from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import cpla
from cpla import datasets

THREE = [[2, 0], [0, 2], [-1, -1], [3, 1], [1, 3], [-2, 0]], list("abcabc")


def table(thing):
    """The cells of every row. Parsing fails on markup that is not well formed."""
    return [[cell.text for cell in row] for row in ElementTree.fromstring(thing._repr_html_()).iter("tr")]


def test_a_fit_shows_its_numbers_and_keeps_names_as_text():
    X, y = pd.DataFrame(datasets.li_hang().X, columns=["<i>", "a & $b$"]), ["<script>", "<script>", "</td>"]
    rows = table(cpla.pla(X, y))
    assert ["updates", "7"] in rows
    assert ["classes", "<script> is positive, and </td> is negative"] in rows
    assert rows[-2:] == [[None, "bias", "<i>", "a & $b$"], ["w", "−3", "1", "1"]]


def test_many_classes_have_a_row_each():
    assert table(cpla.pla(*THREE))[-3:] == [["a", "−1", "3", "−1"], ["b", "−1", "0", "2"], ["c", "2", "−3", "−1"]]


@pytest.mark.parametrize("d", [2, 3, 12])
def test_a_polynomials_columns_have_their_own_names(d):
    fit = cpla.pla(*datasets.separable(30, d, rng=0), polynomial=2)
    names = fit.feature_map.names([f"x{j + 1}" for j in range(d)])[:8]
    assert table(fit)[-2][2 : 2 + len(names)] == list(names)


def test_large_things_stay_compact():
    X, y = sparse.random(400, 20_000, 0.001, "csr", random_state=0), np.arange(400) % 40
    fit = cpla.pla(X, y, record=True)
    for thing in (fit, fit.trace, fit.trace.model_at(3), cpla.Data(X, y)):
        assert 3 < len(table(thing)) < 20
        assert len(thing._repr_html_()) < 10_000


def test_trials_and_separability():
    trials = cpla.trials(cpla.pla, *datasets.gate("and"), n=51, rng=0)
    name, _, median, _, least, most = table(trials)[1]
    assert (name, [int(least), int(median), int(most)]) == ("updates", np.sort(trials.updates)[::25].tolist())
    assert ["bound on updates", "51"] in table(cpla.separability(*datasets.gate("and")))
    assert ["rows of the witness", "0, 1, 2, 3"] in table(cpla.separability(*datasets.gate("xor")))


def test_data_shows_its_first_rows(tmp_path):
    (tmp_path / "a.csv").write_text("<b>,size,kind\n1.5,2,<x>\n3,4,y\n5,1,y\n")
    assert table(cpla.read_data(tmp_path / "a.csv"))[:2] == [[None, "<b>", "size", "kind"], ["0", "1.5", "2", "<x>"]]


def test_a_traces_frame_adds_up():
    X, y = datasets.separable(40, margin=0.02, rng=0)
    fit = cpla.pla(X, y, record=True)
    frame, rows = fit.trace.to_frame(), np.column_stack([np.ones(40), X])[fit.trace.rows]
    weights = np.cumsum(rows * y[fit.trace.rows, None], axis=0)
    assert frame.index.tolist() == list(range(1, fit.updates + 1))
    assert frame[["w0", "w1", "w2"]].to_numpy() == pytest.approx(weights)
    assert frame["norm"].to_numpy() == pytest.approx(np.linalg.norm(weights, axis=1))
    assert frame["score"].to_numpy()[1:] == pytest.approx((weights[:-1] * rows[1:]).sum(axis=1))
    assert np.array_equal(frame["label"], y[frame["row"]])
    assert np.array_equal((frame["visit"] - 1) % 40, frame["row"])
    assert fit.trace.to_frame(2, 5).equals(frame.loc[3:5])


def test_frames_of_many_classes_of_a_kernel_and_of_no_updates():
    frame = cpla.pla(*THREE, record=True).trace.to_frame()
    assert frame.loc[1, ["label", "rival"]].tolist() == ["a", "b"]
    assert frame.loc[4, ["w0[c]", "w1[c]", "w2[c]"]].tolist() == [2, -3, -1]
    X, y = datasets.gate("xor")
    assert list(cpla.dual(X, y, kernel="rbf", record=True).trace.to_frame()) == ["row", "visit", "label", "score"]
    assert cpla.pla(X, y, max_updates=0, record=True).trace.to_frame().shape == (0, 8)
