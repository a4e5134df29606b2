"""The files that a command will write are checked before any work, so that a slip in a name loses nothing."""

from __future__ import annotations

import os
import stat
import sys
from argparse import Namespace
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import IO, Any

from .reading import input_paths

_OUTPUT_FLAGS = {"save": "--save", "output": "--output", "plot": "--plot"}


def check_destinations(arguments: Namespace) -> None:
    given = {flag: getattr(arguments, name, None) for name, flag in _OUTPUT_FLAGS.items()}
    outputs = {flag: path for flag, path in given.items() if path is not None}
    inputs = [sys.stdin if path == "-" else path for path in input_paths(arguments)]
    for flag, path in outputs.items():
        _check_place(flag, path)
        if any(_is_same_file(path, source) for source in inputs):
            raise ValueError(f"writing to {path} would destroy the data in it; give {flag} another name")
        if _is_same_file(path, sys.stdout) or _is_same_file(path, sys.stderr):
            raise ValueError(f"the report is already going to {path}; give {flag} another name")
    for (flag, path), (other_flag, other) in combinations(outputs.items(), 2):
        # Windows and macOS ignore letter case, and neither file need exist yet.
        if os.path.realpath(path).casefold() == os.path.realpath(other).casefold() or _is_same_file(path, other):
            raise ValueError(f"{flag} and {other_flag} would both write {path}; give them different names")
    for flag, path in outputs.items():
        _check_kind(flag, path)


def _check_place(flag: str, path: str) -> None:
    target = Path(os.path.realpath(path))
    if path in ("", "-"):
        raise ValueError(f"{flag} needs the name of a file")
    if target.is_dir() or path.endswith(("/", os.sep)):
        raise ValueError(f"{path} is a folder; give {flag} the name of a file")
    if Path(path).exists() and not Path(path).is_file():  # a pipe or a device
        return
    if not target.parent.is_dir():
        raise ValueError(f"there is no folder {Path(path).parent} to write {target.name} in")
    if not os.access(target.parent, os.W_OK) or (target.exists() and not os.access(target, os.W_OK)):
        raise ValueError(f"you do not have permission to write {path}")


def _check_kind(flag: str, path: str) -> None:
    if flag == "--plot":
        from .. import plot

        plot.check_path(path)
    else:
        from ..storage import check_replaceable

        check_replaceable(path, "model" if flag == "--save" else "gif")


def _is_same_file(path: str, other: str | IO[Any] | None) -> bool:
    """Whether both are one regular file, under whatever names."""
    if other is not None:
        with suppress(OSError):
            status = Path(other).stat() if isinstance(other, str) else os.fstat(other.fileno())
            return stat.S_ISREG(status.st_mode) and os.path.samestat(Path(path).stat(), status)
    return False
