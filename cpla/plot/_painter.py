"""Paints a scene on matplotlib axes, with the app's marks and colours."""

from __future__ import annotations

import colorsys
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib import rcParams
from matplotlib.collections import LineCollection
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch
from matplotlib.text import Annotation

from ..scene.classes import ClassScene
from ..scene.colours import DARK, Theme
from ..scene.compose import MARKS_UP_TO
from ..scene.geometry import is_line, score_range
from ._axes import label, mixed, theme_of

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from numpy.typing import NDArray

    from ..scene.compose import Scene
    from ..scene.geometry import Floats
    from ._subject import Subject

SHAPES_UP_TO = 5000  # rows; more are drawn as dots, and go into an SVG or a PDF as an image
CLASS_STYLES = 30  # further classes use these again, and the legend then names none
BANDS = 12  # of shading on each side of the boundary
BOLD_BOXES_UP_TO = 100  # mistakes
LARGEST_ALPHAS = 400
_SHUFFLES = 12  # a crowd is drawn in this many rounds of every class, so that no class hides the others
_SHAPES = "ox^+vD<*>p"  # a square is a mistake
_LINE_NAMES = {"widest": "widest margin", "kept": "pocket", "margin": None}


def class_colour(code: int, theme: Theme) -> Any:
    """The two-class colours come first, and then the rest of the Okabe–Ito palette."""
    first = (theme.positive, theme.negative, theme.kept, "#cc79a7", "#e6b400", theme.guide, theme.muted)
    lightness = (0.62 if theme is DARK else 0.36) + 0.14 * (code % 2)
    return first[code] if code < len(first) else colorsys.hls_to_rgb(0.382 * code % 1, lightness, 0.7)


def pens(theme: Theme) -> dict[str, dict[str, Any]]:
    """How each of a scene's outlines is drawn, from the lowest to the highest."""
    table = {
        "margin": (theme.muted, 0.7, ":"),
        "widest": (theme.muted, 0.7, "-"),
        "target": (theme.guide, 1.0, (0, (5, 3))),
        "kept": (theme.kept, 1.9, "-"),
        "before": (mixed(theme.ink, theme.surface, 0.55), 0.8, (0, (3, 3))),
        "boundary": (theme.ink, 1.1, "-"),
        "fewest": (theme.fewest, 1.1, (0, (4, 2.5))),
    }
    return {
        name: {"color": colour, "linewidth": width * rcParams["lines.linewidth"], "linestyle": dashes}
        for name, (colour, width, dashes) in table.items()
    }


class Painter:
    """It keeps what it has drawn in `artists`, and what the legend should say of that in `entries`."""

    def __init__(self, ax: Axes, subject: Subject, most_rows: int | None = None) -> None:
        self.ax, self.subject, self.theme = ax, subject, theme_of(ax)
        self.artists: list[Artist] = []
        self.entries: dict[Any, tuple[Artist, str]] = {}
        n = len(subject.codes)
        self._drawn = np.arange(n) if most_rows is None else np.linspace(0, n - 1, min(n, most_rows), dtype=np.intp)
        self._size = rcParams["lines.markersize"] * (1.5 if n <= 16 else 1 if n <= 150 else 0.7 if n <= 600 else 0.5)

    def size(self) -> tuple[int, int]:
        """The pixels to compose a scene for."""
        width, height = np.multiply(self.ax.get_position(original=True).size, self.ax.figure.bbox.size)
        # A legend will take some height. But a layout engine misjudges its margins unless the picture starts out full.
        share = 0.9 if self.ax.figure.figure.get_layout_engine() is None else 1.0
        return max(round(width), 20), max(round(share * height), 20)

    def clear(self) -> None:
        while self.artists:
            self.artists.pop().remove()

    def set_axes(self, scene: Scene, title: str | None = None) -> None:
        subject, bounds, ax = self.subject, scene.viewport.bounds, self.ax
        ax.set(xlim=(bounds.left, bounds.right), ylim=(bounds.bottom, bounds.top))
        ax.set_aspect("equal" if subject.view.equal_aspect else "auto")
        if subject.columns is None:
            across = f"first principal direction of {subject.points.n_features:,} features"
            heights = {"principal": "second principal direction", "distance": "signed distance to the boundary"}
            up = "lead of the row's own class" if subject.has_many_classes else heights.get(scene.axes, "score")
        else:
            across, up = map(subject.feature_name, subject.columns)
            across += "\n(a slice: a row's side may not be its prediction)" if scene.axes == "slice" else ""
        if subject.points.n_features == 1:
            ax.set_yticks([])
        label(ax, across, up, title)

    def shade(self, scene: Scene) -> None:
        """The predicted class, deeper where the score is larger."""
        theme, boundary, bounds = self.theme, scene.boundary, scene.viewport.bounds
        if isinstance(scene, ClassScene):
            for code, region in scene.regions.items():
                tint = mixed(class_colour(code % CLASS_STYLES, theme), theme.surface, 0.86)
                self._fill(scene, region, [0, region.max()], [tint])
            if scene.axes == "score":
                below = np.array([[-bounds.top] * 2, [-bounds.bottom] * 2])
                self._fill(scene, below, [0, -bounds.bottom], [mixed(theme.mistake_area, theme.surface, 0.6)])
        elif boundary is not None and boundary.any():
            low, high = score_range(boundary, scene.viewport)
            if is_line(boundary):
                xs, ys = scene.viewport.grid(2)
                boundary, high = boundary[0] + boundary[1] * xs + boundary[2] * ys, max(-low, high)
                low = -high
            steps = np.linspace(0, 1, BANDS + 1)
            levels = [*(min(low, 0) or -high) * steps[:0:-1], *(max(high, 0) or -low) * steps]
            depths = steps[:-1] * (1 if len(scene.xs) <= MARKS_UP_TO else 0.3)  # a crowd needs a pale ground
            colours = [mixed(theme.negative_area, theme.negative_depth, depth) for depth in depths[::-1]]
            colours += [mixed(theme.positive_area, theme.positive_depth, depth) for depth in depths]
            self._fill(scene, boundary, levels, colours)

    def draw_rows(self, scene: Scene) -> None:
        subject, rows = self.subject, self._drawn
        xs, ys, codes = scene.xs[rows], scene.ys[rows], subject.codes[rows]
        wrong = np.zeros(len(rows), bool) if scene.wrong is None else scene.wrong[rows]
        present = np.flatnonzero(np.bincount(np.concatenate([subject.codes, subject.test_codes]))).tolist()
        for code in (present if subject.has_many_classes else present[::-1]) if len(present) <= CLASS_STYLES else ():
            look = self._look(code, rcParams["lines.markersize"], as_dot=len(rows) > SHAPES_UP_TO)
            self.entries[code] = Line2D([], [], **look), subject.class_names[code]
        if scene.test is not None:
            self._classes(*scene.test, subject.test_codes, 0.7 * self._size, paleness=0.6)
            self._name("test row", **self._look(int(not subject.has_many_classes), 4.5, paleness=0.6))
        if len(rows) > MARKS_UP_TO and scene.wrong is not None:  # in a crowd, a mistake keeps its full colour
            self._classes(xs[~wrong], ys[~wrong], codes[~wrong], self._size, paleness=0.5)
            self._classes(xs[wrong], ys[wrong], codes[wrong], self._size)
            if wrong.any():
                self._name("mistakes are in full colour", linestyle="none")
            return
        if wrong.any():
            edge = mixed(self.theme.mistake, self.theme.surface, 0 if wrong.sum() <= BOLD_BOXES_UP_TO else 0.45)
            box = {"marker": "s", "color": edge, "markerfacecolor": self.theme.mistake_area, "markeredgewidth": 0.7}
            self.mark(xs[wrong], ys[wrong], "mistake", 1.7, zorder=2.0, **box)
        self._classes(xs, ys, codes, self._size)

    def draw_support(self, scene: Scene, alpha: Floats | None) -> None:
        """A disc behind each row whose α is not 0. Its area grows with α."""
        if alpha is None or alpha.shape != scene.xs.shape or not alpha.any():
            return
        rows = np.flatnonzero(alpha)
        rows = rows[np.argsort(alpha[rows])[-LARGEST_ALPHAS:]]
        areas = (1.6 * self._size) ** 2 + 300 * alpha[rows] / max(alpha.max(), 6 * alpha[rows].min())
        colours = [self._look(code, 1)["color"] for code in self.subject.codes[rows]]
        discs = self.ax.scatter(scene.xs[rows], scene.ys[rows], areas, colours, marker="o", alpha=0.25, lw=0)
        discs.set_gid("support")
        self.artists.append(discs)
        disc = {"marker": "o", "linestyle": "none", "markersize": 11, "markeredgewidth": 0, "alpha": 0.3}
        self._name("support row, sized by α", color=self.theme.muted, **disc)

    def draw_outlines(self, scene: Scene, boundary_name: str = "boundary", boundary_pen: str = "boundary") -> None:
        styles = pens(self.theme)
        for name, pen in styles.items():
            if name == "boundary":
                self.draw_line(scene, name, boundary_name, styles[boundary_pen])
            else:
                self.draw_line(scene, name, _LINE_NAMES.get(name, name), pen)

    def draw_line(self, scene: Scene, outline: str, name: str | None, pen: dict[str, Any]) -> None:
        segments = scene.outlines.get(outline, np.empty((0, 2, 2)))
        if not len(segments):
            return
        places = np.stack(scene.viewport.to_data(segments[..., 0], segments[..., 1]), axis=-1)
        if len(places) == 1:
            self.artists.append(self.ax.add_line(Line2D(*places[0].T, zorder=3, gid=outline, **pen)))
        else:
            lines = LineCollection(_joined(places, segments), zorder=3, gid=outline, **pen)
            self.artists.append(self.ax.add_collection(lines, autolim=False))
        if name is not None:
            self._name(name, **pen)

    def draw_arrows(self, scene: Scene) -> None:
        theme = self.theme
        colours = {"before": mixed(theme.ink, theme.surface, 0.6), "change": theme.change, "w": theme.ink}
        for arrow in scene.arrows:
            start, end, colour = tuple(arrow.start), tuple(arrow.end), colours[arrow.role]
            look: dict[str, Any] = {"arrowstyle": "-|>", "mutation_scale": 13, "shrinkA": 0, "shrinkB": 0}
            self.artists.append(self.ax.add_artist(FancyArrowPatch(start, end, color=colour, lw=1.6, zorder=4, **look)))
            if arrow.role != "before":
                name = "w" if arrow.role == "w" else "added to w"
                self._name(name, color=colour, marker=r"$\rightarrow$", markersize=14, linestyle="none", mew=0.6)

    def number_rows(self, scene: Scene) -> None:
        for row, place in enumerate(zip(scene.xs, scene.ys, strict=True)):
            inwards = tuple(np.where(np.less(place, scene.viewport.bounds.centre), 15, -15))
            note = Annotation(f"#{row}", place, inwards, textcoords="offset points", ha="center", va="center")
            note.set(fontsize="small", usetex=False)
            self.artists.append(self.ax.add_artist(note))

    def mark(self, xs: Any, ys: Any, name: str, growth: float, **look: Any) -> None:
        """A mark around some rows, `growth` times their size."""
        look = {"linestyle": "none", "markerfacecolor": "none", "markeredgewidth": 1.5, "zorder": 3.5, **look}
        self.artists.append(self.ax.add_line(Line2D(xs, ys, markersize=growth * self._size, gid=name, **look)))
        self._name(name, markersize=9, **look)

    def _name(self, name: str, **look: Any) -> None:
        self.entries[name] = Line2D([], [], **look), name

    def _fill(self, scene: Scene, grid: Floats, levels: list[float], colours: list[Any]) -> None:
        xs, ys = scene.viewport.grid(len(grid))
        top = levels[-1] * (1 + 1e-9)
        bands = self.ax.contourf(xs, ys, grid, [levels[0] * (1 + 1e-9), *levels[1:-1], top], colors=colours, zorder=0)
        bands.set(edgecolor="face", linewidth=0.3, gid="regions")  # without edges, viewers of PDF show seams
        self.artists.append(bands)

    def _classes(self, xs: Floats, ys: Floats, codes: NDArray[Any], size: float, paleness: float = 0) -> None:
        as_dot = len(self._drawn) > SHAPES_UP_TO or len(xs) > SHAPES_UP_TO
        if as_dot:
            size = float(np.clip(260 / np.sqrt(len(self._drawn)), 0.7, 2.6))
        rounds = min(_SHUFFLES, 1 + len(xs) // SHAPES_UP_TO)
        for start in range(rounds):
            across, up, styles = xs[start::rounds], ys[start::rounds], codes[start::rounds] % CLASS_STYLES
            for style in np.flatnonzero(np.bincount(styles)).tolist():
                look, chosen = self._look(style, size, paleness, as_dot=as_dot), styles == style
                line = Line2D(across[chosen], up[chosen], zorder=2.2, rasterized=as_dot, gid="rows", **look)
                self.artists.append(self.ax.add_artist(line))

    def _look(self, code: int, size: float, paleness: float = 0, *, as_dot: bool = False) -> dict[str, Any]:
        style = code % CLASS_STYLES if self.subject.has_many_classes else 1 - code
        colour = mixed(class_colour(style, self.theme), self.theme.surface, paleness)
        look = {"color": colour, "markeredgecolor": colour, "markersize": size, "linestyle": "none"}
        if as_dot:
            return look | {"marker": "o", "markerfacecolor": colour, "markeredgewidth": 0}
        shape = _SHAPES[style % len(_SHAPES)]
        return look | {"marker": shape, "markerfacecolor": "none", "markeredgewidth": min(max(0.2 * size, 0.7), 2)}


def remark(scene: Scene) -> str:
    """Why there is no line to see, if there is none."""
    if len(scene.outlines.get("boundary", ())):
        return ""
    if isinstance(scene, ClassScene):
        return "One class is everywhere in view" if scene.regions else "w = 0, so there is no boundary"
    if scene.boundary is None or not scene.boundary.any():
        return "w = 0, so there is no boundary"
    if is_line(scene.boundary) and not scene.boundary[1:].any():
        return "Only the bias is left, so one class is everywhere"
    return "The boundary is out of view"


def _joined(places: Floats, pixels: Floats) -> list[Floats]:
    """A curve's short segments, chained end to end. A dashed line would otherwise start afresh in each of them."""
    ends = [tuple(end) for end in pixels.round(5).reshape(-1, 2).tolist()]  # segment k has ends 2k and 2k + 1
    meeting: dict[tuple[float, ...], list[int]] = {}
    for index, end in enumerate(ends):
        meeting.setdefault(end, []).append(index)
    unused, chains = set(range(len(places))), []
    for first in sorted(range(len(ends)), key=lambda index: len(meeting[ends[index]])):  # loose ends come first
        chain, entry = [first], first
        while entry // 2 in unused:
            unused.remove(entry // 2)
            chain.append(entry ^ 1)
            entry = next((index for index in meeting[ends[entry ^ 1]] if index // 2 in unused), entry)
        if len(chain) > 1:
            chains.append(places.reshape(-1, 2)[chain])
    return chains
