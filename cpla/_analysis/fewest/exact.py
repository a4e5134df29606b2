"""Matrices of Python's own integers, which never round."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .whitening import Floats
from .work import PYTHON_INTEGER

Integers: TypeAlias = NDArray[Any]


def whole_numbers(values: Floats) -> Integers:
    """The values, all multiplied by one power of two that makes them whole."""
    ratios = [value.as_integer_ratio() for value in values.ravel().tolist()]
    common = max(denominator for _, denominator in ratios)
    return np.array([top * (common // bottom) for top, bottom in ratios], object).reshape(values.shape)


def elimination_work(rows: Integers, most: int) -> float:
    """The integers grow with each step, and long ones take the square of their length to multiply."""
    longest: int = np.abs(rows).max().bit_length() * most
    return 3 * PYTHON_INTEGER * rows.size * most * (1 + (longest / 500) ** 2)


def eliminate(rows: Integers, columns: list[int], most: int) -> tuple[Integers, list[int]]:
    """Change coordinates so that the scores of up to `most` independent rows take the place of some of `columns`.

    Returns the rows in the new coordinates, times a number above 0, and the columns that were replaced. Each other
    column holds what those rows leave unexplained of it. The divisions are exact (Bareiss, 1968).
    """
    columns, divisor = list(columns), 1
    replaced: list[int] = []
    while columns and len(replaced) < most:
        row, place = divmod(int(np.abs(rows[:, columns]).argmax()), len(columns))
        column = columns.pop(place)
        pivot, kept = rows[row, column], rows[:, column]
        if not pivot:
            break
        rows = (rows * pivot - np.outer(kept, rows[row])) // divisor
        rows[:, column], divisor = kept, pivot
        replaced.append(column)
    return (rows if divisor > 0 else -rows), replaced
