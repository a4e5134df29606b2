"""What is drawn over the points to explain them: the arrows, the rows' numbers, and a remark."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from cpla.scene.compose import Scene
from cpla.scene.frame import is_curved
from cpla.scene.geometry import Floats, is_line
from cpla.scene.shot import Shot

from ..theme.style import Style, faded
from ..wording import number, tr
from .labels import Labels
from .marks import draw_arrow, pen

NUMBERED_UP_TO = 16  # rows
WITH_COORDINATES_UP_TO = 6
FARTHEST_PIXEL = 1e4
HANDLES = (0.12, 0.5, 0.88)  # along a line that is set by hand


def draw_notes(painter: QPainter, scene: Scene, shot: Shot, style: Style, radius: float) -> Labels:
    theme, labels = style.theme, Labels(painter, scene, style, radius)
    colours: dict[str, str | QColor] = {"before": faded(theme.ink, 0.35), "change": theme.change, "w": theme.ink}
    ends = [_ends(scene, arrow.start, arrow.end) for arrow in scene.arrows]
    for arrow, (start, end) in zip(scene.arrows, ends, strict=True):
        draw_arrow(painter, start, end, colours[arrow.role], 2.4 * style.scale)
    for start, end in scene.outlines.get("boundary", ()) if shot.by_hand else ():
        painter.setPen(pen(theme.ink, 2 * style.scale))
        painter.setBrush(QColor(theme.surface))
        for share in HANDLES:
            painter.drawEllipse(QPointF(*(start + share * (end - start))), 4 * style.scale, 4 * style.scale)
    if remark := _remark(scene, shot):
        labels.at_an_edge(remark, theme.muted)
    elif remark := _bias_remark(scene, shot):
        labels.at_an_edge(remark, theme.change)
    if len(scene.xs) <= NUMBERED_UP_TO:
        _number_rows(labels, scene, shot, style, radius)
    for arrow, (start, end) in zip(scene.arrows, ends, strict=True):
        places = [start + (end - start) * share for share in (0.55, 0.8, 0.3, 1.0, 0.1)]
        places = [place for place in places if _in_view(scene, place)]
        if places and arrow.role != "before" and (shot.slow or arrow.role == "w"):
            text, colour = ("w", theme.ink) if arrow.role == "w" else (_name_of_change(shot), theme.change)
            labels.beside(places, 4 * style.scale, text, colour, style.font(2, bold=True))
    return labels


def _in_view(scene: Scene, place: QPointF) -> bool:
    return 0 <= place.x() <= scene.viewport.width and 0 <= place.y() <= scene.viewport.height


def _ends(scene: Scene, start: Floats, end: Floats) -> tuple[QPointF, QPointF]:
    """In pixels. An arrow that runs far out of view is cut short, since Qt draws nothing at huge coordinates."""
    tail, tip = (QPointF(*scene.viewport.to_pixels(*place.tolist())) for place in (start, end))
    length = math.hypot(tip.x() - tail.x(), tip.y() - tail.y())
    return tail, tip if length <= FARTHEST_PIXEL else tail + (tip - tail) * (FARTHEST_PIXEL / length)


def _name_of_change(shot: Shot) -> str:
    step = shot.frame.step
    assert step is not None
    before, after = step.before.mapped_w, step.after.mapped_w
    if before is None or after is None or not step.after.feature_map.is_identity:
        return "Δw"
    return "y·x" if (after == before + step.sign * step.x).all() else "Δw"  # a step size or a row's weight scales it


def _number_rows(labels: Labels, scene: Scene, shot: Shot, style: Style, radius: float) -> None:
    points, theme = shot.frame.points, style.theme
    for row, (x, y) in enumerate(zip(scene.xs.tolist(), scene.ys.tolist(), strict=True)):
        text, place = f"#{row}", QPointF(*scene.viewport.to_pixels(x, y))
        if len(scene.xs) <= WITH_COORDINATES_UP_TO and scene.axes == "columns":
            text += f" ({', '.join(map(number, (x, y)[: points.n_features]))})"
        if _in_view(scene, place):
            labels.beside([place], 1.9 * radius + 5, text, theme.of_class(points.training.y[row]), style.font(-1))


def _remark(scene: Scene, shot: Shot) -> str:
    """Why there is no line to see."""
    if not len(scene.xs):
        return tr("No points yet. Choose ○ or × above, and click here to add some.")
    if shot.frame.current is None or len(scene.outlines.get("boundary", ())) or 0 < shot.swing < 1:
        return ""
    if scene.boundary is None or not scene.boundary.any():
        return tr("w = 0, so there is no boundary")
    if is_line(scene.boundary) and not scene.boundary[1:].any():
        return tr("Only the bias is left, so one class is everywhere")
    return tr("The boundary is out of view")


def _bias_remark(scene: Scene, shot: Shot) -> str:
    """The arrows cannot show the bias, yet it often moves the line more than they do."""
    step = shot.frame.step
    if step is None or not (shot.explained and shot.slide and scene.arrows) or is_curved(step.after):
        return ""
    if step.before.intercept == step.after.intercept:
        return ""
    text = tr("The bias goes from {before} to {after}, which shifts the line")
    return text.format(before=number(step.before.intercept), after=number(step.after.intercept))
