"""The commands that bring data in and take work away, and the questions they ask."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QSettings, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QWidget

import cpla

from ..model import exports
from ..model.editable import EditablePoints
from ..model.experiment_file import SUFFIX, Saved, is_experiment, load_experiment, save_experiment
from ..model.script import python_script
from ..model.snapshot import Snapshot
from ..model.sources import DataFile, Recipe, load_like, with_test_file
from .canvas import images
from .state import AppState
from .tasks import Tasks
from .widgets.banner import Banner
from .wording import sentence, tr

Then = Callable[[], object]


def _nothing(*_: object) -> None:
    pass


class Files(QObject):
    declined = Signal()  # the data stays as it was, so the control that asked for other data must go back
    saved = Signal()
    blank_started = Signal()

    def __init__(self, picture: QWidget, state: AppState, tasks: Tasks, banner: Banner, settings: QSettings) -> None:
        super().__init__(state)
        self._picture, self._state, self._session = picture, state, state.session
        self._tasks, self._banner, self._settings = tasks, banner, settings
        self._experiment_path = self._saved_name = ""

    # Bringing data in

    def confirm_discard(self, then: Then) -> None:
        """Go on, unless there are unsaved drawn points and the user wants them."""
        choice = QMessageBox.StandardButton
        answer = choice.Discard
        if self._session.has_unsaved_points:
            question = tr("The points that you drew are not saved. Save them as an experiment first?")
            buttons = choice.Save | choice.Discard | choice.Cancel
            answer = QMessageBox.question(self._picture, tr("Unsaved points"), question, buttons, choice.Save)
        if answer == choice.Save:
            self.save(then)
        elif answer == choice.Discard:
            then()
        else:
            self.declined.emit()

    def start_blank(self) -> None:
        def start() -> None:
            self._use(EditablePoints.blank())
            self.blank_started.emit()

        self.confirm_discard(start)

    def choose_and_open(self) -> None:
        if path := self._choose_to_open(tr("Open data or an experiment")):
            self.open(path)

    def open(self, path: str) -> None:
        def read() -> Saved | EditablePoints:
            return load_experiment(path) if is_experiment(path) else DataFile(path).load()

        def use(found: Saved | EditablePoints) -> None:
            if isinstance(found, EditablePoints):
                self._use(found)
                return
            experiment, view, update = found
            self._experiment_path, self._saved_name = path, experiment.points.name
            self._session.restore(Snapshot(experiment, view, update, self._session.panel))

        self.confirm_discard(lambda: self._read(DataFile(path), read, use))

    def load(self, source: Recipe | DataFile) -> None:
        earlier = self._session.experiment.points
        self.confirm_discard(lambda: self._read(source, lambda: load_like(source, earlier), self._use))

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def take(self, content: QMimeData | None) -> None:
        """Open what was dropped or pasted: a file, or the text of a table."""
        if content is not None and (paths := [url.toLocalFile() for url in content.urls() if url.isLocalFile()]):
            self.open(paths[0])
        elif content is not None and content.text().strip():
            self.load(DataFile(tr("Pasted data"), content.text()))
        else:
            self._banner.report(tr("There is no table or file to paste. Copy some cells first."))

    def choose_test_file(self) -> None:
        self.declined.emit()
        points = self._session.experiment.points

        def use(with_test: EditablePoints) -> None:
            if self._session.experiment.points is points:
                self._session.edit(with_test)
            else:
                self._banner.report(tr("The data changed while the test file was being read. Add it again."))

        def failed(error: Exception) -> None:
            self._banner.report(tr("The test file was not added: {}").format(sentence(error)))

        if path := self._choose_to_open(tr("Add a test file")):
            self._tasks.read(tr("Reading the test file…"), lambda: with_test_file(points, path), use, failed)

    def _read(
        self, source: Recipe | DataFile, job: Callable[[], Saved | EditablePoints], use: Callable[..., None]
    ) -> None:
        def failed(error: Exception) -> None:
            self.declined.emit()
            text = tr("The data was not opened: {}").format(sentence(error))
            if isinstance(source, DataFile) and isinstance(error, ValueError) and "label=" in str(error):
                self._banner.report(text, tr("Choose the label…"), lambda: self._ask_for_label(source))
            else:
                self._banner.report(text)

        self._tasks.read(tr("Loading…"), job, use, failed)

    def _ask_for_label(self, file: DataFile) -> None:
        question = tr("The column that holds the classes, by name or by position from 0:")
        text, accepted = QInputDialog.getText(self._picture, tr("Label column"), question)
        if accepted and text:
            self.load(DataFile(file.path, file.text, int(text) if text.removeprefix("-").isdecimal() else text))

    def _use(self, points: EditablePoints) -> None:
        self._experiment_path = ""
        self._session.open(points)

    # Taking work away

    def save(self, then: Then = _nothing) -> None:
        is_same_data = self._session.experiment.points.name == self._saved_name  # undo can go back past an opening
        path = (is_same_data and self._experiment_path) or self._choose_to_save(tr("cpla experiment"), SUFFIX)
        self._save_to(path, then)

    def save_as(self) -> None:
        self._save_to(self._choose_to_save(tr("cpla experiment"), SUFFIX), _nothing)

    def _save_to(self, path: str, then: Then) -> None:
        session = self._session
        experiment, view, update = session.experiment, session.view, session.playhead.step

        def saved(_: object) -> None:
            if session.experiment is experiment:
                self._experiment_path, self._saved_name = path, experiment.points.name
            session.mark_saved(experiment.points)
            self.saved.emit()
            if not session.has_unsaved_points:
                then()

        self._write(path, lambda _: save_experiment(path, experiment, view, update), saved)

    def export_png(self) -> None:
        shot, style, size = self._state.shot(), self._state.style, self._picture.size()
        path = self._choose_to_save(tr("PNG image"), ".png")
        self._write(path, lambda _: images.write_png(path, shot, style, size))

    def export_svg(self) -> None:
        shot, style, size = self._state.shot(), self._state.style, self._picture.size()
        path = self._choose_to_save(tr("SVG image"), ".svg")
        self._write(path, lambda _: images.write_svg(path, shot, style, size))

    def export_gif(self) -> None:
        shot, style = self._state.shot(), self._state.style
        if fit := self._fit():
            path = self._choose_to_save(tr("Animated GIF"), ".gif")
            points, view, found = shot.frame.points, shot.view, shot.separability
            self._write(path, lambda progress: images.write_gif(path, points, fit, view, style, progress, found))

    def export_model(self) -> None:
        experiment, update = self._session.experiment, self._session.playhead.step
        if fit := self._fit():
            path = self._choose_to_save(tr("cpla model"), ".cpla")
            self._write(path, lambda progress: exports.save_model(path, experiment, fit, update, progress))

    def export_updates(self) -> None:
        update = self._session.playhead.step
        if fit := self._fit():
            path = self._choose_to_save(tr("CSV table"), "-updates.csv")
            self._write(path, lambda progress: cpla.write_atomically(path, exports.updates_csv(fit, update, progress)))

    def export_data(self, *, test: bool) -> None:
        points = self._session.experiment.points
        if (rows := points.test if test else points.training) is not None:
            path = self._choose_to_save(tr("CSV table"), "-test.csv" if test else "-training.csv")
            self._write(path, lambda progress: cpla.write_atomically(path, exports.data_csv(points, rows, progress)))

    def copy_as_python(self) -> None:
        experiment = self._session.experiment
        if fit := self._fit():
            doing, did = tr("Writing the script…"), tr("Copied the script")
            self._tasks.write(doing, did, lambda _: python_script(experiment, fit), QGuiApplication.clipboard().setText)

    def _fit(self) -> cpla.Fit | None:
        if self._session.fit is None:
            self._banner.report(tr("There is no run to export yet."))
        return self._session.fit

    def _write(
        self, path: str, job: Callable[[exports.Progress], None], done: Callable[[None], None] = _nothing
    ) -> None:
        if path:
            name = Path(path).name
            self._tasks.write(tr("Writing {}…").format(name), tr("Saved {}").format(name), job, done)

    def _choose_to_open(self, title: str) -> str:
        return self._remember(QFileDialog.getOpenFileName(self._picture, title, self._folder())[0])

    def _choose_to_save(self, kind: str, ending: str) -> str:
        suffix = ending.rpartition(".")[2]
        stem = "".join(
            letter if letter.isalnum() else "-" for letter in Path(self._session.experiment.points.name).stem
        )
        dialog = QFileDialog(self._picture, tr("Save as"), self._folder(), f"{kind} (*.{suffix})")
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
