"""Limits on memory and work. Work is counted from shapes, so that a result never depends on the clock."""

from ..messages import Message

MAX_VALUES = 2**24

# The unit of work is one multiplication inside a product of two matrices. Other steps cost this many units.
STREAMED = 6  # a value read from memory for one multiplication
SPARSE = 25  # the same for an entry of a sparse matrix
PYTHON_INTEGER = 1500  # an operation on one of Python's integers, if it is short


class LimitError(Exception):
    """Going on would pass a limit on memory or work."""


class Budget:
    def __init__(self, work: float) -> None:
        self.left = work

    def spend(self, work: float) -> None:
        if work > self.left:
            raise LimitError(Message("Undecided: the search reached its limit of work."))
        self.left -= work


def check_size(values: int) -> None:
    if values > MAX_VALUES:
        raise LimitError(
            Message(
                "Undecided: the search would hold {values:,} values at once, which is over the limit of {limit:,}.",
                values=values,
                limit=MAX_VALUES,
            )
        )
