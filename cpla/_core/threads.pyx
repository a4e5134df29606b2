"""Long work in short parts, so that Ctrl-C lands between them and other cores can share them.

This is compiled because Python code can be interrupted between any two steps, and in Python 3.14 even between taking a
lock and entering its `with` block, which leaves it locked for good. Here Ctrl-C lands only where we ask for it.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals

from _thread import allocate_lock, start_new_thread

cdef object SECONDS_BETWEEN_SIGNAL_CHECKS = 0.02  # on Windows, Ctrl-C does not end a wait for a lock


def spread(part, count, size, threads, enough, list failures=None):
    """Sum `part(start, stop)` over `range(count)`, `size` at a time, stopping early at a sum of `enough`.

    No part outlives the call, even after Ctrl-C or an error. A part that is itself long can watch the list `failures`,
    and give up once it is not empty. Threads are made for each call, since a pool would hang in a forked child.
    """
    cdef SharedWork work = SharedWork(part, count, size, enough, [] if failures is None else failures)
    cdef list locks = [allocate_lock() for _ in range(min(threads, (count + size - 1) // size) - 1)]
    try:
        for busy in locks:
            start_new_thread(work.help, (busy,))
    except RuntimeError:  # no more threads can be started, so those that exist do it all
        pass
    except BaseException as failure:
        work.failures.append(failure)
    work.do_parts()
    for busy in locks:
        work.wait_for(busy)
    if work.failures:
        raise work.failures[0]
    return work.total


def call_holding(lock, function, *arguments):
    """`with lock: return function(*arguments)`, but Ctrl-C cannot leave the lock held."""
    with lock:
        return function(*arguments)


@cython.final
@cython.internal
cdef class SharedWork:
    cdef object part, count, size, enough, next_start, total
    cdef list failures

    def __init__(self, part, count, size, enough, list failures):
        self.part, self.count, self.size, self.enough, self.failures = part, count, size, enough, failures
        self.next_start = self.total = 0

    def help(self, busy):
        """Work while holding `busy`. If the caller has it already, this thread started too late to be of use."""
        if busy.acquire(False):
            try:
                self.do_parts()
            finally:
                busy.release()

    cdef do_parts(self):
        try:
            while not self.failures:
                with cython.critical_section(self):
                    start = self.next_start
                    self.next_start = start + self.size
                if start >= self.count or self.total >= self.enough:  # a break inside that block would leak `self`
                    break
                result = self.part(start, min(self.count, start + self.size))
                if result:
                    with cython.critical_section(self):
                        self.total = self.total + result
                PyErr_CheckSignals()
        except BaseException as failure:
            self.failures.append(failure)

    cdef wait_for(self, busy):
        while True:
            try:
                PyErr_CheckSignals()
                if busy.acquire(True, SECONDS_BETWEEN_SIGNAL_CHECKS):
                    return
            except BaseException as failure:
                self.failures.append(failure)
