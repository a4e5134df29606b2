# The scores of all K classes in one pass over a row.
#
# The weights are stored feature by feature: the K biases first, then the K weights of each feature. So one vector
# instruction serves 8 classes, and a sparse row reads only the weights of its own entries. Each score is the sum of
# its products in column order, and then the bias term. Zeros add nothing, so dense and sparse rows give the same bits.
#
# Uses: job, order, rows

from cpla._core.primitives.vectors cimport VECTOR_BYTES, Doubles, doubles_add, doubles_at_most, doubles_fill
from cpla._core.primitives.vectors cimport doubles_largest, doubles_load, doubles_load_first, doubles_max
from cpla._core.primitives.vectors cimport doubles_multiply, doubles_store, lowest_bit, prefetch


cdef enum:
    TOGETHER = 4  # dense rows that can share each load of the weights

cdef double PADDING[16]  # makes the lanes past the last class lose every comparison
PADDING[:] = [0] * 8 + [-INFINITY] * 8
cdef double STRIKE[17]  # and this does the same for one chosen lane
STRIKE[:] = [0] * 8 + [-INFINITY] + [0] * 8


cdef inline Py_ssize_t score_room(Py_ssize_t classes) noexcept nogil:
    """The room that one row's scores take, in whole vectors."""
    return (classes + 7) & ~7


cdef double class_score_cost(Rows rows, Py_ssize_t classes):
    return 5 + rows.score_cost * score_room(classes) / (8.0 if rows.storage == SPARSE else 6.0)


cdef inline void add_products(
    Doubles* sums, int vectors, int last, double x, const double* w
) noexcept nogil:
    """Add x times one feature's weights to the sums of a group of classes. The last vector holds `last` classes."""
    cdef int v
    cdef Doubles weights
    for v in range(vectors):
        weights = doubles_load_first(w + 8 * v, last) if v == vectors - 1 else doubles_load(w + 8 * v)
        sums[v] = doubles_add(sums[v], doubles_multiply(doubles_fill(x), weights))


cdef inline void score_group(
    Rows rows, Storage storage, const Py_ssize_t* chosen, int count, int vectors, int last,
    const double* w, Py_ssize_t classes, double x0, double* out,
) noexcept nogil:
    """Score `count` rows on one group of classes. With `count` and `vectors` constant, the sums stay in registers."""
    cdef Doubles sums[TOGETHER][4]
    cdef const char* x[TOGETHER]
    cdef const char* following
    cdef double value
    cdef Py_ssize_t j, ahead
    cdef int r, v
    for r in range(count):
        for v in range(vectors):
            sums[r][v] = doubles_fill(0)
    if storage == SPARSE:
        for j in range(rows.starts[chosen[0]], rows.starts[chosen[0] + 1]):
            ahead = rows.columns[min(j + 24, rows.values.shape[0] - 1)]
            for v in range(vectors + 1):
                prefetch(w + (1 + ahead) * classes + min(8 * v, 8 * vectors - 9 + last))
            add_products(sums[0], vectors, last, rows.values[j], w + (1 + <Py_ssize_t>rows.columns[j]) * classes)
    else:
        for r in range(count):
            x[r] = rows.start_of(storage, chosen[r])
        following = rows.start_of(storage, chosen[count])
        for j in range(rows.d):
            prefetch(following + j * count * (8 if storage == DOUBLES else 4))
            for r in range(count):
                value = (<const double*>x[r])[j] if storage == DOUBLES else (<const float*>x[r])[j]
                add_products(sums[r], vectors, last, value, w + (1 + j) * classes)
    for r in range(count):
        add_products(sums[r], vectors, last, x0, w)
        sums[r][vectors - 1] = doubles_add(sums[r][vectors - 1], doubles_load(&PADDING[8 - last]))
        for v in range(vectors):
            doubles_store(out + r * score_room(classes) + 8 * v, sums[r][v])


cdef inline void score_groups(
    Rows rows, Storage storage, const Py_ssize_t* chosen, int count,
    const double* w, Py_ssize_t classes, double x0, double* out,
) noexcept nogil:
    cdef Py_ssize_t size, first = 0, most = 32 if count == 1 or VECTOR_BYTES == 64 else 8  # what the registers hold
    while first < classes:
        size = min(most, classes - first)
        if size > 24:
            score_group(rows, storage, chosen, count, 4, size - 24, w + first, classes, x0, out + first)
        elif size > 16:
            score_group(rows, storage, chosen, count, 3, size - 16, w + first, classes, x0, out + first)
        elif size > 8:
            score_group(rows, storage, chosen, count, 2, size - 8, w + first, classes, x0, out + first)
        else:
            score_group(rows, storage, chosen, count, 1, size, w + first, classes, x0, out + first)
        first += size


cdef int score_classes(
    Rows rows, const uint32_t* table, Py_ssize_t start, Py_ssize_t stop,
    const double* w, Py_ssize_t classes, double x0, double* out,
) noexcept nogil:
    """Score the row at position `start`, and perhaps a few more before `stop`. Gives how many were scored."""
    cdef Py_ssize_t chosen[TOGETHER + 1]  # the last is where the next rows start in memory, or else is of no use
    cdef int r, count = TOGETHER if stop - start >= TOGETHER and rows.storage != SPARSE else 1
    for r in range(count):
        chosen[r] = row_at(table, start + r)
    chosen[count] = 0 if table else min(start + count, rows.n - 1)
    if rows.storage == SPARSE:
        score_groups(rows, SPARSE, chosen, 1, w, classes, x0, out)
    elif rows.storage == DOUBLES and count == 1:
        score_groups(rows, DOUBLES, chosen, 1, w, classes, x0, out)
    elif rows.storage == DOUBLES:
        score_groups(rows, DOUBLES, chosen, TOGETHER, w, classes, x0, out)
    elif count == 1:
        score_groups(rows, FLOATS, chosen, 1, w, classes, x0, out)
    else:
        score_groups(rows, FLOATS, chosen, TOGETHER, w, classes, x0, out)
    return count


cdef inline Doubles scores_without(const double* scores, Py_ssize_t first, Py_ssize_t left_out) noexcept nogil:
    """Eight scores from class `first` on. The class `left_out`, which may be −1 for none, cannot win."""
    return doubles_add(doubles_load(scores + first), doubles_load(&STRIKE[8 - min(max(left_out - first, -1), 8)]))


cdef inline double highest_score(const double* scores, Py_ssize_t classes, Py_ssize_t left_out) noexcept nogil:
    cdef Doubles highest = scores_without(scores, 0, left_out)
    cdef Py_ssize_t first
    for first in range(8, classes, 8):
        highest = doubles_max(highest, scores_without(scores, first, left_out))
    return doubles_largest(highest)


cdef inline Py_ssize_t first_reaching(
    const double* scores, Py_ssize_t classes, Py_ssize_t left_out, double level
) noexcept nogil:
    """The first class whose score is at least `level`."""
    cdef Py_ssize_t first, block
    cdef uint64_t found
    for block in range(0, classes, 64):
        found = 0
        for first in range(0, min(64, classes - block), 8):
            found |= doubles_at_most(doubles_fill(level), scores_without(scores, block + first, left_out)) << first
        if found:
            return min(block + lowest_bit(found), classes - 1)
    return 0


@cython.final
cdef class ClassScoring(Job):
    """Writes each row's K scores, or else only the class that scores highest."""

    cdef Rows rows
    cdef const double[:, ::1] weights
    cdef double x0
    cdef double[:, ::1] scores
    cdef int32_t[::1] winners

    def __init__(self, Rows rows, const double[:, ::1] weights, double x0):
        if weights.shape[0] != rows.d + 1:
            raise ValueError(f"{weights.shape[0]} weights do not fit rows of {rows.d} features")
        self.rows, self.weights, self.x0, self.threads = rows, weights, x0, rows.threads

    def write(self, double[:, ::1] scores, int32_t[::1] winners):
        """Fill whichever of the two is not None. Gives whether every score was finite."""
        self.scores, self.winners = scores, winners
        return self.run_released(self.rows.n, class_score_cost(self.rows, self.weights.shape[1]), 1) == 0

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t r, k, count, classes = self.weights.shape[1]
        cdef double* room = <double*>self.scratch(TOGETHER * score_room(classes) * sizeof(double))
        cdef double* scores
        cdef int64_t faults = 0
        if not room:
            return 1
        while start < stop:
            count = score_classes(self.rows, NULL, start, stop, &self.weights[0, 0], classes, self.x0, room)
            for r in range(count):
                scores = room + r * score_room(classes)
                for k in range(classes):
                    faults += not fabs(scores[k]) < INFINITY
                if self.scores is not None:
                    memcpy(&self.scores[start + r, 0], scores, classes * sizeof(double))
                else:
                    self.winners[start + r] = first_reaching(scores, classes, -1, highest_score(scores, classes, -1))
            start += count
        free(room)
        return faults
