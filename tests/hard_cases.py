"""Seeded sets on which rounding could decide, and a judge of them in exact fractions that shares no code with cpla."""

from fractions import Fraction
from itertools import combinations_with_replacement
from math import prod

import numpy as np
from scipy import sparse

import cpla


def exact_rows(X, codes, x0=1.0, degree=1):
    """The vectors that a separator must have on its positive side, by (row, rival)."""
    classes, vectors = max(2, max(codes) + 1), {}
    for index, (row, code) in enumerate(zip(np.asarray(X, dtype=float).tolist(), codes, strict=True)):
        terms = (combinations_with_replacement(map(Fraction, row), size) for size in range(1, degree + 1))
        x = [Fraction(x0), *(prod(factors) for of_size in terms for factors in of_size)]
        for rival in set(range(classes)) - {code}:
            signs = [(k == code) - (k == rival) for k in range(classes == 2, classes)]
            vectors[index, rival] = [sign * value for sign in signs for value in x]
    return vectors


def has_solution(equations):
    """Whether some λ ≥ 0 meets these equations, whose right-hand sides come last and are at least 0 (Bland's rule)."""
    table = [[Fraction(value) for value in equation] for equation in equations]
    table.append([sum(column) for column in zip(*table, strict=True)])
    unknowns = len(table[0]) - 1
    basis = list(range(unknowns, unknowns + len(equations)))
    while table[-1][-1]:
        j = next((j for j in range(unknowns) if table[-1][j] > 0), None)
        if j is None:
            return False
        *_, i = min((row[-1] / row[j], basis[i], i) for i, row in enumerate(table[:-1]) if row[j] > 0)
        pivot, basis[i] = [value / table[i][j] for value in table[i]], j
        table = [[a - row[j] * b for a, b in zip(row, pivot, strict=True)] if row[j] else row for row in table]
        table[i] = pivot
    return True


def hull_holds_origin(vectors):
    return has_solution([*([*column, 0] for column in zip(*vectors, strict=True)), [1] * (len(vectors) + 1)])


def all_take_part(vectors):
    """Whether a witness has every weight above 0: one with λ = 1 + μ, for some μ ≥ 0."""
    equations = ([*column, -sum(column)] for column in zip(*vectors, strict=True))
    return has_solution([row if row[-1] >= 0 else [-value for value in row] for row in equations])


def split(heights, random):
    return (heights > np.median(heights)) ^ (random.random(len(heights)) < random.choice([0, 0, 0.1]))


def nudged(X, random):
    return X + np.spacing(X) * random.integers(-2, 3, X.shape) * (random.random(X.shape) < 0.3) * (X != 0)


def timestamps(random, n, d):
    steps = random.integers(0, 3 * n, (n, d)).cumsum(axis=1)
    return random.choice([1.7e9, 1.7e12, 1.7e15]) + steps, split(steps @ random.normal(size=d), random), {}


def starts_and_ends(random, n, d):
    starts, lengths = random.integers(0, 10 ** random.integers(6, 16), n), random.integers(1, 9, n)
    return 1.7e15 + np.column_stack([starts, starts + lengths]), split(lengths, random), {}


def years(random, n, d):
    X, degree = 2000.0 + random.integers(0, 25, (n, 1)), int(random.integers(2, 8))
    roots = 2000.5 + random.integers(0, 25, degree + random.integers(0, 3))
    return X, (X - roots).prod(axis=1) > 0, {"polynomial": degree, "standardize": bool(random.integers(2))}


def on_a_plane(random, n, d):
    X = random.normal(size=(n // 2, d))
    return np.column_stack([X, X @ random.normal(size=d) + random.normal()]), random.random(len(X)) < 0.5, {}


def nudged_grid(random, n, d):
    grid = random.integers(-2, 3, (n, d))
    heights = grid @ random.integers(-1, 2, d) + random.normal(size=n) / 100
    return nudged(grid * random.choice([1, 0.1]) + random.choice([0, 0.3, 1e6]), random), heights > 0, {}


def near_twins(random, n, d):
    X = random.normal(size=(n, d))
    y = split(X @ random.normal(size=d), random)
    return np.vstack([X, nudged(X[:2], random)]), np.append(y, ~y[:2]), {}


def one_hot(random, n, d):
    X = np.hstack([np.eye(3)[random.integers(0, 3, n)] for _ in range(d)] + [random.normal(size=(n, 1)).round(1)])
    y = split(X @ random.normal(size=X.shape[1]), random)
    return (X - X.mean(axis=0)) / (X.std(axis=0) + 0.1) if random.integers(2) else X, y, {}


def mapped_grid(random, n, d):
    grid = random.integers(-2, 3, (n, 2))
    heights = (grid**2) @ random.integers(0, 2, 2) - random.choice([1, 2, 4]) + random.normal(size=n) / 100
    options = {"polynomial": int(random.integers(1, 3)), "standardize": bool(random.integers(2))}
    return grid * random.choice([1, 0.1, 1 / 3]) + random.choice([0, 0.7, 1e7]), heights > 0, options


def extreme_sizes(random, n, d):
    X = random.normal(size=(n // 2, min(d, 2))) * 10.0 ** random.choice(
        [-320, -200, -30, 0, 0, 50], (n // 2, min(d, 2))
    )
    X[0, 0] = 1
    return X, split(X[:, 0], random) ^ (np.arange(len(X)) == 1), {"polynomial": int(random.integers(1, 3))}


def three_classes(random, n, d):
    grid = random.integers(-2, 3, (n, min(d, 2)))
    codes = (grid @ random.integers(-1, 2, (grid.shape[1], 3)) + random.normal(size=(n, 3)) / 100).argmax(axis=1)
    X = nudged(grid * random.choice([1, 0.1]) + random.choice([0, 1e12]), random)
    return X, np.unique(codes, return_inverse=True)[1], {}


KINDS = (
    *(timestamps, starts_and_ends, years, on_a_plane, nudged_grid),
    *(near_twins, one_hot, mapped_grid, extreme_sizes, three_classes),
)


def check(seed):
    """The verdict on one set, once it and its certificate have been checked."""
    random = np.random.default_rng(seed)
    X, y, options = KINDS[seed % len(KINDS)](random, random.integers(4, 22), random.integers(1, 4))
    codes, x0 = [int(code) for code in y], random.choice([1.0, 1.0, 1.0, 0.0, -0.1])
    codes[0] = codes[0] if any(codes) else 1
    given = sparse.csr_array(X) if not options and random.random() < 0.2 else X
    found = cpla.separability(given, codes, x0=x0, **options)
    vectors = exact_rows(X, codes, x0, options.get("polynomial", 1))
    assert found.separable in (None, not hull_holds_origin(list(vectors.values()))), f"wrong verdict for seed {seed}"
    if found.witness is not None:
        weights = {key: found.witness[key if found.witness.ndim == 2 else key[0]] for key in vectors}
        assert all_take_part([vectors[key] for key in vectors if weights[key] > 0]), f"wrong rows for seed {seed}"
        assert abs(sum(weights.values()) - 1) < 1e-12
    if found.w is not None and not options:
        least = min(sum(a * Fraction(b) for a, b in zip(z, found.w.flat, strict=True)) for z in vectors.values())
        assert 0 < found.margin <= least, f"wrong margin for seed {seed}"
    assert found.note or not (found.separable and found.w is None)
    return found.separable
