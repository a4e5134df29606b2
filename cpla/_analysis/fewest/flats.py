"""How many errors there must be among rows that meet, or nearly meet, in one flat of directions.

Exact elimination writes each such row's score as c·s + δ·w, where s holds the scores of a few independent rows and δ
is 0 or tiny. Raising δ·w to its highest value over the box can only remove errors. What is left is a smaller problem
of the same kind, in s and one more coordinate that must be above 0, and on its own scale nothing in it is tiny.
"""

from collections.abc import Callable

import numpy as np

from . import work
from .exact import Integers, eliminate, elimination_work, whole_numbers
from .frame import Frame

DEEPEST = 5  # flats within flats
MOST_REMEMBERED = 2000


class Flats:
    """Answers one explorer, and remembers, since many boxes lie along the same flat."""

    def __init__(
        self, frame: Frame, solve: Callable[[Frame, int, work.Meter, int], int], meter: work.Meter, depth: int
    ) -> None:
        self._frame, self._solve, self._meter, self._depth = frame, solve, meter, depth
        self._eliminated: dict[tuple[int, ...], tuple[Integers, list[int]]] = {}
        self._bounds: dict[tuple[int, ...], tuple[int, int]] = {}

    def bound(
        self, rows: list[int], rank: int, centre: list[float], half: list[float], target: int
    ) -> tuple[int, float]:
        """A cost that every w in the box loses on these rows, and the work it took. Past `target`, more is no use."""
        meter, width = self._meter.inner(), len(centre)
        exact_work = 2 * work.PYTHON_INTEGER * len(rows) * width * width
        if self._depth >= DEEPEST or exact_work > work.FLAT / 2:
            return 0, 0
        if len(self._eliminated) > MOST_REMEMBERED:
            self._eliminated.clear()
            self._bounds.clear()
        meter.add(work.PYTHON_STEP / 30)

        key = (half.index(0), rank, *rows)
        if key not in self._eliminated:
            exact = self._frame.exact_rows(np.array(rows))
            meter.add(work.PYTHON_STEP / 3 + exact_work)
            if (steps_work := elimination_work(exact, rank)) > work.FLAT:
                return 0, meter.spent
            self._eliminated[key] = eliminate(exact, [j for j in range(width) if half[j]], rank)
            meter.add(steps_work)
        eliminated, scores = self._eliminated[key]
        others = [j for j in range(width) if j not in scores]
        smaller, remainders = eliminated[:, scores], eliminated[:, others]
        if not remainders.any():
            # The answer does not depend on the box. One that fell short of its target is final.
            known, known_target = self._bounds.get(key, (0, 0))
            if known == known_target < target:
                known = self._bound_smaller(smaller, rows, target, meter)
                self._bounds[key] = known, target
            return known, meter.spent

        centres, halves = whole_numbers(np.array([centre, half]))[:, others]
        highest = remainders @ centres + np.abs(remainders) @ halves
        above_zero = np.array([0] * len(scores) + [1], object) * max(1, np.abs(highest).max())
        smaller = np.vstack([np.column_stack([smaller, highest]), above_zero])
        return self._bound_smaller(smaller, rows, target, meter), meter.spent

    def _bound_smaller(self, smaller: Integers, rows: list[int], target: int, meter: work.Meter) -> int:
        """A row of `smaller` beyond those of `rows` must be got right, so it costs the whole target."""
        costs = np.append(self._frame.costs[rows], target)[: len(smaller)]
        strict = np.append(self._frame.strict[rows], True)[: len(smaller)]
        if not smaller.shape[1]:
            return 0
        meter.add(work.PYTHON_STEP)
        frame = Frame.of_integers(smaller, costs, strict, meter)
        return min(target, self._solve(frame, target, meter, self._depth + 1)) if frame.width == smaller.shape[1] else 0
