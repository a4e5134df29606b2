"""The numbers of each update, as the lines under a frame of the animation."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from .._results.display import algorithm_title, class_names, number, vector

if TYPE_CHECKING:
    from .._results.fit import Fit
    from .._results.model import Model
    from .._results.trace import Step

DIGITS = 3


def start(model: Model) -> list[str]:
    return ["The start, before any update.", _weights(model)]


def mistake(fit: Fit, step: Step) -> list[str]:
    mapped = "" if fit.feature_map.is_identity else " after the feature map"
    return [_why(fit, step), f"It is x = {vector(step.x, DIGITS)}{mapped}, with x₀ first."]


def correction(fit: Fit, step: Step) -> list[str]:
    before, after = step.before, step.after
    if before.w is None or after.w is None:
        old, new = (number(np.asarray(model.alpha)[step.row], DIGITS) for model in (before, after))
        return [_why(fit, step), f"Its α goes from {old} to {new}."]
    if step.own is None:
        return [_why(fit, step), f"w goes from {vector(before.w, DIGITS)} to {vector(after.w, DIGITS)}."]
    names = class_names(fit)
    changes = [f"w of {names[code]} becomes {vector(after.w[code], DIGITS)}" for code in (step.own, step.rival or 0)]
    return [_why(fit, step), f"{changes[0]}, and {changes[1]}."]


def result(fit: Fit) -> list[str]:
    ending = "separated the rows" if fit.converged else f"stopped ({fit.stop})"
    words = f"{algorithm_title(fit.algorithm)} {ending} after {fit.updates:,} update{'' if fit.updates == 1 else 's'}."
    if fit.best_update is not None:
        words += f" The result is the pocket, from update {fit.best_update:,}."
    elif fit.last is not None:
        words += " The result is the mean of the weights."
    return [words, _weights(fit)]


def counts(wrong: int, marked: int, rows: int, pocket: int | None) -> str:
    words = f"Wrong: {wrong:,} of {rows:,} rows."
    words += f" Also marked: {marked - wrong:,} on the line." if marked > wrong else ""
    return words if pocket is None else f"{words} The pocket gets {pocket:,} wrong."


def _why(fit: Fit, step: Step) -> str:
    opening, score = f"Update {step.update:,} of {fit.updates:,}: row {step.row:,}", number(step.score, DIGITS)
    if step.own is None or step.rival is None:
        return f"{opening} has y = {'+1' if step.sign > 0 else '−1'}, and its score was {score}."
    names = class_names(fit)
    return f"{opening} is of class {names[step.own]}, whose lead over {names[step.rival]} was {score}."


def _weights(model: Model) -> str:
    if model.w is None:
        return f"Rows whose α is not 0: {np.count_nonzero(np.asarray(model.alpha)):,}."
    return f"w = {vector(model.w, DIGITS)}, with the bias first." if model.w.ndim == 1 else ""
