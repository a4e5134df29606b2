"""Shares trials out among threads or an executor's workers."""

from __future__ import annotations

import math
import numbers
import time
from concurrent.futures import CancelledError, Executor, Future
from dataclasses import replace
from threading import Lock
from typing import TYPE_CHECKING, Any

from ..._core import call_holding, spread
from ..._inputs.options import OPTIONS, Settings, algorithm_name
from ..._inputs.seeds import draw_seeds
from ..._results.fit import STOPS
from ..._training.progress import Report, progress_bar
from ...messages import Message
from .batches import Outcomes, Plan, joined
from .results import Trials

if TYPE_CHECKING:
    from collections.abc import Callable

    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from ..._inputs.options import Algorithm, ClassWeight, KernelName, Order, Start, Tie
    from ..._inputs.seeds import RandomSource
    from ..._results.fit import Fit

MOST_TRIALS = 10**7
MOST_TRIAL_WEIGHTS = 2**29
_HOPELESS_UPDATES = 1000
_BATCH_SECONDS = 0.2
_MOST_BATCHES = 500
_WORTH_A_THREAD = 5e-4


def trials(
    algorithm: Algorithm | str | Callable[..., Fit],
    X: Any = None,
    y: Any = None,
    *,
    n: int = 1000,
    test: tuple[Any, Any] | None = None,
    data: Callable[[np.random.Generator], Any] | None = None,
    executor: Executor | None = None,
    on_progress: Report | None = None,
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
    standardize: bool | None = None,
    rng: RandomSource = None,
    progress: bool = False,
    n_jobs: int | None = None,
) -> Trials:
    """Run `pla`, `pocket` or `dual` many times, each from a seed of its own.

    Parameters
    ----------
    algorithm : function or str
        `cpla.pla`, `cpla.pocket` or `cpla.dual`, or its name. The parameters not listed here are that function's,
        except that `pla` and `dual` take the "shuffled" order by default.
    X, y : array_like
        The rows and their labels.
    n : int
        How many trials to run.
    test : (X, y), optional
        Rows to measure each trial on.
    data : callable, optional
        In place of `X` and `y`. `data(rng)` draws one trial's `(X, y)` or `(X, y, X_test, y_test)`.
    executor : concurrent.futures.Executor, optional
        Where to run the trials. By default they run on this process's threads.
    on_progress : callable, optional
        It is called with the number of trials that have finished. An exception from it abandons the rest.

    Returns
    -------
    Trials
        Arrays with one entry for each trial. `replay(k)` gives trial k again, with its trace.

    Examples
    --------
    >>> trials = cpla.trials(cpla.pla, *cpla.datasets.gate("and"), n=100, rng=0)
    >>> print(trials.converged.sum(), trials.updates.max() <= 51)
    100 True
    """
    given = {name: value for name, value in locals().items() if name in OPTIONS and value is not None}
    changed = Settings.of(algorithm_name(algorithm), **given).options()
    options = {name: value for name, value in given.items() if name in {*changed, "order", "standardize"}}
    name = algorithm_name(algorithm)
    if name != "pocket" and options.get("order") is None:
        options["order"] = "shuffled"
    settings = Settings.of(name, **options)
    _check_arguments(X, y, n, test, data)
    seeds = draw_seeds(settings.rng, n)
    test = None if test is None else tuple(test)
    # The threads go to whole trials, when there are enough of those.
    shared = {**options, "rng": None, "progress": None, "n_jobs": 1 if n > 2 else settings.n_jobs}
    plan = Plan(name, X, y, test, data, shared)

    with progress_bar(settings.progress, n, "trials") as show:

        def report(done: int) -> None:
            show(done)
            if on_progress is not None:
                on_progress(done)

        first, seconds = _timed(plan, seeds[:1], report)
        is_hopeless = data is None and STOPS[first.facts[0, 3]] == "not_separable"
        if is_hopeless:  # the proof holds for every trial, so none need wander until it is made again
            plan = replace(plan, options={**shared, "max_updates": _HOPELESS_UPDATES})
            first, seconds = _timed(plan, seeds[:1], report)
        if n * first.w.size > MOST_TRIAL_WEIGHTS:
            raise ValueError(
                Message(
                    "{trials:,} trials of {weights:,} weights pass the limit of {limit:,}",
                    trials=n,
                    weights=first.w.size,
                    limit=MOST_TRIAL_WEIGHTS,
                )
            )
        report(1)

        # Short trials on fresh data spend their time in Python, where threads only get in each other's way.
        is_short = seconds * (n if data is None else 0.5) < _WORTH_A_THREAD
        workers = 16 if executor else 1 if is_short else settings.threads
        size = min(math.ceil((n - 1) / workers), int(_BATCH_SECONDS / max(seconds, 1e-6)))
        size = max(size, math.ceil(n / _MOST_BATCHES))
        batches = [seeds[start : start + size] for start in range(1, n, size)]
        if executor is None:
            rest = _on_threads(plan, batches, workers, report)
        else:
            rest = _on_executor(plan, batches, executor, report)
    return Trials.of(plan, seeds, joined([first, *rest]), is_hopeless=is_hopeless)


def _check_arguments(X: Any, y: Any, n: int, test: Any, data: Any) -> None:
    if isinstance(n, bool) or not isinstance(n, numbers.Integral):
        raise TypeError(f"n must be a whole number, not {n!r}")
    if not 1 <= n <= MOST_TRIALS:
        raise ValueError(f"n must be from 1 to {MOST_TRIALS:,}, not {n}")
    if (data is None) == (X is None and y is None):
        raise ValueError("give either X and y, or data= to draw them afresh for each trial")
    if data is not None and not callable(data):
        raise TypeError("data must be a function that takes a NumPy Generator and returns (X, y)")
    if test is not None and (hasattr(test, "shape") or len(tuple(test)) != 2):
        raise ValueError("test must be a pair: (X_test, y_test)")


def _timed(plan: Plan, seeds: NDArray[np.uint64], report: Report) -> tuple[Outcomes, float]:
    start = time.perf_counter()
    return plan.run(seeds, lambda _: report(0)), time.perf_counter() - start


def _on_threads(plan: Plan, batches: list[NDArray[np.uint64]], threads: int, report: Report) -> list[Outcomes]:
    # Not a ThreadPoolExecutor: Ctrl-C during a wait for its futures can leave their locks held, and the pool stuck.
    found: dict[int, Outcomes] = {}
    failures: list[BaseException] = []
    done, reporting = 1, Lock()

    def count(finished: int) -> None:
        nonlocal done
        done += finished
        report(done)

    def heed(finished: int) -> None:
        if failures:
            raise CancelledError
        call_holding(reporting, count, finished)

    def run_batch(k: int, _: int) -> int:
        found[k] = plan.run(batches[k], lambda _: heed(0))
        heed(len(batches[k]))
        return 0

    spread(run_batch, len(batches), 1, threads, 1, failures)
    return [found[k] for k in range(len(batches))]


def _on_executor(plan: Plan, batches: list[NDArray[np.uint64]], executor: Executor, report: Report) -> list[Outcomes]:
    futures: list[Future[Outcomes]] = []
    try:
        futures.extend(executor.submit(plan.run, seeds) for seeds in batches)
        done = 1
        for future in futures:
            done += len(future.result().facts)
            report(done)
    finally:
        for future in futures:
            future.cancel()
    return [future.result() for future in futures]
