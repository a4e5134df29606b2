"""The multi-class perceptron as users meet it. tests/cases.py checks its updates against the plain reference."""

import tracemalloc

import numpy as np
import pytest
from scipy import sparse

import cpla
from cases import ORDERS

X = np.array([[2.0, 0], [0, 2], [-1, -1], [3, 1], [1, 3], [-2, 0]])
Y = list("abcabc")


def clusters(n, d, n_classes, spread):
    rng = np.random.default_rng(0)
    y = rng.permutation(n) % n_classes
    return rng.standard_normal((n_classes, d))[y] + spread * rng.standard_normal((n, d)), y


def test_the_worked_example():
    fit = cpla.pla(X, Y, record=True)
    assert (fit.updates, fit.epochs, fit.w.tolist()) == (4, 2, [[-1, 3, -1], [-1, 0, 2], [2, -3, -1]])
    assert (fit.classes.tolist(), fit.predict(X).tolist(), fit.score(X, Y)) == (["a", "b", "c"], Y, 1)
    assert fit.decision_function(X).tolist() == (X @ fit.coef.T + fit.intercept).tolist()
    for step in fit.trace.steps():
        change = np.zeros((3, 3))
        change[step.own], change[step.rival] = step.x, -step.x
        assert (step.after.w - step.before.w).tolist() == change.tolist()
        assert step.score <= 0


def test_a_tie_goes_to_the_first_class():
    assert cpla.pla(X, Y, max_updates=0).predict(X).tolist() == ["a"] * 6


@pytest.mark.parametrize("n_classes", [3, 8, 9, 20, 33, 70, 130])
@pytest.mark.parametrize("form", [np.array, np.float32, sparse.csr_array])
def test_scores_and_predictions_agree_with_numpy(n_classes, form):
    rows, y = clusters(403, 11, n_classes, 1)
    rows = (4 * rows).round()
    fit = cpla.pla(form(rows), y, max_epochs=2)
    scores = rows @ fit.coef.T + fit.intercept
    assert fit.decision_function(form(rows)).tolist() == scores.tolist()
    assert fit.predict(form(rows)).tolist() == scores.argmax(axis=1).tolist()
    assert fit.errors == np.count_nonzero(scores.argmax(axis=1) != y)
    assert fit.w.tolist() == cpla.pla(rows, y, max_epochs=2).w.tolist()


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("train", [cpla.pla, cpla.pocket])
def test_one_call_equals_many_steps(train, order):
    rows, y = clusters(200, 4, 5, 1)
    run = cpla.Run(train, rows, y, order=order, max_updates=300, rng=1)
    while not run.done:
        run.advance(7)
    assert run.result().w.tolist() == train(rows, y, order=order, max_updates=300, rng=1, n_jobs=1).w.tolist()


def test_w_is_in_the_callers_units():
    rows, y = clusters(200, 3, 4, 0.2)
    fit = cpla.pla(rows * [1, 100, 1e4] + 7, y, standardize=True, eta=0.5, max_epochs=50)
    np.testing.assert_allclose(
        fit.decision_function(rows * [1, 100, 1e4] + 7), (rows * [1, 100, 1e4] + 7) @ fit.coef.T + fit.intercept
    )


def test_a_separator_or_a_reason():
    with pytest.raises(cpla.NotSeparableError, match="own class the highest score"):
        cpla.pla([[0], [1], [2], [3]], [0, 1, 2, 0])


def test_trials_and_error_curves():
    rows, y = clusters(120, 3, 4, 0.8)
    trials = cpla.trials(cpla.pocket, rows[:60], y[:60], n=20, test=(rows[60:], y[60:]), max_updates=40, rng=0)
    fit = trials.replay(11)
    assert (trials.w[11].tolist(), trials.errors[11]) == (fit.w.tolist(), fit.errors)
    assert trials.test_error[11] == fit.error_rate(rows[60:], y[60:])
    assert cpla.error_curves(fit, rows[:60], y[:60]).pocket[-1] == fit.errors / 60


def test_predict_never_holds_all_of_the_scores():
    rows, y = clusters(20_000, 5, 1000, 0.1)
    fit = cpla.pla(rows, y, max_updates=100)
    tracemalloc.start()
    fit.predict(rows)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000 * 1000 * 8 / 100


@pytest.mark.parametrize(
    ("train", "options", "message"),
    [
        (cpla.pla, {"tie": "negative"}, "tie='negative' needs two classes, and there are 3"),
        (cpla.pocket, {"kernel": "rbf"}, "kernel='rbf' needs two classes"),
        (cpla.dual, {}, "dual needs two classes.*positive="),
        (cpla.pla, {"init": [0, 0, 0]}, "row of 3 entries for each of the 3 classes"),
    ],
)
def test_options_with_no_meaning_are_refused_by_name(train, options, message):
    with pytest.raises(ValueError, match=message):
        train(X, Y, **options)


def test_limits_and_bad_rows():
    with pytest.raises(ValueError, match="70,000 classes, and the limit is"):
        cpla.pla(np.ones((70_000, 1)), np.arange(70_000))
    with pytest.raises(ValueError, match="limit of 268,435,456 weights"):
        cpla.pla(sparse.csr_array((100, 10**7)), np.arange(100))
    with pytest.raises(ValueError, match="NaN at row 1, column 0"):
        cpla.pla(X, Y).predict([[0, 0], [np.nan, 0]])
    with pytest.raises(ValueError, match="label 'z' at row 0"):
        cpla.pla(X, Y).score(X, list("zbcabc"))
