"""The figures of the usual perceptron homework, on matplotlib. Each is one call.

They take `ax=`, follow your matplotlib style, return the axes that they drew on, and never call `show()`.
"""

try:
    import matplotlib  # noqa: F401
except ModuleNotFoundError as error:
    if error.name != "matplotlib":
        raise
    raise ImportError('figures need matplotlib; install it with: pip install "cpla[plot]"', name=error.name) from None

from ._animation import Animation, animation
from ._boundary import boundary
from ._curves import errors, norms, proof
from ._files import check_path, new_axes, save
from ._histogram import histogram

__all__ = [
    "Animation",
    "animation",
    "boundary",
    "check_path",
    "errors",
    "histogram",
    "new_axes",
    "norms",
    "proof",
    "save",
]
