# Passes over all the rows: their range, their scores, and how many of them some weights get wrong.

cdef enum:
    STRETCH = 128  # rows between looks at whether a count is already high enough


cdef struct Rule:
    # A row is wrong if y·score is below `margin`, or equal to it and `on_tie[is the row positive]`.
    double margin
    uint8_t on_tie[2]


cdef Rule training_rule(str tie, double margin):
    """The rows that are not settled. Under "coin" a tie is not, though a toss may spare it an update."""
    cdef Rule rule
    rule.margin = margin
    rule.on_tie[0] = margin > 0 or tie != "negative"
    rule.on_tie[1] = margin > 0 or tie != "positive"
    return rule


cdef Rule prediction_rule(str tie):
    return training_rule("positive" if tie == "positive" else "negative", 0)


cdef inline bint is_wrong(const Rule* rule, double signed_score, uint8_t positive) noexcept nogil:
    return (signed_score < rule.margin) | ((signed_score == rule.margin) & rule.on_tie[positive])


cdef inline bint exceeds(const real* values, Py_ssize_t count, real limit) noexcept nogil:
    cdef Py_ssize_t k
    cdef int64_t inside = 0
    cdef int32_t floats_inside = 0  # as wide as the values, so that the vectors need no repacking
    for k in range(count):
        if real is double:
            inside += fabs(values[k]) <= limit
        else:
            floats_inside += fabsf(values[k]) <= limit
    return inside + floats_inside != count


@cython.final
cdef class RangeCheck(Job):
    cdef Rows rows
    cdef double limit

    def __init__(self, Rows rows, double limit):
        self.rows, self.limit = rows, limit
        self.threads = rows.threads if limit > 1 else 1  # a small limit is nearly always passed at once

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t count
        cdef const double* doubles = NULL
        cdef const float* floats = NULL
        cdef float float_limit = <float>min(self.limit, 3.4028234663852886e38)
        if self.rows.storage == SPARSE:
            start, stop = self.rows.starts[start], self.rows.starts[stop]
            doubles = &self.rows.values[0] if start < stop else NULL
        else:
            start, stop = start * self.rows.d, stop * self.rows.d
            if self.rows.storage == DOUBLES:
                doubles = &self.rows.doubles[0, 0]
            else:
                floats = &self.rows.floats[0, 0]
        while start < stop:
            count = min(stop - start, 1024)
            if exceeds(doubles + start, count, self.limit) if doubles else exceeds(floats + start, count, float_limit):
                return 1
            start += count
        return 0


@cython.final
cdef class Scoring(Job):
    cdef Rows rows
    cdef const double* weights
    cdef double x0
    cdef double* out

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        self.rows.score_range(start, stop, self.weights, self.x0, self.out + start)
        return 0


@cython.final
cdef class Census(Job):
    """Counts the labelled rows that some weights get wrong."""

    cdef Rows rows
    cdef const uint8_t[::1] positive
    cdef double x0
    cdef const double* weights
    cdef Rule rule
    cdef int64_t enough

    def __init__(self, Rows rows, const uint8_t[::1] positive, double x0):
        self.rows, self.positive, self.x0, self.threads = rows, positive, x0, rows.threads

    cdef int64_t count(self, const double* weights, Rule rule, int64_t enough) except -1 nogil:
        """The number of wrong rows, or any number from `enough` up if there are that many."""
        self.weights, self.rule, self.enough = weights, rule, enough
        cdef Py_ssize_t first = min(self.rows.n, STRETCH)
        if enough == 1 and self.part(0, first):  # often settled before threads could start
            return 1
        return self.run(self.rows.n, self.rows.score_cost, enough)

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef double scores[STRETCH]
        cdef double margin = self.rule.margin
        cdef int64_t below, ties, wrong = 0
        cdef Py_ssize_t k, count
        cdef const uint8_t* positive
        while start < stop and wrong < self.enough:
            count, positive = min(stop - start, STRETCH), &self.positive[start]
            self.rows.score_range(start, start + count, self.weights, self.x0, scores)
            below = ties = 0
            for k in range(count):
                scores[k] *= 2 * <int32_t>positive[k] - 1
            for k in range(count):
                below += scores[k] < margin
                ties += scores[k] == margin
            wrong += below
            for k in range(count if ties else 0):
                wrong += (scores[k] == margin) & self.rule.on_tie[positive[k]]
            start += count
        return wrong
