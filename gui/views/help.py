"""The Help menu."""

from PySide6.QtWidgets import QMessageBox, QWidget

import cpla

from .commands import Commands
from .wording import tr


def add_help(window: QWidget, commands: Commands) -> None:
    commands.add(commands.help_menu, "help", tr("&Reading the picture"), lambda: _explain(window), "F1")
    commands.add(commands.help_menu, "about", tr("&About cpla"), lambda: _about(window))


def _explain(window: QWidget) -> None:
    paragraphs = (
        tr(
            "○ is the class +1 and × is −1. The shading shows what the weights predict, and is deeper where the score "
            "is larger. The arrow w points to the ○ side."
        ),
        tr(
            "Mistakes are boxed. The ringed one is being corrected: its y·x is added to w, and the line swings from "
            "its dashed old place."
        ),
        tr(
            "Space plays and pauses. → first points out a mistake, and then corrects it. Home and End jump. You can "
            "drag a point, the line or the background, and scroll to zoom."
        ),
        tr("To use your own data, drop a file on the window or paste cells from a spreadsheet."),
    )
    QMessageBox.about(window, tr("Reading the picture"), "\n\n".join(paragraphs))


def _about(window: QWidget) -> None:
    paragraphs = (
        f"cpla {cpla.__version__}",
        tr("The perceptron, exact and fast. It is running on the {path} path.").format(path=cpla.cpu_path()),
        tr("The Chinese translations were made by a language model."),
    )
    QMessageBox.about(window, tr("About cpla"), "\n\n".join(paragraphs))
