"""The scene's colours as Qt's palette and style sheet, and the size of type."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtGui import QColor, QFont, QPalette

from cpla.scene.colours import Theme

TEXT_PIXELS = 13


@dataclass(frozen=True)
class Style:
    theme: Theme
    text: int = TEXT_PIXELS
    presenting: bool = False

    @property
    def scale(self) -> float:
        """Lines and marks grow with the text, for a projector."""
        return self.text / TEXT_PIXELS

    def font(self, larger: int = 0, *, bold: bool = False) -> QFont:
        font = QFont()
        font.setPixelSize(self.text + larger)
        font.setBold(bold)
        return font


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


@lru_cache(maxsize=256)
def mixed(colour: str, other: str, share: float = 0.5) -> str:
    """`colour`, moved that share of the way to `other`."""
    first, second = QColor(colour), QColor(other)
    channels = (QColor.red, QColor.green, QColor.blue)
    return "#" + "".join(f"{int((1 - share) * channel(first) + share * channel(second)):02x}" for channel in channels)


def palette(theme: Theme) -> QPalette:
    role, result = QPalette.ColorRole, QPalette(QColor(theme.surface), QColor(theme.window))
    colours = (
        (theme.field, (role.Base, role.Button)),
        (theme.surface, (role.ToolTipBase, role.HighlightedText)),
        (theme.window, (role.Window, role.AlternateBase)),
        (theme.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Link, role.Accent)),
    )
    for colour, roles in colours:
        for each in roles:
            result.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, each, faded(theme.muted, 0.6))
    return result


def style_sheet(style: Style) -> str:
    t = style.theme
    return f"""
    QWidget {{ font-size: {style.text}px; }}
    QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
    QToolTip {{ color: {t.ink}; background: {t.surface}; border: 1px solid {t.border}; padding: 4px; }}
    QLabel[role="heading"] {{ font-weight: bold; font-size: {style.text + 1}px; }}
    QLabel[role="title"] {{ font-weight: bold; font-size: {round(1.4 * style.text)}px; }}
    QLabel[role="note"] {{ color: {t.muted}; font-size: {style.text - 1}px; }}
    QLabel[role="caption"] {{ min-width: {round(6.6 * style.text)}px; }}
    QFrame[role="card"], QTabWidget::pane {{
        background: {t.surface}; border: 1px solid {t.border}; border-radius: 8px; }}
    QFrame[role="error"] {{ background: {t.surface}; border: 2px solid {t.alarm}; border-radius: 8px; }}
    QFrame[role="offer"] {{ background: {mixed(t.accent, t.surface, 0.9)}; border: 0; border-radius: 6px; }}
    QScrollArea, QScrollArea > QWidget > QWidget[role="page"] {{ background: transparent; border: 0; }}
    QToolButton {{ border: 0; border-radius: 6px; padding: 5px; }}
    QToolButton:hover, QToolButton:focus {{ background: {t.hover}; }}
    QToolButton:checked {{ background: {faded(t.accent, 0.2).name(QColor.NameFormat.HexArgb)}; }}
    QToolButton[role="plain"]:checked:!hover {{ background: none; }}
    QToolButton[role="switch"] {{ border: 1px solid {t.border}; padding: 4px 2px; margin-left: 4px; }}
    QToolButton[role="switch"]:checked {{ border-color: {t.accent}; }}
    QToolButton[role="switch"]:disabled {{ border-color: {t.border}; background: none; }}
    QToolButton::menu-indicator {{ image: none; }}
    QToolButton[role="play"] {{ background: {t.accent}; border-radius: 19px; padding: 0; }}
    QToolButton[role="fold"], QToolButton[role="fold"]:checked {{
        color: {t.accent}; background: none; padding: 3px 0; }}
    QToolButton[role="fold"]:focus {{ text-decoration: underline; }}
    QPushButton {{ background: {t.surface}; border: 1px solid {t.border}; border-radius: 6px; padding: 5px 10px; }}
    QPushButton:hover {{ background: {t.hover}; }}
    QPushButton:focus {{ border-color: {t.accent}; }}
    QPushButton:checked, QPushButton[role="primary"]:enabled {{
        background: {t.accent}; border-color: {t.accent}; color: {t.surface}; }}
    QPushButton:checked:focus, QPushButton[role="primary"]:focus {{ border-color: {t.ink}; }}
    QTabBar {{ font-size: {min(style.text, 14)}px; }}
    QTabBar::tab {{ color: {t.muted}; padding: 7px 7px; border-bottom: 3px solid transparent; margin-bottom: 4px; }}
    QTabBar::tab:hover {{ color: {t.ink}; }}
    QTabBar::tab:selected {{ color: {t.ink}; border-color: {t.accent}; }}
    QTableView {{ border: 0; background: {t.surface}; }}
    QHeaderView::section {{
        background: {t.surface}; color: {t.muted}; border: 0; border-bottom: 1px solid {t.border}; padding: 3px; }}
    QScrollBar {{ background: transparent; width: 9px; height: 9px; }}
    QScrollBar::handle {{ background: {t.border}; border-radius: 4px; min-height: 24px; min-width: 9px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    QSplitter::handle {{ background: transparent; }}
    QStatusBar::item {{ border: 0; }}
    """
