"""`cpla check`."""

from __future__ import annotations

from argparse import Namespace

import numpy as np

import cpla

from .._tables import counted, listed
from .inputs import chosen_options, read
from .output import aligned, data_facts, print_json, vector, what_was_read, with_flags

OPTIONS = ("x0", "positive", "polynomial", "standardize")
UNDECIDED = 1


def run(arguments: Namespace) -> int:
    data = read(arguments.file, arguments)
    verdict = cpla.separability(data.X, data.y, **chosen_options(arguments, data, OPTIONS))
    if arguments.json:
        names = ("separable", "radius", "margin", "bound", "w", "witness", "note")
        print_json({name: getattr(verdict, name) for name in names} | {"data": data_facts(data)})
    else:
        print(f"{what_was_read(arguments.file, data)}\n\n{_explained(verdict)}")
        if verdict.note:
            print(with_flags(verdict.note))
    return UNDECIDED if verdict.separable is None else 0


def _explained(verdict: cpla.Separability) -> str:
    rows = [["  radius R", f"{verdict.radius:.6g}"]]
    if verdict.w is not None:
        headline = "The rows are separable, so PLA will stop."
        rows += [
            ["  margin rho", f"{verdict.margin:.6g}"],
            ["  bound R^2/rho^2", f"{verdict.bound:.6g} updates"],
            ["  widest w (bias first)", vector(verdict.w, 6)],
        ]
    elif verdict.witness is not None:
        headline = "The rows are not separable, so PLA would never stop; try cpla fit --algorithm pocket."
        witness = np.flatnonzero(verdict.witness).tolist()
        rows.append(["  witness", f"no hyperplane gets these {counted(len(witness), 'row')} right: {listed(witness)}"])
    else:
        headline = "It could not be decided whether the rows are separable."
    return f"{headline}\n{aligned(rows, '<<')}"
