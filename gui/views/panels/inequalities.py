"""The proof's three inequalities, measured on this run."""

from __future__ import annotations

import numpy as np

from ...model.session import Session
from ...model.studies.proof import Moment, ProofPlane
from ..state import AppState
from ..widgets.controls import label
from ..wording import number, tr
from .chart import Chart, Curve
from .parts import DASHES, W_F, bold, coloured, key, legend
from .verdict import VerdictPage

MEASURES = ("alignment", "squared_norm", "cosine")


class InequalitiesPage(VerdictPage):
    name = "inequalities"

    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self.lines = [label(rich=True) for _ in MEASURES]
        self.legend, self.conclusion = label(role="note", rich=True), label(rich=True)
        names = (tr("Alignment with the target"), tr("Squared length of w"), tr("Cosine of the angle"))
        self.charts = [Chart(state, name, lines=4) for name in names]
        self.proof.setSpacing(1)
        self.proof.addWidget(self.legend)
        for line, chart in zip(self.lines, self.charts, strict=True):
            self.proof.addWidget(line)
            self.proof.addWidget(chart, 1)
            chart.clicked.connect(lambda update, _: self.session.seek(round(update)))
        self.proof.addWidget(self.conclusion)

    @staticmethod
    def invitation(session: Session) -> str:
        return tr("The three inequalities") if session.has_separator else ""

    def show_run(self, plane: ProofPlane) -> None:
        theme, proof = self.state.style.theme, plane.proof
        for chart, name in zip(self.charts, MEASURES, strict=True):
            bound = Curve(proof.steps, getattr(proof, f"{name}_bound"), theme.negative, dashed=True)
            chart.show_curves([bound, Curve(proof.steps, np.nan_to_num(getattr(proof, name)), theme.accent)])
        keys = (key(tr("measured"), theme.accent), key(tr("bound"), theme.negative, DASHES), tr("against updates t"))
        self.legend.setText(legend(keys, columns=3))

    def show_moment(self, plane: ProofPlane, moment: Moment) -> None:
        theme, region = self.state.style.theme, moment.region
        claims = (tr("w gains on {w_f}").format(w_f=W_F), tr("w grows slowly"), tr("The angle closes"))
        sides = (
            (f"{W_F}·w ≥ t·ρ", moment.along, "≥", region.nearest),
            ("‖w‖² ≤ t·R²", moment.length**2, "≤", region.radius**2),
            ("cos ≥ √t·ρ/R", moment.cosine, "≥", region.least_cosine),
        )
        for line, claim, (formula, measured, sign, bound) in zip(self.lines, claims, sides, strict=True):
            numbers = (
                f"{coloured(bold(number(measured)), theme.accent)} {sign} {coloured(number(bound), theme.negative)}"
            )
            cells = f'<tr><td>{formula}</td><td align="right">{numbers}</td></tr>'
            if not self.state.style.presenting:
                cells = f'<tr><td colspan="2" style="color:{theme.muted}">{claim}</td></tr>{cells}'
            line.setText(f'<table width="100%" cellspacing="0">{cells}</table>')
        for chart in self.charts:
            chart.point_at(moment.update)
        limit = bold(f"{moment.update:,}&nbsp;≤&nbsp;{number(plane.proof.bound)}")
        self.conclusion.setText(tr("A cosine cannot pass 1, so t ≤ R²/ρ²: {limit}").format(limit=limit))
