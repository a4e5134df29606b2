"""What is drawn must agree with `predict`."""

import xml.etree.ElementTree as ET
from dataclasses import replace

import numpy as np
import pytest
from cpla.gui.model.editable import EditablePoints
from cpla.gui.model.experiment import Experiment
from cpla.gui.model.recipes import Recipe
from cpla.gui.views.canvas.artist import Artist
from cpla.gui.views.canvas.images import gif_moments, write_png, write_svg
from cpla.gui.views.theme.style import Style, mixed
from cpla.gui.views.wording import status
from PIL import Image
from PySide6.QtCore import QSize
from scipy.sparse import csr_array

import cpla
from cpla.scene.colours import LIGHT
from cpla.scene.compose import Composer
from cpla.scene.frame import Frame, frame_at
from cpla.scene.geometry import Bounds, Camera, Viewport, outline
from cpla.scene.projection import principal_directions
from cpla.scene.shot import MISTAKE_STOP, Shot, View

pytestmark = pytest.mark.usefixtures("qapp")
STYLE = Style(LIGHT)


def frame_after(experiment, updates):
    run = experiment.start()
    run.advance(updates)
    return frame_at(experiment.points, run.result(), run.updates, ended=False)


@pytest.mark.parametrize(
    ("dataset", "algorithm", "options"),
    [
        ("separable", "pla", {}),
        ("separable", "pla", {"x0": 3.0, "eta": 0.1}),
        ("semicircles", "pla", {"standardize": True}),
        ("circles", "pla", {"polynomial": 2}),
        ("moons", "dual", {"kernel": "rbf", "gamma": 2.0}),
        ("moons", "pocket", {"kernel": "poly"}),
    ],
)
def test_the_shading_and_the_line_agree_with_predict(dataset, algorithm, options):
    frame = frame_after(Experiment(Recipe(dataset).load(), algorithm, options), 60)
    drawing = Artist().render(Shot(frame, view=View(mistakes=False, vectors=False), slow=False), STYLE, 500, 420)
    model, viewport, plot = frame.current.model, drawing.scene.viewport, drawing.plot

    def predict(pixels):
        return model.predict(np.column_stack(viewport.to_data(*pixels.T)))

    pixels = np.random.default_rng(0).integers(0, (plot.width(), plot.height()), size=(1500, 2))
    colours = np.array([drawing.image.pixelColor(plot.left() + x, plot.top() + y).getRgb() for x, y in pixels.tolist()])
    rows = np.column_stack(viewport.to_pixels(drawing.scene.xs, drawing.scene.ys))
    is_bare = (np.abs(pixels[:, None] - rows).max(axis=2).min(axis=1) > 22) & (colours[:, :3].min(axis=1) > 185)
    is_bare &= np.ptp([predict(pixels + shift) for shift in ((5, 0), (-5, 0), (0, 5), (0, -5))], axis=0) == 0
    blueness, pixels = (colours[:, 2] - colours[:, 0])[is_bare], pixels[is_bare]
    assert min((blueness > 0).sum(), (blueness < 0).sum()) > 20
    assert np.array_equal(np.sign(blueness), predict(pixels + 0.5))
    scores = model.decision_function(np.column_stack(viewport.to_data(*pixels.T)))
    for side in (scores > 0, scores < 0):
        assert np.corrcoef(scores[side], blueness[side])[0, 1] > 0.9

    middles = drawing.scene.outlines["boundary"].mean(axis=1)
    around = np.array([predict(middles + shift) for shift in ((2, 0), (-2, 0), (0, 2), (0, -2))])
    assert len(middles)
    assert (around.min(axis=0) < around.max(axis=0)).all()
    assert viewport.x_unit == pytest.approx(viewport.y_unit)


@pytest.mark.parametrize("form", [np.asarray, csr_array])
@pytest.mark.parametrize("follow_pocket", [False, True])
def test_with_many_features_a_points_side_is_its_prediction(form, follow_pocket):
    X, y = cpla.datasets.separable(200, 8, noise=0.1, rng=1)
    frame = frame_after(Experiment(EditablePoints.of(form(X), y), "pocket"), 150)
    scene = Composer().compose(Shot(frame, view=View(follow_pocket=follow_pocket)), 400, 400)
    model = (frame.kept if follow_pocket else frame.current).model
    assert frame.kept.update != frame.update
    assert np.array_equal(np.where(scene.ys > 0, 1, -1), model.predict(X))
    assert scene.ys == pytest.approx(model.decision_function(X) / np.linalg.norm(model.coef))


def test_a_slice_holds_the_other_columns_at_their_means():
    X, y = cpla.datasets.separable(100, 4, rng=2)
    frame = frame_after(Experiment(EditablePoints.of(X + 0.1, y)), 500)
    scene = Composer().compose(Shot(frame, view=View(columns=(3, 1))), 400, 400)
    rows = np.tile((X + 0.1).mean(axis=0), (2, 1))
    rows[:, [3, 1]] = np.column_stack(scene.viewport.to_data(*scene.outlines["boundary"][0].T))
    assert scene.axes == "slice"
    assert frame.current.model.decision_function(rows) == pytest.approx([0, 0], abs=1e-9)


def test_principal_directions_match_the_svd():
    X = np.random.default_rng(0).normal(size=(300, 5)) * [1, 9, 1, 4, 1] + 7
    exact = np.linalg.svd(X - X.mean(axis=0))[2][:2]
    assert np.abs(exact @ principal_directions(X)[1]) == pytest.approx(np.eye(2), abs=1e-6)


def test_vertical_absent_and_distant_lines():
    viewport = Viewport(Bounds(-1, 1, -1, 1), 100, 100)
    assert sorted(outline(np.array([0.0, 2.0, 0.0]), viewport)[0].tolist()) == [[50, 0], [50, 100]]
    for line in ([0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [50.0, 1.0, 1.0]):
        assert len(outline(np.array(line), viewport)) == 0


def test_zooming_keeps_the_place_under_the_mouse():
    camera = Camera().panned(0.1, -0.2)
    before, after = (
        Viewport.showing(Bounds(0, 4, 0, 2), 400, 300, each, equal_aspect=True)
        for each in (camera, camera.zoomed(3, 70 / 400, 40 / 300))
    )
    assert after.to_data(270, 110) == pytest.approx(before.to_data(270, 110))


@pytest.mark.parametrize(
    ("X", "y"),
    [
        ([[1, 2]], [1]),
        ([[0, 0], [0, 0]], [1, -1]),
        ([[1], [2], [3]], [-1, -1, 1]),
        ([[0, 0, 0], [0, 0, 0]], [1, -1]),
        ([[1e100, -1e100], [-1e100, 3]], [1, -1]),
        ([[1e-100, 0, 0], [0, 1e-100, 0]], [1, -1]),
    ],
)
@pytest.mark.filterwarnings("error")
def test_degenerate_data_is_drawn_inside_the_picture(X, y):
    experiment = Experiment(EditablePoints.of(X, y))
    for frame in (Frame(experiment.points), *(frame_after(experiment, updates) for updates in (0, 1, 2))):
        scene = Artist().render(Shot(frame, phase=0.6), STYLE, 320, 260).scene
        across, down = scene.viewport.to_pixels(scene.xs, scene.ys)
        assert ((across > 0) & (across < scene.viewport.width) & (down > 0) & (down < scene.viewport.height)).all()


@pytest.mark.parametrize(("n", "ratio"), [(20_000, 1), (20_000, 2), (3000, 1)])
def test_many_points_land_on_their_own_pixels(n, ratio):
    X = np.vstack([np.random.default_rng(0).uniform(0, 1, (n, 2)), [[3.0, 2.0]]])
    drawing = Artist().render(Shot(Frame(EditablePoints.of(X, [1] * n + [-1]))), STYLE, 500, 400, ratio)
    x, y = drawing.scene.viewport.to_pixels(3.0, 2.0)
    pixel = int((drawing.plot.left() + x) * ratio), int((drawing.plot.top() + y) * ratio)
    assert drawing.image.pixelColor(*pixel).name() in (LIGHT.negative, mixed(LIGHT.negative, LIGHT.surface, 0.6))


def test_names_stay_text_in_svg(tmp_path):
    name = "<script>&amp;"
    points = EditablePoints.of([[0, 1], [1, 0]], [1, -1], feature_names=(name, "b\x00"), classes=("<b>", "猫"))
    shot = Shot(frame_after(Experiment(points), 9))
    write_svg(str(tmp_path / "a.svg"), shot, STYLE, QSize(500, 400))
    write_png(str(tmp_path / "a.png"), shot, STYLE, QSize(500, 400))
    texts = {element.text for element in ET.parse(tmp_path / "a.svg").iter() if element.tag.endswith("text")}
    assert {name, "<b>", "猫"} <= texts
    with Image.open(tmp_path / "a.png") as image:
        assert image.size == (1000, 800)


@pytest.mark.parametrize("updates", [0, 1, 24, 25, 49, 199, 200, 2_729_231])
def test_an_animation_runs_from_start_to_end_in_at_most_200_frames(updates):
    moments = gif_moments(updates)
    assert (moments[0], moments[-1]) == ((0, 1.0), (updates, 1.0))
    assert moments == sorted(set(moments))
    assert min(updates, 199) < len(moments) <= 200


def shot_of(experiment, update, **how):
    run = experiment.start()
    run.advance(None if experiment.has_limit else 1000)
    return Shot(frame_at(experiment.points, run.result(), min(update, run.updates)), **how)


@pytest.mark.parametrize("n_features", [2, 4])
@pytest.mark.parametrize(
    ("algorithm", "options"), [("pocket", {"max_updates": 53}), ("pla", {"average": True, "max_epochs": 3})]
)
def test_a_finished_run_shows_and_counts_its_result(n_features, algorithm, options):
    X, y = cpla.datasets.separable(200, n_features, noise=0.1, rng=1)
    shot = shot_of(Experiment(EditablePoints.of(X, y), algorithm, {"order": "cyclic", **options}), 10**6)
    fit, drawing = shot.frame.fit, Artist().render(shot, STYLE, 600, 500)
    assert fit.errors != fit.last.errors
    assert np.array_equal(drawing.scene.wrong, fit.predict(X) != y)
    assert f"gets {fit.errors} of 200 rows wrong" in status(shot)
    assert drawing.legend[2:4] == ["kept", "mistake"]


def test_the_first_stop_shows_the_old_weights_and_says_why():
    experiment = Experiment(Recipe("li_hang").load(), options={"order": "first_mistake"})
    shot = shot_of(experiment, 2, phase=MISTAKE_STOP)
    scene = Composer().compose(shot, 400, 400)
    assert (scene.boundary.tolist(), scene.wrong.tolist()) == ([1, 3, 3], [False, False, True])
    assert status(shot) == "Update 2: row 2 is wrong. It has y = −1, but its score is 7."
    for tie, words in (("mistake", "counts as a mistake"), ("negative", "sign(0) is −1"), ("coin", "the coin")):
        assert words in status(shot_of(experiment.with_option("tie", tie), 1, phase=MISTAKE_STOP))


def test_every_line_of_a_short_run_is_in_one_steady_view():
    experiment = Experiment(Recipe("li_hang").load(), options={"order": "first_mistake"})
    scenes = [Composer().compose(shot_of(experiment, update), 400, 400) for update in range(1, 8)]
    assert [len(scene.outlines["boundary"]) for scene in scenes] == [1, 1, 1, 0, 1, 1, 1]  # w₄ is a bias alone
    assert len({scene.viewport for scene in scenes}) == 1


def test_a_distant_origin_does_not_shrink_the_points():
    X, y = cpla.datasets.li_hang()
    assert Composer().compose(shot_of(Experiment(EditablePoints.of(X + 2000, y)), 1), 400, 400).home.width < 4


@pytest.mark.parametrize("x0", [0.0, 1.0])
@pytest.mark.parametrize("equal_aspect", [False, True])
def test_every_arrow_is_true_to_its_numbers(x0, equal_aspect):
    shot = shot_of(Experiment(Recipe(rng=5).load(), options={"x0": x0}), 3, view=View(equal_aspect=equal_aspect))
    scene, step = Composer().compose(shot, 700, 300), shot.frame.step
    before, change, after = scene.arrows
    for arrow, vector in ((before, step.before.w), (change, step.sign * step.x), (after, step.after.w)):
        assert arrow.end - arrow.start == pytest.approx(scene.arrow_scale * vector[1:])
    assert (change.start, change.end) == (pytest.approx(before.end), pytest.approx(after.end))
    if x0 == 0:
        assert (scene.arrow_scale, after.start.tolist()) == (1, [0, 0])
        assert Composer().compose(replace(shot, phase=MISTAKE_STOP), 700, 300).arrows[0].start.tolist() == [0, 0]


def test_the_legend_names_only_what_is_drawn_and_the_plot_holds_still():
    experiment = Experiment(Recipe(rng=5).load())
    start, middle, end = (Artist().render(shot_of(experiment, update), STYLE, 600, 500) for update in (0, 3, 1000))
    assert start.legend == ["positive", "negative"]
    assert {"boundary", "mistake", "row", "before"} <= set(middle.legend)
    assert not {"mistake", "row", "before"} & set(end.legend)
    assert start.plot == middle.plot == end.plot


@pytest.mark.parametrize("recipe", [Recipe("li_hang"), Recipe("xor"), Recipe(n=12), Recipe(rng=5)])
def test_labels_cover_no_points(recipe):
    experiment = Experiment(recipe.load())
    for update in range(1, 6):
        drawing = Artist().render(shot_of(experiment, update), STYLE, 640, 560)
        places = np.column_stack(drawing.scene.viewport.to_pixels(drawing.scene.xs, drawing.scene.ys))
        assert len(drawing.labels) > (len(places) if len(places) <= 12 else 0)
        assert not any(box.adjusted(-3, -3, 3, 3).contains(*place) for box in drawing.labels for place in places)


def test_flipped_labels_are_those_that_disagree_with_the_target():
    points = Recipe(noise=0.2).load().with_row_flipped(0).without_row(5)
    assert np.array_equal(points.flipped, np.sign(points.target[0] + points.X @ points.target[1:]) != points.y)
    assert "flipped" in Artist().render(Shot(Frame(points), view=View(flipped=True)), STYLE, 600, 500).legend
