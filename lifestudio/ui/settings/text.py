"""Text and numbers in the user's language."""

import html
import re
import tomllib
from functools import cache
from importlib.resources import files

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lifestudio.model import LifeError, Message, arguments

LANGUAGES = {"en": "English", "fr": "Français"}
_DIGITS_IN_FULL, _UNFOLDED_TIP = 15, 60
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_FOLDER = files("lifestudio_resources") / "translations"
_BETWEEN_SENTENCES = re.compile(r"(?<=\.)(?<! [A-Z]\.)\s")
_NUMBER_OR_FINDER = re.compile(r"\d+(?:,\d{3})*|(?<=by )[A-Z]\w+(?: [A-Z]\.)? [A-Z]\w+")
# Qt's own catalogue lacks these, or names keys as no French keyboard does. Ours is searched first.
QT_TRANSLATE_NOOP("QFileDialog", "&Look in:")
QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder")
QT_TRANSLATE_NOOP("QShortcut", "Return")
QT_TRANSLATE_NOOP("QShortcut", "Backspace")


def tr(template: str, /, **values: object) -> str:
    """A literal template, translated and filled in as a `Message` is."""
    return shown(Message(template, **values))


def shown(text: Message | LifeError | str) -> str:
    if isinstance(text, LifeError):
        return shown(text.message)
    return text if isinstance(text, str) else text.render(_translated, number)


def translated_notes(notes: str) -> str:
    """Those of a built-in pattern, sentence by sentence, with the file's own figures. Empty unless all are known."""
    application, translated = QCoreApplication.instance(), []
    sentences = _sentences(application.property("language") if application else None)
    for sentence in _BETWEEN_SENTENCES.split(notes.replace("\n", " ")):
        if not (template := sentences.get(_NUMBER_OR_FINDER.sub("{}", sentence))):
            return ""
        figures = _NUMBER_OR_FINDER.findall(sentence)
        translated.append(template.format(*(figure.replace(",", QLocale().groupSeparator()) for figure in figures)))
    return " ".join(translated)


@cache
def _sentences(language: str | None) -> dict[str, str]:
    catalogue = _FOLDER / f"descriptions_{language}.toml"
    return tomllib.loads(catalogue.read_text("utf-8")) if catalogue.is_file() else {}


def number(value: float) -> str:
    """Of any size; QLocale stops at 64 bits."""
    return f"{value:,}".translate({ord(","): QLocale().groupSeparator(), ord("."): QLocale().decimalPoint()})


def brief(value: int) -> str:
    """Like `number`, but rounded when it is too long for a readout."""
    digits = str(value)
    if len(digits) <= _DIGITS_IN_FULL:
        return number(value)
    return f"{digits[0]}{QLocale().decimalPoint()}{digits[1:3]}×10{str(len(digits) - 1).translate(_SUPERSCRIPTS)}"


def decimal(value: float, places: int) -> str:
    return QLocale().toString(float(value), "f", places)


def rate(generations_a_second: float) -> str:
    return decimal(generations_a_second, 1) if generations_a_second < 9.95 else brief(round(generations_a_second))


def parse_count(text: str) -> int:
    return arguments.parse_count(text, QLocale().groupSeparator())


def as_tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so users' text is always escaped and marked as such."""
    # Or Qt would fold even a few words into a narrow block.
    style = ' style="white-space: pre"' * all(len(line) <= _UNFOLDED_TIP for line in text.split("\n"))
    return f"<qt><p{style}>" + html.escape(text).replace("\n", "<br>") + "</p></qt>"


def as_menu_text(text: str) -> str:
    return text.replace("&", "&&").replace("\t", " ")


def install_language(application: QCoreApplication, language: str) -> list[QTranslator]:
    """Anything but one of LANGUAGES follows the system."""
    system, language = QLocale.system(), language if language in LANGUAGES else ""
    locale = system if not language or system.name().startswith(language) else QLocale(language)
    QLocale.setDefault(locale)
    wanted = [language] if language else [name[:2] for name in system.uiLanguages()]
    chosen = next((name for name in wanted if name in LANGUAGES), "en")
    application.setProperty("language", chosen)
    folders = {"qtbase": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath), "lifestudio": str(_FOLDER)}
    translators = []
    for catalogue, folder in folders.items():
        translator = QTranslator(application)
        if translator.load(f"{catalogue}_{chosen}", folder):
            application.installTranslator(translator)
            translators.append(translator)
    return translators


def _translated(template: str) -> str:
    # lupdate files the calls of a plain function under the empty context.
    return QCoreApplication.translate("", template)
