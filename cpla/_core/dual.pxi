# The walk under a non-linear kernel. The weights are the bias, and then one βᵢ for each row: its number of updates
# times y and its step.
#
# The score is defined as `predict` works it out: Σ βᵢ·K(xᵢ, x) in row order, plus bias × x0. The walk instead keeps a
# running sum for each row, and adds one row of kernel values to those sums at each update.
#
# Bound. With u = 2⁻⁵³, each change to a running sum errs by at most u·(|sum| + |change|), and the defining sum of S
# terms by at most (S + 2)·u·Σ|βᵢ·K|. `doubt` adds up |sum| + |change| over the updates, so the two sums differ by at
# most (S + 3)·u·doubt, and doubling that covers the rounding of `doubt` itself. Adding the bias term rounds
# monotonically, so the defined score lies between those of the two ends. If they disagree, the definition is used.
#
# Uses: examples, gram, job, memory, order, scanner

from cpla._core.primitives.integers cimport padded
from cpla._core.primitives.randomness cimport random_below
from cpla._core.primitives.rules cimport Rule, is_wrong
from cpla._core.primitives.sums cimport add_scaled, two_ulps


@cython.final
cdef class DualScanner(Scanner):
    cdef Gram gram
    cdef double[::1] sums, doubt, exact
    cdef double[::1] counts  # updates on each row
    cdef double net  # Σ β, added up update by update
    cdef Py_ssize_t supports
    cdef int64_t[::1] sources
    cdef double[::1] factors
    cdef double[:, ::1] cache
    cdef int64_t[::1] slot_of, row_in
    cdef Py_ssize_t filled
    cdef uint64_t evictions
    cdef double entry_cost, unheeded

    def __init__(self, Scanner plain, Gram gram, Py_ssize_t cache_bytes, matrix):
        # Either `gram` is given, or `matrix`, which holds all of the kernel values and serves as the cache.
        cdef Py_ssize_t n = plain.rows.n, slots = max(1, min(n, cache_bytes // (8 * n)))
        self.share(plain)
        self.gram, self.entry_cost = gram, 1 if gram is None else gram.entry_cost
        vectors = aligned_empty(5 * padded(n), np.float64).reshape(5, -1)
        self.sums, self.doubt, self.exact, self.factors, self.counts = vectors
        self.sources = np.empty(n, np.int64)
        if matrix is not None:
            self.cache, self.slot_of = matrix, np.arange(n, dtype=np.int64)
            return
        self.cache = np.empty((slots, n))
        self.slot_of, self.row_in = np.full(n, -1, np.int64), np.full(slots, -1, np.int64)

    cdef int catch_up(self) except -1 nogil:
        # A dual walk has no other scanner and no `init`, so its weights can only have been set to zero.
        memset(&self.sums[0], 0, self.rows.n * sizeof(double))
        memset(&self.doubt[0], 0, self.rows.n * sizeof(double))
        memset(&self.counts[0], 0, self.rows.n * sizeof(double))
        self.net = self.supports = 0
        return 0

    cdef double score(self, Py_ssize_t row) except? -1 nogil:
        return self.score_against(row, self.margin)

    cdef Py_ssize_t scan_rows(self, const uint32_t* table, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        cdef Py_ssize_t position, row
        cdef double sign, bias = self.weights[0] * self.x0, margin = self.margin, unit = self.unit_error()
        cdef const double* sums = &self.sums[0]
        cdef const double* doubt = &self.doubt[0]
        cdef const uint8_t* positive = &self.positive[0]
        for position in range(start, stop):
            row = row_at(table, position)
            sign = SIGN[positive[row]]
            if not (sign * sums[row] - unit * doubt[row]) + sign * bias > margin:
                self.found = self.score_against(row, margin)
                if self.found <= margin:
                    return position
        return stop

    cdef int update(self, Py_ssize_t row) except -1 nogil:
        cdef const double* values = self.kernel_row(row)
        cdef double* sums = &self.sums[0]
        cdef double* doubt = &self.doubt[0]
        cdef double factor = self.examples.factor(row)
        cdef Py_ssize_t i
        for i in range(self.rows.n):
            sums[i] += factor * values[i]
            doubt[i] += fabs(sums[i]) + fabs(factor * values[i])
        self.supports += self.counts[row] == 0
        self.counts[row] += 1
        self.net += factor
        self.weights[0], self.weights[1 + row] = self.net * self.x0, self.counts[row] * factor
        return 0

    cdef void add_update(self, Py_ssize_t row, double times, double* total) noexcept nogil:
        total[0] += times * self.examples.factor(row) * self.x0
        total[1 + row] += times * self.examples.factor(row)

    cdef int64_t count(self, const double* weights, Rule rule, int64_t enough) except -1 nogil:
        cdef Py_ssize_t row, n = self.rows.n
        cdef bint is_current = memcmp(weights, &self.weights[0], (n + 1) * sizeof(double)) == 0
        cdef int64_t wrong = 0
        cdef double score
        if not is_current:
            self.define_all(weights)
        for row in range(n):
            if is_current:
                score = self.score_against(row, rule.margin)
            else:
                score = SIGN[self.positive[row]] * (self.exact[row] + weights[0] * self.x0)
            wrong += is_wrong(&rule, score, self.positive[row]) * self.examples.cost(row)
            if wrong >= enough:
                break
        return wrong

    cdef inline double unit_error(self) noexcept nogil:
        return (self.supports + 3) * two_ulps()

    cdef inline double score_against(self, Py_ssize_t row, double margin) except? -1 nogil:
        """A number that is above, at or below the margin just as the row's y·score is."""
        cdef double sign = SIGN[self.positive[row]], bias = sign * self.weights[0] * self.x0
        cdef double total = sign * self.sums[row], error = self.unit_error() * self.doubt[row]
        if (total - error) + bias <= margin <= (total + error) + bias and self.doubt[row] != 0:
            total = sign * self.defined_sum(row)
        return total + bias

    cdef double defined_sum(self, Py_ssize_t row) except? -1 nogil:
        cdef double one = 1, total = 0
        cdef int64_t source
        for source in range(self.rows.n):
            if self.weights[1 + source] == 0:
                continue
            if self.slot_of[source] >= 0:
                self.exact[row] = self.cache[self.slot_of[source], row]
            else:
                self.gram.write_sum(&source, &one, 1, row, row + 1, &self.exact[0])
            total += self.weights[1 + source] * self.exact[row]
        heed_signals(&self.unheeded, self.rows.n + self.supports * self.entry_cost)
        return total

    cdef int define_all(self, const double* weights) except -1 nogil:
        """Work out every row's sum under other weights, into `exact`."""
        cdef Py_ssize_t row, term, terms = 0, n = self.rows.n
        cdef bint is_cached = True
        for row in range(n):
            if weights[1 + row] != 0:
                self.sources[terms], self.factors[terms] = row, weights[1 + row]
                terms += 1
                is_cached &= self.slot_of[row] >= 0
        if not is_cached:
            return self.gram.write_sum(&self.sources[0], &self.factors[0], terms, 0, n, &self.exact[0])
        memset(&self.exact[0], 0, n * sizeof(double))
        for term in range(terms):
            add_scaled(&self.cache[self.slot_of[self.sources[term]], 0], self.factors[term], &self.exact[0], n, 1)
            heed_signals(&self.unheeded, n)
        return 0

    cdef const double* kernel_row(self, Py_ssize_t row) except NULL nogil:
        cdef Py_ssize_t slot = self.slot_of[row]
        if slot < 0:
            # Epochs go round the rows, which would empty a least-recently-used cache just before each use.
            slot = self.filled if self.filled < self.row_in.shape[0] else random_below(&self.evictions, self.filled)
            if self.row_in[slot] >= 0:
                self.slot_of[self.row_in[slot]] = -1
                self.row_in[slot] = -1
            self.gram.write_values(row, &self.cache[slot, 0])
            self.slot_of[row], self.row_in[slot] = slot, row
            self.filled = max(self.filled, slot + 1)
            heed_signals(&self.unheeded, self.rows.n * self.entry_cost)
        return &self.cache[slot, 0]
