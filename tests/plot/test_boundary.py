"""The boundary figure agrees with the model that it shows."""

import io
import subprocess
import sys

import matplotlib
import numpy as np
import pandas as pd
import pytest
from matplotlib import font_manager, pyplot
from matplotlib.colors import to_hex
from scipy import sparse

import cpla
from cpla import datasets, plot
from cpla.scene.colours import DARK, LIGHT

NOISY = datasets.separable(80, margin=0, noise=0.15, rng=0)


def three_classes(d=2):
    y = np.arange(90) % 3
    return np.random.default_rng(0).normal(size=(90, d)) + 2 * np.eye(3, d)[y], y


def drawn(ax, gid):
    """The places of all the marks, or of the line's corners, with this id."""
    parts = [line.get_xydata() for line in ax.lines if line.get_gid() == gid]
    parts += [part for each in ax.collections if each.get_gid() == gid for part in each.get_segments()]
    return np.concatenate([np.empty((0, 2)), *parts])


def as_set(places):
    return set(map(tuple, places.tolist()))


def legend(ax):
    return [text.get_text() for text in ax.get_legend().get_texts()]


def pixels_at(ax, places):
    """The colours of the regions alone."""
    for artist in [*ax.lines, *(each for each in ax.collections if each.get_gid() != "regions")]:
        artist.set_visible(False)
    ax.figure.canvas.draw()
    across, up = ax.transData.transform(places).astype(int).T
    return np.asarray(ax.figure.canvas.buffer_rgba())[-1 - up, across, :3].astype(int)


def test_the_line_the_target_and_the_mistakes_are_where_the_numbers_put_them():
    X, y = NOISY
    fit = cpla.pocket(X, y, rng=0, x0=3)
    ax = plot.boundary(fit, X, y, target=NOISY.target, test=(X[:30], -y[:30]))
    assert fit.decision_function(drawn(ax, "boundary")) == pytest.approx([0, 0], abs=1e-9)
    assert drawn(ax, "target") @ NOISY.target[1:] == pytest.approx([-NOISY.target[0]] * 2)
    assert as_set(drawn(ax, "mistake")) == as_set(X[fit.predict(X) != y])
    assert as_set(drawn(ax, "rows")) == as_set(X)
    test_errors = (fit.predict(X[:30]) != -y[:30]).sum()
    assert ax.get_title() == f"Pocket: {fit.errors} of 80 rows wrong, {test_errors} of 30 test rows"


@pytest.mark.parametrize("options", [{}, {"polynomial": 2}, {"kernel": "rbf"}])
def test_the_shading_is_the_prediction(options):
    X, y = datasets.moons(60, rng=0)
    fit = cpla.dual(X, y, max_updates=40, **options)
    clear = X[np.abs(fit.decision_function(X)) > np.median(np.abs(fit.decision_function(X)))]
    red, _, blue = pixels_at(plot.boundary(fit, X, y), clear).T
    assert np.array_equal(blue > red, fit.predict(clear) > 0)
    assert 0 < (blue > red).sum() < len(clear)


def test_a_curve_is_one_line_at_a_score_of_zero():
    X, y = datasets.circles(60, rng=0)
    fit = cpla.dual(X, y, kernel="rbf")
    ax = plot.boundary(fit, X, y)
    curves = {each.get_gid(): each for each in ax.collections}
    assert np.abs(fit.decision_function(drawn(ax, "boundary"))).max() < 0.01 * np.abs(fit.decision_function(X)).max()
    assert len(curves["boundary"].get_segments()) < 6
    assert as_set(np.asarray(curves["support"].get_offsets())) == as_set(X[fit.support])


def test_the_margin_touches_the_nearest_rows_or_a_witness_is_marked():
    X, y = datasets.separable(40, rng=0)
    found, edges = cpla.separability(X, y), drawn(plot.boundary(cpla.pla(X, y), X, y, margin=True), "margin")
    assert np.abs(found.w[0] + edges @ found.w[1:]) == pytest.approx([found.margin] * 4)
    X, y = datasets.gate("xor")
    assert as_set(drawn(plot.boundary(cpla.pocket(X, y, rng=0), X, y, margin=True), "witness")) == as_set(X)


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_with_many_features_the_height_is_the_distance(form):
    X, y = datasets.separable(50, 6, noise=0.1, rng=0)
    fit = cpla.pla(form(X), y, max_updates=30)
    ax = plot.boundary(fit, form(X), y, test=(X, y))
    distances = (fit.w[0] + X @ fit.w[1:]) / np.linalg.norm(fit.w[1:])
    assert np.sort(drawn(ax, "rows")[:, 1]) == pytest.approx(np.sort(distances))
    assert as_set(drawn(plot.boundary(fit, form(X), y, columns=(4, 1)), "rows")) == as_set(X[:, [4, 1]])


def test_each_of_many_classes_has_its_region():
    X, y = three_classes()
    fit = cpla.pocket(X, y, max_updates=200, rng=0)
    ax, scores = plot.boundary(fit, X, y), np.sort(fit.decision_function(X))
    assert as_set(drawn(ax, "mistake")) == as_set(X[fit.predict(X) != y])
    clear = X[np.diff(scores)[:, -1] > np.median(np.diff(scores)[:, -1])]
    colours = pixels_at(ax, clear)
    assert len(as_set(colours)) == len(as_set(np.column_stack([colours, fit.predict(clear)]))) == 3


def test_with_many_classes_and_features_the_mistakes_lie_below_zero():
    X, y = three_classes(5)
    fit = cpla.pla(X, y, max_updates=20)
    ax = plot.boundary(fit, X, y)
    rows = drawn(ax, "rows")
    assert as_set(rows[rows[:, 1] < 0]) == as_set(drawn(ax, "mistake"))
    assert len(drawn(ax, "mistake")) == fit.errors > 0
    assert ax.get_ylim()[0] < rows[:, 1].min() < rows[:, 1].max() < ax.get_ylim()[1]


def test_several_models_share_a_plane_or_have_a_panel_each():
    fits = [cpla.pla(*NOISY, max_updates=50), cpla.pocket(*NOISY, rng=0), cpla.pocket(*NOISY, max_updates=5, rng=0)]
    ax = plot.boundary(fits, *NOISY)
    names = ["PLA", "Pocket 1", "Pocket 2"]
    assert legend(ax)[2:] == [f"{name}: {fit.errors} wrong" for name, fit in zip(names, fits, strict=True)]
    assert len({to_hex(line.get_color()) for line in ax.lines if line.get_gid() == "boundary"}) == 3
    X, y = three_classes(4)
    models = {"short": cpla.pla(X, y, max_updates=3), "long": cpla.pla(X, y, max_updates=30)}
    assert [ax.get_title().split(":")[0] for ax in plot.boundary(models, X, y)] == ["short", "long"]
    with pytest.raises(ValueError, match="needs 2 axes"):
        plot.boundary(models, X, y, ax=plot.new_axes())


@pytest.mark.parametrize(
    ("X", "y", "options", "remark"),
    [
        (*NOISY, {"max_updates": 0}, "w = 0"),
        (*three_classes(), {"max_updates": 0}, "w = 0"),
        (*three_classes(4), {"max_updates": 0}, "60 of 90"),
        (*NOISY, {"max_updates": 0, "init": [1, 0, 0]}, "Only the bias"),
        ([[5, 5], [6, 7]], [1, 1], {}, "out of view"),
        ([[1, 1]], [1], {}, "0 of 1"),
        ([[1], [2], [4]], [0, 0, 1], {}, "0 of 3"),
        ([[1, 0], [2, 0], [4, 0]], [0, 0, 1], {}, "0 of 3"),
        ([[1e100, 1], [-1e100, 2]], [0, 1], {}, "0 of 2"),
        ([[1, 1, 1], [1, 1, 1]], [0, 1], {"max_updates": 3}, "1 of 2"),
    ],
)
def test_odd_cases_draw_and_say_what_is_odd(X, y, options, remark):
    ax = plot.boundary(cpla.pla(X, y, **options), X, y)
    ax.figure.canvas.draw()
    assert remark in ax.get_title()
    assert len(drawn(ax, "rows")) == len(y)


def test_a_vertical_line():
    X, y = [[-1, 0], [3, 1]], [0, 1]
    assert drawn(plot.boundary(cpla.pla(X, y, init=[-1, 1, 0]), X, y), "boundary")[:, 0] == pytest.approx([1, 1])


def test_a_crowd_is_whole_yet_makes_a_small_svg(tmp_path):
    X, y = datasets.separable(60_000, noise=0.1, rng=0)
    ax = plot.boundary(cpla.pla(X, y, max_updates=9), X, y, ax=plot.new_axes())
    plot.save(ax, tmp_path / "crowd.svg")
    assert len(drawn(ax, "rows")) == 60_000
    assert (tmp_path / "crowd.svg").stat().st_size < 2e6


def test_names_stay_text():
    names = [r"$\bad{$", "_hidden", "<b>x</b>"]
    X, y = pd.DataFrame(three_classes()[0], columns=["$a$", r"\$ & $"]), np.array(names)[three_classes()[1]]
    ax, svg = plot.boundary(cpla.pla(X, y, max_updates=9), X, y), io.StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        ax.figure.savefig(svg, format="svg")
    for text in (r"$\bad{$", "_hidden", "&lt;b&gt;x&lt;/b&gt;", "$a$", r"\$ &amp; $"):
        assert f">{text}</text>" in svg.getvalue()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("is_listed", [True, False])
def test_chinese_finds_a_font_even_if_it_was_installed_after_matplotlib(is_listed, monkeypatch):
    if not any("wqy" in path or "CJK" in path for path in font_manager.findSystemFonts()):
        pytest.skip("no Chinese font is installed")
    if not is_listed:
        own = [font for font in font_manager.fontManager.ttflist if font.name.startswith("DejaVu")]
        monkeypatch.setattr(font_manager.fontManager, "ttflist", own)
    X, y = NOISY.X, np.where(NOISY.y > 0, *(("好瓜", "壞瓜") if is_listed else ("是", "否")))
    ax = plot.boundary(cpla.pla(X, y, max_updates=9), X, y, feature_names=["密度" if is_listed else "重量", "x"])
    ax.figure.canvas.draw()  # a missing glyph warns
    assert len(ax.xaxis.label.get_fontfamily()) == 2


@pytest.mark.parametrize(("style", "theme"), [("default", LIGHT), ("dark_background", DARK)])
def test_it_has_the_apps_colours_and_changes_no_setting(style, theme):
    with pyplot.style.context(style):
        before, ax = dict(matplotlib.rcParams), plot.new_axes()
        assert plot.boundary(cpla.pla(*NOISY, max_updates=9), *NOISY, ax=ax) is ax
        assert dict(matplotlib.rcParams) == before
    assert not pyplot.get_fignums()
    colours = {line.get_marker(): to_hex(line.get_color()) for line in ax.lines if line.get_gid() == "rows"}
    assert colours == {"o": theme.positive, "x": theme.negative}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"target": [1, 2]}, "target must be 3"),
        ({"test": NOISY.X}, "a pair"),
        ({"columns": (0, 5)}, "columns has 5"),
        ({"feature_names": ["a"]}, "1 names"),
        ({"y": NOISY.y[1:]}, "lengths differ"),
        ({"X": NOISY.X * np.nan}, "(?i)nan|missing"),
        ({"model": [1, 2, 3]}, "must be a model"),
    ],
)
def test_bad_input_is_named_and_leaves_no_figure(options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        plot.boundary(**{"model": cpla.pla(*NOISY, max_updates=9), "X": NOISY.X, "y": NOISY.y} | options)
    assert not pyplot.get_fignums()


@pytest.mark.parametrize("kind", ["png", "svg", "pdf"])
def test_a_file_replaces_only_its_own_kind(kind, tmp_path):
    ax, path = plot.boundary(cpla.pla(*NOISY, max_updates=9), *NOISY, ax=plot.new_axes()), tmp_path / f"a.{kind}"
    plot.save(ax, path)
    plot.save(ax, path)
    assert cpla.storage.kind_of(path) == kind
    path.write_text("1,2,3")
    for refused in (lambda: plot.save(ax, path), lambda: plot.check_path(path), lambda: plot.check_path("a.csv")):
        with pytest.raises(ValueError, match=r"a\.\w+"):
            refused()
    assert path.read_text() == "1,2,3"


def test_matplotlib_is_needed_only_for_figures(tmp_path):
    code = "import sys; sys.modules['matplotlib'] = None; import cpla; print('loaded'); cpla.plot"
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "loaded\n"
    assert done.stderr.splitlines()[-1].endswith('pip install "cpla[plot]"')
