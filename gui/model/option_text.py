"""Options as the text that a user types."""

import re

from cpla.scene.points import LARGEST_VALUE

from .experiment import USER_OPTIONS

_GROUPED = re.compile(r"\d{1,3}(,\d{3})+")


def parse_option(name: str, text: str) -> int | float | list[float] | None:
    """None for empty text, which means the default."""
    kind, text = USER_OPTIONS[name].kind, text.strip().replace("−", "-")
    if not text:
        return None
    if kind is list:
        return [_number(name, part) for part in re.split(r"[\s,;]+", text.strip("()[] "))]
    if kind is not int:
        return _number(name, text)
    value = _number(name, text.replace(",", "") if _GROUPED.fullmatch(text) else text)
    if not value.is_integer():
        raise ValueError(f"{name} must be a whole number, not {text!r}")
    return int(value)


def format_option(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(format_option, value))
    return "" if value is None else str(value).removesuffix(".0")


def _number(name: str, text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        raise ValueError(f"{name} needs a number, with a point for decimals; {text!r} is not one") from None
    if not abs(value) <= LARGEST_VALUE:
        raise ValueError(f"{name} must be at most {LARGEST_VALUE:g} in size, not {text!r}")
    return value
