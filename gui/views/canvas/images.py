"""The picture as PNG, SVG and animated GIF. None of it needs a window."""

from __future__ import annotations

import io
import os
from collections.abc import Callable

import numpy as np
from PIL import Image
from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

import cpla
from cpla.scene.frame import Frame, frame_at
from cpla.scene.points import Points
from cpla.scene.shot import MISTAKE_STOP, Shot, View
from cpla.storage import check_replaceable

from ..option_names import algorithm_name
from ..theme.style import Style
from ..wording import status
from .artist import Artist

PNG_RATIO = 2.0
GIF_SIZE = (640, 560)
GIF_FRAMES = 200
_SWING = (MISTAKE_STOP, 0.34, 0.44, 0.56, 0.63, 0.7, 0.77, 1.0)


def write_png(path: str, shot: Shot, style: Style, size: QSize) -> None:
    drawing = Artist().render(shot, style, size.width(), size.height(), PNG_RATIO, caption_of(shot))
    content = io.BytesIO()
    _to_pillow(drawing.image).save(content, "PNG")
    cpla.write_atomically(path, content.getvalue(), kind="png")


def write_svg(path: str, shot: Shot, style: Style, size: QSize) -> None:
    content, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # SVG Tiny cannot clip
    generator.setOutputDevice(content)
    generator.setSize(size)
    generator.setViewBox(QRect(0, 0, size.width(), size.height()))
    generator.setResolution(96)
    generator.setTitle("cpla")
    generator.setDescription(status(shot))
    with QPainter(generator) as painter:
        Artist().draw(painter, shot, style, size.width(), size.height(), caption_of(shot))
    cpla.write_atomically(path, bytes(content.data().data()), kind="svg")


def write_gif(
    path: str | os.PathLike[str],
    points: Points,
    fit: cpla.Fit,
    view: View,
    style: Style,
    on_progress: Callable[[float], None] = lambda share: None,
    separability: cpla.Separability | None = None,
) -> None:
    check_replaceable(path, "gif")
    artist, moments = Artist(), gif_moments(fit.updates)
    frame = Frame(points)

    def picture(update: int, phase: float) -> Image.Image:
        nonlocal frame
        if frame.fit is None or frame.update != update:
            frame = frame_at(points, fit, update, frame)
        shot = Shot(frame, phase, view, separability, slow=len(moments) > fit.updates + 1)
        return _to_pillow(artist.render(shot, style, *GIF_SIZE, caption=caption_of(shot)).image)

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


def _to_pillow(image: QImage) -> Image.Image:
    rgb = image.convertToFormat(QImage.Format.Format_RGB888)
    return Image.frombytes("RGB", (rgb.width(), rgb.height()), bytes(rgb.constBits()), "raw", "RGB", rgb.bytesPerLine())
