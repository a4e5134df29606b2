# Screen: pass over the rows that were so far on the right side, under earlier weights, that they must still be right.
#
# Late in a run, the filter's v wanders around one direction. Take an anchor a there, and keep each row's filter score
# under it, its `height`. Heights are rounded down, so height ≤ q·a/2¹⁶.
#
# Bound. By Cauchy–Schwarz q·v/2¹⁶ ≥ height − ‖q‖·‖v − a‖/2¹⁶, and ‖v − a‖² is worked out exactly in integers. A row
# whose height exceeds `needed` = slack + ⌈max‖q‖·‖v − a‖/2¹⁶⌉ therefore has q·v/2¹⁶ ≥ slack + 1, which is what the
# filter's proof asks of a row that is right.
#
# Under a fixed order, the rows up to a height of `level` are copied into a short filter, which is scanned in place of
# the whole while `needed` ≤ `level`. Under the other orders, each visit looks up its row's height.
#
# Supports what the filter does.
# Uses: filter, job, order, packing, rows, scanner

from cpla._core.primitives.integers cimport LANES, LENGTH, UNIT, distance_squared, padded, rounded


cdef enum:
    FEWEST_SAMPLES = 8  # of v, before its wandering is judged
    PLENTY_OF_SAMPLES = 128
    UPDATES_A_SAMPLE = 4
    LOOKAHEAD = 128

cdef double LEAST_CAUTION = 1.6


@cython.final
cdef class Anchor(Job):
    """A direction, and the height under it of every row of a Filter."""

    cdef Filter filter
    cdef int16_t[::1] v, heights

    def __init__(self, Filter filter, int threads):
        self.filter, self.threads = filter, threads
        self.v = empty_v(filter.width)
        self.heights = np.empty(filter.block_count() * LANES, np.int16)

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef int16_t scores[LANES]
        cdef Py_ssize_t block
        for block in range(start, stop):
            self.filter.score_block(block, &self.v[0], scores)
            memcpy(&self.heights[block * LANES], scores, sizeof(scores))
        return 0


@cython.final
cdef class ScreenScanner(FilterScanner):
    cdef Anchor anchor
    cdef bint is_anchored
    cdef int needed, level
    cdef double reach  # max‖q‖/2¹⁶

    cdef Gathering shortlist
    cdef uint32_t[::1] positions
    cdef Py_ssize_t capacity, cursor

    # When to anchor afresh, which no result depends on. Costs are in rows filtered.
    cdef double measure_cost, gather_cost, regret
    cdef int16_t[::1] centre
    cdef float[::1] v_sum
    cdef double spread
    cdef double caution  # how many times its usual distance v may stray before the shortlist fails it
    cdef int64_t served, strayed  # visits since the anchor was set: in all, and with v too far away
    cdef int64_t changes, samples, passed, reviewed

    def __init__(self, Scanner plain, bint by_lanes, Py_ssize_t capacity, double measure_cost, double gather_cost):
        super().__init__(plain, by_lanes)
        self.anchor = Anchor(self.filter, self.rows.threads)
        self.caution = LEAST_CAUTION
        self.reach = self.filter.longest / UNIT
        self.capacity, self.measure_cost, self.gather_cost = capacity, measure_cost, gather_cost
        self.v_sum, self.centre = aligned_zeros(len(self.v), np.float32), empty_v(self.filter.width)
        if self.order.is_fixed:
            self.shortlist = Gathering(self.filter, capacity, self.rows.threads)
            self.positions = np.empty(capacity + LANES, np.uint32)

    cdef int catch_up(self) except -1 nogil:
        FilterScanner.catch_up(self)
        if self.is_anchored:
            self.needed = self.height_for(distance_squared(&self.v[0], &self.anchor.v[0], self.filter.width))
        self.changes += 1
        if self.changes % UPDATES_A_SAMPLE == 0:
            self.take_sample()
        return 0

    cdef inline int height_for(self, double square) noexcept nogil:
        return self.slack + 1 + <int>(self.reach * sqrt(square))

    cdef Py_ssize_t first_doubtful(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        cdef Py_ssize_t found
        cdef double share
        if self.samples >= FEWEST_SAMPLES:
            # The more samples, the less it takes to make a review worth its cost.
            share = 0.5 if self.samples < PLENTY_OF_SAMPLES else 0.125
            if self.filtered - self.reviewed >= share * self.measure_cost * self.rows.n:
                self.review()
        if not self.is_anchored or (self.order.is_fixed and self.needed > self.level):
            found = FilterScanner.first_doubtful(self, start, stop)
            self.strayed += self.is_anchored * (min(found, stop) - start)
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
        cdef Py_ssize_t last = min(count, first + stop - start)
        cdef Py_ssize_t found = self.shortlist.target.first_doubtful(first, last, &self.v[0], self.slack)
        self.filtered += found - first
        self.cursor = min(found + 1, count)
        return self.positions[found] if found < last else stop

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
        cdef Py_ssize_t low[2 * LOOKAHEAD]
        cdef const uint32_t* table = self.order.table
        cdef const int16_t* heights = &self.anchor.heights[0]
        cdef Py_ssize_t position, k, count = 0, ahead = 1 + 1024 // (self.filter.stride + 64)
        cdef int needed = self.needed
        while start < stop:
            for position in range(start, min(stop, start + LOOKAHEAD)):  # with no branch, which would be mispredicted
                low[count] = position
                count += heights[table[position]] <= needed
            start += LOOKAHEAD
            for k in range(count if start >= stop else count - ahead):
                if k + ahead < count:
                    self.filter.fetch(table[low[k + ahead]])
                self.filtered += 1
                if not self.filter.clears(table[low[k]], &self.v[0], self.slack):
                    return low[k]
            if count > ahead:  # those already on their way wait for the next round
                memmove(low, low + count - ahead, ahead * sizeof(Py_ssize_t))
                count = ahead
        return stop

    cdef void take_sample(self) noexcept nogil:
        cdef Py_ssize_t j
        cdef const int16_t* v = &self.v[0]
        cdef const int16_t* centre = &self.centre[0]
        cdef float* v_sum = &self.v_sum[0]
        for j in range(padded(self.filter.width)):
            v_sum[j] += v[j] - centre[j]
        self.spread += distance_squared(v, centre, self.filter.width)
        self.samples += 1

    cdef int review(self) except -1 nogil:
        """Anchor at the middle of the recent wandering, once staying has cost as much as moving would."""
        cdef Py_ssize_t j, width = self.filter.width
        cdef float* mean = &self.v_sum[0]
        cdef double variance = self.spread / self.samples, square = 1
        for j in range(width):
            mean[j] /= self.samples
            variance -= mean[j] * mean[j]
            mean[j] += self.centre[j]
            square += mean[j] * mean[j]
        for j in range(width):
            self.centre[j] = rounded(mean[j] * <float>(0.99 * LENGTH / sqrt(square)))
        self.v_sum[:] = 0
        cdef int level = self.height_for(max(0.0, variance) * self.caution * self.caution)
        cdef double kept = self.share_up_to(level)
        self.regret = max(0.0, self.regret + (self.filtered - self.reviewed) - 1.2 * kept * self.passed)
        self.served += self.passed
        self.reviewed, self.passed, self.samples, self.spread = self.filtered, 0, 0, 0
        if kept * self.rows.n >= self.capacity:
            return 0
        cdef double patience = 0.7 if self.is_anchored else 0.15  # the first anchor saves the most
        if self.regret < patience * (self.measure_cost + self.gather_cost * kept) * self.rows.n:
            return 0
        self.caution = self.caution * 1.2 if self.strayed > self.served / 2 else max(LEAST_CAUTION, self.caution / 1.1)
        self.served = self.strayed = 0
        return self.move_anchor(self.height_for(max(0.0, variance) * self.caution * self.caution))

    cdef double share_up_to(self, int level) noexcept nogil:
        """From a sample of the blocks, the share of rows that an anchor at the centre would keep."""
        cdef int16_t scores[LANES]
        cdef Py_ssize_t sample, lane, low = 0, blocks = self.filter.block_count(), samples = min(32, 2 + blocks // 128)
        for sample in range(samples):
            self.filter.score_block(sample * blocks // samples, &self.centre[0], scores)
            for lane in range(LANES):
                low += scores[lane] <= level
        return low / <double>(samples * LANES)

    cdef int move_anchor(self, int level) except -1 nogil:
        cdef Py_ssize_t position, count = 0, capacity = self.capacity
        cdef const int16_t* heights = &self.anchor.heights[0]
        cdef uint32_t* positions
        self.is_anchored, self.regret = False, 0
        memcpy(&self.anchor.v[0], &self.centre[0], self.filter.width * sizeof(int16_t))
        self.anchor.run(self.filter.block_count(), LANES * self.filter.stride * 0.05)
        if self.order.is_fixed:
            positions = &self.positions[0]
            for position in range(self.rows.n):
                positions[count] = <uint32_t>position
                count += heights[position] <= level
                if count > capacity:
                    return 0
            self.shortlist.gather(positions, count)
        self.is_anchored, self.level, self.cursor = True, level, 0
        return self.catch_up()
