"""Long kernel work in short parts, so that Ctrl-C lands between them and other cores can share them."""

from collections.abc import Callable
from threading import Thread


def spread(part: Callable[[int, int], int], count: int, size: int, threads: int, enough: int) -> int:
    """Sum `part(start, stop)` over `range(count)`, `size` at a time, stopping early at a sum of `enough`."""
    starts = iter(range(0, count, size))
    results: list[int] = []
    failures: list[BaseException] = []

    def work() -> None:
        try:
            for start in starts:
                if failures or sum(results) >= enough:
                    return
                if result := part(start, min(count, start + size)):
                    results.append(result)
        except BaseException as failure:  # raised below, once no thread is still writing
            failures.append(failure)

    # Made for each call, because a pool that outlived it would hang in a forked child.
    helpers = [Thread(target=work) for _ in range(min(threads, -(-count // size)) - 1)]
    try:
        for helper in helpers:
            helper.start()
        work()
        for helper in helpers:
            helper.join()
    except BaseException as failure:
        failures.append(failure)
        for helper in filter(Thread.is_alive, helpers):
            helper.join()
    if failures:
        raise failures[0]
    return sum(results)
