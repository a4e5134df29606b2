"""The two kinds of proof."""

from typing import NamedTuple

from .floats import Floats, Indices, length
from .signed_rows import SignedRows


class Separator(NamedTuple):
    """In exact arithmetic every z·w is above 0, and at least `margin`."""

    w: Floats
    margin: float


class Witness(NamedTuple):
    """Some weights λ > 0 on just these rows have Σ λᵢzᵢ = 0 exactly. `weights` are those, to within rounding."""

    indices: Indices
    weights: Floats


def certify(rows: SignedRows, w: Floats) -> Separator | None:
    """`w` as a unit vector, if every row clears it by more than the rounding error of its score."""
    unit = w / length(w)
    margin = float(rows.least_scores(unit).min())
    return Separator(unit, margin) if margin > 0 else None
