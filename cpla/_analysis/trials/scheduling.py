"""Shares trials out among threads or an executor's workers."""

from __future__ import annotations

import math
import numbers
import time
from concurrent.futures import CancelledError, Executor, Future
from dataclasses import replace
from threading import Lock
from typing import TYPE_CHECKING, Any, Unpack

from ..._core.threads import spread
from ..._inputs.options import Options, Settings
from ..._inputs.seeds import draw_seeds
from ..._results.fit import STOPS
from ..._training.progress import Report, progress_bar
from ..._training.run import algorithm_name
from .batches import Experiment, Outcomes, joined
from .results import Trials

if TYPE_CHECKING:
    from collections.abc import Callable

    import numpy as np
    from numpy.typing import NDArray

    from ..._results.fit import Fit

MOST_TRIALS = 10**7
MOST_WEIGHTS = 2**29
_HOPELESS_UPDATES = 1000
_BATCH_SECONDS = 0.2
_MOST_BATCHES = 500
_WORTH_A_THREAD = 5e-4


def trials(
    algorithm: str | Callable[..., Fit],
    X: Any = None,
    y: Any = None,
    *,
    n: int = 1000,
    test: tuple[Any, Any] | None = None,
    data: Callable[[np.random.Generator], Any] | None = None,
    executor: Executor | None = None,
    on_progress: Report | None = None,
    **options: Unpack[Options],
) -> Trials:
    """Run `pla`, `pocket` or `dual` `n` times, each from a seed of its own.

    `test` is `(X, y)` to measure each trial on. `data(rng)` draws each trial's rows, in place of `X` and `y`.
    `executor` runs the trials elsewhere, and `on_progress(done)` hears how many have finished.
    """
    name = algorithm_name(algorithm)
    if name != "pocket" and options.get("order") is None:
        options["order"] = "shuffled"
    settings = Settings(name, options)
    _check_arguments(X, y, n, test, data, settings)
    seeds = draw_seeds(settings.rng, n)
    test = None if test is None else tuple(test)
    # The threads go to whole trials, when there are enough of those.
    shared: Options = {**options, "rng": None, "progress": None, "n_jobs": 1 if n > 2 else settings.n_jobs}
    experiment = Experiment(name, X, y, test, data, shared)

    with progress_bar(settings.progress, n, "trials") as show:

        def report(done: int) -> None:
            show(done)
            if on_progress is not None:
                on_progress(done)

        first, seconds = _timed(experiment, seeds[:1], report)
        is_hopeless = data is None and STOPS[first.facts[0, 3]] == "not_separable"
        if is_hopeless:  # the proof holds for every trial, so none need wander until it is made again
            experiment = replace(experiment, options={**shared, "max_updates": _HOPELESS_UPDATES})
            first, seconds = _timed(experiment, seeds[:1], report)
        if n * first.w.size > MOST_WEIGHTS:
            raise ValueError(f"{n:,} trials of {first.w.size:,} weights are more than the limit of {MOST_WEIGHTS:,}")
        report(1)

        # Short trials on fresh data spend their time in Python, where threads only get in each other's way.
        is_short = seconds * (n if data is None else 0.5) < _WORTH_A_THREAD
        workers = 16 if executor else 1 if is_short else settings.threads
        size = min(math.ceil((n - 1) / workers), int(_BATCH_SECONDS / max(seconds, 1e-6)))
        size = max(size, math.ceil(n / _MOST_BATCHES))
        batches = [seeds[start : start + size] for start in range(1, n, size)]
        if executor is None:
            rest = _on_threads(experiment, batches, workers, report)
        else:
            rest = _on_executor(experiment, batches, executor, report)
    return Trials.of(experiment, seeds, joined([first, *rest]), is_hopeless=is_hopeless)


def _check_arguments(X: Any, y: Any, n: int, test: Any, data: Any, settings: Settings) -> None:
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
    if settings.record:
        raise ValueError("trials keep no traces; replay(k) on the result gives trial k with its trace")


def _timed(experiment: Experiment, seeds: NDArray[np.uint64], report: Report) -> tuple[Outcomes, float]:
    start = time.perf_counter()
    return experiment.run(seeds, lambda _: report(0)), time.perf_counter() - start


def _on_threads(
    experiment: Experiment, batches: list[NDArray[np.uint64]], threads: int, report: Report
) -> list[Outcomes]:
    # Not a ThreadPoolExecutor: Ctrl-C during a wait for its futures can leave their locks held, and the pool stuck.
    found: dict[int, Outcomes] = {}
    failures: list[BaseException] = []
    done, reporting = 1, Lock()

    def heed(finished: int) -> None:
        nonlocal done
        if failures:
            raise CancelledError
        with reporting:
            done += finished
            report(done)

    def run_batch(k: int, _: int) -> int:
        found[k] = experiment.run(batches[k], lambda _: heed(0))
        heed(len(batches[k]))
        return 0

    spread(run_batch, len(batches), 1, threads, 1, failures)
    return [found[k] for k in range(len(batches))]


def _on_executor(
    experiment: Experiment, batches: list[NDArray[np.uint64]], executor: Executor, report: Report
) -> list[Outcomes]:
    futures: list[Future[Outcomes]] = []
    try:
        futures.extend(executor.submit(experiment.run, seeds) for seeds in batches)
        done = 1
        for future in futures:
            done += len(future.result().facts)
            report(done)
    finally:
        for future in futures:
            future.cancel()
    return [future.result() for future in futures]
