"""A small picture of each dataset, to choose it by."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from cpla.scene.colours import Theme
from cpla.scene.geometry import Bounds, Camera, Viewport

from ...model.recipes import GENERATORS, Recipe
from .marks import draw_mark, pen

SIDE = 96  # pixels; it is shown at about a third of this


@lru_cache(maxsize=32)
def thumbnail(dataset: str | None, theme: Theme) -> QIcon:
    """For a name that is not a generator's, the lines of a table; for None, an empty frame."""
    pixmap = QPixmap(SIDE, SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(theme.border, 3))
        painter.setBrush(QColor(theme.surface))
        painter.drawRoundedRect(QRectF(2, 2, SIDE - 4, SIDE - 4), 12, 12)
        if dataset is not None and dataset not in GENERATORS:
            painter.setPen(pen(theme.muted, 5))
            for y in (30, 48, 66):
                painter.drawLine(24, y, SIDE - 24, y)
        elif dataset is not None:
            points = Recipe(dataset, n=12 if dataset == "slow" else 70, margin=0.15, rng=5).load()
            xs, ys, few = points.X[:, 0], points.X[:, min(1, points.n_features - 1)], len(points.y) <= 4
            inset = 20 if few else 8
            side = SIDE - 2 * inset
            viewport = Viewport.showing(Bounds.around(xs, ys), side, side, Camera(), equal_aspect=True)
            for x, y, sign in zip(*viewport.to_pixels(xs, ys), points.y, strict=True):
                draw_mark(painter, "disc", QPointF(inset + x, inset + y), 11 if few else 4, theme.of_class(sign))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
    return icon
