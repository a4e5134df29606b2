"""Newton's method for large problems, which needs no dense copy of the rows.

It minimises ε‖w‖² + Σ sᵢ², where sᵢ = max(0, 1 − zᵢ·w) is a row's shortfall, while ε falls towards 0. At the minimum,
Σ sᵢzᵢ = ε·w. So if the rows separate, w tends to the separator of largest margin, and if not, s tends to a witness.
Once w separates, the method of multipliers finishes the job.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .budget import Budget
from .floats import Floats, Indices
from .gram import Gram, fits, gram_work
from .signed_rows import SignedRows

MAX_STEPS = 300
MAX_GRADIENT_STEPS = 200
GRADIENT_TOLERANCE = 0.03
ACCURATE = 5e-8
SETTLED = 0.02  # ε falls once a step promises less than this share of the objective


class Point(NamedTuple):
    w: Floats
    scores: Floats
    shortfalls: Floats
    gain: float  # the share of the objective that the last step promised to remove
    penalty: float  # the share of the objective that is ε‖w‖²


def descend(rows: SignedRows, scales: Floats, budget: Budget) -> Iterator[Point]:
    """The point after each step, with the table's columns times `scales` in ‖w‖."""
    directions = _Directions(rows, scales, budget)
    scales = directions.scales
    v, scores = np.zeros(rows.width), np.zeros(rows.count)  # w is v × scales
    targets = shortfalls = np.ones(rows.count)
    epsilon = float(rows.combination(shortfalls, squares=True) @ scales**2) / min(rows.count, rows.width)
    smallest = epsilon * 1e-20
    for _ in range(MAX_STEPS):
        budget.spend(3 * rows.pass_work)
        downhill = scales * rows.combination(shortfalls) - epsilon * v
        direction = directions.solve(np.flatnonzero(shortfalls), targets, epsilon, v, downhill)
        change = rows.scores(scales * direction)
        step = _best_step(
            targets - scores, change, epsilon * float(v @ direction), epsilon * float(direction @ direction)
        )
        v = v + step * direction
        scores = rows.scores(scales * v)
        shortfalls = np.maximum(targets - scores, 0)
        penalty = epsilon * float(v @ v)
        objective = penalty + float(shortfalls @ shortfalls)
        if not (0 < objective < np.inf and epsilon > smallest):
            return
        gain = abs(float(downhill @ direction)) / objective
        yield Point(scales * v, scores, shortfalls, gain, penalty / objective)
        if scores.min() <= 0:
            epsilon /= 10 if gain < SETTLED else 1
        elif (error := abs(1 - scores.min())) < ACCURATE:
            return
        elif gain < SETTLED * error**2 + 1e-9:
            # A tiny ε makes the steps short. Raising each row's target by its shortfall gets there without one.
            epsilon, targets = epsilon / 2, 1 + shortfalls / 2
            shortfalls = np.maximum(targets - scores, 0)


def _best_step(gaps: Floats, change: Floats, slope: float, curvature: float) -> float:
    """The t that minimises the objective along a line. Its derivative rises with t, in straight pieces."""
    low, high, t = 0.0, np.inf, 1.0
    for _ in range(40):
        shortfalls = np.maximum(gaps - t * change, 0)
        derivative = slope + t * curvature - shortfalls @ change
        low, high = (t, high) if derivative < 0 else (low, t)
        root = t - derivative / (curvature + np.square(change[shortfalls > 0]).sum())
        if not abs(root - t) > 1e-9 * t:
            break
        t = root if low < root < high else (low + high) / 2
    return t


class _Directions:
    """Solves (ε·I + ZᵀZ)·d = `downhill` on the rows that fall short.

    Conjugate gradients do it until they once take nearly the work of a Cholesky factor. After that, factors do.
    """

    def __init__(self, rows: SignedRows, scales: Floats, budget: Budget) -> None:
        self._rows, self._budget, self._table_scales = rows, budget, scales
        self.scales = np.tile(scales, rows.vectors)
        self._gradients_suffice = True

    def solve(self, active: Indices, targets: Floats, epsilon: float, v: Floats, downhill: Floats) -> Floats:
        rows = self._rows
        by_rows = gram_work(rows, len(active), rows.table.width) if fits(len(active)) else np.inf
        by_columns = gram_work(rows, rows.width, len(active)) if fits(rows.width) else np.inf
        work = min(by_rows, by_columns)
        can_factor = work < self._budget.left / 4 and len(active) > 0
        steps = int(min(MAX_GRADIENT_STEPS, work / (5 * rows.pass_work) if can_factor else np.inf))
        if self._gradients_suffice or not can_factor:
            direction, has_converged = self._by_gradients(active, epsilon, downhill, max(steps, 5))
            if has_converged or not can_factor:
                return direction
            self._gradients_suffice = False
        self._budget.spend(work)
        if by_columns <= by_rows:
            gram = Gram.of_columns(rows, active, np.arange(rows.width), np.ones(len(active)), self.scales)
            return gram.factor(epsilon).solve(downhill)
        weights = np.zeros(rows.count)
        weights[active] = Gram.of_rows(rows, active, self._table_scales).factor(epsilon).solve(targets[active])
        return self.scales * rows.combination(weights) - v

    def _by_gradients(self, active: Indices, epsilon: float, downhill: Floats, steps: int) -> tuple[Floats, bool]:
        from scipy.sparse.linalg import LinearOperator, cg

        rows, is_active = self._rows, np.zeros(self._rows.count)
        is_active[active] = 1

        def curve(d: Floats) -> Floats:
            self._budget.spend(2 * rows.pass_work)
            return epsilon * d + self.scales * rows.combination(is_active * rows.scores(self.scales * d))

        operator = LinearOperator((rows.width, rows.width), matvec=curve, dtype=np.float64)
        direction, failure = cg(operator, downhill, rtol=GRADIENT_TOLERANCE, maxiter=steps)
        return direction, not failure
