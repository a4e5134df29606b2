"""Signed rows z = y·x in well-spread coordinates, both rounded and exact. A w gets a row right if z·w > 0."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ..._inputs.matrix import blocks
from ..._separability.budget import MAX_VALUES, Budget, LimitError
from ..._separability.relations import untangled
from ..._separability.table import Table
from . import work
from .exact import Integers, eliminate, elimination_work, whole_numbers
from .whitening import EPSILON, Costs, Floats, Indices, lengths, times, whitening

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .points import Points


class Frame:
    """`rounded` gives source rows with one rounding in each entry. `exact` gives them with none, at any scale."""

    def __init__(
        self,
        rounded: Callable[[Indices | slice], Floats],
        exact: Callable[[Indices], Integers],
        source_width: int,
        costs: Costs,
        strict: NDArray[np.bool_],
        passes: int,
        meter: work.Meter,
    ) -> None:
        self._rounded, self._exact, self.source_width = rounded, exact, source_width
        self.costs, self.strict, self.count = costs, strict, len(costs)
        self.transform = whitening(rounded, self.count, source_width, passes, meter)
        self.width: int = self.transform.shape[1]

    @classmethod
    def of_points(cls, points: Points, meter: work.Meter) -> Frame:
        def exact(which: Indices) -> Integers:
            given = np.vstack([points.values(which)[:, points.columns], points.centres])
            whole = whole_numbers(np.column_stack([np.ones(len(given)), given]))
            whole[:, 1:] -= whole[-1, 1:]
            rows: Integers = whole[:-1] * whole_numbers(np.append(1, 1 / points.scales)) * points.signs(which)
            return rows[:, not points.has_bias :]

        passes = 2 + int(min(2, work.WHITENING / (points.count * points.width * (points.width + 100))))
        return cls(points.signed, exact, points.width, points.costs, points.strict, passes, meter)

    @classmethod
    def of_integers(cls, rows: Integers, costs: Costs, strict: NDArray[np.bool_], meter: work.Meter) -> Frame:
        bits = np.array([int(size).bit_length() for size in np.abs(rows).max(axis=0)], object)
        rows = rows << (bits.max() - bits)
        rounded = (rows / (1 << bits.max())).astype(np.float64)
        return cls(rounded.__getitem__, rows.__getitem__, rows.shape[1], costs, strict, 2, meter)

    def for_proofs(self, points: Points, meter: work.Meter) -> Frame:
        """This frame of the points or, if it dropped columns, one that leaves out only what exactly adds nothing.

        A column such as a rounded total differs from a sum of others by its rounding, which a real w could use.
        """
        if self.width == self.source_width or self.count * self.source_width > MAX_VALUES:
            return self
        given = Table(points.values(slice(None))[:, points.columns], float(points.has_bias), points.centres)
        try:
            table = untangled(given, Budget(work.UNTANGLING)) or given
        except LimitError:
            return self
        columns = table.used_columns(np.arange(self.count))
        rounded = table.take(np.arange(self.count), columns) * points.signs(slice(None))
        powers = np.frexp(np.abs(rounded).max(axis=0))[1]
        rounded = np.ldexp(rounded, -powers)

        def exact(which: Indices) -> Integers:
            integers, exponents = table.exactly(which, columns)
            shifts = exponents - powers
            rows: Integers = (integers << (shifts - shifts.min()).astype(object)) * points.signs(which)
            return rows

        return Frame(rounded.__getitem__, exact, len(columns), self.costs, self.strict, 3, meter)

    def single_precision_rows(self) -> NDArray[np.float32]:
        rows = np.empty((self.count, self.width), np.float32)
        for block in blocks(self.count, self.source_width):
            spread = self._rounded(block) @ self.transform
            rows[block] = spread / lengths(spread)[:, None]
        return rows

    def rows_and_slack(self, which: Indices) -> tuple[Floats, float]:
        """Rows of length 1, and a bound on the error in a row's score under any w with no entry above 1 in size."""
        rows, worst = np.empty((len(which), self.width)), 0.0
        sizes = np.abs(self.transform).sum(axis=1)
        for block in blocks(len(which), self.source_width):
            source = self._rounded(which[block])
            spread = source @ self.transform
            row_lengths = lengths(spread)
            rows[block] = spread / row_lengths[:, None]
            worst = max(worst, float(((np.abs(source) * sizes).sum(axis=1) / row_lengths).max()))
        # The first term covers the rows' own rounding, and the second that of a sum over one of them.
        return rows, EPSILON * (self.source_width + 4) * (worst + 2 * self.width)

    def scores(self, w: Floats) -> Floats:
        return times(self.rows_and_slack(np.arange(self.count))[0], w)

    def exact_rows(self, which: Indices) -> Integers:
        rows: Integers = self._exact(which) @ self._exact_transform
        return rows

    @cached_property
    def spans_source(self) -> bool:
        """Whether any columns that were dropped are exact sums of the others. False if it is too much work to tell."""
        if self.width == self.source_width:
            return True
        if 3 * work.PYTHON_INTEGER * self.count * self.source_width * self.width > work.FLAT:
            return False
        rows = self._exact(np.arange(self.count))
        if elimination_work(rows, self.width) > 2 * work.FLAT:
            return False
        return len(eliminate(rows, list(range(self.source_width)), self.width + 1)[1]) == self.width

    @cached_property
    def _exact_transform(self) -> Integers:
        return whole_numbers(self.transform)
