"""Proofs that an exact witness lies next to one that was found in floating point.

Both write the exact weights as λᵢ·(1 + δᵢ), and show that every |δᵢ| is under 1, with all rounding errors counted. So
the exact witness is above 0 on just the rows on which the rounded one is.
"""

import numpy as np

from .budget import STREAMED, Budget
from .certificates import Witness
from .exact.rank import are_dependent
from .floats import EPSILON, Floats, Indices, length, rounding, slices, unit_scales
from .least_squares import null_combinations, pseudo_inverse
from .relations import ScaledGram
from .signed_rows import SignedRows

MAX_REFINEMENTS = 6
NEGLIGIBLE_WEIGHT = 1e-12
# With weights and columns above this, underflow is too small to matter beside the errors that are counted.
SMALLEST = 1e-100


def prove_minimal(rows: SignedRows, indices: Indices, weights: Floats, budget: Budget) -> Witness | None:
    """A witness on these rows, or on some of them, that needs every row it has.

    Some exact combination of the rows is 0: because there are more of them than coordinates, or by `are_dependent`.
    Scale it so that Σ δᵢ = 0. Then B·δ = −r, where B holds the equations and r is what λ leaves of them. For any P,
    δ = (I − P·B)·δ − P·r, which bounds δ when P is near enough to B's inverse.
    """
    for _ in range(MAX_REFINEMENTS):
        weights = weights / weights.sum()
        if not (len(indices) and weights.min() > SMALLEST):
            return None
        Z, columns = rows.take(indices)
        terms = np.ascontiguousarray((Z * unit_scales(np.abs(Z).max(axis=0))).T) * weights
        B = np.vstack([terms / np.abs(terms).sum(axis=1, keepdims=True), np.full(len(Z), 1 / len(Z))])
        budget.spend(5 * B.size * len(Z))
        if (P := pseudo_inverse(B)) is None:
            return None
        residual = B[:-1].sum(axis=1)
        factors = 1 - P[:, :-1] @ residual
        if np.abs(factors - 1).max() < 1e-3:
            break
        indices, weights = indices[factors > 1e-3], (weights * factors)[factors > 1e-3]
    else:
        return None

    # Each row of |B| sums to 1, so this bounds the error in each entry of r, and in each row of B·δ over max |δᵢ|.
    error = 2 * rounding(1.0, len(B) + len(Z) + rows.table.roundings + 4)
    for piece in slices(len(P), B.size):
        contraction = np.abs(P[piece] @ B - np.eye(len(P))[piece]).sum(axis=1) + error * np.abs(P[piece]).sum(axis=1)
        if not (contraction + np.abs(P[piece, :-1]) @ (np.abs(residual) + error) < 0.5).all():
            return None
    if len(Z) <= len(columns) and not are_dependent(rows.exactly(indices, columns).integers, budget):
        return None
    weights = weights * factors
    return Witness(indices, weights / weights.sum())


def prove_broad(rows: SignedRows, indices: Indices, weights: Floats, budget: Budget) -> Witness | None:
    """A witness on these rows, or on most of them, where they are many more than their coordinates.

    Let M hold the λᵢzᵢ, and r be their sum. Some δ with ‖δ‖ ≤ ‖r‖/σ cancels r, where σ is M's least singular value.
    If Cholesky's method gets through MᵀM − s·I, then σ² is at least s less the method's own error.
    """
    for _ in range(MAX_REFINEMENTS // 2):
        if not (len(indices) and weights.min() > SMALLEST):
            return None
        scaled = ScaledGram(rows, indices, weights, budget)
        size = len(scaled.columns)
        if not ((scaled.scales > SMALLEST) & (scaled.scales < 1 / SMALLEST)).all():
            return None
        # The trace of MᵀM is at most `size`. This covers forming the matrix and factoring it, with room to spare.
        error = 2 * float(rounding(size, len(indices) + size + 2 * rows.table.roundings + 8))
        scaled.gram.factor(-2 * error)
        balanced, imbalance = _balance(rows, scaled)
        factors = balanced[indices] / weights
        if factors.min() > 0.25 and factors.max() < 2:
            # Each entry of r is a sum whose terms come to at most 2·√m in size, by the Cauchy–Schwarz inequality.
            imbalance += float(rounding(2 * np.sqrt(size * len(indices)), len(indices) + rows.table.roundings + 8))
            if imbalance <= np.sqrt(error) / 8 and scaled.leaves_out_only_exact_sums():
                return Witness(indices, balanced[indices] / balanced.sum())
            return None
        indices, weights = indices[factors > 0.25], balanced[indices[factors > 0.25]]
        del scaled  # before the next is made
    return None


def thinned(rows: SignedRows, witness: Witness, budget: Budget) -> tuple[Indices, Floats]:
    """Few of a broad witness's rows, with weights that still balance them, by Carathéodory's argument.

    Adding a combination of the rows that is 0 keeps the balance, so add as much as takes some row's weight to 0.
    """
    from scipy.linalg.blas import dger

    indices, weights = witness.indices, witness.weights.copy()
    size, is_last = 2 * len(rows.used_columns(indices)) + 2, False
    while not is_last:
        is_last, batch = len(indices) <= size, weights[:size]
        scaled = ScaledGram(rows, indices[:size], np.ones(len(batch)), budget)
        Z = (rows.take(indices[:size])[0] * scaled.scales)[:, scaled.gram.factor(0.0, 1e-9).kept]
        budget.spend(4 * STREAMED * Z.size * len(Z))
        moves = null_combinations(Z, max(0, len(Z) - Z.shape[1] - 1))
        for _ in range(moves.shape[1]):
            move, moves = moves[:, 0], moves[:, 1:]
            leaving = int(np.argmax(np.abs(move) / np.maximum(batch, SMALLEST)))
            batch -= move * (batch[leaving] / move[leaving])
            batch[leaving] = 0
            if moves.size:
                moves = dger(-1 / move[leaving], move, moves[leaving].copy(), a=moves, overwrite_a=True)
                moves[leaving] = 0
        stays = weights > NEGLIGIBLE_WEIGHT * weights.max()
        indices, weights = indices[stays], weights[stays]
    return indices, weights


def _balance(rows: SignedRows, scaled: ScaledGram) -> tuple[Floats, float]:
    """The weights, refined for as long as that helps, and the length of what they leave on the kept columns."""
    balanced, imbalance = scaled.weights, np.inf
    while True:
        residual = rows.combination(balanced)
        before, imbalance = imbalance, length((residual[scaled.columns] * scaled.scales)[scaled.gram.kept])
        if not EPSILON < imbalance < before / 2:
            return balanced, imbalance
        balanced = balanced - scaled.weights**2 * rows.scores(scaled.fit(residual))
