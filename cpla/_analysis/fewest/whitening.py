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
RIDGE = 1e-11
NEGLIGIBLE_VARIANCE = 1e-10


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
        gram /= count
        # The first pass magnifies a column that the others nearly explain, so that the next can tell if they really do.
        if done:
            least = NEGLIGIBLE_VARIANCE * np.maximum(gram.diagonal(), 1 / len(gram))
        else:
            gram[np.diag_indices(width)] *= 1 + RIDGE
            least = np.full(width, 1e-200)
        transform = transform @ _orthogonalizer(gram, least)
        if not transform.size:
            break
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


def _orthogonalizer(gram: Floats, least: Floats) -> Floats:
    """Gram–Schmidt on the columns. One is dropped unless it adds more than its `least` variance."""
    found = np.zeros_like(gram)
    rank = 0
    for j, products in enumerate(gram):
        earlier = found[:rank, :j]
        along = times(earlier, products[:j])
        variance = products[j] - np.square(along).sum()
        if variance > least[j]:
            found[rank, :j], found[rank, j] = -times(earlier.T, along), 1
            found[rank] /= np.sqrt(variance)
            rank += 1
    return found[:rank].T
