"""`fewest_errors` as users meet it."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import cpla


def noisy(n=200, d=2, noise=0.1):
    return cpla.datasets.separable(n, d, margin=0, noise=noise, rng=1)


@pytest.mark.parametrize(
    ("name", "positive", "fewest"),
    [
        ("features.train", 1, 88),
        ("haberman.csv", 2, 66),
        ("iris.data", "Iris-versicolor", 25),
        ("hw1_18_train.dat", 1, 46),
        ("data_banknote_authentication.txt", 1, 7),
        ("sonar.csv", "M", 0),
    ],
)
def test_proves_the_fewest_errors_on_real_files(data_dir, name, positive, fewest):
    data = cpla.read_data(data_dir / name)
    best = cpla.fewest_errors(data.X, data.y, positive=positive, rng=0, effort=0.2)
    assert (best.errors, best.lower_bound, best.stop, best.optimal) == (fewest, fewest, "optimal", True)
    assert best.error_rate(data.X, data.y) == fewest / len(data.y)


@pytest.mark.parametrize(
    ("name", "known", "least_bound"),
    [("pima-indians-diabetes.csv", 148, 50), ("heart_scale", 24, 8), ("german.csv", 149, 5), ("spambase.data", 235, 6)],
)
def test_matches_the_fewest_known_on_wider_files(data_dir, name, known, least_bound):
    data = cpla.read_data(data_dir / name)
    best = cpla.fewest_errors(data.X, data.y, rng=0, effort=0.25)
    assert least_bound <= best.lower_bound < best.errors <= known


def test_beats_the_line_that_made_the_labels():
    data = noisy(20_000, 10)
    by_target = np.count_nonzero(np.sign(data.X @ data.target[1:] + data.target[0]) != data.y)
    assert cpla.fewest_errors(*data, rng=0, effort=0.2).errors <= by_target


@pytest.mark.parametrize(("n", "d"), [(300, 4), (6000, 8)])
def test_a_seed_repeats_with_any_number_of_threads(n, d):
    data = noisy(n, d, 0.3)
    first = cpla.fewest_errors(*data, effort=0.05, n_jobs=1)
    for n_jobs in 2, 5:
        again = cpla.fewest_errors(*data, effort=0.05, n_jobs=n_jobs, rng=first.seed)
        assert (again.w.tobytes(), again.lower_bound) == (first.w.tobytes(), first.lower_bound)


def test_more_effort_raises_the_bound():
    data = noisy(150, 5, 0.25)
    bounds = [cpla.fewest_errors(*data, rng=0, effort=effort).lower_bound for effort in (1e-9, 0.01, 1)]
    assert 0 < bounds[0] < bounds[1] < bounds[2]


def test_the_line_lies_midway_between_the_rows_that_it_gets_right():
    best = cpla.fewest_errors([[0], [1], [2], [10], [11], [12], [13]], [0, 0, 0, 1, 1, 0, 1], rng=0)
    assert best.errors == 1
    assert -best.intercept / best.coef[0] == pytest.approx(6)


def test_the_margin_is_near_that_of_a_support_vector_machine():
    svm = pytest.importorskip("sklearn.svm")
    X, y = noisy(400, 3)
    best = cpla.fewest_errors(X, y, rng=0)
    right = best.predict(X) == y
    widest = 1 / np.linalg.norm(svm.SVC(kernel="linear", C=1e8).fit(X[right], y[right]).coef_)
    assert np.abs(best.decision_function(X)).min() / np.linalg.norm(best.coef) > 0.8 * widest


@pytest.mark.parametrize("d", [1, 3, 30, 200])
def test_separable_rows_get_no_errors(d):
    best = cpla.fewest_errors(*cpla.datasets.separable(150, d, margin=1e-6, rng=0), rng=0)
    assert (best.errors, best.lower_bound, best.optimal, best.converged) == (0, 0, True, True)


@pytest.mark.parametrize(
    ("X", "y", "errors"),
    [([[1.0]], [1], 0), ([[1], [2]], [-1, -1], 0), ([[3]] * 5, [1, 1, 1, -1, -1], 2), ([[0.0], [-0.0]], [1, -1], 1)],
)
def test_rows_that_leave_nothing_to_search(X, y, errors):
    best = cpla.fewest_errors(X, y)
    assert (best.errors, best.lower_bound, best.stop) == (errors, errors, "optimal")


@pytest.mark.parametrize(
    "change",
    [lambda X: X * [1e-100, 1e100], lambda X: X + np.array([1.7e9, 2000]), sparse.csr_array, np.float32, pd.DataFrame],
)
def test_units_and_storage_change_nothing(change):
    X, y = noisy()
    X = np.round(X * 4096)
    best = cpla.fewest_errors(change(X), y, rng=0)
    assert best.lower_bound == np.count_nonzero(best.predict(change(X)) != y) == cpla.fewest_errors(X, y).errors


def test_a_weight_counts_as_copies():
    X, y = noisy(noise=0.3)
    copies = np.random.default_rng(0).integers(0, 4, len(y))
    weighted = cpla.fewest_errors(X, y, sample_weight=copies, rng=0)
    copied = cpla.fewest_errors(X.repeat(copies, axis=0), y.repeat(copies), rng=0)
    assert weighted.lower_bound == weighted.weighted_errors == copied.errors > weighted.errors


def test_balanced_classes_rescue_a_rare_class():
    X, y = np.arange(12.0)[:, None], np.array([0] * 8 + [1, 0, 0, 0])
    best = cpla.fewest_errors(X, y, class_weight="balanced", rng=0)
    assert (cpla.fewest_errors(X, y).errors, best.errors, best.optimal) == (1, 3, True)
    assert best.lower_bound == best.weighted_errors == pytest.approx(3 * 6 / 11)


def test_light_rows_still_count_beside_very_heavy_ones():
    X, y = noisy()
    plain = cpla.fewest_errors(X, y, rng=0)
    weights = np.where((plain.predict(X) == y) & (np.arange(len(y)) < 4), 1e25, 1)
    best = cpla.fewest_errors(X, y, sample_weight=weights, rng=0)
    assert best.lower_bound == best.weighted_errors == plain.errors


@pytest.mark.parametrize("x0", [1, -1e-120])
def test_the_result_saves_and_loads(tmp_path, x0):
    X, y = noisy()
    X = (X + 5) * 1e100
    best = cpla.fewest_errors(X, np.where(y > 0, "yes", "no"), x0=x0, rng=0)
    best.save(tmp_path / "best.cpla")
    loaded = cpla.load(tmp_path / "best.cpla")
    assert (loaded.algorithm, loaded.lower_bound, loaded.optimal) == ("fewest_errors", best.errors, True)
    assert (loaded.predict(X) == best.predict(X)).all()


def test_progress_rises_to_one(capsys):
    shares = []
    cpla.fewest_errors(*noisy(d=8), effort=0.02, on_progress=shares.append, progress=True)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert len(set(shares)) > 5
    assert "100" in capsys.readouterr().err


def test_raising_from_on_progress_abandons_a_search_of_any_length():
    shares = []

    def give_up_soon(share):
        shares.append(share)
        if len(shares) == 8:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        cpla.fewest_errors(*noisy(d=12, noise=0.4), effort=1e6, on_progress=give_up_soon)


@pytest.mark.parametrize(
    ("X", "y", "options", "error", "words"),
    [
        (np.eye(3), [0, 1, 2], {}, ValueError, "two classes.*positive="),
        (np.eye(2, 1001), [0, 1], {}, ValueError, "up to 1,000 features"),
        (sparse.eye_array(2, 10**8), [0, 1], {}, ValueError, "100,000,000 features"),
        (sparse.eye_array(200_000, 1000), np.arange(200_000) % 2, {}, ValueError, "134,217,728 values"),
        (np.eye(2, 50), [0, 1], {"polynomial": 2}, ValueError, "1,325 features"),
        ([[np.nan], [1]], [0, 1], {}, ValueError, "NaN at row 0"),
        (np.eye(2), [0, 1], {"effort": 0}, ValueError, "effort must be"),
        (np.eye(2), [0, 1], {"effort": np.nan}, ValueError, "effort must be"),
        (np.eye(2), [0, 1], {"effort": "high"}, TypeError, "effort must be"),
        (np.eye(2), [0, 1], {"on_progress": True}, TypeError, "on_progress must be"),
        (np.eye(2), [0, 1], {"sample_weight": [1, -1]}, ValueError, "row 1"),
    ],
)
def test_refusals_name_the_cause(X, y, options, error, words):
    with pytest.raises(error, match=words):
        cpla.fewest_errors(X, y, **options)
