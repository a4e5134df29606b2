# Screen: pass over the rows that were so far on the right side, under earlier weights, that they must still be right.
#
# Late in a run, the filter's v wanders around one direction. Take an anchor a there, and keep each row's filter score
# under it, its `height`. Heights are rounded down, so height ≤ q·a/2¹⁶.
#
# Bound. ‖q‖ ≤ L + √m/2, so by Cauchy–Schwarz q·v/2¹⁶ ≥ height − (L + √m/2)·‖v − a‖/2¹⁶, and ‖v − a‖² is worked out
# exactly in integers. A row whose height exceeds `needed` = slack + ⌈that reach⌉ therefore has q·v/2¹⁶ ≥ slack + 1,
# which is what the filter's proof asks of a row that is right.
#
# Under a fixed order, the rows up to a height of `level` are copied into a short filter, which is scanned in place of
# the whole while `needed` ≤ `level`. Under the other orders, each visit looks up its height.

cdef enum:
    FEWEST_UPDATES = 16  # before the wandering is judged
    LOOKAHEAD = 64


@cython.final
cdef class Measuring(Job):
    """Scores every row of a Filter."""

    cdef Filter filter
    cdef int16_t[::1] v, heights

    def __init__(self, Filter filter, int threads):
        self.filter, self.threads = filter, threads
        self.v = np.zeros(padded(filter.width), np.int16)
        self.heights = np.empty(filter.block_count() * LANES, np.int16)

    cdef int measure(self) except -1 nogil:
        self.run(self.filter.block_count(), LANES * self.filter.stride * 0.05)
        return 0

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef int16_t scores[LANES]
        cdef Py_ssize_t block
        for block in range(start, stop):
            self.filter.score_block(block, &self.v[0], scores)
            memcpy(&self.heights[block * LANES], scores, sizeof(scores))
        return 0


@cython.final
cdef class ScreenScanner(FilterScanner):
    cdef Measuring anchor
    cdef int64_t anchor_square
    cdef bint is_anchored
    cdef int needed, level
    cdef double reach  # in score units, for each unit of ‖v − a‖

    cdef Gathering shortlist
    cdef uint32_t[::1] positions
    cdef Py_ssize_t capacity, cursor

    # When to anchor afresh. Costs are in rows filtered.
    cdef double measure_cost, gather_cost, regret
    cdef float[::1] v_sum
    cdef int16_t[::1] centre
    cdef double samples, spread
    cdef int64_t passed, reviewed
    cdef readonly int64_t anchorings

    def __init__(self, Scanner plain, sizes, bint is_narrow, Py_ssize_t capacity, double measure_cost, double gather_cost):
        super().__init__(plain, sizes, is_narrow)
        self.anchor = Measuring(self.filter, self.rows.threads)
        self.reach = (LENGTH + sqrt(self.filter.width) / 2) / UNIT * 1.000001
        self.capacity, self.measure_cost, self.gather_cost = capacity, measure_cost, gather_cost
        self.v_sum, self.centre = np.zeros(len(self.v), np.float32), np.zeros(len(self.v), np.int16)
        if self.order.is_fixed:
            self.shortlist = Gathering(self.filter, capacity, self.rows.threads)
            self.positions = np.empty(capacity + 1, np.uint32)

    cdef int catch_up(self) except -1 nogil:
        cdef Py_ssize_t j, stride = self.v.shape[0]
        cdef const int16_t* v = &self.v[0]
        cdef float* v_sum = &self.v_sum[0]
        FilterScanner.catch_up(self)
        cdef int64_t square = integer_dot(v, v, stride) - 2 * <int64_t>integer_dot(v, &self.anchor.v[0], stride)
        self.needed = self.slack + 1 + <int>(self.reach * sqrt(<double>(square + self.anchor_square)))
        for j in range(stride & ~15):
            v_sum[j] += v[j] - self.centre[j]
        square = integer_dot(v, v, stride) - 2 * <int64_t>integer_dot(v, &self.centre[0], stride)
        self.spread += square + integer_dot(&self.centre[0], &self.centre[0], stride)
        self.samples += 1
        return 0

    cdef Py_ssize_t first_doubtful(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        cdef Py_ssize_t found
        if self.samples >= FEWEST_UPDATES and self.filtered - self.reviewed >= self.measure_cost * self.rows.n / 8:
            self.review()
        if not self.is_anchored or (self.order.is_fixed and self.needed > self.level):
            found = FilterScanner.first_doubtful(self, start, stop)
        elif self.order.is_fixed:
            found = self.first_on_shortlist(start, stop)
        else:
            found = self.first_by_height(start, stop)
        self.passed += min(found, stop) - start
        return found

    cdef inline Py_ssize_t first_on_shortlist(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t count = self.shortlist.target.n, first = self.cursor
        if (first > 0 and self.positions[first - 1] >= start) or (first < count and self.positions[first] < start):
            first = self.listed_before(start)
        cdef Py_ssize_t found = self.shortlist.target.first_doubtful(first, count, &self.v[0], self.slack)
        self.filtered += found - first
        self.cursor = min(found + 1, count)
        return self.positions[found] if found < count else stop

    cdef Py_ssize_t listed_before(self, Py_ssize_t position) noexcept nogil:
        cdef Py_ssize_t low = 0, high = self.shortlist.target.n if position else 0, middle
        while low < high:
            middle = (low + high) // 2
            if self.positions[middle] < position:
                low = middle + 1
            else:
                high = middle
        return low

    cdef Py_ssize_t first_by_height(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef uint32_t low[LOOKAHEAD]
        cdef const uint32_t* table = self.order.table
        cdef const int16_t* heights = &self.anchor.heights[0]
        cdef Py_ssize_t position, count, k
        cdef int needed = self.needed
        while start < stop:
            count = 0
            for position in range(start, min(stop, start + LOOKAHEAD)):  # without a branch, which would be mispredicted
                low[count] = <uint32_t>position
                count += heights[table[position]] <= needed
            for k in range(count):
                self.filtered += 1
                if not is_cleared(self, table[low[k]]):
                    return low[k]
            start += LOOKAHEAD
        return stop

    cdef int review(self) except -1 nogil:
        """Anchor at the middle of the recent wandering, once staying has cost as much as moving would."""
        cdef Py_ssize_t j
        cdef double shift = 0, mean
        for j in range(self.filter.width):
            mean = self.v_sum[j] / self.samples
            shift += mean * mean
            self.centre[j] = rounded(min(max(self.centre[j] + mean, -32000.0), 32000.0))
            self.v_sum[j] = 0
        cdef double radius = sqrt(max(0.0, self.spread / self.samples - shift))
        cdef int level = self.slack + 2 + <int>(self.reach * radius * TUNE[0])
        cdef double kept = self.share_up_to(level)
        self.regret = max(0.0, self.regret + (self.filtered - self.reviewed) - TUNE[1] * kept * self.passed)
        self.reviewed, self.passed, self.samples, self.spread = self.filtered, 0, 0, 0
        if kept * self.rows.n < self.capacity:
            if self.regret >= TUNE[2] * (self.measure_cost + self.gather_cost * kept) * self.rows.n:
                self.move_anchor(level)
        return 0

    cdef double share_up_to(self, int level) noexcept nogil:
        """From a sample of the blocks, the share of rows that an anchor at the centre would keep."""
        cdef int16_t scores[LANES]
        cdef Py_ssize_t sample, lane, low = 0, blocks = self.filter.block_count(), samples = min(32, 1 + blocks // 32)
        for sample in range(samples):
            self.filter.score_block(sample * blocks // samples, &self.centre[0], scores)
            for lane in range(LANES):
                low += scores[lane] <= level
        return low / <double>(samples * LANES)

    cdef int move_anchor(self, int level) except -1 nogil:
        cdef Py_ssize_t j, position, count = 0
        cdef const int16_t* heights = &self.anchor.heights[0]
        self.is_anchored, self.regret = False, 0
        for j in range(self.filter.width):
            self.scratch[j] = self.centre[j]
        quantise(&self.scratch[0], self.filter.width, &self.anchor.v[0])
        self.anchor_square = integer_dot(&self.anchor.v[0], &self.anchor.v[0], self.v.shape[0])
        self.anchor.measure()
        if self.order.is_fixed:
            for position in range(self.rows.n):
                self.positions[count] = <uint32_t>position
                count += heights[position] <= level
                if count > self.capacity:
                    return 0
            self.shortlist.gather(&self.positions[0], count)
        self.is_anchored, self.level, self.cursor = True, level, 0
        self.anchorings += 1
        return self.catch_up()


cdef double TUNE[8]
TUNE[:] = [1.6, 1.2, 0.5, 0, 0, 0, 0, 0]


def tune(k, value):
    TUNE[k] = value
