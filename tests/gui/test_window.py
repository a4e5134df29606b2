"""The window, through clicks and keys."""

import random
import threading

import numpy as np
import pytest
from cpla.gui.model.recipes import DEMO, Recipe
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QMessageBox,
    QScrollBar,
    QWidget,
)

import cpla
from cpla.scene.colours import DARK

Key, LEFT, CTRL = Qt.Key, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier


def test_it_opens_playing(qtbot, open_window):
    window = open_window()
    qtbot.waitUntil(lambda: window.picture.drawing is not None and window.picture.drawing.shot.frame.update > 0)
    assert window.session.running
    assert (window.width(), window.height()) == (1280, 720)
    qtbot.keyClick(window.picture, Key.Key_Space)
    assert not window.session.running


def test_keys_buttons_and_the_timeline_move_through_the_run(user):
    transport, expected = (
        user.views.transport,
        cpla.pla(user.session.experiment.points.X, user.session.experiment.points.y),
    )
    user.press(Key.Key_End)
    assert user.status == f"Separated after update {expected.updates}. Every row is right."
    assert np.array_equal(user.window.picture.drawing.scene.boundary, expected.w)
    user.press(Key.Key_Left)
    assert (user.session.frame.update, user.session.at_mistake) == (expected.updates, True)
    user.press(Key.Key_Left)
    assert user.session.frame.update == expected.updates - 1
    user.click(transport.buttons["restart"])
    user.click(transport.buttons["forward"])
    assert user.window.tabs.panels["update"].page.title.text() == "Row 0 is wrong"
    user.click(transport.timeline)
    assert abs(user.session.frame.update - expected.updates / 2) <= 0.6
    user.type(transport.update_box, "5")
    user.click(user.window.tabs.panels["update"].link)
    table = user.window.tabs.panels["update"].page.table
    user.click(table.viewport(), table.visualItemRect(table.item(3, 1)).center())
    assert user.session.frame.update == 2


def test_drawing_points_with_undo_and_redo(user):
    def points():
        return user.session.experiment.points

    user.press(Key.Key_N, CTRL)
    user.click_at(-0.5, 0.5)
    user.press(Key.Key_X)
    user.click_at(0.5, -0.5)
    user.click_at(0.5, 0.5)
    assert pytest.approx(np.array([[-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]]), abs=0.01) == points().X
    user.click(user.views.strip.buttons["flip"])
    user.click_at(0.5, 0.5)
    assert list(points().y) == [1, -1, 1]

    user.press(Key.Key_M)
    picture = user.window.picture
    user.bot.mousePress(picture, LEFT, pos=picture.pixel_of(0.5, 0.5).toPoint())
    for x in (0.6, 0.7, 0.8):
        user.bot.mouseMove(picture, picture.pixel_of(x, 0.5).toPoint())
    user.bot.mouseRelease(picture, LEFT)
    assert points().X[2, 0] == pytest.approx(0.8, abs=0.01)
    user.press(Key.Key_Z, CTRL)
    assert points().X[2, 0] == pytest.approx(0.5, abs=0.01)
    user.click(user.views.strip.buttons["redo"])
    user.press(Key.Key_E)
    user.click_at(0.8, 0.5)
    assert list(points().y) == [1, -1]


def test_drawn_points_are_not_lost_without_asking(user, open_window, settle, tmp_path):
    window, choice = user.window, QMessageBox.StandardButton
    user.press(Key.Key_O)
    user.click_at(0.0, 0.0)
    drawn = user.session.experiment.points
    user.will_answer(choice.Cancel)
    user.choose(window.views.data.dataset, "Moons")
    assert (user.session.experiment.points, window.views.data.dataset.currentText()) == (drawn, "Separable (edited)")
    user.will_answer(choice.Cancel)
    assert not window.close()
    user.will_answer(choice.Save, tmp_path / "mine")
    window.close()
    user.bot.waitUntil(window.isHidden)
    reopened = settle(open_window(str(tmp_path / "mine.cplax")))
    assert np.array_equal(reopened.experiment.points.X, drawn.X)


def test_noisy_data_is_explained_and_pocket_is_one_click_away(user):
    user.type(user.views.data.noise, "10")
    user.session.seek(3)
    panel = user.show_panel(2)
    assert "No separator exists" in user.status
    assert panel.verdict.text().startswith("Not separable")
    assert user.window.picture.drawing.shot.witness
    user.click(panel.use_pocket)
    user.press(Key.Key_End)
    assert user.status.startswith("Stopped at the limit, after update 100,000. The pocket gets")
    assert user.views.transport.timeline.marks()
    errors = user.show_panel(1)
    assert errors.curves.pocket[-1] == user.session.fit.errors / 60
    assert f"<b>{user.session.fit.errors}</b> of 60 wrong" in errors.summary.text()


def test_the_proof_and_the_dual_view_on_the_textbook_example(user):
    user.choose(user.views.data.dataset, "Li Hang's three points")
    user.choose(user.views.options.fields["order"], "first mistake")
    user.click(user.views.options.algorithms["dual"])
    user.press(Key.Key_End)
    assert "117" in user.show_panel(2).conclusion.text()  # R² = 26, and ρ² = 2/9 at w = (−4, 1, 1)
    assert "(2, 0, 5)" in user.show_panel(3).alpha_note.text()


def test_a_click_on_the_histogram_replays_a_trial(user):
    panel = user.show_panel(4)
    user.type(panel.count, "40")
    user.click(panel.start)
    assert len(user.window.picture.drawing.scene.outlines["trials"]) == 40
    user.session.set_speed(1000)
    user.click(panel.chart.viewport())
    assert isinstance(user.session.experiment.seed, cpla.Seed)
    assert (user.session.trials.results.w == user.session.fit.w).all(axis=1).any()


def test_errors_leave_the_work_intact(user, tmp_path):
    window, before = user.window, user.session.experiment
    user.type(window.views.options.fields["eta"], "fast")
    assert "'fast'" in window.banner.message.text()
    (tmp_path / "bad.csv").write_text("a,b,label\n1,2,1\n3,oops,-1\n")
    for name in ("bad.csv", "missing.csv"):
        window.banner.hide()
        window.opener.open(str(tmp_path / name))
        user.settle()
        assert window.banner.isVisible()
    assert user.session.experiment is before
    user.type(window.views.options.fields["eta"], "-1")
    assert "“Step size η” must be" in window.banner.message.text()
    user.click(window.banner.remedies[0])
    assert user.session.experiment is before
    assert not window.banner.isVisible()


def test_pasted_and_dropped_data(user, tmp_path):
    window = user.window
    QGuiApplication.clipboard().setText("p\tq\tr\tlabel\n1\t2\t0\t<b>a\n2\t1\t1\tb\n3\t3\t0\tc\n0\t1\t1\tb\n")
    user.press(Key.Key_V, CTRL)
    user.press(Key.Key_Right)
    user.press(Key.Key_Right)
    assert window.picture.drawing.scene.axes == "distance"
    assert "&lt;b&gt;a" in window.tabs.panels["update"].page.reason.text()
    user.choose(window.views.data.negative, "b")
    assert list(user.session.experiment.points.y) == [1, -1, -1]
    user.choose(window.views.strip.kind, "Slice of two columns")
    assert window.picture.drawing.scene.axes == "slice"

    (tmp_path / "sparse.svm").write_text("+1 1:1 9:2\n-1 2:1\n+1 3:0.5 9:1\n")
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(tmp_path / "sparse.svm")])
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, content, LEFT, Qt.KeyboardModifier.NoModifier))
    user.settle()
    user.press(Key.Key_End)
    for index in range(5):
        user.show_panel(index)
    assert user.status.startswith("Separated")
    assert not window.banner.isVisible()


def test_every_export(user, tmp_path):
    user.choose(user.views.data.dataset, "Li Hang's three points")
    user.press(Key.Key_End)
    starts = {"png": b"\x89PNG", "svg": b"<?xml", "gif": b"GIF89a", "updates_csv": b"update,", "data_csv": b"x1,"}
    for name, start in (starts | {"model": b""}).items():
        user.will_answer(tmp_path / f"{name}.out")
        user.window.commands[name].trigger()
        user.refocus()
        assert (tmp_path / f"{name}.out").read_bytes().startswith(start)
    assert np.array_equal(cpla.load(tmp_path / "model.out").w, user.session.fit.w)
    user.press(Key.Key_C, CTRL | Qt.KeyboardModifier.ShiftModifier)
    assert "cpla.datasets.li_hang()" in QGuiApplication.clipboard().text()


def test_every_option_is_reachable_and_every_control_is_named(window):
    assert set(cpla.OPTIONS) - set(window.views.options.fields) == {"rng", "positive", "record", "progress"}
    assert all(field.toolTip() for field in window.views.options.fields.values())
    kinds = (QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit)
    for widget in window.findChildren(QWidget):
        is_qts_own = isinstance(widget, QScrollBar) or widget.objectName() or widget.inherits("QTableCornerButton")
        if isinstance(widget, kinds) and not is_qts_own:
            assert widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()), widget
        if type(widget) is QLabel:
            assert widget.textFormat() != Qt.TextFormat.AutoText


def test_the_theme_and_the_panel_are_remembered(user, open_window):
    user.window.commands["dark"].trigger()
    user.press(Key.Key_3, CTRL)
    user.window.close()
    again = open_window()
    assert (again.state.style.theme, again.tabs.currentIndex()) == (DARK, 2)


def test_closing_mid_run_leaves_no_thread(qtbot, open_window):
    before = set(threading.enumerate())
    window = open_window()
    window.session.edit(Recipe(n=50_000, noise=0.1).load())
    window.session.jump_to_end()
    qtbot.waitUntil(lambda: window.session.frame.update > 1000)
    assert window.session.is_training
    assert window.close()
    assert set(threading.enumerate()) <= before


@pytest.mark.parametrize("seed", range(2))
def test_random_actions_during_training(user, monkeypatch, seed):
    window, session, bot, chance = user.window, user.session, user.bot, random.Random(seed)
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.Discard)
    faults = []
    window.state.failed.connect(lambda error: error is session.failure or faults.append(error))
    keys = [getattr(Key, f"Key_{name}") for name in ("Space", "Left", "Right", "Home", "End", "Escape", "BracketRight")]
    keys += [Key.Key_M, Key.Key_O, Key.Key_X, Key.Key_E, Key.Key_F]
    fields = window.views.options.fields

    def somewhere(widget):
        return QPoint(chance.randrange(1, widget.width()), chance.randrange(1, widget.height()))

    def drag(widget):
        bot.mousePress(widget, LEFT, pos=somewhere(widget))
        bot.mouseMove(widget, somewhere(widget))
        bot.mouseRelease(widget, LEFT)

    actions = [
        lambda: bot.keyClick(window.picture, chance.choice(keys)),
        lambda: bot.keyClick(window.picture, chance.choice(keys)),
        lambda: bot.keyClick(window.picture, chance.choice([Key.Key_Z, *range(Key.Key_1, Key.Key_6)]), CTRL),
        lambda: drag(window.picture),
        lambda: drag(window.views.transport.timeline),
        lambda: bot.mouseClick(
            chance.choice([*window.views.options.algorithms.values(), window.tabs.panels["trials"].page.start]), LEFT
        ),
        lambda: bot.mouseClick(chance.choice(list(window.views.strip.buttons.values())), LEFT),
        lambda: bot.keyClick(
            chance.choice(
                [window.views.data.dataset, window.views.data.noise, fields["order"], fields["kernel"], fields["tie"]]
            ),
            chance.choice([Key.Key_Down, Key.Key_Up]),
        ),
    ]
    for _ in range(150):
        chance.choice(actions)()
        bot.wait(chance.choice([0, 1, 10]))
    session.seek(min(session.playhead.step, 500))
    session.change(session.experiment.with_option("kernel", None).with_option("max_updates", 300))
    user.press(Key.Key_End)

    assert not faults
    shown = window.picture.drawing.shot.frame
    assert shown.points is session.experiment.points
    if len(session.experiment.points.training):
        run = session.experiment.start()
        run.advance()
        assert np.array_equal(shown.current.model.w, run.result().trace.weights_at(run.updates))


@pytest.mark.parametrize("name", ["rows", "margin"])
def test_space_plays_after_a_click_on_a_spin_box(user, name):
    box = getattr(user.views.data, name)
    user.click(box, QPoint(box.width() - 6, 5))
    text = box.text()
    for focused in (user.window, box):
        focused.setFocus()
        user.bot.keyClick(focused, Key.Key_Space)
        assert (user.session.running, box.text()) == (True, text)
        user.session.pause()
    assert user.session.experiment.points.origin != DEMO


def test_large_text_clips_nothing_and_the_plot_leads(user):
    user.type(user.views.data.noise, "10")
    user.click(user.views.options.algorithms["pocket"])
    for command in ("large", "target", "flipped"):
        user.trigger(command)
    assert (user.window.width(), user.window.height()) == (1280, 720)
    assert user.window.picture.drawing.plot.width() > 1.2 * max(user.window.tabs.width(), user.views.sidebar.width())
    for button in user.window.findChildren(QAbstractButton):
        assert (
            not button.isVisible()
            or button.width() >= button.fontMetrics().horizontalAdvance(button.text())
            or not button.icon().isNull()
        )


def test_the_sidebar_shows_the_defaults_that_pocket_chose(user):
    fields = user.views.options.fields
    user.type(user.views.data.noise, "10")
    user.click(user.views.options.algorithms["pocket"])
    points = user.session.experiment.points
    assert np.array_equal(user.session.fit.w, cpla.pocket(points.X, points.y, rng=0).w)
    assert fields["max_updates"].placeholderText() == f"{user.session.fit.updates:,}"
    assert (fields["standardize"].isVisible(), fields["standardize"].isChecked()) == (True, True)
    user.click(fields["standardize"], QPoint(6, fields["standardize"].height() // 2))
    assert np.array_equal(user.session.fit.w, cpla.pocket(points.X, points.y, standardize=False, rng=0).w)


def test_a_named_start_and_class_weights_are_offered(user):
    options = user.views.options
    user.click(options.more)
    options.word_menus["init"].actions()[1].trigger()
    user.choose(options.fields["class_weight"], "balanced")
    points = user.session.experiment.points
    assert options.fields["init"].text() == "least squares"
    assert np.array_equal(
        user.session.fit.w, cpla.pla(points.X, points.y, init="least_squares", class_weight="balanced").w
    )


def test_timestamps_lie_apart_and_a_gap_too_narrow_for_floats_promises_nothing(user, tmp_path):
    rows = "".join(f"{17 * 10**14 + tick},{int(tick > 4)}\n" for tick in range(10))
    (tmp_path / "times.csv").write_text(f"time,label\n{rows}")
    user.open(tmp_path / "times.csv")
    assert user.show_panel(2).verdict.text() == "Separable, but only just"
    assert user.session.available == 1000
    assert not user.window.commands["margin"].isEnabled()
    scene = user.window.picture.drawing.scene
    assert np.diff(scene.viewport.to_pixels(scene.xs, scene.ys)[0]).min() > 20
