"""What a caller asks of a file, and what comes back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol, TypeVar

from numpy.typing import NDArray

from .._inputs.encoding import Encoding

Fitted = TypeVar("Fitted", bound=Any)


@dataclass(frozen=True, eq=False, repr=False)
class Data:
    """The rows of a file, and in `notes` what was inferred about it.

    `X` is a float64 array, or a SciPy CSR array for LIBSVM. Names that the file does not give are None.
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

    def attach(self, fit: Fitted) -> Fitted:
        """A copy of `fit` that remembers this file's feature names and encoding."""
        attached: Fitted = replace(fit, feature_names=self.feature_names, encoding=self.encoding)
        return attached

    @property
    def n_features(self) -> int:
        return int(self.X.shape[1])

    def __repr__(self) -> str:
        size = f"{counted(len(self.y) or self.X.shape[0], 'row')}, {counted(self.n_features, 'feature')}"
        return "\n  ".join([f"Data({size})", *self.notes])


class Features(Protocol):
    """Training data or a model: whatever knows which features a further file must supply."""

    @property
    def n_features(self) -> int: ...

    @property
    def feature_names(self) -> Sequence[str] | None: ...


@dataclass(frozen=True)
class Request:
    """The caller's say in which columns are read."""

    label: str | int | None
    columns: Sequence[str | int] | None
    like: Features | None
    require_label: bool


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def shown(value: object) -> str:
    """A cell or a name as it goes into a message: quoted, escaped and short."""
    return repr(value[:40] + "…" if isinstance(value, str) and len(value) > 40 else value)


def listed(values: Sequence[object], most: int = 12) -> str:
    rest = f" and {len(values) - most:,} more" if len(values) > most else ""
    return ", ".join(map(shown, values[:most])) + rest
