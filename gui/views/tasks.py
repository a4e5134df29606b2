"""Reading and writing files in the background, with progress and a way out."""

import time
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from ..model.exports import Progress
from ..model.worker import OnError
from .state import AppState
from .wording import sentence, tr

Result = TypeVar("Result")
REPORT_SECONDS = 0.1


class Tasks(QObject):
    changed = Signal(str, float)  # what is happening, and the share done or −1
    failed = Signal(str)
    _progressed = Signal(str, float)

    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._reader, self._writer = state.session.new_worker(), state.session.new_worker()
        self._reported = 0.0
        self._progressed.connect(self._pass_on)

    @property
    def busy(self) -> bool:
        return self._reader.busy or self._writer.busy

    @property
    def writing(self) -> bool:
        return self._writer.busy

    def read(self, doing: str, job: Callable[[], Result], done: Callable[[Result], None], failed: OnError) -> None:
        """A newer read takes the place of an older one."""
        self._reader.cancel()
        self._reader.submit(job, self._ending("", done), self._ending("", failed))
        self.changed.emit(doing, -1.0)

    def write(self, doing: str, did: str, job: Callable[[Progress], Result], done: Callable[[Result], None]) -> None:
        if self.writing:
            self.failed.emit(tr("Another file is still being written. Wait for it, or cancel it below."))
            return

        def progress(share: float) -> None:
            self._writer.check()
            if time.monotonic() - self._reported > REPORT_SECONDS:
                self._reported = time.monotonic()
                self._progressed.emit(doing, share)

        def failed(error: Exception) -> None:
            self.failed.emit(tr("Nothing was written: {cause}").format(cause=sentence(error)))
            self.changed.emit("", -1.0)

        self._writer.submit(lambda: job(progress), self._ending(did, done), failed)
        self.changed.emit(doing, -1.0)

    def cancel(self) -> None:
        self._reader.cancel()
        self._writer.cancel()
        self.changed.emit(tr("Cancelled"), -1.0)

    def _pass_on(self, doing: str, share: float) -> None:
        if self.writing:
            self.changed.emit(doing, share)

    def _ending(self, notice: str, then: Callable[[Result], None]) -> Callable[[Result], None]:
        def end(result: Result) -> None:
            then(result)
            self.changed.emit(notice, -1.0)

        return end
