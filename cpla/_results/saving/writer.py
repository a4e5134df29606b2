"""A `Fit` as a header and arrays."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...storage import ArrayWriter, FileFormat
from ..model import scorer_of
from .labels import describe_classes, describe_label

if TYPE_CHECKING:
    from os import PathLike

    from ..fit import Fit

FORMAT = FileFormat("model", version=2, max_bytes=2**33, max_header_bytes=2**24)

_PLAIN_FIELDS = (
    "algorithm",
    "stop",
    "converged",
    "updates",
    "epochs",
    "visits",
    "errors",
    "weighted_errors",
    "lower_bound",
    "best_update",
    "n_rows",
    "n_features",
    "feature_names",
    "x0",
    "tie",
)


def save(fit: Fit, path: str | PathLike[str]) -> None:
    arrays = ArrayWriter()
    FORMAT.write(path, _describe(fit, arrays), arrays)


def _describe(fit: Fit, arrays: ArrayWriter) -> dict[str, Any]:
    kernel, feature_map, scorer = fit.kernel, fit.feature_map, scorer_of(fit)
    map_arrays = {name: arrays.put(getattr(feature_map, name)) for name in ("mean", "scale", "origin")}
    return {
        **{name: getattr(fit, name) for name in _PLAIN_FIELDS},
        "seed": fit.seed and str(fit.seed.value),  # as text, since many JSON readers round numbers past 2⁵³
        "classes": describe_classes(fit.classes),
        "chosen_label": None if fit.chosen_label is None else describe_label(fit.chosen_label),
        "kernel": {"name": kernel.name, "gamma": kernel.gamma, "degree": kernel.degree, "coef0": kernel.coef0},
        "feature_map": {"degree": feature_map.degree, **map_arrays},
        "encoding": fit.encoding and fit.encoding.to_json(),
        "weights": arrays.put(scorer.weights),
        "scale": scorer.scale,
        "alpha": arrays.put(fit.alpha),
        "support_rows": arrays.put_rows(fit.support_rows),
        "last": fit.last and _describe(fit.last, arrays),
    }
