# Batched counts: take Pocket's candidates together, a tile of the filter at a time, and drop each once it cannot win.
#
# Bound. By the filter's proof, a row that scores below −E − rounding is wrong, whatever the tie rule, so the number of
# such rows is a floor under a candidate's errors. A candidate whose floor reaches the pocket's errors cannot enter it,
# since those only fall. Any other is counted in full, with the exact score for the rows that the filter leaves open.
#
# The rows may stand in any order, so those that candidates most often get wrong come first.

cdef enum:
    LARGEST_BATCH = 256
    TILE_BYTES = 16384


def write_pilot_weights(Scanner plain, Py_ssize_t visits, double[::1] mean):
    """The mean of a short perceptron walk over scattered rows: roughly the middle of where candidates will lie."""
    cdef double[::1] weights = np.zeros(mean.shape[0])
    cdef Py_ssize_t row, left
    cdef uint64_t random = 0
    cdef double sign
    with nogil:
        for left in range(visits, 0, -1):
            row = random_below(&random, plain.rows.n)
            sign = SIGN[plain.positive[row]]
            if sign * plain.rows.score(row, &weights[0], plain.x0) <= 0:
                plain.rows.add(row, sign, &weights[0], plain.x0)
                plain.rows.add(row, sign * left, &mean[0], plain.x0)


@cython.final
cdef class Flooring(Job):
    """Raises each candidate's floor until it reaches `enough` or the rows run out."""

    cdef Filter filter
    cdef int16_t[:, ::1] aims
    cdef int64_t floors[LARGEST_BATCH]
    cdef int64_t enough
    cdef int16_t surely_wrong

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t blocks = self.filter.block_count(), first = 0, last, k, count = stop - start, kept
        cdef Py_ssize_t tile = max(1, min(TILE_BYTES // (2 * LANES * self.filter.stride), (blocks + 1) // 2))
        cdef Py_ssize_t live[LARGEST_BATCH]
        cdef int64_t floors[LARGEST_BATCH]  # this thread's own, as neighbours in `self.floors` share a cache line
        for k in range(start, stop):
            live[k - start], floors[k] = k, 0
        while count and first < blocks:
            kept, last = 0, min(blocks, first + tile)
            for k in range(count):
                floors[live[k]] += self.count_wrong(&self.aims[live[k], 0], first, last)
                live[kept] = live[k]
                kept += floors[live[k]] < self.enough
            count, first = kept, last
        for k in range(start, stop):
            self.floors[k] = floors[k]
        return 0

    cdef inline int count_wrong(self, const int16_t* v, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef int16_t scores[LANES]
        cdef int16_t total = -LANES, level = self.surely_wrong
        cdef Py_ssize_t block, lane
        cdef int16_t wrong[LANES]
        for lane in range(LANES):
            wrong[lane] = 1  # from 0 this would become a slow memset, and the counts would leave the registers
        for block in range(start, stop):
            self.filter.score_block(block, v, scores)
            for lane in range(LANES):
                wrong[lane] += scores[lane] < level
        for lane in range(LANES):
            total += wrong[lane]
        return total


@cython.final
cdef class Confirming(Job):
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
        cdef Py_ssize_t block, lane
        for block in range(start, stop):
            self.filter.score_block(block, self.v, scores)
            below = 0
            for lane in range(LANES):
                below += scores[lane] < level
                scores[lane] = INT16_MAX if scores[lane] < level else scores[lane]
            wrong += below
            lane = first_lane(scores, 0, LANES, self.slack)
            while lane < min(LANES, self.filter.n - block * LANES):
                wrong += self.is_wrong(row_at(self.table, block * LANES + lane))
                lane = first_lane(scores, lane + 1, LANES, self.slack)
        return wrong

    cdef inline bint is_wrong(self, Py_ssize_t row) noexcept nogil:
        cdef double score = self.scanner.rows.score(row, self.weights, self.scanner.x0)
        return is_wrong(&self.rule, SIGN[self.scanner.positive[row]] * score, self.scanner.positive[row])


@cython.final
cdef class BatchCounter(Counter):
    cdef Filter filter
    cdef const uint32_t[::1] table
    cdef Aim aim
    cdef Flooring flooring
    cdef Confirming confirming
    cdef Py_ssize_t favourite  # the candidate that `prepare` has counted already, or −1
    cdef int64_t favourite_errors

    def __init__(self, Scanner plain, str tie, const uint32_t[::1] table, bint is_narrow):
        super().__init__(plain, tie)
        cdef Flooring flooring = Flooring()
        cdef Confirming confirming = Confirming()
        self.batch, self.table, self.flooring, self.confirming = LARGEST_BATCH, table, flooring, confirming
        if table is not None:
            confirming.table = &table[0]
        self.filter = flooring.filter = confirming.filter = packed(plain, confirming.table, is_narrow)
        self.aim = Aim(self.filter)
        flooring.threads = confirming.threads = plain.rows.threads
        confirming.scanner, confirming.rule, confirming.slack = plain, self.rule, <int16_t>self.filter.error
        flooring.surely_wrong = confirming.surely_wrong = -confirming.slack - self.filter.rounding
        flooring.aims = aligned_zeros(self.batch * padded(self.filter.width), np.int16).reshape(self.batch, -1)

    cdef int prepare(self, const double* candidates, Py_ssize_t count, int64_t errors, bint only_best) except -1 nogil:
        cdef int64_t* floors = self.flooring.floors
        cdef Py_ssize_t k, lowest = 0
        for k in range(count):
            self.aim.write(candidates + k * self.filter.width, &self.flooring.aims[k, 0])
        self.favourite, self.flooring.enough = -1, errors
        self.flooring.run(count, self.filter.n * self.filter.stride * 0.008)
        if only_best:  # then one full count, of the likeliest winner, rules out nearly all the others
            for k in range(count):
                lowest = k if floors[k] < floors[lowest] else lowest
            self.favourite_errors = self.errors(lowest, candidates + lowest * self.filter.width, errors)
            self.favourite = lowest
        return 0

    cdef int64_t errors(self, Py_ssize_t index, const double* weights, int64_t enough) except -1 nogil:
        if index == self.favourite:
            return self.favourite_errors
        if self.flooring.floors[index] >= enough:
            return enough
        if self.favourite >= 0 and self.flooring.floors[index] > self.favourite_errors:
            return enough
        self.confirming.weights, self.confirming.v = weights, &self.flooring.aims[index, 0]
        return self.confirming.run(self.filter.block_count(), LANES * self.filter.stride * 0.05)
