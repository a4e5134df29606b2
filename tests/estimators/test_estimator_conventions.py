"""The estimators as parts of scikit-learn, and what they do with bad input."""

import subprocess
import sys
import threading
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.datasets import load_iris, load_wine
from sklearn.ensemble import AdaBoostClassifier
from sklearn.exceptions import NotFittedError
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.utils.estimator_checks import (
    check_classifiers_train,
    check_dataframe_column_names_consistency,
    check_estimator,
)

import cpla
from cpla import datasets
from cpla._inputs import matrix
from cpla._inputs.features import FeatureMap
from cpla.estimators import FewestErrorsClassifier, KernelPerceptron, PLAClassifier, PocketClassifier, _recipes

NOISY = datasets.separable(300, 4, noise=0.1, rng=0)
PERCEPTRONS_EXCUSES = {f"check_sample_weight_equivalence_on_{kind}_data" for kind in ("dense", "sparse")}


@pytest.fixture(params=[PLAClassifier, PocketClassifier, KernelPerceptron, FewestErrorsClassifier])
def estimator(request):
    return request.param(effort=0.002) if request.param is FewestErrorsClassifier else request.param()


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
@pytest.mark.parametrize(
    "checked",
    [
        PLAClassifier(),
        PLAClassifier(multi_class="ovr", standardize=False),
        PocketClassifier(),
        KernelPerceptron(),
        KernelPerceptron(kernel="precomputed"),
        FewestErrorsClassifier(effort=0.002),
    ],
    ids=str,
)
def test_scikit_learns_own_checks(checked):
    results = [r for r in check_estimator(checked, on_fail=None) if r["check_name"] not in PERCEPTRONS_EXCUSES]
    assert {r["check_name"]: r["exception"] for r in results if r["status"] not in ("passed", "skipped")} == {}
    assert sum(r["status"] == "passed" for r in results) > 50


@pytest.mark.parametrize("checked", [PocketClassifier(), FewestErrorsClassifier(effort=0.002)], ids=str)
def test_the_error_minimizers_meet_the_accuracy_check_that_their_tag_relaxes(checked, monkeypatch):
    monkeypatch.setattr(type(checked), "_minimizes_errors", False)
    check_classifiers_train(type(checked).__name__, checked)


def test_a_heavy_class_is_never_wrong(estimator):
    X, y = NOISY
    assert (estimator.set_params(class_weight={1: 1e4}).fit(X, y).predict(X)[y == 1] == 1).all()


def test_column_names_are_kept_and_checked(estimator):
    check_dataframe_column_names_consistency(type(estimator).__name__, estimator)
    assert estimator.fit(pd.DataFrame(NOISY.X, columns=list("abcd")), NOISY.y).feature_names_in_.tolist() == list(
        "abcd"
    )
    assert not hasattr(estimator.fit(*NOISY), "feature_names_in_")


def test_a_failed_fit_changes_nothing(estimator):
    frame = pd.DataFrame(NOISY.X, columns=list("abcd"))
    spoilt = frame[list("dcba")].assign(a=np.nan)
    with pytest.raises(ValueError, match="NaN"):
        estimator.fit(spoilt, NOISY.y)
    assert not hasattr(estimator, "n_features_in_")
    with pytest.raises(NotFittedError):
        estimator.predict(frame)
    before = dict(vars(estimator.fit(frame, NOISY.y)))
    with pytest.raises(ValueError, match="NaN"):
        estimator.fit(spoilt, NOISY.y)
    assert vars(estimator).keys() == before.keys()
    assert all(value is before[name] for name, value in vars(estimator).items())


def test_masked_values_and_huge_integers_are_refused(estimator):
    X, y = np.arange(8).reshape(4, 2), np.array([0, 0, 1, 1])
    masked, huge = np.ma.masked_equal(X, 5), np.where(X == 5, 2**53 + 1, X)
    estimator.fit(X, y)
    for bad in masked, list(masked), huge, huge.tolist(), pd.DataFrame(huge), sparse.csr_array(huge):
        for call in estimator.predict, lambda rows: estimator.fit(rows, y):
            with pytest.raises(ValueError, match=r"(masked|2⁵³).* row 2, column 1"):
                call(bad)
    with pytest.raises(ValueError, match="masked"):
        estimator.fit(X, np.ma.masked_equal(y, 1))


@pytest.mark.parametrize("weights", [[1, -1, 1, 1], [1, np.nan, 1, 1], [0, 0, 0, 0], [1, 1]])
def test_bad_weights_are_refused(estimator, weights):
    with pytest.raises(ValueError, match="weight"):
        estimator.fit(*datasets.gate("and"), sample_weight=weights)


@pytest.mark.parametrize("y", [["a", None, "b", "a"], pd.Series(["a", None, "b", "a"]), [0, np.nan, 1, 0]])
def test_a_missing_label_is_refused_with_its_row(y):
    with pytest.raises(ValueError, match=r"missing.* row 1"):
        PLAClassifier().fit(datasets.gate("and").X, y)


@pytest.mark.parametrize("name", ["random_state", "max_iter", "multi_class", "standardize", "average", "margin"])
@pytest.mark.parametrize("value", [-1, "wrong"])
def test_a_bad_parameter_is_refused_under_its_own_name(name, value):
    with pytest.raises((TypeError, ValueError), match=f"{name}|seed"):
        PLAClassifier(**{name: value}).fit(*NOISY)


@pytest.mark.parametrize("data", [NOISY, load_iris(return_X_y=True)])
def test_the_weights_cannot_be_written_to(data):
    linear, kernel = PLAClassifier().fit(*data), KernelPerceptron().fit(*data)
    for array in linear.coef_, linear.intercept_, kernel.alpha_, kernel.intercept_:
        with pytest.raises(ValueError, match="read-only"):
            array[:] = 0
    with pytest.raises(AttributeError):
        linear.coef_ = 0


def test_boosting_improves_on_one_line(estimator):
    X, y = datasets.circles(120, rng=0)
    if isinstance(estimator, KernelPerceptron):
        estimator.set_params(kernel="linear")
    boosted = AdaBoostClassifier(estimator, n_estimators=20, random_state=0).fit(X, y)
    assert len(boosted.estimators_) > 1
    assert boosted.score(X, y) > estimator.fit(X, y).score(X, y)


def test_boosting_takes_many_classes(estimator):
    X, y = load_iris(return_X_y=True)
    assert AdaBoostClassifier(estimator, n_estimators=4, random_state=0).fit(X, y).score(X, y) > 0.85


def test_a_grid_over_kernels():
    grid = {"kernel": ["linear", "rbf"], "gamma": [1, "scale"]}
    search = GridSearchCV(KernelPerceptron(), grid, error_score="raise").fit(*datasets.circles(200, rng=0))
    assert search.best_params_["kernel"] == "rbf"
    assert search.best_score_ > 0.95
    assert not hasattr(search.best_estimator_, "coef_")


@pytest.mark.parametrize("data", [datasets.moons(rng=0), load_iris(return_X_y=True)])
def test_cross_validation_slices_a_precomputed_kernel(data):
    X, y = data
    given = cross_val_score(KernelPerceptron(kernel="precomputed"), rbf_kernel(X, gamma=2), y)
    assert np.array_equal(given, cross_val_score(KernelPerceptron(gamma=2), X, y))


@pytest.mark.parametrize("n_classes", [2, 3])
def test_text_and_categorical_columns_become_features(estimator, n_classes):
    colours = np.array(["red", "green", "blue"] * 20)
    frame = pd.DataFrame({"size": np.arange(60) % 7, "colour": colours, "kind": pd.Categorical([1, 2] * 30)})
    y = colours if n_classes == 3 else colours == "green"
    estimator.fit(frame, y)
    assert estimator.n_features_in_ == 3
    assert "colour=red" in estimator.model_.feature_names
    assert np.array_equal(estimator.predict(frame[1:3]), y[1:3])
    with pytest.warns(UserWarning, match="pink"):
        estimator.predict(frame[:1].assign(colour="pink"))


def test_bool_and_nullable_columns_never_become_objects(monkeypatch):
    frame = pd.DataFrame({"a": NOISY.X[:, 0] > 0, "b": (9 * NOISY.X[:, 1]).astype(int), "c": pd.array(NOISY.X[:, 2])})
    expected = PLAClassifier().fit(frame.to_numpy(float), NOISY.y)
    monkeypatch.setattr(pd.DataFrame, "__array__", None, raising=False)
    monkeypatch.setattr(matrix, "_check_cells", None)
    found = PLAClassifier().fit(frame, NOISY.y)
    assert np.array_equal(found.decision_function(frame), expected.decision_function(frame.to_numpy(float)))


@pytest.mark.parametrize("n_classes", [2, 3])
@pytest.mark.parametrize("is_weighted", [False, True])
def test_a_saved_model_gives_the_callers_labels(estimator, n_classes, is_weighted, tmp_path):
    X, y = load_wine(return_X_y=True)
    X, y = X[:, [0, 6, 12]], np.array(["red", "白", "Red"])[y % n_classes]
    weights = np.arange(len(y)) % 3 if is_weighted else None
    estimator.fit(X, y, sample_weight=weights).save(tmp_path / "wine.cpla")
    loaded = cpla.load(tmp_path / "wine.cpla")
    assert np.array_equal(loaded.predict(X), estimator.predict(X))
    assert np.array_equal(loaded.decision_function(X), estimator.decision_function(X))
    assert loaded.weighted_errors == np.sum((loaded.predict(X) != y) * (1 if weights is None else weights))
    assert loaded.score(X, y) > 0.8


def test_the_command_line_predicts_from_a_saved_model(tmp_path):
    frame = pd.DataFrame({"size": np.arange(30) % 7, "colour": ["red", "green", "blue"] * 10})
    PLAClassifier(multi_class="ovr").fit(frame, ["rose", "leaf", "sky"] * 10).save(tmp_path / "model.cpla")
    frame.to_csv(tmp_path / "new.csv", index=False)
    command = [sys.executable, "-m", "cpla", "predict", tmp_path / "model.cpla", tmp_path / "new.csv"]
    assert subprocess.check_output(command, text=True).split()[-30:] == ["rose", "leaf", "sky"] * 10


@pytest.mark.parametrize("multi_class", ["joint", "ovr"])
def test_predict_holds_neither_a_copy_of_the_rows_nor_all_scores(multi_class, monkeypatch):
    X = np.random.default_rng(0).normal(size=(10_000, 30))
    fitted = PLAClassifier(max_iter=1, multi_class=multi_class).fit(X[:500], np.arange(500) % 100)
    monkeypatch.setattr(FeatureMap, "__call__", None)
    tracemalloc.start()
    fitted.predict(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < X.nbytes / 4


def test_an_interrupt_stops_the_runs_of_every_class(monkeypatch):
    started, ended, walk = threading.Event(), [], _recipes.walk

    def interrupted_walk(problem, report):
        if problem.chosen_label == 0:
            started.wait(10)
            raise KeyboardInterrupt
        started.set()
        try:
            return walk(problem, report)
        finally:
            ended.append(problem.chosen_label)

    monkeypatch.setattr(_recipes, "walk", interrupted_walk)
    endless = PLAClassifier(max_iter=10**12, multi_class="ovr", n_jobs=2)
    with pytest.raises(KeyboardInterrupt):
        endless.fit(np.ones((1200, 2)), np.arange(1200) % 3)
    assert ended == [1]
    assert not hasattr(endless, "n_features_in_")


def test_without_scikit_learn_the_import_says_what_to_install():
    code = "import sys; sys.modules['sklearn'] = None; import cpla.estimators"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert 'pip install "cpla[sklearn]"' in result.stderr.splitlines()[-1]


@pytest.mark.skipif(not hasattr(np.dtypes, "StringDType"), reason="NumPy 2 brought this type")
def test_labels_may_be_numpy_strings_of_any_length():
    rows, labels = [[0], [1], [2]], np.array(["a", "bb", "ccc"], "T")
    assert PLAClassifier().fit(rows, labels).predict(rows).tolist() == ["a", "bb", "ccc"]
