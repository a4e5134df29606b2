"""A Python script that repeats a run exactly. Everything that came from the user enters it through `repr`."""

from pathlib import Path

import cpla
from cpla.messages import Message
from cpla.scene.points import is_sparse, stored_values

from .editable import EditablePoints
from .experiment import MAX_UPDATES, Experiment
from .recipes import Recipe
from .sources import DataFile

MAX_INLINE_VALUES = 200_000
SHORT_RUN = 1000


def python_script(experiment: Experiment, fit: cpla.Fit | None) -> str:
    arguments = experiment.arguments()
    if fit is not None and not experiment.has_limit:
        if fit.stop == "paused":  # as far as the app has trained, since the run may never end
            arguments["max_updates"] = fit.updates
        elif fit.updates > SHORT_RUN:  # the app has no work budget, and a limit lifts the library's
            arguments["max_updates"] = MAX_UPDATES
    arguments["rng"] = experiment.seed
    call = ", ".join(f"{name}={_literal(value)}" for name, value in arguments.items())
    data = _data_lines(experiment.points)
    imports = ["import numpy as np"] if any("np." in line for line in data) else []
    if data[0].startswith("X = csr_array"):
        imports.append("from scipy.sparse import csr_array")
    train = [f"fit = cpla.{experiment.algorithm}(X, y, {call})", "print(fit)"]
    return "\n\n".join("\n".join(lines) for lines in (imports, ["import cpla"], data, train) if lines) + "\n"


def _literal(value: object) -> str:
    return f"cpla.{value!r}" if isinstance(value, cpla.Seed) else repr(value)


def _data_lines(points: EditablePoints) -> list[str]:
    origin = points.origin
    if isinstance(origin, Recipe):
        arguments = ", ".join(f"{name}={value!r}" for name, value in origin.arguments().items())
        lines = [f"X, y = cpla.datasets.{origin.generator.function}({arguments})"]
    elif isinstance(origin, DataFile) and origin.text is None and not (origin.is_filled and points.split):
        lines = _file_lines(origin)
    else:
        return _inline(points)
    if points.split:
        lines.append(f"train = np.random.default_rng(0).permutation(len(y)) >= {int(points.held_out.sum())}")
        lines.append("X, y = X[train], y[train]")
    return lines


def _file_lines(file: DataFile) -> list[str]:
    options = {name: str(Path(value).absolute()) if name == "labels" else value for name, value in file.options.items()}
    keywords = "".join(f", {name}={value!r}" for name, value in options.items())
    lines = [
        f"data = cpla.read_data({str(Path(file.path).absolute())!r}{keywords})",
        f"X, y = data.X, np.where(data.y == {file.positive!r}, 1, -1)",
    ]
    if file.negative is not None and len(file.labels) > 2:
        lines += [f"chosen = np.isin(data.y, {[file.negative, file.positive]!r})", "X, y = X[chosen], y[chosen]"]
    return lines


def _inline(points: EditablePoints) -> list[str]:
    X, y = points.training.X, points.training.y
    if stored_values(X).size + len(y) > MAX_INLINE_VALUES:
        raise ValueError(
            Message(
                "a script holds at most {most:,} numbers of its own. Export the data as CSV and open that file; "
                "the script will then read it.",
                most=MAX_INLINE_VALUES,
            )
        )
    if is_sparse(X):
        rows = [f"X = csr_array({(X.data.tolist(), X.indices.tolist(), X.indptr.tolist())!r}, shape={X.shape!r})"]
    else:
        rows = ["X = [", *(f"    {row.tolist()!r}," for row in X), "]"]
    return [*rows, f"y = {y.tolist()!r}"]
