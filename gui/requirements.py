"""Says in one line what to install when Qt will not load."""

import sys
from importlib import import_module

DEBIAN_PACKAGES = "libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon0 fonts-dejavu-core"
DEBIAN_X_PACKAGES = "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"

_REINSTALL = "run: pip install --force-reinstall PySide6-Essentials"
_CURES = {
    "linux": f"on Debian or Ubuntu run: sudo apt-get install {DEBIAN_PACKAGES} {DEBIAN_X_PACKAGES}",
    "win32": f"install the Microsoft Visual C++ Redistributable, or {_REINSTALL}",
}


def missing_library(error: Exception) -> str:
    cause = str(error).partition("\n")[0]
    cure = _CURES.get(sys.platform, _REINSTALL)
    return f"Qt could not load a library ({cause}); {cure}"


def require_qt() -> None:
    try:
        for module in ("PySide6.QtWidgets", "pyqtgraph", "PIL"):  # PySide6 first, or pyqtgraph would prefer PyQt
            import_module(module)
    except ModuleNotFoundError as error:
        raise ImportError(f'the app needs {error.name}; install it with: pip install "cpla[gui]"') from None
    except ImportError as error:
        raise ImportError(missing_library(error)) from None
