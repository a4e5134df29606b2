"""What both pages of "Why it stops" share: the verdict, and the rows that show that a run will never stop."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QVBoxLayout, QWidget

import cpla
from cpla.scene.geometry import Floats

from ...model.session import Session
from ...model.studies.proof import Moment, ProofPlane, has_row_weights, proof_plane
from ..state import AppState
from ..widgets.controls import button, label
from ..wording import number, sentence, signed, tr, worded
from .page import Page, Question
from .parts import bold, coloured, table

LISTED_WITNESSES = 6


class VerdictPage(Page):
    """If the rows are separable, it shows the widgets in `proof`, which a subclass fills in."""

    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._whole_question, self._moment_question = Question(state), Question(state)
        self._measured_for: object = None
        self._refusal = ""
        self.plane: ProofPlane | None = None
        self.verdict, self.detail, self.note = label(role="heading"), label(rich=True), label(role="note")
        self.use_pocket = button(tr("Use Pocket"), self._use_pocket, "primary")
        self.use_polynomial = button(tr("Use degree {degree}").format(degree=2), self._use_polynomial)
        self._proof_area = QWidget()
        self.proof = QVBoxLayout(self._proof_area)
        self.proof.setSpacing(4)
        self.proof.setContentsMargins(0, 0, 0, 0)
        self.add(self.verdict, self.detail, self.use_pocket, self.use_polynomial)
        self.add(self._proof_area, stretch=1000)
        self.add(self.note)
        self.column.addStretch(1)
        self.controls = [self.use_pocket, self.use_polynomial]

    def show_run(self, plane: ProofPlane) -> None:
        """Draw what holds for the whole run."""

    def show_moment(self, plane: ProofPlane, moment: Moment) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        self.session.analyse()
        experiment, found = self.session.experiment, self.session.separability
        if experiment is not self._measured_for:
            self._measured_for, self.plane, self._refusal = experiment, None, ""
            self._whole_question.drop()
            self._moment_question.drop()
        self.use_pocket.setVisible(found is not None and found.separable is False and experiment.algorithm != "pocket")
        self.use_polynomial.setVisible(experiment.has_kernel and experiment.value("kernel") != "precomputed")
        verdict, detail = self._words(found)
        self.verdict.setText(verdict)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self._proof_area.setVisible(self.session.has_separator and not self._refusal)
        self.note.setText(self._note(found))
        self.note.setVisible(bool(self.note.text()))
        if found is not None and found.w is not None:
            self._measure(found)

    def _measure(self, found: cpla.Separability) -> None:
        experiment, frame, plane = self.session.experiment, self.session.frame, self.plane
        if (fit := frame.fit) is not None:
            self._whole_question.ask(fit.updates, lambda: proof_plane(experiment, fit, found), self._take, self._refuse)
        weights = frame.before if self.session.at_mistake and frame.before else frame.current
        if plane is not None and weights is not None:
            self._moment_question.ask(
                (plane, weights.update),
                lambda: plane.moment(weights.update, weights.model),
                lambda moment: self.show_moment(plane, moment),
            )

    def _take(self, plane: ProofPlane) -> None:
        self.plane = plane
        self.show_run(plane)
        self.outdated.emit()

    def _refuse(self, error: Exception) -> None:
        self._refusal = sentence(error)
        self.outdated.emit()

    def _words(self, found: cpla.Separability | None) -> tuple[str, str]:
        if self.session.experiment.has_kernel:
            return tr("No check for this kernel"), tr(
                "The proof holds in the kernel's own space, but it is measured only for the linear kernel. "
                "Polynomial features give a curved boundary with the proof."
            )
        if found is None:
            waiting = self.session.is_analysing or self.session.is_training
            return tr("Checking for a separator…") if waiting else tr("Nothing to explain"), ""
        if found.separable:
            return tr("Separable, but only just") if found.w is None else tr("Separable, so it must stop"), ""
        if found.witness is None:
            return tr("No verdict"), tr("Neither a separator nor a proof that there is none could be confirmed.")
        return tr("Not separable: PLA will never stop"), self._witness(found.witness)

    def _note(self, found: cpla.Separability | None) -> str:
        if self._refusal or found is None:
            return self._refusal
        if found.note:
            return worded(found.note)
        if found.separable and is_widened(self.session):
            return tr("These bounds allow for this run's options.")
        return ""

    def _witness(self, witness: Floats) -> str:
        rows, y = np.flatnonzero(witness), self.session.experiment.points.training.y
        style, theme = self.state.style, self.state.style.theme
        listed = rows[: LISTED_WITNESSES - 2 * style.presenting]
        lines = [((tr("row"), "y", "λ"), f"color:{theme.muted}")]
        lines += [((f"{row:,}", signed(y[row]), number(witness[row])), "") for row in listed]
        lines += [(("…", "", ""), "")] if len(rows) > len(listed) else []
        claim = tr("The {count:,} rows marked {mark} prove it. With the weights λ below, their y·x cancel:")
        paragraphs = [
            claim.format(count=len(rows), mark=coloured(bold("◇"), theme.guide)),
            "<center><big>Σ λ·y·x = 0</big></center>",
            tr("So for any w the values y·(w·x) average to 0, and at least one of these rows is a mistake."),
        ]
        advice = tr("Pocket walks the same way, but keeps the best weights that it has seen.")
        text = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs) + table(lines, width=60)
        return text if style.presenting else f"{text}<p>{advice}</p>"

    def _use_pocket(self) -> None:
        self.session.change(replace(self.session.experiment, algorithm="pocket"))

    def _use_polynomial(self) -> None:
        self.session.change(self.session.experiment.with_option("kernel", None).with_option("polynomial", 2))


def is_widened(session: Session) -> bool:
    """Whether the bounds differ from the textbook's, which start from w = 0 with no margin and no row weights."""
    experiment = session.experiment
    return bool(experiment.value("margin")) or experiment.value("init") is not None or has_row_weights(experiment)
