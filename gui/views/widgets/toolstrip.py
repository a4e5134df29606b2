"""Above the picture: the mouse's tools, what to show, and the view of many features."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from ..commands import VIEW_SWITCHES, Commands
from ..state import AppState
from ..theme.icons import icon
from ..wording import column_title, tr
from .controls import Choice, label, tool_button

MAX_LISTED_COLUMNS = 1000


class ToolStrip(QWidget):
    def __init__(self, state: AppState, commands: Commands) -> None:
        super().__init__()
        self._session = state.session
        self.setMinimumWidth(1)
        tools = QHBoxLayout()
        tools.setSpacing(2)
        self.buttons = {}
        for group in (("move", "positive", "negative", "erase", "flip", "by_hand"), ("undo", "redo", "fit")):
            for name in group:
                self.buttons[name] = tool_button(commands[name])
                tools.addWidget(self.buttons[name])
            tools.addSpacing(10)
        self.show_menu = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self.show_menu.setText(tr("Show"))
        self.show_menu.setProperty("role", "switch")
        self.show_menu.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.show_menu.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.show_menu.addActions([commands[name] for name in VIEW_SWITCHES])
        self.buttons["panel"] = tool_button(commands["panel"], "plain")
        tools.addStretch(1)
        tools.addWidget(self.show_menu)
        tools.addWidget(self.buttons["panel"])
        state.style_changed.connect(lambda: self.show_menu.setIcon(icon("unfold", state.style.theme.ink)))

        self._views = QWidget()
        self.kind, self.across, self.up = Choice(), Choice(), Choice()
        self.kind.addItems([tr("Distance to boundary"), tr("Slice of two columns")])
        self.kind.setMinimumContentsLength(16)
        self.kind.setToolTip(
            tr("By distance, a point's side of the line is its true prediction; in a slice it may not be")
        )
        self.buttons["follow_pocket"] = tool_button(commands["follow_pocket"], "switch")
        views = QHBoxLayout(self._views)
        views.setContentsMargins(4, 0, 0, 0)
        title = label(tr("View"))
        title.setMinimumWidth(0)
        views.addWidget(title)
        names = (tr("View"), tr("Column across"), tr("Column up"))
        for choice, name in zip((self.kind, self.across, self.up), names, strict=True):
            choice.setAccessibleName(name)
            choice.activated.connect(self._choose)
            views.addWidget(choice, 0 if choice is self.kind else 2)
        views.addWidget(self.buttons["follow_pocket"])
        views.addStretch(1)

        rows = QVBoxLayout(self)
        rows.setSpacing(4)
        rows.setContentsMargins(4, 4, 4, 0)
        rows.addLayout(tools)
        rows.addWidget(self._views)
        state.experiment_changed.connect(self._refresh)
        state.view_changed.connect(self._refresh)

    def _choose(self) -> None:
        across, up = max(self.across.currentIndex(), 0), self.up.currentIndex()
        if up in (across, -1):
            up = int(across == 0)
        self._session.change_view(columns=(across, up) if self.kind.currentIndex() else None)

    def _refresh(self) -> None:
        experiment = self._session.experiment
        points, columns = experiment.points, self._session.view.columns_of(experiment.points)
        self._views.setVisible(points.n_features > 2)
        self.kind.setCurrentIndex(int(columns is not None))
        self.buttons["follow_pocket"].setVisible(columns is None and experiment.algorithm == "pocket")
        for axis, choice in enumerate((self.across, self.up)):
            choice.setVisible(columns is not None)
            if columns is not None:
                listed = range(min(points.n_features, MAX_LISTED_COLUMNS))
                choice.offer([(column_title(points.feature_name(column)), column) for column in listed], columns[axis])
