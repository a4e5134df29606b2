"""The record of a run, from which any step can be rebuilt exactly."""

from __future__ import annotations

import operator
from bisect import bisect_right
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from .._core import kernels
from .._inputs.frozen import Frozen
from .._inputs.matrix import Matrix, is_sparse

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from numpy.typing import NDArray

    from .model import Model

_REPLAYED_AT_ONCE = 2**16


class Step(NamedTuple):
    """One update: `after` is `before` plus eta × `sign` × `x`."""

    update: int
    row: int
    sign: int
    x: NDArray[np.float64]  # the mapped row, x0 first
    score: float  # of that row, before the update
    before: Model
    after: Model


class Checkpoint(NamedTuple):
    update: int
    weights: NDArray[np.float64]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Trace(Frozen):
    """The row of every update, and the model after any number of them."""

    rows: NDArray[np.int64]
    improvements: NDArray[np.int64] | None
    _start: Model
    _step: float
    _n_rows: int
    _is_dual: bool
    _checkpoints: tuple[Checkpoint, ...]
    _updated: NDArray[np.intp]  # the distinct rows that updated, in rising order, and then their own copy
    _updated_rows: Matrix
    _updated_positive: NDArray[np.bool_]

    def __len__(self) -> int:
        return len(self.rows)

    def __repr__(self) -> str:
        return f"Trace({len(self)} updates on {len(self._updated)} distinct rows)"

    def weights_at(self, t: int) -> NDArray[np.float64] | None:
        """w after `t` updates; None with a non-linear kernel."""
        return self.model_at(t).w

    def alpha_at(self, t: int) -> NDArray[np.float64]:
        """α after `t` updates: eta × the updates on each row."""
        return self._counts(0, self._checked(t)) * (self._step * self._start.scale)

    def pocket_at(self, t: int) -> int:
        """The update whose weights were in the pocket after `t` updates; 0 is the start."""
        if self.improvements is None:
            raise ValueError("only a Pocket run has a pocket")
        changes = int(np.searchsorted(self.improvements, self._checked(t), side="right"))
        return int(self.improvements[changes - 1]) if changes else 0

    def model_at(self, t: int) -> Model:
        """The walk's model after `t` updates."""
        return next(self.models_at([t]))

    def models_at(self, steps: Iterable[int]) -> Iterator[Model]:
        """The model after each of these numbers of updates. Rising steps carry on from one another."""
        reached, weights = 0, self._start.weights
        counted, counts = 0, np.zeros(self._n_rows if self._is_dual else 0)
        for t in map(self._checked, steps):
            nearest = self._checkpoints[bisect_right(self._checkpoints, t, key=operator.itemgetter(0)) - 1]
            if not nearest.update <= reached <= t:
                reached, weights = nearest
            if self._is_dual:
                counts += self._counts(counted, t) if counted <= t else -self._counts(t, counted)
                counted = t
            is_linear = self._start.kernel.name == "linear"
            reached, weights = t, self._replayed(weights, reached, t) if is_linear else self._signed(counts)
            yield self._model(weights, counts)

    def steps(self, start: int = 0, stop: int | None = None) -> Iterator[Step]:
        """Updates `start` + 1 to `stop`, each with its numbers."""
        start, stop = self._checked(start), len(self) if stop is None else self._checked(min(stop, len(self)))
        models = self.models_at(range(start, max(start, stop) + 1))
        before = next(models)
        for update, after in enumerate(models, start + 1):
            row = int(self.rows[update - 1])
            slot = int(np.searchsorted(self._updated, row))
            mapped, score = self._updated_rows[slot : slot + 1], np.empty(1)
            before._write_scores(mapped, score)
            x = np.append(np.float64(before.x0), mapped.toarray() if is_sparse(mapped) else mapped)
            sign = 1 if self._updated_positive[slot] else -1
            yield Step(update, row, sign, x, float(score[0]) * before.scale, before, after)
            before = after

    def _checked(self, t: int) -> int:
        t = operator.index(t)
        if not 0 <= t <= len(self):
            raise ValueError(f"t must be from 0 to {len(self)}, the number of updates, not {t}")
        return t

    def _counts(self, start: int, stop: int) -> NDArray[np.float64]:
        counts = np.zeros(self._n_rows)
        kernels.count_rows(self.rows[start:stop], counts)
        return counts

    def _replayed(self, weights: NDArray[np.float64], start: int, stop: int) -> NDArray[np.float64]:
        weights = weights.copy()
        for first in range(start, stop, _REPLAYED_AT_ONCE):
            slots = np.searchsorted(self._updated, self.rows[first : min(stop, first + _REPLAYED_AT_ONCE)])
            rows = kernels.Rows(self._updated_rows, 1)
            rows.replay(slots.astype(np.int64), self._updated_positive, self._start.x0, self._step, weights)
        return weights

    def _signed(self, counts: NDArray[np.float64]) -> NDArray[np.float64]:
        """The weights under a non-linear kernel."""
        weights = np.zeros(1 + self._n_rows)
        weights[1 + self._updated] = np.where(self._updated_positive, 1, -1) * counts[self._updated]
        weights[0] = weights.sum() * self._start.x0
        return weights

    def _model(self, weights: NDArray[np.float64], counts: NDArray[np.float64]) -> Model:
        if not self._is_dual:
            return replace(self._start, weights=weights)
        support_rows = None
        if self._start.kernel.name != "precomputed":
            support_rows = self._updated_rows[np.flatnonzero(counts[self._updated])]
        return replace(self._start, weights=weights, alpha=counts * self._start.scale, support_rows=support_rows)
