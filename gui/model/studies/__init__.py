"""What the panels show, one module a subject. Each function here can be slow, and is meant for a worker."""

from .separation import is_quick_to_check, separability
from .trials import TrialSet

__all__ = ["TrialSet", "is_quick_to_check", "separability"]
