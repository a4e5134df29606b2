"""Windows starts an app without a console, where whatever it printed would be lost."""

import ctypes
import io
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout

_LONGEST_MESSAGE = 3000


def run_visibly(command: Callable[[], int]) -> int:
    """Give the command's exit status. With no console, show its help or the cause of its failure in a message box."""
    if sys.stderr is not None:
        return command()
    printed, status = io.StringIO(), 1
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            status = command()
    except Exception:
        traceback.print_exc(file=printed)
    finally:  # --help, --version and a mistaken flag all leave by SystemExit
        if status and printed.getvalue():
            show_message(printed.getvalue().strip()[-_LONGEST_MESSAGE:])
    return status


def show_message(text: str) -> None:
    if sys.platform == "win32":  # not with Qt, which may be the very thing that failed to load
        ctypes.windll.user32.MessageBoxW(None, text, "cpla", 0)
