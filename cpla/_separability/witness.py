"""Checking a witness: weights λ > 0 on a few rows, with Σ λᵢzᵢ = 0."""

import numpy as np

from .signed_rows import EPSILON, Floats, rounding

# Each coordinate of Σ λᵢzᵢ may be this share of Σ λᵢ|zᵢ|.
TOLERANCE = 2 * EPSILON
MAX_REFINEMENTS = 4
MAX_EXACT_WORK = 2e7
PRIME = 2_147_483_629  # products of two residues fit in an int64


def balance(Z: Floats, weights: Floats) -> Floats | None:
    """Refine `weights` until they balance the rows to within rounding, or give None. Some may drop to 0."""
    weights = weights / float(weights.sum())
    for _ in range(MAX_REFINEMENTS):
        if not np.isfinite(weights).all():
            return None
        used = weights > 0
        system, residual = _relative_system(Z[used], weights[used])
        if np.abs(residual).max() <= TOLERANCE:
            return weights
        factors = 1 - np.linalg.lstsq(system, residual, rcond=None)[0]
        weights[used] *= np.where(factors > 1e-3, factors, 0)
        weights /= weights.sum()
    return None


def is_stable(Z: Floats, weights: Floats) -> bool:
    """Whether any exact solution must be nearer to `weights` than they are to 0, and so be a witness itself."""
    system, residual = _relative_system(Z, weights)
    error = np.linalg.norm(residual) + rounding(np.sqrt(len(system)), len(Z))
    return len(system) >= len(Z) and bool(np.linalg.svd(system, compute_uv=False)[-1] > 4 * error)


def _relative_system(Z: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The witness's equations in factors on `weights`, each scaled to Σ|terms| = 1, and their residual at factors 1."""
    terms = Z.T * weights
    sizes = np.abs(terms).sum(axis=1, keepdims=True)
    used = sizes[:, 0] > 0
    system = np.ascontiguousarray(np.vstack([terms[used] / sizes[used], weights]))  # so that rows are summed pairwise
    residual = system.sum(axis=1)
    residual[-1] = 0  # the weights were just normalised
    return system, residual


def are_dependent(Z: Floats) -> bool:
    """Whether an exact solution exists; False if the matrix is too large to try.

    Floats are rationals, so elimination modulo a large prime finds any dependence, and a false one only about once
    in `PRIME` matrices.
    """
    Z = Z[:, Z.any(axis=0)]
    count, width = Z.shape
    if count > width or count * count * width > MAX_EXACT_WORK:
        return bool(count > width)
    mantissas, exponents = np.frexp(Z)
    distinct, places = np.unique(exponents, return_inverse=True)
    powers = np.array([pow(2, int(exponent), PRIME) for exponent in distinct], dtype=np.int64)
    residues = (mantissas * 2.0**53).astype(np.int64) % PRIME * powers[places].reshape(Z.shape) % PRIME
    while len(residues):
        first, rest = residues[0], residues[1:]
        if not first.any():
            return True
        pivot = first.argmax()
        residues = (rest * first[pivot] - np.outer(rest[:, pivot], first)) % PRIME
    return False
