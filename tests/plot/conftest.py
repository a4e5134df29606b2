from importlib import import_module
from importlib.util import find_spec

import pytest

if find_spec("matplotlib") is None:
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture(autouse=True)
def _figures_closed():
    yield
    import_module("matplotlib.pyplot").close("all")
