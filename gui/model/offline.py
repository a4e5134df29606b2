"""Whole runs for an animation that no window is showing."""

from collections.abc import Mapping, Sequence
from typing import Any

import cpla
from cpla.messages import Keyword, Message

from .editable import EditablePoints
from .experiment import Experiment
from .player import LOOK_AHEAD
from .recipes import DEMO
from .saving import is_experiment, load_experiment
from .sources import DataFile


def recorded_run(
    X: Any, y: Any, algorithm: str, feature_names: Sequence[str] | None, options: Mapping[str, Any]
) -> tuple[EditablePoints, cpla.Fit]:
    cpla.Settings.of(algorithm)  # refuses an unknown algorithm
    try:
        fit = getattr(cpla, algorithm)(X, y, **{**options, "record": True})
    except cpla.NotConvergedError as error:
        fit = error.fit
    if len(fit.classes) > 2:
        raise ValueError(
            Message(
                "an animation shows two classes; choose one against the others with {positive}",
                positive=Keyword("positive"),
            )
        )
    given = fit.feature_names if feature_names is None else feature_names
    names = () if given is None else tuple(map(str, given))
    if names and len(names) != fit.n_features:
        raise ValueError(f"there are {len(names)} feature names for {fit.n_features} features")
    return EditablePoints.of(X, fit.signs(y), classes=tuple(fit.classes), feature_names=names), fit


def experiment_in(path: str | None) -> Experiment:
    if path is None:
        return Experiment(DEMO.load())
    return load_experiment(path).snapshot.experiment if is_experiment(path) else Experiment(DataFile(path).load())


def bounded_run(experiment: Experiment) -> cpla.Fit:
    """The run as far as the window would first take it."""
    run = experiment.start()
    run.advance(LOOK_AHEAD)
    return run.result()
