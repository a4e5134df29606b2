# Column scores: once updates on sparse rows are rare, keep every row's w·x current through the columns that change.
#
# An update moves only its own row's weights, and so only the sums of the rows that share a column with it.
#
# Bound. Let u = 2⁻⁵³, k the most entries in a row, L the largest sum of their sizes, and W the largest that any weight
# or change of one has been, so that L·W bounds every sum and product here. The fresh sum and the defining one each err
# by at most (k + 1)·u·L·W. An update adds at most k rounded products to a sum, which errs by 2·k·u·L·W, and rounds the
# weights themselves, which moves the true sum by u·L·W. After t updates, `error` = 4·(k + 1)·(t + 1)·u·L·W is more than
# all of that together, and a last 1e-300 covers products that underflow. Adding the bias term rounds monotonically, so
# the defined score lies between those of the two ends. If they disagree on the verdict, the exact score is used.
#
# The same sums count Pocket's errors, so that a count costs one look at each row, and not a pass over every entry.
#
# Supports sparse rows of two classes, with or without sample weights.
# Uses: examples, job, order, rows, scanner

from cpla._core.primitives.rules cimport Rule, is_wrong
from cpla._core.primitives.sums cimport two_ulps
from cpla._core.primitives.vectors cimport fetch_bytes


cdef enum:
    LONGEST_DRIFT = 1 << 20  # updates before the sums are set afresh


@cython.final
cdef class ColumnScanner(Scanner):
    cdef int64_t[::1] starts
    cdef uint32_t[::1] entry_rows
    cdef double[::1] entry_values, sums
    cdef double unit, largest, error, unheeded
    cdef int64_t age

    def __init__(self, Scanner plain):
        self.share(plain)
        cdef Py_ssize_t entries = self.rows.starts[self.rows.n]
        self.starts = np.zeros(self.rows.d + 2, np.int64)
        self.entry_rows, self.entry_values = np.empty(entries, np.uint32), np.empty(entries)
        self.sums = np.empty(self.rows.n)
        with nogil:
            self.transpose()

    cdef int transpose(self) except -1 nogil:
        """A counting sort, with each column's count kept two places on so that its cursor ends up as the next start."""
        cdef Py_ssize_t row, k, place, most = 0
        cdef double size, longest = 0
        for row in range(self.rows.n):
            size = 0
            for k in range(self.rows.starts[row], self.rows.starts[row + 1]):
                self.starts[self.rows.columns[k] + 2] += 1
                size += fabs(self.rows.values[k])
            most, longest = max(most, self.rows.starts[row + 1] - self.rows.starts[row]), max(longest, size)
            heed_signals(&self.unheeded, self.rows.score_cost)
        self.unit = 2 * two_ulps() * (most + 1) * longest
        for k in range(self.rows.d):
            self.starts[k + 2] += self.starts[k + 1]
        for row in range(self.rows.n):
            for k in range(self.rows.starts[row], self.rows.starts[row + 1]):
                place = self.starts[self.rows.columns[k] + 1]
                self.starts[self.rows.columns[k] + 1] = place + 1
                self.entry_rows[place], self.entry_values[place] = <uint32_t>row, self.rows.values[k]
            heed_signals(&self.unheeded, 8 * self.rows.score_cost)
        return 0

    cdef int catch_up(self) except -1 nogil:
        cdef Py_ssize_t k
        self.age = LONGEST_DRIFT  # so that an interruption here is made good by the next update
        self.error, self.largest = INFINITY, 0
        for k in range(self.rows.d):
            self.largest = max(self.largest, fabs(self.weights[1 + k]))
        for k in range(self.rows.n):
            self.sums[k] = self.rows.sparse_dot(k, &self.weights[1])
            heed_signals(&self.unheeded, self.rows.score_cost)
        self.age, self.error = 0, self.unit * self.largest + 1e-300
        return 0

    cdef int update(self, Py_ssize_t row) except -1 nogil:
        cdef Py_ssize_t k, place, column
        cdef double change
        cdef double* sums = &self.sums[0]
        if self.age == LONGEST_DRIFT:
            self.catch_up()
        Scanner.update(self, row)
        for k in range(self.rows.starts[row], self.rows.starts[row + 1]):
            column, change = self.rows.columns[k], self.examples.factor(row) * self.rows.values[k]
            self.largest = max(self.largest, fabs(change), fabs(self.weights[1 + column]))
            if k + 1 < self.rows.starts[row + 1]:
                self.fetch(self.rows.columns[k + 1])
            for place in range(self.starts[column], self.starts[column + 1]):
                sums[self.entry_rows[place]] += change * self.entry_values[place]
        self.age += 1
        self.error = self.unit * self.largest * (self.age + 1) + 1e-300
        return 0

    cdef inline void fetch(self, Py_ssize_t column) noexcept nogil:
        cdef Py_ssize_t start = self.starts[column], count = min(self.starts[column + 1] - start, 64)
        fetch_bytes(&self.entry_rows[start], count * sizeof(uint32_t))
        fetch_bytes(&self.entry_values[start], count * sizeof(double))

    cdef Py_ssize_t scan(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        cdef Py_ssize_t position, row
        cdef double y, bias = self.weights[0] * self.x0
        for position in range(start, stop):
            row = row_at(self.order.table, position)
            y = SIGN[self.positive[row]]
            if not (y * self.sums[row] - self.error) + y * bias > self.margin and confirms(self, row):
                return position
        return stop

    cdef int64_t count(self, const double* weights, Rule rule, int64_t enough) except -1 nogil:
        if weights != &self.weights[0]:
            return Scanner.count(self, weights, rule, enough)
        cdef Py_ssize_t start = 0
        cdef int64_t wrong = 0
        while start < self.rows.n and wrong < enough:
            wrong += self.count_stretch(start, min(self.rows.n, start + STRETCH), &rule)
            start += STRETCH
        return wrong

    cdef inline int64_t count_stretch(self, Py_ssize_t start, Py_ssize_t stop, const Rule* rule) noexcept nogil:
        cdef double y, score, bias = self.weights[0] * self.x0, error = self.error, margin = rule.margin
        cdef int64_t below = 0, above = 0, wrong = 0
        cdef Py_ssize_t row
        cdef const double* sums = &self.sums[0]
        cdef const uint8_t* positive = &self.positive[0]
        for row in range(start, stop):  # with no branch, so that it is vectorised
            y = 2 * <int32_t>positive[row] - 1
            below += (y * sums[row] + error) + y * bias < margin
            above += (y * sums[row] - error) + y * bias > margin
        if below + above == stop - start and not self.examples.has_costs:
            return below
        for row in range(start, stop):
            y = SIGN[positive[row]]
            score = y * sums[row] + y * bias
            if (y * sums[row] - error) + y * bias <= margin <= (y * sums[row] + error) + y * bias:
                score = signed_score(self, row)
            wrong += is_wrong(rule, score, positive[row]) * self.examples.cost(row)
        return wrong
