"""How the error of a recorded run changed from update to update."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._inputs.frozen import Frozen
from .._inputs.labels import class_codes
from .._inputs.matrix import Matrix
from .._results.fit import Fit
from .._results.model import Model, checked_rows, scorer_of
from .sampling import chosen_steps, trace_of


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ErrorCurves(Frozen):
    """Error rates, one entry a step, of the walk's weights and of the pocket's. None where one does not apply."""

    steps: NDArray[np.int64]
    current: NDArray[np.float64]
    pocket: NDArray[np.float64] | None
    current_test: NDArray[np.float64] | None
    pocket_test: NDArray[np.float64] | None

    def __repr__(self) -> str:
        names = [name for name, curve in vars(self).items() if name != "steps" and curve is not None]
        return f"ErrorCurves({len(self.steps)} steps: {', '.join(names)})"


def error_curves(fit: Fit, X: Any, y: Any, *, test: tuple[Any, Any] | None = None, steps: Any = None) -> ErrorCurves:
    """Measure how the error rate changed during a recorded run.

    Parameters
    ----------
    fit : Fit
        A run that was trained with `record=True`.
    X, y : array_like
        The rows to measure on, which are usually the training rows.
    test : (X, y), optional
        Other rows to measure on as well.
    steps : array_like, optional
        The numbers of updates after which to measure. By default there are a few hundred, from first to last.

    Returns
    -------
    ErrorCurves
        The error rates of the walk's weights and, for Pocket, of the weights in the pocket.

    Examples
    --------
    >>> X, y = cpla.datasets.li_hang()
    >>> print(cpla.error_curves(cpla.pla(X, y, record=True), X, y, steps=[0, 7]).current.round(2))
    [0.67 0.  ]
    """
    trace = trace_of(fit)
    steps = chosen_steps(trace, steps)
    samples = [_mapped_sample(fit, X, y)]
    if test is not None:
        try:
            X_test, y_test = test
        except (TypeError, ValueError):
            raise TypeError("test must be a pair, (X, y)") from None
        samples.append(_mapped_sample(fit, X_test, y_test))

    has_pocket = trace.improvements is not None
    pocketed = np.array([trace.pocket_at(t) for t in steps] if has_pocket else [], dtype=np.int64)
    measured = np.union1d(steps, pocketed)
    rates = np.empty((len(samples), len(measured)))
    for column, model in enumerate(trace.models_at(measured)):
        rates[:, column] = [sample.error_rate(model) for sample in samples]

    current, pocket = rates[:, measured.searchsorted(steps)], rates[:, measured.searchsorted(pocketed)]
    return ErrorCurves(
        steps=steps,
        current=current[0],
        pocket=pocket[0] if has_pocket else None,
        current_test=None if test is None else current[1],
        pocket_test=pocket[1] if has_pocket and test is not None else None,
    )


class _Sample(NamedTuple):
    """Rows that are checked and mapped once, for many models."""

    mapped: Matrix
    codes: NDArray[Any]

    def error_rate(self, model: Model) -> float:
        return int(np.count_nonzero(scorer_of(model).codes(self.mapped) != self.codes)) / len(self.codes)


def _mapped_sample(fit: Fit, X: Any, y: Any) -> _Sample:
    X = checked_rows(fit, X)
    fit.error_rate(X, y)  # refuses bad input in terms of the user's own columns
    return _Sample(fit.feature_map(X), class_codes(y, None, fit.classes, fit.chosen_label))
