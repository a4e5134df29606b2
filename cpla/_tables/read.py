"""`read_data`: tell the format from the content, read it into a table, and choose the columns."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, Literal

import numpy as np

from ..messages import Keyword, Message, message_of
from .archives import Content, all_bytes, open_content, unpack
from .arrays import load_npz, read_arrays, read_npy
from .cells import LABEL_NAMES
from .child import read_in_child, read_workbook
from .columns import choose_columns
from .data import Data, Key, Request
from .delimited import read_delimited
from .features import make_data
from .ids import named_ids
from .label_column import find_label
from .labels import read_labels
from .libsvm import is_libsvm, read_libsvm
from .line_up import Training, line_up
from .missing import Gaps
from .table import Table
from .text import Text

Source = str | os.PathLike[str] | IO[bytes] | IO[str]
Keys = Key | Sequence[Key]


def read_data(
    source: Source,
    *,
    label: str | int | None = None,
    columns: Keys | None = None,
    drop: Keys | None = None,
    categorical: Keys | None = None,
    labels: Source | None = None,
    classes: Sequence[object] | None = None,
    missing: Literal["drop", "mean"] | None = None,
    like: Any = None,
    require_label: bool = True,
    encoding: str | None = None,
    header: bool | None = None,
    separator: str | None = None,
    decimal: Literal[".", ","] | None = None,
    sheet: str | None = None,
) -> Data:
    r"""Read labelled rows from a text table, a workbook, or an ARFF, LIBSVM, NumPy or MATLAB file, packed or not.

    Parameters
    ----------
    source : path or file object
    label : str or int, optional
        The label column, by name or by position from 0.
    columns, drop, categorical : list of str or int, optional
        The feature columns; columns to leave out; columns to take as categories whatever they hold.
        Each item is a name, a position, or a range of positions such as "2-31".
    labels : path or file object, optional
        The labels, where they are in a file of their own.
    classes : list, optional
        Keep only the rows that have these labels.
    missing : {"drop", "mean"}, optional
        Leave out the rows with a missing value, or fill it from the training rows. By default it is an error.
    like : Data or Model, optional
        The training data or a model, whose features this file must give.
    require_label : bool
        If false, a file with no usable labels is read too, and `y` is empty.
    encoding : str, optional
        The text encoding, if it is not UTF-8.
    header, separator, decimal, sheet : optional
        These override what is inferred. `sheet` is a workbook's sheet, or a file within a zip archive.

    Returns
    -------
    Data
        It unpacks as `X, y`, and its `notes` say what was inferred.

    Raises
    ------
    ValueError
        If the file is damaged or ambiguous. The message names the place, and any option that settles it.

    Examples
    --------
    >>> import io, cpla
    >>> data = cpla.read_data(io.StringIO("sex,age,bought\nM,20,0\nF,45,1\nF,22,0\nM,50,1\n"))
    >>> data.feature_names, data.y.tolist()
    (('sex=F', 'sex=M', 'age'), [0, 1, 0, 1])
    """
    request = Request(
        label=label,
        columns=None if columns is None else _as_list(columns),
        drop=_as_list(drop),
        categorical=_as_list(categorical),
        classes=classes,
        missing=missing,
        require_label=require_label,
        encoding=encoding,
        header=header,
        separator=separator,
        decimal=decimal,
        sheet=sheet,
    )
    training = None if like is None else Training.of(like)
    with _naming(source):
        table = _read_table(*_load(source, request), training)
    if labels is not None:
        with _naming(labels):
            _add_labels(table, labels, request, training)
        request = replace(request, label=None)
    with _naming(source):
        choice = line_up(table, request, training) if training else choose_columns(table, request)
        return make_data(table, choice, request, training)


def _as_list(keys: Keys | None) -> list[Key]:
    return [] if keys is None else [keys] if isinstance(keys, str | int | np.integer) else list(keys)


@contextmanager
def _naming(source: Source) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        problem = message_of(error)
        if isinstance(source, str | os.PathLike):
            problem = Message("{source}: {problem}", source=os.fspath(source), problem=problem)
        raise ValueError(problem) from None


def _load(source: Source, request: Request) -> tuple[Content, Request]:
    """Content that can be read more than once, which a pipe cannot."""
    if isinstance(source, str | os.PathLike):
        return os.fspath(source) if Path(source).is_file() else all_bytes(os.fspath(source)), request
    content = source.read()
    return (content.encode(), replace(request, encoding=None)) if isinstance(content, str) else (content, request)


def _read_table(content: Content, request: Request, training: Training | None, *, is_labels: bool = False) -> Table:
    content, members, sheet = unpack(content, request.sheet)
    request = replace(request, sheet=sheet)
    with open_content(content) as file:
        start = file.read(128)
    if start.startswith(b"\x93NUMPY"):
        return read_npy(all_bytes(content), is_labels=is_labels)
    if start.startswith(b"MATLAB") and start[124:] in (b"\0\1IM", b"\1\0MI", b"\0\2IM"):
        return read_arrays(read_in_child("matlab", all_bytes(content)), is_labels=is_labels)
    if members and members[0].endswith(".npy"):
        return read_arrays(load_npz(all_bytes(content)), is_labels=is_labels)
    if members or start.startswith(b"\xd0\xcf\x11\xe0"):
        return read_workbook(all_bytes(content), request, training)
    text = Text(content, request.encoding)
    if is_libsvm(text.head):
        return read_libsvm(text, training)
    if is_labels and "\n" in text.head.strip() and not set(text.head) & set(",;\t"):
        request = replace(request, separator="\t")  # a label may hold spaces
    return read_delimited(text, request, training)


def _add_labels(table: Table, source: Source, request: Request, training: Training | None) -> None:
    content, hints = _load(source, Request(encoding=request.encoding))
    other = _read_table(content, hints, None, is_labels=True)
    if other.header and other.n_rows == table.n_rows - 1 and other.header[-1].casefold() not in {*LABEL_NAMES, "y"}:
        other = _read_table(content, replace(hints, header=False), None, is_labels=True)  # the first word was a label
    if other.n_rows == 1 and other.width == table.n_rows:
        other = other.row_as_column()
    if other.n_rows != table.n_rows:
        counts = {"labels": other.n_rows, "rows": table.n_rows}
        raise ValueError(Message("the number of labels is {labels:,}, but that of rows is {rows:,}", **counts))
    candidates = [column for column in other.usable([]) if column not in named_ids(other)]
    if request.label is not None:
        candidates = other.positions([request.label])
    elif len(candidates) != 1:
        named, _ = find_label(other, candidates, [], by_name_only=True)
        if named is None:
            raise ValueError(Message("choose the column that holds the labels with {label}", label=Keyword("label")))
        candidates = [named]
    for column in named_ids(other):
        if other.header and other.header[column] and other.name(column) in (table.header or ()):
            same = table.positions([other.name(column)])[0]
            if other.texts(column) != table.texts(same):
                problem = Message(
                    "{column} differs between the two files; sort them alike", column=other.describe(column)
                )
                raise ValueError(problem)
    read_labels(other, candidates[0], request, training)  # so that a bad label is reported in its own file
    if request.require_label and request.missing != "drop":
        gaps = Gaps(other, [], candidates[0], np.ones(other.n_rows, bool))
        if gaps.count:
            gaps.settle(request, fills=False, is_training=False)
    table.add_label(other, candidates[0])
