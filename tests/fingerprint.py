"""Prints the CPU path and a hash of many results' bits. Its data is drawn without libm, so any machine must agree."""

import hashlib

import numpy as np

import cpla
from cpla._results.model import scorer_of


def fingerprint():
    digest, rng = hashlib.sha256(), np.random.default_rng(0)
    for n, d, dtype in [(60, 3, float), (200, 40, float), (6000, 13, np.float32), (3500, 70, float)]:
        X = (rng.random((n, d)) - 0.5).astype(dtype)
        y = X[:, 0] + X[:, 1] > X[:, 2]
        for fit in (
            cpla.pla(X, y, max_epochs=80),
            cpla.pla(X, y, order="reshuffled", margin=2, average=True, max_epochs=30, rng=1),
            cpla.pla(X, y, standardize=True, order="shuffled", max_epochs=5, rng=1),
            cpla.pocket(X, y ^ (rng.random(n) < 0.1), max_updates=300, rng=2),
            cpla.dual(X[:200], y[:200], kernel="rbf", max_epochs=9),
            cpla.dual(X[:200], y[:200], kernel="poly", max_epochs=9),
            cpla.pla(X, X.argmax(axis=1), margin=1, average=True, sample_weight=rng.random(n), max_epochs=3),
            cpla.pocket(X[:400], X[:400, :5].argmin(axis=1), class_weight="balanced", max_updates=50, rng=3),
        ):
            digest.update(
                scorer_of(fit).weights.tobytes() + fit.decision_function(X[:100]).tobytes() + b"%d" % fit.errors
            )
    return digest.hexdigest()


if __name__ == "__main__":
    print(cpla.cpu_path(), fingerprint())
