"""Everything that decides a run: the points, the algorithm, its options and the seed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import cpla

from .editable import EditablePoints

ALGORITHMS = ("pla", "pocket", "dual")
MAX_UPDATES = 20_000_000  # the trace of a run that never ends would otherwise fill the memory
MAX_SEED = 2**31 - 1
POCKET_UPDATES = 1000

# The app sets these itself: the seed and the classes have their own controls, and it always records.
_MANAGED = ("rng", "positive", "record", "progress")
USER_OPTIONS = {name: option for name, option in cpla.OPTIONS.items() if name not in _MANAGED}
_KERNEL_SETTINGS = {"gamma": ("poly", "rbf"), "degree": ("poly",), "coef0": ("poly",)}
_LIMITS = ("max_updates", "max_epochs")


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
        """The same training on other data. Starting weights are dropped if they no longer fit."""
        fits = points.n_features == self.points.n_features or isinstance(self.options.get("init"), str)
        return replace(self if fits else self.with_option("init", None), points=points)

    def takes(self, name: str) -> bool:
        if name in _KERNEL_SETTINGS:
            return self.takes("kernel") and self.options.get("kernel") in _KERNEL_SETTINGS[name]
        return self.algorithm in cpla.OPTIONS[name].algorithms

    def arguments(self) -> dict[str, Any]:
        """The options to train with, the seed apart."""
        arguments = {name: value for name, value in self.options.items() if self.takes(name)}
        if self.algorithm == "pocket" and not any(name in arguments for name in _LIMITS):
            arguments["max_updates"] = POCKET_UPDATES
        return arguments

    def default(self, name: str) -> Any:
        if name == "order":
            return "random_mistake" if self.algorithm == "pocket" else "cyclic"
        if name == "max_updates" and self.algorithm == "pocket" and "max_epochs" not in self.options:
            return POCKET_UPDATES
        return cpla.OPTIONS[name].default

    def value(self, name: str) -> Any:
        return self.arguments().get(name, self.default(name))

    @property
    def has_limit(self) -> bool:
        return any(name in self.arguments() for name in _LIMITS)

    @property
    def has_kernel(self) -> bool:
        return bool(self.value("kernel") != "linear")

    @property
    def has_feature_map(self) -> bool:
        return bool(self.options.get("polynomial", 1) != 1 or self.options.get("standardize"))

    @property
    def is_curved(self) -> bool:
        return self.has_kernel or self.options.get("polynomial", 1) != 1

    @property
    def space(self) -> dict[str, Any]:
        """The options that separability depends on."""
        return {name: self.options[name] for name in ("x0", "polynomial", "standardize") if name in self.options}

    def start(self) -> cpla.Run:
        rows = self.points.training
        return cpla.Run(self.algorithm, rows.X, rows.y, rng=self.seed, record=True, **self.arguments())
