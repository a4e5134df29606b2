import os
import signal
from pathlib import Path

import numpy as np
import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("PYTEST_QT_API", "pyside6")
os.environ.setdefault("MPLBACKEND", "agg")
# A shell starts background jobs with Ctrl-C ignored, and the tests of Ctrl-C would then wait for ever.
signal.signal(signal.SIGINT, signal.default_int_handler)

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def data_dir():
    """The folder of real data files, which carry their own licences and so stay outside the project."""
    if not SHARED_DATA.is_dir():
        give_up = pytest.fail if os.environ.get("CPLA_TEST_DATA") == "required" else pytest.skip
        give_up("the real data files are not at ../shared/data")
    return SHARED_DATA


@pytest.fixture(scope="session")
def course(data_dir):
    """Reads a file of numbers with the label last, without cpla's own reader."""

    def read(name):
        table = np.loadtxt(data_dir / name)
        return table[:, :-1], table[:, -1]

    return read


@pytest.fixture(scope="session")
def sonar(data_dir):
    cells = np.loadtxt(data_dir / "sonar.csv", delimiter=",", dtype=str)
    return cells[:, :-1].astype(float), cells[:, -1]
