"""Each shortcut: which problems it supports, what it costs on one, and how to build it within the memory allowed.

Prices are rough nanoseconds on a recent CPU.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from .._core import compiled, cpu_path
from .._inputs.matrix import is_sparse

if TYPE_CHECKING:
    from .._inputs.problem import Problem

MOST_BYTES = 2**30
_SPARE_BYTES = 56 * 10**6  # beyond half of X
_MOST_FILTERED_ROWS = 5 * 10**7  # so that the screen's one unsplit pass stays short
_MOST_FILTERED_FEATURES = 2**16 - 1  # as far as the filter's bound is proved
_MOST_RUNNING_ROWS = 3000
_WIDEST_BY_LANES = 127
_WIDEST_BLOCKS = 2000
_LARGEST_BATCH, _BATCH_BYTES = 512, 2 * 10**7
_CACHE_BYTES = 4 * 10**6
_VECTOR = {"avx512": 1.0, "avx2": 1.5, "baseline": 3.5}[cpu_path()]  # what work on whole vectors costs

# What it costs the screen to measure a row and to copy one, in rows filtered: under a fixed order when narrow and
# when wide, and under the other orders.
SCREEN_COSTS = {"narrow": (3, 20), "wide": (1, 3), "random": (1, 0)}


class Price(NamedTuple):
    build: float
    visit: float
    update: float

    def of(self, visits: float, updates: float) -> float:
        return visits * self.visit + updates * self.update


def score_price(problem: Problem) -> float:
    """What the exact score of one row costs."""
    return problem.rows.score_cost * (1 if problem.n_classes == 2 else 1 + _VECTOR * problem.n_classes / 6)


def plain_price(problem: Problem) -> Price:
    score = score_price(problem)
    if problem.settings.order == "random_mistake" and problem.n > 10**5:
        score += 10  # each draw misses the caches
    if not problem.is_linear:
        return Price(0, 2, 20 + problem.n * (1 + score / 8))
    if problem.n_classes > 2:
        return Price(0, score, 20 + 8 * problem.rows.score_cost)
    return Price(0, score, 17 + min(score, problem.d / 8))


class Shortcuts:
    """All of them need the linear kernel, and all but the blocks need two classes."""

    def __init__(self, problem: Problem, plain: compiled.Scanner) -> None:
        self._problem, self._plain, self._is_sparse = problem, plain, is_sparse(problem.X)
        order = problem.settings.order
        self._is_fixed = order not in ("reshuffled", "sampled")
        self._by_lanes = problem.d <= _WIDEST_BY_LANES
        # Dense rows may take half their size again, and sparse ones a copy. The labels and the order come out of that.
        size = 12 * problem.X.nnz if self._is_sparse else problem.X.nbytes // 2
        taken = problem.n * (5 if order in ("shuffled", "reshuffled", "sampled") else 1)
        self._free_bytes = min(MOST_BYTES, size + _SPARE_BYTES - taken)

    def supports(self, name: str) -> bool:
        """Whether this shortcut is correct on the problem, whether or not it would be quick."""
        problem = self._problem
        if not problem.is_linear or problem.n_classes > (compiled.MOST_BLOCK_CLASSES if name == "blocks" else 2):
            return False
        can_filter = not self._is_sparse and problem.n <= _MOST_FILTERED_ROWS and problem.d <= _MOST_FILTERED_FEATURES
        return {
            "blocks": self._is_fixed and problem.d <= _WIDEST_BLOCKS,
            "running": problem.n <= _MOST_RUNNING_ROWS,
            "compact": self._is_sparse and problem.X.nnz > 0,
            "columns": self._is_sparse,
            "filter": can_filter,
            "screen": can_filter,
            "coarse": can_filter,
            "batch": can_filter,
        }[name]

    def prices(self) -> dict[str, Price]:
        """The scanners that are worth considering."""
        problem, plain, prices = self._problem, plain_price(self._problem), {}
        n, width = problem.n, problem.d + 1
        filtered_update = plain.update + plain.visit + 20 * _VECTOR + width * (0.5 if n * width < 10**6 else 1)
        filtered_visit = _VECTOR * (0.05 + width / 120 if self._by_lanes and self._is_fixed else 0.8 + width / 35)
        filtered = Price(3e4 + n * (1 + 3 * _VECTOR + width / 3), filtered_visit, filtered_update)
        if problem.settings.order == "random_mistake":  # only its passes to list the mistakes can be made quicker
            return {"filter": filtered} if self.supports("filter") else {}
        if self.supports("running") and n * plain.visit < 4e6:
            visit = 0.15 * _VECTOR if self._is_fixed else 0.6
            prices["running"] = Price(2e4 + n * n * (plain.visit + 2) / 2, visit, 8 + (width / 8 + n / 24) * _VECTOR)
        if self.supports("blocks") and n >= 32:
            prices["blocks"] = self.block_price()
        if self.supports("compact"):
            prices["compact"] = Price(2e4 + problem.d + n * plain.visit / 4, 0.35 * plain.visit, 2 * plain.update)
        if self.supports("columns"):
            prices["columns"] = self.column_price()
        if self.supports("coarse") and self._suits_coarse():
            prices["coarse"] = Price(1e5 + n * width * 0.7, width / 40, filtered_update)
        elif self.supports("screen") and n >= 256:
            prices["screen"] = filtered
        return prices

    def block_price(self) -> Price:
        n, width, classes = self._problem.n, self._problem.d + 1, self._problem.n_classes
        if classes > 2:
            visit = 0.5 + width / 20 + classes * (0.05 + width / 100) * _VECTOR
            return Price(3e4 + n * (10 + width), visit, 25 + classes + width)
        if 4 * n * (width + 32) < _CACHE_BYTES:
            return Price(3e4 + n * (8 + width), (0.15 + width / 36) * _VECTOR, 6.5 + (1 + width / 12) * _VECTOR)
        update = 12 + width * (0.5 if n * width > 2.5e6 else 0.125)  # its row may be in no cache
        return Price(n * (25 + 2 * width), (0.5 + width / 20) * _VECTOR, update)

    def column_price(self) -> Price:
        problem = self._problem
        return Price(1e5 + 12 * problem.X.nnz, 2, 4 * problem.rows.score_cost + 1.5 * self._entries_reached())

    def scanner(self, name: str) -> compiled.Scanner | None:
        """The scanner of this name, or None if it does not support the problem or does not fit in memory."""
        problem, n = self._problem, self._problem.n
        if not self.supports(name):
            return None
        if name == "running":
            return compiled.RunningScanner(self._plain) if self._reserve(4 * n * (n + 16)) else None
        if name == "blocks":
            kind = compiled.BlockScanner if problem.n_classes == 2 else compiled.ClassBlockScanner
            return kind(self._plain) if self._reserve(4 * (n + 64) * (problem.d + 68)) else None
        if name == "compact":
            fits = self._reserve(4 * (problem.X.nnz + problem.d) + 16 * n)
            return compiled.CompactScanner(self._plain) if fits else None
        if name == "columns":
            fits = self._reserve(12 * problem.X.nnz + 8 * (n + problem.d))
            return compiled.ColumnScanner(self._plain) if fits else None
        if name == "coarse":
            fits = self._reserve_filter(False, n * (problem.d + 80))
            return compiled.CoarseScanner(self._plain) if fits else None
        by_lanes = self._by_lanes and self._is_fixed
        if not self._reserve_filter(by_lanes, 0):
            return None
        if name == "filter" or not self._reserve(2 * n):  # the screen's heights may be just too much
            return compiled.FilterScanner(self._plain, by_lanes)
        capacity, layout = n * 2 // 3, "random"
        if self._is_fixed:
            row_bytes, layout = 4 + self._row_bytes(by_lanes), "narrow" if by_lanes else "wide"
            capacity = min(capacity, self._free_bytes // row_bytes)
            self._reserve(capacity * row_bytes)
        return compiled.ScreenScanner(self._plain, by_lanes, max(1, capacity), *SCREEN_COSTS[layout])

    def counter(self) -> compiled.Counter | None:
        """Pocket's batched counts, if they fit."""
        problem, candidate_bytes = self._problem, 10 * (self._problem.d + 16)
        batch = min(_LARGEST_BATCH, _BATCH_BYTES // candidate_bytes)
        if self.supports("batch") and self._reserve_filter(True, batch * candidate_bytes):
            sorts = self._reserve(4 * problem.n)  # the table of the sorted rows may be just too much
            return compiled.BatchCounter(self._plain, problem.settings.tie, batch, sorts)
        return None

    def _suits_coarse(self) -> bool:
        """Rows too wide for the screen to pass over many, and too many for the filter to stay in a cache."""
        n, d = self._problem.n, self._problem.d
        return d >= 256 and n * d > 4e6 and n * (3 * d + 112) < self._free_bytes

    def _entries_reached(self) -> float:
        """How many entries the columns of one row hold, from how often a sample of entries share a column."""
        X = self._problem.X
        sample = X.indices[: min(X.nnz, 2**13)]
        pairs = float(np.square(np.unique(sample, return_counts=True)[1]).sum()) - len(sample)
        return float(pairs * (X.nnz / max(1, len(sample))) ** 2 / self._problem.n)

    def _row_bytes(self, by_lanes: bool) -> int:
        d = self._problem.d
        return 2 * ((d + 2) // 2 * 2 if by_lanes else (d + 16) // 16 * 16)

    def _reserve_filter(self, by_lanes: bool, extra: int) -> bool:
        return self._reserve((self._problem.n + 64) * self._row_bytes(by_lanes) + extra)

    def _reserve(self, size: int) -> bool:
        if size > self._free_bytes:
            return False
        self._free_bytes -= size
        return True
