"""Finding the training features in a further file: by name if both sides have names, and else by place."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from .._inputs.encoding import Encoding, listed, shown
from ..messages import Keyword, Message
from .cells import LABEL_NAMES
from .columns import Choice, chosen_by_caller, left_out, no_label
from .data import Data, Request, encoding_with_means
from .header import header_or_data
from .ids import named_ids
from .label_column import find_label, looks_like_classes
from .table import MOST_COLUMNS, TRUTH, Table


@dataclass(frozen=True)
class Training:
    """What a further file must match. The encoding's `width` is 0 if the training table's layout is not known."""

    encoding: Encoding
    n_features: int
    chosen_label: Any = None  # of a model that knows only the label which stood against the others

    @classmethod
    def of(cls, like: Any) -> Self:
        is_data, chosen = isinstance(like, Data), getattr(like, "chosen_label", None)
        encoding = encoding_with_means(like) if is_data else getattr(like, "encoding", None)
        encoding = encoding or _from_names(like.feature_names, like.n_features)
        if not encoding.labels and chosen is None:
            encoding = replace(encoding, labels=tuple(np.unique(like.y).tolist() if is_data else like.classes.tolist()))
        return cls(encoding, like.n_features, chosen)

    def known_words(self) -> set[str]:
        return set(map(str, self.encoding.labels)).union(*self.encoding.categories.values())


def _from_names(names: tuple[str, ...] | None, n_features: int) -> Encoding:
    """For a model that was trained on arrays, or saved in version 1, whose names may record the layout."""
    places = [re.fullmatch(r"column ([1-9]\d{0,6}) of (\d{1,7})", name) for name in names or ()]
    if places and len(found := [place for place in places if place]) == len(places):
        return Encoding(width=int(found[0][2]), positions=tuple(int(place[1]) - 1 for place in found))
    first_index = 0 if names and names[0] == "0" else None
    return Encoding(
        positions=tuple(range(n_features * (n_features <= MOST_COLUMNS))), names=names, first_index=first_index
    )


def line_up(table: Table, request: Request, training: Training) -> Choice:
    choice, free = chosen_by_caller(table, request)
    if table.sparse is not None:
        return choice
    encoding, is_label_given = training.encoding, choice.label is not None
    n_columns = len(encoding.positions) or training.n_features
    if request.header is None and _begins_with_names(table, encoding):
        raise header_or_data(table.line(0))
    is_by_name = bool(table.header and encoding.names and not choice.features)
    if is_by_name:
        choice.features = _named_features(table, free, tuple(name.strip() for name in encoding.names or ()))
    rest = sorted(set(free) - set(choice.features) - set(named_ids(table)))
    if choice.label is None and table.header:
        named = [column for column in rest if table.header[column] == encoding.label_name]
        named = named or [column for column in rest if table.header[column].casefold() in LABEL_NAMES]
        choice.label, is_label_given = (named[0], True) if len(named) == 1 else (None, False)
    rest = [column for column in rest if column != choice.label]
    if not choice.features:
        _match_by_place(table, training, choice, rest, n_columns)
    elif choice.label is None:
        is_name_absent = is_by_name and bool(encoding.label_name)  # which suggests that the file has no labels
        if request.require_label or not is_name_absent:
            choice.label = _holds_labels(table, training, rest[::-1])
        if choice.label is None and request.require_label and not is_name_absent:
            choice.label, _ = find_label(table, rest, choice.doubts)
    if len(choice.features) != n_columns:
        raise _wrong_width(len(choice.features), n_columns)
    if choice.label is None and request.require_label:
        raise no_label(table, rest)
    if choice.label is not None and not is_label_given and not is_by_name and request.columns is None:
        _check_labels(table, training, choice.label)
    if choice.label is not None and request.label is None and choice.label != table.label:
        choice.notes.append(
            Message("The label is {column}, going by the training data.", column=table.describe(choice.label))
        )
    if unused := sorted(set(free) - {*choice.features, choice.label}):
        choice.notes.append(left_out(table, unused))
    return choice


def _begins_with_names(table: Table, encoding: Encoding) -> bool:
    """Whether the first row of data spells the training columns' names, as it would if those are years."""
    if table.header or not table.has_lines or not encoding.names or encoding.first_index is not None:
        return False
    first_row = set(table.values[0].tolist())
    return all(table.style.number(name) in first_row for name in encoding.names)


def _named_features(table: Table, free: list[int], wanted: tuple[str, ...]) -> list[int]:
    known = set(wanted)
    in_order = [column for column in free if table.name(column) in known]
    if tuple(map(table.name, in_order)) == wanted:  # even if a name repeats
        return in_order
    names = {table.name(column).casefold() for column in free}
    if absent := [name for name in wanted if name.casefold() not in names]:
        raise ValueError(
            Message(
                "the training data has {absent}, which this file lacks; if its columns have other names, "
                "list them in the training order with {columns}",
                absent=listed(absent),
                columns=Keyword("columns"),
            )
        )
    return table.positions(wanted)


def _match_by_place(table: Table, training: Training, choice: Choice, rest: list[int], n_columns: int) -> None:
    """The file has the training file's layout, with or without its label, or only the features and perhaps a label."""
    encoding = training.encoding
    positions, label = list(encoding.positions), encoding.label_position
    present = {*rest, *table.blank}  # a blank column is not padding where a feature belongs
    is_same = table.width == encoding.width and set(positions) <= present and label in {*present, choice.label, None}
    if is_same and label is not None and label in rest and len(rest) == n_columns + 1:
        has_moved = (
            _strangers(table, training, label) and _holds_labels(table, training, [rest[0], rest[-1]]) is not None
        )
        is_same = not has_moved
    if is_same:
        others = sorted(set(rest) - set(positions), reverse=True)
        choice.features = positions
        if choice.label is None:
            choice.label = _holds_labels(table, training, others) if label is None else label
        return
    without_label = [position - (label is not None and position > label) for position in positions]
    may_lack_label = choice.label is None and label is not None and table.width == encoding.width - 1
    if choice.label is None and len(rest) == n_columns + 1:
        ends = [rest[0], rest[-1]] if label is not None and label < min(positions) else [rest[-1], rest[0]]
        choice.label = found = _holds_labels(table, training, ends)
        if may_lack_label and found is not None and _could_be_feature(table, encoding, found, without_label):
            choice.doubts.append(
                Message(
                    "{column} could be the label or a feature; say {label}, or choose the features with {columns}",
                    column=table.describe(found),
                    label=Keyword("label", table.key(found)),
                    columns=Keyword("columns"),
                )
            )
    rest = [column for column in rest if column != choice.label]
    if len(rest) == n_columns:
        choice.features = [rest[rank] for rank in np.argsort(np.argsort(positions))] if positions else rest
    elif choice.label is None and may_lack_label:
        choice.features = without_label
    elif choice.label is None and len(rest) == n_columns + 1:
        _check_labels(table, training, rest[-1])
        choice.features, choice.label = rest[:-1], rest[-1]
    else:
        raise _wrong_width(len(rest), n_columns)


def _could_be_feature(table: Table, encoding: Encoding, column: int, features: list[int]) -> bool:
    """Whether the training feature that would be in this column has its mean within the range of the labels."""
    if column not in features or column in table.words:
        return False
    mean = encoding.means and encoding.means[encoding.feature_spans()[features.index(column)].start]
    values = [*table.distinct(column), *(label for label in encoding.labels if not isinstance(label, str))]
    return mean is None or (bool(values) and min(values) <= mean <= max(values))


def _holds_labels(table: Table, training: Training, columns: list[int]) -> int | None:
    """The first of these columns that is empty, or else holds all the training labels, or else only such labels."""
    empty = [column for column in columns if not len(table.distinct(column))]
    fitting = [column for column in columns if not _strangers(table, training, column)]
    complete = [column for column in fitting if len(table.distinct(column)) >= len(training.encoding.labels)]
    return next(iter(empty or complete or fitting), None)


def _strangers(table: Table, training: Training, column: int) -> list[Any]:
    """The column's values that training did not have as labels, unless they are on hardly any rows."""
    codes, words = table.distinct(column), table.words.get(column)
    values = [int(code) if code.is_integer() else code for code in codes.tolist()] if words is None else words
    known = set(training.encoding.labels) or {training.chosen_label}
    known |= {table.style.number(label) for label in known if isinstance(label, str)} - {None}
    are_known = np.array([not known.isdisjoint(_meanings(table, value)) for value in values], bool)
    if (
        not training.encoding.labels
        and (are_known.any() or table.n_rows < 4)
        and looks_like_classes(table, column, loosely=True)
    ):
        return []
    is_rare = 10 * np.isin(table.values[:, column], codes[~are_known[: len(codes)]]).sum() < min(table.n_rows, 20_000)
    return [] if is_rare else [value for value, is_known in zip(values, are_known, strict=True) if not is_known]


def _meanings(table: Table, value: Any) -> list[Any]:
    if not isinstance(value, str):
        return [value]
    return [
        value,
        TRUTH.get(value.casefold()),
        int(value) if value.isdecimal() and len(value) < 99 else table.style.number(value),
    ]


def _check_labels(table: Table, training: Training, label: int) -> None:
    """A column of other values is more likely a feature, which means that the features have been mistaken too."""
    is_placeholder = len(table.distinct(label)) == 1 and table.n_rows > 3
    if not is_placeholder and (strangers := _strangers(table, training, label)):
        raise ValueError(
            Message(
                "{column} should be the label, but it holds {found} and the training labels are {known}; choose "
                "this file's features with {columns}, or say {label} if it is the label",
                column=table.describe(label),
                found=listed(strangers, 5),
                known=listed(training.encoding.labels, 5) or shown(training.chosen_label),
                columns=Keyword("columns"),
                label=Keyword("label", table.key(label)),
            )
        )


def _wrong_width(found: int, wanted: int) -> ValueError:
    return ValueError(
        Message(
            "the training data has {wanted:,} features, but this file offers {found:,}; choose them with {columns}",
            wanted=wanted,
            found=found,
            columns=Keyword("columns"),
        )
    )
