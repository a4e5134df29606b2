"""Importing, CPU paths and the manual's examples."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cpla
from fingerprint import fingerprint

ROOT = Path(__file__).parents[1]


def python(*arguments, cwd, **variables):
    return subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env={**os.environ, **variables}, capture_output=True, text=True
    )


@pytest.mark.parametrize("path", cpla.cpu_paths())
def test_every_cpu_path_gives_the_same_bits(path, tmp_path):
    assert python(ROOT / "tests/fingerprint.py", cwd=tmp_path, CPLA_CPU=path).stdout.split() == [path, fingerprint()]


def test_an_unknown_cpu_path_is_refused(tmp_path):
    assert "can only run: baseline" in python("-c", "import cpla", cwd=tmp_path, CPLA_CPU="mmx").stderr


def test_a_short_run_loads_nothing_heavy(tmp_path):
    code = "import sys, cpla; cpla.pla([[0], [1]], [0, 1]); print(*sys.modules)"
    loaded = set(python("-c", code, cwd=tmp_path).stdout.split())
    assert "cpla" in loaded
    assert not loaded & {"scipy", "PySide6", "pyqtgraph", "tqdm", "sklearn", "pandas"}


def test_an_unbuilt_source_folder_says_so(tmp_path):
    shutil.copytree(ROOT / "cpla", tmp_path / "cpla", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    error = python("-c", "import cpla", cwd=tmp_path).stderr
    assert "shadows an installed cpla" in error


def test_every_public_name_exists():
    assert all(hasattr(cpla, name) for name in cpla.__all__)
    assert not hasattr(cpla, "perceptron")


def test_the_manual_lists_every_option():
    manual = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    assert [name for name in cpla.OPTIONS if f"`{name}`" not in manual] == []


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "page", list(filter(examples, [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))])), ids=lambda p: p.name
)
def test_the_manuals_code_runs(page, request, tmp_path, monkeypatch):
    if re.search(r"\.(dat|csv|dta|data|train)\b|heart_scale", "".join(examples(page))):
        shutil.copytree(request.getfixturevalue("data_dir"), tmp_path / "work", copy_function=shutil.copyfile)
    (tmp_path / "work").mkdir(exist_ok=True)
    (tmp_path / "work").chmod(0o700)
    monkeypatch.chdir(tmp_path / "work")
    namespace = {"__name__": "__manual__"}
    for example in examples(page):
        exec(compile(example, page.name, "exec"), namespace)
