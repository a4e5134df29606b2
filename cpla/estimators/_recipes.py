"""How the estimators train when the caller leaves it to them. No choice here looks at the clock."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from .._core import compiled, spread
from .._inputs.frozen import changed
from .._inputs.matrix import is_sparse
from .._inputs.options import Settings
from .._inputs.problem import Problem
from .._results.fit import Fit
from .._results.model import scorer_of
from .._training.defaults import pocket_updates
from .._training.engine import Engine
from .._training.progress import Report
from .._training.starts import typical_margin

PLAIN_ITERATIONS = 1000
FEWEST_EPOCHS, MOST_EPOCHS = 5, 20
FEWEST_VISITS = 5000  # a small set gets more epochs, to make up this many
SEPARATING_EPOCHS = 1000
SEPARATING_EPOCHS_OF_MANY_CLASSES = 250
SEPARATING_WORK = 2 * 10**7  # epochs × the multiplications in one
SEPARATING_UPDATES = 10_000
SEPARATING_UPDATE_WORK = 60_000  # updates × features
MOST_SEPARATED_KERNEL_ROWS = 1000


class Outcome(NamedTuple):
    fit: Fit
    averaged_visits: int = 0  # how many row visits its weights are the mean of


Recipe = Callable[[Problem, Report], Outcome]


def with_options(problem: Problem, **options: Any) -> Problem:
    """The same problem and start, with some options changed."""
    return problem.under(changed(problem.settings, **options)).starting_from(problem.start, in_steps=True)


def averaged_epochs(problem: Problem) -> int:
    return min(MOST_EPOCHS, max(FEWEST_EPOCHS, FEWEST_VISITS // problem.n))


def averaged_margin(problem: Problem) -> float:
    """About what one update adds to its own row's score, whatever the scale of the rows and of their weights."""
    step = 1.0 if problem.row_weights is None else float(problem.row_weights.mean())
    if problem.is_linear:
        return step * typical_margin(problem)
    if problem.kernel.name == "rbf":
        return step * (1 + problem.x0**2)
    rows = range(0, problem.n, max(1, problem.n // 16))
    if problem.kernel.name == "precomputed":
        own_values = problem.X[rows, rows]
    else:
        sample = problem.X[np.array(rows)]
        own_values = problem.kernel.matrix(sample, sample, 1).diagonal()
    return step * (float(np.abs(own_values).mean()) + problem.x0**2)


def walk(problem: Problem, report: Report) -> Outcome:
    """The run that the problem's settings describe."""
    engine = Engine(problem)
    engine.advance(report=report)
    return Outcome(engine.result(), engine.walk.averaged_visits if problem.settings.average else 0)


def walk_then_separate(problem: Problem, report: Report) -> Outcome:
    """A mean can leave a few separable rows wrong. On a small set, plain updates then try to put them right."""
    outcome = walk(problem, report)
    mean = outcome.fit
    limits = _separating_limits(problem, mean.errors) if mean.errors else None
    if limits is None:
        return outcome
    plain = with_options(problem, order="shuffled", average=False, margin=0.0, **limits)
    if plain.row_steps is not None:  # a light row has to be put right as much as a heavy one
        plain.row_steps = np.full(problem.n, plain.row_steps.mean())
    if problem.settings.algorithm != "dual":  # the dual form can start only from zero
        plain = plain.starting_from(scorer_of(mean).weights.copy(), in_steps=True)
    separator = walk(plain, report).fit
    if separator.errors:
        return outcome
    totals: dict[str, Any] = {
        name: getattr(mean, name) + getattr(separator, name) for name in ("updates", "epochs", "visits")
    }
    return outcome._replace(fit=changed(separator, **totals))


def _separating_limits(problem: Problem, errors: int) -> dict[str, int] | None:
    """With many features, or with a kernel, even noise can be separated. Less effort then gives a better model."""
    entries = problem.X.nnz if is_sparse(problem.X) else problem.X.size
    most_epochs = SEPARATING_EPOCHS if problem.n_classes == 2 else SEPARATING_EPOCHS_OF_MANY_CLASSES
    epochs = min(most_epochs, SEPARATING_WORK // ((entries + problem.n) * problem.vectors))
    if epochs < MOST_EPOCHS:
        return None
    if not problem.is_linear and (problem.n > MOST_SEPARATED_KERNEL_ROWS or errors > 4 + problem.n // 25):
        return None
    updates = min(SEPARATING_UPDATES, max(PLAIN_ITERATIONS, SEPARATING_UPDATE_WORK // (problem.d + 1)))
    return {"max_epochs": epochs, "max_updates": updates}


def pocket_from_mean(problem: Problem, report: Report) -> Outcome:
    """Pocket from the averaged perceptron's weights, which it replaces only by weights with fewer errors."""
    if not problem.start.any():
        shared = {name: getattr(problem.settings, name) for name in ("x0", "standardize", "rng")}
        limits = {"margin": typical_margin(problem), "max_epochs": averaged_epochs(problem)}
        averaged = problem.under(Settings.of("pla", order="reshuffled", average=True, **shared, **limits))
        if averaged.row_steps is not None:  # Pocket's steps are of size 1, whatever the weights
            averaged.row_steps = averaged.row_steps / averaged.row_steps.mean()
        problem = problem.starting_from(
            scorer_of(walk_then_separate(averaged, report).fit).weights.copy(), in_steps=True
        )
    updates = min(pocket_updates(problem), PLAIN_ITERATIONS)
    return walk(with_options(problem, max_updates=updates), report)


def train_runs(problem: Problem, recipe: Recipe, starts: list[Any]) -> list[Outcome]:
    """One run for each start, where None is zero. Several runs are each class against the rest, on shared rows."""
    workers = min(problem.threads, len(starts))
    outcomes: dict[int, Outcome] = {}
    failures: list[BaseException] = []

    def give_up_after_failure(_: int) -> None:
        if failures:  # Ctrl-C reaches only one thread, and the others have to stop too
            raise InterruptedError

    def train(code: int, _: int) -> int:
        run = changed(problem)
        if workers > 1:
            run.threads = problem.threads // workers
            run.rows = compiled.Rows(run.X, run.threads)
        if len(starts) > 1:
            run = run.against_rest(code)
            run.keeps_support = False  # the joined model holds the rows for all of the runs
        if starts[code] is not None:
            run = run.starting_from(np.array(starts[code]), in_steps=True)
        outcomes[code] = recipe(run, give_up_after_failure)
        return 0

    spread(train, len(starts), 1, workers, 1, failures)
    return [outcomes[code] for code in range(len(starts))]
