"""The record of a run, from which any step can be rebuilt exactly."""

from __future__ import annotations

import operator
from bisect import bisect_right
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from .._inputs.frozen import Frozen
from .._inputs.matrix import is_sparse
from . import display
from .model import Model, scorer_of

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from numpy.typing import NDArray

    from .history import History


class Step(NamedTuple):
    """One update. With two classes, `after` is `before` plus eta × `weight` × `sign` × `x`.

    With more, `sign` is 1: eta × `weight` × `x` is added to row `own` of w, and subtracted from row `rival`.
    """

    update: int
    row: int
    sign: int
    x: NDArray[np.float64]  # the mapped row, x0 first
    score: float  # of that row before the update; with three or more classes, its own class's lead over the rival
    before: Model
    after: Model
    weight: float = 1.0
    own: int | None = None
    rival: int | None = None


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Trace(Frozen):
    """The row of every update, and the model after any number of them."""

    rows: NDArray[np.int64]
    visits: NDArray[np.int64]  # the row visit, from 1, at which each update was made
    improvements: NDArray[np.int64] | None
    _history: History

    def __len__(self) -> int:
        return len(self.rows)

    def __repr__(self) -> str:
        return f"Trace({len(self)} updates on {len(self._history.updated)} distinct rows)"

    def _repr_html_(self) -> str:
        return display.trace_html(self)

    to_frame = display.steps_frame

    def weights_at(self, t: int) -> NDArray[np.float64] | None:
        """w after `t` updates; None with a non-linear kernel."""
        return self.model_at(t).w

    def alpha_at(self, t: int) -> NDArray[np.float64]:
        """α after `t` updates: for each row, its updates times eta and its weight."""
        return self._history.alpha(self._history.counts(0, self._checked(t)))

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
        """The model after each of these numbers of updates. It is quickest when they rise."""
        history = self._history
        reached, weights = history.checkpoints[0]
        counted, counts = 0, np.zeros(len(history.updated))
        for t in map(self._checked, steps):
            nearest = history.checkpoints[bisect_right(history.checkpoints, t, key=operator.itemgetter(0)) - 1]
            if not nearest.update <= reached <= t:
                reached, weights = nearest
            if history.is_dual:
                counts += history.counts(counted, t) if counted <= t else -history.counts(t, counted)
                counted = t
            is_linear = history.start.kernel.name == "linear"
            reached, weights = (
                t,
                history.replayed(weights, reached, t) if is_linear else history.kernel_weights(counts, t),
            )
            yield history.model(weights, counts)

    def steps(self, start: int = 0, stop: int | None = None) -> Iterator[Step]:
        """Updates `start` + 1 to `stop`, each with its numbers."""
        start, stop = self._checked(start), len(self) if stop is None else self._checked(min(stop, len(self)))
        models = self.models_at(range(start, max(start, stop) + 1))
        before = next(models)
        for update, after in enumerate(models, start + 1):
            yield self._step(update, before, after)
            before = after

    def _step(self, update: int, before: Model, after: Model) -> Step:
        history, scorer = self._history, scorer_of(before)
        slot = int(history.slots(update - 1, update)[0])
        mapped, code, row = history.X[slot : slot + 1], int(history.codes[slot]), int(self.rows[update - 1])
        x = np.append(np.float64(before.x0), mapped.toarray() if is_sparse(mapped) else mapped)
        weight = 1.0 if history.row_steps is None else float(history.row_steps[slot])
        if len(before.classes) == 2:
            score = float(scorer.scores(mapped)[0]) * scorer.scale
            return Step(update, row, 1 if code else -1, x, score, before, after, weight)
        scores = scorer.scores(mapped)[0]
        rival = int(np.where(np.arange(len(scores)) == code, -np.inf, scores).argmax())
        lead = float(scores[code] - scores[rival]) * scorer.scale
        return Step(update, row, 1, x, lead, before, after, weight, code, rival)

    def _checked(self, t: int) -> int:
        t = operator.index(t)
        if not 0 <= t <= len(self):
            raise ValueError(f"t must be from 0 to {len(self)}, the number of updates, not {t}")
        return t


def history_of(trace: Trace) -> History:
    """What the trace rebuilds its models from, for the rest of the library."""
    return trace._history  # noqa: SLF001
