"""From parsed arguments to the library's data and options."""

from __future__ import annotations

import random
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

import cpla

from .._tables import listed, match_label
from .output import what_was_read

TRAINING_OPTIONS = [name for name in cpla.OPTIONS if name not in ("record", "progress")]  # --steps and --progress

_READING_OPTIONS = ("label", "columns", "classes", "header", "separator", "decimal", "encoding", "sheet")


def read(path: str, arguments: Namespace, **overrides: Any) -> cpla.Data:
    options = {name: getattr(arguments, name) for name in _READING_OPTIONS} | overrides
    if path == "-" and sys.stdin is None:
        raise ValueError("standard input is closed")
    return cpla.read_data(sys.stdin.buffer if path == "-" else path, **options)


def prepare_run(arguments: Namespace) -> tuple[cpla.Data, cpla.Data | None, dict[str, Any]]:
    """The training rows, any test rows and the options. Says what was read, before a run that may be long."""
    if arguments.test == arguments.file == "-":
        raise ValueError("only one of FILE and --test can be standard input")
    data = read(arguments.file, arguments)
    progress = sys.stderr.isatty() if arguments.progress is None else arguments.progress
    seed = random.randrange(10**9)  # short enough to print and to type again
    options = {"rng": seed, "progress": progress} | chosen_options(arguments, data, TRAINING_OPTIONS)
    test = None if arguments.test is None else _read_test(arguments, data)
    if not arguments.json:
        print(what_was_read(arguments.file, data), flush=True)
        if test:
            print(what_was_read(arguments.test, test), flush=True)
    return data, test, options


def _read_test(arguments: Namespace, training: cpla.Data) -> cpla.Data:
    try:
        test = read(arguments.test, arguments, like=training, label=None, columns=None)
    except ValueError:
        if arguments.test == "-" or (arguments.label is None and arguments.columns is None):
            raise
        test = read(arguments.test, arguments, like=training)  # its layout differs, so the flags must say
    known, found = np.unique(training.y).tolist(), np.unique(test.y).tolist()
    if (len(known) == 2 and not set(found) <= set(known)) or (len(known) > 2 and set(found).isdisjoint(known)):
        raise ValueError(f"{arguments.test}: its labels are {listed(found)}, but training has {listed(known)}")
    return test


def chosen_options(arguments: Namespace, data: cpla.Data, names: Iterable[str]) -> dict[str, Any]:
    options = {name: value for name in names if (value := getattr(arguments, name)) is not None}
    if "positive" in options:
        try:
            options["positive"] = match_label(options["positive"], data.y)
        except ValueError as error:
            raise ValueError(f"--positive: {error}") from None
    elif len(classes := np.unique(data.y).tolist()) > 2:
        raise ValueError(
            f"there are {len(classes):,} classes{f' in {data.label_name!r}' if data.label_name else ''}: "
            f"{listed(classes)}. Pick two with --classes A,B, or one against the rest with --positive A"
        )
    return options


def check_destination(path: str | None, *sources: str | None) -> None:
    """Find out before a long run that its result has nowhere to go."""
    if path is None:
        return
    target = Path(path)
    if target.is_dir():
        raise ValueError(f"{path} is a folder; give a file name")
    if not target.parent.is_dir():
        raise ValueError(f"there is no folder {target.parent} to write {target.name} in")
    if target.exists() and any(source and Path(source).exists() and target.samefile(source) for source in sources):
        raise ValueError(f"writing to {path} would destroy the data in it; give another name")
