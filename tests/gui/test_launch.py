"""The app from outside: its command, and animations with no display."""

import os
import subprocess
import sys

import cpla.gui
import pytest
from cpla.gui.translations import LANGUAGES
from PIL import Image

import cpla

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def run_without_display(*arguments):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    return subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True, check=False)


@on_linux
def test_no_display_is_one_line():
    result = run_without_display("-m", "cpla.gui")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "cpla animate" in result.stderr


@on_linux
def test_no_display_can_fall_back_to_a_gif(tmp_path):
    result = run_without_display("-m", "cpla.gui", "--gif-if-no-display", str(tmp_path / "demo.gif"))
    assert (result.returncode, result.stderr) == (0, "")
    assert "demo.gif" in result.stdout
    with Image.open(tmp_path / "demo.gif") as image:
        assert image.n_frames > 10


def test_the_command_offers_every_language(capsys):
    with pytest.raises(SystemExit):
        cpla.gui.main(["--help"])
    assert f"--language {{{','.join(LANGUAGES)}}}" in capsys.readouterr().out


def test_a_missing_extra_is_one_line():
    result = run_without_display("-c", "import sys, cpla.gui; sys.modules['PySide6'] = None; sys.exit(cpla.gui.main())")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "cpla[gui]" in result.stderr


def test_a_missing_system_library_is_one_line(monkeypatch, capsys):
    def fail(module):
        raise ImportError("libEGL.so.1: cannot open shared object file")

    monkeypatch.setattr("cpla.gui.requirements.import_module", fail)
    assert cpla.gui.main([]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "libEGL.so.1" in line
    assert "apt-get install libegl1" in line


@pytest.mark.usefixtures("qapp")
def test_animate_takes_the_librarys_labels_and_options(tmp_path):
    X, path = [[0, 0, 1], [1, 1, 0], [2, 0, 0]], tmp_path / "run.gif"
    cpla.gui.animate(X, ["a", "b", "c"], path, algorithm="pocket", positive="b", max_updates=2, rng=0)
    with Image.open(path) as image:
        assert image.n_frames > 2
    with pytest.raises(ValueError, match="svm"):
        cpla.gui.animate(X, [1, 1, -1], path, algorithm="svm")
