# The perceptron's update, w ← w + factor·x. Every change to a linear model's weights goes through this function.
#
# Uses: rows

from cpla._core.primitives.sums cimport add_scaled


cdef inline void add_row(
    Rows rows, Storage storage, Py_ssize_t d, Py_ssize_t row, double factor, double x0, double* w, Py_ssize_t stride
) noexcept nogil:
    """The weights stand `stride` apart, bias first. A caller that passes constants gets code made for just those."""
    cdef Py_ssize_t k
    w[0] += factor * x0
    w += stride
    if storage == DOUBLES:
        add_scaled(&rows.doubles[row, 0], factor, w, d, stride)
    elif storage == FLOATS:
        add_scaled(&rows.floats[row, 0], factor, w, d, stride)
    else:
        for k in range(rows.starts[row], rows.starts[row + 1]):
            w[rows.columns[k] * stride] += factor * rows.values[k]


cdef inline void write_row(Rows rows, Py_ssize_t row, double factor, double x0, double* out) noexcept nogil:
    """out ← factor·x, with x0 first."""
    memset(out, 0, (rows.d + 1) * sizeof(double))
    add_row(rows, rows.storage, rows.d, row, factor, x0, out, 1)
