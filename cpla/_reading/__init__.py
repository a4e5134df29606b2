"""Reading users' files: source → table or sparse rows → chosen columns → `Data`."""

from ._data import Data, counted, listed
from ._labels import match_label
from ._read import read_data

__all__ = ["Data", "counted", "listed", "match_label", "read_data"]
