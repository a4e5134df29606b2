"""The panels' numbers, against answers worked out another way."""

import math
from dataclasses import replace

import numpy as np
import pytest
from cpla.gui.model.editable import EditablePoints
from cpla.gui.model.experiment import Experiment
from cpla.gui.model.recipes import Recipe
from cpla.gui.model.studies import separability
from cpla.gui.model.studies.advice import Cure, cure_for
from cpla.gui.model.studies.dual import dual_form, gram_matrix
from cpla.gui.model.studies.errors import confusion
from cpla.gui.model.studies.proof import proof_plane
from cpla.gui.model.studies.trials import planned, run_trials, suggested_order
from cpla.gui.model.studies.update import explain
from scipy.sparse import csr_array

import cpla

LI_HANG = Recipe("li_hang")
WEIGHTED = {"sample_weight": [0.0, 0.5, 3.0] * 20}


def degrees_between(a, b):
    return math.degrees(math.acos(np.clip(a @ b / np.linalg.norm(a) / np.linalg.norm(b), -1, 1)))


@pytest.mark.parametrize(
    "options", [{}, {"eta": 0.3, "x0": 2.0, **WEIGHTED}, {"x0": 0.0}, {"standardize": True, "polynomial": 2}]
)
def test_the_plane_keeps_the_angles_and_lengths_of_the_full_vectors(record, options):
    run = record(Recipe("separable_10", noise=0.1), **options)
    for step in run.fit.trace.steps(1, 30):
        explanation = explain(run.experiment, step)
        turn, before, after = explanation.turn, step.before.mapped_w, step.after.mapped_w
        assert turn.angle(0) == pytest.approx(degrees_between(before, step.sign * step.x))
        assert turn.angle(1) == pytest.approx(degrees_between(after, step.sign * step.x))
        assert turn.angle(0) >= 90
        assert turn.angle(1) < turn.angle(0)
        assert math.hypot(*turn.w(1)) == pytest.approx(np.linalg.norm(after))
        assert turn.added == pytest.approx(np.linalg.norm(after - before))
        assert explanation.new_score == pytest.approx(after @ step.x)


def test_a_kernel_gives_the_angles_of_its_own_feature_space(record):
    """(a·b)² is the inner product of (a₁², √2·a₁·a₂, a₂²)."""
    kernel = record(Recipe("circles"), "dual", kernel="poly", degree=2, gamma=1.0, coef0=0.0)
    a, b = kernel.X.T
    explicit = record((np.column_stack([a * a, math.sqrt(2) * a * b, b * b]), kernel.y))
    for one, other in zip(kernel.fit.trace.steps(1, 12), explicit.fit.trace.steps(1, 12), strict=True):
        found, expected = explain(kernel.experiment, one).turn, explain(explicit.experiment, other).turn
        assert vars(found) == pytest.approx(vars(expected))


@pytest.mark.parametrize(
    ("options", "reason"),
    [({}, "zero"), ({"tie": "negative"}, "sign_of_zero"), ({"tie": "coin"}, "coin"), ({"margin": 1.0}, "margin")],
)
def test_a_score_of_zero_is_put_down_to_the_rule_that_decided(record, options, reason):
    run = record(LI_HANG, **options)
    explanation = explain(run.experiment, run.frame(1).step)
    assert (explanation.reason, explanation.turn.angle(0), explanation.turn.angle(1)) == (reason, None, 0)


def test_huge_rows_have_an_angle_and_a_row_of_zeros_has_none(record):
    huge = record(([[1e119, 0], [1e119, 1e119]], [1, -1]), x0=0.0)
    assert explain(huge.experiment, huge.frame(2).step).turn.angle(0) == pytest.approx(135)
    zeros = record(([[0, 0], [1, 1]], [1, -1]), x0=0.0)
    assert explain(zeros.experiment, zeros.frame(1).step).turn is None


@pytest.mark.parametrize(
    "options", [{}, {"eta": 0.1}, {"margin": 2.0}, {"class_weight": "balanced"}, {"init": [3.0, 2.0, 1.0], "eta": 0.5}]
)
def test_w_stays_in_the_region_which_vanishes_at_the_bound(record, options):
    run = record(Recipe(rng=5), updates=10_000, **options)
    found = separability(run.experiment)
    plane = proof_plane(run.experiment, run.fit, found)
    for t in range(run.fit.updates + 1):
        model = run.fit.trace.model_at(t)
        moment, w = plane.moment(t, model), model.w / options.get("eta", 1)
        region = moment.region
        assert (moment.along, moment.length) == pytest.approx((w @ found.w, np.linalg.norm(w)))
        assert moment.along >= region.nearest - 1e-9
        assert moment.length <= region.radius + 1e-9
    end = plane.region(plane.proof.bound)
    assert end.nearest == pytest.approx(end.radius) or not plane.is_even


def test_li_hangs_region_has_the_books_numbers(record):
    run = record(LI_HANG, order="first_mistake")
    plane = proof_plane(run.experiment, run.fit, separability(run.experiment))
    assert (plane.region(7).nearest, plane.region(7).radius) == pytest.approx((7 * math.sqrt(2) / 3, math.sqrt(7 * 26)))
    assert plane.path[-1] == pytest.approx((14 / math.sqrt(18), 1 / 3))  # w = (−3, 1, 1) and w_f ∝ (−4, 1, 1)


def test_li_hangs_dual_sum_is_the_books(record):
    run = record(LI_HANG, "dual", order="first_mistake")
    before, after = (dual_form(run.experiment, run.frame(7), corrected=each).scored for each in (False, True))
    assert (before.terms, before.bias, before.score) == ([(0, 2, 1, 6), (2, 4, -1, 2)], -2, 2)
    assert (after.terms, after.bias, after.score) == ([(0, 2, 1, 6), (2, 5, -1, 2)], -3, -1)
    assert gram_matrix(run.experiment, run.fit).tolist() == [[18, 21, 6], [21, 25, 7], [6, 7, 2]]


@pytest.mark.parametrize(
    ("algorithm", "options", "layout"),
    [
        ("dual", {"kernel": "rbf", "gamma": 3.0, "eta": 0.5}, np.asarray),
        ("dual", {"x0": 3.0, "standardize": True}, np.asarray),
        ("dual", {}, csr_array),
        ("dual", {"kernel": "rbf", **WEIGHTED}, np.asarray),
        ("pla", {"init": "least_squares", **WEIGHTED}, np.asarray),
        ("dual", {"kernel": "precomputed"}, lambda X: X @ X.T),
        ("pla", {"init": [1.0, -2.0, 0.5], "eta": 0.25}, np.asarray),
        ("pocket", {"polynomial": 2, "max_updates": 50}, np.asarray),
    ],
)
def test_the_dual_sum_adds_up_to_the_score_that_the_run_saw(record, algorithm, options, layout):
    X, y = cpla.datasets.moons(60, noise=0.1, rng=0)
    run = record((layout(X), y), algorithm, **options)
    frame = run.frame(30)
    scored = dual_form(run.experiment, frame, corrected=False).scored
    assert scored.n_others > 0
    total = sum(term.value for term in scored.terms) + scored.others + scored.bias + scored.start
    assert total == pytest.approx(frame.step.score)
    gram = gram_matrix(run.experiment, run.fit)
    assert [term.gram for term in scored.terms] == pytest.approx([gram[scored.row, term.row] for term in scored.terms])


@pytest.mark.parametrize("are_training_rows", [True, False])
def test_confusion_counts_each_pair_of_classes(record, are_training_rows):
    run = record(Recipe(noise=0.2))
    weights = run.frame(9).current
    said = np.where(run.X @ weights.model.coef + weights.model.intercept > 0, 1, -1)
    expected = [[np.sum((run.y == truth) & (said == each)) for each in (1, -1)] for truth in (1, -1)]
    assert confusion(weights, run.experiment.points.training, are_training_rows=are_training_rows) == expected


def test_trials_run_the_same_whether_or_not_cyclic_was_chosen_again():
    plain = Experiment(Recipe().load())
    sets = [
        run_trials(planned(each, suggested_order(each)), 20, lambda _: None)
        for each in (plain, plain.with_option("order", "cyclic"))
    ]
    assert sets[0].results.updates.tolist() == sets[1].results.updates.tolist()
    assert np.ptp(sets[0].results.updates) > 0
    assert sets[0].describes(sets[0].replay(3))
    assert not sets[0].describes(replace(plain, algorithm="dual"))


@pytest.mark.parametrize("dataset", ["separable", "random_line", "blobs", "separable_10", "li_hang", "and"])
def test_straight_well_scaled_data_needs_no_cure_even_with_noise(dataset):
    for seed, (n, noise) in enumerate([(10, 0.0), (20, 0.1), (60, 0.0), (60, 0.1), (200, 0.2)]):
        assert cure_for(Experiment(Recipe(dataset, n, noise=noise, rng=seed).load())) is None


@pytest.mark.parametrize(("dataset", "degree"), [("circles", 2), ("xor", 2), ("moons", 3)])
def test_curved_data_is_offered_a_degree_that_separates_it(dataset, degree):
    experiment = Experiment(Recipe(dataset, 100).load(), options={"init": [0.0, 1.0, 1.0]})
    cure = cure_for(experiment)
    assert cure == Cure("polynomial", degree)
    cured = cure.applied_to(experiment)
    assert separability(cured).separable
    assert cured.start().advance(1) == 1
    assert cure_for(cured) is None


@pytest.mark.parametrize(("scale", "shift"), [((1000, 1), 0), ((1, 1), 2000), ((1e-3, 1e-3), 0), ((500, 500), 0)])
def test_badly_scaled_data_is_offered_standardize_which_lowers_the_bound(scale, shift):
    X, y = cpla.datasets.separable(60, rng=5)
    experiment = Experiment(EditablePoints.of((X + 0.5) * scale + shift, y))
    cure = cure_for(experiment)
    assert cure == Cure("standardize", True)
    assert separability(cure.applied_to(experiment)).bound < separability(experiment).bound / 10
    assert cure_for(cure.applied_to(experiment)) is None
