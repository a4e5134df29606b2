"""Choosing a table's label and features."""

from __future__ import annotations

import math
import operator
import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ._cells import LABEL_NAMES
from ._data import Data, Features, Request, counted, listed, shown
from ._table import Table

_MOST_CLASSES = 100


def choose_columns(table: Table, request: Request) -> Data:
    notes = list(table.notes)
    label = None if request.label is None else _positions(table, [request.label])[0]
    features = None if request.columns is None else _positions(table, request.columns)
    indices = _index_columns(table)
    usable = [column for column in range(table.width) if column not in indices and not _is_padding(table, column)]
    if request.like is not None:
        features, label = _line_up(table, request.like, usable, features, label)
    chosen = set(features or ())
    if label is None:
        label, reason = _find_label(table, [column for column in usable if column not in chosen])
        if label is not None:
            notes.append(f"The label is {table.describe(label)}, {reason}.")
    if label is None and (request.require_label or features is None):
        raise _no_label(table, usable)
    if features is None:
        features = [column for column in usable if column != label]
    elif label in chosen or len(chosen) < len(features):
        raise ValueError("a column is chosen twice, as a feature or as both a feature and the label")
    if not features:
        raise ValueError("there is no column left for the features; if the cells were not split, name the separator=")
    if request.like is not None and len(features) != request.like.n_features:
        raise _wrong_width(len(features), request.like)

    X = table.features(features)
    y = np.empty(0)
    try:
        y = y if label is None else table.labels(label)
    except ValueError as error:
        if request.require_label:
            raise
        notes.append(f"The labels are not used: {error}.")
    used = {*features, label}
    notes += [f"Left out {table.describe(column)}, which numbers the rows." for column in indices if column not in used]
    if unused := [table.name(column) for column in usable if column not in used]:
        notes.append(f"Left out {listed(unused)}.")
    return Data(
        X,
        y,
        feature_names=tuple(map(table.name, features)) if table.header else None,
        label_name=None if label is None else table.name(label),
        column_names=tuple(map(table.name, range(table.width))),
        feature_columns=tuple(features),
        label_column=label,
        notes=tuple(notes),
    )


def _positions(table: Table, keys: Sequence[str | int]) -> list[int]:
    """Text is a name, in any letter case if that is plain, or failing that a position."""
    names = [table.name(column) for column in range(table.width)]
    exact, folded = defaultdict(list), defaultdict(list)
    for column, name in enumerate(names):
        exact[name].append(column)
        folded[name.casefold()].append(column)

    def position(key: str | int) -> int:
        if isinstance(key, str):
            matches = exact.get(key) or folded.get(key.strip().casefold(), [])
            if len(matches) > 1:
                raise ValueError(f"{len(matches)} columns are called {shown(key)}; choose by position, from 0")
            if matches:
                return matches[0]
            if not re.fullmatch(r"-?\d{1,9}", key):
                raise ValueError(f"no column is called {shown(key)}; the columns are {listed(names)}")
        index = int(key) if isinstance(key, str) else operator.index(key)
        if not -table.width <= index < table.width:
            raise ValueError(f"there is no column at position {index}; positions run from 0 to {table.width - 1}")
        return index % table.width

    return list(map(position, keys))


def _is_padding(table: Table, column: int) -> bool:
    return column in table.blank and not (table.header and table.header[column])


def _index_columns(table: Table) -> list[int]:
    """Leading columns that only name the rows: pandas' index, also after a second round trip, or an ID."""
    found = []
    for column, name in enumerate(table.header or ()):
        if _is_padding(table, column):
            continue
        is_id = name.casefold() == "id" and len(np.unique(table.values[:, column])) == len(table.values)
        if not is_id and not re.fullmatch(r"(Unnamed: \d+(\.\d+)?)?", name):
            break
        found.append(column)
    return found


def _find_label(table: Table, candidates: list[int]) -> tuple[int | None, str]:
    if not candidates:
        return None, ""
    names = [table.name(column).casefold() for column in range(table.width)]
    for wanted in (LABEL_NAMES, set() if "x" in names else {"y"}):
        named = [column for column in candidates if names[column] in wanted]
        if len(named) > 1:
            raise ValueError(f"{listed([table.name(k) for k in named])} could each be the label; choose with label=")
        if named:
            return named[0], "going by its name"
    places = [(candidates[-1], "the last"), (candidates[0], "the first")]
    if len(texts := [column for column in candidates if column in table.words]) == 1:
        places.append((texts[0], "the only one with text"))
    for strictly in (True, False):
        for column, place in places:
            if _looks_like_classes(table, column, strictly=strictly):
                return column, f"which is {place} and looks like classes"
    return None, ""


def _looks_like_classes(table: Table, column: int, *, strictly: bool) -> bool:
    """Strictly: two values, or a few whole numbers or words. Loosely also one class, or as a short file has them."""
    values = table.values[:, column]
    if column in table.faults:  # judge by the cells above the bad one, or else by those near it
        row = table.faults[column][0]
        values = values[: max(row, 50)]
        values = values[np.isfinite(values)]
    if len(np.unique(values[:2000])) > _MOST_CLASSES or column in table.blank:
        return False
    distinct = np.unique(values)
    is_whole = bool((distinct == np.rint(distinct)).all())
    if strictly:
        few = 2 < len(distinct) <= min(math.sqrt(len(values)), _MOST_CLASSES)
        return (is_whole and few) or (len(distinct) == 2 and (is_whole or len(values) > 3))
    few = len(distinct) <= min(max(3, len(values) // 2), _MOST_CLASSES)
    return few and (is_whole or (len(values) > 1 and len(distinct) <= max(2, math.sqrt(len(values)))))


def _line_up(
    table: Table, like: Features, usable: list[int], features: list[int] | None, label: int | None
) -> tuple[list[int] | None, int | None]:
    """Find the training features: by name if both sides have names, else by place. None leaves it to inference."""
    if table.header and like.feature_names is not None:
        names = tuple(map(table.name, range(table.width)))
        if features is None:
            wanted = set(like.feature_names)
            in_order = [column for column in usable if names[column] in wanted]
            is_same = [names[column] for column in in_order] == list(like.feature_names)  # even if a name repeats
            features = in_order if is_same else _named_features(table, like.feature_names)
        if label is None and isinstance(like, Data) and names.count(like.label_name) == 1:
            label = names.index(like.label_name)
    elif isinstance(like, Data) and len(like.column_names) == table.width and label in (None, like.label_column):
        features, label = features or list(like.feature_columns), like.label_column
    elif features is None:
        rest = [column for column in usable if column != label]
        if len(rest) == like.n_features:
            features = rest
        elif len(rest) != like.n_features + (label is None):
            raise _wrong_width(len(rest), like)
        else:
            label = _end_with_classes(table, rest, getattr(like, "classes", ()))
    return features, label


def _named_features(table: Table, wanted: Sequence[str]) -> list[int]:
    names = {table.name(column).casefold() for column in range(table.width)}
    if absent := [name for name in wanted if name.casefold() not in names]:
        raise ValueError(
            f"the training data has {listed(absent)}, which this file lacks; if its columns have other names, "
            "list them in the training order with columns="
        )
    return _positions(table, wanted)


def _end_with_classes(table: Table, columns: list[int], classes: Sequence[object]) -> int | None:
    """The first or last column, if it alone holds nothing but a model's classes."""
    ends = [
        column
        for column in (columns[0], columns[-1])
        if set(table.words.get(column) or np.unique(table.values[:, column]).tolist()) <= set(classes)
    ]
    return ends[0] if len(ends) == 1 else None


def _wrong_width(found: int, like: Features) -> ValueError:
    return ValueError(
        f"the training data has {counted(like.n_features, 'feature')}, but this file offers "
        f"{counted(found, 'column')}; choose the features with columns="
    )


def _no_label(table: Table, usable: list[int]) -> ValueError:
    return ValueError(
        f"no label column was found among {listed([table.name(column) for column in usable])}; "
        "choose one with label=, by name or by position from 0"
    )
