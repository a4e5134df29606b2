"""One tab: it follows the playhead, works only while it is on show, and builds each page when it is first wanted."""

import time

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ..state import AppState
from ..widgets.controls import Throttle
from .cure import CureOffer
from .page import Page
from .parts import link_button

HURRIED_SECONDS = 0.14  # between refreshes in fast playback, when nobody can read them and the picture needs the time


class Panel(QWidget):
    name = ""
    pages: tuple[type[Page], ...] = ()
    overlay = ""
    offers_cure = True

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state, self._session = state, state.session
        self._built: dict[type[Page], Page] = {}
        self._chosen = self.pages[0]
        self._refreshed_at, self._is_behind = 0.0, False
        self.cure, self.link = CureOffer(state), link_button("›", self._turn_page)
        self.link.hide()
        self._column = QVBoxLayout(self)
        self._column.setSpacing(4)
        self._column.setContentsMargins(12, 10, 12, 6)
        self._column.addWidget(self.cure)
        self._column.addWidget(self.link)
        self.throttle = Throttle(self, self._refresh_if_shown)
        for signal in (state.stop_changed, state.view_changed, state.analysis_changed, state.style_changed):
            signal.connect(self.throttle.request)
        state.frame_changed.connect(self._follow_frame)
        state.playhead_changed.connect(self._catch_up)

    def title(self) -> str:
        raise NotImplementedError

    @property
    def page(self) -> Page:
        """The page that the session names, or else the one that was last on show."""
        panel, _, name = self._session.panel.partition("/")
        if panel == self.name:
            self._chosen = next((page for page in self.pages if page.name == name), self.pages[0])
        if self._chosen not in self._built:
            page = self._built[self._chosen] = self._chosen(self._state)
            page.outdated.connect(self.throttle.request)
            self._column.insertWidget(0, page, 1)
        return self._built[self._chosen]

    def draw_figure(self, painter: QPainter, size: QSize) -> None:
        self.page.draw_figure(painter, size)

    def showEvent(self, event: QShowEvent) -> None:
        self.throttle.request()

    def _follow_frame(self) -> None:
        is_hurrying = self._session.running and not self._session.playhead.slow
        self._is_behind = is_hurrying and time.monotonic() - self._refreshed_at < HURRIED_SECONDS
        if not self._is_behind:
            self.throttle.request()

    def _catch_up(self) -> None:
        if self._is_behind:
            self._follow_frame()

    def _other_page(self) -> type[Page]:
        return self.pages[self.pages.index(self._chosen) - 1]

    def _turn_page(self) -> None:
        self._session.show_panel(f"{self.name}/{self._other_page().name}".rstrip("/"))

    def _refresh_if_shown(self) -> None:
        self._refreshed_at = time.monotonic()
        if not self.isVisible():
            return
        page, presenting = self.page, self._state.style.presenting
        for other in self._built.values():
            if other is not page:
                other.hide()
        page.show()
        page.refresh()
        self.cure.refresh(wanted=self.offers_cure and not presenting)
        invitation = "" if presenting else self._other_page().invitation(self._session)
        self.link.setText(f"{invitation} ›")
        self.link.setVisible(bool(invitation))
