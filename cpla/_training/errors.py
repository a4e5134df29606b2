"""Errors for runs that cannot give a separator."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .._results.fit import Fit


class NotConvergedError(RuntimeError):
    """The work budget ran out before the rows were separated. `fit` is the unfinished run."""

    __module__ = "cpla"

    def __init__(self, message: str, fit: Fit) -> None:
        super().__init__(message)
        self.fit = fit

    def __reduce__(self) -> tuple[type[NotConvergedError], tuple[str, Fit]]:
        return type(self), (self.args[0], self.fit)


class NotSeparableError(NotConvergedError):
    """No hyperplane separates the rows. `fit` is the unfinished run."""

    __module__ = "cpla"
