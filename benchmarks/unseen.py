"""The same races on other shapes, seeds and kinds of features than the headline ones, and on real data."""

import numpy as np

from .inputs import generated, label, real
from .races import LOOP_COLUMNS, PLA_COLUMNS, pla_race, pocket_race, table


def relabelled(X, rng, gap=0.01):
    """Labels from a random hyperplane in the standardised columns, without the rows nearest to it."""
    scores = (X - X.mean(axis=0)) / X.std(axis=0) @ rng.standard_normal(X.shape[1])
    kept = np.argsort(-np.abs(scores))[: round(len(X) / (1 + gap))]
    kept.sort()
    return X[kept], np.where(scores[kept] > 0, 1.0, -1.0)


def kinds():
    rng = np.random.default_rng(2027)
    yield "normal", *generated(300_000, 6, 0.003, seed=11)
    yield "normal", *generated(40_000, 35, 0.01, seed=12)
    yield "normal", *generated(30_000, 300, 0.02, seed=13)
    yield "normal", *generated(50_000, 784, 0.02, seed=15)
    X, y = generated(200_000, 16, 0.005, seed=14)
    yield "float32", X.astype(np.float32), y
    yield "uncentred", *relabelled(rng.random((50_500, 12)) + 1, rng)
    yield "scales 1 to 30", *relabelled(rng.standard_normal((50_500, 15)) * np.geomspace(1, 30, 15), rng)
    yield "scales 1 to 10⁶", *relabelled(rng.standard_normal((50_500, 15)) * np.geomspace(1e-3, 1e3, 15), rng)
    yield "binary", *relabelled((rng.random((50_500, 64)) < 0.2).astype(float), rng)
    yield "heavy-tailed", *relabelled(rng.standard_t(2.5, (101_000, 24)), rng)


def real_sets():
    from sklearn.datasets import load_breast_cancer, load_digits

    for name, (X, y), positive in [
        ("digits, 8 or not", load_digits(return_X_y=True), 8),
        ("breast cancer, unscaled", load_breast_cancer(return_X_y=True), 1),
    ]:
        yield name, np.ascontiguousarray(X), np.where(y == positive, 1.0, -1.0)
    for name, file in [("banknotes", "data_banknote_authentication.txt"), ("USPS, 1 or not", "features.train")]:
        if data := real(file):
            yield name, *data


def noisy(X, y):
    return X, np.where(np.random.default_rng(0).random(len(y)) < 0.1, -y, y)


def time_pla():
    runs = [(name, X, y, 200) for name, X, y in kinds()] + [(name, X, y, 3000) for name, X, y in real_sets()]
    races = ((f"{name}, {label(X)}", pla_race(X, y, epochs)) for name, X, y, epochs in runs)
    table(["PLA", *PLA_COLUMNS], races, mean=True)


def time_pocket():
    runs = [(name, *noisy(X, y)) for name, X, y in kinds()] + list(real_sets())
    races = ((f"{name}, {label(X)}", pocket_race(X, y, 500, "random_mistake")) for name, X, y in runs)
    table(["Pocket", *LOOP_COLUMNS], races, mean=True)


def main():
    time_pla()
    time_pocket()
