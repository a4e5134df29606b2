"""Data and options after every check: all that a run starts from."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from .._core import kernels
from .features import IDENTITY, FeatureMap, standardized
from .kernel_functions import kernel_for
from .labels import split_labels
from .limits import LARGEST_VALUE, SMALLEST_SCALE
from .matrix import as_matrix, check_values, column_names, is_sparse

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .options import Settings


class Problem:
    """Checked rows `X` (after the feature map), which of them are `positive`, and where the walk starts."""

    def __init__(self, X: Any, y: Any, settings: Settings) -> None:
        self.settings = settings
        self.x0: float = settings.x0
        self.feature_names = column_names(X)
        self.X = as_matrix(X)
        self.n: int = self.X.shape[0]
        self.n_features: int = self.X.shape[1]
        self.threads = settings.threads if self.n > 1000 or self.n_features > 100 else 1
        self.positive, self.classes, self.chosen_label = split_labels(y, self.n, settings.positive)
        self.rows = kernels.Rows(self.X, self.threads)
        check_values(self.X, self.rows, self.feature_names)

        self.feature_map = IDENTITY
        if settings.polynomial > 1 or settings.standardize:
            self._map_features()
        self.d: int = self.X.shape[1]
        self.kernel = kernel_for(settings, self.d)
        self.is_linear = self.kernel.name == "linear"
        if not self.is_linear:
            self.kernel.check_range(self.X, self.rows)

        self.start = np.zeros(1 + (self.d if self.is_linear else self.n))
        # From zero, eta is left out of the walk and applied to its results, so that it cannot change a rounding.
        self.step: float = 1.0
        self.scale: float = settings.eta
        if settings.init is not None:
            self.start = self._checked_start(settings.init)
            if self.start.any():
                self.step, self.scale = self.scale, 1.0
        if self.step != 1 or not 1e-30 < self.scale < 1e30:
            self._check_step()

    def _map_features(self) -> None:
        if is_sparse(self.X):
            raise ValueError(
                "polynomial and standardize would make a sparse X dense; pass X.toarray() if it fits in memory"
            )
        degree = self.settings.polynomial
        if degree > 1:
            self.feature_map = FeatureMap(degree)
            self._replace_rows(self.feature_map(self.X), f"X after polynomial={degree}")
        if self.settings.standardize:
            # Without a bias, no weight could carry the shift back to the user's units.
            self.feature_map, X = standardized(self.X, degree, centre=self.x0 != 0)
            self._replace_rows(X, "X after standardising")

    def _replace_rows(self, X: NDArray[np.float64], name: str) -> None:
        self.X, self.rows = X, kernels.Rows(X, self.threads)
        check_values(X, self.rows, name=name)

    def _checked_start(self, init: Any) -> NDArray[np.float64]:
        try:
            weights = np.asarray(init).astype(np.float64, casting="same_kind")
        except (TypeError, ValueError):
            raise TypeError(f"init must be a list of real numbers, not {init!r}") from None
        if weights.shape != (self.d + 1,):
            raise ValueError(
                f"init must have {self.d + 1} entries, the bias and then one a feature, not shape {weights.shape}"
            )
        usable = np.abs(weights) <= LARGEST_VALUE
        if usable.all():
            with np.errstate(over="ignore", invalid="ignore"):
                weights = self.feature_map.from_user_units(weights, self.x0)
            usable = np.abs(weights) <= LARGEST_VALUE
        if not usable.all():
            raise ValueError(
                f"init has {weights[usable.argmin()]} at entry {usable.argmin()}; "
                f"weights must be finite and at most {LARGEST_VALUE:g}"
            )
        return weights

    def _check_step(self) -> None:
        """The weights grow by eta·x, so that has to stay in range as x itself does."""
        eta = self.settings.eta
        reach = eta * max(self.rows.largest_square() ** 0.5, abs(self.x0))
        if reach and not SMALLEST_SCALE <= reach <= LARGEST_VALUE * 1e10:
            trouble = "overflow" if reach > 1 else "underflow"
            raise ValueError(f"eta={eta:g} makes steps of size {reach:g}, so scores would {trouble}")
