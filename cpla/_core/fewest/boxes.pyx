# Branch and bound over the directions of w.
#
# Every direction meets the surface of the cube [−1, 1]^width, so the search starts from the cube's faces and halves
# them into ever smaller boxes. Over a box, a row is surely right, surely wrong or undecided. The cost of the wrong
# rows bounds the errors of every w in the box from below, and a box whose bound reaches `ceiling` is closed. A box
# looks only at the rows that its parent left undecided, which are kept at the front of `order`.
#
# Centres and half-widths are multiples of 2^−50, so the boxes tile the faces exactly. `slack` covers all rounding, in
# the rows and in the scores. Where more rows meet in a flat than its dimension allows, as three collinear points do,
# halving never decides them, so `bound_flat` is asked how many of them must be wrong.

cimport cython
from libc.math cimport fabs, sqrt
from libc.stdint cimport INT64_MAX, int32_t, int64_t

import numpy as np

from .vectors cimport dot

cdef enum:
    MOST = 10  # coordinates
    HALVINGS = 42  # of one side of a box, at most
    STACK = MOST * (HALVINGS + 2) + 2
    PATIENCE = 32
    SAMPLE = 6  # undecided rows that choose which side to halve

MOST_WIDTH = MOST

cdef double NARROWEST = 1.0 / (1LL << HALVINGS)
cdef double NEARLY_FLAT = 1e-4, NEARLY_A_POINT = 1e-9

ctypedef struct Box:
    double centre[MOST]
    double half[MOST]
    int64_t wrong  # the cost of the rows that are surely wrong
    int64_t bound  # at least `wrong`, and more if a flat is known to add to it
    Py_ssize_t undecided
    int depth
    int stalled  # halvings since a row was last decided


cdef inline void decide_rows(
    Box* box, const double* rows, const int64_t* costs, int32_t* order, double slack, int width
) noexcept nogil:
    """Move the rows that are still undecided to the front, and add up those that have become wrong."""
    cdef double centre[MOST]
    cdef double half[MOST]
    cdef Py_ssize_t place, kept = 0
    cdef int64_t wrong = box.wrong
    cdef const double* row
    cdef double score, reach
    cdef int32_t index
    cdef int j
    for j in range(width):
        centre[j], half[j] = box.centre[j], box.half[j]
    for place in range(box.undecided):
        index = order[place]
        row = rows + <Py_ssize_t>index * width
        score, reach = 0, slack
        for j in range(width):
            score += row[j] * centre[j]
            reach += fabs(row[j]) * half[j]
        wrong += costs[index] & -<int64_t>(score < -reach)
        order[place] = order[kept]
        order[kept] = index
        kept += fabs(score) <= reach
    box.stalled = box.stalled + 1 if kept == box.undecided else 0
    box.wrong, box.undecided, box.bound = wrong, kept, max(box.bound, wrong)


@cython.final
cdef class Explorer:
    """A depth-first walk over some boxes, which can pause, and can give boxes to another."""

    cdef const double[:, ::1] rows
    cdef const int64_t[::1] costs
    cdef int32_t[::1] order
    cdef double slack, spent, row_work
    cdef int width
    cdef object bound_flat
    cdef Box stack[STACK]
    cdef double[::1] best, given_up_centre
    cdef int64_t given_up
    cdef readonly int pending
    cdef readonly int64_t least_given_up  # the lowest bound of a box that was left open
    cdef public int64_t ceiling  # no closed box holds a w with fewer errors than this
    cdef public int64_t best_errors

    def __init__(self, rows, costs, double slack, bound_flat):
        if not 0 < rows.shape[1] <= MOST:
            raise ValueError(f"boxes have from 1 to {MOST} coordinates")
        self.rows, self.costs, self.slack, self.bound_flat = rows, costs, slack, bound_flat
        self.width = rows.shape[1]
        self.row_work = 1 + 0.3 * self.width + (8 if rows.nbytes > 8e6 else 0)  # that many rows miss the caches
        self.order = np.arange(len(rows), dtype=np.int32)
        self.best, self.given_up_centre = np.zeros((2, self.width))
        self.clear()

    @property
    def best_w(self):
        return np.array(self.best)

    @property
    def given_up_w(self):
        return np.array(self.given_up_centre)

    def clear(self):
        self.pending, self.given_up, self.least_given_up = 0, 0, INT64_MAX

    def start(self):
        """Take on every direction."""
        cdef Box* box
        cdef int face, j
        self.pending = 2 * self.width
        for face in range(self.pending):
            box = &self.stack[face]
            for j in range(self.width):
                box.centre[j], box.half[j] = 0, 1
            box.centre[face // 2], box.half[face // 2] = 1 - 2 * (face % 2), 0
            box.wrong = box.bound = box.depth = box.stalled = 0
            box.undecided = len(self.order)

    def take_from(self, Explorer other):
        """Having no boxes, take some of another's largest. Their rows are decided afresh."""
        cdef int place, kept = 0
        self.pending = 0
        for place in range(other.pending):
            if place % 2 == 0 and self.pending < self.width:
                self.stack[self.pending] = other.stack[place]
                self.stack[self.pending].wrong, self.stack[self.pending].undecided = 0, len(self.order)
                self.pending += 1
            else:
                other.stack[kept] = other.stack[place]
                kept += 1
        other.pending = kept

    def explore(self, double work):
        """Go on for about this much work or until no box is left, and return how much it was."""
        self.spent = 0
        with nogil:
            while self.pending and self.spent < work:
                self.visit(&self.stack[self.pending - 1])
        return self.spent

    cdef int visit(self, Box* box) except -1 nogil:
        """Close the box on top of the stack, or replace it with its halves."""
        if box.bound < self.ceiling:
            self.decide(box)
        if box.bound < self.ceiling and (box.depth % self.width == 0 or box.undecided <= self.width):
            self.try_centre(box)
        if box.bound < self.ceiling and box.stalled and box.stalled % (2 * self.width) == self.width:
            self.try_flat(box)
        if box.bound >= self.ceiling:
            self.pending -= 1
            return 0
        cdef int side = self.side_to_halve(box)
        if side < 0:
            self.give_up(box)
            self.pending -= 1
            return 0
        cdef double way = self.better_way(box, side)
        box.half[side] /= 2
        box.depth += 1
        box[1] = box[0]
        box[0].centre[side] -= way * box.half[side]
        box[1].centre[side] += way * box.half[side]
        self.pending += 1
        return 0

    cdef void decide(self, Box* box) noexcept nogil:
        cdef const double* rows = &self.rows[0, 0]
        cdef const int64_t* costs = &self.costs[0]
        cdef int32_t* order = &self.order[0]
        self.spent += 20 + 6 * self.width + box.undecided * self.row_work
        # With a constant width the compiler keeps the box in registers.
        if self.width == 3:
            decide_rows(box, rows, costs, order, self.slack, 3)
        elif self.width == 4:
            decide_rows(box, rows, costs, order, self.slack, 4)
        elif self.width == 5:
            decide_rows(box, rows, costs, order, self.slack, 5)
        else:
            decide_rows(box, rows, costs, order, self.slack, self.width)

    cdef void try_centre(self, const Box* box) noexcept nogil:
        cdef int64_t errors = box.wrong
        cdef Py_ssize_t place
        cdef int32_t index
        cdef int j
        self.spent += box.undecided * self.row_work
        for place in range(box.undecided):
            index = self.order[place]
            errors += self.costs[index] & -<int64_t>(dot(&self.rows[index, 0], box.centre, self.width) <= self.slack)
        if errors < self.best_errors:
            self.best_errors, self.ceiling = errors, min(self.ceiling, errors)
            for j in range(self.width):
                self.best[j] = box.centre[j]

    cdef int side_to_halve(self, const Box* box) noexcept nogil:
        """The side that adds most to the doubt about a few undecided rows, or −1 if that is too narrow."""
        cdef Py_ssize_t place, count = min(box.undecided, <Py_ssize_t>SAMPLE)
        cdef double doubt, most = 0
        cdef int j, side = -1
        for j in range(self.width):
            doubt = 0.05 * count  # so that no side is put off for ever
            for place in range(count):
                doubt += fabs(self.rows[self.order[place], j])
            if doubt * box.half[j] > most:
                most, side = doubt * box.half[j], j
        return side if side >= 0 and box.half[side] > NARROWEST else -1

    cdef double better_way(self, const Box* box, int side) noexcept nogil:
        """±1: the way along this side that helps the rows which the centre gets wrong, if they are few."""
        cdef double pull = 0
        cdef Py_ssize_t place
        for place in range(box.undecided if box.undecided <= 2 * self.width else 0):
            if dot(&self.rows[self.order[place], 0], box.centre, self.width) <= self.slack:
                pull += self.rows[self.order[place], side]
        return -1 if pull < 0 else 1

    cdef void give_up(self, const Box* box) noexcept nogil:
        """A box is too small to halve. It may be the tip of a wider region, so look on a while before settling."""
        cdef int j
        self.try_centre(box)
        if box.bound < self.least_given_up:
            self.least_given_up = box.bound
            for j in range(self.width):
                self.given_up_centre[j] = box.centre[j]
        self.given_up += 1
        if self.given_up % PATIENCE == 0:
            self.ceiling = min(self.ceiling, self.least_given_up)

    cdef int try_flat(self, Box* box) except -1 nogil:
        cdef int rank = self.rank_of_flat(box)
        cdef int64_t least
        cdef double work
        if not rank:
            return 0
        with gil:
            least, work = self.bound_flat(
                sorted([self.order[place] for place in range(box.undecided)]),
                rank,
                [box.centre[j] for j in range(self.width)],
                [box.half[j] for j in range(self.width)],
                self.ceiling - box.wrong,
            )
        box.bound = max(box.bound, box.wrong + least)
        self.spent += work
        return 0

    cdef int rank_of_flat(self, const Box* box) noexcept nogil:
        """The undecided rows' rank if they nearly meet in a flat and are dependent, and else 0. Only a hint."""
        cdef double basis[MOST][MOST]
        cdef double along, length, worst = 0
        cdef int j, k, rank = 0, width = self.width
        cdef Py_ssize_t place
        for place in range(box.undecided):
            self.spent += 10 + 2 * rank * width
            for j in range(width):
                basis[rank][j] = self.rows[self.order[place], j]
            for k in range(rank):
                along = dot(&basis[rank][0], basis[k], width)
                for j in range(width):
                    basis[rank][j] -= along * basis[k][j]
            length = sqrt(dot(&basis[rank][0], basis[rank], width))
            if length <= NEARLY_FLAT:
                worst = max(worst, length)
                continue
            for j in range(width):
                basis[rank][j] /= length
            rank += 1
            if rank == width:
                return 0
        # A few more halvings part rows that only pass close to one point, but a flat needs that all along it.
        return 0 if rank == box.undecided or (rank == width - 1 and worst > NEARLY_A_POINT) else rank
