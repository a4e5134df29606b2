"""The commands that take work away. None of them replaces a file of another kind than it writes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

import cpla

from ...model import exports
from ...model.saving import SUFFIX, ExperimentFile, save_experiment
from ...model.script import python_script
from ..canvas import images
from ..canvas.artist import Artist
from ..panels import Panel
from ..panels.export import FigureDialog, png_of
from ..state import AppState
from ..tasks import Tasks
from ..widgets.banner import Banner
from ..wording import tr, worded
from .paths import Paths

Then = Callable[[], object]
Result = TypeVar("Result")


def _nothing(*_: object) -> None:
    pass


class Saver:
    def __init__(self, picture: QWidget, state: AppState, tasks: Tasks, banner: Banner, paths: Paths) -> None:
        self._picture, self._state, self._session = picture, state, state.session
        self._tasks, self._banner, self._paths = tasks, banner, paths

    def save(self, then: Then = _nothing) -> None:
        self._save_to(self._paths.experiment or self._paths.to_save(tr("cpla experiment"), SUFFIX), then)

    def save_as(self) -> None:
        self._save_to(self._paths.to_save(tr("cpla experiment"), SUFFIX), _nothing)

    def _save_to(self, path: str, then: Then) -> None:
        session, lesson = self._session, self._session.lesson
        snapshot, scenes = replace(session.snapshot(), speed=None), lesson.scenes
        as_shown = tuple(replace(each, title=worded(each.title), caption=worded(each.caption)) for each in scenes)
        contents = ExperimentFile(snapshot, as_shown, lesson.index)

        def saved(_: object) -> None:
            session.mark_saved(snapshot.experiment.points)
            lesson.saved_scenes = scenes
            self._paths.add_recent(path)
            is_still_open = session.experiment is snapshot.experiment or (bool(scenes) and scenes is lesson.scenes)
            self._paths.set_experiment(path if is_still_open else self._paths.experiment)
            if not (session.has_unsaved_points or lesson.is_unsaved):
                then()

        self._write(path, lambda _: save_experiment(path, contents), saved)

    def export_png(self) -> None:
        shot, style, size = self._state.shot(), self._state.style, self._picture.size()
        path = self._paths.to_save(tr("PNG image"), ".png")
        self._write(path, lambda _: images.write_png(path, shot, style, size))

    def export_svg(self) -> None:
        shot, style, size = self._state.shot(), self._state.style, self._picture.size()
        path = self._paths.to_save(tr("SVG image"), ".svg")
        self._write(path, lambda _: images.write_svg(path, shot, style, size))

    def export_picture_figure(self) -> FigureDialog:
        self._session.pause()
        draw = partial(images.draw_figure, Artist(), self._state.shot(), self._state.style)
        return self._offer_figure(FigureDialog(self._picture.window(), draw, self._picture.size()), is_widget=False)

    def export_panel_figure(self, panel: Panel) -> FigureDialog:
        self._session.pause()  # so that the figure is the one in the preview
        return self._offer_figure(FigureDialog(panel.window(), panel.draw_figure, panel.size()), is_widget=True)

    def _offer_figure(self, dialog: FigureDialog, *, is_widget: bool) -> FigureDialog:
        """The work is done in the background, but for drawing a widget, which only the window's thread may do."""

        def begun(draw: Callable[[], Result]) -> Callable[[], Result]:
            dialog.accept()
            if not is_widget:
                return draw
            drawn = draw()
            return lambda: drawn

        def copy() -> None:
            image, clipboard = begun(dialog.image_job()), QGuiApplication.clipboard()
            self._tasks.write(tr("Drawing the figure…"), tr("Copied the figure"), lambda _: image(), clipboard.setImage)

        def save_png() -> None:
            if path := self._paths.to_save(tr("PNG image"), ".png"):
                image = begun(dialog.image_job())
                self._write(path, lambda _: cpla.write_atomically(path, png_of(image()), kind="png"))

        def save_svg() -> None:
            if path := self._paths.to_save(tr("SVG image"), ".svg"):
                svg = begun(dialog.svg_job())
                self._write(path, lambda _: cpla.write_atomically(path, svg(), kind="svg"))

        for button, run in ((dialog.copy, copy), (dialog.save_png, save_png), (dialog.save_svg, save_svg)):
            button.clicked.connect(run)
        dialog.open()
        return dialog

    def export_gif(self) -> None:
        shot, style = self._state.shot(), self._state.style
        if fit := self._fit():
            path = self._paths.to_save(tr("Animated GIF"), ".gif")
            self._write(path, lambda progress: images.write_gif(path, fit, shot, style, progress))

    def export_model(self) -> None:
        experiment, tried = self._session.experiment, self._session.tried
        update = self._session.playhead.step - self._session.at_mistake
        if fit := self._fit():
            path = self._paths.to_save(tr("cpla model"), ".cpla")
            if tried is None:
                self._write(path, lambda progress: exports.save_model(path, experiment, fit, update, progress))
            else:
                self._write(path, lambda _: exports.save_line(path, experiment, tried.model))

    def export_updates(self) -> None:
        update = self._session.playhead.step
        if fit := self._fit():
            path = self._paths.to_save(tr("CSV table"), "-updates.csv")
            self._write(path, lambda progress: exports.save_updates(path, fit, update, progress))

    def export_data(self, *, test: bool) -> None:
        points = self._session.experiment.points
        if (rows := points.test if test else points.training) is not None:
            path = self._paths.to_save(tr("CSV table"), "-test.csv" if test else "-training.csv")
            self._write(path, lambda progress: exports.save_rows(path, points, rows, progress))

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
            self._tasks.write(tr("Writing {name}…").format(name=name), tr("Saved {name}").format(name=name), job, done)
