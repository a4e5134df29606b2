"""The kinds of file that cpla writes, told apart by their first bytes so that a slip in a name destroys nothing."""

import os
import re
from pathlib import Path
from typing import Literal

from ..messages import Message

Kind = Literal["model", "experiment", "gif", "png", "svg", "pdf"]

KIND_NAMES: dict[Kind, Message] = {
    "model": Message("a saved cpla model"),
    "experiment": Message("a cpla experiment file"),
    "gif": Message("a GIF animation"),
    "png": Message("a PNG image"),
    "svg": Message("an SVG image"),
    "pdf": Message("a PDF document"),
}
_BEGINNINGS: dict[Kind, bytes] = {
    "model": rb"cpla model \d+\r?\n",
    "experiment": rb"cpla experiment( \d+)?\r?\n",
    "gif": rb"GIF8[79]a",
    "png": rb"\x89PNG\r\n\x1a\n",
    "svg": rb"(\xef\xbb\xbf)?(?>\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE svg.*?>)*+<svg[\s>]",
    "pdf": rb"%PDF-\d",
}
_BYTES_TO_READ = 4096


def kind_of(path: str | os.PathLike[str]) -> Kind | None:
    """Tell what a file is by its first bytes, whatever its name.

    Parameters
    ----------
    path : str or path
        The file. A pipe or a device is not read.

    Returns
    -------
    {"model", "experiment", "gif", "png", "svg", "pdf"} or None
        None for a file of any other kind, and where there is no file.

    Examples
    --------
    >>> from pathlib import Path
    >>> _ = Path("notes.pdf").write_bytes(b"%PDF-1.4")
    >>> kind_of("notes.pdf")
    'pdf'
    """
    if not Path(path).is_file():
        return None
    with Path(path).open("rb") as file:
        beginning = file.read(_BYTES_TO_READ)
    return next((kind for kind, pattern in _BEGINNINGS.items() if re.match(pattern, beginning, re.DOTALL)), None)


def check_replaceable(path: str | os.PathLike[str], kind: Kind) -> None:
    """Refuse a path that already holds something other than a file of this kind.

    Call it before long work, so that the user hears of the slip at once.

    Parameters
    ----------
    path : str or path
        Where the file will be written. A new name, an empty file, a pipe and a device all pass.
    kind : {"model", "experiment", "gif", "png", "svg", "pdf"}
        What will be written there.

    Raises
    ------
    ValueError
        If writing would destroy a file of another kind.

    Examples
    --------
    >>> from pathlib import Path
    >>> _ = Path("rows.csv").write_bytes(b"3,3,yes")
    >>> check_replaceable("rows.csv", "model")
    Traceback (most recent call last):
    ValueError: rows.csv exists and is not a saved cpla model, so it was left alone; choose another name, or delete it
    """
    name = KIND_NAMES[kind]
    if Path(path).is_file() and Path(path).stat().st_size and kind_of(path) != kind:
        raise ValueError(
            Message(
                "{path} exists and is not {kind}, so it was left alone; choose another name, or delete it",
                path=os.fspath(path),
                kind=name,
            )
        )
