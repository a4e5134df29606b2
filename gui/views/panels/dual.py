"""The dual form: the sum that scores a row, the α that it is made of, and the Gram entries that it looks up."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from cpla.scene.geometry import Bounds, Floats, Viewport

from ...model.experiment import Experiment
from ...model.studies.dual import MAX_BARS, DualForm, DualSum, dual_form, gram_matrix
from ..canvas.marks import pen
from ..state import AppState
from ..theme.style import mixed
from ..widgets.controls import label
from ..wording import number, signed, tr, vector
from .chart import Chart
from .page import Page, Question
from .parts import bold, class_mark, columns_that_fit, table, total_style

WRITTEN_OUT = 5  # with no more rows than this, α and the Gram matrix are shown as numbers
_I = "<sub>i</sub>"


class DualPage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._form_question, self._gram_question = Question(state), Question(state)
        self.form: DualForm | None = None
        self.gram = np.zeros((0, 0))
        self.title, self.formula, self.sum = label(role="heading"), label(rich=True), label(rich=True)
        self.sum.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.alpha_note, self.gram_note, self.numbers = label(rich=True), label(rich=True), label(rich=True)
        self.bars, self.heat_map = (
            Chart(state, tr("α of each row"), lines=3.6),
            Chart(state, tr("Gram matrix"), lines=5),
        )
        self.heat_map.plotItem.vb.invertY(True)
        self.heat_map.up.is_whole = True
        self.heat_map.show_marks(self._mark_entries)
        self.column.setSpacing(4)
        self.add(self.title, self.formula, self.sum, self.alpha_note)
        self.add(self.bars, stretch=400)
        self.add(self.gram_note, self.numbers)
        self.add(self.heat_map, stretch=1000)
        self.column.addStretch(1)

    def refresh(self) -> None:
        experiment, frame, corrected = self.session.experiment, self.session.frame, not self.session.at_mistake
        self._form_question.ask(
            (frame, corrected),
            lambda: dual_form(experiment, frame, corrected=corrected),
            lambda form: self._show_form(experiment, form, corrected),
        )
        if (current := frame.current) is not None:
            self._gram_question.ask(experiment, lambda: gram_matrix(experiment, current.model), self._show_gram)
        elif not self.session.is_training:
            self._gram_question.drop()
            self._show_gram(np.zeros((0, 0)))

    def _show_form(self, experiment: Experiment, form: DualForm, corrected: bool) -> None:
        self.form, y, style = form, experiment.points.training.y, self.state.style
        product = f"K(x{_I}, x)" if experiment.has_kernel else f"(x{_I}·x)"
        formula = tr("score = {score}").format(score=f"Σ α{_I} y{_I} {product} + b")
        if form.scored is None:
            self.title.setText(tr("The dual form"))
            self.sum.setText(tr("α counts the updates on each row, in steps of η. Every α starts at 0."))
        else:
            title = (
                tr("Row {row:,} after update {update:,}") if corrected else tr("Row {row:,} before update {update:,}")
            )
            self.title.setText(title.format(row=form.scored.row, update=form.update + (not corrected)))
            self.sum.setText(self._sum(form.scored, has_kernel=experiment.has_kernel))
            sign = int(y[form.scored.row])
            formula = f"{class_mark(sign, style.theme)}&nbsp; y = {signed(sign)} &nbsp;&nbsp; {formula}"
        self.formula.setText(formula)
        self.sum.setMinimumHeight((min(len(y), 5) + 3) * (self.sum.fontMetrics().height() + 2))  # so nothing jumps

        self.bars.setVisible(len(y) > WRITTEN_OUT and not style.presenting)
        if len(y) <= WRITTEN_OUT:
            alpha = np.bincount(form.support, form.alpha, len(y))
            bias = f"b = {'' if experiment.value('x0') == 1 else 'x₀² '}Σ α{_I} y{_I}"
            self.alpha_note.setText(f"{bold('α')} = {vector(alpha, len(y), WRITTEN_OUT)} &nbsp;&nbsp; {bias}")
        else:
            rows, heights = form.support[form.largest], form.alpha[form.largest]
            groups = {style.theme.of_class(sign): (rows[y[rows] == sign], heights[y[rows] == sign]) for sign in (-1, 1)}
            self.bars.show_bars(groups, 0.7, (-0.5, len(y) - 0.5))
            text = tr("<b>α</b> is above 0 on {support:,} of {rows:,} rows.")
            if len(form.support) > MAX_BARS:
                text = tr("<b>α</b> is above 0 on {support:,} of {rows:,} rows. The largest {drawn} are drawn.")
            self.alpha_note.setText(text.format(support=len(form.support), rows=len(y), drawn=MAX_BARS))
        self._show_entries()

    def _sum(self, scored: DualSum, *, has_kernel: bool) -> str:
        theme = self.state.style.theme
        product = f"K(x{_I}, x)" if has_kernel else f"x{_I}·x"
        lines = [(["i", f"α{_I}", f"y{_I}", product, tr("product")], f"color:{theme.muted}")]
        for term in scored.terms:
            entry = self._looked_up(number(term.gram))
            lines.append(([f"{term.row:,}", number(term.alpha), signed(term.sign), entry, number(term.value)], ""))
        rest = [(tr("{count:,} more").format(count=scored.n_others), scored.others)] if scored.n_others else []
        rest += [(tr("starting w"), scored.start)] if scored.start else []
        lines += [(["", "", "", name, number(value)], "") for name, value in (*rest, ("b", scored.bias))]
        lines.append((["", "", "", tr("score"), number(scored.score)], total_style(theme)))
        return table(lines)

    def _looked_up(self, entry: str) -> str:
        theme = self.state.style.theme
        return f'<span style="background:{mixed(theme.surface, theme.change, 0.25)}">&nbsp;{entry}&nbsp;</span>'

    def _show_gram(self, gram: Floats) -> None:
        self.gram, size, theme = gram, len(gram), self.state.style.theme
        is_written_out = 0 < size <= WRITTEN_OUT and self._fits(gram)
        self.numbers.setVisible(is_written_out)
        self.heat_map.setVisible(size > 0 and not is_written_out)
        self.gram_note.setVisible(size > 0)
        text = tr("<b>Gram matrix</b>, with the entries in use marked")
        if size > 0 and not is_written_out:
            usual = np.percentile(np.abs(gram), 98) or np.abs(gram).max() or 1.0  # a few long rows would pale the rest
            shares = (np.clip(gram / usual, -1, 1) + 1) / 2
            shades = [
                mixed(theme.negative, theme.surface, 0.4),
                theme.surface,
                mixed(theme.positive, theme.surface, 0.4),
            ]
            self.heat_map.show_image(shares, shades, Bounds(-0.5, size - 0.5, -0.5, size - 0.5))
            if size < len(self.session.experiment.points.training):
                text = tr("<b>Gram matrix</b> of the first {rows} rows").format(rows=size)
            low, high = number(float(gram.min())), number(float(gram.max()))
            self.heat_map.setToolTip(
                tr("From {low} to {high}. Blue is above 0, and orange below.").format(low=low, high=high)
            )
        self.gram_note.setText(text)
        self._show_entries()

    def _fits(self, gram: Floats) -> bool:
        columns = [["0"], *([f" {number(entry)} " for entry in column] for column in gram.tolist())]
        return columns_that_fit(columns, self.state.style.font(), self.width()) == len(columns)

    def _entries_in_use(self) -> set[tuple[int, int]]:
        form, size = self.form, len(self.gram)
        if form is None or form.scored is None or form.scored.row >= size:
            return set()
        return {(form.scored.row, column) for column in form.support[form.support < size].tolist()}

    def _show_entries(self) -> None:
        self.heat_map.viewport().update()
        if not self.numbers.isHidden():
            used, muted = self._entries_in_use(), self.state.style.theme.muted
            lines = [(["", *(f"<small>{column}&nbsp;</small>" for column in range(len(self.gram)))], f"color:{muted}")]
            for row, entries in enumerate(self.gram.tolist()):
                cells = [
                    self._looked_up(number(entry)) if (row, column) in used else f"&nbsp;{number(entry)}&nbsp;"
                    for column, entry in enumerate(entries)
                ]
                lines.append(([f'<small style="color:{muted}">{row}</small>', *cells], ""))
            self.numbers.setText(table(lines, width=min(15 * len(self.gram) + 10, 100)))

    def _mark_entries(self, painter: QPainter, viewport: Viewport) -> None:
        painter.setPen(pen(self.state.style.theme.change, 2 * self.state.style.scale))
        for row, column in self._entries_in_use():
            corners = (QPointF(*viewport.to_pixels(column + shift, row + shift)) for shift in (-0.5, 0.5))
            painter.drawRect(QRectF(*corners))
