"""Numbers and sentences that more than one view shows."""

import re
from collections.abc import Iterable, Sequence

import cpla
from cpla.messages import Keyword, message_of
from cpla.scene.frame import Frame
from cpla.scene.points import Points
from cpla.scene.shot import Shot

from ..model.experiment import MAX_UPDATES
from ..translations import tr
from .option_names import algorithm_name, option_title, setting_name

__all__ = [
    "column_title",
    "equation",
    "joined",
    "mistake",
    "number",
    "sentence",
    "signed",
    "size_of",
    "status",
    "tr",
    "vector",
    "worded",
]

LONGEST_SENTENCE = 600


def number(value: float, digits: int = 3) -> str:
    if 10**digits <= abs(value) < 1e9:
        return f"{value:,.0f}".replace("-", "−")
    return f"{value + 0.0:.{digits}g}".replace("-", "−").replace("e+", "e")


def signed(sign: int) -> str:
    return "+1" if sign > 0 else "−1"


def vector(values: Iterable[float], length: int, most: int) -> str:
    shown = [number(value) for value, _ in zip(values, range(most), strict=False)]
    return f"({', '.join(shown)}{', …' if length > most else ''})"


def equation(line: Sequence[float]) -> str:
    """A line (c, w₁, w₂) as w·x = threshold."""
    terms = [f"{number(weight)} x{index}" for weight, index in zip(line[1:], "₁₂", strict=False)]
    return f"{' + '.join(terms).replace('+ −', '− ')} = {number(-line[0])}"


def column_title(name: str) -> str:
    """A column's or a feature's name. Those that the reader made up for a file with no header are translated."""
    made_up = re.match(r"column ([0-9]+)(?==|$)", name)
    return tr("column {number}").format(number=made_up[1]) + name[made_up.end() :] if made_up else name


def size_of(points: Points) -> str:
    held = int(points.held_out.sum())
    text = tr("Rows: {rows:,} · Features: {features:,}")
    if held:
        text = tr("Rows: {rows:,} + {held:,} to test · Features: {features:,}")
    return text.format(rows=len(points.y) - held, held=held, features=points.n_features)


def joined(*sentences: str) -> str:
    """Whole sentences, one after another. Chinese leaves no space between them."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")


def worded(text: str) -> str:
    """A `Message` in the user's language, with options called what the sidebar calls them. Other text stays."""
    return message_of(text).worded(translate=_in_the_apps_words, spell=_spelt)


def _in_the_apps_words(template: str) -> str:
    """The library's options count columns from 0, and the app's from 1, so a few sentences would mislead here."""
    if template.startswith("no label column was found among {names}"):
        return tr("no label column was found among {names}; choose one, or a file of labels")
    if template == "The label is {column}, since {option} counts from 0.":
        return tr("The label is {column}.")
    if template.startswith("positions run from 0"):
        return tr("there is no column of that number")
    return tr(template)


def _spelt(keyword: Keyword) -> str:
    if keyword.name == "algorithm":
        return algorithm_name(str(keyword.value))
    has_value = keyword.value is not None and (keyword.value is not True or keyword.name == "header")
    name = setting_name(keyword.name, keyword.value) if has_value else option_title(keyword.name)
    return tr("“{option}”").format(option=name)


def sentence(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        known = {
            FileNotFoundError: tr("There is no such file or folder"),
            PermissionError: tr("Permission was denied"),
            IsADirectoryError: tr("This is a folder, not a file"),
        }
        cause = known.get(type(error), error.strerror)
        text = tr("{cause}: {path}").format(cause=cause, path=error.filename) if error.filename else cause
    elif isinstance(error, MemoryError) and not error.args:
        text = tr("There is not enough memory")
    else:
        text = worded(message_of(error)) or repr(error)
    return text if len(text) <= LONGEST_SENTENCE else text[:LONGEST_SENTENCE] + "…"


def status(shot: Shot) -> str:
    """What a picture shows, with the counts of that very picture."""
    frame = shot.frame
    if frame.current is None:
        return ""
    if shot.by_hand:
        return _errors(frame, tr("This line gets {wrong:,} of {rows:,} rows wrong."))
    if shot.finished:
        return ending(frame)
    if frame.step is not None and shot.swing < 1:
        return mistake(frame.step)
    return progress(frame)


def mistake(step: cpla.Step) -> str:
    """Why this row is corrected."""
    if step.score != 0 and step.sign * step.score > 0:
        text = tr("Update {update:,}: row {row:,} has y = {y} and the score {score}, which is within the margin.")
    elif step.score != 0:
        text = tr("Update {update:,}: row {row:,} is wrong. It has y = {y}, but its score is {score}.")
    elif step.before.tie == "coin":
        text = tr("Update {update:,}: row {row:,} scores 0, and the coin fell against its y = {y}.")
    elif step.before.tie == "mistake":
        text = tr("Update {update:,}: row {row:,} scores 0, and sign(0) counts as a mistake.")
    elif (step.before.tie == "positive") == (step.sign > 0):
        text = tr("Update {update:,}: row {row:,} has y = {y} and the score {score}, which is within the margin.")
    else:
        text = tr("Update {update:,}: row {row:,} has y = {y}, but it scores 0, and sign(0) is {other}.")
    y, other = signed(step.sign), signed(-step.sign)
    return text.format(update=step.update, row=step.row, y=y, other=other, score=number(step.score))


def progress(frame: Frame) -> str:
    """Where a run stands at this frame."""
    assert frame.current is not None
    rows, wrong = len(frame.points.training), frame.current.n_wrong
    if frame.update == 0 and frame.current.n_marked == rows and not frame.current.scores.any():
        return tr("At the start every score is 0, so every row is a mistake.")
    text = tr("After update {update:,}: {wrong:,} of {rows:,} rows wrong.")
    if frame.update == 0:
        text = tr("At the start: {wrong:,} of {rows:,} rows wrong.")
    sentences = [text.format(update=frame.update, wrong=wrong, rows=rows)]
    if on_the_line := frame.current.n_marked - wrong:
        sentences.append(tr("Also marked: {count:,} on the line.").format(count=on_the_line))
    if frame.kept and frame.fit and frame.fit.algorithm == "pocket":
        sentences.append(tr("The pocket gets {wrong:,} wrong.").format(wrong=frame.kept.n_wrong))
    return joined(*sentences)


def ending(frame: Frame) -> str:
    """Why the run stopped, and its result."""
    assert frame.fit is not None
    assert frame.shown is not None
    fit = frame.fit
    reasons = {
        "separated": tr("Separated after update {update:,}."),
        "max_updates": tr("Stopped at the limit, after update {update:,}."),
        "max_epochs": tr("Stopped at the limit on epochs, after update {update:,}."),
        "max_improvements": tr("Stopped at the limit on pocket changes, after update {update:,}."),
        "streak": tr("Stopped on a streak of correct rows, after update {update:,}."),
        "not_separable": tr("Stopped after update {update:,}, because no separator exists."),
        "budget": tr("The work budget ran out after update {update:,}."),
    }
    paused = tr("Paused after update {update:,}.")
    if fit.updates >= MAX_UPDATES:
        paused = tr("Paused at the app's limit, after update {update:,}.")
    if frame.shown.n_wrong == 0:
        result = tr("Every row is right.")
    elif fit.algorithm == "pocket":
        result = tr("The pocket gets {wrong:,} of {rows:,} rows wrong.")
    elif frame.kept:
        result = tr("The average gets {wrong:,} of {rows:,} rows wrong.")
    else:
        result = tr("The last weights get {wrong:,} of {rows:,} rows wrong.")
    return joined(reasons.get(fit.stop, paused).format(update=fit.updates), _errors(frame, result))


def _errors(frame: Frame, template: str) -> str:
    assert frame.shown is not None
    return template.format(wrong=frame.shown.n_wrong, rows=len(frame.points.training))
