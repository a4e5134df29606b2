# The order in which rows are visited, and the randomness behind it.

cdef enum Visiting:
    CYCLIC
    SHUFFLED
    RESHUFFLED
    SAMPLED
    RANDOM_MISTAKE
    FIRST_MISTAKE

ORDER_NAMES = ("cyclic", "shuffled", "reshuffled", "sampled", "random_mistake", "first_mistake")


cdef inline uint64_t random_bits(uint64_t* state) noexcept nogil:
    """SplitMix64 (Steele, Lea and Flood). Its state is one word, so seeding a trial is free and needs no GIL."""
    state[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t bits = (state[0] ^ (state[0] >> 30)) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL
    return bits ^ (bits >> 31)


cdef inline Py_ssize_t random_below(uint64_t* state, uint64_t bound) noexcept nogil:
    """The top word of 64 random bits × bound, for a bound under 2³². No value is favoured by more than 2⁻⁶⁴."""
    cdef uint64_t bits = random_bits(state)
    return <Py_ssize_t>(((bits >> 32) * bound + ((<uint64_t><uint32_t>bits * bound) >> 32)) >> 32)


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

    def __init__(self, str name, Py_ssize_t n):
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

    cdef void draw(self, Py_ssize_t stop) noexcept nogil:
        """Settle the positions before `stop`."""
        cdef Py_ssize_t position, other, n = self.n
        cdef uint32_t* table = self.table
        cdef uint64_t state = self.state
        if self.kind == SAMPLED:
            for position in range(self.drawn, stop):
                table[position] = <uint32_t>random_below(&state, n)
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
