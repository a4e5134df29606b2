"""Sharing work between threads, and Ctrl-C at every moment of it."""

import faulthandler
import signal
import threading
import time

import pytest

from cpla._core import threads
from cpla._core.threads import call_holding, spread

needs_a_timer = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="this system has no timer signals")


def interrupt_often(call, check, interruptions=3000):
    """Repeat `call` under a storm of Ctrl-C, and `check` after each one. A hang ends the process."""
    armed = [False]

    def interrupt(*_):
        if armed[0]:
            raise KeyboardInterrupt

    previous = signal.signal(signal.SIGALRM, interrupt)
    faulthandler.dump_traceback_later(60, exit=True, file=2)
    signal.setitimer(signal.ITIMER_REAL, 2e-4, 2e-4)
    try:
        for _ in range(interruptions):
            try:
                try:
                    armed[0] = True
                    while True:
                        call()
                finally:
                    armed[0] = False
            except KeyboardInterrupt:
                check()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
        faulthandler.cancel_dump_traceback_later()


@pytest.mark.parametrize(("count", "size", "n_threads"), [(0, 3, 2), (1, 5, 4), (10, 3, 1), (20_000, 1, 4)])
def test_each_item_is_done_once(count, size, n_threads):
    done = []

    def part(start, stop):
        done.extend(range(start, stop))
        return stop - start

    assert spread(part, count, size, n_threads, 10**9) == count
    assert sorted(done) == list(range(count))


def test_the_parts_really_run_at_once():
    together = threading.Barrier(3, timeout=30)
    assert spread(lambda *_: together.wait(), 3, 1, 3, 10) == 0 + 1 + 2


def test_it_stops_at_enough():
    assert spread(lambda *_: 2, 10**12, 1, 1, 5) == 6


def test_without_threads_the_caller_does_it_all(monkeypatch):
    def refuse(*_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threads, "start_new_thread", refuse)
    assert spread(lambda *_: threading.current_thread() is threading.main_thread(), 9, 1, 4, 100) == 9


def test_a_helpers_error_reaches_the_caller_and_the_other_parts():
    failures = []

    def part(start, stop):
        if threading.get_ident() != threading.main_thread().ident:
            raise ZeroDivisionError
        while not failures:
            time.sleep(0.001)
        return 0

    with pytest.raises(ZeroDivisionError):
        spread(part, 10**12, 1, 2, 1, failures)


@needs_a_timer
def test_ctrl_c_neither_hangs_nor_leaves_a_part_running():
    working, caller = set(), threading.get_ident()

    def part(start, stop):
        if (helper := threading.get_ident()) != caller:
            working.add(helper)
            time.sleep(0)
            working.remove(helper)
        return 0

    def check():
        assert not working

    interrupt_often(lambda: spread(part, 6, 1, 3, 1), check)


@needs_a_timer
def test_ctrl_c_does_not_leave_a_lock_held():
    lock = threading.Lock()

    def check():
        assert not lock.locked()

    assert call_holding(lock, lambda a, b: (a, b, lock.locked()), 1, 2) == (1, 2, True)
    interrupt_often(lambda: call_holding(lock, int), check)
