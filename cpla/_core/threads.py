"""Long kernel work in short parts, so that Ctrl-C lands between them and other cores can share them."""

from _thread import LockType, allocate_lock, start_new_thread
from collections.abc import Callable
from contextlib import suppress


def spread(
    part: Callable[[int, int], int],
    count: int,
    size: int,
    threads: int,
    enough: int,
    failures: list[BaseException] | None = None,
) -> int:
    """Sum `part(start, stop)` over `range(count)`, `size` at a time, stopping early at a sum of `enough`.

    A part that is itself long can watch the list `failures`, and give up once it is not empty.

    Threads are made for each call, since a pool would hang in a forked child. They are bare ones that each hold a lock
    while they work, because an interrupted `Thread.join` can report a running thread as finished.
    """
    starts = iter(range(0, count, size))
    results: list[int] = []
    failures = [] if failures is None else failures

    def work(busy: LockType) -> None:
        with busy:
            try:
                for start in starts:
                    if failures or sum(results) >= enough:
                        return
                    if result := part(start, min(count, start + size)):
                        results.append(result)
            except BaseException as failure:
                failures.append(failure)

    helpers = [allocate_lock() for _ in range(min(threads, -(-count // size)) - 1)]
    try:
        with suppress(RuntimeError):  # where no thread can be started, this one does it all
            for busy in helpers:
                start_new_thread(work, (busy,))
        work(allocate_lock())
    except BaseException as failure:
        failures.append(failure)
    while helpers:  # even after Ctrl-C, no part may outlive the call
        try:
            with helpers[-1]:
                helpers.pop()
        except BaseException as failure:
            failures.append(failure)
    if failures:
        raise failures[0]
    return sum(results)
