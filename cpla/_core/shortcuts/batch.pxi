# Batched counts: take Pocket's candidates together, a tile of the filter at a time, and drop each once it cannot win.
#
# Bound. By the filter's proof, a row that scores below −E − 1 is wrong, whatever the tie rule, so the number of
# such rows is a floor under a candidate's errors. A candidate whose floor reaches the pocket's errors cannot enter it,
# since those only fall. The others are counted again, with the exact score for the rows that the filter leaves open.
#
# The rows may stand in any order, so those that candidates most often get wrong come first. With sample weights the
# floor adds up each row's cost, rounded down to a whole number of units, so it is still a floor.
#
# If only the best candidate is wanted, one that is counted exactly also rules out all whose floors are above its count.
#
# Supports what the filter does.
# Uses: examples, filter, hardest, job, memory, packing, pocket, rows, scanner

from cpla._core.primitives.integers cimport LANES, UNIT, padded, score_lanes
from cpla._core.primitives.rules cimport Rule, is_wrong, prediction_rule
from cpla._core.primitives.vectors cimport VECTOR_BYTES, Ints, ints_add_if_below, ints_below, ints_fill, ints_load
from cpla._core.primitives.vectors cimport ints_total, lowest_bit


cdef enum:
    LARGEST_BATCH = 512
    TILE_BYTES = 16384
    MOST_UNITS = 100000  # in one row's cost, so that a tile's sum fits 32 bits
    MOST_SECTIONS = 64
    MOST_SAMPLED_BYTES = 1 << 20
    FEWEST_SAMPLED_BLOCKS = 96  # with fewer, a sample would say too little
    GROUP = 4  # candidates that share each load of a tile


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

    def __init__(self, Scanner plain, str tie, Py_ssize_t batch, bint sorts):
        cdef HardestFirst packing
        if sorts:
            packing = HardestFirst(plain)
            self.filter, self.table = packing.filter, packing.rows
        else:
            self.filter, self.table = packed(plain, NULL, True), None
        self.examples = plain.examples
        self.rule, self.threads = prediction_rule(tie), plain.rows.threads
        self.surely_right = (<int32_t>self.filter.error + 1) * UNIT
        width = padded(self.filter.width)
        self.rounded_weights = aligned_zeros(batch * width, np.int16).reshape(batch, width)
        sections = min(MOST_SECTIONS, self.filter.block_count(), 1 + self.filter.n * self.filter.stride // 50000)
        self.found = np.empty((sections, LARGEST_BATCH), np.int64)
        self.unit, self.units = 1, None
        if self.examples.has_costs:
            costs = np.asarray(self.examples.costs)
            self.unit = costs.max() // MOST_UNITS + 1
            units = ((costs[self.table] if sorts else costs) // self.unit).astype(np.int32)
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

    cdef void estimate(self, Py_ssize_t count, int64_t* errors) noexcept nogil:
        """Floors for the first `count` candidates, on an even sample of the blocks."""
        cdef Py_ssize_t k, blocks = self.filter.block_count()
        cdef Py_ssize_t samples = min(blocks // 24, 1 + MOST_SAMPLED_BYTES // (2 * LANES * self.filter.stride))
        cdef Py_ssize_t live[LARGEST_BATCH]
        self.is_exact = False
        for k in range(count):
            self.chosen[k], live[k], errors[k] = k, k, 0
        for k in range(samples):
            self.count_tile(live, count, (2 * k + 1) * blocks // (2 * samples), 1, errors)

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
            self.count_tile(live, count, first, last - first, found)
            first = last

    cdef void count_tile(
        self, const Py_ssize_t* live, Py_ssize_t count, Py_ssize_t first, Py_ssize_t blocks, int64_t* found
    ) noexcept nogil:
        cdef Py_ssize_t last = first + blocks
        while count > 0:
            if self.is_exact:
                self.count_wrong(live, min(GROUP, count), first, last, True, self.units is not None, found)
            elif self.units is None:
                self.count_wrong(live, min(GROUP, count), first, last, False, False, found)
            else:
                self.count_wrong(live, min(GROUP, count), first, last, False, True, found)
            live, count = live + GROUP, count - GROUP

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
    cdef bint is_counted[LARGEST_BATCH]
    cdef int64_t candidates_seen

    def __init__(self, Scanner plain, str tie, Py_ssize_t batch, bint sorts):
        super().__init__(plain, tie)
        self.batch = min(batch, LARGEST_BATCH)
        self.job = BatchCount(plain, tie, self.batch, sorts)
        self.rounder = WeightRounder(self.job.filter)
        self.guesses = self.job.filter.block_count() >= FEWEST_SAMPLED_BLOCKS

    cdef int prepare(self, const double* candidates, Py_ssize_t count, int64_t errors, bint only_best) except -1 nogil:
        cdef Py_ssize_t k
        self.take(candidates, count)
        if only_best and self.guesses and self.candidates_seen < 2 * count and count > 4 * GROUP:
            self.job.estimate(count, self.counts)  # the pocket is still poor, so first find a better one to beat
            errors = self.count_favourites(count, INT64_MAX, errors)
        self.job.write(self.choose(count, INT64_MAX), errors, False, self.counts)
        if only_best:
            errors = self.count_favourites(count, errors, errors)
        self.job.write(self.choose(count, errors), errors, True, self.counts)
        for k in range(count):
            self.counts[k] = self.counts[k] if self.counts[k] < errors else INT64_MAX
        self.candidates_seen += count
        return 0

    cdef int64_t errors(self, Py_ssize_t index, const double* weights, int64_t enough) except -1 nogil:
        return self.counts[index]

    cdef int64_t all_errors(self, const double* weights) except -1 nogil:
        self.take(weights, 1)
        self.job.write(self.choose(1, INT64_MAX), INT64_MAX, True, self.counts)
        return self.counts[0]

    cdef void take(self, const double* candidates, Py_ssize_t count) noexcept nogil:
        cdef Py_ssize_t k
        self.job.candidates = candidates
        for k in range(count):
            self.rounder.write(candidates + k * self.job.filter.width, &self.job.rounded_weights[k, 0])
            self.counts[k], self.is_counted[k] = 0, False

    cdef Py_ssize_t choose(self, Py_ssize_t count, int64_t limit) noexcept nogil:
        """Choose the candidates whose counts are not final, and are below the limit. Gives how many there are."""
        cdef Py_ssize_t k, chosen = 0
        for k in range(count):
            self.job.chosen[chosen] = k
            chosen += (self.counts[k] < limit) & (not self.is_counted[k])
        return chosen

    cdef int64_t count_favourites(self, Py_ssize_t count, int64_t limit, int64_t errors) except -1 nogil:
        """Count the likeliest winners exactly, which rules out most others. Gives the errors to beat from now on."""
        cdef Py_ssize_t k, other, left = self.choose(count, limit), favourites = min(left, GROUP)
        cdef Py_ssize_t* chosen = self.job.chosen
        for k in range(favourites):
            for other in range(k + 1, left):
                if self.counts[chosen[other]] < self.counts[chosen[k]]:
                    chosen[k], chosen[other] = chosen[other], chosen[k]
        self.job.write(favourites, errors, True, self.counts)
        for k in range(favourites):
            self.is_counted[chosen[k]], errors = True, min(errors, self.counts[chosen[k]] + 1)
        return errors
