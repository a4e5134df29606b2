"""The theme and the size of text, which are remembered between runs."""

from functools import partial

from PySide6.QtCore import QObject, QSettings, Qt
from PySide6.QtGui import QActionGroup, QGuiApplication
from PySide6.QtWidgets import QApplication, QMainWindow

from cpla.scene.colours import DARK, LIGHT

from ..commands import Commands
from ..link import Link
from .look import TEXT_PIXELS, Look, palette, style_sheet

LARGE_TEXT_PIXELS = 16


class Appearance(QObject):
    def __init__(self, window: QMainWindow, link: Link, commands: Commands, settings: QSettings) -> None:
        super().__init__(window)
        self._window, self._link, self._settings = window, link, settings
        themes, group = commands.view_menu.addMenu(self.tr("T&heme")), QActionGroup(self)
        for name, text in (
            ("system", self.tr("As the &system")),
            ("light", self.tr("&Light")),
            ("dark", self.tr("&Dark")),
        ):
            action = group.addAction(commands.add(themes, name, text, partial(self._choose, "theme", name)))
            action.setCheckable(True)
            action.setChecked(settings.value("theme", "system") == name)
        self._large = commands.add(commands.view_menu, "large", self.tr("&Large text"), self._resize_text, "Ctrl+L")
        self._large.setCheckable(True)
        self._large.setChecked(settings.value("text") == "large")
        if QApplication.style().name() != "fusion":
            QApplication.setStyle("Fusion")  # the one style that obeys a palette on every platform
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply)

    def apply(self) -> None:
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        theme = {"light": LIGHT, "dark": DARK}.get(
            str(self._settings.value("theme")), DARK if system_is_dark else LIGHT
        )
        look = Look(theme, LARGE_TEXT_PIXELS if self._large.isChecked() else TEXT_PIXELS)
        QApplication.setPalette(palette(theme))
        self._window.setStyleSheet(style_sheet(look))
        self._link.set_look(look)

    def _resize_text(self) -> None:
        self._choose("text", "large" if self._large.isChecked() else "normal")

    def _choose(self, setting: str, value: str) -> None:
        self._settings.setValue(setting, value)
        self.apply()
