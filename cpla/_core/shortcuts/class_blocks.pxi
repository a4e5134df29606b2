# Class blocks: `blocks` for three or more classes. Each lane holds a row, so no step has to look across a vector.
#
# An update on row i adds q·Δᵢ to one class's score of each row in the block, and takes it from another's.
#
# Bound. Let ‖v‖ be the length of all the classes' weights together. The proof of `blocks` then holds for each class's
# score, so the difference of two scores errs by less than twice its slack, which is the slack here. A lead above that
# proves that the row is right, and a lead below minus that proves that it is wrong. A class that scores higher than all
# the others but the row's own, by more than the slack, is its rival.
#
# Supports dense and sparse rows of up to MOST_CLASSES classes in a fixed order, with or without sample weights.
# Uses: blocks, class_scores, job, many_classes, memory, order, scanner

from cpla._core.primitives.integers cimport padded
from cpla._core.primitives.rules cimport Rule
from cpla._core.primitives.vectors cimport VECTOR_BYTES, Floats, count_bits, floats_add, floats_at_most, floats_fill
from cpla._core.primitives.vectors cimport floats_estimate, floats_if_equal, floats_load, floats_max, floats_store
from cpla._core.primitives.vectors cimport floats_subtract, lowest_bit


cdef enum:
    MOST_CLASSES = 256

MOST_BLOCK_CLASSES = MOST_CLASSES


@cython.final
cdef class ClassBlocks(Job):
    """The blocks under one scanner's weights. Running it counts errors.

    A block's scores are BLOCK numbers for each class, with −∞ for a row's own class, and then BLOCK own scores.
    """

    cdef Blocks blocks
    cdef ClassExamples examples
    cdef const uint32_t* table
    cdef const double* weights
    cdef float[::1] codes, v
    cdef Py_ssize_t classes, width
    cdef float length  # ‖v‖
    cdef bint is_current  # whether v is that of the weights
    cdef Rule rule
    cdef int64_t enough

    def __init__(self, ClassScanner plain):
        cdef Py_ssize_t position
        self.blocks, self.examples, self.threads = Blocks(plain), plain.classes, plain.rows.threads
        self.table, self.weights = plain.order.table, &plain.weights[0]
        self.classes, self.width = plain.classes.vectors, plain.rows.d + 1
        self.v = aligned_zeros(padded(self.classes * self.width + 8), np.float32, 1)
        self.codes = np.zeros(plain.rows.n + BLOCK, np.float32)
        for position in range(plain.rows.n):
            self.codes[position] = plain.classes.codes[row_at(self.table, position)]

    cdef inline void refresh(self) noexcept nogil:
        if not self.is_current:
            self.length = self.blocks.write_v(self.weights, self.classes * self.width, &self.v[0])
            self.is_current = True

    cdef inline float score(self, Py_ssize_t block, float* scores) noexcept nogil:
        """Gives the slack. Past float32's range that is NaN, which proves nothing."""
        cdef Py_ssize_t first = 0
        cdef Floats own[BLOCK_VECTORS]
        cdef int k
        for k in range(BLOCK_VECTORS):
            own[k] = floats_fill(0)
        while first < self.classes:
            if VECTOR_BYTES == 64 and first + 6 <= self.classes:  # what the registers hold
                first = self.score_group(block, first, 6, scores, own)
            elif VECTOR_BYTES == 64 and first + 4 <= self.classes:
                first = self.score_group(block, first, 4, scores, own)
            else:
                first = self.score_group(block, min(first, self.classes - 3), 3, scores, own)
        for k in range(BLOCK_VECTORS):
            floats_store(scores + self.classes * BLOCK + 16 * k, own[k])
        cdef float reach = self.length + self.blocks.reaches[block]
        return 2 * self.blocks.slack(reach) if reach < LARGEST_REACH else NAN

    cdef inline Py_ssize_t score_group(
        self, Py_ssize_t block, Py_ssize_t first, int count, float* scores, Floats* own
    ) noexcept nogil:
        cdef Floats sums[6][BLOCK_VECTORS]
        cdef Floats codes, code
        cdef const float* q = &self.blocks.units[block, BLOCK]
        cdef const float* v = &self.v[first]
        cdef int c, k
        for c in range(count):
            for k in range(BLOCK_VECTORS):
                sums[c][k] = floats_fill(0)
        for _ in range(self.width):
            for c in range(count):
                for k in range(BLOCK_VECTORS):
                    sums[c][k] = floats_estimate(floats_load(q + 16 * k), floats_fill(v[c]), sums[c][k])
            q, v = q + BLOCK, v + self.classes
        for c in range(count):
            for k in range(BLOCK_VECTORS):
                codes, code = floats_load(&self.codes[block * BLOCK + 16 * k]), floats_fill(first + c)
                own[k] = floats_if_equal(codes, code, sums[c][k], own[k])
                sums[c][k] = floats_if_equal(codes, code, floats_fill(-INFINITY), sums[c][k])
                floats_store(scores + (first + c) * BLOCK + 16 * k, sums[c][k])
        return first + count

    cdef inline Floats highest(self, const float* scores) noexcept nogil:
        """The rivals' scores of the 16 rows that start here."""
        cdef Floats even = floats_load(scores), odd = floats_load(scores + (self.classes - 1) * BLOCK)
        cdef Py_ssize_t c
        for c in range(1, self.classes - 1, 2):
            odd = floats_max(odd, floats_load(scores + c * BLOCK))
            even = floats_max(even, floats_load(scores + (c + 1) * BLOCK))
        return floats_max(even, odd)

    cdef inline Floats leads(self, size_t first, const float* scores, Floats highest, bint has_margin) noexcept nogil:
        cdef Floats own = floats_load(scores + self.classes * BLOCK)
        if has_margin:
            own = floats_add(own, floats_load(&self.blocks.units[first // BLOCK, first % BLOCK]))
        return floats_subtract(own, highest)

    cdef inline Py_ssize_t sole_class(self, const float* scores, float level) noexcept nogil:
        """The one class that reaches this level in the row that starts here, or −1 if there are more."""
        cdef Py_ssize_t c, total = 0
        for c in range(self.classes):
            total += (scores[c * BLOCK] >= level) * (MOST_CLASSES + c)
        return total - MOST_CLASSES if total < 2 * MOST_CLASSES else -1

    cdef inline void shift(self, size_t position, Py_ssize_t gainer, Py_ssize_t loser, float* scores) noexcept nogil:
        """Bring a block's scores up to date with an update on one of its rows."""
        cdef Floats drop, codes, own
        cdef Py_ssize_t k
        for k in range(0, BLOCK, 16):
            drop = floats_load(&self.blocks.drops[position, k])
            floats_store(scores + gainer * BLOCK + k, floats_subtract(floats_load(scores + gainer * BLOCK + k), drop))
            floats_store(scores + loser * BLOCK + k, floats_add(floats_load(scores + loser * BLOCK + k), drop))
            codes = floats_load(&self.codes[position // BLOCK * BLOCK + k])
            own = floats_load(scores + self.classes * BLOCK + k)
            own = floats_if_equal(codes, floats_fill(gainer), floats_subtract(own, drop), own)
            own = floats_if_equal(codes, floats_fill(loser), floats_add(own, drop), own)
            floats_store(scores + self.classes * BLOCK + k, own)

    cdef int64_t count(self, Rule rule, int64_t enough) except -1 nogil:
        self.refresh()
        self.rule, self.enough = rule, enough
        return self.run(self.blocks.reaches.shape[0], 10 + self.classes * (2 + self.width / 3.0), enough)

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef float room[(MOST_CLASSES + 2) * BLOCK]
        cdef float* scores = <float*>((<size_t>room + 63) & ~<size_t>63)
        cdef Py_ssize_t k, first, n = self.examples.rows.n
        cdef uint64_t right, wrong, lanes
        cdef int64_t total = 0
        cdef float slack
        cdef Floats leads
        while start < stop and total < self.enough:
            slack, first, right, wrong = self.score(start, scores), start * BLOCK, 0, 0
            for k in range(0, BLOCK, 16):
                leads = self.leads(first + k, scores + k, self.highest(scores + k), self.rule.margin != 0)
                right |= floats_at_most(floats_fill(slack), leads) << k
                wrong |= floats_at_most(leads, floats_fill(-slack)) << k
            lanes = ~right & (~0ULL >> (64 - min(n - first, BLOCK)))
            if not self.examples.has_costs:
                total, lanes = total + count_bits(lanes & wrong), lanes & ~wrong
            while lanes:
                k, lanes = lowest_bit(lanes), lanes & (lanes - 1)
                total += self.cost_if_wrong(row_at(self.table, first + k), wrong >> k & 1)
            start += 1
        return total

    cdef int64_t cost_if_wrong(self, Py_ssize_t row, bint is_proved) noexcept nogil:
        cdef double scores[MOST_CLASSES]
        if is_proved:
            return self.examples.cost(row)
        score_classes(self.examples.rows, NULL, row, row + 1, self.weights, self.classes, self.examples.x0, scores)
        return self.examples.cost_if_wrong(row, scores, &self.rule)


@cython.final
cdef class ClassBlockScanner(ClassScanner):
    cdef ClassBlocks blocks
    cdef float[::1] scores
    cdef float slack
    cdef Py_ssize_t block  # the one that `scores` is of, or −1
    cdef Py_ssize_t latest, shifted  # the position that `scan` found last, and the last whose update is in `scores`

    def __init__(self, ClassScanner plain):
        super().__init__(plain.classes, plain.order, plain.weights, plain.margin)
        with nogil:
            self.order.draw_all()
        self.blocks, self.block = ClassBlocks(plain), -1
        self.scores = aligned_empty((self.classes.vectors + 1) * BLOCK, np.float32)

    cdef int catch_up(self) except -1 nogil:
        self.block, self.blocks.is_current = -1, False
        return ClassScanner.catch_up(self)

    cdef int update(self, Py_ssize_t row) except -1 nogil:
        cdef Py_ssize_t block = self.block
        ClassScanner.update(self, row)
        # The slack allows for one update on each row of the block.
        if block >= 0 and self.latest > self.shifted and row == row_at(self.order.table, self.latest):
            self.blocks.shift(self.latest, self.classes.codes[row], self.classes.rival, &self.scores[0])
            self.block, self.shifted = block, self.latest
        return 0

    cdef Py_ssize_t scan(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        cdef float rivals[16]
        cdef Floats highest, leads
        cdef Py_ssize_t lane, row, rival
        cdef size_t first = start & -16
        cdef const float* scores
        cdef uint64_t doubtful, ahead = 0xFFFF << (start - first) & 0xFFFF
        while <Py_ssize_t>first < stop:
            if <Py_ssize_t>(first // BLOCK) != self.block:
                self.blocks.refresh()
                self.block, self.latest, self.shifted = first // BLOCK, -1, -1
                self.slack = self.blocks.score(self.block, &self.scores[0])
            scores = &self.scores[first % BLOCK]
            highest = self.blocks.highest(scores)
            leads = self.blocks.leads(first, scores, highest, True)
            doubtful = ahead & ~floats_at_most(floats_fill(self.slack), leads)
            while doubtful:
                lane, doubtful = lowest_bit(doubtful), doubtful & (doubtful - 1)
                if <Py_ssize_t>first + lane >= stop:
                    return stop
                self.latest, row, rival = first + lane, row_at(self.order.table, first + lane), -1
                if floats_at_most(leads, floats_fill(-self.slack)) >> lane & 1:
                    floats_store(rivals, highest)
                    rival = self.blocks.sole_class(scores + lane, rivals[lane] - self.slack)
                if rival >= 0:
                    self.found, self.judged, self.classes.rival = -1, row, rival
                    return self.latest
                self.fallbacks += 1
                self.found = self.score(row)
                if self.found <= self.margin:
                    return self.latest
            first, ahead = first + 16, 0xFFFF
        return stop

    cdef int64_t count(self, const double* weights, Rule rule, int64_t enough) except -1 nogil:
        if weights != &self.weights[0]:
            return Scanner.count(self, weights, rule, enough)
        return self.blocks.count(rule, enough)
