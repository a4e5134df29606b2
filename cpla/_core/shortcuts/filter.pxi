# Filter: score many rows at once in 16-bit integers, and use the exact score only for those that it cannot clear.
#
# Divide each column by its typical size and multiply its weight by the same; the score does not change. Stretch the
# m = d + 1 entries of y·x by r, and those of w by g, to length L = 32000, and round them to integer vectors q and v.
#
# Bound. Lengths are at most L' = 1.003·L, and rounding moves a vector by at most h = 0.501·√m. By Cauchy–Schwarz
#     |q·v − r·g·(y·w·x)| ≤ h·(2L' + h).
# The float64 score itself errs by under (m + 2)·2⁻⁵³·L'² on this scale, which is less than 1. In units of 2¹⁶, call the
# sum of the two E. The filter's score is q·v/2¹⁶ rounded down, so it is never too high, and less than 1 too low.
# Hence
#     score > E + margin·g·max(r)/2¹⁶   proves that the row is right, and
#     score < −E − 1                    proves that it is wrong.
# A row whose scaled length is outside 1e±15, and weights under 1e-265, are set to zero and prove nothing. Their scores
# could underflow.
#
# Supports dense rows of two classes, with or without sample weights.
# Uses: examples, job, memory, order, packing, rows, scanner

from cpla._core.primitives.integers cimport LANES, LENGTH, UNIT, Scaling, integer_dot, padded, paired, score_four
from cpla._core.primitives.integers cimport score_lanes, write_rounded
from cpla._core.primitives.rules cimport Rule, is_wrong
from cpla._core.primitives.vectors cimport Ints, fetch_bytes, ints_below, ints_fill, ints_store_high, lowest_bit


cdef int16_t[::1] empty_v(Py_ssize_t width):
    return aligned_zeros((width + 63) & ~63, np.int16)


cdef double[::1] set_scaling(Scaling* scaling, factors):
    """The factors have x0's last. The caller has to keep the memory that this gives."""
    cdef double[::1] memory = np.concatenate([factors, np.zeros(8)])
    scaling.d, scaling.factors = len(factors) - 1, &memory[0]
    memset(scaling.last, 0, sizeof(scaling.last))
    scaling.last[scaling.d & 7] = memory[scaling.d]
    return memory


@cython.final
cdef class Filter:
    """Rows as 16-bit integers, x0 last. A block lies row by row or, if `by_lanes`, as `score_lanes` wants."""

    cdef int16_t[:, ::1] blocks
    cdef Py_ssize_t n, width, stride
    cdef bint by_lanes
    cdef double longest, error  # ‖q‖ at most, and E
    cdef double largest_stretch
    cdef const double[::1] sizes

    def __init__(self, Py_ssize_t n, const double[::1] sizes, bint by_lanes):
        self.n, self.sizes, self.width, self.by_lanes = n, sizes, sizes.shape[0], by_lanes
        self.stride = paired(self.width) if by_lanes else padded(self.width)
        self.blocks = aligned_empty(self.block_count() * LANES * self.stride, np.int16).reshape(self.block_count(), -1)
        cdef double moved = 0.501 * sqrt(self.width)
        self.longest = 1.003 * LENGTH + moved
        self.error = (moved * (2.006 * LENGTH + moved) + 1) / UNIT

    cdef inline Py_ssize_t block_count(self) noexcept nogil:
        return (self.n + LANES - 1) // LANES

    cdef inline int16_t* row(self, size_t index) noexcept nogil:
        """Where a row starts."""
        return &self.blocks[index // LANES, index % LANES * (2 if self.by_lanes else self.stride)]

    cdef inline void score_block(self, Py_ssize_t block, const int16_t* v, int16_t* out) noexcept nogil:
        cdef Py_ssize_t lane
        cdef Ints sums[4]
        if self.by_lanes:
            score_lanes(&self.blocks[block, 0], 4, &v, 1, self.width, sums)
            for lane in range(4):
                ints_store_high(out + 16 * lane, sums[lane])
        else:
            for lane in range(0, LANES, 4):
                score_four(&self.blocks[block, lane * self.stride], v, self.width, out + lane)

    cdef inline bint clears(self, Py_ssize_t index, const int16_t* v, int16_t slack) noexcept nogil:
        """Whether one wide row is shown to be right."""
        return integer_dot(&self.blocks[0, 0] + index * self.stride, v, self.width) >> 16 > slack

    cdef inline void fetch(self, Py_ssize_t index) noexcept nogil:
        fetch_bytes(&self.blocks[0, 0] + index * self.stride, self.stride * sizeof(int16_t))

    cdef Py_ssize_t first_doubtful(
        self, Py_ssize_t start, Py_ssize_t stop, const int16_t* v, int16_t slack
    ) noexcept nogil:
        """The first row from `start` that is not shown to be right; `stop` or more if none comes before that."""
        if self.by_lanes:
            return self.first_by_lanes(start, stop, v, slack)
        return self.first_by_rows(start, stop, v, slack)

    cdef inline Py_ssize_t first_by_lanes(
        self, Py_ssize_t start, Py_ssize_t stop, const int16_t* v, int16_t slack
    ) noexcept nogil:
        cdef Ints sums[4]
        cdef Ints level = ints_fill((slack + 1) * UNIT)
        cdef size_t block = <size_t>start // LANES
        cdef uint64_t doubtful, ahead = ~0ULL << (<size_t>start % LANES)
        cdef int k
        while <Py_ssize_t>block * LANES < stop:
            score_lanes(&self.blocks[block, 0], 4, &v, 1, self.width, sums)
            doubtful = 0
            for k in range(4):
                doubtful |= ints_below(sums[k], level) << (16 * k)
            if doubtful & ahead:
                return block * LANES + lowest_bit(doubtful & ahead)
            block, ahead = block + 1, ~0ULL
        return stop

    cdef inline Py_ssize_t first_by_rows(
        self, Py_ssize_t start, Py_ssize_t stop, const int16_t* v, int16_t slack
    ) noexcept nogil:
        cdef int16_t scores[4]
        cdef Py_ssize_t first, lane, ahead = 4 + 1024 // self.stride
        for first in range(start & ~3, stop, 4):
            if first + ahead + 4 <= self.n:
                fetch_bytes(self.row(first + ahead), 4 * self.stride * sizeof(int16_t))
            score_four(self.row(first), v, self.width, scores)
            if min(scores[0], scores[1], scores[2], scores[3]) <= slack:
                for lane in range(max(0, start - first), 4):
                    if scores[lane] <= slack:
                        return first + lane
        return stop


@cython.final
cdef class WeightRounder:
    """Turns weights into v."""

    cdef Scaling scaling
    cdef double[::1] sizes
    cdef double stretch  # g
    cdef double shrink  # keeps the square of the weights in range

    def __init__(self, Filter filter):
        self.sizes, self.shrink = set_scaling(&self.scaling, filter.sizes), 1

    cdef inline void write(self, const double* weights, int16_t* v) noexcept nogil:
        cdef double square = self.square(weights)
        if not 1e-10 < square < 1e60:
            self.choose_shrink(weights)
            square = self.square(weights)
        self.stretch = self.shrink * (0.99 * LENGTH) / sqrt(square) if square > 1e-10 else 0
        write_rounded(&self.scaling, weights + 1, weights[0], self.stretch, v)

    cdef inline void rewrite(self, const double* weights, int16_t* v) noexcept nogil:
        """While the last stretch is nearly right, keep it, and the rounding need not wait for a square root."""
        cdef double square = write_rounded(&self.scaling, weights + 1, weights[0], self.stretch, v)
        if not 0.96 * LENGTH * LENGTH < square < 1.006 * LENGTH * LENGTH:
            self.write(weights, v)

    cdef inline double square(self, const double* weights) noexcept nogil:
        return write_rounded(&self.scaling, weights + 1, weights[0], self.shrink, <int16_t*>NULL)

    cdef void choose_shrink(self, const double* weights) noexcept nogil:
        """Never above 1e260, so that weights whose scores could underflow stay out of range."""
        cdef Py_ssize_t j, d = self.scaling.d
        cdef double largest = max(1e-260, fabs(weights[0] * self.sizes[d]))
        for j in range(d):
            largest = max(largest, fabs(weights[j + 1] * self.sizes[j]))
        self.shrink = 1 / largest


cdef class FilterScanner(Scanner):
    """Under a fixed order the filter holds the rows in that order. Under the others it is wide and in row order."""

    cdef Filter filter
    cdef WeightRounder rounder
    cdef int16_t[::1] v
    cdef int16_t slack  # rows that score above this are right
    cdef readonly int64_t filtered  # rows scored in integers

    def __init__(self, Scanner plain, bint by_lanes):
        self.share(plain)
        if self.order.is_fixed:
            with nogil:
                self.order.draw_all()
        self.filter = packed(plain, self.order.table if self.order.is_fixed else NULL, by_lanes)
        self.rounder, self.v = WeightRounder(self.filter), empty_v(self.filter.width)

    cdef int catch_up(self) except -1 nogil:
        cdef double extra
        self.rounder.rewrite(&self.weights[0], &self.v[0])
        self.slack = <int16_t>self.filter.error
        if self.margin:
            extra = self.rounder.stretch * self.margin * self.filter.largest_stretch * (1.001 / UNIT)
            self.slack = <int16_t>min(self.filter.error + extra, 30000.0)
        return 0

    cdef int update(self, Py_ssize_t row) except -1 nogil:
        correct_row(self, self.rows.storage, self.rows.d, row)
        return self.catch_up()

    cdef Py_ssize_t scan(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        cdef Py_ssize_t row
        while True:
            start = self.first_doubtful(start, stop)
            if start >= stop:
                return stop
            row = row_at(self.order.table, start)
            if self.rows.is_distant:
                self.rows.fetch(self.rows.storage, row)
            if confirms(self, row):
                return start
            start += 1

    cdef Py_ssize_t first_doubtful(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        cdef Py_ssize_t position = start, ahead
        if self.order.is_fixed:
            position = self.filter.first_doubtful(start, stop, &self.v[0], self.slack)
        else:
            ahead = 1 + 1024 // self.filter.stride
            while position < stop and self.filter.clears(self.order.table[position], &self.v[0], self.slack):
                if position + ahead < stop:
                    self.filter.fetch(self.order.table[position + ahead])
                position += 1
        self.filtered += position - start
        return position

    cdef int64_t count(self, const double* weights, Rule rule, int64_t enough) except -1 nogil:
        cdef Py_ssize_t row, position = 0, stop = 0
        cdef int64_t wrong = 0
        cdef double unheeded = 0
        if weights != &self.weights[0] or not self.order.is_fixed:
            return Scanner.count(self, weights, rule, enough)
        self.room = self.corrections = 0
        while position < self.rows.n and wrong < enough:
            if position == stop:
                stop = min(self.rows.n, stop + 1024)
                heed_signals(&unheeded, 1024 * self.rows.score_cost)
            position = self.scan(position, stop)
            if position < stop:
                row = row_at(self.order.table, position)
                wrong += is_wrong(&rule, self.found, self.positive[row]) * self.examples.cost(row)
                position += 1
        return wrong
