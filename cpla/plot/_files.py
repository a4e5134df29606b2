"""Figures straight to files, with no pyplot and no window."""

from __future__ import annotations

import io
import os
from pathlib import Path
from typing import TYPE_CHECKING

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from ..messages import Message
from ..storage import check_replaceable, write_atomically

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from ..storage.kinds import Kind

PRINT_DPI = 200
_KINDS: dict[str, Kind] = {".png": "png", ".svg": "svg", ".pdf": "pdf"}


def new_axes() -> Axes:
    """Make axes on a figure that pyplot does not know, for a script or a server.

    Examples
    --------
    >>> new_axes().figure.canvas.manager is None
    True
    """
    return FigureCanvasAgg(Figure(layout="constrained")).figure.add_subplot()


def check_path(path: str | os.PathLike[str]) -> None:
    """Raise a `ValueError` if `save` would refuse this path, so that it can be refused before any long work.

    Examples
    --------
    >>> check_path("boundary.svg")
    """
    check_replaceable(path, _kind(path))


def save(ax: Axes, path: str | os.PathLike[str]) -> None:
    """Write the figure that holds these axes. Only a file of the same format is ever replaced.

    Parameters
    ----------
    ax : matplotlib.axes.Axes
        Any axes of the figure.
    path : str or path
        Its name ends in .png, .svg or .pdf, which gives the format.

    Examples
    --------
    >>> X, y = cpla.datasets.li_hang()
    >>> save(cpla.plot.boundary(cpla.pla(X, y), X, y, ax=new_axes()), "boundary.pdf")
    """
    kind, content = _kind(path), io.BytesIO()
    ax.figure.figure.savefig(content, format=kind, dpi=PRINT_DPI)
    write_atomically(path, content.getvalue(), kind=kind)


def _kind(path: str | os.PathLike[str]) -> Kind:
    if (kind := _KINDS.get(Path(path).suffix.lower())) is None:
        raise ValueError(Message("a figure's name must end in .png, .svg or .pdf, not {path}", path=os.fspath(path)))
    return kind
