"""A base for frozen dataclasses that hold arrays, and quick ways to make and copy them."""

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
Copied = TypeVar("Copied")


def from_fields(cls: type[AnyFrozen], fields: dict[str, Any]) -> AnyFrozen:
    """The same as `cls(**fields)`, whose frozen assignments would take a tenth of a small call's time."""
    new = object.__new__(cls)
    new.__setstate__(fields)
    return new


def changed(old: Copied, **changes: Any) -> Copied:
    """A shallow copy with these attributes changed. It is several times quicker than `copy` and `replace` are."""
    new = object.__new__(type(old))
    vars(new).update(vars(old), **changes)
    if isinstance(new, Frozen):
        new.__post_init__()
    return new
