"""`cpla trials`."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter

import cpla

from .._tables import counted
from .inputs import prepare_run
from .output import aligned, data_facts, print_json

_TITLES = {
    "updates": "updates",
    "errors": "training errors",
    "test_error": "test error rate",
    "last_test_error": "test error rate of the last w",
}
_STATISTICS = ("mean", "median", "std")


def run(arguments: Namespace) -> int:
    data, test, options = prepare_run(arguments)
    test_rows = (test.X, test.y) if test else None
    trials = cpla.trials(arguments.algorithm, data.X, data.y, n=arguments.n, test=test_rows, **options)
    arrays = {name: array for name in _TITLES if (array := getattr(trials, name)) is not None}
    summary = {name: {key: getattr(trials.summary(name), key) for key in _STATISTICS} for name in arrays}
    if arguments.json:
        facts = {"algorithm": arguments.algorithm, "n": arguments.n, "rng": options["rng"], "summary": summary}
        print_json(facts | arrays | {"converged": trials.converged, "stop": trials.stop, "data": data_facts(data)})
        return 0

    if arguments.algorithm != "pocket" and not arguments.average:
        summary.pop("last_test_error", None)  # the last weights are the result
    stops = ", ".join(f"{count:,} {stop}" for stop, count in Counter(map(str, trials.stop)).most_common())
    print(f"\n{counted(arguments.n, 'trial')}, with --rng {options['rng']}. Why they stopped: {stops}.")
    rows = [[f"  {_TITLES[name]}", *(f"{value:.5g}" for value in summary[name].values())] for name in summary]
    print(aligned([["", *_STATISTICS], *rows], "<>>>"))
    varied = [name for name in summary if summary[name]["std"] and name != "last_test_error"]
    for name in varied or ["updates"]:
        print(f"\n{_TITLES[name].capitalize()}:\n{trials.histogram(name)}")
    return 0
