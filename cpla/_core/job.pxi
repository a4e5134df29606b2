# Work over a range of items, which is split up when it is long. Costs here are rough nanoseconds.

from cpython.exc cimport PyErr_CheckSignals

from cpla._core.threads import spread

cdef double WORTH_A_THREAD = 2.5e5
cdef double LONGEST_PART = 3e6


cdef class Job:
    cdef int threads
    cdef bint is_out_of_memory

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        """Do items start to stop, and return a count. Parts may run at the same time."""
        return 0

    cdef void* scratch(self, size_t size) noexcept nogil:
        """Zeroed memory for a part, which frees it. If this is NULL the part should return, and `run` then raises."""
        cdef void* memory = calloc(size, 1)
        if not memory:
            self.is_out_of_memory = True
        return memory

    def _run_part(self, Py_ssize_t start, Py_ssize_t stop):
        cdef int64_t count
        with nogil:
            count = self.part(start, stop)
        return count

    cdef int64_t run(self, Py_ssize_t items, double item_cost, int64_t enough=INT64_MAX) except -1 nogil:
        """The sum of the parts' counts. Once it reaches `enough`, the rest may be left undone."""
        cdef double cost = items * item_cost
        cdef int64_t total
        cdef Py_ssize_t size
        if cost < (WORTH_A_THREAD if self.threads > 1 else LONGEST_PART):
            total = self.part(0, items)
        else:
            size = 1 + <Py_ssize_t>(min(LONGEST_PART, cost / (4 * self.threads)) / item_cost)
            with gil:
                total = spread(self._run_part, items, size, self.threads, enough)
        if self.is_out_of_memory:
            self.is_out_of_memory = False
            raise MemoryError
        return total

    cdef int64_t run_released(self, Py_ssize_t items, double item_cost, int64_t enough=INT64_MAX) except -1:
        """`run`, for a caller that holds the GIL."""
        cdef int64_t count
        with nogil:
            count = self.run(items, item_cost, enough)
        return count


cdef int heed_signals(double* unheeded, double cost) except -1 nogil:
    """Let Ctrl-C into a long loop that cannot be a Job."""
    unheeded[0] += cost
    if unheeded[0] > LONGEST_PART:
        unheeded[0] = 0
        with gil:
            PyErr_CheckSignals()
    return 0
