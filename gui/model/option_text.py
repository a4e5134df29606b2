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
        return ", ".join(map(format_option, value))
    return "" if value is None else str(value).removesuffix(".0")


def parse_columns(text: str) -> list[str | int]:
    """Names, positions and ranges, with commas between them."""
    parts = filter(None, map(str.strip, re.split("[,，、]", text)))
    return [int(part) if re.fullmatch(r"-?[0-9]{1,9}", part) else part for part in parts]


def format_columns(columns: object) -> str:
    return (
        ", ".join(map(str, columns)) if isinstance(columns, list | tuple) else "" if columns is None else str(columns)
    )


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
