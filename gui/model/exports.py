"""The model and the tables, as files."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

import numpy as np

import cpla
from cpla.scene.frame import trace_of
from cpla.scene.points import LabelledRows, dense

from .editable import EditablePoints
from .experiment import Experiment
from .training import SLICE_SECONDS

MAX_TABLE_CELLS = 20_000_000
_CELLS_AT_ONCE = 2000

Progress = Callable[[float], None]


def save_model(path: str, experiment: Experiment, fit: cpla.Fit, update: int, progress: Progress) -> None:
    """Save the result after `update` updates. The run is made again, this time in the user's own labels."""
    points, rows = experiment.points, experiment.points.training
    labels, positive = labels_of(points)
    run = cpla.Run(
        experiment.algorithm,
        rows.X,
        np.array(labels)[(rows.y > 0).view(np.uint8)],
        rng=experiment.seed,
        positive=positive,
        **experiment.arguments(),
    )
    to_the_end = update == fit.updates and fit.stop != "paused"
    while not run.done and (to_the_end or run.updates < update):
        run.advance(None if to_the_end else update - run.updates, seconds=SLICE_SECONDS)
        progress(run.updates / max(update, 1))
    replace(run.result(), feature_names=points.feature_names or None).save(path)


def labels_of(points: EditablePoints) -> tuple[tuple[object, object], object]:
    """The two labels to train with, negative first, and the `positive` option that they need."""
    y = points.training.y
    if points.classes == (-1, 1) or y.min() == y.max():
        return (-1, 1), None
    negative, positive = points.classes
    if isinstance(negative, str):
        return (negative, str(positive)), str(positive)
    return (negative, positive), positive


def data_csv(points: EditablePoints, rows: LabelledRows, progress: Progress) -> bytes:
    _check_size(len(rows), points.n_features + 1, "Save the experiment instead.")
    header = [_as_text(points.feature_name(column)) for column in range(points.n_features)]
    labels = [_as_text(label) for label in points.classes]

    def lines() -> Iterator[list[object]]:
        block = max(1, _CELLS_AT_ONCE // points.n_features)
        for start in range(0, len(rows), block):
            progress(start / len(rows))
            part = slice(start, start + block)
            for x, sign in zip(dense(rows.X[part]).tolist(), rows.y[part].tolist(), strict=True):
                yield [*x, labels[sign > 0]]

    return _csv([*header, "label"], lines())


def updates_csv(fit: cpla.Fit, update: int, progress: Progress) -> bytes:
    """One line for each of the first `update` updates, with the weights after it if the model has any."""
    width = 0 if fit.w is None else len(fit.w)
    _check_size(update, width + 4, "Move the playhead back: the table ends there.")

    def lines() -> Iterator[list[object]]:
        for step in trace_of(fit).steps(0, update):
            progress(step.update / update)
            weights = [] if step.after.w is None else step.after.w.tolist()
            yield [step.update, step.row, step.sign, float(step.score), *weights]

    return _csv(["update", "row", "y", "score", *(f"w{i}" for i in range(width))], lines())


def _check_size(lines: int, columns: int, remedy: str) -> None:
    if lines * columns > MAX_TABLE_CELLS:
        raise ValueError(f"the table would have {lines * columns:,} cells; the limit is {MAX_TABLE_CELLS:,}. {remedy}")


def _as_text(cell: object) -> object:
    """Keep a spreadsheet from running a name as a formula."""
    if not isinstance(cell, str) or len(cell) < 2 or cell[0] not in "=+-@\t\r" or cell[1:].isdigit():
        return cell
    return f"'{cell}"


def _csv(header: list[object], lines: Iterable[list[object]]) -> bytes:
    content = io.BytesIO()
    text = io.TextIOWrapper(content, encoding="utf-8", newline="")
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(lines)
    text.flush()
    return content.getvalue()
