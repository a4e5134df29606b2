"""Coordinates in which the rows point evenly in all directions. Error counts are the same in any coordinates."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..._inputs.matrix import blocks
from .work import Meter

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Costs: TypeAlias = NDArray[np.int64]

EPSILON = 2.0**-52
NEGLIGIBLE_VARIANCE = 1e-12


def whitening(rows_in: Callable[[slice], Floats], count: int, width: int, passes: int, meter: Meter) -> Floats:
    """A matrix that spreads the rows evenly, with one column for each dimension that they seem to span.

    Each pass gives the rows length 1 and then makes their columns orthogonal (Tyler's estimator), so outliers do not
    sway it. The matrix is triangular, and so is invertible if it is square.
    """
    transform = np.eye(width)
    for done in range(passes):
        gram = np.zeros((transform.shape[1],) * 2)
        for block in blocks(count, width):
            rows = unit_rows(rows_in(block) @ transform if done else rows_in(block))
            gram += rows.T @ rows
            meter.add(rows.size * (5 + width / 20))
        transform = transform @ _orthogonalizer(gram / count, may_drop=done > 0)
    return transform


def unit_rows(rows: Floats) -> Floats:
    return rows / lengths(rows)[:, None]


def lengths(rows: Floats) -> Floats:
    result: Floats = np.maximum(np.sqrt(np.einsum("ij,ij->i", rows, rows)), 1e-150)
    return result


def times(matrix: NDArray[np.floating], vector: Floats) -> Floats:
    """`matrix @ vector`, with a rounding that does not depend on how many threads BLAS has."""
    result: Floats = np.einsum("ij,j->i", matrix, vector)
    return result


def _orthogonalizer(gram: Floats, *, may_drop: bool) -> Floats:
    """Gram–Schmidt on the columns. One that adds almost nothing is magnified at first, and dropped if it stays so."""
    found = np.zeros_like(gram)
    rank = 0
    for j, products in enumerate(gram):
        earlier = found[:rank, :j]
        along = times(earlier, products[:j])
        variance = products[j] - np.square(along).sum()
        least = NEGLIGIBLE_VARIANCE * (max(products[j], 1 / len(gram)) if may_drop else products[j])
        if products[j] > 1e-200 and (variance > least or not may_drop):
            found[rank, :j], found[rank, j] = -times(earlier.T, along), 1
            found[rank] /= np.sqrt(max(variance, least))
            rank += 1
    return found[:rank].T
