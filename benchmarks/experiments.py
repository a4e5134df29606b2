"""The course's repeated trials, against one compiled loop that does them all."""

import numpy as np

import cpla
from cpla._inputs.seeds import draw_seeds

from . import peers
from .inputs import real
from .races import against, table

TRIALS = 2000


@peers.compiled
def same_shuffles(X, y, seeds):
    return np.array([peers.random_loop(X, y, 10**6, 1, seed) for seed in seeds])


@peers.compiled
def numbas_shuffles(X, y, count):
    updates = np.empty(count)
    for trial in range(count):
        order = np.random.permutation(len(y))  # noqa: NPY002
        updates[trial] = peers.cyclic_loop(X[order], y[order], 10**6)
    return updates


@peers.compiled
def pockets(X, y, X_test, y_test, seeds):
    errors = np.empty((len(seeds), 2))
    for trial, seed in enumerate(seeds):
        _, best, best_bias, last, last_bias = peers.pocket_loop(X, y, 50, True, seed)
        errors[trial, 0] = peers.count_errors(X_test, y_test, best, best_bias)
        errors[trial, 1] = peers.count_errors(X_test, y_test, last, last_bias)
    return errors / len(y_test)


def races():
    seeds, course = draw_seeds(0, TRIALS), real("hw1_15_train.dat")
    train, test = real("hw1_18_train.dat"), real("hw1_18_test.dat")

    def shuffled():
        return cpla.trials(cpla.pla, *course, n=TRIALS, rng=0)

    def pocketed():
        return cpla.trials(cpla.pocket, *train, n=TRIALS, test=test, max_updates=50, rng=0)

    assert (same_shuffles(*course, seeds) == shuffled().updates).all()
    assert np.allclose(pockets(*train, *test, seeds)[:, 0], pocketed().test_error)
    yield "PLA, loop with numba's own shuffle", against(shuffled, lambda: numbas_shuffles(*course, TRIALS))
    yield "PLA, loop with cpla's random numbers", against(shuffled, lambda: same_shuffles(*course, seeds))
    yield "Pocket, loop with cpla's random numbers", against(pocketed, lambda: pockets(*train, *test, seeds))


def main():
    if real("hw1_15_train.dat"):
        table([f"{TRIALS:,} trials", "cpla, ms", "speed"], races())
    else:
        print("The course files are not at ../shared/data.")
