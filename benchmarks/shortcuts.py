"""What each shortcut wins, on an input that suits it, over the same run without it."""

from contextlib import AbstractContextManager
from unittest import mock

from sklearn.datasets import load_digits

import cpla
from cpla._training.costs import Shortcuts

from .inputs import generated, real, sparse_rows
from .races import against, table

BUILD = Shortcuts.scanner


def replacing(**others: str | None) -> AbstractContextManager[object]:
    def scanner(self, name):
        name = others.get(name, name)
        return name and BUILD(self, name)

    return mock.patch.object(Shortcuts, "scanner", scanner)


def race(train, data, without, ours=None, **options):
    def run(patch):
        with patch or replacing():
            train(*data, rng=0, **options)

    return against(lambda: run(ours), lambda: run(without), 3)


def races():
    if rows := real("german.csv"):
        yield "blocks, german, over the plain loop", race(cpla.pla, rows, replacing(blocks=None), max_epochs=1000)
    rows = load_digits(return_X_y=True)
    yield "class blocks, digits, over the plain loop", race(cpla.pla, rows, replacing(blocks=None), max_epochs=50)
    rows = generated(100_000, 10, 0.005)
    yield (
        "filter, 100k×10, over the plain loop",
        race(cpla.pla, rows, replacing(screen=None, blocks=None), replacing(screen="filter")),
    )
    rows = generated(100_000, 100, 0.02)
    yield "screen, 100k×100, over the filter", race(cpla.pla, rows, replacing(screen="filter"), max_epochs=100)
    rows = generated(12_000, 784, 0.02)
    yield "coarse, 12k×784, over the screen", race(cpla.pla, rows, replacing(coarse="screen"), max_epochs=100)
    if rows := real("sonar.csv", "M"):
        yield "running, sonar, over blocks", race(cpla.pla, rows, replacing(running=None))
    rows = sparse_rows()
    plain, compact = replacing(columns=None, compact=None), replacing(columns=None)
    yield "compact, sparse 100k×50k, over the plain loop", race(cpla.pla, rows, plain, compact)
    yield "columns, sparse 100k×50k, over compact", race(cpla.pla, rows, compact)
    yield "columns, Pocket on the same, over plain counts", race(cpla.pocket, rows, plain, max_updates=100)
    unbatched = mock.patch.object(Shortcuts, "counter", return_value=None)
    yield "batch, 10k×10, over plain counts", race(cpla.pocket, generated(10_000, 10, noise=0.1), unbatched)


def main():
    table(["Shortcut", "with it, ms", "speed"], races())
