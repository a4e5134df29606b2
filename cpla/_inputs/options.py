"""The training options, declared once for the functions, the command line and the app."""

import math
import numbers
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

import numpy as np

from .limits import LARGEST_VALUE, SMALLEST_SCALE
from .seeds import RandomSource, Seed

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

ALGORITHMS = ("pla", "pocket", "dual")
MISTAKE_ORDERS = ("random_mistake", "first_mistake")
_WITH_KERNELS = ("pocket", "dual")


@dataclass(frozen=True)
class Option:
    """What one training option takes and means."""

    kind: type
    default: Any
    help: str
    choices: tuple[str, ...] = ()
    algorithms: tuple[str, ...] = ALGORITHMS
    minimum: float = -LARGEST_VALUE


class Options(TypedDict, total=False):
    """The keyword arguments of `pla`, `pocket`, `dual` and `Run`. None always means the default."""

    order: Annotated[
        str | None,
        Option(
            str,
            None,
            "How rows are visited; cyclic by default, and random_mistake for Pocket",
            ("cyclic", "shuffled", "reshuffled", "sampled", *MISTAKE_ORDERS),
        ),
    ]
    tie: Annotated[
        str | None,
        Option(str, "mistake", "What a score of exactly 0 counts as", ("mistake", "negative", "positive", "coin")),
    ]
    eta: Annotated[
        float | None,
        Option(float, 1.0, "Step size; from a zero start it only scales the weights", minimum=SMALLEST_SCALE),
    ]
    x0: Annotated[float | None, Option(float, 1.0, "The constant coordinate; 0 trains without a bias")]
    init: Annotated[
        "ArrayLike | None", Option(list, None, "Starting weights, bias first", algorithms=("pla", "pocket"))
    ]
    positive: Annotated[object, Option(object, None, "The label to treat as +1; by default the greater of two")]
    max_updates: Annotated[int | None, Option(int, None, "Stop after this many updates", minimum=0)]
    max_epochs: Annotated[int | None, Option(int, None, "Stop after this many passes over the rows", minimum=0)]
    max_improvements: Annotated[
        int | None,
        Option(int, None, "Stop once the pocket has changed this many times", algorithms=("pocket",), minimum=0),
    ]
    streak: Annotated[int | None, Option(int, None, "Stop after this many correct rows in a row", minimum=1)]
    repeat: Annotated[bool | None, Option(bool, False, "Keep updating on a row until it is right")]
    margin: Annotated[
        float | None,
        Option(float, 0.0, "If above 0, also update while y·score is at most this, in units of eta", minimum=0),
    ]
    average: Annotated[
        bool | None, Option(bool, False, "Return the mean of w over all row visits", algorithms=("pla", "dual"))
    ]
    kernel: Annotated[
        str | Callable[..., Any] | None,
        Option(
            str, "linear", "What replaces the inner product", ("linear", "poly", "rbf", "precomputed"), _WITH_KERNELS
        ),
    ]
    gamma: Annotated[
        float | None,
        Option(float, None, "Scale of the poly and rbf kernels; 1/features by default", (), _WITH_KERNELS, 1e-240),
    ]
    degree: Annotated[int | None, Option(int, 3, "Degree of the poly kernel", (), _WITH_KERNELS, 1)]
    coef0: Annotated[float | None, Option(float, 1.0, "Constant term of the poly kernel", (), _WITH_KERNELS)]
    polynomial: Annotated[
        int | None, Option(int, 1, "Train on every product of the features up to this degree", minimum=1)
    ]
    standardize: Annotated[bool | None, Option(bool, False, "Train on columns of mean 0 and deviation 1")]
    rng: Annotated[RandomSource, Option(int, None, "Seed for the random orders and the coin", minimum=0)]
    record: Annotated[bool | None, Option(bool, False, "Keep a trace of every update")]
    progress: Annotated[bool | None, Option(bool, False, "Show a progress bar")]
    n_jobs: Annotated[int | None, Option(int, None, "Threads to use; all available CPUs by default", minimum=-1)]


OPTIONS: Mapping[str, Option] = MappingProxyType(
    {name: annotation.__metadata__[0] for name, annotation in Options.__annotations__.items()}
)
_DEFAULTS = {name: option.default for name, option in OPTIONS.items()}


class Settings:
    """The options of one algorithm, checked and with their defaults, as attributes."""

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def __init__(self, algorithm: str, options: Mapping[str, Any]) -> None:
        if algorithm not in ALGORITHMS:
            raise ValueError(f"the algorithm must be one of {_listed(ALGORITHMS)}, not {algorithm!r}")
        values = vars(self)
        values.update(_DEFAULTS, algorithm=algorithm, order="random_mistake" if algorithm == "pocket" else "cyclic")
        for name, value in options.items():
            if name not in OPTIONS:
                raise TypeError(f"{algorithm} has no option {name!r}; the options are {', '.join(OPTIONS)}")
            if value is not None:
                values[name] = _checked(name, value)
        if options:
            self._refuse_contradictions([name for name in options if _differs_from_default(name, values[name])])

    @property
    def has_epochs(self) -> bool:
        return self.order not in MISTAKE_ORDERS

    @property
    def is_random(self) -> bool:
        return self.order not in ("cyclic", "first_mistake") or self.tie == "coin"

    @property
    def is_limited(self) -> bool:
        return self.max_updates is not None or self.max_epochs is not None

    @property
    def threads(self) -> int:
        return available_cpus() if self.n_jobs in (None, -1) else min(int(self.n_jobs), 256)

    def _refuse_contradictions(self, chosen: list[str]) -> None:
        for name in chosen:
            if self.algorithm not in OPTIONS[name].algorithms:
                takers = " and ".join(OPTIONS[name].algorithms)
                raise ValueError(f"{name} is an option of {takers}, not of {self.algorithm}")
            if name in ("max_epochs", "streak", "average") and not self.has_epochs:
                raise ValueError(
                    f"{name} needs an order that has epochs, such as order='cyclic'; order={self.order!r} has none"
                )
            if name == "gamma" and self.kernel not in ("poly", "rbf"):
                raise ValueError("gamma has no effect unless kernel is 'poly' or 'rbf'")
            if name in ("degree", "coef0") and self.kernel != "poly":
                raise ValueError(f"{name} has no effect unless kernel is 'poly'")
            if name == "init" and self.kernel != "linear":
                raise ValueError("init needs the linear kernel, since other kernels have no weights to start from")
            if name in ("polynomial", "standardize") and self.kernel == "precomputed":
                raise ValueError(f"{name} maps features, but with kernel='precomputed' X holds kernel values")


def available_cpus() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _differs_from_default(name: str, value: Any) -> bool:
    default = _DEFAULTS[name]
    return value is not None and (default is None or bool(value != default))


def _listed(values: tuple[str, ...]) -> str:
    return ", ".join(map(repr, values))


def _checked(name: str, value: Any) -> Any:
    option = OPTIONS[name]
    if option.choices:
        if (isinstance(value, str) and value in option.choices) or (name == "kernel" and callable(value)):
            return value
        raise ValueError(f"{name} must be one of {_listed(option.choices)}, not {value!r}")
    if option.kind is bool:
        if isinstance(value, bool | np.bool_):
            return bool(value)
        raise TypeError(f"{name} must be True or False, not {value!r}")
    if name == "rng" and not isinstance(value, numbers.Number):
        if isinstance(value, Seed | np.random.Generator | np.random.BitGenerator | np.random.SeedSequence):
            return value
        raise TypeError(f"rng must be a whole number, a NumPy Generator or None, not {value!r}")
    if option.kind in (int, float):
        return _checked_number(name, value, option)
    return value


def _checked_number(name: str, value: Any, option: Option) -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    number: Any = value.item() if isinstance(value, np.generic) else value
    if not option.minimum <= number <= LARGEST_VALUE:
        wanted = "above 0" if 0 < option.minimum < 1 else "finite"
        if option.minimum in (-1, 0, 1):
            wanted = f"at least {option.minimum}"
        raise ValueError(f"{name} must be {wanted} (from {option.minimum:g} to {LARGEST_VALUE:g}), not {number!r}")
    if option.kind is int and number != math.floor(number):
        raise ValueError(f"{name} must be a whole number, not {number!r}")
    if name == "n_jobs" and number == 0:
        raise ValueError("n_jobs must be at least 1, or -1 for all CPUs, not 0")
    if name == "x0" and 0 < abs(number) < SMALLEST_SCALE:
        raise ValueError(f"x0 must be 0 or at least {SMALLEST_SCALE:g} in size, or it underflows; it is {number!r}")
    return int(number) if option.kind is int else float(number)
