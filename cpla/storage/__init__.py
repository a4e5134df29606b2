"""Files that cpla writes: their common container, and safe writing."""

from .atomic import write_atomically

__all__ = ["write_atomically"]
