ctypedef fused real:
    double
    float


cdef inline double dot(const real* row, const double* w, Py_ssize_t width) noexcept nogil:
    """In two running sums, which one vector register holds."""
    cdef double even = 0, odd = 0
    cdef Py_ssize_t pair
    for pair in range(width >> 1):
        even += row[2 * pair] * w[2 * pair]
        odd += row[2 * pair + 1] * w[2 * pair + 1]
    if width & 1:
        even += row[width - 1] * w[width - 1]
    return even + odd
