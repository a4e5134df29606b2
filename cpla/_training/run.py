"""The resumable run, for callers that want to look between steps."""

from __future__ import annotations

import math
import operator
import time
from threading import Lock
from typing import TYPE_CHECKING, Any

from .._core import call_holding
from .._inputs.limits import UNLIMITED
from .._inputs.options import OPTIONS, Settings, algorithm_name
from .._inputs.problem import Problem
from .engine import Engine
from .progress import progress_bar
from .starts import with_named_start

if TYPE_CHECKING:
    from collections.abc import Callable

    from numpy.typing import ArrayLike

    from .._inputs.options import Algorithm, ClassWeight, KernelName, Order, Start, Tie
    from .._inputs.seeds import RandomSource
    from .._results.fit import Fit


class Run:
    """A run that can be advanced, looked at, carried on and cancelled.

    It is the textbook's algorithm and nothing more: it has no work budget, no check of separability, and none of the
    defaults that `pocket` chooses. To get those, pass it the options from `cpla.resolve`.

    Parameters
    ----------
    algorithm : function or str
        `cpla.pla`, `cpla.pocket` or `cpla.dual`, or its name. The other parameters are that function's.

    Examples
    --------
    >>> run = cpla.Run("pla", *cpla.datasets.li_hang())
    >>> print(run.advance(2), run.done, run.result().w)
    2 False [0. 2. 2.]
    """

    def __init__(
        self,
        algorithm: Algorithm | str | Callable[..., Fit],
        X: Any,
        y: Any,
        *,
        order: Order | None = None,
        tie: Tie = "mistake",
        eta: float = 1.0,
        x0: float = 1.0,
        init: ArrayLike | Start | None = None,
        positive: object = None,
        sample_weight: ArrayLike | None = None,
        class_weight: ClassWeight | None = None,
        max_updates: int | None = None,
        max_epochs: int | None = None,
        max_improvements: int | None = None,
        streak: int | None = None,
        repeat: bool = False,
        margin: float = 0.0,
        average: bool = False,
        kernel: KernelName | Callable[..., Any] = "linear",
        gamma: float | None = None,
        degree: int = 3,
        coef0: float = 1.0,
        polynomial: int = 1,
        standardize: bool = False,
        rng: RandomSource = None,
        record: bool = False,
        progress: bool = False,
        n_jobs: int | None = None,
    ) -> None:
        options = {name: value for name, value in locals().items() if name in OPTIONS}
        self._engine = Engine(with_named_start(Problem(X, y, Settings.of(algorithm_name(algorithm), **options))))
        self._busy = Lock()
        self._waiting: set[object] = set()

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
        if seconds is not None and math.isnan(seconds):
            raise ValueError("seconds must be a number, not NaN")
        deadline = math.inf if seconds is None else time.monotonic() + seconds
        wanted, made, is_going = UNLIMITED if updates is None else operator.index(updates), 0, True
        with progress_bar(self._engine.settings.progress, updates, "updates") as report:
            while is_going:
                count, is_going = self._in_turn(self._advance_briefly, wanted - made)
                made += count
                report(made)
                is_going = is_going and time.monotonic() < deadline
        return made

    def result(self) -> Fit:
        """The run so far. Later steps do not change it, and any thread may ask for it at any time."""
        fit: Fit = self._in_turn(self._engine.result)
        return fit

    def cancel(self) -> None:
        """End the run for good. Any thread may call this."""
        self._engine.is_cancelled = True

    def __repr__(self) -> str:
        return f"Run({self._engine.settings.algorithm}: stop={self.stop!r}, updates={self.updates})"

    def _advance_briefly(self, updates: int) -> tuple[int, bool]:
        before = self.updates
        is_going = self._engine.advance_briefly(min(UNLIMITED, before + updates), UNLIMITED)
        return self.updates - before, is_going

    def _in_turn(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """A thread that lets go of a lock can take it again at once, so an advancing one first lets others by."""
        self._waiting.add(ticket := object())
        try:
            return call_holding(self._busy, function, *arguments)
        finally:
            self._waiting.discard(ticket)
            if self._waiting:
                time.sleep(0.001)
