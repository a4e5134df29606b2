"""A trained boundary, and predictions from it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from .._core import compiled, spread
from .._inputs.encoding import Encoding
from .._inputs.frozen import Frozen, changed
from .._inputs.labels import class_codes
from .._inputs.matrix import Matrix, is_sparse, read_rows, refuse_extreme_value
from .._inputs.options import available_cpus
from . import display

if TYPE_CHECKING:
    from collections.abc import Callable

    from numpy.typing import NDArray

    from .._inputs.features import FeatureMap
    from .._inputs.kernel_functions import Kernel
    from .scorer import Scorer

_MAPPED_AT_ONCE = 2**17  # values
_NUMBERS_ONLY = Encoding()  # without one, a DataFrame would be given categories that training never had


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Model(Frozen):
    """Weights, and all that is needed to predict from raw rows with them."""

    _scorer: Scorer
    classes: NDArray[Any]
    chosen_label: Any  # the positive label if it stood against several others, and else None
    n_features: int
    feature_names: tuple[str, ...] | None
    feature_map: FeatureMap
    encoding: Encoding | None = None  # how the columns of a file or a DataFrame became the features
    alpha: NDArray[np.float64] | None = None

    @property
    def x0(self) -> float:
        return self._scorer.x0

    @property
    def tie(self) -> str:
        return self._scorer.tie

    @property
    def kernel(self) -> Kernel:
        return self._scorer.kernel

    @property
    def support_rows(self) -> Matrix | None:
        """The mapped training rows whose α is not 0."""
        return self._scorer.support_rows

    @property
    def mapped_w(self) -> NDArray[np.float64] | None:
        """The weights on the mapped rows, bias first."""
        return _read_only(self._scorer.weights.T * self._scorer.scale) if self.kernel.name == "linear" else None

    @property
    def w(self) -> NDArray[np.float64] | None:
        """The weights, bias first, with one row for each of three or more classes. None with a non-linear kernel."""
        mapped = self.mapped_w
        return None if mapped is None else _read_only(self.feature_map.to_user_units(mapped, self.x0))

    @property
    def coef(self) -> NDArray[np.float64] | None:
        """The weights without the bias."""
        w = self.w
        return None if w is None else w[..., 1:]

    @property
    def intercept(self) -> Any:
        """The constant term of the score: a float, or an array with one for each of three or more classes."""
        w = self.w
        intercept = (self._scorer.weights[0] * self._scorer.scale if w is None else w[..., 0]) * self.x0
        return float(intercept) if len(self.classes) == 2 else _read_only(intercept)

    @property
    def support(self) -> NDArray[np.intp] | None:
        """The training rows whose α is not 0."""
        return None if self.alpha is None else _read_only(np.flatnonzero(np.atleast_2d(self.alpha).any(axis=0)))

    def decision_function(self, X: Any) -> NDArray[np.float64]:
        """The score of each row, where above 0 is the positive class. Three or more classes get a column each."""
        scores, scale = self._on_mapped(self._scorer.scores, X), self._scorer.scale
        if scale != 1:
            with np.errstate(over="ignore"):
                scores *= scale
            if not np.isfinite(scores).all():
                raise ValueError(f"the scores of X overflow with eta={scale:g}; predict is not affected")
        return scores

    def predict(self, X: Any) -> NDArray[Any]:
        """The class of each row, in the labels that were trained on."""
        codes = self._on_mapped(self._scorer.codes, X)
        return self.classes.take(codes.view(np.uint8) if codes.dtype == bool else codes)

    def error_rate(self, X: Any, y: Any) -> float:
        """The share of rows that `predict` gets wrong."""
        is_wrong = self._is_wrong(X, y)
        return int(np.count_nonzero(is_wrong)) / len(is_wrong)

    def score(self, X: Any, y: Any) -> float:
        """The accuracy: the share of rows that `predict` gets right."""
        is_wrong = self._is_wrong(X, y)
        return int(np.count_nonzero(~is_wrong)) / len(is_wrong)

    def signs(self, y: Any) -> NDArray[np.int64]:
        """The labels of two classes as +1 and −1."""
        if len(self.classes) > 2:
            raise ValueError(f"signs needs two classes, and this model has {len(self.classes)}")
        return np.where(class_codes(y, None, self.classes, self.chosen_label), 1, -1)

    def __repr__(self) -> str:
        return f"Model({self._boundary()})"

    def _repr_html_(self) -> str:
        return display.model_html(self)

    def _boundary(self) -> str:
        if self.kernel.name != "linear":
            return f"kernel={self.kernel.name!r}, support={0 if self.support is None else len(self.support)} rows"
        w = self.w
        if w is None or w.ndim == 2:
            return f"{len(self.classes)} classes"
        numbers = [f"{weight:.6g}" for weight in w[:7]]
        return f"w=[{', '.join(numbers if len(w) < 7 else [*numbers[:5], '...'])}]"

    def _is_wrong(self, X: Any, y: Any) -> NDArray[np.bool_]:
        predicted = self._on_mapped(self._scorer.codes, X)
        return np.asarray(predicted != class_codes(y, len(predicted), self.classes, self.chosen_label))

    def _on_mapped(self, function: Callable[..., NDArray[Any]], X: Any) -> NDArray[Any]:
        X = checked_rows(self, X)
        try:
            if self.feature_map.is_identity:
                return function(X)
            if self._scorer.applies(self.feature_map, X):
                return function(X, self.feature_map)
            # Rows are mapped a few at a time, so that they are still in the cache when they are scored.
            size, found = max(1, _MAPPED_AT_ONCE // self.feature_map.width(self.n_features)), {}
            if X.shape[0] <= size or self.feature_map.keeps_sparse(X):
                return function(self.feature_map(X))

            def part(start: int, stop: int) -> int:
                found[start] = function(self.feature_map(X[start:stop]))
                return 0

            spread(part, X.shape[0], size, available_cpus() if self.kernel.name == "linear" else 1, 1)
            return np.concatenate([found[start] for start in sorted(found)])
        except FloatingPointError:
            refuse_extreme_value(X, self.feature_names)


AnyModel = TypeVar("AnyModel", bound=Model)


def scorer_of(model: Model) -> Scorer:
    """The model's weights as the walk held them. They are kept from users, who have `w`."""
    return model._scorer  # noqa: SLF001


def rescored(model: AnyModel, **changes: Any) -> AnyModel:
    """The same model with these changes to its `Scorer`."""
    return changed(model, _scorer=changed(scorer_of(model), **changes))


def checked_rows(model: Model, X: Any) -> Matrix:
    """`X` as raw rows that this model can predict from."""
    X, names, _ = read_rows(X, model.encoding or _NUMBERS_ONLY)
    if X.shape[1] != model.n_features:
        raise ValueError(f"X has {X.shape[1]} features, but the model was trained on {model.n_features}")
    if names:
        _check_names(model, names)
    if model.kernel.name == "precomputed" and is_sparse(X):
        raise ValueError("with a precomputed kernel, X must be a dense matrix")
    if model.kernel.name != "linear" and compiled.Rows(X, 1).any_beyond(np.finfo(np.float64).max):
        refuse_extreme_value(X, model.feature_names)
    return X


def _check_names(model: Model, names: tuple[str, ...]) -> None:
    trained = model.feature_names or tuple(map(str, range(model.n_features)))  # unnamed columns go by position
    is_reordered = set(names) == set(trained)
    if names != trained and (model.feature_names or is_reordered):
        column = next(j for j, name in enumerate(names) if name != trained[j])
        raise ValueError(
            f"the columns of X are {'in another order than' if is_reordered else 'not the same as'} in training: "
            f"column {column} is {names[column]!r}, but it was {trained[column]!r}"
        )


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.setflags(write=False)
    return array
