"""What Pocket does when no limit is given, and the starts that `init` can name."""

import numpy as np
import pytest
from scipy import sparse
from sklearn.datasets import load_breast_cancer, load_digits, load_wine
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.preprocessing import StandardScaler

import cpla
from cpla import datasets
from cpla.estimators import PLAClassifier

# The errors of logistic regression, as the real data's own notes give them.
REAL_SETS = [
    ("features.train", {}, 1, 94),
    ("haberman.csv", {}, None, 77),
    ("iris.data", {}, "Iris-versicolor", 39),
    ("hw1_18_train.dat", {}, None, 50),
    ("data_banknote_authentication.txt", {}, None, 11),
    ("pima-indians-diabetes.csv", {}, None, 167),
    ("breast-cancer-wisconsin.data", {"missing": "drop", "drop": [0]}, None, 21),
    ("heart_scale", {}, None, 39),
    ("german.csv", {}, None, 214),
    ("spambase.data", {}, None, 316),
]


def median_errors(X, y, **options):
    return np.median([cpla.pocket(X, y, rng=seed, **options).errors for seed in range(3)])


@pytest.mark.parametrize(("name", "reading", "positive", "logistic"), REAL_SETS)
def test_bare_pocket_matches_logistic_regression_on_real_files(data_dir, name, reading, positive, logistic):
    X, y = cpla.read_data(data_dir / name, **reading)
    assert median_errors(X, y, positive=positive) <= 1.05 * logistic + 2


@pytest.mark.parametrize(
    ("load", "classes"), [(load_breast_cancer, 2), (load_digits, 2), (load_digits, 4), (load_wine, 3)]
)
def test_bare_pocket_matches_logistic_regression_on_other_sets(load, classes):
    X, y = load(return_X_y=True)
    scaled, y = StandardScaler().fit_transform(X), y % classes
    logistic = np.count_nonzero(LogisticRegression(max_iter=2000).fit(scaled, y).predict(scaled) != y)
    assert median_errors(X, y) <= 1.05 * logistic + 2


@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
def test_unscaled_columns_do_not_give_a_constant(form):
    X, y = form([[1e5], [2e5], [3e5], [4e5]]), [0, 0, 1, 1]
    fit = cpla.pocket(X, y)
    assert fit.errors == 0
    assert (X @ fit.coef + fit.intercept > 0).tolist() == [False, False, True, True]
    assert cpla.pocket(X, y, max_updates=1000).errors == 2  # with a limit, it is the textbook on these very numbers


def test_large_separable_sets_end_with_no_errors():
    assert cpla.pocket(*datasets.separable(8000, 300, margin=0.02, rng=0)).errors == 0
    rng = np.random.default_rng(0)
    X = sparse.random_array((20_000, 10_000), density=0.005, rng=rng, format="csr", data_sampler=rng.standard_normal)
    assert cpla.pocket(X, X @ rng.standard_normal(10_000) > 0).errors == 0


@pytest.mark.parametrize("n", [100, 20_000])
@pytest.mark.parametrize("options", [{}, {"standardize": False}, {"polynomial": 2, "eta": 0.5}, {"kernel": "rbf"}])
def test_resolved_settings_repeat_the_bare_call(n, options):
    X, y = datasets.separable(min(n, 500) if "kernel" in options else n, 3, noise=0.1, rng=0)
    settings = cpla.resolve(cpla.pocket, X, y, rng=0, **options)
    assert settings.standardize == (not options.keys() & {"standardize", "kernel"})
    assert settings.init == ("warm" if len(y) == 20_000 else None)
    run = cpla.Run("pocket", X, y, **settings.options())
    run.advance()
    assert (
        run.result().decision_function(X).tolist() == cpla.pocket(X, y, rng=0, **options).decision_function(X).tolist()
    )


def test_trials_take_and_show_the_default():
    X, y = datasets.separable(300, 3, noise=0.1, rng=0)
    trials = cpla.trials(cpla.pocket, X * 1000, y, n=3, rng=0)
    assert trials.w[1].tolist() == cpla.pocket(X * 1000, y, **trials.options(1)).w.tolist()
    assert "max_updates=100000, standardize=True" in repr(trials)


@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
@pytest.mark.parametrize("n_classes", [2, 4])
def test_the_least_squares_start_is_linear_regression(form, n_classes):
    rng = np.random.default_rng(0)
    X, y, weights = (
        rng.random((400, 30)) * (rng.random((400, 30)) < 0.08),
        rng.integers(n_classes, size=400),
        rng.random(400),
    )
    signs = np.where(y[:, None] == np.arange(n_classes), 1, -1)
    line = LinearRegression().fit(X, signs[:, 1] if n_classes == 2 else signs, weights)
    fit = cpla.pocket(form(X), y, init="least_squares", sample_weight=weights, max_updates=0)
    np.testing.assert_allclose(fit.coef, line.coef_, atol=1e-7)
    np.testing.assert_allclose(fit.intercept, line.intercept_, atol=1e-7)


def test_trials_on_fresh_data_start_from_their_own_regression():
    def mean_updates(**options):
        draw = lambda rng: datasets.random_line(10, rng=rng)  # noqa: E731
        return cpla.trials(cpla.pla, data=draw, n=300, order="random_mistake", rng=0, **options).updates.mean()

    assert mean_updates(init="least_squares") < 0.7 * mean_updates()


@pytest.mark.parametrize("offset", [50, 2000, -1e5])
def test_products_are_formed_after_centring(offset):
    X, y = datasets.circles(200, rng=0)
    fit = cpla.pla(X + offset, y, polynomial=2, standardize=True, x0=2)
    assert fit.updates <= 2 * cpla.pla(X, y, polynomial=2, standardize=True, x0=2).updates
    a, b = (X + offset).T
    written_out = np.column_stack([np.full(200, 2), a, b, a * a, a * b, b * b]) @ fit.w
    np.testing.assert_allclose(written_out, fit.decision_function(X + offset), atol=1e-12 * offset**2)
    again = cpla.pla(X + offset, y, polynomial=2, standardize=True, x0=2, init=fit.w)
    assert again.updates == 0


@pytest.mark.parametrize(("scale", "offset"), [([1e-9, 1e9], 0), ([1, 100], [0, 1.7e9])])
def test_the_least_squares_start_does_not_depend_on_the_units(scale, offset):
    X, y = datasets.separable(200, 2, rng=0)
    rows = X * scale + offset
    start = cpla.pla(rows, y, init="least_squares", max_updates=0)
    assert start.decision_function(rows) == pytest.approx(LinearRegression().fit(X, y).predict(X), abs=1e-5)


def test_the_warm_start_separates_rows_that_need_hundreds_of_epochs():
    X, y = datasets.separable(2000, 20, margin=0.002, rng=1)
    assert cpla.pla(X, y, order="shuffled", rng=cpla.Seed(0)).epochs > 400
    assert cpla.pla(X, y, init="warm", max_updates=0).errors == 0


def test_a_large_column_among_very_sparse_ones_is_scaled():
    rng = np.random.default_rng(0)
    kinds, income = rng.integers(100, size=3000), rng.uniform(1e4, 1e5, 3000)
    X = sparse.hstack([sparse.csr_array(income[:, None]), sparse.eye_array(100, format="csr")[kinds]], format="csr")
    y = (kinds % 2 == 0) ^ (rng.random(3000) < 0.05)
    fit = cpla.pocket(X, y, rng=0)
    assert fit.errors < 200 < 1000 < cpla.pocket(X, y, standardize=False, rng=0).errors
    assert sparse.issparse(fit.feature_map(X))
    assert fit.predict(X).tolist() == fit.predict(X.toarray()).tolist() == (X @ fit.coef + fit.intercept > 0).tolist()
    assert PLAClassifier().fit(X, y).score(X, y) > 0.93
    assert PLAClassifier().partial_fit(X, y, [False, True]).partial_fit(X, y).score(X, y) > 0.93
