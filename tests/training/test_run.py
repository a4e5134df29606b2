"""Stopping, resuming, threads, signals, and what results are like."""

import _thread
import contextlib
import dataclasses
import multiprocessing
import os
import pickle
import signal
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from scipy import sparse

import cpla
from cases import ORDERS, walk_weights
from cpla import NotConvergedError, NotSeparableError, Run, datasets, dual, pla, pocket
from cpla._core.threads import spread
from cpla._training.stopping import Work

NOISY = datasets.separable(300, 5, noise=0.1, rng=0)
LARGE = datasets.separable(60_000, 30, margin=0.002, rng=0)


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize(
    ("train", "options"), [(pla, {"repeat": True}), (pocket, {"tie": "coin"}), (dual, {"kernel": "rbf"})]
)
def test_one_call_equals_many_steps(train, options, order):
    options = {**options, "order": order, "max_updates": 400, "rng": 1}
    whole, run = train(*NOISY, **options), Run(train, *NOISY, record=True, **options)
    sizes = np.random.default_rng(0)
    while not run.done:
        size = sizes.integers(0, 40)
        assert run.advance(size) == size or run.done
        assert run.result().updates == run.updates
    stepped = run.result()
    assert walk_weights(stepped) == walk_weights(whole)
    assert (stepped.updates, stepped.epochs, stepped.stop) == (whole.updates, whole.epochs, whole.stop)


def test_cancel_from_another_thread():
    run = Run("pla", *NOISY)
    threading.Timer(0.05, run.cancel).start()
    run.advance()
    assert (run.stop, run.result().stop, run.advance(5)) == ("cancelled", "cancelled", 0)


@pytest.mark.parametrize("algorithm", ["pla", "pocket"])
def test_a_run_carries_on_after_ctrl_c(algorithm):
    X, y = datasets.separable(60_000, 30, noise=0.05, rng=0)
    run = Run(algorithm, X, y, rng=0)
    for delay in (0.002, 0.01, 0.03):
        with pytest.raises(KeyboardInterrupt):  # noqa: PT012
            threading.Timer(delay, _thread.interrupt_main).start()
            run.advance()
    run.advance(200)
    assert run.result().w.tolist() == getattr(cpla, algorithm)(X, y, rng=0, max_updates=run.updates).w.tolist()


def large_weights(n_jobs):
    return [fit.w.tolist() for fit in (pla(*LARGE, max_epochs=30, n_jobs=n_jobs), pocket(*LARGE, rng=0, n_jobs=n_jobs))]


def test_threads_change_nothing():
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(large_weights, [1, 2, 5])) == [large_weights(None)] * 3


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system does not fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_trains():
    expected = large_weights(2)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(large_weights, [2]).get(120) == expected


@pytest.mark.parametrize("train", [pla, dual])
def test_not_separable(train):
    with pytest.raises(NotSeparableError, match=r"not linearly separable.*pocket.*max_updates") as caught:
        train(*datasets.gate("xor"))
    fit = pickle.loads(pickle.dumps(caught.value)).fit
    assert (fit.stop, fit.converged) == ("not_separable", False)


def test_the_noisy_course_file_is_not_separable(course):
    with pytest.raises(NotSeparableError):
        pla(*course("hw1_18_train.dat"))


def test_the_budget_ends_a_slow_run_and_gives_the_bound(monkeypatch):
    monkeypatch.setattr("cpla._training.stopping.work_before_check", lambda problem: Work(100, 10**9))
    monkeypatch.setattr("cpla._training.stopping.work_budget", lambda problem: Work(5000, 10**9))
    with pytest.raises(NotConvergedError, match=r"is separable.*R²/ρ² = \d.*standardize=True") as caught:
        pla([[1000], [1001]], [-1, 1])
    assert (caught.type, caught.value.fit.stop, caught.value.fit.updates) == (NotConvergedError, "budget", 5000)
    assert pla([[1000], [1001]], [-1, 1], standardize=True).converged
    with pytest.raises(NotConvergedError, match="kernel may not separate"):
        dual([[1], [1]], [-1, 1], kernel="rbf")


@pytest.mark.parametrize("options", [{"margin": 1e6}, {"sample_weight": [1e-6, 1]}])
def test_the_bound_in_that_message_allows_for_margins_and_weights(monkeypatch, options):
    needed = pla([[1], [2]], [-1, 1], **options).updates
    monkeypatch.setattr("cpla._training.stopping.work_before_check", lambda problem: Work(100, 10**9))
    monkeypatch.setattr("cpla._training.stopping.work_budget", lambda problem: Work(5000, 10**9))
    with pytest.raises(NotConvergedError) as caught:
        pla([[1], [2]], [-1, 1], **options)
    assert needed <= float(str(caught.value).partition("R²/ρ² = ")[2].partition(". ")[0])


def test_limits_end_a_run_quietly():
    assert pocket(*NOISY).updates == 100_000
    assert pocket(*NOISY, order="cyclic", max_epochs=100).epochs == 100
    assert pla(*datasets.gate("xor"), max_epochs=1).w.tolist() == [0, 0, 0]
    assert pla(*datasets.gate("and"), order="sampled", streak=10**15).stop == "streak"


def test_repeat_gives_up_on_a_row_that_cannot_change():
    assert pla([[0.0], [1.0]], [1, 1], x0=0, repeat=True, max_epochs=3).updates == 4


@pytest.mark.parametrize("protocol", [4, 5])
def test_results_are_immutable_and_picklable(protocol):
    original = pocket(*NOISY, record=True, rng=0)
    fit = pickle.loads(pickle.dumps(original, protocol))
    assert fit.trace.weights_at(fit.best_update).tolist() == fit.w.tolist() == original.w.tolist()
    assert len(repr(fit)) < 200
    with pytest.raises(dataclasses.FrozenInstanceError):
        fit.errors = 0
    for array in (fit.w, fit.coef, fit.mapped_w, fit.classes, fit.trace.rows, fit.last.w):
        assert not array.flags.writeable


def test_a_trace_gives_any_step_exactly_from_its_own_rows():
    X = NOISY.X.copy()
    trace = pla(X, NOISY.y, max_updates=300_000, eta=0.3, record=True).trace
    X[:] = 0
    for t in (299_999, 0, 1, 4096, 123_457):
        assert trace.weights_at(t).tolist() == pla(*NOISY, max_updates=t, eta=0.3).w.tolist()
    for step in trace.steps(1000, 1020):
        assert step.sign * step.score <= 0
        assert step.score == step.before.decision_function(NOISY.X[[step.row]])[0]
        np.testing.assert_allclose(step.after.w, step.before.w + 0.3 * step.sign * step.x)
    with pytest.raises(ValueError, match="from 0 to 300000"):
        trace.weights_at(-1)


def test_a_trace_of_wide_sparse_rows_is_small():
    X = sparse.random_array((2000, 50_000), density=0.001, rng=0, format="csr")
    fit = pla(X, np.arange(2000) % 2, max_epochs=5, record=True)
    assert fit.updates > 1000
    assert len(pickle.dumps(fit.trace)) < 3e6


def test_the_progress_bar(capsys):
    assert pocket(*NOISY, rng=0, progress=True).w.tolist() == pocket(*NOISY, rng=0).w.tolist()
    assert "100k/100k" in capsys.readouterr().err


def test_rows_on_the_boundary_are_no_proof_when_ties_are_right():
    X, y = [[1, 0.5 + 2e-6], [1, 0.5], [0, 0]], [1, -1, -1]
    assert pla(X, y, x0=0, tie="negative").converged
    with pytest.raises(NotSeparableError):
        pla(X, y, x0=0, tie="positive")


def test_an_interrupted_kernel_call_loses_no_update(monkeypatch):
    monkeypatch.setattr("cpla._training.engine.KERNEL_CACHE_BYTES", 0)
    calls = []

    def kernel(A, B):
        calls.append(None)
        if len(calls) == interrupted:
            raise KeyboardInterrupt
        return A @ B.T

    traces = set()
    for interrupted in range(60):  # noqa: B007
        calls.clear()
        run = Run("dual", *datasets.gate("xor"), kernel=kernel, repeat=True, max_updates=40, record=True)
        while not run.done:
            with contextlib.suppress(KeyboardInterrupt):
                run.advance()
        traces.add(tuple(run.result().trace.rows))
    assert len(traces) == 1


def test_no_thread_outlives_an_interrupted_call():
    working = []

    def part(start, stop):
        working.append(start)
        if threading.get_ident() == threading.main_thread().ident:
            time.sleep(0.02)
        else:
            time.sleep(0.05)
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            time.sleep(0.05)
        working.remove(start)
        return 0

    if not hasattr(signal, "pthread_kill"):
        pytest.skip("this system cannot signal one thread")
    with pytest.raises(KeyboardInterrupt):
        spread(part, 2, 1, 2, 1)
    assert working == []


def test_seconds_must_be_a_number():
    with pytest.raises(ValueError, match="NaN"):
        Run("pla", *NOISY).advance(seconds=float("nan"))


def test_a_result_can_be_had_while_another_thread_advances_without_limit():
    run = Run("pla", *NOISY)
    with ThreadPoolExecutor(2) as pool:
        try:
            advancing = pool.submit(run.advance)
            while not run.updates:
                time.sleep(0.001)
            fit = pool.submit(run.result).result(timeout=60)
            assert (fit.stop, advancing.done()) == ("paused", False)
        finally:
            run.cancel()
    assert fit.w.tolist() == pla(*NOISY, max_updates=fit.updates).w.tolist()


def test_the_weights_have_one_public_name():
    fit = pla(*datasets.li_hang(), eta=0.5)
    assert not {"weights", "scale"} & set(dir(fit))


def test_the_mean_covers_the_epochs_after_separation():
    for train in (pla, dual):
        fit = train(*datasets.li_hang(), average=True, max_epochs=10)
        np.testing.assert_allclose(fit.w, np.array([-59, 43, 43]) / 30)
    X, y = datasets.li_hang()
    np.testing.assert_allclose((fit.alpha * y) @ X, fit.coef)


@pytest.mark.parametrize("threads", [1, 2])
def test_shared_work_is_freed(threads):
    part = lambda start, stop: 1  # noqa: E731
    alive = weakref.ref(part)
    assert spread(part, 5, 1, threads, 99) == 5
    del part
    for _ in range(1000):  # a thread that started too late to help may still be ending
        time.sleep(0.005 if alive() else 0)
    assert alive() is None
