# Memory laid out for vector loads, which are slow when they straddle two cache lines.

from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer


cpdef aligned_empty(Py_ssize_t count, dtype, Py_ssize_t first=0):
    """An array whose entry `first` starts a cache line."""
    memory = np.empty(count + 64, dtype)
    cdef Py_buffer view
    PyObject_GetBuffer(memory, &view, PyBUF_SIMPLE)
    cdef Py_ssize_t size = memory.itemsize, skipped = -(<size_t>view.buf + first * size) % 64 // size
    PyBuffer_Release(&view)
    return memory[skipped:skipped + count]


cdef aligned_zeros(Py_ssize_t count, dtype, Py_ssize_t first=0):
    memory = aligned_empty(count, dtype, first)
    memory.fill(0)
    return memory


def empty_weights(Py_ssize_t count):
    """Room for a bias and then weights, which start a cache line. Zeros after them fill their last vector."""
    memory = aligned_empty(count + 8, np.float64, 1)
    memory[count:] = 0
    return memory[:count]
