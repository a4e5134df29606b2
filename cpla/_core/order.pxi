# The order in which rows are visited, and the randomness behind it.
#
# Uses: job

from cpla._core.primitives.randomness cimport random_below, random_share


cdef enum Visiting:
    CYCLIC
    SHUFFLED
    RESHUFFLED
    SAMPLED
    RANDOM_MISTAKE
    FIRST_MISTAKE

ORDER_NAMES = ("cyclic", "shuffled", "reshuffled", "sampled", "random_mistake", "first_mistake")


cdef inline Py_ssize_t row_at(const uint32_t* table, Py_ssize_t position) noexcept nogil:
    return table[position] if table else position


@cython.final
cdef class Order:
    """Which row stands at each position of the current epoch. Random positions are drawn as they are needed."""

    cdef Visiting kind
    cdef readonly bint is_fixed  # every pass has the same order
    cdef Py_ssize_t n, drawn
    cdef uint32_t[::1] memory
    cdef uint32_t* table  # NULL for row order
    cdef uint64_t state
    cdef const int64_t[::1] totals  # the running total of the rows' costs, if rows are drawn in proportion to those
    cdef bint is_weighted

    def __init__(self, str name, Py_ssize_t n, totals):
        self.totals, self.is_weighted = totals, totals is not None
        self.kind = <Visiting><int>ORDER_NAMES.index(name)
        self.is_fixed = self.kind != RESHUFFLED and self.kind != SAMPLED
        self.n = n
        if self.kind in (SHUFFLED, RESHUFFLED, SAMPLED):
            self.memory = np.empty(n, np.uint32)
            self.table = &self.memory[0]

    cdef int restart(self, uint64_t seed) except -1 nogil:
        cdef Py_ssize_t first, row
        cdef double unheeded = 0
        self.state = seed
        self.drawn = 0 if self.table else self.n
        if self.table:
            for first in range(0, self.n, 65536):
                for row in range(first, min(self.n, first + 65536)):
                    self.table[row] = <uint32_t>row
                heed_signals(&unheeded, 65536)
        return 0

    cdef inline void begin_epoch(self) noexcept nogil:
        if not self.is_fixed:
            self.drawn = 0

    cdef inline Py_ssize_t weighted_row(self, uint64_t* state) noexcept nogil:
        cdef int64_t drawn = random_share(state, self.totals[self.n - 1])
        cdef Py_ssize_t half, row = 0, count = self.n
        while count > 1:  # find the first row whose running total is above the number drawn
            half = count // 2
            row += half * (self.totals[row + half - 1] <= drawn)
            count -= half
        return row

    cdef inline void sample(self, uint64_t* state, uint32_t* rows, Py_ssize_t count) noexcept nogil:
        """Draw rows with replacement, one random number for each."""
        cdef Py_ssize_t k, n = self.n
        if self.is_weighted:
            for k in range(count):
                rows[k] = <uint32_t>self.weighted_row(state)
        else:  # by itself, this loop is vectorised
            for k in range(count):
                rows[k] = <uint32_t>random_below(state, n)

    cdef void draw(self, Py_ssize_t stop) noexcept nogil:
        """Settle the positions before `stop`."""
        cdef Py_ssize_t position, other, n = self.n
        cdef uint32_t* table = self.table
        cdef uint64_t state = self.state
        if self.kind == SAMPLED:
            self.sample(&state, table + self.drawn, stop - self.drawn)
        else:
            for position in range(self.drawn, stop):  # Fisher and Yates
                other = position + random_below(&state, n - position)
                table[position], table[other] = table[other], table[position]
        self.state, self.drawn = state, max(self.drawn, stop)

    cdef int draw_all(self) except -1 nogil:
        cdef double unheeded = 0
        while self.drawn < self.n:
            self.draw(min(self.n, self.drawn + 65536))
            heed_signals(&unheeded, 10 * 65536)
        return 0
