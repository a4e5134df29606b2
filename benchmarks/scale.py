"""Ten million rows, sparse rows and the dual form: time against a peer, and memory."""

import tracemalloc
from functools import partial

import numpy as np

import cpla

from . import peers
from .inputs import generated, label, sparse_rows
from .races import against, table


def extra_megabytes(call):
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def numpy_dual(X, y, gamma, epochs):
    """Builds the Gram matrix, then keeps all scores current and jumps from mistake to mistake."""
    squares = np.einsum("ij,ij->i", X, X)
    gram = X @ (2 * gamma * X.T)
    gram -= gamma * squares
    gram -= gamma * squares[:, None]
    np.exp(gram, out=gram)
    gram += 1
    scores, updates = np.zeros(len(y)), 0
    for _ in range(epochs):
        i = 0
        while i < len(y):
            i += np.argmax(y[i:] * scores[i:] <= 0)
            if y[i] * scores[i] > 0:
                break
            scores += y[i] * gram[i]
            updates, i = updates + 1, i + 1
    return updates


def ball(n, d):
    X = np.random.default_rng(0).standard_normal((n, d))
    radius = np.linalg.norm(X, axis=1)
    y = np.where(radius > np.median(radius), 1.0, -1.0)
    return X * (1 + 0.05 * y[:, None]), y


def races():
    X, y = generated(10**7, 10, 0.005)
    epochs = cpla.pla(X, y).epochs
    yield "10M×10, scikit-learn", against(lambda: cpla.pla(X, y), lambda: peers.scikit_learn(X, y, epochs), 1)
    yield "10M×10, loop", against(lambda: cpla.pla(X, y), lambda: peers.cyclic_loop(X, y, epochs), 2)

    X, y = sparse_rows()
    for most in (10, 1000):
        epochs = cpla.pla(X, y, max_epochs=most).epochs
        yield (
            f"sparse 100k×50k, {epochs} epochs, scikit-learn",
            against(lambda k=epochs: cpla.pla(X, y, max_epochs=k), lambda k=epochs: peers.scikit_learn(X, y, k), 2),
        )

    for d in (2, 10):
        X, y = ball(5000, d)
        fit = cpla.dual(X, y, kernel="rbf")
        assert numpy_dual(X, y, 1 / d, fit.epochs) == fit.updates
        yield (
            f"RBF dual, {label(X)}, {fit.updates:,} updates, NumPy",
            against(
                lambda X=X, y=y: cpla.dual(X, y, kernel="rbf"),
                lambda X=X, y=y, d=d, k=fit.epochs: numpy_dual(X, y, 1 / d, k),
            ),
        )


def main():
    table(["Work and peer", "cpla, ms", "speed"], races())
    print("\n| Work | X, MB | extra memory, MB |\n|---|--:|--:|")
    X, y = generated(10**7, 10, 0.005)
    for rows in (X, X.astype(np.float32)):
        for name, train, order in [
            ("PLA", cpla.pla, "cyclic"),
            ("PLA, shuffled", cpla.pla, "shuffled"),
            ("Pocket", partial(cpla.pocket, max_updates=1000), None),
        ]:
            extra = extra_megabytes(lambda: train(rows, y, order=order))  # noqa: B023
            print(f"| {name}, 10M×10 {rows.dtype} | {rows.nbytes / 1e6:.0f} | {extra:.0f} |", flush=True)
    X, y = ball(100_000, 10)
    extra = extra_megabytes(lambda: cpla.dual(X, y, kernel="rbf").predict(X))
    print(f"| RBF dual and `predict`, 100k×10 | {X.nbytes / 1e6:.0f} | {extra:.0f} |")
