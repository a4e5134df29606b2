# Kernel values between source rows and target rows, worked out one source at a time.
#
# Uses: job, rows

from cpla._core.primitives.powers cimport exp_of_negative, whole_power
from cpla._core.primitives.sums cimport add_scaled, dot, eight_terms, fold, in_lanes, lanes_for, shaped_sum, term
from cpla._core.primitives.vectors cimport VECTOR_BYTES, Doubles, doubles_add, doubles_fill, doubles_load
from cpla._core.primitives.vectors cimport doubles_multiply_subtract, doubles_store, prefetch


cdef enum:
    TILE = 256  # targets that stay in the cache while every source passes over them
    BAND = 32  # sources that stay in the cache while every target passes over them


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
    return fold(lanes) + rest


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
            if self.terms == 1 and self.factors[0] == 1:
                self.write(self.sources[0], start, start + count, self.out + start)
            else:
                memset(self.out + start, 0, count * sizeof(double))
                for term in range(self.terms):
                    self.write(self.sources[term], start, start + count, values)
                    add_scaled(&values[0], self.factors[term], self.out + start, count, 1)
            start += count
        return 0

    cdef int write_values(self, int64_t source, double* out) except -1 nogil:
        cdef double one = 1
        return self.write_sum(&source, &one, 1, 0, self.n, out)

    cdef void write_rows(self, Py_ssize_t first, Py_ssize_t last, Py_ssize_t stop, double* out) noexcept nogil:
        """Rows first to last of the whole matrix `out`, for the targets before `stop`."""
        cdef Py_ssize_t source
        for source in range(first, last):
            self.write(source, 0, stop, out + source * self.n)

    def write_matrix(self, double[:, ::1] out, bint is_symmetric):
        """out[source, target] ← K(source, target)."""
        cdef MatrixWriting job = MatrixWriting()
        job.gram, job.out, job.is_symmetric, job.threads = self, out, is_symmetric, self.threads
        job.run_released((out.shape[0] + BAND - 1) // BAND, BAND * self.n * self.entry_cost / 4)

    def write_sums(self, const int64_t[::1] sources, const double[::1] factors, double[::1] out):
        cdef Py_ssize_t terms = sources.shape[0]
        with nogil:
            self.write_sum(&sources[0] if terms else NULL, &factors[0] if terms else NULL, terms, 0, self.n, &out[0])


@cython.final
cdef class MatrixWriting(Job):
    """Each item is one band of sources. Of a symmetric matrix, only the lower half is worked out."""

    cdef Gram gram
    cdef double[:, ::1] out
    cdef bint is_symmetric

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t band, first, last, source, target
        for band in range(start, stop):
            first, last = band * BAND, min((band + 1) * BAND, self.out.shape[0])
            self.gram.write_rows(first, last, last if self.is_symmetric else self.gram.n, &self.out[0, 0])
            for target in range(first if self.is_symmetric else 0):
                for source in range(first, last):
                    self.out[target, source] = self.out[source, target]
        return 0


cdef inline void write_square(
    Rows A, Py_ssize_t a, Rows B, Py_ssize_t b, int side, bint is_distance, double one, double* out
) noexcept nogil:
    """`shaped_sum` for `side` wide rows of A against as many of B. Each load serves several sums."""
    cdef Doubles sums[4][4]
    cdef Doubles left, right
    cdef double lanes[8]
    cdef double rest
    cdef Py_ssize_t j, grouped = in_lanes(A.d)
    cdef const double* later = &B.doubles[min(b + side + a // side % side, B.n - 1), 0]  # one of the next rows of B
    cdef int i, k
    for i in range(side):
        for k in range(side):
            sums[i][k] = doubles_fill(0)
    for j in range(0, grouped, 8):
        prefetch(later + j)
        for i in range(side):
            for k in range(side):
                left, right = doubles_load(&A.doubles[a + i, j]), doubles_load(&B.doubles[b + k, j])
                if is_distance and k % 2:  # the same difference, from the multiplier, since the adder is the busier
                    left = right = doubles_multiply_subtract(left, doubles_fill(one), right)
                sums[i][k] = doubles_add(sums[i][k], eight_terms(left, right, is_distance and not k % 2))
    for i in range(side):
        for k in range(side):
            doubles_store(lanes, sums[i][k])
            rest = 0
            for j in range(grouped, A.d):
                rest += term(A.doubles[a + i, j], B.doubles[b + k, j], is_distance)
            out[(a + i) * B.n + b + k] = fold(lanes) + rest


cdef inline Doubles column_term(double x, const double* column, bint is_distance) noexcept nogil:
    return eight_terms(doubles_fill(x), doubles_load(column), is_distance)


cdef inline Doubles eight_sums(
    const double* x, const double* columns, Py_ssize_t stride, Py_ssize_t d, bint is_distance
) noexcept nogil:
    """`shaped_sum` for one row of under 48 features against eight others, which lie feature by feature."""
    cdef Doubles lanes[4]
    cdef Doubles rest = doubles_fill(0)
    cdef Py_ssize_t j
    cdef int k
    for j in range(in_lanes(d), d):
        rest = doubles_add(rest, column_term(x[j], columns + j * stride, is_distance))
    if not in_lanes(d):
        return rest
    for k in range(4):
        lanes[k] = doubles_fill(0)
    for j in range(0, in_lanes(d), 4):
        for k in range(4):
            lanes[k] = doubles_add(lanes[k], column_term(x[j + k], columns + (j + k) * stride, is_distance))
    return doubles_add(doubles_add(doubles_add(lanes[0], lanes[2]), doubles_add(lanes[1], lanes[3])), rest)


@cython.final
cdef class FormulaGram(Gram):
    """(γ·a·b + coef0)^degree, or exp(−γ‖a − b‖²), between float64 rows that are both dense or both sparse."""

    cdef Rows A, B
    cdef const double[:, ::1] columns  # narrow dense targets, feature by feature
    cdef bint is_rbf
    cdef double gamma, coef0
    cdef double one  # which the compiler cannot see through
    cdef int64_t degree

    def __init__(self, Rows sources, Rows targets, bint is_rbf, double gamma, int64_t degree, double coef0):
        self.A, self.B, self.n, self.threads = sources, targets, targets.n, targets.threads
        self.is_rbf, self.gamma, self.degree, self.coef0 = is_rbf, gamma, degree, coef0
        self.entry_cost = 3 + targets.score_cost * (8 if targets.storage == SPARSE else 1)
        self.columns, self.one = None, 1
        if targets.storage == DOUBLES and lanes_for(targets.d) == 4:
            self.columns, self.entry_cost = np.ascontiguousarray(np.transpose(targets.doubles)), 1 + targets.d / 16.0

    cdef void write(self, Py_ssize_t source, Py_ssize_t start, Py_ssize_t stop, double* out) noexcept nogil:
        cdef Py_ssize_t k, d = self.A.d, count = stop - start, together = 0 if self.columns is None else count & ~7
        cdef const double* x = NULL
        if self.A.storage != SPARSE:
            x = &self.A.doubles[source, 0]
        for k in range(0, together, 8):
            if self.is_rbf:
                doubles_store(out + k, eight_sums(x, &self.columns[0, start + k], self.n, d, True))
            else:
                doubles_store(out + k, eight_sums(x, &self.columns[0, start + k], self.n, d, False))
        for k in range(together, count):
            if not x:
                out[k] = sparse_pair(self.A, source, self.B, start + k, self.is_rbf)
            elif self.is_rbf:
                out[k] = shaped_sum(x, &self.B.doubles[start + k, 0], d, True)
            else:
                out[k] = dot(x, &self.B.doubles[start + k, 0], d)
        self.finish(out, count)

    cdef void write_rows(self, Py_ssize_t first, Py_ssize_t last, Py_ssize_t stop, double* out) noexcept nogil:
        cdef int side = 4 if VECTOR_BYTES == 64 else 2  # what the registers hold
        cdef Py_ssize_t source, target = 0
        if self.A.storage == SPARSE or lanes_for(self.A.d) < 8 or (last - first) % side:
            Gram.write_rows(self, first, last, stop, out)
            return
        while target + side <= stop:
            source = first
            while source < last:
                if self.is_rbf:
                    write_square(self.A, source, self.B, target, side, True, self.one, out)
                else:
                    write_square(self.A, source, self.B, target, side, False, self.one, out)
                source += side
            target += side
        for source in range(first, last):
            self.finish(out + source * self.n, target)
            self.write(source, target, stop, out + source * self.n + target)

    cdef void finish(self, double* out, Py_ssize_t count) noexcept nogil:
        """Turn inner products or squared distances into kernel values."""
        cdef double gamma = self.gamma
        cdef Py_ssize_t k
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
                self.add_values(sources[term], factors[term], start, stop, out)
        return 0

    def write_matrix(self, double[:, ::1] out, bint is_symmetric):
        cdef Py_ssize_t source
        for source in range(out.shape[0]):
            self.write_values(source, &out[source, 0])

    cdef int add_values(self, int64_t source, double factor, Py_ssize_t start, Py_ssize_t stop, double* out) except -1:
        cdef const double[::1] values = self.row_of(source)
        add_scaled(&values[start], factor, out + start, stop - start, 1)
        return 0
