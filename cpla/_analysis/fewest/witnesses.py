"""Lower bounds in any number of dimensions, from witnesses: sets of rows that no w can all get right.

Witnesses that share no row each force an error of their own. Every witness holds a row that the best weights get
wrong, so those rows are the targets that `_core/fewest/simplex.pyx` starts from.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..._core.fewest.simplex import Packer
from ..._inputs.limits import SMALLEST_SCALE
from ..._inputs.options import Settings
from ..._inputs.problem import Problem
from ..._separability import analyse
from . import work
from .frame import Frame
from .points import Points
from .whitening import Costs, Floats, Indices

TARGETS_IN_A_GROUP = 400
GROUPS_AT_ONCE = 2
MOST_TRIES = 16


class Witness(NamedTuple):
    rows: Indices
    worth: int  # the share of each row's cost that this witness has to itself


class Witnesses:
    """`scores` are the signed scores of the best weights so far, and `wrong` marks the points that they get wrong."""

    def __init__(
        self, points: Points, frame: Frame, scores: Floats, wrong: NDArray[np.bool_], meter: work.Meter
    ) -> None:
        self._points, self._frame, self._meter = points, frame, meter
        self._targets, self._pool = np.flatnonzero(wrong), np.flatnonzero(~wrong)
        self._targets = self._targets[np.argsort(scores[wrong], kind="stable")]  # the deepest are the easiest
        self._verdicts: dict[bytes, bool] = {}
        self.separable: NDArray[np.bool_] | None = None  # points among which `prove` found no witness

    def pack(self, budget: float, generator: np.random.Generator) -> int:
        """The best bound from several orders of the rows. Many targets are dealt into groups with their own pools."""
        limit, bound, errors = self._meter.spent + budget, 0, int(self._points.costs[self._targets].sum())
        targets, count = self._targets, max(1, len(self._targets) // TARGETS_IN_A_GROUP)
        for _ in range(MOST_TRIES):
            before, total = self._meter.spent, 0
            for first in range(0, count, GROUPS_AT_ONCE):
                if self._meter.spent < limit:
                    dealt = range(first, min(count, first + GROUPS_AT_ONCE))
                    groups = [(targets[k::count], generator.permutation(self._pool[k::count])) for k in dealt]
                    total += self._pack_groups(groups, limit)
            bound, targets = max(bound, total), generator.permutation(targets)
            if bound in (0, errors) or 2 * self._meter.spent - before > limit:
                break
        return bound

    def prove(self, target: int, budget: float) -> int | None:
        """`target` if no w has fewer errors, or None if that cannot be shown with this much work.

        Some row of a witness is wrong, so try each in turn. Rows that have had their turn must be right from then on,
        which is to say that they cost the whole target, and so they may serve in any number of witnesses.
        """
        limit, order = self._meter.spent + budget, np.append(self._targets, self._pool)
        rows, slack = self._frame.rows_and_slack(order)
        strict = self._points.strict[order]
        cases: list[tuple[int, Costs]] = [(0, self._points.costs[order])]
        while cases:
            if self._meter.spent >= limit:
                return None
            paid, costs = cases.pop()
            packer = Packer(rows, costs, strict, len(self._targets), slack)
            self._run([packer], limit)
            witnesses = self._proved(packer, limit, order, enough=target - paid)
            if paid + sum(witness.worth for witness in witnesses) >= target:
                continue
            if not witnesses:
                if self._meter.spent < limit and not packer.found:
                    self.separable = np.zeros(len(order), np.bool_)
                    self.separable[order] = costs > 0
                return None
            choices = min((found.rows[paid + costs[found.rows] < target] for found in witnesses), key=len)
            later_cases = []
            for row in choices:
                without = costs.copy()
                without[row] = 0
                later_cases.append((paid + int(costs[row]), without))
                costs[row] = target
            cases += reversed(later_cases)
        return target

    def _pack_groups(self, groups: list[tuple[Indices, Indices]], limit: float) -> int:
        orders, packers = [np.append(*group) for group in groups], []
        for (targets, _), order in zip(groups, orders, strict=True):
            rows, slack = self._frame.rows_and_slack(order)
            self._meter.add(work.PYTHON_STEP + rows.size * (10 + self._frame.width / 20))
            packers.append(Packer(rows, self._points.costs[order], self._points.strict[order], len(targets), slack))
        self._run(packers, limit - (limit - self._meter.spent) / 3)  # the rest is for exact checks
        found = (self._proved(packer, limit, order) for packer, order in zip(packers, orders, strict=True))
        return sum(witness.worth for witnesses in found for witness in witnesses)

    def _run(self, packers: list[Packer], limit: float) -> None:
        self._meter.add(work.PYTHON_STEP / 6)
        while self._meter.spent < limit and (running := [packer.pack for packer in packers if not packer.is_done]):
            self._meter.run(running, work.SLICE)

    def _proved(self, packer: Packer, limit: float, order: Indices, enough: int | None = None) -> list[Witness]:
        """The packer's witnesses that are certain. Exact checks stop at the limit, or at `enough` worth in all."""
        proved: list[Witness] = []
        doubtful: list[Witness] = []
        for rows, worth, is_proved in packer.found:
            (proved if is_proved and self._frame.spans_source else doubtful).append(Witness(np.array(rows), worth))
        total = sum(witness.worth for witness in proved)
        if enough is not None and proved and total + sum(witness.worth for witness in doubtful) < enough:
            return proved
        for witness in doubtful:
            if self._meter.spent < limit and (enough is None or total < enough) and self._holds(order[witness.rows]):
                proved.append(witness)
                total += witness.worth
        return proved

    def _holds(self, rows: Indices) -> bool:
        key = np.sort(rows).tobytes()
        if key not in self._verdicts:
            self._meter.add(work.EXACT_WITNESS + work.EXACT_WITNESS_GROWTH * len(rows) ** 2 * self._points.width)
            self._verdicts[key] = least_forced(self._points, rows)[0] > 0
        return self._verdicts[key]


def least_forced(points: Points, which: Indices) -> tuple[int, Floats | None]:
    """By an exact verdict on these points: a cost that every w loses on them, and a separator if they have one."""
    values = points.values(which)
    if 0 < np.abs(values).max() <= SMALLEST_SCALE:  # no Problem takes only such values
        return 0, None
    problem = Problem(values, points.signs(which)[:, 0], Settings.of("pla", x0=points.x0))
    verdict = analyse(problem, verdict_only=True)
    if verdict.witness is None:
        return 0, verdict.w
    support = which[verdict.witness > 0]
    return (int(points.costs[support].min()) if points.strict[support].any() else 0), None
