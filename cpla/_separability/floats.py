"""Floating-point helpers, with bounds on their rounding errors."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]

EPSILON = float(np.finfo(np.float64).eps)
TINY = float(np.finfo(np.float64).tiny)
MOST_AT_ONCE = 2**28  # multiplications in one call to BLAS, during which Ctrl-C has to wait


def rounding(magnitudes: Any, terms: Any) -> Floats:
    """A bound on the error of an inner product, in any order of summation, given Σ|aᵢ·bᵢ|."""
    error = (terms + 2) * (EPSILON / 2)
    bound: Floats = error / (1 - 2 * error) * magnitudes + TINY
    return bound


def length(vector: Floats) -> float:
    """The Euclidean norm, without overflow or underflow in the squares."""
    largest = float(np.abs(vector).max(initial=0))
    return largest * float(np.linalg.norm(vector / largest)) if 0 < largest < np.inf else largest


def unit_scales(sizes: Floats) -> Floats:
    """The powers of two that bring these sizes near 1. Multiplying by one rounds nothing."""
    scales: Floats = np.ldexp(1.0, -np.frexp(sizes)[1].clip(-1000, 1000))
    return scales


def slices(count: int, cost_each: float, most: float = MOST_AT_ONCE) -> Iterator[slice]:
    """`range(count)` in pieces that each cost about `most`."""
    step = max(1, int(most / max(cost_each, 1)))
    return (slice(start, min(start + step, count)) for start in range(0, count, step))


def dense(matrix: Any) -> Floats:
    array: Floats = matrix if isinstance(matrix, np.ndarray) else matrix.toarray()
    return array


def lowest(scores: Floats, count: int) -> Indices:
    """Where the `count` lowest scores are, in rising order of place. A piece at a time, so that Ctrl-C lands."""
    found = np.empty(0, np.intp)
    for piece in slices(len(scores), 1, 2**20):
        found = np.append(found, np.arange(piece.start, piece.stop))
        if len(found) > count:
            found = found[np.argpartition(scores[found], count)[:count]]
    return np.sort(found)
