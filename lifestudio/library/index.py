"""What is known of each file under a root. It is kept in the cache folder, so that no file is examined twice."""

import json
import math
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from lifestudio.formats import Reading
from lifestudio.formats.common.notes import NAME
from lifestudio.library.facts import Facts
from lifestudio.library.listing import MAX_PATTERNS, PatternFile, check_count, pattern_files
from lifestudio.model import LifeError, Progress, excerpt, unwatched
from lifestudio.model.messages import unaccented
from lifestudio.work import cache
from lifestudio.work.processes import Processes
from lifestudio.work.spawning import give_way
from lifestudio.work.supervisor import supervisor
from lifestudio.work.tasks import ParallelSearch

_MOST_CHILDREN = 4
_FILES_WORTH_A_CHILD = 300
_FILES_IN_A_TASK = 16
_SAVING_SECONDS = 10
_NO_FACTS = Facts()


@dataclass(eq=False)
class Item:
    """A pattern of the library. A `title` and a `description`, where given, outrank the words in its file."""

    root: Path
    file: PatternFile
    title: str = ""
    facts: Facts = _NO_FACTS
    is_examined: bool = False
    description: str = ""
    name: str = field(init=False)
    folded_name: str = field(init=False)
    """A line for each: its file's own name is the English one, by which forums know it."""
    folded_text: str = field(init=False)

    def __post_init__(self) -> None:
        self.name = excerpt(self.title or self.facts.name or self.file.stem, longest=100)
        self.folded_name = unaccented(f"{self.name}\n{self.facts.name}")
        words = self.folded_name, *self.file.route[:-1], self.file.stem, self.facts.notes, self.description
        self.folded_text = unaccented(" ".join(words).replace("\n", " "))

    def read(self, progress: Progress = unwatched) -> Reading:
        reading = self.file.read(progress)
        if not self.description:
            return reading
        return replace(reading, content=replace(reading.design, comments=(NAME + self.name, self.description)))

    def learn(self, facts: Facts) -> None:
        self.facts, self.is_examined = facts, True
        self.__post_init__()


Findings = list[tuple[Item, Facts]]


def items_under(root: Path, progress: Progress = unwatched) -> list[Item]:
    """Each with its facts, unless its file is new or has changed since they were remembered."""
    files, known = pattern_files(root, progress), _remembered(root)
    items = []
    for file in files:
        for one in _parts_of(file, known):
            progress(0)
            facts = known.get((one.route, one.version))
            items.append(Item(root, one, facts=facts or _NO_FACTS, is_examined=facts is not None))
            check_count(len(items), MAX_PATTERNS)
    return items


def _parts_of(file: PatternFile, known: dict[tuple, Facts]) -> Iterable[PatternFile]:
    """Only examining a file shows that it holds several patterns, since listing reads none."""
    with suppress(LifeError):
        if known.get((file.route, file.version), _NO_FACTS).is_many:
            return list(islice(file.parts(), MAX_PATTERNS + 1))
    return [file]


def examine_new(items: Sequence[Item], found: Callable[[Findings], object], progress: Progress = unwatched) -> None:
    """Examines, in child processes, the items that need it. They are left as they are, for `found` to change.

    `items` is all that their roots hold. What was found is remembered even if the work is cancelled.
    """
    new = [item for item in items if not item.is_examined]
    known = {item: item.facts for item in items if item.is_examined}
    # A file that is listed as its parts has no item of its own to be remembered by.
    firsts = (item for item in items if item.file.part == 0 and item.file.route[1:])
    known |= {Item(item.root, item.file.whole): Facts(is_many=True) for item in firsts}
    children = min(supervisor.cores, _MOST_CHILDREN, math.ceil(len(new) / _FILES_WORTH_A_CHILD))
    batches = [new[start : start + _FILES_IN_A_TASK] for start in range(0, len(new), _FILES_IN_A_TASK)]
    search = ParallelSearch(([item.file for item in batch] for batch in batches), len(batches), _examined, iter)
    unsaved, due = set[Path](), time.monotonic() + _SAVING_SECONDS

    def save() -> None:
        while unsaved:
            root = unsaved.pop()
            _remember(root, ((item.file, facts) for item, facts in known.items() if item.root == root))

    try:
        with Processes(children, "library") as executor, closing(search.results(executor, progress)) as results:
            for batch, facts in zip(batches, results, strict=True):
                findings: Findings = list(zip(batch, facts, strict=True))
                known.update(findings)
                unsaved.update(item.root for item, _ in findings)
                found(findings)
                if time.monotonic() > due:
                    save()
                    due = time.monotonic() + _SAVING_SECONDS
    finally:
        save()


def _examined(files: Sequence[PatternFile], progress: Progress) -> list[Facts]:
    from lifestudio.library.examining import examine_file

    give_way()
    return [examine_file(file) for file in files]


def names_of_objects(items: Iterable[Item]) -> dict[tuple[str, str], str]:
    """By rule and apgcode. Of several, a name that a file gives comes before a file's name, and then the shortest."""
    coded = [item for item in items if item.facts.apgcode and (item.facts.name or item.file.part is None)]
    coded.sort(key=lambda item: (not item.facts.name, len(item.name)), reverse=True)
    return {(item.facts.rule, item.facts.apgcode): item.name for item in coded}


def _cache_file(root: Path) -> Path:
    return cache.entry(f"library.{cache.digest(str(root))}", cache.code_of(f"{__package__}.examining"))


def _remember(root: Path, examined: Iterable[tuple[PatternFile, Facts]]) -> None:
    lines = (json.dumps([file.route, file.version, facts]) for file, facts in examined)
    cache.store(_cache_file(root), "\n".join(lines).encode())


def _remembered(root: Path) -> dict[tuple, Facts]:
    path, known = _cache_file(root), {}
    # Line by line, so that the window's thread is never kept waiting long.
    for line in (cache.fetch(path) or b"").splitlines():
        route, version, values = json.loads(line)
        facts = Facts._make(tuple(value) if isinstance(value, list) else value for value in values)
        known[tuple(route), tuple(version)] = facts
    if known:
        with suppress(OSError):
            path.touch()  # The cache drops what has lain unused for a month.
    return known
