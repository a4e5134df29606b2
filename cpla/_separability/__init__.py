"""Whether PLA will stop, and how soon.

Write z = y·(x₀, x) for each row. The largest margin ρ is the distance from the origin to the convex hull of the z, and
the rows cannot be separated exactly when the hull holds the origin. So any separator bounds ρ from below, any convex
combination of rows bounds it from above, and nothing that the solver says is believed until it is checked that way.
"""

from dataclasses import dataclass
from typing import Any

from .._inputs.frozen import Frozen
from .._inputs.options import Settings
from .._inputs.problem import Problem
from .hull import LimitError, Solver
from .margin import widen
from .signed_rows import Floats, SignedRows
from .verdict import Separator, Witness, decide
from .wide import decide_wide, is_wide, widen_wide

__all__ = ["Separability", "analyse", "separability"]

WORK_LIMIT = 2e10
VERDICT_WORK_LIMIT = 1e10
MARGIN_TOLERANCE = 1e-6


@dataclass(frozen=True, eq=False, repr=False)
class Separability(Frozen):
    """The verdict on a set of rows, with the certificate that was checked for it."""

    separable: bool | None
    """None where it cannot be decided; `note` says why."""
    radius: float
    """R, the length of the longest row, x₀ included."""
    w: Floats | None = None
    """If separable: the unit w_f of largest margin, bias first."""
    margin: float | None = None
    """ρ, the margin of `w`."""
    margin_ceiling: float | None = None
    """No separator has a larger margin than this. It is within 1e-6 of `margin` unless `note` says otherwise."""
    witness: Floats | None = None
    """If not separable: one weight a row, at least 0 and summing to 1, with Σ λᵢ·yᵢ·xᵢ = 0."""
    note: str = ""
    """Why there is no verdict, or why `margin` may not be the largest."""

    @property
    def bound(self) -> float | None:
        """R²/ρ²: from a zero start, PLA makes no more updates than this."""
        if self.margin is None:
            return None
        ratio = self.radius / self.margin
        return ratio * ratio

    def __repr__(self) -> str:
        facts = [f"separable={self.separable}", f"radius={self.radius:.6g}"]
        if self.separable:
            facts += [f"margin={self.margin:.6g}", f"bound={self.bound:.6g}"]
        if self.witness is not None:
            facts.append(f"witness on {(self.witness > 0).sum()} rows")
        if self.note:
            facts.append(f"note={self.note!r}")
        return f"Separability({', '.join(facts)})"


def separability(
    X: Any,
    y: Any,
    *,
    x0: float | None = None,
    positive: object = None,
    polynomial: int | None = None,
    standardize: bool | None = None,
) -> Separability:
    """Find the separator of largest margin, or a witness that there is none.

    The options are `pla`'s. With a feature map, every figure describes the mapped rows.
    """
    options = {"x0": x0, "positive": positive, "polynomial": polynomial, "standardize": standardize}
    return analyse(Problem(X, y, Settings.of("pla", **options)))


def analyse(problem: Problem, *, verdict_only: bool = False) -> Separability:
    """`separability` on checked rows. With `verdict_only`, `w` is the first separator found, and limits are lower."""
    rows = SignedRows(problem.X, problem.positive, problem.x0)
    solver = Solver(VERDICT_WORK_LIMIT if verdict_only else WORK_LIMIT)
    find_certificate, find_widest = (decide_wide, widen_wide) if is_wide(rows) else (decide, widen)
    try:
        certificate = find_certificate(rows, solver)
    except LimitError as error:
        return Separability(None, rows.radius, note=f"Undecided: {error}.")
    if isinstance(certificate, Witness):
        return Separability(False, rows.radius, witness=certificate.weights)
    if not isinstance(certificate, Separator):
        note = "Undecided: the classes come so close to touching that floating point cannot tell whether they do."
        return Separability(None, rows.radius, note=note)

    best, ceiling = (certificate, rows.radius) if verdict_only else find_widest(rows, certificate, Solver(WORK_LIMIT))
    note = ""
    if ceiling > best.margin * (1 + MARGIN_TOLERANCE):
        note = f"The largest margin is only known to lie between {best.margin:.7g} and {ceiling:.7g}; the bound holds."
    return Separability(True, rows.radius, best.w, best.margin, max(ceiling, best.margin), note=note)
