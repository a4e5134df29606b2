"""How to train. The controls are built from `cpla.OPTIONS`, so a new option appears here by itself."""

from dataclasses import replace
from functools import partial
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QMenu, QToolButton, QVBoxLayout, QWidget

import cpla

from ...model.experiment import MAX_SEED, USER_OPTIONS
from ...model.option_text import format_option, parse_option
from ..option_names import algorithm_name, choice_name, option_title
from ..state import AppState
from ..theme.icons import icon
from ..widgets.controls import Choice, Count, Form, NumberLine, button, label
from ..wording import tr

COMMON = ("order", "max_updates", "eta", "polynomial", "kernel", "gamma", "degree", "coef0")
ABOVE_THE_FOLD = (*COMMON, "standardize")  # Pocket turns it on unasked, so it must not be out of sight


class OptionsSection(QWidget):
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
        self.algorithms = {kind: button(algorithm_name(kind), partial(self._choose, kind)) for kind in cpla.ALGORITHMS}
        for kind, each in self.algorithms.items():
            each.setCheckable(True)
            each.setToolTip(tips[kind])
            algorithms.addWidget(each)

        self._form = Form()
        self.word_menus: dict[str, QMenu] = {}
        self.fields = {name: self._field(name) for name in USER_OPTIONS}
        self.seed = Count(0, MAX_SEED)
        self.seed.valueChanged.connect(lambda seed: self._session.change(replace(self._session.experiment, seed=seed)))
        self.more = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.more.setCheckable(True)
        self.more.setProperty("role", "fold")
        self.more.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.more.toggled.connect(self._refresh)
        for name in ABOVE_THE_FOLD:
            self._add_row(name)
        self._form.add(option_title("rng"), self.seed, _tip("rng"))
        self._form.addRow(self.more)
        for name in USER_OPTIONS:
            if name not in ABOVE_THE_FOLD:
                self._add_row(name)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(label(tr("Training"), "heading"))
        column.addLayout(algorithms)
        column.addLayout(self._form)
        state.experiment_changed.connect(self._refresh)
        state.style_changed.connect(self._refresh)

    def _add_row(self, name: str) -> None:
        self._form.add(option_title(name), self.fields[name], _tip(name))

    def _field(self, name: str) -> Choice | QCheckBox | QLineEdit:
        option = USER_OPTIONS[name]
        if option.choices or option.kind is object:
            choice = Choice()
            choice.activated.connect(lambda: self._set(name, choice.currentData()))
            return choice
        if option.kind is bool:
            box = QCheckBox()
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.clicked.connect(lambda: self._set(name, box.isChecked()))
            return box
        line = QLineEdit() if option.kind is list else NumberLine()
        line.editingFinished.connect(lambda: self._enter(name, line))
        if option.words:
            self._offer_words(name, line)
        return line

    def _offer_words(self, name: str, line: QLineEdit) -> None:
        """A menu inside the field, of what it takes in place of numbers."""
        menu = self.word_menus[name] = QMenu(line)
        menu.addAction(tr("the default"), partial(self._set, name, None))
        for word in USER_OPTIONS[name].words:
            menu.addAction(choice_name(name, word), partial(self._set, name, word))
        unfold = line.addAction(QIcon(), QLineEdit.ActionPosition.TrailingPosition)
        unfold.setText(tr("Other choices"))
        unfold.triggered.connect(lambda: menu.popup(line.mapToGlobal(line.rect().bottomLeft())))
        self._state.style_changed.connect(lambda: unfold.setIcon(icon("unfold", self._state.style.theme.ink)))

    def _choose(self, algorithm: str) -> None:
        if algorithm != self._session.experiment.algorithm:
            self._session.change(replace(self._session.experiment, algorithm=algorithm))
        self._refresh()

    def _enter(self, name: str, line: QLineEdit) -> None:
        words = {text: word for word in USER_OPTIONS[name].words for text in (word, choice_name(name, word))}
        try:
            self._set(name, words.get(line.text().strip()) or parse_option(name, line.text()))
        except ValueError as error:
            self._refresh()
            self._state.failed.emit(error)

    def _set(self, name: str, value: object) -> None:
        """A value that the option has anyway is not kept, unless its default differs between the algorithms."""
        experiment = self._session.experiment
        changed = experiment.with_option(name, None)
        if USER_OPTIONS[name].default is None or changed.value(name) != value:
            changed = experiment.with_option(name, value)
        if changed.options != experiment.options:
            self._session.change(changed)

    def _refresh(self) -> None:
        experiment, unfolded = self._session.experiment, self.more.isChecked()
        for kind, each in self.algorithms.items():
            each.setChecked(kind == experiment.algorithm)
        in_force = {*experiment.options, *experiment.arguments()}  # never hide what changes the run
        for name, field in self.fields.items():
            self._form.setRowVisible(field, experiment.takes(name) and (name in COMMON or unfolded or name in in_force))
            option, value = USER_OPTIONS[name], experiment.value(name)
            if isinstance(field, Choice):
                offered: tuple[str | None, ...] = option.choices or (None, *option.words)
                field.offer([(choice_name(name, each), each) for each in offered], value)
            elif isinstance(field, QCheckBox):
                field.setChecked(value)
            else:
                field.setText(_text(name, experiment.options.get(name)))
                field.setPlaceholderText(_text(name, value) or _blank_means(name))
                field.setCursorPosition(0)
        replayed = isinstance(experiment.seed, cpla.Seed)
        self.seed.setSpecialValueText(tr("a trial's") if replayed else "")
        self.seed.blockSignals(True)
        self.seed.setMinimum(-1 if replayed else 0)
        self.seed.show_value(experiment.seed if isinstance(experiment.seed, int) else -1)
        self.more.setText(tr("Fewer options") if unfolded else tr("More options"))
        self.more.setIcon(icon("fold" if unfolded else "unfold", self._state.style.theme.accent))


def _tip(name: str) -> str:
    return f"{escape(tr(cpla.OPTIONS[name].help))} ({name})"


def _text(name: str, value: object) -> str:
    return choice_name(name, value) if isinstance(value, str) else format_option(value)


def _blank_means(name: str) -> str:
    meanings = {"gamma": tr("1 / features"), "init": tr("zeros"), "n_jobs": tr("all"), "sample_weight": tr("equal")}
    return meanings.get(name, tr("no limit"))
