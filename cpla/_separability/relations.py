"""Columns that are sums of other columns: exactly, as one-hot columns are, or nearly, as a rounded total is.

An exact one adds nothing, and a proof may leave it out. What a near one adds is too small for floating point to see,
yet it is a true feature of the user's rows. So it is worked out exactly, and takes that column's place.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .budget import PYTHON_INTEGER, STREAMED, Budget, check_size
from .exact.dyadic import AT_ONCE, Dyadic
from .exact.rank import are_dependent
from .floats import Floats, Indices, slices, unit_scales
from .gram import Gram, fits, gram_work
from .signed_rows import SignedRows
from .table import Table

NEARLY_DEPENDENT = 1e-8  # the squared share of a column that the earlier ones leave unexplained
BLUR = 1e-11  # the share of a column below which another's part in it is taken for rounding
SHORT_BITS = 10


class ScaledGram:
    """The Gram matrix of the columns of some weighted z, each scaled to a length between ½ and 1."""

    def __init__(self, rows: SignedRows, indices: Indices, weights: Floats, budget: Budget) -> None:
        self._rows, self._indices, self._budget = rows, indices, budget
        self.columns = rows.used_columns(indices)
        size = len(self.columns)
        if not fits(size):
            check_size(size * size // 2 + 1)
        budget.spend(gram_work(rows, size, len(indices)))
        self.weights = np.zeros(rows.count)
        self.weights[indices] = weights
        self.scales = unit_scales(np.sqrt(rows.combination(self.weights**2, squares=True)[self.columns]))
        self.gram = Gram.of_columns(rows, indices, self.columns, weights, self.scales)

    def fit(self, totals: Floats) -> Floats:
        """The w, on the kept columns, for which Σ λᵢ²(zᵢ·w)zᵢ is `totals`."""
        self._budget.spend(2 * self._rows.pass_work + STREAMED * len(self.columns) ** 2)
        w = np.zeros(self._rows.width)
        w[self.columns] = self.scales * self.gram.solve(self.scales * totals[self.columns])
        return w

    def relations(self) -> Iterator[tuple[int, Floats]]:
        """Each column that was left out, with a w that is 1 there and has z·w near 0."""
        for place in np.flatnonzero(~self.gram.kept):
            w = np.zeros(self._rows.width)
            w[self.columns[place]] = 1
            for _ in range(3):
                w -= self.fit(self._rows.combination(self.weights**2 * self._rows.scores(w)))
            # People's own sums have short coefficients such as 1 and ½, which rounding has only blurred.
            blur = BLUR * self.scales / self.scales[place]
            found = np.where(np.abs(w[self.columns]) <= blur, 0, w[self.columns])
            fractions, exponents = np.frexp(found)
            short = np.ldexp(np.rint(np.ldexp(fractions, SHORT_BITS)), exponents - SHORT_BITS)
            w[self.columns] = short if (np.abs(found - short) <= blur).all() else found
            if np.isfinite(w).all():
                yield int(self.columns[place]), w

    def exact_scores(self, w: Floats) -> Iterator[Dyadic]:
        columns = np.flatnonzero(w)
        vector = Dyadic.of(w[None, columns])
        for piece in slices(len(self._indices), len(columns), AT_ONCE):
            self._budget.spend(3 * PYTHON_INTEGER * len(columns) * (piece.stop - piece.start))
            yield self._rows.exactly(self._indices[piece], columns).times(vector)

    def leaves_out_only_exact_sums(self) -> bool:
        """Whether each column left out is exactly a combination of the kept ones, given that those are independent."""
        exact = 0
        for _, w in self.relations():
            if any(scores.integers.any() for scores in self.exact_scores(w)) and not self._are_dependent(w != 0):
                return False
            exact += 1
        return exact == np.count_nonzero(~self.gram.kept)

    def _are_dependent(self, involved: NDArray[np.bool_]) -> bool:
        """For coefficients such as ⅓, which no float holds."""
        columns = np.flatnonzero(involved)
        check_size(8 * len(self._indices) * len(columns))
        return are_dependent(self._rows.exactly(self._indices, columns).integers.T, self._budget)


class Untangled(Table):
    """A copy of a table, in which some columns give way to what the other columns leave unexplained of them."""

    def __init__(self, source: Table, kept: Indices, relations: list[Floats], remainders: list[Floats]) -> None:
        from scipy import sparse

        self._source, self._kept, self._relations = source, kept, relations
        parts: list[Any] = [source.take(np.arange(source.count), kept[1:]), *(part[:, None] for part in remainders)]
        X = np.hstack(parts) if source.is_dense else sparse.hstack(list(map(sparse.csr_array, parts)), format="csr")
        super().__init__(X, source.x0)
        self.roundings = max(source.roundings, 1)

    def exactly(self, indices: Indices, columns: Indices) -> Dyadic:
        is_new = columns >= len(self._kept)
        exact = self._source.exactly(indices, self._kept[np.where(is_new, 0, columns)])
        for place in np.flatnonzero(is_new):
            w = self._relations[columns[place] - len(self._kept)]
            column = self._source.exactly(indices, np.flatnonzero(w)).times(Dyadic.of(w[None, w != 0]))
            exact.integers[:, place], exact.exponents[place] = column.integers[:, 0], column.exponents[0]
        return exact

    def uncentred_weights(self, weights: Floats) -> tuple[Floats, Floats]:
        old, new = np.split(weights, [len(self._kept)], axis=1)
        relations = np.reshape(self._relations, (-1, self._source.width))
        values, sizes = new @ relations, np.abs(new) @ np.abs(relations)
        values[:, self._kept] += old
        sizes[:, self._kept] += np.abs(old)
        return self._source.uncentred_weights(values)[0], self._source.uncentred_weights(sizes)[1]


def untangled(table: Table, budget: Budget) -> Table | None:
    """A table that spans the same, without columns that are nearly sums of others. None if it has no such columns."""
    rows = SignedRows(table, np.ones(table.count, np.int8))
    scaled = ScaledGram(rows, np.arange(table.count), np.ones(table.count), budget)
    scaled.gram.factor(0.0, NEARLY_DEPENDENT)
    if not scaled.gram.kept[scaled.columns == 0].all():
        return None
    relations: list[Floats] = []
    replaced, remainders = [], []
    for column, w in scaled.relations():
        check_size((len(relations) + 1) * table.width)
        pieces = [(scores.rounded()[:, 0], scores.integers[:, 0] != 0) for scores in scaled.exact_scores(w)]
        remainder, is_nonzero = map(np.concatenate, zip(*pieces, strict=True))
        if (np.abs(remainder[is_nonzero]) > 1e-290).all():
            replaced.append(column)
            if is_nonzero.any():
                relations.append(w)
                remainders.append(remainder)
    if not replaced:
        return None
    return Untangled(table, np.union1d([0], np.setdiff1d(scaled.columns, replaced)), relations, remainders)
