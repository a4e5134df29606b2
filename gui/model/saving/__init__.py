"""The experiment file: what the app shows, and the scenes of a lesson. docs/app.md describes the format."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cpla.storage import ArrayReader, ArrayWriter, FileFormat, kind_of

from ..editable import EditablePoints
from ..lesson import MOST_SCENES, LessonScene
from ..snapshot import Snapshot
from . import version_1
from .fields import count, field, require
from .points import points_entry, points_from
from .snapshots import snapshot_entry, snapshot_from

SUFFIX = ".cplax"
FORMAT = FileFormat("experiment", version=2, max_bytes=2**31)


@dataclass(frozen=True, eq=False)
class ExperimentFile:
    snapshot: Snapshot
    scenes: tuple[LessonScene, ...] = ()
    chosen_scene: int | None = None


def is_experiment(path: str) -> bool:
    """False also for a file that cannot be read, since reading it as data will say why."""
    with suppress(OSError):
        return Path(path).is_file() and (path.endswith(SUFFIX) or kind_of(path) == "experiment")
    return False


def save_experiment(path: str | os.PathLike[str], contents: ExperimentFile) -> None:
    """Points that several scenes share are stored once."""
    arrays = ArrayWriter()
    snapshots = [contents.snapshot, *(scene.snapshot for scene in contents.scenes)]
    tables = list(dict.fromkeys(snapshot.experiment.points for snapshot in snapshots))
    header = {
        "points": [points_entry(points, arrays) for points in tables],
        "snapshot": snapshot_entry(contents.snapshot, tables),
        "scenes": [
            {"title": scene.title, "caption": scene.caption, "snapshot": snapshot_entry(scene.snapshot, tables)}
            for scene in contents.scenes
        ],
        "chosen_scene": contents.chosen_scene,
    }
    FORMAT.write(path, header, arrays)


def load_experiment(path: str | os.PathLike[str]) -> ExperimentFile:
    version, header, arrays = FORMAT.read(path)
    with FORMAT.checking(path):
        if version == 1:
            header, arrays = version_1.upgraded(header, arrays)
        return _contents(header, arrays, Path(path).stat().st_size)


def _contents(header: dict[str, Any], arrays: ArrayReader, file_bytes: int) -> ExperimentFile:
    tables: list[EditablePoints] = []
    for entry in field(header, "points", list)[: MOST_SCENES + 1]:
        tables.append(points_from(entry, arrays))
        file_bytes -= _least_bytes(tables[-1])
        require(file_bytes >= 0, "points")  # entries that all point at the same bytes would multiply them in memory
    entries = field(header, "scenes", list)
    require(len(entries) <= MOST_SCENES, "scenes")
    scenes = tuple(
        LessonScene(snapshot_from(each["snapshot"], tables), field(each, "title", str), field(each, "caption", str))
        for each in entries
    )
    chosen = None if header["chosen_scene"] is None else count(header, "chosen_scene", len(scenes) - 1)
    return ExperimentFile(snapshot_from(header["snapshot"], tables), scenes, chosen)


def _least_bytes(points: EditablePoints) -> int:
    return int(4 * points.X.size + len(points.y))
