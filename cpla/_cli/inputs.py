"""From parsed arguments to the rows and options of a run."""

from __future__ import annotations

import random
import sys
from argparse import Namespace
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

import cpla

from .._tables import listed, match_label
from ..messages import Message, OptionName, message_of
from .layout import counted
from .reading import Reader, file_rows, what_was_read
from .terminal import say

TRAINING_OPTIONS = [name for name in cpla.OPTIONS if name not in ("record", "progress")]  # --steps and --progress
HOLD_OUT_SEED = 0  # fixed, so that two commands on one file are tested on the same rows


class Inputs(NamedTuple):
    train: cpla.Data
    test: cpla.Data | None
    options: dict[str, Any]
    is_split: bool  # whether the test rows were drawn at random from the training file


def read_inputs(arguments: Namespace) -> Inputs:
    """It also says what was read, before a run that may be long."""
    _check_test_flags(arguments)
    reader, column = Reader(arguments), arguments.sample_weight
    data, weights = (reader.rows(), None) if column is None else reader.weighted_rows(column)
    options = _default_options(arguments) | chosen_options(arguments, data, TRAINING_OPTIONS)
    cpla.Settings.of("pla", rng=options["rng"])  # the split uses the seed before training has checked it
    train, test, lines = data, None, [what_was_read(arguments.file, data)]
    if arguments.test is not None:
        test = reader.test_rows(train)
        _check_test_labels(arguments.test, train, test)
        lines.append(what_was_read(arguments.test, test))
    if weights is not None:
        lines.insert(1, f"  Each row is weighted by the column {column!r}, which is not a feature.")
    if arguments.hold_out is not None:
        train, test = data.hold_out(arguments.hold_out, rng=options["rng"])
        held = counted(len(test.y), "row")
        lines.append(
            f"Held out {held} for testing, in the classes' proportions, and kept {len(train.y):,} to train on."
        )
    if weights is not None:
        options["sample_weight"] = weights[file_rows(train)]
    if not arguments.json:
        say("\n".join(lines))
    return Inputs(train, test, options, arguments.hold_out is not None)


def chosen_options(arguments: Namespace, data: cpla.Data, names: Iterable[str]) -> dict[str, Any]:
    """The options that were typed, with each label in them as the file has it."""
    options = {name: value for name in names if (value := getattr(arguments, name)) is not None}
    if "positive" in options:
        options["positive"] = _label(options["positive"], data, "positive")
    if isinstance(pairs := options.get("class_weight"), list):
        options["class_weight"] = {_label(text, data, "class_weight"): weight for text, weight in pairs}
        if len(options["class_weight"]) < len(pairs):
            raise ValueError("--class-weight names one label twice")
    return options


def _default_options(arguments: Namespace) -> dict[str, Any]:
    is_watched = sys.stderr is not None and sys.stderr.isatty()
    return {
        "rng": HOLD_OUT_SEED if arguments.hold_out else random.randrange(10**9),  # short enough to type again
        "progress": is_watched if arguments.progress is None else arguments.progress,
    }


def _label(text: str, data: cpla.Data, option: str) -> object:
    try:
        return match_label(text, data.y)
    except ValueError as error:
        raise ValueError(Message("{option}: {problem}", option=OptionName(option), problem=message_of(error))) from None


def _check_test_flags(arguments: Namespace) -> None:
    if arguments.test_labels is not None and arguments.test is None:
        raise ValueError("--test-labels needs --test, to name the rows that they belong to")
    if arguments.hold_out is not None and arguments.kernel == "precomputed":
        raise ValueError("--hold-out cannot split a precomputed kernel; give the test rows' kernel with --test")


def _check_test_labels(path: str, train: cpla.Data, test: cpla.Data) -> None:
    """Among many classes, a test file may bring a new one. Otherwise a new label means that the files do not match."""
    known, found = np.unique(train.y).tolist(), np.unique(test.y).tolist()
    if (len(known) == 2 and not set(found) <= set(known)) or (len(known) > 2 and set(found).isdisjoint(known)):
        raise ValueError(f"{path}: its labels are {listed(found)}, but training has {listed(known)}")
