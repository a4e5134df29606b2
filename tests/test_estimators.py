import pickle
import subprocess
import sys
import threading
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.datasets import load_digits, load_iris
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Perceptron, SGDClassifier
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_dataframe_column_names_consistency, check_estimator

import cpla
from cpla import datasets, estimators
from cpla.estimators import KernelPerceptron, PLAClassifier, PocketClassifier

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")

NOISY = datasets.separable(300, 4, noise=0.1, rng=0)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
@pytest.mark.parametrize(
    "estimator",
    [
        PLAClassifier(),
        PLAClassifier(average=True, margin=1.0, order="reshuffled", max_iter=20),
        PocketClassifier(),
        KernelPerceptron(),
        KernelPerceptron(kernel="precomputed", average=True, max_iter=20),
    ],
    ids=str,
)
def test_scikit_learns_own_checks(estimator):
    results = check_estimator(estimator, on_fail=None)
    assert {r["check_name"]: r["exception"] for r in results if r["status"] not in ("passed", "skipped")} == {}
    assert sum(r["status"] == "passed" for r in results) > 45


@pytest.mark.parametrize("kind", [PLAClassifier, PocketClassifier, KernelPerceptron])
def test_column_names_are_kept_and_checked(kind):
    check_dataframe_column_names_consistency(kind.__name__, kind(max_iter=5))
    frame = pd.DataFrame(NOISY.X, columns=list("abcd"))
    assert kind(max_iter=5).fit(frame, NOISY.y).feature_names_in_.tolist() == list("abcd")


@pytest.mark.parametrize(
    ("estimator", "function", "options"),
    [
        (PLAClassifier(max_iter=7, margin=2, eta=0.1), cpla.pla, {"max_epochs": 7, "margin": 2, "eta": 0.1}),
        (PLAClassifier(max_iter=7, average=True, x0=0), cpla.pla, {"max_epochs": 7, "average": True, "x0": 0}),
        (PLAClassifier(max_iter=7, order="first_mistake"), cpla.pla, {"max_updates": 7, "order": "first_mistake"}),
        (PocketClassifier(random_state=3), cpla.pocket, {"rng": 3, "max_updates": 1000}),
        (KernelPerceptron(max_iter=7, gamma=2), cpla.dual, {"max_epochs": 7, "kernel": "rbf", "gamma": 2}),
    ],
)
@pytest.mark.parametrize("form", [np.asarray, sparse.csc_matrix])
def test_an_estimator_is_its_function(estimator, function, options, form):
    X, y = NOISY
    expected = function(X, y, **options)
    estimator = clone(estimator).fit(form(X), y)
    assert np.array_equal(estimator.decision_function(form(X)), expected.decision_function(X))
    assert np.array_equal(pickle.loads(pickle.dumps(estimator)).predict(X), expected.predict(X))


@pytest.mark.parametrize("n_jobs", [1, 2, -2, None])
def test_ten_classes_get_scikit_learns_weights(n_jobs):
    X, y = load_digits(return_X_y=True)
    ours = PLAClassifier(max_iter=5, n_jobs=n_jobs).fit(X, y)
    theirs = Perceptron(max_iter=5, shuffle=False, tol=None).fit(X, y)
    assert np.array_equal(ours.coef_, theirs.coef_)
    assert np.array_equal(ours.intercept_, theirs.intercept_)
    assert np.array_equal(ours.predict(X), theirs.predict(X))


@pytest.mark.parametrize("batch", [1, 7, 150])
@pytest.mark.parametrize("average", [False, True])
def test_a_stream_is_the_same_however_it_is_cut(batch, average):
    X, y = load_iris(return_X_y=True)
    X = (10 * X).round()
    stream = PLAClassifier(eta=0.125, average=average, n_jobs=1)
    for start in [*range(0, 150, batch)] * 2:
        stream.partial_fit(X[start : start + batch], y[start : start + batch], classes=[0, 1, 2])
    theirs = SGDClassifier(
        "perceptron", penalty=None, learning_rate="constant", eta0=0.125, shuffle=False, tol=None, max_iter=2
    )
    theirs.set_params(average=average).fit(X, y)
    assert stream.coef_ == pytest.approx(theirs.coef_, rel=1e-10)
    assert stream.intercept_ == pytest.approx(theirs.intercept_, rel=1e-10)


def test_eta_breaks_no_ties_in_a_stream():
    stream = PLAClassifier(eta=0.1)
    for _ in range(10):
        stream.partial_fit(*datasets.gate("and"), classes=[-1, 1])
    assert [*stream.intercept_, *stream.coef_[0]] == [0.1 * -4, 0.1 * 3, 0.1 * 2]


def test_a_stream_carries_on_from_fit():
    options = {"average": True, "margin": 1, "eta": 0.3}
    carried_on = PLAClassifier(max_iter=3, **options).fit(*NOISY).partial_fit(*NOISY)
    assert carried_on.coef_ == pytest.approx(PLAClassifier(max_iter=4, **options).fit(*NOISY).coef_, rel=1e-10)


def test_a_bad_batch_is_refused_and_loses_nothing():
    X, y = NOISY
    with pytest.raises(ValueError, match="classes must be passed"):
        PLAClassifier().partial_fit(X, y)
    stream = PLAClassifier().partial_fit(X, y, classes=[-1, 1])
    with pytest.raises(ValueError, match="label 5 at row 1"):
        stream.partial_fit(X[:2], [1, 5])
    with pytest.raises(ValueError, match="not the same"):
        stream.partial_fit(X, y, classes=[-1, 0, 1])
    with pytest.raises(ValueError, match="NaN at row 0, column 2"):
        stream.partial_fit([[0, 0, np.nan, 0]], [1])
    assert np.array_equal(stream.partial_fit(X, y).coef_, PLAClassifier(max_iter=2).fit(X, y).coef_)


@pytest.mark.filterwarnings("error")
def test_only_an_unfinished_run_warns():
    with pytest.warns(ConvergenceWarning, match="max_iter=9"):
        assert PLAClassifier(max_iter=9).fit(*NOISY).n_iter_ == 9
    assert PLAClassifier().fit(*datasets.gate("nand")).score(*datasets.gate("nand")) == 1
    assert PocketClassifier(max_iter=9).fit(*NOISY).n_iter_ == 9


def test_a_grid_over_kernels_in_a_pipeline():
    grid = {"kernelperceptron__kernel": ["linear", "rbf"], "kernelperceptron__gamma": [1, 2]}
    search = GridSearchCV(make_pipeline(StandardScaler(), KernelPerceptron(max_iter=20)), grid, error_score="raise")
    search.fit(*datasets.circles(200, rng=0))
    assert search.best_params_["kernelperceptron__kernel"] == "rbf"
    assert search.best_score_ > 0.95
    assert not hasattr(search.best_estimator_[-1], "coef_")


def test_cross_validation_slices_a_precomputed_kernel():
    X, y = datasets.moons(rng=0)
    given = cross_val_score(KernelPerceptron(kernel="precomputed"), rbf_kernel(X, gamma=2), y)
    assert np.array_equal(given, cross_val_score(KernelPerceptron(gamma=2), X, y))


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
def test_rows_are_not_copied(dtype):
    X, y = datasets.separable(20_000, 100, noise=0.2, rng=0)
    X = X.astype(dtype)
    tracemalloc.start()
    PLAClassifier(max_iter=1).fit(X, y).predict(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < X.nbytes * 0.75


def test_an_interrupt_stops_the_runs_of_every_class(monkeypatch):
    started = threading.Event()

    def run(algorithm, X, y, **options):
        if y[0]:
            started.wait(10)
            raise KeyboardInterrupt
        started.set()
        return cpla.Run(algorithm, X, y, **options)

    monkeypatch.setattr(estimators, "Run", run)
    before = threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        PLAClassifier(max_iter=10**12, n_jobs=2).fit(*load_iris(return_X_y=True))
    assert threading.active_count() == before


def test_without_scikit_learn_the_import_says_what_to_install():
    code = "import sys; sys.modules['sklearn'] = None; import cpla.estimators"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert 'pip install "cpla[sklearn]"' in result.stderr.splitlines()[-1]


def test_a_bad_random_state_is_refused_under_its_own_name():
    with pytest.raises(ValueError, match="random_state"):
        PLAClassifier(random_state=-1).fit([[0], [1]], [0, 1])
