# Rows with their labels: the update that each would make, and how many of them some weights get wrong.
#
# Uses: job, rows, update

from cpla._core.primitives.rules cimport Rule, is_wrong, prediction_rule


cdef enum:
    STRETCH = 128  # rows between looks at whether a count is already high enough

cdef double SIGN[2]
SIGN[:] = [-1, 1]


cdef class Examples(Job):
    """Two classes. Running it as a Job counts errors.

    A row's update is multiplied by its entry in `row_steps`, and its error counts as its entry in `costs`. Costs are
    whole numbers, so that their sum does not depend on the order of adding. Either may be None, which means all 1.
    """

    cdef Rows rows
    cdef const uint8_t[::1] positive
    cdef double x0, step
    cdef const double[::1] given_steps
    cdef const double* row_steps
    cdef const int64_t[::1] costs
    cdef bint has_costs
    cdef Py_ssize_t vectors  # how many weight vectors a model has
    cdef readonly double score_cost
    cdef const double* counted_weights
    cdef Rule rule
    cdef int64_t enough
    cdef bint is_zero  # Pocket counts the errors of its start, which needs no pass over the rows if that is 0

    def __init__(self, Rows rows, const uint8_t[::1] positive, double x0, double step, row_steps, costs):
        self.rows, self.positive, self.x0, self.step, self.threads = rows, positive, x0, step, rows.threads
        self.vectors, self.score_cost = 1, rows.score_cost
        self.given_steps, self.costs, self.has_costs = row_steps, costs, costs is not None
        if row_steps is not None:
            self.row_steps = &self.given_steps[0]

    @cython.final
    cdef inline double factor(self, Py_ssize_t row) noexcept nogil:
        return update_factor(SIGN[self.positive[row]], self.step, self.row_steps, row)

    @cython.final
    cdef inline int64_t cost(self, Py_ssize_t row) noexcept nogil:
        return self.costs[row] if self.has_costs else 1

    cdef double largest_step(self):
        return self.step * np.max(self.given_steps) if self.row_steps else self.step

    cdef void update(self, Py_ssize_t row, double* weights) noexcept nogil:
        """Make this row's update."""
        self.add_update(row, 1, weights)

    cdef void add_update(self, Py_ssize_t row, double times, double* total) noexcept nogil:
        """Add a multiple of the update that this row has just made to a vector shaped like the weights."""
        add_row(self.rows, self.rows.storage, self.rows.d, row, times * self.factor(row), self.x0, total, 1)

    @cython.final
    cdef int64_t count(self, const double* weights, Rule rule, int64_t enough) except -1 nogil:
        """The cost of the wrong rows. The count may stop early, once it has reached `enough`."""
        self.counted_weights, self.rule, self.enough = weights, rule, enough
        cdef Py_ssize_t j = 0
        while j <= self.rows.d and weights[j] == 0:
            j += 1
        self.is_zero = j > self.rows.d
        if enough == 1 and self.part(0, min(self.rows.n, STRETCH)):  # often settled before threads could start
            return 1
        return self.run(self.rows.n, self.score_cost, enough)

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef double scores[STRETCH]
        cdef double margin = self.rule.margin
        cdef int64_t below, ties, wrong = 0
        cdef Py_ssize_t k, count
        cdef const uint8_t* positive
        while start < stop and wrong < self.enough:
            count, positive = min(stop - start, STRETCH), &self.positive[start]
            if self.is_zero:
                memset(scores, 0, sizeof(scores))
            else:
                self.rows.score_range(start, start + count, self.counted_weights, self.x0, scores)
            below = ties = 0
            for k in range(count):
                scores[k] *= 2 * <int32_t>positive[k] - 1
            for k in range(count):
                below += scores[k] < margin
                ties += scores[k] == margin
            if ties == count and not self.has_costs:
                for k in range(count):
                    below += positive[k]
                wrong += below * self.rule.on_tie[1] + (count - below) * self.rule.on_tie[0]
            elif ties or self.has_costs:
                for k in range(count):
                    wrong += is_wrong(&self.rule, scores[k], positive[k]) * self.cost(start + k)
            else:
                wrong += below
            start += count
        return wrong

    def count_errors(self, str tie, const double[:, ::1] weights, int64_t[::1] out):
        """How many rows each row of `weights` would predict wrongly."""
        cdef Rule rule = prediction_rule(tie)
        cdef double unheeded = 0
        cdef Py_ssize_t k
        with nogil:
            for k in range(weights.shape[0]):
                out[k] = self.count(&weights[k, 0], rule, INT64_MAX)
                heed_signals(&unheeded, self.rows.n * self.score_cost)

    def replay(self, const int64_t[::1] log, double[::1] weights):
        """Make the logged updates again."""
        cdef Py_ssize_t t
        cdef double unheeded = 0
        with nogil:
            for t in range(log.shape[0]):
                self.update(log[t], &weights[0])
                heed_signals(&unheeded, self.score_cost)
