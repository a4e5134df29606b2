"""The saved experiment: a line of magic, a line of JSON, raw arrays and a checksum. docs/app.md has the format.

Nothing in it is compressed or executed, so reading costs time and memory in proportion to the file's size.
"""

import json
import os
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import cpla
from cpla.scene.points import LARGEST_VALUE, Matrix, drawable, is_sparse
from cpla.scene.shot import View

from .editable import EditablePoints
from .experiment import ALGORITHMS, MAX_SEED, MAX_UPDATES, USER_OPTIONS, Experiment

MAGIC = b"cpla experiment\n"
VERSION = 1
SUFFIX = ".cplax"
MAX_FILE_BYTES = 2**31
MAX_HEADER_BYTES = 2**24
MAX_FEATURES = 2**22

_SWITCHES = ("follow_pocket", "equal_aspect", "mistakes", "vectors", "target", "margin")

Saved = tuple[Experiment, View, int]  # and the update under the playhead


def is_experiment(path: str) -> bool:
    if not Path(path).is_file():
        return False
    with Path(path).open("rb") as file:
        return file.read(len(MAGIC)) == MAGIC or path.endswith(SUFFIX)


def save_experiment(path: str | os.PathLike[str], experiment: Experiment, view: View, update: int) -> None:
    cpla.write_atomically(path, encode_experiment(experiment, view, update))


def load_experiment(path: str | os.PathLike[str]) -> Saved:
    _check_size(Path(path).stat().st_size)
    return decode_experiment(Path(path).read_bytes())


def encode_experiment(experiment: Experiment, view: View, update: int) -> bytes:
    points, X, seed = experiment.points, experiment.points.X, experiment.seed
    header = {
        "version": VERSION,
        "rows": X.shape[0],
        "features": X.shape[1],
        "nonzeros": int(X.nnz) if is_sparse(X) else None,
        "name": points.name,
        "classes": points.classes,
        "feature_names": points.feature_names,
        "target": None if points.target is None else points.target.tolist(),
        "split": points.split,
        "test_file": points.test_name,
        "algorithm": experiment.algorithm,
        "options": dict(experiment.options),
        "seed": seed.value if isinstance(seed, cpla.Seed) else seed,
        "seed_is_exact": isinstance(seed, cpla.Seed),
        "view": {"columns": view.columns} | {name: getattr(view, name) for name in _SWITCHES},
        "update": update,
    }
    arrays = [(X.data, "<f8"), (X.indices, "<i8"), (X.indptr, "<i8")] if is_sparse(X) else [(X, "<f8")]
    arrays += [(points.y, "i1"), (points.held_out, "u1")]
    parts = [MAGIC, json.dumps(header, allow_nan=False).encode() + b"\n"]
    _require(len(parts[1]) <= MAX_HEADER_BYTES, "its names and options are too long")
    for array, dtype in arrays:
        flat = np.ascontiguousarray(array, dtype=dtype).reshape(-1)
        parts += [flat[start : start + 2**20].tobytes() for start in range(0, len(flat), 2**20)]
    _check_size(sum(map(len, parts)) + 4)
    checksum = 0
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    return b"".join([*parts, checksum.to_bytes(4, "little")])


def decode_experiment(content: bytes) -> Saved:
    """The experiment in these bytes, or a ValueError that says what is wrong with them."""
    _check_size(len(content))
    if not content.startswith(MAGIC):
        raise ValueError("this is not a cpla experiment file")
    end = content.find(b"\n", len(MAGIC), len(MAGIC) + MAX_HEADER_BYTES)
    _require(end > 0, "its header is cut short or too long")
    try:
        header = json.loads(content[len(MAGIC) : end].decode())
    except (ValueError, RecursionError):
        header = None
    _require(isinstance(header, dict), "its header is not a JSON object")
    if (version := _count(header, "version", 2**31)) > VERSION:
        raise ValueError(f"this experiment file has version {version}, and needs a newer cpla")
    _require(version == VERSION, "it has no such version")
    body = memoryview(content)[:-4]
    _require(zlib.crc32(body).to_bytes(4, "little") == content[-4:], "its checksum does not match")

    points = _points(header, body[end + 1 :])
    algorithm = _field(header, "algorithm", str)
    _require(algorithm in ALGORITHMS, "it names an unknown algorithm")
    experiment = Experiment(points, algorithm, _options(header), _seed(header))
    return experiment, _view(_field(header, "view", dict)), _count(header, "update", MAX_UPDATES)


def _points(header: dict[str, Any], body: memoryview) -> EditablePoints:
    n, d = _count(header, "rows", MAX_FILE_BYTES), _count(header, "features", MAX_FEATURES)
    if header.get("nonzeros") is None:
        layout = [("<f8", n * d)]
    else:
        nonzeros = _count(header, "nonzeros", MAX_FILE_BYTES)
        layout = [("<f8", nonzeros), ("<i8", nonzeros), ("<i8", n + 1)]
    *table, y, held_out = _arrays(body, [*layout, ("i1", n), ("u1", n)])
    X = table[0].reshape(n, d) if len(table) == 1 else _sparse(table, n, d)
    _require(bool((np.abs(y) == 1).all() and (held_out <= 1).all()), "its labels are not ±1, or its test marks 0 or 1")

    classes, names = _field(header, "classes", list), _field(header, "feature_names", list)
    _require(len(classes) == 2 and all(map(_is_scalar, classes)), "it does not name two classes")
    _require(classes[0] != classes[1], "its two classes are the same")
    _require(len(names) in (0, d) and all(map(_is_text, names)), "its feature names do not match its features")
    target = _field(header, "target", list, type(None))
    _require(target is None or (len(target) == d + 1 and all(map(_is_number, target))), "its target is not a w")
    split = _field(header, "split", int, float)
    _require(0 <= split < 1, "its split is not a share")
    return EditablePoints(
        drawable(X),
        y,
        held_out.astype(bool),
        name=_field(header, "name", str),
        classes=(classes[0], classes[1]),
        feature_names=tuple(names),
        target=None if target is None else np.array(target, dtype=np.float64),
        split=split,
        test_file=_field(header, "test_file", str),
    )


def _arrays(body: memoryview, layout: list[tuple[str, int]]) -> list[NDArray[Any]]:
    sizes = [np.dtype(dtype).itemsize * count for dtype, count in layout]
    _require(sum(sizes) == len(body), "its size does not match its header")
    arrays, start = [], 0
    for (dtype, _), size in zip(layout, sizes, strict=True):
        arrays.append(np.frombuffer(body[start : start + size], dtype=np.uint8).copy().view(dtype))  # aligned
        start += size
    return arrays


def _sparse(parts: list[NDArray[Any]], n: int, d: int) -> Matrix:
    from scipy.sparse import csr_array

    values, columns, starts = parts
    rising = starts[0] == 0 and starts[-1] == len(values) and (starts[1:] >= starts[:-1]).all()
    _require(bool(rising and ((columns >= 0) & (columns < d)).all() and d), "its sparse rows are malformed")
    return csr_array((values, columns, starts), shape=(n, d))


def _options(header: dict[str, Any]) -> dict[str, Any]:
    """Checks each option's kind. Whether its value makes sense is for the library to say when it trains."""
    options: dict[str, Any] = _field(header, "options", dict)
    for name, value in options.items():
        _require(name in USER_OPTIONS, f"it has the unknown option {name[:40]!r}")
        option = USER_OPTIONS[name]
        if option.choices:
            fits = isinstance(value, str) and value in option.choices
        elif option.kind is list:
            fits = isinstance(value, list) and all(map(_is_number, value))
        elif option.kind is bool:
            fits = isinstance(value, bool)
        else:
            fits = _is_number(value) and (option.kind is float or isinstance(value, int))
        _require(fits, f"its option {name!r} has a value of the wrong kind")
    return options


def _seed(header: dict[str, Any]) -> int | cpla.Seed:
    if _field(header, "seed_is_exact", bool):
        return cpla.Seed(_count(header, "seed", 2**64 - 1))
    return _count(header, "seed", MAX_SEED)


def _view(saved: dict[str, Any]) -> View:
    columns = _field(saved, "columns", list, type(None))
    if columns is not None:
        known = all(type(column) is int and 0 <= column < MAX_FEATURES for column in columns)
        _require(len(columns) == 2 and known and columns[0] != columns[1], "its view is not of two columns")
        columns = (columns[0], columns[1])
    return View(columns, **{name: _field(saved, name, bool) for name in _SWITCHES})


def _field(record: dict[str, Any], name: str, *kinds: type) -> Any:
    value = record.get(name)
    _require(type(value) in kinds and (type(value) is not str or _is_text(value)), f"{name!r} is missing or unreadable")
    return value


def _count(record: dict[str, Any], name: str, most: int) -> int:
    value: int = _field(record, name, int)
    _require(0 <= value <= most, f"{name!r} is not between 0 and {most:,}")
    return value


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= LARGEST_VALUE


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and value.encode(errors="replace").decode() == value  # no lone surrogates


def _is_scalar(value: Any) -> bool:
    return _is_text(value) or _is_number(value) or isinstance(value, bool)


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ValueError(f"an experiment file holds at most {MAX_FILE_BYTES // 2**30} GiB, not {size:,} bytes")


def _require(condition: bool, fault: str) -> None:
    if not condition:
        raise ValueError(f"the experiment file is damaged: {fault}")
