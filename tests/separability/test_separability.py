import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
from scipy import sparse
from scipy.optimize import linprog, minimize, nnls
from sklearn.datasets import load_breast_cancer, load_digits, load_iris

import cpla
from cpla import _separability, datasets
from cpla._inputs.problem import Problem
from cpla._separability import budget, hull, least_squares, search, table, verdict


def signed_rows(X, y, x0=1.0):
    X = X.toarray() if sparse.issparse(X) else np.asarray(X, dtype=float)
    return np.column_stack([np.full(len(X), x0), X]) * np.where(np.asarray(y) > 0, 1, -1)[:, None]


def checked(X, y, x0=1.0):
    """The analysis, once its certificate has been checked here too."""
    result = cpla.separability(X, y, x0=x0)
    Z = signed_rows(X, y, x0)
    assert result.radius == pytest.approx(np.linalg.norm(Z, axis=1).max(), rel=1e-12)
    if result.w is not None:
        assert np.linalg.norm(result.w) == pytest.approx(1)
        closest = Z[np.argsort(Z @ result.w)[:3]]
        exact = min(sum(Fraction(a) * Fraction(b) for a, b in zip(z, result.w, strict=True)) for z in closest)
        assert 0 < result.margin <= exact
    elif result.separable is False:
        assert result.witness.min() >= 0
        assert result.witness.sum() == pytest.approx(1)
        assert (np.abs(result.witness @ Z) <= 1e-14 * (result.witness @ np.abs(Z))).all()
    return result


def random_case(seed):
    """Small sets of many kinds, rich in ties, repeated rows and redundant columns."""
    random = np.random.default_rng(seed)
    n, d = random.choice([2, 5, 30, 100, 600]), random.choice([1, 2, 5, 20])
    X = [
        random.normal(size=(n, d)),
        random.integers(-2, 3, (n, d)).astype(float),
        (random.random((n, d)) < 0.15).astype(float),
        random.standard_cauchy((n, d)),
        random.normal(size=(n, d)).round(1) + 50,
        np.hstack([np.eye(4)[random.integers(0, 4, n)] for _ in range(d // 3 + 1)]),
    ][seed % 6]
    heights = X @ random.normal(size=X.shape[1])
    y = (heights > np.median(heights)) ^ (random.random(n) < random.choice([0, 0.01, 0.1]))
    return X, y, random.choice([1.0, 1.0, 0.0, 10.0]), 10 ** random.uniform(-9, 9, X.shape[1])


@pytest.mark.parametrize("seed", range(90))
def test_the_verdict_is_the_linear_programs_in_any_form_or_scale(seed):
    X, y, x0, scales = random_case(seed)
    Z = signed_rows(X, y, x0)
    status = linprog(np.zeros(Z.shape[1]), A_ub=-Z, b_ub=-np.ones(len(Z)), bounds=(None, None)).status
    expected = {0: True, 2: False}[status]
    dense, compressed = checked(X, y, x0), checked(sparse.csr_array(X), y, x0)
    assert dense.separable is compressed.separable is checked(X * scales, y, x0).separable is expected
    assert dense.note == ""
    if expected:
        assert compressed.margin == pytest.approx(dense.margin, rel=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_the_margin_is_the_quadratic_programs(seed):
    X, y = datasets.separable(400, 4, margin=0.05, rng=seed)
    Z = signed_rows(X, y)
    constraint = {"type": "ineq", "fun": lambda w: Z @ w - 1, "jac": lambda w: Z}
    shortest = minimize(lambda w: (w @ w / 2, w), np.zeros(5), jac=True, constraints=constraint, tol=1e-9).x
    result = checked(X, y)
    assert result.margin == pytest.approx(1 / np.linalg.norm(shortest), rel=1e-6)
    assert result.w == pytest.approx(shortest * result.margin, abs=1e-6)


def test_answers_known_by_hand():
    assert checked(*datasets.gate("and")).w == pytest.approx(np.array([-3, 2, 2]) / np.sqrt(17))
    assert checked(*datasets.li_hang()).bound == pytest.approx(117)
    assert checked(*datasets.gate("xor")).witness == pytest.approx([0.25] * 4)
    assert checked([[1, 2], [5, 5], [1, 2]], [1, 1, -1]).witness == pytest.approx([0.5, 0, 0.5])
    assert checked([[0, 0], [1, 1]], [1, -1], x0=0).witness.tolist() == [1, 0]
    assert 1 <= checked([[1, 2]], [1]).bound < 1 + 1e-12


def test_sonar(data_dir):
    cells = np.loadtxt(data_dir / "sonar.csv", delimiter=",", dtype=str)
    result = cpla.separability(cells[:, :-1].astype(float), cells[:, -1], positive="M")
    assert result.margin == pytest.approx(0.00107931, rel=5e-6)
    assert result.bound == pytest.approx(1.41045e7, rel=5e-6)


@pytest.mark.parametrize(("name", "expected"), [("hw1_15_train.dat", True), ("hw1_18_train.dat", False)])
def test_the_course_files(data_dir, name, expected):
    table = np.loadtxt(data_dir / name)
    assert checked(table[:, :-1], table[:, -1]).separable is expected


def test_unscaled_breast_cancer_data_gets_its_margin_to_six_digits():
    X, y = load_breast_cancer(return_X_y=True)
    result = checked(X, y)
    assert result.note == ""
    # The optimality condition: w is a positive combination of the rows that lie on the margin.
    Z = signed_rows(X, y)
    on_margin = Z[Z @ result.w < result.margin * (1 + 1e-6)]
    weights = np.linalg.lstsq(on_margin.T, result.w, rcond=None)[0]
    assert weights.min() > 0
    assert weights @ on_margin == pytest.approx(result.w, abs=1e-6)


@pytest.mark.parametrize("seed", range(4))
def test_verdicts_on_real_data_survive_rescaling(seed):
    random = np.random.default_rng(seed)
    X, y = load_breast_cancer(return_X_y=True)
    assert checked(X * 10 ** random.uniform(-9, 9, 30), y).separable is True
    X, digit = load_digits(return_X_y=True)
    assert checked(X * 10 ** random.uniform(-9, 9, 64), digit == 8).separable is False


def test_a_column_computed_from_the_others_changes_no_verdict():
    X, species = load_iris(return_X_y=True)
    X = np.column_stack([X, X.sum(axis=1)])
    assert [checked(X, species == k).separable for k in range(3)] == [True, False, False]


@pytest.mark.parametrize("gap", [1e-8, 1e-13, 2.0**-52, 0])
def test_any_gap_is_a_gap(gap):
    result = checked([[0], [1], [1 + gap], [2]], [-1, -1, 1, 1])
    assert result.separable is (gap > 0)
    assert ("floating point" in result.note) == (gap == 2.0**-52)


def test_offsets_and_outliers_hide_nothing():
    seconds = np.arange(1000.0)
    assert checked(1.7e9 + seconds[:, None], seconds > 500).separable is True
    assert checked([[0], [1], [2], [3], [1e30]], [0, 0, 1, 1, 1]).separable is True
    assert checked([[0], [1], [2], [3], [1e30]], [0, 1, 0, 1, 1]).separable is False


def test_one_bad_label_among_many_rows_is_found():
    X, y = datasets.separable(100_000, 5, rng=0)
    assert checked(X.astype(np.float32), y).separable is True
    y[54_321] *= -1
    assert checked(X, y).witness[54_321] > 0


def test_a_feature_map_is_analysed_as_mapped():
    X, y = datasets.circles(rng=0)
    mapped = cpla.pla(X, y, polynomial=2, standardize=True).feature_map(X)
    result = cpla.separability(X, y, polynomial=2, standardize=True)
    assert result.margin == pytest.approx(checked(mapped, y).margin)


def test_wide_sparse_rows_are_densified_only_where_they_have_values():
    random = np.random.default_rng(0)
    X = sparse.random_array((60, 1_000_000), density=1e-5, rng=random, format="csr")
    result = cpla.separability(X, random.random(60) < 0.5)
    assert result.separable
    assert result.note == ""


def wide_rows(n, d=50_000, values=100):
    random = np.random.default_rng(0)
    return sparse.random_array((n, d), density=values / d, rng=random, format="csr"), random.choice([-1, 1], n)


@pytest.fixture
def only_small_solves(monkeypatch):
    take = _separability.SignedRows.take

    def take_few(rows, indices):
        assert len(indices) * len(rows.used_columns(indices)) <= 2**20
        return take(rows, indices)

    monkeypatch.setattr(_separability.SignedRows, "take", take_few)


@pytest.mark.usefixtures("only_small_solves")
@pytest.mark.parametrize("values", [20, 100])
def test_many_wide_rows_are_decided_without_densifying_them(values):
    X, y = wide_rows(1500, values=values)
    result = cpla.separability(X, y)
    assert (result.separable, result.note) == (True, "")
    assert (y * (X @ result.w[1:] + result.w[0])).min() == pytest.approx(result.margin, rel=1e-9)
    rescaled = Problem(X * 10 ** np.random.default_rng(0).uniform(-9, 9, 50_000), y, cpla.Settings.of("pla"))
    assert _separability.analyse(rescaled, verdict_only=True).separable is True

    result = cpla.separability(sparse.vstack([X, X[[7]]]), [*y, -y[7]])
    assert result.separable is False
    assert result.witness[[7, 1500]] == pytest.approx([0.5, 0.5])


def test_a_witness_on_many_columns_may_rest_on_most_rows(monkeypatch):
    monkeypatch.setattr(verdict, "MOST_MINIMAL", 100)
    result = checked(*wide_rows(1600, 400, 20))
    assert result.separable is False
    assert np.count_nonzero(result.witness) > 1000


def one_hot_rows(random):
    return np.hstack([np.eye(10)[random.integers(0, 10, 900)] for _ in range(17)] + [random.normal(size=(900, 9))])


@pytest.mark.parametrize(
    "changed",
    [
        lambda X: X,
        sparse.csr_array,
        lambda X: (X - X.mean(axis=0)) / X.std(axis=0),
        lambda X: np.column_stack([X, X.sum(axis=1)]),
        lambda X: X.round() + 1.7e15,
    ],
    ids=["plain", "sparse", "standardised", "with a total", "far away"],
)
def test_many_dependent_columns_still_give_a_small_witness(changed):
    random = np.random.default_rng(0)
    result = checked(changed(one_hot_rows(random)), random.choice([-1, 1], 900))
    assert result.separable is False
    assert np.count_nonzero(result.witness) <= 182


def test_a_gap_that_only_the_last_bit_of_a_total_shows_is_found_among_many_columns():
    random = np.random.default_rng(0)
    X, y = random.integers(0, 2**44, (900, 170)).astype(float), random.choice([-1, 1], 900)
    assert checked(np.column_stack([X, X.sum(axis=1) + y]), y).separable is True
    assert checked(np.column_stack([X, X.sum(axis=1)]), y).separable is False


def test_sparse_rows_give_the_same_answer_in_many_blocks(monkeypatch):
    X, y = wide_rows(300)
    whole = cpla.separability(X, y)
    monkeypatch.setattr(table, "BLOCK_VALUES", 1000)
    assert cpla.separability(X, y).w == pytest.approx(whole.w, abs=1e-6)


@pytest.mark.parametrize("seed", range(24))
def test_the_methods_for_large_problems_agree_with_those_for_small_ones(seed, monkeypatch):
    X, y, x0, _ = random_case(seed)
    expected = checked(X, y, x0)
    monkeypatch.setattr(least_squares, "ONE_CALL", 0)
    for rows in (X, sparse.csr_array(X)):
        result = checked(rows, y, x0)
        assert result.separable is expected.separable
        if expected.separable:
            assert [result.margin, result.margin_ceiling] == pytest.approx([expected.margin] * 2, rel=1e-6)


@pytest.mark.parametrize(
    ("module", "limit", "words"), [(budget, "MAX_VALUES", "values"), (_separability, "WORK_LIMIT", "work")]
)
def test_past_a_limit_it_is_undecided(monkeypatch, module, limit, words):
    monkeypatch.setattr(module, limit, 1000)
    result = cpla.separability(*datasets.separable(2000, 50, rng=0))
    assert (result.separable, result.w, result.bound, result.witness) == (None, None, None, None)
    assert words in result.note


def test_a_wrong_answer_from_the_solver_is_not_believed(monkeypatch):
    monkeypatch.setattr(hull, "non_negative_solution", lambda A, b, budget: 1.0 * (np.arange(A.shape[1]) < 4))
    assert checked(*datasets.slow(50)).separable is True
    assert checked(*datasets.moons(rng=0)).separable is False


def test_nnls_gets_only_small_problems_since_it_holds_up_ctrl_c(monkeypatch):
    shapes = []
    monkeypatch.setattr("scipy.optimize.nnls", lambda A, b, maxiter: shapes.append(A.shape) or nnls(A, b))
    monkeypatch.setattr(verdict, "search_by_descent", search.search_hull)
    assert checked(*datasets.separable(1500, 350, noise=0.3, rng=0)).separable is False
    assert 0 < max(count * width * min(count, width) for count, width in shapes) <= 2**25


def test_the_check_inside_pla_on_a_few_columns_does_not_wait_for_scipy():
    code = """
import sys, cpla
try:
    cpla.pla(*cpla.datasets.separable(500, 4, noise=0.1, rng=0))
except cpla.NotSeparableError:
    print("scipy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_a_caller_may_allow_less_work():
    problem = Problem(*datasets.separable(2000, 50, noise=0.1, rng=0), cpla.Settings.of("pla"))
    verdicts = [_separability.analyse(problem, verdict_only=True, work=work).separable for work in (1e5, 1e10)]
    assert verdicts == [None, False]


def test_bad_input_is_refused_as_by_pla():
    with pytest.raises(ValueError, match="NaN"):
        cpla.separability([[0, 1], [np.nan, 1]], [0, 1])
