"""A run as an animation, for a notebook, a web page or a GIF."""

from __future__ import annotations

import io
import os
from dataclasses import dataclass
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Any

import numpy as np
from PIL import Image

from .._analysis.sampling import chosen_steps, trace_of
from .._results.trace import history_of
from ..scene.points import dense
from ..storage import check_replaceable, write_atomically
from ._film import DPI, SIZE, Film, bare_canvas, moments_of, picture_of, sampled_updates
from ._pixels import Packer, with_palette
from ._player import PAGE_START, player_html
from ._subject import Subject, subject_of
from ._text import write

if TYPE_CHECKING:
    from collections.abc import Sequence

    from numpy.typing import ArrayLike

    from .._results.fit import Fit

MOST_STEPS = 1000
_CAPTION_INCHES, _CAPTION_LETTERS = 0.9, 92


@dataclass(frozen=True, eq=False, repr=False)
class Animation:
    """It plays when it is the last value of a notebook's cell. `updates` and `captions` have one entry a frame."""

    updates: list[int]
    captions: list[str]
    _pictures: list[bytes]

    def __len__(self) -> int:
        return len(self.updates)

    def __repr__(self) -> str:
        return f"Animation({len(self)} frames of {self.updates[-1]:,} updates)"

    def to_html(self) -> str:
        """The player, as a piece of HTML that holds all that it needs."""
        return player_html(self._pictures, self.captions, self._pauses(), round(100 * SIZE[0]))

    _repr_html_ = to_html

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a GIF, or a web page with the player. Only a GIF, or a page that this wrote, is ever replaced."""
        target = Path(path)
        if target.suffix.lower() == ".gif":
            check_replaceable(path, "gif")
            write_atomically(path, self._gif(), kind="gif")
        elif target.suffix.lower() in (".html", ".htm"):
            if target.is_file():
                with target.open("rb") as file:
                    if file.read(len(PAGE_START)) not in (b"", PAGE_START.encode()):
                        raise ValueError(f"{target} exists and is not a cpla animation, so it is not replaced")
            write_atomically(path, f"{PAGE_START}<title>cpla</title>\n{self.to_html()}\n".encode())
        else:
            raise ValueError(f"an animation's name must end in .gif or .html, not {target}")

    def _pauses(self) -> list[int]:
        """The milliseconds for which each frame stays."""
        return [min(max(20_000 // len(self), 300), 900)] * (len(self) - 1) + [2500]

    def _gif(self) -> bytes:
        ground = np.asarray(Image.open(io.BytesIO(self._pictures[0])).convert("RGB"))[0, 0] / 255
        canvas = bare_canvas((SIZE[0], _CAPTION_INCHES))
        canvas.figure.set_facecolor(tuple(ground))
        text = canvas.figure.text(0.03, 0.95, "", va="top", size=9, color="white" if ground.mean() < 0.5 else "black")
        frames, size = [], (round(SIZE[0] * DPI), round(SIZE[1] * DPI))
        for picture, caption in zip(self._pictures, self.captions, strict=True):
            write(text, "\n".join(fill(line, _CAPTION_LETTERS) for line in caption.splitlines()))
            canvas.draw()  # type: ignore[no-untyped-call]
            parts = Image.open(io.BytesIO(picture)).convert("RGB").resize(size), picture_of(canvas)
            whole = Image.fromarray(np.vstack([np.asarray(part) for part in parts]))
            frames.append(with_palette(whole))
        content = io.BytesIO()
        frames[0].save(content, "GIF", save_all=True, append_images=frames[1:], duration=self._pauses(), loop=0)
        return content.getvalue()


def animation(
    fit: Fit,
    X: Any,
    y: Any,
    *,
    target: ArrayLike | None = None,
    steps: Any = None,
    columns: Sequence[int | str] | None = None,
    feature_names: Sequence[str] | None = None,
) -> Animation:
    """Animate a recorded run, with the numbers of each update.

    Parameters
    ----------
    fit : Fit
        A run that was trained with `record=True`.
    X, y : array_like
        The rows and labels that it was trained on.
    steps : list of int, optional
        The updates to show, up to 1,000 of them. The default is all of a short run, and about 64 of a long one.
    target, columns, feature_names
        As in `boundary`.

    Returns
    -------
    Animation
        It plays in a notebook, and needs no kernel once it is made. `save` writes a GIF or a web page.

    Examples
    --------
    >>> X, y = cpla.datasets.li_hang()
    >>> print(animation(cpla.pla(X, y, record=True), X, y, steps=[1]).captions[2])
    Update 1 of 7: row 0 has y = +1, and its score was 0.
    w goes from (0, 0, 0) to (1, 3, 3).
    Wrong: 1 of 3 rows. ...
    """
    trace = trace_of(fit)
    updates = sampled_updates(fit) if steps is None else np.setdiff1d(chosen_steps(trace, steps), [0]).tolist()
    if len(updates) > MOST_STEPS:
        raise ValueError(f"steps has {len(updates):,} updates, and an animation can show at most {MOST_STEPS:,}")
    subject = subject_of(fit, X, y, target=target, columns=columns, feature_names=feature_names, vectors=True)
    _check_training_rows(fit, subject)
    moments, packer, pictures, captions = moments_of(updates), Packer(), [], []
    for picture, lines in Film(fit, subject).frames(moments):
        pictures.append(packer.png(picture))
        captions.append("\n".join(lines))
    return Animation([*(moment.update for moment in moments[:-1]), fit.updates], captions, pictures)


def _check_training_rows(fit: Fit, subject: Subject) -> None:
    """On other rows, the marks would point at the wrong ones."""
    history, n = history_of(trace_of(fit)), len(subject.codes)
    if n != history.n_rows:
        raise ValueError(f"X has {n:,} rows, but the run was on {history.n_rows:,}; give the training data")
    some = history.updated[:20]
    differs = subject.codes[some] != history.codes[:20]
    if len(some) and fit.kernel.name != "precomputed":
        differs |= (dense(fit.feature_map(subject.points.X[some])) != dense(history.X[:20])).any(axis=1)
    if differs.any():
        raise ValueError(f"row {some[differs.argmax()]} is not what the run saw; give the training data, in its order")
