import numpy as np
import pytest
from scipy import sparse
from scipy.optimize import minimize
from sklearn.datasets import load_digits, load_iris, load_svmlight_file, load_wine

import cpla
from cpla._separability import least_squares
from hard_cases import exact_rows


def checked(X, y):
    """The analysis, once its certificate has been checked here too."""
    result = cpla.separability(X, y)
    X = np.column_stack([np.ones(len(y)), X.toarray() if sparse.issparse(X) else X])
    is_own = np.asarray(y)[:, None] == np.unique(y)
    if result.separable:
        scores = X @ result.w.T
        leads = scores[is_own] - np.where(is_own, -np.inf, scores).max(axis=1)
        assert (np.linalg.norm(result.w), leads.min()) == pytest.approx((1, result.margin))
        assert result.bound == pytest.approx(2 * np.square(X).sum(axis=1).max() / result.margin**2)
    else:
        weights = result.witness
        assert (weights.min(), weights[is_own].max(), weights.sum()) == pytest.approx((0, 0, 1))
        assert pytest.approx(weights.T @ X, abs=1e-12) == (is_own * weights.sum(axis=1, keepdims=True)).T @ X
    return result


@pytest.mark.parametrize("one_call", [least_squares.ONE_CALL, 0])
@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("seed", range(3))
def test_the_margin_is_the_quadratic_programs(seed, form, one_call, monkeypatch):
    monkeypatch.setattr(least_squares, "ONE_CALL", one_call)
    random = np.random.default_rng(seed)
    X = random.normal(size=(30, 3))
    y = np.unique((X @ random.normal(size=(3, 4))).argmax(axis=1), return_inverse=True)[1]
    Z = np.array(list(exact_rows(X, y.tolist()).values()), dtype=float)
    constraint = {"type": "ineq", "fun": lambda w: Z @ w - 1, "jac": lambda w: Z}
    shortest = minimize(lambda w: (w @ w / 2, w), np.zeros(Z.shape[1]), jac=True, constraints=constraint, tol=1e-9).x
    result = checked(form(X), y)
    assert result.margin == pytest.approx(1 / np.linalg.norm(shortest), rel=1e-6)
    assert result.note == ""
    assert cpla.pla(X, y).updates <= result.bound


def test_classes_may_separate_in_pairs_and_not_together():
    turn = np.array([[-0.5, 0.75**0.5], [-(0.75**0.5), -0.5]])
    blade = np.array([[-1.0, 1.0], [9.0, 1.0]])
    X, y = np.vstack([blade, blade @ turn, blade @ turn @ turn]), np.repeat([0, 1, 2], 2)
    assert all(cpla.separability(X[y != left_out], y[y != left_out]).separable for left_out in range(3))
    assert checked(X, y).separable is False


@pytest.mark.parametrize(("load", "expected"), [(load_iris, False), (load_wine, True), (load_digits, True)])
def test_scikit_learns_sets(load, expected):
    result = checked(*load(return_X_y=True))
    assert (result.separable, result.note) == (expected, "")


def test_letters_and_satellite_images_have_a_pair_of_classes_that_overlap(data_dir):
    cells = np.loadtxt(data_dir / "letterdata.csv", delimiter=",", dtype=str, skiprows=1)
    for X, y in [(cells[:, 1:].astype(float), cells[:, 0]), load_svmlight_file(data_dir / "satimage.scale")]:
        assert np.count_nonzero(checked(X, y).witness.any(axis=0)) == 2
