"""`cpla fit`."""

from __future__ import annotations

import inspect
from argparse import Namespace
from collections.abc import Callable
from typing import Any

import cpla

from ..deciding import is_left_open, separator_or_pocket
from ..destinations import check_destinations
from ..inputs import Inputs, read_inputs
from ..report import Report
from ..spelling import flag, with_flags
from ..steps import step_facts, step_table
from ..terminal import complain, print_json, say

NO_SEPARATOR = 1


def run(arguments: Namespace, animate: Callable[[Inputs], None] | None = None) -> int:
    """Train, write the files and report. With `animate`, a run that finds no separator is still worth having."""
    if arguments.effort is not None and arguments.algorithm != "fewest_errors":
        raise ValueError("--effort goes with --algorithm fewest_errors")
    check_destinations(arguments)
    inputs = read_inputs(arguments)
    if animate:
        animate(inputs)
    try:
        report, failure = _train(arguments, inputs), None
    except cpla.NotConvergedError as error:
        report, failure = Report(error.fit, inputs, None), with_flags(error)

    # The files come first, so that a reader who closes the pipe does not lose them.
    written = []
    try:
        if arguments.save is not None and not failure:
            inputs.train.attach(report.fit).save(arguments.save)
            written.append(f"Saved the model as {arguments.save}.")
        if arguments.plot is not None:
            _plot(report.fit, inputs, arguments.plot)
            written.append(f"Wrote {arguments.plot}.")
    finally:
        _show(report, arguments, failure, written)
    if failure:
        complain(failure + (" The model was not saved." if arguments.save else ""))
    return NO_SEPARATOR if failure and (arguments.save or not animate) else 0


def _train(arguments: Namespace, inputs: Inputs) -> Report:
    X, y = inputs.train
    options = inputs.options | ({"record": True} if arguments.steps else {})
    if arguments.algorithm is None and is_left_open(options):
        decision = separator_or_pocket(X, y, options)
        return Report(decision.fit, inputs, decision)
    if arguments.effort is not None:
        options["effort"] = arguments.effort
    algorithm = arguments.algorithm or "pla"
    return Report(getattr(cpla, algorithm)(X, y, **_taken_by(algorithm, options)), inputs, None)


def _taken_by(algorithm: str, options: dict[str, Any]) -> dict[str, Any]:
    """The same options, once each is known to be a keyword of this algorithm's function."""
    taken = inspect.signature(getattr(cpla, algorithm)).parameters
    for name in (name for name in options if name not in taken):
        takers = " or ".join(f"--algorithm {taker}" for taker in cpla.OPTIONS[name].algorithms)
        raise ValueError(f"{flag(name)} is not an option of {algorithm}; it goes with {takers}")
    return options


def _plot(fit: cpla.Fit, inputs: Inputs, path: str) -> None:
    from ... import plot

    train, test, axes = inputs.train, inputs.test, plot.new_axes()
    test_rows = (test.X, test.y) if test else None
    plot.boundary(fit, train.X, train.y, test=test_rows, feature_names=train.feature_names, ax=axes)
    plot.save(axes, path)


def _show(report: Report, arguments: Namespace, failure: str | None, written: list[str]) -> None:
    recorded = report.fit, report.inputs.train, arguments.max_steps
    if arguments.json:
        steps = {"steps": list(step_facts(*recorded))} if arguments.steps else {}
        print_json(report.facts() | {"message": failure} | steps)
        return
    if arguments.steps:
        say(f"\n{step_table(*recorded)}")
    say(f"\n{report.text()}")
    if written:
        say("\n".join(["", *written]))
