"""A model's predictions set against the true labels: the size of each class, the errors and the confusion counts."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

import numpy as np

from .layout import PAGE_WIDTH, aligned, counted, short_name, width

if TYPE_CHECKING:
    from numpy.typing import NDArray

    import cpla

MOST_IN_MATRIX = 12  # classes
MOST_CONFUSIONS = 10


class Tally:
    """`pairs` counts the rows of each true and predicted label. A true label may be one that the model never saw."""

    def __init__(self, model: cpla.Model, y: NDArray[Any], predicted: NDArray[Any]) -> None:
        self._model = model
        self.truth = y if model.chosen_label is None else model.signs(y) > 0
        true_labels, true_codes = np.unique(self.truth, return_inverse=True)
        guesses, guess_codes = np.unique(predicted, return_inverse=True)
        codes, counts = np.unique(true_codes * len(guesses) + guess_codes, return_counts=True)
        labels = zip(true_labels[codes // len(guesses)].tolist(), guesses[codes % len(guesses)].tolist(), strict=True)
        self.pairs = Counter(dict(zip(labels, counts.tolist(), strict=True)))
        self.sizes = Counter(dict(zip(true_labels.tolist(), np.bincount(true_codes).tolist(), strict=True)))
        self.rows = len(y)
        self.errors = sum(count for (true, guess), count in self.pairs.items() if true != guess)
        self.classes: list[Any] = model.classes.tolist()
        known = set(self.classes)
        self.new_labels = [label for label in self.sizes if label not in known]

    @property
    def largest_class(self) -> Any:
        return self.sizes.most_common(1)[0][0]

    def errors_of_guessing(self, label: Any) -> int:
        return self.rows - self.sizes[label]

    def confusion_facts(self) -> list[dict[str, Any]]:
        return [{"label": true, "predicted": guess, "rows": count} for (true, guess), count in self.pairs.items()]

    def confusion_table(self, title: str) -> str:
        """Every count if the table fits the page, and otherwise the commonest mistakes."""
        if len(self.classes) + len(self.new_labels) <= MOST_IN_MATRIX:
            for is_numbered in (False, True):
                matrix = self._matrix(is_numbered)
                if max(map(width, matrix.splitlines())) <= PAGE_WIDTH:
                    return f"{title}, by true class (down) and predicted class (across):\n{matrix}"
        mistakes = [(pair, count) for pair, count in self.pairs.most_common() if pair[0] != pair[1]]
        if not mistakes:
            return f"{title}: each was predicted as its own class."
        rows = [
            [*(class_name(self._model, label) for label in pair), f"{count:,}"]
            for pair, count in mistakes[:MOST_CONFUSIONS]
        ]
        table = aligned([["true", "predicted", "rows"], *rows], "<<>", "  ")
        if others := mistakes[MOST_CONFUSIONS:]:
            errors = counted(sum(count for _, count in others), "error")
            table += f"\n  ... and {errors} in {counted(len(others), 'other pair')}; --json lists them"
        return f"{title}, by their commonest mistakes:\n{table}"

    def _matrix(self, is_numbered: bool) -> str:
        """Numbers stand in for names that are too long to head the columns."""
        labels = [*self.classes, *self.new_labels]
        names = [class_name(self._model, label) for label in labels]
        heads = [f"[{number}]" for number in range(1, len(names) + 1)] if is_numbered else names
        rows = [
            [f"{head} {name}" if is_numbered else name, *(f"{self.pairs[true, guess]:,}" for guess in self.classes)]
            for true, name, head in zip(labels, names, heads, strict=True)
        ]
        return aligned([["", *heads[: len(self.classes)]], *rows], "<" + ">" * len(self.classes), "  ")


def class_name(model: cpla.Model, label: Any) -> str:
    """A model of one label against the others calls its classes True and False."""
    if model.chosen_label is None:
        return short_name(label)
    return short_name(model.chosen_label) if label else "the rest"
