# Rounding vectors to 16-bit integers, and scoring them. shortcuts/filter.pxi explains the method and proves its bound.

from libc.math cimport sqrtf
from libc.stdint cimport int16_t, int32_t, int64_t
from libc.string cimport memcpy, memset

from cpla._core.primitives.vectors cimport Ints, ints_add_pairs, ints_fill, ints_load


cdef enum:
    LANES = 64  # rows in a block
    LENGTH = 32000
    UNIT = 65536


cdef inline Py_ssize_t padded(Py_ssize_t width) noexcept nogil:
    return (width + 15) & ~15


cdef inline int16_t rounded(float value) noexcept nogil:
    return <int16_t>(<int32_t>(value + <float>32768.5) - 32768)


cdef inline float stretch_for(float square) noexcept nogil:
    """0 for a vector that is too short or too long, infinity included."""
    return LENGTH / sqrtf(square) if (square > <float>1e-30) & (square < <float>1e30) else 0


cdef inline float square_of(const float* values, Py_ssize_t width) noexcept nogil:
    """Of a vector that is padded with zeros, as all the filter's are."""
    cdef float lanes[16]
    cdef const float* end = values + padded(width)
    cdef int k
    for k in range(16):
        lanes[k] = values[k] * values[k]
    values += 16
    while values != end:
        for k in range(16):
            lanes[k] += values[k] * values[k]
        values += 16
    for k in range(8):
        lanes[k] += lanes[k + 8]
    for k in range(4):
        lanes[k] += lanes[k + 4]
    return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])


cdef inline void write_rounded(const float* values, Py_ssize_t width, float stretch, int16_t* out) noexcept nogil:
    cdef Py_ssize_t j
    if stretch == 0:
        memset(out, 0, padded(width) * sizeof(int16_t))
        return
    for j in range(padded(width)):
        out[j] = rounded(values[j] * stretch)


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
    """Exact for the filter's vectors, where it is under 2³³."""
    cdef int32_t aa = 0, ab = 0, bb = 0
    cdef Py_ssize_t j
    for j in range(padded(width)):
        aa += a[j] * a[j]
        ab += a[j] * b[j]
        bb += b[j] * b[j]
    return <int64_t>aa - 2 * <int64_t>ab + bb
