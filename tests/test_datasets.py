import numpy as np
import pytest

import cpla
from cpla import datasets

RANDOM_SETS = [
    datasets.separable,
    datasets.random_line,
    datasets.blobs,
    datasets.circles,
    datasets.moons,
    datasets.semicircles,
]


def target_scores(data):
    return data.y * (data.target[0] + data.X @ data.target[1:])


@pytest.mark.parametrize("make", RANDOM_SETS)
def test_a_seed_fixes_the_set(make):
    X, y = make(50, rng=1)
    again = make(50, rng=np.random.default_rng(1))
    assert X.shape == (50, 2)
    assert set(y) <= {-1, 1}
    assert np.array_equal(X, again.X)
    assert np.array_equal(y, again.y)
    assert not np.array_equal(X, make(50, rng=2).X)


@pytest.mark.parametrize("make", RANDOM_SETS)
def test_noise_flips_that_share_of_labels_and_moves_no_point(make):
    clean, noisy = make(200, rng=3), make(200, noise=0.15, rng=3)
    assert np.array_equal(clean.X, noisy.X)
    assert np.count_nonzero(clean.y != noisy.y) == 30


@pytest.mark.parametrize("make", RANDOM_SETS)
def test_one_point_is_a_set(make):
    X, y = make(1, rng=0)
    assert cpla.pla(X, y).errors == 0


@pytest.mark.parametrize("d", [1, 2, 30])
@pytest.mark.parametrize("margin", [1e-4, 0.1, 3])
@pytest.mark.parametrize("n", [2, 3, 200])
def test_each_class_comes_within_exactly_the_margin(n, d, margin):
    data = datasets.separable(n, d, margin=margin, rng=n + d)
    assert np.linalg.norm(data.target) == pytest.approx(1)
    for sign in (-1, 1):
        assert target_scores(data)[data.y == sign].min() == pytest.approx(margin, rel=1e-9)


@pytest.mark.parametrize(
    "data",
    [
        datasets.separable(margin=0, rng=0),
        datasets.random_line(rng=0),
        datasets.semicircles(rng=0),
        datasets.li_hang(),
        datasets.slow(),
        *map(datasets.gate, ["and", "or", "NAND"]),
    ],
)
def test_the_target_is_a_unit_separator(data):
    assert np.linalg.norm(data.target) == pytest.approx(1)
    assert target_scores(data).min() > 0


@pytest.mark.parametrize(
    "data",
    [datasets.gate("xor"), datasets.circles(rng=0), datasets.moons(rng=0), datasets.semicircles(separation=-5, rng=0)],
)
def test_curved_sets_need_more_than_a_line(data):
    assert data.target is None
    assert cpla.separability(*data).separable is False
    assert cpla.separability(*data, polynomial=3).separable


def test_about_one_random_line_in_eleven_leaves_ten_points_in_one_class():
    random = np.random.default_rng(0)
    share = np.mean([len(set(datasets.random_line(10, rng=random).y)) == 1 for _ in range(2000)])
    assert share == pytest.approx(0.09, abs=0.025)


def test_the_textbook_sets_give_the_published_runs():
    assert cpla.pla(*datasets.li_hang(), order="first_mistake").w.tolist() == [-3, 1, 1]
    assert cpla.pla(*datasets.gate("and")).w.tolist() == [-4, 3, 2]


@pytest.mark.parametrize("n", [20, 100, 400])
def test_the_slow_set_is_slow(n):
    assert cpla.pla(*datasets.slow(n)).updates > n * n / 10


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: datasets.separable(0), ValueError, "n must be at least 1"),
        (lambda: datasets.separable(10, 2.5), TypeError, "d must be a whole number"),
        (lambda: datasets.separable(10**9, 10**9), ValueError, "limit"),
        (lambda: datasets.separable(margin=float("nan")), ValueError, "margin"),
        (lambda: datasets.moons(noise=10), ValueError, "noise must be from 0 to 1"),
        (lambda: datasets.blobs(spread="wide"), TypeError, "spread"),
        (lambda: datasets.circles(rng=-1), ValueError, "rng"),
        (lambda: datasets.moons(noise=True), TypeError, "noise"),
        (lambda: datasets.gate("nor"), ValueError, "'and', 'or', 'nand', 'xor'"),
    ],
)
def test_bad_arguments_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call()
