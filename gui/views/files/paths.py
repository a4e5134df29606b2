"""Asks for paths, and remembers the folder, the recent files and the experiment's own file."""

from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from ...model.session import Session
from ..wording import tr

MOST_RECENT = 8


class Paths(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, session: Session, settings: QSettings) -> None:
        super().__init__(window)
        self._window, self._session, self._settings = window, session, settings
        self._experiment, self._data_name = "", ""

    @property
    def experiment(self) -> str:
        """The file that Save writes to, or "". Other data is another experiment, unless it is part of a lesson."""
        is_same = self._session.experiment.points.name == self._data_name
        return self._experiment if is_same or self._session.lesson.scenes else ""

    def set_experiment(self, path: str) -> None:
        self._experiment, self._data_name = path, self._session.experiment.points.name
        self.changed.emit()

    @property
    def recent(self) -> list[str]:
        stored = self._settings.value("recent")  # Qt gives back a list of one as its only item
        return [str(path) for path in stored] if isinstance(stored, list) else [str(stored)] if stored else []

    def add_recent(self, path: str) -> None:
        self._settings.setValue("recent", list(dict.fromkeys([str(Path(path).absolute()), *self.recent]))[:MOST_RECENT])

    def clear_recent(self) -> None:
        self._settings.remove("recent")

    def to_open(self, title: str) -> str:
        return self._remember(QFileDialog.getOpenFileName(self._window, title, self._folder())[0])

    def to_save(self, kind: str, ending: str) -> str:
        suffix = ending.rpartition(".")[2]
        name = Path(self.experiment or self._session.experiment.points.name).stem
        stem = "".join(letter if letter.isalnum() else "-" for letter in name)
        dialog = QFileDialog(self._window, tr("Save as"), self._folder(), f"{kind} (*.{suffix})")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)  # added by the dialog, so that it asks before replacing that very file
        dialog.selectFile((stem[:60].lower() or "drawing") + ending)
        path = dialog.selectedFiles()[0] if dialog.exec() else ""
        dialog.deleteLater()
        return self._remember(path)

    def _folder(self) -> str:
        return str(self._settings.value("folder", ""))

    def _remember(self, path: str) -> str:
        if path:
            self._settings.setValue("folder", str(Path(path).parent))
        return path
