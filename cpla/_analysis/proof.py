"""The convergence proof, measured on a recorded run.

Count weights in units of eta. An update adds c·z to w, where c is the row's sample weight and z is y·x, or with K
classes x for the row's own class and −x for its rival. It is made only where z·w is at most the run's `margin`, m. So
it raises w_f·w by at least c·ρ, and ‖w‖² by at most c²‖z‖² + 2c·m. A cosine is at most 1, so that has to end.
"""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._inputs.frozen import Frozen
from .._inputs.labels import class_codes
from .._inputs.matrix import is_sparse
from .._inputs.options import Settings
from .._inputs.problem import Problem
from .._results.fit import Fit
from .._results.history import History
from .._results.model import checked_rows, scorer_of
from .._results.trace import history_of
from .._separability import Separability, analyse, training_rows
from .._separability.certificates import Separator, certify
from .._separability.floats import EPSILON, Floats, dense
from .._separability.signed_rows import SignedRows
from ..messages import Keyword, Message
from .sampling import chosen_steps, trace_of


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Proof(Frozen):
    """Both sides of the three inequalities, one entry a step. Weights are on the mapped rows, in units of eta.

    The formulas here are for two classes, from a zero start. With more classes, 2R² takes the place of R².
    """

    steps: NDArray[np.int64]
    radius: float
    margin: float
    bound: float
    """No run from this start makes more updates: R²/ρ²."""
    target: Floats
    """The unit w_f, bias first, in the shape of the run's w."""
    alignment: Floats
    """w_f·w, which is at least `alignment_bound`, t·ρ."""
    alignment_bound: Floats
    squared_norm: Floats
    """‖w‖², which is at most `squared_norm_bound`, t·R²."""
    squared_norm_bound: Floats
    cosine: Floats
    """The cosine of the angle between w_f and w, or 0 while w is 0. It is at least `cosine_bound`, √t·ρ/R."""
    cosine_bound: Floats

    def __repr__(self) -> str:
        return (
            f"Proof({len(self.steps)} steps, radius={self.radius:.6g}, margin={self.margin:.6g}, "
            f"bound={self.bound:.6g})"
        )


def proof(fit: Fit, X: Any, y: Any, *, target: Any = None, steps: Any = None, margin: float | None = None) -> Proof:
    """Measure the convergence proof's inequalities on a recorded run.

    Parameters
    ----------
    fit : Fit
        A run of `pla`, `pocket` or linear `dual`, made with ``record=True``.
    X, y : array-like
        The rows and labels that it was trained on.
    target : array-like or Separability, optional
        w_f, a separator in the units and shape of `fit.w`. The default is the one of largest margin.
    steps : list of int, optional
        The numbers of updates at which to measure. The default samples a few hundred.
    margin : float, optional
        The bounds allow for updates on rows that score up to this. The default is the run's own `margin`.

    Returns
    -------
    Proof
        Both sides of each inequality at each step, and the bound on the number of updates.

    Examples
    --------
    >>> import cpla
    >>> X, y = cpla.datasets.li_hang()
    >>> fit = cpla.pla(X, y, order="first_mistake", record=True)
    >>> measured = cpla.proof(fit, X, y)
    >>> fit.updates, round(measured.bound)
    (7, 117)
    >>> bool((measured.cosine >= measured.cosine_bound).all())
    True
    """
    trace = trace_of(fit)
    if fit.kernel.name != "linear":
        raise ValueError(
            Message(
                "the proof is about w, which the {kernel} kernel lacks; {polynomial} keeps one",
                kernel=fit.kernel.name,
                polynomial=Keyword("polynomial"),
            )
        )
    steps, history = chosen_steps(trace, steps), history_of(trace)
    margin = _allowed_margin(history, margin)
    problem = _training_problem(fit, history, X, y)
    rows = training_rows(problem)
    w_f, rho = _separator(fit, rows, analyse(problem) if target is None else target)

    measured, places = np.unique([0, *steps], return_inverse=True)  # the bounds begin at step 0
    with np.errstate(over="ignore", invalid="ignore"):
        walk = (scorer_of(model).weights.T.ravel() / history.step for model in trace.models_at(measured))
        alignment, squared_norm = np.array([(w_f @ w, w @ w) for w in walk]).T
    if not np.isfinite(squared_norm).all():
        raise ValueError(
            Message(
                "{init} is so much larger than {eta} that the proof's figures overflow",
                init=Keyword("init"),
                eta=Keyword("eta"),
            )
        )
    # These are rounded up, as ρ is rounded down, so that an inequality that is tight still holds in floating point.
    slack = 1 + (rows.width + 2) * EPSILON
    longest, allowance = min(rows.vectors, 2) * rows.squared_radius * slack, 2 * margin * slack
    total, total_squares = _weight_totals(history, measured)
    alignment_bound = alignment[0] + total * rho
    squared_norm_bound = squared_norm[0] + total_squares * longest + total * allowance
    cosine_bound = np.where(alignment_bound < 0, -1, _cosine(alignment_bound, squared_norm_bound))

    lightest, heaviest = history.weight_range
    most_weight = _most_weight(float(alignment[0]), float(squared_norm[0]), rho, heaviest * longest + allowance)
    asked = places[1:]
    return Proof(
        steps=steps,
        radius=rows.radius,
        margin=rho,
        bound=most_weight / lightest,
        target=w_f.reshape(_shape_of_w(rows)),
        alignment=alignment[asked],
        alignment_bound=alignment_bound[asked],
        squared_norm=squared_norm[asked],
        squared_norm_bound=squared_norm_bound[asked],
        cosine=_cosine(alignment, squared_norm)[asked],
        cosine_bound=cosine_bound[asked],
    )


def _allowed_margin(history: History, margin: float | None) -> float:
    if margin is None:
        return history.margin
    if (checked := Settings.of("pla", margin=margin).margin) < history.margin:
        raise ValueError(
            Message("this run had {margin}, so the bounds need at least that", margin=Keyword("margin", history.margin))
        )
    return checked


def _training_problem(fit: Fit, history: History, X: Any, y: Any) -> Problem:
    """The mapped rows that the run used, once they are seen to be its own."""
    X = fit.feature_map(checked_rows(fit, X))
    if X.shape[0] != history.n_rows:
        raise ValueError(
            Message(
                "X has {given:,} rows, but the run was on {trained:,}; the proof needs the training data",
                given=X.shape[0],
                trained=history.n_rows,
            )
        )
    codes = class_codes(y, X.shape[0], fit.classes, fit.chosen_label).astype(np.int32)
    given, recorded = X[history.updated], history.X
    if is_sparse(given) != is_sparse(recorded):
        given, recorded = dense(given), dense(recorded)
    differs = ((given != recorded).sum(axis=1) > 0) | (codes[history.updated] != history.codes)
    if differs.any():
        raise ValueError(
            Message(
                "row {row} is not what the run saw there; the proof needs the training data, in its order",
                row=int(history.updated[differs.argmax()]),
            )
        )
    counts = None if history.kept is None else np.bincount(history.kept, minlength=len(codes))
    return Problem(X, codes, Settings.of("pla", x0=fit.x0, sample_weight=counts), np.arange(len(fit.classes)))


def _shape_of_w(rows: SignedRows) -> tuple[int, ...]:
    return (rows.width,) if rows.n_classes == 2 else (rows.n_classes, rows.table.width)


def _separator(fit: Fit, rows: SignedRows, target: Any) -> Separator:
    if not isinstance(target, Separability):
        w = _mapped_target(fit, target, _shape_of_w(rows))
    elif target.separable is False:
        raise ValueError(Message("the proof needs a separator, and the rows that the run saw are not separable"))
    elif target.w is None:
        raise ValueError(Message("the proof needs a separator. {reason}", reason=target.note))
    elif target.w.shape != _shape_of_w(rows):
        raise ValueError(Message("target describes other columns than the run's; give separability the same options"))
    else:
        w = target.w
    separator = certify(rows, w.ravel())
    if separator is None:
        row = int(rows.least_scores(w.ravel()).argmin()) // (rows.n_classes - 1)
        kept = history_of(trace_of(fit)).kept
        raise ValueError(
            Message(
                "target does not separate the data: row {row} is not on its side",
                row=row if kept is None else int(kept[row]),
            )
        )
    return separator


def _mapped_target(fit: Fit, target: Any, shape: tuple[int, ...]) -> Floats:
    """A line through the raw features is also a polynomial, whose higher terms are 0."""
    w = np.asarray(target)
    if w.dtype.kind not in "fiu":
        raise TypeError(f"target must be a list of real numbers or a Separability, not {target!r}")
    if w.shape not in (shape, (*shape[:-1], fit.n_features + 1)):
        raise ValueError(f"target must have {' × '.join(map(str, shape))} entries, bias first, not shape {w.shape}")
    if not (np.isfinite(w).all() and w.any()):
        raise ValueError("target must be finite, and not all 0")
    padded = np.zeros(shape)
    padded[..., : w.shape[-1]] = w / np.abs(w).max()
    return fit.feature_map.from_user_units(padded, fit.x0)


def _weight_totals(history: History, steps: NDArray[np.int64]) -> tuple[Floats, Floats]:
    """Σc rounded down and Σc² rounded up, over the updates up to each of these rising steps."""
    if history.row_steps is None:
        return steps.astype(np.float64), steps.astype(np.float64)
    powers = np.column_stack([history.row_steps, history.row_steps**2])
    totals = np.cumsum([history.counts(*span) @ powers for span in zip([0, *steps], steps, strict=False)], axis=0)
    slack = (steps + 2) * EPSILON
    return totals[:, 0] * (1 - slack), totals[:, 1] * (1 + slack)


def _cosine(alignment: Floats, squared_norm: Floats) -> Floats:
    return np.clip(alignment / np.sqrt(np.where(squared_norm > 0, squared_norm, np.inf)), -1, 1)


def _most_weight(alignment: float, squared_norm: float, rho: float, growth: float) -> float:
    """The Σc at which the cosine's bound reaches 1: (alignment + Σc·ρ)² = squared_norm + Σc·growth."""
    half = growth / rho / 2 - alignment
    across = math.sqrt(max(0, squared_norm - alignment * alignment))
    return (half + math.hypot(half, across)) / rho
