from contextlib import suppress

import psutil
import pytest

from lifestudio import Universe, advance
from lifestudio.model.cells import Cells
from lifestudio.model.pins import Pin
from lifestudio.work.supervisor import supervisor
from tests.pictures import BLOCK, cell_set, points
from tests.ui.driver import RIGHT, wait_until
from tests.ui.life.find.finding import ask, captions, point_at_row
from tests.ui.life.test_shapes import is_outlined

ROW = {(x, 0) for x in range(5)}
FED_EATER = points(".* / ..* / *** / . / . / . / .....** / .....* / ......*** / ........*")


def later(cells, generations):
    return cell_set(advance(Universe(Cells.from_points(cells)), generations))


def select(user, *corners):
    user.press("F4")
    user.drag(*corners)


def test_a_row_of_five_is_completed_as_it_is_drawn(user, panel):
    user.press("Shift+A")
    user.drag((0, 0), (4, 0))
    assert "Cells: 13, proved the smallest" in panel.state.text()
    ghost = next(iter(cell_set(Universe(panel.gallery.tiles[0].cells)) - ROW))
    assert is_outlined(user, ghost, user.life.theme.colours.accent)
    user.press("A")
    assert ROW < user.cells == later(user.cells, 1)
    assert len(user.cells) == 13
    user.press("Ctrl+Z")
    assert user.cells == ROW


def test_a_click_switches_completing_on_and_off(user, panel):
    box = ask(user, "Complete a still life").form.as_i_draw
    user.click(box)
    user.drag((0, 0), (4, 0))
    assert captions(user) == ["13 cells"]
    user.click(box)
    assert not user.life.commands["complete_as_i_draw"].isChecked()


def test_only_what_hangs_together_with_the_stroke_is_completed(user):
    far = {(-15, -10), (-14, -10), (-13, -10)}
    user.draw(far)
    user.press("Shift+A")
    user.drag((5, 5), (6, 5))
    user.press("A")
    assert far < user.cells
    assert len(user.cells - far) == 4


def test_each_tab_has_its_own_completion(user, panel):
    user.press("Shift+A")
    user.drag((0, 0), (4, 0))
    user.press("Ctrl+N")
    assert captions(user) == []
    user.drag((0, 0), (3, 0))
    assert captions(user)[0] == "10 cells"
    user.press("Ctrl+Shift+Tab")
    assert captions(user) == ["13 cells"]


def test_a_still_life_is_completed_across_a_join(user, panel):
    ask(user, "Complete")
    user.choose(user.panels.topology.kind, "Torus")
    world = user.universe.topology.habitat
    drawn = {(world.left, 0), (world.right - 1, 0)}
    user.draw(drawn)
    user.press("Shift+F")
    user.press("A")
    assert drawn < user.cells == cell_set(advance(user.universe, 1))
    assert len(user.cells) == 4


def test_cells_that_conflict_are_lit(user, panel):
    ask(user, "Complete")
    plus = points(".*. / *** / .*.")
    user.draw(plus | {(5, 1)})
    user.press("Shift+F")
    assert panel.state.text() == "There is none in this area. The lit cells conflict."
    assert [user.colour_at(cell) == user.life.theme.colours.warning for cell in ((1, 1), (5, 1))] == [True, False]


def test_an_area_that_is_too_small_is_enlarged(user, panel):
    ask(user, "Complete")
    user.draw(ROW)
    select(user, (0, -1), (4, 1))
    user.press("Shift+F")
    assert panel.state.text().startswith("There is none in this area.")
    user.click(panel.remedy)
    assert user.life.active.sheet.selection.bounds == (-2, -3, 9, 7)
    assert captions(user)[0] == "13 cells"


def test_one_result_is_swapped_for_another_but_never_put_on_a_changed_design(user, panel):
    user.draw({(0, 0), (1, 0)})
    options = ask(user, "Complete")
    user.click(options.smallest)
    user.fill_in(options.max_population, "5")
    user.press("Shift+F")
    assert captions(user) == ["4 cells", "5 cells"]
    for row in (0, 1):
        user.click_row(panel.gallery, row)
        assert user.universe.live == panel.gallery.tiles[row].cells
    user.drag((-20, 10))
    user.click_row(panel.gallery, 0)
    assert user.universe.population == 5
    user.drag((0, 0))
    before = user.cells
    assert panel.state.text() == "The design has changed since this search."
    user.click_row(panel.gallery, 1)
    assert (user.cells, user.life.hand.piece.cells.population) == (before, 5)
    assert "in your hand" in user.banner


def test_pins_bind_the_solver_and_are_undone(user, panel):
    ask(user, "Complete")
    user.draw({(0, 0), (1, 0), (9, 0)})
    user.press("K")
    user.drag((-3, 1), (4, 1))
    user.choose(user.life.options["pins"].kind, "Left open")
    user.drag((9, 0))
    user.press("Shift+F")
    user.press("A")
    assert user.cells == points(BLOCK, (0, -1))
    user.drag((0, 1), button=RIGHT)
    assert user.document.state.pins.cells(Pin.DEAD).population == 7
    user.press(*["Ctrl+Z"] * 4)
    assert (user.cells, bool(user.document.state.pins)) == ({(0, 0), (1, 0), (9, 0)}, False)


def test_an_oscillator_has_the_cells_that_are_pinned_in_its_second_generation(user, panel):
    ask(user, "Oscillator")
    select(user, (0, 0), (2, 2))
    user.press("K")
    options = user.life.options["pins"]
    user.choose(options.kind, "Alive")
    user.fill_in(options.generation, "1")
    user.drag((0, 1), (2, 1))
    user.press("Shift+F")
    assert panel.state.text() == "Found: 1. There are no more in this area."
    user.press("A")
    assert user.cells == {(1, 0), (1, 1), (1, 2)}


def test_the_smallest_spaceship_that_moves_diagonally_is_the_glider(user, panel):
    options = ask(user, "Oscillator")
    user.click(options.period)
    user.type("c/4 diagonal")
    user.choose(options.place, "In the selected area")
    user.click(options.smallest)
    select(user, (0, 0), (3, 3))
    user.press("Shift+F")
    point_at_row(user, 0)
    assert user.panels.outcome.census.item(0).text() == "1 × Glider"


def test_two_overlapping_eaters_are_welded_and_both_eat(user, panel):
    user.draw(FED_EATER)
    user.paste("9bo$8bo$8b3o4$4b2o$5bo$2b3o$2bo!")
    other = {(15 - x, y) for x, y in FED_EATER}
    user.drag((11, 5))
    assert user.cells == FED_EATER | other
    ask(user, "Weld")
    user.click(panel.button)
    assert "proved the smallest" in panel.state.text()
    user.press("A")
    weld = {(x, y) for x, y in user.cells if y > 2}
    gliders = [{(x, y) for x, y in fed if y <= 2} for fed in (FED_EATER, other)]
    assert user.cells == weld | gliders[0] | gliders[1]
    assert [later(weld | glider, 60) for glider in gliders] == [weld, weld]


@pytest.mark.parametrize("tool", ["F3", "F4"])
def test_the_selected_catalyst_is_shrunk_and_the_rest_is_left(user, panel, tool):
    glider, block = {(x, y) for x, y in FED_EATER if y <= 2}, points(BLOCK, (-12, 8))
    long_eater = FED_EATER - glider - {(8, 9)} | {(9, 9), (8, 10), (9, 10)}
    assert later(long_eater | glider, 60) == long_eater
    user.draw(glider | long_eater | block)
    ask(user, "Weld")
    user.press(tool)
    user.drag((5, 6)) if tool == "F3" else user.drag((4, 5), (10, 11))
    user.click(panel.button)
    user.press("A")
    assert glider | block < user.cells
    assert len(user.cells - glider - block) == 7
    assert later(user.cells, 60) == user.cells - glider


def test_a_word_appears_after_two_generations(user, panel):
    word = points("*.*.*** / *.*..*. / ***..*. / *.*..*. / *.*.***")
    user.draw(word)
    user.fill_in(ask(user, "Find a parent").generations, "2")
    user.press("Shift+F", settle=False)
    wait_until(lambda: captions(user))
    user.press("Esc", "A")
    assert user.cells != word
    user.press("Space", "Space")
    assert user.cells == word


@pytest.mark.parametrize("warm_children", [False], indirect=True)
def test_closing_the_tab_or_the_window_stops_the_solver(user, panel, warm_children):
    def is_at_rest(process):
        with suppress(psutil.NoSuchProcess):
            return process.cpu_percent(0.2) == 0
        return True

    others = set(psutil.Process().children())
    user.fill_in(ask(user, "Oscillator").period, "19")
    select(user, (0, 0), (9, 9))
    user.press("Shift+F", settle=False)
    wait_until(lambda: set(psutil.Process().children()) - others)
    solver = (set(psutil.Process().children()) - others).pop()
    wait_until(lambda: solver.cpu_times().user > 0.8)
    user.press("Ctrl+W")
    wait_until(lambda: is_at_rest(solver))
    user.window.shut_down()
    wait_until(lambda: set(psutil.Process().children()) <= others)


def test_a_rule_with_more_states_is_refused(user, panel):
    ask(user, "Complete")
    user.choose(user.panels.rule.presets, "Brian")
    user.press("Shift+F")
    assert "two states" in panel.problem.text()


@pytest.mark.parametrize("warm_children", [False], indirect=True)
def test_the_solver_starts_when_its_question_is_chosen(user, panel, warm_children):
    ask(user, "Complete")
    (ready,) = supervisor.pids
    user.draw(ROW)
    user.press("Shift+F")
    assert "Cells: 13" in panel.state.text()
    assert ready in supervisor.pids
