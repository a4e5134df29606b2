"""Saves or copies a drawing as a figure, at a size that the user chooses."""

from collections.abc import Callable
from typing import TypeAlias

from PySide6.QtCore import QBuffer, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter, QPixmap
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QLabel, QVBoxLayout, QWidget

import cpla

from ..state import AppState
from ..widgets.controls import Count, label
from ..wording import tr

Draw: TypeAlias = Callable[[QPainter, QSize], None]
ChoosePath: TypeAlias = Callable[[str, str], str]  # from a kind of file and its suffix; "" if the user cancels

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


def png_of(image: QImage) -> bytes:
    content = QBuffer()
    QImageWriter(content, b"png").write(image)
    return bytes(content.data().data())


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

    def __init__(self, parent: QWidget, state: AppState, draw: Draw, size: QSize, choose_path: ChoosePath) -> None:
        super().__init__(parent)
        self._state, self._draw, self._natural, self._choose_path = state, draw, size, choose_path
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
        self.copy.clicked.connect(self._copy)
        self.save_png.clicked.connect(lambda: self._save(tr("PNG image"), "png", lambda: png_of(self._image())))
        self.save_svg.clicked.connect(lambda: self._save(tr("SVG image"), "svg", self._svg))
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

    def _image(self) -> QImage:
        return image_of(self._draw, self._size, self._pixel_ratio(self._size))

    def _svg(self) -> bytes:
        return svg_of(self._draw, self._size, self._pixel_ratio(self._size))

    def _show_preview(self) -> None:
        size = self._size.scaled(PREVIEW * self.devicePixelRatioF(), Qt.AspectRatioMode.KeepAspectRatio)
        image = image_of(self._draw, size * 2, self._pixel_ratio(size * 2))
        preview = QPixmap.fromImage(image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
        preview.setDevicePixelRatio(self.devicePixelRatioF())
        self.preview.setPixmap(preview)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setImage(self._image())
        self.accept()

    def _save(self, kind: str, suffix: str, content: Callable[[], bytes]) -> None:
        if path := self._choose_path(kind, suffix):
            try:
                cpla.write_atomically(path, content())
            except OSError as error:
                self._state.failed.emit(error)
            self.accept()


def export_figure(parent: QWidget, state: AppState, draw: Draw, size: QSize, choose_path: ChoosePath) -> FigureDialog:
    """Pause, so that the figure is the one in the preview, and open the dialog. `size` is the drawing's on screen."""
    state.session.pause()
    dialog = FigureDialog(parent, state, draw, size, choose_path)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog
