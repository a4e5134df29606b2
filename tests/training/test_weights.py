"""Sample and class weights."""

import numpy as np
import pytest
from scipy.stats import ks_2samp
from sklearn.linear_model import Perceptron

import cpla
from cpla import datasets

X, Y = datasets.separable(300, 6, noise=0.1, rng=0)
WEIGHTS = np.random.default_rng(0).exponential(size=300)


@pytest.mark.parametrize("sample_weight", [None, WEIGHTS])
@pytest.mark.parametrize("class_weight", [None, "balanced", {1: 3.3}, {-1: 0.1, 1: 2}])
def test_weighted_pla_is_scikit_learns(sample_weight, class_weight):
    theirs = Perceptron(shuffle=False, tol=None, max_iter=20, class_weight=class_weight)
    theirs.fit(X, Y, sample_weight=sample_weight)
    for train in (cpla.pla, cpla.dual):
        ours = train(X, Y, max_epochs=20, sample_weight=sample_weight, class_weight=class_weight)
        assert ours.w.tolist() == [*theirs.intercept_, *theirs.coef_[0]]
    np.testing.assert_allclose((ours.alpha * Y) @ X, ours.coef, atol=1e-9)


@pytest.mark.parametrize("order", ["random_mistake", "sampled"])
def test_weighted_pocket_has_the_distribution_of_pocket_on_copied_rows(order):
    rows, labels = X[:40, :2], Y[:40]
    copies = np.random.default_rng(1).choice([0, 1, 1, 2, 12], 40)

    def weighted_errors(*data, rng, **options):
        w = cpla.trials(cpla.pocket, *data, n=1000, order=order, max_updates=6, rng=rng, **options).w
        return ((w[:, 1:] @ rows.T + w[:, :1] > 0) != (labels > 0)) @ copies

    copied = weighted_errors(rows.repeat(copies, axis=0), labels.repeat(copies), rng=0)
    assert ks_2samp(weighted_errors(rows, labels, sample_weight=copies, rng=1), copied, method="asymp").pvalue > 0.01
    assert ks_2samp(weighted_errors(rows, labels, rng=1), copied, method="asymp").pvalue < 1e-6


@pytest.mark.parametrize("train", [cpla.pla, cpla.pocket, cpla.dual])
def test_errors_count_rows_and_weighted_errors_weigh_them(train):
    fit = train(X, Y, sample_weight=WEIGHTS, max_updates=200, rng=0)
    for result in (fit, fit.last or fit):
        is_wrong = result.predict(X) != Y
        assert (result.errors, result.weighted_errors) == (is_wrong.sum(), WEIGHTS[is_wrong].sum())
    plain = train(X, Y, max_updates=200, rng=0)
    assert plain.weighted_errors == plain.errors


@pytest.mark.parametrize(
    ("train", "options"),
    [
        (cpla.pla, {"order": "reshuffled", "standardize": True, "average": True}),
        (cpla.pocket, {}),
        (cpla.dual, {}),
        (cpla.dual, {"kernel": "rbf"}),
        (cpla.dual, {"kernel": "precomputed"}),
    ],
)
def test_a_row_of_weight_0_is_ignored(train, options):
    weights, options = WEIGHTS * (np.arange(300) % 3 > 0), {"max_updates": 99, "rng": 0, "record": True, **options}
    kept, is_given = np.flatnonzero(weights), options.get("kernel") == "precomputed"
    rows = X @ X.T if is_given else X
    fewer = rows[:, kept] if is_given else rows
    fit = train(rows, Y, sample_weight=weights, **options)
    expected = train(fewer[kept], Y[kept], sample_weight=weights[kept], **options)
    assert fit.decision_function(rows).tolist() == expected.decision_function(fewer).tolist()
    assert (fit.trace.rows.tolist(), fit.errors) == (kept[expected.trace.rows].tolist(), expected.errors)
    assert [step.score for step in fit.trace.steps()] == [step.score for step in expected.trace.steps()]
    assert fit.trace.model_at(99).decision_function(rows).tolist() == (fit.last or fit).decision_function(rows).tolist()
    if train is cpla.dual:
        assert fit.support.tolist() == kept[expected.support].tolist()


def test_class_weights_name_the_callers_labels():
    labels = np.array(list("abc"))[np.arange(300) % 3]
    for options in ({}, {"positive": "b"}):
        by_class = cpla.pla(X, labels, class_weight={"b": 5, "c": 0}, max_epochs=3, **options)
        by_row = cpla.pla(X, labels, sample_weight=np.tile([1, 5, 0], 100), max_epochs=3, **options)
        assert by_class.w.tolist() == by_row.w.tolist()


def test_balanced_classes_find_a_rare_one():
    rng = np.random.default_rng(0)
    labels = np.arange(2000) < 60
    rows = rng.standard_normal((2000, 2)) + labels[:, None]
    assert cpla.pocket(rows, labels, rng=0).predict(rows[:60]).mean() < 0.3
    assert cpla.pocket(rows, labels, class_weight="balanced", rng=0).predict(rows[:60]).mean() > 0.6


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sample_weight": [1, -1, 1]}, "row 1 is -1"),
        ({"sample_weight": [1, 1, np.nan]}, "row 2 is nan"),
        ({"sample_weight": [np.inf, 1, 1]}, "row 0 is inf"),
        ({"sample_weight": [0, 0, 0]}, "weight of zero"),
        ({"sample_weight": [1, 1]}, r"3 rows, but its shape is \(2,\)"),
        ({"sample_weight": [[1, 1, 1]]}, "shape"),
        ({"sample_weight": ["1", "1", "1"]}, "real number"),
        ({"sample_weight": np.ma.masked_equal([1, 2, 1], 2)}, "masked.* row 1"),
        ({"sample_weight": [1e200, 1, 1]}, "rescale"),
        ({"class_weight": "even"}, "'balanced', not 'even'"),
        ({"class_weight": [1, 2]}, "a dict"),
        ({"class_weight": {7: 2}}, "7, which is not among the labels"),
        ({"class_weight": {1: -2}}, "not negative"),
        ({"class_weight": {1: 0, -1: 0}}, "weight of zero"),
    ],
)
def test_bad_weights(options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        cpla.pla(*datasets.li_hang(), **options)
