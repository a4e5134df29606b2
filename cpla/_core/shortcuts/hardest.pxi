# Packing a Filter with roughly the hardest rows first: those that most weights get wrong. No result depends on this.
#
# The rows are sorted a group of neighbours at a time, while those are in the cache. Of G groups, group g fills the
# blocks g, g + G, g + 2G and so on, so the first G blocks hold the hardest rows of every group.
#
# Uses: examples, filter, job, packing, rows, scanner

from cpla._core.primitives.integers cimport LANES
from cpla._core.primitives.randomness cimport random_below


cdef enum:
    SORTED_BLOCKS = 16
    GRADES = 64


@cython.final
cdef class HardestFirst(Packing):
    """Each item is a group."""

    cdef uint32_t[::1] rows  # the table
    cdef double[::1] pilot  # roughly the middle of where a walk's weights will lie
    cdef Py_ssize_t groups

    def __init__(self, Scanner scanner):
        super().__init__(scanner, True)
        self.rows, self.pilot = np.empty(scanner.rows.n, np.uint32), np.zeros(scanner.rows.d + 1)
        self.table, self.groups = &self.rows[0], (self.filter.block_count() + SORTED_BLOCKS - 1) // SORTED_BLOCKS
        self.walk_pilot(min(20 * scanner.rows.d + 200, 4 * 10**6 // scanner.rows.d, scanner.rows.n // 2))
        self.packed(self.groups)

    cdef int walk_pilot(self, Py_ssize_t visits) except -1:
        """The mean of a short perceptron walk over scattered rows."""
        cdef double[::1] weights = np.zeros(self.pilot.shape[0])
        cdef Py_ssize_t row, left
        cdef uint64_t random = 0
        with nogil:
            for left in range(visits, 0, -1):
                row = random_below(&random, self.filter.n)
                if SIGN[self.scanner.positive[row]] * self.scanner.rows.score(row, &weights[0], self.scanner.x0) <= 0:
                    self.scanner.examples.update(row, &weights[0])
                    self.scanner.examples.add_update(row, left / <double>visits, &self.pilot[0])
        return 0

    cdef void pack_item(self, Py_ssize_t group, int16_t* scratch) noexcept nogil:
        cdef uint8_t grades[SORTED_BLOCKS * LANES]
        cdef uint32_t places[GRADES + 1]
        cdef size_t place
        cdef Py_ssize_t k, first = self.rows_before(group), count = self.rows_before(group + 1) - first
        self.grade(first, count, grades)
        memset(places, 0, sizeof(places))
        for k in range(count):
            places[grades[k] + 1] += 1
        for k in range(GRADES):
            places[k + 1] += places[k]
        for k in range(count):
            place = places[grades[k]]
            places[grades[k]] = place + 1
            self.rows[(group + place // LANES * self.groups) * LANES + place % LANES] = <uint32_t>(first + k)
        for k in range((count + LANES - 1) // LANES):
            self.pack(group + k * self.groups, False, scratch)

    cdef Py_ssize_t rows_before(self, Py_ssize_t group) noexcept nogil:
        """How many places the earlier groups fill."""
        cdef Py_ssize_t stride = self.groups * LANES
        return self.filter.n // stride * group * LANES + min(self.filter.n % stride, group * LANES)

    cdef void grade(self, Py_ssize_t first, Py_ssize_t count, uint8_t* grades) noexcept nogil:
        """Each row's y·score under the pilot, as a whole number below GRADES."""
        cdef double scores[SORTED_BLOCKS * LANES]
        cdef const uint8_t* positive = &self.scanner.positive[first]
        cdef double scale, size = 1e-280
        cdef Py_ssize_t k
        self.scanner.rows.score_range(first, first + count, &self.pilot[0], self.scanner.x0, scores)
        for k in range(0, count, 16):
            size += fabs(scores[k])
        scale = GRADES / 6.0 * count / 16 / size
        for k in range(count):
            scores[k] = scores[k] * (2 * <int32_t>positive[k] - 1) * scale + GRADES // 2
            scores[k] = scores[k] if scores[k] > 0 else 0  # which also takes care of NaN
            grades[k] = <uint8_t><int32_t>min(scores[k], GRADES - 1.0)
