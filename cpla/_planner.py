"""Chooses a run's shortcuts from what it observes. No choice here can change a result, only how soon it comes.

Prices are rough nanoseconds, and only their ratios matter.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ._core import kernels
from ._rows import is_sparse

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ._problem import Problem

MOST_SHORTCUT_BYTES = 2**30
_SPARE_BYTES = 48 * 10**6  # beyond half of X
_MOST_FILTERED_ROWS = 5 * 10**7  # so that the screen's one unsplit pass stays short
_MOST_RUNNING_ROWS = 3000
_WIDEST_NARROW = 48
_FIRST_SLICE, _LONGEST_SLICE = 1e5, 4e6


class Price(NamedTuple):
    build: float
    visit: float
    update: float

    def of(self, visits: float, updates: float) -> float:
        return visits * self.visit + updates * self.update


class Planner:
    """Cuts a walk into slices of a few milliseconds, and between them switches to whatever would be quicker."""

    def __init__(self, problem: Problem, walk: kernels.Walk, plain: kernels.Scanner, pocket: kernels.Pocket | None):
        self._problem, self._walk, self._pocket = problem, walk, pocket
        self._scanners = {"plain": plain}
        self._current = "plain"
        self._slice = _FIRST_SLICE
        self._reviewed = (0, 0, 0)  # visits, updates and fallbacks
        self._regret: dict[str, float] = {}
        self._free_bytes: int | None = None
        self._is_batched = False

        score = problem.rows.score_cost
        self._prices = {"plain": Price(0, score, 12 + score)}
        self._count_price = 0.0 if pocket is None else problem.n * score
        if not problem.is_linear:
            self._prices["plain"] = Price(0, 2, 20 + problem.n * (1 + score / 8))

    def next_slice(self) -> tuple[int, int]:
        """How many updates and visits the walk may make before it reports back."""
        return self.work_in(self._slice)

    def work_in(self, duration: float) -> tuple[int, int]:
        """The updates, or the visits, that take about this long."""
        price = self._prices[self._current]
        update = price.update + self._count_price / (64 if self._is_batched else 1)
        # A shortcut that fails falls back on exact scores, so even its visits are never priced far below those.
        visit = max(price.visit, self._prices["plain"].visit / 8)
        return 1 + int(duration / update), 1 + int(duration / visit)

    def review(self, updates_left: int, visits_left: int) -> None:
        """Look at the last slice. The limits say how much of the run can be left."""
        self._slice = min(2 * self._slice, _LONGEST_SLICE)
        if not self._problem.is_linear:
            return
        if self._free_bytes is None:
            self._quote()
        if self._pocket is not None and not self._is_batched and updates_left > 8:
            self.batch_counts()

        now = self._walk.visits, self._walk.updates, self._scanners[self._current].fallbacks
        visits, updates, fallbacks = (new - old for new, old in zip(now, self._reviewed, strict=True))
        if not visits:
            return
        self._reviewed = now
        # Near the end of a run there are few updates in a pass; while there are many, many passes are to come.
        passes = min(8.0, updates / visits * self._problem.n / 16) if self._walk.visits > self._problem.n / 8 else 0
        ahead = min(visits_left, updates_left * visits / max(1, updates), passes * self._problem.n) / visits
        spent = self._prices[self._current].of(visits, updates)
        spent += max(0, fallbacks - updates) * (20 + 2 * self._prices["plain"].visit)
        for name, price in self._prices.items():
            saving = spent - 1.1 * price.of(visits, updates)
            self._regret[name] = max(0.0, self._regret.get(name, 0) + saving)
            if name != self._current and saving > 0 and self._regret[name] + saving * ahead / 2 > price.build:
                self.use(name)
                return

    def use(self, name: str) -> None:
        """Scan with "plain", "filter", "screen" or "running" from now on."""
        if self._free_bytes is None:
            self._quote()
        if name not in self._scanners:
            scanner = self._build(name)
            if scanner is None:
                self._prices.pop(name, None)
                return
            self._scanners[name] = scanner
        self._walk.use(self._scanners[name])
        self._prices.setdefault(name, self._prices["plain"])
        # Each return to a scanner that was given up takes twice the evidence.
        left = self._prices[self._current]
        self._prices[self._current] = left._replace(build=2 * left.build + _FIRST_SLICE)
        self._current, self._regret = name, {}
        self._reviewed = self._walk.visits, self._walk.updates, self._scanners[name].fallbacks

    def batch_counts(self) -> None:
        """Count Pocket's errors through the filter, if it fits."""
        if self._free_bytes is None:
            self._quote()
        assert self._pocket is not None
        if self._reserve_filter(self._is_narrow, 10 * 128 * self._problem.d):
            self._pocket.use(batch_counter(self._problem, self._scanners["plain"]))
            self._is_batched = True

    @property
    def _is_narrow(self) -> bool:
        return self._problem.d < _WIDEST_NARROW

    @property
    def _is_fixed(self) -> bool:
        return self._problem.settings.order not in ("reshuffled", "sampled")

    def _quote(self) -> None:
        problem, plain = self._problem, self._prices["plain"]
        n, width = problem.n, problem.d + 1
        size = problem.X.data.nbytes if is_sparse(problem.X) else problem.X.nbytes
        is_shuffled = problem.settings.order in ("shuffled", "reshuffled", "sampled")
        self._free_bytes = min(MOST_SHORTCUT_BYTES, size // 2 + _SPARE_BYTES - n * (6 if is_shuffled else 2))
        if problem.settings.order == "random_mistake":  # its draws are exact scores under any scanner
            return
        if n <= _MOST_RUNNING_ROWS and n * plain.visit < _LONGEST_SLICE:
            visit = 0.15 if self._is_fixed else 0.6
            self._prices["running"] = Price(2e4 + n * n * (plain.visit + 2) / 2, visit, plain.update + n / 16)
        if n >= 256:
            visit = 0.1 + width / 50 if self._is_narrow and self._is_fixed else 0.8 + width / 35
            self._prices["screen"] = Price(1e5 + n * (3 + width / 2), visit, plain.update + 40 + width / 2)

    def _build(self, name: str) -> kernels.Scanner | None:
        problem, plain = self._problem, self._scanners["plain"]
        if name == "running":
            return kernels.RunningScanner(plain) if self._reserve(4 * problem.n * (problem.n + 16)) else None
        is_narrow = self._is_narrow and self._is_fixed
        if not self._reserve_filter(is_narrow, 2 * problem.n):
            return None
        if name == "filter":
            return kernels.FilterScanner(plain, column_sizes(problem), is_narrow)
        capacity = problem.n * 3 // 4
        if self._is_fixed:
            assert self._free_bytes is not None
            row_bytes = 4 + _filter_row_bytes(problem.d, is_narrow)
            capacity = min(capacity, self._free_bytes // row_bytes)
            self._reserve(capacity * row_bytes)
        return kernels.ScreenScanner(plain, column_sizes(problem), is_narrow, max(1, capacity), *self._screen_costs())

    def _screen_costs(self) -> tuple[float, float]:
        """What it costs to measure a row and to gather one, in rows filtered."""
        if not self._is_fixed:
            return 1, 0
        return (3, 20) if self._is_narrow else (1, 3)

    def _reserve_filter(self, is_narrow: bool, extra: int) -> bool:
        problem = self._problem
        if is_sparse(problem.X) or problem.n > _MOST_FILTERED_ROWS:
            return False
        return self._reserve((problem.n + 64) * _filter_row_bytes(problem.d, is_narrow) + extra)

    def _reserve(self, size: int) -> bool:
        assert self._free_bytes is not None
        if size > self._free_bytes:
            return False
        self._free_bytes -= size
        return True


def batch_counter(problem: Problem, plain: kernels.Scanner) -> kernels.Counter:
    return kernels.BatchCounter(plain, problem.settings.tie, column_sizes(problem), problem.d < _WIDEST_NARROW)


def column_sizes(problem: Problem) -> NDArray[np.float64]:
    """The typical size of each column's non-zero values, x0 first. Any positive sizes would be correct."""
    sample = np.abs(problem.X[:: max(1, problem.n // 128)], dtype=np.float64)
    sizes = np.append(abs(problem.x0), sample.sum(axis=0) / np.maximum(1, np.count_nonzero(sample, axis=0)))
    largest = max(sizes.max(), 1e-100)
    return np.where(sizes > 0, np.maximum(sizes, largest * 1e-30), largest)


def _filter_row_bytes(d: int, is_narrow: bool) -> int:
    return 2 * (d + 1 if is_narrow else (d + 16) // 16 * 16)
