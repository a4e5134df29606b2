"""How the commands word and print things."""

from __future__ import annotations

import json
import re
import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

import cpla

from .._tables import counted, listed

_KEYWORD = re.compile(
    r"(?<![\w'/-])(label|columns|classes|header|separator|decimal|encoding|sheet|"
    + "|".join(cpla.OPTIONS)
    + r")=('?)([\w-]+|[.,](?= or |$))?\2"
)
_UNDERSCORED = re.compile(r"(?<![\w'/-])(" + "|".join(name for name in cpla.OPTIONS if "_" in name) + r")\b(?![./])")


def flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def with_flags(message: str) -> str:
    """The library's advice, such as `label=`, as it is typed on the command line."""

    def typed(match: re.Match[str]) -> str:
        name, _, value = match.groups()
        if value == "False":
            return flag(f"no-{name}")
        return flag(name) if value in (None, "True") else f"{flag(name)} {value}"

    message = re.sub(r"\b([Uu]se) pocket\b", r"\1 --algorithm pocket", message)
    return _UNDERSCORED.sub(lambda match: flag(match[1]), _KEYWORD.sub(typed, message))


def complain(message: str) -> None:
    print(f"cpla: {with_flags(message)}", file=sys.stderr)


def print_json(facts: dict[str, Any]) -> None:
    print(json.dumps(facts, default=_plain))


def _plain(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else str(value)


def what_was_read(path: str, data: cpla.Data) -> str:
    name = "standard input" if path == "-" else path
    names = f" ({listed(data.feature_names, 8)})" if data.feature_names else ""
    size = f"{counted(data.X.shape[0], 'row')} of {counted(data.n_features, 'feature')}{names}"
    return "\n  ".join([f"Read {name}: {size}.", *map(with_flags, data.notes)])


def data_facts(data: cpla.Data) -> dict[str, Any]:
    return {
        "rows": data.X.shape[0],
        "features": data.n_features,
        "feature_names": data.feature_names,
        "label_name": data.label_name,
        "notes": data.notes,
    }


def count_errors(model: cpla.Model, data: cpla.Data) -> int:
    return round(model.error_rate(data.X, data.y) * len(data.y))


def share(errors: int, rows: int) -> str:
    return f"{errors:,} of {rows:,} ({errors / rows:.2%})"


def vector(numbers: NDArray[Any], digits: int = 8, most: int = 100) -> str:
    rest = f", ... {len(numbers) - most:,} more" if len(numbers) > most else ""
    return f"({', '.join(f'{number + 0:.{digits}g}' for number in numbers[:most].tolist())}{rest})"


def aligned(rows: list[list[str]], justify: str) -> str:
    """Rows as columns of text; `justify` has a < or > for each."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(f"{cell:{side}{width}}" for cell, side, width in zip(row, justify, widths, strict=True)).rstrip()
        for row in rows
    )
