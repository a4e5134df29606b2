"""Everything that decides a run: the points, the algorithm, its options and the seed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import cpla

from .editable import EditablePoints

MAX_UPDATES = 20_000_000  # the trace of a run that never ends would otherwise fill the memory
MAX_SEED = 2**31 - 1

# The app sets these itself: the seed and the classes have their own controls, and it always records.
_MANAGED = ("rng", "positive", "record", "progress")
USER_OPTIONS = {name: option for name, option in cpla.OPTIONS.items() if name not in _MANAGED}


@dataclass(frozen=True, eq=False)
class Experiment:
    points: EditablePoints
    algorithm: str = "pla"
    options: Mapping[str, Any] = field(default_factory=dict)  # all that the user set, even for another algorithm
    seed: int | cpla.Seed = 0

    def with_option(self, name: str, value: object) -> Experiment:
        """Set an option; None gives it back its default."""
        options = {key: kept for key, kept in {**self.options, name: value}.items() if kept is not None}
        return replace(self, options=options)

    def with_points(self, points: EditablePoints) -> Experiment:
        """The same training on other data, without the numbers that belonged to the old rows and columns."""
        experiment = self.with_option("sample_weight", None)
        if points.n_features != self.points.n_features and not isinstance(self.options.get("init"), str):
            experiment = experiment.with_option("init", None)
        return replace(experiment, points=points)

    def takes(self, name: str) -> bool:
        return name in self._taken

    def arguments(self) -> dict[str, Any]:
        """The options to train with, the seed apart. They include those that the library chose."""
        return self._chosen() if self.settings is None else self.settings.options()

    def value(self, name: str) -> Any:
        """What the run will use."""
        if self.settings is None:
            return self._chosen().get(name, getattr(cpla.Settings.of(self.algorithm), name))
        return getattr(self.settings, name)

    @cached_property
    def settings(self) -> cpla.Settings | None:
        """None if the library refuses the options or the points. Starting the run then says why."""
        rows = self.points.training
        try:
            return cpla.resolve(self.algorithm, rows.X, rows.y, **self._chosen())
        except (TypeError, ValueError):
            return None

    @property
    def has_limit(self) -> bool:
        return self.settings is not None and self.settings.is_limited

    @property
    def ignores_rows(self) -> bool:
        return 0 in self.options.get("sample_weight", ())

    @property
    def has_kernel(self) -> bool:
        return bool(self.value("kernel") != "linear")

    @property
    def has_feature_map(self) -> bool:
        return bool(self.value("polynomial") != 1 or self.value("standardize"))

    @property
    def is_curved(self) -> bool:
        return self.has_kernel or self.value("polynomial") != 1

    @property
    def space(self) -> dict[str, Any]:
        """The options that separability depends on."""
        return {name: value for name, value in self.arguments().items() if name in ("x0", "polynomial", "standardize")}

    def start(self) -> cpla.Run:
        rows = self.points.training
        return cpla.Run(self.algorithm, rows.X, rows.y, rng=self.seed, record=True, **self.arguments())

    @cached_property
    def _taken(self) -> tuple[str, ...]:
        return cpla.options_taken(self.algorithm, self.options.get("kernel"))

    def _chosen(self) -> dict[str, Any]:
        return {name: value for name, value in self.options.items() if self.takes(name)}
