"""Starts Qt: on a display for the window, or without one for an animation."""

import ctypes
import gc
import os
import signal
import sys
from pathlib import Path

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QLibraryInfo, QSettings, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

import cpla
from cpla.scene.colours import LIGHT
from cpla.scene.frame import Frame
from cpla.scene.points import Points
from cpla.scene.shot import Shot

from . import translations
from .model.offline import bounded_run, experiment_in
from .requirements import missing_library
from .views.canvas.images import write_gif
from .views.theme.style import Style
from .views.window import Window

COLLECTION_SECONDS = 0.08


def launch(file: str | None, gif_if_no_display: str | None, language: str | None, *, lesson: bool) -> int:
    app, has_display = start_qt()
    settings = QSettings("cpla", "cpla")
    saved = str(settings.value("language"))
    translations.install(language or (saved if saved in translations.LANGUAGES else None))
    if not has_display:
        return _without_display(file, gif_if_no_display)
    windows: list[Window] = []

    def keep(window: Window) -> None:
        windows[:] = [window]
        window.replaced.connect(keep)

    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, lambda: windows[0].close()))
    keep(Window(settings))
    windows[0].start(file, lesson=lesson)
    windows[0].show()
    tune_interpreter(app)
    return app.exec()


def start_qt() -> tuple[QApplication, bool]:
    """The application, and whether it has somewhere to show a window."""
    if isinstance(app := QApplication.instance(), QApplication):
        return app, True
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM"):
        return QApplication(["cpla"]), True
    # Qt aborts the process when it has no platform, so the list ends with one that always loads.
    displays = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
    platforms = [platform for platform, variable in displays.items() if os.environ.get(variable)]
    qInstallMessageHandler(lambda *_: None)
    app = QApplication(["cpla", "-platform", ";".join([*platforms, "offscreen"])])
    qInstallMessageHandler(None)  # type: ignore[arg-type, unused-ignore]
    return app, app.platformName() != "offscreen"


def tune_interpreter(app: QApplication) -> None:
    """Keep Python's own housekeeping from stalling or crashing a window that has worker threads."""
    sys.setswitchinterval(0.0005)  # the window takes the GIL hundreds of times a frame
    gc.freeze()
    # A collection that began on a worker would destroy Qt's objects on the wrong thread, so a timer starts them all.
    # That timer also lets Python see Ctrl-C while the app is idle.
    app.setProperty("collector", GarbageCollector(COLLECTION_SECONDS))


def write_animation(points: Points, fit: cpla.Fit, path: str | os.PathLike[str]) -> None:
    if QApplication.instance() is None:
        QApplication(["cpla", "-platform", "offscreen"] if sys.platform == "linux" else ["cpla"])
    write_gif(path, fit, Shot(Frame(points)), Style(LIGHT))


def _without_display(file: str | None, gif: str | None) -> int:
    if gif is not None:
        experiment = experiment_in(file)
        write_animation(experiment.points, bounded_run(experiment), gif)
        print(f"cpla-gui: {_why_no_display()}. The run is drawn in {gif} instead.")
        return 0
    print(f"cpla-gui: {_why_no_display()}. To draw a run without one: cpla animate FILE -o run.gif", file=sys.stderr)
    return 1


def _why_no_display() -> str:
    if not os.environ.get("DISPLAY"):
        return "there is no display"
    try:
        ctypes.CDLL(str(Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms", "libqxcb.so")))
    except OSError as error:
        return missing_library(error)
    return f"the display {os.environ['DISPLAY']} does not answer"
