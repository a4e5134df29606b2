"""The theme and the size of text, which are remembered between runs, and the large type of a presentation."""

from functools import partial

from PySide6.QtCore import QObject, QSettings, Qt
from PySide6.QtGui import QActionGroup, QGuiApplication
from PySide6.QtWidgets import QApplication, QMainWindow

from cpla.scene.colours import DARK, LIGHT

from ..commands import Commands
from ..state import AppState
from ..wording import tr
from .style import TEXT_PIXELS, Style, palette, style_sheet

LARGE_TEXT_PIXELS = 16
PRESENTED_LINES, PRESENTED_COLUMNS = 36, 64  # a presentation's text is this fraction of the window, on any screen


class Appearance(QObject):
    def __init__(self, window: QMainWindow, state: AppState, commands: Commands, settings: QSettings) -> None:
        super().__init__(window)
        self._window, self._state, self._settings = window, state, settings
        self._presenting = False
        themes, group = commands.view_menu.addMenu(tr("T&heme")), QActionGroup(self)
        for name, text in (("system", tr("As the &system")), ("light", tr("&Light")), ("dark", tr("&Dark"))):
            action = group.addAction(commands.add(themes, name, text, partial(self._choose, "theme", name)))
            action.setCheckable(True)
            action.setChecked(settings.value("theme", "system") == name)
        self._large = commands.add(commands.view_menu, "large", tr("&Large text"), self._resize_text, "Ctrl+L")
        self._large.setCheckable(True)
        self._large.setChecked(settings.value("text") == "large")
        if QApplication.style().name() != "fusion":
            QApplication.setStyle("Fusion")  # the one style that obeys a palette on every platform
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply)

    def present(self, presenting: bool) -> None:
        self._presenting = presenting
        self.apply()

    def follow_size(self) -> None:
        if self._presenting and self._text_pixels() != self._state.style.text:
            self.apply()

    def apply(self) -> None:
        of_system = DARK if QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT
        theme = {"light": LIGHT, "dark": DARK}.get(str(self._settings.value("theme")), of_system)
        style = Style(theme, self._text_pixels(), self._presenting)
        QApplication.setPalette(palette(theme))
        self._window.setStyleSheet(style_sheet(style))
        self._state.set_style(style)

    def _text_pixels(self) -> int:
        if self._presenting:
            fitting = min(self._window.height() // PRESENTED_LINES, self._window.width() // PRESENTED_COLUMNS)
            return max(fitting, TEXT_PIXELS)
        return LARGE_TEXT_PIXELS if self._large.isChecked() else TEXT_PIXELS

    def _resize_text(self) -> None:
        self._choose("text", "large" if self._large.isChecked() else "normal")

    def _choose(self, setting: str, value: str) -> None:
        self._settings.setValue(setting, value)
        self.apply()
