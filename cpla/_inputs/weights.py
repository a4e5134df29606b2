"""Sample and class weights, checked and joined into one weight for each row."""

from __future__ import annotations

import math
import numbers
from typing import TYPE_CHECKING, Any

import numpy as np

from ..messages import Message, OptionName
from .labels import Labels, rows_labelled
from .matrix import first_masked

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .options import Settings

LARGEST_WEIGHT = 1e30


def row_weights(y: Any, labels: Labels, settings: Settings) -> NDArray[np.float64] | None:
    """Each row's weight, or None if the settings give none."""
    if settings.sample_weight is None and settings.class_weight is None:
        return None
    n = len(labels.codes)
    weights = np.ones(n) if settings.sample_weight is None else checked_sample_weights(settings.sample_weight, n)
    if isinstance(settings.class_weight, str):
        # To Pocket a weight is a number of copies. Otherwise rows are counted, as scikit-learn's Perceptron does.
        sizes = np.bincount(labels.codes, weights if settings.algorithm == "pocket" else weights > 0)
        factors = np.divide(sizes.sum(), np.count_nonzero(sizes) * sizes, np.zeros(len(sizes)), where=sizes > 0)
        weights *= factors[labels.codes.astype(np.intp)]
    elif settings.class_weight is not None:
        for label, factor in settings.class_weight.items():
            weights[rows_labelled(y, labels, label)] *= _checked_class_weight(label, factor)
    largest = float(weights.max())
    if largest == 0:
        raise ValueError(Message("every row has a weight of zero, so there is nothing to train on"))
    if not 1 / LARGEST_WEIGHT <= largest <= LARGEST_WEIGHT:
        raise ValueError(
            Message(
                "the largest weight is {largest:g}, and it must be from {low:g} to {high:g}; rescale the weights",
                largest=largest,
                low=1 / LARGEST_WEIGHT,
                high=LARGEST_WEIGHT,
            )
        )
    return weights


def checked_sample_weights(sample_weight: Any, n: int) -> NDArray[np.float64]:
    """A new array of `n` finite numbers, none of them negative."""
    if (masked := first_masked(sample_weight)) is not None:
        raise ValueError(f"sample_weight has a missing (masked) value at row {masked[0]}")
    try:
        given = np.asarray(sample_weight)
        if given.dtype.kind not in "fiubO" or (given.dtype == object and any(isinstance(v, str) for v in given.flat)):
            raise TypeError
        weights = given.astype(np.float64)
    except (TypeError, ValueError, OverflowError):
        raise TypeError("sample_weight must hold one real number for each row") from None
    if weights.shape != (n,):
        raise ValueError(
            Message(
                "{option} must hold one number for each of the {rows:,} rows, but its shape is {shape}",
                option=OptionName("sample_weight"),
                rows=n,
                shape=given.shape,
            )
        )
    is_usable = (weights >= 0) & (weights < np.inf)
    if not is_usable.all():
        row = int(is_usable.argmin())
        raise ValueError(
            Message(
                "the weight of row {row} is {weight:g}; a weight must be finite and not negative",
                row=row,
                weight=float(weights[row]),
            )
        )
    return weights


def whole_costs(weights: NDArray[np.float64]) -> NDArray[np.int64]:
    """Whole numbers in proportion to the weights, with a total of about 2⁵². Whole weights keep their exact ratios."""
    exponent = 52 - math.frexp(float(weights.max()) * len(weights))[1]
    costs: NDArray[np.int64] = np.maximum(np.ldexp(weights, exponent).round(), 1).astype(np.int64)
    return costs


def _checked_class_weight(label: Any, factor: Any) -> float:
    if not isinstance(factor, numbers.Real) or not 0 <= float(factor) <= LARGEST_WEIGHT:
        raise ValueError(
            Message(
                "{option} gives {label!r} the weight {weight!r}; a weight must be finite and not negative",
                option=OptionName("class_weight"),
                label=label,
                weight=factor,
            )
        )
    return float(factor)
