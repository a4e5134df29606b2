"""`cpla trials`."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter

import cpla

from ..destinations import check_destinations
from ..inputs import read_inputs
from ..layout import aligned, counted
from ..reading import data_facts
from ..report import choices_text, pocket_choices
from ..spelling import flag
from ..terminal import print_json, say

_TITLES = {
    "updates": "updates",
    "errors": "training errors",
    "test_error": "test error rate",
    "last_test_error": "test error rate of the last w",
}
_STATISTICS = ("mean", "median", "std")
_ENDINGS = {
    "max_updates": "reached the limit on updates",
    "separated": "separated the rows",
    "not_separable": "stopped since the rows are not separable",
    "budget": "ran out of their work budget",
}


def run(arguments: Namespace) -> int:
    check_destinations(arguments)
    train, test, options, _ = read_inputs(arguments)
    test_rows = (test.X, test.y) if test else None
    trials = cpla.trials(arguments.algorithm, train.X, train.y, n=arguments.n, test=test_rows, **options)
    assert trials.settings is not None  # every trial has the same rows
    choices = pocket_choices(trials.settings, options) if arguments.algorithm == "pocket" else {}
    measures = [name for name in _TITLES if getattr(trials, name) is not None]
    try:
        if arguments.plot is not None:
            _plot(trials, arguments.plot)
    finally:
        if arguments.json:
            facts = {"algorithm": arguments.algorithm, "n": arguments.n, "rng": options["rng"]}
            facts |= {"chosen_options": choices, "summary": {name: trials.summary(name)._asdict() for name in measures}}
            facts |= {name: getattr(trials, name) for name in (*measures, "converged", "stop")}
            print_json(facts | {"data": data_facts(train)} | ({"test_data": data_facts(test)} if test else {}))
        else:
            has_last = arguments.algorithm == "pocket" or arguments.average  # otherwise the last w is the result
            say(
                f"\n{_endings(trials, options['rng'])}"
                + (f"\nPocket chose {choices_text(choices)}." if choices else "")
            )
            say(_summary(trials, [name for name in measures if has_last or name != "last_test_error"]))
    if arguments.plot is not None and not arguments.json:
        say(f"\nWrote {arguments.plot}.")
    return 0


def _endings(trials: cpla.Trials, seed: int) -> str:
    stops = Counter(map(str, trials.stop))
    endings = (f"{count:,} {_ENDINGS.get(stop, f'reached {flag(stop)}')}" for stop, count in stops.most_common())
    advice = "\nFor rows that are not separable, use --algorithm pocket." if "not_separable" in stops else ""
    return f"{counted(len(trials), 'trial')}, with --rng {seed}: {', '.join(endings)}.{advice}"


def _summary(trials: cpla.Trials, measures: list[str]) -> str:
    rows = [[_TITLES[name], *(f"{value:,.6g}" for value in trials.summary(name))] for name in measures]
    varied = [name for name in measures if trials.summary(name).std and name != "last_test_error"]
    histograms = (f"{_TITLES[name].capitalize()}:\n{trials.histogram(name)}" for name in varied or ["updates"])
    return "\n\n".join([aligned([["", *_STATISTICS], *rows], "<>>>", "  "), *histograms])


def _plot(trials: cpla.Trials, path: str) -> None:
    from ... import plot

    axes = plot.new_axes()
    plot.histogram(trials, ax=axes)
    plot.save(axes, path)
