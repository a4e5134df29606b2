"""Choosing a table's label and features."""

from __future__ import annotations

import re

import numpy as np

from .data import Data, Request, listed
from .label_column import find_label
from .line_up import line_up, wrong_width
from .table import Table


def choose_columns(table: Table, request: Request) -> Data:
    notes = list(table.notes)
    label = None if request.label is None else table.positions([request.label])[0]
    features = None if request.columns is None else table.positions(request.columns)
    indices = _index_columns(table)
    usable = [column for column in range(table.width) if column not in indices and not _is_padding(table, column)]
    if request.like is not None:
        features, label = line_up(table, request.like, usable, features, label)
        if label is not None and request.label is None:
            notes.append(f"The label is {table.describe(label)}, going by the training data.")
    chosen = set(features or ())
    if label is None:
        label, reason = find_label(table, [column for column in usable if column not in chosen])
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
        raise wrong_width(len(features), request.like)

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


def _is_padding(table: Table, column: int) -> bool:
    return column in table.blank and not (table.header and table.header[column])


def _index_columns(table: Table) -> list[int]:
    """Leading columns that only name the rows: pandas' index, also after a second round trip, or an ID."""
    found = []
    for column, name in enumerate(table.header or ()):
        if _is_padding(table, column):
            continue
        is_id = name.casefold() in ("id", "#") and len(np.unique(table.values[:, column])) == len(table.values)
        if not is_id and not re.fullmatch(r"(Unnamed: \d+(\.\d+)?)?", name):
            break
        found.append(column)
    return found


def _no_label(table: Table, usable: list[int]) -> ValueError:
    return ValueError(
        f"no label column was found among {listed([table.name(column) for column in usable])}; "
        "choose one with label=, by name or by position from 0"
    )
