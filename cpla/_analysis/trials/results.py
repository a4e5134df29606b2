"""What a set of trials found."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..._inputs.frozen import Frozen
from ..._inputs.seeds import Seed
from ..._results import display
from ..._results.fit import STOPS

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ..._inputs.options import Settings
    from ..._results.fit import Fit
    from .batches import Outcomes, Plan

_BAR_WIDTH = 40


class Summary(NamedTuple):
    mean: float
    median: float
    std: float


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Trials(Frozen):
    """Arrays with one entry a trial. `errors` are counts, and test errors are rates."""

    updates: NDArray[np.int64]
    errors: NDArray[np.int64]
    converged: NDArray[np.bool_]
    stop: NDArray[np.str_]
    w: NDArray[np.float64] | None
    test_error: NDArray[np.float64] | None
    last_test_error: NDArray[np.float64] | None
    settings: Settings | None  # of every trial, apart from its seed; None if each trial drew its own rows
    _plan: Plan
    _seeds: NDArray[np.uint64]

    @classmethod
    def of(cls, plan: Plan, seeds: NDArray[np.uint64], found: Outcomes, *, is_hopeless: bool) -> Trials:
        updates, errors, converged, stops = found.facts.T.copy()
        names = ["not_separable" if is_hopeless and name == "max_updates" else name for name in STOPS]
        test_error, last_test_error = found.test_errors.T.copy() if found.test_errors.size else (None, None)
        return cls(
            updates=updates,
            errors=errors,
            converged=converged.astype(bool),
            stop=np.array(names)[stops],
            w=found.w if found.w.size else None,
            test_error=test_error,
            last_test_error=last_test_error,
            settings=plan.settings,
            _plan=plan,
            _seeds=seeds,
        )

    def __len__(self) -> int:
        return len(self.updates)

    @property
    def algorithm(self) -> str:
        return self._plan.algorithm

    def options(self, k: int) -> dict[str, Any]:
        """The options that repeat trial `k`."""
        if not -len(self) <= k < len(self):
            raise IndexError(f"there is no trial {k}; they are numbered from 0 to {len(self) - 1}")
        options = {**self._plan.options, "n_jobs": None, "rng": Seed(int(self._seeds[k]))}
        return {name: value for name, value in options.items() if value is not None}

    def replay(self, k: int) -> Fit:
        """Trial `k` again, with a trace."""
        plan = replace(self._plan, options={**self.options(k), "record": True})
        fit, _ = plan.fit(Seed(int(self._seeds[k])))
        return replace(fit, stop=str(self.stop[k]))

    def summary(self, name: str = "updates") -> Summary:
        """The mean, median and standard deviation of one measure."""
        values = self._measure(name)
        return Summary(float(np.mean(values)), float(np.median(values)), float(np.std(values)))

    def histogram(self, name: str = "updates", bins: int = 15) -> str:
        """A histogram of one measure, as text."""
        values = self._measure(name)
        if values.dtype.kind == "i":  # bins of whole numbers, so that none is favoured
            low, width = int(values.min()), math.ceil((int(np.ptp(values)) + 1) / bins)
            counts = np.bincount((values - low) // width)
            starts = range(low, low + width * len(counts), width)
            labels = [str(start) if width == 1 else f"{start}-{start + width - 1}" for start in starts]
        else:
            counts, edges = np.histogram(values, bins) if np.ptp(values) else (np.array([len(self)]), values[[0, 0]])
            labels = [f"{edges[k]:.4f}-{edges[k + 1]:.4f}" for k in range(len(counts))]
        margin, tallest = max(map(len, labels)), counts.max()
        return "\n".join(
            f"{label:>{margin}} | {'#' * math.ceil(_BAR_WIDTH * count / tallest):<{_BAR_WIDTH}} {count}"
            for label, count in zip(labels, counts, strict=True)
        )

    def __repr__(self) -> str:
        lines = [f"{len(self)} trials of {self._plan.algorithm}, {np.count_nonzero(self.converged)} converged"]
        if self.settings is not None and self.settings.algorithm == "pocket":
            shown = [name for name in ("max_updates", "standardize", "init") if name not in self._plan.options]
            chosen = [f"{name}={value!r}" for name, value in self.settings.options().items() if name in shown]
            lines += [f"Pocket chose {', '.join(chosen)}"] if chosen else []
        for name in display.MEASURES:
            if getattr(self, name) is not None:
                lines.append("{:<16} mean {:<10.5g} median {:<10.5g} std {:.5g}".format(name, *self.summary(name)))
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return display.trials_html(self)

    def _measure(self, name: str) -> NDArray[Any]:
        available = [measure for measure in display.MEASURES if getattr(self, measure) is not None]
        if name not in available:
            raise ValueError(f"the measure must be one of {', '.join(map(repr, available))}, not {name!r}")
        values: NDArray[Any] = getattr(self, name)
        return values
