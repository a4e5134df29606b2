"""The app's languages. `tools/translate.py` keeps the catalogues in this folder up to date."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

__all__ = ["CONTEXT", "LANGUAGES", "current_language", "install", "language_for", "tr"]

CONTEXT = "cpla"  # Qt's name for a group of sentences. With only one, each sentence is translated once.
LANGUAGES = {"en": "English", "zh_TW": "繁體中文", "zh_CN": "简体中文"}

_installed: list[QTranslator] = []


def tr(text: str, disambiguation: str | None = None) -> str:
    """A sentence in the installed language. `disambiguation` tells apart two meanings of the same English."""
    return QCoreApplication.translate(CONTEXT, text, disambiguation)


def install(language: str | None = None) -> str:
    """Use one of `LANGUAGES`, or the system's, for all text that is made from now on. Returns the one chosen."""
    language = language or language_for(QLocale.system().uiLanguages())
    if language not in LANGUAGES:
        raise ValueError(f"the language must be one of {', '.join(LANGUAGES)}, not {language!r}")
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    # Qt chooses each region's own forms of the Chinese characters by the default locale.
    QLocale.setDefault(QLocale.system() if language == "en" else QLocale(language))
    if language != "en":
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for catalogue, folder in (("qtbase", qt_folder), ("cpla", str(Path(__file__).parent))):
            translator = QTranslator()
            if translator.load(f"{catalogue}_{language}", folder):
                QCoreApplication.installTranslator(translator)
                _installed.append(translator)
    return language


def current_language() -> str:
    return _installed[-1].language() if _installed else "en"


def language_for(preferred: list[str]) -> str:
    """The first of a user's languages that the app has. Hong Kong and Macau read Traditional Chinese."""
    for locale in map(QLocale, preferred):
        if locale.language() == QLocale.Language.Chinese:
            return "zh_TW" if locale.script() == QLocale.Script.TraditionalHanScript else "zh_CN"
        if locale.language() == QLocale.Language.English:
            break
    return "en"
