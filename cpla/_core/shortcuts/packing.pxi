# Filling a Filter: from the rows, or from chosen rows of another.
#
# Uses: examples, filter, job, order, rows, scanner, update

from cpla._core.primitives.integers cimport LANES, padded, paired, rounded, square_of, stretch_for, write_rounded
from cpla._core.primitives.sums cimport real


cdef enum:
    SAMPLED_ROWS = 128
    WIDEST_TOGETHER = 24  # wider rows fill vectors by themselves, and are rounded one at a time
    SIDE_BY_SIDE = 16  # of those; each step is taken for all of them, so that none waits for its own last step


cdef double[::1] column_sizes(Rows rows, double x0):
    """The typical size of each column's non-zero values, x0 last. Any positive sizes would be correct."""
    cdef double[:, ::1] work = np.zeros((3, rows.d + 1))
    cdef double[::1] sizes = work[0]
    cdef double largest = 1e-125
    cdef Py_ssize_t j, k, samples = min(rows.n, SAMPLED_ROWS)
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


cdef Filter packed(Scanner scanner, const uint32_t* table, bint by_lanes):
    """The scanner's dense rows, in the order of `table`."""
    cdef Packing job = Packing()
    cdef Filter filter = Filter(scanner.rows.n, column_sizes(scanner.rows, scanner.x0), by_lanes)
    job.filter, job.scanner, job.table, job.threads = filter, scanner, table, scanner.rows.threads
    job.inverse_sizes, job.stretches = np.reciprocal(filter.sizes), np.empty(filter.block_count(), np.float32)
    job.run_released(filter.block_count(), LANES * (1 + 0.5 * filter.width))
    cdef Py_ssize_t block
    for block in range(filter.block_count()):
        filter.largest_stretch = max(filter.largest_stretch, job.stretches[block])
    return filter


cdef inline void write_scaled(const real* x, const double* factors, Py_ssize_t d, float* out) noexcept nogil:
    cdef Py_ssize_t j
    for j in range(d):
        out[j] = <float>(x[j] * factors[j])


cdef inline void write_column(const real* column, const Py_ssize_t* offsets, double factor, float* out) noexcept nogil:
    cdef int lane
    for lane in range(LANES):
        out[lane] = <float>(column[offsets[lane]] * factor)


@cython.final
cdef class Packing(Job):
    cdef Filter filter
    cdef Scanner scanner
    cdef const uint32_t* table
    cdef double[::1] inverse_sizes
    cdef float[::1] stretches  # the largest r of each block

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t block, lane, count, n = self.filter.n
        cdef Py_ssize_t rows[LANES]
        cdef bint together = self.filter.by_lanes and self.filter.width <= WIDEST_TOGETHER
        cdef size_t room = padded(self.filter.width) * (4 * LANES if together else 6 * SIDE_BY_SIDE)
        cdef float* scratch = <float*>self.scratch(room)
        if not scratch:
            return 1
        for block in range(start, stop):
            count = min(LANES, n - block * LANES)
            for lane in range(LANES):
                rows[lane] = row_at(self.table, min(block * LANES + lane, n - 1))
            if together:
                if self.table or self.filter.width > 8:
                    for lane in range((block + 1) * LANES, min(n, (block + 2) * LANES)):
                        self.scanner.rows.fetch(self.scanner.rows.storage, row_at(self.table, lane))
                self.stretches[block] = self.pack_together(rows, count, scratch, &self.filter.blocks[block, 0])
            else:
                self.stretches[block] = self.pack_singly(rows, count, scratch, &self.filter.blocks[block, 0])
        free(scratch)
        return 0

    cdef float pack_singly(self, const Py_ssize_t* rows, Py_ssize_t count, float* scaled, int16_t* out) noexcept nogil:
        cdef Py_ssize_t j, lane, first = 0, d = self.scanner.rows.d, width = padded(d + 1)
        cdef Py_ssize_t row, ahead = 2 + 256 // width
        cdef float stretches[SIDE_BY_SIDE]
        cdef float largest = 0
        cdef int16_t* q
        while first < LANES:
            for lane in range(SIDE_BY_SIDE):
                row = rows[first + lane]
                self.scanner.rows.fetch(self.scanner.rows.storage, rows[min(first + lane + ahead, LANES - 1)])
                if self.scanner.rows.storage == DOUBLES:
                    write_scaled(&self.scanner.rows.doubles[row, 0], &self.inverse_sizes[0], d, scaled + lane * width)
                else:
                    write_scaled(&self.scanner.rows.floats[row, 0], &self.inverse_sizes[0], d, scaled + lane * width)
                scaled[lane * width + d] = <float>(self.scanner.x0 * self.inverse_sizes[d])
            for lane in range(SIDE_BY_SIDE):
                stretches[lane] = square_of(scaled + lane * width, width) if first + lane < count else 0
            for lane in range(SIDE_BY_SIDE):
                stretches[lane] = stretch_for(stretches[lane])
            q = <int16_t*>(scaled + SIDE_BY_SIDE * width) if self.filter.by_lanes else out + first * width
            for lane in range(SIDE_BY_SIDE):
                largest = max(largest, stretches[lane])
                stretches[lane] *= <float>SIGN[self.scanner.positive[rows[first + lane]]]
                write_rounded(scaled + lane * width, width, stretches[lane], q + lane * width)
            for j in range(0, self.filter.stride if self.filter.by_lanes else 0, 2):
                for lane in range(SIDE_BY_SIDE):
                    memcpy(out + j * LANES + 2 * (first + lane), q + lane * width + j, 2 * sizeof(int16_t))
            first += SIDE_BY_SIDE
        return largest

    cdef float pack_together(self, const Py_ssize_t* rows, Py_ssize_t count, float* tile, int16_t* out) noexcept nogil:
        """The same steps, with a row in each lane."""
        cdef float stretch[LANES]
        cdef float signs[LANES]
        cdef int32_t positive[LANES]
        cdef Py_ssize_t offsets[LANES]
        cdef Py_ssize_t j, lane, d = self.scanner.rows.d
        cdef float value, following, largest = 0, constant = <float>(self.scanner.x0 * self.inverse_sizes[d])
        for lane in range(LANES):
            positive[lane] = self.scanner.positive[rows[lane]]
        for lane in range(LANES):
            signs[lane] = (2 * positive[lane] - 1) * (lane < count)
            offsets[lane] = rows[lane] * d
            tile[d * LANES + lane], stretch[lane] = constant, constant * constant
        for j in range(d):
            if self.scanner.rows.storage == DOUBLES:
                write_column(&self.scanner.rows.doubles[0, j], offsets, self.inverse_sizes[j], tile + j * LANES)
            else:
                write_column(&self.scanner.rows.floats[0, j], offsets, self.inverse_sizes[j], tile + j * LANES)
            for lane in range(LANES):
                stretch[lane] += tile[j * LANES + lane] * tile[j * LANES + lane]
        for lane in range(LANES):
            stretch[lane] = stretch_for(stretch[lane])
        if self.scanner.margin:
            for lane in range(LANES):
                largest = max(largest, stretch[lane])
        for j in range(0, paired(d + 1), 2):
            for lane in range(LANES):
                value = tile[j * LANES + lane] * (signs[lane] * stretch[lane])
                following = tile[(j + 1) * LANES + lane] * (signs[lane] * stretch[lane])
                out[j * LANES + 2 * lane] = rounded(value if stretch[lane] else 0)
                out[j * LANES + 2 * lane + 1] = rounded(following if stretch[lane] else 0)
        return largest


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
