from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

import lifestudio
from lifestudio.model.wolfram.experiment import Edges
from tests.course.printouts import printed, run, soup, step
from tests.course.students import LIFE, WRONG
from tests.ui.driver import wait_until

GLIDER = [[int((x, y) in {(6, 1), (7, 2), (5, 3), (6, 3), (7, 3)}) for x in range(10)] for y in range(10)]


def paste(user, text):
    QGuiApplication.clipboard().setText(text)
    user.press("Ctrl+Shift+K")
    user.activate()
    user.settle()


def choose(user, path):
    user.press("Ctrl+Alt+K")
    user.choose_file(path)


def said(user):
    strip = user.window.editor.checking.strip
    return f"{strip.title.text()} {strip.text.text()}" * strip.isVisible()


def ringed(user):
    """The cells that have the colour of warning along their left side."""
    canvas, world = user.canvas, user.universe.topology.outline
    picture, warning = canvas.viewport().grab().toImage(), user.window.editor.theme.colours.warning
    cells = [(x, y) for y in range(world.top, world.bottom) for x in range(world.left, world.right)]
    sides = {cell: canvas.camera.pixels(type(world)(*cell, 1, 1)) for cell in cells}
    return {
        (x - world.left, y - world.top)
        for (x, y), side in sides.items()
        if picture.pixelColor(side.left, side.top + side.height // 2) == warning
    }


def test_a_forgotten_join_shows_once_the_cylinder_is_chosen(user):
    grids = run(GLIDER, 16)
    paste(user, printed(grids))
    assert "✓ All 16 generations follow" in said(user)
    assert not ringed(user)

    user.choose(user.window.life.panels["topology"].kind, "Cylinder")
    user.settle()
    generation = next(n for n in range(1, 16) if step(grids[n - 1], "cylinder") != grids[n])
    right = step(grids[generation - 1], "cylinder")
    [row] = [y for y in range(10) if right[y] != grids[generation][y]]
    assert "✗ Your edges are those of a box with no joins, not a cylinder." in said(user)
    assert f"Generation {generation} goes wrong at row {row}, column 0. It was dead with 3 live" in said(user)
    assert (user.player.generation, ringed(user)) == (generation, {(0, row), (1, row)})

    user.click(user.window.life.checking.why)
    user.hover((-5, row - 5))
    assert user.player.generation == generation - 1
    assert "dead with 3 live neighbours: born" in user.window.life.explain.sentence()
    user.press("Backspace")
    assert not ringed(user)


def test_a_printout_is_checked_again_when_it_is_saved_and_edits_are_not_lost(user, tmp_path):
    (path := tmp_path / "out.txt").write_text(printed(run(soup(9, 7), slip="in-place")))
    choose(user, path)
    assert "You change the grid while you are still counting it" in said(user)
    assert ringed(user)
    assert not user.document.is_modified

    user.press("R")
    user.draw([next((x - 4, y - 3) for y, row in enumerate(soup(9, 7)) for x, cell in enumerate(row) if not cell)])
    drawn = user.cells
    assert not ringed(user)
    path.write_text(printed(run(soup(9, 7), 5)))
    wait_until(lambda: "✓ All 5" in said(user))
    user.settle()
    user.press("Ctrl+Z")
    assert user.cells == drawn


def test_a_program_is_run_again_only_while_it_is_being_checked(user, tmp_path):
    (path := tmp_path / "vie.py").write_text("def etatSuivant(:")
    choose(user, path)
    assert "Python cannot read it" in said(user)
    path.write_text(WRONG["born on two"][0])
    wait_until(lambda: "B23/S23" in said(user))
    user.settle()
    assert (len(user.cells), user.player.generation) == (0, 1)
    assert ringed(user)

    path.write_text(WRONG["ring"][0])
    wait_until(lambda: "a ring" in said(user))
    assert user.window.editor is user.window.wolfram
    user.settle()
    user.click(user.window.wolfram.checking.close_button)
    path.write_text(LIFE)
    user.press("Ctrl+1")
    user.press("Ctrl+2")
    assert not said(user)


def test_wolframs_rows_are_held_to_the_rule_of_the_tab(user):
    user.press("Ctrl+2")
    rows = lifestudio.wolfram(31, 9, width=21, edges="ring", start="1101001")
    paste(user, "".join("".join(map(str, row)) + "\n" for row in rows))
    assert "You run another rule: 31" in said(user)
    user.press("PgDown")
    assert "✓ All 10 generations follow" in said(user)
    assert user.window.wolfram.active.experiment.edges is Edges.RING


def test_what_is_pasted_and_is_no_trace_opens_nothing(user):
    paste(user, printed([GLIDER]))
    assert "only one generation" in user.banner
    assert (said(user), user.document.is_untouched) == ("", True)


def test_with_explain_on_it_shows_the_generation_that_explains_and_the_next_printout_finds_its_own_world(user):
    user.press("E")
    paste(user, printed(run(soup(9, 7), slip="counts-itself")))
    assert (user.player.generation, bool(ringed(user))) == (0, True)
    paste(user, printed(run(soup(9, 7), world="torus")))
    assert "✓" in said(user)


def test_saving_the_tab_does_not_offer_the_students_file(user, tmp_path):
    (path := tmp_path / "out.txt").write_text(printed(run(GLIDER)))
    choose(user, path)
    user.press("Ctrl+S")
    assert user.dialog(QFileDialog).selectedFiles()[0].endswith(".lif")


def test_no_ghost_is_drawn_among_the_wrong_cells(user):
    def has_ghost():
        picture, ghost = user.canvas.viewport().grab().toImage(), user.life.theme.colours.ghost
        place = user.canvas.camera.pixels(user.life.fate_preview.ghost.bounds._replace(width=1, height=1))
        return any(picture.pixelColor(x, place.middle[1]) == ghost for x in range(place.left, place.right))

    paste(user, printed(run(GLIDER, 4, slip="in-place")))
    assert ringed(user) and not has_ghost()
    user.click(user.life.checking.close_button)
    assert has_ghost()
