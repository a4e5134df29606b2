"""`cpla predict`. Only predictions go to standard output, so that they can be piped on."""

from __future__ import annotations

import sys
from argparse import Namespace
from typing import Any

import cpla

from .inputs import read
from .output import count_errors, data_facts, print_json, share, what_was_read

_LINES_AT_ONCE = 1 << 14


def run(arguments: Namespace) -> int:
    model = cpla.load(arguments.model)
    data = read(arguments.file, arguments, like=model, require_label=False)
    facts: dict[str, Any] = {"predictions": model.predict(data.X)}
    if arguments.scores:
        facts["scores"] = model.decision_function(data.X)
    columns = list(facts.values())
    remark = "The file has no labels to compare with."
    if len(data.y):
        try:
            errors = count_errors(model, data)
            facts |= {"errors": errors, "error_rate": errors / len(data.y)}
            remark = f"Errors: {share(errors, len(data.y))}."
        except ValueError as error:
            remark = f"Errors were not counted: {error}."
    if arguments.json:
        print_json(facts | {"data": data_facts(data), "message": remark})
        return 0
    print(what_was_read(arguments.file, data), file=sys.stderr)
    for start in range(0, data.X.shape[0], _LINES_AT_ONCE):
        texts = [map(str, column[start : start + _LINES_AT_ONCE].tolist()) for column in columns]
        print("\n".join(map("\t".join, zip(*texts, strict=True))), flush=True)
    print(remark, file=sys.stderr)
    return 0
