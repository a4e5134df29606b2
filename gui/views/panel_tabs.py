"""The panels on the right. They follow the session's choice, which experiments and scenes remember."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget

from .panels import PANELS
from .panels.panel import Panel
from .state import AppState
from .widgets.controls import scrolling
from .wording import tr


class PanelTabs(QTabWidget):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state, self._session = state, state.session
        self.panels = {each.name: each(state) for each in PANELS}
        self._last_views = {name: name for name in self.panels}
        self.setAccessibleName(tr("Panels"))
        self.setUsesScrollButtons(False)
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for panel in self.panels.values():
            self.addTab(scrolling(panel), panel.title())
        self.currentChanged.connect(lambda: self.choose(self.current.name))
        state.view_changed.connect(self._follow)
        state.style_changed.connect(lambda: self.tabBar().setVisible(not state.style.presenting))

    @property
    def current(self) -> Panel:
        return list(self.panels.values())[self.currentIndex()]

    def choose(self, name: str) -> None:
        """Show a panel as it was last seen."""
        self._session.show_panel(self._last_views[name])

    def toggle(self) -> None:
        self._session.show_panel("" if self._session.panel else self._last_views[self.current.name])

    def _follow(self) -> None:
        chosen = self._session.panel
        if (name := chosen.partition("/")[0]) in self.panels:
            self._last_views[name] = chosen
            self.setCurrentIndex(list(self.panels).index(name))
        self.setVisible(bool(chosen))
        if (overlay := self.current.overlay if chosen else "") != self._state.overlay:
            self._state.set_overlay(overlay)
