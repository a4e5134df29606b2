"""A base for frozen dataclasses that hold arrays."""

from typing import Any, Self

from numpy import ndarray


class Frozen:
    """Makes the arrays among the fields read-only, in a new object and in an unpickled one."""

    @classmethod
    def _from_fields(cls, fields: dict[str, Any]) -> Self:
        """The same as `cls(**fields)`, whose frozen assignments would be a tenth of a small call's time."""
        new = object.__new__(cls)
        new.__setstate__(fields)
        return new

    def __post_init__(self) -> None:
        for value in vars(self).values():
            if type(value) is ndarray:
                value.setflags(write=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.__post_init__()
