from typing import final

import numpy as np
from numpy.typing import NDArray

@final
class Packer:
    def __init__(
        self, rows: NDArray[np.float64], costs: NDArray[np.int64], strict: NDArray[np.bool_], targets: int, slack: float
    ) -> None: ...
    @property
    def found(self) -> list[tuple[list[int], int, bool]]: ...
    @property
    def is_done(self) -> bool: ...
    def pack(self, work: float) -> float: ...
