# Coarse rows: very wide rows are bound by memory, so scan a copy with 8 bits an entry, and correct it from an anchor.
#
# Write the filter's row as q = s·c + e, with a whole number s, c within ±127, and a small remainder e. For an earlier
# v, the anchor a, keep e·a. Then q·v = s·(c·v) + e·a + e·(v − a), and only the last term is unknown.
#
# Bound. The first two terms are exact integers, and by Cauchy–Schwarz the last is at least −‖e‖·‖v − a‖, with both
# lengths worked out from exact squares and rounded up. If the sum reaches (slack + 1)·2¹⁶, so does q·v, which is what
# the filter's proof asks of a row that is right. Any other row goes on to the filter itself.
#
# Supports what the filter does.
# Uses: filter, job, memory, order, rows, scanner

from cpla._core.primitives.integers cimport UNIT, distance_squared, integer_dot, padded, rounded
from cpla._core.primitives.vectors cimport Ints, ints_add, ints_add_pairs, ints_fill, ints_load
from cpla._core.primitives.vectors cimport ints_load_bytes, ints_total, prefetch


cdef struct Remainder:
    int32_t scale  # s
    int32_t length  # ‖e‖, rounded up
    int64_t anchored  # e·a


cdef inline int32_t coarse_dot(
    const int8_t* c, const int16_t* v, Py_ssize_t stride, const int8_t* later
) noexcept nogil:
    """It also starts to fetch a later row."""
    cdef Ints even = ints_fill(0), odd = ints_fill(0)
    cdef Py_ssize_t j
    for j in range(0, stride, 64):
        prefetch(later + j)
        even = ints_add_pairs(even, ints_load_bytes(c + j), ints_load(v + j))
        odd = ints_add_pairs(odd, ints_load_bytes(c + j + 32), ints_load(v + j + 32))
    return ints_total(ints_add(even, odd))


@cython.final
cdef class CoarseRows(Job):
    """The coarse copy of a wide Filter. Running it measures the remainders against the anchor."""

    cdef Filter filter
    cdef int8_t[:, ::1] rows
    cdef Remainder[::1] remainders
    cdef int16_t[::1] anchor
    cdef bint is_filled

    def __init__(self, Filter filter, int threads):
        cdef Py_ssize_t stride = (filter.width + 63) & ~63
        self.filter, self.threads, self.anchor = filter, threads, empty_v(filter.width)
        self.rows = aligned_empty(filter.n * stride, np.int8).reshape(filter.n, stride)
        self.remainders = np.empty(filter.n, "i4,i4,i8")

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t i
        cdef const int16_t* anchor = &self.anchor[0]
        cdef int64_t coarse
        for i in range(start, stop):
            if not self.is_filled:
                self.fill(self.filter.row(i), &self.rows[i, 0], &self.remainders[i])
            coarse = coarse_dot(&self.rows[i, 0], anchor, self.rows.shape[1], &self.rows[min(i + 4, stop - 1), 0])
            coarse *= self.remainders[i].scale
            self.remainders[i].anchored = integer_dot(self.filter.row(i), anchor, self.filter.width) - coarse
        return 0

    cdef inline void fill(self, const int16_t* q, int8_t* c, Remainder* remainder) noexcept nogil:
        cdef Py_ssize_t j, width = padded(self.filter.width)
        cdef int16_t e, largest = 0
        cdef int32_t square = 0
        for j in range(width):
            largest = max(largest, q[j], <int16_t>-q[j])
        cdef int16_t scale = largest // 127 + 1
        cdef float inverse = <float>1 / scale
        for j in range(width):
            c[j] = <int8_t>rounded(q[j] * inverse)
        memset(c + width, 0, self.rows.shape[1] - width)
        for j in range(width):
            e = <int16_t>(q[j] - scale * c[j])
            square += e * e
        remainder.scale, remainder.length = scale, <int32_t>sqrt(square) + 1


@cython.final
cdef class CoarseScanner(FilterScanner):
    cdef CoarseRows coarse
    cdef int64_t distance  # ‖v − a‖, rounded up
    cdef Py_ssize_t misses  # rows since the anchor was set that only the filter could clear
    cdef bint is_anchored

    def __init__(self, Scanner plain):
        super().__init__(plain, False)
        self.coarse = CoarseRows(self.filter, self.rows.threads)

    cdef int catch_up(self) except -1 nogil:
        FilterScanner.catch_up(self)
        self.distance = <int64_t>sqrt(distance_squared(&self.v[0], &self.coarse.anchor[0], self.filter.width)) + 1
        return 0

    cdef Py_ssize_t first_doubtful(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        if not self.is_anchored or self.misses > self.rows.n // 4:
            self.move_anchor()
        cdef const uint32_t* lookup = NULL if self.order.is_fixed else self.order.table
        cdef Py_ssize_t position, i, stride = self.coarse.rows.shape[1], ahead = 1 + 4096 // stride
        cdef int64_t estimate, distance = self.distance, enough = (self.slack + 1) * <int64_t>UNIT
        cdef const Remainder* remainders = &self.coarse.remainders[0]
        cdef const int8_t* rows = &self.coarse.rows[0, 0]
        cdef const int8_t* later
        cdef const int16_t* v = &self.v[0]
        for position in range(start, stop):
            i, later = row_at(lookup, position), rows + row_at(lookup, min(position + ahead, stop - 1)) * stride
            estimate = <int64_t>remainders[i].scale * coarse_dot(rows + i * stride, v, stride, later)
            estimate += remainders[i].anchored
            if estimate - remainders[i].length * distance < enough:
                if estimate < 0:  # this is so likely a mistake that asking the filter would only delay it
                    return position
                self.filtered += 1
                self.filter.fetch(i)
                if not self.filter.clears(i, v, self.slack):
                    return position
                self.misses += 1
        return stop

    cdef int move_anchor(self) except -1 nogil:
        self.is_anchored = False
        memcpy(&self.coarse.anchor[0], &self.v[0], self.filter.width * sizeof(int16_t))
        self.coarse.run(self.rows.n, self.filter.width * (0.15 if self.coarse.is_filled else 0.5))
        self.coarse.is_filled = self.is_anchored = True
        self.distance = self.misses = 0
        return 0
