"""From a user's `rng` to the 64 bits that all of a run's randomness comes from."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

RandomSource: TypeAlias = "int | np.integer | np.random.Generator | Seed | None"


@dataclass(frozen=True, repr=False)
class Seed:
    """The randomness of one run. Pass it as `rng` to repeat that run."""

    value: int

    def __post_init__(self) -> None:
        if not isinstance(self.value, int) or not 0 <= self.value < 2**64:
            raise ValueError(f"a Seed is a whole number from 0 to 2**64 - 1, not {self.value!r}")

    def __repr__(self) -> str:
        return f"Seed({self.value})"


def draw_seeds(rng: RandomSource, count: int) -> NDArray[np.uint64]:
    generator = np.random.default_rng(rng.value if isinstance(rng, Seed) else rng)
    return generator.integers(2**64, size=count, dtype=np.uint64)


def draw_seed(rng: RandomSource) -> Seed:
    if isinstance(rng, int):
        return _seed_numbered(rng)
    return rng if isinstance(rng, Seed) else Seed(int(draw_seeds(rng, 1)[0]))


@lru_cache(maxsize=16)
def _seed_numbered(number: int) -> Seed:
    """An estimator's runs share one number, and a Generator takes longer to make than a small run takes."""
    return Seed(int(draw_seeds(number, 1)[0]))
