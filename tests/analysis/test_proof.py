import numpy as np
import pytest
from scipy import sparse

import cpla
from cpla import datasets

X, Y = DATA = datasets.separable(80, 3, margin=0.02, rng=0)


def assert_holds(proof, updates):
    assert (proof.alignment >= proof.alignment_bound).all()
    assert (proof.squared_norm <= proof.squared_norm_bound).all()
    assert (proof.cosine >= proof.cosine_bound).all()
    assert updates <= proof.bound


@pytest.mark.parametrize("seed", range(120))
def test_the_textbook_inequalities_hold_on_every_run(seed):
    random = np.random.default_rng(seed)
    data = datasets.separable(
        random.choice([1, 2, 10, 200]), random.choice([1, 2, 8]), margin=10 ** random.uniform(-2, 0), rng=random
    )
    order, tie = cpla.OPTIONS["order"].choices[seed % 6], cpla.OPTIONS["tie"].choices[seed // 6 % 4]
    fit = cpla.pla(*data, order=order, tie=tie, repeat=seed % 5 == 0, rng=random, record=True)
    widest, given = cpla.proof(fit, *data), cpla.proof(fit, *data, target=data.target)
    assert widest.margin >= given.margin * (1 - 1e-9)
    for proof in (widest, given):
        assert_holds(proof, fit.updates)
        t, rho, radius = proof.steps, proof.margin, proof.radius
        assert proof.alignment_bound == pytest.approx(t * rho)
        assert proof.squared_norm_bound == pytest.approx(t * radius**2)
        assert proof.cosine_bound == pytest.approx(np.sqrt(t) * rho / radius)
        assert proof.bound == pytest.approx(radius**2 / rho**2)


@pytest.mark.parametrize("seed", range(60))
def test_they_hold_under_any_mix_of_options(seed):
    random = np.random.default_rng(seed)
    degree, margin = int(random.choice([1, 2])), random.choice([0, 0.5, 20])
    algorithm = [cpla.pla, cpla.pocket, cpla.dual][seed % 3]
    init = random.normal(size=4 if degree == 1 else 10) * 10 if seed % 2 and algorithm is not cpla.dual else None
    options = {"eta": random.choice([1, 0.1, 7]), "x0": random.choice([1, 0.2, -3]), "standardize": seed % 4 < 2}
    fit = algorithm(
        X,
        Y,
        polynomial=degree,
        margin=margin,
        rng=0,
        record=True,
        **options,
        **({} if init is None else {"init": init}),
    )
    target = DATA.target / [options["x0"], 1, 1, 1]
    assert_holds(cpla.proof(fit, X, Y), fit.updates)
    assert_holds(cpla.proof(fit, X, Y, margin=margin, target=target), fit.updates)


@pytest.mark.parametrize("train", [cpla.pla, cpla.dual])
@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_li_hangs_example_by_hand(train, form):
    X, y = datasets.li_hang()
    fit = train(form(X), y, order="first_mistake", eta=0.1, record=True)
    proof = cpla.proof(fit, X, y, target=[-8, 2, 2], steps=[7, 0, 1, 1])
    assert proof.steps.tolist() == [7, 0, 1, 1]
    assert proof.alignment * np.sqrt(18) == pytest.approx([14, 0, 2, 2])
    assert proof.squared_norm.tolist() == [11, 0, 19, 19]
    assert proof.cosine == pytest.approx([14 / np.sqrt(18 * 11), 0, 2 / np.sqrt(18 * 19), 2 / np.sqrt(18 * 19)])
    assert (proof.radius**2, proof.bound) == pytest.approx((26, 117))


def test_the_bound_is_where_the_cosines_bound_reaches_one():
    fit = cpla.pla(X, Y, init=[5, -40, 3, 9], margin=2, record=True)
    proof = cpla.proof(fit, X, Y, steps=[0], margin=2)
    growth = proof.radius**2 + 4
    assert proof.alignment[0] + proof.bound * proof.margin == pytest.approx(
        np.sqrt(proof.squared_norm[0] + proof.bound * growth)
    )


@pytest.mark.parametrize("seed", range(40))
def test_they_hold_with_many_classes_and_with_weights(seed):
    random = np.random.default_rng(seed)
    y = (X @ random.normal(size=(3, 4))).argmax(axis=1) if seed % 4 else Y
    weights = random.choice([0, 0.1, 1, 3], 80) if seed % 3 else None
    train = cpla.pocket if seed % 5 == 0 else cpla.pla
    options = {"margin": random.choice([0, 2]), "eta": random.choice([1, 0.3]), "standardize": seed % 2 == 0}
    fit = train(X, y, sample_weight=weights, max_updates=5000, rng=0, record=True, **options)
    assert_holds(cpla.proof(fit, X, y), fit.updates)


def test_three_classes_by_hand():
    X, y = [[2, 0], [0, 2], [-1, -1], [3, 1], [1, 3], [-2, 0]], list("abcabc")
    fit = cpla.pla(X, y, record=True)
    proof = cpla.proof(fit, X, y, target=[[0, 1, 0], [0, 0, 1], [0, -1, -1]], steps=[4])
    assert (proof.radius**2, proof.margin, proof.bound) == pytest.approx((11, 1, 22))
    assert (*proof.alignment, *proof.alignment_bound) == pytest.approx((4.5, 4))
    assert (*proof.squared_norm, *proof.squared_norm_bound) == pytest.approx((30, 88))
    assert cpla.proof(fit, X, y).bound == pytest.approx(cpla.separability(X, y).bound)


def test_weights_by_hand():
    X, y, weights = [[1], [-2], [5]], [1, -1, -1], [0.5, 2, 0]  # only its weight of 0 lets the last row be wrong
    fit = cpla.pla(X, y, x0=0, sample_weight=weights, margin=3, record=True)
    proof = cpla.proof(fit, X, y)
    assert fit.trace.rows.tolist() == [0, 1]
    assert proof.alignment_bound == pytest.approx([0, 0.5, 2.5])
    assert proof.squared_norm_bound == pytest.approx([0, 0.25 * 4 + 0.5 * 6, 4.25 * 4 + 2.5 * 6])
    assert proof.bound == pytest.approx((2 * 4 + 6) / 0.5)


def test_a_long_run_is_sampled():
    data = datasets.slow(400)
    fit = cpla.pla(*data, record=True)
    proof = cpla.proof(fit, *data, target=cpla.separability(*data))
    assert fit.updates > 10_000
    assert 200 <= len(proof.steps) <= 300
    assert proof.steps[[0, 1, -1]].tolist() == [0, 1, fit.updates]
    assert proof.squared_norm[-1] == pytest.approx(fit.w @ fit.w)


@pytest.mark.parametrize(
    ("options", "arguments", "message"),
    [
        ({"record": False}, {}, "record=True"),
        ({"kernel": "rbf"}, {}, "rbf kernel"),
        ({"margin": 5}, {"margin": 0.1}, "margin="),
        ({}, {"X": X[:-1], "y": Y[:-1]}, "training data"),
        ({}, {"X": X[::-1], "y": Y[::-1]}, "row 0 is not"),
        ({}, {"y": -Y}, "row 0 is not"),
        ({}, {"target": -DATA.target}, "does not separate"),
        ({}, {"target": [1, 2]}, "4 entries"),
        ({}, {"target": [0, 0, 0, 0]}, "not all 0"),
        ({"polynomial": 2}, {"target": cpla.separability(X, Y)}, "same options"),
        ({}, {"steps": [10**9]}, "steps must be from 0"),
    ],
)
def test_what_it_cannot_vouch_for_is_refused(options, arguments, message):
    fit = cpla.dual(X, Y, **{"record": True} | options)
    with pytest.raises(ValueError, match=message):
        cpla.proof(fit, **{"X": X, "y": Y} | arguments)


def test_there_is_no_proof_without_a_separator():
    xor = datasets.gate("xor")
    with pytest.raises(ValueError, match="not separable"):
        cpla.proof(cpla.pocket(*xor, rng=0, record=True), *xor)


def test_the_curves_match_a_plain_replay():
    rows, labels = datasets.separable(150, 3, noise=0.15, rng=1)
    X, y, test = rows[:100], labels[:100], (rows[100:], labels[100:])
    fit = cpla.pocket(X, y, max_updates=80, rng=0, record=True)
    walk = np.cumsum([np.zeros(4), *(y[i] * np.append(1, X[i]) for i in fit.trace.rows)], axis=0)
    wrong = (walk[:, :1] + walk[:, 1:] @ rows.T > 0) != (labels > 0)
    on_training, on_test = wrong[:, :100].mean(axis=1), wrong[:, 100:].mean(axis=1)
    pocketed = [on_training[: t + 1].argmin() for t in range(81)]

    curves = cpla.error_curves(fit, X, y, test=test)
    assert np.array_equal(curves.current, on_training)
    assert np.array_equal(curves.current_test, on_test)
    assert np.array_equal(curves.pocket, on_training[pocketed])
    assert np.array_equal(curves.pocket_test, on_test[pocketed])
    assert np.array_equal(cpla.error_curves(fit, X, y, steps=[70, 3]).pocket, curves.pocket[[70, 3]])


@pytest.mark.parametrize("options", [{}, {"kernel": "rbf"}, {"polynomial": 3, "standardize": True}])
def test_the_curves_end_at_the_fits_own_error(options):
    X, signs = datasets.moons(noise=0.1, rng=0)
    y = np.where(signs > 0, "up", "down")
    fit = cpla.dual(X, y, max_updates=1000, record=True, **options)
    curves = cpla.error_curves(fit, X, y)
    assert (curves.current[0], curves.current[-1]) == (np.mean(signs > 0), fit.errors / 100)
    assert curves.pocket is curves.current_test is curves.pocket_test is None
