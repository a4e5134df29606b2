"""Opening and saving, through the window."""

import threading

import numpy as np
import pytest
from cpla.gui import translations
from cpla.gui.model.sources import DataFile, with_test_file
from cpla.gui.views.canvas import images
from cpla.gui.views.files.reading_dialog import ReadingDialog
from cpla.gui.views.wording import column_title, sentence, worded
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialogButtonBox, QFileDialog

MELONS = "色泽,密度,好瓜\n青绿,0.697,是\n乌黑,0.774,是\n青绿,0.243,否\n乌黑,0.245,否\n"


def remedy(user, text):
    (button,) = [each for each in user.window.banner.remedies if each.text() == text]
    user.click(button)


def open_button(dialog):
    return dialog.buttons.button(QDialogButtonBox.StandardButton.Open)


def test_an_encoding_is_chosen_with_a_preview(user, tmp_path):
    (tmp_path / "melons.csv").write_text(MELONS, encoding="gbk")
    user.open(tmp_path / "melons.csv")
    assert "encoding=" not in user.window.banner.message.text()
    remedy(user, "Choose how to read it…")
    dialog = user.window.findChild(ReadingDialog)
    assert "色泽" not in dialog.preview.toPlainText()
    assert not open_button(dialog).isEnabled()
    user.bot.keyClick(dialog.lines["label"], Qt.Key.Key_Return)
    assert dialog.isVisible()
    user.bot.keyClick(dialog.choices["encoding"], Qt.Key.Key_Down)
    user.settle()
    assert dialog.preview.toPlainText() == MELONS.strip()
    user.click(open_button(dialog))
    points = user.session.experiment.points
    assert (set(points.classes), points.feature_names) == ({"是", "否"}, ("色泽=乌黑", "色泽=青绿", "密度"))
    assert len(with_test_file(points, DataFile(str(tmp_path / "melons.csv"))).test) == 4


@pytest.mark.parametrize(("button", "column"), [("Drop the rows", [2, 6, 7]), ("Use the mean", [2, 5, 6, 7])])
def test_missing_values_are_one_click_away(user, tmp_path, button, column):
    (tmp_path / "gaps.csv").write_text("a,b,class\n1,2,0\n2,?,0\n5,6,1\n9,7,1\n")
    user.open(tmp_path / "gaps.csv")
    remedy(user, button)
    assert user.session.experiment.points.X[:, 1].tolist() == column


def test_test_rows_lend_nothing_to_the_filled_means(user):
    lines = [f"{i * i % 17},{'' if i % 4 == 0 else i**3},{i % 2}\n" for i in range(20)]
    user.window.opener.load(DataFile("gaps", "a,b,class\n" + "".join(lines), {"missing": "mean"}))
    user.settle()
    user.choose(user.views.data.test, "Hold out 30%")
    points, is_gap = user.session.experiment.points, np.arange(20) % 4 == 0
    assert len(points.test) == 6
    assert points.X[is_gap, 1] == pytest.approx(np.mean(np.arange(20)[~is_gap & ~points.held_out] ** 3))


def test_labels_come_from_a_second_file(user, tmp_path, monkeypatch):
    (tmp_path / "X.txt").write_text("1.5 2.5\n3.5 0.5\n2.25 4.75\n0.5 0.25\n")
    (tmp_path / "y.txt").write_text("1\n-1\n1\n-1\n")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "y.txt"), ""))
    user.open(tmp_path / "X.txt")
    remedy(user, "Choose how to read it…")
    dialog = user.window.findChild(ReadingDialog)
    user.click(dialog.labels_file)
    user.click(open_button(dialog))
    points = user.session.experiment.points
    assert (points.X.shape, points.y.tolist()) == ((4, 2), [1, -1, 1, -1])


def test_other_classes_keep_the_view(user, tmp_path):
    (tmp_path / "three.csv").write_text(
        "a,b,c,kind\n" + "".join(f"{i % 5},{i % 7}.5,{i % 4},{'pqr'[i % 3]}\n" for i in range(30))
    )
    user.open(tmp_path / "three.csv")
    user.choose(user.views.strip.kind, "Slice of two columns")
    user.trigger("zoom_in")
    view = user.session.view
    user.choose(user.views.data.positive, "r")
    assert (user.session.experiment.points.classes[1], user.session.view) == ("r", view)
    user.choose(user.views.data.dataset, "Moons")
    assert user.session.view.camera.zoom == 1


def test_a_reopened_experiment_is_as_it_was_left(user, open_window, settle, tmp_path):
    user.type(user.views.data.noise, "15")
    user.session.seek(3)
    user.press(Qt.Key.Key_Right)
    user.trigger("zoom_in")
    user.session.show_panel("errors/map")
    user.trigger("save", tmp_path / "talk")
    assert user.window.windowTitle().startswith("talk.cplax")

    again = open_window(str(tmp_path / "talk.cplax"))
    session = settle(again)
    assert (session.view, session.frame.update, session.at_mistake) == (user.session.view, 4, True)
    assert (session.panel, again.tabs.current.name) == ("errors/map", "errors")
    assert (again.views.data.noise.isVisible(), again.views.data.noise.value()) == (True, 15)
    assert again.windowTitle().startswith("talk.cplax")


def test_recent_files_reopen(user, tmp_path):
    for name in ("R&D.csv", "second.csv"):
        (tmp_path / name).write_text("a,b,label\n1,2,1\n3,1,-1\n")
        user.open(tmp_path / name)
    menu = user.window.commands.recent
    menu.aboutToShow.emit()
    assert [action.text().split()[0] for action in menu.actions()[:2]] == ["second.csv", "R&&D.csv"]
    menu.actions()[1].trigger()
    assert user.settle().experiment.points.name == "R&D.csv"


@pytest.mark.parametrize("command", ["save_as", "png", "svg", "gif", "model", "updates_csv", "data_csv"])
def test_no_export_replaces_a_file_of_another_kind(user, tmp_path, monkeypatch, command):
    path = tmp_path / "grades.csv"
    path.write_text("name,grade\nAda,5\n")
    monkeypatch.setattr(user.window.paths, "to_save", lambda *_: str(path))
    user.trigger(command)
    assert user.window.banner.message.text().startswith("Nothing was written")
    assert path.read_text() == "name,grade\nAda,5\n"


def test_the_picture_and_the_panel_export_at_a_chosen_size(user, tmp_path, monkeypatch):
    path = tmp_path / "figure.png"
    monkeypatch.setattr(user.window.paths, "to_save", lambda *_: str(path))
    dialog = user.window.saver.export_picture_figure()
    dialog.across.setValue(900)
    dialog.down.setValue(500)
    user.click(dialog.save_png)
    with Image.open(path) as image:
        assert image.size == (900, 500)

    path.write_text("notes")
    dialog = user.window.saver.export_panel_figure(user.window.tabs.current)
    user.click(dialog.save_png)
    assert user.window.banner.message.text().startswith("Nothing was written")
    assert path.read_text() == "notes"
    dialog = user.window.saver.export_panel_figure(user.window.tabs.current)
    dialog.across.setValue(700)
    user.click(dialog.copy)
    assert QGuiApplication.clipboard().image().width() == 700


@pytest.mark.parametrize("button", ["copy", "save_png", "save_svg"])
def test_a_large_picture_is_not_drawn_on_the_windows_thread(user, tmp_path, monkeypatch, button):
    threads, draw = [], images.draw_figure
    monkeypatch.setattr(images, "draw_figure", lambda *how: (threads.append(threading.current_thread()), draw(*how)))
    monkeypatch.setattr(user.window.paths, "to_save", lambda _, ending: str(tmp_path / f"figure{ending}"))
    dialog = user.window.saver.export_picture_figure()
    threads.clear()  # of the small preview
    user.click(getattr(dialog, button))
    assert threads
    assert threading.main_thread() not in threads


def test_no_message_counts_columns_from_0():
    text = "1.5 2.5 1\n3.5 0.5 -1\n2.25 4.75 1\n"
    said = list(map(worded, DataFile("t", text, {"label": 2}).load().notes))
    for file in (DataFile("t", text, {"label": 9}), DataFile("t", "1.5 2.5\n3.5 0.5\n2.25 4.75\n0.5 0.25\n")):
        with pytest.raises(ValueError, match="from 0") as refusal:
            file.load()
        said.append(sentence(refusal.value))
    assert not any("from 0" in each for each in said)


def test_made_up_column_names_are_translated(window):
    translations.install("zh_CN")
    assert [column_title(name) for name in ("column 3=red", "column 3b")] == ["第 3 列=red", "column 3b"]
