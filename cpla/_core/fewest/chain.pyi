from collections.abc import Callable
from typing import final

import numpy as np
from numpy.typing import NDArray

@final
class Chain:
    def __init__(
        self,
        rows: NDArray[np.float32],
        costs: NDArray[np.int64],
        unit_cost: float,
        w: NDArray[np.float64],
        tail: float,
        seed: int,
        poll: Callable[[], object],
    ) -> None: ...
    @property
    def w(self) -> NDArray[np.float64]: ...
    @property
    def best_w(self) -> NDArray[np.float64]: ...
    @property
    def best_errors(self) -> int: ...
    def roll(self, blur: float, heat: float, work: float) -> float: ...
