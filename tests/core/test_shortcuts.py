"""Each shortcut, forced on, against the plain loop, on inputs built to break its bound."""

import itertools

import numpy as np
import pytest
from scipy import sparse
from sklearn.datasets import load_digits

import cpla
from cases import ORDERS, TIES, forced, walk_weights
from cpla import datasets
from cpla._inputs.options import Settings
from cpla._inputs.problem import Problem
from cpla._training.engine import Engine

SHORTCUTS = ["filter", "screen", "coarse", "blocks", "running"]


def labelled(rng, X, noise=0.0):
    scores = (X / np.maximum(np.abs(X).max(axis=0), 1e-300)) @ rng.standard_normal(X.shape[1])
    return X, np.where((scores > np.median(scores)) ^ (rng.random(len(X)) < noise), 1, -1)


def ties(rng, n, d):
    return *labelled(rng, rng.integers(-1, 2, (n, d)).astype(float), 0.03), {}


def decimal_ties(rng, n, d):
    """Scores that would be 0 but for rounding."""
    return *labelled(rng, rng.integers(-2, 3, (n, d)) * 0.1, 0.03), {"x0": 0.1}


def on_the_boundary(rng, n, d):
    """Rows from a few ulps to a few rounding steps of the filter away from weights that hardly move."""
    w, X = rng.standard_normal(d), rng.standard_normal((n, d))
    X += np.outer(rng.standard_normal(n) * 10.0 ** rng.choice([-17, -15, -5, -4, -3], n) - X @ w, w) / (w @ w)
    return X, np.where((X @ w > 0) ^ (rng.random(n) < 0.1), 1, -1), {"x0": 0, "init": np.append(0, w), "eta": 1e-9}


def absorbed_updates(rng, n, d):
    """Steps of about an ulp of the weights, so that float64's own rounding decides."""
    X, y, options = on_the_boundary(rng, n, d)
    return X, y, {**options, "eta": 1e-16}


def duplicates_and_zeros(rng, n, d):
    X = rng.standard_normal((7, d))[rng.integers(7, size=n)] * (rng.random((n, 1)) > 0.1)
    return *labelled(rng, X), {"x0": 0}


def scaled_columns(rng, n, d):
    return *labelled(rng, rng.standard_normal((n, d)) * np.logspace(-6, 6, d)), {}


def scaled_rows(rng, n, d):
    return *labelled(rng, rng.standard_normal((n, d)) * 10.0 ** rng.choice([-300, -160, -20, 0, 110], (n, 1))), {
        "x0": 0
    }


def huge(rng, n, d):
    return *labelled(rng, rng.standard_normal((n, d)) * 1e118), {"x0": 1e118}


def tiny(rng, n, d):
    return *labelled(rng, rng.standard_normal((n, d)) * 1e-118), {"x0": 0, "margin": 1e-236}


def uncentred(rng, n, d):
    X, y = labelled(rng, rng.standard_normal((n, d)))
    return (X + 300).astype(np.float32), y, {}


def with_margin(rng, n, d):
    return *labelled(rng, rng.standard_cauchy((n, d))), {"margin": 30}


def weighted(rng, n, d):
    X, y, options = decimal_ties(rng, n, d)
    return X, y, {**options, "sample_weight": rng.choice([0.1, 1, 3, 700], n)}


def settling(rng, n, d):
    return *labelled(rng, rng.standard_normal((n, d))), {}


MAKERS = [
    ties, decimal_ties, on_the_boundary, absorbed_updates, duplicates_and_zeros, scaled_columns, scaled_rows,
    huge, tiny, uncentred, with_margin, weighted, settling,
]  # fmt: skip
SHAPES = [(31, 1), (33, 2), (63, 7), (64, 15), (65, 16), (127, 47), (129, 48), (257, 3), (700, 2), (500, 130)]


def outcome(shortcut, train, X, y, options):
    with forced(shortcut) as planners:
        fit = train(X, y, record=True, rng=0, **options)
    counting = "plain" if train is not cpla.pocket else "batch" if shortcut == "filter" else shortcut
    assert (planners[0].scanning, planners[0].counting) == (shortcut, counting)
    improvements = None if fit.trace.improvements is None else fit.trace.improvements.tolist()
    return fit.trace.rows.tolist(), walk_weights(fit), fit.errors, fit.visits, fit.stop, improvements


def assert_same(shortcut, train, make, updates):
    rng = np.random.default_rng(0)
    for n, d in SHAPES:
        for order in ORDERS:
            if shortcut == "blocks" and order in ("reshuffled", "sampled"):
                continue
            X, y, options = make(rng, n, d)
            options = {"order": order, "tie": str(rng.choice(TIES)), "max_updates": updates, **options}
            assert outcome(shortcut, train, X, y, options) == outcome("plain", train, X, y, options), (n, d, options)


@pytest.mark.parametrize("make", MAKERS)
@pytest.mark.parametrize("shortcut", SHORTCUTS)
def test_scanners_make_the_plain_loops_updates(shortcut, make):
    assert_same(shortcut, cpla.pla, make, 2500)


@pytest.mark.parametrize("make", MAKERS)
@pytest.mark.parametrize(
    ("shortcut", "train"), [("compact", cpla.pla), ("columns", cpla.pla), ("columns", cpla.pocket)]
)
def test_sparse_shortcuts_make_the_plain_loops_updates(shortcut, train, make):
    def make_sparse(rng, n, d):
        X, y, options = make(rng, n, d)
        return sparse.csr_array(X), y, options

    assert_same(shortcut, train, make_sparse, 300 if train is cpla.pla else 60)


@pytest.mark.parametrize("make", MAKERS)
@pytest.mark.parametrize("train", [cpla.pla, cpla.pocket])
def test_blocks_of_many_classes_make_the_plain_loops_updates(train, make):
    def make_classes(rng, n, d):
        X, y, options = make(rng, n, d)
        classes = rng.choice([3, 4, 5, 7, 10, 19])
        y = np.where(rng.random(n) < 0.2, rng.integers(classes, size=n), y < 0)
        y[:classes] = range(classes)
        if "init" in options:  # every class then scores about 0 on every row, so rivals are as close as leads
            options["init"] = np.outer([1, -1, *rng.uniform(-1, 1, classes - 2)], options["init"])
        return X, y, {**options, "tie": "mistake", "repeat": rng.random() < 0.3}

    assert_same("blocks", train, make_classes, 800 if train is cpla.pla else 60)


@pytest.mark.parametrize(("classes", "has_blocks"), [(256, True), (257, False)])
def test_the_most_classes_that_blocks_take(classes, has_blocks):
    X, y = np.random.default_rng(0).standard_normal((600, 3)), np.arange(600) % classes
    with forced("blocks", if_supported=True) as planners:
        fit = cpla.pocket(X, y, max_updates=100, rng=0)
    with forced("plain"):
        assert walk_weights(fit) == walk_weights(cpla.pocket(X, y, max_updates=100, rng=0))
    assert (planners[0].counting == "blocks") == has_blocks


@pytest.mark.parametrize("make", MAKERS)
def test_batched_counts_fill_the_same_pocket(make):
    assert_same("filter", cpla.pocket, make, 300)


@pytest.mark.parametrize("make", MAKERS)
def test_batched_counts_find_the_same_best_when_improvements_go_unrecorded(make):
    rng = np.random.default_rng(1)
    for n, d in [*SHAPES, (6209, 3)]:  # the last has enough rows for a guess at each batch's best
        X, y, options = make(rng, n, d)
        fits = []
        for shortcut in ("plain", "filter"):
            with forced(shortcut) as planners:
                fits.append(cpla.pocket(X, y, rng=0, max_updates=600, **options))
        assert planners[0].counting == "batch"
        assert len({(fit.best_update, fit.errors, fit.last.errors, fit.w.tobytes()) for fit in fits}) == 1


@pytest.mark.parametrize("updates", [1, 17, 18, 19, 71, 72, 73, 233, 234, 235, 719, 720, 721])
def test_either_side_of_a_batch(updates):
    X, y = datasets.separable(400, 30, noise=0.1, rng=updates)
    options = {"max_updates": updates}
    assert outcome("filter", cpla.pocket, X, y, options) == outcome("plain", cpla.pocket, X, y, options)


@pytest.mark.parametrize("d", [3, 60])
@pytest.mark.parametrize(
    ("shortcut", "order"),
    [(name, order) for name in SHORTCUTS for order in ("cyclic", "shuffled" if name == "blocks" else "reshuffled")],
)
def test_shortcuts_do_skip_work(shortcut, d, order):
    with forced(shortcut) as planners:
        fit = cpla.pla(*datasets.separable(2500, d, margin=1e-4, rng=0), order=order, max_epochs=400, rng=0)
    scanner = planners[0]._scanners[shortcut]
    assert scanner.fallbacks < fit.visits / 20
    if shortcut in ("screen", "coarse"):
        assert scanner.filtered < fit.visits * 0.7


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize(("n", "d", "noise"), [(150, 40, 0), (40_000, 6, 0), (8000, 90, 0), (30_000, 12, 0.001)])
def test_the_planners_own_choices_change_nothing(n, d, noise, order):
    X, y = datasets.separable(n, d, margin=1e-4, noise=noise, rng=1)
    options = {"order": order, "max_updates": 6000, "rng": 0}
    with forced("plain"):
        plain = cpla.pla(X, y, **options)
    fit = cpla.pla(X, y, **options)
    assert (fit.w.tolist(), fit.visits) == (plain.w.tolist(), plain.visits)


def wide_sparse_rows(n, d, density):
    rng = np.random.default_rng(0)
    X = sparse.random_array((n, d), density=density, rng=rng, format="csr", data_sampler=rng.standard_normal)
    return X, X @ rng.standard_normal(d) > 0


def test_a_pocket_that_copies_only_the_changed_weights_holds_the_whole_of_them():
    X, y = wide_sparse_rows(300, 20_000, 0.001)
    for labels in (y, np.arange(300) % 4):
        fit = cpla.pocket(X, labels, max_updates=150, rng=0, record=True)
        assert len(fit.trace.improvements) > 20
        assert fit.w.tolist() == fit.trace.weights_at(fit.best_update).tolist()


def set_slice_time(monkeypatch, nanoseconds):
    monkeypatch.setattr("cpla._training.planner.perf_counter_ns", itertools.count(0, nanoseconds).__next__)


@pytest.mark.parametrize(("nanoseconds", "expected"), [(1, "plain"), (10**9, "blocks")])
def test_a_plain_loop_that_the_clock_shows_to_be_quick_is_kept(nanoseconds, expected, monkeypatch):
    set_slice_time(monkeypatch, nanoseconds)
    engine = Engine(Problem(*normal_rows(1000, 8, 0, 0.2), Settings.of("pla", max_epochs=1000)))
    engine.advance()
    assert engine.planner.scanning == expected


def normal_rows(n, d, gap, noise=0):
    """As the benchmarks draw them."""
    rng = np.random.default_rng(0)
    X, normal = rng.standard_normal((n, d)), rng.standard_normal(d)
    y = np.where(X @ normal > 0, 1, -1)
    return X + np.outer(gap * y, normal / np.linalg.norm(normal)), np.where(rng.random(n) < noise, -y, y)


@pytest.mark.parametrize(
    ("make", "algorithm", "limit", "expected"),
    [
        (lambda: normal_rows(10_000, 20, 0.005), "pla", {"max_epochs": 1000}, "screen"),
        (lambda: normal_rows(100_000, 10, 0.005), "pla", {"max_epochs": 300}, "screen"),
        (lambda: normal_rows(12_000, 784, 0.02), "pla", {"max_epochs": 100}, "coarse"),
        (lambda: normal_rows(1000, 60, 0, 0.05), "pla", {"max_epochs": 1000}, "blocks"),
        (lambda: load_digits(return_X_y=True), "pla", {"max_epochs": 50}, "blocks"),
        (lambda: load_digits(return_X_y=True), "pocket", {"max_updates": 50}, "blocks"),
        (lambda: normal_rows(5000, 30, 0.01), "pla", {"order": "random_mistake"}, "filter"),
        (lambda: normal_rows(2000, 8, 0, 0.02), "pla", {"max_epochs": 1000}, "blocks"),
        (lambda: normal_rows(200, 60, 0, 0.08), "pla", {"max_epochs": 10**4, "order": "reshuffled"}, "running"),
        (lambda: wide_sparse_rows(20_000, 10_000, 0.005), "pla", {"max_epochs": 5}, "compact"),
        (lambda: wide_sparse_rows(20_000, 10_000, 0.005), "pla", {"max_epochs": 200}, "columns"),
        (lambda: wide_sparse_rows(20_000, 10_000, 0.005), "pocket", {"max_updates": 100}, "columns"),
        (lambda: normal_rows(10_000, 10, 0, 0.1), "pocket", {"max_updates": 5000}, "batch"),
        (lambda: normal_rows(500, 4, 0, 0.1), "pocket", {"max_updates": 10_000}, "batch"),
    ],
)
def test_the_benchmarks_shapes_choose_their_shortcuts(make, algorithm, limit, expected, monkeypatch):
    set_slice_time(monkeypatch, 10**9)
    engine, chosen = Engine(Problem(*make(), Settings.of(algorithm, rng=0, **limit))), set()
    engine.advance(report=lambda _: chosen.update((engine.planner.scanning, engine.planner.counting)))
    assert expected in chosen


def test_a_kernels_pocket_is_the_same_on_wide_sparse_rows():
    X, y = wide_sparse_rows(60, 5000, 0.002)
    fits = [cpla.pocket(rows, y, kernel="poly", gamma=1, max_updates=20, rng=0) for rows in (X, X.toarray())]
    assert walk_weights(fits[0]) == walk_weights(fits[1])


def test_batches_shrink_to_fit_very_wide_rows():
    engine = Engine(Problem(*normal_rows(70, 40_000, 0), Settings.of("pocket", max_updates=20, rng=0)))
    engine.advance()
    assert engine.planner.counting == "batch"


@pytest.mark.parametrize("weights", [None, np.arange(20_000) % 7 + 1])
def test_batches_go_unsorted_when_memory_is_short(weights, monkeypatch):
    X, y = normal_rows(20_000, 4, 0, 0.1)
    X, options = X.astype(np.float32), {"max_updates": 100, "sample_weight": weights}
    monkeypatch.setattr("cpla._training.costs._SPARE_BYTES", 240_000)  # room for the filter, and not for the table
    engine = Engine(Problem(X, y, Settings.of("pocket", rng=0, **options)))
    engine.advance()
    with forced("plain"):
        plain = cpla.pocket(X, y, rng=0, **options)
    assert engine.planner.counting == "batch"
    assert (engine.result().w.tolist(), engine.result().last.errors) == (plain.w.tolist(), plain.last.errors)
