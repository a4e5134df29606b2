"""What `separability` returns."""

import math
from dataclasses import dataclass

from .._inputs.frozen import Frozen
from .._results import display
from .floats import Floats


@dataclass(frozen=True, eq=False, repr=False)
class Separability(Frozen):
    """The verdict on a set of rows, with the certificate that was proved for it."""

    separable: bool | None
    """True and False are both proved. None means that a limit was reached, and `note` says which."""
    radius: float
    """R, the length of the longest row, x₀ included."""
    w: Floats | None = None
    """If separable: the unit w_f of largest margin, bias first. With K classes it has one row a class.

    It is None if the gap is so narrow that no float64 weights were found to clear it.
    """
    margin: float | None = None
    """If separable: ρ, the margin of `w`. Without a `w`, it is a margin that some exact separator has."""
    margin_ceiling: float | None = None
    """No separator has a larger margin than this. It is within 1e-6 of `margin` unless `note` says otherwise."""
    witness: Floats | None = None
    """If not separable: one weight a row, at least 0 and summing to 1, with Σ λᵢ·yᵢ·xᵢ = 0.

    With K classes it is n × K, with a weight for each row against each other class.
    """
    note: str = ""
    """Why there is no verdict, why there is no `w`, or why `margin` may not be the largest."""
    n_classes: int = 2

    @property
    def bound(self) -> float | None:
        """From a zero start, PLA makes no more updates than this: R²/ρ², or 2R²/ρ² with more than two classes."""
        if self.margin is None:
            return None
        ratio = self.radius / self.margin if self.margin else math.inf
        return ratio * ratio * (1 if self.n_classes == 2 else 2)

    def __repr__(self) -> str:
        facts = [f"separable={self.separable}", f"radius={self.radius:.6g}"]
        if self.separable:
            facts += [f"margin={self.margin:.6g}", f"bound={self.bound:.6g}"]
        if self.witness is not None:
            facts.append(f"witness on {self.witness.reshape(len(self.witness), -1).any(axis=1).sum()} rows")
        if self.note:
            facts.append(f"note={self.note!r}")
        return f"Separability({', '.join(facts)})"

    def _repr_html_(self) -> str:
        return display.separability_html(self)
