# Batched counts: take Pocket's candidates together, a tile of the filter at a time, and drop each once it cannot win.
#
# Bound. By the filter's proof, a row that scores below −E − 1 is wrong, whatever the tie rule, so the number of
# such rows is a floor under a candidate's errors. A candidate whose floor reaches the pocket's errors cannot enter it,
# since those only fall. The others are counted again, with the exact score for the rows that the filter leaves open.
#
# The rows may stand in any order, so those that candidates most often get wrong come first. With sample
# weights the floor adds up each row's cost, rounded down to a whole number of units, so it is still a floor.
#
# Supports what the filter does.
# Uses: examples, filter, job, memory, order, packing, pocket, rows, scanner, update

from cpla._core.primitives.integers cimport LANES, UNIT, padded, score_lanes
from cpla._core.primitives.randomness cimport random_below
from cpla._core.primitives.rules cimport Rule, is_wrong, prediction_rule
from cpla._core.primitives.vectors cimport VECTOR_BYTES, Ints, ints_add_if_below, ints_below, ints_fill, ints_load
from cpla._core.primitives.vectors cimport ints_total, lowest_bit


cdef enum:
    LARGEST_BATCH = 256
    TILE_BYTES = 16384
    MOST_UNITS = 100000  # in one row's cost, so that a tile's sum fits 32 bits
    MOST_SECTIONS = 64
    GROUP = 4  # candidates that share each load of a tile


def write_pilot_weights(Scanner plain, Py_ssize_t visits, double[::1] mean):
    """The mean of a short perceptron walk over scattered rows: roughly the middle of where candidates will lie."""
    cdef double[::1] weights = np.zeros(mean.shape[0])
    cdef Py_ssize_t row, left
    cdef uint64_t random = 0
    with nogil:
        for left in range(visits, 0, -1):
            row = random_below(&random, plain.rows.n)
            if SIGN[plain.positive[row]] * plain.rows.score(row, &weights[0], plain.x0) <= 0:
                plain.examples.update(row, &weights[0])
                plain.examples.add_update(row, left, &mean[0])


@cython.final
cdef class BatchCount(Job):
    """Counts some candidates' errors, or a floor under them, until each reaches `enough` or the rows run out.

    Each item is a section of the rows, which starts from what the earlier ones have found. If another thread is still
    at work on one of those, it may see less than will be found. It then only drops candidates later than it could.
    """

    cdef Filter filter
    cdef Examples examples
    cdef const uint32_t[::1] table
    cdef Rule rule
    cdef int32_t surely_right  # and below minus this, surely wrong
    cdef const int32_t[::1] units  # each row's cost, if rows have costs
    cdef int64_t unit

    cdef const double* candidates
    cdef int16_t[:, ::1] rounded_weights
    cdef Py_ssize_t chosen[LARGEST_BATCH]
    cdef Py_ssize_t count
    cdef int64_t enough
    cdef bint is_exact
    cdef int64_t[:, ::1] found  # by each section, for each chosen candidate

    def __init__(self, Scanner plain, const uint32_t[::1] table, str tie):
        cdef const uint32_t* rows = NULL
        if table is not None:
            rows = &table[0]
        self.filter, self.table, self.examples = packed(plain, rows, True), table, plain.examples
        self.rule, self.threads = prediction_rule(tie), plain.rows.threads
        self.surely_right = (<int32_t>self.filter.error + 1) * UNIT
        width = padded(self.filter.width)
        self.rounded_weights = aligned_zeros(LARGEST_BATCH * width, np.int16).reshape(LARGEST_BATCH, width)
        sections = min(MOST_SECTIONS, self.filter.block_count(), 1 + self.filter.n * self.filter.stride // 50000)
        self.found = np.empty((sections, LARGEST_BATCH), np.int64)
        self.unit, self.units = 1, None
        if self.examples.has_costs:
            costs = np.asarray(self.examples.costs)
            self.unit = costs.max() // MOST_UNITS + 1
            units = ((costs if table is None else costs[table]) // self.unit).astype(np.int32)
            self.units = np.pad(units, (0, LANES))

    cdef int write(self, Py_ssize_t count, int64_t enough, bint is_exact, int64_t* errors) except -1 nogil:
        """Count the first `count` candidates in `chosen`, into their own places in `errors`."""
        cdef Py_ssize_t k, sections = self.found.shape[0]
        cdef int64_t totals[LARGEST_BATCH]
        if not count:
            return 0
        self.count, self.enough, self.is_exact = count, enough, is_exact
        memset(&self.found[0, 0], 0, sections * LARGEST_BATCH * sizeof(int64_t))
        self.run(sections, (count + 8) * self.filter.n * self.filter.stride * (0.008 if is_exact else 0.003) / sections)
        self.add_up(sections, totals)
        for k in range(count):
            errors[self.chosen[k]] = totals[k]
        return 0

    cdef void add_up(self, Py_ssize_t sections, int64_t* floors) noexcept nogil:
        cdef Py_ssize_t section, k
        memset(floors, 0, self.count * sizeof(int64_t))
        for section in range(sections):
            for k in range(self.count):
                floors[k] += self.found[section, k]

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Py_ssize_t section, blocks = self.filter.block_count(), sections = self.found.shape[0]
        for section in range(start, stop):
            self.search(section, section * blocks // sections, (section + 1) * blocks // sections)
        return 0

    cdef void search(self, Py_ssize_t section, Py_ssize_t first, Py_ssize_t end) noexcept nogil:
        cdef Py_ssize_t tile = max(1, min(TILE_BYTES // (2 * LANES * self.filter.stride), (end - first + 1) // 2))
        cdef Py_ssize_t k, last, kept, count = self.count
        cdef Py_ssize_t live[LARGEST_BATCH + GROUP]
        cdef int64_t earlier[LARGEST_BATCH]
        cdef int64_t* found = &self.found[section, 0]
        self.add_up(section, earlier)
        for k in range(count):
            live[k] = k
        while first < end:
            kept, last = 0, min(end, first + tile)
            for k in range(count):
                live[kept] = live[k]
                kept += earlier[live[k]] + found[live[k]] < self.enough
            count = kept
            if not count:
                return
            k = 0
            while k < count:
                if self.is_exact:
                    self.count_wrong(live + k, min(GROUP, count - k), first, last, True, self.units is not None, found)
                elif self.units is None:
                    self.count_wrong(live + k, min(GROUP, count - k), first, last, False, False, found)
                else:
                    self.count_wrong(live + k, min(GROUP, count - k), first, last, False, True, found)
                k += GROUP
            first = last

    cdef inline void count_wrong(
        self, const Py_ssize_t* group, int size, Py_ssize_t start, Py_ssize_t stop,
        bint is_exact, bint weighs, int64_t* found,
    ) noexcept nogil:
        cdef int c, k, vectors = 4 if VECTOR_BYTES == 64 else 1  # what the registers hold
        cdef const int16_t* v[GROUP]
        cdef Ints sums[4 * GROUP]
        cdef Ints wrong[GROUP]
        cdef uint64_t below[GROUP]  # one bit for each row
        cdef uint64_t not_right[GROUP]
        cdef Ints units, low = ints_fill(-self.surely_right), high = ints_fill(self.surely_right)
        cdef Py_ssize_t position = start * LANES
        for c in range(GROUP):
            v[c], wrong[c] = &self.rounded_weights[self.chosen[group[min(c, size - 1)]], 0], ints_fill(0)
        while position < stop * LANES:
            score_lanes(self.filter.row(position), vectors, v, GROUP, self.filter.width, sums)
            for c in range(GROUP):
                below[c] = not_right[c] = 0
                for k in range(vectors):
                    units = ints_load(&self.units[position + 16 * k]) if weighs else ints_fill(1)
                    wrong[c] = ints_add_if_below(wrong[c], sums[c * vectors + k], low, units)
                    if is_exact:
                        below[c] |= ints_below(sums[c * vectors + k], low) << (16 * k)
                        not_right[c] |= ints_below(sums[c * vectors + k], high) << (16 * k)
            for c in range(size if is_exact else 0):
                if weighs or not_right[c] != below[c]:
                    found[group[c]] += self.uncounted(self.chosen[group[c]], position, below[c], not_right[c])
            position += 16 * vectors
        for c in range(GROUP):
            if c < size:
                found[group[c]] += ints_total(wrong[c]) * self.unit

    cdef int64_t uncounted(self, Py_ssize_t index, Py_ssize_t first, uint64_t below, uint64_t not_right) noexcept nogil:
        """What the floor leaves out: wrong rows that the filter left open, and the rest of each rounded cost."""
        cdef const double* weights = self.candidates + index * self.filter.width
        cdef uint64_t lanes = not_right if self.examples.has_costs else not_right & ~below
        cdef Py_ssize_t lane, row
        cdef int64_t total = 0
        cdef double score
        while lanes and first + lowest_bit(lanes) < self.filter.n:
            lane, lanes = lowest_bit(lanes), lanes & (lanes - 1)
            row = first + lane if self.table is None else self.table[first + lane]
            if below >> lane & 1:
                total += self.examples.cost(row) - self.units[first + lane] * self.unit
            else:
                score = SIGN[self.examples.positive[row]] * self.examples.rows.score(row, weights, self.examples.x0)
                total += is_wrong(&self.rule, score, self.examples.positive[row]) * self.examples.cost(row)
        return total


@cython.final
cdef class BatchCounter(Counter):
    cdef BatchCount job
    cdef WeightRounder rounder
    cdef int64_t counts[LARGEST_BATCH]  # of each candidate: exact, or else too many for it to be kept

    def __init__(self, Scanner plain, str tie, const uint32_t[::1] table):
        super().__init__(plain, tie)
        self.batch, self.job = LARGEST_BATCH, BatchCount(plain, table, tie)
        self.rounder = WeightRounder(self.job.filter)

    cdef int prepare(self, const double* candidates, Py_ssize_t count, int64_t errors, bint only_best) except -1 nogil:
        cdef Py_ssize_t k, left = 0, favourite = -1
        self.job.candidates = candidates
        for k in range(count):
            self.rounder.write(candidates + k * self.job.filter.width, &self.job.rounded_weights[k, 0])
            self.job.chosen[k] = k
        self.job.write(count, errors, False, self.counts)
        for k in range(count if only_best else 0):
            if self.counts[k] < (errors if favourite < 0 else self.counts[favourite]):
                favourite = k
        if favourite >= 0:  # one exact count, of the likeliest winner, rules out nearly all of the others
            self.job.chosen[0] = favourite
            self.job.write(1, errors, True, self.counts)
            errors = min(errors, self.counts[favourite] + 1)
        for k in range(count):
            self.job.chosen[left] = k
            left += self.counts[k] < errors and k != favourite
        self.job.write(left, errors, True, self.counts)
        for k in range(count):
            self.counts[k] = self.counts[k] if self.counts[k] < errors else INT64_MAX
        return 0

    cdef int64_t errors(self, Py_ssize_t index, const double* weights, int64_t enough) except -1 nogil:
        return self.counts[index]
