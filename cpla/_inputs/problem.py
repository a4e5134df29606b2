"""Data and options after every check: all that a run starts from."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self

import numpy as np

from .._core import compiled
from ..messages import Keyword, Message, OptionName
from .features import IDENTITY, FeatureMap, standardizing_map
from .frozen import changed
from .kernel_functions import kernel_for
from .labels import Labels, labels_among, read_labels
from .limits import LARGEST_VALUE, MOST_WEIGHTS, SMALLEST_SCALE
from .matrix import Matrix, check_values, is_mostly_zeros, read_rows
from .weights import row_weights, whole_costs

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .options import Settings


class Problem:
    """Checked rows and labels, and where the walk starts.

    `raw` holds the caller's rows, and `X` those rows after the feature map. Rows of weight 0 are left out of both, and
    `kept` then says which of the caller's `n_given` rows remain. Given `classes`, the labels may be any of those.
    """

    def __init__(self, X: Any, y: Any, settings: Settings, classes: NDArray[Any] | None = None) -> None:
        self.raw, self.feature_names, self.encoding = read_rows(X)
        self.n_given: int = self.raw.shape[0]
        self.n_features: int = self.raw.shape[1]
        self.threads = settings.threads if self.n_given > 1000 or self.n_features > 100 else 1
        labels = (
            read_labels(y, self.n_given, settings.positive)
            if classes is None
            else labels_among(y, self.n_given, classes)
        )
        self.X, self.rows = self.raw, compiled.Rows(self.raw, self.threads)
        check_values(self.raw, self.rows, self.feature_names)

        self.kept: NDArray[np.intp] | None = None
        self.row_weights = row_weights(y, labels, settings)
        if settings.kernel == "precomputed":
            kernel_for(settings, self.n_features).check_range(self.raw, self.rows)
        if self.row_weights is not None and not self.row_weights.all():
            self.kept = np.flatnonzero(self.row_weights)
            labels, self.row_weights = labels._replace(codes=labels.codes[self.kept]), self.row_weights[self.kept]
            self.raw = self.raw[np.ix_(self.kept, self.kept) if settings.kernel == "precomputed" else self.kept]
            self.X, self.rows = self.raw, compiled.Rows(self.raw, self.threads)
        self.n: int = self.raw.shape[0]
        self.kernel_matrix: NDArray[np.float64] | None = None  # between all of the rows, if a caller has stored it
        self.keeps_support = True  # whether a result under a kernel copies the rows that it needs to predict
        self.feature_map = IDENTITY
        self._take_labels(labels)
        self._take_settings(settings)

    @property
    def positive(self) -> NDArray[np.bool_]:
        """Which rows are of the positive class, when there are two."""
        return self.labels.codes

    @property
    def codes(self) -> NDArray[np.int32]:
        """The place of each row's label in `classes`."""
        return self.labels.codes.astype(np.int32, copy=False)

    def under(self, settings: Settings) -> Self:
        """The same rows, labels and weights with other settings. The rows are mapped again only if they have to be."""
        problem = changed(self)
        problem._take_settings(settings)
        return problem

    def against_rest(self, code: int) -> Self:
        """One class as positive and all the others as negative, on the same rows."""
        problem = changed(self)
        problem._take_labels(Labels(self.labels.codes == code, np.array([False, True]), self.classes[code]))
        problem._take_settings(self.settings)
        return problem

    def starting_from(self, weights: NDArray[np.float64], *, in_steps: bool = False) -> Self:
        """The same problem, from these weights on the mapped rows. With `in_steps` they are in units of eta."""
        if not self.is_linear and weights.any():
            raise ValueError("a walk under a non-linear kernel can start only from zero")
        problem = changed(self)
        problem._take_start(weights.reshape(-1), in_steps=in_steps)
        return problem

    def shaped(self, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        """The walk's flat weights as a model holds them: with many classes, one column for each."""
        return weights if self.n_classes == 2 else weights.reshape(-1, self.n_classes)

    def _take_labels(self, labels: Labels) -> None:
        self.labels, self.classes, self.chosen_label = labels, labels.classes, labels.chosen
        self.n_classes = len(labels.classes)
        self.vectors = 1 if self.n_classes == 2 else self.n_classes  # how many weight vectors a model has

    def _take_settings(self, settings: Settings) -> None:
        is_mapped = (self.feature_map.degree, self.feature_map.is_scaled) == (settings.polynomial, settings.standardize)
        is_stale = not is_mapped or (settings.standardize and settings.x0 != self.x0)
        self.settings = settings
        self.x0: float = settings.x0
        if is_stale:
            self._map_features()
        self.d: int = self.X.shape[1]
        self.kernel = kernel_for(settings, self.d)
        self.is_linear = self.kernel.name == "linear"
        if not self.is_linear:
            self.kernel.check_range(self.X, self.rows)

        # To Pocket a weight is a number of copies, and to the others it scales the row's update.
        self.row_steps = None if settings.algorithm == "pocket" else self.row_weights
        self.costs = None
        if settings.algorithm == "pocket" and self.row_weights is not None and np.ptp(self.row_weights):
            self.costs = whole_costs(self.row_weights)

        if (self.d + 1) * self.vectors > MOST_WEIGHTS:
            raise ValueError(
                Message(
                    "{classes:,} classes of {features:,} features need more than the limit of {limit:,} weights",
                    classes=self.n_classes,
                    features=self.d,
                    limit=MOST_WEIGHTS,
                )
            )
        if settings.init is None or isinstance(settings.init, str):  # a named start is worked out by training
            self._take_start(np.zeros((1 + self.d) * self.vectors if self.is_linear else 1 + self.n), in_steps=True)
        else:
            self._take_start(self._checked_start(settings.init), in_steps=False)

    def _take_start(self, start: NDArray[np.float64], *, in_steps: bool) -> None:
        # From zero, eta is left out of the walk and applied to its results, so that it cannot change a rounding.
        self.start, eta = start, self.settings.eta
        self.step, self.scale = (1.0, eta) if in_steps or not start.any() else (eta, 1.0)
        if self.step != 1 or not 1e-30 < self.scale < 1e30 or self.row_steps is not None:
            self._check_step()

    def _map_features(self) -> None:
        degree = self.settings.polynomial
        if degree > 1 and is_mostly_zeros(self.raw):
            raise ValueError(
                Message(
                    "{polynomial} would make these sparse rows dense, and they are over 90% zeros",
                    polynomial=OptionName("polynomial"),
                )
            )
        X: Matrix
        if self.settings.standardize:
            # Without a bias, no weight could carry a shift back to the user's units.
            self.feature_map, X = standardizing_map(self.raw, degree, self.row_weights, centre=self.x0 != 0)
        else:
            self.feature_map = FeatureMap(degree)
            X = self.feature_map(self.raw)
        self.X, self.rows = X, compiled.Rows(X, self.threads)
        check_values(X, self.rows, name="X after the feature map")

    def _checked_start(self, init: Any) -> NDArray[np.float64]:
        try:
            weights = np.asarray(init).astype(np.float64, casting="same_kind")
        except (TypeError, ValueError):
            raise TypeError(f"init must be a list of real numbers, not {init!r}") from None
        if self.n_classes > 2 and weights.shape != (self.n_classes, self.d + 1):
            raise ValueError(
                Message(
                    "{init} must have a row of {count} entries for each of the {classes} classes, not shape {shape}",
                    init=OptionName("init"),
                    count=self.d + 1,
                    classes=self.n_classes,
                    shape=weights.shape,
                )
            )
        if self.n_classes == 2 and weights.shape != (self.d + 1,):
            raise ValueError(
                Message(
                    "{init} must have {count} entries, the bias and then one for each feature, not shape {shape}",
                    init=OptionName("init"),
                    count=self.d + 1,
                    shape=weights.shape,
                )
            )
        usable = np.abs(weights) <= LARGEST_VALUE
        if usable.all():
            with np.errstate(over="ignore", invalid="ignore"):
                weights = self.feature_map.from_user_units(weights, self.x0)
            usable = np.abs(weights) <= LARGEST_VALUE
        if not usable.all():
            raise ValueError(
                Message(
                    "{init} has {value} at entry {place}; weights must be finite and at most {limit:g}",
                    init=OptionName("init"),
                    value=float(weights.flat[usable.argmin()]),
                    place=int(usable.argmin()),
                    limit=LARGEST_VALUE,
                )
            )
        return weights.T.ravel()

    def _check_step(self) -> None:
        """The weights grow by eta·x, so that has to stay in range as x itself does."""
        step = self.settings.eta * (1 if self.row_steps is None else float(self.row_steps.max()))
        reach = step * max(self.rows.largest_square() ** 0.5, abs(self.x0))
        if reach and not SMALLEST_SCALE <= reach <= LARGEST_VALUE * 1e10:
            raise ValueError(
                Message(
                    "{eta} makes steps of size {reach:g}, so scores would overflow or underflow",
                    eta=Keyword("eta", self.settings.eta),
                    reach=reach,
                )
            )
