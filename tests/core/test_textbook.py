"""The library against textbook.pyx, on runs that are too long for the plain-Python reference."""

import numpy as np
import pytest

import cpla
from cpla._core import textbook


def whole_rows(n, d, noise):
    """Sums of whole numbers are exact, so the order of adding cannot matter."""
    rng = np.random.default_rng(n)
    X = np.column_stack([np.ones(n), rng.integers(-300, 300, (n, d))])
    return X, np.where((X @ rng.integers(-50, 50, d + 1) > 0.5) ^ (rng.random(n) < noise), 1.0, -1.0)


def test_the_textbook_gives_li_hangs_answer():
    w, updates = textbook.pla(np.array([[1.0, 3, 3], [1, 4, 3], [1, 1, 1]]), np.array([1.0, 1, -1]), 100)
    assert (w.tolist(), updates) == ([-3, 1, 1], 7)


@pytest.mark.parametrize(("n", "d", "noise"), [(200, 30, 0), (900, 8, 0.2), (30_000, 12, 0), (6000, 70, 0.01)])
def test_pla_makes_the_textbooks_updates(n, d, noise):
    X, y = whole_rows(n, d, noise)
    w, updates = textbook.pla(X, y, 50_000)
    fit = cpla.pla(X[:, 1:], y, max_updates=50_000)
    assert (fit.w.tolist(), fit.updates) == (w.tolist(), updates)


@pytest.mark.parametrize(("n", "d", "noise"), [(100, 5, 0), (20_000, 4, 0.1), (3000, 60, 0.05)])
def test_pocket_keeps_the_textbooks_weights(n, d, noise):
    X, y = whole_rows(n, d, noise)
    w, errors = textbook.pocket(X, y, 1500)
    fit = cpla.pocket(X[:, 1:], y, order="cyclic", max_updates=1500)
    assert (fit.w.tolist(), fit.errors) == (w.tolist(), errors)
