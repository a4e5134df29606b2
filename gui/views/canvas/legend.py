"""The legend. It names only what is drawn, but keeps room for all that may be, so that the plot holds still."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from cpla.scene.compose import MARKS_UP_TO, Scene
from cpla.scene.frame import is_curved
from cpla.scene.shot import Shot

from ..theme.style import Style, faded, mixed
from ..wording import number, tr, worded
from .marks import class_shape, draw_arrow, draw_mark, pen

SHRINKING = (0.92, 0.85, 0.77)  # the sizes of type to try before taking a second line


@lru_cache(maxsize=2)
def outline_pens(style: Style) -> Mapping[str, QPen]:
    """In the order that they are drawn."""
    theme, scale = style.theme, style.scale
    return {
        "trials": pen(faded(theme.guide, 0.16), 1.0),
        "margin": pen(theme.muted, 1.2 * scale, (1, 3)),
        "widest": pen(theme.muted, 1.2 * scale),
        "target": pen(theme.guide, 1.8 * scale, (5, 3)),
        "kept": pen(theme.kept, 4.0 * scale),
        "before": pen(faded(theme.ink, 0.45), 1.4 * scale, (3, 3)),
        "boundary": pen(theme.ink, 2.2 * scale),
        "fewest": pen(theme.fewest, 1.8 * scale, (4, 2.5)),
    }


def elided(text: str, metrics: QFontMetricsF, width: float) -> str:
    """A user's text, on one line of at most this width."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:200])
    return metrics.elidedText(printable, Qt.TextElideMode.ElideRight, width)


@dataclass(frozen=True)
class _Entry:
    text: str
    shape: str = ""  # a mark, or else the pen of the outline that has the entry's name
    colour: str = ""


class Legend:
    def __init__(self, shot: Shot, style: Style, width: int) -> None:
        self._shot, self._style, self._width = shot, style, width
        self._entries = self._possible()
        for size in (*SHRINKING, SHRINKING[1]):
            self._font = style.font(round((size - 1) * style.text))
            self.lines = 1 + max(line for line, _ in self._places(list(self._entries.values())))
            if self.lines == 1:
                break

    def draw(self, painter: QPainter, scene: Scene, corner: QPointF, line_height: float) -> list[str]:
        """Gives the names of its entries."""
        entries = {name: self._entries[name] for name in self._drawn(scene)}
        if "arrows" in entries:
            entries["arrows"] = _scale_entry(scene.arrow_scale, self._style)
        painter.setFont(self._font)
        for (name, entry), (line, x) in zip(entries.items(), self._places(list(entries.values())), strict=True):
            if line < self.lines:
                self._draw_entry(painter, corner + QPointF(x, (line + 0.5) * line_height), name, entry)
        return list(entries)

    def _drawn(self, scene: Scene) -> list[str]:
        shot, points = self._shot, self._shot.frame.points
        lines = {name for name, segments in scene.outlines.items() if len(segments)}
        if scene.shows_kept and "boundary" in lines:
            lines = lines - {"boundary"} | {"kept"}
        marks = {
            "positive": bool(points.y.max(initial=0)),
            "negative": bool(points.y.min(initial=0)),
            "test": scene.test is not None,
            "flipped": True,
            "witness": True,
            "mistake": scene.wrong is not None and bool(scene.wrong.any()),
            "row": shot.explained,
            "arrows": bool(scene.arrows) and scene.arrow_scale != 1,
        }
        return [name for name in self._entries if marks.get(name, name in lines)]

    def _possible(self) -> dict[str, _Entry]:
        """Those that come and go during a run are last, so that they move no other."""
        shot, theme, metrics = self._shot, self._style.theme, QFontMetricsF(self._style.font(-1))
        points, view, fit, found = shot.frame.points, shot.view, shot.frame.fit, shot.separability
        in_plane, has_marks = view.columns_of(points) is not None, len(points.training) <= MARKS_UP_TO
        is_pocket, has_vectors = fit is not None and fit.algorithm == "pocket", in_plane and view.vectors
        has_vectors = has_vectors and fit is not None and not is_curved(fit) and fit.x0 != 0
        positive, negative = (
            _Entry(elided(worded(points.class_name(sign)), metrics, 9 * self._style.text), class_shape(sign), colour)
            for sign, colour in ((1, theme.positive), (-1, theme.negative))
        )
        has_flipped = view.flipped and points.flipped is not None and bool(points.flipped.any())
        has_witness = shot.witness and found is not None and found.witness is not None
        entries = (
            ("positive", positive, True),
            ("negative", negative, True),
            ("test", _Entry(tr("test"), "ring", mixed(theme.positive, theme.surface)), has_marks and points.test),
            ("flipped", _Entry(tr("flipped"), "wedge", theme.guide), has_flipped and has_marks),
            ("witness", _Entry(tr("witness"), "diamond", theme.guide), has_witness),
            ("target", _Entry(tr("target")), in_plane and view.target and points.target is not None),
            ("margin", _Entry(tr("widest margin")), in_plane and view.margin),
            ("trials", _Entry(tr("trials")), in_plane and shot.trials is not None),
            ("kept", _Entry(tr("pocket") if is_pocket else tr("average")), fit is not None and fit.last is not None),
            ("fewest", _Entry(tr("fewest errors")), in_plane and view.fewest and is_pocket),
            ("boundary", _Entry(tr("boundary")), True),
            ("mistake", _Entry(tr("mistake"), "box" if has_marks else "dots", theme.mistake), view.mistakes),
            ("row", _Entry(tr("this row"), "ring", theme.change), True),
            ("arrows", _scale_entry(0.05, self._style), has_vectors),
            ("before", _Entry(tr("before")), in_plane),
        )
        return {name: entry for name, entry, is_possible in entries if is_possible}

    def _places(self, entries: list[_Entry]) -> list[tuple[int, float]]:
        metrics, size = QFontMetricsF(self._font), self._font.pixelSize()
        places, line, x = [], 0, 0.0
        for entry in entries:
            span = 1.6 * size + metrics.horizontalAdvance(entry.text)
            if x and x + span > self._width:
                line, x = line + 1, 0.0
            places.append((line, x))
            x += span + 0.7 * size
        return places

    def _draw_entry(self, painter: QPainter, place: QPointF, name: str, entry: _Entry) -> None:
        size, theme = self._font.pixelSize(), self._style.theme
        left, middle, right = (place + QPointF(share * size, 0) for share in (0.1, 0.65, 1.2))
        if entry.shape == "arrow":
            draw_arrow(painter, left, right, entry.colour, 0.13 * size)
        elif entry.shape == "dots":  # in a crowd, a mistake is a point of full colour among pale ones
            for shift, colour in ((-0.25, theme.positive), (0.25, theme.negative)):
                draw_mark(painter, "disc", middle + QPointF(shift * size, 0), 0.22 * size, colour)
        elif entry.shape:
            radius = size * (0.38 if name in ("positive", "negative", "test") else 0.5)
            draw_mark(painter, entry.shape, middle, radius, entry.colour, theme.mistake_area)
        else:
            painter.setPen(outline_pens(self._style)[name])
            painter.drawLine(left, right)
        painter.setPen(QColor(theme.ink))
        painter.drawText(place + QPointF(1.6 * size, 0.36 * size), entry.text)


def _scale_entry(scale: float, style: Style) -> _Entry:
    return _Entry(tr("scale {scale}").format(scale=number(scale)), "arrow", style.theme.ink)
