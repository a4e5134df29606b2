"""Importing, and the choice of CPU path."""

import os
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
