"""Files of version 1, rewritten as version 2 so that they open as they always did."""

from typing import Any

import numpy as np

from cpla.storage import ArrayReader, ArrayWriter

from ..editable import MOST_FEATURES
from .fields import count, field, require

POCKET_UPDATES = 1000  # Pocket's limit when version 1 was written, if none was set
_KEPT_FOR_POINTS = ("features", "name", "classes", "feature_names", "target", "split", "test_file")
_KEPT_FOR_SNAPSHOT = ("algorithm", "seed", "seed_is_exact")


def upgraded(header: dict[str, Any], old: ArrayReader) -> tuple[dict[str, Any], ArrayReader]:
    require(count(header, "version", 1) == 1, "version")
    new = ArrayWriter()
    points = {name: header[name] for name in _KEPT_FOR_POINTS} | _arrays(header, old, new)
    points |= dict.fromkeys(("flipped", "encoding", "canvas", "recipe"))
    options = dict(field(header, "options", dict))
    if header["algorithm"] == "pocket" and not {"max_updates", "max_epochs"} & options.keys():
        options["max_updates"] = POCKET_UPDATES
    view = {"flipped": False, "fewest": True, "camera": {"zoom": 1, "right": 0, "up": 0}} | field(header, "view", dict)
    snapshot = {name: header[name] for name in _KEPT_FOR_SNAPSHOT} | {"options": options, "view": view}
    snapshot |= {"points": 0, "position": header["update"], "panel": "update", "tried": None, "speed": None}
    contents = {"points": [points], "snapshot": snapshot, "scenes": [], "chosen_scene": None}
    return contents, ArrayReader(b"".join(new.parts))


def _arrays(header: dict[str, Any], old: ArrayReader, new: ArrayWriter) -> dict[str, Any]:
    """They lay end to end: the rows, dense or as values, columns and row starts; the labels; the test marks."""
    n, d = count(header, "rows", 2**31), count(header, "features", MOST_FEATURES)
    layout: list[tuple[str, tuple[int, ...]]] = [("<f8", (n, d))]
    if header.get("nonzeros") is not None:
        nonzeros = count(header, "nonzeros", 2**31)
        layout = [("<f8", (nonzeros,)), ("<i8", (nonzeros,)), ("<i8", (n + 1,))]
    layout += [("|i1", (n,)), ("|b1", (n,))]
    references = zip(old.end_to_end(layout), layout, strict=True)
    *parts, y, held_out = (old.get("X", reference, shape, (dtype,)) for reference, (dtype, shape) in references)
    X = parts[0] if len(parts) == 1 else _sparse(*parts, shape=(n, d))
    return {"X": new.put_rows(X), "y": new.put(y), "held_out": new.put(held_out)}


def _sparse(*parts: Any, shape: tuple[int, int]) -> Any:
    """Version 1 allowed a row's columns in any order."""
    from scipy.sparse import csr_array

    values, columns, starts = parts
    rising = starts[0] == 0 and starts[-1] == len(values) and (np.diff(starts) >= 0).all() and (starts >= 0).all()
    require(rising and ((columns >= 0) & (columns < shape[1])).all(), "X")
    return csr_array((values, columns, starts), shape=shape)
