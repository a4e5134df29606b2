"""Reading workbooks, MATLAB files and SciPy's sparse files in a child process, which runs `child_script.py`.

Their parsers trust the sizes and indices in a file, so a tiny damaged one could end the process or fill the memory.
In a child that is an error like any other, and Ctrl-C need not wait for it.
"""

from __future__ import annotations

import os
import pickle
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from .._inputs.encoding import listed, shown
from ..messages import Keyword, Message, message_of
from .data import Request
from .delimited import read_delimited
from .line_up import Training
from .table import Table
from .text import Text

FREE_MEMORY = 512 << 20
MEMORY_RATIO = 200


def read_in_child(kind: Literal["workbook", "matlab", "sparse"], content: bytes, sheet: str | None = None) -> Any:
    import subprocess

    if kind == "matlab" and content[124:126] == b"\0\2":
        raise ValueError(Message("MATLAB files of version 7.3 cannot be read; save it again with the option -v7"))
    paths = os.pathsep.join(path for path in sys.path if path and isinstance(path, str))  # imports ignore the others
    child = subprocess.run(
        [sys.executable, "-P", "-W", "ignore", str(Path(__file__).with_name("child_script.py")), kind],
        input=pickle.dumps((content, sheet, FREE_MEMORY + MEMORY_RATIO * len(content))),
        capture_output=True,
        env=os.environ | {"PYTHONPATH": paths, "OPENBLAS_NUM_THREADS": "1"},
        check=False,
    )
    _, started, answer = child.stdout.partition(b"\0started\0")
    if not started:
        cause = child.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise OSError(
            Message("the reader for this kind of file could not start ({cause})", cause=cause or child.returncode)
        )
    if child.returncode:
        raise ValueError(
            Message(
                "the file is damaged, or it needs more memory than the limit of {free} MiB plus {ratio} times its size",
                free=FREE_MEMORY >> 20,
                ratio=MEMORY_RATIO,
            )
        )
    result = pickle.loads(answer)  # the script's own objects, not the file's
    if isinstance(result, str):
        raise ValueError(Message("the file cannot be read ({cause})", cause=result))
    return result


def read_workbook(content: bytes, request: Request, training: Training | None) -> Table:
    """One sheet is turned into text, which is then read as any other table."""
    names, name, text = read_in_child("workbook", content, request.sheet)
    if name is None:
        raise ValueError(Message("there is no such sheet, or it is empty; the sheets are {names}", names=listed(names)))
    sheet = Message("the sheet {name}", name=shown(name))
    if request.sheet is None and (others := [other for other in names if other != name]):
        choice = {"option": Keyword("sheet"), "others": listed(others)}
        sheet = Message("the sheet {name} ({option} chooses another: {others})", name=shown(name), **choice)
    try:
        table = read_delimited(Text(text), replace(request, separator="\t"), training, has_lines=False)
    except ValueError as error:
        raise ValueError(Message("in {sheet}, {problem}", sheet=sheet, problem=message_of(error))) from None
    table.notes.insert(0, Message("Read {sheet}.", sheet=sheet))
    return table
