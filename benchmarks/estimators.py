"""The scikit-learn estimators against the functions that they wrap, on the same updates."""

import warnings
from functools import partial

from sklearn.exceptions import ConvergenceWarning

import cpla
from cpla.datasets import moons, separable
from cpla.estimators import KernelPerceptron, PLAClassifier, PocketClassifier

from .timing import best_time


def main() -> None:
    cases = [
        *(
            (
                separable(n, d, margin=margin, rng=0),
                PLAClassifier(max_iter=epochs),
                partial(cpla.pla, max_epochs=epochs),
            )
            for n, d, margin, epochs in [(10_000, 20, 0.002, 1000), (100_000, 100, 0.01, 100), (10**6, 10, 0.002, 100)]
        ),
        (
            separable(100_000, 20, margin=0, noise=0.1, rng=0),
            PocketClassifier(max_iter=2000, random_state=0),
            partial(cpla.pocket, max_updates=2000, rng=0),
        ),
        (
            moons(5000, spread=0.2, rng=0),
            KernelPerceptron(gamma=2.0, max_iter=20),
            partial(cpla.dual, kernel="rbf", gamma=2.0, max_epochs=20),
        ),
    ]
    print("| Estimator | Rows × features | Function | Estimator | Share of its speed |\n|---|---|---|---|---|")
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        for (X, y), estimator, function in cases:
            if estimator.fit(X, y).models_[0].updates != function(X, y).updates:
                raise AssertionError(f"{estimator} and its function made different updates")
            direct, wrapped = best_time(partial(function, X, y)), best_time(partial(estimator.fit, X, y))
            print(
                f"| {type(estimator).__name__} | {len(X):,} × {X.shape[1]} | {direct * 1e3:,.1f} ms "
                f"| {wrapped * 1e3:,.1f} ms | {direct / wrapped:.0%} |",
                flush=True,
            )
