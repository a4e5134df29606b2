# One chain of the search: a heavy ball that rolls over a blurred count of errors, and is shaken as it goes.
#
# Rows and weights have length 1, and a row is right if its score is above 0. With u = score / blur, a row pushes the
# weights towards itself with a force that is greatest at u = 0, and fades to nothing at u = 1 and at u = −tail. So a
# row that is far on the wrong side is given up. Steps look only at the rows in a band around the boundary.

cimport cython
from libc.math cimport fabs, sqrt
from libc.stdint cimport int32_t, int64_t, uint64_t
from libc.string cimport memcpy, memset

import numpy as np

from ..primitives.randomness cimport random_bits
from .vectors cimport dot

cdef enum:
    TILE = 32  # rows of the band are stored in tiles, column by column, so that the loops vectorise
    LANES = 8
    POLL_VALUES = 1 << 21

cdef float CLEAR = 1e-7  # a smaller score may owe its sign to the rounding of the rows
cdef double MOMENTUM = 0.93, STRIDE = 0.15
cdef float MOST_PUSH = 30  # a row heavier than this many usual ones would make the steps tiny
cdef double FARTHEST = 0.3  # how far the ball may roll on a tangent plane before it is put back on the sphere


cdef inline float random_shake(uint64_t* state) noexcept nogil:
    """Uniform, with mean 0 and variance 1."""
    return <int32_t>(random_bits(state) >> 32) * <float>(1.7320508 / 2147483648.0)


cdef inline float total(const float* values, int count) noexcept nogil:
    cdef float result = 0
    cdef int k
    for k in range(count):
        result += values[k]
    return result


@cython.final
cdef class Chain:
    """Weights `w` on the move, and the best that they have been. Long passes call `poll`, which may raise."""

    cdef const float[:, ::1] rows
    cdef const int64_t[::1] costs
    cdef double unit_cost, tail, band
    cdef Py_ssize_t n, width, tile_count, poll_mask
    cdef object poll
    cdef uint64_t random
    cdef double[::1] position, best, trial
    cdef float[::1] tiles, shift, best_shift, velocity, force_lanes
    cdef int64_t errors_outside
    cdef float errors_inside, crowd
    cdef readonly int64_t best_errors

    def __init__(self, rows, costs, double unit_cost, w, double tail, uint64_t seed, poll):
        self.rows, self.costs, self.unit_cost, self.tail, self.random = rows, costs, unit_cost, tail, seed
        self.n, self.width = rows.shape
        self.poll, self.poll_mask = poll, (1 << (POLL_VALUES // (self.width + 8)).bit_length()) - 1
        self.position, self.best, self.trial = np.array([w, w, w], np.float64)
        self.shift, self.best_shift, self.velocity = np.zeros((3, self.width), np.float32)
        self.force_lanes = np.zeros(self.width * LANES, np.float32)
        self.tiles = np.empty((self.n // TILE + 1) * (self.width + 2) * TILE, np.float32)
        self.best_errors = self.count_errors(&self.best[0])
        self.band = 2

    @property
    def w(self):
        return np.array(self.position)

    @property
    def best_w(self):
        return np.array(self.best)

    def roll(self, double blur, double heat, double work):
        """Go on for about this much work, and return how much it was."""
        cdef double spent = 0
        with nogil:
            while spent < work and self.best_errors:
                spent += self.roll_in_band(blur, heat, work - spent)
        return spent

    cdef double roll_in_band(self, double blur, double heat, double work) except -1 nogil:
        """Gather the rows near the boundary, and step until the ball has gone so far that others may matter."""
        cdef double margin = self.band * blur, reach = min(FARTHEST, margin * sqrt(self.width) / 2)
        self.gather(-self.tail * blur - margin, blur + margin)
        cdef double pass_work = self.n * (3 + 0.4 * self.width)
        cdef double gather_work = pass_work + self.tile_count * TILE * (4 + 0.8 * self.width)
        cdef double step_work = 30 + 5 * self.width + self.tile_count * TILE * (0.5 + 0.1 * self.width)
        cdef double spent = 0, distance = 0, next_poll = POLL_VALUES * 4
        cdef float fewest = 3e38
        memset(&self.shift[0], 0, self.width * sizeof(float))
        while distance < reach and spent < max(work, gather_work):
            self.measure(blur)
            if self.errors_inside < fewest:
                fewest = self.errors_inside
                memcpy(&self.best_shift[0], &self.shift[0], self.width * sizeof(float))
            distance = self.step(blur, heat)
            spent += step_work
            if spent > next_poll:
                next_poll += POLL_VALUES * 4
                self.poll_at(self.poll_mask)

        # A wider band makes steps dearer and gathering rarer.
        if spent > 4 * gather_work:
            self.band = max(0.5, self.band / 1.1)
        elif distance >= reach and reach < FARTHEST:
            self.band *= 1.1
        if self.errors_outside + fewest * self.unit_cost < self.best_errors * (1 - 1e-9):
            self.consider(&self.best_shift[0])
            spent += pass_work
        self.move(&self.shift[0], &self.position[0])
        return spent + gather_work

    cdef int gather(self, double low, double high) except -1 nogil:
        """Fill the tiles. Each holds its rows' scores, their costs, and then their parts at right angles to w."""
        cdef Py_ssize_t i, j, count = 0, width = self.width, size = (width + 2) * TILE
        cdef const double* w = &self.position[0]
        cdef const float* row
        cdef float* slot
        cdef double score
        self.errors_outside = 0
        for i in range(self.n):
            self.poll_at(i)
            row = &self.rows[i, 0]
            score = dot(row, w, width)
            self.errors_outside += self.costs[i] * (score <= low)
            if fabs(2 * score - low - high) < high - low:
                slot = &self.tiles[count // TILE * size + count % TILE]
                slot[0], slot[TILE] = score, self.costs[i] / self.unit_cost
                for j in range(width):
                    slot[(j + 2) * TILE] = row[j] - score * w[j]
                count += 1
        while count % TILE:
            for j in range(width + 2):
                self.tiles[count // TILE * size + count % TILE + j * TILE] = 0
            count += 1
        self.tile_count = count // TILE
        return 0

    cdef void measure(self, double blur) noexcept nogil:
        """The band's errors at the shifted weights, the force on them, and how many rows exert it."""
        cdef float scores[TILE]
        cdef float pushes[TILE]
        cdef float errors[TILE]
        cdef float crowd[TILE]
        cdef float right_slope = 1 / blur, wrong_slope = 1 / (self.tail * blur), most_push = MOST_PUSH
        cdef float push, shift, cost, one = 1, zero = 0, clear = CLEAR
        cdef const float* tile = &self.tiles[0]
        cdef const float* column
        cdef float* lanes
        cdef float sums[LANES]
        cdef Py_ssize_t _, j, k
        memset(&self.force_lanes[0], 0, self.width * LANES * sizeof(float))
        for k in range(TILE):
            errors[k] = crowd[k] = 0
        for _ in range(self.tile_count):
            for k in range(TILE):
                scores[k] = tile[k]
            for j in range(self.width):
                column, shift = tile + (j + 2) * TILE, self.shift[j]
                for k in range(TILE):
                    scores[k] += shift * column[k]
            for k in range(TILE):
                cost = tile[TILE + k]
                push = max(zero, one - max(scores[k] * right_slope, -scores[k] * wrong_slope))
                pushes[k] = push * min(cost, most_push)
                crowd[k] += pushes[k]
                errors[k] += cost if scores[k] <= clear else zero
            for j in range(self.width):
                column, lanes = tile + (j + 2) * TILE, &self.force_lanes[j * LANES]
                for k in range(LANES):
                    sums[k] = lanes[k] + (
                        (pushes[k] * column[k] + pushes[k + 8] * column[k + 8])
                        + (pushes[k + 16] * column[k + 16] + pushes[k + 24] * column[k + 24])
                    )
                for k in range(LANES):
                    lanes[k] = sums[k]
            tile += (self.width + 2) * TILE
        self.errors_inside, self.crowd = total(errors, TILE), total(crowd, TILE)

    cdef double step(self, double blur, double heat) noexcept nogil:
        """One step of Langevin dynamics, shorter where many rows push. Returns the length of the shift."""
        cdef double area = (1 + self.tail) / 2  # under a row's force: the energy of one error
        cdef float rate = STRIDE / (1 + 2 * self.crowd / area / self.width)
        cdef float shake = sqrt(heat * area * rate * (1 - MOMENTUM * MOMENTUM))
        cdef float momentum = MOMENTUM, square = 0
        cdef Py_ssize_t j
        for j in range(self.width):
            self.velocity[j] = (
                momentum * self.velocity[j]
                + rate * total(&self.force_lanes[j * LANES], LANES)
                + shake * random_shake(&self.random)
            )
            self.shift[j] += <float>blur * self.velocity[j]
            square += self.shift[j] * self.shift[j]
        return sqrt(square)

    cdef void move(self, const float* shift, double* out) noexcept nogil:
        """The point of the sphere that this shift on the tangent plane stands for."""
        cdef double along = dot(shift, &self.position[0], self.width), square = 0
        cdef Py_ssize_t j
        for j in range(self.width):
            out[j] = self.position[j] * (1 - along) + shift[j]
            square += out[j] * out[j]
        for j in range(self.width):
            out[j] /= sqrt(square)

    cdef int consider(self, const float* shift) except -1 nogil:
        self.move(shift, &self.trial[0])
        cdef int64_t errors = self.count_errors(&self.trial[0])
        if errors < self.best_errors:
            self.best_errors = errors
            memcpy(&self.best[0], &self.trial[0], self.width * sizeof(double))
        return 0

    cdef int64_t count_errors(self, const double* w) except -1 nogil:
        cdef int64_t errors = 0
        cdef Py_ssize_t i
        for i in range(self.n):
            self.poll_at(i)
            errors += self.costs[i] * (dot(&self.rows[i, 0], w, self.width) <= CLEAR)
        return errors

    cdef inline int poll_at(self, Py_ssize_t row) except -1 nogil:
        if row & self.poll_mask == self.poll_mask:
            with gil:
                self.poll()
        return 0
