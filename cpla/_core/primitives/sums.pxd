# The one float64 inner product that defines a two-class score.
#
# Rounding depends on the order of a sum, so that order is fixed. Every CPU path and every storage of the same numbers
# then gives the same bits. With fewer than 8 features the products are added in order. With more, whole groups of 4
# (from 48 features, of 8) are added up in that many lanes, and `fold` joins the lanes. The remaining products are added
# in order, and their sum is added last.

from cpla._core.primitives.vectors cimport Doubles, doubles_add, doubles_fill, doubles_halve, doubles_largest
from cpla._core.primitives.vectors cimport doubles_load, doubles_load_first, doubles_load_first_floats
from cpla._core.primitives.vectors cimport doubles_load_floats, doubles_max, doubles_multiply, doubles_store
from cpla._core.primitives.vectors cimport doubles_subtract, floats_store_doubles
from cpla._core.primitives.vectors cimport Quad, quad_add, quad_load, quad_load_floats, quad_multiply, quad_subtract
from cpla._core.primitives.vectors cimport quad_total

ctypedef fused real:
    double
    float


cdef inline int lanes_for(Py_ssize_t d) noexcept nogil:
    return 4 if d < 48 else 8


cdef inline Py_ssize_t in_lanes(Py_ssize_t d) noexcept nogil:
    """How many of the columns go to lanes."""
    return 0 if d < 8 else d & -lanes_for(d)


cdef inline double fold(const double* lanes) noexcept nogil:
    """The sum of 8 lanes, of which the last 4 may be unused and 0."""
    return quad_total(doubles_halve(doubles_load(lanes)))


cdef inline double term(double x, double w, bint is_distance) noexcept nogil:
    return (x - w) * (x - w) if is_distance else x * w


cdef inline Quad four_terms(const real* x, const double* w, bint is_distance) noexcept nogil:
    cdef Quad left, right = quad_load(w)
    if real is double:
        left = quad_load(x)
    else:
        left = quad_load_floats(x)
    if is_distance:
        left = right = quad_subtract(left, right)
    return quad_multiply(left, right)


cdef inline Doubles eight_terms(Doubles left, Doubles right, bint is_distance) noexcept nogil:
    if is_distance:
        left = right = doubles_subtract(left, right)
    return doubles_multiply(left, right)


cdef inline Doubles load_eight(const real* x) noexcept nogil:
    if real is double:
        return doubles_load(x)
    else:
        return doubles_load_floats(x)


cdef inline Doubles load_first(const real* x, int count) noexcept nogil:
    if real is double:
        return doubles_load_first(x, count)
    else:
        return doubles_load_first_floats(x, count)


cdef inline double lane_sum(const real* x, const double* w, Py_ssize_t d, bint is_distance) noexcept nogil:
    cdef Quad four
    cdef Doubles eight
    cdef Py_ssize_t j
    if lanes_for(d) == 4:
        four = quad_add(four_terms(x, w, is_distance), four_terms(x + 4, w + 4, is_distance))
        for j in range(8, in_lanes(d), 4):
            four = quad_add(four, four_terms(x + j, w + j, is_distance))
        return quad_total(four)
    eight = eight_terms(load_eight(x), doubles_load(w), is_distance)
    for j in range(8, in_lanes(d), 8):
        eight = doubles_add(eight, eight_terms(load_eight(x + j), doubles_load(w + j), is_distance))
    return quad_total(doubles_halve(eight))


cdef inline double shaped_sum(const real* x, const double* w, Py_ssize_t d, bint is_distance) noexcept nogil:
    """x·w, or ‖x − w‖²."""
    cdef Py_ssize_t k, first = in_lanes(d)
    cdef double rest = -0.0  # adding to this changes nothing, so the compiler can leave that step out
    for k in range(7):  # a fixed count, so that the compiler unrolls it and does not try to vectorise it
        if first + k == d:
            break
        rest += term(x[first + k], w[first + k], is_distance)
    if not first:
        return rest
    return lane_sum(x, w, d, is_distance) + rest


cdef inline double dot(const real* x, const double* w, Py_ssize_t d) noexcept nogil:
    return shaped_sum(x, w, d, False)


cdef inline void add_scaled(const real* x, double factor, double* w, Py_ssize_t d, Py_ssize_t stride) noexcept nogil:
    cdef Py_ssize_t j
    for j in range(d):
        w[j * stride] += factor * x[j]


cdef inline void add_scaled_vectors(const double* x, double factor, double* w, Py_ssize_t d) noexcept nogil:
    """The same for a w that is padded to whole vectors. A later load then never waits for several small stores."""
    cdef Doubles factors = doubles_fill(factor)
    while d > 8:
        doubles_store(w, doubles_add(doubles_load(w), doubles_multiply(factors, doubles_load(x))))
        x, w, d = x + 8, w + 8, d - 8
    doubles_store(w, doubles_add(doubles_load(w), doubles_multiply(factors, doubles_load_first(x, d))))


cdef inline double write_products(const double* a, const double* b, Py_ssize_t count, float* out) noexcept nogil:
    """out ← a × b, entry by entry. All three are padded to whole vectors. Gives ‖out‖², before its rounding."""
    cdef Doubles products, squares = doubles_fill(0)
    cdef Py_ssize_t j
    for j in range(0, count, 8):
        products = doubles_multiply(doubles_load(a + j), doubles_load(b + j))
        squares = doubles_add(squares, doubles_multiply(products, products))
        floats_store_doubles(out + j, products)
    return quad_total(doubles_halve(squares))


cdef inline double largest_size(const double* x, Py_ssize_t count) noexcept nogil:
    cdef Doubles values, largest = doubles_fill(0)
    cdef Py_ssize_t j
    for j in range(0, count, 8):
        values = doubles_load_first(x + j, min(count - j, 8))
        largest = doubles_max(largest, doubles_max(values, doubles_subtract(doubles_fill(0), values)))
    return doubles_largest(largest)


cdef inline double two_ulps() noexcept nogil:
    """2u, where u = 2⁻⁵³ is the largest relative error of one float64 operation."""
    return 2.0 ** -52
