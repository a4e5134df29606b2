# Rows, dense or sparse, and the one float64 score that defines a mistake.
#
# A sum over features has a fixed shape, so that every CPU path and every storage of the same numbers gives the same
# bits. From eight features up, whole groups of 4 (from 48 features, of 8) are added up in that many lanes, by column,
# and `fold` joins the lanes. To that is added the sum, in order, of the other features, and last the bias term.

ctypedef fused real:
    double
    float

cdef enum Storage:
    DOUBLES
    FLOATS
    SPARSE

cdef double SIGN[2]
SIGN[:] = [-1, 1]


cdef inline int lanes_for(Py_ssize_t d) noexcept nogil:
    return 4 if d < 48 else 8


cdef inline Py_ssize_t in_lanes(Py_ssize_t d) noexcept nogil:
    """How many of the columns go to lanes."""
    return 0 if d < 8 else d & -lanes_for(d)


cdef inline double fold(const double* lanes, int count) noexcept nogil:
    if count == 4:
        return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
    return ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))


cdef inline double term(double x, double w, bint is_distance) noexcept nogil:
    return (x - w) * (x - w) if is_distance else x * w


cdef inline double lane_sum(const real* x, const double* w, Py_ssize_t d, int count, bint is_distance) noexcept nogil:
    cdef double lanes[8]
    cdef const real* end = x + (d & -count)
    cdef int k
    for k in range(count):
        lanes[k] = term(x[k], w[k], is_distance)
    x += count
    while x != end:
        w += count
        for k in range(count):
            lanes[k] += term(x[k], w[k], is_distance)
        x += count
    return fold(lanes, count)


cdef inline double shaped_sum(const real* x, const double* w, Py_ssize_t d, bint is_distance) noexcept nogil:
    """x·w, or ‖x − w‖²."""
    cdef Py_ssize_t k, first = in_lanes(d)
    cdef double rest = 0
    for k in range(7):  # a fixed count, so that the compiler unrolls it and does not try to vectorise it
        if first + k == d:
            break
        rest += term(x[first + k], w[first + k], is_distance)
    if not first:
        return rest
    return (lane_sum(x, w, d, 4, is_distance) if lanes_for(d) == 4 else lane_sum(x, w, d, 8, is_distance)) + rest


cdef inline double dot(const real* x, const double* w, Py_ssize_t d) noexcept nogil:
    return shaped_sum(x, w, d, False)


cdef inline void add_scaled(const real* x, double factor, double* w, Py_ssize_t d) noexcept nogil:
    cdef Py_ssize_t j
    for j in range(d):
        w[j] += factor * x[j]


@cython.final
cdef class Rows:
    """A read-only view of a checked matrix."""

    cdef Py_ssize_t n, d
    cdef readonly double score_cost  # rough nanoseconds to score one row
    cdef bint is_distant  # too large for the nearer caches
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
            self.score_cost = 8 + 1.4 * matrix.nnz / max(1.0, self.n)
            return
        self.is_distant = matrix.nbytes > 1e6
        if matrix.nbytes > 2e7:  # too large for any cache
            self.score_cost = max(self.score_cost, self.d * matrix.itemsize / 22.0)
        if matrix.itemsize == 4:
            self.storage = FLOATS
            self.floats = matrix
        else:
            self.storage = DOUBLES
            self.doubles = matrix

    cdef inline double score(self, Py_ssize_t row, const double* weights, double x0) noexcept nogil:
        """w·x, where w is bias first."""
        return self.products(self.storage, self.d, row, weights + 1) + weights[0] * x0

    cdef inline double products(self, Storage storage, Py_ssize_t d, Py_ssize_t row, const double* w) noexcept nogil:
        """A loop that passes the storage and the width as constants gets code made for just those."""
        if storage == DOUBLES:
            return dot(&self.doubles[row, 0], w, d)
        if storage == FLOATS:
            return dot(&self.floats[row, 0], w, d)
        return self.sparse_dot(row, w)

    cdef void score_range(
        self, Py_ssize_t start, Py_ssize_t stop, const double* w, double x0, double* out
    ) noexcept nogil:
        """out[0:] ← the scores of rows start to stop."""
        if self.storage != DOUBLES:
            self.score_each(self.storage, self.d, start, stop, w, x0, out)
        elif self.d == 2:
            self.score_each(DOUBLES, 2, start, stop, w, x0, out)
        elif self.d == 3:
            self.score_each(DOUBLES, 3, start, stop, w, x0, out)
        elif self.d == 4:
            self.score_each(DOUBLES, 4, start, stop, w, x0, out)
        else:
            self.score_each(DOUBLES, self.d, start, stop, w, x0, out)

    cdef inline void score_each(
        self, Storage storage, Py_ssize_t d, Py_ssize_t start, Py_ssize_t stop, const double* w, double x0, double* out
    ) noexcept nogil:
        cdef double bias = w[0] * x0
        cdef Py_ssize_t row
        for row in range(start, stop):
            out[row - start] = self.products(storage, d, row, w + 1) + bias

    cdef inline void add(self, Py_ssize_t row, double factor, double* weights, double x0) noexcept nogil:
        """w ← w + factor·x."""
        weights[0] += factor * x0
        self.add_features(self.storage, self.d, row, factor, weights + 1)

    cdef inline void add_features(
        self, Storage storage, Py_ssize_t d, Py_ssize_t row, double factor, double* w
    ) noexcept nogil:
        cdef Py_ssize_t k
        if storage == DOUBLES:
            add_scaled(&self.doubles[row, 0], factor, w, d)
        elif storage == FLOATS:
            add_scaled(&self.floats[row, 0], factor, w, d)
        else:
            for k in range(self.starts[row], self.starts[row + 1]):
                w[self.columns[k]] += factor * self.values[k]

    cdef inline void fetch(self, Storage storage, Py_ssize_t row) noexcept nogil:
        """Start to bring a dense row into the cache."""
        if storage == DOUBLES:
            fetch_bytes(&self.doubles[row, 0], self.d * sizeof(double))
        elif storage == FLOATS:
            fetch_bytes(&self.floats[row, 0], self.d * sizeof(float))

    cdef inline void write(self, Py_ssize_t row, double factor, double* out, double x0) noexcept nogil:
        """out ← factor·x."""
        memset(out, 0, (self.d + 1) * sizeof(double))
        self.add(row, factor, out, x0)

    cdef double sparse_dot(self, Py_ssize_t row, const double* w) noexcept nogil:
        cdef double lanes[8]
        cdef Py_ssize_t k, start = self.starts[row], stop = self.starts[row + 1], rest = stop
        cdef int mask = lanes_for(self.d) - 1
        while rest > start and self.columns[rest - 1] >= in_lanes(self.d):
            rest -= 1
        memset(lanes, 0, sizeof(lanes))
        for k in range(start, rest):
            lanes[self.columns[k] & mask] += self.values[k] * w[self.columns[k]]
        cdef double total = 0
        for k in range(rest, stop):
            total += self.values[k] * w[self.columns[k]]
        return fold(lanes, 8) + total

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
