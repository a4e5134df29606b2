"""Reading files against pandas.read_csv, and the command line's start-up against importing NumPy."""

import subprocess
import sys
import tempfile
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd  # type: ignore[import-untyped]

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


def peak_memory(call: Callable[[], object]) -> int:
    """Bytes that Python and NumPy hold at the peak. Polars' own, for a few blocks of rows, are not traced."""
    tracemalloc.start()
    try:
        call()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def compare_reading(clean: Path, features: int) -> None:
    """pandas is told each layout, and keeps its default parser, which is its fastest and does not round correctly."""
    text = clean.read_text()
    header = ",".join([*(f"x{k}" for k in range(features)), "label\n"])
    forms: dict[str, tuple[Callable[[], str], dict[str, Any]]] = {
        "commas": (lambda: text, {}),
        "header, text labels": (
            lambda: header + text.replace(",-1\n", ",cat\n").replace(",1\n", ",dog\n"),
            {"header": 0},
        ),
        "semicolons, decimal commas": (lambda: text.replace(",", ";").replace(".", ","), {"sep": ";", "decimal": ","}),
        "spaces": (lambda: text.replace(",", " "), {"sep": " "}),
    }
    expected = np.loadtxt(clean, delimiter=",")
    print(
        f"| {len(expected):,}×{features} | `read_data` | `pandas.read_csv` | Ratio | Memory ÷ table |\n"
        + "|---" * 5
        + "|"
    )
    path = clean.with_name("form.csv")
    for name, (content, options) in forms.items():
        path.write_text(content())
        read = partial(cpla.read_data, path)
        if not np.array_equal(read().X, expected[:, :features]):
            raise AssertionError(f"the file with {name} was misread")
        ours, peer = best_time(read, 3), best_time(partial(pd.read_csv, path, **{"header": None} | options), 3)
        memory = peak_memory(read) / expected.nbytes
        print(f"| {name} | {ours:.2f} s | {peer:.2f} s | {ours / peer:.2f}× | {memory:.2f}× |", flush=True)


def compare_commands(small: Path, large: Path) -> None:
    print("\n| Command | Time | Peer | Its time | Ratio | Extra |\n|---|---|---|---|---|---|")
    load = f"import pandas; pandas.read_csv({str(large)!r}, header=None)"
    for name, path, peer_name, peer_code in [
        ("400×4", small, "importing NumPy", "import numpy"),
        ("the large file", large, "a script that only calls `pandas.read_csv`", load),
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
