"""A proof that some rows of whole numbers are linearly dependent, by Dixon's p-adic lifting.

Elimination modulo a prime p finds r independent rows, and one more that seems to depend on them. Lifting shows, a digit
at a time, that it does so modulo p^N. Then p^N divides every minor of those r + 1 rows. Once p^N is larger than
Hadamard's bound on a minor, they must all be 0. Each digit costs only products of a matrix and a vector.
"""

import numpy as np

from ..budget import PYTHON_INTEGER, STREAMED, Budget, check_size
from ..floats import Floats, Indices, slices
from .dyadic import AT_ONCE, Integers, column_bits

PRIME = 1_048_573  # under 2²⁰, so that float64 sums 8,192 products of residues exactly


def are_dependent(rows: Integers, budget: Budget) -> bool:
    """True is certain. False is too, but for about one matrix in `PRIME`."""
    count, width = rows.shape
    if count > width:
        return True
    bits = np.sort(column_bits(rows))[::-1]
    places = int(bits[0] / np.log2(PRIME)) + 2
    check_size(places * count * width)  # this also keeps count under 8,192
    budget.spend(count * width * (places * PYTHON_INTEGER + count * STREAMED))
    digits = _digits(rows, places)
    pivots, inverse = _eliminate(digits[:, 0] % PRIME)
    rank = len(pivots)
    if rank == count:
        return False

    minor_bits = bits[: rank + 1].sum() + (rank + 1) * np.log2(rank + 1) / 2
    independent, remainder = digits[:rank].reshape(rank, places * width), digits[rank].astype(np.int64)
    for _ in range(int(minor_bits / np.log2(PRIME)) + 2):
        budget.spend(STREAMED * (independent.size + inverse.size))
        factors = (remainder[0, pivots] % PRIME) @ inverse % PRIME
        remainder -= (factors @ independent).astype(np.int64).reshape(places, width)
        carry, left_over = np.divmod(remainder[0], PRIME)
        if left_over.any():
            return False
        remainder[:-1], remainder[-1] = remainder[1:], 0
        remainder[0] += carry
    return True


def _digits(integers: Integers, places: int) -> Floats:
    """Each row's digits in base `PRIME`, lowest first. They carry the sign of their number."""
    digits = np.empty((len(integers), places, integers.shape[1]))
    for piece in slices(len(integers), digits[0].size, AT_ONCE):
        signs, rest = np.sign(integers[piece]).astype(np.float64), np.abs(integers[piece])
        for place in range(places):
            digits[piece, place], rest = signs * (rest % PRIME).astype(np.float64), rest // PRIME
    return digits


def _eliminate(residues: Floats) -> tuple[Indices, Floats]:
    """A pivot column for each row before the first dependent one, and the inverse of that square, modulo `PRIME`."""
    from scipy.linalg.blas import dger

    count, width = residues.shape
    tableau = np.asfortranarray(np.hstack([residues, np.eye(count)]))
    pivots: list[int] = []
    for index in range(count):
        row = tableau[index] % PRIME
        if not row[:width].any():
            break
        pivots.append(int(row[:width].argmax()))
        row = row * pow(int(row[pivots[-1]]), -1, PRIME) % PRIME
        tableau = dger(-1.0, tableau[:, pivots[-1]] % PRIME, row, a=tableau, overwrite_a=True)
        tableau[index] = row
    rank = len(pivots)
    return np.array(pivots, dtype=np.intp), tableau[:rank, width : width + rank] % PRIME
