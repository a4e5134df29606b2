"""How one measure varied over some trials."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from matplotlib.ticker import MaxNLocator

from .._analysis.trials import Trials
from .._results.display import algorithm_title, number, short_text
from ._axes import add_legend, axes_or_new, label, named, theme_of

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from matplotlib.axes import Axes
    from numpy.typing import NDArray

Measure = Literal["updates", "errors", "test_error", "last_test_error"]

MOST_BINS = 50
_NAMES = {
    "updates": "updates",
    "errors": "training errors",
    "test_error": "test error rate",
    "last_test_error": "test error rate of the last w",
}


def histogram(
    trials: Trials | Sequence[Trials] | Mapping[str, Trials],
    of: Measure | Sequence[Measure] | None = None,
    *,
    bins: Any = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a histogram of what some trials measured, with its mean and its median.

    Parameters
    ----------
    trials : Trials, or a list or dict of them
        Several are drawn over one another, on the same bins. A dict's keys name them.
    of : {"updates", "errors", "test_error", "last_test_error"}, or a list of these, optional
        The default is the updates. For Pocket, or if no trial converged, it is the test error or else the errors.
    bins : int, list or str, optional
        As in `numpy.histogram`. By default each bin holds equally many of the values that are possible.
    ax : matplotlib.axes.Axes, optional
        The default is a new figure.

    Examples
    --------
    >>> trials = cpla.trials(cpla.pla, *cpla.datasets.separable(rng=0), n=200, rng=0)
    >>> histogram(trials).get_title()
    '200 trials of PLA'
    """
    sets = named(trials, Trials, "the result of cpla.trials")
    first = sets[0][1]
    measures = [_telling_measure(first)] if of is None else [of] if isinstance(of, str) else list(of)
    if not measures:
        raise ValueError("of must name at least one measure")
    series = []
    for name, each in sets:
        for measure in measures:
            summary = each.summary(measure)  # it refuses a measure that these trials lack
            parts = [algorithm_title(each.algorithm) if name is None else short_text(name)] * (len(sets) > 1)
            series.append((", ".join(parts + [_NAMES[measure]] * (len(measures) > 1)), getattr(each, measure), summary))
    pooled = np.concatenate([values for _, values, _ in series])
    edges = _even_edges(pooled) if bins is None else np.histogram_bin_edges(pooled, bins)

    ax, is_alone = axes_or_new(ax), len(series) == 1
    ink, entries = theme_of(ax).ink, []
    for name, values, summary in series:
        look: dict[str, Any] = {"alpha": 0.85 if is_alone else 0.6, "edgecolor": ax.get_facecolor(), "linewidth": 0.5}
        bars: Any = ax.hist(values, edges.tolist(), **look)[2]
        mean, median = f"mean {number(summary.mean, 3)}", f"median {number(summary.median, 3)}"
        if is_alone:
            entries.append(
                (ax.axvline(summary.mean, color=ink), f"{mean}, standard deviation {number(summary.std, 3)}")
            )
            entries.append((ax.axvline(summary.median, color=ink, linestyle=":"), median))
        else:
            entries.append((bars[0], f"{name}: {mean}, {median}"))
    if not np.ptp(pooled) and bins is None:  # a lone bar would fill the axes
        ax.set_xlim(4 * edges[0] - 3 * edges[1], 4 * edges[1] - 3 * edges[0])
    for axis in (ax.yaxis, ax.xaxis) if pooled.dtype.kind == "i" else (ax.yaxis,):
        axis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    title = f"{len(first):,} trials of {algorithm_title(first.algorithm)}" if len(sets) == 1 else ""
    if measures == ["updates"] and (unfinished := sum(np.count_nonzero(~each.converged) for _, each in sets)):
        title += f"\n{unfinished:,} stopped without a separator"
    across = dict.fromkeys(
        _NAMES[measure.removeprefix("last_") if len(measures) > 1 else measure] for measure in measures
    )
    label(ax, ", ".join(across), "trials", title.strip())
    add_legend(ax, list(entries))
    return ax


def _telling_measure(trials: Trials) -> Measure:
    if trials.algorithm != "pocket" and trials.converged.any():
        return "updates"
    return "errors" if trials.test_error is None else "test_error"


def _even_edges(values: NDArray[Any]) -> NDArray[np.float64]:
    """Counts and rates come in steps, and a bin that held one step more than its neighbours would be a false peak."""
    distinct = np.unique(values)
    step = 1.0 if values.dtype.kind == "i" else float(np.diff(distinct).min()) if len(distinct) > 1 else 0.01
    steps = round((distinct[-1] - distinct[0]) / step) + 1
    width = math.ceil(steps / min(MOST_BINS, max(10, math.isqrt(len(values)))))
    return np.asarray(distinct[0] + step * (width * np.arange(math.ceil(steps / width) + 1) - 0.5))
