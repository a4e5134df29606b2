"""`pla`, `pocket` and `dual`: one call from data to a result."""

from typing import Any, Unpack

from .._inputs.options import Options, Settings
from .._inputs.problem import Problem
from .._results.fit import Fit
from .engine import Engine
from .progress import progress_bar
from .stopping import Referee

POCKET_UPDATES = 1000


def pla(X: Any, y: Any, **options: Unpack[Options]) -> Fit:
    """Train the perceptron: add a misclassified y·x to w, until no row is misclassified.

    `X` is a 2-D table of numbers and `y` holds two labels; `cpla.OPTIONS` describes the options.
    Given neither `max_updates` nor `max_epochs`, this returns a separator or raises: `NotSeparableError` if none
    exists, and `NotConvergedError` if the work budget runs out.
    """
    return _train("pla", X, y, options)


def pocket(X: Any, y: Any, **options: Unpack[Options]) -> Fit:
    """Walk as `pla` does, and return the weights that made the fewest training errors on the way.

    It takes random mistakes by default, and makes 1,000 updates unless `max_updates` or `max_epochs` says otherwise.
    """
    return _train("pocket", X, y, options)


def dual(X: Any, y: Any, **options: Unpack[Options]) -> Fit:
    """Train the perceptron's dual form, which keeps one α a row and may replace inner products with a `kernel`.

    It stops as `pla` does, but a non-linear kernel gets no separability check.
    """
    return _train("dual", X, y, options)


def training_settings(algorithm: str, options: Options) -> Settings:
    """The settings for a run that has to end by itself."""
    if algorithm == "pocket" and options.get("max_updates") is None and options.get("max_epochs") is None:
        options = {**options, "max_updates": POCKET_UPDATES}
    return Settings(algorithm, options)


def _train(algorithm: str, X: Any, y: Any, options: Options) -> Fit:
    settings = training_settings(algorithm, options)
    problem = Problem(X, y, settings)
    engine, referee = Engine(problem), Referee(problem)
    with progress_bar(settings.progress, settings.max_updates, "updates") as report:
        fit = engine.result(referee.finish(engine, report))
    if fit.stop in ("not_separable", "budget"):
        raise referee.error(fit)
    return fit
