"""From a table's chosen columns to `Data`."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._inputs.categories import (
    MOST_CATEGORIES,
    alike_note,
    category_of,
    check_category_cells,
    mark_categories,
    new_categories_note,
)
from .._inputs.encoding import Encoding, listed
from ..messages import Keyword, Message, message_of
from .columns import Choice, also_drop
from .data import Data, Request, feature_means
from .labels import check_classes, read_labels, rows_of_classes
from .line_up import Training
from .missing import DROP, Gaps, Mask
from .numeric import check_numbers
from .table import CACHED_CELLS, MOST_COLUMNS, Table


def make_data(table: Table, choice: Choice, request: Request, training: Training | None) -> Data:
    try:
        data = _Builder(table, choice, request, training).data()
    except ValueError as error:
        choice.doubts.append(message_of(error))
    if choice.doubts:
        raise ValueError(
            reduce(lambda one, other: Message("{one}. Also, {other}", one=one, other=other), choice.doubts)
        )
    return data


class _Builder:
    """It uses the table up: X is laid over the table's own memory where it fits."""

    def __init__(self, table: Table, choice: Choice, request: Request, training: Training | None) -> None:
        self.table, self.request, self.training = table, request, training
        self.features, self.label, self.notes = choice.features, choice.label, [*table.notes, *choice.notes]
        self.trained = training.encoding if training else None
        self.fills = request.missing == "mean" or (
            not request.missing and bool(self.trained and self.trained.fills_missing)
        )
        self.kept = np.ones(table.n_rows, bool)

    def data(self) -> Data:
        table, request, label = self.table, self.request, self.label
        categorical = self._categorical_columns()
        numeric = sorted(set(self.features) - set(categorical))
        with_gaps = check_numbers(table, numeric, request, is_training=not self.training) + categorical
        y = self._labels()
        if request.classes is not None:
            self.kept, note = rows_of_classes(y, request.classes)
            self.kept |= np.isnan(table.values[:, label])
            self.notes.append(note)
        has_gaps = self._settle_gaps(with_gaps, label if len(y) else None)
        labels = check_classes(table, label, y, self.kept) if label is not None and len(y) else ()
        filled = None
        if table.sparse is None:
            encoding = self.trained if self.trained and self.trained.positions else self._learn(categorical, labels)
            X = self._matrix(encoding)
            encoding, filled = self._fill(X, encoding, has_gaps)
            names = encoding.feature_names or (tuple(map(table.name, self.features)) if table.header else None)
        else:
            X, encoding = self._sparse_matrix(), Encoding(first_index=table.first_index, labels=labels)
            names = (
                tuple(map(str, range(X.shape[1]))) if table.first_index == 0 and X.shape[1] <= MOST_COLUMNS else None
            )
        is_all, has_columns = self.kept.all(), table.sparse is None
        return Data(
            X,
            y if is_all or not len(y) else y[self.kept],
            feature_names=names,
            label_name=table.name(label) if has_columns and label is not None else None,
            column_names=tuple(map(table.name, range(table.width * has_columns))),
            feature_columns=tuple(self.features),
            label_column=label if has_columns else None,
            notes=tuple(self.notes),
            encoding=encoding,
            filled=filled,
            kept_rows=None if is_all else self.kept,
        )

    def _categorical_columns(self) -> list[int]:
        if self.trained:
            pairs = zip(self.features, self.trained.positions, strict=False)
            columns = [column for column, position in pairs if position in self.trained.categories]
        else:  # free text is among the features only if the caller has put it there
            columns = [column for column in self.features if self.table.kind(column) != "numbers"]
        self.table.spell_out(columns)
        return columns

    def _labels(self) -> NDArray[Any]:
        if self.label is None and self.request.require_label:
            raise ValueError(
                Message("the file has no labels; give a file of them with {labels}", labels=Keyword("labels"))
            )
        try:
            if self.label is not None:
                if not self.request.require_label and (gaps := np.isnan(self.table.values[:, self.label])).any():
                    place = self.table.place(int(gaps.argmax()), self.label)
                    if gaps.all() or self.request.missing != "drop":
                        raise ValueError(Message("{place}: the label is missing", place=place))
                return read_labels(self.table, self.label, self.request, self.training)
        except ValueError as error:
            if self.request.require_label:
                raise
            self.notes.append(Message("The labels are not used: {problem}.", problem=message_of(error)))
        return np.empty(0)

    def _settle_gaps(self, columns: list[int], label: int | None) -> bool:
        """Whether any missing values remain to be filled."""
        gaps = Gaps(self.table, columns, label, self.kept)
        if gaps.count:
            self.notes.append(gaps.settle(self.request, fills=self.fills, is_training=not self.training))
            if not self.fills:
                self.kept &= ~gaps.rows
        return bool(gaps.count) and self.fills

    def _learn(self, categorical: list[int], labels: tuple[Any, ...]) -> Encoding:
        table, categories = self.table, {}
        for column in categorical:
            words = [table.words[column][code] for code in np.unique(table.codes(column)[self.kept]) if code >= 0]
            if len(words) > MOST_CATEGORIES:
                raise ValueError(
                    Message(
                        "{column} has {count:,} categories, which is more than the limit of {most:,}; "
                        "leave it out with {drop}",
                        column=table.describe(column),
                        count=len(words),
                        most=MOST_CATEGORIES,
                        drop=also_drop(table, self.request, [column]),
                    )
                )
            categories[column] = tuple(sorted(set(map(category_of, words))))
            if note := alike_note(table.describe(column), categories[column]):
                self.notes.append(note)
        if categories:
            names = listed(list(map(table.name, categories)))
            self.notes.append(Message("Each category in {columns} became a feature that is 0 or 1.", columns=names))
        return Encoding(
            width=table.width,
            positions=tuple(self.features),
            names=tuple(map(table.name, self.features)) if table.header else None,
            categories=categories,
            label_position=self.label,
            label_name=table.header[self.label] or None if table.header and self.label is not None else None,
            labels=labels,
        )

    def _matrix(self, encoding: Encoding) -> NDArray[np.float64]:
        table, n_rows = self.table, int(self.kept.sum())
        check_category_cells(encoding, n_rows)
        shape, spans = (n_rows, encoding.n_features), encoding.feature_spans() if encoding.categories else []
        fits = not spans and 2 * n_rows * shape[1] >= table.values.size
        X = table.values.reshape(-1)[: n_rows * shape[1]].reshape(shape) if fits else np.empty(shape)
        sources = np.repeat(self.features, [span.stop - span.start for span in spans] or 1)
        step, done = max(1, CACHED_CELLS // max(table.width, shape[1])), 0
        for start in range(0, table.n_rows, step):  # forwards, so a row is read before its memory is written over
            rows, kept = table.values[start : start + step], self.kept[start : start + step]
            rows = (rows if kept.all() else rows[kept]).take(sources, axis=1)
            X[done : (done := done + len(rows))] = rows
        for column, position, span in zip(self.features, encoding.positions, spans, strict=False):
            if position in encoding.categories:
                codes = table.codes(column)[self.kept]
                X[:, span] = np.where(codes < 0, np.nan, 0)[:, None]
                if new := mark_categories(X[:, span], codes, table.words[column], encoding.categories[position]):
                    self.notes.append(new_categories_note(table.describe(column), new))
        return X

    def _fill(self, X: NDArray[np.float64], encoding: Encoding, has_gaps: bool) -> tuple[Encoding, Mask | None]:
        filled = np.isnan(X) if has_gaps else None
        if self.fills and not self.training:
            encoding = replace(encoding, means=feature_means(X, filled), fills_missing=True)
        if filled is not None:
            if encoding.means is None:
                raise ValueError(
                    Message("the model does not hold its training means to fill with; say {drop}", drop=DROP)
                )
            np.copyto(X, np.array(encoding.means), where=filled)
        return encoding, filled

    def _sparse_matrix(self) -> Any:
        X = self.table.sparse if self.kept.all() else self.table.sparse[self.kept]
        if self.training and X.shape[1] != self.training.n_features:
            counts = {"wanted": self.training.n_features, "found": X.shape[1]}
            raise ValueError(
                Message("the training data has {wanted:,} features, but this file has {found:,}", **counts)
            )
        return X
