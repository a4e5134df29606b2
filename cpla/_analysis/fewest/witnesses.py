"""Lower bounds in any number of dimensions, from witnesses: sets of rows that no w can all get right.

Witnesses that share no row each force an error of their own. Every witness holds a row that the best weights get
wrong, so those rows are the targets that `_core/fewest/simplex.pyx` starts from.
"""

import numpy as np
from numpy.typing import NDArray

from ..._core.fewest.simplex import Packer
from . import work
from .frame import Frame
from .points import Points
from .whitening import Indices

TARGETS_IN_A_GROUP = 400
GROUPS_AT_ONCE = 2
MOST_TRIES = 16


def pack_witnesses(
    points: Points,
    frame: Frame,
    wrong: NDArray[np.bool_],
    budget: float,
    generator: np.random.Generator,
    meter: work.Meter,
) -> int:
    """The best bound from several random orders of the rows."""
    limit, bound, errors = meter.spent + budget, 0, int(points.costs[wrong].sum())
    for _ in range(MOST_TRIES):
        before = meter.spent
        groups = _groups(wrong, generator)
        found = 0
        while groups and meter.spent < limit:
            found += _pack(points, frame, groups[:GROUPS_AT_ONCE], wrong, limit, meter)
            del groups[:GROUPS_AT_ONCE]
        bound = max(bound, found)
        if bound in (0, errors) or 2 * meter.spent - before > limit:
            break
    return bound


def _groups(wrong: NDArray[np.bool_], generator: np.random.Generator) -> list[Indices]:
    """The rows dealt at random into groups that are packed separately, each with its targets first."""
    targets, pool = generator.permutation(np.flatnonzero(wrong)), generator.permutation(np.flatnonzero(~wrong))
    count = max(1, len(targets) // TARGETS_IN_A_GROUP)
    return [np.append(targets[index::count], pool[index::count]) for index in range(count)]


def _pack(
    points: Points, frame: Frame, groups: list[Indices], wrong: NDArray[np.bool_], limit: float, meter: work.Meter
) -> int:
    packers = []
    for group in groups:
        rows, slack = frame.rows_and_slack(group)
        meter.add(work.PYTHON_STEP + rows.size * (10 + frame.width / 20))
        packers.append(Packer(rows, points.costs[group], points.strict[group], int(wrong[group].sum()), slack))
    while running := [packer.pack for packer in packers if not packer.is_done]:
        meter.run(running, work.SLICE)
        if meter.spent >= limit:
            break
    return sum(packer.proved for packer in packers) if frame.width == frame.source_width else 0
