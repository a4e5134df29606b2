"""`cpla predict`. Only predictions go to standard output, so that they can be piped on."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from numpy.typing import NDArray

import cpla

from ..._tables import listed
from ..layout import share
from ..reading import Reader, data_facts, what_was_read
from ..spelling import with_flags
from ..tally import Tally
from ..terminal import label_text, plain_labels, print_json, remark

_CELLS_AT_ONCE = 1 << 16


def run(arguments: Namespace) -> int:
    model = cpla.load(arguments.model)
    data = Reader(arguments).rows(like=model, require_label=False)
    predictions = model.predict(data.X)
    errors, message = _errors(model, data, predictions)
    # Rows that are left out for a missing value keep their places, so that the answers line up with the file.
    is_kept = data.kept_rows if arguments.classes is None else None
    step = max(1, _CELLS_AT_ONCE // len(model.classes))
    if arguments.json:
        facts = {"predictions": list(_in_place(plain_labels(predictions), is_kept, None))}
        if arguments.scores:
            facts["scores"] = list(_in_place(model.decision_function(data.X).tolist(), is_kept, None))
        print_json(facts | errors | {"classes": model.classes, "data": data_facts(data), "message": message})
        return 0

    remark(what_was_read(arguments.file, data))
    if is_kept is not None:
        remark("  Each row that was left out gets an empty line.")
    if arguments.scores and len(model.classes) > 2:
        remark(f"The scores are those of {listed(model.classes.tolist())}, in that order.")
    lines = _in_place(_lines(model, data.X if arguments.scores else None, predictions, step), is_kept, "")
    while block := list(islice(lines, step)):
        print("\n".join(block), flush=True)
    remark(message)
    return 0


def _lines(model: cpla.Model, X: Any, predictions: NDArray[Any], step: int) -> Iterator[str]:
    """A line for each row, with its scores if `X` is given. They are worked out `step` rows at a time."""
    texts = dict(zip(model.classes.tolist(), map(label_text, plain_labels(model.classes)), strict=True))
    for start in range(0, len(predictions), step):
        labels = [texts[label] for label in predictions[start : start + step].tolist()]
        if X is None:
            yield from labels
        else:
            scores = model.decision_function(X[start : start + step]).reshape(len(labels), -1).tolist()
            yield from ("\t".join([label, *map(str, row)]) for label, row in zip(labels, scores, strict=True))


def _in_place(answers: Iterable[Any], is_kept: NDArray[Any] | None, blank: str | None) -> Iterator[Any]:
    remaining = iter(answers)
    return remaining if is_kept is None else (next(remaining) if kept else blank for kept in is_kept)


def _errors(model: cpla.Model, data: cpla.Data, predictions: NDArray[Any]) -> tuple[dict[str, Any], str]:
    """The JSON keys and the sentence that say how many predictions differ from the file's own labels."""
    if not len(data.y):
        return {}, "The file has no labels to compare with."
    try:
        tally = Tally(model, data.y, predictions)
    except ValueError as error:
        return {}, f"Errors were not counted: {with_flags(error)}."
    message = f"Errors: {share(tally.errors, tally.rows)}."
    if new := tally.new_labels:
        if len(tally.classes) == 2 or len(new) == len(tally.sizes):
            return (
                {},
                f"Errors were not counted: the file has {listed(new)}, but the model has {listed(tally.classes)}.",
            )
        message += f" Training never had {listed(new)}, so such rows count as errors."
    return {"errors": tally.errors, "error_rate": tally.errors / tally.rows}, message
