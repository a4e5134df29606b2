# The one float64 inner product that defines a two-class score.
#
# Rounding depends on the order of a sum, so that order is fixed. Every CPU path and every storage of the same numbers
# then gives the same bits. With fewer than 8 features the products are added in order. With more, whole groups of 4
# (from 48 features, of 8) are added up in that many lanes, and `fold` joins the lanes. The remaining products are added
# in order, and their sum is added last.

ctypedef fused real:
    double
    float


cdef inline int lanes_for(Py_ssize_t d) noexcept nogil:
    return 4 if d < 48 else 8


cdef inline Py_ssize_t in_lanes(Py_ssize_t d) noexcept nogil:
    """How many of the columns go to lanes."""
    return 0 if d < 8 else d & -lanes_for(d)


cdef inline double fold(const double* lanes, int count) noexcept nogil:
    if count == 4:
        return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
    return ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))


cdef inline double term(double x, double w, bint is_distance) noexcept nogil:
    return (x - w) * (x - w) if is_distance else x * w


cdef inline double lane_sum(const real* x, const double* w, Py_ssize_t d, int count, bint is_distance) noexcept nogil:
    cdef double lanes[8]
    cdef const real* end = x + (d & -count)
    cdef int k
    for k in range(count):
        lanes[k] = term(x[k], w[k], is_distance)
    x += count
    while x != end:
        w += count
        for k in range(count):
            lanes[k] += term(x[k], w[k], is_distance)
        x += count
    return fold(lanes, count)


cdef inline double shaped_sum(const real* x, const double* w, Py_ssize_t d, bint is_distance) noexcept nogil:
    """x·w, or ‖x − w‖²."""
    cdef Py_ssize_t k, first = in_lanes(d)
    cdef double rest = 0
    for k in range(7):  # a fixed count, so that the compiler unrolls it and does not try to vectorise it
        if first + k == d:
            break
        rest += term(x[first + k], w[first + k], is_distance)
    if not first:
        return rest
    return (lane_sum(x, w, d, 4, is_distance) if lanes_for(d) == 4 else lane_sum(x, w, d, 8, is_distance)) + rest


cdef inline double dot(const real* x, const double* w, Py_ssize_t d) noexcept nogil:
    return shaped_sum(x, w, d, False)


cdef inline void add_scaled(const real* x, double factor, double* w, Py_ssize_t d, Py_ssize_t stride) noexcept nogil:
    cdef Py_ssize_t j
    for j in range(d):
        w[j * stride] += factor * x[j]


cdef inline double two_ulps() noexcept nogil:
    """2u, where u = 2⁻⁵³ is the largest relative error of one float64 operation."""
    return 2.0 ** -52
