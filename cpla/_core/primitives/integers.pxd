# Rounding vectors to 16-bit integers, and scoring them. shortcuts/filter.pxi explains the method and proves its bound.

from libc.math cimport sqrtf
from libc.stdint cimport int16_t, int32_t, int64_t
from libc.string cimport memset


cdef enum:
    LANES = 64  # rows in a block
    HALF = 32  # what a scan scores at once, since an update wastes the rest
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


cdef inline void score_lanes(
    const int16_t* q, const int16_t* v, Py_ssize_t width, int lanes, int16_t* out
) noexcept nogil:
    """Narrow rows from one block, where they lie feature by feature. The high half of a product is one instruction."""
    cdef const int16_t* last = v + width - 1
    cdef int lane
    for lane in range(lanes):
        out[lane] = <int16_t>((q[lane] * v[0]) >> 16)
    while v != last:
        q += LANES
        v += 1
        for lane in range(lanes):
            out[lane] += <int16_t>((q[lane] * v[0]) >> 16)


cdef inline int16_t first_lane(const int16_t* scores, int16_t first, int16_t lanes, int16_t slack) noexcept nogil:
    """The first lane from `first` whose score is at most `slack`, or `lanes`. A minimum, so it needs no branch."""
    cdef int16_t lane, found = lanes
    for lane in range(lanes):
        found = min(found, <int16_t>(lane if (scores[lane] <= slack) & (lane >= first) else lanes))
    return found


cdef inline int64_t distance_squared(const int16_t* a, const int16_t* b, Py_ssize_t width) noexcept nogil:
    """Exact for the filter's vectors, where it is under 2³³."""
    cdef int32_t aa = 0, ab = 0, bb = 0
    cdef Py_ssize_t j
    for j in range(padded(width)):
        aa += a[j] * a[j]
        ab += a[j] * b[j]
        bb += b[j] * b[j]
    return <int64_t>aa - 2 * <int64_t>ab + bb
