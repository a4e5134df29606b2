"""What setup.py and the Makefile would do on systems other than this one."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from types import SimpleNamespace

import Cython.Build
import pytest
import setuptools

ROOT = Path(__file__).parents[2]


@pytest.fixture
def plan(monkeypatch):
    """Runs setup.py as if on another platform, and compiles nothing."""

    def plan_for(platform, archflags="", free_threaded=False):
        arguments, variable = {}, sysconfig.get_config_var
        with monkeypatch.context() as patch:
            patch.chdir(ROOT)
            patch.setenv("ARCHFLAGS", archflags)
            patch.setattr(sysconfig, "get_platform", lambda: platform)
            patch.setattr(sysconfig, "get_config_var", lambda name: free_threaded if "GIL" in name else variable(name))
            patch.setattr(Cython.Build, "cythonize", lambda extensions, **_: extensions)
            patch.setattr(setuptools, "setup", arguments.update)
            flags = runpy.run_path("setup.py")["compiler_flags"]
            compiler = "msvc" if platform.startswith("win") else "unix"
            by_name = {module.name: flags(compiler, module.name) for module in arguments["ext_modules"]}
        return SimpleNamespace(flags=by_name, **arguments)

    return plan_for


@pytest.mark.parametrize(
    ("platform", "archflags", "expected"),
    [
        ("linux-x86_64", "", "-mavx2 -mfma"),
        ("linux-aarch64", "-arch x86_64", None),
        ("win-amd64", "", "/arch:AVX2"),
        ("win-arm64", "", None),
        ("macosx-11.0-arm64", "", None),
        ("macosx-10.9-universal2", "", "-Xarch_x86_64 -mavx2 -Xarch_x86_64 -mfma"),
        ("macosx-11.0-arm64", "-arch x86_64 -arch arm64", "-Xarch_x86_64 -mavx2 -Xarch_x86_64 -mfma"),
        ("macosx-10.9-universal2", "-arch x86_64", "-mavx2 -mfma"),
        ("macosx-10.9-universal2", "-arch arm64", None),
    ],
)
def test_intel_code_and_only_intel_code_gets_the_vector_flags(plan, platform, archflags, expected):
    flags = plan(platform, archflags).flags
    if expected is None:
        assert not [name for name in flags if "avx" in name]
    else:
        assert flags["cpla._core.avx2"] == flags["cpla._core.baseline"] + expected.split()


def test_contraction_is_off_in_every_module(plan):
    assert all("-ffp-contract=off" in flags for flags in plan("linux-x86_64").flags.values())
    for flags in plan("win-amd64").flags.values():
        (header,) = (flag.removeprefix("/FI") for flag in flags if flag.startswith("/FI"))
        assert "#pragma fp_contract(off)" in (ROOT / header).read_text()


@pytest.mark.parametrize("free_threaded", [False, True])
def test_the_stable_abi_is_used_where_it_exists(plan, free_threaded):
    build = plan("linux-x86_64", free_threaded=free_threaded)
    uses = {bool(build.options), *(module.py_limited_api for module in build.ext_modules)}
    uses |= {"Py_LIMITED_API" in dict(module.define_macros) for module in build.ext_modules}
    assert uses == {not free_threaded}
    assert any(name.startswith("polars") for name in build.install_requires) != free_threaded


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="this Python always has the GIL")
def test_importing_leaves_the_gil_off(tmp_path):
    code = "import sys, cpla; cpla.pla([[0], [1]], [0, 1]); sys.exit(sys._is_gil_enabled())"
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)


@pytest.mark.skipif(os.name != "posix" or not shutil.which("make"), reason="there is no make")
class TestMake:
    @pytest.fixture
    def make(self, tmp_path):
        """Runs make beside .venv/bin/python, which stands for one that is too old."""
        (tmp_path / "cpla").mkdir()
        (tmp_path / ".venv/bin").mkdir(parents=True)
        (tmp_path / ".venv/bin/python").symlink_to(shutil.which("false"))
        environment = {"PATH": os.environ["PATH"]}  # without the flags of any make that runs these tests
        command = ["make", "-f", ROOT / "Makefile", ".venv/made"]
        return lambda *more: subprocess.run(
            [*command, *more], cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    def test_an_old_python_is_refused_before_anything_is_made(self, make, tmp_path):
        assert "needs Python 3.11 or later" in make("PYTHON=.venv/bin/python").stderr
        assert not (tmp_path / ".venv/made").exists()

    def test_only_an_unusable_environment_is_made_anew(self, make, tmp_path):
        (tmp_path / ".venv/made").touch()
        assert "venv --clear" in make("--dry-run", f"PYTHON={sys.executable}").stdout
        (tmp_path / ".venv/bin/python").unlink()
        (tmp_path / ".venv/bin/python").symlink_to(sys.executable)
        assert "-m venv" not in make("--dry-run", f"PYTHON={sys.executable}").stdout
