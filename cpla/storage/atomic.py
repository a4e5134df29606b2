"""Writing a file all at once or not at all."""

import errno
import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from .kinds import Kind, check_replaceable


def write_atomically(path: str | os.PathLike[str], data: bytes, *, kind: Kind | None = None) -> None:
    """Write a file so that a crash or a full disk leaves its old contents whole.

    A symbolic link is followed. The file keeps its permissions and, where the system lets you, its owner and group.

    Parameters
    ----------
    path : str or path
        The file to write or replace.
    data : bytes
        Its new contents.
    kind : {"model", "experiment", "gif", "png", "svg", "pdf"}, optional
        What `data` is. If it is given, an existing file of any other kind is refused with a `ValueError`.

    Examples
    --------
    >>> from pathlib import Path
    >>> write_atomically("notes.txt", b"7 updates")
    >>> Path("notes.txt").read_text()
    '7 updates'
    """
    write_parts(path, [data], kind)


def write_parts(path: str | os.PathLike[str], parts: Iterable[bytes | memoryview], kind: Kind | None) -> None:
    """`write_atomically` for contents that come in pieces, which need not be joined in memory."""
    target = Path(path)
    if kind is not None:
        check_replaceable(path, kind)
    try:
        if target.exists() and not target.is_file():
            with target.open("wb") as file:  # a pipe or a device must be written to, never replaced
                file.writelines(parts)
        else:
            _replace(Path(os.path.realpath(target)), parts)
    except OSError as error:  # name the user's file, not the temporary one
        raise type(error)(error.errno, error.strerror, os.fspath(path)) from None


def _replace(target: Path, parts: Iterable[bytes | memoryview]) -> None:
    old = target.stat() if target.exists() else None
    if old and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = target.with_name(f".cpla-{os.urandom(8).hex()}.tmp")
    try:
        # A replacement stays private until it has the old file's permissions.
        with open(temporary, "xb", opener=partial(os.open, mode=0o600 if old else 0o666)) as file:
            if old:
                _copy_access(old, file.fileno())
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)


def _copy_access(old: os.stat_result, descriptor: int) -> None:
    if sys.platform == "win32":  # there a file takes its permissions from its folder
        return
    for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):  # apart, since only root may change the owner
        with suppress(OSError):
            os.fchown(descriptor, owner, group)
    mode = stat.S_IMODE(old.st_mode)
    if os.fstat(descriptor).st_gid != old.st_gid:  # another group may do only what everybody could
        mode &= ~stat.S_IRWXG | (mode & stat.S_IRWXO) << 3
    os.fchmod(descriptor, mode)
