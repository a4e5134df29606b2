import gc
import queue
import sys

import pytest
from cpla.gui.model.session import Session
from cpla.gui.views.window import Window
from PySide6.QtCore import QSettings

PATIENCE_SECONDS = 30


class Driver:
    """Runs a session with no Qt: the results of its workers come through a plain queue."""

    def __init__(self, experiment):
        self.errors, self._posts = [], queue.SimpleQueue()
        self.session = Session(experiment, self._posts.put, lambda topic: None, self.errors.append)
        self.session.start()

    def pump(self):
        self._posts.get(timeout=PATIENCE_SECONDS)()

    def settle(self):
        while not self.session.idle:
            self.pump()
        return self.session


@pytest.fixture
def drive():
    drivers = []
    yield lambda experiment: drivers.append(Driver(experiment)) or drivers[-1]
    for driver in drivers:
        driver.session.close()


@pytest.fixture
def open_window(qtbot, tmp_path):
    """Opens windows that share one settings file, under the interpreter settings that the app runs with."""
    windows, interval = [], sys.getswitchinterval()
    gc.disable()
    sys.setswitchinterval(0.0005)

    def open_one(file=None):
        window = Window(QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat), file)
        windows.append(window)
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield open_one
    for window in windows:
        window.session.mark_saved(window.session.experiment.points)
        window.tasks.cancel()
        window.close()
        window.deleteLater()
    qtbot.wait(1)
    gc.collect()
    gc.enable()
    sys.setswitchinterval(interval)


@pytest.fixture
def settle(qtbot):
    def wait(window):
        qtbot.waitUntil(lambda: window.settled, timeout=1000 * PATIENCE_SECONDS)
        return window.session

    return wait


@pytest.fixture
def window(open_window, settle):
    """The demo, paused before its first update."""
    window = open_window()
    window.session.seek(0)
    settle(window)
    return window
