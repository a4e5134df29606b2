"""Numbers, lists and tables as text."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from .terminal import label_text

PAGE_WIDTH = 100
_LONGEST_NAME = 30


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def share(part: float, whole: float) -> str:
    return f"{amount(part)} of {amount(whole)} ({part / whole:.2%})"


def amount(number: float) -> str:
    """A count of rows, or a total of weights."""
    return f"{number:,}" if isinstance(number, int) else f"{number:,.7g}"


def vector(numbers: NDArray[Any], digits: int = 8, most: int = 100, names: Sequence[str] = ()) -> str:
    entries = [f"{number + 0:.{digits}g}" for number in numbers[:most].tolist()]
    if names:
        entries = [f"{short_name(name)}: {entry}" for name, entry in zip(names, entries, strict=False)]
    rest = f", ... {len(numbers) - most:,} more" if len(numbers) > most else ""
    return f"({', '.join(entries)}{rest})"


def short_name(label: object) -> str:
    """A label for a table. A long one loses its middle, since labels often differ only at one end."""
    text, kept = str(label), _LONGEST_NAME // 2 - 2
    return label_text(text if len(text) <= _LONGEST_NAME else f"{text[:kept]}...{text[-kept:]}")


def width(text: str) -> int:
    """How many columns of a terminal the text takes: two for a Chinese character, and none for an accent."""
    if text.isascii():
        return len(text)
    spacing = (character for character in text if unicodedata.category(character) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in spacing)


def aligned(rows: Sequence[Sequence[str]], justify: str, indent: str = "") -> str:
    """Rows as columns of text. `justify` has a < or a > for each column."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

    def padded(cell: str, side: str, room: int) -> str:
        gap = " " * (room - width(cell))
        return cell + gap if side == "<" else gap + cell

    return "\n".join((indent + "  ".join(map(padded, row, justify, widths))).rstrip() for row in rows)


def named_values(rows: Sequence[tuple[str, str]]) -> str:
    """Each value beside its name. A long value carries on below, broken after a comma."""
    room = PAGE_WIDTH - 4 - max(width(name) for name, _ in rows)
    cells = [
        [name if number == 0 else "", line] for name, value in rows for number, line in enumerate(_wrapped(value, room))
    ]
    return aligned(cells, "<<", "  ")


def _wrapped(text: str, room: int) -> list[str]:
    first, *others = text.split(", ")
    lines = [first]
    for item in others:
        if width(lines[-1]) + width(item) + 3 <= room:
            lines[-1] += f", {item}"
        else:
            lines[-1:] = [f"{lines[-1]},", item]
    return lines
