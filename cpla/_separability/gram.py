"""Matrices of inner products and their Cholesky factors.

They are kept as narrow panels of the lower triangle. That halves their memory, and keeps each call to BLAS so short
that Ctrl-C lands.
"""

import numpy as np

from .budget import MAX_VALUES, SPARSE, STREAMED
from .floats import Floats, Indices, dense, slices
from .signed_rows import SignedRows

PANEL = 192


def fits(size: int) -> bool:
    return size * size <= 2 * MAX_VALUES


def gram_work(rows: SignedRows, size: int, terms: int) -> float:
    """The work to make and factor a matrix of `size` vectors with `terms` entries each."""
    table = rows.table
    each = terms if table.is_dense else SPARSE * (20 + 2 * terms * table.overlap)
    return size * size * (each / 2 + size / 6 + 10 * STREAMED)


class Gram:
    """A symmetric matrix which `factor` replaces with L, where L·Lᵀ is the matrix on its `kept` rows and columns."""

    def __init__(self, size: int) -> None:
        self._spans = list(slices(size, 1, PANEL))
        self._panels = [np.zeros((size - span.start, span.stop - span.start)) for span in self._spans]
        self.kept = np.ones(size, dtype=bool)

    @classmethod
    def of_columns(
        cls, rows: SignedRows, indices: Indices, columns: Indices, weights: Floats, scales: Floats
    ) -> "Gram":
        """MᵀM, where M holds these z on these coordinates, each z times its weight and each column times its scale."""
        gram = cls(len(columns))
        for piece, Z in rows.pieces(indices, columns):
            M = Z * scales * weights[piece, None]
            M = M if rows.table.is_dense else M.tocsc()
            for span, panel in zip(gram._spans, gram._panels, strict=True):
                panel += dense(M[:, span.start :].T @ M[:, span])
        return gram

    @classmethod
    def of_rows(cls, rows: SignedRows, indices: Indices, scales: Floats) -> "Gram":
        """ZZᵀ for these z, with each column of the table times its scale."""
        gram, table = cls(len(indices)), rows.table
        signs, chosen = rows.class_signs(indices).astype(np.float64), rows.rows_and_rivals(indices)[0]
        for part in slices(table.width, len(indices) if table.is_dense else 0, 2**21):
            X = table.take(chosen, np.arange(part.start, part.stop)) * scales[part]
            X = X if table.is_dense else X.tocsr()
            for span, panel in zip(gram._spans, gram._panels, strict=True):
                panel += dense(X[span.start :] @ X[span].T) * (signs[span.start :] @ signs[span].T)
        return gram

    def factor(self, shift: float, least_pivot: float = 0.0) -> "Gram":
        """Add `shift` to the diagonal and factor. A column whose pivot is not above `least_pivot` is left out."""
        from scipy.linalg import solve_triangular

        for place, (span, panel) in enumerate(zip(self._spans, self._panels, strict=True)):
            width, kept = panel.shape[1], self.kept[span]
            panel[np.diag_indices(width)] += shift
            for earlier in self._panels[:place]:
                below = earlier[-len(panel) :]
                panel -= below @ below[:width].T
            top = panel[:width]
            for j in range(width):
                column = top[j:, j] - top[j:, :j] @ top[j, :j]
                kept[j] = column[0] > least_pivot
                top[:j, j] = 0
                top[j:, j] = column / np.sqrt(column[0]) if kept[j] else np.arange(width - j) == 0
            if len(panel) > width:
                panel[width:] = solve_triangular(top, panel[width:].T, lower=True, check_finite=False).T * kept
        return self

    def solve(self, right: Floats) -> Floats:
        """The solution on the kept columns, with 0 on the others."""
        from scipy.linalg import solve_triangular

        x = right.copy()
        steps = [
            (span, panel[: panel.shape[1]], panel[panel.shape[1] :])
            for span, panel in zip(self._spans, self._panels, strict=True)
        ]
        for span, top, below in steps:
            x[span] = solve_triangular(top, x[span], lower=True, check_finite=False) * self.kept[span]
            x[span.stop :] -= below @ x[span]
        for span, top, below in reversed(steps):
            x[span] = solve_triangular(top, x[span] - x[span.stop :] @ below, lower=True, trans="T", check_finite=False)
        return x
