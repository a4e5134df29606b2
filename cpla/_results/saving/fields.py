"""A `Fit` as a header and arrays, and back. The kernels trust shapes, so here every one is checked against the rest."""

import math
from typing import Any

import numpy as np

from ..._inputs.features import FeatureMap
from ..._inputs.kernel_functions import Kernel
from ..._inputs.limits import LARGEST_DEGREE, LARGEST_VALUE, MOST_FEATURES, MOST_ROWS, UNLIMITED
from ..._inputs.matrix import Matrix, is_sparse
from ..._inputs.options import ALGORITHMS, OPTIONS
from ..._inputs.seeds import Seed
from ...storage.container import FLOATS, INTEGERS, Arrays
from ..fit import STOPS, Fit
from .labels import describe_classes, describe_label, rebuild_classes, rebuild_label

_PLAIN_FIELDS = (
    "algorithm",
    "stop",
    "converged",
    "updates",
    "epochs",
    "visits",
    "errors",
    "best_update",
    "n_rows",
    "n_features",
    "feature_names",
    "scale",
    "x0",
    "tie",
)
_KERNELS = (*OPTIONS["kernel"].choices, "callable")
_LARGEST_WEIGHT = 1e150  # more than `UNLIMITED` updates of the largest step that training allows
_SMALLEST_DEVIATION = math.sqrt(math.ulp(0))  # a deviation is the root of a float


def describe(fit: Fit, arrays: Arrays) -> dict[str, Any]:
    def put(array: Any) -> Any:
        return None if array is None else arrays.put(array)

    kernel, feature_map, rows = fit.kernel, fit.feature_map, fit.support_rows
    support_rows = {"dense": put(rows)} if isinstance(rows, np.ndarray) else None
    if rows is not None and is_sparse(rows):
        support_rows = {"indptr": put(rows.indptr), "indices": put(rows.indices), "data": put(rows.data)}
    return {
        **{name: getattr(fit, name) for name in _PLAIN_FIELDS},
        "seed": fit.seed and str(fit.seed.value),  # as text, since many JSON readers round numbers past 2⁵³
        "classes": describe_classes(fit.classes),
        "chosen_label": None if fit.chosen_label is None else describe_label(fit.chosen_label),
        "kernel": {"name": kernel.name, "gamma": kernel.gamma, "degree": kernel.degree, "coef0": kernel.coef0},
        "feature_map": {"degree": feature_map.degree, "mean": put(feature_map.mean), "scale": put(feature_map.scale)},
        "weights": put(fit.weights),
        "alpha": put(fit.alpha),
        "support_rows": support_rows,
        "last": fit.last and describe(fit.last, arrays),
    }


def rebuild(header: Any, arrays: Arrays) -> Fit:
    n_rows, n_features = _count(header, "n_rows", 1, MOST_ROWS), _count(header, "n_features", 1, MOST_FEATURES)
    kernel = _kernel(header["kernel"])
    feature_map = _feature_map(header["feature_map"], arrays, n_features)
    width = feature_map.width(n_features)
    weights = arrays.get("weights", header["weights"], (1 + (width if kernel.name == "linear" else n_rows),))
    x0 = _number(header, "x0")
    with np.errstate(all="ignore"):
        in_user_units = feature_map.to_user_units(weights, x0) if kernel.name == "linear" else weights
    if np.abs(weights).max() > _LARGEST_WEIGHT or not np.isfinite(in_user_units).all():
        raise ValueError("the weights are larger than training can make them")
    alpha = None if header["alpha"] is None else arrays.get("alpha", header["alpha"], (n_rows,))
    if kernel.name != "linear" and (alpha is None or not np.array_equal(alpha != 0, weights[1:] != 0)):
        raise ValueError("alpha does not match the weights")

    support_rows = None
    if kernel.name == "precomputed":
        if n_features != n_rows or not feature_map.is_identity:
            raise ValueError("a precomputed kernel should have one column for each training row")
    elif kernel.name != "linear" or header["support_rows"] is not None:
        shape = (0 if alpha is None else int(np.count_nonzero(alpha)), width)
        support_rows = _support_rows(header["support_rows"], arrays, shape)

    last = header["last"]
    if last is not None and last["last"] is not None:
        raise ValueError("the last weights should have none of their own")
    return Fit(
        weights=weights,
        scale=_number(header, "scale", positive=True),
        x0=x0,
        tie=_choice(header, "tie", OPTIONS["tie"].choices),
        classes=rebuild_classes(header["classes"]),
        chosen_label=None if header["chosen_label"] is None else rebuild_label(header["chosen_label"]),
        n_features=n_features,
        feature_names=_feature_names(header["feature_names"], n_features),
        feature_map=feature_map,
        kernel=kernel,
        alpha=alpha,
        support_rows=support_rows,
        algorithm=_choice(header, "algorithm", ALGORITHMS),
        stop=_choice(header, "stop", STOPS),
        converged=bool(_choice(header, "converged", (False, True))),
        updates=_count(header, "updates"),
        epochs=None if header["epochs"] is None else _count(header, "epochs"),
        visits=_count(header, "visits"),
        errors=_count(header, "errors", 0, n_rows),
        n_rows=n_rows,
        seed=None if header["seed"] is None else Seed(int(header["seed"])),
        best_update=None if header["best_update"] is None else _count(header, "best_update"),
        last=None if last is None else rebuild(last, arrays),
    )


def _kernel(entry: Any) -> Kernel:
    name, gamma = _choice(entry, "name", _KERNELS), _number(entry, "gamma", positive=True)
    return Kernel(name, gamma, _count(entry, "degree", 1, LARGEST_DEGREE), _number(entry, "coef0"))


def _feature_map(entry: Any, arrays: Arrays, n_features: int) -> FeatureMap:
    products = FeatureMap(_count(entry, "degree", 1, LARGEST_DEGREE))
    if entry["mean"] is None and entry["scale"] is None:
        return products
    mean, scale = (arrays.get(name, entry[name], (products.width(n_features),)) for name in ("mean", "scale"))
    if scale.min() < _SMALLEST_DEVIATION:
        raise ValueError(f"the feature map's scale should be at least {_SMALLEST_DEVIATION:.2g}")
    return FeatureMap(products.degree, mean, scale)


def _support_rows(entry: Any, arrays: Arrays, shape: tuple[int, int]) -> Matrix:
    if "dense" in entry:
        return arrays.get("support_rows", entry["dense"], shape, FLOATS)
    from scipy.sparse import csr_array

    indptr = arrays.get("indptr", entry["indptr"], (shape[0] + 1,), INTEGERS)
    indices = arrays.get("indices", entry["indices"], (int(indptr[-1]),), INTEGERS)
    data = arrays.get("data", entry["data"], indices.shape)
    if indptr[0] != 0 or (indptr[1:] < indptr[:-1]).any() or ((indices < 0) | (indices >= shape[1])).any():
        raise ValueError("the support rows have indices out of range")
    rows = csr_array((data, indices, indptr), shape=shape)
    if not rows.has_canonical_format:
        raise ValueError("the support rows have indices out of order")
    return rows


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
