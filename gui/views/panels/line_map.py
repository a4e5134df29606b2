"""The map of all lines: each coloured by its errors, with the run's path across it."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QCheckBox

import cpla
from cpla.scene.frame import Frame
from cpla.scene.geometry import Floats, Viewport, ticks

from ...model.by_hand import line_of
from ...model.experiment import Experiment
from ...model.session import Session
from ...model.studies.line_map import PATH_UPDATES, LineMap, MapView, has_map, line_map, recent_lines, view_of
from ..canvas.marks import draw_mark, pen
from ..state import AppState
from ..theme.style import faded, mixed
from ..widgets.controls import label
from ..wording import number, tr
from .chart import Chart
from .errors import fewest_title
from .page import Page, Question
from .parts import DOT, LINE, SQUARE, key, legend, reserve_lines

FRESH_STEPS = 8  # of the path, which are drawn boldly
LONG_PATH = 50  # a path with more steps is drawn faintly, or it would hide the map


@dataclass(frozen=True, eq=False)
class Marker:
    place: Floats
    title: str
    colour: str
    shape: str
    radius: float


class MapPage(Page):
    name = "map"

    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._map_question, self._view_question, self._path_question = (Question(state) for _ in range(3))
        self._mapped_for: object = None
        self.lines: LineMap | None = None
        self.view: MapView | None = None
        self.path = np.zeros((0, 2))
        self.markers: list[Marker] = []
        self.chart = Chart(state, tr("The map of all lines"), tr("angle of w"), tr("offset"), lines=12)
        self.chart.across.is_whole, self.chart.across.ticks_between = False, _angle_ticks
        self.chart.across.spell = lambda angle: f"{number(angle % 360, 7)}°"
        self.chart.setCursor(Qt.CursorShape.CrossCursor)
        self.chart.clicked.connect(self._try_line)
        self.chart.dragged.connect(self._try_line)
        self.scale, self.legend, self.note = (label(role="note", rich=True) for _ in range(3))
        self.hint = label(tr("Each place is one line. Click or drag to try it."), "note")
        self.zoom = QCheckBox(tr("Zoom in on the best lines"))
        self.zoom.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.zoom.toggled.connect(self.outdated)
        self.add(label(tr("The map of all lines"), "heading"), self.hint, self.scale)
        self.add(self.chart, stretch=1000)
        self.add(self.legend, self.note, self.zoom)
        self.column.addStretch(1)
        self.controls = [self.hint, self.zoom]

    @staticmethod
    def invitation(session: Session) -> str:
        return tr("The map of all lines") if has_map(session.experiment) else ""

    def refresh(self) -> None:
        experiment, applies = self.session.experiment, has_map(self.session.experiment)
        for widget in (self.scale, self.chart, self.legend):
            widget.setVisible(applies)
        for control in self.controls:
            control.setVisible(applies and not self.state.style.presenting)
        subject = (experiment.points, experiment.value("x0") == 0) if applies else None
        if subject != self._mapped_for:
            self._mapped_for, self.lines = subject, None
            for question in (self._map_question, self._view_question, self._path_question):
                question.drop()
        if not applies:
            self.note.setText(tr("The map needs points with two features, and a straight boundary."))
            self.note.show()
            return
        self._map_question.ask(subject, lambda: line_map(experiment, self._map_question.check), self._take_map)
        if self.lines is not None:
            self._follow(experiment, self.lines, self.session.frame)

    def _take_map(self, lines: LineMap) -> None:
        self.lines = lines
        self.outdated.emit()

    def _follow(self, experiment: Experiment, lines: LineMap, frame: Frame) -> None:
        if lines.separators is None:
            self.session.find_fewest()
        fewest, zoomed = self.session.fewest, self.zoom.isChecked()
        best = None if fewest is None else _place(lines, fewest)
        self._view_question.ask((lines, fewest, zoomed), lambda: view_of(lines, best, zoomed=zoomed), self._draw_map)
        fit, update = frame.fit, frame.update - (self.session.at_mistake and frame.update > 0)
        self._path_question.ask(
            (lines, frame, update, fewest, self.session.tried),
            lambda: lines.axes.places(np.zeros((0, 3)) if fit is None else recent_lines(experiment, fit, update)),
            lambda path: self._draw_run(lines, frame, path, update),
        )

    def _draw_map(self, view: MapView) -> None:
        self.view, theme, rates = view, self.state.style.theme, view.error_rates
        low, high = float(rates.min()), float(rates.max())
        shades = [mixed(theme.surface, theme.muted, 0.05 + 0.75 * step / 6) for step in range(7)]
        # The square root spends more of the shades on the good lines.
        self.chart.show_image(np.sqrt((rates - low) / (high - low or 1)), shades, view.bounds)
        ramp = "".join(f'<span style="background:{shade}">&nbsp;&nbsp;&nbsp;</span>' for shade in shades)
        best, worst = (f"{number(100 * rate, 3 if rate > 0.99 else 2)}%" for rate in (low, high))
        self.scale.setText(tr("Rows wrong: {low} {ramp} {high}").format(low=best, ramp=ramp, high=worst))

    def _draw_run(self, lines: LineMap, frame: Frame, path: Floats, update: int) -> None:
        theme, session = self.state.style.theme, self.session
        kept = frame.kept if update == frame.update else frame.kept_before
        self.path, self.markers = path[np.isfinite(path).all(axis=1)], []
        if (fewest := session.fewest) is not None and lines.separators is None:
            self.markers.append(Marker(_place(lines, fewest), fewest_title(fewest), theme.fewest, "diamond", 8))
        if kept is not None:
            title = tr("pocket") if session.experiment.algorithm == "pocket" else tr("average")
            self.markers.append(Marker(_place(lines, kept.model), title, theme.kept, "disc", 5))
        if len(path):
            self.markers.append(Marker(path[-1], tr("current"), theme.ink, "disc", 3.6))
        if session.tried is not None:
            title = tr("your line: {errors:,} wrong").format(errors=session.tried.n_wrong)
            self.markers.append(Marker(_place(lines, session.tried.model), title, theme.change, "ring", 6))
        self.markers = [marker for marker in self.markers if np.isfinite(marker.place).all()]
        self.chart.show_marks(lambda painter, viewport: self._paint(painter, viewport, lines))

        walked = tr("path") if update <= PATH_UPDATES else tr("last {updates} updates").format(updates=PATH_UPDATES)
        keys = [key(tr("separators"), theme.guide, SQUARE)] if lines.separators is not None else []
        keys.append(key(walked, theme.accent, LINE))
        samples = {"diamond": "◇", "ring": "○", "disc": DOT}
        keys += [key(marker.title, marker.colour, samples[marker.shape]) for marker in self.markers]
        self.legend.setText(legend(keys))
        # Room for the key of a tried line is kept, so that the map holds still under the first click.
        reserve_lines(self.legend, (len(keys) + (session.tried is None) + 1) // 2)
        self.note.setText("<br>".join(_notes(lines, len(frame.points.training))))
        self.note.setVisible(bool(self.note.text()))

    def _paint(self, painter: QPainter, viewport: Viewport, lines: LineMap) -> None:
        theme, scale = self.state.style.theme, self.state.style.scale
        self._paint_path(painter, viewport)
        if lines.separators is not None:
            turns = _nearest_turn(lines.separators[0], viewport) - lines.separators[0]
            painter.setPen(pen(theme.guide, 2.5 * scale))
            painter.setBrush(faded(theme.guide, 0.55))
            painter.drawPolygon(QPolygonF(_pixels(lines.separators + turns, viewport)))
        for marker in self.markers:
            # A line that misses every row is as good as the one at the map's edge, so it is drawn there.
            place = np.clip(marker.place, (-np.inf, -lines.reach), (np.inf, lines.reach))
            (centre,) = _pixels(_nearest_turn(place[None], viewport), viewport)
            if marker.shape != "ring":
                draw_mark(painter, "disc", centre, min(marker.radius + 1, 6) * scale, theme.surface)
            draw_mark(painter, marker.shape, centre, marker.radius * scale, marker.colour)

    def _paint_path(self, painter: QPainter, viewport: Viewport) -> None:
        style, places = self.state.style, _nearest_turn(self.path, viewport)
        starts, ends = places[:-1], places[1:]
        # A step past one side of the map comes back in at the other, so it is drawn from both of its ends.
        wraps = 360 * np.round((ends - starts) / 360) * (1, 0)
        for part, stroke in (
            (slice(-FRESH_STEPS), pen(faded(style.theme.accent, 0.5 if len(starts) < LONG_PATH else 0.16), 1)),
            (slice(-FRESH_STEPS, None), pen(style.theme.accent, 1.6 * style.scale)),
        ):
            start, end, wrap = starts[part], ends[part], wraps[part]
            wrapped = wrap[:, 0] != 0
            froms, tos = np.vstack([start, (start + wrap)[wrapped]]), np.vstack([end - wrap, end[wrapped]])
            painter.setPen(stroke)
            painter.drawLines(list(map(QLineF, _pixels(froms, viewport), _pixels(tos, viewport))))

    def _try_line(self, angle: float, offset: float) -> None:
        if self.lines is not None:
            self.session.try_line(self.lines.axes.line(angle, offset).tolist())


def _notes(lines: LineMap, n_rows: int) -> list[str]:
    notes = []
    if lines.axes.centre.any():
        x, y = map(number, lines.axes.centre)
        notes.append(tr("Offsets are measured from ({x}, {y}).").format(x=x, y=y))
    if (lines.axes.units != 1).any():
        notes.append(tr("Both columns are scaled to the same range."))
    if len(lines.rows) < n_rows:
        notes.append(tr("The shades come from a sample of {rows:,} rows.").format(rows=len(lines.rows)))
    return notes


def _place(lines: LineMap, model: cpla.Model) -> Floats:
    return lines.axes.places(np.array(line_of(model)))


def _nearest_turn(places: Floats, viewport: Viewport) -> Floats:
    """The same lines, with their angles within half a turn of the middle of the map."""
    middle, moved = (viewport.bounds.left + viewport.bounds.right) / 2, places.copy()
    moved[..., 0] -= 360 * np.round((places[..., 0] - middle) / 360)
    return moved


def _pixels(places: Floats, viewport: Viewport) -> list[QPointF]:
    xs, ys = np.clip(viewport.to_pixels(*places.T), -1e6, 1e6)
    return [QPointF(x, y) for x, y in zip(xs.tolist(), ys.tolist(), strict=True)]


def _angle_ticks(low: float, high: float, most: int) -> list[float]:
    if high - low <= 180:
        return ticks(low, high, most)
    return [90.0 * quarter for quarter in range(math.ceil(low / 90), math.floor(high / 90) + 1)]
