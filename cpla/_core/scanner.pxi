# Finding the next row that the weights get wrong.
#
# `correct_rows` is the loop of textbook.pyx, and it defines the right answer. A shortcut is a subclass of Scanner that
# gives the same answer while it works out fewer exact scores.
#
# Uses: examples, order, rows, update

from cpla._core.primitives.rules cimport Rule


cdef enum:
    MOST_CORRECTED = 512


cdef class Scanner:
    cdef Examples examples
    cdef Rows rows
    cdef const uint8_t[::1] positive
    cdef Order order
    cdef double[::1] weights  # bias first, from `empty_weights`
    cdef double x0, margin
    # The y·score of the row that `scan` found. It need only be on the same side of the margin as the true one.
    cdef double found
    # To save a return to the walk, `scan` may itself update on up to `room` mistakes, and lists their positions.
    # A scan that Ctrl-C can interrupt must not do so, or the walk would never hear of them.
    cdef Py_ssize_t room, corrections
    cdef Py_ssize_t corrected[MOST_CORRECTED]
    cdef readonly int64_t fallbacks  # exact scores that a shortcut needed

    def __init__(self, Examples examples, Order order, double[::1] weights, double margin):
        self.examples, self.rows, self.positive, self.x0 = examples, examples.rows, examples.positive, examples.x0
        self.order, self.weights, self.margin = order, weights, margin

    cdef double score(self, Py_ssize_t row) except? -1 nogil:
        """y·w·x."""
        return signed_score(self, row)

    cdef Py_ssize_t scan(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        """The first position from `start` whose row is left with y·w·x ≤ margin, or `stop` if there is none."""
        return self.scan_rows(self.order.table, start, stop)

    cdef Py_ssize_t scan_rows(self, const uint32_t* table, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        """The same for the rows in any table."""
        cdef Storage storage = self.rows.storage
        cdef Py_ssize_t d = self.rows.d
        cdef double* w = &self.weights[0]
        # All of these are one loop. Each common case gets a copy of its own, which the compiler can simplify.
        if storage == DOUBLES and d < 8:
            return correct_narrow_rows(self, d, table, start, stop)
        if storage == DOUBLES and d < 48 and not table:
            return correct_rows(self, DOUBLES, d, NULL, w, PADDED, start, stop)
        if storage == DOUBLES:
            return correct_rows(self, DOUBLES, d, table, w, PADDED, start, stop)
        if storage == FLOATS:
            return correct_rows(self, FLOATS, d, table, w, PADDED, start, stop)
        return correct_rows(self, SPARSE, d, table, w, PADDED, start, stop)

    cdef int update(self, Py_ssize_t row) except -1 nogil:
        """w ← w + y·x."""
        correct_row(self, self.rows.storage, self.rows.d, row)
        return 0

    cdef void add_update(self, Py_ssize_t row, double times, double* total) noexcept nogil:
        """Add a multiple of the update that this row has just made to a vector shaped like the weights."""
        self.examples.add_update(row, times, total)

    cdef int64_t count(self, const double* weights, Rule rule, int64_t enough) except -1 nogil:
        """The cost of the rows that `weights` get wrong. The count may stop early, once it has reached `enough`."""
        return self.examples.count(weights, rule, enough)

    cdef int catch_up(self) except -1 nogil:
        """The weights were changed by someone else."""
        return 0

    cdef void share(self, Scanner plain):
        """Work on the rows, order and weights of another scanner."""
        self.examples, self.rows, self.positive, self.x0 = plain.examples, plain.rows, plain.positive, plain.x0
        self.order, self.weights, self.margin = plain.order, plain.weights, plain.margin


cdef inline Py_ssize_t correct_rows(
    Scanner scanner, Storage storage, Py_ssize_t d, const uint32_t* table, double* w, Py_ssize_t stride,
    Py_ssize_t start, Py_ssize_t stop,
) noexcept nogil:
    cdef double y, score, step = scanner.examples.step, x0 = scanner.x0, margin = scanner.margin, bias = w[0] * x0
    cdef const double* row_steps = scanner.examples.row_steps
    cdef Py_ssize_t position, row, ahead = 2 if storage == SPARSE else 1 + 256 // max(d, 16)
    cdef bint fetches = table and scanner.rows.is_distant
    for position in range(start, stop):
        if fetches and position + ahead < stop:
            scanner.rows.fetch(storage, table[position + ahead])
        row = row_at(table, position)
        y = SIGN[scanner.positive[row]]
        score = y * (scanner.rows.products(storage, d, row, w + 1) + bias)
        if score <= margin:
            if score == margin or not takes(scanner, position):
                scanner.found = score
                return position
            add_row(scanner.rows, storage, d, row, update_factor(y, step, row_steps, row), x0, w, stride)
            bias = w[0] * x0
    return stop


cdef Py_ssize_t correct_narrow_rows(
    Scanner scanner, Py_ssize_t d, const uint32_t* table, Py_ssize_t start, Py_ssize_t stop
) noexcept nogil:
    if d == 1:
        return correct_in_registers(scanner, 1, table, start, stop)
    if d == 2:
        return correct_in_registers(scanner, 2, table, start, stop)
    if d == 3:
        return correct_in_registers(scanner, 3, table, start, stop)
    if d == 4:
        return correct_in_registers(scanner, 4, table, start, stop)
    if d == 5:
        return correct_in_registers(scanner, 5, table, start, stop)
    if d == 6:
        return correct_in_registers(scanner, 6, table, start, stop)
    return correct_in_registers(scanner, 7, table, start, stop)


cdef inline Py_ssize_t correct_in_registers(
    Scanner scanner, int d, const uint32_t* table, Py_ssize_t start, Py_ssize_t stop
) noexcept nogil:
    """The same loop on a copy of the weights, which the compiler keeps in registers."""
    cdef double w[8]
    cdef int j
    for j in range(d + 1):
        w[j] = scanner.weights[j]
    if table:
        stop = correct_rows(scanner, DOUBLES, d, table, w, 1, start, stop)
    else:
        stop = correct_rows(scanner, DOUBLES, d, NULL, w, 1, start, stop)
    for j in range(d + 1):
        scanner.weights[j] = w[j]
    return stop


cdef inline void correct_row(Scanner scanner, Storage storage, Py_ssize_t d, Py_ssize_t row) noexcept nogil:
    add_row(scanner.rows, storage, d, row, scanner.examples.factor(row), scanner.x0, &scanner.weights[0], PADDED)


cdef inline bint takes(Scanner scanner, Py_ssize_t position) noexcept nogil:
    """List a correction that `scan` is about to make, if there is room."""
    if scanner.corrections == scanner.room:
        return False
    scanner.corrected[scanner.corrections] = position
    scanner.corrections += 1
    return True


cdef inline double signed_score(Scanner scanner, Py_ssize_t row) noexcept nogil:
    return SIGN[scanner.positive[row]] * scanner.rows.score(row, &scanner.weights[0], scanner.x0)


cdef inline bint confirms(Scanner scanner, Py_ssize_t row) noexcept nogil:
    """Whether the exact score makes this row the one that a shortcut's `scan` is looking for."""
    scanner.fallbacks += 1
    scanner.found = signed_score(scanner, row)
    return scanner.found <= scanner.margin
