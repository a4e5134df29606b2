# Batched counts: take Pocket's candidates together, a tile of the filter at a time, and drop each once it cannot win.
#
# Bound. By the filter's proof, a row that scores below −E − rounding is wrong, whatever the tie rule, so the number of
# such rows is a floor under a candidate's errors. A candidate whose floor reaches the pocket's errors cannot enter it,
# since those only fall. Any other is counted in full, with the exact score for the rows that the filter leaves open.
#
# The rows may stand in any order, so those that candidates most often get wrong come first. With sample
# weights the floor adds up each row's cost, rounded down to a whole number of units, so it is still a floor.
#
# Supports what the filter does.
# Uses: examples, filter, job, memory, order, packing, pocket, rows, scanner, update

from cpla._core.primitives.integers cimport LANES, first_lane, padded
from cpla._core.primitives.randomness cimport random_below
from cpla._core.primitives.rules cimport Rule, is_wrong


cdef enum:
    LARGEST_BATCH = 256
    TILE_BYTES = 16384
    MOST_UNITS = 500  # in one row's cost, so that a tile's sum fits 16 bits


def write_pilot_weights(Scanner plain, Py_ssize_t visits, double[::1] mean):
    """The mean of a short perceptron walk over scattered rows: roughly the middle of where candidates will lie."""
    cdef double[::1] weights = np.zeros(mean.shape[0])
    cdef Py_ssize_t row, left
    cdef uint64_t random = 0
    with nogil:
        for left in range(visits, 0, -1):
            row = random_below(&random, plain.rows.n)
            if SIGN[plain.positive[row]] * plain.rows.score(row, &weights[0], plain.x0) <= 0:
                plain.examples.update(row, &weights[0])
                plain.examples.add_update(row, left, &mean[0])


@cython.final
cdef class FloorCount(Job):
    """Raises each candidate's floor until it reaches `enough` or the rows run out."""

    cdef Filter filter
    cdef int16_t[:, ::1] rounded_weights
    cdef int64_t floors[LARGEST_BATCH]
    cdef int64_t enough
    cdef int16_t surely_wrong
    cdef const int16_t[::1] units  # each row's cost, if rows have costs
    cdef int64_t unit

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t blocks = self.filter.block_count(), first = 0, last, k, count = stop - start, kept
        cdef Py_ssize_t tile = max(1, min(TILE_BYTES // (2 * LANES * self.filter.stride), (blocks + 1) // 2))
        cdef const int16_t* v
        cdef Py_ssize_t live[LARGEST_BATCH]
        cdef int64_t floors[LARGEST_BATCH]  # this thread's own, as neighbours in `self.floors` share a cache line
        for k in range(start, stop):
            live[k - start], floors[k] = k, 0
        while count and first < blocks:
            kept, last = 0, min(blocks, first + tile)
            for k in range(count):
                v = &self.rounded_weights[live[k], 0]
                if self.unit:
                    floors[live[k]] += self.count_wrong(v, first, last, True) * self.unit
                else:
                    floors[live[k]] += self.count_wrong(v, first, last, False)
                live[kept] = live[k]
                kept += floors[live[k]] < self.enough
            count, first = kept, last
        for k in range(start, stop):
            self.floors[k] = floors[k]
        return 0

    cdef inline int count_wrong(self, const int16_t* v, Py_ssize_t start, Py_ssize_t stop, bint weighs) noexcept nogil:
        cdef int16_t scores[LANES]
        cdef int total = -LANES
        cdef int16_t level = self.surely_wrong
        cdef Py_ssize_t block, lane
        cdef int16_t wrong[LANES]
        for lane in range(LANES):
            wrong[lane] = 1  # from 0 this would become a slow memset, and the counts would leave the registers
        for block in range(start, stop):
            self.filter.score_block(block, v, scores)
            for lane in range(LANES):
                wrong[lane] += (scores[lane] < level) * (self.units[block * LANES + lane] if weighs else 1)
        for lane in range(LANES):
            total += wrong[lane]
        return total


@cython.final
cdef class FullCount(Job):
    """Counts one candidate's errors in full."""

    cdef Filter filter
    cdef const uint32_t* table
    cdef Scanner scanner
    cdef Rule rule
    cdef const double* weights
    cdef const int16_t* v
    cdef int16_t surely_wrong, slack

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef int16_t scores[LANES]
        cdef int16_t below, level = self.surely_wrong
        cdef int64_t wrong = 0
        if self.scanner.examples.has_costs:  # every wrong row is then looked at singly
            level = -INT16_MAX
        cdef Py_ssize_t block, lane, row
        for block in range(start, stop):
            self.filter.score_block(block, self.v, scores)
            below = 0
            for lane in range(LANES):
                below += scores[lane] < level
                scores[lane] = INT16_MAX if scores[lane] < level else scores[lane]
            wrong += below
            lane = first_lane(scores, 0, LANES, self.slack)
            while lane < min(LANES, self.filter.n - block * LANES):
                row = row_at(self.table, block * LANES + lane)
                if scores[lane] < self.surely_wrong or self.is_wrong(row):
                    wrong += self.scanner.examples.cost(row)
                lane = first_lane(scores, lane + 1, LANES, self.slack)
        return wrong

    cdef inline bint is_wrong(self, Py_ssize_t row) noexcept nogil:
        cdef double score = self.scanner.rows.score(row, self.weights, self.scanner.x0)
        return is_wrong(&self.rule, SIGN[self.scanner.positive[row]] * score, self.scanner.positive[row])


@cython.final
cdef class BatchCounter(Counter):
    cdef Filter filter
    cdef const uint32_t[::1] table
    cdef WeightRounder rounder
    cdef FloorCount floor_count
    cdef FullCount full_count
    cdef Py_ssize_t favourite  # the candidate that `prepare` has counted already, or −1
    cdef int64_t favourite_errors

    def __init__(self, Scanner plain, str tie, const uint32_t[::1] table, bint is_narrow):
        super().__init__(plain, tie)
        cdef FloorCount floor_count = FloorCount()
        cdef FullCount full_count = FullCount()
        self.batch, self.table, self.floor_count, self.full_count = LARGEST_BATCH, table, floor_count, full_count
        if table is not None:
            full_count.table = &table[0]
        self.filter = floor_count.filter = full_count.filter = packed(plain, full_count.table, is_narrow)
        self.rounder = WeightRounder(self.filter)
        floor_count.threads = full_count.threads = plain.rows.threads
        full_count.scanner, full_count.rule, full_count.slack = plain, self.rule, <int16_t>self.filter.error
        floor_count.surely_wrong = full_count.surely_wrong = -full_count.slack - self.filter.rounding
        rounded_weights = aligned_zeros(self.batch * padded(self.filter.width), np.int16)
        floor_count.rounded_weights = rounded_weights.reshape(self.batch, -1)
        if plain.examples.has_costs:
            costs = np.asarray(plain.examples.costs)
            floor_count.unit = costs.max() // MOST_UNITS + 1
            units = ((costs if table is None else costs[table]) // floor_count.unit).astype(np.int16)
            floor_count.units = np.pad(units, (0, LANES))

    cdef int prepare(self, const double* candidates, Py_ssize_t count, int64_t errors, bint only_best) except -1 nogil:
        cdef int64_t* floors = self.floor_count.floors
        cdef Py_ssize_t k, lowest = 0
        for k in range(count):
            self.rounder.write(candidates + k * self.filter.width, &self.floor_count.rounded_weights[k, 0])
        self.favourite, self.floor_count.enough = -1, errors
        self.floor_count.run(count, self.filter.n * self.filter.stride * 0.008)
        if only_best:  # then one full count, of the likeliest winner, rules out nearly all the others
            for k in range(count):
                lowest = k if floors[k] < floors[lowest] else lowest
            self.favourite_errors = self.errors(lowest, candidates + lowest * self.filter.width, errors)
            self.favourite = lowest
        return 0

    cdef int64_t errors(self, Py_ssize_t index, const double* weights, int64_t enough) except -1 nogil:
        if index == self.favourite:
            return self.favourite_errors
        if self.floor_count.floors[index] >= enough:
            return enough
        if self.favourite >= 0 and self.floor_count.floors[index] > self.favourite_errors:
            return enough
        self.full_count.weights, self.full_count.v = weights, &self.floor_count.rounded_weights[index, 0]
        return self.full_count.run(self.filter.block_count(), LANES * self.filter.stride * 0.05)
