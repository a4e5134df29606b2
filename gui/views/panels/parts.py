"""Small pieces of rich text, and the small widgets, that the pages share."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, zip_longest

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QLabel, QToolButton

import cpla
from cpla.scene.colours import Theme
from cpla.scene.geometry import Floats

from ..wording import tr, vector

SHOWN_WEIGHTS = 5
W_F = "w<sub>f</sub>"
LINE, DASHES, DOT, SQUARE = "━━", "╍╍", "●", "■"


def coloured(text: str, colour: str) -> str:
    return f'<span style="color:{colour}">{text}</span>'


def bold(text: str) -> str:
    return f"<b>{text}</b>"


def class_mark(sign: int, theme: Theme) -> str:
    return coloured(bold("○" if sign > 0 else "×"), theme.of_class(sign))


def key(text: str, colour: str, sample: str = LINE) -> str:
    """One entry of a legend."""
    return f"{coloured(bold(sample), colour)}&nbsp;{text}"


def legend(keys: Sequence[str], columns: int = 2) -> str:
    cell = '<td style="white-space:nowrap; padding-right:12px">{}</td>'
    lines = zip_longest(*[iter(keys)] * columns, fillvalue="")
    body = "".join("<tr>" + "".join(cell.format(each) for each in line) + "</tr>" for line in lines)
    return f'<table cellspacing="0">{body}</table>' if keys else ""


def table(lines: Iterable[tuple[Sequence[str], str]], *, width: int = 100) -> str:
    """Numbers in columns. Each line comes with the CSS of its cells, and `width` is a percentage."""
    body = "".join(
        "<tr>" + "".join(f'<td align="right" style="white-space:nowrap; {css}">{cell}</td>' for cell in cells) + "</tr>"
        for cells, css in lines
    )
    layout = f'align="center" width="{width}%" cellspacing="0" cellpadding="1" style="border-collapse:collapse"'
    return f"<table {layout}>{body}</table>"


def columns_that_fit(columns: Iterable[Sequence[str]], font: QFont, room: float) -> int:
    """How many of a table's first columns fit in so many pixels."""
    measure = QFontMetrics(font).horizontalAdvance
    widths = (max(map(measure, column)) + font.pixelSize() / 4 for column in columns)
    return sum(total <= room for total in accumulate(widths))


def total_style(theme: Theme) -> str:
    return f"font-weight:600; border-top:1px solid {theme.ink}"


def weights_text(w: Floats, most: int = SHOWN_WEIGHTS) -> str:
    text = vector(w[:most].tolist(), len(w), most)
    return text.replace(" ", "\N{NO-BREAK SPACE}") if len(w) <= 3 else text


def named_weights(model: cpla.Model, most: int = SHOWN_WEIGHTS) -> list[str]:
    """A model's weights. Under Standardize there are two sets, and each is named."""
    if (own := model.w) is None or (walked := model.mapped_w) is None:
        return []
    w, mapped = weights_text(own, most), weights_text(walked, most)
    if not model.feature_map.is_scaled:
        return [f"w = {w}"]
    return [tr("On standardized columns, w = {w}").format(w=mapped), tr("In the data's own units, w = {w}").format(w=w)]


def reserve_lines(text: QLabel, lines: int) -> None:
    """Keep room for words that change at every update, so that the chart beside them holds still."""
    text.setAlignment(Qt.AlignmentFlag.AlignTop)
    text.setMinimumHeight(lines * text.fontMetrics().lineSpacing() + 2)


def link_button(text: str, on_click: Callable[[], object]) -> QToolButton:
    result = QToolButton()
    result.setText(text)
    result.setProperty("role", "fold")
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that Space still plays after a click
    result.clicked.connect(lambda: on_click())
    return result
