# Batched counts: take Pocket's candidates together, a tile of the filter at a time, and drop each once it cannot win.
#
# Bound. By the filter's proof, a row that scores below −E − 1 is wrong, whatever the tie rule, so the number of
# such rows is a floor under a candidate's errors. A candidate whose floor reaches the pocket's errors cannot enter it,
# since those only fall. Any other is counted in full, with the exact score for the rows that the filter leaves open.
#
# The rows may stand in any order, so those that candidates most often get wrong come first. With sample
# weights the floor adds up each row's cost, rounded down to a whole number of units, so it is still a floor.
#
# Supports what the filter does.
# Uses: examples, filter, job, memory, order, packing, pocket, rows, scanner, update

from cpla._core.primitives.integers cimport LANES, UNIT, padded, score_lanes
from cpla._core.primitives.randomness cimport random_below
from cpla._core.primitives.rules cimport Rule, is_wrong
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
cdef class FloorCount(Job):
    """Raises each candidate's floor until it reaches `enough` or the rows run out. Each item is a section of the rows.

    A section starts from what the earlier ones have found. If another thread is still at work on one of those, it may
    see less than will be found, and then it only drops some candidates later than it could have.
    """

    cdef Filter filter
    cdef int16_t[:, ::1] rounded_weights
    cdef int64_t[:, ::1] found  # by each section, for each candidate
    cdef Py_ssize_t count
    cdef int64_t enough, unit
    cdef int32_t surely_wrong
    cdef const int32_t[::1] units  # each row's cost, if rows have costs

    cdef int write_floors(self, Py_ssize_t count, int64_t enough, int64_t* floors) except -1 nogil:
        cdef Py_ssize_t sections = self.found.shape[0]
        self.count, self.enough = count, enough
        memset(&self.found[0, 0], 0, sections * LARGEST_BATCH * sizeof(int64_t))
        self.run(sections, count * self.filter.n * self.filter.stride * 0.004 / sections)
        self.add_up(sections, floors)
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
                if self.units is None:
                    self.count_wrong(live + k, min(GROUP, count - k), first, last, False, found)
                else:
                    self.count_wrong(live + k, min(GROUP, count - k), first, last, True, found)
                k += GROUP
            first = last

    cdef inline void count_wrong(
        self, const Py_ssize_t* group, int size, Py_ssize_t start, Py_ssize_t stop, bint weighs, int64_t* found
    ) noexcept nogil:
        cdef int c, k, vectors = 4 if VECTOR_BYTES == 64 else 1  # what the registers hold
        cdef const int16_t* v[GROUP]
        cdef Ints sums[4 * GROUP]
        cdef Ints wrong[GROUP]
        cdef Ints units, level = ints_fill(self.surely_wrong)
        cdef Py_ssize_t row = start * LANES
        for c in range(GROUP):
            v[c], wrong[c] = &self.rounded_weights[group[min(c, size - 1)], 0], ints_fill(0)
        while row < stop * LANES:
            score_lanes(self.filter.row(row), vectors, v, GROUP, self.filter.width, sums)
            for k in range(vectors):
                units = ints_load(&self.units[row + 16 * k]) if weighs else ints_fill(1)
                for c in range(GROUP):
                    wrong[c] = ints_add_if_below(wrong[c], sums[c * vectors + k], level, units)
            row += 16 * vectors
        for c in range(GROUP):
            if c < size:
                found[group[c]] += ints_total(wrong[c]) * self.unit


@cython.final
cdef class FullCount(Job):
    """Counts one candidate's errors in full."""

    cdef Filter filter
    cdef const uint32_t* table
    cdef Scanner scanner
    cdef Rule rule
    cdef const double* weights
    cdef const int16_t* v
    cdef int32_t surely_wrong, surely_right

    cdef int64_t part(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef Ints sums[4]
        cdef Ints counts = ints_fill(0), low = ints_fill(self.surely_wrong), high = ints_fill(self.surely_right)
        cdef bint weighs = self.scanner.examples.has_costs
        cdef uint64_t below, to_look_at  # one bit for each row of the block
        cdef int64_t wrong = 0
        cdef Py_ssize_t block, lane, row
        cdef int k
        for block in range(start, stop):
            score_lanes(&self.filter.blocks[block, 0], 4, &self.v, 1, self.filter.width, sums)
            below = to_look_at = 0
            for k in range(4):
                below |= ints_below(sums[k], low) << (16 * k)
                to_look_at |= ints_below(sums[k], high) << (16 * k)
                counts = ints_add_if_below(counts, sums[k], low, ints_fill(not weighs))
            to_look_at &= ~0ULL if weighs else ~below
            while to_look_at:
                lane = lowest_bit(to_look_at)
                to_look_at &= to_look_at - 1
                if block * LANES + lane >= self.filter.n:
                    break
                row = row_at(self.table, block * LANES + lane)
                if below >> lane & 1 or self.is_wrong(row):
                    wrong += self.scanner.examples.cost(row)
        return wrong + ints_total(counts)

    cdef inline bint is_wrong(self, Py_ssize_t row) noexcept nogil:
        cdef double score = self.scanner.rows.score(row, self.weights, self.scanner.x0)
        return is_wrong(&self.rule, SIGN[self.scanner.positive[row]] * score, self.scanner.positive[row])


@cython.final
cdef class BatchCounter(Counter):
    cdef Filter filter
    cdef const uint32_t[::1] table
    cdef WeightRounder rounder
    cdef FloorCount floor_count
    cdef FullCount full_count
    cdef int64_t floors[LARGEST_BATCH]
    cdef Py_ssize_t favourite  # the candidate that `prepare` has counted already, or −1
    cdef int64_t favourite_errors

    def __init__(self, Scanner plain, str tie, const uint32_t[::1] table):
        super().__init__(plain, tie)
        cdef FloorCount floor_count = FloorCount()
        cdef FullCount full_count = FullCount()
        self.batch, self.table, self.floor_count, self.full_count = LARGEST_BATCH, table, floor_count, full_count
        if table is not None:
            full_count.table = &table[0]
        self.filter = floor_count.filter = full_count.filter = packed(plain, full_count.table, True)
        self.rounder = WeightRounder(self.filter)
        floor_count.threads = full_count.threads = plain.rows.threads
        full_count.scanner, full_count.rule = plain, self.rule
        full_count.surely_right = (<int32_t>self.filter.error + 1) * UNIT
        floor_count.surely_wrong = full_count.surely_wrong = -full_count.surely_right
        rounded_weights = aligned_zeros(self.batch * padded(self.filter.width), np.int16)
        floor_count.rounded_weights = rounded_weights.reshape(self.batch, -1)
        sections = min(MOST_SECTIONS, self.filter.block_count(), 1 + self.filter.n * self.filter.stride // 50000)
        floor_count.found = np.empty((sections, self.batch), np.int64)
        floor_count.unit, floor_count.units = 1, None
        if plain.examples.has_costs:
            costs = np.asarray(plain.examples.costs)
            floor_count.unit = costs.max() // MOST_UNITS + 1
            units = ((costs if table is None else costs[table]) // floor_count.unit).astype(np.int32)
            floor_count.units = np.pad(units, (0, LANES))

    cdef int prepare(self, const double* candidates, Py_ssize_t count, int64_t errors, bint only_best) except -1 nogil:
        cdef int64_t* floors = self.floors
        cdef Py_ssize_t k, lowest = 0
        for k in range(count):
            self.rounder.write(candidates + k * self.filter.width, &self.floor_count.rounded_weights[k, 0])
        self.favourite = -1
        self.floor_count.write_floors(count, errors, floors)
        if only_best:  # then one full count, of the likeliest winner, rules out nearly all the others
            for k in range(count):
                lowest = k if floors[k] < floors[lowest] else lowest
            self.favourite_errors = self.errors(lowest, candidates + lowest * self.filter.width, errors)
            self.favourite = lowest
        return 0

    cdef int64_t errors(self, Py_ssize_t index, const double* weights, int64_t enough) except -1 nogil:
        if index == self.favourite:
            return self.favourite_errors
        if self.floors[index] >= enough:
            return enough
        if self.favourite >= 0 and self.floors[index] > self.favourite_errors:
            return enough
        self.full_count.weights, self.full_count.v = weights, &self.floor_count.rounded_weights[index, 0]
        return self.full_count.run(self.filter.block_count(), LANES * self.filter.stride * 0.05)
