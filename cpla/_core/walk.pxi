# The walk that PLA, Pocket and the dual form share: which mistake comes next, and when to stop.
#
# All of its state is in the Walk, so it can pause after any visit or update and carry on with the same result.
#
# Uses: examples, order, pocket, scanner

from cpla._core.primitives.randomness cimport random_below, random_bits, random_share, skipped
from cpla._core.primitives.rules cimport Rule, is_wrong, prediction_rule, training_rule


cdef enum Stop:
    PAUSED
    SEPARATED
    MAX_UPDATES
    MAX_EPOCHS
    MAX_IMPROVEMENTS
    STREAK

STOP_NAMES = ("paused", "separated", "max_updates", "max_epochs", "max_improvements", "streak")

cdef enum:
    NO_ROW = -1
    MOST_DRAWN_AHEAD = 256


@cython.final
cdef class Walk:
    cdef Scanner scanner
    cdef Order order
    cdef Pocket pocket
    cdef const double[::1] start
    cdef Rule rule, prediction
    cdef bint tosses, repeats
    cdef bint delegates  # whether the scanner may update by itself, since nothing else follows an update
    cdef int64_t max_updates, max_visits, streak

    cdef readonly int64_t updates, visits
    cdef readonly int64_t drawn_visits  # to rows drawn in search of a random mistake
    cdef Stop stop
    cdef uint64_t random  # for the coin and random mistakes; the order has a state of its own
    cdef Py_ssize_t position  # in the current pass
    cdef int64_t last_mistake, last_unsettled  # `visits` just after each
    cdef Py_ssize_t chosen  # the row that is next to update
    cdef Py_ssize_t repeated  # the row that may need another update, and its y·score before the last one
    cdef double repeated_score
    cdef Py_ssize_t draws, listed_row  # the search for a random mistake
    cdef int64_t listed
    # Its rows are drawn ahead. Those from `next_drawn` on are what the state `drawn_from` would give.
    cdef uint32_t drawn_rows[MOST_DRAWN_AHEAD]
    cdef Py_ssize_t next_drawn, drawn
    cdef uint64_t drawn_from

    cdef int64_t[::1] row_log, visit_log
    cdef double[::1] counts  # updates on each row
    # The mean of w over N visits is w − Σ(visits before each update × that update)/N, and likewise for α.
    cdef double[::1] lag, count_lag

    def __init__(self, Scanner scanner, start, str tie, bint repeats, limits, Pocket pocket, counts, lag, count_lag):
        self.scanner, self.order, self.start, self.pocket = scanner, scanner.order, start, pocket
        self.rule, self.prediction = training_rule(tie, scanner.margin), prediction_rule(tie)
        self.tosses, self.repeats = tie == "coin" and scanner.margin == 0, repeats
        self.delegates = pocket is None and not repeats and self.order.kind != FIRST_MISTAKE
        self.max_updates, self.max_visits, self.streak = limits
        self.counts, self.lag, self.count_lag, self.row_log = counts, lag, count_lag, None

    @property
    def stop_name(self):
        return STOP_NAMES[<int>self.stop]

    def begin(self, uint64_t seed):
        with nogil:
            self.restart(seed)

    def use(self, Scanner scanner):
        """Scan with this from now on."""
        with nogil:
            scanner.catch_up()
        self.scanner = scanner

    @property
    def averaged_visits(self):
        return self.visits_to_average()

    def log_into(self, int64_t[::1] rows, int64_t[::1] visits):
        self.row_log, self.visit_log = rows, visits

    def advance(self, int64_t updates, int64_t visits):
        """Walk until the end, or until either total is reached."""
        with nogil:
            self.run(updates, visits)

    def conclude(self, double[::1] answer):
        """Write the weights that the run would return now. Gives (converged, their errors, the walk's errors)."""
        cdef bint converged
        cdef int64_t errors, last_errors = 0
        with nogil:
            converged = self.is_separated()
            errors = last_errors = self.write_answer(converged, &answer[0])
            if self.pocket is not None or self.lag is not None:
                last_errors = self.walk_errors(converged)
        return converged, errors, last_errors

    cdef int restart(self, uint64_t seed) except -1 nogil:
        self.updates = self.visits = self.drawn_visits = self.last_mistake = self.last_unsettled = 0
        self.position = self.draws = self.listed = 0
        self.stop, self.chosen, self.repeated = PAUSED, NO_ROW, NO_ROW
        self.order.restart(random_bits(&seed))
        self.random = random_bits(&seed)
        memcpy(&self.scanner.weights[0], &self.start[0], self.start.shape[0] * sizeof(double))
        self.scanner.catch_up()
        if self.lag is not None:
            memset(&self.lag[0], 0, self.lag.shape[0] * sizeof(double))
        if self.pocket is not None:
            self.pocket.restart(&self.start[0])
        return 0

    cdef int run(self, int64_t until_updates, int64_t until_visits) except -1 nogil:
        while self.stop == PAUSED:
            if self.pocket is not None and self.pocket.is_due():
                self.pocket.settle()
                if self.pocket.improvements >= self.pocket.most_improvements:
                    self.stop = MAX_IMPROVEMENTS
                    break
            if self.updates >= self.max_updates:
                self.stop = MAX_UPDATES
            elif self.updates >= until_updates:
                break
            else:
                if self.repeated != NO_ROW:
                    self.look_again()
                while self.chosen == NO_ROW:
                    if self.stop != PAUSED or self.visits >= until_visits:
                        return 0
                    if self.order.kind == RANDOM_MISTAKE:
                        self.seek_random_mistake(until_visits)
                    else:
                        self.seek_in_order(min(until_updates, self.max_updates), until_visits)
                self.update(self.chosen)
        return 0

    cdef inline int update(self, Py_ssize_t row) except -1 nogil:
        if self.repeats:
            self.repeated_score = self.scanner.score(row)
        self.scanner.update(row)
        self.note(row, self.visits - 1)
        if self.pocket is not None:
            self.pocket.offer(&self.scanner.weights[0], row)
        if self.repeats:
            self.repeated = row
        self.chosen = NO_ROW
        return 0

    cdef inline void note(self, Py_ssize_t row, int64_t visits_before) noexcept nogil:
        if self.counts is not None:
            self.counts[row] += 1
        if self.row_log is not None:
            self.row_log[self.updates], self.visit_log[self.updates] = row, visits_before + 1
        if self.lag is not None:
            self.scanner.add_update(row, visits_before, &self.lag[0])
            if self.count_lag is not None:
                self.count_lag[row] += visits_before
        self.updates += 1

    cdef inline void note_corrections(self) noexcept nogil:
        """Take account of the updates that the scanner has made by itself."""
        cdef const Py_ssize_t* positions = self.scanner.corrected
        cdef Py_ssize_t k, count = self.scanner.corrections
        cdef int64_t earlier_visits = self.visits - self.position
        self.last_mistake = self.last_unsettled = earlier_visits + positions[count - 1] + 1
        if self.counts is None and self.row_log is None and self.lag is None:
            self.updates += count
            return
        for k in range(count):
            self.note(row_at(self.order.table, positions[k]), earlier_visits + positions[k])

    cdef inline bint is_mistake(self, Py_ssize_t row, double score) noexcept nogil:
        """Judge a row that was just visited, from its y·score."""
        if not is_wrong(&self.rule, score, self.scanner.positive[row]):
            return False
        self.last_unsettled = self.visits
        return not (self.tosses and score == 0 and random_bits(&self.random) >> 63)

    cdef inline void choose(self, Py_ssize_t row) noexcept nogil:
        self.chosen, self.last_mistake = row, self.visits

    cdef int look_again(self) except -1 nogil:
        cdef double score = self.scanner.score(self.repeated)
        if score > self.repeated_score and self.is_mistake(self.repeated, score):
            self.chosen = self.repeated
        self.repeated = NO_ROW
        return 0

    cdef inline Py_ssize_t visit(self, int64_t most, int64_t room) except -2 nogil:
        """Visit up to `most` rows of this pass, as far as one that the scanner leaves. Gives it, if it is a mistake."""
        cdef Py_ssize_t row, found, stop = self.position + min(most, self.order.n - self.position)
        if self.order.drawn < stop:
            self.order.draw(stop)
        self.scanner.room, self.scanner.corrections = min(room, MOST_CORRECTED), 0
        found = self.scanner.scan(self.position, stop)
        if self.scanner.corrections:
            self.note_corrections()
        self.visits += min(found + 1, stop) - self.position
        self.position = min(found + 1, stop)
        if found == stop:
            return NO_ROW
        row = row_at(self.order.table, found)
        return row if self.is_mistake(row, self.scanner.found) else NO_ROW

    cdef inline int seek_in_order(self, int64_t until_updates, int64_t until_visits) except -1 nogil:
        cdef int64_t limit = min(self.max_visits, self.last_mistake + self.streak)
        cdef int64_t clean = self.last_unsettled + self.order.n  # a fixed order has by then shown every row right
        if self.position == self.order.n or self.visits >= limit or self.visits >= clean:
            if self.review(limit, clean):
                return 0
        if self.order.is_fixed:
            limit = min(limit, clean)
        # The last update before a pause is always the walk's own, so that the scanner need not know of limits.
        cdef int64_t room = until_updates - self.updates - 1 if self.delegates else 0
        cdef Py_ssize_t row = self.visit(min(limit, until_visits) - self.visits, room)
        if row != NO_ROW:
            self.choose(row)
            if self.order.kind == FIRST_MISTAKE:
                self.position = 0
        return 0

    cdef bint review(self, int64_t limit, int64_t clean) except -1 nogil:
        """At the end of a pass, or at a limit: whether the run ends here."""
        cdef Py_ssize_t n = self.order.n
        cdef bint separated = self.visits >= clean
        if separated and not self.order.is_fixed:
            separated = self.position == n and (self.order.kind == RESHUFFLED or self.is_separated())
        if separated:
            # No row can update again, so the visits up to the end are only counted. Sampling has no final pass:
            # given a streak, it goes on to that.
            if self.order.kind == SAMPLED and self.streak < INT64_MAX // 2:
                self.visits = limit
            else:
                self.visits = min(limit, self.visits + n - self.position)
                separated = self.visits % n == 0 or self.order.kind == FIRST_MISTAKE
                self.stop = SEPARATED if separated else PAUSED
        if self.visits >= self.last_mistake + self.streak:
            self.stop = STREAK
        elif self.stop == PAUSED and self.visits >= self.max_visits:
            self.stop = MAX_EPOCHS
        elif self.position == n:
            self.position = 0
            self.order.begin_epoch()
        return self.stop != PAUSED

    cdef int seek_random_mistake(self, int64_t until_visits) except -1 nogil:
        """Draw rows until one is a mistake. If mistakes prove rare, list them all and keep one at random."""
        cdef Py_ssize_t row, n = self.order.n, most_draws = 8 + n // 8
        while self.draws < most_draws:
            if self.visits >= until_visits:
                return 0
            row = self.visit_drawn(min(most_draws - self.draws, until_visits - self.visits))
            if row != NO_ROW:
                self.draws = 0
                self.choose(row)
                return 0
        row = self.visit(until_visits - self.visits, 0)
        if row != NO_ROW and self.replaces_listed(row):
            self.listed_row = row
        if self.position == n:
            if self.listed:
                self.choose(self.listed_row)
            elif self.visits >= self.last_unsettled + n:
                self.stop = SEPARATED
            self.position = self.draws = self.listed = 0
        return 0

    cdef inline Py_ssize_t visit_drawn(self, int64_t most) except -2 nogil:
        """`visit`, for rows drawn at random."""
        cdef uint64_t state = self.random
        if self.next_drawn == self.drawn or self.drawn_from != state:
            self.drawn_from, self.next_drawn, self.drawn = state, 0, min(MOST_DRAWN_AHEAD, 16 + self.order.n // 64 * 8)
            self.order.sample(&state, self.drawn_rows, self.drawn)
        cdef Py_ssize_t stop = self.next_drawn + min(most, self.drawn - self.next_drawn)
        self.scanner.room = self.scanner.corrections = 0
        cdef Py_ssize_t found = self.scanner.scan_rows(self.drawn_rows, self.next_drawn, stop)
        cdef Py_ssize_t used = min(found + 1, stop) - self.next_drawn
        self.random = self.drawn_from = skipped(self.random, used)
        self.next_drawn, self.draws = self.next_drawn + used, self.draws + used
        self.visits, self.drawn_visits = self.visits + used, self.drawn_visits + used
        if found < stop and self.is_mistake(self.drawn_rows[found], self.scanner.found):
            return self.drawn_rows[found]
        return NO_ROW

    cdef inline bint replaces_listed(self, Py_ssize_t row) noexcept nogil:
        """List one more mistake, and draw whether it becomes the one that is kept. That leaves each a fair chance."""
        cdef int64_t cost = self.scanner.examples.cost(row)
        self.listed += cost
        if self.order.is_weighted:
            return random_share(&self.random, self.listed) < cost
        return random_below(&self.random, self.listed) == 0

    cdef int64_t visits_to_average(self) noexcept nogil:
        """Once the rows are separated, the epochs that are left would all end with the same weights."""
        return self.max_visits if self.stop == SEPARATED and self.max_visits < INT64_MAX // 2 else self.visits

    cdef bint is_separated(self) except -1 nogil:
        return self.stop == SEPARATED or self.scanner.count(&self.scanner.weights[0], self.rule, 1) == 0

    cdef int64_t walk_errors(self, bint separated) except -1 nogil:
        if self.pocket is not None and not separated:
            return self.pocket.counter.all_errors(&self.scanner.weights[0])
        return 0 if separated else self.scanner.count(&self.scanner.weights[0], self.prediction, INT64_MAX)

    cdef int64_t write_answer(self, bint separated, double* answer) except -1 nogil:
        """The pocket, the mean or the current weights. Gives their errors."""
        cdef Py_ssize_t j, width = self.start.shape[0]
        if self.pocket is not None:
            self.pocket.settle()
            if not separated:
                memcpy(answer, &self.pocket.weights[0], width * sizeof(double))
                return self.pocket.errors
        if self.lag is None or self.visits == 0:
            memcpy(answer, &self.scanner.weights[0], width * sizeof(double))
            return self.walk_errors(separated)
        cdef double visits = self.visits_to_average()
        for j in range(width):
            answer[j] = (self.scanner.weights[j] * visits - self.lag[j]) / visits
        return self.scanner.count(answer, self.prediction, INT64_MAX)
