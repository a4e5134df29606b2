"""Runs the extensions' tests on another build of them: python -m stress.rebuilt bounds|sanitizers|loosened.

bounds      with Cython's bounds checks on
sanitizers  under AddressSanitizer and UBSan (needs gcc)
loosened    with each shortcut's error bound weakened in turn, where the tests have to fail
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
LOOSENINGS = [
    ("shortcuts/filter.pxi", "moved) + 1) / UNIT", "moved) + 1) / UNIT - 2"),
    ("shortcuts/filter.pxi", "(1.001 / UNIT)", "(0.01 / UNIT)"),
    ("shortcuts/screen.pxi", "self.filter.longest / UNIT", "self.filter.longest / UNIT * 0.8"),
    ("shortcuts/coarse.pxi", "<int32_t>sqrt(square) + 1", "<int32_t>(sqrt(square) * 0.7)"),
    ("shortcuts/running.pxi", "(PERIOD + 1) / 2.0", "(PERIOD + 1) / 64.0"),
    ("shortcuts/running.pxi", "+ two_ulps() * LARGEST_CHANGE", "+ 0 * LARGEST_CHANGE"),
    ("shortcuts/batch.pxi", "ints_fill(-self.surely_right)", "ints_fill(-self.surely_right // 16)"),
    ("shortcuts/blocks.pxi", "(width + BLOCK + 8) * 2.0 ** -24", "(width + BLOCK + 8) * 2.0 ** -34"),
    ("shortcuts/class_blocks.pxi", "2 * self.blocks.slack(reach)", "self.blocks.slack(reach) / 1000"),
    ("shortcuts/class_blocks.pxi", "rivals[lane] - self.slack", "rivals[lane]"),
    ("shortcuts/columns.pxi", "self.unit = 2 * two_ulps()", "self.unit = 0 * two_ulps()"),
    ("shortcuts/compact.pxi", "(count + 4) * 2.0 ** -23", "(count + 4) * 2.0 ** -33"),
    ("dual.pxi", "(self.supports + 3) * two_ulps()", "0 * two_ulps()"),
]


def passes(tests, build_variables, test_variables, loosening=None):
    """Build a copy of the source, and run tests on it."""
    with tempfile.TemporaryDirectory() as folder:
        source, site = Path(folder, "source"), Path(folder, "site")
        shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "dist", "*.so", "*.egg-info"))
        if loosening:
            name, sound, loose = loosening
            path = source / "cpla/_core" / name
            assert path.read_text().count(sound) == 1, f"{name} no longer says {sound!r}"
            path.write_text(path.read_text().replace(sound, loose))
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", site, source]
        subprocess.run(install, env={**os.environ, **build_variables}, check=True)
        environment = {**os.environ, **test_variables, "PYTHONPATH": str(site)}
        check = f"import cpla; assert cpla.__file__.startswith({str(site)!r})"
        subprocess.run([sys.executable, "-c", check], env=environment, cwd=folder, check=True)
        command = [sys.executable, "-m", "pytest", "-qx", "-p", "no:cacheprovider", "--capture=sys", *tests]
        status = subprocess.run(command, env=environment, cwd=folder, capture_output=bool(loosening)).returncode
        assert status in (0, 1), f"pytest ended with status {status}"
        return status == 0


def main(mode):
    library_tests = [ROOT / "tests", "--ignore", ROOT / "tests/gui"]
    if mode == "bounds":
        return passes(library_tests, {"CPLA_BOUNDS_CHECKS": "1"}, {})
    if mode == "sanitizers":
        flags = "-fsanitize=address,undefined -fno-sanitize-recover=all -fno-wrapv"
        libraries = [subprocess.check_output(["gcc", f"-print-file-name={name}"], text=True).strip()
                     for name in ("libasan.so", "libstdc++.so")]  # fmt: skip
        runtime = {"LD_PRELOAD": " ".join(libraries), "ASAN_OPTIONS": "detect_leaks=0", "PYTHONMALLOC": "malloc"}
        # Workbooks open under a cap on address space, which AddressSanitizer's shadow memory exceeds.
        library_tests += ["--ignore", ROOT / "tests/tables/test_reading_formats.py"]
        return passes(library_tests, {"CC": "gcc", "CFLAGS": flags, "LDFLAGS": flags}, runtime)
    if mode == "loosened":
        tests = [ROOT / "tests/core/test_shortcuts.py", ROOT / "tests/core/test_dual.py"]
        unnoticed = [loosening for loosening in LOOSENINGS if passes(tests, {}, {}, loosening)]
        print(
            f"{len(LOOSENINGS) - len(unnoticed)} of {len(LOOSENINGS)} loosened bounds failed a test",
            *unnoticed,
            sep="\n",
        )
        return not unnoticed
    sys.exit(__doc__)


if __name__ == "__main__":
    sys.exit(not main("".join(sys.argv[1:])))
