"""The point of a convex hull nearest the origin, by SciPy's non-negative least squares, on a working set of rows.

Lawson and Hanson's least-distance form: for any c > 0, the u ≥ 0 that minimises ‖Σ uᵢzᵢ‖² + c²·(Σ uᵢ − 1)² is
proportional to the weights of that point. Rounding matters least when c is near the distance.
"""

import numpy as np

from .._inputs.matrix import blocks
from .signed_rows import Floats, Indices, SignedRows

MAX_VALUES = 2**24
FIRST_SIZE = 256
GROWTH = 1.4


class LimitError(Exception):
    """Going on would pass a limit on memory or work."""


class WorkingSet:
    """The rows that the solver sees. It keeps growing, so a search over working sets always ends."""

    def __init__(self, rows: SignedRows) -> None:
        self._rows = rows
        self._size = max(2, min(FIRST_SIZE, MAX_VALUES // min(rows.width, 2**16)))
        self.indices: Indices = np.linspace(0, rows.count - 1, min(rows.count, self._size)).astype(np.intp)

    def renew(self, scores: Floats, keep: Indices) -> None:
        """Take the rows that score lowest, beside those to `keep`."""
        self._size = int(self._size * GROWTH) + 1
        if self._size >= len(scores):
            self.indices = np.arange(len(scores))
        else:
            self.indices = np.union1d(keep, _lowest(scores, self._size))

    def densified(self) -> tuple[Floats, Indices]:
        """Its rows of z, and the coordinates that they are given on."""
        columns = self._rows.used_columns(self.indices)
        if len(self.indices) * len(columns) > MAX_VALUES:
            raise LimitError(
                f"it would take {len(self.indices):,} rows × {len(columns):,} columns at once, "
                f"over the limit of {MAX_VALUES:,} values"
            )
        return self._rows.take(self.indices, columns), columns


class Solver:
    """Counts its work from the shapes it is given, so that the outcome never depends on the clock."""

    def __init__(self, work_limit: float) -> None:
        self._work_left = work_limit

    def nearest_weights(self, Z: Floats, distance: float) -> Floats | None:
        """One weight a row, summing to 1, or None if the solver fails. `distance` is a guess."""
        from scipy.optimize import nnls

        count, width = Z.shape
        rank = min(count, width)
        self._work_left -= count * rank * (rank + width / 8)
        if self._work_left < 0:
            raise LimitError(f"the work limit was reached at {count:,} rows × {width:,} columns")

        system = np.zeros((width + 1, count + 1))  # the last column is the right-hand side
        system[:-1, :-1] = Z.T
        system[-1] = distance
        system = system[_largest_first(system)]
        if width > 2 * count:  # the triangular factor poses the same problem in fewer equations
            system = np.asarray(np.linalg.qr(system, mode="r"))
        try:
            weights: Floats = nnls(system[:, :-1], system[:, -1], maxiter=10 * rank + 100)[0]
        except RuntimeError:
            return None
        total = weights.sum()
        return weights / total if 0 < total < np.inf else None


def shortest_solution(Z: Floats) -> Floats | None:
    """The shortest w with z·w = 1 on each of these rows, or None if they are dependent.

    On the rows that support the nearest point p this is p/‖p‖², free of the cancellation in Σ λᵢzᵢ.
    """
    from scipy.linalg import qr, solve_triangular

    if len(Z) > Z.shape[1]:
        return None
    order = _largest_first(Z.T)
    Q, R, pivots = qr(Z.T[order], mode="economic", pivoting=True)
    if not R.diagonal().all():
        return None
    w = np.zeros(Z.shape[1])
    for _ in range(2):  # the second pass solves for the first one's residual
        w[order] += Q @ solve_triangular(R, (1 - Z @ w)[pivots], trans="T", check_finite=False)
    return w if np.isfinite(w).all() and w.any() else None


def _largest_first(matrix: Floats) -> Indices:
    """The order of equations in which Householder reflections keep the small ones accurate."""
    return np.argsort(-np.abs(matrix).max(axis=1), kind="stable")


def _lowest(scores: Floats, count: int) -> Indices:
    """Where the `count` lowest scores are. A block at a time, so that Ctrl-C lands."""
    found = np.empty(0, np.intp)
    for block in blocks(len(scores), 1):
        found = np.append(found, np.arange(*block.indices(len(scores))))
        if len(found) > count:
            found = found[np.argpartition(scores[found], count)[:count]]
    return found
