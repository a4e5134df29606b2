"""The update-by-update table that textbooks print."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import cpla

from .layout import aligned, short_name, vector
from .reading import file_rows

MOST_SHOWN = 12  # entries of one vector

Step = dict[str, Any]


def step_facts(fit: cpla.Fit, data: cpla.Data, most: int) -> Iterator[Step]:
    trace, places, classes = _trace(fit), file_rows(data), fit.classes.tolist()
    pocketed = None if trace.improvements is None else set(trace.improvements.tolist())
    for step in trace.steps(0, max(0, min(most, len(trace)))):
        facts: Step = {"update": step.update, "row": step.row, "file_row": places[step.row], "score": step.score}
        if step.own is None or step.rival is None:
            facts |= {"y": int(step.sign), "w": step.after.w}
        elif (w := step.after.w) is not None:  # the other classes' weights have not changed
            facts |= {"y": classes[step.own], "rival": classes[step.rival]}
            facts |= {"class_w": w[step.own].copy(), "rival_w": w[step.rival].copy()}
        if (alpha := step.after.alpha) is not None:
            facts["alpha_of_row"] = alpha[step.row]
            if len(alpha) <= MOST_SHOWN:
                facts["alpha"] = alpha
        yield facts if pocketed is None else facts | {"pocketed": step.update in pocketed}


def step_table(fit: cpla.Fit, data: cpla.Data, most: int) -> str:
    steps = list(step_facts(fit, data, most))
    heads, justify, rows = _two_classes(fit, steps) if len(fit.classes) == 2 else _many_classes(steps)
    table = aligned([["update", "row", *heads, ""], *rows], f">>{justify}<")
    hidden = fit.updates - len(steps)
    return f"{table}\n... and {hidden:,} more; --max-steps shows them" if hidden else table


def _two_classes(fit: cpla.Fit, steps: list[Step]) -> tuple[list[str], str, list[list[str]]]:
    start = _trace(fit).model_at(0)
    names = [] if start.w is None else ["w"]
    if start.alpha is not None and len(start.alpha) <= MOST_SHOWN:
        names.append("alpha")
    rows = [["0", "", "", "", *([_vector(getattr(start, name)) for name in names] or [""]), ""]]
    for step in steps:
        after = [_vector(step[name]) for name in names] or [f"alpha[{step['file_row']}] = {step['alpha_of_row']:g}"]
        rows.append(_row(step, [f"{step['y']:+d}"], after))
    heads = [f"{name} after" for name in names or ["alpha"]]
    return ["y", "score", *heads], ">>" + "<" * len(heads), rows


def _many_classes(steps: list[Step]) -> tuple[list[str], str, list[list[str]]]:
    rows = [
        _row(
            step,
            [short_name(step["y"]), short_name(step["rival"])],
            [_vector(step["class_w"]), _vector(step["rival_w"])],
        )
        for step in steps
    ]
    return ["class", "rival", "lead", "class's w after", "rival's w after"], "<<><<", rows


def _row(step: Step, labels: list[str], after: list[str]) -> list[str]:
    mark = "pocketed" if step.get("pocketed") else ""
    return [str(step["update"]), str(step["file_row"]), *labels, f"{step['score'] + 0:.6g}", *after, mark]


def _vector(numbers: Any) -> str:
    return vector(numbers, 6, MOST_SHOWN)


def _trace(fit: cpla.Fit) -> cpla.Trace:
    assert fit.trace is not None  # --steps records the run
    return fit.trace
