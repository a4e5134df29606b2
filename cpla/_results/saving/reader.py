"""Reading a saved model. The compiled code trusts the shapes of arrays, so each is checked against the rest."""

import math
import os
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from ..._inputs.encoding import Encoding
from ..._inputs.features import FeatureMap
from ..._inputs.kernel_functions import Kernel
from ..._inputs.limits import LARGEST_DEGREE, LARGEST_VALUE, MOST_FEATURES, MOST_ROWS, UNLIMITED
from ..._inputs.options import ALGORITHMS, OPTIONS
from ..._inputs.seeds import Seed
from ...messages import Message
from ...storage import ArrayReader
from ..fit import STOPS, Fit
from ..model import rescored
from ..scorer import Scorer
from .labels import rebuild_classes, rebuild_label
from .writer import FORMAT

_KERNELS = (*OPTIONS["kernel"].choices, "callable")
_LARGEST_WEIGHT = 1e150  # more than `UNLIMITED` updates of the largest step that training allows
_SMALLEST_DEVIATION = math.sqrt(math.ulp(0))  # a deviation is the root of a float


def load(path: str | os.PathLike[str], *, kernel: Callable[..., Any] | None = None) -> Fit:
    """Read a result that `Fit.save` wrote, in this release or an earlier one. Nothing in the file is ever run.

    Parameters
    ----------
    path : str or path
        The file.
    kernel : callable, optional
        The function that the model was trained with, if its kernel was a callable. A file holds no code.

    Returns
    -------
    Fit
        The result as it was saved, without its trace.

    Examples
    --------
    >>> cpla.pla(*cpla.datasets.li_hang()).save("book.cpla")
    >>> print(cpla.load("book.cpla").w)
    [-3.  1.  1.]
    """
    version, header, arrays = FORMAT.read(path)
    with FORMAT.checking(path):
        fit = _rebuild(_from_version_1(header) if version == 1 else header, arrays)
    if fit.kernel.name == "callable":
        if not callable(kernel):
            raise ValueError(
                Message(
                    "{path} was trained with a callable kernel, and a file holds no code; "
                    "pass the same function to cpla.load(path, kernel=...)",
                    path=os.fspath(path),
                )
            )
        given = replace(fit.kernel, function=kernel)
        return replace(rescored(fit, kernel=given), last=fit.last and rescored(fit.last, kernel=given))
    if kernel is not None:
        raise ValueError(f"kernel= is for a model trained with a callable, but {path} has the {fit.kernel.name} kernel")
    return fit


def _from_version_1(header: Any) -> Any:
    last = _without_last(header["last"])
    return header | {
        "weighted_errors": header["errors"],
        "lower_bound": None,
        "encoding": None,
        "feature_map": header["feature_map"] | {"origin": None},
        "last": last and _from_version_1(last),
    }


def _without_last(header: Any) -> Any:
    if header is not None and header["last"] is not None:
        raise ValueError("the last weights should have none of their own")
    return header


def _rebuild(header: Any, arrays: ArrayReader) -> Fit:
    n_rows, n_features = _count(header, "n_rows", 1, MOST_ROWS), _count(header, "n_features", 1, MOST_FEATURES)
    kernel = _kernel(header["kernel"])
    feature_map = _feature_map(header["feature_map"], arrays, n_features)
    width = feature_map.width(n_features)
    classes = rebuild_classes(header["classes"])
    for_each_class = () if len(classes) == 2 else (len(classes),)
    length = 1 + (width if kernel.name == "linear" else n_rows)
    weights = arrays.get("weights", header["weights"], (length, *for_each_class))
    x0 = _number(header, "x0")
    with np.errstate(all="ignore"):
        in_user_units = feature_map.to_user_units(weights.T, x0) if kernel.name == "linear" else weights
    if np.abs(weights).max() > _LARGEST_WEIGHT or not np.isfinite(in_user_units).all():
        raise ValueError("the weights are larger than training can make them")
    alpha = None if header["alpha"] is None else arrays.get("alpha", header["alpha"], (*for_each_class, n_rows))
    if kernel.name != "linear" and (alpha is None or not np.array_equal(alpha != 0, weights[1:].T != 0)):
        raise ValueError("alpha does not match the weights")

    support_rows = None
    if kernel.name == "precomputed":
        if n_features != n_rows or not feature_map.is_identity:
            raise ValueError("a precomputed kernel should have one column for each training row")
    elif kernel.name != "linear" or header["support_rows"] is not None:
        shape = (0 if alpha is None else int(np.atleast_2d(alpha).any(axis=0).sum()), width)
        support_rows = arrays.get_rows("support_rows", header["support_rows"], shape)

    scale, tie = _number(header, "scale", positive=True), _choice(header, "tie", OPTIONS["tie"].choices)
    last = _without_last(header["last"])
    return Fit(
        _scorer=Scorer(weights=weights, scale=scale, x0=x0, tie=tie, kernel=kernel, support_rows=support_rows),
        classes=classes,
        chosen_label=None if header["chosen_label"] is None else rebuild_label(header["chosen_label"]),
        n_features=n_features,
        feature_names=_feature_names(header["feature_names"], n_features),
        feature_map=feature_map,
        encoding=None if header["encoding"] is None else Encoding.from_json(header["encoding"], n_features),
        alpha=alpha,
        algorithm=_choice(header, "algorithm", (*ALGORITHMS, "fewest_errors")),
        stop=_choice(header, "stop", STOPS),
        converged=bool(_choice(header, "converged", (False, True))),
        updates=_count(header, "updates"),
        epochs=None if header["epochs"] is None else _count(header, "epochs"),
        visits=_count(header, "visits"),
        errors=_count(header, "errors", 0, n_rows),
        weighted_errors=_number(header, "weighted_errors"),
        lower_bound=_lower_bound(header),
        n_rows=n_rows,
        seed=None if header["seed"] is None else Seed(int(header["seed"])),
        best_update=None if header["best_update"] is None else _count(header, "best_update"),
        last=None if last is None else _rebuild(last, arrays),
    )


def _kernel(entry: Any) -> Kernel:
    name, gamma = _choice(entry, "name", _KERNELS), _number(entry, "gamma", positive=True)
    return Kernel(name, gamma, _count(entry, "degree", 1, LARGEST_DEGREE), _number(entry, "coef0"))


def _feature_map(entry: Any, arrays: ArrayReader, n_features: int) -> FeatureMap:
    products = FeatureMap(_count(entry, "degree", 1, LARGEST_DEGREE))
    if entry["mean"] is None and entry["scale"] is None:
        return products
    mean, scale = (arrays.get(name, entry[name], (products.width(n_features),)) for name in ("mean", "scale"))
    if scale.min() < _SMALLEST_DEVIATION:
        raise ValueError(f"the feature map's scale should be at least {_SMALLEST_DEVIATION:.2g}")
    origin = None if entry["origin"] is None else arrays.get("origin", entry["origin"], (n_features,))
    return FeatureMap(products.degree, mean, scale, origin)


def _lower_bound(entry: Any) -> float | None:
    if entry["lower_bound"] is None:
        return None
    return _count(entry, "lower_bound") if type(entry["lower_bound"]) is int else _number(entry, "lower_bound")


def _feature_names(names: Any, count: int) -> tuple[str, ...] | None:
    if names is None:
        return None
    if not isinstance(names, list) or len(names) != count or not all(isinstance(name, str) for name in names):
        raise ValueError(f"feature_names should be {count} names")
    return tuple(names)


def _count(entry: Any, name: str, lowest: int = 0, highest: int = 2 * UNLIMITED) -> int:
    value = entry[name]
    if type(value) is not int or not lowest <= value <= highest:
        raise ValueError(f"{name} should be a whole number from {lowest} to {highest}")
    return value


def _number(entry: Any, name: str, *, positive: bool = False) -> float:
    value = entry[name]
    if type(value) not in (int, float) or not math.fabs(value) <= LARGEST_VALUE or (positive and value <= 0):
        raise ValueError(f"{name} should be a {'positive ' if positive else ''}number up to {LARGEST_VALUE:g} in size")
    return float(value)


def _choice(entry: Any, name: str, choices: tuple[Any, ...]) -> Any:
    if entry[name] not in choices:
        raise ValueError(f"{name} should be one of {', '.join(map(repr, choices))}")
    return entry[name]
