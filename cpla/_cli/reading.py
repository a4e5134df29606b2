"""Reading the files that the flags name, and saying what was read."""

from __future__ import annotations

import io
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import cpla

from .._tables import listed
from .layout import counted
from .spelling import with_flags
from .terminal import escaped

MOST_NAMES_LISTED = 8

_FORMAT_OPTIONS = ("header", "separator", "decimal", "encoding", "sheet")
_COLUMN_OPTIONS = ("label", "columns", "drop", "categorical")
_READING_OPTIONS = (*_FORMAT_OPTIONS, *_COLUMN_OPTIONS, "classes", "missing")


def input_paths(arguments: Namespace) -> list[str]:
    names = ("file", "labels", "test", "test_labels")
    return [path for name in names if (path := getattr(arguments, name, None)) is not None]


class Reader:
    """Reads files as the flags say. It keeps what came from a pipe, since a file may have to be read twice."""

    def __init__(self, arguments: Namespace) -> None:
        if input_paths(arguments).count("-") > 1:
            raise ValueError("only one of the files can be standard input")
        self._arguments = arguments
        self._piped: dict[str, bytes] = {}

    def rows(self, **options: Any) -> cpla.Data:
        return self._read(self._arguments.file, self._arguments.labels, **options)

    def weighted_rows(self, column: str) -> tuple[cpla.Data, NDArray[np.float64]]:
        """The rows without this column, and the column's number for each row of the file."""
        arguments = self._arguments
        data = self.rows(drop=[*(arguments.drop or ()), column])
        label = arguments.label if arguments.labels else data.label_column
        weights = self.rows(columns=[column], label=label, drop=None, categorical=None, missing="drop")
        if weights.n_features != 1 or (weights.encoding and weights.encoding.categories):
            raise ValueError(f"--sample-weight takes one column of numbers, which {column!r} is not")
        by_file_row = np.full(len(weights.y if weights.kept_rows is None else weights.kept_rows), np.nan)
        by_file_row[file_rows(weights)] = weights.X[:, 0]
        in_use = by_file_row[file_rows(data)]
        if arguments.missing == "drop" and np.isnan(in_use).any():
            data = _without_unweighted_rows(data, np.isnan(in_use))
        _check_weights(by_file_row, file_rows(data), column)
        return data, by_file_row

    def test_rows(self, training: cpla.Data) -> cpla.Data:
        """The rows of --test. Flags about columns describe the training file, so they are only a second try."""
        arguments = self._arguments
        path, labels = arguments.test, arguments.test_labels
        unsaid = dict.fromkeys(name for name in _COLUMN_OPTIONS if getattr(arguments, name) is not None)
        try:
            return self._read(path, labels, like=training, **unsaid)
        except ValueError:
            if not unsaid:
                raise
        return self._read(path, labels, like=training)

    def _read(self, path: str, labels: str | None, **overrides: Any) -> cpla.Data:
        options = {name: getattr(self._arguments, name) for name in _READING_OPTIONS} | overrides
        return cpla.read_data(self._source(path), labels=None if labels is None else self._source(labels), **options)

    def _source(self, path: str) -> str | io.BytesIO:
        if path != "-" and not Path(path).is_fifo():
            return path
        if path == "-" and sys.stdin is None:
            raise ValueError("standard input is closed")
        if path not in self._piped:
            self._piped[path] = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
        return io.BytesIO(self._piped[path])


def file_rows(data: cpla.Data) -> NDArray[np.intp]:
    """Where each row stands in its file, from 0."""
    return np.arange(data.X.shape[0]) if data.kept_rows is None else np.flatnonzero(data.kept_rows)


def what_was_read(path: str, data: cpla.Data) -> str:
    name = "standard input" if path == "-" else escaped(path)
    names = f" ({listed(data.feature_names, MOST_NAMES_LISTED)})" if data.feature_names else ""
    size = f"{counted(data.X.shape[0], 'row')} of {counted(data.n_features, 'feature')}{names}"
    return "\n  ".join([f"Read {name}: {size}.", *map(with_flags, data.notes)])


def data_facts(data: cpla.Data) -> dict[str, Any]:
    return {
        "rows": data.X.shape[0],
        "features": data.n_features,
        "feature_names": data.feature_names,
        "label_name": data.label_name,
        "notes": list(map(with_flags, data.notes)),
    }


def _without_unweighted_rows(data: cpla.Data, is_unweighted: NDArray[np.bool_]) -> cpla.Data:
    kept, _ = data.split(is_unweighted)
    note = f"Left out {counted(int(is_unweighted.sum()), 'row')} for a missing weight."
    return replace(kept, notes=(*kept.notes, note))


def _check_weights(weights: NDArray[np.float64], rows: NDArray[np.intp], column: str) -> None:
    """The library checks them too, but it cannot know where a row stands in the file."""
    for row in rows[~(weights[rows] >= 0)][:1].tolist():
        place = f"row {row:,} (counting from 0)"
        if np.isnan(weights[row]):
            raise ValueError(f"{place} has no weight in {column!r}; --missing drop leaves such rows out")
        raise ValueError(f"{place} has the weight {weights[row]:g} in {column!r}; a weight must not be negative")
