"""Why an update works. Its first stop says why the row is wrong, and its second makes the correction."""

from __future__ import annotations

from html import escape

import numpy as np
from PySide6.QtGui import QResizeEvent

from cpla.scene.frame import Frame

from ...model.experiment import Experiment
from ...model.session import Session
from ...model.studies.update import Explanation, explain
from ..state import AppState
from ..widgets.controls import label
from ..wording import number, signed, tr
from .angle import AngleDiagram, degrees
from .page import Page, Question
from .parts import (
    SHOWN_WEIGHTS,
    bold,
    class_mark,
    coloured,
    columns_that_fit,
    named_weights,
    reserve_lines,
    table,
    total_style,
    weights_text,
)

LONGEST_CLASS_NAME = 16


class UpdatePage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._question = Question(state)
        self.title, self.reason, self.outcome = label(role="heading"), label(rich=True), label(rich=True)
        self.diagram, self.sum, self.notes = AngleDiagram(state), label(rich=True), label(role="note", rich=True)
        self.sum.setAccessibleName(tr("The working of this update"))
        self.add(self.title, self.reason)
        self.add(self.diagram, stretch=1)
        self.add(self.outcome, self.sum, self.notes)

    @staticmethod
    def invitation(session: Session) -> str:
        return tr("Why this update works")

    def refresh(self) -> None:
        experiment, frame, corrected = self.session.experiment, self.session.frame, not self.session.at_mistake
        for text, lines in ((self.reason, 3), (self.outcome, 2)):
            reserve_lines(text, lines)
        if (step := frame.step) is None:
            self._question.drop()
            self._introduce(frame)
        else:
            self._question.ask(
                (frame, corrected, self.width()),
                lambda: explain(experiment, step),
                lambda explanation: self._show(experiment, frame, explanation, corrected),
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.outdated.emit()  # the sum may have room for more columns

    def _introduce(self, frame: Frame) -> None:
        style = self.state.style
        rule = f"w ← w + {coloured('y·x', style.theme.change)}"
        paragraphs = [
            tr("The perceptron predicts the sign of the <b>score</b> w·x, where x starts with a constant x₀."),
            tr("It looks for a row that it gets wrong, and nudges the weights towards that row's class:"),
            f'<center style="font-size:{style.text + 7}px">{rule}</center>',
            "<br>".join(named_weights(frame.current.model)) if frame.current else "",
            "" if style.presenting else tr("Press Space to play, or → to take one step."),
        ]
        self.title.setText(tr("Before the first update"))
        self.reason.setText("".join(f"<p>{paragraph}</p>" for paragraph in paragraphs))
        self.diagram.show_turn(None, 0, "")
        for widget in (self.outcome, self.sum, self.notes):
            widget.hide()

    def _show(self, experiment: Experiment, frame: Frame, explanation: Explanation, corrected: bool) -> None:
        step, theme = explanation.step, self.state.style.theme
        added = "y·x" if explanation.rate == 1 else "η·y·x" if step.weight == 1 else f"{number(explanation.rate)}·y·x"
        name = experiment.points.class_name(step.sign)
        named = "" if name == signed(step.sign) else f" ({escape(name[:LONGEST_CLASS_NAME])})"
        score = tr("old score = {score}") if corrected else tr("score = {score}")
        score = score.format(score=bold(number(step.score)))
        facts = f"{class_mark(step.sign, theme)}&nbsp; y = {signed(step.sign)}{named} &nbsp;&nbsp; {score}"
        self.title.setText(_title(explanation, corrected))
        self.reason.setText(f"{facts}<br>{_reason(explanation, corrected)}")
        self.diagram.show_turn(explanation.turn, step.update, added)
        self.outcome.setText(self._outcome(explanation) if corrected else _aim(explanation))
        self.sum.setText(self._sum(explanation, added, corrected))
        self.notes.setText("<br>".join(self._notes(frame, explanation, corrected)))
        self.notes.setVisible(bool(self.notes.text()))
        self.outcome.show()
        self.sum.show()

    def _outcome(self, explanation: Explanation) -> str:
        turn, step, accent = explanation.turn, explanation.step, self.state.style.theme.accent
        old, new = (turn.angle(0), turn.angle(1)) if turn else (None, None)
        if turn is None:
            how = tr("These vectors cannot be drawn.")
        elif old is None:
            how = tr("w was 0, so it now points along y·x.")
        elif new is None or turn.across <= 1e-9 * abs(turn.along):
            how = tr("w moves along the line of y·x.")
        else:
            how = tr("w turns towards y·x, from {old} to {new}.")
            how = how.format(old=degrees(old), new=coloured(bold(degrees(new)), accent))
        if step.sign * explanation.new_score > 0:
            result = tr("The new score is {score}: the row is right.")
        elif step.x.any() or turn is not None:
            result = tr("The new score is {score}: closer, but not yet right.")
        else:
            result = tr("The score stays {score}, since x is all zeros.")
        return f"{how}<br>{result.format(score=bold(number(explanation.new_score)))}"

    def _sum(self, explanation: Explanation, added: str, corrected: bool) -> str:
        """The vectors in columns, like a sum on paper. Of a long one, the first entries that change."""
        step, style, theme = explanation.step, self.state.style, self.state.style.theme
        before, after, x = step.before.mapped_w, step.after.mapped_w, step.x
        rate = explanation.rate
        if before is None or after is None:
            assert step.before.alpha is not None
            old = float(step.before.alpha[step.row])
            total = f"{number(old)} + {coloured(number(rate), theme.change)} = {bold(number(old + rate))}"
            value = f"← {total}" if corrected else f"= {number(old)}"
            return f"<center><big>α<sub>{step.row}</sub> {value}</big></center>"
        shown = np.arange(len(x)) if len(x) <= SHOWN_WEIGHTS else np.flatnonzero(x)[:SHOWN_WEIGHTS]
        entries = (x[shown], before[shown], rate * step.sign * x[shown], after[shown])
        names, rows = ("x", "w", f"+ {added}", "= w"), [list(map(number, each)) for each in entries]
        columns, room = [names, *zip(*rows, strict=True)], self.width() - (style.text if len(x) > len(shown) else 0)
        # A short vector is shown whole in smaller type, rather than cut.
        sizes = (0, -1, -2, -3) if len(x) == len(shown) else (0,)
        fitting = {size: columns_that_fit(columns, style.font(size, bold=True), room) for size in sizes}
        size = max(fitting, key=fitting.__getitem__)
        count = fitting[size] - 1
        if not corrected:
            rows[-1] = ["?"] * count
        more, muted = ["…"] if len(x) > count else [], f"color:{theme.muted}"
        heads = [tr("bias") if index == 0 else str(index) for index in shown[:count]]
        styles = (muted, "", f"color:{theme.change}", total_style(theme))
        lines = [([name, *row[:count], *more], css) for name, row, css in zip(names, rows, styles, strict=True)]
        lines = lines[1:] if style.presenting else [(["", *heads], muted), *lines]
        return table((cells, f"font-size:{style.text + size}px; {css}") for cells, css in lines)

    def _notes(self, frame: Frame, explanation: Explanation, corrected: bool) -> list[str]:
        model, notes = explanation.step.after if corrected else explanation.step.before, []
        if model.feature_map.is_scaled and model.w is not None:
            notes += [tr("The sum is on standardized columns."), named_weights(model)[1]]
        pocket = frame.kept if corrected else frame.kept_before
        if pocket is not None and frame.kept_before is not None:
            if corrected and pocket.update == frame.update:
                text = bold(tr("The best so far: into the pocket."))
            elif (w := pocket.model.w) is None:
                text = tr("The pocket holds the weights of update {update:,}.").format(update=pocket.update)
            else:
                text = tr("In the pocket: {w}").format(w=weights_text(w))
            notes.append(coloured(text, self.state.style.theme.kept))
        return notes


def _title(explanation: Explanation, corrected: bool) -> str:
    step = explanation.step
    if corrected:
        return tr("Update {update:,} corrects row {row:,}").format(update=step.update, row=step.row)
    title = tr("Row {row:,} is too close") if explanation.reason == "margin" else tr("Row {row:,} is wrong")
    return title.format(row=step.row)


def _reason(explanation: Explanation, corrected: bool) -> str:
    if corrected and explanation.reason == "wrong_sign":
        return tr("The score and y differed in sign, so w and y·x were more than 90° apart.")
    reasons = {
        "wrong_sign": tr("The score and y differ in sign, so w and y·x are more than 90° apart."),
        "margin": tr("A score within the margin gets an update too, even if its sign is right."),
        "zero": tr("sign(0) is neither +1 nor −1, so a score of 0 counts as a mistake."),
        "sign_of_zero": tr("The tie rule says that sign(0) = {other}, which differs from y."),
        "coin": tr("At a score of 0 a coin decides. It fell on {other}, which differs from y."),
    }
    return reasons[explanation.reason].format(other=bold(signed(-explanation.step.sign)))


def _aim(explanation: Explanation) -> str:
    if explanation.turn is None:
        return tr("These vectors cannot be drawn.")
    if explanation.reason == "margin":
        return tr("Adding y·x will carry w deeper into the shaded half, where it gets this row right.")
    return tr("To get this row right, w must point into the shaded half. Adding y·x moves it that way.")
