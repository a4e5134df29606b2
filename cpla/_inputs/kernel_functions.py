"""Kernels: what replaces the inner product in the dual form."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from .._core import compiled
from ..messages import Keyword, Message, OptionName
from .limits import LARGEST_DEGREE
from .matrix import Matrix, as_matrix, is_sparse
from .options import available_cpus

if TYPE_CHECKING:
    from collections.abc import Callable

    from numpy.typing import NDArray

    from .options import Settings

_LARGEST_ENTRY = 1e240


@dataclass(frozen=True)
class Kernel:
    """A kernel with its parameters. `kernel(A, B)` is its matrix, a row for each row of `A`."""

    name: str = "linear"  # or "poly", "rbf", "precomputed", "callable"
    gamma: float = 1.0
    degree: int = 1
    coef0: float = 0.0
    function: Callable[..., Any] | None = None

    def __call__(self, A: Any, B: Any) -> NDArray[np.float64]:
        if self.name == "precomputed":
            raise ValueError("a precomputed kernel cannot be worked out from rows")
        A, B = as_matrix(A, "A"), as_matrix(B, "B")
        if A.shape[1] != B.shape[1]:
            raise ValueError(f"A has {A.shape[1]} features, but B has {B.shape[1]}")
        return self.matrix(A, B, available_cpus())

    def matrix(self, sources: Matrix, targets: Matrix, threads: int) -> NDArray[np.float64]:
        """`kernel(sources, targets)`, for rows that are already checked."""
        matrix = np.empty((sources.shape[0], targets.shape[0]))
        self.gram(sources, targets, threads).write_matrix(matrix, sources is targets)
        return matrix

    def gram(self, sources: Matrix, targets: Matrix, threads: int = 1) -> compiled.Gram:
        """The kernel between two sets of rows, to be worked out one source at a time."""
        if self.name == "precomputed":
            return compiled.GivenGram(compiled.Rows(targets, threads))
        if is_sparse(sources) != is_sparse(targets) and self.function is None:
            from scipy.sparse import csr_array

            sources, targets = csr_array(sources), csr_array(targets)
        sources, targets = (X.astype(np.float64, copy=False) for X in (sources, targets))
        if self.function is not None:
            return compiled.CalledGram(lambda s: self._called(sources[s : s + 1], targets), targets.shape[0])
        pair = compiled.Rows(sources, threads), compiled.Rows(targets, threads)
        return compiled.FormulaGram(*pair, self.name == "rbf", self.gamma, self.degree, self.coef0)

    def check_range(self, X: Matrix, rows: compiled.Rows) -> None:
        """Refuse training rows on which this kernel cannot work."""
        if self.name == "precomputed" and (is_sparse(X) or X.shape[0] != X.shape[1]):
            raise ValueError(
                Message(
                    "with {kernel}, X must be a dense square matrix, but its shape is {shape}",
                    kernel=Keyword("kernel", "precomputed"),
                    shape=X.shape,
                )
            )
        if self.name == "poly":
            base = self.gamma * rows.largest_square() + abs(self.coef0)
            if base and abs(self.degree * math.log(base)) > math.log(_LARGEST_ENTRY):
                raise ValueError(
                    Message(
                        "the poly kernel would overflow or underflow on these rows ({base:.3g} to the power {degree}); "
                        "use {standardize}, or another gamma or degree",
                        base=base,
                        degree=self.degree,
                        standardize=Keyword("standardize", True),
                    )
                )

    def _called(self, source: Matrix, targets: Matrix) -> NDArray[np.float64]:
        assert self.function is not None
        values = self.function(*(_read_only(X) for X in (source, targets)))
        values = np.asarray(values.toarray() if is_sparse(values) else values)
        if values.shape != (1, targets.shape[0]) or values.dtype.kind not in "fiub":
            raise ValueError(
                f"kernel(A, B) must return a real matrix of shape (len(A), len(B)), here {(1, targets.shape[0])}, "
                f"but it returned {values.dtype} of shape {values.shape}"
            )
        row = np.ascontiguousarray(values[0], dtype=np.float64)
        usable = np.abs(row) <= _LARGEST_ENTRY
        if not usable.all():
            raise ValueError(f"the kernel returned {row[usable.argmin()]} for row {usable.argmin()}")
        return row


LINEAR = Kernel()


def kernel_for(settings: Settings, width: int) -> Kernel:
    if callable(settings.kernel):
        return Kernel("callable", function=settings.kernel)
    if settings.kernel == "linear":
        return LINEAR
    if settings.degree > LARGEST_DEGREE:
        raise ValueError(
            Message("{option} must be at most {limit:,}", option=OptionName("degree"), limit=LARGEST_DEGREE)
        )
    return Kernel(settings.kernel, settings.gamma or 1 / width, settings.degree, settings.coef0)


def _read_only(X: Matrix) -> Matrix:
    return X if is_sparse(X) else np.broadcast_to(X, X.shape)
