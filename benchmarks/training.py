"""PLA and Pocket against a library and a compiled loop. With CPLA_CHART=FILE it also draws the headline chart."""

import os
from functools import partial

import numpy as np

import cpla
from cpla._core import textbook

from . import peers
from .inputs import generated, label, real
from .races import LOOP_COLUMNS, PLA_COLUMNS, against, pla_race, pocket_race, table
from .timing import best_time

LONG_RUNS = [(10_000, 20, 0.005, 1000), (100_000, 10, 0.005, 300), (10**6, 10, 0.005, 100)]
LONG_RUNS += [(100_000, 100, 0.02, 100), (12_000, 784, 0.02, 100)]
SHORT_RUNS = [(100_000, 2, 0.0001, 0, 10**6), (100_000, 20, 0, 0.1, 10), (20_000, 500, 0, 0.1, 10)]
POCKET_RUNS = [(500, 4, 10_000), (10_000, 10, 5000), (100_000, 20, 2000), (20_000, 200, 1000)]


def long_runs(order):
    for n, d, gap, epochs in LONG_RUNS:
        X, y = generated(n, d, gap)
        yield label(X), pla_race(X, y, epochs, order)
    if sonar := real("sonar.csv", "M"):
        yield "sonar", pla_race(*sonar, 10**7, order)


def short_runs():
    for n, d, gap, noise, epochs in SHORT_RUNS:
        X, y = generated(n, d, gap, noise)
        yield label(X) + (", noisy" if noise else ""), pla_race(X, y, epochs)


def pocket_runs():
    for n, d, updates in POCKET_RUNS:
        X, y = generated(n, d, noise=0.1)
        for order in ("cyclic", "random_mistake"):
            yield f"{label(X)}, {order}", pocket_race(X, y, updates, order)


def single_calls():
    if course := real("hw1_15_train.dat"):
        epochs = cpla.pla(*course).epochs
        yield "`pla` on hw1_15", against(lambda: cpla.pla(*course), lambda: peers.scikit_learn(*course, epochs))
    X, y = generated(10**6, 20, 0.005)
    ours, theirs = cpla.pla(X, y, max_epochs=1), peers.scikit_learn(X, y, 1)
    yield "`predict`, 1M×20", against(lambda: ours.predict(X), lambda: theirs.predict(X))
    yield "`predict`, one row", against(lambda: ours.predict(X[:1]), lambda: theirs.predict(X[:1]))


def textbook_races():
    for n, d, gap, updates in [(10_000, 20, 0.005, 30_000), (100_000, 100, 0.02, 20_000)]:
        yield textbook_race(cpla.pla, *generated(n, d, gap), updates)
    yield textbook_race(cpla.pocket, *generated(10_000, 10, noise=0.1), 5000)


def textbook_race(train, X, y, updates):
    ours = partial(train, X, y, order="cyclic", max_updates=updates)
    theirs = partial(getattr(textbook, train.__name__), np.column_stack([np.ones(len(X)), X]), y, updates)
    assert np.array_equal(ours().w, theirs()[0]), "the textbook found other weights"
    return f"`{train.__name__}`, {label(X)}", against(ours, theirs, 2)


def draw_chart(path, panels):
    from matplotlib.figure import Figure

    figure = Figure((9, 3.2), layout="constrained")
    for axes, (title, results) in zip(figure.subplots(1, 2), panels.items(), strict=True):
        bars = axes.barh(list(results), [ratios[0] for ratios in results.values()], color="#0072b2", height=0.65)
        axes.bar_label(bars, fmt="%.0f×", padding=3)
        axes.set_title(title, loc="left", fontsize=11)
        axes.invert_yaxis()
        axes.margins(x=0.12)
        axes.set_xticks([])
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    figure.savefig(path, dpi=130)


def main():
    print(f"CPU path: {cpla.cpu_path()}")
    pla = table(["PLA, long runs", *PLA_COLUMNS], long_runs("cyclic"), mean=True)
    table(["PLA, short or noisy", *PLA_COLUMNS], short_runs())
    pocket = table(["Pocket", *LOOP_COLUMNS], pocket_runs(), mean=True)
    for order in peers.ORDERS[1:]:
        table([f"PLA, {order}", *LOOP_COLUMNS], long_runs(order), mean=True)
    table(["The same weights as textbook.pyx", "cpla, ms", "speed"], textbook_races())
    table(["One call", "cpla, ms", "scikit-learn"], single_calls())
    if sonar := real("sonar.csv", "M"):
        recorded, plain = (best_time(lambda record=record: cpla.pla(*sonar, record=record)) for record in (True, False))
        print(f"\n`record=True` on sonar takes {recorded / plain - 1:.0%} more time.")
    if path := os.environ.get("CPLA_CHART"):
        draw_chart(path, {"PLA: speed over the faster library": pla, "Pocket: speed over the faster loop": pocket})
