"""The starting weights that `init` can name."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from .._inputs.limits import LARGEST_VALUE
from .._inputs.matrix import blocks, is_mostly_zeros, is_sparse
from .._inputs.options import Settings
from .._inputs.seeds import Seed
from .._results.model import scorer_of
from .engine import Engine

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .._inputs.problem import Problem
    from .._results.fit import Fit

SEPARATING_EPOCHS = 2000
SEPARATING_EPOCHS_OF_MANY_CLASSES = 200
SEPARATING_UPDATES_A_ROW = 5
AVERAGED_EPOCHS = 20
ROUNDING = 1e-12  # among columns of equal size, a direction this much weaker than the strongest is not real


def with_named_start(problem: Problem) -> Problem:
    """The problem, from the start that its settings name. Neither start depends on the run's seed."""
    name = problem.settings.init
    if not isinstance(name, str):
        return problem
    if name == "warm":
        return problem.starting_from(_warm_weights(problem), in_steps=True)
    return problem.starting_from(_least_squares(problem))


def typical_margin(problem: Problem) -> float:
    """The mean ‖x‖²: about what one update adds to its own row's score."""
    return min(LARGEST_VALUE, problem.rows.mean_square() + problem.x0**2)


def _warm_weights(problem: Problem) -> NDArray[np.float64]:
    """A separator if PLA soon finds one, and otherwise the better of its weights and the mean of a margin walk."""
    epochs = SEPARATING_EPOCHS if problem.n_classes == 2 else SEPARATING_EPOCHS_OF_MANY_CLASSES
    fit = _short_walk(problem, order="shuffled", max_epochs=epochs, max_updates=SEPARATING_UPDATES_A_ROW * problem.n)
    if not fit.converged:
        margin = typical_margin(problem)
        mean = _short_walk(problem, order="reshuffled", margin=margin, average=True, max_epochs=AVERAGED_EPOCHS)
        fit = min(mean, fit, key=lambda walk: walk.weighted_errors)
    return scorer_of(fit).weights


def _short_walk(problem: Problem, **options: object) -> Fit:
    same = {name: getattr(problem.settings, name) for name in ("x0", "polynomial", "standardize")}
    walked = problem.under(Settings.of("pla", **same, **options))
    if walked.row_steps is not None:  # the weights' own scale must not change the size of the start
        walked.row_steps = walked.row_steps / walked.row_steps.mean()
    engine = Engine(walked, Seed(0))
    engine.advance()
    return engine.result()


def _least_squares(problem: Problem) -> NDArray[np.float64]:
    """The shortest w that best fits y = ±1. With more classes, each is fitted against the rest."""
    wanted = np.arange(problem.n_classes)[-problem.vectors :]
    roots = np.ones((problem.n, 1)) if problem.row_weights is None else np.sqrt(problem.row_weights)[:, None]
    codes, width = problem.codes[:, None], problem.d + 1
    if is_mostly_zeros(problem.X):
        from scipy import sparse
        from scipy.sparse.linalg import lsmr

        system = (
            sparse.hstack([sparse.csr_array(np.full((problem.n, 1), problem.x0)), problem.X], format="csr")
            .multiply(roots)
            .tocsr()
        )
        targets = (np.where(codes == code, roots, -roots)[:, 0] for code in wanted)
        return np.column_stack([lsmr(system, y, atol=1e-10, btol=1e-10, maxiter=1000)[0] for y in targets])
    # The triangular factor of the rows so far poses the same problem, so they need never be copied all at once.
    factor = np.empty((0, width + len(wanted)))
    for block in blocks(problem.n, min(factor.shape[1], 2**20 // factor.shape[1])):
        X = problem.X[block].toarray() if is_sparse(problem.X) else problem.X[block]
        rows = np.hstack([np.full((len(X), 1), problem.x0), X, np.where(codes[block] == wanted, 1, -1)])
        factor = np.asarray(np.linalg.qr(np.vstack([factor, rows * roots[block]]), mode="r"))
    return _solved(factor[:, :width], factor[:, width:])


def _solved(system: NDArray[np.float64], targets: NDArray[np.float64]) -> NDArray[np.float64]:
    """The shortest solution, unless a column is so much smaller than another that it was taken for rounding."""
    shortest, _, rank, _ = np.linalg.lstsq(system, targets, rcond=None)
    if rank < min(system.shape):
        sizes = np.ldexp(1.0, np.frexp(np.abs(system).max(axis=0))[1].clip(min=-300))
        scaled, _, scaled_rank, _ = np.linalg.lstsq(system / sizes, targets, rcond=ROUNDING)
        if scaled_rank > rank:
            return np.asarray(scaled / sizes[:, None], dtype=np.float64)
    return np.asarray(shortest, dtype=np.float64)
