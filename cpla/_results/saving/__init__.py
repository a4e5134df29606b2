"""Saved models. docs/saved-models.md describes the format."""

import os
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ...storage import container
from ...storage.atomic import write_atomically
from ..fit import Fit
from . import fields

__all__ = ["load", "save"]


def save(fit: Fit, path: str | os.PathLike[str]) -> None:
    """Write `fit`, without its trace. Whatever happens, the file is either the old one or the new one, whole."""
    arrays = container.Arrays()
    write_atomically(path, container.packed(fields.describe(fit, arrays), arrays))


def load(path: str | os.PathLike[str], *, kernel: Callable[..., Any] | None = None) -> Fit:
    """Read a result that `Fit.save` wrote. Nothing in the file is ever run.

    A file holds no code, so a model trained with a callable kernel needs that function again, as `kernel`.
    """
    header, arrays = container.read(path)
    try:
        fit = fields.rebuild(header, arrays)
    except (ValueError, TypeError, KeyError, ArithmeticError) as error:
        cause = f"{error} is missing or unknown" if isinstance(error, KeyError) else error
        raise container.damaged(path, str(cause)) from None
    if fit.kernel.name == "callable":
        if not callable(kernel):
            raise ValueError(
                f"{path} was trained with a callable kernel, and a file holds no code; "
                "pass the same function to cpla.load(path, kernel=...)"
            )
        given = replace(fit.kernel, function=kernel)
        return replace(fit, kernel=given, last=fit.last and replace(fit.last, kernel=given))
    if kernel is not None:
        raise ValueError(f"kernel= is for a model trained with a callable, but {path} has the {fit.kernel.name} kernel")
    return fit
