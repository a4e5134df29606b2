"""Curves against the number of updates: the errors, the proof and the length of w."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter

from .._analysis.curves import error_curves
from .._analysis.proof import Proof
from .._analysis.proof import proof as measure_proof
from .._analysis.sampling import chosen_steps, trace_of
from .._analysis.trials import Trials
from .._results.display import algorithm_title, number, short_text
from .._results.fit import Fit
from .._results.trace import history_of
from ._axes import add_legend, axes_or_new, label, named, panels, theme_of
from ._text import Formula

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from numpy.typing import ArrayLike

LINEAR_UP_TO = 2000  # updates; most of what happens in a longer run happens at its start
MOST_POCKET_CHANGES = 200
DOTTED_UP_TO = 40  # steps
NAMED_UP_TO = 10  # runs
UPDATES = "updates t"
ALIGNMENT = Formula(r"$\mathregular{w_f}$·w")


def errors(
    fit: Fit, X: Any, y: Any, *, test: tuple[Any, Any] | None = None, steps: Any = None, ax: Axes | None = None
) -> Axes:
    """Draw the error rate of the current weights, and of the pocket's, against the number of updates.

    Parameters
    ----------
    fit : Fit
        A run that was trained with `record=True`.
    X, y : array_like
        The training rows and their labels.
    test : (X, y), optional
        Other rows, whose error rates are drawn as well.
    steps : list of int, optional
        The numbers of updates at which to measure. The default samples a long run at a few hundred.
    ax : matplotlib.axes.Axes, optional
        The default is a new figure.

    Examples
    --------
    >>> X, y = cpla.datasets.separable(noise=0.1, rng=0)
    >>> errors(cpla.pocket(X, y, max_updates=50, rng=0, record=True), X, y).get_ylabel()
    'error rate'
    """
    trace = trace_of(fit)
    chosen = np.unique(chosen_steps(trace, steps))
    if steps is None and trace.improvements is not None:  # so that the pocket's curve falls exactly where it did
        changes = trace.improvements[-MOST_POCKET_CHANGES:]
        chosen = np.union1d(chosen, [changes, np.maximum(changes - 1, 0)])
    curves = error_curves(fit, X, y, test=test, steps=chosen)
    ax = axes_or_new(ax)
    theme, width, has_pocket = theme_of(ax), rcParams["lines.linewidth"], curves.pocket is not None
    walk: dict[str, Any] = {"linewidth": 0.55 * width, "alpha": 0.85} if has_pocket else {"marker": _dots(chosen)}
    training = "" if test is None else ", training"
    look: dict[str, Any]
    for rates, name, look in (
        (curves.current, f"current w{training}", walk | {"color": theme.muted if has_pocket else theme.ink}),
        (curves.current_test, "current w, test", walk | {"color": theme.negative, "linestyle": "--"}),
        (curves.pocket, f"pocket{training}", {"color": theme.kept, "linewidth": 1.6 * width}),
        (curves.pocket_test, "pocket, test", {"color": theme.guide, "linestyle": "--"}),
    ):
        if rates is not None:
            ax.plot(curves.steps, rates, label=name, **look)
    if steps is None and len(trace) > LINEAR_UP_TO:
        ax.set_xscale("symlog", linthresh=1, linscale=0.3)
        ax.set_xlim(0, len(trace))
    _count_updates(ax)
    ax.set_ylim(bottom=-0.02 * ax.get_ylim()[1])
    sampled = f", measured at {len(chosen):,} of {len(trace):,} updates" if len(chosen) < len(trace) else ""
    label(ax, UPDATES, "error rate", algorithm_title(fit.algorithm) + sampled)
    add_legend(ax)
    return ax


def proof(fit: Fit, X: Any, y: Any, *, target: ArrayLike | None = None, steps: Any = None, ax: Any = None) -> Any:
    """Draw the convergence proof, t·ρ ≤ w_f·w ≤ ‖w‖ ≤ √t·R, as it held in a run.

    Parameters
    ----------
    fit : Fit
        A run that was trained with `record=True`.
    X, y : array_like
        The rows and labels that it was trained on. They must be separable.
    target : array_like, optional
        The separator w_f, bias first. The default is the one of largest margin.
    steps : list of int, optional
        The numbers of updates at which to measure. The default samples a long run at a few hundred.
    ax : matplotlib.axes.Axes, or three of them, optional
        Given three, it draws w_f·w, ‖w‖² and the cosine apart, each with its bound.

    Examples
    --------
    >>> X, y = cpla.datasets.li_hang()
    >>> proof(cpla.pla(X, y, record=True), X, y).get_title()
    '7 updates, and the proof allows at most 117'
    """
    chosen = np.unique(chosen_steps(trace_of(fit), steps))
    found, history = measure_proof(fit, X, y, target=target, steps=chosen), history_of(trace_of(fit))
    start = history.start.mapped_w
    is_plain = start is not None and not start.any() and history.row_steps is None and not history.margin
    if ax is not None and not isinstance(ax, Axes):
        return _proof_in_three(panels(ax, 3), found)

    ax, t = axes_or_new(ax), found.steps
    theme, times = theme_of(ax), 1 if len(fit.classes) == 2 else 2
    ceiling, floor, bound_steps = np.sqrt(found.squared_norm_bound), found.alignment_bound, t.astype(np.float64)
    is_logarithmic = is_plain and t.any() and np.isfinite(found.bound)
    shown = t > 0 if is_logarithmic else t >= 0
    if is_logarithmic:  # both bounds are then straight lines, which go on until they meet
        bound_steps = np.append(t[shown], found.bound)
        ceiling, floor = np.sqrt(times * bound_steps) * found.radius, bound_steps * found.margin
        ax.set(xscale="log", yscale="log")
    names = ("√t·R" if times == 1 else "√(2t)·R", "t·ρ") if is_plain else ("most that ‖w‖ can be", f"least {ALIGNMENT}")
    ax.fill_between(bound_steps, floor, ceiling, color=theme.muted, alpha=0.08, linewidth=0)
    ax.plot(bound_steps, ceiling, "--", color=theme.negative, label=names[0])
    ax.plot(t[shown], np.sqrt(found.squared_norm[shown]), color=theme.negative, marker=_dots(t), label="‖w‖")
    ax.plot(t[shown], found.alignment[shown], color=theme.positive, marker=_dots(t), label=ALIGNMENT)
    ax.plot(bound_steps, floor, "--", color=theme.positive, label=names[1])
    if is_logarithmic:
        ax.plot(found.bound, floor[-1], "o", color=theme.ink, label=f"t = {'' if times == 1 else 2}R²/ρ²")
    _count_updates(ax)
    most = number(np.floor(found.bound * (1 + 1e-9)))
    updates = f"{fit.updates:,} update{'' if fit.updates == 1 else 's'}"
    label(ax, UPDATES, "length, in units of η", f"{updates}, and the proof allows at most {most}")
    add_legend(ax)
    return ax


def norms(
    fit: Fit | Trials | Sequence[Fit] | Mapping[str, Fit], *, n: int = 10, steps: Any = None, ax: Axes | None = None
) -> Axes:
    """Draw ‖w‖, with the bias included, against the number of updates.

    Parameters
    ----------
    fit : Fit or Trials, or a list or dict of fits
        A fit must have been trained with `record=True`. Trials need not, since they are run again.
    n : int
        How many of the trials to draw, from the first.
    steps : list of int, optional
        The numbers of updates at which to measure, as far as each run goes. The default samples a few hundred.
    ax : matplotlib.axes.Axes, optional
        The default is a new figure.

    Examples
    --------
    >>> trials = cpla.trials(cpla.pla, *cpla.datasets.separable(rng=0), n=100, rng=0)
    >>> len(norms(trials).lines)
    10
    """
    if isinstance(fit, Trials):
        if n < 1:
            raise ValueError(f"n must be at least 1, not {n}")
        count = min(n, len(fit))
        curves = [(f"trial {k}", *_lengths(fit.replay(k), steps)) for k in range(count)]
        title = (
            "" if count == len(fit) else f"{count:,} of "
        ) + f"{len(fit):,} trials of {algorithm_title(fit.algorithm)}"
    else:
        runs = named(fit, Fit, "a recorded fit, some trials")
        names = [algorithm_title(run.algorithm) if name is None else short_text(name) for name, run in runs]
        curves = [(name, *_lengths(run, steps)) for name, (_, run) in zip(names, runs, strict=True)]
        title = names[0] if len(runs) == 1 else ""
    ax = axes_or_new(ax)
    look: dict[str, Any] = {"marker": "o", "markevery": [-1], "markersize": 4}  # a dot where each run ends
    if len(curves) > NAMED_UP_TO:
        look = {"color": theme_of(ax).positive, "alpha": max(0.12, 6 / len(curves)), "linewidth": 0.8}
    entries: list[Any] = [(ax.plot(t, lengths, **look)[0], name) for name, t, lengths in curves if len(t)]
    _count_updates(ax)
    ax.set_ylim(bottom=0)
    label(ax, UPDATES, "‖w‖", title)
    add_legend(ax, entries if 1 < len(curves) <= NAMED_UP_TO else [])
    return ax


def _lengths(fit: Fit, steps: Any) -> tuple[Any, list[float]]:
    trace = trace_of(fit)
    if fit.kernel.name != "linear":
        raise ValueError(f"the {fit.kernel.name} kernel has no w to measure; polynomial= keeps one")
    reached = None if steps is None else np.unique(steps)
    chosen = chosen_steps(trace, None if reached is None else reached[reached <= len(trace)])
    return chosen, [float(np.linalg.norm(np.ravel(np.asarray(model.w)))) for model in trace.models_at(chosen)]


def _proof_in_three(axes: list[Axes], found: Proof) -> Any:
    parts = (
        (found.alignment, found.alignment_bound, ALIGNMENT, "lower bound", "w turns towards the separator"),
        (found.squared_norm, found.squared_norm_bound, "‖w‖²", "upper bound", "w grows slowly"),
        (found.cosine, found.cosine_bound, "cosine of their angle", "lower bound", "The cosine cannot pass 1"),
    )
    for ax, (values, bound, name, bound_name, title) in zip(axes, parts, strict=True):
        theme = theme_of(ax)
        ax.plot(found.steps, values, color=theme.positive, marker=_dots(found.steps), label="this run")
        ax.plot(found.steps, bound, "--", color=theme.negative, label=bound_name)
        _count_updates(ax)
        label(ax, UPDATES, name, title)
        add_legend(ax)
    return np.array(axes)


def _dots(steps: Any) -> str:
    return "." if len(steps) <= DOTTED_UP_TO else ""


def _count_updates(ax: Axes) -> None:
    """Ticks at whole numbers, written out in full."""
    if ax.get_xscale() == "linear":
        ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    if ax.get_xlim()[1] < 2e6:
        ax.xaxis.set_major_formatter(FuncFormatter(lambda t, _: f"{t:,.0f}"))
        ax.xaxis.set_minor_formatter(NullFormatter())
