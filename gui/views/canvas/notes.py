"""What is drawn over the points to explain them: the arrows, the rows' numbers, and a remark."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from cpla.scene.compose import Scene
from cpla.scene.geometry import Floats, is_line
from cpla.scene.shot import Shot

from ..theme.style import Style, faded
from ..wording import number, tr
from .labels import Labels
from .marks import draw_arrow, draw_mark
from .rows import ring_radius

NUMBERED_UP_TO = 16  # rows
WITH_COORDINATES_UP_TO = 6
FARTHEST_PIXEL = 1e4
HANDLES = (0.12, 0.5, 0.88)  # along a line that is set by hand


def draw_notes(painter: QPainter, scene: Scene, shot: Shot, style: Style, radius: float) -> list[QRectF]:
    """Gives the boxes of its labels."""
    theme = style.theme
    colours: dict[str, str | QColor] = {"before": faded(theme.ink, 0.35), "change": theme.change, "w": theme.ink}
    ends = [_ends(scene, arrow.start, arrow.end) for arrow in scene.arrows]
    for arrow, (start, end) in zip(scene.arrows, ends, strict=True):
        draw_arrow(painter, start, end, colours[arrow.role], 2.4 * style.scale)
    for start, end in scene.outlines.get("boundary", ()) if shot.by_hand else ():
        for share in HANDLES:
            draw_mark(painter, "disc", QPointF(*(start + share * (end - start))), 4 * style.scale, theme.ink)
    remark = _remark(scene, shot)
    if not (shot.slow or shot.finished or remark or len(scene.xs) <= NUMBERED_UP_TO):
        return []  # the arrow moves too fast for its label to be read
    labels = Labels(painter, scene, style, radius)
    if shot.explained and shot.frame.step is not None:
        row = shot.frame.step.row
        labels.avoid(QPointF(*scene.viewport.to_pixels(scene.xs[row], scene.ys[row])), ring_radius(radius))
    if remark:
        labels.at_an_edge(remark, theme.muted)
    if len(scene.xs) <= NUMBERED_UP_TO:
        _number_rows(labels, scene, shot, style, radius)
    for arrow, (start, end) in zip(scene.arrows, ends, strict=True):
        places = [start + (end - start) * share for share in (0.55, 0.8, 1.0, 0.4)]
        places = [place for place in places if _in_view(scene, place)]
        if places and arrow.role != "before":
            text, colour = ("w", theme.ink) if arrow.role == "w" else (_name_of_change(shot), theme.change)
            labels.beside(places, 4 * style.scale, text, colour, style.font(2 if len(text) <= 3 else 0, bold=True))
    return labels.boxes


def _in_view(scene: Scene, place: QPointF) -> bool:
    return 0 <= place.x() <= scene.viewport.width and 0 <= place.y() <= scene.viewport.height


def _ends(scene: Scene, start: Floats, end: Floats) -> tuple[QPointF, QPointF]:
    """In pixels. An arrow that runs far out of view is cut short, since Qt draws nothing at huge coordinates."""
    tail, tip = (QPointF(*scene.viewport.to_pixels(*place.tolist())) for place in (start, end))
    length = math.hypot(tip.x() - tail.x(), tip.y() - tail.y())
    return tail, tip if length <= FARTHEST_PIXEL else tail + (tip - tail) * (FARTHEST_PIXEL / length)


def _name_of_change(shot: Shot) -> str:
    """The arrow cannot show the change of the bias, which often moves the line more than it does."""
    step = shot.frame.step
    assert step is not None
    before, after = np.asarray(step.before.mapped_w), np.asarray(step.after.mapped_w)
    is_plain = step.after.feature_map.is_identity and np.array_equal(after, before + step.sign * step.x)
    name = "y·x" if is_plain else "Δw"  # a step size, a row's weight or standardising scales it
    if shift := step.after.intercept - step.before.intercept:
        return tr("{vector}, bias {shift}").format(vector=name, shift=("+" if shift > 0 else "") + number(shift))
    return name


def _number_rows(labels: Labels, scene: Scene, shot: Shot, style: Style, radius: float) -> None:
    points, theme = shot.frame.points, style.theme
    for row, (x, y) in enumerate(zip(scene.xs.tolist(), scene.ys.tolist(), strict=True)):
        text, place = f"#{row}", QPointF(*scene.viewport.to_pixels(x, y))
        if len(scene.xs) <= WITH_COORDINATES_UP_TO and scene.axes == "columns":
            text += f" ({', '.join(map(number, (x, y)[: points.n_features]))})"
        if _in_view(scene, place):
            is_ringed = shot.explained and shot.frame.step is not None and shot.frame.step.row == row
            labels.beside(
                [place],
                ring_radius(radius) + 2 if is_ringed else 1.9 * radius,
                text,
                theme.of_class(points.training.y[row]),
                style.font(-1),
            )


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
