"""The perceptron, exact and fast: PLA, Pocket and the dual form."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._core import cpu_path, cpu_paths
from ._errors import NotConvergedError, NotSeparableError
from ._features import FeatureMap
from ._fit import Fit
from ._kernels import Kernel
from ._model import Model
from ._options import OPTIONS, Option, Options
from ._run import Run
from ._seeds import Seed
from ._trace import Step, Trace
from ._training import dual, pla, pocket
from ._version import __version__

if TYPE_CHECKING:
    from . import datasets
    from ._curves import ErrorCurves, error_curves
    from ._proof import Proof, proof
    from ._reading import Data, read_data
    from ._saving import load, write_atomically
    from ._separability import Separability, separability
    from ._trials import Trials, trials

__all__ = [
    "OPTIONS",
    "Data",
    "ErrorCurves",
    "FeatureMap",
    "Fit",
    "Kernel",
    "Model",
    "NotConvergedError",
    "NotSeparableError",
    "Option",
    "Options",
    "Proof",
    "Run",
    "Seed",
    "Separability",
    "Step",
    "Trace",
    "Trials",
    "__version__",
    "cpu_path",
    "cpu_paths",
    "datasets",
    "dual",
    "error_curves",
    "load",
    "pla",
    "pocket",
    "proof",
    "read_data",
    "separability",
    "trials",
    "write_atomically",
]

# Loaded on first use, so that importing the package stays quick.
_LAZY_NAMES = {
    "_curves": ("ErrorCurves", "error_curves"),
    "_proof": ("Proof", "proof"),
    "_reading": ("Data", "read_data"),
    "_saving": ("load", "write_atomically"),
    "_separability": ("Separability", "separability"),
    "_trials": ("Trials", "trials"),
}

if not TYPE_CHECKING:  # hidden from type checkers, which would otherwise accept any misspelt name

    def __getattr__(name: str) -> object:
        if name == "datasets":
            return import_module(".datasets", __name__)
        for module, names in _LAZY_NAMES.items():
            if name in names:
                return getattr(import_module(f".{module}", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
