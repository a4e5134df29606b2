# Filter: score many rows at once in 16-bit integers, and use the exact score only for those that it cannot clear.
#
# Divide each column by its typical size and multiply its weight by the same; the score does not change. Stretch the
# m = d + 1 entries of y·x by r, and those of w by g, to length L = 32000, and round them to integer vectors q and v.
#
# Bound. Rounding moves a vector by at most √m/2, so by Cauchy–Schwarz
#     |q·v − r·g·(y·w·x)| ≤ (√m/2)·(2L + √m/2) = √m·L + m/4.
# The float64 score, and the scaling, err by under (m + 8)·2⁻⁵²·L² more, which is below 2¹⁶/100 for any m up to 2²⁷.
# So in units of 2¹⁶ the error is under E = (√m·L + m/4)/2¹⁶ + 0.01. The filter's score is q·v/2¹⁶ rounded down, once
# in all (wide rows) or once a feature (narrow rows), so it is never too high and at most `rounding` too low. Hence
#     score > E + margin·g·max(r)/2¹⁶   proves that the row is right, and
#     score < −E − rounding             proves that it is wrong.
# A vector whose length is outside 1e±140, where products could underflow, is rounded to zero and proves nothing.

cdef enum:
    LANES = 64  # rows in a block
    LENGTH = 32000
    UNIT = 65536


cdef inline int16_t rounded(double value) noexcept nogil:
    return <int16_t>(<int32_t>(value + 32768.5) - 32768)


cdef inline double stretch_for(double square) noexcept nogil:
    return LENGTH / sqrt(square) if 1e-280 < square < 1e280 else 0.0


cdef inline double quantise(const double* values, Py_ssize_t width, int16_t* out) noexcept nogil:
    """Stretch to the common length and round. Gives the stretch."""
    cdef Py_ssize_t j
    cdef double stretch = stretch_for(dot(values, values, width))
    for j in range(width):
        out[j] = rounded(values[j] * stretch)
    return stretch


cdef inline int32_t integer_dot(const int16_t* a, const int16_t* b, Py_ssize_t stride) noexcept nogil:
    cdef int32_t total = 0
    cdef Py_ssize_t j
    for j in range(stride & ~15):
        total += a[j] * b[j]
    return total


cdef inline void score_four(const int16_t* q, const int16_t* v, Py_ssize_t stride, int16_t* out) noexcept nogil:
    """Four wide rows together, so that each load of v serves them all."""
    cdef int32_t a = 0, b = 0, c = 0, d = 0
    cdef Py_ssize_t j
    for j in range(stride & ~15):
        a += q[j] * v[j]
        b += q[stride + j] * v[j]
        c += q[2 * stride + j] * v[j]
        d += q[3 * stride + j] * v[j]
    out[0], out[1], out[2], out[3] = a >> 16, b >> 16, c >> 16, d >> 16


cdef inline void score_lanes(const int16_t* q, const int16_t* v, Py_ssize_t width, int16_t* out) noexcept nogil:
    """A block of narrow rows, stored feature by feature. Taking the high half of a product is one instruction."""
    cdef const int16_t* last = v + width - 1
    cdef int lane
    for lane in range(LANES):
        out[lane] = <int16_t>((q[lane] * v[0]) >> 16)
    while v != last:
        q += LANES
        v += 1
        for lane in range(LANES):
            out[lane] += <int16_t>((q[lane] * v[0]) >> 16)


cdef inline int16_t first_lane(const int16_t* scores, int16_t first, int16_t slack) noexcept nogil:
    """The first lane from `first` whose score is at most `slack`, or LANES. A minimum, so it needs no branch."""
    cdef int16_t lane, found = LANES
    for lane in range(LANES):
        found = min(found, <int16_t>(lane if (scores[lane] <= slack) & (lane >= first) else LANES))
    return found


@cython.final
cdef class Filter:
    """Rows as 16-bit integers, in blocks. Narrow rows are stored feature by feature, and wide ones row by row."""

    cdef int16_t[:, ::1] blocks
    cdef Py_ssize_t n, width, stride
    cdef bint is_narrow
    cdef int rounding
    cdef double error, largest_stretch
    cdef const double[::1] sizes  # of the columns, x0 first

    def __init__(self, Py_ssize_t n, const double[::1] sizes, bint is_narrow):
        self.n, self.sizes, self.width, self.is_narrow = n, sizes, sizes.shape[0], is_narrow
        self.stride = self.width if is_narrow else padded(self.width)
        self.blocks = aligned_empty(self.block_count() * LANES * self.stride, np.int16).reshape(self.block_count(), -1)
        self.rounding = self.width if is_narrow else 1
        self.error = (sqrt(self.width) * LENGTH + self.width / 4.0) / UNIT + 0.01

    cdef inline Py_ssize_t block_count(self) noexcept nogil:
        return (self.n + LANES - 1) // LANES

    cdef inline int16_t* row(self, Py_ssize_t index) noexcept nogil:
        """Where a row starts."""
        return &self.blocks[<size_t>index // LANES, <size_t>index % LANES * (1 if self.is_narrow else self.stride)]

    cdef inline int16_t aim(self, const double* weights, double margin, double* scratch, int16_t* v) noexcept nogil:
        """Write v for these weights. Gives the slack: rows that score above it are right."""
        cdef Py_ssize_t j
        for j in range(self.width):
            scratch[j] = weights[j] * self.sizes[j]
        cdef double stretch = quantise(scratch, self.width, v)
        if margin == 0:
            return <int16_t>self.error
        return <int16_t>min(self.error + margin * stretch * self.largest_stretch * (1.001 / UNIT), 30000.0)

    cdef inline void score_block(self, Py_ssize_t block, const int16_t* v, int16_t* out) noexcept nogil:
        cdef Py_ssize_t lane
        if self.is_narrow:
            score_lanes(&self.blocks[block, 0], v, self.width, out)
        else:
            for lane in range(0, LANES, 4):
                score_four(&self.blocks[block, lane * self.stride], v, self.stride, out + lane)

    cdef Py_ssize_t first_doubtful(self, Py_ssize_t start, Py_ssize_t stop, const int16_t* v, int16_t slack) noexcept nogil:
        """The first row from `start` that is not shown to be right; `stop` or more if there is none before that."""
        cdef int16_t scores[LANES]
        cdef int16_t four[4]
        cdef Py_ssize_t first, lane
        if self.is_narrow:
            first = start & ~(LANES - 1)
            while first < stop:
                score_lanes(self.row(first), v, self.width, scores)
                lane = first_lane(scores, <int16_t>max(start - first, 0), slack)
                if lane < LANES:
                    return first + lane
                first += LANES
        else:
            for first in range(start & ~3, stop, 4):
                score_four(self.row(first), v, self.stride, four)
                for lane in range(4):
                    if four[lane] <= slack and first + lane >= start:
                        return first + lane
        return stop


cdef inline Py_ssize_t padded(Py_ssize_t width) noexcept nogil:
    return (width + 15) & ~15


cdef aligned_empty(Py_ssize_t count, dtype):
    """An array that starts on a cache line, so that no vector load straddles two."""
    memory = np.empty(count * np.dtype(dtype).itemsize + 64, np.uint8)
    cdef const uint8_t[::1] view = memory
    return memory[-<size_t>&view[0] % 64:][:len(memory) - 64].view(dtype)


@cython.final
cdef class Packing(Job):
    """Fills a Filter from the rows, in the order of `table`."""

    cdef Filter filter
    cdef Scanner scanner
    cdef const uint32_t* table
    cdef double[::1] inverse_sizes, stretches

    def __init__(self, Filter filter, Scanner scanner):
        self.filter, self.scanner, self.threads = filter, scanner, scanner.rows.threads
        self.inverse_sizes = 1 / np.asarray(filter.sizes)
        self.stretches = np.empty(filter.block_count())

    cdef int pack(self, const uint32_t* table) except -1 nogil:
        cdef Py_ssize_t block
        self.table = table
        if self.run(self.filter.block_count(), LANES * (3 + 0.5 * self.filter.width)):
            with gil:
                raise MemoryError
        for block in range(self.filter.block_count()):
            self.filter.largest_stretch = max(self.filter.largest_stretch, self.stretches[block])
        return 0

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t block, count
        cdef double* scratch = <double*>malloc(self.filter.width * (LANES if self.filter.is_narrow else 1) * sizeof(double))
        if not scratch:
            return 1
        for block in range(start, stop):
            count = min(LANES, self.filter.n - block * LANES)
            if self.filter.is_narrow:
                self.stretches[block] = self.pack_narrow(block * LANES, count, scratch)
            else:
                self.stretches[block] = self.pack_wide(block * LANES, count, scratch)
        free(scratch)
        return 0

    cdef inline void read(self, Py_ssize_t position, double* out, Py_ssize_t spacing) noexcept nogil:
        """y·x over the column sizes."""
        cdef Py_ssize_t j, row = row_at(self.table, position)
        cdef double sign = SIGN[self.scanner.positive[row]]
        cdef const double* inverse = &self.inverse_sizes[0]
        out[0] = sign * self.scanner.x0 * inverse[0]
        if self.scanner.rows.storage == DOUBLES:
            for j in range(self.scanner.rows.d):
                out[(j + 1) * spacing] = sign * self.scanner.rows.doubles[row, j] * inverse[j + 1]
        else:
            for j in range(self.scanner.rows.d):
                out[(j + 1) * spacing] = sign * self.scanner.rows.floats[row, j] * inverse[j + 1]

    cdef double pack_wide(self, Py_ssize_t first, Py_ssize_t count, double* scratch) noexcept nogil:
        cdef double largest = 0
        cdef Py_ssize_t position
        memset(self.filter.row(first), 0, LANES * self.filter.stride * sizeof(int16_t))
        for position in range(first, first + count):
            self.read(position, scratch, 1)
            largest = max(largest, quantise(scratch, self.filter.width, self.filter.row(position)))
        return largest

    cdef double pack_narrow(self, Py_ssize_t first, Py_ssize_t count, double* tile) noexcept nogil:
        """`quantise`, for all the rows of a block at once."""
        cdef double stretch[LANES]
        cdef double largest = 0
        cdef int16_t* out = self.filter.row(first)
        cdef Py_ssize_t j, lane
        if count < LANES:
            memset(tile, 0, LANES * self.filter.width * sizeof(double))
        for lane in range(count):
            self.read(first + lane, tile + lane, LANES)
        memset(stretch, 0, sizeof(stretch))
        for j in range(self.filter.width):
            for lane in range(LANES):
                stretch[lane] += tile[j * LANES + lane] * tile[j * LANES + lane]
        for lane in range(LANES):
            stretch[lane] = stretch_for(stretch[lane])
        for j in range(self.filter.width):
            for lane in range(LANES):
                out[j * LANES + lane] = rounded(tile[j * LANES + lane] * stretch[lane])
        for lane in range(LANES):
            largest = max(largest, stretch[lane])
        return largest


cdef class FilterScanner(Scanner):
    """Under a fixed order the filter holds the rows in that order. Under the others it is wide and in row order."""

    cdef Filter filter
    cdef int16_t[::1] v
    cdef int16_t slack
    cdef double[::1] scratch
    cdef readonly int64_t filtered  # rows scored in integers

    def __init__(self, Scanner plain, sizes, bint is_narrow):
        self.share(plain)
        self.filter = Filter(self.rows.n, sizes, is_narrow)
        self.v, self.scratch = np.zeros(padded(len(sizes)), np.int16), np.empty(len(sizes))
        cdef Packing packing = Packing(self.filter, self)
        with nogil:
            if self.order.is_fixed:
                self.order.draw_all()
            packing.pack(self.order.table if self.order.is_fixed else NULL)

    cdef int catch_up(self) except -1 nogil:
        self.slack = self.filter.aim(&self.weights[0], self.margin, &self.scratch[0], &self.v[0])
        return 0

    cdef int update(self, Py_ssize_t row) except -1 nogil:
        Scanner.update(self, row)
        return self.catch_up()

    cdef Py_ssize_t scan(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        while True:
            start = self.first_doubtful(start, stop)
            if start >= stop:
                return stop
            if confirms(self, row_at(self.order.table, start)):
                return start
            start += 1

    cdef Py_ssize_t first_doubtful(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        cdef Py_ssize_t position = start
        if self.order.is_fixed:
            position = self.filter.first_doubtful(start, stop, &self.v[0], self.slack)
        else:
            while position < stop and is_cleared(self, self.order.table[position]):
                position += 1
        self.filtered += position - start
        return position


cdef inline bint is_cleared(FilterScanner scanner, Py_ssize_t row) noexcept nogil:
    return integer_dot(scanner.filter.row(row), &scanner.v[0], scanner.filter.stride) >> 16 > scanner.slack


@cython.final
cdef class Gathering(Job):
    """Copies chosen rows of one Filter into another."""

    cdef Filter source, target
    cdef const uint32_t* chosen

    def __init__(self, Filter source, Py_ssize_t capacity, int threads):
        self.source, self.target, self.threads = source, Filter(capacity, source.sizes, source.is_narrow), threads

    cdef int gather(self, const uint32_t* chosen, Py_ssize_t count) except -1 nogil:
        self.chosen, self.target.n = chosen, count
        self.run(self.target.block_count(), LANES * self.source.width * (0.5 if self.source.is_narrow else 0.1))
        return 0

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t index, j, stride = self.source.stride
        cdef const int16_t* source
        cdef int16_t* target
        if start < stop == self.target.block_count():
            memset(&self.target.blocks[stop - 1, 0], 0, LANES * stride * sizeof(int16_t))
        for index in range(start * LANES, min(stop * LANES, self.target.n)):
            source, target = self.source.row(self.chosen[index]), self.target.row(index)
            if self.source.is_narrow:
                for j in range(stride):
                    target[j * LANES] = source[j * LANES]
            else:
                memcpy(target, source, stride * sizeof(int16_t))
        return 0
