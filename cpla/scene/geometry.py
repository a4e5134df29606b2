"""Where things fall in the picture.

A boundary is an array: either a line (c, a, b), whose score at (x, y) is c + a·x + b·y, or a grid of scores that
spans the viewport, top row first. Both are linear in the weights, so mixing two of them swings one into the other.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]

PADDING = 0.07
MAX_ZOOM = 1e6
MIN_ZOOM = 1e-3
FINEST_SPAN = 1e-15  # as a share of the values; in less, there are only a few floats to tell apart


@dataclass(frozen=True)
class Bounds:
    left: float
    right: float
    bottom: float
    top: float

    @classmethod
    def around(cls, xs: Floats, ys: Floats) -> Bounds:
        return cls(*_padded_range(xs), *_padded_range(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def including(self, x: float, y: float) -> Bounds:
        """Grown, if need be, to hold this place with a little room around it."""
        return Bounds(*_range_including(self.left, self.right, x), *_range_including(self.bottom, self.top, y))


def _range_including(low: float, high: float, value: float) -> tuple[float, float]:
    pad = PADDING * (max(high, value) - min(low, value))
    return (value - pad if value < low + pad / 2 else low), (value + pad if value > high - pad / 2 else high)


def _padded_range(values: Floats) -> tuple[float, float]:
    if not len(values):
        return -1.0, 1.0
    low, high = float(values.min()), float(values.max())
    size = max(abs(low), abs(high))
    pad = PADDING * (high - low) if high - low > max(FINEST_SPAN * size, 1e-150) else max(0.1 * size, 1.0)
    return low - pad, high + pad


@dataclass(frozen=True)
class Camera:
    """The user's zoom and shift. Distances are shares of the unzoomed picture, so they suit one of any size."""

    zoom: float = 1.0
    right: float = 0.0
    up: float = 0.0

    def panned(self, right: float, up: float) -> Camera:
        """Drag the picture by this much of what is in view."""
        return Camera(self.zoom, self.right - right / self.zoom, self.up - up / self.zoom)

    def zoomed(self, factor: float, right: float = 0.0, up: float = 0.0) -> Camera:
        """Zoom about the place that lies this much of what is in view from its centre."""
        zoom = min(max(self.zoom * factor, MIN_ZOOM), MAX_ZOOM)
        shift = 1 / self.zoom - 1 / zoom
        return Camera(zoom, self.right + right * shift, self.up + up * shift)


@dataclass(frozen=True)
class Viewport:
    """Maps the data's units to pixels, whose y runs downwards."""

    bounds: Bounds
    width: int
    height: int

    @classmethod
    def showing(cls, home: Bounds, width: int, height: int, camera: Camera, *, equal_aspect: bool) -> Viewport:
        x_unit, y_unit = home.width / width, home.height / height
        if equal_aspect:
            x_unit = y_unit = max(x_unit, y_unit)
        x = home.centre[0] + camera.right * x_unit * width
        y = home.centre[1] + camera.up * y_unit * height
        dx = max(x_unit * width / 2 / camera.zoom, FINEST_SPAN * abs(x))
        dy = max(y_unit * height / 2 / camera.zoom, FINEST_SPAN * abs(y))
        return cls(Bounds(x - dx, x + dx, y - dy, y + dy), width, height)

    @property
    def x_unit(self) -> float:
        return self.bounds.width / self.width

    @property
    def y_unit(self) -> float:
        return self.bounds.height / self.height

    def to_pixels(self, x: Any, y: Any) -> tuple[Any, Any]:
        return (x - self.bounds.left) / self.x_unit, (self.bounds.top - y) / self.y_unit

    def to_data(self, px: Any, py: Any) -> tuple[Any, Any]:
        return self.bounds.left + px * self.x_unit, self.bounds.top - py * self.y_unit

    def place_at(self, px: float, py: float) -> tuple[float, float]:
        """The place in view nearest to a pixel, with no more digits than a pixel can tell apart."""
        x, y = self.to_data(min(max(px, 0), self.width), min(max(py, 0), self.height))
        return round(x, -math.floor(math.log10(self.x_unit))), round(y, -math.floor(math.log10(self.y_unit)))

    def grid(self, cells: int) -> tuple[Floats, Floats]:
        """The data's coordinates at each node of a grid boundary."""
        return self.to_data(*np.meshgrid(np.linspace(0, self.width, cells), np.linspace(0, self.height, cells)))


def is_line(boundary: Floats) -> bool:
    return boundary.ndim == 1


def shifted(boundary: Floats, score: float) -> Floats:
    """The boundary where the given one has this score."""
    return boundary - (np.array([score, 0.0, 0.0]) if is_line(boundary) else score)


def outline(boundary: Floats, viewport: Viewport) -> Floats:
    """The visible part of a boundary as segments in pixels, of shape (segments, 2, 2)."""
    if not is_line(boundary):
        rows, columns = boundary.shape
        return np.asarray(_contour(boundary) * (viewport.width / (columns - 1), viewport.height / (rows - 1)))
    ends = _clip(boundary, viewport)[1]
    return np.array(ends).reshape(-1, 2, 2) if len(ends) == 2 else np.empty((0, 2, 2))


def score_range(boundary: Floats, viewport: Viewport) -> tuple[float, float]:
    """The least and the greatest score in view."""
    if not is_line(boundary):
        return float(boundary.min()), float(boundary.max())
    (c, a, b), bounds = boundary.tolist(), viewport.bounds
    scores = [c + a * x + b * y for x in (bounds.left, bounds.right) for y in (bounds.bottom, bounds.top)]
    return min(scores), max(scores)


def positive_side(line: Floats, viewport: Viewport) -> list[tuple[float, float]]:
    """The polygon of pixels that a line scores above 0."""
    return _clip(line, viewport)[0]


def _clip(line: Floats, viewport: Viewport) -> tuple[list[tuple[float, float]], list[tuple[float, float]]]:
    c, a, b = line.tolist()
    corners = [(0.0, 0.0), (viewport.width, 0.0), (viewport.width, viewport.height), (0.0, viewport.height)]
    scores = [c + a * x + b * y for x, y in (viewport.to_data(*corner) for corner in corners)]
    polygon, crossings = [], []
    for i in range(4):
        (x1, y1), (x2, y2), here, there = corners[i - 1], corners[i], scores[i - 1], scores[i]
        if (here > 0) != (there > 0):
            share = here / (here - there)
            crossings.append((x1 + share * (x2 - x1), y1 + share * (y2 - y1)))
            polygon.append(crossings[-1])
        if there > 0:
            polygon.append(corners[i])
    return polygon, crossings


def _contour(grid: Floats) -> Floats:
    """Marching squares at level 0, in units of cells."""
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    above = grid > 0
    count = above[:-1, :-1].astype(np.int8) + above[:-1, 1:] + above[1:, 1:] + above[1:, :-1]
    rows, columns = np.nonzero(count % 4)
    scores = grid[rows[:, None] + corners[:, 1], columns[:, None] + corners[:, 0]]
    following = np.roll(scores, -1, axis=1)
    cell, edge = np.nonzero((scores > 0) != (following > 0))
    share = scores[cell, edge] / (scores[cell, edge] - following[cell, edge])
    start, end = corners[edge], corners[(edge + 1) % 4]
    crossings = np.column_stack([columns[cell], rows[cell]]) + start + share[:, None] * (end - start)
    return np.asarray(crossings.reshape(-1, 2, 2), dtype=np.float64)  # each cell has two crossings, or four


def ticks(low: float, high: float, most: float) -> list[float]:
    """Round numbers between low and high."""
    rough = (high - low) / max(most, 1)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= rough)
    return [step * k for k in range(math.ceil(low / step), math.floor(high / step) + 1)]
