"""Building a lesson, presenting it, and the lesson that comes with the app."""

from pathlib import Path

import numpy as np
import pytest
from cpla.gui import translations
from cpla.gui.model.saving import load_experiment
from cpla.gui.model.shipped_lesson import shipped_scenes
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QMessageBox

Key, CTRL, Answer = Qt.Key, Qt.KeyboardModifier.ControlModifier, QMessageBox.StandardButton


def add_scene(user, title):
    user.press(Key.Key_K, CTRL)
    user.type(user.views.lesson.title, title)


def titles(user):
    return [scene.title for scene in user.session.lesson.scenes]


def test_a_lesson_is_built_reordered_saved_and_presented(user, tmp_path):
    editor, captions = user.views.lesson, user.views.captions
    assert not editor.isVisible()
    user.session.seek(5)
    add_scene(user, "Five")
    user.bot.keyClicks(editor.caption, "<b>x</b> is text")
    user.choose(user.views.data.dataset, "Moons")
    add_scene(user, "Moons")
    user.press(Key.Key_L)
    user.trigger("panel")
    add_scene(user, "Hand")
    user.trigger("scene_up")
    assert titles(user) == ["Five", "Hand", "Moons"]
    editor.scenes.model().moveRow(QModelIndex(), 2, QModelIndex(), 0)
    assert titles(user) == ["Moons", "Five", "Hand"]
    assert [editor.scenes.item(row).text() for row in range(3)] == ["1. Moons", "2. Five", "3. Hand"]
    user.trigger("remove_scene")
    user.click(user.window.banner.remedies[0])

    user.will_answer(Answer.Cancel)
    assert not user.window.close()
    user.trigger("save", tmp_path / "talk")
    user.trigger("close_lesson")
    assert not editor.isVisible()
    user.open(tmp_path / "talk.cplax")
    user.press(Key.Key_F5)
    assert (captions.title.text(), user.session.experiment.points.name) == ("Moons", "Moons")
    assert not any(each.isVisible() for each in (user.views.sidebar, user.views.strip, user.window.menuBar()))
    user.press(Key.Key_PageDown)
    assert (captions.caption.text(), user.session.frame.update) == ("<b>x</b> is text", 5)
    user.press(Key.Key_PageDown)
    user.press(Key.Key_PageDown)
    assert (user.session.lesson.index, user.views.hand.isVisible(), user.window.tabs.isVisible()) == (2, True, False)
    user.press(Key.Key_Escape)
    assert (user.views.sidebar.isVisible(), captions.isVisible()) == (True, False)

    user.trigger("remove_scene")
    user.trigger("save")
    assert len(load_experiment(tmp_path / "talk.cplax").scenes) == 2


def test_a_files_lesson_is_presented_from_its_first_scene(open_window, settle):
    window = open_window(str(Path(__file__).with_name("samples") / "version_2.cplax"), lesson=True)
    assert settle(window).tried.n_wrong == 0
    assert (window.views.captions.isVisible(), window.views.captions.title.text()) == (True, "門檻")


def test_the_lesson_is_offered_once(qtbot, open_window):
    first = open_window()
    assert not open_window().banner.isVisible()
    qtbot.mouseClick(first.banner.remedies[0], Qt.MouseButton.LeftButton)
    assert first.views.captions.title.text() == "The threshold is one more weight"
    assert not first.isWindowModified()


def test_every_scene_of_the_shipped_lesson_plays_and_fits(user):
    user.trigger("lesson")
    for index in range(len(shipped_scenes())):
        assert user.session.lesson.index == index
        user.session.pause()
        user.settle()
        assert not user.window.banner.isVisible()
        assert (user.window.width(), user.window.height()) == (1280, 720)
        assert user.window.picture.height() > 440
        user.bot.keyClick(user.window.picture, Key.Key_PageDown)


def test_the_captions_tell_the_truth(drive):
    def shown(title):
        (scene,) = [each for each in shipped_scenes() if each.title.startswith(title)]
        driver = drive(scene.snapshot.experiment)
        driver.session.restore(scene.snapshot)
        driver.session.playhead.playing = False
        return driver.settle()

    threshold = shown("The threshold")
    assert threshold.tried.n_wrong > 0
    assert threshold.separability.separable
    assert shown("What is sign(0)").frame.step.score == 0
    angle = shown("A mistake is")
    assert angle.at_mistake
    assert angle.frame.step.sign * angle.frame.step.score < 0
    first, second = shown("A whole run").fit, shown("Another order").fit
    assert first.updates != second.updates
    assert shown("Another start").fit.converged
    assert shown("Noise").separability.separable is False
    pocket = shown("The fewest errors")
    assert pocket.fewest.optimal
    assert pocket.fewest.errors < pocket.fit.errors
    assert shown("A quadratic").fit.converged
    assert np.array_equal(shown("The dual form").fit.alpha, [2, 0, 5])


@pytest.mark.parametrize("language", ["zh_TW", "zh_CN"])
def test_another_language_carries_on_from_the_same_place(user, settle, language):
    add_scene(user, "Mine")
    user.press(Key.Key_O)
    user.click_at(0.0, 0.0)
    user.session.seek(2)
    user.press(Key.Key_Right)
    experiment = user.session.experiment
    with user.bot.waitSignal(user.window.replaced) as replaced:
        user.window.commands[f"language_{language}"].trigger()
    (window,) = replaced.args
    session = settle(window)
    assert translations.current_language() == language
    assert not window.views.data.dataset.currentText().startswith("Separable")
    assert "(" not in window.commands["next_scene"].iconText()
    assert (session.experiment, session.frame.update, session.at_mistake) == (experiment, 3, True)
    assert (session.has_unsaved_points, session.lesson.is_unsaved, session.lesson.chosen.title) == (True, True, "Mine")
    session.undo()
    assert len(session.experiment.points.y) == 60
