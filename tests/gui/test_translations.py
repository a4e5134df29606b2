"""The Chinese catalogues are whole and current. `python tools/translate.py` lists and mends what these tests find."""

import ast
import re
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest
from cpla.gui.translations import LANGUAGES, current_language, install, language_for, tr
from cpla.gui.views.panels import PANELS, Panel
from cpla.gui.views.panels.export import svg_of
from cpla.gui.views.wording import sentence
from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QMenu

import cpla

tool = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "tools" / "translate.py")))
SENTENCES = tool.sentences()
# Each region's word for: perceptron, algorithm, dual, linear, noise, data, file, default and export.
REGIONAL_TERMS = {
    "zh_TW": "感知器 演算法 對偶 線性 雜訊 資料 檔案 預設 匯出",
    "zh_CN": "感知机 口袋算法 对偶 线性 噪声 数据 文件夹 默认 导出",
}


@pytest.fixture(params=tool.TRANSLATED)
def language(request, qapp):
    yield install(request.param)
    install("en")


def test_every_sentence_is_translated_with_the_same_placeholders(language):
    known = tool.read(tool.catalogue(language))
    assert [each.text for each in SENTENCES if not tool.fits(each, known.get(each, ""))] == []


def test_the_compiled_catalogue_is_current(language):
    known = tool.read(tool.catalogue(language))
    assert [each.text for each, text in known.items() if tr(each.text, each.disambiguation or None) != text] == []


def test_each_region_has_its_own_terms(language):
    text = "".join(tool.read(tool.catalogue(language)).values())
    for region, terms in REGIONAL_TERMS.items():
        assert [term for term in terms.split() if (term in text) != (region == language)] == []


@pytest.mark.parametrize(
    ("translation", "fits"),
    [
        ("<b>{b}</b> 的 {a:,} (&O)", True),
        ("<b>{b}</b> 的 {a} (&O)", False),
        ("<b>{b}</b> 的 (&O)", False),
        ("{b} 的 {a:,} (&O)", False),
        ("<b>{b}</b> 的 {a:,}", False),
        ("<b>{b</b> 的 {a:,} (&O)", False),
        ("", False),
    ],
)
def test_a_translation_that_loses_a_placeholder_is_noticed(translation, fits):
    assert tool.fits(tool.Sentence("&Open {a:,} of <b>{b}</b>"), translation) == fits


def test_no_sentence_is_built_where_the_tool_cannot_find_it():
    for file in tool.source_files():
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Attribute(attr="tr")) | ast.Call(
                    ast.Name("tr" | "Message"), [ast.JoinedStr() | ast.BinOp() | ast.IfExp() | ast.Call(), *_]
                ):
                    pytest.fail(f"{file}:{node.lineno}: give tr or Message one whole literal sentence")


@pytest.mark.parametrize(
    ("preferred", "expected"),
    [
        (["zh-Hant-TW"], "zh_TW"),
        (["zh-HK"], "zh_TW"),
        (["zh-SG"], "zh_CN"),
        (["ja-JP", "zh-CN"], "zh_CN"),
        (["en-GB", "zh-CN"], "en"),
        (["C"], "en"),
    ],
)
def test_the_systems_language_is_followed(preferred, expected):
    assert language_for(preferred) == expected


def test_qts_dialogs_and_the_librarys_errors_are_translated_until_english_returns(language):
    with pytest.raises(ValueError, match="order") as refusal:
        cpla.pla([[1], [2]], [1, -1], order="first_mistake", max_epochs=1)
    assert (current_language(), QCoreApplication.translate("QPlatformTheme", "Cancel")) == (language, "取消")
    assert not re.search("[a-z]{3}", sentence(refusal.value))
    install("en")
    assert (current_language(), tr("Trials")) == ("en", "Trials")


def test_no_english_is_left_in_the_window_or_its_figures(language, window, settle):
    window.session.seek(3)
    texts = []
    for panel in window.findChildren(Panel):
        for page in panel.pages:
            window.session.show_panel(f"{panel.name}/{page.name}".rstrip("/"))
            settle(window)
            texts += re.findall(r">([^<]+)</text>", svg_of(panel.draw_figure, QSize(500, 600)).decode())
    assert len(texts) > 10 * len(PANELS)
    texts += [action.text() for menu in window.menuBar().findChildren(QMenu) for action in menu.actions()]
    texts += [each.text() for kind in (QLabel, QAbstractButton) for each in window.findChildren(kind)]
    texts += [box.itemText(index) for box in window.findChildren(QComboBox) for index in range(box.count())]
    assert not [action.toolTip() for action in window.actions() if re.search(r"\(&?[A-Z]\) \(|&", action.toolTip())]
    assert not [action.iconText() for action in window.actions() if re.search(r"\([A-Z]\)", action.iconText())]
    plain = {QTextDocumentFragment.fromHtml(text).toPlainText() for text in texts}
    names = "|".join(["cpla", "Python", "Language", "Gram", "sign", "cos", *LANGUAGES.values()])
    assert {text for text in plain if re.search("[a-z]{3}", re.sub(names, "", text))} == set()
