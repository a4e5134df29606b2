# The rows of X, dense or sparse, and their scores under one weight vector.
#
# Uses: job, row_jobs

from cpla._core.primitives.sums cimport dot, fold, in_lanes, lanes_for
from cpla._core.primitives.vectors cimport fetch_bytes


cdef enum Storage:
    DOUBLES
    FLOATS
    SPARSE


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
            self.values = np.require(matrix.data[:matrix.nnz], np.float64, ["C", "A"])
            self.columns = np.require(matrix.indices, np.int32, ["C", "A"])
            self.starts = np.require(matrix.indptr, np.int64, ["C", "A"])
            self.score_cost = 8 + 1.4 * matrix.nnz / max(1.0, self.n)
            self.is_distant = matrix.nnz > 1e5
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
        cdef double bias = w[0] * x0 + 0.0  # so that no score is −0
        cdef Py_ssize_t row
        for row in range(start, stop):
            out[row - start] = self.products(storage, d, row, w + 1) + bias

    cdef inline const char* start_of(self, Storage storage, Py_ssize_t row) noexcept nogil:
        """Where a dense row starts."""
        if storage == DOUBLES:
            return <const char*>&self.doubles[row, 0]
        return <const char*>&self.floats[row, 0]

    cdef inline void fetch(self, Storage storage, Py_ssize_t row) noexcept nogil:
        """Start to bring a row into the cache."""
        cdef Py_ssize_t count
        if storage == DOUBLES:
            fetch_bytes(&self.doubles[row, 0], self.d * sizeof(double))
        elif storage == FLOATS:
            fetch_bytes(&self.floats[row, 0], self.d * sizeof(float))
        elif self.starts[row] < self.starts[row + 1]:
            count = min(self.starts[row + 1] - self.starts[row], 128)
            fetch_bytes(&self.values[self.starts[row]], count * sizeof(double))
            fetch_bytes(&self.columns[self.starts[row]], count * sizeof(int32_t))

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
        return fold(lanes) + total

    cdef double square(self, Py_ssize_t row) noexcept nogil:
        """‖x‖², without x0."""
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
        return self.survey_squares()[0]

    def mean_square(self):
        return self.survey_squares()[1] / self.n

    cdef (double, double) survey_squares(self):
        cdef double square, largest = 0, total = 0, unheeded = 0
        cdef Py_ssize_t row
        with nogil:
            for row in range(self.n):
                square = self.square(row)
                largest, total = max(largest, square), total + square
                heed_signals(&unheeded, self.score_cost)
        return largest, total

    def write_scores(self, const double[::1] weights, double x0, double[::1] out):
        if weights.shape[0] != self.d + 1 or out.shape[0] != self.n:
            raise ValueError(f"{weights.shape[0]} weights do not fit rows of {self.d} features")
        cdef Scoring job = Scoring()
        job.rows, job.weights, job.x0, job.out, job.threads = self, &weights[0], x0, &out[0], self.threads
        job.run_released(self.n, self.score_cost)
