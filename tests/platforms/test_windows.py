"""Starting the app as Windows does, with no console, and with its kind of missing library."""

import sys
from types import SimpleNamespace

import cpla.gui
import pytest
from cpla.gui import console, requirements


@pytest.fixture
def start_without_console(monkeypatch):
    def start(*arguments, failure=None):
        def fail(module):
            raise failure

        shown = []
        with monkeypatch.context() as patch:
            patch.setattr(console, "show_message", shown.append)
            patch.setattr(requirements, "import_module", fail)
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            patch.setattr(requirements, "sys", SimpleNamespace(platform="win32"))
            try:
                return cpla.gui.main(list(arguments)), shown
            except SystemExit as ending:
                return ending.code, shown

    return start


@pytest.mark.parametrize(
    ("failure", "advice"),
    [
        (ModuleNotFoundError(name="PySide6"), "cpla[gui]"),
        (ImportError("DLL load failed while importing QtWidgets"), "Visual C++ Redistributable"),
        (ZeroDivisionError("unforeseen"), "ZeroDivisionError: unforeseen"),
    ],
)
def test_a_failure_to_start_is_shown(start_without_console, failure, advice):
    status, (message,) = start_without_console(failure=failure)
    assert status == 1
    assert advice in message
    assert "apt-get" not in message


@pytest.mark.parametrize(("flag", "expected"), [("--help", 0), ("--misspelt", 2)])
def test_the_usage_is_shown(start_without_console, flag, expected):
    status, (message,) = start_without_console(flag)
    assert status == expected
    assert "usage:" in message


def test_success_shows_nothing(monkeypatch):
    monkeypatch.setattr(console, "show_message", pytest.fail)
    monkeypatch.setattr(sys, "stderr", None)
    assert console.run_visibly(lambda: print("a passing remark") or 0) == 0
