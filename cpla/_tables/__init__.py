"""Reading users' files: bytes → `Table` → chosen columns → `Data`."""

from .._inputs.encoding import listed
from .data import Data
from .labels import match_label
from .read import read_data

__all__ = ["Data", "listed", "match_label", "read_data"]
