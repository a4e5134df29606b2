# Packs witnesses: sets of rows with weights λ > 0 and Σ λᵢzᵢ = 0, which no w can all get right.
#
# Each witness is worth the least cost left on any of its rows, and takes that much from each, so the worths add up to a
# lower bound. A witness starts from one target row, and the first phase of the simplex method looks for pool rows
# that cancel it. The basis starts as ± the unit vectors, which the method then drives out.

cimport cython
from libc.math cimport fabs
from libc.stdint cimport int64_t, uint8_t

import numpy as np

from .vectors cimport dot

cdef enum:
    UNIT_VECTOR = -1  # in the basis, in place of a row's number
    MOST_CHECKED = 400  # coordinates. With more, a check would keep Ctrl-C waiting

cdef double TINY = 1e-9


@cython.final
cdef class Packer:
    """The first `targets` rows are the targets, and the rest are the pool. Each entry is right to within `slack`."""

    cdef const double[:, ::1] rows
    cdef const uint8_t[::1] strict
    cdef int64_t[::1] costs_left
    cdef Py_ssize_t[::1] pool, basis
    cdef double[:, ::1] inverse
    cdef double[::1] weights, prices, column
    cdef double slack, spent
    cdef Py_ssize_t width, targets, target, pool_size, cursor, pivots
    cdef readonly list found  # (rows, worth, is_proved) for each witness. Only exact arithmetic can prove the others

    def __init__(self, rows, costs, strict, Py_ssize_t targets, double slack):
        self.rows, self.costs_left, self.strict = rows, np.array(costs), strict.view(np.uint8)
        self.targets, self.slack, self.width = targets, slack, rows.shape[1]
        self.pool = np.roll(np.arange(len(rows), dtype=np.intp), -targets)
        self.basis = np.zeros(self.width, np.intp)
        self.pool_size = len(rows) - targets
        self.inverse = np.zeros((self.width, self.width))
        self.weights, self.prices, self.column = np.zeros((3, self.width))
        self.found = []

    @property
    def is_done(self):
        return self.target == self.targets

    def pack(self, double work):
        """Go on for about this much work or until no target is left, and return how much it was."""
        self.spent = 0
        with nogil:
            while self.target < self.targets and self.spent < work:
                self.step()
        return self.spent

    cdef int step(self) except -1 nogil:
        cdef Py_ssize_t entering
        if not self.costs_left[self.target]:
            self.target += 1
            return 0
        if not self.pivots:
            self.reset_basis()
        self.spent += 40 + 1.2 * self.width * self.width
        if self.write_prices() < TINY:
            self.take_witness()
            self.pivots = 0
            return 0
        entering = self.best_priced_row()
        self.pivots += 1
        if entering < 0 or self.pivots > 20 * self.width or not self.pivot(entering):
            self.pool[self.pool_size] = self.target  # it may yet help to cancel another target
            self.pool_size += 1
            self.target += 1
            self.pivots = 0
        return 0

    cdef void reset_basis(self) noexcept nogil:
        cdef Py_ssize_t j, k
        for j in range(self.width):
            for k in range(self.width):
                self.inverse[j, k] = 0
            self.inverse[j, j] = -1 if self.rows[self.target, j] > 0 else 1
            self.basis[j], self.weights[j] = UNIT_VECTOR, fabs(self.rows[self.target, j])

    cdef double write_prices(self) noexcept nogil:
        """Returns the weight that the unit vectors still carry. A row lowers it at the rate row·prices."""
        cdef double carried = 0
        cdef Py_ssize_t j, k
        for k in range(self.width):
            self.prices[k] = 0
        for j in range(self.width):
            if self.basis[j] == UNIT_VECTOR:
                carried += self.weights[j]
                for k in range(self.width):
                    self.prices[k] += self.inverse[j, k]
        return carried

    cdef Py_ssize_t best_priced_row(self) noexcept nogil:
        """The best of the next few rows of the pool, or of as many as it takes to find one that helps."""
        cdef Py_ssize_t row, seen = 0, best = -1
        cdef double gain, most = TINY
        while seen < self.pool_size and (best < 0 or seen < 3 * self.width):
            if self.cursor >= self.pool_size:
                self.cursor = 0
            row = self.pool[self.cursor]
            if not self.costs_left[row]:
                self.pool_size -= 1
                self.pool[self.cursor] = self.pool[self.pool_size]
                continue
            gain = dot(&self.rows[row, 0], &self.prices[0], self.width)
            if gain > most:
                most, best = gain, row
            self.cursor += 1
            seen += 1
        self.spent += seen * (3 + 0.4 * self.width)
        return best

    cdef bint pivot(self, Py_ssize_t entering) noexcept nogil:
        cdef Py_ssize_t j, k, leaving = -1
        cdef double ratio, factor, least = 1e300
        for j in range(self.width):
            self.column[j] = dot(&self.inverse[j, 0], &self.rows[entering, 0], self.width)
            if self.column[j] > TINY:
                ratio = (max(self.weights[j], 0.0) + 1e-13) / self.column[j]  # ties go to the larger pivot
                if ratio < least:
                    least, leaving = ratio, j
        if leaving < 0:
            return False
        self.basis[leaving] = entering
        factor = 1 / self.column[leaving]
        self.weights[leaving] *= factor
        for k in range(self.width):
            self.inverse[leaving, k] *= factor
        for j in range(self.width):
            if j != leaving:
                factor = self.column[j]
                self.weights[j] -= factor * self.weights[leaving]
                for k in range(self.width):
                    self.inverse[j, k] -= factor * self.inverse[leaving, k]
        return True

    cdef inline bint is_used(self, Py_ssize_t j) noexcept nogil:
        return self.basis[j] != UNIT_VECTOR and self.weights[j] > TINY

    cdef int take_witness(self) except -1 nogil:
        cdef int64_t worth = self.costs_left[self.target]
        cdef bint is_full = True, has_strict_row = self.strict[self.target]
        cdef Py_ssize_t j
        for j in range(self.width):
            if self.is_used(j):
                worth = min(worth, self.costs_left[self.basis[j]])
                has_strict_row |= self.strict[self.basis[j]]
            else:
                is_full = False
        if not has_strict_row:  # a score of 0 on every row would get them all right
            self.costs_left[self.target] = 0
            return 0
        self.costs_left[self.target] -= worth
        for j in range(self.width):
            if self.is_used(j):
                self.costs_left[self.basis[j]] -= worth
        cdef bint is_proved = is_full and self.width <= MOST_CHECKED and self.is_certain()
        self.spent += 300 + 30 * self.width
        with gil:
            rows = [self.target] + [self.basis[j] for j in range(self.width) if self.is_used(j)]
            self.found.append((rows, worth, is_proved))
        return 0

    cdef bint is_certain(self) noexcept nogil:
        """Whether the exact solution of Bλ = −target is above 0, where B has the exact basis rows as its columns.

        With R the computed inverse, if ‖I − RB‖ < 1/2 then it is within 2‖R‖·‖residual‖ of `weights`, in the ∞-norm.
        """
        cdef Py_ssize_t j, k, width = self.width
        cdef double size, departure, residual, norm = 0, worst_residual = 0, least = 1e300, total = 1
        self.spent += 0.4 * width * width * (width + 6)
        for j in range(width):
            size, departure, residual = 0, 0, self.rows[self.target, j]
            for k in range(width):
                size += fabs(self.inverse[j, k])
                departure += fabs(dot(&self.inverse[j, 0], &self.rows[self.basis[k], 0], width) - (j == k))
                residual += self.weights[k] * self.rows[self.basis[k], j]
            if not departure + size * width * self.slack < 0.4:
                return False
            norm, worst_residual = max(norm, size), max(worst_residual, fabs(residual))
            least, total = min(least, self.weights[j]), total + self.weights[j]
        return least > 2 * norm * (worst_residual + total * self.slack)
