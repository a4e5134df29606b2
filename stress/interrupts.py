"""Measures how soon Ctrl-C lands in each long call, and fails past 100 ms: python -m stress.interrupts."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from scipy import sparse

import cpla

DELAYS = (0.01, 0.04, 0.1, 0.25, 0.6)


def latency(call, delay):
    """The signal comes from another process, as a terminal's does, so it needs no turn at the GIL."""
    due = time.time() + 0.1 + delay
    code = f"import os, time; time.sleep(max(0, {due} - time.time())); os.kill({os.getpid()}, 2)"
    with subprocess.Popen([sys.executable, "-S", "-c", code]):
        try:
            time.sleep(0.1)
            while True:
                call()
        except KeyboardInterrupt:
            return time.time() - due


def calls(folder):
    tall = cpla.datasets.separable(10_000_000, 10, margin=1e-5, rng=0)
    wide = cpla.datasets.separable(40_000, 2000, noise=0.1, rng=0)
    noisy = cpla.datasets.separable(100_000, 10, noise=0.1, rng=0)
    matrix = sparse.random_array((200_000, 50_000), density=0.002, rng=0, format="csr")
    kernel_fit = cpla.dual(*noisy, kernel="rbf", max_updates=1000)
    recorded = cpla.pocket(*noisy, max_updates=100_000, record=True)
    np.savetxt(folder / "table.csv", np.column_stack([tall.X[: 10**6], tall.y[: 10**6]]), "%.6f", ",")
    classes = np.arange(len(tall.X)) % 100
    forever = {"max_updates": 10**15}
    for order in cpla.OPTIONS["order"].choices:
        yield f"pla, 10M×10, {order}", lambda order=order: cpla.pla(*tall, order=order, **forever)
    yield "pla, XOR", lambda: cpla.pla(*cpla.datasets.gate("xor"), **forever)
    yield "pla, 40k×2000", lambda: cpla.pla(*wide, **forever)
    yield "pla, recorded", lambda: cpla.pla(*noisy, record=True, **forever)
    yield "pla, feature map", lambda: cpla.pla(*noisy, polynomial=4, standardize=True, **forever)
    yield "pla, sparse", lambda: cpla.pla(matrix, np.arange(200_000) % 2, **forever)
    yield "pocket, 10M×10", lambda: cpla.pocket(*tall, **forever)
    yield "pocket, 40k×2000", lambda: cpla.pocket(*wide, **forever)
    yield "dual, RBF", lambda: cpla.dual(*noisy, kernel="rbf", **forever)
    yield "pocket, RBF", lambda: cpla.pocket(*noisy, kernel="rbf", **forever)
    yield "predict, RBF", lambda: kernel_fit.predict(tall.X)
    yield "predict, 10M×10", lambda: recorded.predict(tall.X)
    yield "trials, short", lambda: cpla.trials("pocket", noisy.X[:500], noisy.y[:500], n=10**6)
    yield "trials, long", lambda: cpla.trials("pla", *noisy, max_epochs=100)
    yield "error_curves", lambda: cpla.error_curves(recorded, *noisy)
    yield "separability, 10M×10", lambda: cpla.separability(*tall)
    yield "separability, noisy 10k×1500", lambda: cpla.separability(wide.X[:10_000, :1500], wide.y[:10_000])
    yield "pla, 100 classes", lambda: cpla.pla(tall.X, classes, **forever)
    yield "pocket, 100 classes", lambda: cpla.pocket(noisy.X, classes[:100_000], **forever)
    yield "pocket, no limit", lambda: cpla.pocket(*wide)
    yield "pocket, sparse", lambda: cpla.pocket(matrix, np.arange(200_000) % 2, **forever)
    yield "fewest_errors", lambda: cpla.fewest_errors(*noisy, effort=1000)
    yield "read_data, 1M×10", lambda: cpla.read_data(folder / "table.csv")


if __name__ == "__main__":
    worst = 0.0
    with tempfile.TemporaryDirectory() as folder:
        for name, call in calls(Path(folder)):
            slowest = max(latency(call, delay) for delay in DELAYS)
            worst = max(worst, slowest)
            print(f"{1000 * slowest:6.0f} ms  {name}", flush=True)
    sys.exit(worst > 0.1)
