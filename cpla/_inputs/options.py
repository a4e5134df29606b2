"""The training options, declared once for the functions, the command line and the app."""

import math
import numbers
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

import numpy as np

from ..messages import Keyword, Message, OptionName
from .limits import LARGEST_VALUE, SMALLEST_SCALE
from .seeds import RandomSource, Seed

Algorithm: TypeAlias = Literal["pla", "pocket", "dual"]
Order: TypeAlias = Literal["cyclic", "shuffled", "reshuffled", "sampled", "random_mistake", "first_mistake"]
Tie: TypeAlias = Literal["mistake", "negative", "positive", "coin"]
KernelName: TypeAlias = Literal["linear", "poly", "rbf", "precomputed"]
Start: TypeAlias = Literal["least_squares", "warm"]
ClassWeight: TypeAlias = Literal["balanced"] | Mapping[Any, float]

ALGORITHMS: tuple[Algorithm, ...] = get_args(Algorithm)
MISTAKE_ORDERS = ("random_mistake", "first_mistake")
_WITH_KERNELS = ("pocket", "dual")
_WITH_FEATURES = ("linear", "poly", "rbf", "callable")


@dataclass(frozen=True)
class Option:
    """What one training option takes and means."""

    kind: type
    default: Any
    help: str
    choices: tuple[str, ...] = ()
    algorithms: tuple[str, ...] = ALGORITHMS
    minimum: float = -LARGEST_VALUE
    words: tuple[str, ...] = ()  # what it also takes, in place of a value of its kind
    kernels: tuple[str, ...] = ()  # the only kernels with which it has a meaning; empty if it has one with all


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Settings:
    """An algorithm and all of its options, checked and with their defaults filled in.

    Make one with `Settings.of` or, to include the defaults that depend on the data, with `cpla.resolve`.
    """

    algorithm: Algorithm
    order: Annotated[
        Order,
        Option(str, None, "How rows are visited; cyclic by default, and random_mistake for Pocket", get_args(Order)),
    ]
    tie: Annotated[Tie, Option(str, "mistake", "What a score of exactly 0 counts as", get_args(Tie))]
    eta: Annotated[
        float, Option(float, 1.0, "Step size; from a zero start it only scales the weights", minimum=SMALLEST_SCALE)
    ]
    x0: Annotated[float, Option(float, 1.0, "The constant coordinate; 0 trains without a bias")]
    init: Annotated[
        Any,
        Option(
            list,
            None,
            "Starting weights, bias first, or least_squares or warm to work them out",
            algorithms=("pla", "pocket"),
            words=get_args(Start),
            kernels=("linear",),
        ),
    ]
    positive: Annotated[object, Option(object, None, "The label to treat as +1; by default the greater of two")]
    sample_weight: Annotated[Any, Option(list, None, "How much each row counts")]
    class_weight: Annotated[
        ClassWeight | None,
        Option(object, None, "How much each class counts; balanced makes them equal in all", words=("balanced",)),
    ]
    max_updates: Annotated[int | None, Option(int, None, "Stop after this many updates", minimum=0)]
    max_epochs: Annotated[int | None, Option(int, None, "Stop after this many passes over the rows", minimum=0)]
    max_improvements: Annotated[
        int | None,
        Option(int, None, "Stop once the pocket has changed this many times", algorithms=("pocket",), minimum=0),
    ]
    streak: Annotated[int | None, Option(int, None, "Stop after this many correct rows in a row", minimum=1)]
    repeat: Annotated[bool, Option(bool, False, "Keep updating on a row until it is right")]
    margin: Annotated[
        float, Option(float, 0.0, "If above 0, also update while y·score is at most this, in units of eta", minimum=0)
    ]
    average: Annotated[
        bool, Option(bool, False, "Return the mean of w over all row visits", algorithms=("pla", "dual"))
    ]
    kernel: Annotated[
        KernelName | Callable[..., Any],
        Option(str, "linear", "What replaces the inner product", get_args(KernelName), _WITH_KERNELS),
    ]
    gamma: Annotated[
        float | None,
        Option(
            float,
            None,
            "Scale of the poly and rbf kernels; 1/features by default",
            algorithms=_WITH_KERNELS,
            minimum=1e-240,
            kernels=("poly", "rbf"),
        ),
    ]
    degree: Annotated[int, Option(int, 3, "Degree of the poly kernel", (), _WITH_KERNELS, 1, kernels=("poly",))]
    coef0: Annotated[
        float, Option(float, 1.0, "Constant term of the poly kernel", (), _WITH_KERNELS, kernels=("poly",))
    ]
    polynomial: Annotated[
        int,
        Option(int, 1, "Train on every product of the features up to this degree", minimum=1, kernels=_WITH_FEATURES),
    ]
    standardize: Annotated[
        bool, Option(bool, False, "Train on columns of mean 0 and deviation 1", kernels=_WITH_FEATURES)
    ]
    rng: Annotated[RandomSource, Option(int, None, "Seed for the random orders and the coin", minimum=0)]
    record: Annotated[bool, Option(bool, False, "Keep a trace of every update")]
    progress: Annotated[bool, Option(bool, False, "Show a progress bar")]
    n_jobs: Annotated[int | None, Option(int, None, "Threads to use; all available CPUs by default", minimum=-1)]

    @classmethod
    def of(cls, algorithm: str, **options: Any) -> Self:
        """Check these options of `algorithm`. None always means an option's default."""
        if algorithm not in ALGORITHMS:
            raise ValueError(f"the algorithm must be one of {_listed(ALGORITHMS)}, not {algorithm!r}")
        settings = object.__new__(cls)  # the frozen assignments of __init__ would double the time of a small run
        values = vars(settings)
        values.update(_DEFAULTS, algorithm=algorithm, order=_default_order(algorithm))
        chosen = []
        for name, value in options.items():
            if name not in _DEFAULTS:
                raise TypeError(f"{algorithm} has no option {name!r}; the options are {', '.join(OPTIONS)}")
            if value is not None and not (type(value) is type(values[name]) and value == values[name]):
                values[name] = _checked(name, value)
                chosen.append(name)
        for name in chosen:
            if not settings._is_default(name):
                settings._refuse_if_meaningless(name)
        return settings

    def options(self) -> dict[str, Any]:
        """The options that differ from their defaults. `cpla.Run` given these makes the run that is described here."""
        return {name: getattr(self, name) for name in OPTIONS if not self._is_default(name)}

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
        return available_cpus() if self.n_jobs is None or self.n_jobs == -1 else min(self.n_jobs, 256)

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.options().items())
        return f"Settings.of({self.algorithm!r}{options})"

    def _is_default(self, name: str) -> bool:
        value, default = getattr(self, name), _default_order(self.algorithm) if name == "order" else _DEFAULTS[name]
        return value is None or (default is not None and value == default)

    def _refuse_if_meaningless(self, name: str) -> None:
        option = OPTIONS[name]
        if self.algorithm not in option.algorithms:
            raise ValueError(
                Message(
                    "{option} is an option of {takers}, not of {algorithm}",
                    option=OptionName(name),
                    takers=" / ".join(option.algorithms),
                    algorithm=Keyword("algorithm", self.algorithm),
                )
            )
        if name in ("max_epochs", "streak", "average") and not self.has_epochs:
            raise ValueError(
                Message(
                    "{option} needs an order that has epochs, such as {cyclic}; {order} has none",
                    option=OptionName(name),
                    cyclic=Keyword("order", "cyclic"),
                    order=Keyword("order", self.order),
                )
            )
        if option.kernels and _kernel_name(self.kernel) not in option.kernels:
            raise ValueError(
                Message(
                    "{option} has no effect with the {kernel} kernel; it goes with {other}",
                    option=OptionName(name),
                    kernel=_kernel_name(self.kernel),
                    other=Keyword("kernel", option.kernels[0]),
                )
            )


OPTIONS: Mapping[str, Option] = MappingProxyType(
    {name: hint.__metadata__[0] for name, hint in Settings.__annotations__.items() if name != "algorithm"}
)
_DEFAULTS = {name: option.default for name, option in OPTIONS.items()}


def options_taken(algorithm: str, kernel: str | Callable[..., Any] | None = None) -> tuple[str, ...]:
    """Name the options that have a meaning for this algorithm and kernel.

    Examples
    --------
    >>> "gamma" in cpla.options_taken("dual", "rbf"), "gamma" in cpla.options_taken("dual")
    (True, False)
    """
    kernel = _kernel_name(kernel) if kernel and algorithm in _WITH_KERNELS else "linear"
    return tuple(
        name
        for name, option in OPTIONS.items()
        if algorithm in option.algorithms and (not option.kernels or kernel in option.kernels)
    )


def available_cpus() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def algorithm_name(algorithm: str | Callable[..., Any]) -> str:
    return algorithm if isinstance(algorithm, str) else getattr(algorithm, "__name__", repr(algorithm))


def _default_order(algorithm: str) -> Order:
    return "random_mistake" if algorithm == "pocket" else "cyclic"


def _kernel_name(kernel: str | Callable[..., Any]) -> str:
    return kernel if isinstance(kernel, str) else "callable"


def _listed(values: tuple[str, ...]) -> str:
    return ", ".join(map(repr, values))


def _checked(name: str, value: Any) -> Any:
    option = OPTIONS[name]
    if option.choices or (option.words and isinstance(value, str)):
        allowed = option.choices or option.words
        if (isinstance(value, str) and value in allowed) or (name == "kernel" and callable(value)):
            return value
        raise ValueError(
            Message(
                "{option} must be one of {choices}, not {value!r}",
                option=OptionName(name),
                choices=_listed(allowed),
                value=value,
            )
        )
    if option.kind is bool:
        if isinstance(value, bool | np.bool_):
            return bool(value)
        raise TypeError(f"{name} must be True or False, not {value!r}")
    if name == "rng" and not isinstance(value, numbers.Number):
        if isinstance(value, Seed | np.random.Generator | np.random.BitGenerator | np.random.SeedSequence):
            return value
        raise TypeError(f"rng must be a whole number, a NumPy Generator or None, not {value!r}")
    if name == "class_weight" and not isinstance(value, Mapping):
        raise TypeError(f"class_weight must be 'balanced' or a dict from label to weight, not {value!r}")
    if option.kind in (int, float):
        return _checked_number(name, value, option)
    return value


def _checked_number(name: str, value: Any, option: Option) -> float:
    if type(value) not in (int, float) and (isinstance(value, bool) or not isinstance(value, numbers.Real)):
        raise TypeError(f"{name} must be a number, not {value!r}")
    number: Any = value.item() if isinstance(value, np.generic) else value
    if not option.minimum <= number <= LARGEST_VALUE:
        raise ValueError(
            Message(
                "{option} must be from {low:g} to {high:g}, not {number!r}",
                option=OptionName(name),
                low=option.minimum,
                high=LARGEST_VALUE,
                number=number,
            )
        )
    if option.kind is int and number != math.floor(number):
        raise ValueError(
            Message("{option} must be a whole number, not {number!r}", option=OptionName(name), number=number)
        )
    if name == "n_jobs" and number == 0:
        raise ValueError(Message("{option} must be at least 1, or -1 for all CPUs, not 0", option=OptionName(name)))
    if name == "x0" and 0 < abs(number) < SMALLEST_SCALE:
        raise ValueError(
            Message(
                "{option} must be 0 or at least {low:g} in size, or it underflows; it is {number!r}",
                option=OptionName(name),
                low=SMALLEST_SCALE,
                number=number,
            )
        )
    return int(number) if option.kind is int else float(number)
