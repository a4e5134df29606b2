"""Whether PLA will stop, and how soon.

Write z = y·(x₀, x) for each row. The largest margin ρ is the distance from the origin to the convex hull of the z, and
the rows cannot be separated exactly when the hull holds the origin. So any separator bounds ρ from below, and any
convex combination of rows bounds it from above. Nothing that a solver says is believed until it is proved.

`verdict.py` lists the searches, `witness.py` and `exact/` hold the proofs, and `margin.py` finds the widest separator.
"""

from functools import partial
from typing import Any

import numpy as np

from .._inputs.options import Settings
from .._inputs.problem import Problem
from ..messages import Keyword, Message
from .budget import LimitError
from .certificates import Separator, Witness, certify
from .floats import Floats, length
from .margin import TOLERANCE, Bracket
from .result import Separability
from .signed_rows import SignedRows
from .table import Table
from .verdict import Proved, Question, decide, smallest

__all__ = ["Separability", "analyse", "separability", "training_rows"]

WORK_LIMIT = 4e11
VERDICT_WORK_LIMIT = 2e11


def separability(
    X: Any,
    y: Any,
    *,
    x0: float | None = None,
    positive: object = None,
    polynomial: int | None = None,
    standardize: bool | None = None,
) -> Separability:
    """Find the separator of largest margin, or prove that there is none.

    Parameters
    ----------
    X : array-like or sparse matrix, shape (n, d)
        The rows.
    y : array-like, shape (n,)
        Their labels, of two or more classes.
    x0 : float, default 1
        The constant feature that the bias multiplies. With 0, a separator must pass through the origin.
    positive : label, optional
        The class to set against all of the others.
    polynomial : int, default 1
        Use all products of the features up to this degree.
    standardize : bool, default False
        Measure the margin on standardised columns. This never changes the verdict.

    Returns
    -------
    Separability
        The verdict is exact for the rows as given. With a feature map, the other figures describe the mapped rows.

    Examples
    --------
    >>> import cpla
    >>> found = cpla.separability(*cpla.datasets.gate("and"))
    >>> found.separable, round(found.bound)
    (True, 51)
    >>> cpla.separability(*cpla.datasets.gate("xor")).witness
    array([0.25, 0.25, 0.25, 0.25])
    """
    settings = Settings.of("pla", x0=x0, positive=positive, polynomial=polynomial, standardize=standardize)
    return analyse(Problem(X, y, settings))


def training_rows(problem: Problem) -> SignedRows:
    """The rows as the walk sees them, on which margins are measured."""
    return SignedRows(Table(problem.X, problem.x0), problem.codes, problem.n_classes, pinned=False)


def analyse(problem: Problem, *, verdict_only: bool = False, work: float | None = None) -> Separability:
    """`separability` on checked rows. With `verdict_only`, the first certificate will do, and `work` is lower."""
    rows, work = training_rows(problem), work or (VERDICT_WORK_LIMIT if verdict_only else WORK_LIMIT)
    settle = partial(decide, work=work, exactly_if_narrow=verdict_only)
    facts: dict[str, Any] = {"radius": rows.radius, "n_classes": problem.n_classes}
    classes = problem.codes, problem.n_classes, problem.x0 != 0
    try:
        proved = settle(Question(problem.raw, *classes, problem.feature_map.degree))
    except LimitError as error:
        return Separability(None, note=error.args[0], **facts)
    if isinstance(witness := proved.certificate, Witness):
        witness = witness if verdict_only else smallest(witness, proved.rows, work)
        return Separability(False, witness=_weights_by_row(witness, rows), **facts)

    if not problem.feature_map.is_identity:
        try:
            proved = settle(Question(problem.X, *classes))
            is_blurred = isinstance(proved.certificate, Witness)
        except LimitError:
            is_blurred = True
        if is_blurred:
            note = Message(
                "The rows are separable, but the feature map's rounding hides the gap, so no w or bound can be given."
            )
            return Separability(True, margin=0.0, margin_ceiling=rows.longest, note=note, **facts)

    bracket = Bracket(rows, _in_training_units(proved, rows))
    if not verdict_only:
        bracket.narrow(work)
    return Separability(True, **_figures(bracket, rows), **facts)


def _weights_by_row(witness: Witness, rows: SignedRows) -> Floats:
    places, rivals = rows.rows_and_rivals(witness.indices)
    if rows.n_classes == 2:
        return np.bincount(places, witness.weights, rows.count).astype(np.float64, copy=False)
    weights = np.zeros((rows.table.count, rows.n_classes))
    weights[places, rivals] = witness.weights
    return weights


def _in_training_units(proved: Proved, rows: SignedRows) -> Separator:
    """The separator as a unit vector on `rows`. If rounding spoils it, the margin is that of its exact form."""
    assert isinstance(proved.certificate, Separator)
    w, margin = proved.certificate
    with np.errstate(all="ignore"):
        w, sizes = proved.rows.table.uncentred_weights(w.reshape(proved.rows.vectors, -1))
        for weights in (w, sizes):
            weights[:, 0] /= rows.table.x0 or 1
        if rows.n_classes > 2:
            w = np.vstack([np.zeros(w.shape[1]), w])
            w -= w.mean(axis=0)
        margin = margin / length(sizes) * (1 - 1e-7)  # less enough to cover the rounding of `sizes`
        return certify(rows, w.ravel()) or Separator(w.ravel() / length(w), margin if margin > 1e-300 else 0.0)


def _figures(bracket: Bracket, rows: SignedRows) -> dict[str, Any]:
    w, margin = bracket.best
    figures: dict[str, Any] = {"margin": margin, "margin_ceiling": max(bracket.ceiling, margin)}
    with np.errstate(all="ignore"):
        clears_rows = rows.least_scores(w).min() >= margin > 0
    if not clears_rows:
        return figures | {
            "note": Message(
                "The rows are separable, but the gap is too narrow for floating point at their scale, "
                "so no w is given. The largest margin is at least {margin:.3g}. Setting {standardize} may widen it.",
                margin=margin,
                standardize=Keyword("standardize", True),
            )
        }
    if not bracket.is_within(TOLERANCE):
        figures["note"] = Message(
            "The largest margin is only known to lie between {margin:.7g} and {ceiling:.7g}; the bound holds.",
            margin=margin,
            ceiling=bracket.ceiling,
        )
    return figures | {"w": w if rows.n_classes == 2 else w.reshape(rows.n_classes, -1)}
