"""Checks verdicts on near-degenerate sets against a solver in exact fractions: python -m stress.separability [SETS]."""

import sys
from collections import Counter

from tests.hard_cases import KINDS, check

if __name__ == "__main__":
    tally = Counter()
    for seed in range(int(sys.argv[1]) if len(sys.argv) > 1 else 6000):
        tally[KINDS[seed % len(KINDS)].__name__, check(seed)] += 1
    print("| Kind | Separable | Not separable | Undecided |\n|---|--:|--:|--:|")
    for kind in KINDS:
        print(f"| {kind.__name__} | " + " | ".join(str(tally[kind.__name__, v]) for v in (True, False, None)) + " |")
