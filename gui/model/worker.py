"""Work off the window's thread, dropped rather than queued when newer work arrives."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias, TypeVar

Result = TypeVar("Result")
Post: TypeAlias = Callable[[Callable[[], None]], None]
OnError: TypeAlias = Callable[[Exception], None]


class AbandonedError(Exception):
    """Unwinds a job that nobody is waiting for any more."""


class Worker:
    """Runs one job at a time. A new job takes the place of one that is still waiting.

    `post` runs a callable on the owner's thread, so callbacks need no locks.
    """

    def __init__(self, post: Post, on_error: OnError) -> None:
        self._post = post
        self._on_error = on_error
        self._wake = threading.Condition()
        self._waiting: tuple[int, Callable[[], Any], Callable[[Any], None], OnError] | None = None
        self._thread: threading.Thread | None = None
        self._closed = False
        self._submitted = 0  # jobs are numbered from 1
        self._settled = 0  # jobs up to this one are delivered, replaced or cancelled
        self._running = 0

    @property
    def busy(self) -> bool:
        return self._settled < self._submitted

    def submit(self, job: Callable[[], Result], done: Callable[[Result], None], failed: OnError | None = None) -> None:
        if self._closed:
            return
        self._submitted += 1
        with self._wake:
            self._waiting = (self._submitted, job, done, failed or self._on_error)
            self._wake.notify()
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()

    def cancel(self) -> None:
        """Forget the jobs so far. One that is running ends at its next `check`."""
        self._settled = self._submitted
        with self._wake:
            self._waiting = None

    def check(self, *_: object) -> None:
        """For a long job to call now and then."""
        if self._running <= self._settled:
            raise AbandonedError

    def close(self) -> None:
        self.cancel()
        with self._wake:
            self._closed = True
            self._wake.notify()

    def join(self, timeout: float | None) -> None:
        if self._thread is not None:
            self._thread.join(timeout)

    def _serve(self) -> None:
        while self._run_next():
            pass

    def _run_next(self) -> bool:
        with self._wake:
            self._wake.wait_for(lambda: self._waiting or self._closed)
            if self._waiting is None:
                return False
            (self._running, job, done, failed), self._waiting = self._waiting, None
        try:
            outcome = partial(done, job())
        except Exception as error:
            outcome = partial(failed, error)
        if not self._closed:
            self._post(partial(self._deliver, self._running, outcome))
        return True

    def _deliver(self, number: int, outcome: Callable[[], None]) -> None:
        if number > self._settled:
            self._settled = number
            outcome()
