"""The model and the tables, as files."""

import codecs
import csv
import io
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import numpy as np

import cpla
from cpla.messages import Message
from cpla.scene.frame import trace_of
from cpla.scene.points import LabelledRows, dense
from cpla.storage import check_replaceable

from . import by_hand
from .editable import EditablePoints
from .experiment import Experiment
from .sources import DataFile
from .training import SLICE_SECONDS

MAX_TABLE_CELLS = 20_000_000
_CELLS_AT_ONCE = 2000
_UPDATE_COLUMNS = ["update", "row", "y", "score"]
_LONGEST_HEADER = 2**26

Progress = Callable[[float], None]


def save_model(path: str, experiment: Experiment, fit: cpla.Fit, update: int, progress: Progress) -> None:
    """Save the result after `update` updates. The run is made again, this time in the user's own labels."""
    check_replaceable(path, "model")
    points, rows = experiment.points, experiment.points.training
    labels, positive = _labels_of(points)
    y = np.array(labels)[(rows.y > 0).view(np.uint8)]
    run = cpla.Run(experiment.algorithm, rows.X, y, rng=experiment.seed, positive=positive, **experiment.arguments())
    to_the_end = update == fit.updates and fit.stop != "paused"
    while not run.done and (to_the_end or run.updates < update):
        run.advance(None if to_the_end else update - run.updates, seconds=SLICE_SECONDS)
        progress(run.updates / max(update, 1))
    data = cpla.Data(rows.X, y, points.feature_names or None, encoding=points.encoding)
    data.attach(run.result()).save(path)


def save_line(path: str, experiment: Experiment, line: cpla.Model) -> None:
    """Save a line that was set by hand, as a run that starts there and makes no update."""
    plain = Experiment(experiment.points, options={name: experiment.value(name) for name in ("x0", "tie")})
    start = by_hand.starting_from(plain, line).with_option("max_updates", 0)
    save_model(path, start, start.start().result(), 0, lambda share: None)


def _labels_of(points: EditablePoints) -> tuple[tuple[object, object], object]:
    """The two labels to train with, negative first, and the `positive` option that they need."""
    y = points.training.y
    if points.classes == (-1, 1) or y.min() == y.max():
        return (-1, 1), None
    negative, positive = points.classes
    if isinstance(negative, str) or isinstance(positive, str):
        return (str(negative), str(positive)), str(positive)
    return (negative, positive), positive


def save_rows(path: str, points: EditablePoints, rows: LabelledRows, progress: Progress) -> None:
    sources = [points.test_file]
    if isinstance(file := points.origin, DataFile) and file.text is None:
        sources += [file.path, file.options.get("labels", "")]
    if Path(path).is_file() and any(Path(source).is_file() and Path(path).samefile(source) for source in sources):
        raise ValueError(Message("{path} is the file that the data came from; choose another name", path=path))
    _check_replaceable(path, lambda header: header.endswith(b",label"))
    if (cells := len(rows) * (points.n_features + 1)) > MAX_TABLE_CELLS:
        raise ValueError(
            Message(
                "the table would have {cells:,} cells, and the limit is {most:,}; save the experiment instead",
                cells=cells,
                most=MAX_TABLE_CELLS,
            )
        )
    header = [_as_text(points.feature_name(column)) for column in range(points.n_features)]
    labels = [_as_text(label) for label in points.classes]

    def lines() -> Iterator[list[object]]:
        block = max(1, _CELLS_AT_ONCE // points.n_features)
        for start in range(0, len(rows), block):
            progress(start / len(rows))
            part = slice(start, start + block)
            for x, sign in zip(dense(rows.X[part]).tolist(), rows.y[part].tolist(), strict=True):
                yield [*x, labels[sign > 0]]

    _write_csv(path, [*header, "label"], lines())


def save_updates(path: str, fit: cpla.Fit, update: int, progress: Progress) -> None:
    """One line for each of the first `update` updates, with the weights after it if the model has any.

    w is in the data's own units. On standardised columns, the weights that training adds to follow it.
    """
    _check_replaceable(path, lambda header: header.startswith(",".join(_UPDATE_COLUMNS).encode()))
    names = [f"w{i}" for i in range(0 if fit.w is None else len(fit.w))]
    is_standardized = fit.feature_map.scale is not None
    header = [*_UPDATE_COLUMNS, *names, *(f"standardized_{name}" for name in names if is_standardized)]
    if (cells := update * len(header)) > MAX_TABLE_CELLS:
        raise ValueError(
            Message(
                "the table would have {cells:,} cells, and the limit is {most:,}; move the playhead back, "
                "since the table ends there",
                cells=cells,
                most=MAX_TABLE_CELLS,
            )
        )

    def lines() -> Iterator[list[object]]:
        for step in trace_of(fit).steps(0, update):
            progress(step.update / update)
            vectors = (step.after.w, step.after.mapped_w if is_standardized else None)
            weights = [weight for vector in vectors if vector is not None for weight in vector.tolist()]
            yield [step.update, step.row, step.sign, float(step.score), *weights]

    _write_csv(path, [*header], lines())


def _check_replaceable(path: str, is_own_header: Callable[[bytes], bool]) -> None:
    """A table may replace only a table of the same kind, which its header shows."""
    if Path(path).is_file() and Path(path).stat().st_size:
        with Path(path).open("rb") as file:
            header = file.readline(_LONGEST_HEADER).removeprefix(codecs.BOM_UTF8).rstrip()
        if not is_own_header(header):
            raise ValueError(Message("{path} exists and is not a table of this kind; choose another name", path=path))


def _as_text(cell: object) -> object:
    """Keep a spreadsheet from running a name as a formula."""
    if not isinstance(cell, str) or len(cell) < 2 or cell[0] not in "=+-@\t\r" or cell[1:].isdigit():
        return cell
    return f"'{cell}"


def _write_csv(path: str, header: list[object], lines: Iterable[list[object]]) -> None:
    content = io.BytesIO()
    text = io.TextIOWrapper(content, encoding="utf-8", newline="")
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(lines)
    text.flush()
    table = content.getvalue()
    cpla.write_atomically(path, table if table.isascii() else codecs.BOM_UTF8 + table)  # Excel needs the mark
