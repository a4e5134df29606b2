# Rows, dense or sparse, and the one float64 score that defines a mistake.
#
# A sum over features has a fixed shape, so that every CPU path and every storage of the same numbers gives the same
# bits: features in whole groups of eight go to lane (column mod 8), the rest are added in order, and `fold` joins
# them. The bias term comes last.

ctypedef fused real:
    double
    float

cdef enum Storage:
    DOUBLES
    FLOATS
    SPARSE

cdef double SIGN[2]
SIGN[:] = [-1, 1]


cdef inline double fold(const double* lanes, double rest) noexcept nogil:
    return (((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))) + rest


cdef inline Py_ssize_t lane_of(Py_ssize_t column, Py_ssize_t d) noexcept nogil:
    """The place of a column among eight lanes, and a ninth for the rest."""
    return column & 7 if column < d & ~7 else 8


cdef inline double dot(const real* x, const double* w, Py_ssize_t d) noexcept nogil:
    cdef Py_ssize_t k, grouped = d & ~7
    cdef double rest = 0
    cdef double lanes[8]
    cdef const real* end = x + grouped
    for k in range(7):  # a fixed count, so that the compiler unrolls it and does not try to vectorise it
        if k == d & 7:
            break
        rest += end[k] * w[grouped + k]
    if not grouped:
        return rest
    for k in range(8):
        lanes[k] = x[k] * w[k]
    x += 8
    while x != end:
        w += 8
        for k in range(8):
            lanes[k] += x[k] * w[k]
        x += 8
    return fold(lanes, rest)


cdef inline void add_scaled(const real* x, double factor, double* w, Py_ssize_t d) noexcept nogil:
    cdef Py_ssize_t j
    for j in range(d):
        w[j] += factor * x[j]


@cython.final
cdef class Rows:
    """A read-only view of a checked matrix."""

    cdef Py_ssize_t n, d
    cdef readonly double score_cost  # rough nanoseconds to score one row
    cdef int threads
    cdef Storage storage
    cdef const double[:, ::1] doubles
    cdef const float[:, ::1] floats
    cdef const double[::1] values
    cdef const int32_t[::1] columns
    cdef const int64_t[::1] starts

    def __init__(self, matrix, int threads):
        self.n, self.d = matrix.shape
        self.threads = threads
        self.score_cost = 1.5 + self.d / 6.0
        if not isinstance(matrix, np.ndarray):
            self.storage = SPARSE
            self.values = np.require(matrix.data[:matrix.nnz], np.float64, "CA")
            self.columns = np.require(matrix.indices, np.int32, "CA")
            self.starts = np.require(matrix.indptr, np.int64, "CA")
            self.score_cost = 8 + matrix.nnz / max(1.0, self.n)
        elif matrix.itemsize == 4:
            self.storage = FLOATS
            self.floats = matrix
        else:
            self.storage = DOUBLES
            self.doubles = matrix

    cdef inline double score(self, Py_ssize_t row, const double* weights, double x0) noexcept nogil:
        """w·x, where w is bias first."""
        cdef double products
        if self.storage == DOUBLES:
            products = dot(&self.doubles[row, 0], weights + 1, self.d)
        elif self.storage == FLOATS:
            products = dot(&self.floats[row, 0], weights + 1, self.d)
        else:
            products = self.sparse_dot(row, weights + 1)
        return products + weights[0] * x0

    cdef inline void add(self, Py_ssize_t row, double factor, double* weights, double x0) noexcept nogil:
        """w ← w + factor·x."""
        cdef Py_ssize_t k
        weights[0] += factor * x0
        if self.storage == DOUBLES:
            add_scaled(&self.doubles[row, 0], factor, weights + 1, self.d)
        elif self.storage == FLOATS:
            add_scaled(&self.floats[row, 0], factor, weights + 1, self.d)
        else:
            for k in range(self.starts[row], self.starts[row + 1]):
                weights[1 + self.columns[k]] += factor * self.values[k]

    cdef inline void write(self, Py_ssize_t row, double factor, double* out, double x0) noexcept nogil:
        """out ← factor·x."""
        memset(out, 0, (self.d + 1) * sizeof(double))
        self.add(row, factor, out, x0)

    cdef double sparse_dot(self, Py_ssize_t row, const double* w) noexcept nogil:
        cdef double lanes[9]
        cdef Py_ssize_t k
        memset(lanes, 0, sizeof(lanes))
        for k in range(self.starts[row], self.starts[row + 1]):
            lanes[lane_of(self.columns[k], self.d)] += self.values[k] * w[self.columns[k]]
        return fold(lanes, lanes[8])

    cdef double square(self, Py_ssize_t row) noexcept nogil:
        """‖x‖², without x0. It only ever sets a scale, so its last bits do not matter."""
        cdef Py_ssize_t k
        cdef double total = 0
        if self.storage == DOUBLES:
            return dot(&self.doubles[row, 0], &self.doubles[row, 0], self.d)
        if self.storage == FLOATS:
            for k in range(self.d):
                total += <double>self.floats[row, k] * self.floats[row, k]
        else:
            for k in range(self.starts[row], self.starts[row + 1]):
                total += self.values[k] * self.values[k]
        return total

    def any_beyond(self, double limit):
        """Whether any value is NaN, or larger in size than `limit`."""
        return RangeCheck(self, limit).run_released(self.n, self.score_cost, 1) > 0

    def largest_square(self):
        """The largest ‖x‖², without x0."""
        cdef double largest = 0, unheeded = 0
        cdef Py_ssize_t row
        with nogil:
            for row in range(self.n):
                largest = max(largest, self.square(row))
                heed_signals(&unheeded, self.score_cost)
        return largest

    def write_scores(self, const double[::1] weights, double x0, double[::1] out):
        if weights.shape[0] != self.d + 1 or out.shape[0] != self.n:
            raise ValueError(f"{weights.shape[0]} weights do not fit rows of {self.d} features")
        cdef Scoring job = Scoring()
        job.rows, job.weights, job.x0, job.out, job.threads = self, &weights[0], x0, &out[0], self.threads
        job.run_released(self.n, self.score_cost)

    def replay(self, const int64_t[::1] log, const uint8_t[::1] positive, double x0, double step, double[::1] weights):
        """Make the logged updates again."""
        cdef Py_ssize_t t
        cdef double unheeded = 0
        with nogil:
            for t in range(log.shape[0]):
                self.add(log[t], step * SIGN[positive[log[t]]], &weights[0], x0)
                heed_signals(&unheeded, self.score_cost)


def count_rows(const int64_t[::1] log, double[::1] counts):
    """Add one to a row's count for each time that it is in the log."""
    cdef Py_ssize_t t
    cdef double unheeded = 0
    with nogil:
        for t in range(log.shape[0]):
            counts[log[t]] += 1
            heed_signals(&unheeded, 2)
