"""The picture as PNG, SVG and animated GIF. None of it needs a window."""

from __future__ import annotations

import io
import os
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PIL import Image
from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

import cpla

from ...model.experiment import Experiment
from ...model.frame import Frame, frame_at
from ...model.scene import Shot, View
from ..theme.look import Look
from ..wording import ALGORITHM_NAMES, ending, progress, status
from .artist import Artist

PNG_RATIO = 2.0
GIF_SIZE = (640, 560)
GIF_FRAMES = 200
_SWING = (0.15, 0.3, 0.42, 0.5, 0.58, 0.66, 0.74, 1.0)


def write_png(path: str, shot: Shot, look: Look, size: QSize) -> None:
    drawing = Artist().render(shot, look, size.width(), size.height(), PNG_RATIO, _caption(shot.frame, status))
    content = io.BytesIO()
    _to_pillow(drawing.image).save(content, "PNG")
    cpla.write_atomically(path, content.getvalue())


def write_svg(path: str, shot: Shot, look: Look, size: QSize) -> None:
    content, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # SVG Tiny cannot clip
    generator.setOutputDevice(content)
    generator.setSize(size)
    generator.setViewBox(QRect(0, 0, size.width(), size.height()))
    generator.setResolution(96)
    generator.setTitle("cpla")
    generator.setDescription(status(shot.frame))
    with QPainter(generator) as painter:
        Artist().draw(painter, shot, look, size.width(), size.height(), _caption(shot.frame, status))
    cpla.write_atomically(path, bytes(content.data().data()))


def write_gif(
    path: str | os.PathLike[str],
    experiment: Experiment,
    fit: cpla.Fit,
    view: View,
    look: Look,
    on_progress: Callable[[float], None] = lambda share: None,
    separability: cpla.Separability | None = None,
) -> None:
    artist, moments = Artist(), gif_moments(fit.updates)
    frame = Frame(experiment)

    def picture(update: int, phase: float) -> Image.Image:
        nonlocal frame
        if frame.fit is None or frame.update != update:
            frame = frame_at(experiment, fit, update, frame)
        shot = Shot(frame, phase, view, separability, slow=len(moments) > fit.updates + 1)
        if last := (update, phase) == moments[-1]:
            shot = replace(shot, slow=False)
        caption = _caption(frame, ending if last else progress)
        return _to_pillow(artist.render(shot, look, *GIF_SIZE, caption=caption).image)

    palette = _shared_palette([picture(*moments[index]) for index in np.linspace(0, len(moments) - 1, 6, dtype=int)])
    pictures = []
    for done, moment in enumerate(moments):
        on_progress(done / len(moments))
        pictures.append(picture(*moment).quantize(palette=palette, dither=Image.Dither.NONE))
    rest = min(max(10_000 // len(moments), 60), 400) if len(moments) == fit.updates + 1 else 60
    swings = len(moments) > fit.updates + 1
    durations = [(350 if swings else rest) if phase == 1 else 60 for _, phase in moments]
    durations[0], durations[-1] = 800, 2500
    content = io.BytesIO()
    pictures[0].save(content, "GIF", save_all=True, append_images=pictures[1:], duration=durations, loop=0)
    cpla.write_atomically(path, content.getvalue())


def gif_moments(updates: int) -> list[tuple[int, float]]:
    """The update and phase of each frame. A short run swings; a long one is sampled, most densely at its start."""
    if updates < GIF_FRAMES:
        each = min((GIF_FRAMES - 1) // max(updates, 1), len(_SWING))
        phases = _SWING if each == len(_SWING) else (0.3, 0.5, 0.66, 1.0) if each >= 4 else (1.0,)
        return [(0, 1.0)] + [(update, phase) for update in range(1, updates + 1) for phase in phases]
    spread = np.linspace(0, 1, GIF_FRAMES) ** 3 * (updates - GIF_FRAMES + 1)
    return [(index + round(extra), 1.0) for index, extra in enumerate(spread.tolist())]


def _caption(frame: Frame, describe: Callable[[Frame], str]) -> str:
    return f"{ALGORITHM_NAMES[frame.experiment.algorithm]} · {describe(frame)}"


def _shared_palette(pictures: list[Image.Image]) -> Image.Image:
    """One palette for every frame, so that colours do not flicker and unchanged pixels cost nothing."""
    sheet = Image.fromarray(np.vstack([np.asarray(picture) for picture in pictures]))
    return sheet.quantize(255, method=Image.Quantize.FASTOCTREE)


def _to_pillow(image: QImage) -> Image.Image:
    rgb = image.convertToFormat(QImage.Format.Format_RGB888)
    return Image.frombytes("RGB", (rgb.width(), rgb.height()), bytes(rgb.constBits()), "raw", "RGB", rgb.bytesPerLine())
