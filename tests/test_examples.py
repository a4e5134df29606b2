"""The examples in the manual and in the docstrings all run."""

import doctest
import re
import shutil
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

import cpla

ROOT = Path(__file__).parents[1]
EXTRAS = {"gui": "PySide6", "plot": "matplotlib", "sklearn": "sklearn"}  # and the module that each brings


@contextmanager
def skipping_absent_extras():
    """Skip on an ImportError, but only if it is about an extra that really is not installed."""
    try:
        yield
    except ImportError as error:
        for extra, module in EXTRAS.items():
            if (f"cpla[{extra}]" in str(error) or error.name == module) and find_spec(module) is None:
                pytest.skip(f"the {extra} extra is not installed")
        raise


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def modules_with_examples():
    for folder, package in ((ROOT / "cpla", "cpla"), (ROOT / "gui", "cpla.gui")):
        for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.pyx")]):
            if ">>> " in path.read_text(encoding="utf-8"):
                yield ".".join([package, *path.relative_to(folder).with_suffix("").parts]).removesuffix(".__init__")


class RaisingRunner(doctest.DocTestRunner):
    def report_unexpected_exception(self, out, test, example, exc_info):
        raise exc_info[1]


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    if find_spec("matplotlib"):
        import_module("matplotlib.pyplot").close("all")


@pytest.mark.parametrize(
    "page",
    list(filter(examples, [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))])),
    ids=lambda page: page.name,
)
def test_the_manuals_code_runs(page, request, tmp_path):
    if re.search(r"\.(dat|csv|dta|data|train)\b|heart_scale", "".join(examples(page))):
        data_dir = request.getfixturevalue("data_dir")
        shutil.copytree(data_dir, tmp_path, copy_function=shutil.copyfile, dirs_exist_ok=True)
        tmp_path.chmod(0o700)  # it took the mode of the data's folder, which may be read-only
    namespace = {"__name__": "__manual__"}
    with skipping_absent_extras():
        for example in examples(page):
            exec(compile(example, page.name, "exec"), namespace)


@pytest.mark.parametrize("name", list(modules_with_examples()))
def test_the_docstrings_examples_give_what_they_show(name):
    runner = RaisingRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    with skipping_absent_extras():
        for docstring in doctest.DocTestFinder().find(import_module(name), extraglobs={"cpla": cpla}):
            runner.run(docstring)
    assert runner.tries > 0
    assert runner.failures == 0


def test_only_an_absent_extra_excuses_an_import_error(monkeypatch):
    def outcome(module):
        monkeypatch.setitem(EXTRAS, "more", module)
        with pytest.raises((ImportError, pytest.skip.Exception)) as raised, skipping_absent_extras():
            raise ImportError('install it with: pip install "cpla[more]"')
        return raised.type

    assert (outcome("numpy"), outcome("not_installed")) == (ImportError, pytest.skip.Exception)


def test_the_manual_lists_every_option():
    manual = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    assert [name for name in cpla.OPTIONS if f"`{name}`" not in manual] == []
