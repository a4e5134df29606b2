"""The one way that every benchmark takes a time."""

import time
from collections.abc import Callable


def best_time(call: Callable[[], object], repeats: int = 5) -> float:
    """Seconds for one call: the best of several rounds, each of enough calls to fill about 20 ms."""
    start = time.perf_counter()
    call()
    best = time.perf_counter() - start
    calls = max(1, int(0.02 / best))
    for _ in range(repeats):
        start = time.perf_counter()
        for _ in range(calls):
            call()
        best = min(best, (time.perf_counter() - start) / calls)
    return best
