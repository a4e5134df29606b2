"""Choosing the label and the features of a training table."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import groupby

from .._inputs.encoding import listed
from ..messages import Keyword, Message, OptionName
from .cells import LABEL_NAMES
from .data import Key, Request
from .ids import counters, named_ids, unnamed_ids
from .label_column import find_label, looks_like_classes
from .table import Table


@dataclass
class Choice:
    """Which columns are used. `doubts` are refusals, held back so that one message can name them all."""

    features: list[int]
    label: int | None
    notes: list[Message] = field(default_factory=list)
    doubts: list[Message] = field(default_factory=list)


def chosen_by_caller(table: Table, request: Request) -> tuple[Choice, list[int]]:
    """As much as the caller or the format has said, and the columns that remain to choose from."""
    if table.sparse is not None and (
        request.label is not None or request.columns or request.drop or request.categorical
    ):
        raise ValueError(Message("a sparse file has no columns to choose from; only its labels and its features"))
    dropped = set(table.positions(request.drop))
    choice = Choice([column for column in table.positions(request.columns or []) if column not in dropped], table.label)
    if request.label is not None:
        choice.label, *others = table.positions([request.label])
        if others:
            raise ValueError(Message("{label} takes one column, not a range", label=OptionName("label")))
        if str(request.label).casefold() != table.name(choice.label).casefold():
            given = {"column": table.describe(choice.label), "option": Keyword("label", request.label)}
            choice.notes.append(Message("The label is {column}, since {option} counts from 0.", **given))
    elif choice.label in {*dropped, *choice.features}:
        choice.label = None
    used = [*choice.features, choice.label]
    if len(set(used)) < len(used) or choice.label in dropped:
        raise ValueError(Message("a column is chosen twice among the features, the label and those to drop"))
    if request.columns is not None and not choice.features:
        raise ValueError(Message("{columns} leaves no column for the features", columns=OptionName("columns")))
    table.categorical |= set(table.positions(request.categorical))
    return choice, table.usable([*dropped, *choice.features, *([] if choice.label is None else [choice.label])])


def choose_columns(table: Table, request: Request) -> Choice:
    choice, free = chosen_by_caller(table, request)
    if table.sparse is not None:
        return choice
    ids = sorted(set(named_ids(table)) & set(free) - table.categorical)
    free = sorted(set(free) - set(ids))
    if choice.label is None:
        counting = {column for column in counters(table, free) if table.name(column).casefold() not in LABEL_NAMES}
        candidates = sorted(set(free) - counting)
        is_last_free = max(candidates, default=-1) > max(choice.features, default=-1)
        choice.label, notes = find_label(table, candidates, choice.doubts, is_last_free=is_last_free)
        choice.notes += notes
        free = [column for column in free if column != choice.label]
        if choice.label is None and request.require_label:
            raise no_label(table, free)
    if choice.label is not None and choice.label != table.label:
        _doubt_one_class(table, choice, choice.label, free)
    if request.columns is None:
        _infer_features(table, request, choice, free, ids)
    elif unused := sorted([*free, *ids]):
        choice.notes.append(left_out(table, unused))
    return choice


def _doubt_one_class(table: Table, choice: Choice, label: int, others: list[int]) -> None:
    """A position that is off by one often lands on a constant, which any weights "separate"."""
    if len(table.distinct(label)) != 1 or table.name(label).casefold() in LABEL_NAMES:
        return
    near = sorted(others, key=lambda column: abs(column - label))[:100]
    if (other := next((column for column in near if looks_like_classes(table, column)), None)) is not None:
        choice.doubts.append(
            Message(
                "the label, {column}, has only one value; to use {other} say {option}, or else name the features "
                "with {columns}",
                column=table.describe(label),
                other=table.describe(other),
                option=Keyword("label", table.key(other)),
                columns=Keyword("columns"),
            )
        )


def _infer_features(table: Table, request: Request, choice: Choice, free: list[int], ids: list[int]) -> None:
    texts = [column for column in free if table.kind(column) == "free text"]
    free = sorted(set(free) - set(texts))
    sure, doubtful = unnamed_ids(table, [column for column in free if column not in table.categorical])
    choice.features = sorted(set(free) - set(sure) - set(doubtful))
    for column in sorted([*ids, *sure]):
        choice.notes.append(Message("Left out {column}, which identifies the rows.", column=table.describe(column)))
    for column in texts:
        choice.notes.append(
            Message("Left out {column}, which holds free text or dates.", column=table.describe(column))
        )
    if doubtful:
        choice.doubts.append(
            Message(
                "{column} could be an id or a feature; leave it out with {drop}, or keep it with {columns}",
                column=table.describe(doubtful[0]),
                drop=also_drop(table, request, doubtful),
                columns=Keyword("columns", _as_ranges(sorted([*choice.features, *doubtful]))),
            )
        )
    elif not choice.features:
        problem = Message(
            "no column of numbers or categories is left for the features; if the cells were not split, say {separator}",
            separator=Keyword("separator"),
        )
        raise ValueError(problem)


def also_drop(table: Table, request: Request, columns: list[int]) -> Keyword:
    return Keyword("drop", [*request.drop, *map(table.key, columns)])


def left_out(table: Table, columns: list[int]) -> Message:
    return Message("Left out {columns}.", columns=listed(list(map(table.name, columns))))


def no_label(table: Table, columns: list[int]) -> ValueError:
    return ValueError(
        Message(
            "no label column was found among {names}; choose one with {label}, by name or by position from 0, "
            "or give a file of labels with {labels}",
            names=listed(list(map(table.name, columns or range(table.width)))),
            label=Keyword("label"),
            labels=Keyword("labels"),
        )
    )


def _as_ranges(columns: list[int]) -> list[Key]:
    runs = ([column for _, column in run] for _, run in groupby(enumerate(columns), lambda pair: pair[1] - pair[0]))
    return [run[0] if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs]
