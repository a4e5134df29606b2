# Batched counts: take Pocket's candidates together, a tile of the filter at a time, and drop each once it cannot win.
#
# Bound. By the filter's proof, a row that scores below −E − rounding is wrong, whatever the tie rule, so the number of
# such rows is a floor under a candidate's errors. A candidate whose floor reaches the pocket's errors cannot enter it,
# since those only fall. Any other is counted in full, with the exact score for the rows that the filter leaves open.

cdef enum:
    BATCH = 128
    TILE_BYTES = 16384


@cython.final
cdef class Flooring(Job):
    """Raises each candidate's floor until it reaches `enough` or the rows run out."""

    cdef Filter filter
    cdef int16_t[:, ::1] aims
    cdef int64_t[::1] floors
    cdef int64_t enough
    cdef int16_t surely_wrong

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t blocks = self.filter.block_count(), first = 0, k, count = stop - start, kept
        cdef Py_ssize_t tile = max(1, min(TILE_BYTES // (2 * LANES * self.filter.stride), blocks // 4))
        cdef Py_ssize_t live[BATCH]
        cdef int64_t floors[BATCH]
        for k in range(start, stop):
            live[k - start], floors[k] = k, 0
        while count and first < blocks:
            kept = 0
            for k in range(count):
                floors[live[k]] += self.count_wrong(&self.aims[live[k], 0], first, min(blocks, first + tile))
                live[kept] = live[k]
                kept += floors[live[k]] < self.enough
            count, first = kept, first + tile
        for k in range(start, stop):
            self.floors[k] = floors[k]
        return 0

    cdef inline int count_wrong(self, const int16_t* v, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef int16_t scores[LANES]
        cdef int16_t wrong = 0, level = self.surely_wrong
        cdef Py_ssize_t block, lane
        for block in range(start, stop):
            self.filter.score_block(block, v, scores)
            for lane in range(LANES):
                wrong += scores[lane] < level
        return wrong


@cython.final
cdef class Confirming(Job):
    """Counts one candidate's errors in full."""

    cdef Filter filter
    cdef Scanner scanner
    cdef Rule rule
    cdef const double* weights
    cdef const int16_t* v
    cdef int16_t surely_wrong, slack

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef int16_t scores[LANES]
        cdef int16_t below, not_above, level = self.surely_wrong, slack = self.slack
        cdef int64_t wrong = 0
        cdef Py_ssize_t block, lane
        for block in range(start, stop):
            self.filter.score_block(block, self.v, scores)
            below = not_above = 0
            for lane in range(LANES):
                below += scores[lane] < level
                not_above += scores[lane] <= slack
            wrong += below
            if not_above > below:
                for lane in range(min(LANES, self.filter.n - block * LANES)):
                    if <uint32_t>(scores[lane] - level) <= <uint32_t>(slack - level):
                        wrong += self.is_wrong(block * LANES + lane)
        return wrong

    cdef inline bint is_wrong(self, Py_ssize_t row) noexcept nogil:
        cdef uint8_t positive = self.scanner.positive[row]
        return is_wrong(&self.rule, SIGN[positive] * self.scanner.rows.score(row, self.weights, self.scanner.x0), positive)


@cython.final
cdef class BatchCounter(Counter):
    cdef Filter filter
    cdef Flooring flooring
    cdef Confirming confirming
    cdef double[::1] scratch

    def __init__(self, Scanner plain, str tie, sizes, bint is_narrow):
        super().__init__(plain, tie)
        self.batch, self.scratch = BATCH, np.empty(len(sizes))
        self.filter = Filter(plain.rows.n, sizes, is_narrow)
        cdef Packing packing = Packing(self.filter, plain)
        with nogil:
            packing.pack(NULL)
        cdef Flooring flooring = Flooring()
        cdef Confirming confirming = Confirming()
        flooring.filter = confirming.filter = self.filter
        flooring.threads = confirming.threads = plain.rows.threads
        confirming.slack = <int16_t>self.filter.error
        flooring.surely_wrong = confirming.surely_wrong = -confirming.slack - self.filter.rounding
        flooring.aims = np.zeros((BATCH, padded(len(sizes))), np.int16)
        flooring.floors = np.zeros(BATCH, np.int64)
        confirming.scanner, confirming.rule = plain, self.rule
        self.flooring, self.confirming = flooring, confirming

    cdef int prepare(self, const double* candidates, Py_ssize_t count, const double* best, int64_t errors) except -1 nogil:
        cdef Py_ssize_t k
        for k in range(count):
            self.filter.aim(candidates + k * self.filter.width, 0, &self.scratch[0], &self.flooring.aims[k, 0])
            self.flooring.floors[k] = 0
        if count > 1:
            self.flooring.enough = errors
            self.flooring.run(count, self.filter.n * self.filter.stride * 0.01)
        return 0

    cdef int64_t errors(self, Py_ssize_t index, const double* weights, int64_t enough) except -1 nogil:
        if self.flooring.floors[index] >= enough:
            return enough
        self.confirming.weights, self.confirming.v = weights, &self.flooring.aims[index, 0]
        return self.confirming.run(self.filter.block_count(), LANES * self.filter.stride * 0.06)
