import pickle

import numpy as np
import pytest
from scipy import sparse

from cpla import datasets, dual, pla, pocket, trials

NOISY = datasets.separable(150, 3, noise=0.1, rng=0)
CLEAN = datasets.separable(150, 3, margin=0.02, rng=0)
TEST = tuple(datasets.separable(90, 3, rng=1))


def columns(result):
    names = ("updates", "errors", "converged", "stop", "w", "test_error", "last_test_error")
    return [np.asarray(getattr(result, name)).tolist() for name in names]


@pytest.mark.parametrize(
    ("train", "data", "options"),
    [
        (pla, CLEAN, {}),
        (pla, CLEAN, {"order": "sampled", "streak": 40, "eta": 0.3, "standardize": True}),
        (pla, NOISY, {"order": "reshuffled", "average": True, "max_epochs": 4, "polynomial": 2}),
        (pla, NOISY, {"max_updates": 600_000}),
        (pocket, NOISY, {"max_updates": 200}),
        (pocket, NOISY, {"max_improvements": 3, "init": [1, 0, 0, 1]}),
        (pocket, CLEAN, {}),
        (dual, CLEAN, {"margin": 1}),
        (dual, NOISY, {"kernel": "rbf", "max_epochs": 3}),
    ],
)
def test_each_trial_is_the_run_that_its_options_give(train, data, options):
    result = trials(train, *data, n=12, test=TEST, rng=0, **options)
    assert result.w is None or len(np.unique(result.w, axis=0)) > 1
    for k in (0, 5, 11):
        for fit in (train(*data, **result.options(k)), result.replay(k)):
            w = None if fit.w is None else fit.w.tolist()
            expected = [fit.updates, fit.errors, fit.converged, fit.stop, w]
            expected += [model.error_rate(*TEST) for model in (fit, fit.last or fit)]
            assert [column and column[k] for column in columns(result)] == expected
        assert len(fit.trace) == fit.updates


def test_threads_and_sparse_rows_change_nothing():
    results = [
        columns(trials(pocket, rows, NOISY.y, n=500, test=TEST, rng=0, max_updates=50, n_jobs=threads))
        for rows, threads in [(NOISY.X, 1), (NOISY.X, 2), (NOISY.X, 7), (sparse.csr_array(NOISY.X), 2)]
    ]
    assert all(result == results[0] for result in results)


def test_a_dask_cluster_gives_the_same_results():
    distributed = pytest.importorskip("distributed")
    arguments = [{"X": NOISY.X, "y": NOISY.y, "test": TEST}, {"data": lambda rng: datasets.random_line(30, rng=rng)}]
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        for given in arguments:
            there = trials(pocket, n=60, rng=0, executor=client.get_executor(), **given)
            assert columns(there) == columns(trials(pocket, n=60, rng=0, **given))


def test_trials_that_cannot_converge_are_recorded():
    result = pickle.loads(pickle.dumps(trials(pla, *datasets.gate("xor"), n=300, rng=0)))
    assert set(result.stop) == {"not_separable"}
    assert (result.replay(9).stop, result.replay(9).w.tolist()) == ("not_separable", result.w[9].tolist())


def test_summaries_and_progress(capsys):
    heard = []
    result = trials(pla, *CLEAN, n=400, test=TEST, rng=0, progress=True, on_progress=heard.append)
    assert heard == sorted(heard)
    assert heard[-1] == len(result) == 400
    assert "400/400" in capsys.readouterr().err
    assert result.summary() == (result.updates.mean(), np.median(result.updates), result.updates.std())
    assert f"{result.updates.mean():.5g}" in repr(result)
    for name in ("updates", "errors", "test_error"):
        assert sum(int(line.split()[-1]) for line in result.histogram(name).splitlines()) == 400


def test_an_exception_from_on_progress_abandons_the_rest():
    def give_up(done):
        if done > 1:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        trials(pla, *NOISY, n=10**4, max_updates=10**6, on_progress=give_up)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"n": 0}, "from 1 to"),
        ({"n": 10**12}, "from 1 to"),
        ({"data": datasets.moons}, "either X and y, or data="),
        ({"test": TEST[0]}, "pair"),
        ({"test": (TEST[0][:, :2], TEST[1])}, "2 features"),
        ({"test": (TEST[0] * np.nan, TEST[1])}, "test X has NaN at row 0"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        trials(pla, *CLEAN, **arguments)
