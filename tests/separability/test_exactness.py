from fractions import Fraction

import numpy as np
import pytest

import cpla
from cpla._separability import verdict
from cpla._separability.budget import Budget
from cpla._separability.exact.dyadic import Dyadic
from cpla._separability.exact.rank import PRIME, are_dependent
from cpla._separability.signed_rows import SignedRows
from cpla._separability.table import Table
from cpla._separability.witness import prove_broad, prove_minimal
from hard_cases import check

STEPS = np.arange(10.0)


@pytest.mark.parametrize("seed", range(200))
def test_near_degenerate_sets_get_the_verdict_of_exact_fractions(seed):
    assert check(seed) is not None


@pytest.mark.parametrize("seed", range(200, 260))
def test_so_they_do_from_the_simplex_method_alone(seed, monkeypatch):
    monkeypatch.setattr(verdict, "_searches", lambda *arguments: [])
    assert check(seed) is not None


@pytest.mark.parametrize("seed", range(260, 320))
def test_and_from_the_search_for_large_problems(seed, monkeypatch):
    monkeypatch.setattr(verdict, "suits_hull", lambda rows: False)
    assert check(seed) is not None


@pytest.mark.parametrize("tie", ["negative", "positive"])
def test_a_row_of_tiny_weight_in_the_witness_still_shows_that_pla_cannot_stop(tie):
    X, y = [[1, 0], [-1, 1e-14], [0, 1]], [tie == "positive", tie == "positive", tie != "positive"]
    assert 0 < cpla.separability(X, y, x0=0).witness[2] < 1e-13
    with pytest.raises(cpla.NotSeparableError):
        cpla.pla(X, y, x0=0, tie=tie)


def test_timestamps_separate_although_no_float_weights_clear_them():
    result = cpla.separability(1.7e15 + STEPS[:, None], STEPS > 4)
    assert (result.separable, result.w) == (True, None)
    assert 0.05 / 1.7e15 < result.margin <= 0.5 / 1.7e15 <= result.margin_ceiling
    assert "standardize=True" in result.note
    assert cpla.separability(1.7e15 + STEPS[:, None], STEPS > 4, standardize=True).bound == pytest.approx(114)


def test_starts_and_ends_separate_by_their_difference():
    random = np.random.default_rng(0)
    starts, lengths = random.integers(1.6e15, 1.7e15, 5000), random.integers(1, 10, 5000)
    assert cpla.separability(np.column_stack([starts, starts + lengths]), lengths > 4).separable is True


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("changes", [6, 7])
def test_years_separate_when_the_label_changes_no_more_often_than_the_degree(changes, standardize):
    years = np.arange(2000.0, 2024)
    y = np.minimum((years - 2000) // 3, changes) % 2
    result = cpla.separability(years[:, None], y, polynomial=6, standardize=standardize)
    assert result.separable is (changes == 6)


def test_rounding_in_a_feature_map_neither_closes_a_gap_nor_opens_one():
    closed = cpla.separability([[0], [1e-30], [1]], [0, 1, 1], standardize=True)
    assert (closed.separable, closed.w, closed.margin, closed.bound) == (True, None, 0, np.inf)
    assert "rounding" in closed.note

    line, y = np.array([[0, 0], [1, 3], [7, 21]]), [0, 1, 0]
    mapped = cpla.pocket(line, y, standardize=True, max_updates=1).feature_map(line)
    assert cpla.separability(mapped, y).separable is True
    assert cpla.separability(line, y, standardize=True).separable is False


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize(("prove", "copies"), [(prove_minimal, 1), (prove_broad, 5)])
@pytest.mark.parametrize("lift", [0, 2.0**-50])
def test_weights_that_balance_only_to_within_rounding_prove_nothing(prove, copies, lift):
    X = np.tile([[0, 0], [2, 2], [1, 1 + lift]], (copies, 1))
    rows = SignedRows(Table(X, 1.0), np.tile([0, 0, 1], copies))
    witness = prove(rows, np.arange(len(X)), np.tile([0.25, 0.25, 0.5], copies), Budget(1e9))
    assert (witness is None) == (lift > 0)


@pytest.mark.parametrize("error", [0, 1, PRIME, PRIME**9])
def test_dependence_is_exact_even_where_the_prime_misleads(error):
    rows = np.random.default_rng(0).integers(-(2**62), 2**62, (12, 20)).astype(object)
    rows[-1] = 3 * rows[0] - 7 * rows[5]
    rows[0] *= 11
    rows[-1, -1] += error
    assert are_dependent(rows, Budget(1e12)) == (error == 0)


def test_floats_become_integers_without_loss():
    values = np.array([[0.1, 5e-324, 0, 6], [-1e120, 3, 0, -(2**60)]])
    exact = Dyadic.of(values)
    scales = np.array([Fraction(2) ** int(exponent) for exponent in exact.exponents])
    assert (exact.integers * scales).tolist() == [list(map(Fraction, row)) for row in values]
    assert np.array_equal(exact.rounded(), values)
