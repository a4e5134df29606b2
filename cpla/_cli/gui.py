"""`cpla gui` and `cpla animate`, the only commands that need the app."""

from __future__ import annotations

from argparse import Namespace
from importlib import import_module
from typing import Any

import cpla

from . import fit as _fit
from .inputs import check_destination


def start(arguments: Namespace) -> int:
    status: int = import_module("cpla.gui").main([] if arguments.file is None else ["--", arguments.file])
    return status


def animate(arguments: Namespace) -> int:
    def draw(data: cpla.Data, options: dict[str, Any]) -> None:
        import_module("cpla.gui").animate(
            data.X, data.y, arguments.output, algorithm=arguments.algorithm, feature_names=data.feature_names, **options
        )

    check_destination(arguments.output, arguments.file, arguments.test)
    status = _fit.run(arguments, draw)
    if not arguments.json:
        print(f"Wrote {arguments.output}.")
    return status
