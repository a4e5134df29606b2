"""Lays the views out: the sidebar, the picture and the panels side by side, with the play controls below."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QStackedWidget, QVBoxLayout, QWidget

from .canvas.picture import Picture
from .commands import Commands
from .files.opening import Opener
from .lesson.captions import CaptionBar
from .lesson.editor import LessonEditor
from .lesson.presenter import Presenter
from .panel_tabs import PanelTabs
from .sidebar.data import DataSection
from .sidebar.options import OptionsSection
from .state import AppState
from .widgets.banner import Banner
from .widgets.controls import card, scrolling
from .widgets.hand_bar import HandBar
from .widgets.toolstrip import ToolStrip
from .widgets.transport import Transport


class Workspace(QWidget):
    def __init__(
        self,
        state: AppState,
        commands: Commands,
        opener: Opener,
        presenter: Presenter,
        picture: Picture,
        banner: Banner,
        tabs: PanelTabs,
    ) -> None:
        super().__init__()
        self._state, self._commands, self._tabs = state, commands, tabs
        self.lesson, self.captions = LessonEditor(state, commands, presenter), CaptionBar(state, commands)
        self.data, self.options = DataSection(state, opener), OptionsSection(state)
        self.strip, self.transport, self.hand = ToolStrip(state, commands), Transport(state, commands), HandBar(state)

        page = _column(QWidget(), 16, (6, 0, 8, 4), self.lesson, self.data, self.options, QWidget())
        self.sidebar = scrolling(page)
        stage = _column(card(), 2, (4, 4, 4, 4), self.strip, banner, picture)
        self.splitter = QSplitter(childrenCollapsible=False, handleWidth=8)
        for index, widget in enumerate((self.sidebar, stage, tabs)):
            self.splitter.addWidget(widget)
            self.splitter.setStretchFactor(index, int(widget is stage))
        self._bars = QStackedWidget()
        self._bars.addWidget(self.transport)
        self._bars.addWidget(self.hand)
        _column(self, 8, (8, 6, 8, 0), self.captions, self.splitter, self._bars, stretched=1)

        commands["sidebar"].toggled.connect(self._arrange)
        presenter.scene_added.connect(self._offer_title)
        state.style_changed.connect(self._make_room)
        state.view_changed.connect(lambda: self._bars.setCurrentIndex(int(state.session.tried is not None)))

    def _offer_title(self) -> None:
        self._commands["sidebar"].setChecked(True)
        self.sidebar.verticalScrollBar().setValue(0)
        if self.sidebar.isVisible():
            self.lesson.title.setFocus(Qt.FocusReason.OtherFocusReason)

    def _arrange(self) -> None:
        presenting = self._state.style.presenting
        self.sidebar.setVisible(self._commands["sidebar"].isChecked() and not presenting)
        self.strip.setVisible(not presenting)

    def _make_room(self) -> None:
        """The sides grow more slowly than the text, so that the picture still leads."""
        style = self._state.style
        self.sidebar.setMinimumWidth(56 + 15 * style.text)
        self._tabs.setMinimumWidth(23 * style.text if style.presenting else 228 + 10 * style.text)
        self._arrange()
        self.splitter.setSizes([1, 100_000, 1])


def _column(
    widget: QWidget, spacing: int, margins: tuple[int, int, int, int], *parts: QWidget, stretched: int = -1
) -> QWidget:
    column = QVBoxLayout(widget)
    column.setSpacing(spacing)
    column.setContentsMargins(*margins)
    for part in parts:
        column.addWidget(part, int(part is parts[stretched]))
    return widget
