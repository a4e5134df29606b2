"""How to read a file, with a preview of what comes of it. Nothing here is guessed."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from ...model.editable import EditablePoints
from ...model.option_text import format_columns, parse_column, parse_columns
from ...model.sources import DataFile
from ...model.worker import Worker
from ..option_names import choice_name, option_title
from ..widgets.controls import Choice, Form, button, label
from ..wording import column_title, joined, sentence, size_of, tr, worded
from .paths import Paths

SHOWN_NAMES = 8


class ReadingDialog(QDialog):
    chosen = Signal(object)  # a DataFile

    def __init__(self, parent: QWidget, file: DataFile, worker: Worker, paths: Paths) -> None:
        super().__init__(parent)
        self._file, self._worker, self._paths = file, worker, paths
        self.setWindowTitle(tr("How to read {name}").format(name=Path(file.path).name))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.choices = {name: Choice() for name in _choices()}
        self.lines = {name: QLineEdit() for name in ("label", "columns", "drop", "categorical", "sheet")}
        self.labels_file = button("", self._choose_labels)
        self.preview, self.outcome = QPlainTextEdit(readOnly=True), label()
        self.preview.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.preview.setAccessibleName(tr("The first lines of the file"))
        self.outcome.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Open | QDialogButtonBox.StandardButton.Cancel, self
        )
        self._lay_out()
        for name, choice in self.choices.items():
            offered, value = _choices()[name], file.options.get(name)
            choice.offer(offered if value in dict(offered).values() else [*offered, (str(value), value)], value)
            choice.activated.connect(lambda _, name=name: self._set(name, self.choices[name].currentData()))
        for name, line in self.lines.items():
            value = file.options.get(name)
            line.setText(str(value or "") if name == "sheet" else format_columns(value))
            line.textEdited.connect(lambda text, name=name: self._type(name, text))
        for each in (self.labels_file, self.buttons.button(QDialogButtonBox.StandardButton.Cancel)):
            each.setAutoDefault(False)  # Enter opens the file, or does nothing while it cannot be opened
        self.buttons.button(QDialogButtonBox.StandardButton.Open).setDefault(True)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: self.chosen.emit(self._file))
        self.finished.connect(worker.cancel)
        self._try()

    def _lay_out(self) -> None:
        form, fields = Form(), self.choices | self.lines | {"labels": self.labels_file}
        tips = {
            "encoding": tr("Choose the one that makes the preview readable"),
            "label": tr("The column that holds the classes, by name or by number from 1"),
            "labels": tr("Use this if the labels are in a file of their own"),
            "columns": tr("The only columns to use as features, with commas between; a range is written 2-31"),
            "drop": tr("Columns that are not features, by name or by number from 1, with commas between"),
            "categorical": tr("Columns of numbers that stand for categories, with commas between"),
            "missing": tr("What to do with a row that has an empty cell"),
            "header": tr("Whether the first line names the columns"),
            "separator": tr("What stands between two cells"),
            "decimal": tr("What stands before a number's fraction"),
            "sheet": tr("Which sheet of a workbook, or which file of a zip archive, to read"),
        }
        for name, tip in tips.items():
            form.add(option_title(name), fields[name], tip)
        right = QVBoxLayout()
        right.addWidget(self.preview, 3)
        right.addWidget(self.outcome, 2)
        halves = QHBoxLayout()
        halves.setSpacing(16)
        left = QWidget()
        left.setLayout(form)
        left.setFixedWidth(24 * self.fontMetrics().height())
        form.setContentsMargins(0, 0, 0, 0)
        halves.addWidget(left)
        halves.addLayout(right, 1)
        column = QVBoxLayout(self)
        column.addLayout(halves, 1)
        column.addWidget(self.buttons)
        self.resize(900, 420)

    def _type(self, name: str, text: str) -> None:
        if name == "sheet":
            self._set(name, text.strip() or None)
        elif name == "label":
            self._set(name, parse_column(text.strip()) if text.strip() else None)
        else:
            self._set(name, parse_columns(text) or None)

    def _choose_labels(self) -> None:
        self._set("labels", self._paths.to_open(tr("Choose the file of labels")) or None)

    def _set(self, name: str, value: object) -> None:
        self._file = self._file.with_options(**{name: value})
        self._try()

    def _try(self) -> None:
        file = self._file

        def read() -> tuple[str, EditablePoints | Exception]:
            try:
                return file.first_lines(), file.load()
            except ValueError as error:
                return file.first_lines(), error

        self.labels_file.setText(Path(file.options.get("labels", "")).name.replace("&", "&&") or tr("Choose…"))
        self.outcome.setText(tr("Loading…"))
        self.buttons.button(QDialogButtonBox.StandardButton.Open).setEnabled(False)
        self._worker.submit(read, lambda found: self._show(*found), lambda error: self._show("", error))

    def _show(self, lines: str, found: EditablePoints | Exception) -> None:
        self.preview.setPlainText(lines)
        self.preview.setVisible(bool(lines))
        self.buttons.button(QDialogButtonBox.StandardButton.Open).setEnabled(not isinstance(found, Exception))
        if isinstance(found, Exception):
            self.outcome.setText(sentence(found))
            return
        names = [column_title(found.feature_name(column))[:30] for column in range(min(found.n_features, SHOWN_NAMES))]
        listed = ", ".join([*names, "…"] if found.n_features > SHOWN_NAMES else names)
        notes = joined(*(worded(note)[:300] for note in found.notes[:4]))
        self.outcome.setText("\n".join([size_of(found), tr("Features: {names}").format(names=listed), notes]))


def _choices() -> dict[str, list[tuple[str, Any]]]:
    found: tuple[str, Any] = (tr("as found"), None)
    return {
        "encoding": [
            ("Unicode (UTF-8)", None),
            (tr("Simplified Chinese (GBK)"), "gb18030"),
            (tr("Traditional Chinese (Big5)"), "cp950"),
            (tr("Japanese (Shift JIS)"), "cp932"),
            (tr("Korean (EUC-KR)"), "cp949"),
            (tr("Western European"), "cp1252"),
            (tr("Central European"), "cp1250"),
            (tr("Cyrillic"), "cp1251"),
            ("Unicode (UTF-16 LE)", "utf-16-le"),
        ],
        "missing": [(tr("Refuse the file"), None), *((choice_name("missing", way), way) for way in ("drop", "mean"))],
        "header": [found, *((choice_name("header", has), has) for has in (True, False))],
        "separator": [found, (tr("comma"), ","), (tr("semicolon"), ";"), (tr("tab"), "\t"), (tr("spaces"), " ")],
        "decimal": [found, (tr("point", "decimal point"), "."), (tr("comma"), ",")],
    }
