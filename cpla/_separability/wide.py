"""Rows on too many columns to densify cheaply, by SciPy's L-BFGS-B, which needs only products with them.

The u ≥ 0 that minimises ½‖Σ uᵢzᵢ‖² − Σ uᵢ gives the separator of largest margin, Σ uᵢzᵢ. Where there is none, u grows
without end on the rows of a witness. Wide rows are nearly orthogonal as a rule, so either shows within a few steps.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from .hull import MAX_VALUES, LimitError, Solver, WorkingSet
from .margin import CLOSE_ENOUGH, widen
from .signed_rows import Floats, SignedRows, length, rounding
from .verdict import Separator, Witness, certify, decide

WIDE_VALUES = 2**20
VERDICT_WORK_LIMIT = 3 * 10**8
MARGIN_WORK_LIMIT = 2 * 10**9
STEPS_A_ROUND = 50
MAX_STEPS = 1000
SUSPECTS = 32


def is_wide(rows: SignedRows) -> bool:
    """Whether a working set would be slow to solve: the first one or, with fewer rows than columns, a full one."""
    indices = np.arange(rows.count) if rows.count < rows.width else WorkingSet(rows).indices
    return len(indices) * rows.width > WIDE_VALUES and len(indices) * len(rows.used_columns(indices)) > WIDE_VALUES


def decide_wide(rows: SignedRows, solver: Solver) -> Separator | Witness | None:
    """As `decide`, to which it leaves a hard case only if all of the rows could be densified."""
    squares = rows.column_squares()
    suspects = np.arange(min(rows.count, SUSPECTS))
    with np.errstate(all="ignore"):  # whatever overflows fails its check
        for u, w in _descend(rows, 1 / np.where(squares > 0, squares, 1.0), VERDICT_WORK_LIMIT):
            if (separator := certify(rows, w)) is not None:
                return separator
            suspects = np.argsort(-u)[:SUSPECTS]
    certificate = decide(SignedRows(rows.X[suspects], rows.signs[suspects] > 0, rows.x0), solver)
    if isinstance(certificate, Witness):
        weights = np.zeros(rows.count)
        weights[suspects] = certificate.weights
        return Witness(weights)
    if not _can_densify(rows):
        raise LimitError(
            f"a short search found no certificate, and {rows.count:,} rows × {rows.width - 1:,} features "
            f"are over the limit of {MAX_VALUES:,} values for a full one"
        )
    return decide(rows, solver)


def widen_wide(rows: SignedRows, best: Separator, solver: Solver) -> tuple[Separator, float]:
    """As `widen`, to which it leaves a hard case only if all of the rows could be densified."""
    ceiling = rows.radius
    with np.errstate(all="ignore"):
        for u, w in _descend(rows, np.ones(rows.width), MARGIN_WORK_LIMIT):
            # Rounding is in proportion to Σ uᵢ|zᵢ|, whose length is at most R·Σ uᵢ.
            ceiling = min(ceiling, float(length(w) / u.sum() + rounding(rows.radius, rows.count)))
            if (found := certify(rows, w)) and found.margin > best.margin:
                best = found
            if ceiling <= best.margin * (1 + CLOSE_ENOUGH):
                return best, ceiling
    if _can_densify(rows):
        best, other_ceiling = widen(rows, best, solver)
        ceiling = min(ceiling, other_ceiling)
    return best, ceiling


def _can_densify(rows: SignedRows) -> bool:
    return rows.count * len(rows.used_columns(np.arange(rows.count))) <= MAX_VALUES


def _descend(rows: SignedRows, column_weights: Floats, work_limit: int) -> Iterator[tuple[Floats, Floats]]:
    """u and its separator after each round, with the squares of the columns weighted like this."""
    from scipy.optimize import Bounds, minimize

    def change(step: Floats, slope: Floats) -> tuple[float, Floats]:
        """Measured from the round's start, so that small gains are not lost in the rounding of a large total."""
        curve = rows.scores(column_weights * rows.combination(step))
        return float(step @ (slope + curve / 2)), slope + curve

    u, w = np.zeros(rows.count), np.zeros(rows.width)
    steps_left = min(MAX_STEPS, work_limit // (rows.pass_work + rows.width + 200 * rows.count))
    while steps_left > 0:
        options: Any = {"maxfun": min(steps_left, STEPS_A_ROUND), "ftol": 0, "gtol": 0}
        slope, start = rows.scores(w) - 1, np.zeros(rows.count)
        result = minimize(change, start, (slope,), "L-BFGS-B", jac=True, bounds=Bounds(-u, np.inf), options=options)
        if not (np.isfinite(result.x).all() and result.x.any()):
            return
        steps_left -= result.nfev
        u = np.maximum(u + result.x, 0)
        w = column_weights * rows.combination(u)
        yield u, w
