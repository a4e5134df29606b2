# Compact rows: score sparse rows in float32, which halves the memory that a pass reads and keeps w in a nearer cache.
#
# Stretch the k entries of y·x to a unit vector q, and divide the weights by one common scale to get v.
#
# Bound. Let u = 2⁻²⁴, and let V be the largest that any entry of v has been. The sizes of the products add up to at
# most √k·V. Rounding q and v, the products, and their sum in any order therefore err by about (k + 2)·u·√k·V at most.
# `error` is over twice that, which covers all that is done in float64, the defining score included. V starts at 1e-20
# to cover underflow in float32, and a last 1e-300 covers it in float64. Adding the bias term rounds monotonically, so
# the defined score lies between those of the two ends. A row that is too short for these units, or that has over 2²⁰
# entries, is given an infinite error, and proves nothing.
#
# Supports sparse rows of two classes, with or without sample weights.
# Uses: examples, job, order, rows, scanner

from cpla._core.primitives.sums cimport dot, largest_size
from cpla._core.primitives.vectors cimport fetch_bytes, prefetch


cdef float LAST_FEW[16]  # from place k on, it keeps the last k of 8 products
LAST_FEW[:] = [0] * 8 + [1] * 8


cdef inline float gathered_dot(const float* q, const int32_t* columns, Py_ssize_t count, const float* v) noexcept nogil:
    cdef float sums[4]
    cdef int k
    for k in range(4):
        sums[k] = 0
    if count < 8:
        for k in range(count):
            sums[0] += q[k] * v[columns[k]]
        return sums[0]
    while count >= 8:
        prefetch(q + 512)
        prefetch(columns + 512)
        for k in range(4):
            sums[k] += q[k] * v[columns[k]] + q[k + 4] * v[columns[k + 4]]
        q, columns, count = q + 8, columns + 8, count - 8
    for k in range(1, 8):  # a loop of the right length would be mispredicted
        sums[k & 3] += LAST_FEW[count + k] * q[count + k - 8] * v[columns[count + k - 8]]
    return (sums[0] + sums[1]) + (sums[2] + sums[3])


@cython.final
cdef class CompactRows(Job):
    """Running it fills them."""

    cdef Scanner plain
    cdef float[::1] values  # q
    cdef double[:, ::1] sizes  # of each row: ‖x‖, and its error for each unit of V

    def __init__(self, Scanner plain):
        self.plain, self.threads = plain, plain.rows.threads
        self.values, self.sizes = np.empty(plain.rows.values.shape[0], np.float32), np.empty((plain.rows.n, 2))
        self.run_released(plain.rows.n, plain.rows.score_cost / 2)

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t row, k, count
        cdef const double* x
        cdef float* q
        cdef double length, stretch
        cdef bint is_usable
        for row in range(start, stop):
            k, count = self.plain.rows.starts[row], self.plain.rows.starts[row + 1] - self.plain.rows.starts[row]
            x, q = &self.plain.rows.values[0] + k, &self.values[0] + k
            length = sqrt(dot(x, x, count))
            is_usable = length > 1e-140 and count <= 1 << 20
            stretch = SIGN[self.plain.positive[row]] / length if is_usable else 0
            for k in range(count):
                q[k] = <float>(x[k] * stretch)
            self.sizes[row, 0] = length
            self.sizes[row, 1] = (count + 4) * 2.0 ** -23 * sqrt(count) * length if is_usable or not count else INFINITY
        return 0


@cython.final
cdef class CompactScanner(Scanner):
    cdef CompactRows compact
    cdef float[::1] v
    cdef double scale, largest, longest_step

    def __init__(self, Scanner plain):
        self.share(plain)
        self.compact, self.v = CompactRows(plain), np.empty(self.rows.d, np.float32)
        self.longest_step = self.examples.largest_step() * np.max(self.compact.sizes[:, 0])

    cdef int catch_up(self) except -1 nogil:
        cdef const double* w = &self.weights[1]
        cdef double largest = largest_size(w, self.rows.d)
        cdef Py_ssize_t j
        self.scale = max(largest, self.longest_step, 1e-280)  # no run has enough updates to take v out of range
        self.largest = max(largest, 1e-20 * self.scale)
        cdef double shrink = 1 / self.scale
        cdef float* v = &self.v[0]
        for j in range(self.rows.d):
            v[j] = <float>(w[j] * shrink)
        return 0

    cdef int update(self, Py_ssize_t row) except -1 nogil:
        cdef Py_ssize_t k, column
        cdef double shrink = 1 / self.scale, largest = self.largest
        correct_row(self, SPARSE, self.rows.d, row)
        for k in range(self.rows.starts[row], self.rows.starts[row + 1]):
            column = self.rows.columns[k]
            self.v[column] = <float>(self.weights[1 + column] * shrink)
            largest = max(largest, fabs(self.weights[1 + column]))
        self.largest = largest
        return 0

    cdef Py_ssize_t scan_rows(self, const uint32_t* table, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        cdef const int64_t* starts = &self.rows.starts[0]
        cdef const int32_t* columns = &self.rows.columns[0]
        cdef const float* q = &self.compact.values[0]
        cdef Py_ssize_t position, row, k
        cdef double total, error, bias
        for position in range(start, stop):
            if table and position + 2 < stop:
                row = table[position + 2]
                fetch_bytes(q + starts[row], 4 * min(starts[row + 1] - starts[row], 256))
                fetch_bytes(columns + starts[row], 4 * min(starts[row + 1] - starts[row], 256))
            row = row_at(table, position)
            k, bias = starts[row], SIGN[self.positive[row]] * self.weights[0] * self.x0
            total = gathered_dot(q + k, columns + k, starts[row + 1] - k, &self.v[0])
            total *= self.compact.sizes[row, 0] * self.scale
            error = self.compact.sizes[row, 1] * self.largest + 1e-300
            if not (total - error) + bias > self.margin:
                self.found = (total + error) + bias
                if self.found < self.margin or confirms(self, row):
                    return position
        return stop
