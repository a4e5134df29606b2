"""How the columns of a table became features, so that further tables can be treated in the same way."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Self

from ..messages import Message


@dataclass(frozen=True, kw_only=True)
class Encoding:
    """The columns that features come from. A column of numbers gives one feature, and one of text gives several.

    A sparse file has no columns, so its encoding holds only `labels` and `first_index`.
    """

    width: int = 0  # how many columns the table had, used or not
    positions: tuple[int, ...] = ()  # of the columns that give features, from 0, in the order of the features
    names: tuple[str, ...] | None = None  # of the same columns; None if the table had no header
    categories: Mapping[int, tuple[str, ...]] = field(default_factory=dict, hash=False)  # by position
    means: tuple[float, ...] | None = None  # of each feature over the training rows
    fills_missing: bool = False  # whether the means stand in for missing values without being asked for again
    label_position: int | None = None
    label_name: str | None = None
    labels: tuple[Any, ...] = ()  # all that the table had, by which the label column of a further one is known
    first_index: int | None = None  # the index that a LIBSVM file gives its first feature: 0 or 1

    @property
    def n_features(self) -> int:
        return len(self.positions) + sum(len(categories) - 1 for categories in self.categories.values())

    @property
    def feature_names(self) -> tuple[str, ...] | None:
        """Such as "age" and "colour=red". None if there is neither a header nor a category to name."""
        if not self.categories:
            return self.names
        features: list[str] = []
        for position, name in zip(self.positions, self.names or map(unnamed, self.positions), strict=True):
            features += [f"{name}={category}" for category in self.categories.get(position, ())] or [name]
        return tuple(features)

    def feature_spans(self) -> list[slice]:
        """For each column in `positions`, the features that it gives."""
        spans, start = [], 0
        for position in self.positions:
            spans.append(slice(start, start := start + (len(self.categories.get(position, ())) or 1)))
        return spans

    def to_json(self) -> dict[str, Any]:
        entry = {name: list(value) if isinstance(value, tuple) else value for name, value in vars(self).items()}
        return entry | {"categories": [[position, list(words)] for position, words in self.categories.items()]}

    @classmethod
    def from_json(cls, entry: Any, n_features: int) -> Self:
        """The inverse of `to_json`. Damage raises ValueError, TypeError or KeyError."""
        values = {item.name: entry[item.name] for item in fields(cls)}
        for name, kind in (("positions", int), ("names", str), ("means", float)):
            if values[name] is not None or name == "positions":
                values[name] = _tuple_of(kind, values[name])
        values["labels"] = tuple(values["labels"])
        values["categories"] = {position: _tuple_of(str, words) for position, words in values["categories"]}
        encoding = cls(**values)
        if not encoding._has_right_types() or not encoding._agrees_with(n_features):
            raise ValueError(f"the encoding does not describe a table with {n_features} features")
        return encoding

    def _has_right_types(self) -> bool:
        numbers = self.width, self.label_position, self.first_index
        return (
            all(type(number) is int for number in (*self.categories, self.width))
            and all(number is None or type(number) is int for number in numbers)
            and isinstance(self.label_name, str | None)
            and all(isinstance(label, str | int | float) for label in self.labels)
            and isinstance(self.fills_missing, bool)
        )

    def _agrees_with(self, n_features: int) -> bool:
        if not self.positions:
            return self.first_index in (0, 1, None) and self == Encoding(
                first_index=self.first_index, labels=self.labels
            )
        used = [*self.positions, *([] if self.label_position is None else [self.label_position])]
        has_means = self.means is not None and len(self.means) == n_features and all(map(math.isfinite, self.means))
        return (
            self.n_features == n_features
            and self.first_index is None
            and len(set(used)) == len(used)
            and all(0 <= position < self.width for position in used)
            and (self.names is None or len(self.names) == len(self.positions))
            and set(self.categories) <= set(self.positions)
            and all(0 < len(words) == len(set(words)) for words in self.categories.values())
            and (has_means or (self.means is None and not self.fills_missing))
        )


def unnamed(position: int) -> str:
    """The name of a column that has none. It counts from 1, as editors and spreadsheets do."""
    return f"column {position + 1}"


def shown(value: object) -> str:
    """A cell or a name as it goes into a message: quoted, escaped and short."""
    return repr(value[:40] + "…" if isinstance(value, str) and len(value) > 40 else value)


def listed(values: Sequence[object], most: int = 12) -> str:
    first = ", ".join(map(shown, values[:most]))
    return first if len(values) <= most else Message("{first} and {more:,} more", first=first, more=len(values) - most)


def _tuple_of(kind: type, values: Any) -> tuple[Any, ...]:
    if not isinstance(values, list) or not all(type(value) is kind for value in values):
        raise TypeError(f"the encoding needs a list of {kind.__name__} values")
    return tuple(values)
