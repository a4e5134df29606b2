"""`separability`, which also finds the largest margin, against one linear program that gives only the verdict."""

import time
import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from scipy.optimize import linprog

import cpla

from .timing import best_time

SONAR = Path(__file__).resolve().parents[2] / "shared" / "data" / "sonar.csv"
PEER_SECONDS = 8


def cases() -> Iterator[tuple[str, Any, Any]]:
    if SONAR.exists():
        sonar = cpla.read_data(SONAR)
        yield "sonar", sonar.X, np.where(sonar.y == "M", 1, -1)
    for name, margin, noise in [("separable", 0.005, 0.0), ("noisy", 0.0, 0.1), ("one bad label", 0.005, 1e-6)]:
        yield f"1M×10, {name}", *cpla.datasets.separable(1_000_000, 10, margin=margin, noise=noise, rng=0)
    yield "10k×1500, noisy", *cpla.datasets.separable(10_000, 1500, margin=0.0, noise=0.1, rng=0)
    random = np.random.default_rng(0)
    X = sparse.random_array((20_000, 5000), density=0.01, rng=random, format="csr")
    yield "sparse 20k×5k, noisy", X, np.where((X @ random.normal(size=5000) > 0) ^ (random.random(20_000) < 0.1), 1, -1)


def time_linprog(X: Any, y: Any) -> tuple[float, bool | None]:
    """Seconds for one feasibility solve, and its verdict; None if it ran out of time."""
    Z = sparse.diags_array(1.0 * y) @ sparse.hstack([np.ones((len(y), 1)), sparse.csr_array(X)], format="csr")
    start = time.perf_counter()
    result = linprog(
        np.zeros(Z.shape[1]), A_ub=-Z, b_ub=-np.ones(len(y)), bounds=(None, None), options={"time_limit": PEER_SECONDS}
    )
    return time.perf_counter() - start, {0: True, 2: False}.get(result.status)


def main() -> None:
    print("| Data | Separable | `separability` | Extra memory | `linprog` | Ratio |\n|---|---|---|---|---|---|")
    for name, X, y in cases():
        peer, peer_verdict = min((time_linprog(X, y) for _ in range(3 if len(y) < 1000 else 1)), key=lambda r: r[0])
        tracemalloc.start()
        verdict = cpla.separability(X, y).separable
        memory = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        if peer_verdict not in (None, verdict):
            raise AssertionError(f"the verdicts on {name} differ")
        ours = best_time(partial(cpla.separability, X, y), repeats=1)
        over = "over " if peer_verdict is None else ""
        print(
            f"| {name} | {verdict} | {ours * 1e3:,.1f} ms | {memory / 1e6:,.0f} MB | {over}{peer * 1e3:,.0f} ms "
            f"| {over}{peer / ours:.1f}× |",
            flush=True,
        )
