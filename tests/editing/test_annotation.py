"""Marks, labels and groups under the user's hands."""

from dataclasses import replace

import pytest

from lifestudio import Design, LifeError, advance
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.groups import group_at
from lifestudio.editing.life.piece import PasteMode, Piece
from lifestudio.editing.life.sheet import Sheet
from lifestudio.formats import read_text
from lifestudio.model.annotation import Label
from lifestudio.model.cells import Cells
from lifestudio.model.contents import WALL
from lifestudio.model.geometry import CLOCKWISE, Rect
from lifestudio.model.marks import ENVELOPE, MARKED
from lifestudio.model.topology import Topology
from tests.pictures import BLINKER, BLOCK, GLIDER, cell_set, points, universe

TWO_BLOCKS = "**....** / **....**"


def at(*cells):
    return Cells.from_points(cells)


def annotated(topology="plane"):
    """A cell, then a mark, then a label."""
    return Sheet(universe("*", topology=topology)).marked(at((1, 0)), MARKED).relabelled(None, Label((2, 0), "a"))


def seen(sheet):
    return cell_set(sheet.universe), cell_set(sheet.annotation.marks.occupied), sheet.as_design().labels


def part(drawing, place=(0, 0)):
    return Piece.part(Design(universe(drawing, place)))


def picked(sheet, cell):
    return cell_set(group_at(sheet.contents, at(cell), sheet.topology, cell) & sheet.universe.live)


def test_annotation_turns_with_a_selection():
    lifted = annotated().selecting_all().lifted()
    turned = lifted.holding(lifted.piece.turned(CLOCKWISE))
    assert seen(turned) == seen(turned.deselected()) == ({(1, -1)}, {(1, 0)}, ((1, 1, "a"),))


@pytest.mark.parametrize("world", ["torus:9x9", "klein:9x9", "cross:9x9", "sphere:9"])
@pytest.mark.parametrize("move", [(3, 0), (1, 5), (-5, -5)])
def test_annotation_crosses_a_join_and_is_picked_up_again(world, move):
    lifted = annotated(world).selecting(Cells.filled(Rect(0, 0, 3, 1))).grouped()
    moved = lifted.holding(lifted.piece.moved(*move))
    cell, mark, label = (moved.topology.wrap((x + move[0], move[1])) for x in range(3))
    assert seen(moved) == ({cell}, {mark}, ((*label, "a"),))
    again = moved.selecting(moved.region).lifted()
    assert not again.ground_annotation
    assert again.as_design() == moved.as_design()
    assert len(again.annotation.groups) == 1


def test_edits_of_cells_leave_annotation_alone():
    sheet = annotated()
    everything = sheet.selecting_all()
    for edited in (
        sheet.painted(at((1, 0), (2, 0)), 1).painted(at((1, 0), (2, 0)), 0),
        everything.inverted(),
        everything.cleared_outside(),
        everything.cropped(),
        sheet.within(Topology.parse("box:4x4")),
        sheet.stamped(Piece.of(universe("***"), PasteMode.XOR)),
    ):
        assert edited.annotation == edited.contents.annotation == sheet.annotation


def test_clearing_and_overwriting_take_annotation_away():
    sheet = annotated()
    assert seen(sheet.selecting(at((1, 0))).cleared_inside()) == ({(0, 0)}, set(), ((2, 0, "a"),))
    assert seen(sheet.selecting(at((1, 0))).cleared_outside()) == (set(), {(1, 0)}, ())
    covered = sheet.stamped(Piece.of(universe("*..*"), PasteMode.OVERWRITE))
    assert not (covered.annotation or covered.contents.annotation or sheet.cleared().annotation)


def test_marks_and_walls_replace_each_other_but_an_envelope_covers_no_mark():
    sheet = annotated().marked(at((3, 0), (4, 0)), WALL).marked(at((1, 0), (3, 0)), ENVELOPE)
    assert [sheet.annotation.marks.state_at((x, 0)) for x in (1, 3)] == [MARKED, ENVELOPE]
    assert cell_set(sheet.universe.walls) == {(4, 0)}
    erased = sheet.marked(Cells.filled(Rect(0, 0, 5, 1)), 0)
    assert seen(erased)[:2] == ({(0, 0)}, set())
    assert not erased.universe.walls


def test_annotating_a_later_generation_keeps_the_design_and_the_run():
    start = universe(GLIDER)
    later = EditorState.of(Design(start)).at(advance(start, 8))
    state = later.annotated(later.showing.relabelled(None, Label((5, 5), "a")))
    assert state.design.universe is start
    assert state.showing.universe is later.showing.universe
    for sheet in state.at_design().showing, state.at(advance(start, 9)).showing:
        assert sheet.as_design().labels == state.design.labels == ((5, 5, "a"),)


def test_an_opened_envelope_has_no_holes_once_its_cells_die():
    design = read_text("x = 9, y = 3, rule = LifeHistory\n.B$3A5.A$.B!").design
    state = EditorState.of(design)
    assert cell_set(state.showing.annotation.marks.of_state(ENVELOPE)) == points(".*. / *** / .*.")
    assert state.showing.as_design() == design


def test_a_lone_object_needs_no_group():
    assert not part(GLIDER).contents.annotation
    assert part(TWO_BLOCKS).contents.annotation.groups == (universe(TWO_BLOCKS).live,)


def test_parts_whose_boxes_overlap_stay_apart():
    sheet = Sheet().stamped(part(TWO_BLOCKS)).stamped(part(TWO_BLOCKS, (3, 1))).painted(at((4, 0)), 1)
    assert picked(sheet, (0, 0)) == points(TWO_BLOCKS)
    assert picked(sheet, (3, 1)) == points(TWO_BLOCKS, (3, 1))
    assert not picked(sheet, (4, 0))


def test_a_part_is_still_one_thing_when_it_has_run():
    sheet = Sheet().stamped(part(f"**..... / **..... / ....{BLINKER} / . / . / ** / **"))
    later = sheet.over(advance(sheet.universe, 1))
    assert picked(later, (0, 0)) == picked(later, (5, 1)) == cell_set(later.universe)


def test_a_group_follows_a_piece_through_time():
    piece = part(".*.......*. / ..*.......* / ***.....***").later(universe(""), generations=40)
    assert piece.contents.annotation.groups == (piece.cells,)


def test_ungrouping_takes_off_one_layer():
    inner = Sheet().stamped(part(TWO_BLOCKS)).stamped(part(BLOCK, (0, 9)))
    outer = inner.selecting_all().grouped()
    assert picked(outer, (0, 0)) == cell_set(outer.universe)
    once = outer.ungrouped()
    assert picked(once, (0, 0)) == points(TWO_BLOCKS)
    with pytest.raises(LifeError, match="no group"):
        once.selecting_all().ungrouped().selecting_all().ungrouped()


def test_a_label_stays_in_its_group_and_an_erased_group_is_forgotten():
    sheet = annotated().selecting_all().grouped().relabelled(Label((2, 0), "a"), Label((9, 9), "b"))
    assert sheet.annotation.groups == (at((0, 0), (1, 0), (9, 9)),)
    stamped = Sheet().stamped(part(TWO_BLOCKS))
    assert not stamped.painted(stamped.universe.live, 0).annotation


def test_a_large_part_is_remembered_by_its_rectangle():
    cells = Cells.filled(Rect(0, 0, 2**30, 2**30)) - at((5, 5))
    (group,) = Piece.part(Design(replace(universe(""), pattern=cells))).contents.annotation.groups
    assert group.population == 2**60
