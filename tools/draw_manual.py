"""Draws the images in docs/images again, by running the manual's own examples.

Usage: python tools/draw_manual.py FOLDER, where FOLDER holds the data files of the course exercises.
Only histograms and curves are kept from those files, and never a figure of their rows.
"""

import contextlib
import re
import shutil
import sys
import tempfile
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib import pyplot
from matplotlib.figure import Figure
from PIL import Image

from cpla.plot._pixels import with_palette

DOCS = Path(__file__).resolve().parents[1] / "docs"
PAGES = ("figures.md", "exercises.md")
EXAMPLE_AND_IMAGES = re.compile(r"^```python\n(.*?)^```\n\n?((?:!\[[^\n]*\n)*)", re.MULTILINE | re.DOTALL)


def pixels(figure: Figure) -> np.ndarray:
    figure.canvas.draw()
    return np.asarray(figure.canvas.buffer_rgba())[..., :3]


def write(name: str, figures: list[Figure]) -> None:
    """Several figures go two to a row."""
    rows = [np.hstack([pixels(figure) for figure in figures[k : k + 2]]) for k in range(0, len(figures), 2)]
    with_palette(Image.fromarray(np.vstack(rows))).save(DOCS / name, optimize=True)


def draw_page(page: Path) -> None:
    """The images that directly follow an example are its figures, one each or all in one."""
    namespace: dict[str, object] = {}
    for example, links in EXAMPLE_AND_IMAGES.findall(page.read_text(encoding="utf-8")):
        exec(example, namespace)
        names, figures = re.findall(r"\((images/.*?)\)", links), list(map(pyplot.figure, pyplot.get_fignums()))
        for k, name in enumerate(names):
            write(name, figures if len(names) == 1 else [figures[k]])
        pyplot.close("all")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    matplotlib.use("agg")
    pyplot.style.use(["default", {"figure.figsize": (5.6, 4.2)}])
    with tempfile.TemporaryDirectory() as scratch:
        for file in filter(Path.is_file, Path(sys.argv[1]).iterdir()):
            shutil.copyfile(file, Path(scratch, file.name))
        with contextlib.chdir(scratch):
            for page in PAGES:
                draw_page(DOCS / page)


if __name__ == "__main__":
    main()
