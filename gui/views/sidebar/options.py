"""How to train. The controls are built from `cpla.OPTIONS`, so a new option appears here by itself."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QToolButton, QVBoxLayout, QWidget

import cpla

from ...model.experiment import ALGORITHMS, MAX_SEED, USER_OPTIONS
from ...model.option_text import format_option, parse_option
from ..option_names import algorithm_name
from ..state import AppState
from ..theme.icons import icon
from ..widgets.controls import Choice, Count, Form, button, label
from ..wording import tr

COMMON = ("order", "max_updates", "eta", "polynomial", "kernel", "gamma", "degree", "coef0")


class OptionsPanel(QWidget):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state, self._session = state, state.session
        tips = {
            "pla": tr("Correct one mistake at a time until none is left"),
            "pocket": tr("Walk as PLA does, and keep the best weights seen: for noisy data"),
            "dual": tr("Count the updates on each row, so that a kernel can curve the boundary"),
        }
        algorithms = QHBoxLayout()
        algorithms.setSpacing(4)
        self.algorithms = {name: button(algorithm_name(name), partial(self._choose, name)) for name in ALGORITHMS}
        for name, each in self.algorithms.items():
            each.setCheckable(True)
            each.setToolTip(tips[name])
            algorithms.addWidget(each)

        self._form = Form()
        self.fields = {name: self._field(name) for name in USER_OPTIONS}
        self.seed = Count(0, MAX_SEED)
        self.seed.valueChanged.connect(lambda seed: self._session.change(replace(self._session.experiment, seed=seed)))
        self.more = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.more.setCheckable(True)
        self.more.setProperty("role", "fold")
        self.more.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.more.toggled.connect(self._refresh)
        for name in COMMON:
            self._add_row(name)
        self._form.add(tr("Run seed"), self.seed, tr(cpla.OPTIONS["rng"].help) + " (rng)")
        self._form.addRow(self.more)
        for name in USER_OPTIONS:
            if name not in COMMON:
                self._add_row(name)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(label(tr("Training"), "heading"))
        column.addLayout(algorithms)
        column.addLayout(self._form)
        state.experiment_changed.connect(self._refresh)
        state.style_changed.connect(self._refresh)

    def _add_row(self, name: str) -> None:
        titles = {
            "eta": tr("Step size η"),
            "x0": tr("Constant x₀"),
            "init": tr("Starting w"),
            "n_jobs": tr("Threads"),
            "max_improvements": tr("Max swaps"),
        }
        title = titles.get(name) or tr(name.replace("_", " ").capitalize())
        self._form.add(title, self.fields[name], f"{tr(USER_OPTIONS[name].help)} ({name})")

    def _field(self, name: str) -> Choice | QCheckBox | QLineEdit:
        option = USER_OPTIONS[name]
        if option.choices:
            choice = Choice()
            choice.activated.connect(lambda: self._set(name, choice.currentData()))
            return choice
        if option.kind is bool:
            box = QCheckBox()
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.clicked.connect(lambda: self._set(name, box.isChecked()))
            return box
        line = QLineEdit()
        line.editingFinished.connect(lambda: self._enter(name, line))
        return line

    def _choose(self, algorithm: str) -> None:
        if algorithm != self._session.experiment.algorithm:
            self._session.change(replace(self._session.experiment, algorithm=algorithm))
        self._refresh()

    def _enter(self, name: str, line: QLineEdit) -> None:
        try:
            self._set(name, parse_option(name, line.text()))
        except ValueError as error:
            self._refresh()
            self._state.failed.emit(error)

    def _set(self, name: str, value: object) -> None:
        experiment = self._session.experiment
        changed = experiment.with_option(name, None if value == USER_OPTIONS[name].default else value)
        if changed.options != experiment.options:
            self._session.change(changed)

    def _refresh(self) -> None:
        experiment, unfolded = self._session.experiment, self.more.isChecked()
        for name, each in self.algorithms.items():
            each.setChecked(name == experiment.algorithm)
        for name, field in self.fields.items():
            is_set = name in experiment.options  # never hide what changes the run
            self._form.setRowVisible(field, experiment.takes(name) and (name in COMMON or unfolded or is_set))
            default = experiment.default(name)
            if isinstance(field, Choice):
                items: list[tuple[str, object]] = [
                    (each.replace("_", " "), each) for each in USER_OPTIONS[name].choices
                ]
                field.offer(items, experiment.options.get(name, default))
            elif isinstance(field, QCheckBox):
                field.setChecked(experiment.options.get(name, default))
            else:
                field.setText(format_option(experiment.options.get(name)))
                field.setPlaceholderText(format_option(default) or self._blank_means(name))
        replayed = isinstance(experiment.seed, cpla.Seed)
        self.seed.setSpecialValueText(tr("a trial's") if replayed else "")
        self.seed.blockSignals(True)
        self.seed.setMinimum(-1 if replayed else 0)
        self.seed.show_value(experiment.seed if isinstance(experiment.seed, int) else -1)
        self.more.setText(tr("Fewer options") if unfolded else tr("More options"))
        self.more.setIcon(icon("fold" if unfolded else "unfold", self._state.style.theme.accent))

    def _blank_means(self, name: str) -> str:
        meanings = {"gamma": tr("1 / features"), "init": tr("zeros"), "n_jobs": tr("all")}
        return meanings.get(name, tr("no limit"))
