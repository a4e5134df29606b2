"""Says that the data is badly scaled or curved, beside a button that applies the cure."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from ...model.studies.advice import Cure, cure_for
from ..state import AppState
from ..widgets.controls import button, label
from ..wording import tr
from .page import Question


class CureOffer(QWidget):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._session, self._question = state.session, Question(state)
        self._cure: Cure | None = None
        self.text, self.button = label(role="note"), button(tr("Standardize"), self._apply)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 2, 0, 0)
        row.addWidget(self.text, 1)
        row.addWidget(self.button)
        self.hide()

    def refresh(self, *, wanted: bool) -> None:
        experiment = self._session.experiment
        if not wanted or self._session.failure is not None:
            self._question.drop()
            self._offer(None)
        elif self._session.frame.fit is not None:  # not before, so as not to delay the first frame
            self._question.ask(experiment, lambda: cure_for(experiment), self._offer, lambda _: self._offer(None))

    def _offer(self, cure: Cure | None) -> None:
        self._cure = cure
        self.setVisible(cure is not None)
        if cure is not None and cure.option == "standardize":
            self.text.setText(tr("The columns are badly scaled, which slows learning."))
            self.button.setText(tr("Standardize"))
        elif cure is not None:
            self.text.setText(tr("A curve fits these points far better than a line."))
            self.button.setText(tr("Use degree {degree}").format(degree=cure.value))

    def _apply(self) -> None:
        if (cure := self._cure) is not None:
            self._offer(None)
            self._session.change(cure.applied_to(self._session.experiment))
