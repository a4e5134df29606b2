"""Where points come from: the library's datasets, and the user's files."""

from __future__ import annotations

import io
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

import cpla
from cpla.scene.points import Label, LabelledRows, drawable

from .editable import EditablePoints

MAX_SIZE = 1_000_000
MAX_CLASSES = 200


@dataclass(frozen=True)
class Generator:
    """A function of `cpla.datasets`, and which of a recipe's settings it takes."""

    title: str
    function: str
    takes: tuple[str, ...] = ()
    fixed: tuple[tuple[str, object], ...] = ()


_RANDOM = ("n", "noise", "rng")
GENERATORS = {
    "separable": Generator("Separable", "separable", (*_RANDOM, "margin")),
    "random_line": Generator("Random line", "random_line", _RANDOM),
    "blobs": Generator("Two blobs", "blobs", _RANDOM),
    "semicircles": Generator("Double semicircle", "semicircles", _RANDOM),
    "moons": Generator("Moons", "moons", _RANDOM),
    "circles": Generator("Circles", "circles", _RANDOM),
    "separable_10": Generator("Separable, 10 features", "separable", (*_RANDOM, "margin"), (("d", 10),)),
    "li_hang": Generator("Li Hang's three points", "li_hang"),
    **{name: Generator(f"{name.upper()} gate", "gate", (), (("name", name),)) for name in ("and", "or", "nand", "xor")},
    "slow": Generator("Slow for its size", "slow", ("n",)),
}


@dataclass(frozen=True)
class Recipe:
    dataset: str = "separable"
    n: int = 60
    margin: float = 0.05
    noise: float = 0.0
    rng: int = 0

    @property
    def generator(self) -> Generator:
        return GENERATORS[self.dataset]

    def arguments(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.generator.takes} | dict(self.generator.fixed)

    def load(self) -> EditablePoints:
        made = getattr(cpla.datasets, self.generator.function)(**self.arguments())
        return EditablePoints.of(made.X, made.y, name=self.generator.title, target=made.target, origin=self)


@dataclass(frozen=True)
class DataFile:
    """A file or pasted text, and the choices that make two classes of it. Loading fills in what was left open."""

    path: str = ""
    text: str | None = None
    label: str | int | None = None
    positive: Label | None = None
    negative: Label | None = None  # None beside a positive class means all the others
    layout: cpla.Data | None = None  # the file's columns, without its rows
    labels: tuple[Label, ...] = ()

    def load(self) -> EditablePoints:
        data = cpla.read_data(self.path if self.text is None else io.StringIO(self.text), label=self.label)
        found = np.unique(data.y)
        if len(found) > MAX_CLASSES:
            raise ValueError(
                f"the column {data.label_name!r} has {len(found):,} different values, too many for classes"
            )
        labels = tuple(found.tolist())
        negative, positive = (self.negative, self.positive) if self.positive is not None else _first_choice(labels)
        origin = replace(
            self,
            positive=positive,
            negative=negative,
            labels=labels,
            layout=replace(data, X=np.empty((0, data.n_features)), y=np.empty(0)),
        )
        rows = _two_classes(data, negative, positive)
        return EditablePoints.of(
            rows.X,
            rows.y,
            name=Path(self.path).name,
            classes=(_others(positive) if negative is None else negative, positive),
            feature_names=tuple(data.feature_names or ()),
            notes=tuple(data.notes),
            origin=origin,
        )


def _others(positive: Label) -> str:
    return f"not {positive}"


def _first_choice(labels: tuple[Label, ...]) -> tuple[Label | None, Label]:
    if len(labels) == 2:
        return labels[0], labels[1]
    if labels in ((-1,), (0,)):
        return labels[0], 1
    return None, labels[0]


def _two_classes(data: cpla.Data, negative: Label | None, positive: Label) -> LabelledRows:
    signs = np.where(data.y == positive, 1, -1).astype(np.int8)
    keep = np.ones(len(signs), dtype=bool) if negative is None else (signs > 0) | (data.y == negative)
    return LabelledRows(data.X, signs) if keep.all() else LabelledRows(data.X[keep], signs[keep])


def with_test_file(points: EditablePoints, path: str) -> EditablePoints:
    """Add a file's rows as test rows, reading it as the training file was read."""
    origin = points.origin if isinstance(points.origin, DataFile) else DataFile()
    data = cpla.read_data(path, like=origin.layout or cpla.Data(points.X, points.y, points.feature_names or None))
    negative, positive = points.classes
    rows = _two_classes(data, None if negative == _others(positive) else negative, positive)
    known = origin.labels if len(origin.labels) > 2 else points.classes
    if negative != _others(positive) or len(known) > 2:
        strangers = [label for label in np.unique(data.y).tolist() if label not in known]
        if strangers:
            raise ValueError(f"the test file has the class {strangers[0]!r}, which the training data does not")
    if not len(rows):
        raise ValueError(f"the test file has no rows of the classes {negative} and {positive}")
    return points.with_test(LabelledRows(drawable(rows.X), rows.y), path)


def load_like(source: Recipe | DataFile, earlier: EditablePoints) -> EditablePoints:
    """Load a source. If it is the earlier one with other settings, keep the choice of test rows."""
    points = source.load()
    if points.name != earlier.name:
        return points
    return with_test_file(points, earlier.test_file) if earlier.test_file else points.with_split(earlier.split)
