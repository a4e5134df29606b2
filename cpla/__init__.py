"""The perceptron, exact and fast: PLA, Pocket and the dual form."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._core import cpu_path, cpu_paths
from ._inputs.encoding import Encoding
from ._inputs.features import FeatureMap
from ._inputs.kernel_functions import Kernel
from ._inputs.options import ALGORITHMS, OPTIONS, Option, Settings, options_taken
from ._inputs.seeds import Seed
from ._results.fit import Fit
from ._results.model import Model
from ._results.trace import Step, Trace
from ._training.defaults import resolve
from ._training.errors import NotConvergedError, NotSeparableError
from ._training.functions import dual, pla, pocket
from ._training.run import Run
from ._version import __version__

if TYPE_CHECKING:
    from . import datasets
    from . import plot as plot  # not in __all__, since it needs an extra
    from ._analysis.curves import ErrorCurves, error_curves
    from ._analysis.fewest import fewest_errors
    from ._analysis.proof import Proof, proof
    from ._analysis.trials import Trials, trials
    from ._results.saving.reader import load
    from ._separability import Separability, separability
    from ._tables import Data, read_data
    from .storage import write_atomically

__all__ = [
    "ALGORITHMS",
    "OPTIONS",
    "Data",
    "Encoding",
    "ErrorCurves",
    "FeatureMap",
    "Fit",
    "Kernel",
    "Model",
    "NotConvergedError",
    "NotSeparableError",
    "Option",
    "Proof",
    "Run",
    "Seed",
    "Separability",
    "Settings",
    "Step",
    "Trace",
    "Trials",
    "__version__",
    "cpu_path",
    "cpu_paths",
    "datasets",
    "dual",
    "error_curves",
    "fewest_errors",
    "load",
    "options_taken",
    "pla",
    "pocket",
    "proof",
    "read_data",
    "resolve",
    "separability",
    "trials",
    "write_atomically",
]

# Loaded on first use, so that importing the package stays quick.
_LAZY_NAMES = {
    "_analysis.curves": ("ErrorCurves", "error_curves"),
    "_analysis.fewest": ("fewest_errors",),
    "_analysis.proof": ("Proof", "proof"),
    "_tables": ("Data", "read_data"),
    "_results.saving.reader": ("load",),
    "storage": ("write_atomically",),
    "_separability": ("Separability", "separability"),
    "_analysis.trials": ("Trials", "trials"),
}

if not TYPE_CHECKING:  # hidden from type checkers, which would otherwise accept any misspelt name

    def __getattr__(name: str) -> object:
        if name in ("datasets", "plot"):
            return import_module(f".{name}", __name__)
        for module, names in _LAZY_NAMES.items():
            if name in names:
                return getattr(import_module(f".{module}", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
