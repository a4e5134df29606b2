"""What a trace keeps behind the scenes, so that it can make any stretch of a run's updates again."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from .._core import compiled
from .._inputs.frozen import Frozen
from .._inputs.matrix import Matrix, blocks
from .model import Model, rescored, scorer_of

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Checkpoint(NamedTuple):
    update: int
    weights: NDArray[np.float64]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class History(Frozen):
    """Rows are numbered as the caller gave them. The last three fields have one entry for each row in `updated`."""

    log: NDArray[np.int64]  # the row of each update
    start: Model
    step: float  # eta, if the walk itself used it, and otherwise 1
    margin: float  # the run's option
    n_rows: int
    kept: NDArray[np.intp] | None  # the rows whose weight is not 0, unless that is all of them
    weight_range: tuple[float, float]  # of the sample weights that scaled the updates
    is_dual: bool
    checkpoints: tuple[Checkpoint, ...]
    updated: NDArray[np.intp]  # the distinct rows that updated, in rising order
    X: Matrix  # a copy of those rows, after the feature map
    codes: NDArray[Any]  # their classes
    row_steps: NDArray[np.float64] | None  # their sample weights, if those scaled the updates

    def slots(self, start: int, stop: int) -> NDArray[np.int64]:
        """Where the rows of these updates stand in `updated`."""
        return np.searchsorted(self.updated, self.log[start:stop]).astype(np.int64, copy=False)

    def counts(self, start: int, stop: int) -> NDArray[np.float64]:
        """How many of these updates each row in `updated` made."""
        counts, log = np.zeros(self.n_rows), self.log[start:stop]
        for block in blocks(len(log), 1):
            np.add.at(counts, log[block], 1.0)
        return counts[self.updated]

    def alpha(self, counts: NDArray[np.float64]) -> NDArray[np.float64]:
        alpha = np.zeros(self.n_rows)
        alpha[self.updated] = counts if self.row_steps is None else counts * self.row_steps
        return alpha * (self.step * scorer_of(self.start).scale)

    def replayed(self, weights: NDArray[np.float64], start: int, stop: int) -> NDArray[np.float64]:
        """Linear weights after updates `start` + 1 to `stop`."""
        weights = weights.copy()
        if start < stop:
            rows, n_classes = compiled.Rows(self.X, 1), len(self.start.classes)
            examples = examples_of(rows, self.codes, n_classes, self.start.x0, self.step, self.row_steps)
            for block in blocks(stop - start, 16):
                examples.replay(self.slots(start + block.start, min(stop, start + block.stop)), weights.reshape(-1))
        return weights

    def kernel_weights(self, counts: NDArray[np.float64], t: int) -> NDArray[np.float64]:
        """The weights under a non-linear kernel, given the counts after `t` updates."""
        weights = np.zeros(1 + self.n_rows)
        weights[1 + self.updated] = counts * self._factors
        # Whole numbers add up to the same in any order. Sample weights have to be added as the walk added them.
        weights[0] = (weights.sum() if self.row_steps is None or not t else self._nets[t - 1]) * self.start.x0
        return weights

    def model(self, weights: NDArray[np.float64], counts: NDArray[np.float64]) -> Model:
        if not self.is_dual:
            return rescored(self.start, weights=weights)
        support_rows = None if self.start.kernel.name == "precomputed" else self.X[np.flatnonzero(counts)]
        return replace(rescored(self.start, weights=weights, support_rows=support_rows), alpha=self.alpha(counts))

    @cached_property
    def _factors(self) -> NDArray[np.float64]:
        return np.where(self.codes, 1.0, -1.0) * (1 if self.row_steps is None else self.row_steps)

    @cached_property
    def _nets(self) -> NDArray[np.float64]:
        return np.cumsum(self._factors[self.slots(0, len(self.log))])


def examples_of(
    rows: compiled.Rows,
    codes: NDArray[Any],
    n_classes: int,
    x0: float,
    step: float = 1,
    row_steps: NDArray[np.float64] | None = None,
    costs: NDArray[np.int64] | None = None,
) -> compiled.Examples:
    """Labelled rows, as the compiled code takes them."""
    if n_classes == 2:
        return compiled.Examples(rows, codes, x0, step, row_steps, costs)
    return compiled.ClassExamples(rows, codes, n_classes, x0, step, row_steps, costs)
