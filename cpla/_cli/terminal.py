"""Standard output and standard error. Whatever a file holds, it reaches them as text and never as a command."""

from __future__ import annotations

import errno
import io
import json
import math
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from .spelling import with_flags

# Characters that move the cursor, start an escape sequence, break a line or reverse the direction of the text.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# A spreadsheet splits a line at commas or semicolons, and evaluates each cell that begins like a formula.
_CELL = re.compile(r"[^,;]+")
_FORMULA = re.compile(r"""[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20]""")
_SIGN_OR_NUMBER = re.compile(r"\s*[+-]+([\d.]+(e[+-]?\d+)?|inf)?[%)\]]?\s*", re.IGNORECASE)


def prepare_streams() -> None:
    """Files and pipes get UTF-8. A terminal keeps its own encoding, and shows what it lacks as escapes."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")


def is_closed_pipe(error: OSError) -> bool:
    is_windows_form = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or is_windows_form


def discard_output() -> None:
    """After a closed pipe, Python's last flush would fail too."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(AttributeError, OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())


def escaped(text: str) -> str:
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def plain_labels(labels: Any) -> Any:
    """Python's own values. `tolist` alone would turn dates in nanoseconds, as pandas has them, into integers."""
    is_in_nanoseconds = labels.dtype.kind in "mM" and np.datetime_data(labels.dtype)[0] == "ns"
    return (labels.astype(str) if is_in_nanoseconds else labels).tolist()


def label_text(label: object) -> str:
    """A label on one line. What a spreadsheet would take for a formula gets an apostrophe, which marks it as text."""

    def marked(cell: re.Match[str]) -> str:
        return f"'{cell[0]}" if _FORMULA.match(cell[0]) and not _SIGN_OR_NUMBER.fullmatch(cell[0]) else cell[0]

    return _CELL.sub(marked, escaped(str(label)))


def say(text: str) -> None:
    print(_escaped_lines(text), flush=True)


def remark(text: str) -> None:
    """Write to standard error."""
    if sys.stderr is not None:  # or `print` would use standard output
        print(_escaped_lines(text), file=sys.stderr, flush=True)


def complain(cause: BaseException | str) -> None:
    with suppress(OSError):  # the exit status still tells
        remark(f"cpla: {with_flags(cause)}")


def print_json(facts: dict[str, Any]) -> None:
    finite = {key: None if isinstance(value, float) and math.isinf(value) else value for key, value in facts.items()}
    print(json.dumps(finite, default=_plain), flush=True)


def _plain(value: Any) -> Any:
    return plain_labels(value) if isinstance(value, np.ndarray | np.generic) else str(value)


def _escaped_lines(text: str) -> str:
    return "\n".join(map(escaped, text.split("\n")))
