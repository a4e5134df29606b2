"""Seeded repeats of a run."""

from .results import Trials
from .scheduling import trials

__all__ = ["Trials", "trials"]
