"""A base for frozen dataclasses that hold arrays."""

from typing import Any, TypeVar

from numpy import ndarray


class Frozen:
    """Makes the arrays among the fields read-only, in a new object and in an unpickled one."""

    def __post_init__(self) -> None:
        for value in vars(self).values():
            if type(value) is ndarray:
                value.setflags(write=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.__post_init__()


AnyFrozen = TypeVar("AnyFrozen", bound=Frozen)


def from_fields(cls: type[AnyFrozen], fields: dict[str, Any]) -> AnyFrozen:
    """The same as `cls(**fields)`, whose frozen assignments would take a tenth of a small call's time."""
    new = object.__new__(cls)
    new.__setstate__(fields)
    return new
