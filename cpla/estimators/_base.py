"""What all of the estimators share: fitting all or nothing, predicting and saving."""

from collections.abc import Callable
from dataclasses import replace
from os import PathLike
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from .._results.fit import Fit
from ._checks import checked_labels, checked_table, classes_of
from ._models import standalone


class Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A subclass trains in `_fit`, and there sets `model_` and `_fits`, the results of the runs that it came from."""

    _minimizes_errors: ClassVar[bool] = False
    model_: Fit
    _fits: list[Fit]

    def fit(self, X: Any, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Train on these rows. If that fails or is interrupted, the estimator stays as it was.

        Parameters
        ----------
        X : array_like, sparse matrix or DataFrame
            The rows. A DataFrame may have columns of text or categories.
        y : array_like
            The class of each row.
        sample_weight : array_like, optional
            How much each row counts. A row of weight 0 is ignored.
        """

        def train(draft: Self) -> None:
            table, labels = checked_table(draft, X, reset=True), checked_labels(y)
            draft._fit(table, labels, classes_of(labels), sample_weight)

        return self._all_or_nothing(train)

    def decision_function(self, X: Any) -> NDArray[np.float64]:
        """The score of each row, where above 0 is `classes_[1]`. Three or more classes get a column each."""
        return self._fitted().decision_function(self._rows_to_predict(X))

    def predict(self, X: Any) -> NDArray[Any]:
        """The class of each row."""
        return self._fitted().predict(self._rows_to_predict(X))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the fitted model for `cpla.load` and `cpla predict`, which need no scikit-learn."""
        self._fitted().save(path)

    @property
    def classes_(self) -> NDArray[Any]:
        """The labels, in sorted order."""
        return self._fitted().classes

    @property
    def coef_(self) -> NDArray[np.float64]:
        """The weights of the features, in the caller's units: one row for two classes, and else one for each."""
        coef = self._fitted().coef
        if coef is None:
            raise AttributeError("coef_ exists only with the linear kernel")
        return read_only(np.atleast_2d(coef))

    @property
    def intercept_(self) -> NDArray[np.float64]:
        """The constant term of each score."""
        return read_only(np.atleast_1d(self._fitted().intercept))

    @property
    def models_(self) -> list[Fit]:
        """The result of each run. A run on two classes, or on one against the rest, has the labels False and True."""
        model = self._fitted()
        fits = (standalone(fit, model) for fit in self._fits)
        return [replace(fit, classes=np.array([False, True])) if len(fit.classes) == 2 else fit for fit in fits]

    def __sklearn_is_fitted__(self) -> bool:
        return "model_" in vars(self)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        # One check wants 87% of rows given to a heavy class, where the fewest weighted errors give it only 78%.
        tags.classifier_tags.poor_score = self._minimizes_errors
        return tags

    def _fit(self, X: Any, y: NDArray[Any], classes: NDArray[Any], sample_weight: ArrayLike | None) -> None:
        raise NotImplementedError

    def _all_or_nothing(self, train: Callable[[Self], None]) -> Self:
        """Train a shallow copy, and take over its attributes in one step."""
        draft = object.__new__(type(self))
        draft.__dict__ = dict(vars(self))
        train(draft)
        self.__dict__ = draft.__dict__
        return self

    def _fitted(self) -> Fit:
        if not self.__sklearn_is_fitted__():
            check_is_fitted(self)
        return self.model_

    def _rows_to_predict(self, X: Any) -> Any:
        return checked_table(self, X, reset=False)


def read_only(array: NDArray[np.float64]) -> NDArray[np.float64]:
    """Writing to a copy of the weights would silently do nothing, so it is made to raise."""
    array.setflags(write=False)
    return array
