"""Many points as pixels. Drawing them one by one would take seconds."""

import numpy as np
from numpy.typing import NDArray

from .geometry import Floats, Viewport
from .points import Mask, Signs

GLYPHS_UP_TO = 12_000
BORDER = 16  # room around the picture, so that no glyph needs clipping; points out of sight land there too


class Raster:
    """The points of one scene, in premultiplied ARGB. The picture proper lies `BORDER` pixels in from each edge."""

    def __init__(
        self, xs: Floats, ys: Floats, y: Signs, viewport: Viewport, ratio: float, colours: tuple[int, int]
    ) -> None:
        self._y = y
        self._made_from = (xs, ys, viewport, ratio, colours)
        width, height = round(viewport.width * ratio), round(viewport.height * ratio)
        self._stride = width + 2 * BORDER
        self._canvas = np.zeros((height + 2 * BORDER, self._stride), dtype=np.uint32)
        half = BORDER // 2
        across = _cells(xs, viewport.bounds.left, ratio / viewport.x_unit, width + half)
        self._pixels = _cells(ys, viewport.bounds.top, -ratio / viewport.y_unit, height + half)
        self._pixels *= self._stride
        self._pixels += across

        flat = self._canvas.reshape(-1)
        size = min(round(2.6 * ratio), half - 1)
        if len(y) <= GLYPHS_UP_TO:
            dy, dx = np.mgrid[-size : size + 1, -size : size + 1]
            cross = np.abs(np.abs(dx) - np.abs(dy)) < 0.6 * ratio
            ring = np.abs(np.hypot(dx, dy) - size + 0.2) < 0.55 * ratio
            offsets = dy * self._stride + dx
            self._marks = [(y < 0, offsets[cross]), (y > 0, offsets[ring])]
            for (members, stencil), colour in zip(self._marks, colours, strict=True):
                flat[(self._pixels[members][:, None] + stencil).ravel()] = colour
        else:
            side = max(1, round(ratio * (2 if len(y) <= 150_000 else 1)))
            dot = (np.arange(side)[:, None] * self._stride + np.arange(side)).ravel()
            self._marks = [(np.ones(1, dtype=bool), dot)]
            paint = np.array(colours, dtype=np.uint32).take((y > 0).view(np.uint8))
            for offset in dot:  # in row order, so that neither class hides the other
                flat[offset:][self._pixels] = paint

    def shows(self, xs: Floats, ys: Floats, viewport: Viewport, ratio: float, colours: tuple[int, int]) -> bool:
        return (
            xs is self._made_from[0] and ys is self._made_from[1] and (viewport, ratio, colours) == self._made_from[2:]
        )

    def pixels(self, marked: Mask | None, colours: tuple[int, int]) -> NDArray[np.uint32]:
        """The points, with the marked ones in other colours: the negative class's, then the positive's."""
        if marked is None:
            return self._canvas
        canvas, palette = self._canvas.copy(), np.array(colours, dtype=np.uint32)
        for members, stencil in self._marks:
            rows = np.flatnonzero(marked & members if len(self._marks) > 1 else marked)
            places, paint = self._pixels.take(rows), palette.take((self._y.take(rows) > 0).view(np.uint8))
            for offset in stencil:
                canvas.reshape(-1)[offset + places if offset else places] = paint
        return canvas


def _cells(values: Floats, start: float, scale: float, last: int) -> NDArray[np.intp]:
    places = values - start
    places *= scale
    np.clip(places, -(BORDER // 2), last - 1, out=places)
    places += BORDER
    return places.astype(np.intp)
