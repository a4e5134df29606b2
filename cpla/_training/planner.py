"""Chooses a run's shortcuts from what it observes. No choice here can change a result, only how soon it comes."""

from __future__ import annotations

from functools import cached_property
from time import perf_counter_ns
from typing import TYPE_CHECKING

from .._core import compiled
from .costs import Price, Shortcuts, plain_price, score_price

if TYPE_CHECKING:
    from .._inputs.problem import Problem

_FIRST_SLICE, _LONGEST_SLICE = 5e4, 4e6  # rough nanoseconds, as all prices are


class Planner:
    """Cuts a walk into slices of a few milliseconds, and between them switches to whatever would be quicker."""

    def __init__(self, problem: Problem, walk: compiled.Walk, plain: compiled.Scanner, pocket: compiled.Pocket | None):
        self._problem, self._walk, self._pocket = problem, walk, pocket
        self._scanners = {"plain": plain}
        self.scanning = self.counting = "plain"  # the shortcuts in use: to find mistakes, and to count Pocket's errors
        self._plain_price = self._price = plain_price(problem)
        self._count_price = 0.0 if pocket is None else problem.n * score_price(problem)
        self._counts_slowly = pocket is not None and problem.is_linear
        self._slice, self._began = _FIRST_SLICE, 0
        self._reviewed = (0, 0, 0)  # visits, updates and fallbacks
        self._regret: dict[str, float] = {}  # what each other scanner would have saved lately

    def next_slice(self, updates_left: int) -> tuple[int, int]:
        """How many updates and visits the walk may make before it reports back."""
        if self._counts_slowly and updates_left > 8 and (self._walk.updates or self._count_price > _FIRST_SLICE / 32):
            self.speed_up_counts()
        self._began = perf_counter_ns()
        return self.work_in(self._slice)

    def work_in(self, duration: float) -> tuple[int, int]:
        """The updates, or the visits, that take about this long."""
        # A shortcut that fails falls back on exact scores, so even its visits are never priced far below those.
        visit = max(self._price.visit, self._plain_price.visit / 8)
        update = self._price.update + self._count_price
        return 1 + int(duration / update), 1 + int(duration / visit)

    def review(self, updates_left: int, visits_left: int) -> None:
        """Look at the last slice. The limits say how much of the run can be left."""
        elapsed = perf_counter_ns() - self._began
        self._slice = min(2 * self._slice, _LONGEST_SLICE)
        visits, updates, fallbacks = (new - old for new, old in zip(self._totals(), self._reviewed, strict=True))
        # A kernel has no shortcuts, and a scanner that counts has to see every update.
        if not visits or not self._problem.is_linear or self.counting == self.scanning != "plain":
            return
        self._reviewed, n = self._totals(), self._problem.n
        # Near the end of a run there are few updates in a pass; while there are many, many passes are to come.
        passes = min(24.0, updates / visits * n / 16) if self._walk.visits > n / 8 else 0
        if updates * n > 8 * visits and self._walk.visits > 4 * n:  # a run that is still far from done will last
            passes = max(passes, 8 * self._walk.visits / n)
        slices_ahead = min(visits_left, updates_left * visits / max(1, updates), passes * n) / visits
        spent = self._price.of(visits, updates) + max(0, fallbacks - updates) * (20 + 2 * self._plain_price.visit)
        gains = {}
        for name, price in self._prices.items():
            saving = spent - 1.1 * price.of(visits, updates)
            if name == "blocks" and self.scanning == "plain":
                # Blocks save wrong guesses, and only the clock can tell that the CPU has learnt which rows update.
                saving = min(saving, elapsed - price.of(visits, updates))
            self._regret[name] = max(0.0, self._regret.get(name, 0) + saving)
            # Every run updates often at first, so that alone does not show that blocks will pay.
            if name != self.scanning and saving > 0 and (name != "blocks" or self._walk.visits > 2 * n):
                gains[name] = self._regret[name] + saving * slices_ahead / 2 - price.build
        if gains and max(gains.values()) > 0:
            self.use(max(gains, key=gains.__getitem__))

    def use(self, name: str) -> bool:
        """Scan with this shortcut from now on, or with "plain". Says whether it could be had."""
        scanner = self._scanners.get(name) or self._shortcuts.scanner(name)
        if scanner is None:
            self._prices.pop(name, None)
            return False
        self._walk.use(scanner)
        # Each return to a scanner that was given up takes twice the evidence.
        self._prices[self.scanning] = self._price._replace(build=2 * self._price.build + 2 * _FIRST_SLICE)
        self._scanners[name], self.scanning, self._price = scanner, name, self._prices.get(name, self._plain_price)
        self._reviewed, self._regret = self._totals(), {}
        return True

    def speed_up_counts(self) -> None:
        """Count Pocket's errors in batches, from column scores or in blocks, if one of those would be quicker."""
        if self._counts_slowly and self._pocket is not None:
            shortcuts, n = self._shortcuts, self._problem.n
            has_class_blocks = self._problem.n_classes > 2 and shortcuts.supports("blocks")
            if counter := shortcuts.counter():
                self._pocket.use(counter)
                self.counting, self._count_price = "batch", self._count_price / 64 + len(self._problem.start)
            elif shortcuts.supports("columns") and shortcuts.column_price().update < self._count_price / 2:
                self.count_by("columns")
            elif has_class_blocks and n * shortcuts.block_price().visit < self._count_price / 2:
                self.count_by("blocks")
        self._counts_slowly = False

    def count_by(self, name: str) -> None:
        """Both scan and count with "columns" or "blocks"."""
        price = self._shortcuts.column_price() if name == "columns" else self._shortcuts.block_price()
        self._prices[name] = price
        if self._pocket is not None and self.use(name):
            self._pocket.use(compiled.Counter(self._scanners[name], self._problem.settings.tie))
            self.counting, self._count_price = name, self._problem.n * (0.5 if name == "columns" else price.visit)

    def _totals(self) -> tuple[int, int, int]:
        """Rows drawn at random are left out, since they cost the same under any scanner."""
        walk = self._walk
        return walk.visits - walk.drawn_visits, walk.updates, self._scanners[self.scanning].fallbacks

    @cached_property
    def _shortcuts(self) -> Shortcuts:
        return Shortcuts(self._problem, self._scanners["plain"])

    @cached_property
    def _prices(self) -> dict[str, Price]:
        return {"plain": self._plain_price, **self._shortcuts.prices()}
