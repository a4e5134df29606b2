# The random numbers behind the orders and the coin.

from libc.stdint cimport int64_t, uint32_t, uint64_t


cdef inline uint64_t skipped(uint64_t state, uint64_t draws) noexcept nogil:
    """The state after this many draws."""
    return state + draws * 0x9E3779B97F4A7C15ULL


cdef inline uint64_t random_bits(uint64_t* state) noexcept nogil:
    """SplitMix64 (Steele, Lea and Flood). Its state is one word, so seeding a trial is free and needs no GIL."""
    state[0] = skipped(state[0], 1)
    cdef uint64_t bits = (state[0] ^ (state[0] >> 30)) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL
    return bits ^ (bits >> 31)


cdef inline Py_ssize_t random_below(uint64_t* state, uint64_t bound) noexcept nogil:
    """The top word of 64 random bits × bound, for a bound under 2³². No value is favoured by more than 2⁻⁶⁴."""
    cdef uint64_t bits = random_bits(state)
    return <Py_ssize_t>(((bits >> 32) * bound + ((<uint64_t><uint32_t>bits * bound) >> 32)) >> 32)


cdef inline int64_t random_share(uint64_t* state, int64_t total) noexcept nogil:
    """A whole number below `total`, which may be as large as 2⁵³."""
    return <int64_t>(<int64_t>(random_bits(state) >> 11) / 9007199254740992.0 * total)
