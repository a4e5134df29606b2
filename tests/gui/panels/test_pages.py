"""The panels in a real window."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from cpla.gui.model.editable import EditablePoints
from cpla.gui.model.experiment import Experiment
from cpla.gui.model.recipes import Recipe
from cpla.gui.views.panels import PANELS
from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication, QImage, QTextDocumentFragment
from scipy.sparse import csr_array

import cpla

PAGES = [f"{panel.name}/{page.name}".rstrip("/") for panel in PANELS for page in panel.pages]
X, Y = cpla.datasets.separable(20, rng=0)


def words(label):
    return re.sub(r"\s+", " ", QTextDocumentFragment.fromHtml(label.text()).toPlainText()).strip()


class Viewer:
    def __init__(self, user):
        self.window, self.session, self.settle, self.click = user.window, user.session, user.settle, user.click
        self.failures = []
        self.window.state.failed.connect(self.failures.append)

    @property
    def panel(self):
        return self.window.tabs.current

    def run(self, data, algorithm="pla", update=0, **options):
        self.session.change(Experiment(data.load() if isinstance(data, Recipe) else data, algorithm, options))
        self.session.go_to(update)
        self.settle()

    def open(self, name):
        self.session.show_panel(name)
        self.settle()
        return self.panel.page

    def step(self):
        self.session.step_forward()
        self.settle()


@pytest.fixture
def viewer(user):
    viewer = Viewer(user)
    yield viewer
    assert not viewer.failures


def test_a_step_says_why_the_row_is_wrong_and_then_corrects_it(viewer):
    viewer.run(Recipe("li_hang"), update=1, order="first_mistake")
    page = viewer.open("update")
    assert "sign(0) is neither" in words(page.reason)
    viewer.step()
    assert (page.title.text(), page.diagram.share) == ("Row 2 is wrong", 0)
    assert "score = 7" in words(page.reason)
    assert words(page.sum).endswith("= w ? ? ?")
    viewer.step()
    assert (page.title.text(), page.diagram.share) == ("Update 2 corrects row 2", 1)
    # cos = −7/√(19·3) before, and −4/√(8·3) after.
    assert words(page.outcome).startswith("w turns towards y·x, from 158° to 144.7°. The new score is 4")
    assert words(page.sum).endswith("= w 0 2 2")


def test_the_link_turns_the_page_and_the_session_remembers_it(viewer):
    viewer.run(Recipe(rng=5), update=6)
    viewer.open("update")
    viewer.click(viewer.panel.link)
    assert viewer.session.panel == "update/history"
    table = viewer.panel.page.table
    viewer.click(table.viewport(), table.visualItemRect(table.item(2, 0)).center())
    assert viewer.session.frame.update == 4


def test_the_pocket_is_given_in_both_units_beside_the_fewest_errors(viewer):
    viewer.run(Recipe(noise=0.1), "pocket", 100, max_updates=100, standardize=True)
    page, fit = viewer.open("errors"), viewer.session.fit
    shown = [float(each.replace("−", "-")) for each in re.findall(r"−?\d[\d.]*", words(page.weights))]
    assert shown == pytest.approx([*fit.mapped_w, *fit.w], rel=0.01)
    assert re.match("On standardized columns, .* In the data's own units, ", words(page.weights))
    assert words(page.summary).startswith(f"Pocket: {fit.errors} of 60 wrong")
    points = viewer.session.experiment.points
    fewest = cpla.fewest_errors(points.X, points.y, rng=1).errors
    assert [curve.ys.tolist() for curve in page.drawn if curve.dashed] == [[fewest / 60] * 2]
    assert f"fewest errors: {fewest}" in words(page.legend)


def test_a_click_among_the_separators_tries_a_line_with_no_errors(viewer):
    viewer.run(Recipe(rng=5), update=3)
    page = viewer.open("errors/map")
    viewer.click(page.zoom, page.zoom.rect().topLeft() + QPointF(8, 8).toPoint())
    for place, is_separator in ((page.lines.separators.mean(axis=0), True), (page.lines.separators[0] - 2, False)):
        pixel = page.chart.mapFromScene(page.chart.plotItem.vb.mapViewToScene(QPointF(*np.maximum(place, (-360, 0.1)))))
        viewer.click(page.chart.viewport(), pixel)
        assert (viewer.session.tried.n_wrong == 0) == is_separator
        assert f"your line: {viewer.session.tried.n_wrong} wrong" in words(page.legend)


def test_the_dual_page_works_li_hangs_sum(viewer):
    viewer.run(Recipe("li_hang"), "dual", 7, order="first_mistake")
    page = viewer.open("dual")
    assert words(page.sum).endswith("0 2 +1 6 12 2 5 −1 2 −10 b −3 score −1")
    assert words(page.alpha_note).startswith("α = (2, 0, 5)")
    assert re.findall(r"background[^>]*>&nbsp;(\d+)", page.numbers.text()) == ["6", "2"]


def test_trials_run_in_the_order_that_their_control_shows(viewer):
    page = viewer.open("trials")
    page.count.setValue(20)
    for order, varies in (("shuffled", True), ("cyclic", False)):
        if page.order.currentData() != order:
            page.order.setCurrentIndex(page.order.findData(order))
        viewer.click(page.start)
        assert viewer.session.trials.order == order
        assert (np.ptp(viewer.session.trials.results.updates) > 0) == varies
        assert f"Order: {order}." in page.note.text()


@pytest.mark.parametrize(
    ("data", "option"), [(Recipe("circles"), "polynomial"), (EditablePoints.of(X + 300, Y), "standardize")]
)
def test_one_click_applies_the_cure(viewer, data, option):
    viewer.open("update")
    assert not viewer.panel.cure.isVisible()
    viewer.run(data)
    viewer.click(viewer.panel.cure.button)
    assert option in viewer.session.experiment.options
    assert viewer.session.fit.stop == "separated"
    assert not viewer.panel.cure.isVisible()


def test_every_page_is_exported_at_the_chosen_size_and_left_as_it_was(viewer, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(viewer.window.paths, "to_save", lambda _, ending: str(tmp_path / ending[1:]))
    viewer.run(Recipe(rng=5), update=6)
    for name in PAGES:
        page, panel = viewer.open(name), viewer.panel
        qtbot.wait(1)  # for the layout
        before = panel.grab().toImage()
        for press in ("save_png", "save_svg", "copy"):
            dialog = viewer.window.saver.export_panel_figure(panel)
            dialog.across.setValue(901)
            dialog.down.setValue(500)
            getattr(dialog, press).click()
            viewer.settle()
        image = QImage(str(tmp_path / "png"))
        assert image.size().toTuple() == (901, 500)
        svg = ElementTree.parse(tmp_path / "svg").getroot()
        assert [round(float(svg.get(side)[:-2]) * 96 / 25.4) for side in ("width", "height")] == [901, 500]  # in mm
        assert image == QGuiApplication.clipboard().image()
        assert len(np.unique(np.frombuffer(image.constBits(), np.uint32))) > 20
        assert "Click" not in (tmp_path / "svg").read_text(encoding="utf-8")
        viewer.settle()
        qtbot.wait(1)
        assert panel.grab().toImage() == before, page
    QGuiApplication.clipboard().clear()


@pytest.mark.parametrize(
    ("points", "algorithm", "options"),
    [
        (EditablePoints.blank(), "pla", {}),
        (EditablePoints.of(X, Y), "pocket", {"sample_weight": [0, 1] * 10}),
        (EditablePoints.of(X, np.ones(20)), "pocket", {}),
        (EditablePoints.of(X * 1e119, Y), "pla", {"average": True}),
        (EditablePoints.of(np.zeros((3, 2)), [1, -1, 1]), "pla", {"x0": 0.0}),
        (EditablePoints.of(1.7e15 + np.arange(10.0)[:, None], [-1] * 5 + [1] * 5), "pla", {}),
        (EditablePoints.of(csr_array(X), Y), "dual", {}),
        (EditablePoints.of(X @ X.T, Y), "dual", {"kernel": "precomputed"}),
        (replace(EditablePoints.of(X, Y), classes=("<b>", "<i>")), "pla", {"max_updates": 0}),
    ],
    ids=["no rows", "weighted", "one class", "huge", "zeros", "timestamps", "sparse", "precomputed", "no updates"],
)
def test_every_page_draws_awkward_data(viewer, points, algorithm, options):
    viewer.run(points, algorithm, 3 if len(points.y) else 0, **options)
    for name in PAGES:
        assert not viewer.open(name).grab().isNull()


@pytest.mark.parametrize("algorithm", ["pla", "pocket"])
def test_the_errors_are_those_of_the_picture_at_both_stops(viewer, algorithm):
    viewer.run(Recipe(noise=0.1, rng=5), algorithm, update=1, max_updates=50)
    page, points = viewer.open("errors"), viewer.session.experiment.points
    counts = [getattr(cpla, algorithm)(points.X, points.y, max_updates=t, rng=0).errors for t in (1, 2)]
    assert counts[0] != counts[1]
    for count in counts:
        viewer.step()
        assert f" {count} of 60 wrong" in words(page.summary)
