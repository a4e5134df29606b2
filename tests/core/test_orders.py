"""The random orders have the distributions that they claim."""

from collections import Counter

import numpy as np
import pytest
from scipy.stats import chisquare

from cpla import Seed, pla

ALWAYS_WRONG = np.zeros((3, 1)), [1, 1, -1]  # without a bias, so that every visit is an update


def rows_visited(order, seed, epochs):
    return tuple(pla(*ALWAYS_WRONG, x0=0, order=order, max_epochs=epochs, rng=Seed(seed), record=True).trace.rows)


def assert_uniform(outcomes, kinds):
    counts = Counter(outcomes)
    assert len(counts) == kinds
    assert chisquare(list(counts.values())).pvalue > 1e-3


def test_shuffled_is_one_uniform_permutation():
    runs = [rows_visited("shuffled", seed, 2) for seed in range(1200)]
    assert all(rows[:3] == rows[3:] and set(rows) == {0, 1, 2} for rows in runs)
    assert_uniform(runs, 6)


def test_reshuffled_epochs_are_independent_permutations():
    rows = rows_visited("reshuffled", 0, 8000)
    assert_uniform([rows[k : k + 6] for k in range(0, len(rows), 6)], 36)


def test_sampled_rows_are_independent():
    rows = rows_visited("sampled", 0, 4000)
    assert_uniform([rows[k : k + 3] for k in range(0, len(rows), 3)], 27)


@pytest.mark.parametrize("wrong", [3, 40])
def test_random_mistake_is_uniform_whether_mistakes_are_rare_or_not(wrong):
    X = np.ones((200, 1))
    X[np.arange(wrong) * 5] = 0
    rows = pla(X, [1] * 200, x0=0, init=[0, 1], order="random_mistake", max_updates=6000, rng=0, record=True).trace.rows
    assert not X[rows].any()
    assert_uniform(rows.tolist(), wrong)


def test_the_coin_is_fair_and_a_tie_is_never_separated():
    fit = pla(*ALWAYS_WRONG, x0=0, tie="coin", max_epochs=10_000, rng=0)
    assert fit.updates == pytest.approx(15_000, abs=300)
    assert (fit.stop, fit.converged) == ("max_epochs", False)


def test_rng_follows_scipys_conventions():
    def rows(rng):
        return pla(*ALWAYS_WRONG, x0=0, order="sampled", max_epochs=20, rng=rng, record=True)

    generator = np.random.default_rng(5)
    assert rows(5).trace.rows.tolist() == rows(generator).trace.rows.tolist() != rows(generator).trace.rows.tolist()
    fresh = rows(None)
    assert rows(fresh.seed).trace.rows.tolist() == fresh.trace.rows.tolist() != rows(None).trace.rows.tolist()
