"""The lesson that comes with the app."""

from dataclasses import replace

from cpla.messages import Message
from cpla.scene.shot import MISTAKE_STOP, View

from .editable import EditablePoints
from .experiment import MAX_UPDATES, Experiment
from .lesson import LessonScene
from .recipes import DEMO, Recipe
from .snapshot import Snapshot

END = MAX_UPDATES  # the playhead goes as far as the run does


def shipped_scenes() -> list[LessonScene]:
    return [*_one_update(), *_whole_runs(), *_beyond_a_separating_line()]


def _one_update() -> list[LessonScene]:
    X = [[2, 0.5], [-1.5, 2], [1, 2.5], [2.5, 2], [-2, -0.5], [1.5, -2], [-1, -2], [-2.5, 1]]
    points = EditablePoints.of(X, [1, 1, 1, 1, -1, -1, -1, -1], name=Message("Eight points"))
    with_bias, through_origin = Experiment(points), Experiment(points, options={"x0": 0.0})
    return [
        LessonScene(
            Snapshot(with_bias, panel="", tried=(-0.5, 2.0, -0.25)),
            Message("The threshold is one more weight"),
            Message(
                "Predict ○ when w₁x₁ + w₂x₂ is above a threshold. Set w₀ = −threshold and x₀ = 1, and the rule is "
                "just sign(w·x). Drag the line until no point is wrong."
            ),
        ),
        LessonScene(
            Snapshot(with_bias, position=MISTAKE_STOP),
            Message("What is sign(0)?"),
            Message(
                "Learning starts from w = 0, where every score is 0. Here sign(0) counts as a mistake, so the first "
                "row is corrected. Other courses call it −1, call it +1, or toss a coin."
            ),
        ),
        LessonScene(
            Snapshot(through_origin, position=1 + MISTAKE_STOP),
            Message("A mistake is a wide angle"),
            Message(
                "A row is wrong when y·(w·x) ≤ 0, that is, when w and y·x are at least 90° apart. With x₀ = 0, both "
                "fit in the picture. Press → to correct it."
            ),
        ),
        LessonScene(
            Snapshot(through_origin, position=2),
            Message("The update turns w towards y·x"),
            Message(
                "Adding y·x to w narrows the angle, and raises y·(w·x) by ‖x‖². The boundary turns with w, which may "
                "spoil other rows."
            ),
        ),
    ]


def _whole_runs() -> list[LessonScene]:
    demo = Experiment(DEMO.load())
    wide = Experiment(Recipe(n=40, margin=0.15, rng=22).load())
    return [
        LessonScene(
            Snapshot(demo, speed=1),
            Message("A whole run"),
            Message("Find a mistake, correct it, and repeat until none is left. This is the whole algorithm, PLA."),
        ),
        LessonScene(
            Snapshot(
                replace(demo, options={"order": "shuffled"}, seed=1),
                View(target=True, vectors=False),
                END,
                "update/history",
            ),
            Message("Another order, another line"),
            Message(
                "These are the same points, visited in a shuffled order. The run has another length and ends on "
                "another line. Neither line is the target that labelled the points."
            ),
        ),
        LessonScene(
            Snapshot(replace(demo, options={"init": [1.0, 1.5, 3.0]}), panel="errors/map", speed=2),
            Message("Another start, another path"),
            Message(
                "On the map, each place is one line, coloured by its errors. From any start, the path ends somewhere "
                "in the region of separators."
            ),
        ),
        LessonScene(
            Snapshot(wide, View(margin=True, vectors=False), panel="proof", speed=1),
            Message("Why it must stop"),
            Message(
                "Each update moves w at least ρ along the best separator, yet ‖w‖ stays within √t·R. After "
                "t = R²/ρ² updates no place satisfies both, so the run ends by then."
            ),
        ),
    ]


def _beyond_a_separating_line() -> list[LessonScene]:
    noisy = Recipe(noise=0.1, rng=5).load()
    pocket = Experiment(noisy, "pocket", {"max_updates": 50})
    plain = View(vectors=False)
    return [
        LessonScene(
            Snapshot(Experiment(noisy), replace(plain, flipped=True), panel="errors", speed=4),
            Message("Noise"),
            Message(
                "A few labels are flipped, and now no line gets every row right. PLA never stops, and its errors "
                "keep jumping up and down."
            ),
        ),
        LessonScene(
            Snapshot(pocket, replace(plain, fewest=False), panel="errors", speed=4),
            Message("Keep the best line in your pocket"),
            Message(
                "Pocket walks as PLA does, counts the errors after each update, and keeps the best weights so far. "
                "The pocket's errors never rise."
            ),
        ),
        LessonScene(
            Snapshot(pocket, plain, END, "errors/map"),
            Message("The fewest errors"),
            Message(
                "Finding the line with the fewest errors is NP-hard in general, but in two dimensions it can be done "
                "exactly. Pocket only comes close. Click the map to try any line."
            ),
        ),
        LessonScene(
            Snapshot(Experiment(Recipe("circles").load(), options={"polynomial": 2}), speed=1),
            Message("A quadratic boundary"),
            Message(
                "No line separates these rings. Give each row the features x₁², x₁x₂ and x₂² as well, and the same "
                "algorithm finds a curve."
            ),
        ),
        LessonScene(
            Snapshot(
                Experiment(Recipe("li_hang").load(), "dual", {"order": "first_mistake"}), plain, 0, "dual", speed=0.5
            ),
            Message("The dual form: Li Hang's example"),
            Message(
                "w is a sum of rows, w = Σ αᵢyᵢxᵢ, where αᵢ counts the updates on row i. So a score needs only inner "
                "products. This run ends at α = (2, 0, 5)."
            ),
        ),
    ]
