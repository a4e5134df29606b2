"""Points from the user's files."""

from __future__ import annotations

import io
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

import cpla
from cpla.messages import Keyword, Message, message_of
from cpla.scene.points import Label, LabelledRows, drawable

from .editable import EditablePoints
from .recipes import Recipe

MAX_CLASSES = 200
PREVIEW_BYTES, PREVIEW_LINES = 4096, 12
# The options of `read_data` that the app can set. The first few say how bytes become cells, in a test file too.
_FOR_TEST_FILES = ("encoding", "separator", "decimal", "missing")
READING_OPTIONS = (*_FOR_TEST_FILES, "header", "sheet", "label", "labels", "drop", "columns", "categorical")


@dataclass(frozen=True)
class DataFile:
    """A file or pasted text, and the choices that make two classes of it. Loading fills in what was left open."""

    path: str = ""
    text: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict)  # for `read_data`
    positive: Label | None = None
    negative: Label | None = None  # None beside a positive class means all the others
    layout: cpla.Data | None = None  # the file's columns, without its rows
    labels: tuple[Label, ...] = ()

    def with_options(self, **options: Any) -> DataFile:
        """None takes an option away. The classes are chosen afresh, since they may now be others."""
        kept = {name: value for name, value in {**self.options, **options}.items() if value is not None}
        return DataFile(self.path, self.text, kept)

    @property
    def is_filled(self) -> bool:
        return self.options.get("missing") == "mean"

    def read(self, **further: Any) -> cpla.Data:
        return cpla.read_data(self.path if self.text is None else io.StringIO(self.text), **self.options, **further)

    def first_lines(self) -> str:
        """As the chosen encoding shows them; "" if the file is not text."""
        text = self.text
        if text is None:
            with Path(self.path).open("rb") as file:
                text = file.read(PREVIEW_BYTES).decode(self.options.get("encoding", "utf-8-sig"), errors="replace")
        return "" if "\0" in text else "\n".join(text[:PREVIEW_BYTES].splitlines()[:PREVIEW_LINES])

    def load(self, split: float = 0.0) -> EditablePoints:
        """`split` is the share of the rows to hold out."""
        data = self.read()
        found = np.unique(data.y)
        if len(found) > MAX_CLASSES:
            raise ValueError(
                Message(
                    "the label has {count:,} different values, and the app takes at most {most} classes",
                    count=len(found),
                    most=MAX_CLASSES,
                )
            )
        labels = tuple(found.tolist())
        negative, positive = (self.negative, self.positive) if self.positive is not None else _first_choice(labels)
        layout = replace(data, X=np.empty((0, data.n_features)), y=found, filled=None, kept_rows=None)
        data = _two_classes(data, negative, positive)
        points = EditablePoints.of(
            data.X,
            data.y,
            name=Path(self.path).name,
            classes=(_others(positive) if negative is None else negative, positive),
            feature_names=tuple(data.feature_names or ()),
            notes=tuple(data.notes),
            encoding=data.encoding,
            origin=replace(self, positive=positive, negative=negative, labels=labels, layout=layout),
        ).with_split(split)
        return points if data.filled is None or points.test is None else _filled_from_training(points, data)


def _filled_from_training(points: EditablePoints, data: cpla.Data) -> EditablePoints:
    """Missing cells take the training rows' means, so that nothing leaks from the test rows."""
    training, test = data.split(points.held_out)
    X = np.empty_like(points.X)
    X[~points.held_out], X[points.held_out] = training.X, test.X
    return replace(points, X=X, encoding=training.encoding)


def suggested_options(error: Exception) -> list[tuple[str, Any]]:
    """The ways of reading that an error proposes."""
    keywords = _keywords(message_of(error))
    return [(each.name, each.value) for each in keywords if each.name in READING_OPTIONS and each.value is not None]


def _keywords(message: Message) -> Iterator[Keyword]:
    for value in message.values.values():
        if isinstance(value, Keyword):
            yield value
        elif isinstance(value, Message):
            yield from _keywords(value)


def _others(positive: Label) -> str:
    return Message("not {label}", label=positive)


def _first_choice(labels: tuple[Label, ...]) -> tuple[Label | None, Label]:
    if len(labels) == 2:
        return labels[0], labels[1]
    if labels in ((-1,), (0,)):
        return labels[0], 1
    return None, labels[0]


def _two_classes(data: cpla.Data, negative: Label | None, positive: Label) -> cpla.Data:
    """The rows of these classes, labelled ±1."""
    signs = np.where(data.y == positive, 1, -1).astype(np.int8)
    keep = np.ones(len(signs), dtype=bool) if negative is None else (signs > 0) | (data.y == negative)
    if keep.all():
        return replace(data, y=signs)
    filled = None if data.filled is None else data.filled[keep]
    return replace(data, X=data.X[keep], y=signs[keep], filled=filled, kept_rows=None)


def with_test_file(points: EditablePoints, file: DataFile) -> EditablePoints:
    """Add a file's rows as test rows, reading it as the training file was read."""
    origin = points.origin if isinstance(points.origin, DataFile) else DataFile()
    inherited = {name: value for name, value in origin.options.items() if name in _FOR_TEST_FILES}
    layout = origin.layout or cpla.Data(None, np.empty(0), points.feature_names or None)
    like = replace(layout, X=points.with_split(0.0).X, encoding=points.encoding)  # the rows give the means
    data = file.with_options(**inherited | dict(file.options)).read(like=like)
    negative, positive = points.classes
    rows = _two_classes(data, None if negative == _others(positive) else negative, positive)
    known = origin.labels if len(origin.labels) > 2 else points.classes
    if negative != _others(positive) or len(known) > 2:
        strangers = [label for label in np.unique(data.y).tolist() if label not in known]
        if strangers:
            raise ValueError(
                Message("the test file has the class {label!r}, which the training data does not", label=strangers[0])
            )
    if not len(rows.y):
        raise ValueError(
            Message("the test file has no rows of the classes {first} and {second}", first=negative, second=positive)
        )
    with_test = points.with_test(LabelledRows(drawable(rows.X), rows.y), file.path)
    return replace(with_test, test_options=file.options, test_notes=tuple(data.notes))


def load_like(source: Recipe | DataFile, earlier: EditablePoints) -> EditablePoints:
    """Load a source. If it is the earlier one with other settings, keep the choice of test rows."""
    name = source.generator.title if isinstance(source, Recipe) else Path(source.path).name
    if name != earlier.name:
        return source.load()
    if Path(earlier.test_file).is_absolute():  # a saved experiment knows only the file's name
        return with_test_file(source.load(), DataFile(earlier.test_file, options=earlier.test_options))
    return source.load().with_split(earlier.split) if isinstance(source, Recipe) else source.load(earlier.split)
