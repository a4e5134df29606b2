"""Text that matplotlib shows letter for letter, in a font that has those letters."""

from contextlib import suppress
from functools import lru_cache

from matplotlib import font_manager
from matplotlib.text import Text


class Formula(str):
    """Words of our own, in which matplotlib may typeset $…$."""


def write(text: Text, words: str) -> None:
    """Set the words so that neither mathtext nor TeX reads them. The style's own font stays the first choice."""
    text.set(text=words if isinstance(words, Formula) else words.replace("$", r"\$"), parse_math=True, usetex=False)
    families, missing = list(text.get_fontfamily()), frozenset(letter for letter in words if not letter.isascii())
    missing -= _letters_in(font_manager.findfont(text.get_fontproperties()), missing)
    while missing and (font := _font_for(missing)):
        families.append(font.name)
        missing -= _letters_in(font.fname, missing)
    text.set_fontfamily(families)


@lru_cache(maxsize=256)
def _font_for(letters: frozenset[str]) -> font_manager.FontEntry | None:
    if font := _best_listed(letters):
        return font
    # matplotlib lists the fonts once and for all, so it does not know one that was installed later.
    listed = {font.fname for font in font_manager.fontManager.ttflist}
    for path in font_manager.findSystemFonts():
        if path not in listed and _letters_in(path, letters):
            with suppress(RuntimeError, NotImplementedError):  # it cannot draw with a font of bitmaps
                font_manager.fontManager.addfont(path)
    return _best_listed(letters)


def _best_listed(letters: frozenset[str]) -> font_manager.FontEntry | None:
    """The plainest of the fonts that have the most of these letters."""
    fonts = [font for font in font_manager.fontManager.ttflist if not font.name.startswith((".", "Last"))]
    fonts.sort(key=lambda font: (font.name != "DejaVu Sans", font.style != "normal", font.weight != 400, font.name))
    best, most = None, 0
    for font in fonts:
        if (count := len(_letters_in(font.fname, letters))) > most:
            best, most = font, count
        if most == len(letters):
            break
    return best


def _letters_in(path: str, letters: frozenset[str]) -> frozenset[str]:
    try:
        font = font_manager.get_font(path)
    except (OSError, RuntimeError):  # a font that has been removed, or is damaged
        return frozenset()
    return frozenset(letter for letter in letters if font.get_char_index(ord(letter)))
