"""The curves and the histogram, against numbers worked out here."""

import numpy as np
import pytest
from matplotlib import pyplot
from scipy import sparse

import cpla
from cpla import datasets, plot

NOISY = datasets.separable(60, noise=0.15, rng=0)
CLEAN = datasets.separable(60, margin=0.03, rng=0)


def walk(fit, X, y):
    """Every w of a plain run."""
    rows = np.column_stack([np.ones(len(X)), X]) * y[:, None]
    return np.cumsum([np.zeros(rows.shape[1]), *rows[fit.trace.rows]], axis=0)


def curves(ax):
    return {line.get_label(): line.get_xydata().T for line in ax.lines}


def test_the_error_curves():
    X, y = NOISY
    fit = cpla.pocket(X, y, max_updates=30, rng=0, record=True)
    shown = curves(plot.errors(fit, X, y, test=(X, -y)))
    rates = [np.mean((w[0] + X @ w[1:] > 0) != (y > 0)) for w in walk(fit, X, y)]
    assert shown["current w, training"][1] == pytest.approx(rates)
    assert shown["pocket, training"][1] == pytest.approx(np.minimum.accumulate(rates))
    assert shown["pocket, test"][1] == pytest.approx(1 - np.minimum.accumulate(rates))


def test_a_long_run_is_sampled_but_keeps_every_change_of_the_pocket():
    fit = cpla.pocket(*NOISY, max_updates=50_000, rng=0, record=True)
    steps = curves(plot.errors(fit, *NOISY))["pocket"][0]
    assert len(steps) < 600
    assert {0, 50_000, *fit.trace.improvements} <= set(steps)


@pytest.mark.parametrize("options", [{}, {"init": [1, -5, 2]}, {"margin": 1}, {"sample_weight": np.arange(60) % 3 + 1}])
def test_the_proofs_curves_keep_their_order(options):
    fit = cpla.pla(*CLEAN, record=True, **options)
    lines = [line.get_ydata()[: fit.updates] for line in plot.proof(fit, *CLEAN).lines[:4]]
    assert (np.diff(lines, axis=0) <= 1e-9).all()


def test_the_proofs_bounds_meet_at_the_bound():
    X, y = datasets.li_hang()
    fit = cpla.pla(X, y, record=True)
    shown = curves(plot.proof(fit, X, y))
    assert shown["‖w‖"][1] == pytest.approx(np.linalg.norm(walk(fit, X, y)[1:], axis=1))
    assert shown["√t·R"][:, -1] == pytest.approx(shown["t·ρ"][:, -1])
    assert shown["t·ρ"][0, -1] == pytest.approx(117)
    axes = plot.proof(fit, X, y, ax=pyplot.subplots(1, 3)[1])
    assert curves(axes[1])["upper bound"][1] == pytest.approx(26 * np.arange(8))


def test_the_bounds_of_many_classes_meet_too():
    X, y = [[2, 0], [0, 2], [-1, -1], [3, 1], [1, 3], [-2, 0]], list("abcabc")
    shown = curves(plot.proof(cpla.pla(X, y, record=True), X, y))
    assert shown["√(2t)·R"][:, -1] == pytest.approx(shown["t·ρ"][:, -1])


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_the_norms_of_trials_end_at_their_weights(form):
    trials = cpla.trials(cpla.pla, form(CLEAN.X), CLEAN.y, n=30, eta=0.5, rng=0)
    lines = plot.norms(trials).lines
    ends = np.column_stack([trials.updates, np.linalg.norm(trials.w, axis=1)])[:10]
    assert np.array([line.get_xydata()[-1] for line in lines]) == pytest.approx(ends)
    assert lines[3].get_ydata() == pytest.approx(0.5 * np.linalg.norm(walk(trials.replay(3), *CLEAN), axis=1))


def test_the_histogram_holds_every_trial_in_bins_of_equal_chance():
    trials = cpla.trials(cpla.pocket, *NOISY, test=NOISY, max_updates=8, n=300, rng=0)
    ax = plot.histogram(trials)
    assert ax.get_xlabel() == "test error rate"
    assert sum(bar.get_height() for bar in ax.patches) == 300
    assert np.array([60 * bar.get_x() % 1 for bar in ax.patches]) == pytest.approx(0.5)
    assert ax.lines[0].get_xdata()[0] == pytest.approx(trials.test_error.mean())
    both = plot.histogram({"a": trials, "b": trials}, ["test_error", "last_test_error"])
    assert sum(bar.get_height() for bar in both.patches) == 1200
    assert "300 stopped without a separator" in plot.histogram(trials, "updates").get_title()


@pytest.mark.parametrize("layout", [None, "constrained"])
def test_legends_are_on_the_page_and_cover_nothing(layout):
    fit, trials = cpla.pocket(*CLEAN, record=True, rng=0), cpla.trials(cpla.pla, *CLEAN, n=20, rng=0)
    for draw in (
        lambda ax: plot.boundary(fit, *CLEAN, target=CLEAN.target, margin=True, test=NOISY, ax=ax),
        lambda ax: plot.errors(fit, *CLEAN, test=NOISY, ax=ax),
        lambda ax: plot.proof(fit, *CLEAN, ax=ax),
        lambda ax: plot.norms(trials, ax=ax),
        lambda ax: plot.histogram(trials, ax=ax),
    ):
        figure, ax = pyplot.subplots(layout=layout)
        assert draw(ax) is ax
        figure.canvas.draw()
        box = ax.get_legend().get_window_extent()
        assert 0 <= box.x0 < box.x1 <= figure.bbox.x1
        assert 0 <= box.y0 < box.y1 <= ax.xaxis.label.get_window_extent().y0
        assert ax.get_xlabel()
        assert ax.get_ylabel()


def test_a_run_without_updates_draws():
    fit = cpla.pla(*CLEAN, max_updates=0, record=True)
    for ax in (plot.errors(fit, *CLEAN), plot.proof(fit, *CLEAN), plot.norms(fit)):
        ax.figure.canvas.draw()
        assert ax.lines[0].get_xdata().tolist() == [0]
    assert len(plot.animation(fit, *CLEAN)) == 2


def test_what_cannot_be_drawn_says_why():
    with pytest.raises(ValueError, match="record=True"):
        plot.norms(cpla.pla(*CLEAN))
    with pytest.raises(ValueError, match="no w"):
        plot.norms(cpla.dual(*CLEAN, kernel="rbf", record=True))
    with pytest.raises(ValueError, match="must be one of"):
        plot.histogram(cpla.trials(cpla.pla, *CLEAN, n=3), "test_error")
    assert not pyplot.get_fignums()
