"""What lies around the plot: the caption, the legend and the axes."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from cpla.scene.geometry import ticks

from ...model.scene import MARKS_UP_TO, Scene, Shot
from ..theme.look import Look, faded, mixed
from ..wording import number, tr
from .marks import class_shape, draw_mark, pen


def outline_pens(look: Look) -> dict[str, QPen]:
    """In the order that they are drawn."""
    theme, scale = look.theme, look.scale
    return {
        "trials": pen(faded(theme.guide, 0.16), 1.0),
        "margin": pen(theme.muted, 1.2 * scale, (1, 3)),
        "widest": pen(theme.muted, 1.2 * scale),
        "target": pen(theme.guide, 1.8 * scale, (5, 3)),
        "kept": pen(theme.kept, 5.0 * scale),
        "before": pen(faded(theme.ink, 0.45), 1.4 * scale, (3, 3)),
        "boundary": pen(theme.ink, 2.2 * scale),
    }


def mistake_colour(look: Look, rows: int) -> str:
    """A halo behind a mark, but the dot itself where points are pixels."""
    return look.theme.mistake if rows <= MARKS_UP_TO else look.theme.muted


@dataclass(frozen=True)
class _Entry:
    text: str
    shape: str = ""
    colour: str = ""
    line: QPen | None = None


class Surround:
    def __init__(self, shot: Shot, look: Look, width: int, height: int, caption: str | None) -> None:
        self._shot, self._look, self._caption = shot, look, caption
        self._metrics = QFontMetricsF(look.font(-1))
        self._line = line = round(1.55 * look.text)
        left, right = round(4.3 * look.text), 14
        x, y = float(left), 8 + (0 if caption is None else line + 4)
        self._legend: list[tuple[QPointF, _Entry]] = []
        for entry in self._entries():
            span = 2 * look.text + self._metrics.horizontalAdvance(entry.text)
            if x > left and x + span > width - right:
                x, y = left, y + line
            self._legend.append((QPointF(x, y + line / 2), entry))
            x += span + 0.7 * look.text
        top = y + line + 4
        self.plot = QRect(left, top, max(width - left - right, 20), max(height - top - 2 * line - 4, 20))

    def draw(self, painter: QPainter, scene: Scene) -> None:
        theme = self._look.theme
        if self._caption is not None:
            font, room = self._look.font(1, bold=True), QRectF(self.plot.left(), 8, self.plot.width(), self._line)
            overflow = QFontMetricsF(font).horizontalAdvance(self._caption) / room.width()
            font.setPixelSize(max(int(font.pixelSize() / max(overflow, 1.0)), 6))
            painter.setFont(font)
            painter.setPen(QColor(theme.ink))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, self._caption)
        painter.setFont(self._look.font(-1))
        for place, entry in self._legend:
            self._draw_entry(painter, place, entry)
        painter.setPen(pen(theme.border, 1.0))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(QRectF(self.plot).adjusted(-0.5, -0.5, 0.5, 0.5))
        painter.setPen(QColor(theme.muted))
        self._draw_axes(painter, scene)

    def _entries(self) -> list[_Entry]:
        shot, theme, pens = self._shot, self._look.theme, outline_pens(self._look)
        experiment, view = shot.frame.experiment, shot.view
        points, found = experiment.points, shot.separability
        entries = [
            _Entry(self._elided(points.class_name(sign), 11 * self._look.text), class_shape(sign), theme.of_class(sign))
            for sign in (1, -1)
        ]
        if (
            view.columns_of(points) is not None
            and points.test
            and max(len(points.test), len(points.training)) <= MARKS_UP_TO
        ):
            entries.append(_Entry(tr("test"), "ring", mixed(theme.positive, theme.surface)))
        if view.mistakes:
            entries.append(_Entry(tr("mistake"), "disc", mistake_colour(self._look, len(points.training))))
        entries.append(_Entry(tr("corrected"), "ring", theme.change))
        if shot.witness and found is not None and found.witness is not None:
            entries.append(_Entry(tr("witness"), "diamond", theme.guide))
        kept = tr("pocket") if experiment.algorithm == "pocket" else tr("average")
        has_kept = experiment.algorithm == "pocket" or bool(experiment.arguments().get("average"))
        if view.columns_of(points) is None:
            name = "kept" if view.follow_pocket and shot.frame.kept else "boundary"
            return [*entries, _Entry(kept if name == "kept" else tr("boundary"), line=pens[name])]
        lines = (
            ("boundary", tr("boundary"), True),
            ("before", tr("before"), True),
            ("kept", kept, has_kept),
            ("target", tr("target"), view.target and points.target is not None),
            ("margin", tr("widest margin"), view.margin and found is not None and found.separable),
            ("trials", tr("trials"), shot.trials is not None and not experiment.is_curved),
        )
        return entries + [_Entry(text, line=pens[name]) for name, text, shown in lines if shown]

    def _draw_entry(self, painter: QPainter, place: QPointF, entry: _Entry) -> None:
        size = self._look.text
        if entry.line is None:
            is_class = entry.shape in ("ring", "cross") and entry.colour != self._look.theme.change
            radius = size * (0.36 if is_class else 0.5)
            draw_mark(painter, entry.shape, place + QPointF(0.9 * size, 0), radius, entry.colour)
        else:
            painter.setPen(entry.line)
            painter.drawLine(place + QPointF(0.2 * size, 0), place + QPointF(1.3 * size, 0))
        painter.setPen(QColor(self._look.theme.ink))
        painter.drawText(place + QPointF(1.75 * size, 0.34 * size), entry.text)

    def _draw_axes(self, painter: QPainter, scene: Scene) -> None:
        plot, line, viewport, bounds = self.plot, self._line, scene.viewport, scene.viewport.bounds
        centred = Qt.AlignmentFlag.AlignCenter
        for value, text in _labelled(bounds.left, bounds.right, plot.width() // (6 * self._look.text)):
            x = plot.left() + viewport.to_pixels(value, bounds.top)[0]
            painter.drawText(QRectF(x - 60, plot.bottom() + 2, 120, line), centred, text)
        x_title, y_title = self._titles(scene)
        title = QRectF(plot.left(), plot.bottom() + line, plot.width(), line)
        painter.drawText(title, centred, self._elided(x_title, plot.width()))

        painter.save()
        painter.translate(plot.left(), plot.top())
        labels = _labelled(bounds.bottom, bounds.top, plot.height() // (6 * self._look.text))
        upright = all(self._metrics.horizontalAdvance(text) < plot.left() - line - 4 for _, text in labels)
        for value, text in labels if upright else ():
            y = viewport.to_pixels(bounds.left, value)[1]
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(QRectF(-106, y - line / 2, 100, line), right, text)
        painter.rotate(-90)
        for value, text in () if upright else labels:  # long numbers run along the axis
            y = viewport.to_pixels(bounds.left, value)[1]
            painter.drawText(QRectF(-y - 60, -line - 2, 120, line), centred, text)
        title = QRectF(-plot.height(), 3 - plot.left(), plot.height(), line)
        painter.drawText(title, centred, self._elided(y_title, plot.height()))
        painter.restore()

    def _titles(self, scene: Scene) -> tuple[str, str]:
        points = self._shot.frame.experiment.points
        columns = self._shot.view.columns_of(points)
        if columns is None:
            heights = {
                "principal": tr("second principal direction (no boundary yet)"),
                "distance": tr("signed distance to the boundary"),
                "score": tr("score"),
            }
            return tr("first principal direction of {:,} features").format(points.n_features), heights[scene.axes]
        across, up = (points.feature_name(column) if column < points.n_features else "" for column in columns)
        if scene.axes == "slice":
            across = tr("{} (a slice: a point's side of the line may not be its prediction)").format(across)
        return across, up

    def _elided(self, text: str, width: float) -> str:
        printable = "".join(letter if letter.isprintable() else " " for letter in text[:200])
        return self._metrics.elidedText(printable, Qt.TextElideMode.ElideRight, width)


def _labelled(low: float, high: float, most: int) -> list[tuple[float, str]]:
    values = ticks(low, high, most + 1)
    return [
        (value, number(value, 6 if len({f"{each:.6g}" for each in values}) == len(values) else 12)) for value in values
    ]
