# Work over a range of items, which is split up when it is long. Costs here are rough nanoseconds.

cdef double WORTH_A_THREAD = 5e5
cdef double LONGEST_PART = 3e6


cdef class Job:
    cdef int threads

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        """Do items start to stop, and return a count. Parts may run at the same time."""
        return 0

    def _run_part(self, Py_ssize_t start, Py_ssize_t stop):
        cdef int64_t count
        with nogil:
            count = self.part(start, stop)
        return count

    cdef int64_t run(self, Py_ssize_t items, double item_cost, int64_t enough=INT64_MAX) except -1 nogil:
        """The sum of the parts' counts. Once it reaches `enough`, the rest may be left undone."""
        cdef double cost = items * item_cost
        if cost < (WORTH_A_THREAD if self.threads > 1 else LONGEST_PART):
            return self.part(0, items)
        cdef Py_ssize_t size = 1 + <Py_ssize_t>(min(LONGEST_PART, cost / (4 * self.threads)) / item_cost)
        with gil:
            return spread(self._run_part, items, size, self.threads, enough)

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
