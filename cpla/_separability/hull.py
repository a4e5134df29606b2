"""The point of a convex hull nearest the origin, on a working set of rows.

This is Lawson and Hanson's least-distance form. For any c > 0, the u ≥ 0 that minimises ‖Σ uᵢzᵢ‖² + c²·(Σ uᵢ − 1)² is
proportional to the weights of that point. Rounding matters least when c is near the distance.
"""

import numpy as np

from .budget import Budget
from .floats import Floats, Indices, lowest
from .least_squares import largest_first, non_negative_solution, pseudo_inverse

FIRST_SIZE = 256
GROWTH = 1.4


def spread_evenly(count: int, size: int = FIRST_SIZE) -> Indices:
    return np.linspace(0, count - 1, min(count, size)).astype(np.intp)


class WorkingSet:
    """The rows that the solver sees. It keeps growing, so a search over working sets always ends."""

    def __init__(self, indices: Indices) -> None:
        self.indices, self._size = indices, len(indices)

    def renew(self, scores: Floats, keep: Indices) -> None:
        """Take the rows that score lowest, beside those to `keep`."""
        self._size = int(self._size * GROWTH) + 1
        self.indices = np.union1d(keep, lowest(scores, self._size))


def nearest_weights(Z: Floats, distance: float, budget: Budget) -> Floats | None:
    """One weight a row, summing to 1, or None if the solver fails. `distance` is a guess."""
    system = np.vstack([Z.T, np.full(len(Z), distance)])
    order = largest_first(system)
    system = system[order]
    weights = non_negative_solution(system, np.where(order == Z.shape[1], distance, 0.0), budget)
    return weights / weights.sum() if weights is not None and 0 < weights.sum() < np.inf else None


def shortest_solution(Z: Floats) -> Floats | None:
    """The shortest w with z·w = 1 on each of these rows, or None if they are dependent.

    On the rows that support the nearest point p this is p/‖p‖², free of the cancellation in Σ λᵢzᵢ.
    """
    if (P := pseudo_inverse(Z.T)) is None:
        return None
    w = np.zeros(Z.shape[1])
    for _ in range(3):  # each pass solves for what the last one left
        w += (1 - Z @ w) @ P
    return w if np.isfinite(w).all() and w.any() else None
