"""Reading users' files: source → table or sparse rows → chosen columns → `Data`."""

from .data import Data, counted, listed
from .labels import match_label
from .line_up import names_to_remember
from .read import read_data

__all__ = ["Data", "counted", "listed", "match_label", "names_to_remember", "read_data"]
