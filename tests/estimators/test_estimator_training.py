"""What the estimators learn, by default and with each parameter."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.datasets import load_breast_cancer, load_digits, load_iris, load_wine
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, Perceptron, SGDClassifier
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import cpla
from cpla import datasets
from cpla.estimators import FewestErrorsClassifier, KernelPerceptron, PLAClassifier, PocketClassifier

NOISY = datasets.separable(300, 4, noise=0.1, rng=0)
IRIS, WINE = load_iris(return_X_y=True), load_wine(return_X_y=True)
WALKERS = PLAClassifier, PocketClassifier, KernelPerceptron
TEXTBOOK = {"order": "cyclic", "average": False, "standardize": False}
LIKE_PERCEPTRON = TEXTBOOK | {"multi_class": "ovr"}
may_not_converge = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")


@pytest.mark.parametrize("kind", WALKERS)
def test_the_defaults_are_about_as_accurate_as_logistic_regression(kind):
    sets = IRIS, WINE, load_breast_cancer(return_X_y=True)
    peer = make_pipeline(StandardScaler(), LogisticRegression())
    ours, theirs = (np.mean([cross_val_score(model, *data) for data in sets]) for model in (kind(), peer))
    assert ours > theirs - 0.02


@pytest.mark.parametrize("kind", WALKERS)
def test_the_defaults_leave_no_errors_on_small_separable_sets(kind):
    sets = [*map(datasets.gate, ["and", "or", "nand"]), datasets.li_hang()]
    sets += [datasets.separable(n, d, margin=0, rng=seed) for n in (30, 100) for d in (2, 5) for seed in range(5)]
    for X, y in sets:
        for rows in X, 0.1 * X + 2000:
            assert kind().fit(rows, y).score(rows, y) == 1


def test_columns_far_from_zero_lose_no_digits():
    X = 2.0**52 + np.arange(4)[:, None]
    assert PLAClassifier().fit(X, [0, 0, 0, 1]).predict(X).tolist() == [0, 0, 0, 1]


@pytest.mark.parametrize("kind", WALKERS)
def test_the_defaults_repeat_on_any_number_of_threads(kind):
    X, y = load_digits(n_class=6, return_X_y=True)
    first, again, other = (
        kind(**options).fit(X, y).decision_function(X[:20]) for options in ({}, {"n_jobs": 1}, {"random_state": 1})
    )
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@pytest.mark.parametrize("options", [{}, {"multi_class": "ovr"}, {"x0": 0}, {"eta": 0.1, "x0": 3}, {"tie": "negative"}])
@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_the_weights_are_in_the_callers_units(options, form):
    X, y = WINE
    fitted = PLAClassifier(**options).fit(form(X), y)
    assert fitted.decision_function(form(X)) == pytest.approx(X @ fitted.coef_.T + fitted.intercept_)
    assert fitted.score(X, y) > 0.85


@may_not_converge
@pytest.mark.parametrize(
    ("estimator", "function", "options"),
    [
        (
            PLAClassifier(max_iter=7, margin=2, eta=0.1, **TEXTBOOK),
            cpla.pla,
            {"max_epochs": 7, "margin": 2, "eta": 0.1},
        ),
        (
            PLAClassifier(max_iter=7, margin=0, standardize=False, random_state=4),
            cpla.pla,
            {"max_epochs": 7, "average": True, "order": "reshuffled", "rng": 4},
        ),
        (
            PLAClassifier(max_iter=7, order="first_mistake", standardize=False),
            cpla.pla,
            {"max_updates": 7, "order": "first_mistake"},
        ),
        (PocketClassifier(max_iter=99, standardize=False), cpla.pocket, {"rng": 0, "max_updates": 99}),
        (KernelPerceptron(max_iter=7, gamma=2, **TEXTBOOK), cpla.dual, {"max_epochs": 7, "kernel": "rbf", "gamma": 2}),
        (FewestErrorsClassifier(effort=0.01), cpla.fewest_errors, {"effort": 0.01, "rng": 0}),
    ],
)
@pytest.mark.parametrize("weights", [None, np.arange(300) % 4])
def test_an_estimator_is_its_function(estimator, function, options, weights):
    X, y = NOISY
    expected = function(X, y, sample_weight=weights, **options)
    fitted = clone(estimator).fit(sparse.csc_matrix(X), y, sample_weight=weights)
    assert np.array_equal(fitted.decision_function(X), expected.decision_function(X))


@may_not_converge
def test_many_classes_are_trained_together_by_default():
    assert np.array_equal(PLAClassifier(max_iter=9, **TEXTBOOK).fit(*IRIS).coef_, cpla.pla(*IRIS, max_epochs=9).coef)


@may_not_converge
@pytest.mark.parametrize("n_jobs", [1, 2, -2])
@pytest.mark.parametrize("is_weighted", [False, True])
def test_ten_classes_against_the_rest_get_scikit_learns_weights(n_jobs, is_weighted):
    X, y = load_digits(return_X_y=True)
    weights = np.arange(len(y)) % 3 if is_weighted else None
    ours = PLAClassifier(max_iter=5, n_jobs=n_jobs, **LIKE_PERCEPTRON).fit(X, y, sample_weight=weights)
    theirs = Perceptron(max_iter=5, shuffle=False, tol=None).fit(X, y, sample_weight=weights)
    assert np.array_equal(ours.coef_, theirs.coef_)
    assert np.array_equal(ours.intercept_, theirs.intercept_)
    assert np.array_equal(ours.predict(X), theirs.predict(X))


@may_not_converge
@pytest.mark.parametrize("class_weight", ["balanced", {1: 3}])
def test_class_weights_are_scikit_learns(class_weight):
    ours = PLAClassifier(max_iter=5, class_weight=class_weight, **TEXTBOOK).fit(*NOISY)
    theirs = Perceptron(max_iter=5, class_weight=class_weight, shuffle=False, tol=None).fit(*NOISY)
    assert ours.coef_ == pytest.approx(theirs.coef_)


@pytest.mark.parametrize("kind", WALKERS)
def test_the_scale_of_the_weights_changes_no_prediction(kind):
    X, y = NOISY
    weights = 1.0 + np.arange(300) % 4
    heavy, light = (kind().fit(X, y, sample_weight=weights * scale).predict(X) for scale in (1, 2**-20))
    assert np.array_equal(heavy, light)


@may_not_converge
@pytest.mark.parametrize(
    ("estimator", "function", "options"),
    [
        (PLAClassifier(**LIKE_PERCEPTRON), cpla.pla, {"max_epochs": 1000}),
        (
            PocketClassifier(max_iter=1000, standardize=False, multi_class="ovr", random_state=5),
            cpla.pocket,
            {"max_updates": 1000, "rng": 5},
        ),
        (KernelPerceptron(gamma=None, **TEXTBOOK), cpla.dual, {"max_epochs": 1000, "kernel": "rbf"}),
    ],
)
def test_the_first_releases_defaults_can_be_restored(estimator, function, options):
    X, y = IRIS
    expected = np.column_stack([function(X, y == label, **options).decision_function(X) for label in range(3)])
    assert np.array_equal(estimator.fit(X, y).decision_function(X), expected)
    assert [model.classes.tolist() for model in estimator.models_] == [[False, True]] * 3


def test_only_an_unfinished_plain_run_warns():
    with pytest.warns(ConvergenceWarning, match="max_iter=9") as caught:
        assert PLAClassifier(max_iter=9, average=False).fit(*NOISY).n_iter_ == 9
    assert caught[0].filename == __file__
    for kind in WALKERS:
        assert kind(max_iter=9).fit(*NOISY).n_iter_ == 9


def test_pocket_improves_on_the_mean_that_it_starts_from():
    X, y = load_breast_cancer(return_X_y=True)
    assert PocketClassifier().fit(X, y).model_.errors < PLAClassifier().fit(X, y).model_.errors


def test_the_fewest_errors_of_many_classes_claim_no_proof_for_the_whole():
    X, y = IRIS
    fitted = FewestErrorsClassifier().fit(X[:, 2:], y)
    assert all(model.optimal for model in fitted.models_)
    assert not fitted.model_.optimal
    assert fitted.model_.lower_bound is None


@may_not_converge
@pytest.mark.parametrize("multi_class", ["joint", "ovr"])
@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("data", [NOISY, WINE])
def test_a_warm_start_carries_on(multi_class, standardize, data):
    options = TEXTBOOK | {"multi_class": multi_class, "standardize": standardize, "eta": 0.5}
    warm = PLAClassifier(max_iter=1, warm_start=True, **options).fit(*data).fit(*data)
    assert warm.coef_ == pytest.approx(PLAClassifier(max_iter=2, **options).fit(*data).coef_)


def test_a_warm_pocket_never_gets_worse():
    pocket = PocketClassifier(max_iter=5, warm_start=True)
    errors = [pocket.set_params(random_state=seed).fit(*NOISY).model_.errors for seed in range(15)]
    assert errors == sorted(errors, reverse=True)
    assert errors[-1] < errors[0]


def test_a_warm_start_needs_the_same_task():
    warm = PLAClassifier(warm_start=True).fit(*NOISY)
    with pytest.raises(ValueError, match="same classes"):
        warm.fit(*IRIS)
    with pytest.raises(ValueError, match="same 4 features"):
        warm.fit(NOISY.X[:, :2], NOISY.y)


@pytest.mark.parametrize("batch", [1, 7, 150])
@pytest.mark.parametrize("average", [False, True])
def test_a_plain_stream_is_the_same_however_it_is_cut(batch, average):
    X, y, weights = (10 * IRIS[0]).round(), IRIS[1], 1 + np.arange(150) % 2
    stream = PLAClassifier(**LIKE_PERCEPTRON | {"eta": 0.125, "average": average, "margin": 0})
    for rows in [slice(start, start + batch) for start in range(0, 150, batch)] * 2:
        stream.partial_fit(X[rows], y[rows], classes=[0, 1, 2], sample_weight=weights[rows])
    theirs = SGDClassifier(
        "perceptron", penalty=None, learning_rate="constant", eta0=0.125, shuffle=False, tol=None, max_iter=2
    )
    theirs.set_params(average=average).fit(X, y, sample_weight=weights)
    assert stream.coef_ == pytest.approx(theirs.coef_, rel=1e-10)
    assert stream.intercept_ == pytest.approx(theirs.intercept_, rel=1e-10)


@pytest.mark.parametrize("batch", [1, 20])
@pytest.mark.parametrize("multi_class", ["joint", "ovr"])
def test_a_default_stream_learns_raw_rows_and_saves(batch, multi_class, tmp_path):
    X, y = WINE
    stream = PLAClassifier(multi_class=multi_class)
    for rows in np.array_split(np.random.default_rng(0).permutation(len(y)), len(y) // batch):
        stream.partial_fit(X[rows], y[rows], classes=[0, 1, 2])
    assert stream.models_[0].feature_map.scale == pytest.approx(X.std(axis=0))
    stream.save(tmp_path / "stream.cpla")
    assert cpla.load(tmp_path / "stream.cpla").score(X, y) == stream.score(X, y) > 0.95


def test_a_stream_keeps_the_first_batchs_categories():
    frame, y = pd.DataFrame({"colour": ["red", "green", "blue"] * 10}), np.array([0, 1, 0] * 10)
    stream = PLAClassifier().partial_fit(frame, y, classes=[0, 1]).partial_fit(frame[:2], y[:2])
    assert stream.score(frame, y) == 1


def test_eta_breaks_no_ties_in_a_stream():
    stream = PLAClassifier(eta=0.1, **TEXTBOOK)
    for _ in range(10):
        stream.partial_fit(*datasets.gate("and"), classes=[-1, 1])
    assert [*stream.intercept_, *stream.coef_[0]] == [0.1 * -4, 0.1 * 3, 0.1 * 2]


@pytest.mark.parametrize("data", [NOISY, IRIS])
def test_a_stream_carries_on_from_fit(data):
    options = {"order": "cyclic", "eta": 0.3}
    carried_on = PLAClassifier(max_iter=3, **options).fit(*data).partial_fit(*data)
    assert carried_on.coef_ == pytest.approx(PLAClassifier(max_iter=4, **options).fit(*data).coef_, rel=1e-10)


def test_a_bad_batch_is_refused_and_loses_nothing():
    X, y = NOISY
    with pytest.raises(ValueError, match="classes must be passed"):
        PLAClassifier().partial_fit(X, y)
    with pytest.raises(ValueError, match="balanced"):
        PLAClassifier(class_weight="balanced").partial_fit(X, y, classes=[-1, 1])
    stream, untroubled = (PLAClassifier().partial_fit(X, y, classes=[-1, 1]) for _ in range(2))
    with pytest.raises(ValueError, match="label 5 at row 1"):
        stream.partial_fit(X[:2], [1, 5])
    with pytest.raises(ValueError, match="not the same"):
        stream.partial_fit(X, y, classes=[-1, 0, 1])
    with pytest.raises(ValueError, match="NaN at row 0, column 2"):
        stream.partial_fit([[0, 0, np.nan, 0]], [1])
    with pytest.raises(ValueError, match="multi_class"):  # raised after the batch has been measured
        stream.set_params(multi_class="wrong").partial_fit(X + 9, y)
    stream.set_params(multi_class="auto")
    assert np.array_equal(stream.partial_fit(X, y).coef_, untroubled.partial_fit(X, y).coef_)


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("weights", [None, np.arange(150) % 3])
def test_each_kernel_run_predicts_by_itself(form, weights):
    X, y = IRIS
    fitted = KernelPerceptron().fit(form(X), y, weights)
    scores = np.column_stack([model.decision_function(form(X)) for model in fitted.models_])
    assert np.array_equal(scores, fitted.decision_function(form(X)))
    assert all(model.support_rows.shape[0] == len(model.support) for model in fitted.models_)


def test_a_kernel_runs_last_weights_predict_too():
    X, y = IRIS
    options = {"order": "cyclic", "margin": 1, "gamma": 0.5}
    fitted = KernelPerceptron(max_iter=5, **options).fit(X, y)
    for label, model in enumerate(fitted.models_):
        alone = cpla.dual(X, y == label, kernel="rbf", max_epochs=5, **options)
        assert np.array_equal(model.last.decision_function(X), alone.decision_function(X))
