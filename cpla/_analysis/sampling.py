"""The steps of a recorded run at which the proof and the error curves are measured."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._results.fit import Fit
from .._results.trace import Trace

SAMPLES = 300


def trace_of(fit: Fit) -> Trace:
    if not isinstance(fit, Fit):
        raise TypeError(f"fit must be the result of pla, pocket or dual, not {type(fit).__name__}")
    if fit.algorithm == "fewest_errors":
        raise ValueError("fewest_errors makes no updates, so it has no run to show")
    if fit.trace is None:
        raise ValueError("this fit has no trace; train with record=True")
    return fit.trace


def chosen_steps(trace: Trace, steps: Any) -> NDArray[np.int64]:
    """`steps` checked or, for None, a sample from first to last that suits a linear or a logarithmic axis."""
    total = len(trace)
    if steps is None:
        if total <= SAMPLES:
            return np.arange(total + 1, dtype=np.int64)
        spread = [np.linspace(0, total, SAMPLES * 2 // 3), np.geomspace(1, total, SAMPLES // 3)]
        return np.unique(np.concatenate(spread).round().astype(np.int64))
    chosen = np.atleast_1d(steps)
    if chosen.ndim != 1 or (chosen.size and chosen.dtype.kind not in "iu"):
        raise TypeError(f"steps must be a list of whole numbers, not {chosen.dtype} of shape {chosen.shape}")
    outside = chosen[(chosen < 0) | (chosen > total)]
    if outside.size:
        raise ValueError(f"steps must be from 0 to {total}, the number of updates, but one is {outside[0]}")
    return chosen.astype(np.int64)
