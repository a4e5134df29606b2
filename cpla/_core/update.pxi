# The perceptron's update, w ← w + factor·x. Every change to a linear model's weights goes through this function.
#
# Uses: rows

from cpla._core.primitives.sums cimport add_scaled, add_scaled_vectors


cdef enum:
    PADDED = 0  # in place of a stride: weights from `empty_weights`, which may be written in whole vectors


cdef inline double update_factor(double y, double step, const double* row_steps, Py_ssize_t row) noexcept nogil:
    """What a row's update multiplies x by. `row_steps` holds the sample weights, or is NULL."""
    return step * y * row_steps[row] if row_steps else step * y


cdef inline void add_row(
    Rows rows, Storage storage, Py_ssize_t d, Py_ssize_t row, double factor, double x0, double* w, Py_ssize_t stride
) noexcept nogil:
    """The weights stand `stride` apart, bias first. A caller that passes constants gets code made for just those."""
    cdef Py_ssize_t k
    cdef bint is_padded = stride == PADDED
    stride += is_padded
    if storage == DOUBLES and is_padded:
        add_scaled_vectors(&rows.doubles[row, 0], factor, w + 1, d)
    elif storage == DOUBLES:
        add_scaled(&rows.doubles[row, 0], factor, w + stride, d, stride)
    elif storage == FLOATS:
        add_scaled(&rows.floats[row, 0], factor, w + stride, d, stride)
    else:
        for k in range(rows.starts[row], rows.starts[row + 1]):
            w[stride + rows.columns[k] * stride] += factor * rows.values[k]
    w[0] += factor * x0


cdef inline void write_row(Rows rows, Py_ssize_t row, double factor, double x0, double* out) noexcept nogil:
    """out ← factor·x, with x0 first."""
    memset(out, 0, (rows.d + 1) * sizeof(double))
    add_row(rows, rows.storage, rows.d, row, factor, x0, out, 1)
