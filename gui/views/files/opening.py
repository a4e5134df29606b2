"""The commands that bring data in."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QMessageBox, QWidget

from ...model.editable import EditablePoints
from ...model.lesson import LessonScene
from ...model.recipes import Recipe
from ...model.saving import ExperimentFile, is_experiment, load_experiment
from ...model.sources import DataFile, load_like, suggested_options, with_test_file
from ..option_names import setting_name
from ..state import AppState
from ..tasks import Tasks
from ..widgets.banner import Banner, Remedy
from ..wording import sentence, tr
from .paths import Paths
from .reading_dialog import ReadingDialog
from .saving import Saver, Then

MOST_SUGGESTIONS = 2  # the ways out of one doubt; the next error offers those of the next


class Opener(QObject):
    declined = Signal()  # the data stays as it was, so the control that asked for other data must go back
    blank_started = Signal()

    def __init__(
        self, window: QWidget, state: AppState, tasks: Tasks, banner: Banner, paths: Paths, saver: Saver
    ) -> None:
        super().__init__(state)
        self._window, self._session = window, state.session
        self._tasks, self._banner, self._paths, self._saver = tasks, banner, paths, saver
        self._previewer = state.session.new_worker()

    def confirm_discard(self, then: Then, *, lesson_too: bool = False) -> None:
        """Go on, unless that would lose drawn points or a lesson that the user wants."""
        choice, question = QMessageBox.StandardButton, ""
        if lesson_too and self._session.lesson.is_unsaved:
            question = tr("The lesson has changes that are not saved. Save it first?")
        elif self._session.has_unsaved_points:
            question = tr("The points that you drew are not saved. Save them as an experiment first?")
        answer = choice.Discard
        if question:
            buttons = choice.Save | choice.Discard | choice.Cancel
            answer = QMessageBox.question(self._window, tr("Unsaved work"), question, buttons, choice.Save)
        if answer == choice.Save:
            self._saver.save(then)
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
        if path := self._paths.to_open(tr("Open data or an experiment")):
            self.open(path)

    def list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._paths.recent:
            title = f"{Path(path).name}  ({Path(path).parent})".replace("&", "&&").replace("\t", " ")
            menu.addAction(title, partial(self.open, path))
        menu.addSeparator()
        menu.addAction(tr("&Clear the list"), self._paths.clear_recent).setEnabled(bool(self._paths.recent))

    def open(self, path: str, *, from_first_scene: bool = False) -> None:
        def use(contents: ExperimentFile) -> None:
            self._session.lesson.open(contents.scenes, contents.chosen_scene)
            if from_first_scene and contents.scenes:
                self._session.show_scene(0)
            else:
                self._session.restore(contents.snapshot)
            self._paths.set_experiment(path)
            self._paths.add_recent(path)

        def read() -> None:
            self._tasks.read(tr("Loading…"), lambda: load_experiment(path), use, self._report)

        if is_experiment(path):
            self.confirm_discard(read, lesson_too=True)
        else:
            self.load(DataFile(path), afresh=True)

    def open_lesson(self, scenes: Sequence[LessonScene]) -> None:
        self._paths.set_experiment("")
        self._session.lesson.open(scenes, 0)
        self._session.show_scene(0)

    def load(self, source: Recipe | DataFile, *, afresh: bool = False, split: float | None = None) -> None:
        """Unless `afresh`, the present source with other settings keeps its view and its choice of test rows."""
        earlier = EditablePoints.blank() if afresh else self._session.experiment.points
        if split is not None:
            earlier = earlier.with_split(split)

        def use(points: EditablePoints) -> None:
            is_same_picture = (points.name, points.feature_names) == (earlier.name, earlier.feature_names)
            self._use(points, keep_view=is_same_picture and points.n_features == earlier.n_features)
            if isinstance(source, DataFile) and source.text is None:
                self._paths.add_recent(source.path)

        def failed(error: Exception) -> None:
            if isinstance(source, DataFile) and isinstance(error, ValueError):
                self._report(error, *self._remedies(source, error))
            else:
                self._report(error)

        self.confirm_discard(lambda: self._tasks.read(tr("Loading…"), lambda: load_like(source, earlier), use, failed))

    def choose_how_to_read(self, file: DataFile) -> None:
        dialog = ReadingDialog(self._window, file, self._previewer, self._paths)
        dialog.chosen.connect(self.load)
        dialog.open()

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def take(self, content: QMimeData | None) -> None:
        """Open what was dropped or pasted: a file, or the text of a table."""
        if content is not None and (paths := [url.toLocalFile() for url in content.urls() if url.isLocalFile()]):
            self.open(paths[0])
        elif content is not None and content.text().strip():
            self.load(DataFile(tr("Pasted data"), content.text()), afresh=True)
        else:
            self._banner.report(tr("There is no table or file to paste. Copy some cells first."))

    def choose_test_file(self) -> None:
        self.declined.emit()
        if path := self._paths.to_open(tr("Add a test file")):
            self._add_test_file(DataFile(path))

    def _add_test_file(self, file: DataFile) -> None:
        points = self._session.experiment.points

        def use(with_test: EditablePoints) -> None:
            if self._session.experiment.points is points:
                self._session.edit(with_test)
            else:
                self._banner.report(tr("The data changed while the test file was being read. Add it again."))

        def choose_labels() -> None:
            if labels := self._paths.to_open(tr("Choose the file of labels")):
                self._add_test_file(file.with_options(labels=labels))

        def failed(error: Exception) -> None:
            remedies = list(self._suggestions(file, error, self._add_test_file))
            if isinstance(points.origin, DataFile) and "labels" in points.origin.options:
                remedies.append((tr("Choose the file of labels…"), choose_labels))
            self._banner.report(tr("The test file was not added: {cause}").format(cause=sentence(error)), *remedies)

        self._tasks.read(tr("Reading the test file…"), lambda: with_test_file(points, file), use, failed)

    def _remedies(self, file: DataFile, error: Exception) -> list[Remedy]:
        choose = (tr("Choose how to read it…"), lambda: self.choose_how_to_read(file))
        return [*self._suggestions(file, error, self.load), choose]

    def _suggestions(self, file: DataFile, error: Exception, retry: Callable[[DataFile], None]) -> Iterator[Remedy]:
        """A button for each setting that the error names. An encoding is only ever chosen with its preview."""
        settings = [(name, value) for name, value in suggested_options(error) if name != "encoding"]
        for name, value in settings[:MOST_SUGGESTIONS]:
            title = setting_name(name, value)[:26].replace("&", "&&")
            yield title, partial(retry, file.with_options(**{name: value}))

    def _report(self, error: Exception, *remedies: Remedy) -> None:
        self.declined.emit()
        self._banner.report(tr("The file was not opened: {cause}").format(cause=sentence(error)), *remedies)

    def _use(self, points: EditablePoints, *, keep_view: bool = False) -> None:
        if not (keep_view or self._session.lesson.scenes):
            self._paths.set_experiment("")
        self._session.open(points, keep_view=keep_view)
