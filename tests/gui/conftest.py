import faulthandler
import gc
import os
import queue
import sys
import time

import pytest
from cpla.gui import translations
from cpla.gui.model.session import Session
from cpla.gui.views.window import Window
from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

PATIENCE_SECONDS = 30
DEADLOCK_SECONDS = 300
Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


@pytest.fixture(scope="session")
def real_stderr(pytestconfig):
    with pytestconfig.pluginmanager.getplugin("capturemanager").global_and_fixture_disabled():
        descriptor = os.dup(2)
    yield descriptor
    os.close(descriptor)


@pytest.fixture(autouse=True)
def _no_endless_test(real_stderr):
    """Neither Ctrl-C nor a timer can end a deadlock inside Qt. This prints every thread's stack, and exits."""
    faulthandler.dump_traceback_later(DEADLOCK_SECONDS, exit=True, file=real_stderr)
    yield
    faulthandler.cancel_dump_traceback_later()


@pytest.fixture
def dialog_guard(qapp):
    """Cancels a modal dialog that nobody answers, which would block for ever, and fails the test."""
    unanswered, watched, since = [], None, 0.0

    def check():
        nonlocal watched, since
        if (dialog := QApplication.activeModalWidget()) is not watched:
            watched, since = dialog, time.monotonic()
        elif dialog is not None and time.monotonic() - since > PATIENCE_SECONDS:
            unanswered.append(dialog.windowTitle())
            dialog.reject()

    timer = QTimer(interval=200, timeout=check)
    timer.start()
    yield
    timer.stop()
    assert not unanswered, "nobody answered these dialogs"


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
def open_window(qtbot, tmp_path, dialog_guard):
    """Opens windows that share one settings file, under the interpreter settings that the app runs with."""
    windows, interval = [], sys.getswitchinterval()
    gc.disable()
    sys.setswitchinterval(0.0005)

    def keep(window):
        windows.append(window)
        window.replaced.connect(lambda successor: (windows.remove(window), keep(successor)))

    def open_one(file=None, **how):
        window = Window(QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat))
        keep(window)
        window.resize(1280, 720)
        window.start(file, **how)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield open_one
    for window in windows:
        window.session.mark_saved(window.session.experiment.points)
        window.session.lesson.open((), None)
        window.tasks.cancel()
        window.close()
        window.deleteLater()
    qtbot.wait(1)
    translations.install("en")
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
    window.banner.hide()
    window.session.seek(0)
    settle(window)
    return window


@pytest.fixture
def user(qtbot, window, settle):
    return User(qtbot, window, settle)


class User:
    def __init__(self, qtbot, window, settle):
        self.views = window.views
        self.bot, self.window, self.session, self.settle = qtbot, window, window.session, lambda: settle(window)

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.bot.keyClick(self.window.picture, key, modifier)
        self.settle()

    def click(self, widget, place=None):
        self.bot.mouseClick(widget, LEFT, pos=place or widget.rect().center())
        self.settle()

    def click_at(self, x, y):
        self.click(self.window.picture, self.window.picture.pixel_of(x, y).toPoint())

    def drag(self, *places):
        """Through these places of the picture. It yields at each, with the button still down."""
        picture = self.window.picture
        pixels = [picture.pixel_of(*place).toPoint() for place in places]
        self.bot.mousePress(picture, LEFT, pos=pixels[0])
        for pixel in pixels[1:]:
            self.bot.mouseMove(picture, pixel)
            self.settle()
            yield picture.drawing
        self.bot.mouseRelease(picture, LEFT, pos=pixels[-1])
        self.settle()

    def open(self, path):
        self.window.opener.open(str(path))
        self.settle()
        return self.session.experiment.points

    def trigger(self, command, *answers):
        if answers:
            self.will_answer(*answers)
        self.window.commands[command].trigger()
        self.refocus()

    def type(self, field, text):
        field.setFocus()
        field.selectAll()
        self.bot.keyClicks(field, text)
        self.bot.keyClick(field, Key.Key_Return)
        self.settle()

    def choose(self, choice, text):
        choice.showPopup()
        choice.view().setCurrentIndex(choice.model().index(choice.findText(text), 0))
        self.bot.keyClick(choice.view(), Key.Key_Return)
        self.refocus()

    def show_panel(self, index):
        bar = self.window.tabs.tabBar()
        self.click(bar, bar.tabRect(index).center())
        return self.window.tabs.current.page

    def will_answer(self, *answers):
        """Answers the next dialogs, however late they open: a button of a question, or a path."""

        def answer():
            dialog = QApplication.activeModalWidget()
            is_path = not isinstance(answers[0], QMessageBox.StandardButton)
            if not isinstance(dialog, QFileDialog if is_path else QMessageBox):
                self.will_answer(*answers)
                return
            if answers[1:]:
                self.will_answer(*answers[1:])
            if is_path:
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answers[0]))
                dialog.accept()
            else:
                self.bot.mouseClick(dialog.button(answers[0]), LEFT)

        QTimer.singleShot(1, self.window, answer)

    def refocus(self):
        self.settle()
        self.window.activateWindow()
        self.bot.waitUntil(self.window.isActiveWindow)

    @property
    def status(self):
        return self.window.status.text.text()
