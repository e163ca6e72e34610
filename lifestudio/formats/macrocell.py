"""Golly's macrocell: a quadtree with one node a line, children first, numbered from 1.

A node of level n is a square of side 2ⁿ. A line is either a picture of level 3, with $ after each row, or
"level nw ne sw se", where 0 is an empty square. Rules with more states have no pictures, and their nodes of
level 1 hold four states.

Golly's timelines name a root for each frame on #FRAME lines. A rule's table is carried on #T lines, which Golly takes
for comments.
"""

import re
from collections.abc import Iterator

from lifestudio.formats.common import data_line, golly, notes
from lifestudio.formats.common.golly import rule_on
from lifestudio.formats.common.limits import check_comment_count, table_left_out
from lifestudio.formats.common.nodes import NodeReader, write_nodes
from lifestudio.formats.common.preamble import Preamble, comment_lines, encoded
from lifestudio.formats.common.text import PatternText
from lifestudio.formats.format import Evidence, FileContents, FileFormat, Losses
from lifestudio.model import Design, Message, Progress

_MARKS = (b"[M2]", b"[M1]")
_TABLE_MARK = "#T "
_TIMELINE = re.compile(r"#FRAMES +[0-9]+ +([0-9,]{1,1300}) +([0-9]{1,9})\^([0-9]{1,3})")
_FRAME = re.compile(r"#FRAME +([0-9]{1,9}) +([0-9]{1,12})")


def _recognise(text: PatternText) -> Evidence:
    return Evidence.HEADER if text.opening.line.startswith(_MARKS) else Evidence.NONE


def _read(text: PatternText) -> FileContents:
    preamble, nodes = Preamble(text, follows_golly=True), NodeReader()
    table, timeline, frame_with_root = list[tuple[int, str]](), None, {}
    for lines in text.pieces():
        is_comment = lines.opening_with(b"#")
        for offset, line in lines.texts(is_comment):
            preamble.count_line()
            if re.match(r"#T(?: |$)" if table else r'#T "?@RULE +\S', line):
                table.append((offset, line[len(_TABLE_MARK) :]))
            elif rule := rule_on(line, text.rules):
                preamble.name_rule(offset, rule)
            elif re.match("#R(?![a-z]{2})", line):
                preamble.name_rule(offset, line[2:])
            elif re.match("#G(?![A-Za-z])", line):
                preamble.set_generation(offset, line[2:])
            elif frames := _TIMELINE.fullmatch(line):
                timeline = [int(number.replace(",", "") or 0) for number in frames.groups()]
            elif frame := _FRAME.fullmatch(line):
                frame_with_root[int(frame[2])] = int(frame[1])
            else:
                preamble.add_comment(offset, line)
        nodes.read(lines, ~is_comment & (lines.word_counts > 0) & (lines.offset + lines.leads != text.opening.offset))
    if table:
        rule_file = [notes.unquoted(line) for _, line in notes.unwrapped(table, notes.WIDEST)]
        text.rules.add(rule_file[0].split()[1], "\n".join(rule_file), text.line_of(table[0][0]))
    # Golly opens the last node. If that is a frame, #G may be the generation of another, written earlier.
    if timeline and nodes.last_number in frame_with_root:
        first, base, exponent = timeline
        preamble.generation = first + frame_with_root[nodes.last_number] * base**exponent
    if timeline or frame_with_root:
        preamble.dropped.append(Message("The file is a timeline, of which only the last pattern is read."))
    elif nodes.has_orphans():
        preamble.dropped.append(Message("Some nodes are not part of the pattern, so it may be cut short."))
    return preamble.finish(nodes.pattern(several_roots=bool(frame_with_root), progress=text.progress))


def _write(design: Design, progress: Progress) -> Iterator[bytes]:
    universe, pattern = design.universe, golly.history_states(design)
    box = pattern.bounds if design.labels else None
    comments = [f"#C {line}" for line in comment_lines(design, notes.WIDEST, data_line.beyond_golly(design), box)]
    if table := golly.carried_table(universe):
        lines = map(notes.quoted, table.rstrip().split("\n"))
        comments += (_TABLE_MARK + piece for line in lines for piece in notes.wrapped(line, notes.WIDEST))
        check_comment_count(len(comments))
    generation = [f"#G {universe.generation}"] if universe.generation else []
    yield encoded(["[M2] (Life Studio)", f"#R {golly.spell(design)}", *generation, *comments])
    yield from write_nodes(pattern, golly.has_more_states(design), progress)


def _losses(design: Design) -> Losses:
    universe = design.universe
    remarks = golly.differences(design)
    if universe.rule.range > 1:
        remarks += (Message("Golly does not open macrocell files under a rule of wider range. Use RLE for it."),)
    return Losses(None, table_left_out(universe.rule) if universe.walls else (), remarks)


MACROCELL = FileFormat("macrocell", Message("Macrocell"), (".mc",), _recognise, _read, _write, _losses)
