"""The search: annealing on a count of errors that is blurred at first, and grows sharper as the heat falls.

Chains run side by side in rounds. Some start from the least-squares line, and others take up the best weights so far.
"""

import numpy as np
from numpy.typing import NDArray

from ..._core.fewest.chain import Chain
from ..._inputs.matrix import blocks
from . import work
from .frame import Frame
from .whitening import Floats, lengths, times

CHAINS = 2
STAGES = 24
LONGEST_ROUND = 6e8  # past this, more rounds do better than longer ones, unless the data is large

# Blurs are shares of the median size of a score, and heats are in errors.
FIRST_BLURS = 0.1, 0.6
LAST_BLUR = 0.01
FIRST_HEAT, LAST_HEAT = 0.2, 0.06
TAILS = 1.5, 4.0
SAMPLE = 500


class Search:
    def __init__(self, frame: Frame, generator: np.random.Generator, meter: work.Meter) -> None:
        self._generator, self._meter = generator, meter
        self._rows, self._costs = frame.single_precision_rows(), frame.costs
        self._usual_cost = float(np.median(frame.costs[:: 1 + frame.count // SAMPLE]))
        # The columns are orthogonal, so the mean row is the least-squares solution.
        start = np.zeros((1, frame.width))
        for block in blocks(*self._rows.shape):
            start += np.einsum("i,ij->j", np.minimum(frame.costs[block] / self._usual_cost, 30), self._rows[block])
        self._start: Floats = (start / lengths(start))[0] if lengths(start)[0] > 1e-9 else np.eye(frame.width)[0]
        self._last_blur = min(LAST_BLUR, 0.3 * frame.width / frame.count)
        self.best_w, self.best_errors = self._start, int(frame.costs.sum()) + 1

    def improve(self, budget: float, enough: int) -> None:
        """Spend this much work, in rounds that grow, unless the errors fall to `enough`."""
        longest = max(LONGEST_ROUND, work.SEARCH_WHEN_LARGE * self._rows.size)
        length = budget / 13 if budget > 13 * work.SEARCH_WHEN_LARGE * self._rows.size else budget
        while budget > 0 and self.best_errors > enough:
            length = min(length, longest, budget)
            self._round(length, enough)
            budget -= length * 1.001
            length *= 3

    def _round(self, budget: float, enough: int) -> None:
        annealings = [self._annealing(budget / CHAINS, is_fresh=index % 2 == 0) for index in range(CHAINS)]
        running = annealings
        while running and self.best_errors > enough:
            self._meter.run([each.advance for each in running], budget / CHAINS)
            best = min((each.chain for each in annealings), key=lambda chain: chain.best_errors)
            if best.best_errors < self.best_errors:
                self.best_w, self.best_errors = best.best_w, best.best_errors
            running = [each for each in running if not each.is_done]

    def _annealing(self, budget: float, *, is_fresh: bool) -> "_Annealing":
        blur = float(np.exp(self._generator.uniform(*np.log(FIRST_BLURS))))
        start = self._start
        if not is_fresh and self.best_w is not start:
            start, blur = self.best_w, blur / 2
        tail, seed = self._generator.uniform(*TAILS), int(self._generator.integers(2**63))
        chain = Chain(self._rows, self._costs, self._usual_cost, start, tail, seed, self._meter.poll)
        return _Annealing(chain, self._rows[:: 1 + len(self._rows) // SAMPLE], blur, self._last_blur, budget)


class _Annealing:
    """A chain with its schedule."""

    def __init__(self, chain: Chain, sample: NDArray[np.float32], blur: float, last_blur: float, budget: float) -> None:
        self.chain, self._sample = chain, sample
        self._blur, self._sharpening = blur, last_blur / blur
        self._budget, self._spent = budget, 0.0

    @property
    def is_done(self) -> bool:
        return self._spent >= self._budget or not self.chain.best_errors

    def advance(self, amount: float) -> float:
        before = self._spent
        while self._spent - before < amount and not self.is_done:
            done = self._spent / self._budget
            sizes = np.abs(times(self._sample, self.chain.w))
            sizes.partition(len(sizes) // 2)
            blur = max(sizes[len(sizes) // 2], 1e-3) * self._blur * self._sharpening**done
            heat = FIRST_HEAT * (LAST_HEAT / FIRST_HEAT) ** done
            self._spent += self.chain.roll(blur, heat, min(amount, self._budget / STAGES)) + 1e4
        return self._spent - before
