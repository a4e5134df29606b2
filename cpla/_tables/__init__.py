"""Reading users' files: bytes → `Table` → chosen columns → `Data`."""

from .._inputs.encoding import listed
from .data import Data, counted, names_to_remember
from .labels import match_label
from .read import read_data

__all__ = ["Data", "counted", "listed", "match_label", "names_to_remember", "read_data"]
