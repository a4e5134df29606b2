# Passes over all the rows, which check their range, write their scores or standardise them.
#
# Uses: job, rows

from cpla._core.primitives.sums cimport real


cdef inline bint exceeds(const real* values, Py_ssize_t count, real limit) noexcept nogil:
    cdef Py_ssize_t k
    cdef int64_t inside = 0
    cdef int32_t floats_inside = 0  # as wide as the values, so that the vectors need no repacking
    for k in range(count):
        if real is double:
            inside += fabs(values[k]) <= limit
        else:
            floats_inside += fabsf(values[k]) <= limit
    return inside + floats_inside != count


@cython.final
cdef class RangeCheck(Job):
    cdef Rows rows
    cdef double limit

    def __init__(self, Rows rows, double limit):
        self.rows, self.limit = rows, limit
        self.threads = rows.threads if limit > 1 else 1  # a small limit is nearly always passed at once

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t count
        cdef const double* doubles = NULL
        cdef const float* floats = NULL
        cdef float float_limit = <float>min(self.limit, 3.4028234663852886e38)
        if self.rows.storage == SPARSE:
            start, stop = self.rows.starts[start], self.rows.starts[stop]
            doubles = &self.rows.values[0] if start < stop else NULL
        else:
            start, stop = start * self.rows.d, stop * self.rows.d
            if self.rows.storage == DOUBLES:
                doubles = &self.rows.doubles[0, 0]
            else:
                floats = &self.rows.floats[0, 0]
        while start < stop:
            count = min(stop - start, 1024)
            if exceeds(doubles + start, count, self.limit) if doubles else exceeds(floats + start, count, float_limit):
                return 1
            start += count
        return 0


@cython.final
cdef class Scoring(Job):
    cdef Rows rows
    cdef const double* weights
    cdef double x0
    cdef double* out

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        self.rows.score_range(start, stop, self.weights, self.x0, self.out + start)
        return 0


cdef inline void write_standardized(
    const real* x, const double* mean, const double* scale, Py_ssize_t count, double* out
) noexcept nogil:
    cdef Py_ssize_t j
    for j in range(count):
        out[j] = (x[j] - mean[j]) / scale[j]


@cython.final
cdef class Standardizing(Job):
    """Writes (x − mean) / scale for dense rows. `out` may be the rows themselves."""

    cdef Rows rows
    cdef const double[::1] mean, scale  # repeated for several narrow rows, so that they fill whole vectors
    cdef double[:, ::1] out

    def __init__(self, Rows rows, mean, scale):
        if len(mean) != rows.d or len(scale) != rows.d:
            raise ValueError(f"{len(mean)} means do not fit rows of {rows.d} features")
        self.rows, self.threads = rows, rows.threads
        repeats = 8 * (1 + 16 // rows.d) if rows.d < 128 <= rows.n else 1
        self.mean, self.scale = np.concatenate([mean] * repeats), np.concatenate([scale] * repeats)

    def write(self, double[:, ::1] out):
        self.out = out
        self.run_released(self.rows.n, self.rows.d / 2.0)

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t count, together = self.mean.shape[0] // self.rows.d
        cdef const double* mean = &self.mean[0]
        while start < stop:
            count = min(together, stop - start) * self.rows.d
            if self.rows.storage == DOUBLES:
                write_standardized(&self.rows.doubles[start, 0], mean, &self.scale[0], count, &self.out[start, 0])
            else:
                write_standardized(&self.rows.floats[start, 0], mean, &self.scale[0], count, &self.out[start, 0])
            start += together
        return 0
