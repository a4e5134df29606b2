"""Checks `fewest_errors` against exact enumeration on many small sets: python -m stress.fewest [COUNT]."""

import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from brute_force import KINDS, check

if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 5000
    stops = {kind: Counter() for kind in KINDS}
    for seed in range(count):
        kind, fit = check(seed)
        stops[kind][fit.stop] += 1
    for kind, counts in stops.items():
        print(f"{kind}: {', '.join(f'{number:,} {stop}' for stop, number in counts.most_common())}")
    print(f"{count:,} results bracket the exact answer")
