"""What is worked out in the background about the points: whether they separate, and the fewest errors."""

from __future__ import annotations

import math
from collections.abc import Callable

import cpla
from cpla.scene.frame import Weights

from . import studies
from .experiment import Experiment
from .worker import OnError, Worker

# On more than this, the search would compete with the window for many seconds.
MOST_VALUES_FOR_FEWEST = 200_000
MOST_FEATURES_FOR_FEWEST = 200


class Analysis:
    """Each answer is sought once, and is kept for as long as the points and their space stay the same."""

    def __init__(self, new_worker: Callable[[], Worker], on_news: Callable[[], None], on_error: OnError) -> None:
        self.separability: cpla.Separability | None = None
        self.fewest: cpla.Fit | None = None
        self.fewest_weights: Weights | None = None
        self._on_news, self._on_error = on_news, on_error
        # A long check cannot be interrupted, so it must not hold up the quick check of the next data.
        self._quick_checker, self._slow_checker, self._searcher = new_worker(), new_worker(), new_worker()
        self._subject: object = None
        self._has_checked = self._has_searched = False

    @property
    def is_checking(self) -> bool:
        return self._quick_checker.busy or self._slow_checker.busy

    def forget_unless_about(self, experiment: Experiment) -> None:
        subject = None if experiment.has_kernel else (experiment.points, experiment.space)
        if subject is None or subject != self._subject:
            for worker in (self._quick_checker, self._slow_checker, self._searcher):
                worker.cancel()
            self._subject, self._has_checked, self._has_searched = subject, False, False
            self.separability = self.fewest = self.fewest_weights = None

    def check_separability(self, experiment: Experiment) -> None:
        if not (self._has_checked or experiment.has_kernel):
            self._has_checked = True
            checker = self._quick_checker if studies.is_quick_to_check(experiment) else self._slow_checker
            checker.submit(lambda: studies.separability(experiment), self._checked, self._failed)

    def find_fewest(self, experiment: Experiment) -> None:
        if not self._has_searched and can_find_fewest(experiment):
            self._has_searched = True
            self._searcher.submit(lambda: _fewest(experiment, self._searcher.check), self._found, self._failed)

    def _checked(self, separability: cpla.Separability) -> None:
        self.separability = separability
        self._on_news()

    def _found(self, found: tuple[cpla.Fit, Weights]) -> None:
        self.fewest, self.fewest_weights = found
        self._on_news()

    def _failed(self, error: Exception) -> None:
        self._on_news()
        self._on_error(error)


def can_find_fewest(experiment: Experiment) -> bool:
    rows = experiment.points.training
    if experiment.has_kernel or not len(rows):
        return False
    degree = min(experiment.value("polynomial"), MOST_FEATURES_FOR_FEWEST)
    width = math.comb(experiment.points.n_features + degree, degree) - 1
    return width <= MOST_FEATURES_FOR_FEWEST and bool(
        len(rows) * width <= MOST_VALUES_FOR_FEWEST and rows.y.min() < rows.y.max()
    )


def _fewest(experiment: Experiment, on_progress: Callable[[float], None]) -> tuple[cpla.Fit, Weights]:
    rows, space = experiment.points.training, {name: experiment.value(name) for name in ("x0", "polynomial")}
    best = cpla.fewest_errors(rows.X, rows.y, **space, rng=0, n_jobs=1, on_progress=on_progress)
    return best, Weights(best, 0, rows).counted()
