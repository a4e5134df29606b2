"""Checks many generated cases against the plain-Python reference: python -m stress.cases [COUNT]."""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from cases import check_case

if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    with ProcessPoolExecutor() as pool:
        agreed = sum(1 for _ in pool.map(check_case, range(count), chunksize=500))
    print(f"{agreed:,} cases agree with the reference")
