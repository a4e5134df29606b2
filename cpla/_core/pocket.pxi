# Pocket's bookkeeping: count the errors of each w of the walk, and keep the first with the fewest.
#
# The walk never depends on the pocket, so its weights wait in a queue, where a Counter may take many at once.

cdef class Counter:
    """Counts each candidate's errors on its own, with the exact score. This is the definition."""

    cdef Scanner scanner
    cdef Rule rule
    cdef Py_ssize_t batch  # candidates that it likes to get together

    def __init__(self, Scanner scanner, str tie):
        self.scanner, self.rule, self.batch = scanner, prediction_rule(tie), 1

    cdef int prepare(self, const double* candidates, Py_ssize_t count, const double* best, int64_t errors) except -1 nogil:
        """These candidates come next, and have to beat weights with this many errors."""
        return 0

    cdef int64_t errors(self, Py_ssize_t index, const double* weights, int64_t enough) except -1 nogil:
        """The errors of one prepared candidate, or any number from `enough` up if it has that many."""
        return self.scanner.count(weights, self.rule, enough)


@cython.final
cdef class Pocket:
    cdef Counter counter
    cdef double[::1] weights
    cdef int64_t errors
    cdef readonly int64_t best_update, improvements
    cdef int64_t most_improvements
    cdef int64_t[::1] log  # the update of each improvement
    cdef double[:, ::1] queue
    cdef Py_ssize_t queued, judged
    cdef int64_t next_update  # which the next candidate to be judged came from

    def __init__(self, Counter counter, int64_t most_improvements, int64_t[::1] log):
        self.weights = np.empty(counter.scanner.weights.shape[0])
        self.most_improvements, self.log = most_improvements, log
        self.use(counter)

    def use(self, Counter counter):
        """Count with this from now on."""
        with nogil:
            self.settle()
        self.queue = np.empty((counter.batch, self.weights.shape[0]))
        self.counter = counter

    cdef void restart(self, const double* start) noexcept nogil:
        self.errors, self.improvements = INT64_MAX, -1  # the start goes in first, and is no improvement
        self.queued = self.judged = self.next_update = 0
        self.offer(start)

    cdef inline void offer(self, const double* weights) noexcept nogil:
        memcpy(&self.queue[self.queued, 0], weights, self.weights.shape[0] * sizeof(double))
        self.queued += 1

    cdef inline bint is_due(self) noexcept nogil:
        """Whether the queue is full, or may hold the improvement that ends the run."""
        return self.queued >= min(self.queue.shape[0], self.most_improvements - self.improvements)

    cdef int settle(self) except -1 nogil:
        """Judge the queue. After an interruption, calling this again carries on."""
        cdef int64_t errors
        if self.judged < self.queued:
            self.counter.prepare(&self.queue[0, 0], self.queued, &self.weights[0], self.errors)
        while self.judged < self.queued:
            errors = self.counter.errors(self.judged, &self.queue[self.judged, 0], self.errors)
            if errors < self.errors:
                self.keep(&self.queue[self.judged, 0], errors, self.next_update)
            self.judged += 1
            self.next_update += 1
        self.queued = self.judged = 0
        return 0

    cdef void keep(self, const double* weights, int64_t errors, int64_t update) noexcept nogil:
        memcpy(&self.weights[0], weights, self.weights.shape[0] * sizeof(double))
        self.errors, self.best_update = errors, update
        if self.log is not None and update:
            self.log[self.improvements] = update
        self.improvements += 1
