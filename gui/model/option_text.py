"""Options as the text that a user types."""

import re

from cpla.messages import Keyword, Message
from cpla.scene.points import LARGEST_VALUE

from .experiment import USER_OPTIONS

_GROUPED = re.compile(r"\d{1,3}(,\d{3})+")


def parse_option(name: str, text: str) -> int | float | list[float] | None:
    """None for empty text, which means the default."""
    kind, text = USER_OPTIONS[name].kind, text.strip().replace("−", "-")
    if not text:
        return None
    if kind is list:
        return [_number(name, part) for part in re.split(r"[\s,;，、]+", text.strip("()[]（） "))]
    if kind is not int:
        return _number(name, text)
    value = _number(name, text.replace(",", "") if _GROUPED.fullmatch(text) else text)
    if not value.is_integer():
        raise ValueError(Message("{option} must be a whole number, not {text!r}", option=Keyword(name), text=text))
    return int(value)


def format_option(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(format_option(float(each)) for each in value)
    return "" if value is None else f"{value:,}" if type(value) is int else str(value).removesuffix(".0")


def parse_column(text: str) -> str | int:
    """A name, a number or a range. The app counts columns from 1, as the reader's notes do, and the library from 0."""
    return int(text) - 1 if re.fullmatch(r"[1-9][0-9]{0,8}", text) else _shifted_range(text, -1)


def parse_columns(text: str) -> list[str | int]:
    return [parse_column(part.strip()) for part in re.split("[,，、]", text) if part.strip()]


def format_columns(columns: object) -> str:
    if isinstance(columns, list | tuple):
        return ", ".join(map(format_columns, columns))
    return "" if columns is None else str(columns + 1) if isinstance(columns, int) else _shifted_range(str(columns), 1)


def _shifted_range(text: str, shift: int) -> str:
    ends = re.fullmatch(r"([0-9]{1,9})-([0-9]{1,9})", text)
    return "-".join(str(int(end) + shift) for end in ends.groups()) if ends else text


def _number(name: str, text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = float("nan")
    if not abs(value) <= LARGEST_VALUE:
        raise ValueError(
            Message(
                "{option} needs a number up to {largest:g}, with a point for decimals; {text!r} is not one",
                option=Keyword(name),
                largest=LARGEST_VALUE,
                text=text,
            )
        )
    return value
