"""Finding the training features in a further file: by name if both sides have names, and else by place."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from .cells import LABEL_NAMES, is_missing
from .data import Data, Features, counted, listed
from .table import Table


def names_to_remember(data: Data) -> tuple[str, ...] | None:
    """Names for a model. Without a header they record which columns were features, unless all but the last were."""
    width = len(data.column_names)
    if data.feature_names is not None or data.feature_columns == tuple(range(width - 1)):
        return data.feature_names
    return tuple(f"column {column + 1} of {width}" for column in data.feature_columns)


def line_up(
    table: Table, like: Features, usable: list[int], features: list[int] | None, label: int | None
) -> tuple[list[int] | None, int | None]:
    """The feature columns and the label column, starting from the caller's. None leaves one to inference."""
    names = tuple(map(table.name, range(table.width)))
    places, width = _remembered_places(like.feature_names)
    if table.header and like.feature_names is not None and not places:
        features = features or _named_features(table, usable, like.feature_names)
        if label is None and isinstance(like, Data) and names.count(like.label_name) == 1:
            label = names.index(like.label_name)
        return features, label
    if label is None:
        label = next((column for column in usable if names[column].casefold() in LABEL_NAMES), None)
    if isinstance(like, Data) and len(like.column_names) == table.width and label in (None, like.label_column):
        return features or list(like.feature_columns), like.label_column
    rest = [column for column in usable if column != label]
    if features is not None:
        return features, label
    if width == table.width and set(places) <= set(rest):
        return places, label
    if len(rest) == like.n_features and places == sorted(places):
        return rest, label
    if len(places) < width - 1 or places != sorted(places):
        raise ValueError(f"the model's features were {listed(like.feature_names or ())}; find them here with columns=")
    if label is not None or len(rest) != like.n_features + 1:
        raise wrong_width(len(rest), like)
    return None, _end_with_classes(table, rest[0], rest[-1], like)


def wrong_width(found: int, like: Features) -> ValueError:
    return ValueError(
        f"the training data has {counted(like.n_features, 'feature')}, but this file offers "
        f"{counted(found, 'column')}; choose the features with columns="
    )


def _remembered_places(names: Sequence[str] | None) -> tuple[list[int], int]:
    """The positions and the width that `names_to_remember` recorded, if it did."""
    matches = [match for name in names or () if (match := re.fullmatch(r"column (\d{1,7}) of (\d{1,7})", name))]
    if not names or len(matches) < len(names):
        return [], 0
    return [int(match[1]) - 1 for match in matches], int(matches[0][2])


def _named_features(table: Table, usable: list[int], wanted: Sequence[str]) -> list[int]:
    known = set(wanted)
    in_order = [column for column in usable if table.name(column) in known]
    if list(map(table.name, in_order)) == list(wanted):  # even if a name repeats
        return in_order
    names = {table.name(column).casefold() for column in range(table.width)}
    if absent := [name for name in wanted if name.casefold() not in names]:
        raise ValueError(
            f"the training data has {listed(absent)}, which this file lacks; if its columns have other names, "
            "list them in the training order with columns="
        )
    return table.positions(wanted)


def _end_with_classes(table: Table, first: int, last: int, like: Features) -> int | None:
    """Whichever of the two holds the known classes."""
    if isinstance(like, Data):
        classes = set(np.unique(like.y).tolist())
    else:
        chosen = getattr(like, "chosen_label", None)
        classes = set(getattr(like, "classes", ())) if chosen is None else {chosen}
    held = {end: set(table.words.get(end) or np.unique(table.values[:, end]).tolist()) for end in (last, first)}
    unknown = [end for end in held if end in table.words and all(map(is_missing, table.words[end]))]
    with_all = [end for end in held if classes and classes <= held[end]]
    if len(with_all) == 2 and not unknown and like.feature_names is not None:
        raise ValueError("the first column and the last could each be the label; choose with label=")
    return next(iter(unknown or with_all or [end for end in held if held[end] <= classes]), None)
