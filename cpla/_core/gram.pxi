# Kernel values between source rows and target rows, worked out one source at a time.

cdef enum:
    TILE = 256  # targets that stay in the cache while every source passes over them


cdef inline double exp_of_negative(double x) noexcept nogil:
    """exp(−x) for x ≥ 0, within 2 ulps, and 0 below 1e-307. Unlike libm's, it vectorises and is the same everywhere."""
    # −x = k·ln 2 + r with |r| ≤ ½ ln 2. Adding 1.5·2⁵² rounds to a whole number and leaves k in the low bits.
    cdef double clipped = min(x, 708.0)
    cdef double shifted = 6755399441055744.0 - clipped * 1.4426950408889634
    cdef double k = shifted - 6755399441055744.0
    cdef double r = (-clipped - k * 0.6931471803691238) - k * 1.9082149292705877e-10
    cdef double power, series = 1.0 / 6227020800.0
    cdef uint64_t bits
    series = ((series * r + 1.0 / 479001600) * r + 1.0 / 39916800) * r + 1.0 / 3628800
    series = (((series * r + 1.0 / 362880) * r + 1.0 / 40320) * r + 1.0 / 5040) * r + 1.0 / 720
    series = (((((series * r + 1.0 / 120) * r + 1.0 / 24) * r + 1.0 / 6) * r + 0.5) * r + 1) * r + 1
    memcpy(&bits, &shifted, 8)
    bits = (bits + 1023) << 52
    memcpy(&power, &bits, 8)
    return series * power if x < 708 else 0.0


cdef inline double whole_power(double base, int64_t exponent) noexcept nogil:
    cdef double power = 1
    while True:
        if exponent & 1:
            power *= base
        exponent >>= 1
        if not exponent:
            return power
        base *= base


cdef double sparse_pair(Rows A, Py_ssize_t a, Rows B, Py_ssize_t b, bint distance) noexcept nogil:
    """a·b or ‖a − b‖², with the bits that dense rows give."""
    cdef double lanes[8]
    cdef Py_ssize_t i = A.starts[a], k = B.starts[b], column, grouped = in_lanes(A.d)
    cdef double left, right, rest = 0
    memset(lanes, 0, sizeof(lanes))
    while i < A.starts[a + 1] or k < B.starts[b + 1]:
        column = min(A.columns[i] if i < A.starts[a + 1] else A.d, B.columns[k] if k < B.starts[b + 1] else A.d)
        left = right = 0
        if i < A.starts[a + 1] and A.columns[i] == column:
            left = A.values[i]
            i += 1
        if k < B.starts[b + 1] and B.columns[k] == column:
            right = B.values[k]
            k += 1
        if column < grouped:
            lanes[column % lanes_for(A.d)] += term(left, right, distance)
        else:
            rest += term(left, right, distance)
    return fold(lanes, 8) + rest


cdef class Gram(Job):
    cdef Py_ssize_t n  # targets
    cdef readonly double entry_cost
    cdef const int64_t* sources
    cdef const double* factors
    cdef Py_ssize_t terms
    cdef double* out

    cdef void write(self, Py_ssize_t source, Py_ssize_t start, Py_ssize_t stop, double* out) noexcept nogil:
        """out[0:] ← K(source, target) for targets start to stop."""

    cdef int write_sum(
        self, const int64_t* sources, const double* factors, Py_ssize_t terms,
        Py_ssize_t start, Py_ssize_t stop, double* out,
    ) except -1 nogil:
        """out[target] ← Σ factor·K(source, target), added in order, for one target or for all of them."""
        self.sources, self.factors, self.terms, self.out = sources, factors, terms, out
        if stop - start < self.n:
            self.part(start, stop)
        else:
            self.run(self.n, 1 + terms * self.entry_cost)
        return 0

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef double values[TILE]
        cdef Py_ssize_t term, count
        while start < stop:
            count = min(stop - start, TILE)
            memset(self.out + start, 0, count * sizeof(double))
            for term in range(self.terms):
                self.write(self.sources[term], start, start + count, values)
                add_scaled(&values[0], self.factors[term], self.out + start, count)
            start += count
        return 0

    cdef int write_values(self, int64_t source, double* out) except -1 nogil:
        cdef double one = 1
        return self.write_sum(&source, &one, 1, 0, self.n, out)

    def write_row(self, int64_t source, double[::1] out):
        with nogil:
            self.write_values(source, &out[0])

    def write_sums(self, const int64_t[::1] sources, const double[::1] factors, double[::1] out):
        cdef Py_ssize_t terms = sources.shape[0]
        with nogil:
            self.write_sum(&sources[0] if terms else NULL, &factors[0] if terms else NULL, terms, 0, self.n, &out[0])


@cython.final
cdef class FormulaGram(Gram):
    """(γ·a·b + coef0)^degree, or exp(−γ‖a − b‖²), between float64 rows that are both dense or both sparse."""

    cdef Rows A, B
    cdef bint is_rbf
    cdef double gamma, coef0
    cdef int64_t degree

    def __init__(self, Rows sources, Rows targets, bint is_rbf, double gamma, int64_t degree, double coef0):
        self.A, self.B, self.n, self.threads = sources, targets, targets.n, targets.threads
        self.is_rbf, self.gamma, self.degree, self.coef0 = is_rbf, gamma, degree, coef0
        self.entry_cost = 3 + targets.score_cost * (8 if targets.storage == SPARSE else 1)

    cdef void write(self, Py_ssize_t source, Py_ssize_t start, Py_ssize_t stop, double* out) noexcept nogil:
        cdef Py_ssize_t k, count = stop - start
        cdef double gamma = self.gamma
        if self.A.storage == SPARSE:
            for k in range(count):
                out[k] = sparse_pair(self.A, source, self.B, start + k, self.is_rbf)
        elif self.is_rbf:
            for k in range(count):
                out[k] = shaped_sum(&self.A.doubles[source, 0], &self.B.doubles[start + k, 0], self.A.d, True)
        else:
            for k in range(count):
                out[k] = dot(&self.A.doubles[source, 0], &self.B.doubles[start + k, 0], self.A.d)
        if self.is_rbf:
            for k in range(count):
                out[k] = exp_of_negative(gamma * out[k])
        else:
            for k in range(count):
                out[k] = whole_power(gamma * out[k] + self.coef0, self.degree)


@cython.final
cdef class GivenGram(Gram):
    """A precomputed matrix, with a row for each target and a column for each source."""

    cdef Rows matrix

    def __init__(self, Rows matrix):
        self.matrix, self.n, self.threads, self.entry_cost = matrix, matrix.n, matrix.threads, 5

    cdef void write(self, Py_ssize_t source, Py_ssize_t start, Py_ssize_t stop, double* out) noexcept nogil:
        cdef Py_ssize_t target
        for target in range(start, stop):
            if self.matrix.storage == DOUBLES:
                out[target - start] = self.matrix.doubles[target, source]
            else:
                out[target - start] = self.matrix.floats[target, source]


@cython.final
cdef class CalledGram(Gram):
    """A Python function from a source to its row. Asking always for whole rows makes its rounding repeatable."""

    cdef object row_of

    def __init__(self, row_of, Py_ssize_t n):
        self.row_of, self.n, self.entry_cost = row_of, n, 20 + 2e4 / n

    cdef int write_sum(
        self, const int64_t* sources, const double* factors, Py_ssize_t terms,
        Py_ssize_t start, Py_ssize_t stop, double* out,
    ) except -1 nogil:
        cdef Py_ssize_t term
        memset(out + start, 0, (stop - start) * sizeof(double))
        with gil:
            for term in range(terms):
                self.add_row(sources[term], factors[term], start, stop, out)
        return 0

    cdef int add_row(self, int64_t source, double factor, Py_ssize_t start, Py_ssize_t stop, double* out) except -1:
        cdef const double[::1] values = self.row_of(source)
        add_scaled(&values[start], factor, out + start, stop - start)
        return 0
