"""Files that cpla writes: the container that models and experiments share, and writing that loses nothing."""

from .arrays import BOOLEANS, FLOATS, INTEGERS, ArrayReader, ArrayWriter
from .atomic import write_atomically
from .file_format import Contents, FileFormat
from .kinds import Kind, check_replaceable, kind_of

__all__ = [
    "BOOLEANS",
    "FLOATS",
    "INTEGERS",
    "ArrayReader",
    "ArrayWriter",
    "Contents",
    "FileFormat",
    "Kind",
    "check_replaceable",
    "kind_of",
    "write_atomically",
]
