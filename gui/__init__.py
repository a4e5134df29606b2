"""The app, and the animations that it draws. Importing this package loads no Qt."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from typing import Any

import cpla

from .console import run_visibly
from .requirements import require_qt

__all__ = ["animate", "main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Start the app, and give its exit status once the window closes."""
    return run_visibly(lambda: _start(argv))


def _start(argv: Sequence[str] | None) -> int:
    parser = argparse.ArgumentParser(prog="cpla-gui", description="Watch, question and teach the perceptron.")
    parser.add_argument("file", nargs="?", metavar="FILE", help="data or a saved experiment (default: a demo)")
    parser.add_argument("--lesson", action="store_true", help="present the lesson that comes with the app, or FILE's")
    parser.add_argument(
        "--language", choices=("en", "zh_TW", "zh_CN"), help="default: your last choice, or the system's"
    )
    parser.add_argument("--gif-if-no-display", metavar="PATH", help="with no display, draw the run to this GIF instead")
    parser.add_argument("--version", action="version", version=f"cpla {cpla.__version__}")
    arguments = parser.parse_args(argv)
    try:
        require_qt()
        from .launch import launch

        return launch(arguments.file, arguments.gif_if_no_display, arguments.language, lesson=arguments.lesson)
    except (ImportError, OSError, ValueError) as error:
        print(f"cpla-gui: {error}", file=sys.stderr)
        return 1


def animate(
    X: Any,
    y: Any,
    path: str | os.PathLike[str],
    *,
    algorithm: str = "pla",
    feature_names: Sequence[str] | None = None,
    **options: Any,
) -> None:
    """Train as `cpla.pla`, `cpla.pocket` or `cpla.dual` would, and draw the run to a GIF. It needs no display.

    A run that cannot separate the data is drawn too, and its last frame says why it stopped.
    """
    require_qt()
    from .launch import write_animation
    from .model.offline import recorded_run

    write_animation(*recorded_run(X, y, algorithm, feature_names, options), path)
