"""Seeded random cases across options, dtypes, layouts and shortcuts, and their check against the reference."""

from contextlib import contextmanager
from unittest import mock

import numpy as np
from scipy import sparse

import cpla
from cpla._results.model import scorer_of
from cpla._training.costs import SCREEN_COSTS
from cpla._training.planner import Planner
from reference import ClassReference, Reference

ORDERS = cpla.OPTIONS["order"].choices
TIES = cpla.OPTIONS["tie"].choices
SHORTCUTS = ("plain", "filter", "screen", "coarse", "blocks", "running", "compact", "columns")
FORMS = (
    np.array,
    np.asfortranarray,
    np.ndarray.tolist,
    sparse.csr_array,
    sparse.csc_matrix,
    lambda X: X[::-1].copy()[::-1],
)


def walk_weights(model):
    """Class after class, before eta scales them."""
    return scorer_of(model).weights.T.ravel().tolist()


@contextmanager
def forced(shortcut, *, if_supported=False):
    """Runs made inside take this shortcut from their first visit, or fail. Gives a list of their planners."""
    planners = []

    class Forced(Planner):
        def __init__(self, problem, walk, plain, pocket):
            super().__init__(problem, walk, plain, pocket)
            planners.append(self)
            if shortcut != "plain" and (self._shortcuts.supports(shortcut) or not if_supported):
                if pocket is not None and (shortcut == "columns" or problem.n_classes > 2):
                    self.count_by(shortcut)
                else:
                    self.use(shortcut)
                    if self._shortcuts.supports("batch"):
                        self.speed_up_counts()
                assert self.scanning == shortcut, f"{shortcut} declined to run"
            self._counts_slowly = False

        def review(self, *limits):
            pass

    free = dict.fromkeys(SCREEN_COSTS, (0, 0))  # so that the screen anchors as often as it can
    with mock.patch("cpla._training.engine.Planner", Forced), mock.patch.dict(SCREEN_COSTS, free):
        yield planners


def draw_rows(rng, n, d):
    """Rows, and whether sums of them are exact."""
    kind = rng.choice(["ties", "ties", "normal", "float32", "scaled", "binary"])
    if kind in ("ties", "binary"):
        return rng.integers(0 if kind == "binary" else -2, 2 if kind == "binary" else 3, (n, d)).astype(float), True
    X = rng.standard_normal((n, d))
    if kind == "scaled":
        X *= 10.0 ** rng.integers(-6, 7, d)
    return X.astype(np.float32 if kind == "float32" else float), False


def draw_options(rng, algorithm, d, is_exact):
    def sometimes(chance):
        return rng.random() < chance

    options = {"order": str(rng.choice(ORDERS)), "tie": str(rng.choice(TIES)), "max_updates": int(rng.integers(0, 120))}
    if "mistake" not in options["order"]:
        if sometimes(0.5):
            options["max_epochs"] = int(rng.integers(0, 8))
        if sometimes(0.25):
            options["streak"] = int(rng.integers(1, 60))
        if algorithm != "pocket" and is_exact and sometimes(0.3):
            options["average"] = True
    for name, values in {"eta": [0.5, 0.25, 2], "x0": [0, 0, 2, -1], "margin": [0.5, 1, 4], "repeat": [True]}.items():
        if sometimes(0.25):
            options[name] = values[rng.integers(len(values))]
    if algorithm == "pocket" and sometimes(0.2):
        options["max_improvements"] = int(rng.integers(0, 5))
    if algorithm != "pla" and is_exact and sometimes(0.4):
        options.update(kernel="poly", gamma=1, degree=int(rng.integers(1, 4)))
    elif algorithm != "dual" and sometimes(0.2):
        options["init"] = rng.integers(-3, 4, d + 1).tolist()
    return options


def draw_labels(rng, X, n_classes):
    """±1 for two classes. More are numbered from 0, and each of them has a row."""
    noisy = rng.random(len(X)) < rng.choice([0, 0, 0.2])
    if n_classes == 2:
        return np.where((X @ rng.standard_normal(X.shape[1]) + rng.standard_normal() > 0) ^ noisy, 1, -1)
    y = ((X @ rng.standard_normal((X.shape[1], n_classes))).argmax(axis=1) + noisy) % n_classes
    absent = np.setdiff1d(range(n_classes), y)
    return np.arange(len(X)) % n_classes if len(absent) else y


def check_case(number):
    rng = np.random.default_rng(number)
    algorithm = str(rng.choice(["pla", "pocket", "dual"]))
    n = int(rng.choice([1, 2, 3, 5, 9, 17, 17, 17] if algorithm == "pocket" else [1, 2, 3, 5, 9, 17, 33, 70]))
    is_binary = algorithm == "dual" or n < 3 or rng.random() < 0.7
    n_classes = 2 if is_binary else min(n, rng.choice([3, 4, 8, 9, 17, 26, 41]))
    d = int(rng.choice([1, 2, 3, 4, 7, 8, 9, 15, 20, 47, 55] if n_classes == 2 else [1, 2, 3, 9]))
    X, is_exact = draw_rows(rng, n, d)
    y = draw_labels(rng, X, n_classes)
    options = draw_options(rng, algorithm, d, is_exact)
    if rng.random() < 0.3:
        options["sample_weight"] = (rng.integers(1, 9, n) / (4 if is_exact else 3)).tolist()
    plain_options = dict(options)
    if n_classes > 2:
        options = {name: value for name, value in options.items() if name not in ("tie", "kernel", "gamma", "degree")}
        plain_options = dict(options)
        if "init" in options:
            options["init"] = rng.integers(-3, 4, (n_classes, d + 1))
            plain_options["init"] = options["init"].ravel().tolist()
    form, shortcut = FORMS[rng.integers(len(FORMS))], rng.choice(SHORTCUTS)
    with forced(shortcut, if_supported=True):
        fit = getattr(cpla, algorithm)(form(X), y, rng=cpla.Seed(number), record=True, **options)

    context = f"case {number}: {algorithm} {X.shape} {n_classes} classes {shortcut} {options}"
    gram = ((X @ X.T + 1) ** options["degree"]).tolist() if "kernel" in options else None
    kind = Reference if n_classes == 2 else ClassReference
    expected = kind(X, y, pocket=algorithm == "pocket", gram=gram, seed=number, **plain_options)
    assert fit.trace.rows.tolist() == expected.rows, context
    assert (fit.stop, fit.converged) == (expected.stop, expected.converged), context
    assert (walk_weights(fit), scorer_of(fit).scale) == (expected.answer, expected.scale), context
    assert fit.errors == expected.errors(expected.answer) == np.count_nonzero(fit.predict(form(X)) != y), context
    assert walk_weights(fit.trace.model_at(fit.updates)) == walk_weights(fit.last or fit) == expected.w, context
    if fit.epochs is not None:
        assert (fit.visits, fit.trace.visits.tolist()) == (expected.visits, expected.update_visits), context
    if algorithm == "pocket" and not fit.converged:
        assert fit.trace.improvements.tolist() == expected.improvements, context
