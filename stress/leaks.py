"""Checks that 10,000 fits leave no memory behind: python -m stress.leaks. Linux only."""

import contextlib
import gc
import mmap
import sys
from pathlib import Path

from scipy import sparse

import cpla

X, y = cpla.datasets.separable(3200, 12, margin=0.001, rng=0)
NOISY = cpla.datasets.separable(200, 60, noise=0.1, rng=0)
LARGE = cpla.datasets.separable(50_000, 60, rng=0)
FITS = [
    lambda: cpla.pla(X, y, max_epochs=150),
    lambda: cpla.pla(X, y, order="reshuffled", max_epochs=20, average=True),
    lambda: cpla.pla(*NOISY, max_updates=30_000, record=True).trace.model_at(20_000),
    lambda: cpla.pla(sparse.csr_array(NOISY.X), NOISY.y, max_epochs=3).predict(NOISY.X),
    lambda: cpla.pocket(*NOISY, standardize=True, max_updates=300, class_weight="balanced"),
    lambda: cpla.pocket(*NOISY, max_updates=40, n_jobs=2).predict(LARGE.X),  # long enough for threads
    lambda: cpla.pla(X, y + (X[:, 0] > 0), max_epochs=2, average=True).predict(X),
    lambda: cpla.fewest_errors(NOISY.X[:30, :2], NOISY.y[:30], effort=0.001),
    lambda: cpla.pocket(X, y, max_updates=100),
    lambda: cpla.dual(*NOISY, kernel="rbf").predict(NOISY.X),
    lambda: cpla.dual(*NOISY, kernel=lambda A, B: A @ B.T, max_updates=20),
    lambda: cpla.trials("pla", *NOISY, n=5, max_epochs=2),
    lambda: cpla.dual(*NOISY, kernel=lambda A, B: None),
]


def usage_after(fits):
    for number in range(fits):
        with contextlib.suppress(ValueError):  # the last of FITS fails inside a kernel
            FITS[number % len(FITS)]()
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE, sys.getallocatedblocks()


if __name__ == "__main__":
    before, after = usage_after(5000), usage_after(10_000)
    resident, blocks = after[0] - before[0], after[1] - before[1]
    print(f"10,000 fits changed resident memory by {resident / 1e6:+.2f} MB, and Python's blocks by {blocks:+}")
    sys.exit(resident > 3e6 or blocks > 500)
