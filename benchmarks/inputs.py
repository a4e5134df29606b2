"""The rows that the benchmarks train on."""

from pathlib import Path

import numpy as np
from scipy import sparse

import cpla

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def generated(n, d, gap=0.0, noise=0.0, seed=0):
    """Standard normal rows, labelled by a random hyperplane and pushed `gap` away from it, with some labels flipped."""
    rng = np.random.default_rng(seed)
    X, normal = rng.standard_normal((n, d)), rng.standard_normal(d)
    normal /= np.linalg.norm(normal)
    y = np.where(X @ normal > 0, 1.0, -1.0)
    X += np.outer(gap * y, normal)
    y[rng.random(n) < noise] *= -1
    return X, y


def sparse_rows():
    """100,000 × 50,000, with about 100 standard normal entries a row."""
    rng = np.random.default_rng(0)
    X = sparse.random_array((100_000, 50_000), density=0.002, rng=rng, format="csr", data_sampler=rng.standard_normal)
    return X, np.where(X @ rng.standard_normal(50_000) > 0, 1.0, -1.0)


def real(name, positive=None, **reading):
    """A real data file with ±1 labels, or None where the shared folder is absent."""
    if not SHARED_DATA.is_dir():
        return None
    X, y = real_classes(name, **reading)
    return X, np.where(y == (1 if positive is None else positive), 1.0, -1.0)


def real_classes(name, **reading):
    """A real data file as dense rows, with its own labels."""
    X, y = cpla.read_data(SHARED_DATA / name, **reading)
    return np.ascontiguousarray(X.toarray() if sparse.issparse(X) else X), y


def newsgroups():
    """The training posts of 20 Newsgroups as tf-idf, and the group of each."""
    from sklearn.feature_extraction.text import TfidfTransformer

    counts = sparse.load_npz(SHARED_DATA / "20news_train_counts.npz")
    return TfidfTransformer().fit_transform(counts).tocsr().sorted_indices(), np.loadtxt(
        SHARED_DATA / "20news_train_labels.txt", int
    )


def label(X):
    n, d = X.shape
    return f"{n // 10**6}M×{d}" if n % 10**6 == 0 else f"{n // 1000}k×{d}" if n % 1000 == 0 else f"{n}×{d}"
