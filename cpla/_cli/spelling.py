"""The library's options, as they are typed in a shell."""

from __future__ import annotations

import csv
import io
import re
import shlex
import sys

from ..messages import Keyword, message_of

_OTHER_FLAGS = {"record": "--steps", "n": "-n"}


def flag(option: str) -> str:
    return _OTHER_FLAGS.get(option) or "--" + option.replace("_", "-")


def with_flags(cause: BaseException | str) -> str:
    """An error or a note, with each option that it names spelt as a flag."""
    return message_of(cause).worded(spell=typed)


def typed(keyword: Keyword) -> str:
    """The flag and its value, ready to be pasted."""
    name, value = keyword.name, keyword.value
    if isinstance(value, bool) and name != "positive":
        return flag(name if value else f"no_{name}")
    if value is None:
        return flag(name)
    text = _comma_separated(value) if isinstance(value, list | tuple) else str(value)
    if name == "separator":
        text = {"\t": "tab", " ": "space"}.get(text, text)
    return f"{flag(name)}{'=' if text.startswith('-') else ' '}{_quoted(text)}"


def _comma_separated(values: list[object] | tuple[object, ...]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(values)
    return line.getvalue()


def _quoted(text: str) -> str:
    if re.fullmatch(r"[\w+:,./-]+", text):
        return text
    if sys.platform == "win32":  # cmd.exe knows only double quotes
        return '"' + text.replace('"', '""') + '"'
    return shlex.quote(text)
