"""Which points to learn from."""

from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from ...model.editable import EditablePoints
from ...model.experiment import MAX_SEED
from ...model.recipes import DEMO, GENERATORS, MAX_SIZE, Recipe
from ...model.sources import DataFile
from ..canvas.thumbnails import thumbnail
from ..files.opening import Opener
from ..state import AppState
from ..widgets.controls import Choice, Count, Form, Real, button, label
from ..widgets.toolstrip import MAX_LISTED_COLUMNS
from ..wording import column_title, size_of, tr, worded

MOST_NOTES = 8
SPLITS = (0.1, 0.2, 0.3, 0.5)
_OWN, _BLANK, _FILE = "own", "blank", "file"


class DataSection(QWidget):
    def __init__(self, state: AppState, opener: Opener) -> None:
        super().__init__()
        self._session, self._opener = state.session, opener
        self._state, self._recipe = state, DEMO
        self.dataset, self.test = Choice(), Choice()
        self.label_column, self.positive, self.negative = Choice(), Choice(), Choice()
        self.rows, self.noise, self.seed = Count(3, MAX_SIZE, 10), Count(0, 50, 5), Count(0, MAX_SEED)
        self.noise.setSuffix(" %")
        self.margin = Real(0, 0.5, 0.01)
        self.summary = label(role="note")
        self.reading = button(tr("How to read it…"), self._choose_reading)

        self._form = form = Form()
        form.add(tr("Points"), self.rows, tr("How many points to generate, up to a million"))
        form.add(tr("Margin"), self.margin, tr("The gap ρ on each side of the target. A narrow gap takes longer."))
        form.add(tr("Noise"), self.noise, tr("The share of labels flipped. PLA cannot finish on noisy data."))
        form.add(tr("Data seed"), self.seed, tr("Another seed draws other points"))
        form.add(tr("Label"), self.label_column, tr("The column that holds the classes"))
        form.add(tr("Class ○"), self.positive, tr("The class to treat as +1"))
        form.add(tr("Class ×"), self.negative, tr("The class to treat as −1"))
        form.add(tr("Test rows"), self.test, tr("Rows that are measured but never trained on"))
        self.dataset.setAccessibleName(tr("Dataset"))
        self.dataset.setToolTip(tr("Choose a dataset, or drop or paste a file of your own"))
        top = QHBoxLayout()
        top.addWidget(label(tr("Data"), "heading"), 1)
        top.addWidget(button(tr("Open…"), opener.choose_and_open))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        column.addWidget(self.dataset)
        column.addLayout(form)
        column.addWidget(self.summary)
        column.addWidget(self.reading)

        self.dataset.activated.connect(self._choose_dataset)
        for box in (self.rows, self.margin, self.noise, self.seed):
            box.valueChanged.connect(self._generate)
        self.label_column.activated.connect(self._choose_label)
        self.positive.activated.connect(self._choose_classes)
        self.negative.activated.connect(self._choose_classes)
        self.test.activated.connect(self._choose_test)
        opener.declined.connect(self._refresh)
        state.experiment_changed.connect(self._refresh)
        state.style_changed.connect(self._show_thumbnails)

    @property
    def _points(self) -> EditablePoints:
        return self._session.experiment.points

    def _choose_dataset(self) -> None:
        name = self.dataset.currentData()
        if name == _BLANK:
            self._opener.start_blank()
        elif name != _OWN:
            self._opener.load(replace(self._recipe, dataset=name))

    def _generate(self) -> None:
        settings = (self.rows.value(), round(self.margin.value(), 6), self.noise.value() / 100, self.seed.value())
        self._opener.load(Recipe(self._recipe.dataset, *settings))

    def _choose_label(self) -> None:
        if isinstance(file := self._points.origin, DataFile):
            self._opener.load(file.with_options(label=self.label_column.currentData()))

    def _choose_reading(self) -> None:
        if isinstance(file := self._points.origin, DataFile):
            self._opener.choose_how_to_read(file)

    def _choose_classes(self) -> None:
        if isinstance(file := self._points.origin, DataFile):
            positive, negative = (
                file.labels[index] if 0 <= index < len(file.labels) else None
                for index in (self.positive.currentIndex(), self.negative.currentIndex())
            )
            if positive == negative:  # choosing the other side's class swaps the two
                positive, negative = file.negative, file.positive
            if positive is None:
                positive = next((other for other in file.labels if other != negative), None)
            self._opener.load(replace(file, positive=positive, negative=negative))

    def _choose_test(self) -> None:
        choice, origin = self.test.currentData(), self._points.origin
        if choice == _FILE:
            self._opener.choose_test_file()
        elif choice != _OWN and isinstance(origin, DataFile) and origin.is_filled:  # the means change with the split
            self._opener.load(origin, split=choice)
        elif choice != _OWN:
            self._session.edit(self._points.with_split(choice))

    def _refresh(self) -> None:
        points, origin = self._points, self._points.origin
        datasets: list[tuple[str, object]] = [(worded(each.title), name) for name, each in GENERATORS.items()]
        datasets.append((tr("Blank canvas"), _BLANK))
        if isinstance(origin, Recipe):
            self._recipe = origin
            self.dataset.offer(datasets, origin.dataset)
        else:
            name = tr("{name} (edited)").format(name=worded(points.name)) if points.drawn else worded(points.name)
            self.dataset.offer([(name if points.name else tr("Your drawing"), _OWN), *datasets], _OWN)
        self._show_recipe(origin.generator.takes if isinstance(origin, Recipe) else ())
        self._show_file(origin if isinstance(origin, DataFile) else None)

        tests: list[tuple[str, object]] = [(tr("None"), 0.0)]
        tests += [
            (tr("Hold out {share:.0%}").format(share=share), share) for share in sorted({*SPLITS, points.split} - {0})
        ]
        tests += [(points.test_name, _OWN)] if points.test_file else []
        self.test.offer([*tests, (tr("From a file…"), _FILE)], _OWN if points.test_file else points.split)
        notes = [*points.notes, *(note for note in points.test_notes if note not in points.notes)]
        self.summary.setText("\n".join([size_of(points), *(worded(note)[:300] for note in notes[:MOST_NOTES])]))
        self._show_thumbnails()

    def _show_thumbnails(self) -> None:
        style = self._state.style
        self.dataset.setIconSize(QSize(2, 2) * (style.text + 2))
        for index in range(self.dataset.count()):
            name = self.dataset.itemData(index)
            self.dataset.setItemIcon(index, thumbnail(None if name == _BLANK else name, style.theme))

    def _show_recipe(self, takes: tuple[str, ...]) -> None:
        recipe = self._recipe
        self.rows.show_value(recipe.n)
        self.noise.show_value(round(100 * recipe.noise))
        self.seed.show_value(recipe.rng)
        self.margin.show_value(recipe.margin)
        for name, box in (("n", self.rows), ("margin", self.margin), ("noise", self.noise), ("rng", self.seed)):
            self._form.setRowVisible(box, name in takes)

    def _show_file(self, file: DataFile | None) -> None:
        self.reading.setVisible(file is not None)
        layout = file.layout if file else None
        columns = layout.column_names[:MAX_LISTED_COLUMNS] if file and layout and "labels" not in file.options else ()
        self._form.setRowVisible(self.label_column, bool(columns))
        for choice in (self.positive, self.negative):
            self._form.setRowVisible(choice, file is not None and len(file.labels) > 1)
        if file is not None and layout is not None:
            listed = sorted({*range(len(columns)), layout.label_column or 0}) if columns else []
            self.label_column.offer(
                [(column_title(layout.column_names[column]), column) for column in listed], layout.label_column
            )
            classes: list[tuple[str, object]] = [(str(each), str(each)) for each in file.labels]
            self.positive.offer(classes, str(file.positive))
            others: list[tuple[str, object]] = [(tr("All the others"), None)] if len(classes) > 2 else []
            self.negative.offer(classes + others, None if file.negative is None else str(file.negative))
