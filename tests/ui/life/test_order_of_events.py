"""What is asked for while an edit or a drag is still under way."""

import threading

import numpy as np
import pytest

from lifestudio import Design, Universe, advance, load
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.symmetry import Symmetry
from lifestudio.model.cells import Cells
from tests.pictures import GLIDER, points, universe
from tests.ui.driver import CTRL, PLAIN, wait_until


@pytest.fixture
def finish_fill(user, tmp_path, monkeypatch):
    """A fill of a torus is under way, and ends when this is called."""
    may_end, noise = threading.Event(), Symmetry.noise

    def slow_noise(symmetry, region, density, seed, progress, *more):
        while not may_end.wait(0.001):
            progress(0)
        return noise(symmetry, region, density, seed, progress, *more)

    def finish():
        may_end.set()
        user.settle()

    monkeypatch.setattr(Symmetry, "noise", slow_noise)
    user.press("F6")
    user.choose(user.panels.topology.kind, "Torus")
    user.save_as(tmp_path / "soup.lif")
    user.press("Ctrl+5", settle=False)
    return finish


def test_a_save_includes_it(user, finish_fill, tmp_path):
    user.press("Ctrl+S", settle=False)
    finish_fill()
    assert load(tmp_path / "soup.lif").universe == user.universe
    assert user.universe.population > 1000


def test_a_step_comes_after_it(user, finish_fill):
    user.press("Space", settle=False)
    finish_fill()
    design = user.document.state.design.universe
    assert (design.generation, user.universe) == (0, advance(design, 1))


def test_an_undo_takes_back_just_it(user, finish_fill):
    user.press("Ctrl+Z", settle=False)
    finish_fill()
    assert user.universe == universe("", topology="torus:64x48")


def test_closing_asks_about_it(user, finish_fill):
    user.press("Ctrl+Q", settle=False)
    finish_fill()
    assert "Save the changes" in user.answer("Cancel")
    assert user.window.isVisible()


def test_a_smaller_world_counts_its_cells(user, finish_fill):
    user.panels.topology.columns.setValue(10)
    finish_fill()
    assert "live cells lie outside" in user.answer("Cancel")


def test_cancelling_it_says_so_and_spares_the_next_stroke(user, finish_fill):
    user.drag((0, 0), settle=False)
    wait_until(user.life.activity.isVisible)
    user.press("Esc")
    assert (user.cells, user.banner) == ({(0, 0)}, "Cancelled: Editing…")


def test_a_reset_ends_a_drag_that_began_on_a_later_generation(user):
    user.draw(points(GLIDER))
    user.go_to(4)
    user.press("F3")
    user.drag((2, 1), (4, 1), release=False)
    user.press("R")
    user.at_cell("release", (4, 1))
    assert user.universe == user.document.state.design.universe == universe(GLIDER)


def test_a_cancelled_keyboard_drag_lets_go(user):
    user.press("Shift+D", "Esc", "D")
    assert user.cells == {(0, 0)}


@pytest.mark.parametrize("modifiers", [PLAIN, CTRL])
@pytest.mark.parametrize("lets_go_early", [False, True])
def test_a_huge_selection_is_dragged_by_its_outline_until_it_has_been_lifted(
    user, monkeypatch, modifiers, lets_go_early
):
    soup = Cells.from_array(np.random.default_rng(1).integers(0, 2, (3072, 3072), np.uint8), (-1536, -1536))
    user.window.documents.add(Design(Universe(soup)))
    user.press("F6", "Ctrl+A", "F4")
    may_lift, lifted, tools = threading.Event(), Sheet.lifted, user.life.tools
    monkeypatch.setattr(Sheet, "lifted", lambda sheet: may_lift.wait(20) and lifted(sheet))
    user.drag((0, 0), (320, 160), modifiers=modifiers, release=lets_go_early, settle=False)
    moved = soup.translated(320, 160)
    assert (tools.sheet.piece, tools.sheet.region.bounds) == (None, moved.bounds)
    may_lift.set()
    if not lets_go_early:
        wait_until(lambda: tools.sheet.piece)
        user.at_cell("release", (320, 160))
        assert tools.sheet.piece.cells == moved
    user.settle()
    assert tools.sheet is user.document.state.showing
    assert user.universe.live == (soup | moved if modifiers == CTRL else moved)
    user.press("Ctrl+Z")
    assert user.universe.live == soup
