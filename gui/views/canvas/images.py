"""The picture as PNG, SVG and animated GIF. None of it needs a window."""

from __future__ import annotations

import io
import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter

import cpla
from cpla.scene.frame import Frame, frame_at
from cpla.scene.shot import MISTAKE_STOP, Shot
from cpla.storage import check_replaceable

from ..option_names import algorithm_name
from ..panels.export import image_of, png_of, svg_of, to_pillow
from ..theme.style import Style
from ..wording import status
from .artist import Artist

PNG_RATIO = 2
GIF_SIZE = (640, 560)
GIF_FRAMES = 200
_SWING = (MISTAKE_STOP, 0.34, 0.44, 0.56, 0.63, 0.7, 0.77, 1.0)


def draw_figure(artist: Artist, shot: Shot, style: Style, painter: QPainter, size: QSize) -> None:
    """The picture, under a line that says what it shows."""
    artist.draw(painter, shot, style, size.width(), size.height(), caption_of(shot))


def write_png(path: str, shot: Shot, style: Style, size: QSize) -> None:
    image = image_of(partial(draw_figure, Artist(), shot, style), size * PNG_RATIO, PNG_RATIO)
    cpla.write_atomically(path, png_of(image), kind="png")


def write_svg(path: str, shot: Shot, style: Style, size: QSize) -> None:
    cpla.write_atomically(path, svg_of(partial(draw_figure, Artist(), shot, style), size), kind="svg")


def write_gif(
    path: str | os.PathLike[str],
    fit: cpla.Fit,
    like: Shot,
    style: Style,
    on_progress: Callable[[float], None] = lambda share: None,
) -> None:
    """Draw a run, with the points, the view and the guides of the shot `like`."""
    check_replaceable(path, "gif")
    artist, moments = Artist(), gif_moments(fit.updates)
    frame = Frame(like.frame.points)

    def picture(update: int, phase: float) -> Image.Image:
        nonlocal frame
        if frame.fit is None or frame.update != update:
            frame = frame_at(frame.points, fit, update, frame)
        shot = replace(like, frame=frame, phase=phase, slow=len(moments) > fit.updates + 1, by_hand=False)
        return to_pillow(artist.render(shot, style, *GIF_SIZE, caption=caption_of(shot)).image)

    palette = _shared_palette([picture(*moments[index]) for index in np.linspace(0, len(moments) - 1, 6, dtype=int)])
    pictures = []
    for done, moment in enumerate(moments):
        on_progress(done / len(moments))
        pictures.append(picture(*moment).quantize(palette=palette, dither=Image.Dither.NONE))
    rest = min(max(10_000 // len(moments), 60), 400) if len(moments) == fit.updates + 1 else 60
    swings = len(moments) > fit.updates + 1
    durations = [(350 if swings else rest) if phase in (MISTAKE_STOP, 1) else 60 for _, phase in moments]
    durations[0], durations[-1] = 800, 2500
    content = io.BytesIO()
    pictures[0].save(content, "GIF", save_all=True, append_images=pictures[1:], duration=durations, loop=0)
    cpla.write_atomically(path, content.getvalue(), kind="gif")


def gif_moments(updates: int) -> list[tuple[int, float]]:
    """The update and phase of each frame. A short run swings; a long one is sampled, most densely at its start."""
    if updates < GIF_FRAMES:
        each = min((GIF_FRAMES - 1) // max(updates, 1), len(_SWING))
        phases = _SWING if each == len(_SWING) else (MISTAKE_STOP, 0.56, 0.72, 1.0) if each >= 4 else (1.0,)
        return [(0, 1.0)] + [(update, phase) for update in range(1, updates + 1) for phase in phases]
    spread = np.linspace(0, 1, GIF_FRAMES) ** 3 * (updates - GIF_FRAMES + 1)
    return [(index + round(extra), 1.0) for index, extra in enumerate(spread.tolist())]


def caption_of(shot: Shot) -> str:
    fit = shot.frame.fit
    return status(shot) if fit is None or shot.by_hand else f"{algorithm_name(fit.algorithm)} · {status(shot)}"


def _shared_palette(pictures: list[Image.Image]) -> Image.Image:
    """One palette for every frame, so that colours do not flicker and unchanged pixels cost nothing."""
    sheet = Image.fromarray(np.vstack([np.asarray(picture) for picture in pictures]))
    return sheet.quantize(255, method=Image.Quantize.FASTOCTREE)
