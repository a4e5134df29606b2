"""Checks on the values of a file's header."""

from typing import Any

from cpla.messages import Message
from cpla.scene.points import LARGEST_VALUE

NONE = type(None)


def require(condition: object, name: str) -> None:
    if not condition:
        raise ValueError(Message("{name} is missing or unreadable", name=name[:40]))


def field(record: Any, name: str, *kinds: type) -> Any:
    require(isinstance(record, dict), name)
    value = record.get(name)
    require(type(value) in kinds and (type(value) is not str or is_text(value)), name)
    return value


def count(record: Any, name: str, most: int) -> int:
    value: int = field(record, name, int)
    require(0 <= value <= most, name)
    return value


def number(record: Any, name: str, least: float = -LARGEST_VALUE, most: float = LARGEST_VALUE) -> float:
    value = field(record, name, int, float)
    require(least <= value <= most, name)
    return float(value)


def numbers(record: Any, name: str, length: int) -> list[float] | None:
    values = field(record, name, list, NONE)
    require(values is None or (len(values) == length and all(map(is_number, values))), name)
    return None if values is None else list(map(float, values))


def is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= LARGEST_VALUE


def is_text(value: Any) -> bool:
    return isinstance(value, str) and value.encode(errors="replace").decode() == value  # no lone surrogates
