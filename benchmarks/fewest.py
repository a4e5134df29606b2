"""`fewest_errors` beside HiGHS, E01Loss and Pocket.

`python -m benchmarks.fewest` prints the tables of docs/fewest-errors.md instead, which are counts and not timings.
"""

import math
import os
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import Bounds, LinearConstraint, milp

import cpla

from .timing import best_time

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
HIGHS_SECONDS = 4
HIGHS_MOST_ROWS = 10_000
BIG_M = 1000
POCKET_UPDATES = (100, 1000, 10_000, 100_000)
SEEDS = 5
SPLITS = 10

# Each with how to read it, its positive label, and the target in seconds.
FILES: dict[str, tuple[dict[str, Any], Any, float]] = {
    "features.train": ({}, 1, 1),
    "haberman.csv": ({}, 2, 1),
    "iris.data": ({}, "Iris-versicolor", 2),
    "hw1_18_train.dat": ({}, 1, 2),
    "data_banknote_authentication.txt": ({}, 1, 2),
    "pima-indians-diabetes.csv": ({}, 1, 2),
    "breast-cancer-wisconsin.data": ({"drop": [0], "missing": "drop"}, 4, 2),
    "heart_scale": ({}, 1, 2),
    "german.csv": ({}, 2, 2),
    "spambase.data": ({}, 1, 2),
}


class Case(NamedTuple):
    name: str
    X: Any
    y: Any
    target: float


def real_cases() -> Iterator[Case]:
    for name, (options, positive, target) in FILES.items() if DATA.is_dir() else ():
        data = cpla.read_data(DATA / name, **options)
        X = data.X.toarray() if sparse.issparse(data.X) else data.X
        yield Case(name, X, np.where(data.y == positive, 1, -1), target)


def cases() -> Iterator[Case]:
    for rows in 300, 700:
        yield Case("10% flipped", *cpla.datasets.separable(rows, 2, margin=0, noise=0.1, rng=0), 0.02)
    yield from real_cases()
    yield Case("10% flipped", *cpla.datasets.separable(1_000_000, 10, margin=0, noise=0.1, rng=0), 10)


def highs(X: Any, y: Any) -> str:
    """The usual mixed-integer program: a row has a margin of 1, or is excused by a large constant."""
    if len(X) > HIGHS_MOST_ROWS:
        return "not tried"
    Z = np.column_stack([np.ones(len(X)), (X - X.mean(axis=0)) / X.std(axis=0)]) * y[:, None]
    n, width = Z.shape
    is_excuse = np.append(np.zeros(width), np.ones(n))
    rows = LinearConstraint(sparse.hstack([sparse.csr_array(Z), BIG_M * sparse.eye_array(n)]), lb=1)
    bounds = Bounds(np.where(is_excuse, 0, -np.inf), np.where(is_excuse, 1, np.inf))
    start = time.perf_counter()
    result = milp(
        is_excuse, constraints=rows, integrality=is_excuse, bounds=bounds, options={"time_limit": HIGHS_SECONDS}
    )
    seconds = time.perf_counter() - start
    if result.x is None:
        return f"nothing in {seconds:.1f} s"
    return f"{bracket(math.ceil(result.mip_dual_bound - 1e-6), round(result.fun))} in {seconds:.1f} s"


def e01loss(X: Any, y: Any, ours: float) -> str:
    """Its quickest method, which holds several tables of a score for every row and every line through d rows."""
    from e01loss.exact_classify01loss import exact_classify01loss_cell

    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    if 5 * 8 * len(X) * math.comb(*X.shape) > 0.7 * memory:
        return "too large for memory"
    start = time.perf_counter()
    errors = exact_classify01loss_cell(X, y)[1]
    seconds = time.perf_counter() - start
    return f"{errors} in {seconds:.1f} s ({seconds / ours:,.0f}×)"


def pocket_in(X: Any, y: Any, seconds: float) -> int:
    """The errors of standardised Pocket after the first of its ever longer runs that takes at least this long."""
    updates = 20
    while True:
        start = time.perf_counter()
        fit = cpla.pocket(X, y, standardize=True, max_updates=updates, rng=0)
        taken = time.perf_counter() - start
        if taken >= seconds or not fit.errors:
            return fit.errors
        updates = math.ceil(updates * min(10, 1.2 * seconds / taken))


def bracket(lower: float, errors: int) -> str:
    return f"{errors:,}, proved" if lower == errors else f"{lower:,} to {errors:,}"


def main() -> None:
    print("| Data | Shape | `fewest_errors` | Time | Target | Pocket, as long | HiGHS | E01Loss |")
    print("|---|---|---|--:|--:|--:|---|---|")
    cpla.fewest_errors(*cpla.datasets.separable(rng=0))  # the first call imports SciPy's solver
    for name, X, y, target in cases():
        start = time.perf_counter()
        fit = cpla.fewest_errors(X, y, rng=0)
        seconds = time.perf_counter() - start
        if seconds < 0.1:
            seconds = best_time(partial(cpla.fewest_errors, X, y, rng=0), repeats=3)
        print(
            f"| {name} | {len(X):,} × {X.shape[1]} | {bracket(fit.lower_bound, fit.errors)} | {seconds * 1e3:,.1f} ms "
            f"| {target * 1e3:,.0f} ms | {pocket_in(X, y, seconds):,} | {highs(X, y)} | {e01loss(X, y, seconds)} |",
            flush=True,
        )


def print_training_errors() -> None:
    print(f"| Data | Rows × features | {' | '.join(f'{n:,}' for n in POCKET_UPDATES)} | `fewest_errors` | Bound |")
    print("|---|---|" + "--:|" * (len(POCKET_UPDATES) + 2))
    for name, X, y, _ in real_cases():
        pockets = [
            np.median([cpla.pocket(X, y, standardize=True, max_updates=n, rng=seed).errors for seed in range(SEEDS)])
            for n in POCKET_UPDATES
        ]
        fit = cpla.fewest_errors(X, y, rng=0)
        counts = " | ".join(f"{count:.0f}" for count in (*pockets, fit.errors, fit.lower_bound))
        print(f"| `{name}` | {len(X):,} × {X.shape[1]} | {counts} |", flush=True)


def print_held_out_errors() -> None:
    """Trains on a random half of the rows and tests on the rest. Each figure is a mean percentage."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    print("| Data | `fewest_errors` | Pocket | Logistic regression |\n|---|--:|--:|--:|")
    for name, X, y, _ in real_cases():
        rates = []
        for seed in range(SPLITS):
            halves = train, _ = np.array_split(np.random.default_rng(seed).permutation(len(X)), 2)
            models = (
                cpla.fewest_errors(X[train], y[train], rng=seed),
                cpla.pocket(X[train], y[train], standardize=True, max_updates=10_000, rng=seed),
                make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000)).fit(X[train], y[train]),
            )
            rates.append([[100 * np.mean(model.predict(X[half]) != y[half]) for half in halves] for model in models])
        cells = " | ".join(f"{train:.1f} → {test:.1f}" for train, test in np.mean(rates, axis=0))
        print(f"| `{name}` | {cells} |", flush=True)


if __name__ == "__main__":
    print_training_errors()
    print()
    print_held_out_errors()
