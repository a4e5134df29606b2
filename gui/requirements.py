"""Says in one line what to install when Qt will not load."""

from importlib import import_module

DEBIAN_PACKAGES = "libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon0 fonts-dejavu-core"
DEBIAN_X_PACKAGES = "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"


def missing_library(error: Exception) -> str:
    cause = str(error).splitlines()[0]
    command = f"sudo apt-get install {DEBIAN_PACKAGES} {DEBIAN_X_PACKAGES}"
    return f"Qt lacks a system library ({cause}); on Debian or Ubuntu run: {command}"


def require_qt() -> None:
    try:
        for module in ("PySide6.QtWidgets", "pyqtgraph", "PIL"):  # PySide6 first, or pyqtgraph would prefer PyQt
            import_module(module)
    except ModuleNotFoundError as error:
        raise ImportError(f'the app needs {error.name}; install it with: pip install "cpla[gui]"') from None
    except ImportError as error:
        raise ImportError(missing_library(error)) from None
