"""`pla`, `pocket` and `dual`: one call from data to a result."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .defaults import resolved_problem
from .engine import Engine
from .progress import progress_bar
from .starts import with_named_start
from .stopping import Stopper

if TYPE_CHECKING:
    from collections.abc import Callable

    from numpy.typing import ArrayLike

    from .._inputs.options import ClassWeight, KernelName, Order, Start, Tie
    from .._inputs.seeds import RandomSource
    from .._results.fit import Fit


def pla(
    X: Any,
    y: Any,
    *,
    order: Order = "cyclic",
    tie: Tie = "mistake",
    eta: float = 1.0,
    x0: float = 1.0,
    init: ArrayLike | Start | None = None,
    positive: object = None,
    sample_weight: ArrayLike | None = None,
    class_weight: ClassWeight | None = None,
    max_updates: int | None = None,
    max_epochs: int | None = None,
    streak: int | None = None,
    repeat: bool = False,
    margin: float = 0.0,
    average: bool = False,
    polynomial: int = 1,
    standardize: bool = False,
    rng: RandomSource = None,
    record: bool = False,
    progress: bool = False,
    n_jobs: int | None = None,
) -> Fit:
    """Train the perceptron: add a misclassified y·x to w, until no row is misclassified.

    With `max_updates` or `max_epochs`, it stops there at the latest. With neither, it returns a separator or raises.

    Parameters
    ----------
    X : array_like, DataFrame or sparse matrix
        One row for each point, and one column for each feature.
    y : array_like
        One label of any kind for each row. Three or more classes train the multi-class perceptron.
    order : {"cyclic", "shuffled", "reshuffled", "sampled", "random_mistake", "first_mistake"}
        How the rows are visited: in their own order, in one random order, in a new random order each epoch, drawn
        with replacement, a random mistake each time, or the first mistake each time.
    tie : {"mistake", "negative", "positive", "coin"}
        What a score of exactly 0 counts as in training. Many courses use "negative", for sign(0) = −1.
    eta : float
        The step size. From a zero start it only scales the weights.
    x0 : float
        The constant coordinate that carries the bias. Use 0 to train without one.
    init : array_like or {"least_squares", "warm"}, optional
        The starting weights, bias first, or a way to work them out. By default they are 0.
    positive : label, optional
        The label to treat as +1, against all the others. By default it is the greater of two.
    sample_weight : array_like, optional
        A number for each row, which multiplies that row's update. A row of weight 0 is ignored.
    class_weight : "balanced" or dict, optional
        A weight for each label, which multiplies `sample_weight`.
    max_updates, max_epochs : int, optional
        Stop after this many updates, or after this many passes over the rows.
    streak : int, optional
        Stop after this many correct rows in a row.
    repeat : bool
        Keep updating on a row until it is right.
    margin : float
        If above 0, also update while y·score is at most this, in units of `eta`.
    average : bool
        Return the mean of w over all row visits.
    polynomial : int
        Train on every product of the features up to this degree.
    standardize : bool
        Train on columns of mean 0 and deviation 1. The result's `w` is still in your own units.
    rng : int, Generator or Seed, optional
        The seed for the random orders and the coin.
    record : bool
        Keep every update, as the result's `trace`.
    progress : bool
        Show a progress bar.
    n_jobs : int, optional
        How many threads to use. By default it uses every CPU. This never changes the result.

    Returns
    -------
    Fit
        The weights `w`, with `predict`, and how the run went.

    Raises
    ------
    NotSeparableError
        If you set no limit, and it is proved that no separator exists.
    NotConvergedError
        If you set no limit, and the work budget runs out.

    Examples
    --------
    >>> fit = cpla.pla([[3, 3], [4, 3], [1, 1]], ["yes", "yes", "no"])
    >>> print(fit.w, fit.updates, fit.predict([[5, 2]]))
    [-3.  1.  1.] 7 ['yes']
    """
    return _train(pla, locals())


def pocket(
    X: Any,
    y: Any,
    *,
    order: Order = "random_mistake",
    tie: Tie = "mistake",
    eta: float = 1.0,
    x0: float = 1.0,
    init: ArrayLike | Start | None = None,
    positive: object = None,
    sample_weight: ArrayLike | None = None,
    class_weight: ClassWeight | None = None,
    max_updates: int | None = None,
    max_epochs: int | None = None,
    max_improvements: int | None = None,
    streak: int | None = None,
    repeat: bool = False,
    margin: float = 0.0,
    kernel: KernelName | Callable[..., Any] = "linear",
    gamma: float | None = None,
    degree: int = 3,
    coef0: float = 1.0,
    polynomial: int = 1,
    standardize: bool | None = None,
    rng: RandomSource = None,
    record: bool = False,
    progress: bool = False,
    n_jobs: int | None = None,
) -> Fit:
    """Walk as `pla` does, and return the weights that made the fewest training errors on the way.

    With `max_updates` or `max_epochs`, this is the textbook's algorithm on your numbers as they are. With neither, it
    standardises dense columns, chooses a number of updates to suit the size of the data, and gives large data a warm
    start. `cpla.resolve` shows those choices.

    Parameters
    ----------
    X, y : array_like
        The rows and their labels, as in `pla`.
    sample_weight, class_weight : optional
        As in `pla`, but here a weight counts as that many copies of the row, and does not scale its update.
    max_improvements : int, optional
        Stop once the pocket has changed this many times.
    standardize : bool, optional
        Train on columns of mean 0 and deviation 1. By default this is on only when you set no limit.
    kernel, gamma, degree, coef0 : optional
        As in `dual`.
    order, tie, eta, x0, init, positive, max_updates, max_epochs, streak, repeat, margin, polynomial : optional
        As in `pla`.
    rng, record, progress, n_jobs : optional
        As in `pla`.

    Returns
    -------
    Fit
        The pocket's weights and their `errors`. Its `last` holds the weights at the end of the walk.

    Examples
    --------
    >>> cpla.pocket(*cpla.datasets.gate("xor"), rng=0).errors
    1
    """
    return _train(pocket, locals())


def dual(
    X: Any,
    y: Any,
    *,
    order: Order = "cyclic",
    tie: Tie = "mistake",
    eta: float = 1.0,
    x0: float = 1.0,
    positive: object = None,
    sample_weight: ArrayLike | None = None,
    class_weight: ClassWeight | None = None,
    max_updates: int | None = None,
    max_epochs: int | None = None,
    streak: int | None = None,
    repeat: bool = False,
    margin: float = 0.0,
    average: bool = False,
    kernel: KernelName | Callable[..., Any] = "linear",
    gamma: float | None = None,
    degree: int = 3,
    coef0: float = 1.0,
    polynomial: int = 1,
    standardize: bool = False,
    rng: RandomSource = None,
    record: bool = False,
    progress: bool = False,
    n_jobs: int | None = None,
) -> Fit:
    """Train the perceptron's dual form, which keeps one α for each row and can replace inner products with a kernel.

    It stops as `pla` does, except that a non-linear kernel gets no check of separability.

    Parameters
    ----------
    X, y : array_like
        The rows and their labels, which are of two classes unless `positive` is given.
    kernel : {"linear", "poly", "rbf", "precomputed"} or callable
        What replaces the inner product. "poly" is (γ·x·x′ + coef0)^degree, and "rbf" is exp(−γ‖x − x′‖²). With
        "precomputed", `X` is the kernel matrix. A callable `k(A, B)` returns the len(A) × len(B) matrix.
    gamma : float, optional
        γ in the poly and rbf kernels. By default it is 1 over the number of features.
    degree, coef0 : int, float
        The degree and the constant term of the poly kernel.
    order, tie, eta, x0, positive, sample_weight, class_weight, max_updates, max_epochs, streak, repeat : optional
        As in `pla`.
    margin, average, polynomial, standardize, rng, record, progress, n_jobs : optional
        As in `pla`.

    Returns
    -------
    Fit
        A model with `alpha` and `support`. With the linear kernel it has `w` too.

    Examples
    --------
    >>> print(cpla.dual(*cpla.datasets.li_hang(), order="first_mistake").alpha)
    [2. 0. 5.]
    """
    return _train(dual, locals())


def _train(function: Any, arguments: dict[str, Any]) -> Fit:
    given = {name: arguments[name] for name, unset in function.__kwdefaults__.items() if arguments[name] is not unset}
    problem = with_named_start(resolved_problem(function.__name__, arguments["X"], arguments["y"], given))
    engine, stopper = Engine(problem), Stopper(problem)
    with progress_bar(problem.settings.progress, problem.settings.max_updates, "updates") as report:
        fit = engine.result(stopper.finish(engine, report))
    if fit.stop in ("not_separable", "budget"):
        raise stopper.error(fit)
    return fit
