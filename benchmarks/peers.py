"""What cpla is timed against. The loops draw cpla's own random numbers, so that they make the same updates."""

import warnings

import mlpack
import numpy as np
from numba import njit, uint64
from sklearn.linear_model import Perceptron

from .timing import best_time

ORDERS = ("cyclic", "shuffled", "reshuffled", "sampled")
compiled = njit(fastmath=True, error_model="numpy")
inlined = njit(fastmath=True, error_model="numpy", inline="always")


def scikit_learn(X, y, epochs):
    with warnings.catch_warnings(action="ignore"):
        return Perceptron(shuffle=False, tol=None, max_iter=epochs).fit(X, y)


def library_time(X, y, epochs):
    """The faster of scikit-learn and mlpack."""
    classes = (y > 0).astype(int)
    return min(
        best_time(lambda: scikit_learn(X, y, epochs), 2),
        best_time(lambda: mlpack.perceptron(training=X, labels=classes, max_iterations=epochs), 1),
    )


@inlined
def mixed(state):
    state += uint64(0x9E3779B97F4A7C15)
    bits = (state ^ (state >> uint64(30))) * uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> uint64(27))) * uint64(0x94D049BB133111EB)
    return state, bits ^ (bits >> uint64(31))


@inlined
def below(state, bound):
    state, bits = mixed(state)
    high, low = (bits >> uint64(32)) * uint64(bound), (bits & uint64(0xFFFFFFFF)) * uint64(bound)
    return state, np.int64((high + (low >> uint64(32))) >> uint64(32))


@inlined
def score(X, i, w, bias):
    total = bias
    for j in range(X.shape[1]):
        total += X[i, j] * w[j]
    return total


@inlined
def corrected(X, y, i, w, bias):
    for j in range(X.shape[1]):
        w[j] += y[i] * X[i, j]
    return bias + y[i]


@compiled
def cyclic_loop(X, y, epochs):
    w, bias, updates = np.zeros(X.shape[1]), 0.0, 0
    for _ in range(epochs):
        before = updates
        for i in range(len(y)):
            if y[i] * score(X, i, w, bias) <= 0:
                bias = corrected(X, y, i, w, bias)
                updates += 1
        if updates == before:
            break
    return updates


@compiled
def random_loop(X, y, epochs, order, seed):
    """`order` is a place in ORDERS."""
    n, w, bias, updates = len(y), np.zeros(X.shape[1]), 0.0, 0
    rows, (_, state) = np.arange(n, dtype=np.uint32), mixed(uint64(seed))
    for epoch in range(epochs):
        if order == 3:
            for k in range(n):
                state, rows[k] = below(state, n)
        elif order == 2 or epoch == 0:
            for k in range(n):
                state, other = below(state, n - k)
                rows[k], rows[k + other] = rows[k + other], rows[k]
        before = updates
        for i in rows:
            if y[i] * score(X, i, w, bias) <= 0:
                bias = corrected(X, y, i, w, bias)
                updates += 1
        if updates == before and order != 3:
            break
    return updates


@inlined
def count_errors(X, y, w, bias):
    errors = 0
    for i in range(len(y)):
        errors += (score(X, i, w, bias) > 0) != (y[i] > 0)
    return errors


@inlined
def random_mistake(X, y, w, bias, state):
    for _ in range(8 + len(y) // 8):
        state, i = below(state, len(y))
        if y[i] * score(X, i, w, bias) <= 0:
            return state, i
    chosen, count = 0, 0
    for i in range(len(y)):
        if y[i] * score(X, i, w, bias) <= 0:
            count += 1
            state, draw = below(state, count)
            chosen = i if draw == 0 else chosen
    return state, chosen


@compiled
def pocket_loop(X, y, updates, at_random, seed):
    """Gives the pocket's errors, weights and bias, and the last weights and bias. The rows must not be separable."""
    n, w, bias, i = len(y), np.zeros(X.shape[1]), 0.0, -1
    _, state = mixed(mixed(uint64(seed))[0])
    best = count_errors(X, y, w, bias), w.copy(), bias
    for _ in range(updates):
        if at_random:
            state, i = random_mistake(X, y, w, bias, state)
        else:
            i = (i + 1) % n
            while y[i] * score(X, i, w, bias) > 0:
                i = i + 1 if i + 1 < n else 0
        bias = corrected(X, y, i, w, bias)
        errors = count_errors(X, y, w, bias)
        if errors < best[0]:
            best = errors, w.copy(), bias
    return best[0], best[1], best[2], w, bias


def pocket_numpy(X, y, rows):
    """One matrix-vector product an update. It is handed the rows to update on, so its walk costs it nothing."""
    w, bias, positive = np.zeros(X.shape[1], X.dtype), 0.0, y > 0
    best = np.count_nonzero(positive), w, bias
    for i in rows:
        w, bias = w + X.dtype.type(y[i]) * X[i], bias + y[i]
        errors = np.count_nonzero((X @ w > -bias) != positive)
        if errors < best[0]:
            best = errors, w, bias
    return best


@compiled
def class_loop(X, y, classes, epochs):
    w, bias, updates = np.zeros((classes, X.shape[1])), np.zeros(classes), 0
    for _ in range(epochs):
        before = updates
        for i in range(len(y)):
            own, rival, highest = y[i], -1, -1e300
            for k in range(classes):
                total = score(X, i, w[k], bias[k])
                if k == own:
                    own_score = total
                elif total > highest:
                    rival, highest = k, total
            if own_score <= highest:
                for j in range(X.shape[1]):
                    w[own, j] += X[i, j]
                    w[rival, j] -= X[i, j]
                bias[own] += 1
                bias[rival] -= 1
                updates += 1
        if updates == before:
            break
    return updates


def pocket_scipy(X, y, rows):
    """`pocket_numpy` for sparse rows."""
    w, bias, positive = np.zeros(X.shape[1]), 0.0, y > 0
    best = np.count_nonzero(positive), w.copy(), bias
    for i in rows:
        entries = slice(X.indptr[i], X.indptr[i + 1])
        w[X.indices[entries]] += y[i] * X.data[entries]
        bias += y[i]
        errors = np.count_nonzero((X @ w > -bias) != positive)
        if errors < best[0]:
            best = errors, w.copy(), bias
    return best
