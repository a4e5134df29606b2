"""Data to learn on. Every set has labels of ±1, and the same `rng` gives the same set."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._results import display

__all__ = [
    "Dataset",
    "blobs",
    "circles",
    "gate",
    "li_hang",
    "moons",
    "random_line",
    "semicircles",
    "separable",
    "slow",
]

MAX_VALUES = 2**30
MAX_LENGTH = 1e6

_Floats: TypeAlias = NDArray[np.float64]
_Labels: TypeAlias = NDArray[np.int64]
_Rng: TypeAlias = int | np.random.Generator | None

# Outputs in truth-table order, and a separator where there is one.
_GATES = {
    "and": ((-1, -1, -1, 1), (-3, 2, 2)),
    "or": ((-1, 1, 1, 1), (-1, 2, 2)),
    "nand": ((1, 1, 1, -1), (3, -2, -2)),
    "xor": ((-1, 1, 1, -1), None),
}


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Rows and labels, which also unpack as `X, y = dataset`.

    `target` is the unit w_f, bias first, that gave the labels before any were flipped; None where no line did.
    """

    X: _Floats
    y: _Labels
    target: _Floats | None = None

    def __iter__(self) -> Iterator[NDArray[Any]]:
        return iter((self.X, self.y))

    def __repr__(self) -> str:
        rows, features = self.X.shape
        return f"Dataset({rows} rows × {features} features, {np.count_nonzero(self.y > 0)} positive)"

    def _repr_html_(self) -> str:
        return display.data_html(self)


def separable(n: int = 100, d: int = 2, *, margin: float = 0.1, noise: float = 0.0, rng: _Rng = None) -> Dataset:
    """Points of [−1, 1]^d, parted at a random hyperplane so that each class comes within exactly `margin` of it.

    The margin is the proof's: min y·w_f·x, with x₀ = 1. At 0 the points stay where they fell.
    """
    _check_size(n, d)
    _check_range("margin", margin, MAX_LENGTH)
    random = _generator(rng)
    X = random.uniform(-1, 1, (n, d))
    normal = random.standard_normal(d)
    heights = _heights(X, normal)
    # Cutting between two of the middle rows leaves neither class empty.
    level = heights[0] - 1 if n == 1 else np.quantile(heights, random.uniform(0.3, 0.7))
    target = _unit([-level, *normal])
    scores = target[0] + _heights(X, target[1:])
    y = np.where(scores > 0, 1, -1)
    if margin > 0:
        gaps = [np.min(np.abs(scores), where=y == sign, initial=np.inf) for sign in (-1, 1)]
        shifts = y * (margin - np.where(y > 0, gaps[1], gaps[0])) / math.hypot(*target[1:]) ** 2
        for column, weight in zip(X.T, target[1:], strict=True):
            column += shifts * weight
    return _with_noise(X, y, target, noise, random)


def random_line(n: int = 100, *, noise: float = 0.0, rng: _Rng = None) -> Dataset:
    """Points of [−1, 1]², labelled by the line through two more. A small set may have only one class."""
    _check_size(n)
    random = _generator(rng)
    (a, b), (c, d) = random.uniform(-1, 1, (2, 2))
    target = _unit([a * d - b * c, b - d, c - a])
    X = random.uniform(-1, 1, (n, 2))
    return _with_noise(X, np.where(target[0] + _heights(X, target[1:]) > 0, 1, -1), target, noise, random)


def blobs(
    n: int = 100, *, distance: float = 1.5, spread: float = 0.25, noise: float = 0.0, rng: _Rng = None
) -> Dataset:
    """Two Gaussian clouds of deviation `spread`, with centres `distance` apart. They may overlap."""
    _check_range("distance", distance, MAX_LENGTH)
    random = _generator(rng)
    y = _balanced_labels(n, random)
    centres = np.outer(y, _on_circle(random.uniform(0, 2 * np.pi, 1)) * distance / 2)
    return _with_noise(_scattered(centres, spread, random), y, None, noise, random)


def circles(n: int = 100, *, spread: float = 0.05, noise: float = 0.0, rng: _Rng = None) -> Dataset:
    """A positive ring of radius ½ inside a negative ring of radius 1, blurred by `spread`."""
    random = _generator(rng)
    y = _balanced_labels(n, random)
    rings = _on_circle(random.uniform(0, 2 * np.pi, n)) * np.where(y > 0, 0.5, 1.0)[:, None]
    return _with_noise(_scattered(rings, spread, random), y, None, noise, random)


def moons(n: int = 100, *, spread: float = 0.08, noise: float = 0.0, rng: _Rng = None) -> Dataset:
    """Two interlocking half circles of radius 1, blurred by `spread`."""
    random = _generator(rng)
    y = _balanced_labels(n, random)
    arcs = (_on_circle(random.uniform(0, np.pi, n)) - (0.5, 0.25)) * y[:, None]
    return _with_noise(_scattered(arcs, spread, random), y, None, noise, random)


def semicircles(
    n: int = 100,
    *,
    radius: float = 10.0,
    thickness: float = 5.0,
    separation: float = 5.0,
    noise: float = 0.0,
    rng: _Rng = None,
) -> Dataset:
    """The double semicircle: two half rings, the positive one `separation` below the other and shifted right.

    `radius` is the inner one. With a negative `separation` they interlock, and there is no target.
    """
    _check_range("radius", radius, MAX_LENGTH)
    _check_range("thickness", thickness, MAX_LENGTH)
    _check_range("separation", separation, MAX_LENGTH, lowest=-MAX_LENGTH)
    random = _generator(rng)
    y = _balanced_labels(n, random)
    radii = np.sqrt(random.uniform(radius**2, (radius + thickness) ** 2, n))  # even over the ring's area
    X = _on_circle(random.uniform(0, np.pi, n)) * (-y * radii)[:, None]
    X[y > 0] += (radius + thickness / 2, -separation)
    return _with_noise(X, y, _unit([-separation / 2, 0, -1]) if separation >= 0 else None, noise, random)


def gate(name: str) -> Dataset:
    """The truth table of "and", "or", "nand" or "xor", on inputs of 0 and 1."""
    if not isinstance(name, str) or name.lower() not in _GATES:
        raise ValueError(f"no gate is called {name!r}; choose from {', '.join(map(repr, _GATES))}")
    outputs, separator = _GATES[name.lower()]
    inputs = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]])
    return Dataset(inputs, np.array(outputs), None if separator is None else _unit(separator))


def li_hang() -> Dataset:
    """The three points of the worked example in Li Hang's Statistical Learning Methods."""
    return Dataset(np.array([[3.0, 3.0], [4.0, 3.0], [1.0, 1.0]]), np.array([1, 1, -1]), _unit([-4, 1, 1]))


def slow(n: int = 100) -> Dataset:
    """n points that zigzag across a line, each 1/n above or below it. PLA's updates grow about as n²."""
    _check_size(n)
    along = np.linspace(-1, 1, n)
    y = np.where(np.arange(n) % 2, -1, 1)
    return Dataset(np.column_stack([along, along / 2 + 0.25 + y / n]), y, _unit([-0.25, -0.5, 1]))


def _heights(X: _Floats, normal: _Floats) -> _Floats:
    """X @ normal without BLAS, whose rounding differs between CPUs."""
    heights = np.zeros(len(X))
    for column, weight in zip(X.T, normal, strict=True):
        heights += column * weight
    return heights


def _unit(vector: Any) -> _Floats:
    return np.array(vector, dtype=np.float64) / math.hypot(*vector)


def _on_circle(angles: NDArray[np.floating[Any]]) -> _Floats:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _balanced_labels(n: int, random: np.random.Generator) -> _Labels:
    _check_size(n)
    return np.where(random.permutation(n) % 2, -1, 1)


def _scattered(points: _Floats, spread: float, random: np.random.Generator) -> _Floats:
    _check_range("spread", spread, MAX_LENGTH)
    return points + spread * random.standard_normal(points.shape)


def _with_noise(X: _Floats, y: _Labels, target: _Floats | None, noise: float, random: np.random.Generator) -> Dataset:
    """Drawn last, so that a change of noise leaves the points where they were."""
    _check_range("noise", noise, 1)
    if noise:
        y[random.permutation(len(y))[: round(noise * len(y))]] *= -1
    return Dataset(X, y, target)


def _generator(rng: _Rng) -> np.random.Generator:
    try:
        return np.random.default_rng(rng)
    except (TypeError, ValueError) as error:
        raise type(error)(f"rng must be an int of 0 or more, a NumPy Generator or None, not {rng!r}") from None


def _check_size(n: object, d: object = 2) -> None:
    values = 1
    for name, count in (("n", n), ("d", d)):
        if isinstance(count, bool) or not isinstance(count, Integral):
            raise TypeError(f"{name} must be a whole number, not {count!r}")
        if int(count) < 1:
            raise ValueError(f"{name} must be at least 1, not {count}")
        values *= int(count)
    if values > MAX_VALUES:
        raise ValueError(f"{n} rows × {d} features is over the limit of {MAX_VALUES:,} values for a generated set")


def _check_range(name: str, value: object, highest: float, lowest: float = 0) -> None:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if not lowest <= float(value) <= highest:
        raise ValueError(f"{name} must be from {lowest:g} to {highest:g}, not {value}")
