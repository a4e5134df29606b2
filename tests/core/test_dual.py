"""The dual form, kernels and feature maps."""

import numpy as np
import pytest
from scipy import sparse
from sklearn.metrics.pairwise import polynomial_kernel, rbf_kernel
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from cases import walk_weights
from cpla import FeatureMap, Kernel, datasets, dual, pla, pocket
from reference import Reference

X, Y = datasets.circles(120, rng=0)
NEW = np.random.default_rng(0).standard_normal((50, 2))


def test_the_linear_dual_is_the_primal():
    rows, labels = datasets.separable(200, 4, margin=0.01, rng=0)
    primal, fit = pla(rows, labels, eta=0.5, record=True), dual(rows, labels, eta=0.5)
    assert fit.w.tolist() == primal.w.tolist()
    assert fit.alpha.tolist() == (0.5 * np.bincount(primal.trace.rows, minlength=200)).tolist()
    assert fit.support_rows.tolist() == rows[fit.alpha > 0].tolist()
    mean = dual(rows, labels, average=True)
    np.testing.assert_allclose((mean.alpha * labels) @ rows, mean.coef)


@pytest.mark.parametrize("d", [2, 8, 21])
def test_kernels_are_scikit_learns(d):
    A, B = np.random.default_rng(d).standard_normal((2, 300, d))
    np.testing.assert_allclose(Kernel("rbf", 0.7)(A, B), rbf_kernel(A, B, gamma=0.7), rtol=1e-12)
    np.testing.assert_allclose(Kernel("poly", 0.7, 5, 2)(A, B), polynomial_kernel(A, B, 5, 0.7, 2), atol=1e-9)


def test_the_exponential_is_accurate_everywhere():
    x = np.linspace(0, 26.5, 100_001)[:, None]
    values = Kernel("rbf", 1)([[0]], np.append(x, [[27], [1e100]], axis=0))[0]
    np.testing.assert_array_max_ulp(values[:-2], np.exp(-(x[:, 0] ** 2)), 2)
    assert values[[0, -2, -1]].tolist() == [1, 0, 0]


@pytest.mark.parametrize(
    "options", [{"kernel": "rbf", "gamma": 2}, {"kernel": "rbf", "gamma": 5000}, {"kernel": "poly"}]
)
@pytest.mark.parametrize("train", [dual, pocket])
def test_every_way_to_give_a_kernel_agrees_with_the_reference(train, options):
    rows, labels = datasets.circles(40, noise=0.1, rng=1)
    limits = {"order": "cyclic", "max_updates": 150}
    fit = train(rows, labels, record=True, **limits, **options)
    gram = fit.kernel(rows, rows)
    expected = Reference(rows, labels, gram=gram.tolist(), pocket=train is pocket, **limits)
    assert (fit.trace.rows.tolist(), walk_weights(fit), fit.w) == (expected.rows, expected.answer, None)
    scores = fit.decision_function(NEW).tolist()
    assert (
        train(gram, labels, kernel="precomputed", **limits).decision_function(fit.kernel(NEW, rows)).tolist() == scores
    )
    assert train(rows, labels, kernel=fit.kernel, **limits).decision_function(NEW).tolist() == scores


@pytest.mark.parametrize("kernel", ["rbf", "poly"])
def test_sparse_rows_give_the_dense_bits(kernel):
    matrix = sparse.random_array((80, 21), density=0.3, rng=0, format="csr")
    forms = matrix, matrix.toarray()
    fits = [dual(rows, np.arange(80) % 2, kernel=kernel, max_epochs=9) for rows in forms]
    assert len({fit.decision_function(rows).tobytes() for fit in fits for rows in forms}) == 1


def test_a_small_cache_changes_nothing_and_only_updated_rows_are_computed(monkeypatch):
    asked = set()

    def kernel(A, B):
        asked.add(tuple(A[0]))
        return rbf_kernel(A, B, gamma=0.3)

    roomy = dual(X, Y, kernel=kernel)
    assert asked == set(map(tuple, roomy.support_rows))
    monkeypatch.setattr("cpla._training.engine.KERNEL_CACHE_BYTES", 3 * 8 * len(X))
    assert dual(X, Y, kernel=kernel).alpha.tolist() == roomy.alpha.tolist()


def test_a_kernel_trace_gives_any_step():
    trace = dual(X, Y, kernel="rbf", eta=2, record=True).trace
    steps = [5, 0, 3, len(trace)]
    for t, model in zip(steps, trace.models_at(steps), strict=True):
        fit = dual(X, Y, kernel="rbf", eta=2, max_updates=t)
        assert model.alpha.tolist() == trace.alpha_at(t).tolist() == fit.alpha.tolist()
        assert model.decision_function(NEW).tolist() == fit.decision_function(NEW).tolist()


@pytest.mark.parametrize(("d", "degree"), [(1, 5), (2, 2), (4, 3)])
def test_polynomial_terms_are_scikit_learns(d, degree):
    rows, names = np.random.default_rng(0).standard_normal((9, d)), list("abcd"[:d])
    theirs = PolynomialFeatures(degree, include_bias=False).fit(rows)
    np.testing.assert_allclose(FeatureMap(degree)(rows), theirs.transform(rows))
    assert FeatureMap(degree).names(names) == tuple(n.replace(" ", "*") for n in theirs.get_feature_names_out(names))


def test_a_result_predicts_from_raw_rows():
    assert pla(X, Y, polynomial=2, standardize=True).predict(X).tolist() == Y.tolist()


@pytest.mark.parametrize("x0", [1, 3, 0])
def test_standardised_weights_are_in_the_users_units(x0):
    rows, labels = datasets.separable(100, 3, rng=0)
    rows = np.column_stack([rows * [1e4, 1, 1e-3] + [5e4, 7, 0], np.full(100, 0.1)])
    fit = pla(rows, labels, standardize=True, x0=x0, max_epochs=50)
    np.testing.assert_allclose(fit.feature_map(rows), StandardScaler(with_mean=x0 != 0).fit_transform(rows), atol=1e-9)
    np.testing.assert_allclose(rows @ fit.coef + fit.intercept, fit.decision_function(rows), atol=1e-7)
    np.testing.assert_allclose(pla(rows, labels, standardize=True, x0=x0, init=fit.w, max_updates=0).w, fit.w)


@pytest.mark.parametrize(("shape", "degree"), [((3, 500), 9), ((3, 500), 10**9), ((100_000, 30), 4), ((3, 1), 10**9)])
def test_a_map_too_large_is_refused(shape, degree):
    with pytest.raises(ValueError, match="lower the degree"):
        pla(np.ones(shape), np.ones(shape[0]), polynomial=degree)


@pytest.mark.parametrize("train", [dual, pocket])
def test_ties_that_rounding_decides_follow_the_defined_sum(train):
    rng = np.random.default_rng(0)
    for _ in range(20):
        rows, labels = rng.integers(-1, 2, (12, 3)), rng.choice([-1, 1], 12)
        gram, options = 0.1 * (rows @ rows.T), {"order": "cyclic", "x0": 0, "max_updates": 100}
        fit = train(gram, labels, kernel="precomputed", record=True, **options)
        expected = Reference(rows, labels, gram=gram.tolist(), pocket=train is pocket, **options)
        assert (fit.trace.rows.tolist(), walk_weights(fit)) == (expected.rows, expected.answer)
