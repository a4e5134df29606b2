"""The compiled means, deviations and standardised scores, against NumPy."""

import numpy as np
import pytest

import cpla
from cpla._results.model import scorer_of

SHAPES = [(3, 1), (127, 2), (128, 7), (1000, 8), (300, 9), (40, 130), (70_000, 33)]


def rows_and_labels(n, d, dtype):
    rng = np.random.default_rng(0)
    X = (rng.standard_normal((n, d)) + rng.integers(-50, 50, d)) * 10.0 ** rng.integers(-6, 6, d)
    return X.astype(dtype), np.arange(n) % 2


@pytest.mark.parametrize("is_weighted", [False, True])
@pytest.mark.parametrize("dtype", [np.float64, np.float32])
@pytest.mark.parametrize(("n", "d"), SHAPES)
def test_means_and_deviations(n, d, dtype, is_weighted):
    X, y = rows_and_labels(n, d, dtype)
    weights = 1 + np.arange(n) % 5 if is_weighted else None
    found = cpla.pla(X, y, standardize=True, sample_weight=weights, max_updates=0).feature_map
    mean = np.average(X.astype(float), axis=0, weights=weights)
    np.testing.assert_allclose(found.mean, mean, rtol=1e-9)
    np.testing.assert_allclose(found.scale**2, np.average((X - mean) ** 2, axis=0, weights=weights), rtol=1e-9)


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
@pytest.mark.parametrize(("n", "d"), SHAPES)
def test_raw_rows_score_with_the_bits_of_their_standardised_copy(n, d, dtype):
    X, y = rows_and_labels(n, d, dtype)
    fit = cpla.pla(X, y, standardize=True, max_updates=50)
    copy = (X - fit.feature_map.mean) / fit.feature_map.scale
    assert fit.decision_function(X).tobytes() == scorer_of(fit).scores(copy).tobytes()


def test_a_missing_value_is_placed():
    X, y = rows_and_labels(500, 3, float)
    fit = cpla.pla(X, y, standardize=True, max_updates=50)
    X[411, 2] = np.nan
    with pytest.raises(ValueError, match="NaN at row 411, column 2"):
        fit.predict(X)
