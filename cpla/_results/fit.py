"""The result of a run."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from .._core import compiled
from . import display
from .model import Model

if TYPE_CHECKING:
    from os import PathLike

    from .._inputs.seeds import Seed
    from .trace import Trace

STOPS = (*compiled.STOP_NAMES, "not_separable", "budget", "cancelled", "optimal", "effort", "rounding")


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
    weighted_errors: float
    n_rows: int
    seed: Seed | None = None
    best_update: int | None = None
    lower_bound: float | None = None  # from `fewest_errors`: no hyperplane makes fewer errors
    last: Fit | None = None
    trace: Trace | None = None

    @property
    def optimal(self) -> bool:
        """Whether it is proved that no hyperplane makes fewer errors."""
        return self.errors == 0 or self.stop == "optimal"

    def save(self, path: str | PathLike[str]) -> None:
        """Write this result, without its trace, for `cpla.load`. Only another model is ever replaced."""
        from .saving.writer import save

        save(self, path)

    def __repr__(self) -> str:
        work = f"updates={self.updates}" if self.lower_bound is None else f"lower_bound={self.lower_bound:g}"
        epochs = "" if self.epochs is None else f", epochs={self.epochs}"
        return (
            f"Fit({self.algorithm}: stop={self.stop!r}, {work}{epochs}, "
            f"errors={self.errors} of {self.n_rows}, {self._boundary()})"
        )

    def _repr_html_(self) -> str:
        return display.fit_html(self)
