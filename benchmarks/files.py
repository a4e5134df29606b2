"""Reading files against numpy.loadtxt, and the command line's start-up against importing NumPy."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import cpla

from .timing import best_time


def write_table(path: Path, rows: int, features: int) -> None:
    rng = np.random.default_rng(0)
    X = rng.normal(size=(rows, features))
    y = np.where(X[:, 0] > 0, 1, -1)
    X[:, 0] += 0.1 * y
    np.savetxt(path, np.column_stack([X, y]), fmt=["%.6f"] * features + ["%d"], delimiter=",")


def python(*arguments: object) -> None:
    subprocess.run([sys.executable, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)


def compare_reading(clean: Path, features: int) -> None:
    text = clean.read_text()
    header = ",".join([*(f"x{k}" for k in range(features)), "label\n"])
    # loadtxt is told the layout. It cannot read decimal commas without a Python call a cell, so there it gets the
    # clean file; of the file with text labels it reads only the features.
    forms: dict[str, tuple[str, dict[str, Any] | None]] = {
        "clean": (text, {}),
        "header": (header + text, {"skiprows": 1}),
        "text labels": (text.replace(",-1\n", ",cat\n").replace(",1\n", ",dog\n"), {"usecols": range(features)}),
        "semicolons, decimal commas": (text.replace(",", ";").replace(".", ","), None),
    }
    expected = np.loadtxt(clean, delimiter=",")[:, :features]
    print(f"| {len(expected):,}×{features} | `read_data` | `numpy.loadtxt` | Ratio (target ≤ 1.5) |\n|---|---|---|---|")
    path = clean.with_name("form.csv")
    for name, (content, options) in forms.items():
        path.write_text(content)
        if not np.array_equal(cpla.read_data(path).X, expected):
            raise AssertionError(f"the {name} file was misread")
        ours = best_time(partial(cpla.read_data, path), 3)
        peer = best_time(partial(np.loadtxt, clean if options is None else path, delimiter=",", **(options or {})), 3)
        print(f"| {name} | {ours:.2f} s | {peer:.2f} s | {ours / peer:.2f}× |", flush=True)


def compare_commands(small: Path, large: Path) -> None:
    print("\n| Command | Time | Peer | Its time | Ratio | Extra |\n|---|---|---|---|---|---|")
    load = f"import numpy; numpy.loadtxt({str(large)!r}, delimiter=',')"
    for name, path, peer_name, peer_code in [
        ("400×4 (target: under 0.3 s extra)", small, "importing NumPy", "import numpy"),
        ("the large file", large, "a script that only calls `numpy.loadtxt`", load),
    ]:
        ours = best_time(partial(python, "-m", "cpla", "fit", path), 3)
        peer = best_time(partial(python, "-c", peer_code), 3)
        times = f"{ours:.2f} s | {peer_name} | {peer:.2f} s | {ours / peer:.2f}× | {ours - peer:.2f} s"
        print(f"| `cpla fit`, {name} | {times} |", flush=True)


def main(rows: int = 1_000_000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.csv"), Path(folder, "large.csv")
        write_table(small, 400, 4)
        write_table(large, rows, 10)
        compare_reading(large, 10)
        compare_commands(small, large)
