"""A design as the text of any format, and what that format leaves out."""

from collections.abc import Callable, Iterator

from lifestudio.formats import macrocell, plaintext, rle
from lifestudio.formats.plumbing import blocks, experiment, golly
from lifestudio.formats.plumbing.format import Format
from lifestudio.formats.plumbing.limits import check_file_size
from lifestudio.formats.plumbing.preamble import GOLLY_FORMATS
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.progress import Progress, unwatched
from lifestudio.model.rule import LIFE
from lifestudio.model.topology import TopologyKind
from lifestudio.model.universe import Universe
from lifestudio.model.wolfram.experiment import Experiment

_GOLLY_LINE_LIMIT = 20_000
_WRITERS: dict[Format, Callable[[Design, Progress], Iterator[bytes]]] = {
    Format.LIFE_105: blocks.write_105,
    Format.LIFE_106: blocks.write_106,
    Format.RLE: rle.write,
    Format.PLAINTEXT: plaintext.write,
    Format.MACROCELL: macrocell.write,
}


def pieces(design: Design | Experiment, format: Format, progress: Progress) -> Iterator[bytes]:
    if isinstance(design, Experiment):
        if format is not Format.LIFE_105:
            raise LifeError(Message("A Wolfram experiment is saved only as Life 1.05, with the suffix .lif."))
        pattern, settings = experiment.as_pattern(design)
        yield from blocks.write_105(pattern, progress, settings)
        return
    size = 0
    for piece in _WRITERS[format](design, progress):
        size += len(piece)
        check_file_size(size)
        yield piece


def write_text(design: Design | Experiment, format: Format, progress: Progress = unwatched) -> str:
    return b"".join(pieces(design, format, progress)).decode()


def losses(design: Design | Experiment, format: Format) -> tuple[Message, ...]:
    """What the format cannot hold, or other programs will read differently."""
    if isinstance(design, Experiment):
        return ()
    universe = design.universe
    if format is Format.PLAINTEXT:
        return tuple(_plaintext_losses(universe))
    found = []
    if format in GOLLY_FORMATS and universe.topology.kind is TopologyKind.CYLINDER:
        found.append(Message("Other programs have no cylinder. They will read a torus, which behaves differently."))
    if format in GOLLY_FORMATS and universe.rule.births_from_nothing:
        found.append(golly.B0_NOTICE)
    if format is Format.LIFE_105 and (count := len(blocks.description(design, format))) > blocks.MAX_DESCRIPTION_LINES:
        found.append(
            Message(
                "All {count} lines of description are kept, but Life 1.05 allows {limit}, so other programs may "
                "drop the rest.",
                count=count,
                limit=blocks.MAX_DESCRIPTION_LINES,
            )
        )
    return tuple(found)


def _plaintext_losses(universe: Universe) -> Iterator[Message]:
    if universe.rule != LIFE:
        yield Message("Plaintext cannot hold the rule, so {rule} is left out.", rule=excerpt(str(universe.rule)))
    if universe.topology.is_finite:
        yield Message("Plaintext cannot hold the topology, so {world} is left out.", world=str(universe.topology))
    if universe.generation:
        yield Message("Plaintext cannot hold the generation, so it is left out.")
    area = plaintext.picture_area(universe)
    if area.left or area.top:
        yield Message("Plaintext cannot hold the position, so the pattern's top left moves to (0, 0).")
    if area.width >= _GOLLY_LINE_LIMIT:
        yield Message(
            "Golly misreads plaintext rows of {limit} cells or more. Use RLE for it.", limit=_GOLLY_LINE_LIMIT
        )
