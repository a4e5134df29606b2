"""The update-by-update table that textbooks print."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import cpla

from .output import aligned, vector

_MOST_SHOWN = 12  # entries of one vector


def step_facts(fit: cpla.Fit, most: int) -> list[dict[str, Any]]:
    return list(_steps(fit, most))


def step_table(fit: cpla.Fit, most: int) -> str:
    start = _trace(fit).model_at(0)
    vectors = [name for name in ("w", "alpha") if getattr(start, name) is not None]
    if start.w is not None and start.alpha is not None and len(start.alpha) > _MOST_SHOWN:
        vectors.remove("alpha")
    is_short = start.alpha is None or len(start.alpha) <= _MOST_SHOWN

    def cells(row: int | None, **values: Any) -> list[str]:
        if vectors == ["alpha"] and not is_short:
            return ["" if row is None else f"alpha[{row}] = {values['alpha_of_row']:g}"]
        return [vector(values[name], 6, _MOST_SHOWN) for name in vectors]

    rows = [
        ["update", "row", "y", "score", *(f"{name} after" for name in vectors), ""],
        ["0", "", "", "", *cells(None, w=start.w, alpha=start.alpha), ""],
    ]
    for step in _steps(fit, most):
        numbers = [str(step["update"]), str(step["row"]), f"{step['y']:+d}", f"{step['score'] + 0:.6g}"]
        rows.append([*numbers, *cells(**step), "pocketed" if step.get("pocketed") else ""])
    table = aligned(rows, ">>>>" + "<" * (len(vectors) + 1))
    hidden = fit.updates - (len(rows) - 2)
    return f"{table}\n... and {hidden:,} more; --max-steps shows them" if hidden else table


def _steps(fit: cpla.Fit, most: int) -> Iterator[dict[str, Any]]:
    trace = _trace(fit)
    pocketed = None if trace.improvements is None else set(trace.improvements.tolist())
    for step in trace.steps(0, max(0, min(most, len(trace)))):
        facts = {"update": step.update, "row": step.row, "y": int(step.sign), "score": step.score, "w": step.after.w}
        if (alpha := step.after.alpha) is not None:
            facts["alpha_of_row"] = alpha[step.row]
            if len(alpha) <= _MOST_SHOWN:
                facts["alpha"] = alpha
        yield facts if pocketed is None else facts | {"pocketed": step.update in pocketed}


def _trace(fit: cpla.Fit) -> cpla.Trace:
    assert fit.trace is not None  # --steps records the run
    return fit.trace
