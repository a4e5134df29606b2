# Passes over all the rows, which check them or write their scores.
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


def is_canonical(const int32_t[::1] starts, const int32_t[::1] columns, Py_ssize_t width):
    """Whether these are the arrays of a sound CSR matrix, each of whose rows has rising columns. One pass tells."""
    cdef Py_ssize_t row, k, first, n = starts.shape[0] - 1, entries = columns.shape[0]
    cdef uint32_t largest = 0, falls = 0
    cdef double unheeded = 0
    if starts[0] != 0 or starts[n] != entries or not entries:
        return False
    cdef const uint32_t* places = <const uint32_t*>&columns[0]  # so that a negative column is a huge one
    with nogil:
        for row in range(1, n + 1):
            k = starts[row]
            if not starts[row - 1] <= k <= entries:
                with gil:
                    return False
            if starts[row - 1] < k < entries:  # the columns may fall only where a row starts
                falls -= places[k] <= places[k - 1]
        for first in range(1, entries, 65536):
            for k in range(first, min(entries, first + 65536)):
                largest = max(largest, places[k])
                falls += places[k] <= places[k - 1]
            heed_signals(&unheeded, 20000)
    return falls == 0 and max(largest, places[0]) < width
