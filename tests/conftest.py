import os
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def data_dir():
    """The folder of real data files, which carry their own licences and so stay outside the project."""
    if not SHARED_DATA.is_dir():
        pytest.skip("the real data files are not at ../shared/data")
    return SHARED_DATA
