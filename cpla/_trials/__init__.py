"""Seeded repeats of a run."""

from ._results import Trials
from ._scheduling import trials

__all__ = ["Trials", "trials"]
