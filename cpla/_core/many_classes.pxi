# The multi-class perceptron.
#
# A row's rival is the other class that scores highest, and its lead is its own score less the rival's. The lead plays
# the part that y·score plays for two classes, so the walk needs no change. An update adds x to the weights of the row's
# own class, and subtracts it from the rival's.
#
# Uses: class_scores, examples, job, memory, order, rows, scanner, update

from cpla._core.primitives.rules cimport Rule, is_wrong


cdef inline double lead_of(const double* scores, Py_ssize_t classes, Py_ssize_t own, double* rival) noexcept nogil:
    rival[0] = highest_score(scores, classes, own)
    return scores[own] - rival[0]


@cython.final
cdef class ClassExamples(Examples):
    """Three or more classes. Every row counts as positive, since its lead should be."""

    cdef const int32_t[::1] codes
    cdef double[::1] scores
    cdef Py_ssize_t rival  # in the latest update

    def __init__(self, Rows rows, const int32_t[::1] codes, Py_ssize_t classes, x0, step, row_steps, costs):
        super().__init__(rows, np.ones(rows.n, np.uint8), x0, step, row_steps, costs)
        self.codes, self.vectors, self.score_cost = codes, classes, class_score_cost(rows, classes)
        self.scores = aligned_empty(TOGETHER * score_room(classes), np.float64)

    cdef double lead(self, Py_ssize_t row, const double* weights) noexcept nogil:
        """This also notes the row's rival."""
        cdef double rival_score
        score_classes(self.rows, NULL, row, row + 1, weights, self.vectors, self.x0, &self.scores[0])
        cdef double lead = lead_of(&self.scores[0], self.vectors, self.codes[row], &rival_score)
        self.rival = first_reaching(&self.scores[0], self.vectors, self.codes[row], rival_score)
        return lead

    cdef void update(self, Py_ssize_t row, double* weights) noexcept nogil:
        self.lead(row, weights)
        self.add_update(row, 1, weights)

    cdef void add_update(self, Py_ssize_t row, double times, double* total) noexcept nogil:
        cdef double factor = times * self.factor(row)
        cdef Storage storage = self.rows.storage
        add_row(self.rows, storage, self.rows.d, row, factor, self.x0, total + self.codes[row], self.vectors)
        add_row(self.rows, storage, self.rows.d, row, -factor, self.x0, total + self.rival, self.vectors)

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t r, count, classes = self.vectors
        cdef double* room = <double*>self.scratch(TOGETHER * score_room(classes) * sizeof(double))
        cdef int64_t wrong = 0
        if not room:
            return 1
        while start < stop and wrong < self.enough:
            count = score_classes(self.rows, NULL, start, stop, self.counted_weights, classes, self.x0, room)
            for r in range(count):
                wrong += self.cost_if_wrong(start + r, room + r * score_room(classes), &self.rule)
            start += count
        free(room)
        return wrong

    cdef inline int64_t cost_if_wrong(self, Py_ssize_t row, const double* scores, const Rule* rule) noexcept nogil:
        cdef Py_ssize_t own = self.codes[row]
        cdef double rival_score
        cdef double lead = lead_of(scores, self.vectors, own, &rival_score)
        cdef bint loses_tie = lead == 0 and first_reaching(scores, self.vectors, own, rival_score) < own
        return is_wrong(rule, lead, loses_tie) * self.cost(row)


cdef class ClassScanner(Scanner):
    cdef ClassExamples classes
    cdef Py_ssize_t judged  # the row whose rival is known under the present weights, or −1
    cdef double usual_gap  # rows from one mistake to the next, lately

    def __init__(self, ClassExamples examples, Order order, weights, margin):
        super().__init__(examples, order, weights, margin)
        self.classes, self.judged = examples, -1

    cdef int catch_up(self) except -1 nogil:
        self.judged = -1
        return 0

    cdef double score(self, Py_ssize_t row) except? -1 nogil:
        self.judged = row
        return self.classes.lead(row, &self.weights[0])

    cdef int update(self, Py_ssize_t row) except -1 nogil:
        if row != self.judged:
            self.score(row)
        self.classes.add_update(row, 1, &self.weights[0])
        return self.catch_up()

    cdef Py_ssize_t scan_rows(self, const uint32_t* table, Py_ssize_t start, Py_ssize_t stop) except -1 nogil:
        cdef Py_ssize_t r, row, own, count, position = start, classes = self.classes.vectors
        cdef double* scores
        cdef double rival_score
        while position < stop:
            # An update wastes the scores of the rows after it, so rows go together only while updates are rare.
            count = TOGETHER if max(self.usual_gap, position - start) >= 3 and self.rows.storage != SPARSE else 1
            if table and self.rows.is_distant:
                for r in range(position + TOGETHER, min(stop, position + TOGETHER + count)):
                    self.rows.fetch(self.rows.storage, table[r])
            scores = &self.classes.scores[0]
            count = score_classes(
                self.rows, table, position, min(stop, position + count), &self.weights[0], classes, self.x0, scores
            )
            for r in range(count):
                row = row_at(table, position)
                own = self.classes.codes[row]
                self.found = lead_of(scores, classes, own, &rival_score)
                if self.found <= self.margin:
                    self.judged, self.classes.rival = row, first_reaching(scores, classes, own, rival_score)
                    self.usual_gap += (min(position - start + 1, 16) - self.usual_gap) / 16
                    return position
                position += 1
                scores += score_room(classes)
        return stop
