"""Why it stops: the convergence proof measured on this run, or the rows that show that it never will."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QVBoxLayout, QWidget

import cpla

from ...model import studies
from ..state import AppState
from ..widgets.controls import button, label
from ..wording import number, sentence, signed
from .chart import Chart, key
from .panel import Panel

LISTED_WITNESSES = 12
_SIDES = (("alignment", "≥"), ("squared_norm", "≤"), ("cosine", "≥"))
_W_F = "w<sub>f</sub>"


class ProofPanel(Panel):
    overlay = "witness"

    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._whole, self._moment = self.session.new_worker(), self.session.new_worker()
        self._asked_for: object = None
        self._refusal = ""
        self.verdict, self.detail, self.note = label(role="heading"), label(rich=True), label(role="note")
        self.use_pocket = button(self.tr("Use Pocket"), self._use_pocket, "primary")
        self._proof = QWidget()
        self._legend = label(role="note", rich=True)
        self._claims = (
            (self.tr("w gains on {}").format(_W_F), f"{_W_F}·w ≥ tρ"),
            (self.tr("but grows slowly"), "‖w‖² ≤ tR²"),
            (self.tr("so the angle closes"), "cos ≥ √t·ρ/R"),
        )
        self.lines = [label(rich=True) for _ in _SIDES]
        names = (self.tr("Alignment with the target"), self.tr("Squared length of w"), self.tr("Cosine of the angle"))
        self.charts = [Chart(state, name, least_height=76) for name in names]
        proof = QVBoxLayout(self._proof)
        proof.setSpacing(2)
        proof.setContentsMargins(0, 0, 0, 0)
        for line, chart in zip(self.lines, self.charts, strict=True):
            proof.addWidget(line)
            proof.addWidget(chart, 1)
            chart.clicked.connect(lambda update: self.session.seek(round(update)))
        proof.addWidget(self._legend)
        for widget in (self.verdict, self.detail, self.use_pocket, self.note):
            self.column.addWidget(widget)
        self.column.addWidget(self._proof, 1000)
        self.column.addStretch(1)

    def _use_pocket(self) -> None:
        self.session.change(replace(self.session.experiment, algorithm="pocket"))

    def refresh(self) -> None:
        self.session.analyse()
        experiment, found = self.session.experiment, self.session.separability
        self.use_pocket.setVisible(found is not None and found.separable is False and experiment.algorithm != "pocket")
        if found is not None and found.separable:
            self._follow_proof(found)
            return
        self._proof.hide()
        self.note.setText(found.note if found else "")
        self.note.show()
        if experiment.has_kernel:
            self.verdict.setText(self.tr("No check for this kernel"))
            self.detail.setText(
                self.tr(
                    "The proof holds in the kernel's own space, but is measured only for the linear kernel. "
                    "Use Polynomial for a curved boundary with the proof."
                )
            )
        elif found is None:
            waiting = self.session.is_analysing or self.session.is_training
            self.verdict.setText(self.tr("Checking for a separator…") if waiting else self.tr("Nothing to explain"))
            self.detail.clear()
        elif found.witness is None:
            self.verdict.setText(self.tr("No verdict"))
            self.detail.setText(self.tr("Neither a separator nor a proof that there is none could be confirmed."))
        else:
            self.verdict.setText(self.tr("Not separable: PLA will never stop"))
            self.detail.setText(self._witness(found.witness))

    def _witness(self, witness: np.ndarray) -> str:
        rows, y, theme = np.flatnonzero(witness), self.session.experiment.points.training.y, self.state.style.theme
        diamond = f'<b style="color:{theme.guide}">◇</b>'
        text = self.tr(
            "<p>The {count:,} rows marked {diamond} prove it. With the weights λ below, their y·x cancel:</p>"
            '<p align="center"><big>Σ λ·y·x = 0</big></p>'
            "<p>So for any w the values y·(w·x) average to 0, and at least one of these rows is a mistake.</p>"
        ).format(count=len(rows), diamond=diamond)
        lines = [(f"<b>{self.tr('row')}</b>", "<b>y</b>", "<b>λ</b>")]
        lines += [(f"{row:,}", signed(y[row]), number(witness[row])) for row in rows[:LISTED_WITNESSES]]
        lines += [("…", "", "")] if len(rows) > LISTED_WITNESSES else []
        table = "".join("<tr>" + "".join(f'<td align="right">{cell}</td>' for cell in line) + "</tr>" for line in lines)
        advice = self.tr("Pocket walks the same way, but keeps the best weights that it has seen.")
        table = f'<table align="center" width="60%" cellpadding="1" style="margin-top:10px">{table}</table>'
        return f"{text}{table}<p>{advice}</p>"

    def _follow_proof(self, found: cpla.Separability) -> None:
        frame = self.session.frame
        experiment, fit, update = self.session.experiment, frame.fit, frame.update
        if self._asked_for != (fit and fit.updates, experiment, self.state.style):
            self._asked_for, self._refusal = (fit and fit.updates, experiment, self.state.style), ""
            if fit is not None:
                self._whole.submit(lambda: studies.proof(experiment, fit, found), self._draw, self._refuse)
        widened = self.tr("The bounds here are widened for this run's margin or starting w.")
        is_plain = not ({"margin", "init"} & set(experiment.arguments()))
        self.note.setText(self._refusal or found.note or ("" if is_plain else widened))
        self.note.setVisible(bool(self.note.text()))
        self._proof.setVisible(not self._refusal)
        self.verdict.setText(self.tr("Separable, so it must stop"))
        if self._refusal:
            self.detail.setText(f"R = {number(found.radius)}, &nbsp;ρ = {number(found.margin or 0)}")
        elif fit is not None:
            self._moment.submit(lambda: studies.proof(experiment, fit, found, update), self._fill_in, lambda _: None)
        for chart in self.charts:
            chart.point_at(update)

    def _refuse(self, error: Exception) -> None:
        self._refusal = sentence(error)
        self.throttle.request()

    def _draw(self, proof: cpla.Proof) -> None:
        theme = self.state.style.theme
        for chart, (name, _) in zip(self.charts, _SIDES, strict=True):
            bound, measured = getattr(proof, f"{name}_bound"), np.nan_to_num(getattr(proof, name))
            chart.show_curves(
                [(proof.steps, bound, theme.negative, True), (proof.steps, measured, theme.accent, False)]
            )
        keys = (key(self.tr("measured"), theme.accent), key(self.tr("bound"), theme.negative, dashed=True))
        self._legend.setText(" &nbsp; ".join([*keys, self.tr("against updates t")]))

    def _fill_in(self, proof: cpla.Proof) -> None:
        found, theme = self.session.separability, self.state.style.theme
        if found is None or not found.separable:
            return
        for line, (claim, formula), (name, sign) in zip(self.lines, self._claims, _SIDES, strict=True):
            measured, bound = (number(np.nan_to_num(getattr(proof, side)[-1])) for side in (name, f"{name}_bound"))
            numbers = f'<b style="color:{theme.accent}">{measured}</b> {sign} '
            numbers += f'<span style="color:{theme.negative}">{bound}</span>'
            cells = f'<tr><td colspan="2" style="color:{theme.muted}">{claim}</td></tr>'
            cells += f'<tr><td>{formula}</td><td align="right">{numbers}</td></tr>'
            line.setText(f'<table width="100%" cellspacing="0">{cells}</table>')
        text = self.tr(
            "A cosine cannot pass 1, so t ≤ R²/ρ²:<br>"
            "<b>{t:,} ≤ {bound}</b> &nbsp;<nobr>(R = {radius}, ρ = {margin})</nobr>"
        )
        figures = {name: number(getattr(proof, name)) for name in ("bound", "radius", "margin")}
        self.detail.setText(text.format(t=int(proof.steps[-1]), **figures))
