"""Bring the app's Chinese catalogues up to date, and print what is still to be translated.

    python tools/translate.py > missing.txt     # find the sentences, compile, and list those without a translation
    python tools/translate.py missing.txt       # take in the translations written there, and do the same again

Each sentence is listed as below. Write each translation after its language, on one line, with \\n for a line break.
The `en:` line may be left out, since the first line identifies the sentence. Qt Linguist can edit the .ts files too.

    @ 5d41402a
    en: Update {update:,} corrects row {row:,}
    zh_TW:
    zh_CN:

A sentence is the literal first argument of `tr` or `Message` in the app or the library, or an option's help.
"""

import argparse
import ast
import re
import subprocess
import sys
import tempfile
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple
from xml.etree import ElementTree

import PySide6
from cpla.gui.translations import CONTEXT, LANGUAGES

import cpla

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "gui" / "translations"
TRANSLATED = [language for language in LANGUAGES if language != "en"]
NEVER_IN_THE_APP = ("cpla/_cli/", "cpla/estimators", "cpla/plot/")


class Sentence(NamedTuple):
    text: str
    disambiguation: str = ""

    @property
    def key(self) -> str:
        return f"{zlib.crc32((self.text + self.disambiguation).encode()):08x}"


def source_files() -> list[Path]:
    files = sorted([*(ROOT / "gui").rglob("*.py"), *(ROOT / "cpla").rglob("*.py")])
    return [file for file in files if not file.relative_to(ROOT).as_posix().startswith(NEVER_IN_THE_APP)]


def sentences_in(code: str) -> Iterator[Sentence]:
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(ast.Name("tr"), [ast.Constant(str(text)), ast.Constant(str(disambiguation))]):
                yield Sentence(text, disambiguation)
            case ast.Call(ast.Name("tr" | "Message"), [ast.Constant(str(text)), *_]):
                yield Sentence(text)


def sentences() -> list[Sentence]:
    """All that needs translating. Even punctuation does, so only templates of bare fields are left out."""
    found = [each for file in source_files() for each in sentences_in(file.read_text(encoding="utf-8"))]
    found += [Sentence(option.help) for option in cpla.OPTIONS.values()]
    return [each for each in dict.fromkeys(found) if re.sub("{.*?}", "", each.text)]


def catalogue(language: str) -> Path:
    return FOLDER / f"cpla_{language}.ts"


def read(path: Path) -> dict[Sentence, str]:
    """The finished translations of a catalogue."""
    return {
        Sentence(message.findtext("source", ""), message.findtext("comment", "")): message.findtext("translation", "")
        for message in ElementTree.parse(path).iter("message")
        if message.findtext("translation") and message.find("translation[@type]") is None
    }


def write(path: Path, language: str, translations: dict[Sentence, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for sentence, translation in translations.items():
        message = ElementTree.SubElement(context, "message")
        for tag, text in (("source", sentence.text), ("comment", sentence.disambiguation)):
            ElementTree.SubElement(message, tag).text = text
        ElementTree.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


def placeholders(text: str) -> tuple[Counter[object], Counter[str], int]:
    """What a translation must keep: the fields with their formats, the markup, and a menu's & before its key."""
    fields = Counter[object](field[1:] for field in Formatter().parse(text) if field[1] is not None)
    return fields, Counter(re.findall(r"</?[a-z]+[^<>]*>", text)), len(re.findall(r"&(?![a-z]+;)\w", text))


def fits(sentence: Sentence, translation: str) -> bool:
    try:
        return bool(translation) and placeholders(translation) == placeholders(sentence.text)
    except ValueError:  # a brace without its partner
        return False


def filled_in(text: str) -> dict[tuple[str, str], str]:
    """The translations in a list that this tool printed, by key and language."""
    answers, key = {}, ""
    for line in text.splitlines():
        head, _, rest = line.partition(" ")
        if head == "@":
            key = rest.split()[0]
        elif head.rstrip(":") in TRANSLATED and rest.strip():
            answers[key, head.rstrip(":")] = rest.replace("\\n", "\n")
    return answers


def run_qt(tool: str, *arguments: str | Path) -> None:
    """Run the tool behind `pyside6-lupdate` or `pyside6-lrelease`, which need not be on the PATH."""
    subprocess.run([Path(PySide6.__file__).with_name(tool), "-silent", *arguments], check=True)


def update(language: str, wanted: list[Sentence], answers: dict[tuple[str, str], str]) -> dict[Sentence, str]:
    """Merge the sentences and the answers into one language's catalogue, and compile it."""
    path = catalogue(language)
    known = read(path) if path.exists() else {}
    known |= {each: answers[each.key, language] for each in wanted if (each.key, language) in answers}
    write(path, language, known)
    with tempfile.TemporaryDirectory() as folder:
        # lupdate cannot find a `Message` or an option's help by itself, so it is given the list.
        write(source := Path(folder, "sentences.ts"), language, dict.fromkeys(wanted, ""))
        options = ("-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext")
        run_qt("lupdate", source, *options, "-ts", path)
    run_qt("lrelease", "-nounfinished", path)
    return read(path)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("answers", nargs="?", type=Path, help="a list that this tool printed, filled in")
    path = parser.parse_args().answers
    answers, wanted = filled_in(path.read_text(encoding="utf-8")) if path else {}, sentences()
    known = {language: update(language, wanted, answers) for language in TRANSLATED}
    missing = [each for each in wanted if not all(fits(each, known[language].get(each, "")) for language in known)]
    for sentence in missing:
        lines = [f"@ {sentence.key} {sentence.disambiguation}".rstrip(), f"en: {sentence.text}"]
        lines += [f"{language}: {known[language].get(sentence, '')}" for language in known]
        print(*(line.replace("\n", "\\n") for line in lines), sep="\n")
    print(f"{len(missing)} of {len(wanted)} sentences lack a translation with the same placeholders.", file=sys.stderr)
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
