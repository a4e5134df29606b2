"""Icons, written as SVG so that they take the theme's colours and stay sharp at any scale."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from cpla.scene.colours import LIGHT

_FILLED = 'fill="{ink}"'
_SHAPES = {
    "play": f'<path d="M8.5 5.5v13l10-6.5z" {_FILLED}/>',
    "pause": f'<path d="M7.5 6h2v12h-2zM14.5 6h2v12h-2z" {_FILLED}/>',
    "restart": f'<path d="M6 6v12M18 6.5v11L9.5 12z" {_FILLED}/>',
    "end": f'<path d="M18 6v12M6 6.5v11l8.5-5.5z" {_FILLED}/>',
    "back": '<path d="M15 6l-6 6 6 6"/>',
    "forward": '<path d="M9 6l6 6-6 6"/>',
    "move": '<path d="M6 4l12 8-5.5 1.5L10 19z"/>',
    "positive": '<circle cx="12" cy="12" r="6" stroke-width="2.6"/>',
    "negative": '<path d="M6.5 6.5l11 11M17.5 6.5l-11 11" stroke-width="2.6"/>',
    "erase": '<path d="M9 19l-4.5-4.5L14 5l6 6-8 8zM9 10l6 6M12 19h8"/>',
    "flip": '<path d="M5 9h14l-4-4M19 15H5l4 4"/>',
    "undo": '<path d="M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3"/>',
    "redo": '<path d="M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3"/>',
    "fit": '<path d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"/>',
    "by_hand": '<path d="M4 20L20 4"/><circle cx="7.5" cy="16.5" r="2.2"/><circle cx="16.5" cy="7.5" r="2.2"/>',
    "panel": '<rect x="4" y="5" width="16" height="14" rx="2"/><path d="M14.5 5v14"/>',
    "add": '<path d="M12 5v14M5 12h14"/>',
    "update": '<path d="M19 12a7 7 0 1 1-2.2-5.1M18 3.5V8h-4.5"/>',
    "remove": '<path d="M5 7h14M10 4h4M7 7l1 13h8l1-13"/>',
    "close": '<path d="M7 7l10 10M17 7L7 17"/>',
    "unfold": '<path d="M7 10l5 5 5-5"/>',
    "fold": '<path d="M7 15l5-5 5 5"/>',
    "app": f"""<rect width="24" height="24" rx="5" fill="{LIGHT.surface}" stroke="none"/><path d="M4 20L20 4"/>
        <circle cx="7.5" cy="7.5" r="3" stroke="{LIGHT.positive}"/>
        <path d="M14 14l5.5 5.5M19.5 14L14 19.5" stroke="{LIGHT.negative}"/>""",
}


def icon(name: str, ink: str, sizes: tuple[int, ...] = (20, 40, 80)) -> QIcon:
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><g fill="none" stroke="{ink}"
        stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round">{_SHAPES[name].format(ink=ink)}</g></svg>"""
    renderer, result = QSvgRenderer(QByteArray(svg.encode())), QIcon()
    for size in sizes:
        for mode, opacity in ((QIcon.Mode.Normal, 1.0), (QIcon.Mode.Disabled, 0.3)):
            pixmap = QPixmap(size, size)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setOpacity(opacity)
                renderer.render(painter)
            result.addPixmap(pixmap, mode)
    return result


def app_icon() -> QIcon:
    return icon("app", LIGHT.ink, (16, 32, 64, 256))
