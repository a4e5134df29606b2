# Measuring the columns of dense rows, and standardising them.
#
# Uses: job, rows

from cpla._core.primitives.sums cimport dot, load_first, real
from cpla._core.primitives.vectors cimport Doubles, doubles_add, doubles_fill, doubles_load, doubles_max
from cpla._core.primitives.vectors cimport doubles_multiply, doubles_store, doubles_subtract


@cython.final
cdef class ColumnSurvey(Job):
    """Each item is a stretch of rows whose length depends only on the width, so that threads change no rounding."""

    cdef Rows rows
    cdef const double[::1] weights
    cdef double[::1] centre, stretch
    cdef bint squares
    cdef Py_ssize_t size
    cdef double[:, :, ::1] found  # in each stretch of rows: the sums, the highest values, and minus the lowest

    def __init__(self, Rows rows, const double[::1] weights):
        self.rows, self.weights, self.threads, self.size = rows, weights, rows.threads, max(16, (1 << 20) // rows.d)
        self.centre, self.stretch = np.zeros(rows.d + 8), np.zeros(rows.d + 8)

    def measure(self, centre):
        """For each column: Σ weight·(x − centre), the highest x, and the lowest."""
        found = self.survey(centre, False)
        extremes = found[:, 1:].max(axis=0)
        return found[:, 0].sum(axis=0), extremes[0], -extremes[1]

    def sum_squares(self, centre, stretch):
        """For each column: Σ weight·((x − centre)·stretch)²."""
        np.asarray(self.stretch)[:self.rows.d] = stretch
        return self.survey(centre, True)[:, 0].sum(axis=0)

    cdef survey(self, centre, bint squares):
        found = np.full(((self.rows.n + self.size - 1) // self.size, 3, self.rows.d + 8), -INFINITY)
        found[:, 0], np.asarray(self.centre)[:self.rows.d] = 0, centre
        self.found, self.squares = found, squares
        self.run_released(len(found), min(self.size, self.rows.n) * (1 + self.rows.d / 4.0))
        return found[:, :, :self.rows.d]

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t item, first, end, count, j
        for item in range(start, stop):
            first, end = item * self.size, min((item + 1) * self.size, self.rows.n)
            while first < end:  # a few rows at a time, which stay in the cache while their columns are gone through
                count = min(end - first, 8 + 1024 // self.rows.d)
                for j in range(0, self.rows.d, 8):
                    if self.rows.storage == DOUBLES:
                        survey_columns(self, &self.rows.doubles[first, j], item, first, count, j)
                    else:
                        survey_columns(self, &self.rows.floats[first, j], item, first, count, j)
                first += count
        return 0


cdef inline void survey_columns(
    ColumnSurvey job, const real* x, Py_ssize_t item, Py_ssize_t first, Py_ssize_t count, Py_ssize_t j
) noexcept nogil:
    """Add `count` rows to what has been found in the eight columns from j."""
    cdef Doubles values, terms, centre = doubles_load(&job.centre[j]), stretch = doubles_load(&job.stretch[j])
    cdef Doubles sums = doubles_load(&job.found[item, 0, j])
    cdef Doubles highest = doubles_load(&job.found[item, 1, j]), deepest = doubles_load(&job.found[item, 2, j])
    cdef Py_ssize_t row, d = job.rows.d
    for row in range(count):
        values = load_first(x + row * d, min(d - j, 8))
        terms = doubles_subtract(values, centre)
        if job.squares:
            terms = doubles_multiply(terms, stretch)
            terms = doubles_multiply(terms, terms)
        else:
            highest = doubles_max(highest, values)
            deepest = doubles_max(deepest, doubles_subtract(doubles_fill(0), values))
        if job.weights is not None:
            terms = doubles_multiply(terms, doubles_fill(job.weights[first + row]))
        sums = doubles_add(sums, terms)
    doubles_store(&job.found[item, 0, j], sums)
    doubles_store(&job.found[item, 1, j], highest)
    doubles_store(&job.found[item, 2, j], deepest)


cdef inline void write_standardized(
    const real* x, const double* mean, const double* scale, Py_ssize_t count, double* out
) noexcept nogil:
    cdef Py_ssize_t j
    for j in range(count):
        out[j] = (x[j] - mean[j]) / scale[j]


@cython.final
cdef class Standardizing(Job):
    """Writes (x − mean) / scale for dense rows, or only the scores of that."""

    cdef Rows rows
    cdef const double[::1] mean, scale  # repeated for several narrow rows, so that they fill whole vectors
    cdef double[:, ::1] out
    cdef const double[::1] weights
    cdef double bias
    cdef double[::1] scores

    def __init__(self, Rows rows, mean, scale):
        if len(mean) != rows.d or len(scale) != rows.d:
            raise ValueError(f"{len(mean)} means do not fit rows of {rows.d} features")
        self.rows, self.threads = rows, rows.threads
        repeats = 8 * (1 + 32 // rows.d) if rows.d < 128 <= rows.n else 1
        self.mean, self.scale = np.concatenate([mean] * repeats), np.concatenate([scale] * repeats)

    def write(self, double[:, ::1] out):
        """`out` may be the rows themselves."""
        self.out, self.scores = out, None
        self.run_released(self.rows.n, self.rows.d / 2.0)

    def write_scores(self, const double[::1] weights, double x0, double[::1] out):
        if weights.shape[0] != self.rows.d + 1 or out.shape[0] != self.rows.n:
            raise ValueError(f"{weights.shape[0]} weights do not fit rows of {self.rows.d} features")
        self.weights, self.bias, self.scores = weights, weights[0] * x0 + 0.0, out
        self.run_released(self.rows.n, 2 + self.rows.d / 2.0)

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t k, count, d = self.rows.d, together = self.mean.shape[0] // d
        cdef double* tile = <double*>self.scratch(together * d * sizeof(double))
        cdef double* out
        while tile and start < stop:
            count, out = min(together, stop - start), &self.out[start, 0] if self.scores is None else tile
            if self.rows.storage == DOUBLES:
                write_standardized(&self.rows.doubles[start, 0], &self.mean[0], &self.scale[0], count * d, out)
            else:
                write_standardized(&self.rows.floats[start, 0], &self.mean[0], &self.scale[0], count * d, out)
            for k in range(0 if self.scores is None else count):
                self.scores[start + k] = dot(tile + k * d, &self.weights[1], d) + self.bias
            start += together
        free(tile)
        return 0
