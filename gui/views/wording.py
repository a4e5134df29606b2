"""Numbers and sentences that more than one view shows."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

from ..model.experiment import MAX_UPDATES
from ..model.frame import Frame

ALGORITHM_NAMES = {"pla": "PLA", "pocket": "Pocket", "dual": "Dual"}


def tr(text: str) -> str:
    """For text outside any widget."""
    return QCoreApplication.translate("", text)


def number(value: float, digits: int = 3) -> str:
    if 10**digits <= abs(value) < 1e9:
        return f"{value:,.0f}".replace("-", "−")
    return f"{value + 0.0:.{digits}g}".replace("-", "−").replace("e+", "e")


def signed(sign: int) -> str:
    return "+1" if sign > 0 else "−1"


def vector(values: Iterable[float], length: int, most: int) -> str:
    shown = [number(value) for value, _ in zip(values, range(most), strict=False)]
    return f"({', '.join(shown)}{', …' if length > most else ''})"


def updates(count: int) -> str:
    return tr("1 update") if count == 1 else tr("{:,} updates").format(count)


def sentence(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        text = f"{error.strerror}: {error.filename}" if error.filename else error.strerror
    else:
        text = str(error) or (tr("There is not enough memory") if isinstance(error, MemoryError) else repr(error))
    return text if len(text) <= 600 else text[:600] + "…"


def progress(frame: Frame) -> str:
    """Where a run stands at this frame."""
    if frame.current is None:
        return ""
    rows, wrong = len(frame.experiment.points.training), frame.current.n_wrong
    if frame.update == 0 and frame.current.n_marked == rows and not frame.current.scores.any():
        return tr("Start: every score is 0, so every row is a mistake.")
    text = tr("After update {:,}: {:,} of {:,} rows wrong").format(frame.update, wrong, rows)
    if on_the_line := frame.current.n_marked - wrong:
        text += tr(" and {:,} more on the line").format(on_the_line)
    if frame.kept and frame.experiment.algorithm == "pocket":
        text += tr("; the pocket gets {:,} wrong").format(frame.kept.n_wrong)
    return text + "."


def ending(frame: Frame) -> str:
    """Why the run stopped, for its last frame."""
    assert frame.fit is not None
    fit, done = frame.fit, updates(frame.fit.updates)
    reasons = {
        "separated": tr("Separated after {done}"),
        "max_updates": tr("Stopped at the limit of {done}"),
        "max_epochs": tr("Stopped at the limit on epochs, after {done}"),
        "max_improvements": tr("Stopped at the limit on pocket changes, after {done}"),
        "streak": tr("Stopped on a streak of correct rows, after {done}"),
        "not_separable": tr("No separator exists; stopped after {done}"),
        "budget": tr("The work budget ran out after {done}"),
    }
    paused = tr("Paused at the app's limit of {done}") if fit.updates >= MAX_UPDATES else tr("Paused after {done}")
    reason = reasons.get(fit.stop, paused).format(done=done)
    if fit.errors == 0:
        return tr("{}: every row is right.").format(reason)
    if fit.algorithm == "pocket":
        return tr("{}: the pocket gets {:,} of {:,} rows wrong.").format(reason, fit.errors, fit.n_rows)
    if frame.kept:
        return tr("{}: the average gets {:,} of {:,} rows wrong.").format(reason, fit.errors, fit.n_rows)
    return tr("{}: {:,} of {:,} rows wrong.").format(reason, fit.errors, fit.n_rows)


def status(frame: Frame) -> str:
    return ending(frame) if frame.is_last else progress(frame)
