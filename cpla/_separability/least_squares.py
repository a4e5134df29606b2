"""Dense least squares in steps so short that Ctrl-C lands. Small problems go to SciPy in one call."""

import numpy as np

from .budget import STREAMED, Budget
from .floats import EPSILON, MOST_AT_ONCE, Floats, Indices, slices

ONE_CALL = 2**25  # rows × columns × the lesser of them


def is_small(count: int, width: int) -> bool:
    return count * width * min(count, width) <= ONE_CALL


def largest_first(matrix: Floats) -> Indices:
    """The order of equations in which Householder reflections keep the small ones accurate."""
    return np.argsort(-np.maximum(matrix.max(axis=1), -matrix.min(axis=1)), kind="stable")


def pseudo_inverse(A: Floats) -> Floats | None:
    """The P with P·A = I whose rows are shortest, or None if the columns of `A` are dependent."""
    from scipy.linalg import solve_triangular

    count, width = A.shape
    if width > count or not width:
        return None
    order = largest_first(A)
    Q, R, pivots = _orthogonalised(A[order])
    if not R.diagonal().all():
        return None
    P = np.empty((width, count))
    for piece in slices(count, width * width):
        P[np.ix_(pivots, order[piece])] = solve_triangular(R, Q[piece].T, check_finite=False)
    return P if np.isfinite(P).all() else None


def null_combinations(A: Floats, count: int) -> Floats:
    """So many independent combinations of the rows of `A` that come to 0, one a column. `A` is overwritten."""
    Q = _orthogonalised(A)[0]
    combinations = np.asfortranarray(np.random.default_rng(0).normal(size=(len(A), count)))
    for piece in slices(count, 2 * Q.size):
        combinations[:, piece] -= Q @ (Q.T @ combinations[:, piece])
    return combinations


def non_negative_solution(A: Floats, b: Floats, budget: Budget) -> Floats | None:
    """The u ≥ 0 that minimises ‖A·u − b‖, or None if rounding stops the search."""
    from scipy.optimize import nnls

    if not is_small(*A.shape):
        return _lawson_hanson(A, b, budget)
    budget.spend(STREAMED * A.size * min(A.shape))
    try:
        solution: Floats = nnls(A, b, maxiter=10 * min(A.shape) + 100)[0]
    except RuntimeError:
        return None
    return solution


def _orthogonalised(A: Floats) -> tuple[Floats, Floats, Indices]:
    """Q, R and an order of the columns in which Q·R is `A`, which is overwritten."""
    from scipy.linalg import qr

    if is_small(*A.shape):
        Q, R, pivots = qr(A, mode="economic", pivoting=True, check_finite=False)
        return np.asarray(Q, np.float64), np.asarray(R, np.float64), pivots.astype(np.intp)
    R = np.eye(A.shape[1])
    for piece in slices(A.shape[1], max(A.size, 64 * len(A)), MOST_AT_ONCE // 4):
        done = slice(piece.start)
        for _ in range(2):  # a second pass of Gram–Schmidt removes what rounding left of the first
            overlaps = A[:, done].T @ A[:, piece]
            A[:, piece], triangle = np.linalg.qr(A[:, piece] - A[:, done] @ overlaps)
            R[done, piece] += overlaps @ R[piece, piece]
            R[piece, piece] = triangle @ R[piece, piece]
    return A, R, np.arange(A.shape[1])


def _lawson_hanson(A: Floats, b: Floats, budget: Budget) -> Floats:
    """The method of `nnls`: take in the column that helps most, and drop any whose weight falls to 0 on the way."""
    from scipy.linalg import qr_delete
    from scipy.linalg.lapack import dtrtrs

    rank = min(A.shape)
    Q, R = np.zeros((len(A), rank), order="F"), np.zeros((rank, rank), order="F")
    chosen, weights = np.empty(0, np.intp), np.empty(0)
    refused = np.zeros(A.shape[1], dtype=bool)

    def split(vector: Floats) -> tuple[Floats, Floats]:
        """Its coordinates on the chosen columns' basis, and the rest of it."""
        basis = Q[:, : len(chosen)]
        along = vector @ basis
        rest = vector - basis @ along
        again = rest @ basis
        return along + again, rest - basis @ again

    coordinates, residual = split(b)
    while len(chosen) < rank and np.linalg.norm(residual) > EPSILON * np.linalg.norm(b):
        size = len(chosen)
        budget.spend(STREAMED * (A.size + 8 * len(A) * size))
        gains = np.where(refused, 0, residual @ A)
        gains[chosen] = 0
        best = int(gains.argmax())
        if not gains[best] > 0:
            break
        along, rest = split(A[:, best])
        height = np.linalg.norm(rest)
        if not (height > 100 * EPSILON * np.linalg.norm(along) and rest @ b > 0):
            refused[best] = True
            continue
        Q[:, size], R[:size, size], R[size, : size + 1] = rest / height, along, np.append(np.zeros(size), height)
        chosen, weights = np.append(chosen, best), np.append(weights, 0)
        while True:
            size = len(chosen)
            coordinates, residual = split(b)
            target = dtrtrs(R[:, :size], coordinates)[0]
            falling = np.flatnonzero(target <= 0)
            if not falling.size or size == 1:
                break
            budget.spend(8 * STREAMED * len(A) * size)
            shares = np.nan_to_num(weights[falling] / (weights - target)[falling])
            leaving = int(falling[shares.argmin()])
            refused[best] |= chosen[leaving] == best
            weights = np.delete(np.maximum(weights + shares.min() * (target - weights), 0), leaving)
            chosen = np.delete(chosen, leaving)
            qr_delete(Q[:, :size], R[:size, :size], leaving, which="col", overwrite_qr=True, check_finite=False)
        weights = np.maximum(target, 0)
    solution = np.zeros(A.shape[1])
    solution[chosen] = weights
    return solution
