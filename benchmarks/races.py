"""One input, timed with cpla and with its peers, after checking that they do the same work."""

from statistics import geometric_mean

import cpla

from . import peers
from .timing import best_time

SEED = cpla.Seed(1)


def pla_race(X, y, epochs, order="cyclic"):
    """cpla's milliseconds, then its speed over the library, the loop, and both again on one thread."""
    options = {"order": order, "max_epochs": epochs, "rng": SEED}
    fit = cpla.pla(X, y, **options)

    def loop():
        if order == "cyclic":
            return peers.cyclic_loop(X, y, fit.epochs)
        return peers.random_loop(X, y, fit.epochs, peers.ORDERS.index(order), SEED.value)

    assert loop() == fit.updates, "the loop made other updates"
    ours, alone = (best_time(lambda n_jobs=n_jobs: cpla.pla(X, y, n_jobs=n_jobs, **options), 7) for n_jobs in (None, 1))
    theirs = [peers.library_time(X, y, fit.epochs)] if order == "cyclic" else []
    theirs.append(best_time(loop, 3))
    return [1000 * ours, *(time / own for own in (ours, alone) for time in theirs)]


def pocket_race(X, y, updates, order):
    """cpla's milliseconds, then its speed over the faster of the loop and NumPy, and that on one thread."""
    options = {"order": order, "max_updates": updates, "rng": SEED}
    fit = cpla.pocket(X, y, record=True, **options)

    def loop():
        return peers.pocket_loop(X, y, updates, order == "random_mistake", SEED.value)[0]

    assert loop() == fit.errors, "the loop found another pocket"
    ours, alone = (
        best_time(lambda n_jobs=n_jobs: cpla.pocket(X, y, n_jobs=n_jobs, **options), 7) for n_jobs in (None, 1)
    )
    theirs = min(best_time(loop, 1), best_time(lambda: peers.pocket_numpy(X, y, fit.trace.rows), 2))
    return [1000 * ours, theirs / ours, theirs / alone]


def against(ours, theirs, repeats=5):
    """cpla's milliseconds, and its speed over one peer."""
    own = best_time(ours)
    return [1000 * own, best_time(theirs, repeats) / own]


def table(heading, rows, mean=False):
    """Print (name, [milliseconds, ratio, ...]) rows as they come, and return them."""
    print(f"\n| {' | '.join(heading)} |\n|---{'|--:' * (len(heading) - 1)}|")
    results = {}
    for name, (milliseconds, *ratios) in rows:
        results[name] = ratios
        cells = [name, f"{float(f'{milliseconds:.3g}'):g}", *(f"{ratio:.1f}×" for ratio in ratios)]
        print(f"| {' | '.join(cells)} |", flush=True)
    if mean:
        means = (f"**{geometric_mean(column):.1f}×**" for column in zip(*results.values(), strict=True))
        print(f"| **geometric mean** | | {' | '.join(means)} |")
    return results


PLA_COLUMNS = ["cpla, ms", "library", "loop", "library, 1 thread", "loop, 1 thread"]
LOOP_COLUMNS = ["cpla, ms", "loop", "loop, 1 thread"]
