"""A base for frozen dataclasses that hold arrays."""

from typing import Any

import numpy as np


class Frozen:
    """Makes the arrays among the fields read-only, in a new object and in an unpickled one."""

    def __post_init__(self) -> None:
        for value in vars(self).values():
            if type(value) is np.ndarray:
                value.setflags(write=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.__post_init__()
