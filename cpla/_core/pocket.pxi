# Pocket's bookkeeping: count the errors of each w of the walk, and keep the first with the fewest.
#
# The walk never depends on the pocket, so its weights wait in a queue, where a Counter may take many at once.
#
# Uses: dual, examples, rows, scanner

from cpla._core.primitives.rules cimport Rule, prediction_rule


cdef class Counter:
    """Counts each candidate's errors on its own, with the exact score. This is the definition."""

    cdef Scanner scanner
    cdef Rule rule
    cdef Py_ssize_t batch  # candidates that it likes to get together
    cdef bint guesses  # whether it looks for the best of a batch first, and so has no need of a good pocket

    def __init__(self, Scanner scanner, str tie):
        self.scanner, self.rule, self.batch = scanner, prediction_rule(tie), 1

    cdef int prepare(self, const double* candidates, Py_ssize_t count, int64_t errors, bint only_best) except -1 nogil:
        """These candidates come next, and have to beat this many errors.

        With `only_best`, one that a later one will beat may be passed over as if it had too many.
        """
        return 0

    cdef int64_t errors(self, Py_ssize_t index, const double* weights, int64_t enough) except -1 nogil:
        """The errors of one prepared candidate. The count may stop early, once it has reached `enough`."""
        return self.scanner.count(weights, self.rule, enough)

    cdef int64_t all_errors(self, const double* weights) except -1 nogil:
        """The errors of any weights. The candidates have to be prepared again afterwards."""
        return self.scanner.count(weights, self.rule, INT64_MAX)


@cython.final
cdef class Pocket:
    cdef Counter counter
    cdef double[::1] weights
    cdef int64_t errors, start_errors
    cdef readonly int64_t best_update, improvements
    cdef int64_t most_improvements
    cdef bint only_best  # whether the improvements on the way go unseen
    cdef int64_t[::1] log  # the update of each improvement
    cdef double[:, ::1] queue  # if it holds only one candidate, it is the walk's own weights and needs no copy
    cdef Py_ssize_t queued, judged
    cdef int64_t next_update  # which the next candidate to be judged came from
    cdef int64_t[::1] recent  # the first few sparse rows that have updated since the pocket last changed

    def __init__(self, Counter counter, int64_t most_improvements, bint is_logged):
        self.weights = np.empty(counter.scanner.weights.shape[0])
        self.most_improvements, self.start_errors = most_improvements, -1
        self.log = np.empty(64, np.int64) if is_logged else None
        self.only_best = not is_logged and most_improvements >= INT64_MAX // 2
        cdef Rows rows = counter.scanner.rows
        changes_few = rows.storage == SPARSE and not isinstance(counter.scanner, DualScanner)
        self.recent = np.empty(int(rows.d / (8 * rows.score_cost)) if changes_few else 0, np.int64)
        self.use(counter)

    def logged_improvements(self):
        return np.array(self.log[:self.improvements])

    def use(self, Counter counter):
        """Count with this from now on."""
        with nogil:
            self.settle()
        if counter.batch == 1:
            self.queue = np.asarray(counter.scanner.weights)[None]
        else:
            self.queue = np.empty((counter.batch, self.weights.shape[0]))
        self.counter = counter

    cdef int restart(self, const double* start) except -1 nogil:
        if self.start_errors < 0:
            self.start_errors = self.counter.scanner.count(start, self.counter.rule, INT64_MAX)
        memcpy(&self.weights[0], start, self.weights.shape[0] * sizeof(double))
        self.errors, self.best_update, self.improvements = self.start_errors, 0, 0
        self.queued, self.judged, self.next_update = 0, 0, 1
        return 0

    cdef inline void offer(self, const double* weights, Py_ssize_t row) noexcept nogil:
        """Queue the weights that an update on this row has just given."""
        cdef int64_t earlier = self.next_update - self.best_update - 1
        if self.queue.shape[0] > 1:
            memcpy(&self.queue[self.queued, 0], weights, self.weights.shape[0] * sizeof(double))
        elif earlier < self.recent.shape[0]:
            self.recent[earlier] = row
        self.queued += 1

    cdef inline bint is_due(self) noexcept nogil:
        """Whether the queue is full, or may hold the improvement that ends the run."""
        # Early batches are smaller, since the better the pocket is, the sooner a candidate can be dropped.
        cdef int64_t batch = self.queue.shape[0]
        if not (self.only_best and self.counter.guesses):
            batch = min(batch, 16 + 2 * self.next_update)
        return self.queued >= min(batch, self.most_improvements - self.improvements)

    cdef int settle(self) except -1 nogil:
        """Judge the queue. After an interruption, calling this again carries on."""
        cdef int64_t errors
        if self.judged < self.queued:
            self.counter.prepare(&self.queue[0, 0], self.queued, self.errors, self.only_best)
        while self.judged < self.queued:
            errors = self.counter.errors(self.judged, &self.queue[self.judged, 0], self.errors)
            if errors < self.errors:
                if self.log is not None and self.improvements == self.log.shape[0]:
                    self.grow_log()
                self.keep(&self.queue[self.judged, 0], errors, self.next_update)
            self.judged += 1
            self.next_update += 1
        self.queued = self.judged = 0
        return 0

    cdef int grow_log(self) except -1 with gil:
        self.log = np.resize(self.log, 2 * self.improvements)
        return 0

    cdef void keep(self, const double* weights, int64_t errors, int64_t update) noexcept nogil:
        if update - self.best_update <= self.recent.shape[0]:
            self.copy_changes(weights, update - self.best_update)
        else:
            memcpy(&self.weights[0], weights, self.weights.shape[0] * sizeof(double))
        self.errors, self.best_update = errors, update
        if self.log is not None:
            self.log[self.improvements] = update
        self.improvements += 1

    cdef void copy_changes(self, const double* weights, Py_ssize_t updates) noexcept nogil:
        """A few updates on sparse rows change only the bias and the weights of those rows' entries."""
        cdef Py_ssize_t t, k, place, vectors = self.counter.scanner.examples.vectors
        cdef const int64_t* starts = &self.counter.scanner.rows.starts[0]
        memcpy(&self.weights[0], weights, vectors * sizeof(double))
        for t in range(updates):
            for k in range(starts[self.recent[t]], starts[self.recent[t] + 1]):
                place = (1 + self.counter.scanner.rows.columns[k]) * vectors
                memcpy(&self.weights[place], weights + place, vectors * sizeof(double))
