"""The lower bound, against answers that were found in other ways."""

from itertools import combinations

import numpy as np
import pytest
from scipy.optimize import Bounds, LinearConstraint, milp

import brute_force
import cpla
from cpla._analysis.fewest import flats, solver
from cpla._core.fewest.simplex import Packer


def highs(X, y):
    Z = np.column_stack([np.ones(len(X)), X]) * y[:, None]
    is_excuse = np.append(np.zeros(Z.shape[1]), np.ones(len(Z)))
    result = milp(
        is_excuse,
        constraints=LinearConstraint(np.hstack([Z, 1e4 * np.eye(len(Z))]), lb=1),
        integrality=is_excuse,
        bounds=Bounds(np.where(is_excuse, 0, -np.inf), np.where(is_excuse, 1, np.inf)),
    )
    return round(result.fun)


@pytest.mark.parametrize("first", range(0, 135, 45))
def test_the_result_brackets_the_exact_answer(first):
    for seed in range(first, first + 45):
        brute_force.check(seed)


@pytest.mark.parametrize("seed", range(1000, 1027))
def test_witnesses_alone_bracket_the_exact_answer(seed, monkeypatch):
    monkeypatch.setattr(solver, "MOST_WIDTH", 0)
    brute_force.check(seed, effort=0.1, must_prove=False)


@pytest.mark.parametrize(("n", "d", "noise"), [(40, 2, 0.15), (30, 4, 0.2), (45, 11, 0.25)])
def test_the_optimum_is_that_of_highs(n, d, noise):
    X, y = cpla.datasets.separable(n, d, margin=0, noise=noise, rng=3)
    best = cpla.fewest_errors(X, y, rng=0)
    assert best.lower_bound == best.errors == highs(X, y) > 1


@pytest.mark.parametrize(("n", "d"), [(150, 2), (50, 3), (28, 4)])
def test_regions_alone_find_the_best_of_all_planes_through_d_rows(n, d, monkeypatch):
    monkeypatch.setattr(solver.Search, "improve", lambda *arguments: None)
    rng = np.random.default_rng(d)
    X, y = rng.normal(size=(n, d)), rng.choice([-1, 1], n)
    Z = np.column_stack([np.ones(n), X]) * y[:, None]
    scores = np.linalg.svd(Z[list(combinations(range(n), d))])[2][:, -1] @ Z.T
    fewest = min(np.count_nonzero(sign * scores < -1e-11, axis=1).min() for sign in (1, -1))
    best = cpla.fewest_errors(X, y, rng=0)
    assert best.lower_bound == best.errors == fewest


def test_the_kernel_proves_no_witness_that_rounding_could_undo():
    def is_proved(depth):
        """The origin lies this far inside a triangle."""
        rows = np.array([[0, 1], [1, -depth], [-1, -depth]])
        packer = Packer(np.roll(rows, 1, axis=0), np.ones(3, np.int64), np.ones(3, bool), 1, 1e-6)
        packer.pack(1e6)
        return packer.found[0][2]

    assert is_proved(1e-3)
    assert not is_proved(1e-7)


def test_branching_closes_a_gap_that_packing_leaves(monkeypatch):
    X, y = cpla.datasets.separable(45, 11, margin=0, noise=0.25, rng=3)
    monkeypatch.setattr(solver, "BRANCHED_GAP", 0)
    best = cpla.fewest_errors(X, y, rng=0)
    assert (best.stop, best.optimal) == ("effort", False)
    assert 0 < best.lower_bound < best.errors


def test_rows_on_one_line_need_exact_arithmetic(monkeypatch):
    steps = np.arange(20.0)
    X, y = np.vstack([np.outer(steps, [1, 3]), [[5, 0], [0, 5]]]), np.append((-1) ** np.arange(20), [1, -1])
    best = cpla.fewest_errors(X, y, rng=0)
    assert (best.lower_bound, best.errors) == (9, 9)

    monkeypatch.setattr(flats, "DEEPEST", 0)
    assert not cpla.fewest_errors(X, y, rng=0).optimal


def test_a_gap_of_one_rounding_is_not_called_closed():
    """The third row lies a hair to one side of the line through its neighbours, so a real line gets all three right."""
    X = np.array([[0, 0], [2, 2], [1, 1 + 2.0**-52], [0, 2], [0, 2], [2, 0], [7, 0], [8, 0.5], [7, -1], [7.2, 0]])
    y = np.array([-1, -1, 1, 1, 1, -1, -1, -1, -1, 1])
    best = cpla.fewest_errors(X, y, rng=0)
    assert (best.lower_bound, best.errors, best.stop) == (brute_force.fewest(X, y), 2, "rounding")
    assert best.lower_bound == 1


def test_without_a_bias_a_score_of_zero_is_the_negative_class():
    assert cpla.fewest_errors([[1], [-1], [0], [2]], [-1, -1, -1, 1], x0=0).lower_bound == 1
    at_origin = cpla.fewest_errors([[0], [1], [-1]], [1, 1, -1], x0=0)
    assert (at_origin.errors, at_origin.optimal) == (1, True)


@pytest.mark.parametrize("errors", [0, 1])
def test_without_a_bias_the_best_line_may_pass_through_negative_rows(errors):
    X, y = [[-1, -1], [-1, 1], [1, -1], [1, 1], [2, 1], [1, 2], [3, 3]], [-1, -1, -1, 1, 1, 1, 1 - 2 * errors]
    best = cpla.fewest_errors(X, y, x0=0, rng=0)
    assert (best.errors, best.optimal, best.w.tolist()) == (errors, True, [0, 1, 1])


def test_polynomial_bounds_the_products_that_predict_uses():
    rng = np.random.default_rng(0)
    X, y = rng.integers(-9, 10, (14, 1)) / 10, rng.choice([-1, 1], 14)
    best = cpla.fewest_errors(X, y, polynomial=3, rng=0)
    assert best.lower_bound == best.errors == brute_force.fewest(best.feature_map(X), y)


@pytest.mark.parametrize("extra", ["categories", "rounded total"])
def test_columns_that_add_up_leave_a_useful_bound(extra):
    X, y = cpla.datasets.separable(600, 11, margin=0, noise=0.1, rng=0)
    columns = np.eye(3)[np.arange(600) % 3] if extra == "categories" else X.sum(axis=1)
    best = cpla.fewest_errors(np.column_stack([X, columns]), y, rng=0, effort=0.2)
    assert best.errors / 3 < best.lower_bound <= best.errors


@pytest.mark.parametrize("seed", range(8))
def test_values_of_wildly_different_sizes_are_bracketed(seed):
    rng = np.random.default_rng(seed)
    X = rng.integers(-2, 3, (8, 2)) * 10.0 ** rng.choice([-323, -160, 0, 119], (8, 1 + seed % 2))
    y, x0 = rng.choice([-1, 1], 8), seed // 4
    best = cpla.fewest_errors(X, y, x0=x0, rng=0, effort=0.01)
    assert best.lower_bound <= brute_force.fewest(X, y, x0) <= best.errors
