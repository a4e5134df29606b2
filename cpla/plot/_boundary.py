"""The rows, and the boundary of one model or of several."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from .._results.display import algorithm_title, short_text
from .._results.fit import Fit
from .._results.model import Model
from .._separability import Separability, separability
from ..scene.classes import ClassComposer
from ..scene.compose import MARKS_UP_TO, Composer, Scene
from ..scene.frame import frame_of
from ..scene.projection import Plane
from ..scene.shot import Shot
from ._axes import add_legend, named, panels
from ._painter import Painter, class_colour, pens, remark
from ._subject import Subject, subject_of

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from numpy.typing import ArrayLike

_PENS = {"pocket": "kept", "fewest_errors": "fewest"}


def boundary(
    model: Model | Sequence[Model] | Mapping[str, Model],
    X: Any,
    y: Any,
    *,
    target: ArrayLike | None = None,
    test: tuple[Any, Any] | None = None,
    margin: bool = False,
    columns: Sequence[int | str] | None = None,
    feature_names: Sequence[str] | None = None,
    ax: Any = None,
) -> Any:
    """Draw the rows, a model's regions and boundary, and its mistakes.

    With more than two features, a row's height is its distance from the boundary, so its side is its true prediction.

    Parameters
    ----------
    model : Model, or a list or dict of them
        Several models of two classes share one plane. Otherwise each has a panel. A dict's keys name them.
    X, y : array_like
        The rows and their labels, as you would give them to training.
    target : array_like, optional
        The line that gave the labels, bias first.
    test : (X, y), optional
        Other rows. They are drawn faintly in the plane, and the title counts their errors.
    margin : bool
        Whether to draw the widest margin or, if there is no separator, to mark the rows that prove it.
    columns : two names or positions, optional
        Draw the slice through these two features, with the others held at their means.
    feature_names : list of str, optional
        The default is the names that the model or `X` has.
    ax : matplotlib.axes.Axes, or one for each model, optional
        The default is a new figure.

    Returns
    -------
    matplotlib.axes.Axes
        Or an array of them, if the models have a panel each.

    Examples
    --------
    >>> X, y = cpla.datasets.li_hang()
    >>> boundary(cpla.pla(X, y), X, y, margin=True).get_title()
    'PLA: 0 of 3 rows wrong'
    """
    pairs = named(model, Model, "a model")
    models = [each for _, each in pairs]
    names = [_name(each) if name is None else short_text(name) for name, each in pairs]
    names = [f"{name} {names[: k + 1].count(name)}" if names.count(name) > 1 else name for k, name in enumerate(names)]
    subjects = [
        subject_of(each, X, y, test=test, target=target, columns=columns, feature_names=feature_names)
        for each in models
    ]
    first = subjects[0]
    can_share = first.columns is not None and not first.has_many_classes
    can_share = can_share and all(subject.class_names == first.class_names for subject in subjects)
    if len(models) > 1 and can_share and (ax is None or isinstance(ax, Axes)):
        found = _widest(first, models[0]) if margin else None
        return _draw_together(Painter(panels(ax, 1)[0], first), models, names, found)

    widest = [_widest(subject, each) if margin else None for subject, each in zip(subjects, models, strict=True)]
    axes = panels(ax, len(models))
    for panel, subject, each, name, found in zip(axes, subjects, models, names, widest, strict=True):
        _draw_alone(Painter(panel, subject), each, name, found)
    return axes[0] if len(axes) == 1 else np.array(axes)


def _draw_alone(painter: Painter, model: Model, name: str, found: Separability | None) -> None:
    subject = painter.subject
    scene = _scene(painter, model, found)
    painter.shade(scene)
    painter.draw_rows(scene)
    painter.draw_support(scene, model.alpha)
    painter.draw_outlines(scene, boundary_pen="boundary" if subject.has_many_classes else _pen_name(model))
    wrong, test_wrong = _count_errors(subject, model, scene)
    title = f"{name}: {wrong:,} of {len(scene.xs):,} rows wrong"
    title += "" if test_wrong is None else f", {test_wrong:,} of {len(subject.test_codes):,} test rows"
    lines = [title, remark(scene), *_draw_verdict(painter, scene, found)]
    if subject.points.target is not None and subject.columns is None:
        lines.append("The target is not a line in this view")
    painter.set_axes(scene, "\n".join(filter(None, lines)))
    add_legend(painter.ax, list(painter.entries.values()))


def _draw_together(painter: Painter, models: list[Model], names: list[str], found: Separability | None) -> Axes:
    """Regions and mistakes are left out, since each model has its own."""
    scenes = [_scene(painter, model, None if k else found) for k, model in enumerate(models)]
    counts = [_count_errors(painter.subject, model, scene) for model, scene in zip(models, scenes, strict=True)]
    ground, styles = scenes[0], pens(painter.theme)
    ground.wrong = None
    painter.draw_rows(ground)
    for guide, name in (("margin", None), ("widest", "widest margin"), ("target", "target")):
        painter.draw_line(ground, guide, name, styles[guide])
    for k, (model, scene) in enumerate(zip(models, scenes, strict=True)):
        pen = styles[_pen_name(model)]
        if _pen_name(model) in map(_pen_name, models[:k]):
            pen = styles["boundary"] | {"color": class_colour(2 + k, painter.theme), "linestyle": ("-.", "--")[k % 2]}
        painter.draw_line(scene, "boundary", None, pen)
        wrong, test_wrong = counts[k]
        words = f"{names[k]}: {wrong:,} wrong" + ("" if test_wrong is None else f", {test_wrong:,} in test")
        words += "; no line in view" if remark(scene) else ""
        painter.entries["model", k] = Line2D([], [], **pen), words
    test = painter.subject.points.test
    title = f"{len(models)} models on {len(ground.xs):,} rows" + (f" and {len(test):,} test rows" if test else "")
    painter.set_axes(ground, "\n".join([title, *_draw_verdict(painter, ground, found)]))
    add_legend(painter.ax, list(painter.entries.values()))
    return painter.ax


def _scene(painter: Painter, model: Model, found: Separability | None) -> Scene:
    subject, points = painter.subject, painter.subject.points
    if subject.has_many_classes:
        return ClassComposer(points, subject.codes, subject.view).compose(model, *painter.size())
    frame = frame_of(points, model)
    scene = Composer().compose(Shot(frame, view=subject.view, separability=found), *painter.size())
    assert frame.current is not None
    scene.wrong = frame.current.mispredicted  # even where w is 0, so that the marks agree with the title
    if points.test and scene.test is None and subject.columns is not None:  # the app leaves out a crowd of these
        scene.test = Plane(points, subject.columns).place(points.test.X)
    return scene


def _widest(subject: Subject, model: Model) -> Separability:
    if model.kernel.name != "linear" or subject.has_many_classes:
        raise ValueError("margin=True needs two classes and the linear kernel; polynomial= gives a curved margin")
    return separability(model.feature_map(subject.points.training.X), subject.points.training.y, x0=model.x0)


def _draw_verdict(painter: Painter, scene: Scene, found: Separability | None) -> list[str]:
    """Mark the witness, and say what the picture cannot show of the margin."""
    if found is None or len(scene.outlines.get("widest", ())):
        return []
    if found.witness is not None:
        rows = np.flatnonzero(found.witness)[:MARKS_UP_TO]
        painter.mark(scene.xs[rows], scene.ys[rows], "witness", 2.6, marker="D", color=painter.theme.guide)
        return ["No separator exists, so there is no margin"]
    return ["The margin is unknown" if found.margin is None else f"The widest margin is ρ = {found.margin:.3g}"]


def _count_errors(subject: Subject, model: Model, scene: Scene) -> tuple[int, int | None]:
    """On the rows, and on the test rows if there are any."""
    assert scene.wrong is not None
    test, labels = subject.points.test, model.classes[subject.test_codes]
    return int(scene.wrong.sum()), int((model.predict(test.X) != labels).sum()) if test else None


def _name(model: Model) -> str:
    return algorithm_title(model.algorithm) if isinstance(model, Fit) else "Model"


def _pen_name(model: Model) -> str:
    return _PENS.get(model.algorithm, "boundary") if isinstance(model, Fit) else "boundary"
