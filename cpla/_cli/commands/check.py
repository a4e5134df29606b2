"""`cpla check`."""

from __future__ import annotations

from argparse import Namespace
from typing import Any

import numpy as np

import cpla

from ..._tables import listed
from ..inputs import chosen_options
from ..layout import counted, named_values, short_name
from ..reading import Reader, data_facts, file_rows, what_was_read
from ..report import weight_lines
from ..spelling import with_flags
from ..terminal import print_json, say

OPTIONS = ("x0", "positive", "polynomial", "standardize")
EFFORT = 0.25  # of the search for the fewest errors, which is an aside here
UNDECIDED = 1


def run(arguments: Namespace) -> int:
    if not arguments.effort > 0:
        raise ValueError(f"--effort must be above 0, not {arguments.effort:g}")
    data = Reader(arguments).rows()
    options = chosen_options(arguments, data, OPTIONS)
    if not arguments.json:
        say(what_was_read(arguments.file, data))
    verdict = cpla.separability(data.X, data.y, **options)
    if not arguments.json:
        say(f"\n{_explained(verdict, data)}")
    fewest, sentence = _fewest(verdict, data, options, arguments.effort) if verdict.separable is False else ({}, "")
    if arguments.json:
        facts = {name: getattr(verdict, name) for name in ("separable", "radius", "margin", "bound", "w", "witness")}
        print_json(facts | fewest | {"note": with_flags(verdict.note), "data": data_facts(data)})
    elif sentence:
        say(sentence)
    return UNDECIDED if verdict.separable is None else 0


def _explained(verdict: cpla.Separability, data: cpla.Data) -> str:
    is_two = verdict.n_classes == 2
    subject = "rows" if is_two else f"{verdict.n_classes:,} classes"
    lines = [("radius R", f"{verdict.radius:.6g}")]
    if verdict.separable is None:
        headline = f"It could not be decided whether the {subject} are separable."
    elif verdict.separable:
        headline = f"The {subject} are separable, so PLA will stop."
    else:
        headline = f"The {subject} are not separable, so PLA would never stop. cpla fit gives Pocket's best instead."
    if verdict.margin:
        lines.append(("margin rho", f"{'at least ' if verdict.w is None else ''}{verdict.margin:.6g}"))
        lines.append((f"bound {'' if is_two else '2'}R^2/rho^2", f"{verdict.bound:.6g} updates"))
    if verdict.w is not None:
        names = [] if is_two else list(map(short_name, np.unique(data.y).tolist()))
        lines += weight_lines("widest w (bias first)", verdict.w, names, 6)
    if verdict.witness is not None:
        rows = file_rows(data)[verdict.witness.reshape(len(data.y), -1).any(axis=1)].tolist()
        lines.append(("witness", f"no w gets these {counted(len(rows), 'row')} all right (from 0): {listed(rows)}"))
    return "\n".join(filter(None, [headline, named_values(lines), with_flags(verdict.note)]))


def _fewest(
    verdict: cpla.Separability, data: cpla.Data, options: dict[str, Any], effort: float
) -> tuple[dict[str, Any], str]:
    """The JSON keys and the sentence that say how many rows any hyperplane must get wrong."""
    uncounted = {"lower_bound": None, "fewest_found": None}
    if verdict.n_classes > 2:
        return uncounted, "To count the errors that no w can avoid, pick two classes with --classes or --positive."
    same = {name: value for name, value in options.items() if name != "standardize"}  # scaling changes no error
    try:
        best = cpla.fewest_errors(data.X, data.y, effort=effort, rng=0, **same)
    except ValueError as error:
        return uncounted, f"The errors that no w can avoid were not counted. {with_flags(error)}"
    # A witness proves an error, except that without a bias a negative row may lie on the hyperplane and be right.
    least = max(int(best.lower_bound or 0), min(1, best.errors) if best.x0 else 0)
    sentence = f"Any hyperplane gets at least {least:,} of the {len(data.y):,} rows wrong"
    if least == best.errors:
        sentence += ", and one was found that does no worse."
    else:
        sentence += f", and the best found gets {best.errors:,} wrong.\nA higher --effort may narrow the gap."
    return {"lower_bound": least, "fewest_found": best.errors}, sentence
