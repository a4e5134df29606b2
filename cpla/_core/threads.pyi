from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TypeVar, TypeVarTuple

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

def spread(
    part: Callable[[int, int], int],
    count: int,
    size: int,
    threads: int,
    enough: int,
    failures: list[BaseException] | None = None,
) -> int: ...
def call_holding(
    lock: AbstractContextManager[object], function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
) -> _Result: ...
