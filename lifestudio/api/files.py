"""Designs to and from files and text, and from the built-in library."""

import difflib
import os
from contextlib import nullcontext
from pathlib import Path

from lifestudio import formats
from lifestudio.analysis.library import built_in
from lifestudio.api.overrides import Override, notify
from lifestudio.course.traces import doubted_if_trace
from lifestudio.formats.catalogue import asks_for_gzip
from lifestudio.formats.common.lifeviewer import CONVENTIONS, DOUBTS
from lifestudio.formats.disk import about, naming
from lifestudio.model import Design, LifeError, Progress, Rule, Topology, Universe, arguments, excerpt, unwatched
from lifestudio.model.rules.parsing import name_key

File = str | os.PathLike[str]
Source = Universe | Design | os.PathLike[str]
"""What every function takes as a pattern. A str is none, since it could be a name, a path or the cells themselves."""

FORMAT_KEYS = ", ".join(format.key for format in formats.WRITABLE)


def load(
    path: File,
    *,
    rule: Rule | str | None = None,
    topology: Topology | str | None = None,
    labels: str | None = None,
    progress: Progress = unwatched,
) -> Design:
    """The design in a pattern file of any format, perhaps under another rule or in another world."""
    file = path_of(path)
    return reported(
        formats.read_file(file, progress, Override.parse(rule, topology, file).amended, _known(labels)), file
    )


def loads(
    text: str, *, rule: Rule | str | None = None, topology: Topology | str | None = None, labels: str | None = None
) -> Design:
    """The design in a text of any format, such as RLE, a picture of . and *, or an apgcode."""
    amend = Override.parse(rule, topology).amended
    return reported(formats.read_text(arguments.text(text, "text"), amend=amend, labels=_known(labels)))


def reported(reading: formats.Reading, file: Path | None = None) -> Design:
    """Its design, once its notices are given."""
    with naming(file) if file else nullcontext():
        design = reading.design
    offers = {
        doubt: f'{doubt} For the other way, give labels="{other}" in Python, or --labels {other} to convert or run.'
        for other, doubt in DOUBTS.items()
    }
    for notice in doubted_if_trace(reading).notices:
        notify(about(file, offers.get(notice, notice)) if file else offers.get(notice, notice))
    return design


def save(design: Source, path: File, *, format: str | None = None, progress: Progress = unwatched) -> None:
    """Writes atomically, in the format that the suffix names unless another is given."""
    file = path_of(path)
    chosen = formats.format_for(file)[0] if format is None else format_named(format)
    design = design_of(design)
    formats.write_file(design, file, chosen, asks_for_gzip(file), progress)
    for notice in formats.losses(design, chosen).notices:
        notify(about(file, notice))


def dumps(design: Source, format: str = "rle") -> str:
    """The text of a file in that format: rle, life105, life106, plaintext, macrocell or csv."""
    chosen, design = format_named(format), design_of(design)
    text = formats.write_text(design, chosen)
    for notice in formats.losses(design, chosen).notices:
        notify(notice)
    return text


def design_of(source: Source) -> Design:
    if isinstance(source, Universe):
        return Design(source)
    if isinstance(source, Design):
        return source
    if isinstance(source, os.PathLike):
        return load(source)
    wanted = "a Universe, a Design or a Path, such as pattern(name), loads(text) or load(path)"
    raise arguments.wrong("A pattern", wanted, source)


def universe_of(source: Source) -> Universe:
    return design_of(source).universe


def path_of(path: File) -> Path:
    try:
        return Path(path)
    except TypeError:
        raise arguments.wrong("A path", "a str or a Path", path) from None


def title_of(source: object, otherwise: str) -> str:
    """For messages about one of several patterns."""
    return os.fspath(source) if isinstance(source, os.PathLike) else otherwise


def format_named(text: str) -> formats.FileFormat:
    """Also takes a suffix, and spellings such as "Life 1.06" and "1.06"."""
    name = name_key(arguments.text(text, "format"))
    for format in formats.WRITABLE:
        if name in (format.key, format.key.removeprefix("life")) or f".{name}" in format.suffixes:
            return format
    raise LifeError(f"The format {excerpt(text)!r} is not one of {FORMAT_KEYS}.")


def _known(labels: str | None) -> str | None:
    return None if labels is None else arguments.one_of({name: name for name in CONVENTIONS}, labels, "labels")


def pattern(name: str) -> Universe:
    """A pattern of the library, such as "glider" or "Eater 1". Case, spaces and punctuation make no difference."""
    key = name_key(arguments.text(name, "name"))
    paths: dict[str, Path] = {
        name_key(each): entry.path for entry in built_in() for each in (entry.path.stem, entry.name)
    }
    if key in paths:
        return formats.load(paths[key]).universe
    names = {name_key(each): each for each in patterns()}
    near = [each for each in names if key and key in each] or difflib.get_close_matches(key[:100], names)
    hint = f"Did you mean {' or '.join(repr(names[each]) for each in near[:3])}?" if near else "patterns() lists them."
    raise LifeError(f"The library has no pattern named {excerpt(name)!r}. {hint}")


def patterns() -> tuple[str, ...]:
    """The names of all the library's patterns."""
    return tuple(entry.name for entry in built_in())
