"""The compiled code, in the best build that this CPU can run."""

import os
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

__all__ = ["call_holding", "compiled", "cpu_path", "cpu_paths", "spread"]

if find_spec(".cpu", __name__) is None:
    raise ImportError(
        f"cpla's extensions are not built in {os.path.dirname(__file__)}. This is the source folder, which shadows an "  # noqa: PTH120
        "installed cpla when Python starts in the clone's root: start it elsewhere, or run `pip install -e .` there."
    )

from .cpu import features, runnable_paths
from .threads import call_holding, spread


def cpu_paths() -> tuple[str, ...]:
    """The builds of the extensions that this CPU can run, slowest first. All of them give the same bits.

    Examples
    --------
    >>> import cpla
    >>> cpla.cpu_paths()[0]
    'baseline'
    """
    return runnable_paths(features())


def cpu_path() -> str:
    """The build of the extensions in use: "baseline", "avx2" or "avx512".

    It is the fastest that this CPU can run, unless the environment variable CPLA_CPU named another at import.

    Examples
    --------
    >>> import cpla
    >>> cpla.cpu_path() in cpla.cpu_paths()
    True
    """
    return _PATH


_PATH = os.environ.get("CPLA_CPU", "").lower() or cpu_paths()[-1]
if _PATH not in cpu_paths():  # merely importing a build that the CPU lacks would kill the process
    raise ImportError(f"CPLA_CPU is {_PATH!r}, but this machine can only run: {', '.join(cpu_paths())}")

if TYPE_CHECKING:
    import cpla._core.baseline as compiled
else:
    compiled = import_module(f".{_PATH}", __name__)
