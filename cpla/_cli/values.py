"""From the text of a flag to its value."""

from __future__ import annotations

import csv
import re
from argparse import ArgumentTypeError
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import cpla


def join_values(argv: Sequence[str]) -> list[str]:
    """Allow `--init -1,2`, whose value argparse would take for a flag, and `--classes 1 5` beside `--classes 1,5`."""
    joined: list[str] = []
    for word in argv:
        last = joined[-1] if joined else ""
        if last == "--classes" or (re.fullmatch(r"--[\w-]+", last) and re.match(r"-\.?\d", word)):
            joined[-1] += f"={word}"
        elif re.fullmatch("--classes=[^,]*", last) and not word.startswith("--"):
            joined[-1] += f",{word}"
        else:
            joined.append(word)
    return joined


def choice(text: str) -> str:
    return text.replace("-", "_")


def separator(text: str) -> str:
    return {"tab": "\t", "\\t": "\t", "space": " "}.get(text, text)


def words(text: str) -> list[str]:
    return [word.strip() for word in next(csv.reader([" ".join(text.splitlines())]), [])]


def count(text: str) -> int:
    if re.fullmatch(r"-?\d+", text):
        return int(text)
    if power := re.fullmatch(r"(\d+)e(\d\d?)", text):
        return int(power[1] + "0" * int(power[2]))
    raise ArgumentTypeError(f"{text!r} is not a whole number")


def fraction(text: str) -> float:
    with suppress(ValueError):
        if 0 < (number := float(text[:-1]) / 100 if text.endswith("%") else float(text)) < 1:
            return number
    raise ArgumentTypeError(f"{text!r} is not a share between 0 and 1, such as 0.2")


def start(text: str) -> Any:
    """The name of a start, or its weights. With many classes, semicolons divide one class's from the next."""
    names = cpla.OPTIONS["init"].words
    if choice(text) in names:
        return choice(text)
    try:
        rows = [[float(word) for word in row.replace(",", " ").split()] for row in text.split(";")]
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not {', '.join(names)} or a list of numbers such as 0,1.5,-2") from None
    if len(set(map(len, rows))) > 1:
        raise ArgumentTypeError(f"the classes in {text!r} have different numbers of weights")
    return rows if len(rows) > 1 else rows[0]


def class_weights(text: str) -> str | list[tuple[str, float]]:
    """The word "balanced", or pairs of a label as it was typed and its weight."""
    if text in cpla.OPTIONS["class_weight"].words:
        return text
    with suppress(ValueError):
        if pairs := [word.rsplit("=", 1) for word in words(text)]:
            return [(label, float(weight)) for label, weight in pairs]
    raise ArgumentTypeError(f"{text!r} is not balanced or a list of weights such as yes=5,no=1")
