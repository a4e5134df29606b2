"""`cpla.plot` against the plain matplotlib that a student would write for the same figure."""

import io
from functools import partial
from typing import Any

import numpy as np
from matplotlib.animation import FuncAnimation

import cpla
from cpla import plot

from .timing import best_time


def as_png(ax: Any) -> bytes:
    content = io.BytesIO()
    ax.figure.savefig(content, format="png")
    return content.getvalue()


def our_boundary(fit: cpla.Fit, X: Any, y: Any) -> bytes:
    return as_png(plot.boundary(fit, X, y, ax=plot.new_axes()))


def plain_axes(X: Any, y: Any) -> Any:
    ax = plot.new_axes()
    for sign, marker in ((1, "o"), (-1, "x")):
        ax.scatter(*X[y == sign].T, s=min(36, max(1, 1e4 / len(y))), marker=marker, label=f"{sign:+}")
    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim(), xlabel="x1", ylabel="x2")
    ax.legend(loc="upper right")
    return ax


def plain_line(ax: Any, w: Any) -> tuple[Any, Any]:
    ends = np.array(ax.get_xlim())
    return ends, -(w[0] + w[1] * ends) / (w[2] or np.nan)


def plain_boundary(fit: cpla.Fit, X: Any, y: Any) -> bytes:
    ax = plain_axes(X, y)
    ax.plot(*plain_line(ax, fit.w), "k")
    return as_png(ax)


def our_animation(fit: cpla.Fit, X: Any, y: Any) -> str:
    return plot.animation(fit, X, y).to_html()


def plain_animation(fit: Any, X: Any, y: Any) -> str:
    ax = plain_axes(X, y)
    (line,) = ax.plot([], [], "k")
    ax.set_title("update")
    ax.figure.draw_without_rendering()
    ax.figure.set_layout_engine("none")  # laying out every frame would slow the peer for nothing

    def show(t: int) -> Any:
        line.set_data(*plain_line(ax, w := fit.trace.weights_at(t)))
        return line, ax.set_title(f"update {t}: w = {w.round(2)}")

    return FuncAnimation(ax.figure, show, fit.updates + 1).to_jshtml()


def main() -> None:
    many, few = (cpla.datasets.separable(n, noise=0.05, rng=0) for n in (1_000_000, 100))
    crowd, run = (cpla.pocket(*data, max_updates=60, rng=0, record=True) for data in (many, few))
    cases: list[tuple[str, Any, Any, tuple[Any, ...]]] = [
        ("`boundary`, 1M points, to PNG", our_boundary, plain_boundary, (crowd, *many)),
        ("`animation`, 60 updates on 100 points, to HTML", our_animation, plain_animation, (run, *few)),
    ]
    print("| Figure | cpla | Size | Plain matplotlib | Size | Ratio |\n|---|---|---|---|---|---|")
    for name, ours, plain, arguments in cases:
        calls = [partial(draw, *arguments) for draw in (ours, plain)]
        sizes, times = [len(call()) / 1e6 for call in calls], [best_time(call, repeats=2) for call in calls]
        cells = " | ".join(f"{seconds:.2f} s | {size:.2f} MB" for seconds, size in zip(times, sizes, strict=True))
        print(f"| {name} | {cells} | {times[1] / times[0]:.1f}× |", flush=True)
