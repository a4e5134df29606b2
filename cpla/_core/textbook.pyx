"""PLA and Pocket, as a lecture gives them.

Each row of X starts with the constant x₀ = 1, so that the threshold is one more weight, and each y is +1 or −1.
The rest of this folder makes these same updates, only sooner. The tests hold it to that, and the benchmarks race it.
"""

import numpy as np


def pla(const double[:, ::1] X, const double[::1] y, long long max_updates):
    """Correct one mistake after another, until there is none. Gives w and the number of updates."""
    cdef double[::1] w = np.zeros(X.shape[1])
    cdef Py_ssize_t i = -1
    cdef long long updates = 0
    while updates < max_updates:
        i = next_mistake(X, y, w, i)
        if i < 0:
            break
        update(X, y, w, i)
        updates += 1
    return np.asarray(w), updates


def pocket(const double[:, ::1] X, const double[::1] y, long long max_updates):
    """Walk as PLA does, and keep the w with the fewest errors in a pocket. Gives that w and its errors."""
    cdef double[::1] w = np.zeros(X.shape[1]), best = np.zeros(X.shape[1])
    cdef Py_ssize_t i = -1, errors, fewest = count_errors(X, y, w)
    for _ in range(max_updates):
        i = next_mistake(X, y, w, i)
        if i < 0:
            return np.asarray(w), 0
        update(X, y, w, i)
        errors = count_errors(X, y, w)
        if errors < fewest:
            best[:] = w
            fewest = errors
    return np.asarray(best), fewest


cdef inline double score(const double[:, ::1] X, const double[::1] w, Py_ssize_t i) noexcept:
    """w·x, for row i."""
    cdef double total = 0
    cdef Py_ssize_t j
    for j in range(X.shape[1]):
        total += w[j] * X[i, j]
    return total


cdef inline void update(const double[:, ::1] X, const double[::1] y, double[::1] w, Py_ssize_t i) noexcept:
    """w ← w + y·x, for row i."""
    cdef Py_ssize_t j
    for j in range(X.shape[1]):
        w[j] += y[i] * X[i, j]


cdef Py_ssize_t next_mistake(const double[:, ::1] X, const double[::1] y, const double[::1] w, Py_ssize_t i) noexcept:
    """Go round the rows from the one after i, as far as one with y·w·x ≤ 0. Gives −1 if there is none."""
    for _ in range(X.shape[0]):
        i = i + 1 if i + 1 < X.shape[0] else 0
        if y[i] * score(X, w, i) <= 0:
            return i
    return -1


cdef Py_ssize_t count_errors(const double[:, ::1] X, const double[::1] y, const double[::1] w) noexcept:
    """How many rows w predicts wrongly. It calls a row positive when the score is above 0."""
    cdef Py_ssize_t i, errors = 0
    for i in range(X.shape[0]):
        errors += (score(X, w, i) > 0) != (y[i] > 0)
    return errors
