"""The animation's frames, its player and its files, and the notebook."""

import base64
import html
import io
import json
import re
from pathlib import Path

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient
from PIL import Image

import cpla
from cpla import datasets, plot

NOTEBOOK = Path(__file__).parents[2] / "docs" / "perceptron.ipynb"


@pytest.fixture(scope="module")
def film():
    X, y = datasets.li_hang()
    return plot.animation(cpla.pla(X, y, order="first_mistake", record=True), X, y)


def pictures(film):
    frames = json.loads(html.unescape(re.search('data-frames="(.*?)"', film.to_html())[1]))
    return [Image.open(io.BytesIO(base64.b64decode(frame["picture"].split(",")[1]))) for frame in frames]


def test_the_captions_follow_the_textbooks_example(film):
    assert film.updates == [0, *np.repeat(range(1, 8), 2), 7]
    assert [int(re.search(r"row (\d)", caption)[1]) for caption in film.captions[1:-1:2]] == [0, 2, 2, 2, 0, 2, 2]
    assert "its score was 7.\nw goes from (1, 3, 3) to (0, 2, 2).\nWrong: 1 of 3" in film.captions[4]
    assert "w = (−3, 1, 1)" in film.captions[-1]


def test_each_frame_has_its_own_picture_on_an_exact_ground(film):
    frames = [picture.convert("RGB") for picture in pictures(film)]
    assert len({frame.tobytes() for frame in frames}) == len(film)
    assert {frame.getpixel((0, 0)) for frame in frames} == {(255, 255, 255)}


def test_a_frame_does_not_depend_on_those_before_it():
    X, y = datasets.separable(30, 4, noise=0.2, rng=0)
    fit = cpla.pocket(X, y, max_updates=5, rng=0, record=True)
    whole, part = plot.animation(fit, X, y), plot.animation(fit, X, y, steps=[4])
    assert whole.captions[8] == part.captions[2]
    first, second = (np.asarray(each.convert("RGB"), int)[:500] for each in (pictures(whole)[8], pictures(part)[2]))
    assert np.abs(first - second).max() < 64  # above the legend, and but for their palettes


def test_a_long_crowded_run_is_sampled_and_small():
    X, y = datasets.separable(1400, noise=0.1, rng=0)
    fit = cpla.pocket(X, y, max_updates=20_000, rng=0, record=True)
    film = plot.animation(fit, X, y)
    assert len(film) < 70
    assert {1, 2, fit.best_update, 20_000} <= set(film.updates)
    assert len(film.to_html().encode()) < 3e6
    assert f"Wrong: {fit.errors} of 1,400" in film.captions[-1]


def test_many_classes_and_labels_that_look_like_markup():
    X, y = [[2, 0], [0, 2], [-1, -1], [3, 1], [1, 3], [-2, 0]], ["</script>", '"><b>', "$x$"] * 2
    film = plot.animation(cpla.pocket(X, y, order="cyclic", max_updates=2, record=True), X, y)
    assert 'is of class </script>, whose lead over "><b> was 0' in film.captions[1]
    assert film.to_html().count("</script>") == 1
    assert "<b>" not in film.to_html()


def test_other_rows_than_the_runs_are_refused():
    X, y = datasets.separable(20, rng=0)
    fit = cpla.pla(X, y, record=True)
    for rows, labels in ((X[1:], y[1:]), (X + 1, y), (X, -y)):
        with pytest.raises(ValueError, match="training data"):
            plot.animation(fit, rows, labels)


def test_files_replace_only_their_own_kind(film, tmp_path):
    film.save(tmp_path / "run.gif")
    with Image.open(tmp_path / "run.gif") as gif:
        assert gif.n_frames == len(film)
    film.save(tmp_path / "run.html")
    film.save(tmp_path / "run.html")
    for name in ("mine.gif", "mine.html", "mine.csv"):
        (tmp_path / name).write_text("<p>mine")
        with pytest.raises(ValueError, match=name):
            film.save(tmp_path / name)
        assert (tmp_path / name).read_text() == "<p>mine"


def test_the_notebook_runs_and_is_stored_without_outputs(tmp_path, monkeypatch):
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert not any(cell.outputs for cell in cells)
    monkeypatch.delenv("MPLBACKEND", raising=False)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    for cell in cells[1:]:
        assert cell.outputs, cell.source
        for output in cell.outputs:  # a warning would be a stream
            assert {"image/png", "text/html"} & set(output.get("data", ())), output
