# Blocks: when many rows update, score a block of rows at once, and keep its scores current from its own Gram matrix.
#
# The plain loop has to wait for each update before it can score the next row, and the CPU cannot guess which rows will
# update. Here the next mistake comes from one comparison, and the exact update of w is made alongside.
#
# Divide each column by its typical size and multiply its weight by the same; the score does not change. In float32,
# stretch the m = d + 1 entries of y·x to a unit vector q, and call the weights v. An update on row i adds some Δᵢ to v,
# and so adds q·Δᵢ to the score q·v of each row in the block.
#
# Bound. Let u = 2⁻²⁴, and let L be ‖v‖ plus the sum of ‖Δᵢ‖ over the block's B rows. Rounding q, v and Δ, and the sums
# of m products, err by at most (m + 3)·u·L in all. The B additions err by at most B·u·L, and all that is done in
# float64 by less than u·L. A margin enters as each score's first term: if it is over 2L the row is wrong anyway, and
# otherwise it at most triples these errors. A score above `slack`, their sum with some room to spare, proves that the
# row is right, and a score below −`slack` proves that it is wrong. A row that is too short or too long for these units
# keeps a score of 0, and proves nothing.
#
# Supports dense and sparse rows of two classes in a fixed order, with or without sample weights.
# Uses: examples, job, memory, order, packing, rows, scanner, update

from cpla._core.primitives.integers cimport padded
from cpla._core.primitives.sums cimport write_products
from cpla._core.primitives.vectors cimport Floats, floats_add, floats_at_most, floats_estimate, floats_fill
from cpla._core.primitives.vectors cimport floats_load, floats_store, floats_subtract, lowest_bit, prefetch


cdef enum:
    BLOCK_VECTORS = 2
    BLOCK = 16 * BLOCK_VECTORS

cdef float LARGEST_REACH = 1e15  # for float32's range


cdef inline void add_block_products(
    Floats* scores, const float* q, const float* v, Py_ssize_t stride, Py_ssize_t width
) noexcept nogil:
    """The block lies feature by feature. Wide rows get four sums, so that each sum waits a quarter as long."""
    cdef Floats sums[4][BLOCK_VECTORS]
    cdef Py_ssize_t j = 0
    cdef int c, k
    if width >= 8:
        for c in range(4):
            for k in range(BLOCK_VECTORS):
                sums[c][k] = floats_fill(0) if c else scores[k]
        while j + 4 <= width:
            for c in range(4):
                add_feature(sums[c], q + (j + c) * BLOCK, v[(j + c) * stride])
            j += 4
        for k in range(BLOCK_VECTORS):
            scores[k] = floats_add(floats_add(sums[0][k], sums[1][k]), floats_add(sums[2][k], sums[3][k]))
    for c in range(7):  # a fixed count, so that the compiler unrolls it
        if j + c == width:
            break
        add_feature(scores, q + (j + c) * BLOCK, v[(j + c) * stride])


cdef inline void add_feature(Floats* sums, const float* q, float weight) noexcept nogil:
    cdef int k
    for k in range(BLOCK_VECTORS):
        sums[k] = floats_estimate(floats_load(q + 16 * k), floats_fill(weight), sums[k])


cdef inline uint64_t lanes_at_most(const Floats* scores, float level) noexcept nogil:
    cdef uint64_t lanes = 0
    cdef int k
    for k in range(BLOCK_VECTORS):
        lanes |= floats_at_most(scores[k], floats_fill(level)) << (16 * k)
    return lanes


@cython.final
cdef class Blocks(Job):
    """The rows in the order of the walk. Running it fills the blocks."""

    cdef Scanner plain
    cdef float[:, ::1] units  # of each block: the margin's term, and then q feature by feature, with x0 first
    cdef float[:, ::1] drops  # of each row: what its update takes from the scores of its block
    cdef double[::1] factors  # of each row: what its update multiplies x by
    cdef float[::1] reaches  # of each block: Σ ‖Δᵢ‖
    cdef double[::1] inverse_sizes
    cdef double[::1] to_delta, to_v  # the factors from an update to its Δ, and from all the weights to v
    cdef double shrink
    cdef float relative_error

    def __init__(self, Scanner plain):
        cdef Py_ssize_t width = plain.rows.d + 1, count = (plain.rows.n + BLOCK - 1) // BLOCK
        self.plain, self.threads = plain, plain.rows.threads
        self.units = aligned_empty(count * BLOCK * (1 + width), np.float32).reshape(count, -1)
        self.drops = aligned_empty(count * BLOCK * BLOCK, np.float32).reshape(-1, BLOCK)
        self.factors, self.reaches = np.empty(plain.rows.n), np.zeros(count, np.float32)
        sizes = np.asarray(column_sizes(plain.rows, plain.x0))
        sizes = np.concatenate([sizes[width - 1:], sizes[:width - 1]])
        self.shrink = 1 / max(1e-260, plain.examples.largest_step() * sizes.max() ** 2)  # for float32's range
        self.inverse_sizes, self.to_delta = 1 / sizes, sizes * self.shrink
        self.to_v = np.concatenate([np.repeat(self.to_delta, plain.examples.vectors), np.zeros(8)])
        self.relative_error = 1.1 * (width + BLOCK + 8) * 2.0 ** -24 * (3 if plain.margin else 1)
        self.run_released(count, BLOCK * (8 + width))

    cdef inline float slack(self, float reach) noexcept nogil:
        """For an L of `reach`, which has to be under LARGEST_REACH."""
        return self.relative_error * reach + <float>1e-20

    cdef inline float write_v(self, const double* w, Py_ssize_t size, float* v) noexcept nogil:
        """From a scanner's weights. Gives ‖v‖."""
        cdef double bias = w[0] * self.to_v[0]
        v[0] = <float>bias
        return sqrtf(<float>(bias * bias + write_products(w + 1, &self.to_v[1], size - 1, v + 1)))

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t block, size = BLOCK * (self.plain.rows.d + 1)
        cdef double* tile = <double*>self.scratch(size * (sizeof(double) + sizeof(float)))
        if not tile:
            return 0
        for block in range(start, stop):
            self.fill(block, tile, <float*>(tile + size))
        free(tile)
        return 0

    cdef void fill(self, Py_ssize_t block, double* tile, float* deltas) noexcept nogil:
        """The tile of y·x starts and ends as zeros. It lies feature by feature, as the deltas do."""
        cdef Py_ssize_t j, lane, row, width = self.plain.rows.d + 1, first = block * BLOCK
        cdef Storage storage = self.plain.rows.storage
        cdef float* units = &self.units[block, 0]
        cdef double stretches[BLOCK]
        cdef double steps[BLOCK]
        cdef float lengths[BLOCK]
        cdef double factor, inverse, stretch, shrink = self.shrink, margin = self.plain.margin
        cdef Floats sums[BLOCK_VECTORS]
        for lane in range(BLOCK):
            stretches[lane] = steps[lane] = lengths[lane] = 0
        for lane in range(min(BLOCK, self.plain.rows.n - first)):
            row = row_at(self.plain.order.table, first + lane)
            factor = SIGN[self.plain.positive[row]]
            add_row(self.plain.rows, storage, width - 1, row, factor, self.plain.x0, tile + lane, BLOCK)
            self.factors[first + lane] = self.plain.examples.factor(row)
            steps[lane] = fabs(self.factors[first + lane])
        for j in range(width):
            factor, inverse = self.to_delta[j], self.inverse_sizes[j]
            for lane in range(BLOCK):
                deltas[j * BLOCK + lane] = <float>(tile[j * BLOCK + lane] * steps[lane] * factor)
                lengths[lane] += deltas[j * BLOCK + lane] * deltas[j * BLOCK + lane]
                tile[j * BLOCK + lane] *= inverse
                stretches[lane] += tile[j * BLOCK + lane] * tile[j * BLOCK + lane]
        for lane in range(BLOCK):
            stretch, lengths[lane] = 1 / sqrt(stretches[lane]), sqrtf(lengths[lane])
            stretches[lane] = stretch if (stretch > 1e-100) & (stretch < 1e100) & (stretch * shrink < 1e280) else 0
            units[lane] = <float>-min(margin * (shrink * stretches[lane]), 1e30)
        for j in range(width):
            for lane in range(BLOCK):
                units[(j + 1) * BLOCK + lane] = <float>(tile[j * BLOCK + lane] * stretches[lane])
                tile[j * BLOCK + lane] = 0
        for lane in range(BLOCK):
            self.reaches[block] += lengths[lane]
            for j in range(BLOCK_VECTORS):
                sums[j] = floats_fill(0)
            add_block_products(sums, units + BLOCK, deltas + lane, BLOCK, width)
            for j in range(BLOCK_VECTORS):
                floats_store(&self.drops[first + lane, 16 * j], floats_subtract(floats_fill(0), sums[j]))


@cython.final
cdef class BlockScanner(Scanner):
    cdef Blocks blocks
    cdef float[::1] v
    cdef float length, reach  # ‖v‖, and a bound on it
    cdef bint is_current  # whether v is that of the weights

    def __init__(self, Scanner plain):
        self.share(plain)
        with nogil:
            self.order.draw_all()
        self.blocks, self.v = Blocks(plain), aligned_zeros(padded(self.rows.d + 9), np.float32, 1)

    cdef int catch_up(self) except -1 nogil:
        self.is_current = False
        return 0

    cdef int update(self, Py_ssize_t row) except -1 nogil:
        self.is_current = False
        return Scanner.update(self, row)

    cdef Py_ssize_t scan(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        # One loop, as in the plain scanner. Within each range of widths, the compiler can unroll its inner loops.
        if self.rows.storage != DOUBLES:
            return self.scan_blocks(self.rows.storage, self.rows.d, start, stop)
        if self.rows.d <= 6:
            return self.scan_blocks(DOUBLES, self.rows.d, start, stop)
        if self.rows.d <= 8:
            return self.scan_blocks(DOUBLES, self.rows.d, start, stop)
        if self.rows.d <= 16:
            return self.scan_blocks(DOUBLES, self.rows.d, start, stop)
        return self.scan_blocks(DOUBLES, self.rows.d, start, stop)

    cdef inline void refresh(self, Py_ssize_t width) noexcept nogil:
        self.length = self.blocks.write_v(&self.weights[0], width, &self.v[0])

    cdef inline Py_ssize_t scan_blocks(
        self, Storage storage, Py_ssize_t d, Py_ssize_t start, Py_ssize_t stop
    ) except -1 nogil:
        cdef Floats scores[BLOCK_VECTORS]
        cdef Py_ssize_t k, first = start & -BLOCK
        cdef const float* units = &self.blocks.units[first // BLOCK, 0]
        cdef const float* reaches = &self.blocks.reaches[first // BLOCK]
        cdef uint64_t doubtful, ahead = ~0ULL << (start - first)  # one bit for each row of the block
        cdef float reach, slack
        if not self.is_current:
            self.refresh(d + 1)
            self.reach, self.is_current = self.length, True
        while first < stop:
            reach = self.reach + reaches[0]
            if not reach < LARGEST_REACH:
                self.is_current = False
                return Scanner.scan(self, max(start, first), stop)
            slack = self.blocks.slack(reach)
            for k in range(BLOCK_VECTORS):  # the scores are kept less the slack
                scores[k] = floats_subtract(floats_load(units + 16 * k), floats_fill(slack))
            add_block_products(scores, units + BLOCK, &self.v[0], 1, d + 1)
            if stop - first < BLOCK:
                ahead &= ~(~0ULL << (stop - first))
            doubtful = lanes_at_most(scores, 0) & ahead
            if doubtful:
                k = self.correct_block(storage, d, first, scores, slack, doubtful, ahead)
                if k < BLOCK:
                    self.is_current = False
                    return first + k
                # The next block would have to wait for the new length, so it takes a bound from the one before.
                self.reach = self.length + reaches[0]
                self.refresh(d + 1)
            first, units, reaches, ahead = first + BLOCK, units + BLOCK * (d + 2), reaches + 1, ~0ULL
        return stop

    cdef inline Py_ssize_t correct_block(
        self, Storage storage, Py_ssize_t d, Py_ssize_t first, Floats* scores, float slack,
        uint64_t doubtful, uint64_t ahead,
    ) noexcept nogil:
        """Update on the mistakes among the lanes `ahead`. Gives the lane that is left to the walk, or else BLOCK."""
        cdef const float* drops = &self.blocks.drops[first, 0]
        cdef const double* factors = &self.blocks.factors[first]
        cdef const uint32_t* table = self.order.table
        cdef double* w = &self.weights[0]
        cdef Py_ssize_t k, lane, row
        cdef Floats drop
        while doubtful:
            lane = lowest_bit(doubtful)
            row = row_at(table, first + lane)
            ahead &= ~1ULL << lane
            if not lanes_at_most(scores, -2 * slack) >> lane & 1:
                if not confirms(self, row):
                    doubtful &= ahead
                    continue
                if self.found == self.margin:
                    return lane
            if not takes(self, first + lane):
                self.found = -1
                return lane
            doubtful = 0
            for k in range(BLOCK_VECTORS):  # the next mistake need not wait for the subtraction
                drop = floats_load(drops + lane * BLOCK + 16 * k)
                doubtful |= floats_at_most(scores[k], drop) << (16 * k)
                scores[k] = floats_subtract(scores[k], drop)
            doubtful &= ahead
            for k in range(BLOCK, 4 * BLOCK, 16):  # the next mistake is likely to be among the next three rows
                prefetch(drops + lane * BLOCK + k)
            add_row(self.rows, storage, d, row, factors[lane], self.x0, w, PADDED)
        return BLOCK
