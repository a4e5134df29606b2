"""`separability`, which also finds the largest margin, against one linear program that gives only the verdict."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import linprog

import cpla

from .timing import best_time

SONAR = Path(__file__).resolve().parents[2] / "shared" / "data" / "sonar.csv"
PEER_SECONDS = 30


def cases() -> Iterator[tuple[str, Any, Any, float]]:
    """Each with its target in seconds."""
    if SONAR.exists():
        sonar = cpla.read_data(SONAR)
        yield "sonar", sonar.X, np.where(sonar.y == "M", 1, -1), 0.02
    for name, margin, noise in [("separable", 0.005, 0.0), ("noisy", 0.0, 0.1), ("one bad label", 0.005, 1e-6)]:
        data = cpla.datasets.separable(1_000_000, 10, margin=margin, noise=noise, rng=0)
        yield f"1M×10, {name}", data.X, data.y, 2


def time_linprog(X: Any, y: Any) -> tuple[float, bool | None]:
    """Seconds for one feasibility solve, and its verdict; None if it ran out of time."""
    Z = np.column_stack([np.ones(len(X)), X]) * y[:, None]
    start = time.perf_counter()
    result = linprog(
        np.zeros(Z.shape[1]), A_ub=-Z, b_ub=-np.ones(len(Z)), bounds=(None, None), options={"time_limit": PEER_SECONDS}
    )
    return time.perf_counter() - start, {0: True, 2: False}.get(result.status)


def main() -> None:
    print("| Data | Separable | `separability` | Target | `linprog` | Ratio |\n|---|---|---|---|---|---|")
    for name, X, y, target in cases():
        verdict = cpla.separability(X, y).separable
        ours = best_time(partial(cpla.separability, X, y), repeats=3)
        peer, peer_verdict = min((time_linprog(X, y) for _ in range(3 if len(X) < 1000 else 1)), key=lambda r: r[0])
        if peer_verdict not in (None, verdict):
            raise AssertionError(f"the verdicts on {name} differ")
        over = "over " if peer_verdict is None else ""
        print(
            f"| {name} | {verdict} | {ours * 1e3:,.1f} ms | {target * 1e3:,.0f} ms | {over}{peer * 1e3:,.0f} ms "
            f"| {over}{peer / ours:.1f}× |",
            flush=True,
        )
