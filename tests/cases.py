"""Seeded random cases across options, dtypes, layouts and shortcuts, and their check against the reference."""

from contextlib import contextmanager
from unittest import mock

import numpy as np
from scipy import sparse

import cpla
from cpla._training.costs import SCREEN_COSTS
from cpla._training.planner import Planner
from reference import Reference

ORDERS = cpla.OPTIONS["order"].choices
TIES = cpla.OPTIONS["tie"].choices
SHORTCUTS = ("plain", "filter", "screen", "coarse", "running", "columns")
FORMS = (
    np.array,
    np.asfortranarray,
    np.ndarray.tolist,
    sparse.csr_array,
    sparse.csc_matrix,
    lambda X: X[::-1].copy()[::-1],
)


@contextmanager
def forced(shortcut):
    """Runs made inside take this shortcut from their first visit. Gives a list of the planners."""
    planners = []

    class Forced(Planner):
        def __init__(self, problem, walk, plain, pocket):
            super().__init__(problem, walk, plain, pocket)
            planners.append(self)
            if problem.is_linear and shortcut != "plain":
                self.use(shortcut)
                if pocket is not None:
                    self.batch_counts()
            self._may_batch = False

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


def check_case(number):
    rng = np.random.default_rng(number)
    n, d = (
        int(rng.choice([1, 2, 3, 5, 9, 17, 33, 70])),
        int(rng.choice([1, 2, 3, 4, 7, 8, 9, 15, 20, 47, 55])),
    )
    algorithm = str(rng.choice(["pla", "pocket", "dual"]))
    X, is_exact = draw_rows(rng, min(n, 17) if algorithm == "pocket" else n, d)
    y = np.where(X @ rng.standard_normal(d) + rng.standard_normal() > 0, 1, -1)
    y[rng.random(len(y)) < rng.choice([0, 0, 0.2])] *= -1
    options = draw_options(rng, algorithm, d, is_exact)
    form, shortcut = FORMS[rng.integers(len(FORMS))], rng.choice(SHORTCUTS)
    with forced(shortcut):
        fit = getattr(cpla, algorithm)(form(X), y, rng=cpla.Seed(number), record=True, **options)

    context = f"case {number}: {algorithm} {X.shape} {shortcut} {options}"
    gram = ((X @ X.T + 1) ** options["degree"]).tolist() if "kernel" in options else None
    expected = Reference(X, y, pocket=algorithm == "pocket", gram=gram, seed=number, **options)
    assert fit.trace.rows.tolist() == expected.rows, context
    assert (fit.stop, fit.converged) == (expected.stop, expected.converged), context
    assert fit.weights.tolist() == expected.answer, context
    assert fit.scale == expected.scale, context
    assert fit.errors == expected.errors(expected.answer) == np.count_nonzero(fit.predict(form(X)) != y), context
    assert fit.trace.model_at(fit.updates).weights.tolist() == (fit.last or fit).weights.tolist() == expected.w, context
    if fit.epochs is not None:
        assert fit.visits == expected.visits, context
    if algorithm == "pocket" and not fit.converged:
        assert fit.trace.improvements.tolist() == expected.improvements, context
