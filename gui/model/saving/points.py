"""A set of points, to and from its entry in the file."""

from dataclasses import asdict, astuple, replace
from typing import Any

import numpy as np

import cpla
from cpla.scene.geometry import Bounds
from cpla.scene.points import drawable, is_sparse
from cpla.storage import BOOLEANS, ArrayReader, ArrayWriter

from ..editable import MOST_FEATURES, EditablePoints
from ..experiment import MAX_SEED
from ..recipes import GENERATORS, Recipe
from .fields import NONE, count, field, is_number, is_text, number, numbers, require


def points_entry(points: EditablePoints, arrays: ArrayWriter) -> dict[str, Any]:
    return {
        "features": points.n_features,
        "X": arrays.put_rows(points.X),
        "y": arrays.put(points.y),
        "held_out": arrays.put(points.held_out),
        "flipped": arrays.put(points.flipped),
        "name": points.name,
        "classes": points.classes,
        "feature_names": points.feature_names,
        "encoding": points.encoding and points.encoding.to_json(),
        "target": None if points.target is None else points.target.tolist(),
        "canvas": points.canvas and astuple(points.canvas),
        "split": points.split,
        "test_file": points.test_name,
        "recipe": asdict(points.origin) if isinstance(points.origin, Recipe) else None,
    }


def points_from(entry: Any, arrays: ArrayReader) -> EditablePoints:
    d = count(entry, "features", MOST_FEATURES)
    y = arrays.get("y", entry["y"], (None,), ("|i1",))
    require(d and (np.abs(y) == 1).all(), "y")
    X = arrays.get_rows("X", entry["X"], (len(y), d))
    classes, names = field(entry, "classes", list), field(entry, "feature_names", list)
    are_labels = all(is_text(each) or is_number(each) or isinstance(each, bool) for each in classes)
    require(len(classes) == 2 and are_labels and classes[0] != classes[1], "classes")
    require(len(names) in (0, d) and all(map(is_text, names)), "feature_names")
    target, canvas = numbers(entry, "target", d + 1), numbers(entry, "canvas", 4)
    require(canvas is None or min(canvas[1] - canvas[0], canvas[3] - canvas[2]) > 1e-200, "canvas")
    points = EditablePoints(
        drawable(X) if len(y) else X,
        y,
        arrays.get("held_out", entry["held_out"], y.shape, BOOLEANS),
        flipped=None if entry["flipped"] is None else arrays.get("flipped", entry["flipped"], y.shape, BOOLEANS),
        name=field(entry, "name", str),
        classes=(classes[0], classes[1]),
        feature_names=tuple(names),
        encoding=None if entry["encoding"] is None else cpla.Encoding.from_json(entry["encoding"], d),
        target=None if target is None else np.array(target),
        canvas=None if canvas is None else Bounds(*canvas),
        split=number(entry, "split", 0, np.nextafter(1, 0)),
        test_file=field(entry, "test_file", str),
    )
    recipe = field(entry, "recipe", dict, NONE)
    return points if recipe is None else _with_recipe(points, recipe)


def _with_recipe(points: EditablePoints, entry: dict[str, Any]) -> EditablePoints:
    """The stored rows rule. They get their recipe back only if it still makes them, as a copied script will."""
    settings = number(entry, "margin", 0, 1), number(entry, "noise", 0, 1), count(entry, "rng", MAX_SEED)
    recipe = Recipe(field(entry, "dataset", str), count(entry, "n", 2**31), *settings)
    if recipe.dataset not in GENERATORS or is_sparse(points.X) or recipe.arguments().get("n", 0) > len(points.y):
        return points
    made = recipe.load()
    own = points.training if points.test_file else points
    is_same = np.array_equal(made.X, own.X) and np.array_equal(made.y, own.y)
    return replace(points, origin=recipe, name=made.name) if is_same else points
