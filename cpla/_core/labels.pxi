# The quick case of reading labels: numbers, with exactly two bit patterns among them.

from cpython.buffer cimport PyBUF_SIMPLE, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer

ctypedef fused word:
    uint8_t
    uint32_t
    uint64_t


cdef Py_ssize_t mark_other(const word* labels, Py_ssize_t n, uint8_t* is_other) noexcept nogil:
    cdef Py_ssize_t i, second = 0
    cdef uint8_t is_known = 1
    while second < n and labels[second] == labels[0]:
        second += 1
    if second == n:
        return 0
    cdef word first = labels[0], other = labels[second]
    for i in range(n):
        is_other[i] = labels[i] == other
        is_known &= (labels[i] == first) | (labels[i] == other)
    return second if is_known else 0


def find_second_label(labels, is_second):
    """Where the second of two labels first stands, or 0 if this cannot tell. Marks that label's rows."""
    cdef Py_buffer source, marks
    cdef Py_ssize_t second = 0
    PyObject_GetBuffer(labels, &source, PyBUF_SIMPLE)
    PyObject_GetBuffer(is_second, &marks, PyBUF_WRITABLE)
    with nogil:
        if source.len == 8 * marks.len:
            second = mark_other(<uint64_t*>source.buf, marks.len, <uint8_t*>marks.buf)
        elif source.len == 4 * marks.len:
            second = mark_other(<uint32_t*>source.buf, marks.len, <uint8_t*>marks.buf)
        elif source.len == marks.len:
            second = mark_other(<uint8_t*>source.buf, marks.len, <uint8_t*>marks.buf)
    PyBuffer_Release(&source)
    PyBuffer_Release(&marks)
    return second
