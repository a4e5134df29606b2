"""Whole runs for an animation that no window is showing."""

from collections.abc import Mapping, Sequence
from typing import Any

import cpla

from .editable import EditablePoints
from .experiment import ALGORITHMS, USER_OPTIONS, Experiment
from .experiment_file import is_experiment, load_experiment
from .session import DEMO, LOOK_AHEAD
from .sources import DataFile


def recorded_run(
    X: Any, y: Any, algorithm: str, feature_names: Sequence[str] | None, options: Mapping[str, Any]
) -> tuple[Experiment, cpla.Fit]:
    if algorithm not in ALGORITHMS:
        raise ValueError(f"no algorithm is called {algorithm!r}; choose from {', '.join(map(repr, ALGORITHMS))}")
    try:
        fit = getattr(cpla, algorithm)(X, y, **{**options, "record": True})
    except cpla.NotConvergedError as error:
        fit = error.fit
    given = fit.feature_names if feature_names is None else feature_names
    names = () if given is None else tuple(map(str, given))
    if names and len(names) != fit.n_features:
        raise ValueError(f"there are {len(names)} feature names for {fit.n_features} features")
    points = EditablePoints.of(X, fit.signs(y), classes=tuple(fit.classes), feature_names=names)
    chosen = {name: value for name, value in options.items() if name in USER_OPTIONS and value is not None}
    return Experiment(points, algorithm, chosen), fit


def experiment_in(path: str | None) -> Experiment:
    if path is None:
        return Experiment(DEMO.load())
    return load_experiment(path)[0] if is_experiment(path) else Experiment(DataFile(path).load())


def bounded_run(experiment: Experiment) -> cpla.Fit:
    """The run as far as the window would first take it."""
    run = experiment.start()
    run.advance(LOOK_AHEAD)
    return run.result()
