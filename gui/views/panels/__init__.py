"""The panels beside the picture. Each is one tab, which shows one of its pages at a time."""

from ..wording import tr
from .dual import DualPage
from .errors import ErrorsPage
from .history import HistoryPage
from .inequalities import InequalitiesPage
from .line_map import MapPage
from .panel import Panel
from .proof import ProofPage
from .trials import TrialsPage
from .update import UpdatePage

__all__ = ["PANELS", "Panel"]


class UpdatePanel(Panel):
    name, pages = "update", (UpdatePage, HistoryPage)

    def title(self) -> str:
        return tr("This update")


class ErrorsPanel(Panel):
    name, pages = "errors", (ErrorsPage, MapPage)

    def title(self) -> str:
        return tr("Errors")


class ProofPanel(Panel):
    name, pages, overlay = "proof", (ProofPage, InequalitiesPage), "witness"

    def title(self) -> str:
        return tr("Why it stops")


class DualPanel(Panel):
    name, pages, offers_cure = "dual", (DualPage,), False

    def title(self) -> str:
        return tr("Dual", "the tab")


class TrialsPanel(Panel):
    name, pages, overlay, offers_cure = "trials", (TrialsPage,), "trials", False

    def title(self) -> str:
        return tr("Trials")


PANELS = (UpdatePanel, ErrorsPanel, ProofPanel, DualPanel, TrialsPanel)
