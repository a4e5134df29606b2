"""A drawing as a figure, at a size that the user chooses."""

import io
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from PIL import Image
from PySide6.QtCore import QBuffer, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from ..widgets.controls import Count, label
from ..wording import tr

Draw: TypeAlias = Callable[[QPainter, QSize], None]


SMALLEST_SIDE, LARGEST_SIDE = 240, 6000
PREVIEW = QSize(440, 340)
FIRST_PIXEL_RATIO = 2  # so that the size first offered is sharp on a slide


def image_of(draw: Draw, size: QSize, pixel_ratio: float = 1.0) -> QImage:
    """An image of exactly `size` pixels, drawn as if it were `pixel_ratio` times smaller."""
    image = QImage(size, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(pixel_ratio)
    with QPainter(image) as painter:
        draw(painter, QSize(-int(-size.width() // pixel_ratio), -int(-size.height() // pixel_ratio)))
    image.setDevicePixelRatio(1)
    return image


def to_pillow(image: QImage) -> Image.Image:
    rgb = image.convertToFormat(QImage.Format.Format_RGB888)
    return Image.frombytes("RGB", (rgb.width(), rgb.height()), bytes(rgb.constBits()), "raw", "RGB", rgb.bytesPerLine())


def png_of(image: QImage) -> bytes:
    content = io.BytesIO()
    to_pillow(image).save(content, "PNG")  # unlike Qt, Pillow lets the window's thread run meanwhile
    return content.getvalue()


def svg_of(draw: Draw, size: QSize, pixel_ratio: float = 1.0) -> bytes:
    content, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # SVG Tiny cannot clip
    generator.setOutputDevice(content)
    generator.setSize(size)
    generator.setViewBox(QRect(QPoint(), size / pixel_ratio))
    generator.setResolution(96)
    generator.setTitle("cpla")
    generator.setDescription("")
    with QPainter(generator) as painter:
        draw(painter, size / pixel_ratio)
    return bytes(content.data().data())


class FigureDialog(QDialog):
    """A larger figure is the same drawing with more pixels. Only another shape lays it out anew."""

    def __init__(self, parent: QWidget, draw: Draw, size: QSize) -> None:
        super().__init__(parent)
        self._draw, self._natural = draw, size
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Export a figure"))
        self.preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.preview.setMinimumSize(PREVIEW)
        self.across, self.down = (Count(SMALLEST_SIDE, LARGEST_SIDE, 100) for _ in range(2))
        sizes = QHBoxLayout()
        for title, box, pixels in ((tr("Width"), self.across, size.width()), (tr("Height"), self.down, size.height())):
            box.setValue(FIRST_PIXEL_RATIO * pixels)
            box.setAccessibleName(title)
            box.valueChanged.connect(self._show_preview)
            sizes.addWidget(QLabel(title))
            sizes.addWidget(box, 1)
        sizes.addWidget(label(tr("pixels"), "note"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        buttons.rejected.connect(self.reject)
        self.copy, self.save_png, self.save_svg = (
            buttons.addButton(title, QDialogButtonBox.ButtonRole.ActionRole)
            for title in (tr("Copy"), tr("Save as PNG…"), tr("Save as SVG…"))
        )
        for each in (self.copy, self.save_png, self.save_svg, buttons.button(QDialogButtonBox.StandardButton.Cancel)):
            each.setAutoDefault(False)  # Enter only confirms the size that was typed
        column = QVBoxLayout(self)
        column.addWidget(self.preview, 1)
        column.addLayout(sizes)
        column.addWidget(buttons)
        self._show_preview()

    @property
    def _size(self) -> QSize:
        return QSize(self.across.value(), self.down.value())

    def _pixel_ratio(self, size: QSize) -> float:
        return min(size.width() / self._natural.width(), size.height() / self._natural.height())

    def image_job(self) -> Callable[[], QImage]:
        """What draws the figure at the chosen size, even after the dialog has closed."""
        return partial(image_of, self._draw, self._size, self._pixel_ratio(self._size))

    def svg_job(self) -> Callable[[], bytes]:
        return partial(svg_of, self._draw, self._size, self._pixel_ratio(self._size))

    def _show_preview(self) -> None:
        size = self._size.scaled(PREVIEW * self.devicePixelRatioF(), Qt.AspectRatioMode.KeepAspectRatio)
        image = image_of(self._draw, size * 2, self._pixel_ratio(size * 2))
        preview = QPixmap.fromImage(image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
        preview.setDevicePixelRatio(self.devicePixelRatioF())
        self.preview.setPixmap(preview)
