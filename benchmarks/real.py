"""Real data: sets that do not separate, many classes, text, and Pocket with no options."""

import warnings
from contextlib import suppress

import numpy as np
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.preprocessing import StandardScaler

import cpla

from . import peers
from .inputs import SHARED_DATA, label, newsgroups, real, real_classes
from .races import SEED, against, table
from .timing import best_time

EPOCHS = 1000


def noisy_sets():
    yield "haberman", *real("haberman.csv")
    yield "hw1_18", *real("hw1_18_train.dat")
    yield "banknotes", *real("data_banknote_authentication.txt")
    yield "pima", *real("pima-indians-diabetes.csv")
    yield "Wisconsin", *real("breast-cancer-wisconsin.data", 4, drop=[0], missing="drop")
    yield "heart", *real("heart_scale")
    yield "german", *real("german.csv")
    yield "spambase", *real("spambase.data")
    yield "USPS, 1 or not", *real("features.train")
    X, y = load_digits(return_X_y=True)
    yield "digits, 8 or not", np.ascontiguousarray(X), np.where(y == 8, 1.0, -1.0)


def noisy_race(X, y):
    """The peers add in other orders, so a score that is 0 but for rounding can send their walks another way."""
    fit = cpla.pla(X, y, max_epochs=EPOCHS)
    assert abs(peers.cyclic_loop(X, y, EPOCHS) / fit.updates - 1) < 0.02, "the loop did other work"
    ours = best_time(lambda: cpla.pla(X, y, max_epochs=EPOCHS))
    theirs = best_time(lambda: peers.scikit_learn(X, y, EPOCHS), 2), best_time(lambda: peers.cyclic_loop(X, y, EPOCHS))
    return [1000 * ours, *(time / ours for time in theirs)]


def class_races():
    sets = {name: real_classes(file) for name, file in [("letter", "letterdata.csv"), ("satimage", "satimage.scale")]}
    sets |= {"MNIST": real_classes("mnist_5k.csv.gz"), "digits": load_digits(return_X_y=True)}
    for name, (rows, labels) in sets.items():
        order = np.random.default_rng(0).permutation(len(rows))  # some of the files are sorted by class
        X, y = np.ascontiguousarray(rows[order]), np.unique(labels, return_inverse=True)[1][order]

        def loop(X=X, y=y):
            return peers.class_loop(X, y, y.max() + 1, 50)

        assert abs(loop() / cpla.pla(X, y, max_epochs=50).updates - 1) < 0.02, "the loop did other work"
        yield (
            f"{name}, {label(X)}, {y.max() + 1} classes",
            against(lambda X=X, y=y: cpla.pla(X, y, max_epochs=50), loop),
        )


def text_races():
    """Without a bias, because scikit-learn shrinks its updates to the bias on sparse rows."""
    X, groups = newsgroups()
    for name, y in [("one group or not", groups == 0), ("ten groups or the others", groups % 2 == 0)]:
        fit = cpla.pla(X, y, x0=0, max_epochs=100)
        peer = Perceptron(shuffle=False, tol=None, max_iter=fit.epochs, fit_intercept=False)
        assert np.allclose(peer.fit(X, y).coef_[0], fit.coef), "scikit-learn made other updates"
        race = against(lambda y=y: cpla.pla(X, y, x0=0, max_epochs=100), lambda y=y, peer=peer: peer.fit(X, y))
        yield f"PLA, {name}, {fit.epochs} epochs; scikit-learn", race
    rows = cpla.pocket(X, y, max_updates=1000, rng=SEED, record=True).trace.rows
    signs = np.where(y, 1.0, -1.0)
    race = against(lambda: cpla.pocket(X, y, max_updates=1000, rng=SEED), lambda: peers.pocket_scipy(X, signs, rows), 1)
    yield "Pocket, 1,000 updates; SciPy's product", race


def bare_pockets():
    X, digits = real_classes("mnist_5k.csv.gz")
    letters, names = real_classes("letterdata.csv")
    others = [("letter, A to M or not", letters[:10_000], names[:10_000] < "N"), ("MNIST, odd or even", X, digits % 2)]
    others += [("MNIST, 8 or not", X, digits == 8), ("satimage, 6 classes", *real_classes("satimage.scale"))]
    others += [("letter, 26 classes", letters[:10_000], names[:10_000])]
    print("\n| `pocket(X, y)` | ms | Errors, median of 5 seeds | Logistic regression's |\n|---|--:|--:|--:|")
    for name, X, y in [*noisy_sets(), *others]:
        scaled = StandardScaler().fit_transform(X)
        logistic = np.count_nonzero(LogisticRegression(C=1e4, max_iter=500).fit(scaled, y).predict(scaled) != y)
        errors = np.median([cpla.pocket(X, y, rng=seed).errors for seed in range(5)])
        time = best_time(lambda X=X, y=y: cpla.pocket(X, y, rng=0), 2)
        print(f"| {name}, {label(X)} | {1000 * time:.0f} | {errors:.0f} | {logistic} |", flush=True)


def hopeless_dual():
    X, y = cpla.datasets.separable(20_000, 10, noise=0.1, rng=0)

    def train():
        with suppress(cpla.NotConvergedError):
            cpla.dual(X / 3, y, kernel="rbf")

    print(f"\nAn RBF `dual` that cannot separate {label(X)} gives up after {best_time(train, 0):.1f} s.")


def main():
    if not SHARED_DATA.is_dir():
        print("The real data files are not at ../shared/data.")
        return
    with warnings.catch_warnings(action="ignore"):
        races = ((f"{name}, {label(X)}", noisy_race(X, y)) for name, X, y in noisy_sets())
        table([f"PLA, {EPOCHS:,} epochs", "cpla, ms", "scikit-learn", "loop"], races, mean=True)
        table(["Many classes, 50 epochs", "cpla, ms", "loop"], class_races(), mean=True)
        table(["20 Newsgroups: work and peer", "cpla, ms", "speed"], text_races())
        bare_pockets()
        hopeless_dual()
