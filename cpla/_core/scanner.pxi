# The textbook perceptron: find the next row that the weights get wrong, and add it to them.
#
# This plain loop is the definition. A shortcut is a subclass that gives the same answers while scoring fewer rows.

cdef class Scanner:
    cdef Rows rows
    cdef const uint8_t[::1] positive
    cdef Order order
    cdef Census census
    cdef double[::1] weights  # bias first
    cdef double x0, step, margin
    cdef double found  # y·score of the row that `scan` found; if that is below the margin, any number that is
    cdef readonly int64_t fallbacks  # exact scores that a shortcut needed

    def __init__(self, Rows rows, positive, Order order, double[::1] weights, double x0, double step, double margin):
        self.census = Census(rows, positive, x0)
        self.rows, self.positive, self.order, self.weights = rows, self.census.positive, order, weights
        self.x0, self.step, self.margin = x0, step, margin

    cdef double score(self, Py_ssize_t row) except? -1 nogil:
        """y·w·x."""
        return signed_score(self, row)

    cdef Py_ssize_t scan(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        """The first position from `start` whose row has y·w·x ≤ margin, or `stop` if there is none."""
        cdef Py_ssize_t position
        cdef double score
        for position in range(start, stop):
            score = signed_score(self, row_at(self.order.table, position))
            if score <= self.margin:
                self.found = score
                return position
        return stop

    cdef int update(self, Py_ssize_t row) except -1 nogil:
        """w ← w + y·x."""
        self.rows.add(row, self.step * SIGN[self.positive[row]], &self.weights[0], self.x0)
        return 0

    cdef void add(self, Py_ssize_t row, double factor, double* total) noexcept nogil:
        """Add `factor` times this row's update to another vector shaped like the weights."""
        self.rows.add(row, factor * self.step * SIGN[self.positive[row]], total, self.x0)

    cdef int64_t count(self, const double* weights, Rule rule, int64_t enough) except -1 nogil:
        """The rows that `weights` get wrong, or any number from `enough` up if there are that many."""
        return self.census.count(weights, rule, enough)

    cdef int catch_up(self) except -1 nogil:
        """The weights were changed by someone else."""
        return 0

    cdef void share(self, Scanner plain):
        """Work on the rows, order and weights of another scanner."""
        self.rows, self.positive, self.order, self.census = plain.rows, plain.positive, plain.order, plain.census
        self.weights, self.x0, self.step, self.margin = plain.weights, plain.x0, plain.step, plain.margin


cdef inline double signed_score(Scanner scanner, Py_ssize_t row) noexcept nogil:
    return SIGN[scanner.positive[row]] * scanner.rows.score(row, &scanner.weights[0], scanner.x0)


cdef inline bint confirms(Scanner scanner, Py_ssize_t row) noexcept nogil:
    """Whether the exact score makes this row the one that a shortcut's `scan` is looking for."""
    scanner.fallbacks += 1
    scanner.found = signed_score(scanner, row)
    return scanner.found <= scanner.margin
