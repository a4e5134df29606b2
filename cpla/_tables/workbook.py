"""Reading a workbook: a child process turns one sheet into text, which is then read as any other table.

The parser lays a sheet out as a full rectangle and aborts if that fails, so two far-apart cells in a tiny file
would end the process. In a child that is an error like any other, and Ctrl-C need not wait for it.
"""

from __future__ import annotations

import io
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from .data import listed, shown
from .delimited import read_delimited
from .layout import Hints
from .table import Table
from .text import Text

FREE_MEMORY = 512 << 20
MEMORY_RATIO = 200


def is_workbook(members: list[str]) -> bool:
    return any(name.startswith("xl/") or name == "content.xml" for name in members)


def read_workbook(content: bytes, sheet: str | None, hints: Hints) -> Table:
    script, memory = Path(__file__).with_name("sheet_to_text.py"), FREE_MEMORY + MEMORY_RATIO * len(content)
    child = subprocess.run(
        [sys.executable, "-P", str(script), str(memory), json.dumps(sheet)],
        input=content,
        capture_output=True,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        check=False,
    )
    if child.returncode:
        raise ValueError(
            f"the workbook is damaged, or its cells lie so far apart that it needs more than the limit of "
            f"{FREE_MEMORY >> 20} MiB plus {MEMORY_RATIO} times its size"
        )
    output = io.BytesIO(child.stdout)
    report = json.loads(output.readline())
    if "error" in report:
        raise ValueError(f"the workbook cannot be read ({report['error']})")
    if report["sheet"] is None:
        problem = "every sheet is empty" if sheet is None else f"no sheet called {shown(sheet)} has any cells"
        raise ValueError(f"{problem}; the sheets are {listed(report['sheets'])}")
    others = [name for name in report["sheets"] if name != report["sheet"]]
    choice = f" (sheet= chooses another: {listed(others)})" if others and sheet is None else ""
    try:
        with Text(output) as text:
            table = read_delimited(text, replace(hints, separator="\t"), line_word="row")
    except ValueError as error:
        raise ValueError(f"sheet {shown(report['sheet'])}, {error}{choice}") from None
    table.notes.insert(0, f"Read the sheet {shown(report['sheet'])}{choice}.")
    return table
