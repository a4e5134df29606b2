# Filling a Filter: from the rows, or from chosen rows of another.
#
# Uses: examples, filter, job, order, rows, scanner, update

from cpla._core.primitives.integers cimport LANES, LENGTH, Scaling, padded, write_rounded
from cpla._core.primitives.sums cimport largest_size, real
from cpla._core.primitives.vectors cimport fetch_bytes


cdef enum:
    SAMPLED_ROWS = 128


cdef double[::1] column_sizes(Rows rows, double x0):
    """The typical size of each column's non-zero values, x0 last. Any positive sizes would be correct."""
    cdef double[:, ::1] work = np.zeros((3, rows.d + 1))
    cdef double[::1] sizes = work[0]
    cdef double largest = 1e-125
    cdef Py_ssize_t j, k, samples = min(rows.n, 32 + rows.n // 64, SAMPLED_ROWS)
    for k in range(samples):
        write_row(rows, k * rows.n // samples, 1, x0, &work[1, 0])
        for j in range(rows.d + 1):
            sizes[j - 1 if j else rows.d] += fabs(work[1, j])
            work[2, j - 1 if j else rows.d] += work[1, j] != 0
    for j in range(rows.d + 1):
        sizes[j] /= max(1.0, work[2, j])
        largest = max(largest, sizes[j])
    for j in range(rows.d + 1):
        sizes[j] = max(sizes[j], largest * 1e-30) if sizes[j] else largest
    return sizes


cdef class Packing(Job):
    """Fills a new Filter with the scanner's dense rows, in the order of `table`. Each item is a block."""

    cdef Filter filter
    cdef Scanner scanner
    cdef const uint32_t* table
    cdef Scaling scaling
    cdef double[::1] inverse_sizes
    cdef double[::1] stretches  # the largest r of each block

    def __init__(self, Scanner scanner, bint by_lanes):
        self.scanner, self.threads = scanner, scanner.rows.threads
        self.filter = Filter(scanner.rows.n, column_sizes(scanner.rows, scanner.x0), by_lanes)
        self.inverse_sizes = set_scaling(&self.scaling, np.reciprocal(self.filter.sizes))
        self.stretches = np.empty(self.filter.block_count())

    cdef Filter packed(self, Py_ssize_t items):
        self.run_released(items, self.filter.n * (2 + 0.3 * self.filter.width) / items)
        self.filter.largest_stretch = largest_size(&self.stretches[0], self.filter.block_count())
        return self.filter

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t item
        cdef int16_t* scratch = <int16_t*>self.scratch(LANES * padded(self.filter.width) * sizeof(int16_t))
        if not scratch:
            return 1
        for item in range(start, stop):
            self.pack_item(item, scratch)
        free(scratch)
        return 0

    cdef void pack_item(self, Py_ssize_t block, int16_t* scratch) noexcept nogil:
        self.pack(block, self.table or self.scaling.d >= 8, scratch)

    @cython.final
    cdef void pack(self, Py_ssize_t block, bint fetches, int16_t* scratch) noexcept nogil:
        """With `fetches`, this also starts to bring the next block's rows into the cache."""
        cdef Py_ssize_t d = self.scaling.d
        if self.scanner.rows.storage == FLOATS:
            pack_block(self, &self.scanner.rows.floats[0, 0], d, block, fetches, scratch)
        elif d < 8:  # copies that the compiler can simplify
            pack_block(self, &self.scanner.rows.doubles[0, 0], d & 7, block, fetches, scratch)
        elif d < 16:
            pack_block(self, &self.scanner.rows.doubles[0, 0], 8 + (d & 7), block, fetches, scratch)
        else:
            pack_block(self, &self.scanner.rows.doubles[0, 0], d, block, fetches, scratch)


cdef Filter packed(Scanner scanner, const uint32_t* table, bint by_lanes):
    cdef Packing job = Packing(scanner, by_lanes)
    job.table = table
    return job.packed(job.filter.block_count())


cdef inline void pack_block(
    Packing job, const real* X, Py_ssize_t d, Py_ssize_t block, bint fetches, int16_t* scratch
) noexcept nogil:
    """Each step is taken for all the rows, so that none waits for its own last step."""
    cdef Scaling scaling = job.scaling
    cdef uint32_t rows[2 * LANES]  # and the next block's
    cdef double stretches[LANES]
    cdef double square, x0 = job.scanner.x0
    cdef const uint8_t* positive = &job.scanner.positive[0]
    cdef Py_ssize_t j, lane, width = padded(d + 1), first = block * LANES
    cdef uint32_t last = job.filter.n - 1 - first
    cdef int16_t* out = &job.filter.blocks[block, 0]
    scaling.d = d
    for lane in range(2 * LANES):
        rows[lane] = <uint32_t>first + min(<uint32_t>lane, last)
    for lane in range((1 + fetches) * LANES if job.table else 0):
        rows[lane] = job.table[rows[lane]]
    for lane in range(LANES):
        stretches[lane] = write_rounded(&scaling, X + rows[lane] * d, x0, 1, <int16_t*>NULL)
    for lane in range(LANES):
        square = stretches[lane]
        stretches[lane] = LENGTH / sqrt(square) if (square > 1e-30) & (square < 1e30) & (lane <= last) else 0
    job.stretches[block] = largest_size(stretches, LANES)
    for lane in range(LANES):
        if fetches:
            fetch_bytes(X + rows[LANES + lane] * d, d * sizeof(real))
        write_rounded(
            &scaling, X + rows[lane] * d, x0, SIGN[positive[rows[lane]]] * stretches[lane], scratch + lane * width
        )
    if not job.filter.by_lanes:
        memcpy(out, scratch, LANES * width * sizeof(int16_t))
        return
    for j in range(0, d + 1, 2):
        for lane in range(LANES):
            memcpy(out + j * LANES + 2 * lane, scratch + lane * width + j, 2 * sizeof(int16_t))


@cython.final
cdef class Gathering(Job):
    """Copies chosen rows of one Filter into another."""

    cdef Filter source, target
    cdef const uint32_t* chosen

    def __init__(self, Filter source, Py_ssize_t capacity, int threads):
        self.source, self.target, self.threads = source, Filter(capacity, source.sizes, source.by_lanes), threads

    cdef int gather(self, const uint32_t* chosen, Py_ssize_t count) except -1 nogil:
        self.chosen, self.target.n = chosen, count
        self.run(self.target.block_count(), LANES * self.source.width * (1.0 if self.source.by_lanes else 0.2))
        return 0

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef const int16_t* sources[LANES]
        cdef Py_ssize_t block, j, lane, stride = self.source.stride
        cdef int16_t* out
        for block in range(start, stop):
            out = &self.target.blocks[block, 0]
            for lane in range(LANES):
                sources[lane] = self.source.row(self.chosen[min(block * LANES + lane, self.target.n - 1)])
            if self.source.by_lanes:
                for j in range(0, stride, 2):
                    for lane in range(LANES):
                        memcpy(out + j * LANES + 2 * lane, sources[lane] + j * LANES, 2 * sizeof(int16_t))
            else:
                for lane in range(LANES):
                    memcpy(out + lane * stride, sources[lane], stride * sizeof(int16_t))
        return 0
