"""The convergence proof, measured on a recorded run.

Count weights in units of eta, and let the run update only where y·w·x ≤ m (0 unless `margin` was set). Each update adds
y·x to w, which raises w_f·w by at least ρ and ‖w‖² by at most R² + 2m. A cosine is at most 1, so that cannot go on.
"""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._inputs.frozen import Frozen
from .._inputs.matrix import is_sparse
from .._inputs.options import Settings
from .._inputs.problem import Problem
from .._results.fit import Fit
from .._results.model import checked_rows, scorer_of
from .._results.trace import Trace, history_of
from .._separability import Separability, analyse
from .._separability.signed_rows import EPSILON, Floats, SignedRows
from .._separability.verdict import Separator, certify
from .sampling import chosen_steps, trace_of

_UPDATES_INSPECTED = 32
_ROUNDING_ALLOWED = 1e-9


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Proof(Frozen):
    """Both sides of the three inequalities, one entry a step. Weights are on the mapped rows, in units of eta."""

    steps: NDArray[np.int64]
    radius: float
    margin: float
    bound: float
    """No run from this start makes more updates: R²/ρ² from zero."""
    target: Floats
    """The unit w_f, bias first."""
    alignment: Floats
    """w_f·w, which is at least `alignment_bound`: t·ρ from zero."""
    alignment_bound: Floats
    squared_norm: Floats
    """‖w‖², which is at most `squared_norm_bound`: t·R² from zero."""
    squared_norm_bound: Floats
    cosine: Floats
    """Of the angle between w_f and w (0 while w is 0), which is at least `cosine_bound`: √t·ρ/R from zero."""
    cosine_bound: Floats

    def __repr__(self) -> str:
        return (
            f"Proof({len(self.steps)} steps, radius={self.radius:.6g}, margin={self.margin:.6g}, "
            f"bound={self.bound:.6g})"
        )


def proof(fit: Fit, X: Any, y: Any, *, target: Any = None, steps: Any = None, margin: float | None = None) -> Proof:
    """Measure the proof's inequalities on a run recorded on `X` and `y`.

    `target` is a separator in the units of `fit.w`, a `Separability`, or None for the one of largest margin.
    `steps` are numbers of updates; None samples a few hundred. `margin` is the run's own option, if it had one.
    """
    trace = trace_of(fit)
    if fit.kernel.name != "linear":
        raise ValueError(f"the proof is about w, which the {fit.kernel.name} kernel lacks; polynomial= keeps one")
    steps = chosen_steps(trace, steps)
    problem = _training_problem(fit, trace, X, y, margin)
    rows = SignedRows(problem.X, problem.positive, problem.x0)
    w_f, rho = _separator(fit, rows, analyse(problem) if target is None else target)

    # The first and last steps are always measured: the bounds begin at one, and the other shows that they apply.
    measured, places = np.unique([0, len(trace), *steps], return_inverse=True)
    with np.errstate(over="ignore", invalid="ignore"):
        walk = (scorer_of(model).weights / history_of(trace).step for model in trace.models_at(measured))
        alignment, squared_norm = np.array([(w_f @ w, w @ w) for w in walk]).T
    if not np.isfinite(squared_norm).all():
        raise ValueError("init is so much larger than eta that the proof's figures overflow")
    # Rounded up, as ρ is rounded down, so that an inequality that is tight still holds in floating point.
    growth = (rows.squared_radius + 2 * problem.settings.margin) * (1 + (rows.width + 2) * EPSILON)
    alignment_bound = alignment[0] + measured * rho
    squared_norm_bound = squared_norm[0] + measured * growth
    if (squared_norm > squared_norm_bound * (1 + _ROUNDING_ALLOWED)).any() or _updates_above(problem, trace):
        raise ValueError("this run updated on rows that were already right; give proof the run's margin= too")

    cosine_bound = np.where(alignment_bound < 0, -1, _cosine(alignment_bound, squared_norm_bound))
    asked = places[2:]
    return Proof(
        steps=steps,
        radius=rows.radius,
        margin=rho,
        bound=_most_updates(float(alignment[0]), float(squared_norm[0]), rho, growth),
        target=w_f,
        alignment=alignment[asked],
        alignment_bound=alignment_bound[asked],
        squared_norm=squared_norm[asked],
        squared_norm_bound=squared_norm_bound[asked],
        cosine=_cosine(alignment, squared_norm)[asked],
        cosine_bound=cosine_bound[asked],
    )


def _training_problem(fit: Fit, trace: Trace, X: Any, y: Any, margin: float | None) -> Problem:
    """The mapped rows, once they are seen to be those of the run."""
    settings = Settings.of("pla", x0=fit.x0, margin=margin)
    problem = Problem(fit.feature_map(checked_rows(fit, X)), fit.signs(y), settings)
    if problem.n != fit.n_rows:
        raise ValueError(f"X has {problem.n} rows, but the run was on {fit.n_rows}; the proof needs the training data")
    given, recorded = problem.X[history_of(trace).updated], history_of(trace).X
    if is_sparse(given) != is_sparse(recorded):
        given, recorded = (rows.toarray() if is_sparse(rows) else rows for rows in (given, recorded))
    differs = ((given != recorded).sum(axis=1) > 0) | (
        problem.positive[history_of(trace).updated] != history_of(trace).codes
    )
    if differs.any():
        row = history_of(trace).updated[differs.argmax()]
        raise ValueError(f"row {row} is not what the run saw there; the proof needs the training data, in its order")
    return problem


def _separator(fit: Fit, rows: SignedRows, target: Any) -> Separator:
    if not isinstance(target, Separability):
        w = _mapped_target(fit, target, rows.width)
    elif target.w is None:
        reason = target.note or "These rows are not separable."
        raise ValueError(f"the proof needs a separator. {reason}")
    elif len(target.w) != rows.width:
        raise ValueError("target describes other columns than the run's; give separability the same options")
    else:
        w = target.w
    separator = certify(rows, w)
    if separator is None:
        raise ValueError(f"target does not separate the data: row {rows.least_scores(w).argmin()} is not on its side")
    return separator


def _mapped_target(fit: Fit, target: Any, width: int) -> Floats:
    """A line through the raw features is also a polynomial, whose higher terms are 0."""
    w = np.asarray(target)
    if w.dtype.kind not in "fiu":
        raise TypeError(f"target must be a list of real numbers or a Separability, not {target!r}")
    if w.shape not in ((width,), (fit.n_features + 1,)):
        raise ValueError(f"target must have {width} entries, bias first, but its shape is {w.shape}")
    if not (np.isfinite(w).all() and w.any()):
        raise ValueError("target must be finite, and not all 0")
    return fit.feature_map.from_user_units(np.pad(w / np.abs(w).max(), (0, width - len(w))), fit.x0)


def _updates_above(problem: Problem, trace: Trace) -> bool:
    """Whether an early update was on a row that scored above the stated margin."""
    highest = (
        problem.settings.margin
        * history_of(trace).step
        * scorer_of(history_of(trace).start).scale
        * (1 + _ROUNDING_ALLOWED)
    )
    return any(step.sign * step.score > highest for step in trace.steps(0, _UPDATES_INSPECTED))


def _cosine(alignment: Floats, squared_norm: Floats) -> Floats:
    return np.clip(alignment / np.sqrt(np.where(squared_norm > 0, squared_norm, np.inf)), -1, 1)


def _most_updates(alignment: float, squared_norm: float, rho: float, growth: float) -> float:
    """The t at which the cosine's bound reaches 1: (alignment + t·ρ)² = squared_norm + t·growth."""
    half = growth / rho / 2 - alignment
    across = math.sqrt(max(0, squared_norm - alignment * alignment))
    return (half + math.hypot(half, across)) / rho
