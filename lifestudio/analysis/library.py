"""The patterns that come with Life Studio, and the names of the objects among them."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from lifestudio.analysis.names import OBJECTS, OBJECTS_OF_OTHER_RULES, OBJECTS_WITHOUT_FILES, OTHER_PATTERNS
from lifestudio.model import Message, Rule

# The folders of `patterns/`, in the order in which they are shown.
CATEGORIES = {
    "spaceships": Message("Spaceships"),
    "guns": Message("Guns"),
    "eaters": Message("Eaters"),
    "oscillators": Message("Oscillators"),
    "still-lifes": Message("Still lifes"),
    "methuselahs": Message("Methuselahs"),
    "puffers": Message("Puffers"),
    "reflectors": Message("Reflectors"),
    "conduits": Message("Conduits"),
    "catalysts": Message("Catalysts"),
    "other-rules": Message("Other rules"),
    "more-states": Message("More states"),
    "finite-worlds": Message("Finite worlds"),
}
# How the name and the notes begin.
_PREFIXES = {".lif": ("#D Name: ", "#D "), ".rle": ("#N ", "#C ")}
_TRANSLATABLE = {name.template: name for name in (*OBJECTS.values(), *OBJECTS_OF_OTHER_RULES.values(), *OTHER_PATTERNS)}


class Entry(NamedTuple):
    path: Path
    category: str
    name: str
    notes: str


def translated_name(name: str) -> Message | str:
    """A Message for the name of a built-in pattern. Any other name is the user's, and stays as it is."""
    return _TRANSLATABLE.get(name, name)


def name_of(apgcode: str, rule: Rule | str) -> Message | None:
    """An object with the shape and period of one of Life's keeps that name under any rule: a block is a block."""
    return (
        OBJECTS_OF_OTHER_RULES.get((str(rule), apgcode)) or OBJECTS.get(apgcode) or OBJECTS_WITHOUT_FILES.get(apgcode)
    )


@cache
def built_in() -> tuple[Entry, ...]:
    """By category, and within one from the best known pattern to the least."""
    root, rank = Path(str(files("lifestudio_patterns"))), {name: place for place, name in enumerate(_TRANSLATABLE)}
    entries: list[Entry] = []
    for category in CATEGORIES:
        paths = (path for path in (root / category).iterdir() if path.suffix in _PREFIXES)
        found = (Entry(path, category, *_words_in(path)) for path in paths)
        entries += sorted(found, key=lambda entry: (rank.get(entry.name, len(rank)), entry.name))
    return tuple(entries)


def _words_in(path: Path) -> tuple[str, str]:
    lines = path.read_text(encoding="utf-8", errors="replace").splitlines()
    naming, noting = _PREFIXES[path.suffix]
    name = next((line.removeprefix(naming) for line in lines if line.startswith(naming)), path.stem)
    notes = (line.removeprefix(noting) for line in lines if line.startswith(noting) and line != naming + name)
    return name, "\n".join(note for note in notes if not note.startswith("lifestudio "))
