import json
import shlex
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from cpla._cli import main

FILES = {
    "book.csv": "3,3,1\n4,3,1\n1,1,-1\n",
    "xor.csv": "0,0,0\n0,1,1\n1,0,1\n1,1,0\n",
    "pets.csv": "height,weight,class\n1,9,cat\n2,8,cat\n8,1,dog\n9,3,dog\n",
    "digits.txt": "1 0.5 0.1\n5 2.5 0.2\n7 9.5 0.3\n1 0.6 0.4\n5 2.6 0.5\n7 9.6 0.6\n",
    "three.csv": "2,0,a\n0,2,b\n-1,-1,c\n3,1,a\n1,3,b\n-2,0,c\n",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def write(folder):
    """Writes text, or else columns of numbers and then labels under a header."""

    def write(name, content, y=None):
        if y is not None:
            content = np.asarray(content).reshape(len(y), -1)
            rows = [[f"x{k}" for k in range(content.shape[1])] + ["label"]]
            rows += [[*row, label] for row, label in zip(content.tolist(), y, strict=True)]
            content = "".join(",".join(map(str, row)) + "\n" for row in rows)
        (folder / name).write_text(content, encoding="utf-8")

    return write


@pytest.fixture
def run(capsys):
    """Runs a command line, split as a shell would split it."""

    def refuse(constant):
        raise AssertionError(f"{constant} is not JSON")

    def run(command, *more):
        try:
            status = main([*shlex.split(command), *map(str, more)])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        facts = json.loads(out, parse_constant=refuse) if out[:1] == "{" else None
        return SimpleNamespace(status=status, out=out, err=err, json=facts)

    return run


@pytest.fixture
def start():
    def start(*arguments, **streams):
        return subprocess.Popen([sys.executable, "-m", "cpla", *arguments], encoding="utf-8", **streams)

    return start
