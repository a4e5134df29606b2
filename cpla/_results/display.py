"""Results in a notebook: compact HTML tables, and a trace's steps as a DataFrame.

Every cell passes through `_escaped`, so labels and column names stay text.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from .._inputs.matrix import is_sparse

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from .._analysis.trials import Trials
    from .._separability import Separability
    from .._tables import Data
    from ..datasets import Dataset
    from .fit import Fit
    from .model import Model
    from .trace import Step, Trace

MEASURES = ("updates", "errors", "test_error", "last_test_error")
NO_MATHS = "tex2jax_ignore mathjax_ignore"  # the HTML classes that keep a notebook from typesetting $…$
MOST_ROWS = 10
MOST_COLUMNS = 8
MOST_LETTERS = 40
MOST_WEIGHT_COLUMNS = 100

_ALGORITHMS = {"pla": "PLA", "pocket": "Pocket", "dual": "Dual form", "fewest_errors": "Fewest errors"}
_STOPS = {
    "separated": "no row needs an update",
    "max_updates": "it reached the limit on updates",
    "max_epochs": "it reached the limit on epochs",
    "max_improvements": "it reached the limit on changes of the pocket",
    "streak": "enough rows in a row were right",
    "not_separable": "no separator exists",
    "budget": "it used up its work budget",
    "optimal": "no hyperplane makes fewer errors",
    "effort": "more effort may close the gap to the lower bound",
    "rounding": "only a line within rounding of some rows could do better",
}


def algorithm_title(algorithm: str) -> str:
    return _ALGORITHMS.get(algorithm, algorithm)


def number(value: Any, digits: int = 4) -> str:
    if isinstance(value, int | np.integer) or 10**digits <= abs(value) < 1e9:
        return f"{value:,.0f}".replace("-", "−")
    return f"{value + 0.0:.{digits}g}".replace("-", "−")


def vector(values: Any, digits: int = 4) -> str:
    shown = [number(value, digits) for value in values[:MOST_COLUMNS]]
    return f"({', '.join(shown)}{', …' if len(values) > MOST_COLUMNS else ''})"


def short_text(value: Any, most: int = MOST_LETTERS) -> str:
    """A label or a name of the user's, on one short line."""
    if isinstance(value, float | np.floating) and float(value).is_integer() and abs(float(value)) < 1e15:
        value = int(value)
    text = str(value).replace("-", "−") if isinstance(value, int | np.integer) else str(value)
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:most])
    return printable if len(text) <= most else printable[:-1] + "…"


def class_names(model: Model) -> list[str]:
    """In the order of `model.classes`."""
    if model.chosen_label is not None:
        return ["the rest", short_text(model.chosen_label)]
    names = [short_text(label) for label in model.classes]
    return ["−1", "+1"] if names == ["−1", "1"] else names


def model_html(model: Model) -> str:
    return _page("Model", _facts(_model_facts(model)), _weights(model))


def fit_html(fit: Fit) -> str:
    has_run = fit.lower_bound is None
    facts = {
        "stop": f"{fit.stop}: {_STOPS[fit.stop]}" if fit.stop in _STOPS else fit.stop,
        "errors": f"{fit.errors:,} of {fit.n_rows:,} rows ({fit.errors / max(fit.n_rows, 1):.1%})",
        "weighted_errors": None if fit.weighted_errors == fit.errors else fit.weighted_errors,
        "lower_bound": fit.lower_bound,
        "updates": fit.updates if has_run else None,
        "epochs": fit.epochs,
        "best_update": fit.best_update,
    }
    return _page(algorithm_title(fit.algorithm), _facts(facts | _model_facts(fit)), _weights(fit))


def trials_html(trials: Trials) -> str:
    rows = [
        [name, *trials.summary(name), values.min(), values.max()]
        for name in MEASURES
        if (values := getattr(trials, name)) is not None
    ]
    title = f"{len(trials):,} trials of {algorithm_title(trials.algorithm)}, {trials.converged.sum():,} converged"
    choices = [line for line in repr(trials).splitlines()[1:] if not line.startswith(MEASURES)]
    return _page(title, _table(["", "mean", "median", "std", "least", "most"], rows), notes=choices)


def separability_html(found: Separability) -> str:
    facts: dict[str, Any] = {"radius R": found.radius, "margin ρ": found.margin, "bound on updates": found.bound}
    if found.w is not None and found.w.ndim == 1:
        facts["w, bias first"] = vector(found.w)
    if found.witness is not None:
        facts["rows of the witness"] = _listed(np.unique(np.nonzero(found.witness)[0]))
    title = {True: "Separable", False: "Not separable", None: "Undecided"}[found.separable]
    return _page(title, _facts(facts), notes=[found.note] if found.note else [])


def data_html(data: Data | Dataset) -> str:
    (n, d), has_labels = data.X.shape, len(data.y) > 0
    names = getattr(data, "feature_names", None) or [f"x{j + 1}" for j in range(min(d, MOST_COLUMNS))]
    corner: Any = data.X[: MOST_ROWS // 2, :MOST_COLUMNS]
    more = ["…"] * (d > MOST_COLUMNS)
    header = ["", *map(short_text, names[:MOST_COLUMNS]), *more]
    rows = [[row, *values, *more] for row, values in enumerate(corner.toarray() if is_sparse(corner) else corner)]
    notes = list(getattr(data, "notes", ()))
    if has_labels:
        header.append(short_text(getattr(data, "label_name", None) or "y"))
        rows = [[*cells, short_text(label)] for cells, label in zip(rows, data.y, strict=False)]
        labels, counts = np.unique(data.y, return_counts=True)
        sizes = [f"{short_text(label)} ({count:,})" for label, count in zip(labels[:MOST_ROWS], counts, strict=False)]
        notes.insert(0, f"Classes: {', '.join(sizes)}{_and_more(len(labels))}.")
    rows += [["…"] * len(header)] * (n > len(rows))
    return _page(f"Data: {n:,} × {d:,}{', sparse' if is_sparse(data.X) else ''}", _table(header, rows), notes=notes)


def trace_html(trace: Trace) -> str:
    total, half = len(trace), MOST_ROWS // 2
    spans = [(0, total)] if total <= MOST_ROWS else [(0, half), (total - half, total)]
    header: list[str] = []
    rows: list[list[Any]] = []
    for span in spans:
        rows += [["…"] * len(header)] * bool(rows)
        for step in trace.steps(*span):
            cells, w = _step_facts(trace, step), step.after.w
            cells |= {name: short_text(cells[name]) for name in ("label", "rival") if name in cells}
            cells |= {} if w is None or w.ndim > 1 else {"w after it": vector(w)}
            header = list(cells)
            rows.append(list(cells.values()))
    return _page(f"Trace of {total:,} update{'' if total == 1 else 's'}", _table(header, rows))


def steps_frame(trace: Trace, start: int = 0, stop: int | None = None) -> Any:
    """Make a pandas DataFrame of the updates, with one row for each.

    Parameters
    ----------
    start, stop : int, optional
        It holds updates `start` + 1 to `stop`. The default is all of them.

    Returns
    -------
    pandas.DataFrame
        Its index is the update. The columns are the `row`, the `visit`, the row's `label`, its `score` before the
        update and, with three or more classes, its `rival`. Then come the `norm` of w after the update and, if there
        are at most 100, the weights `w0`, `w1` and so on. Many classes give `w0[label]`. A kernel gives no weights.

    Examples
    --------
    >>> fit = cpla.pla(*cpla.datasets.li_hang(), order="first_mistake", record=True)
    >>> fit.trace.to_frame().loc[7, ["w0", "w1", "w2"]].tolist()
    [-3.0, 1.0, 1.0]
    """
    try:
        import pandas  # type: ignore[import-untyped, unused-ignore]
    except ImportError:
        raise ImportError("a DataFrame needs pandas; install it with: pip install pandas", name="pandas") from None

    first = trace.model_at(0)
    columns = ["update", "row", "visit", "label", "score", *["rival"] * (len(first.classes) > 2)]
    names: list[str] = []
    if first.w is not None and first.w.size <= MOST_WEIGHT_COLUMNS:
        owners = [""] if first.w.ndim == 1 else [f"[{label}]" for label in first.classes]
        names = [f"w{j}{owner}" for owner in owners for j in range(first.w.shape[-1])]
    rows = []
    for step in trace.steps(start, stop):
        facts, w = _step_facts(trace, step), step.after.w
        rows.append([*facts.values(), *([] if w is None else [np.linalg.norm(w), *w.flat[: len(names)]])])
    return pandas.DataFrame(rows, columns=columns + ([] if first.w is None else ["norm", *names])).set_index("update")


def _step_facts(trace: Trace, step: Step) -> dict[str, Any]:
    classes = step.after.classes
    facts = {"update": step.update, "row": step.row, "visit": trace.visits[step.update - 1]}
    label = classes[int(step.sign > 0) if step.own is None else step.own]
    return (
        facts | {"label": label, "score": step.score} | ({} if step.rival is None else {"rival": classes[step.rival]})
    )


def _model_facts(model: Model) -> dict[str, Any]:
    names = class_names(model)
    return {
        "classes": f"{names[1]} is positive, and {names[0]} is negative" if len(names) == 2 else _listed(names),
        "kernel": None if model.kernel.name == "linear" else model.kernel.name,
        "support rows": None if model.support is None else len(model.support),
        "polynomial": model.feature_map.degree if model.feature_map.degree > 1 else None,
    }


def _weights(model: Model) -> str:
    if (w := model.w) is None:
        return ""
    # The first few columns of a polynomial depend only on the first few features.
    raw = (model.feature_names or [f"x{j + 1}" for j in range(min(model.n_features, MOST_COLUMNS))])[:MOST_COLUMNS]
    names = ["bias", *map(short_text, model.feature_map.names(raw)[:MOST_COLUMNS])]
    hidden = w.shape[-1] - len(names)
    owners = ["w"] if w.ndim == 1 else class_names(model)[:MOST_ROWS]
    header = ["", *names, *[f"{hidden:,} more"] * (hidden > 0)]
    rows = [
        [owner, *weights[: len(names)], *["…"] * (hidden > 0)]
        for owner, weights in zip(owners, np.atleast_2d(w), strict=False)
    ]
    return _table(header, rows + [["…"] * len(header)] * (len(model.classes) > MOST_ROWS))


def _listed(values: Any) -> str:
    return ", ".join(map(str, values[:MOST_ROWS])) + _and_more(len(values))


def _and_more(count: int) -> str:
    return f" and {count - MOST_ROWS:,} more" if count > MOST_ROWS else ""


def _facts(facts: dict[str, Any]) -> str:
    return _table([], [[name, value] for name, value in facts.items() if value is not None], align="left")


def _table(header: Sequence[str], rows: Iterable[Sequence[Any]], align: str = "right") -> str:
    def line(cells: Sequence[Any], tag: str) -> str:
        tags = ["th", *[tag] * len(cells)]
        return "".join(
            f'<{t} style="text-align:{align}">{_escaped(c)}</{t}>' for t, c in zip(tags, cells, strict=False)
        )

    head = f"<thead><tr>{line(header, 'th')}</tr></thead>" if header else ""
    body = "".join(f"<tr>{line(cells, 'td')}</tr>" for cells in rows)
    return f'<table style="margin:0.4em 0;width:auto;table-layout:auto">{head}<tbody>{body}</tbody></table>'


def _page(title: str, *tables: str, notes: Sequence[str] = ()) -> str:
    remarks = "".join(f"<div><small>{_escaped(note)}</small></div>" for note in notes)
    return f'<div class="{NO_MATHS}"><strong>{_escaped(title)}</strong>{"".join(tables)}{remarks}</div>'


def _escaped(cell: Any) -> str:
    from html import escape  # here, so that importing the package does not load its table of entities

    return escape(cell if isinstance(cell, str) else number(cell))
