# Running scores: with few rows and very many updates, keep every row's score current, and look scores up.
#
# An update on row i adds step·zᵢ·zⱼ to row j's y·score, where z = y·x. Row j counts in units of step·R·‖zⱼ‖/2¹⁹, with
# R the largest ‖z‖, so each such change is at most 2¹⁹ in size and is kept, rounded, as an integer. Every P = 1024
# updates the scores, less the margin, are set afresh from the exact ones and clipped to ±2³⁰.
#
# Bound. Integer sums are exact, and the P + 1 roundings err by (P + 1)/2 at most. For float64, let u = 2⁻⁵³ and let
# W = ‖w‖/(step·R) + P bound the weights' length until the next refresh. In the row's units, a score (the fresh one,
# the defining one, and all the changes together) errs by at most (d + 4)·u·W·2¹⁹, and each update's rounding of w
# moves it by at most 2·u·W·2¹⁹. `bound` is the sum of these, with the float64 part doubled. A kept score above it
# proves a row right, and one below minus it proves a mistake. P changes add up to about 2²⁹ at most, so nothing
# overflows, and a clipped score stays beyond any bound up to 2²⁸. A row too short for these units keeps a score of 0,
# and proves nothing. With sample weights, the step in these units is the largest one.
#
# Supports dense and sparse rows of two classes, with or without sample weights.
# Uses: examples, job, memory, order, rows, scanner, update

from cpla._core.primitives.integers cimport padded
from cpla._core.primitives.sums cimport dot, two_ulps
from cpla._core.primitives.vectors cimport ints_add, ints_below, ints_fill, ints_load, ints_store, lowest_bit


cdef enum:
    PERIOD = 1024
    LARGEST_CHANGE = 1 << 19
    CLIP = 1 << 30
    WINDOW = 64  # scores searched at once, with no branch


cdef inline int32_t nearest_score(double value) noexcept nogil:
    return <int32_t>(<int64_t>(min(max(value, -<double>CLIP), <double>CLIP) + (CLIP + 0.5)) - CLIP)


cdef inline Py_ssize_t first_at_most(
    const int32_t* scores, const uint32_t* lookup, int32_t bound, Py_ssize_t start, Py_ssize_t stop
) noexcept nogil:
    if lookup:
        while start < stop and scores[lookup[start]] > bound:
            start += 1
        return start
    cdef Py_ssize_t k, first = start & -16  # loads that line up with the last update's stores need not wait for them
    cdef uint64_t low, ahead = ~0ULL << (start & 15)
    while True:  # the scores after the last row are 0
        low = 0
        for k in range(0, WINDOW, 16):
            low |= ints_below(ints_load(scores + first + k), ints_fill(bound + 1)) << k
        if low & ahead:
            return first + lowest_bit(low & ahead)
        first, ahead = first + WINDOW, ~0ULL


@cython.final
cdef class RunningScanner(Scanner):
    """Under a fixed order the scores stand in that order, and under the others in row order."""

    cdef int32_t[::1] scores
    cdef int32_t[:, ::1] changes
    cdef uint8_t[::1] is_known  # whether a row's changes are worked out
    cdef double[::1] units, scratch
    cdef const uint32_t* table
    cdef double longest_step, unheeded
    cdef int32_t bound
    cdef int age

    def __init__(self, Scanner plain):
        cdef Py_ssize_t k, n = plain.rows.n, stride = padded(n)
        self.share(plain)
        if self.order.is_fixed:
            self.order.draw_all()
            self.table = self.order.table
        self.scores = aligned_zeros(stride + WINDOW, np.int32)
        self.changes = aligned_empty(n * stride, np.int32).reshape(n, stride)
        self.is_known, self.scratch = np.zeros(n, np.uint8), np.empty(self.rows.d + 1)
        self.units = np.empty(n)
        self.longest_step = self.examples.largest_step() * sqrt(self.rows.largest_square() + self.x0 * self.x0)
        cdef double square
        for k in range(n):
            square = self.rows.square(row_at(self.table, k)) + self.x0 * self.x0
            self.units[k] = LARGEST_CHANGE / (self.longest_step * sqrt(square)) if square > 1e-240 else 0

    cdef int catch_up(self) except -1 nogil:
        self.refresh()
        return 0

    cdef void refresh(self) noexcept nogil:
        cdef Py_ssize_t k
        for k in range(self.rows.n):
            self.scores[k] = nearest_score((signed_score(self, row_at(self.table, k)) - self.margin) * self.units[k])
        cdef double length = sqrt(dot(&self.weights[0], &self.weights[0], self.rows.d + 1)) / self.longest_step + PERIOD
        cdef double roundings = 3.0 * (self.rows.d + 4) + 2 * PERIOD
        cdef double bound = (PERIOD + 1) / 2.0 + two_ulps() * LARGEST_CHANGE * length * roundings
        self.bound = <int32_t>bound + 1 if bound < CLIP // 4 else INT32_MAX - 1
        self.age = 0

    cdef int update(self, Py_ssize_t row) except -1 nogil:
        if not self.is_known[row]:
            self.learn(row)
        self.correct(row)
        return 0

    cdef inline void correct(self, Py_ssize_t row) noexcept nogil:
        cdef int32_t* scores = &self.scores[0]
        cdef const int32_t* changes = &self.changes[row, 0]
        cdef Py_ssize_t k
        for k in range(0, self.rows.n, 16):
            ints_store(scores + k, ints_add(ints_load(scores + k), ints_load(changes + k)))
        correct_row(self, self.rows.storage, self.rows.d, row)
        self.age += 1
        if self.age == PERIOD:
            self.refresh()

    cdef int learn(self, Py_ssize_t row) except -1 nogil:
        cdef Py_ssize_t k, other
        heed_signals(&self.unheeded, self.rows.n * self.rows.score_cost)
        write_row(self.rows, row, self.examples.factor(row), self.x0, &self.scratch[0])
        memset(&self.changes[row, 0], 0, self.changes.shape[1] * sizeof(int32_t))
        for k in range(self.rows.n):
            other = row_at(self.table, k)
            self.changes[row, k] = nearest_score(
                SIGN[self.positive[other]] * self.rows.score(other, &self.scratch[0], self.x0) * self.units[k]
            )
        self.is_known[row] = True
        return 0

    cdef Py_ssize_t scan(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        cdef const int32_t* scores = &self.scores[0]
        cdef const uint32_t* lookup = NULL if self.order.is_fixed else self.order.table
        cdef Py_ssize_t row
        while True:
            start = first_at_most(scores, lookup, self.bound, start, stop)
            if start >= stop:
                return stop
            row, self.found = row_at(self.order.table, start), -1
            if scores[row_at(lookup, start)] < -self.bound or confirms(self, row):
                if self.found == self.margin or not self.is_known[row] or not takes(self, start):
                    return start
                self.correct(row)
            start += 1
