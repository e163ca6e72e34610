"""Plaintext (.cells): comments after !, then a picture whose top left is (0, 0)."""

import re
from collections.abc import Iterator

from lifestudio.formats.common import golly, notes
from lifestudio.formats.common.limits import MAX_FILE_BYTES, MAX_LINE_BYTES, two_state_refusal
from lifestudio.formats.common.preamble import comment_lines, encoded, noted_rule
from lifestudio.formats.common.rows import ROW, is_plain_picture, is_really_grid, read_picture, write_rows
from lifestudio.formats.common.text import PatternText
from lifestudio.formats.format import Evidence, FileContents, FileFormat, Losses, read_first
from lifestudio.model import Design, Message, Progress, Rect, Universe, excerpt
from lifestudio.model.rules import LIFE

_ANOTHER = re.compile(rb"\n(?<=[.*Oo]\n)\s*+! ?(?:Name:|[Gg](?:e|\xc3\xa9)n)")
_WIDEST_MARGIN = 64
_GOLLY_LINE_LIMIT = 20_000


def _recognise(text: PatternText) -> Evidence:
    if "!" in text.opening.comment_marks and ROW.fullmatch(text.opening.line) and not is_really_grid(text):
        return Evidence.COMMENT
    return Evidence.CELLS if is_plain_picture(text) else Evidence.NONE


def _read(text: PatternText) -> FileContents:
    return read_first(text, _ANOTHER, read_picture)


def picture_area(universe: Universe) -> Rect:
    """The cells to draw. A small margin keeps the position of a pattern that lies just below and right of (0, 0)."""
    bounds = universe.bounds or Rect(0, 0, 1, 1)
    if 0 <= bounds.left <= _WIDEST_MARGIN and 0 <= bounds.top <= _WIDEST_MARGIN:
        return Rect(0, 0, bounds.right, bounds.bottom)
    return bounds


def _write(design: Design, progress: Progress) -> Iterator[bytes]:
    comments = comment_lines(design, notes.WIDEST, {}, design.universe.bounds) or ([] if design.universe.live else [""])
    # A note that names a rule is obeyed, and of two the first counts.
    if (noted := noted_rule(design.comments)) and noted != (spelling := golly.spell_rule(design.universe.rule)):
        comments.insert(0, f"Rule: {spelling}")
    yield encoded([f"! {line}" if line.startswith(" ") else f"!{line}" for line in comments])
    yield from write_rows(design.universe.live, picture_area(design.universe), progress, b".O", b"")


def _losses(design: Design) -> Losses:
    area = picture_area(design.universe)
    if refusal := two_state_refusal(design):
        return Losses(refusal)
    if area.width >= MAX_LINE_BYTES or (area.width + 1) * area.height > MAX_FILE_BYTES:
        return Losses(
            Message(
                "Plaintext draws every cell of {width} × {height}, which is past its limit. Use RLE or Life 1.05.",
                width=area.width,
                height=area.height,
            )
        )
    too_wide = Message(
        "Golly misreads plaintext rows of {limit} cells or more. Use RLE for it.", limit=_GOLLY_LINE_LIMIT
    )
    return Losses(
        None, tuple(left_out(design, area, PLAINTEXT.name)), (too_wide,) if area.width >= _GOLLY_LINE_LIMIT else ()
    )


def left_out(design: Design, area: Rect, format: Message) -> Iterator[Message]:
    universe = design.universe
    if universe.rule != LIFE and not (format is PLAINTEXT.name and noted_rule(design.comments)):
        yield Message(
            "{format} cannot hold the rule, so {rule} is left out.", format=format, rule=excerpt(str(universe.rule))
        )
    if not universe.topology.is_plane:
        yield Message(
            "{format} cannot hold the topology, so {world} is left out.", format=format, world=str(universe.topology)
        )
    if universe.walls:
        yield Message("{format} cannot hold walls, so they are left out.", format=format)
    if design.annotation.marks:
        yield Message("{format} cannot hold marks, so they are left out.", format=format)
    if design.annotation.groups:
        yield Message("{format} cannot hold groups, so they are left out.", format=format)
    if design.pins:
        yield Message("{format} cannot hold the solver’s pins, so they are left out.", format=format)
    if universe.generation:
        yield Message("{format} cannot hold the generation, so it is left out.", format=format)
    if area.left or area.top:
        yield Message("{format} cannot hold the position, so the pattern's top left moves to (0, 0).", format=format)


PLAINTEXT = FileFormat("plaintext", Message("Plaintext"), (".cells",), _recognise, _read, _write, _losses)
