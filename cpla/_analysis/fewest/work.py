"""How `effort` becomes work. Work is counted and never timed, so a seed repeats a result.

A unit is meant to be about a nanosecond of one core. The extensions count their own units.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..._core import spread

# At effort 1, over all threads.
SEARCH = 8e8
REGIONS = 1e9
WITNESSES = 4e8
BRANCHING = 4e8

# Small data needs less search: this much for each row × coordinate². Large data needs more: this much for each value.
SEARCH_WHEN_SMALL = 6e3
SEARCH_WHEN_LARGE = 400
WITNESSES_WHEN_LARGE = 200
WHITENING = 2e9  # multiplications, for the passes beyond the two that are needed
UNTANGLING = 4e9  # in the units of `_separability`, which are about a fifteenth of these

FLAT = 1e8  # the most for one flat
PYTHON_INTEGER = 100  # one operation on one
PYTHON_STEP = 4e5  # the fixed cost of setting up a small problem with NumPy
EXACT_WITNESS, EXACT_WITNESS_GROWTH = 1e6, 15  # one exact check, and the extra for each row² × coordinate

SLICE = 1e7  # between two looks at Ctrl-C
WORTH_A_THREAD = 3e5


class Plan(NamedTuple):
    """The most work that each part may do."""

    search: float
    witnesses: float
    branching: float
    regions: float

    @classmethod
    def of(cls, count: int, width: int, effort: float) -> "Plan":
        values = count * width
        search = max(min(SEARCH, SEARCH_WHEN_SMALL * values * width), SEARCH_WHEN_LARGE * values)
        witnesses = max(WITNESSES, WITNESSES_WHEN_LARGE * values)
        return cls(*(effort * part for part in (search, witnesses, BRANCHING, REGIONS)))


class Meter:
    """Runs slices of work side by side, and reports the share of the planned work that is done."""

    def __init__(self, threads: int = 1, planned: float = 1, report: Callable[[float], object] | None = None) -> None:
        self._threads, self._planned, self._report = threads, planned, report
        self._failures: list[BaseException] = []
        self.spent = 0.0

    def run(self, tasks: Sequence[Callable[[float], float]], work: float) -> float:
        """Give each task this much work, or a slice if that is less. Returns what they used between them."""
        used = [0.0] * len(tasks)

        def run_one(index: int, _: int) -> int:
            used[index] = tasks[index](min(work, SLICE))
            return 0

        spread(run_one, len(tasks), 1, self._threads if work > WORTH_A_THREAD else 1, 1, self._failures)
        self.add(sum(used))
        return sum(used)

    def poll(self) -> None:
        """For a task to call in the middle of a long slice: lets Ctrl-C land, and stops if another task has failed."""
        if self._failures:
            raise InterruptedError

    def inner(self) -> "Meter":
        """A meter for work inside one task."""
        return Meter(report=lambda share: self.poll())

    def add(self, work: float) -> None:
        self.spent += work
        if self._report is not None:
            self._report(min(self.spent / self._planned, 0.99))
