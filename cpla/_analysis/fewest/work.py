"""How `effort` becomes work. Work is counted and never timed, so a seed repeats a result.

A unit is meant to be about a nanosecond of one core. The kernels count their own units.
"""

from collections.abc import Callable, Sequence

from ..._core import spread

# At effort 1, over all threads.
SEARCH = 8e8
REGIONS = 1e9
WITNESSES = 2e8

# Small data needs less search: this much for each row × coordinate². Large data needs more: this much for each value.
SEARCH_WHEN_SMALL = 6e3
SEARCH_WHEN_LARGE = 400
WITNESSES_WHEN_LARGE = 80
WHITENING = 2e9  # multiplications, for the passes beyond the two that are needed

FLAT = 4e7  # the most for one flat. Ctrl-C may have to wait for it
PYTHON_INTEGER = 100  # one operation on one
PYTHON_STEP = 3e5  # the fixed cost of setting up a small problem with NumPy

SLICE = 1e7  # between two looks at Ctrl-C
WORTH_A_THREAD = 3e5


class Meter:
    """Runs slices of work side by side, and reports the share of the planned work that is done."""

    def __init__(self, threads: int = 1, planned: float = 1, report: Callable[[float], object] | None = None) -> None:
        self._threads, self._planned, self._report = threads, planned, report
        self.spent = 0.0

    def run(self, tasks: Sequence[Callable[[float], float]], work: float) -> float:
        """Give each task this much work, or a slice if that is less. Returns what they used between them."""
        used = [0.0] * len(tasks)

        def run_one(index: int, _: int) -> int:
            used[index] = tasks[index](min(work, SLICE))
            return 0

        spread(run_one, len(tasks), 1, self._threads if work > WORTH_A_THREAD else 1, 1)
        self.add(sum(used))
        return sum(used)

    def add(self, work: float) -> None:
        self.spent += work
        if self._report is not None:
            self._report(min(self.spent / self._planned, 0.99))
