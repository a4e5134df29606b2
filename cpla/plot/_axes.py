"""What every figure does with its axes: find them, pick colours that suit them, and label them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb, to_rgba
from matplotlib.transforms import ScaledTranslation

from ..scene.colours import DARK, LIGHT, Theme
from ._text import Formula, write

if TYPE_CHECKING:
    from collections.abc import Mapping

    from matplotlib.artist import Artist
    from matplotlib.legend import Legend

MOST_LEGEND_COLUMNS = 9
PANELS_ACROSS = 3


def axes_or_new(ax: Axes | None) -> Axes:
    return panels(ax, 1)[0]


def panels(ax: Any, count: int) -> list[Axes]:
    """The caller's axes, or those of a new pyplot figure."""
    if ax is None:
        from matplotlib import pyplot

        (width, height), across = rcParams["figure.figsize"], min(count, PANELS_ACROSS)
        down = -(-count // across)
        size = (width, height) if count == 1 else (0.65 * width * across, 0.9 * height * down)
        figure = pyplot.figure(figsize=size, layout="constrained")
        return [figure.add_subplot(down, across, place + 1) for place in range(count)]
    given = list(np.ravel(ax))
    if not all(isinstance(each, Axes) for each in given):
        raise TypeError(f"ax must be matplotlib Axes, not {type(ax).__name__}")
    if len(given) != count:
        raise ValueError(f"this figure needs {count} axes, but ax has {len(given)}; leave ax out to have them made")
    return given


def theme_of(ax: Axes) -> Theme:
    """The app's dark colours on a dark background, and its light ones otherwise."""
    for *colour, opacity in map(to_rgba, (ax.get_facecolor(), ax.figure.patch.get_facecolor())):
        if opacity > 0.5:
            return DARK if sum(colour) < 1.5 else LIGHT
    return DARK if sum(to_rgb(rcParams["text.color"])) > 1.5 else LIGHT


def mixed(colour: Any, other: Any, share: float) -> tuple[float, float, float]:
    """`share` of the way from one colour to the other."""
    red, green, blue = (a + share * (b - a) for a, b in zip(to_rgb(colour), to_rgb(other), strict=True))
    return red, green, blue


def label(ax: Axes, across: str, up: str, title: str | None = None) -> None:
    write(ax.xaxis.label, across)
    write(ax.yaxis.label, up)
    if title is not None:
        text = ax.set_title("")
        write(text, title)
        if (overflow := text.get_window_extent().width / ax.bbox.width) > 1:
            text.set_fontsize(float(text.get_fontsize()) / min(overflow, 1.5))


def add_legend(ax: Axes, entries: list[tuple[Artist, str]] | None = None) -> None:
    """A legend under the axes, where it can hide nothing. By default it names the artists that have labels."""
    if entries is None:
        entries = [(handle, Formula(name)) for handle, name in zip(*ax.get_legend_handles_labels(), strict=True)]
    if not entries:
        return
    figure, had_legend = ax.figure, ax.get_legend() is not None
    labels = ax.xaxis.get_tightbbox()
    drop = 0.0 if labels is None else max(ax.bbox.y0 - labels.y0, 0.0)
    below = ax.transAxes + ScaledTranslation(0, -drop / figure.dpi, figure.dpi_scale_trans)
    is_laid_out = figure.figure.get_layout_engine() is not None
    widest = ax.bbox.width * (1.15 if is_laid_out else 1.04)  # a layout engine will widen the axes
    for columns in sorted({-(-len(entries) // lines) for lines in range(1, len(entries) + 1)}, reverse=True):
        if columns <= MOST_LEGEND_COLUMNS:
            box = _legend(ax, entries, columns, below).get_window_extent()
            if box.width <= widest:
                break
    if not is_laid_out and not had_legend:  # nothing else will make room for it
        place = ax.get_position(original=True)
        hanging = drop if place.y0 > 0.25 else 0  # the labels would reach the title of the axes below
        room = min((1.1 * box.height + hanging) / figure.bbox.height, place.height / 2)
        ax.set_position((place.x0, place.y0 + room, place.width, place.height - room))
        ax.set_in_layout(True)


def named(things: Any, kind: type, what: str) -> list[tuple[str | None, Any]]:
    """One thing, a list of them or a dict from names to them, as pairs of a name and a thing."""
    pairs: Mapping[Any, Any] | None = things if isinstance(things, dict) else None
    found = (
        list(pairs.values()) if pairs is not None else list(things) if isinstance(things, list | tuple) else [things]
    )
    if not found or not all(isinstance(thing, kind) for thing in found):
        wrong = next((type(thing).__name__ for thing in found if not isinstance(thing, kind)), "an empty one")
        raise TypeError(f"the first argument must be {what}, or a list or dict of them, not {wrong}")
    return list(zip(map(str, pairs) if pairs else [None] * len(found), found, strict=True))


def _legend(ax: Axes, entries: list[tuple[Artist, str]], columns: int, below: Any) -> Legend:
    legend = ax.legend(
        [handle for handle, _ in entries],
        ["name"] * len(entries),  # matplotlib would drop a name that begins with an underscore
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        bbox_transform=below,
        ncols=columns,
        frameon=False,
        borderaxespad=0.2,
        columnspacing=1.1,
        handlelength=1.6,
        handletextpad=0.5,
    )
    for text, (_, name) in zip(legend.get_texts(), entries, strict=True):
        write(text, name)
    return legend
