"""The widest line that keeps some points right."""

import numpy as np

from ..._inputs.limits import SMALLEST_SCALE
from ..._inputs.matrix import blocks
from ..._separability import separability
from .points import Points
from .whitening import Floats, Indices, times
from .work import Meter

FIRST_SIZE = 100
MOST_ROUNDS = 12
LARGE_X0 = 30.0  # the bias is then nearly free, so the margin is nearly the distance to the nearest point


def widest(points: Points, kept: Indices, scores: Floats, meter: Meter) -> Floats | None:
    """Weights on `points.signed` with the largest margin on the `kept` points, in units of each column's spread.

    `scores` are those points' scores under some weights that get them right. The solver sees only the nearest ones.
    """
    size = FIRST_SIZE + 8 * points.width
    working = _nearest(kept, scores, size)
    units = points.spreads / points.scales
    for _ in range(MOST_ROUNDS):
        rows = points.deviations(working) / points.spreads
        if 0 < np.abs(rows).max() <= SMALLEST_SCALE:
            return None
        found = separability(rows, points.signs(working)[:, 0], x0=LARGE_X0 * points.has_bias)
        if found.w is None:
            return None
        w: Floats = (found.w * np.append(LARGE_X0, 1 / units))[not points.has_bias :]
        scores = np.concatenate([times(points.signed(kept[block]), w) for block in blocks(len(kept), len(w))])
        meter.add(10 * scores.size * len(w))
        if scores.min() >= 0.999 * times(points.signed(working), w).min():
            break
        working = np.union1d(working, _nearest(kept, scores, size))
    return w


def _nearest(kept: Indices, scores: Floats, size: int) -> Indices:
    return kept if len(kept) <= size else kept[scores <= np.partition(scores, size)[size]][: 8 * size]
