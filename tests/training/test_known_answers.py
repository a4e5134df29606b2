"""Published and independently computed answers, and the mistakes that other perceptrons make."""

import numpy as np
import pytest
from scipy import sparse

import cpla
from cpla import datasets, dual, pla, pocket, trials

LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]


@pytest.mark.parametrize("tie", ["mistake", "negative"])
def test_course_exercise(course, tie):
    fit = pla(*course("hw1_15_train.dat"), tie=tie, record=True)
    assert (fit.updates, fit.trace.rows[-1], fit.stop, fit.errors) == (45, 135, "separated", 0)
    np.testing.assert_allclose(fit.w, [-3, 3.0841436, -1.583081, 2.391305, 4.5287635], rtol=1e-12)


def test_course_exercise_under_other_rules(course):
    X, y = course("hw1_15_train.dat")
    assert pla(X, y, tie="positive").updates == 41
    assert pla(X, y, order="first_mistake", tie="negative").updates == 60


def test_course_exercise_shuffled(course):
    X, y = course("hw1_15_train.dat")
    whole, halved = (trials(pla, X, y, n=2000, tie="negative", eta=eta, rng=0) for eta in (1, 0.5))
    assert whole.summary().mean == pytest.approx(40.0, abs=1)
    assert whole.summary().std == pytest.approx(11.8, abs=0.8)
    assert halved.updates.tolist() == whole.updates.tolist()
    assert (2 * halved.w).tolist() == whole.w.tolist()


@pytest.mark.parametrize(("tie", "errors"), [("mistake", (50, 50)), ("negative", (52, 59))])
def test_pocket_exercise(course, tie, errors):
    fit = pocket(*course("hw1_18_train.dat"), order="cyclic", max_updates=50, tie=tie)
    assert (fit.errors, round(500 * fit.error_rate(*course("hw1_18_test.dat")))) == errors
    if tie == "mistake":
        np.testing.assert_allclose(fit.w, [1, -2.036103, -2.5438799, -1.590068, 2.551412], rtol=1e-12)


def test_pocket_exercise_at_random(course):
    train, test = course("hw1_18_train.dat"), course("hw1_18_test.dat")
    short, long = (trials(pocket, *train, n=2000, test=test, tie="negative", max_updates=k, rng=1) for k in (50, 100))
    assert (short.test_error.mean(), short.test_error.std()) == pytest.approx((0.133, 0.026), abs=0.003)
    assert (short.last_test_error.mean(), short.last_test_error.std()) == pytest.approx((0.354, 0.172), abs=0.015)
    assert (long.test_error.mean(), long.test_error.std()) == pytest.approx((0.1155, 0.015), abs=0.002)


def test_sampling_exercise(course):
    X, y = course("ntu2020_hw1_train.dat")
    runs = {
        x0: trials(pla, X, y, n=1000, order="sampled", streak=500, tie="negative", x0=x0, rng=2) for x0 in (1, 10, 0)
    }
    assert runs[1].summary().median == 11
    assert runs[10].summary().mean == pytest.approx(14.4, abs=0.5)
    assert runs[0].summary().median == 17


def test_sonar(sonar):
    fit = pla(*sonar, positive="M")
    assert (fit.updates, fit.epochs, fit.intercept) == (2_729_231, 275_227, -219)
    assert np.linalg.norm(fit.w) == pytest.approx(4283.43172905, abs=1e-8)
    assert fit.predict(sonar[0]).tolist() == sonar[1].tolist()


@pytest.mark.parametrize("form", [np.array, sparse.csr_matrix])
def test_li_hang(form):
    X, y = form(LI_HANG[0]), LI_HANG[1]
    fit = pla(X, y, order="first_mistake", record=True)
    assert (fit.trace.rows.tolist(), fit.w.tolist()) == ([0, 2, 2, 2, 0, 2, 2], [-3, 1, 1])
    for options in ({}, {"kernel": "poly", "degree": 1, "gamma": 1, "coef0": 0}):
        fit = dual(X, y, order="first_mistake", **options)
        assert (fit.alpha.tolist(), fit.intercept) == ([2, 0, 5], -3)
        assert fit.kernel(X, X).tolist() == [[18, 21, 6], [21, 25, 7], [6, 7, 2]]


@pytest.mark.parametrize("eta", [1, 0.1, 0.3, 7])
def test_and_gate_for_any_eta(eta):
    fit = pla([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, -1, -1, 1], eta=eta)
    assert (fit.updates, fit.w.tolist()) == (18, [eta * -4, eta * 3, eta * 2])


@pytest.mark.parametrize(("n", "updates", "disagreement"), [(10, 10, 0.106), (100, 108, 0.0136)])
def test_random_line(n, updates, disagreement):
    def draw(rng):
        X, y = datasets.random_line(n + 1000, rng=rng)
        return X[:n], y[:n], X[n:], y[n:]

    runs = trials(pla, data=draw, n=1000, order="random_mistake", rng=3)
    assert runs.converged.all()
    assert runs.updates.mean() == pytest.approx(updates, rel=0.3)
    assert runs.test_error.mean() == pytest.approx(disagreement, rel=0.1)


def test_defaults_separate_whatever_can_be():
    for X, y in [datasets.gate("nand"), *(datasets.random_line(100, rng=seed) for seed in range(100))]:
        assert pla(X, y).predict(X).tolist() == y.tolist()


@pytest.mark.parametrize(("negative", "positive"), [(0, 1), (False, True), ("cat", "dog"), (0.2, 0.7), (b"a", b"b")])
def test_any_two_labels(negative, positive):
    labels = [positive, positive, negative]
    fit = pla(LI_HANG[0], labels)
    assert fit.w.tolist() == pla(*LI_HANG).w.tolist()
    assert fit.predict(LI_HANG[0]).tolist() == labels
    assert fit.predict(LI_HANG[0]).dtype == np.array(labels).dtype


def test_updates_are_not_errors(data_dir):
    cells = np.loadtxt(data_dir / "iris.data", delimiter=",", dtype=str, max_rows=100)
    fit = pla(cells[:, :4].astype(float), cells[:, 4], max_epochs=1)
    assert (fit.updates, fit.errors, fit.converged, fit.stop) == (2, 50, False, "max_epochs")


def test_one_row_at_a_time_predicts_the_same():
    X, y = datasets.separable(200, 19, noise=0.2, rng=0)
    for fit in (pocket(X, y, rng=0), dual(X, y, kernel="rbf", max_epochs=2)):
        assert [fit.decision_function(row[None])[0] for row in X] == fit.decision_function(X).tolist()


def test_the_pocket_does_not_move_with_the_walk():
    run = cpla.Run("pocket", *datasets.separable(200, 3, noise=0.2, rng=0), rng=0)
    run.advance(3000)
    early = run.result()
    weights = early.w.tolist()
    run.advance(1)
    later = run.result()
    assert early.w.tolist() == weights == later.w.tolist()
    assert later.last.w.tolist() != early.last.w.tolist()
