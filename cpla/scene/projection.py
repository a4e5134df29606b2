"""Two ways to lay rows flat: on two of their columns, or by their distance from the boundary."""

import math
from collections.abc import Callable
from functools import cached_property

import numpy as np

from .frame import Weights, is_curved
from .geometry import Bounds, Floats, Viewport
from .points import Matrix, Points, dense, is_sparse

GRID_CELLS = 140
GRID_VALUES = 4_000_000
PCA_ROWS = 4000
PCA_ROUNDS = 20


class Plane:
    """Two columns. With more features it is a slice, the others held at their means (at 0 if the rows are sparse)."""

    def __init__(self, points: Points, columns: tuple[int, int]) -> None:
        X = points.training.X
        self.columns = columns[: points.n_features]
        self.xs, self.ys = self.place(X)
        self.bounds = Bounds.around(*self.place(points.X))
        self.is_whole = points.n_features <= 2
        self._sparse = is_sparse(X)
        self._rest = np.zeros(points.n_features)
        if points.n_features > 2 and len(self.xs) and not self._sparse:
            self._rest = X.mean(axis=0)
            self._rest[list(self.columns)] = 0.0

    def place(self, X: Matrix) -> tuple[Floats, Floats]:
        xs, *ys = (dense(X[:, [column]]).ravel() for column in self.columns)
        return xs, ys[0] if ys else np.zeros_like(xs)

    def line(self, w: Floats, x0: float) -> Floats:
        """Where the hyperplane of these weights, bias first, cuts this plane."""
        coef = w[1:]
        a, b = [*coef[list(self.columns)], 0.0][:2]
        return np.array([w[0] * x0 + coef @ self._rest, a, b])

    def grid(self, score: Callable[[Matrix], Floats], viewport: Viewport) -> Floats:
        cells = GRID_CELLS if self._sparse else min(GRID_CELLS, max(4, math.isqrt(GRID_VALUES // len(self._rest))))
        places = np.stack(viewport.grid(cells), axis=-1).reshape(-1, 2)[:, : len(self.columns)]
        if self._sparse:
            from scipy.sparse import csr_array

            entries = np.repeat(np.arange(len(places)), len(self.columns)), np.tile(self.columns, len(places))
            rows: Matrix = csr_array((places.ravel(), entries), shape=(len(places), len(self._rest)))
        else:
            rows = np.tile(self._rest, (len(places), 1))
            rows[:, list(self.columns)] = places
        scores = np.asarray(score(rows))
        return scores.reshape(cells, cells, *scores.shape[1:])


class Profile:
    """Height is the signed distance from the boundary, so a point's side is its true prediction in any dimension."""

    def __init__(self, points: Points) -> None:
        self._X = points.training.X
        self._centre, self._directions = principal_directions(self._X)
        self.xs = self._along(0)
        self._width = Bounds.around(self.xs, self.xs[:0])

    @cached_property
    def second_axis(self) -> Floats:
        """Stands in for the height while there is no boundary."""
        return self._along(1)

    def home(self, heights: Floats) -> Bounds:
        """Centred on the boundary. It grows in jumps, so that the axis holds still between them."""
        largest = max(-heights.min(initial=0), heights.max(initial=0), 1e-150)
        reach = 1.07 * 2.0 ** (math.ceil(2 * math.log2(largest)) / 2)
        return Bounds(self._width.left, self._width.right, -reach, reach)

    def _along(self, axis: int) -> Floats:
        direction = np.ascontiguousarray(self._directions[:, axis])
        return np.asarray(self._X @ direction - self._centre @ direction)


def heights(weights: Weights | None) -> Floats | None:
    """Signed distances, or scores where the boundary is curved. None if the weights draw no boundary."""
    if weights is None:
        return None
    coef = weights.model.coef
    if coef is None:
        return weights.scores if weights.scores.any() else None
    largest = np.abs(coef).max()
    if largest == 0:
        return None
    return weights.scores if is_curved(weights.model) else weights.scores / (largest * np.linalg.norm(coef / largest))


def principal_directions(X: Matrix) -> tuple[Floats, Floats]:
    """The centre and first two principal directions of a sample. Subspace iteration leaves sparse rows sparse."""
    sample = X[:: max(1, X.shape[0] // PCA_ROWS)]
    centre = np.asarray(sample.sum(axis=0)).ravel() / max(sample.shape[0], 1)
    directions = np.random.default_rng(0).standard_normal((X.shape[1], 2))
    for _ in range(PCA_ROUNDS):
        along = sample @ directions - centre @ directions
        directions = np.linalg.qr(sample.T @ along - np.outer(centre, along.sum(axis=0)))[0]
    return centre, directions
