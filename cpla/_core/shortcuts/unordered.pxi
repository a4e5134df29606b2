# Unordered sums: add a sparse row's products in whichever order is quickest, and use the exact score only near a tie.
#
# Bound. Both sums add the same k rounded products, so with u = 2⁻⁵³ each errs by under k·u·Σ|product|. `error` is twice
# what the two can differ by, which covers its own rounding. Adding the bias term rounds monotonically, so the defined
# score lies between those of the two ends.
#
# Supports sparse rows of two classes, with or without sample weights.
# Uses: examples, order, rows, scanner

from cpla._core.primitives.sums cimport two_ulps
from cpla._core.primitives.vectors cimport prefetch_once


@cython.final
cdef class UnorderedScanner(Scanner):
    def __init__(self, Scanner plain):
        self.share(plain)

    cdef Py_ssize_t scan(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        cdef const uint32_t* table = self.order.table
        cdef Py_ssize_t position, row
        for position in range(start, stop):
            if table and position + 2 < stop:
                self.rows.fetch(SPARSE, table[position + 2])
            row = row_at(table, position)
            if self.needs_a_look(row):
                return position
        return stop

    cdef inline bint needs_a_look(self, Py_ssize_t row) noexcept nogil:
        cdef Py_ssize_t k = self.rows.starts[row], end = self.rows.starts[row + 1], count = end - k
        cdef const double* w = &self.weights[1]
        cdef const double* values = &self.rows.values[0]
        cdef const int32_t* columns = &self.rows.columns[0]
        cdef double a, b, c, d, even = 0, odd = 0, size = 0
        while k + 4 <= end:
            prefetch_once(values + k + 256)  # the rows pass by, and should not push the weights out of the cache
            prefetch_once(columns + k + 256)
            a, b = values[k] * w[columns[k]], values[k + 1] * w[columns[k + 1]]
            c, d = values[k + 2] * w[columns[k + 2]], values[k + 3] * w[columns[k + 3]]
            even, odd = even + (a + b), odd + (c + d)
            size += (fabs(a) + fabs(b)) + (fabs(c) + fabs(d))
            k += 4
        while k < end:
            a = values[k] * w[columns[k]]
            even, size, k = even + a, size + fabs(a), k + 1
        cdef double y = SIGN[self.positive[row]], bias = y * self.weights[0] * self.x0
        cdef double total = y * (even + odd), error = 2 * (count + 1) * two_ulps() * size
        if (total - error) + bias > self.margin:
            return False
        self.found = (total + error) + bias
        return self.found < self.margin or confirms(self, row)
