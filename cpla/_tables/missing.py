"""Missing values: rows are dropped or filled only when that is asked for."""

from __future__ import annotations

from functools import reduce

import numpy as np
from numpy.typing import NDArray

from ..messages import Keyword, Message
from .columns import also_drop
from .data import Request
from .table import Table

Mask = NDArray[np.bool_]
DROP, MEAN = Keyword("missing", "drop"), Keyword("missing", "mean")


class Gaps:
    """Where these columns have missing values among the kept rows."""

    def __init__(self, table: Table, columns: list[int], label: int | None, kept: Mask) -> None:
        self.table, self.label = table, label
        columns = sorted(columns if label is None else [*columns, label])
        self.by_column = {k: gap for k in columns if (gap := np.isnan(table.values[:, k]) & kept).any()}
        self.rows: Mask = reduce(np.logical_or, self.by_column.values(), np.zeros_like(kept))
        self.count, self.total = np.count_nonzero(self.rows), np.count_nonzero(kept)

    def settle(self, request: Request, *, fills: bool, is_training: bool) -> Message:
        """The note that says what is done about them, or else a refusal that says what could be."""
        table, counts = self.table, {"count": int(self.count), "total": int(self.total)}
        shares = {k: gap.sum() / self.total for k, gap in self.by_column.items() if k != self.label and is_training}
        if empty := [column for column, share in shares.items() if share == 1]:
            column, drop = table.describe(empty[0]), also_drop(table, request, empty)
            raise ValueError(Message("{column} has no values; leave it out with {drop}", column=column, drop=drop))
        if request.missing == "drop" and self.count < self.total:
            return Message("Left out {count:,} of {total:,} rows for missing values.", **counts)
        if fills and self.label not in self.by_column:
            return Message("Filled the gaps in {count:,} of {total:,} rows with the training rows' means.", **counts)

        has_no_label = self.label in self.by_column
        firsts = {column: int(gap.argmax()) for column, gap in self.by_column.items()}
        first = self.label if self.label is not None and has_no_label else min(firsts, key=firsts.__getitem__)
        place = table.place(firsts[first], first)
        problem = (
            Message("{place}: the label is missing ({count:,} of {total:,} rows have gaps)", place=place, **counts)
            if has_no_label
            else Message("{place}: a value is missing ({count:,} of {total:,} rows have gaps)", place=place, **counts)
        )
        if self.count < self.total:
            problem = Message("{problem}; {drop} leaves those rows out", problem=problem, drop=DROP)
        if not has_no_label:
            problem = Message("{problem}; {mean} fills the gaps", problem=problem, mean=MEAN)
        if worst := [column for column, share in shares.items() if share > 0.5]:
            drop = also_drop(table, request, worst)
            problem = Message("{problem}; {drop} leaves out what is mostly missing", problem=problem, drop=drop)
        raise ValueError(problem)
