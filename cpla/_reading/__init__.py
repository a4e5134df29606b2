"""Reading users' files: source → table or sparse rows → chosen columns → `Data`."""

from ._data import Data, counted, listed
from ._labels import match_label
from ._line_up import names_to_remember
from ._read import read_data

__all__ = ["Data", "counted", "listed", "match_label", "names_to_remember", "read_data"]
