"""The proof as a picture: w is trapped between a line that advances steadily and a circle that grows ever slower."""

from __future__ import annotations

import math

from PySide6.QtCore import QLineF, QMarginsF, QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from cpla.scene.geometry import Bounds

from ...model.session import Session
from ...model.studies.proof import Moment, ProofPlane, Region
from ..canvas.marks import draw_arrow, draw_mark, pen
from ..state import AppState
from ..theme.style import faded
from ..widgets.controls import label
from ..wording import number, tr
from .diagram import Diagram
from .parts import W_F, bold, coloured
from .verdict import VerdictPage, is_widened

LATER_REGIONS = (0.25, 0.53, 0.76, 0.9, 0.965)  # shares of the bound, chosen so that the regions do not overlap


class RegionDiagram(Diagram):
    """w by its component along w_f, to the right, and its distance from that axis, upwards."""

    def __init__(self, state: AppState, name: str, *, lines: float) -> None:
        super().__init__(state, name, lines=lines)
        self.shown: tuple[ProofPlane, Moment] | None = None

    def show_moment(self, plane: ProofPlane, moment: Moment) -> None:
        self.shown = plane, moment
        self.update()

    def shade(self, painter: QPainter, region: Region, opacity: float) -> None:
        square, accent = self.around_origin(region.radius * self.unit), self.state.style.theme.accent
        shape = QPainterPath(self.at(max(region.nearest, -region.radius), 0))
        shape.arcTo(square, 0, math.degrees(region.half_angle))
        shape.closeSubpath()
        painter.setPen(pen(faded(accent, min(2 * opacity, 1)), 1))
        painter.setBrush(faded(accent, opacity))
        painter.drawPath(shape)
        painter.setBrush(Qt.BrushStyle.NoBrush)


class NowDiagram(RegionDiagram):
    def draw(self, painter: QPainter) -> None:
        if self.shown is None:
            return
        plane, moment = self.shown
        style, theme, region = self.state.style, self.state.style.theme, moment.region
        # The view widens in jumps, so that it holds still while the circle grows.
        horizon = min(4 ** math.ceil(math.log(max(moment.update, 4), 4)), int(plane.proof.steps[-1]))
        reach = max(plane.region(max(horizon, 1)).radius, region.radius)
        self.take_in(Bounds(-reach if plane.region(0).nearest < 0 else 0, reach, 0, reach), QMarginsF(2, 0.3, 3, 1.7))
        end = self.at(reach, 0) + QPointF(style.text, 0)
        painter.setPen(pen(theme.border, 1))
        painter.drawLine(QLineF(self.origin, self.at(0, reach)))
        draw_arrow(painter, self.at(min(plane.region(0).nearest, 0), 0), end, theme.muted, 1.3 * style.scale)
        self.write(painter, W_F, theme.muted, end, (1, 0))

        self.shade(painter, region, 0.14)
        foot, rim = self.at(region.nearest, 0), self.at(region.radius, 0)
        painter.setPen(pen(theme.guide, 2 * style.scale))
        painter.drawArc(self.around_origin(region.radius * self.unit), 0, 16 * (180 if region.nearest < 0 else 90))
        painter.setPen(pen(theme.negative, 2 * style.scale))
        painter.drawLine(QLineF(foot, self.at(region.nearest, reach)))
        if moment.update and not is_widened(self.state.session):
            box = self.write(painter, "t·ρ", theme.negative, foot, (-0.5, -1))
            rim.setX(max(rim.x(), box.right() + 1.2 * style.text))
            self.write(painter, "√t·R", theme.guide, rim, (0.3, -1))

        path, tip = plane.path_to(moment), self.at(moment.along, moment.across)
        painter.setPen(pen(faded(theme.change, 0.7), 1.3 * style.scale if len(path) < 80 else 1))
        painter.drawPolyline(QPolygonF([self.at(*place) for place in path.tolist()]))
        draw_arrow(painter, self.origin, tip, theme.ink, 2 * style.scale)
        draw_mark(painter, "disc", self.origin, 2 * style.scale, theme.ink)
        self.write(painter, bold("w"), theme.ink, tip, (1, 0.6))


class EndDiagram(RegionDiagram):
    """The same plane from far enough away to see the region vanish. Its corner runs along a semicircle."""

    def draw(self, painter: QPainter) -> None:
        if self.shown is None:
            return
        plane, moment = self.shown
        style, theme, bound = self.state.style, self.state.style.theme, plane.proof.bound
        regions = [plane.region(bound * math.sin(step * math.pi / 120) ** 2) for step in range(61)]
        corners = [(each.nearest, each.radius * math.sin(each.half_angle)) for each in regions]
        left, right, top = min(regions[0].nearest, 0), regions[-1].nearest, max(height for _, height in corners)
        self.take_in(Bounds(left, right, 0, top), QMarginsF(2, 0.6, 3, 1.6), centred=False)
        painter.setPen(pen(theme.muted, 1, (1, 3)))
        painter.drawPolyline(QPolygonF([self.at(*corner) for corner in corners]))
        painter.setPen(pen(theme.muted, 1))
        painter.drawLine(QLineF(self.at(left, 0), self.at(right, 0)))
        now = moment.region
        for share in LATER_REGIONS:
            if (later := plane.region(share * bound)).nearest >= now.radius:
                self.shade(painter, later, 0.14)
        self.shade(painter, now, 0.45)
        draw_mark(painter, "disc", self.at(moment.along, moment.across), 2.2 * style.scale, theme.ink)
        draw_mark(painter, "disc", self.at(right, 0), 2.2 * style.scale, theme.accent)
        box = self.write(painter, f"t = {number(bound)}", theme.muted, self.at(right, 0), (0.4, -1), -1)
        place = self.at(now.nearest, 0)
        place.setX(min(place.x(), box.left() - 3 * style.text))
        self.write(painter, f"t = {moment.update:,}", theme.accent, place, (-0.3, -1), -1)


class ProofPage(VerdictPage):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self.now = NowDiagram(state, tr("Where w must be after this update"), lines=7.5)
        self.end = EndDiagram(state, tr("The region shrinking to nothing"), lines=5)
        self.rules, self.conclusion = label(rich=True), label(rich=True)
        axes = tr("Across: w's component along {w_f}. Up: its distance from that axis.")
        self._axes = label(axes.format(w_f=W_F), "note", rich=True)
        for widget, stretch in ((self._axes, 0), (self.now, 5), (self.rules, 0), (self.end, 2), (self.conclusion, 0)):
            self.proof.addWidget(widget, stretch)

    @staticmethod
    def invitation(session: Session) -> str:
        return tr("The proof as a picture") if session.has_separator else ""

    def show_moment(self, plane: ProofPlane, moment: Moment) -> None:
        theme, region, widened = self.state.style.theme, moment.region, is_widened(self.session)
        for diagram in (self.now, self.end):
            diagram.show_moment(plane, moment)
        line = coloured(f"{'' if widened else 't·ρ = '}{number(region.nearest)}", theme.negative)
        circle = coloured(f"{'' if widened else '√t·R = '}{number(region.radius)}", theme.guide)
        rules = (
            (tr("Beyond the line"), f"{W_F}·w = {bold(number(moment.along))} ≥ {line}"),
            (tr("Inside the circle"), f"‖w‖ = {bold(number(moment.length))} ≤ {circle}"),
        )
        presenting = self.state.style.presenting
        cells = (f'<tr><td>{"" if presenting else name}</td><td align="right">{rule}</td></tr>' for name, rule in rules)
        self.rules.setText(f'<table width="100%" cellspacing="0">{"".join(cells)}</table>')
        self.end.setVisible(plane.is_even)
        self._axes.setVisible(not presenting)
        formulas = {
            "limit": bold(f"t = {'' if widened else 'R²/ρ² = '}{number(plane.proof.bound)}"),
            "radius": f"R = {number(plane.proof.radius)}",
            "margin": f"ρ = {number(plane.proof.margin)}",
        }
        text = tr("The line outruns the circle. No room is left after {limit}, where {radius} and {margin}.")
        self.conclusion.setText(text.format(**{name: f"<nobr>{each}</nobr>" for name, each in formulas.items()}))
