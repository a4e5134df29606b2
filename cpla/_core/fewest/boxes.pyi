from collections.abc import Callable
from typing import final

import numpy as np
from numpy.typing import NDArray

MOST_WIDTH: int

@final
class Explorer:
    ceiling: int
    best_errors: int
    def __init__(
        self,
        rows: NDArray[np.float64],
        costs: NDArray[np.int64],
        slack: float,
        bound_flat: Callable[[list[int], int, list[float], list[float], int], tuple[int, float]],
    ) -> None: ...
    @property
    def pending(self) -> int: ...
    @property
    def least_given_up(self) -> int: ...
    @property
    def best_w(self) -> NDArray[np.float64]: ...
    @property
    def given_up_w(self) -> NDArray[np.float64]: ...
    def clear(self) -> None: ...
    def start(self) -> None: ...
    def take_from(self, other: Explorer) -> None: ...
    def explore(self, work: float) -> float: ...
