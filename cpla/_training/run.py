"""The resumable run, for callers that want to look between steps."""

from __future__ import annotations

import math
import operator
import time
from threading import Lock
from typing import TYPE_CHECKING, Any, Unpack

from .._inputs.limits import UNLIMITED
from .._inputs.options import Options, Settings
from .._inputs.problem import Problem
from .engine import Engine
from .progress import progress_bar

if TYPE_CHECKING:
    from collections.abc import Callable

    from .._results.fit import Fit


class Run:
    """A run of "pla", "pocket" or "dual" that can be advanced, looked at, carried on and cancelled.

    It takes the options of those functions, but has no budget, no default limit and no separability check.
    """

    def __init__(self, algorithm: str | Callable[..., Fit], X: Any, y: Any, **options: Unpack[Options]) -> None:
        self._engine = Engine(Problem(X, y, Settings(algorithm_name(algorithm), options)))
        self._busy = Lock()

    @property
    def updates(self) -> int:
        return self._engine.walk.updates

    @property
    def stop(self) -> str:
        """Why the run ended, or "paused" if it can go on."""
        return self._engine.stop

    @property
    def done(self) -> bool:
        return self.stop != "paused"

    def advance(self, updates: int | None = None, *, seconds: float | None = None) -> int:
        """Make up to `updates` more updates, for about `seconds` at most. Returns how many were made."""
        if updates is not None and operator.index(updates) < 0:
            raise ValueError(f"updates must be at least 0, not {updates}")
        deadline = math.inf if seconds is None else time.monotonic() + seconds
        with self._busy, progress_bar(self._engine.settings.progress, updates, "updates") as report:
            before = self.updates
            target = UNLIMITED if updates is None else min(UNLIMITED, before + operator.index(updates))
            self._engine.advance(target, UNLIMITED, deadline, lambda total: report(total - before))
            return self.updates - before

    def result(self) -> Fit:
        """The run so far. Later steps do not change it."""
        with self._busy:
            return self._engine.result()

    def cancel(self) -> None:
        """End the run for good. Any thread may call this."""
        self._engine.is_cancelled = True

    def __repr__(self) -> str:
        return f"Run({self._engine.settings.algorithm}: stop={self.stop!r}, updates={self.updates})"


def algorithm_name(algorithm: str | Callable[..., Fit]) -> str:
    return algorithm if isinstance(algorithm, str) else getattr(algorithm, "__name__", repr(algorithm))
