"""The fewest errors by enumeration in exact arithmetic, and small sets that are full of ties to try it on."""

from fractions import Fraction
from functools import cache
from itertools import combinations
from math import lcm

import numpy as np

import cpla

KINDS = ("normal", "grid", "binary", "flat", "dependent", "decimal", "timestamps", "scales", "nudged")
CLEAN_KINDS = KINDS[:5]  # in these, no line that passes within rounding of some rows beats all other lines


def _echelon(rows):
    """The reduced rows, by pivot column."""
    reduced = {}
    for row in rows:
        for column, other in reduced.items():
            row = [a * other[column] - b * row[column] for a, b in zip(row, other, strict=True)]
        column = next((j for j, value in enumerate(row) if value), None)
        if column is not None:
            for j, other in reduced.items():
                reduced[j] = [a * row[column] - b * other[column] for a, b in zip(other, row, strict=True)]
            reduced[column] = row
    return reduced


def fewest(X, y, x0=1, weights=None):
    """The least weight that any real w gets wrong, where a score of 0 predicts the negative class.

    Every pattern of signs but all zeros lies beside a w that is at right angles to all but one of a basis of rows.
    Try each such w, and settle the rows on which it scores 0 in the same way.
    """
    rows = []
    for x, label in zip(np.asarray(X, float).tolist(), y, strict=True):
        row = [Fraction(value) * int(label) for value in (x0, *x)]
        rows.append([int(value * lcm(*(entry.denominator for entry in row))) for value in row])
    costs = [1] * len(rows) if weights is None else [Fraction(float(weight)) for weight in weights]

    @cache
    def least(chosen):
        columns = sorted(_echelon([rows[i] for i in chosen]))
        if len(columns) == len(chosen):
            return 0
        best = sum(costs[i] for i in chosen if y[i] > 0)
        short = {i: [rows[i][j] for j in columns] for i in chosen}
        for through in combinations(chosen, len(columns) - 1) if columns else ():
            reduced = _echelon([short[i] for i in through])
            if len(reduced) < len(through):
                continue
            (free,) = set(range(len(columns))) - set(reduced)
            size = lcm(*(row[j] for j, row in reduced.items()))
            w = [size if j == free else -reduced[j][free] * size // reduced[j][j] for j in range(len(columns))]
            scores = {i: sum(a * b for a, b in zip(short[i], w, strict=True)) for i in chosen}
            wrong = min(sum(costs[i] for i in chosen if sign * scores[i] < 0) for sign in (1, -1))
            if wrong < best:
                best = min(best, wrong + least(tuple(i for i in chosen if not scores[i])))
        return best

    return least(tuple(range(len(rows))))


def small_set(seed):
    """Its kind, its rows, its labels and its options."""
    rng = np.random.default_rng(seed)
    kind, d = KINDS[seed % len(KINDS)], int(rng.integers(1, 5))
    n = int(rng.integers(2, (30, 22, 15, 12)[d - 1]))
    if seed % 100 == 99 and seed > 1100:  # enumeration is too slow for many of these, or for the quick tests
        n = (80, 70, 32, 20)[d - 1]
    X = rng.integers(-2, 3, (n, d)).astype(float)
    match kind:
        case "normal":
            X = rng.normal(size=(n, d))
        case "binary":
            X %= 2
        case "flat":
            X[2:] = np.where(rng.random((n - 2, 1)) < 0.7, X[0] + rng.integers(-3, 4, (n - 2, 1)) * X[1], X[2:])
        case "dependent":
            X = np.column_stack([X, X @ rng.integers(-1, 3, d) + rng.integers(2)])
        case "decimal":
            X = (X + rng.integers(0, 60, d)) / 10
        case "timestamps":
            X[:, 0] += 1.7e9
        case "scales":
            X *= 10.0 ** rng.integers(-40, 40, d)
            X[0] *= 10.0 ** rng.integers(0, 12)
        case "nudged":
            X += rng.integers(-1, 2, X.shape) * 2.0 ** -rng.integers(10, 53)
    options = {"x0": rng.choice([1, 1, -2.5, 0]).item()}
    if rng.random() < 0.3:
        options["sample_weight"] = rng.choice([0.25, 1, 2, 7] if rng.random() < 0.5 else rng.random(5), n)
    return kind, X, rng.choice([-1, 1], n), options


def check(seed, effort=1, must_prove=True):
    """Assert that the result brackets the truth. Returns the set's kind and the result."""
    kind, X, y, options = small_set(seed)
    weights = options.get("sample_weight")
    truth = fewest(X, y, options["x0"], weights)
    fit = cpla.fewest_errors(X, y, rng=seed, effort=effort, **options)
    wrong = fit.predict(X) != y
    assert fit.errors == wrong.sum(), seed
    errors = fit.errors if weights is None else sum(map(Fraction, weights[wrong].tolist()))
    rounding = 0 if weights is None else Fraction(1e-12) * truth
    assert fit.lower_bound <= truth + rounding, seed
    assert not fit.optimal or abs(errors - truth) <= rounding, seed
    if must_prove and kind in CLEAN_KINDS:
        assert fit.optimal, seed
    return kind, fit
