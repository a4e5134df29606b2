"""Without a bias, the best hyperplane may have to pass exactly through negative rows, as for an AND gate on ±1."""

import math
from fractions import Fraction

import numpy as np

from .points import Points
from .whitening import Floats, Indices

MOST_VALUES = 10_000
LARGEST_DENOMINATOR = 10_000


def through_ties(points: Points, kept: Indices) -> Floats | None:
    """Whole-number weights, bias first, that may get the `kept` points right by scoring some negative ones 0.

    Only whole numbers make such scores exactly 0. If the rows are small whole numbers, a linear program's corner is a
    multiple of some.
    """
    from scipy.optimize import linprog

    rows = points.values(kept) * points.signs(kept)
    if not 0 < rows.size <= MOST_VALUES:
        return None
    corner = linprog(np.zeros(rows.shape[1]), A_ub=-rows, b_ub=-1.0 * points.positive[kept], bounds=(None, None)).x
    if corner is None or not corner.any():
        return None
    ratios = [Fraction(value).limit_denominator(LARGEST_DENOMINATOR) for value in corner / np.abs(corner).max()]
    common = math.lcm(*(ratio.denominator for ratio in ratios))
    return np.array([0, *(ratio * common for ratio in ratios)], np.float64) if common < 2**53 else None
