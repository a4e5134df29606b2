"""A snapshot, to and from its entry in the file."""

from dataclasses import asdict, fields
from typing import Any

import cpla
from cpla.scene.geometry import MAX_ZOOM, MIN_ZOOM, Camera
from cpla.scene.shot import View

from ..editable import MOST_FEATURES, EditablePoints
from ..experiment import MAX_SEED, MAX_UPDATES, USER_OPTIONS, Experiment
from ..playhead import FULL_SPEED, SPEEDS
from ..snapshot import Snapshot
from .fields import NONE, count, field, is_number, number, numbers, require

SWITCHES = tuple(each.name for each in fields(View) if isinstance(each.default, bool))
FARTHEST_PAN = 1e9


def snapshot_entry(snapshot: Snapshot, tables: list[EditablePoints]) -> dict[str, Any]:
    experiment, seed = snapshot.experiment, snapshot.experiment.seed
    return {
        "points": tables.index(experiment.points),
        "algorithm": experiment.algorithm,
        "options": dict(experiment.options),
        "seed": seed.value if isinstance(seed, cpla.Seed) else seed,
        "seed_is_exact": isinstance(seed, cpla.Seed),
        "view": asdict(snapshot.view),
        "position": snapshot.position,
        "panel": snapshot.panel,
        "tried": snapshot.tried,
        "speed": "full" if snapshot.speed == FULL_SPEED else snapshot.speed,
    }


def snapshot_from(entry: Any, tables: list[EditablePoints]) -> Snapshot:
    points, algorithm = tables[count(entry, "points", len(tables) - 1)], field(entry, "algorithm", str)
    require(algorithm in cpla.ALGORITHMS, "algorithm")
    seed: int | cpla.Seed
    if field(entry, "seed_is_exact", bool):
        seed = cpla.Seed(count(entry, "seed", 2**64 - 1))
    else:
        seed = count(entry, "seed", MAX_SEED)
    tried, speed = numbers(entry, "tried", points.n_features + 1), entry["speed"]
    if speed is not None:
        speed = FULL_SPEED if speed == "full" else number(entry, "speed", SPEEDS[0])
    return Snapshot(
        Experiment(points, algorithm, _options(field(entry, "options", dict)), seed),
        _view(field(entry, "view", dict)),
        number(entry, "position", 0, MAX_UPDATES),
        field(entry, "panel", str),
        None if tried is None else tuple(tried),
        speed,
    )


def _options(options: dict[str, Any]) -> dict[str, Any]:
    """Checks each option's kind. Whether its value makes sense is for the library to say when it trains."""
    for name, value in options.items():
        require(name in USER_OPTIONS, name)
        option = USER_OPTIONS[name]
        if isinstance(value, str):
            require(value in option.choices + option.words, name)
        elif option.kind is list:
            require(isinstance(value, list) and all(map(is_number, value)), name)
        elif option.kind is bool:
            require(isinstance(value, bool), name)
        else:
            require(is_number(value) and (option.kind is float or type(value) is option.kind), name)
    return options


def _view(entry: dict[str, Any]) -> View:
    columns = field(entry, "columns", list, NONE)
    if columns is not None:
        known = all(type(column) is int and 0 <= column < MOST_FEATURES for column in columns)
        require(len(columns) == 2 and known and columns[0] != columns[1], "columns")
        columns = (columns[0], columns[1])
    shift = (number(entry["camera"], name, -FARTHEST_PAN, FARTHEST_PAN) for name in ("right", "up"))
    camera = Camera(number(entry["camera"], "zoom", MIN_ZOOM, MAX_ZOOM), *shift)
    return View(columns, **{name: field(entry, name, bool) for name in SWITCHES}, camera=camera)
