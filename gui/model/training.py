"""A resumable run, advanced a slice at a time on a worker."""

import time

import cpla

from .experiment import MAX_UPDATES, Experiment

SLICE_SECONDS = 0.05


class Training:
    def __init__(self, experiment: Experiment) -> None:
        self._experiment = experiment
        self._run: cpla.Run | None = None
        self._seconds = SLICE_SECONDS

    def advance(self, wanted: int) -> cpla.Fit:
        """Train for a moment, at most up to `wanted` updates in all, and give the run so far."""
        if self._run is None:
            self._run = self._experiment.start()
        self._run.advance(max(min(wanted, MAX_UPDATES) - self._run.updates, 0), seconds=self._seconds)
        started = time.perf_counter()
        fit = self._run.result()
        self._seconds = max(SLICE_SECONDS, 4 * (time.perf_counter() - started))  # looking must not cost the most
        return fit

    def cancel(self) -> None:
        if self._run is not None:
            self._run.cancel()


def has_ended(fit: cpla.Fit) -> bool:
    return fit.stop != "paused" or fit.updates >= MAX_UPDATES
