"""A design from a file or a text in any format."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from operator import or_
from pathlib import Path

from lifestudio.formats.archive import Archive
from lifestudio.formats.catalogue import FORMATS
from lifestudio.formats.common.golly import NearbyRules
from lifestudio.formats.common.lifeviewer import DOUBTS
from lifestudio.formats.common.limits import check_file_size
from lifestudio.formats.common.text import PatternText
from lifestudio.formats.disk import naming, reason, unpacked
from lifestudio.formats.format import FileContents, FileFormat, PatternSeries, Reading, read_as_likeliest
from lifestudio.model import Design, LifeError, Message, Progress, Universe, portion, unwatched
from lifestudio.model.cells import COORDINATE_RANGE, out_of_range

_FETCHING_SHARE = 0.1

Amend = Callable[[FileContents], FileContents]
"""Changes what a file says before a universe is made of it: to supply the finite world that B0 needs, for one."""


def load(path: str | Path) -> Design:
    """For a file that is known to be sound, such as a built-in pattern."""
    return read_file(path).design


def read_file(
    path: str | Path, progress: Progress = unwatched, amend: Amend | None = None, labels: str | None = None
) -> Reading:
    """`labels` names the convention that an RLE's labels follow. By default the file's layout tells."""
    with naming(path):
        data, gzipped = fetch(Path(path), portion(progress, 0, _FETCHING_SHARE))
        text = PatternText(data, portion(progress, _FETCHING_SHARE, 1), NearbyRules([Path(path).parent], progress))
        return replace(_read(text, amend, labels), gzipped=gzipped)


def read_member(archive: Archive, name: str, progress: Progress = unwatched) -> Reading:
    """One pattern of a collection. It may use the rule files of the same zip."""
    with naming(name):
        if name not in archive.members:
            raise LifeError(Message("The file is not there."))
        fetching, rules = portion(progress, 0, _FETCHING_SHARE), NearbyRules((), progress)
        archive.offer_rules(rules, fetching)
        data = archive.extracted(archive.members[name], fetching)
        return _read(PatternText(data, portion(progress, _FETCHING_SHARE, 1), rules))


def read_text(
    text: str, progress: Progress = unwatched, amend: Amend | None = None, labels: str | None = None
) -> Reading:
    check_file_size(len(text))
    return _read(PatternText(bytearray(text, "utf-8", "replace"), progress), amend, labels)


def _read(text: PatternText, amend: Amend | None = None, labels: str | None = None) -> Reading:
    format, found = read_as_likeliest(FORMATS, text)
    series = PatternSeries(found.series.titles, partial(_part, format, found.series)) if found.series else None
    return replace(_reading(format, found, amend, labels), series=series)


def _part(format: FileFormat, series: PatternSeries[FileContents], index: int) -> Reading:
    return _reading(format, series.read(index))


def _reading(format: FileFormat, found: FileContents, amend: Amend | None = None, labels: str | None = None) -> Reading:
    if found.experiment:
        return Reading(found.experiment, format, dropped=found.dropped, remarks=found.remarks)

    def reading_of(found: FileContents) -> Reading:
        found = _cropped(amend(found) if amend else found)
        universe = Universe(found.pattern, found.rule, found.topology, found.generation, found.walls)
        design = Design(universe, found.comments, found.annotation, found.pins)
        return Reading(design, format, False, found.dropped, found.remarks, drawn=found.drawn)

    if not (other := found.other_labels):
        return reading_of(found)
    otherwise = found._replace(comments=other.comments, annotation=replace(found.annotation, labels=other.labels))
    if labels or not other.is_likely:
        return reading_of(otherwise if labels == other.convention else found)
    doubted = found._replace(remarks=(*found.remarks, DOUBTS[other.convention]))
    return replace(reading_of(doubted), other=reading_of(otherwise))


def _cropped(found: FileContents) -> FileContents:
    """Without the cells that lie outside the world. Those past the limit on coordinates are refused."""
    habitat, marks = found.topology.habitat, found.annotation.marks
    pinned = [pins.occupied for pins in found.pins.generations.values()]
    layers = (*found.pattern.planes, found.walls, *marks.planes, *pinned)
    if all(cells.lies_within(habitat) for cells in layers):
        return found
    if not all(cells.lies_within(COORDINATE_RANGE) for cells in layers):
        raise out_of_range()
    pattern, walls = found.pattern.cropped(habitat), found.walls.cropped(habitat)
    places = reduce(or_, layers)
    notice = Message(
        "Cells outside the world {world} are left out: {count}.",
        world=str(found.topology),
        count=places.population - places.cropped(habitat).population,
    )
    return found._replace(pattern=pattern, walls=walls, dropped=(*found.dropped, notice))


def fetch(path: Path, progress: Progress = unwatched) -> tuple[bytearray, bool]:
    """The content of a file, and whether it was gzipped."""
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            check_file_size(size)
            return unpacked(file, lambda: progress(min(file.tell() / size, 1) if size and file.seekable() else 0))
    except (OSError, ValueError) as error:
        raise LifeError(reason(error)) from None
