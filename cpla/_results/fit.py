"""The result of a run."""

from __future__ import annotations

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from .._core import kernels
from .model import Model

if TYPE_CHECKING:
    from os import PathLike

    from .._inputs.seeds import Seed
    from .trace import Trace

STOPS = (*kernels.STOP_NAMES, "not_separable", "budget", "cancelled")


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Fit(Model):
    """A model, with how its run went and why it stopped."""

    algorithm: str
    stop: str
    converged: bool
    updates: int
    epochs: int | None
    visits: int
    errors: int
    n_rows: int
    seed: Seed | None = None
    best_update: int | None = None
    last: Fit | None = None
    trace: Trace | None = None

    def save(self, path: str | PathLike[str]) -> None:
        """Write this result, without its trace, for `cpla.load`."""
        import_module(".saving", __package__).save(self, path)  # that module builds on this one

    def __repr__(self) -> str:
        epochs = "" if self.epochs is None else f", epochs={self.epochs}"
        return (
            f"Fit({self.algorithm}: stop={self.stop!r}, updates={self.updates}{epochs}, "
            f"errors={self.errors} of {self.n_rows}, {self._boundary()})"
        )
