# Rounding vectors to 16-bit integers, and scoring them. shortcuts/filter.pxi explains the method and proves its bound.

from libc.stdint cimport int16_t, int32_t, int64_t
from libc.string cimport memcpy

from cpla._core.primitives.sums cimport load_eight, load_first, real
from cpla._core.primitives.vectors cimport Doubles, doubles_add, doubles_fill, doubles_halve, doubles_load
from cpla._core.primitives.vectors cimport doubles_multiply, doubles_store_rounded, quad_total
from cpla._core.primitives.vectors cimport Ints, ints_add, ints_add_pairs, ints_fill, ints_load, ints_total


cdef enum:
    LANES = 64  # rows in a block
    LENGTH = 32000
    UNIT = 65536


cdef inline Py_ssize_t padded(Py_ssize_t width) noexcept nogil:
    return (width + 15) & ~15


cdef inline int16_t rounded(float value) noexcept nogil:
    return <int16_t>(<int32_t>(value + <float>32768.5) - 32768)


cdef struct Scaling:
    # Takes d features and a constant to a vector of d + 1 entries, with the constant last.
    Py_ssize_t d
    const double* factors  # for the features, and padded to whole vectors
    double last[8]  # the constant's factor, in its place in the last vector, and otherwise 0


cdef inline double write_rounded(
    const Scaling* scaling, const real* x, double constant, double stretch, int16_t* out
) noexcept nogil:
    """Scale a vector, stretch it, and round it into `out` unless that is NULL. Gives its square before the rounding."""
    cdef Doubles values, squares = doubles_fill(0), stretches = doubles_fill(stretch)
    cdef Py_ssize_t j, d = scaling.d
    cdef const double* factors = scaling.factors
    for j in range(0, d & -8, 8):
        values = doubles_multiply(doubles_multiply(load_eight(x + j), doubles_load(factors + j)), stretches)
        squares = doubles_add(squares, doubles_multiply(values, values))
        if out:
            doubles_store_rounded(out + j, values)
    j = d & -8
    values = doubles_multiply(load_first(x + j, d & 7), doubles_load(factors + j))
    values = doubles_add(values, doubles_multiply(doubles_fill(constant), doubles_load(scaling.last)))
    values = doubles_multiply(values, stretches)
    if out:
        doubles_store_rounded(out + j, values)
    return quad_total(doubles_halve(doubles_add(squares, doubles_multiply(values, values))))


cdef inline int32_t integer_dot(const int16_t* a, const int16_t* b, Py_ssize_t width) noexcept nogil:
    cdef int32_t total = 0
    cdef Py_ssize_t j
    for j in range(padded(width)):
        total += a[j] * b[j]
    return total


cdef inline void score_four(const int16_t* q, const int16_t* v, Py_ssize_t width, int16_t* out) noexcept nogil:
    """Four wide rows together, so that each load of v serves them all."""
    cdef int32_t a = 0, b = 0, c = 0, d = 0
    cdef Py_ssize_t j, stride = padded(width)
    for j in range(stride):
        a += q[j] * v[j]
        b += q[stride + j] * v[j]
        c += q[2 * stride + j] * v[j]
        d += q[3 * stride + j] * v[j]
    out[0], out[1], out[2], out[3] = a >> 16, b >> 16, c >> 16, d >> 16


cdef inline Py_ssize_t paired(Py_ssize_t width) noexcept nogil:
    return (width + 1) & ~1


cdef inline void score_lanes(
    const int16_t* q, int vectors, const int16_t** v, int count, Py_ssize_t width, Ints* sums
) noexcept nogil:
    """q·v for 16 × `vectors` rows of one block, under each of `count` weight vectors.

    The block holds its first two features for every row, then its next two, and so on. `sums` gets the vectors of each
    v in turn. With both counts constant, the sums stay in registers.
    """
    cdef Py_ssize_t j
    cdef int32_t pair
    cdef int c, k
    for k in range(count * vectors):
        sums[k] = ints_fill(0)
    for j in range(0, width, 2):
        for c in range(count):
            memcpy(&pair, v[c] + j, sizeof(pair))
            for k in range(vectors):
                sums[c * vectors + k] = ints_add_pairs(sums[c * vectors + k], ints_load(q + 32 * k), ints_fill(pair))
        q += 2 * LANES


cdef inline int64_t distance_squared(const int16_t* a, const int16_t* b, Py_ssize_t width) noexcept nogil:
    """Exact for the filter's vectors, if they have zeros up to a multiple of 32 entries."""
    cdef Ints left, right, squares = ints_fill(0), products = ints_fill(0)
    cdef Py_ssize_t j
    for j in range(0, width, 32):
        left, right = ints_load(a + j), ints_load(b + j)
        squares = ints_add(squares, ints_add_pairs(ints_add_pairs(ints_fill(0), left, left), right, right))
        products = ints_add_pairs(products, left, right)
    return ints_total(squares) - 2 * <int64_t>ints_total(products)
