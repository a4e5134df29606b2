"""`cpla gui` and `cpla animate`, the only commands that need the app."""

from __future__ import annotations

from argparse import Namespace
from importlib import import_module

from ..inputs import Inputs
from ..terminal import say
from . import fit


def start(arguments: Namespace) -> int:
    words = ["--lesson"] if arguments.lesson else []
    words += [] if arguments.language is None else [f"--language={arguments.language}"]
    words += [] if arguments.file is None else ["--", arguments.file]
    status: int = import_module("cpla.gui").main(words)
    return status


def animate(arguments: Namespace) -> int:
    def draw(inputs: Inputs) -> None:
        data, options = inputs.train, inputs.options
        import_module("cpla.gui").animate(
            data.X, data.y, arguments.output, algorithm=arguments.algorithm, feature_names=data.feature_names, **options
        )

    status = fit.run(arguments, draw)
    if not arguments.json:
        say(f"Wrote {arguments.output}.")
    return status
