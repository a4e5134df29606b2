"""Separable or not: the searches in turn, from the quickest to the surest."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..messages import Message
from .budget import Budget, LimitError, check_size
from .certificates import Separator, Witness
from .exact.simplex import decide_exactly
from .floats import Indices, dense, lowest
from .hull import FIRST_SIZE, WorkingSet, spread_evenly
from .least_squares import is_small
from .relations import untangled
from .search import minimal_witness, search_by_descent, search_hull
from .signed_rows import SignedRows
from .table import centred_table
from .witness import prove_minimal, thinned

NARROW, NARROW_ROWS = 16, 10**5
MAX_SETBACKS = 4
MAX_PAIRS = 6
MOST_CLASSES_COMPARED = 256
SAMPLE_ROWS = 4096
MOST_MINIMAL = 1001  # coordinates, up to which a broad witness is cut down to a minimal one


class Proved(NamedTuple):
    certificate: Separator | Witness
    rows: SignedRows  # in the coordinates of the certificate


Search: TypeAlias = Callable[[], Separator | Witness | None]


@dataclass(frozen=True)
class Question:
    """Do the products of `X` up to `degree` separate these classes?"""

    X: Any
    codes: NDArray[Any]
    n_classes: int
    has_bias: bool
    degree: int = 1

    @cached_property
    def rows(self) -> SignedRows:
        return SignedRows(centred_table(self.X, self.has_bias, self.degree), self.codes, self.n_classes)


def decide(question: Question, work: float, *, exactly_if_narrow: bool = False) -> Proved:
    """A proved certificate, or `LimitError`. Each kind of search may do this much `work`.

    On few columns exact arithmetic takes less time than importing SciPy, so a caller in a hurry may ask for it first.
    """
    rows, limit = question.rows, None
    working = WorkingSet(spread_evenly(rows.count))
    with np.errstate(all="ignore"):  # whatever overflows fails its check
        if exactly_if_narrow and rows.width <= NARROW and rows.count <= NARROW_ROWS:
            with suppress(LimitError):
                return Proved(decide_exactly(rows, spread_evenly(rows.count, 64), Budget(work)), rows)
        for searched, search in _searches(question, working, work):
            try:
                if (certificate := search()) is not None:
                    return Proved(certificate, searched)
            except LimitError as error:
                limit = limit or error
        with suppress(LimitError):
            start = working.indices[spread_evenly(len(working.indices))]
            return Proved(decide_exactly(rows, start, Budget(work)), rows)
    raise limit or LimitError(
        Message(
            "Undecided: floating point cannot tell whether the classes touch, "
            "and there are too many features for exact arithmetic."
        )
    )


def smallest(witness: Witness, rows: SignedRows, work: float) -> Witness:
    """A witness with at most one row more than there are coordinates, if that is affordable."""
    width = len(rows.used_columns(witness.indices))
    if len(witness.indices) <= width + 1 or width > MOST_MINIMAL:
        return witness
    with np.errstate(all="ignore"), suppress(LimitError):
        indices, weights = thinned(rows, witness, budget := Budget(work))
        return prove_minimal(rows, indices, weights, budget) or minimal_witness(rows, indices, budget) or witness
    return witness


def suits_hull(rows: SignedRows) -> bool:
    """Whether the working sets will be small."""
    count = min(rows.count, max(FIRST_SIZE, 8 * rows.width))
    if is_small(count, rows.width):
        return True
    return rows.count <= FIRST_SIZE and is_small(count, len(rows.used_columns(np.arange(count))))


def _searches(question: Question, working: WorkingSet, work: float) -> Iterator[tuple[SignedRows, Search]]:
    """Each search in floating point, with the rows that it works on. Each leaves its hardest rows in `working`."""
    rows = question.rows
    for pair in _closest_pairs(rows):
        yield rows, partial(_among, question, np.flatnonzero(np.isin(question.codes, pair)), work / MAX_PAIRS, pair)
    if question.n_classes > 2:
        check_size(max(rows.count, rows.width))
    if not rows.table.is_faithful:
        return
    usual_search = search_hull if suits_hull(rows) else search_by_descent
    yield rows, partial(usual_search, rows, working, Budget(work))

    if rows.table.count > 4 * (size := max(SAMPLE_ROWS, 8 * rows.width)):  # what follows is slow on many rows
        hardest = rows.rows_and_rivals(working.indices[:size])[0]
        yield rows, partial(_among, question, np.union1d(spread_evenly(rows.table.count, size), hardest), work)
    budget, table = Budget(work), None
    with suppress(LimitError):
        table = untangled(rows.table, budget)
    if table is not None:
        rows = SignedRows(table, question.codes, question.n_classes)
        yield rows, partial(usual_search, rows, working, budget)
    for quantile in (0.5, 1.0):  # outliers do not move the median
        yield rows, partial(search_hull, rows, working, budget, quantile=quantile, setbacks=MAX_SETBACKS)


def _among(question: Question, chosen: Indices, work: float, pair: tuple[int, int] | None = None) -> Witness | None:
    """A witness among some of the rows, which may be those of a `pair` of classes."""
    part = replace(question, X=question.X[chosen], codes=question.codes[chosen])
    if pair is not None:
        part = replace(part, codes=(part.codes == pair[1]).astype(np.int8), n_classes=2)
    with suppress(LimitError):
        if isinstance(found := decide(part, work).certificate, Witness):
            places, rivals = part.rows.rows_and_rivals(found.indices)
            rivals = rivals if pair is None else np.array(pair)[rivals]
            return Witness(question.rows.indices_of(chosen[places], rivals), found.weights)
    return None


def _closest_pairs(rows: SignedRows) -> Iterator[tuple[int, int]]:
    """The classes whose means are nearest, among those with so many rows that they are likely to overlap."""
    table, sizes = rows.table, np.bincount(rows.codes, minlength=rows.n_classes)
    classes = np.argsort(-sizes, kind="stable")[:MOST_CLASSES_COMPARED]
    if rows.n_classes == 2 or sizes[classes[:2]].sum() <= 2 * table.width:
        return
    means, squares = np.zeros((len(classes), table.width - 1)), np.zeros(table.width - 1)
    for piece, block in table.blocks(len(classes)):
        means += dense(((classes[:, None] == rows.codes[piece]) / np.maximum(sizes[classes, None], 1)) @ block)
        squares += (block * block).sum(axis=0)
    means /= np.sqrt(np.where(squares > 0, squares, 1))
    first, second = np.triu_indices(len(classes), 1)
    products = means @ means.T
    distances = products[first, first] + products[second, second] - 2 * products[first, second]
    distances[sizes[classes[first]] + sizes[classes[second]] <= 2 * table.width] = np.inf
    for pair in sorted(lowest(distances, MAX_PAIRS), key=distances.__getitem__):
        if distances[pair] < np.inf:
            yield int(classes[first[pair]]), int(classes[second[pair]])
