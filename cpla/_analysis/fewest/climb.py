"""Ever higher bounds within a budget. A proof cut short shows nothing, so each target must be within reach."""

import math
from collections.abc import Callable

from .work import Meter

GROWTH = 5  # each proof is planned to take this many times the work of the one before
FIRST_STEPS = 16


def climb(
    prove: Callable[[int, float], int | None], start: int, known: int, errors: int, budget: float, meter: Meter
) -> tuple[int, bool]:
    """Climb from `start` towards `errors`. Returns the last bound, and whether no more work could raise it.

    It gives up early if it seems unable to pass the `known` bound.
    """
    limit, bound = meter.spent + budget, start
    step, earlier_work = max(1, (errors - start) // FIRST_STEPS), 0.0
    while bound < errors:
        target, before = min(errors, bound + step), meter.spent
        proved = prove(target, limit - before)
        if proved is None or proved < target:
            return max(bound, proved or 0), proved is not None
        bound, last_work = proved, meter.spent - before + 1
        room = math.log(max(1, 0.9 * (limit - meter.spent) / last_work))
        growth = math.log(max(last_work / earlier_work, 1.01) if earlier_work else 2)  # over the last step
        if bound < errors and last_work > budget / 100 and (not room or bound + step * room / growth <= known):
            return bound, False
        step, earlier_work = max(1, int(step * min(2, min(room, math.log(GROWTH)) / growth))), last_work
    return bound, True
