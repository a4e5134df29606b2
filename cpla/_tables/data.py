"""What a caller asks of a file, and what comes back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from .._inputs.encoding import Encoding, shown
from .._results import display
from ..messages import Keyword, Message, OptionName

Key = str | int  # a column's name or position, or a range of positions such as "2-31"
Fitted = TypeVar("Fitted", bound=Any)


@dataclass(frozen=True, eq=False, repr=False)
class Data:
    """The rows of a file, and in `notes` what was inferred about it. It unpacks as `X, y`.

    `X` is a float64 array, or a SciPy CSR array if the file is sparse. Names that the file does not give are None.
    `y` is empty only if labels were not required and the file has none.
    """

    X: Any
    y: NDArray[Any]
    feature_names: tuple[str, ...] | None = None
    label_name: str | None = None
    column_names: tuple[str, ...] = ()
    feature_columns: tuple[int, ...] = ()
    label_column: int | None = None
    notes: tuple[str, ...] = ()
    encoding: Encoding | None = None
    filled: NDArray[np.bool_] | None = None  # the cells of X that were missing and now hold a mean
    kept_rows: NDArray[np.bool_] | None = None  # which of the file's rows are here; None if all are

    @property
    def n_features(self) -> int:
        return int(self.X.shape[1])

    def __iter__(self) -> Iterator[Any]:
        return iter((self.X, self.y))

    def __repr__(self) -> str:
        size = f"{_counted(len(self.y) or self.X.shape[0], 'row')}, {_counted(self.n_features, 'feature')}"
        return "\n  ".join([f"Data({size})", *self.notes])

    def _repr_html_(self) -> str:
        return display.data_html(self)

    def attach(self, fit: Fitted) -> Fitted:
        """A copy of `fit` that remembers how this file became features, so that it treats new files alike."""
        attached: Fitted = replace(fit, feature_names=self.feature_names, encoding=encoding_with_means(self))
        return attached

    def hold_out(self, share: float, *, rng: int | np.random.Generator | None = None) -> tuple[Data, Data]:
        """Training and test rows, drawn at random. The test rows are `share` of each class, but never all of it."""
        if not 0 < share < 1:
            raise ValueError(Message("the share to hold out must lie between 0 and 1, not {share}", share=share))
        _, codes, sizes = np.unique(self.y, return_inverse=True, return_counts=True)
        quotas = np.minimum(np.diff(np.rint(share * sizes.cumsum()), prepend=0), sizes - 1)
        shuffled = np.random.default_rng(rng).permutation(len(codes))
        by_class = shuffled[codes[shuffled].argsort(kind="stable")]
        is_held_out = np.empty(len(codes), bool)
        is_held_out[by_class] = np.arange(len(codes)) < np.repeat(sizes.cumsum() - sizes + quotas, sizes)
        return self.split(is_held_out)

    def split(self, is_held_out: NDArray[np.bool_]) -> tuple[Data, Data]:
        """Training and test rows, given a flag for each row. Both are filled anew from the training rows alone."""
        is_held_out = np.asarray(is_held_out, bool)
        if is_held_out.all() or not is_held_out.any():
            raise ValueError(Message("the split leaves no training rows or no test rows; hold out another share"))
        train, test = self._rows(~is_held_out), self._rows(is_held_out)
        encoding = self.encoding
        if encoding and (encoding.means or train.filled is not None):
            encoding = replace(encoding, means=feature_means(train.X, train.filled))
            for part in (train, test):
                np.copyto(part.X, np.array(encoding.means), where=False if part.filled is None else part.filled)
        return replace(train, encoding=encoding), replace(test, encoding=encoding)

    def _rows(self, is_kept: NDArray[np.bool_]) -> Data:
        kept_rows = np.ones(len(is_kept), bool) if self.kept_rows is None else self.kept_rows.copy()
        kept_rows[kept_rows.nonzero()] = is_kept
        filled = None if self.filled is None else self.filled[is_kept]
        return replace(self, X=self.X[is_kept], y=self.y[is_kept], filled=filled, kept_rows=kept_rows)


@dataclass(frozen=True, kw_only=True)
class Request:
    """The options of `read_data` that say how a file is read. None leaves one to be inferred."""

    label: Key | None = None
    columns: Sequence[Key] | None = None
    drop: Sequence[Key] = ()
    categorical: Sequence[Key] = ()
    classes: Sequence[object] | None = None
    missing: Literal["drop", "mean"] | None = None
    require_label: bool = True
    encoding: str | None = None
    header: bool | None = None
    separator: str | None = None
    decimal: str | None = None
    sheet: str | None = None

    def __post_init__(self) -> None:
        for name, choices in (("decimal", (".", ",")), ("missing", ("drop", "mean"))):
            if (value := getattr(self, name)) not in (None, *choices):
                one, other = (Keyword(name, choice) for choice in choices)
                raise ValueError(Message("say {one} or {other}, not {value}", one=one, other=other, value=shown(value)))
        if self.separator is not None and (len(self.separator) != 1 or self.separator in '"\r\n.'):
            raise ValueError(Message("the separator must be one character, not {value}", value=shown(self.separator)))
        if self.classes is not None and (isinstance(self.classes, str) or len(self.classes) < 2):
            raise ValueError(Message("{classes} takes two labels or more", classes=OptionName("classes")))


def feature_means(X: NDArray[np.float64], is_missing: NDArray[np.bool_] | None) -> tuple[float, ...]:
    """Over the cells that are not missing. A feature that has none gets 0, which is as good as any constant."""
    counts = len(X) if is_missing is None else np.maximum(len(X) - is_missing.sum(axis=0), 1)
    with np.errstate(all="ignore"):  # values so large that they overflow are refused by training
        sums = X.sum(axis=0, where=True if is_missing is None else ~is_missing)
    return tuple(np.nan_to_num(sums / counts).tolist())


def encoding_with_means(data: Data) -> Encoding | None:
    """A further file may have missing values though the training file had none."""
    if data.encoding and data.encoding.positions and data.encoding.means is None and len(data.X):
        return replace(data.encoding, means=feature_means(data.X, None))
    return data.encoding


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
