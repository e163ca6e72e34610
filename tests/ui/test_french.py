import ast
import re
import shutil
import string
import subprocess
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFileDialog, QLabel

from lifestudio.analysis.library import built_in
from lifestudio.library.listing import pattern_files
from lifestudio.library.query import asking, ranked
from lifestudio.model.rules import parse_rule
from lifestudio.ui.settings.text import shown, translated_notes
from tests.pictures import R_PENTOMINO, points

ROOT = Path(__file__).parents[2]
CATALOGUE = ROOT / "resources/translations/lifestudio_fr.ts"
# The command and the Python interface.
ENGLISH_ONLY = {"cli", "api", "arguments.py"}
# Where Qt shows a string.
SHOWING_CALLS = re.compile(
    r"set(Text|ToolTip|WindowTitle|PlaceholderText|AccessibleName|LabelText)|add(Item|Row|Tab|Action)|notify|hint"
    r"|Q(Label|PushButton|CheckBox|Menu)|label|described|check_box|combo_box|spin_box|Choice|LifeError"
)


def calls():
    for path in (ROOT / "lifestudio").rglob("*.py"):
        is_english = ENGLISH_ONLY & set(path.relative_to(ROOT).parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and node.args and not is_english:
                yield path, getattr(node.func, "attr", getattr(node.func, "id", "")), node


def fields(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


def test_every_string_in_the_source_is_translated_and_compiled(qapp, tmp_path):
    fresh = tmp_path / CATALOGUE.name
    shutil.copy(CATALOGUE, fresh)
    lupdate = Path(sysconfig.get_path("scripts"), "pyside6-lupdate")
    options = ["-extensions", "py", "-tr-function-alias", "tr+=Message", "-no-obsolete"]
    subprocess.run([lupdate, *options, ROOT / "lifestudio", "-ts", fresh], check=True)
    entries = [
        (context.findtext("name"), entry.findtext("source"), entry.find("translation"))
        for context in ElementTree.parse(fresh).iter("context")
        for entry in context.iter("message")
    ]
    messages = {source: french for _, source, french in entries}
    templates = {getattr(call.args[0], "value", None) for _, name, call in calls() if name in ("tr", "Message")}
    assert templates - {None} <= set(messages)
    assert [source for source, french in messages.items() if french.get("type") or not french.text] == []
    assert [source for source, french in messages.items() if fields(source) != fields(french.text)] == []
    compiled = QTranslator()
    assert compiled.load(str(CATALOGUE.with_suffix(".qm")))
    assert [source for context, source, french in entries if compiled.translate(context, source) != french.text] == []


def test_no_words_reach_the_window_except_as_a_literal_template():
    strays = []
    for path, name, call in calls():
        first = call.args[0]
        is_literal = isinstance(first, ast.Constant)
        pieces = [part.value for part in getattr(first, "values", [first]) if isinstance(part, ast.Constant)]
        has_words = any(re.search("[A-Za-z]{3}", piece) for piece in pieces if isinstance(piece, str))
        is_computed = name in ("tr", "Message") and not is_literal and path.name != "text.py"
        if is_computed or (SHOWING_CALLS.fullmatch(name) and has_words and "Life Studio" not in str(pieces)):
            strays.append(f"{path.name}:{call.lineno}")
    assert strays == []


@pytest.fixture
def french(launch, preferences):
    preferences.set("language", "fr")
    return launch()


def test_the_window_speaks_french_with_french_numbers(french, tmp_path):
    french.draw(points(R_PENTOMINO))
    assert french.title == "Sans titre* — Life Studio"
    assert french.panels.outcome.sentence.text() == "Se stabilise à la génération 1\u202f103 en 25 objets."
    assert french.panels.outcome.census.item(1).text() == "6 × Planeur"
    french.go_to("1 103")
    assert "Population 116" in french.status
    french.open(ROOT / "README.md")
    assert "n’est pas un motif" in french.answer("OK")


def test_every_built_in_pattern_is_described_in_french(french):
    assert [entry.name for entry in built_in() if not translated_notes(entry.notes)] == []
    notes = next(entry.notes for entry in built_in() if entry.name == "Rabbits")
    assert translated_notes(notes) == (
        "Ce motif part de 9 cellules et se stabilise à la génération 17\u202f331, avec 1\u202f744 cellules. "
        "Découverte due à Andrew Trevorrow, en 1986."
    )


def test_the_library_is_searched_and_opened_in_french_with_or_without_accents(french):
    library = french.panels.library
    for words, name in ("oscillateur colonne", "Clignotant"), ("phenix periode", "Phénix"):
        french.press("Ctrl+F")
        french.type(words)
        assert [item.name for item in library.model.rows] == [name]
    french.press("Down")
    french.click(library.open_button)
    assert french.document.content.comments[1].startswith("Un oscillateur de période 2. Aucune")


def test_a_patterns_name_in_either_language_puts_it_first(french):
    items = list(french.panels.library.model.rows)
    named = [(name, item) for item in items for name in (item.name, item.facts.name)]
    assert len(named) > 200
    assert [name for name, item in named if ranked(items, asking(name))[0] is not item] == []


def test_the_example_scripts_speak_french(french):
    panel = french.panels.script
    for name, captions in ("lettering", "Texte, En blocs"), ("stream", "Vaisseaux, Période"):
        french.menu(f"{name}_script")
        assert ", ".join(field.accessibleName() for field in panel.form.fields.values()) == captions
    assert panel.description.text().endswith("La période se compte en générations.")
    french.click(panel.button)
    assert panel.problem.text() == "Sélectionnez d’abord un seul vaisseau."
    for path in (ROOT / "resources/examples").glob("*.py"):
        source = re.sub(r"\{\w+\}", "30", path.read_text(encoding="utf-8"))
        texts = re.findall(r'(?:^"""|LifeError\(f?")([^"\n]+)"', source)
        assert len(texts) > 1 and all(map(translated_notes, texts))


def test_the_dialogs_and_keys_of_qt_are_french(french):
    french.press("Ctrl+O")
    labels = [label.text() for label in french.dialog(QFileDialog).findChildren(QLabel)]
    assert sorted(labels) == ["&Dossier\xa0:", "&Nom de fichier\xa0:", "&Type de fichier\xa0:"]
    keys = QKeySequence("Shift+Return, Backspace").toString(QKeySequence.NativeText)
    assert keys == "Maj+Entrée, Retour arrière"


def test_the_states_of_wireworld_have_french_names(french):
    assert [shown(parse_rule("WireWorld").state_name(state)) for state in (1, 3)] == ["tête", "fil"]


def test_in_french_too_the_canvas_keeps_half_of_a_small_screen(french):
    for key in ("Ctrl+2", "Ctrl+1"):
        french.press(key)
        assert french.canvas.width() >= 640
        assert (french.window.width(), french.window.height()) == (1280, 720)


def test_a_folder_is_listed_as_a_dictionary_would(tmp_path):
    names = ["eau", "Éden", "élan", "Etna", "œuf", "oie", "zèbre"]
    for name in names:
        (tmp_path / f"{name}.rle").write_text("3o!")
    assert [file.stem for file in pattern_files(tmp_path)] == names
