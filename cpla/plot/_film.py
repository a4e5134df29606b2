"""The frames of an animation: which moments of a run to show, and the picture and the caption of each."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from .._analysis.sampling import trace_of
from .._results.display import number
from ..scene.classes import ClassComposer
from ..scene.compose import Composer, Scene
from ..scene.frame import Frame, frame_at
from ..scene.shot import MISTAKE_STOP, Shot
from . import _captions as captions
from ._axes import add_legend
from ._painter import Painter, remark

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .._results.fit import Fit
    from .._results.model import Model
    from .._results.trace import Step
    from ._subject import Subject

MOST_UPDATES = 64  # a longer run is sampled
MOST_ROWS = 20_000  # in a picture; the caption counts them all
NUMBERED_UP_TO = 16  # rows
SIZE, DPI = (6.4, 5.2), 120


class Moment(NamedTuple):
    update: int
    stage: Literal["start", "mistake", "correction", "result"]


class Still(NamedTuple):
    scene: Scene
    model: Model
    step: Step | None
    counts: str


def sampled_updates(fit: Fit) -> list[int]:
    """Every update of a short run. Of a long one, most are from its start, and one is the pocket's last change."""
    if fit.updates <= MOST_UPDATES:
        return list(range(1, fit.updates + 1))
    spread = np.linspace(0, 1, MOST_UPDATES) ** 4 * (fit.updates - MOST_UPDATES)
    return sorted({fit.best_update or 1, *(1 + k + round(extra) for k, extra in enumerate(spread.tolist()))})


def moments_of(updates: list[int]) -> list[Moment]:
    """When there are few updates, each mistake is pointed out before it is corrected."""
    stages: tuple[Literal["mistake", "correction"], ...] = ("mistake", "correction")
    shown = stages if 2 * len(updates) <= MOST_UPDATES else stages[1:]
    middle = [Moment(update, stage) for update in updates for stage in shown]
    return [Moment(0, "start"), *middle, Moment(-1, "result")]


class Film:
    """The axes, their labels and the legend are drawn once. Each frame paints only its scene over them."""

    def __init__(self, fit: Fit, subject: Subject) -> None:
        self._fit, self._subject = fit, subject
        self._canvas = bare_canvas(SIZE)
        self._painter = Painter(self._canvas.figure.add_axes((0.125, 0.11, 0.85, 0.85)), subject, MOST_ROWS)
        self._size = self._painter.size()
        self._composer = Composer()
        self._classes = ClassComposer(subject.points, subject.codes, subject.view) if subject.has_many_classes else None
        self._frame: Frame | None = None

    def frames(self, moments: list[Moment]) -> Iterator[tuple[Image.Image, list[str]]]:
        painter, canvas = self._painter, self._canvas
        painter.ax.grid(False)
        for moment in dict.fromkeys([*moments[1:5], moments[len(moments) // 2], *moments[-2:]]):
            self._paint(still := self._still(moment))  # to learn what the legend has to name
            painter.clear()
        painter.set_axes(still.scene)
        add_legend(painter.ax, list(painter.entries.values()))

        backgrounds = {}
        for moment in moments:
            still = self._still(moment)
            scene, key = still.scene, (still.scene.viewport, still.scene.axes)
            painter.set_axes(scene)
            if key not in backgrounds:
                canvas.draw()  # type: ignore[no-untyped-call]
                backgrounds[key] = canvas.copy_from_bbox(canvas.figure.bbox)  # type: ignore[no-untyped-call]
            canvas.restore_region(backgrounds[key])  # type: ignore[no-untyped-call]
            self._paint(still)
            for artist in [*sorted(painter.artists, key=lambda each: each.zorder), *painter.ax.spines.values()]:
                painter.ax.draw_artist(artist)
            painter.clear()
            yield picture_of(canvas), self._caption(moment, still)

    def _paint(self, still: Still) -> None:
        painter, scene = self._painter, still.scene
        kept = "pocket" if self._fit.algorithm == "pocket" else "mean"
        painter.shade(scene)
        painter.draw_rows(scene)
        painter.draw_support(scene, still.model.alpha)
        painter.draw_outlines(scene, *((kept, "kept") if scene.shows_kept else ()))
        painter.draw_arrows(scene)
        if len(scene.xs) <= NUMBERED_UP_TO:
            painter.number_rows(scene)
        if still.step is not None:
            place = scene.xs[[still.step.row]], scene.ys[[still.step.row]]
            painter.mark(*place, "row of this update", 3.0, marker="o", color=painter.theme.change)

    def _still(self, moment: Moment) -> Still:
        fit, rows, is_result = self._fit, len(self._subject.codes), moment.stage == "result"
        update, at_mistake = fit.updates if is_result else moment.update, moment.stage == "mistake"
        if self._classes is not None:
            return self._class_still(self._classes, moment)
        frame = self._frame = frame_at(self._subject.points, fit, update, self._frame, ended=is_result)
        shot = Shot(frame, MISTAKE_STOP if at_mistake else 1.0, self._subject.view)
        shown, kept = (frame.before, frame.kept_before) if at_mistake else (frame.shown, frame.kept)
        assert shown is not None
        scene = self._composer.compose(shot, *self._size)
        marked = 0 if scene.wrong is None else int(np.count_nonzero(scene.wrong))
        counts = captions.counts(shown.n_wrong, marked, rows, kept.n_wrong if kept and not is_result else None)
        return Still(scene, shown.model, None if is_result else frame.step, counts)

    def _class_still(self, composer: ClassComposer, moment: Moment) -> Still:
        fit, trace, (update, stage) = self._fit, trace_of(self._fit), moment
        step = next(trace.steps(update - 1, update)) if update > 0 else None
        model = fit if stage == "result" else step.after if step and stage == "correction" else None
        model = model or (step.before if step else trace.model_at(0))
        scene = composer.compose(model, *self._size, before=step.before if step and stage == "correction" else None)
        pocket, codes = None, self._subject.codes
        if trace.improvements is not None and stage != "result":
            kept = trace.model_at(trace.pocket_at(update - (stage == "mistake")))
            pocket = int(np.count_nonzero(kept.predict(self._subject.points.training.X) != fit.classes[codes]))
        return Still(scene, model, step, captions.counts(int(np.sum(np.asarray(scene.wrong))), 0, len(codes), pocket))

    def _caption(self, moment: Moment, still: Still) -> list[str]:
        scene, fit = still.scene, self._fit
        if still.step is None:
            lines = captions.start(still.model) if moment.stage == "start" else captions.result(fit)
        else:
            lines = (captions.mistake if moment.stage == "mistake" else captions.correction)(fit, still.step)
        notes = [still.counts]
        if why := remark(scene):
            notes.append(f"{why}.")
        if scene.arrows and scene.arrow_scale != 1:
            notes.append(f"Arrows are at scale {number(scene.arrow_scale)}.")
        if len(scene.xs) > MOST_ROWS:
            notes.append(f"{MOST_ROWS:,} rows are drawn.")
        return [*filter(None, lines), " ".join(notes)]


def bare_canvas(size: tuple[float, float]) -> FigureCanvasAgg:
    """A figure on which nothing moves by itself, whatever layout the user's style asks for."""
    return FigureCanvasAgg(Figure(size, DPI, layout="none"))  # type: ignore[arg-type, unused-ignore]


def picture_of(canvas: FigureCanvasAgg) -> Image.Image:
    return Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")  # type: ignore[no-untyped-call]
