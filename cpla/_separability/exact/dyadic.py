"""Floats as the exact numbers that they are: whole numbers times a power of two."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..floats import Floats, slices

Integers: TypeAlias = NDArray[Any]  # of Python's own integers, which never overflow

AT_ONCE = 2**16


class Dyadic(NamedTuple):
    """The matrix `integers` × 2^`exponents`, with one exponent for each column."""

    integers: Integers
    exponents: NDArray[np.int64]

    @classmethod
    def of(cls, values: Floats) -> "Dyadic":
        fractions, powers = np.frexp(values)
        whole = np.ldexp(fractions, 53).astype(np.int64)
        spare_zeros = np.maximum(np.frexp(whole & -whole)[1] - 1, 0)
        powers = powers.astype(np.int64) - 53 + spare_zeros
        exponents = np.where(whole.any(axis=0), powers.min(axis=0, where=whole != 0, initial=2000), 0)
        whole, shifts = whole >> spare_zeros, np.maximum(powers - exponents, 0)
        integers = np.empty(values.shape, object)
        for piece in slices(len(values), values.shape[1], AT_ONCE):
            integers[piece] = whole[piece].astype(object) << shifts[piece].astype(object)
        return cls(integers, exponents)

    def times(self, vector: "Dyadic") -> "Dyadic":
        """The product with a vector, which is given as one row. The result is one column."""
        exponents = self.exponents + vector.exponents
        least = exponents.min(keepdims=True)
        return Dyadic((self.integers @ (vector.integers[0] << (exponents - least).astype(object)))[:, None], least)

    def rounded(self) -> Floats:
        """The nearest floats."""
        up, down = (1 << np.maximum(sign * self.exponents, 0).astype(object) for sign in (1, -1))
        nearest: Floats = (self.integers * up / down).astype(np.float64)
        return nearest


def column_bits(integers: Integers) -> NDArray[np.int64]:
    """Each column's numbers are under 2 to this power in size."""
    return np.array([int(np.abs(column).max()).bit_length() for column in integers.T], dtype=np.int64)
